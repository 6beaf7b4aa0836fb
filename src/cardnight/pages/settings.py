"""Who I am, and the settings that apply to this face. Each is saved as it is changed."""

from typing import Any

from cardnight.art.palette import FELTS
from cardnight.cards import read_cards
from cardnight.pages.names import avatar_field, name_field, problem_with_name
from cardnight.pages.presenter import Context, Face, Presenter
from cardnight.refusal import Reason, Refused
from cardnight.scene import Offer, routes
from cardnight.scene.commands import Go, Press
from cardnight.scene.fields import Choice, Field, Number, Option, Switch
from cardnight.scene.pages import Item, Page, Section
from cardnight.table import clean_name
from cardnight.words import Problem, _
from cardnight.words.settings import setting_choices, setting_name

_LOOK = ("language", "felt", "four_colour", "reduced_motion", "full_screen")
_PLAY = ("speed", "sort", "auto_pass", "dim_unplayable", "tutor")
_SHOWN = ("show_log", "show_tracker", "show_reactions")
_SOUND = ("volume", "muted", "vibration")
_LACKING: dict[Face, set[str]] = {
    "desktop": {"vibration"},
    "terminal": {"felt", "full_screen", "volume", "vibration", "show_log"},
    "phone": {"full_screen", "show_log", "show_tracker"},
}
_SAMPLE = read_cards("Jc Qd Kh As")


class SettingsPage(Presenter[routes.Settings]):
    def __init__(self, route: routes.Settings, context: Context) -> None:
        super().__init__(route, context)
        self._typed: str | None = None  # a new name, until it is saved
        self._problem = ""

    def page(self) -> Page:
        context = self.context
        look = Section(_("Look"), self._items(*_LOOK), column=1)
        if context.face != "terminal":
            look.items = (Item("", key="sample", cards=_SAMPLE), *look.items)
        if context.install_launcher:
            add = Offer(_("Add"), Press("launcher"))
            look.items += (Item(_("Entry in the applications menu"), offers=(add,)),)
        sections = (
            Section(items=(self._who(),) if context.viewer.person else (), column=1),
            look,
            Section(_("At the table"), self._items(*_PLAY, *_SHOWN), column=0),
            Section(_("Sound"), self._items(*_SOUND), column=0),
        )
        shown = tuple(section for section in sections if section.items)
        return Page("settings", _("Settings"), columns=(11, 10), sections=shown)

    def edit(self, key: str, value: Any) -> None:
        if key == "avatar":
            self._rename(self.context.person.name, int(value))
        elif key == "name":
            self._typed, self._problem = value, ""
            if self.context.face == "terminal":  # where a name arrives whole
                self._save_name()
        else:
            self.context.change_setting(key, value)
            if key == "sort":
                self.context.change_setting("arrange", False)

    def press(self, key: str, value: Any) -> None:
        if key == "rename":
            self._save_name()
        elif self.context.install_launcher:
            self.context.install_launcher()
            self.context.tell(_("Card Night is now in the applications menu."))

    def cover(self) -> None:
        self._typed, self._problem = None, ""

    def _who(self) -> Item:
        person, at_host = self.context.person, self.context.viewer.at_host
        name = person.name if self._typed is None else self._typed
        fields = (
            avatar_field("avatar", _("Avatar"), person.avatar),
            name_field("name", _("Your name"), name, self._problem),
        )
        offers = [Offer(_("Save"), Press("rename"), main=True)] if name != person.name else []
        if at_host:
            offers.append(Offer(_("Profiles"), Go(routes.Profiles()), icon="person", key="p"))
        label = _("Use my phone too") if at_host else _("Use another phone")
        offers.append(Offer(label, Go(routes.OtherScreen()), icon="phone", key="o"))
        return Item(_("Who I am"), fields=fields, offers=tuple(offers))

    def _items(self, *keys: str) -> tuple[Item, ...]:
        return tuple(self._item(key) for key in keys if key not in _LACKING[self.context.face])

    def _item(self, key: str) -> Item:
        label, value = setting_name(key), getattr(self.context.settings, key)
        field: Field = Switch(value, key=key, label=label)
        if choices := setting_choices(key):
            colours = {name: felt.centre for name, felt in FELTS.items() if key == "felt"}
            options = (Option(v, text, colour=colours.get(v, "")) for v, text in choices.items())
            field = Choice(value, tuple(options), key != "language", key=key, label=label)
        elif key == "volume":
            field = Number(value, 0, 100, slider=True, key=key, label=label)
        item = Item(label, key=key, fields=(field,))
        if key == "reduced_motion" and self.context.face == "terminal":
            item.title = _("Reduced motion: scroll, never clear the screen")
        return item

    def _save_name(self) -> None:
        try:
            self._rename(clean_name(self._typed or ""), self.context.person.avatar)
            self._typed = None
        except (Problem, Refused) as problem:
            self._problem = problem_with_name(problem)

    def _rename(self, name: str, avatar: int) -> None:
        context, person = self.context, self.context.person
        namesake = context.store.profile_named(name) if person.is_profile else None
        if namesake and namesake.id != person.id:
            raise Refused(Reason.REPEATED_NAME, name=namesake.name)
        context.room.rename(person, name, avatar).result()
