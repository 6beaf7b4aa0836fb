"""The people who play at this machine. One of them is who this screen is."""

from typing import Any

from cardnight.pages import reports
from cardnight.pages.lookup import check_at_host
from cardnight.pages.names import name_field, problem_with_name
from cardnight.pages.presenter import Context, Presenter
from cardnight.refusal import Reason, Refused
from cardnight.scene import Offer, Remark, Tone, routes
from cardnight.scene.commands import Go, Press
from cardnight.scene.pages import Item, Page, Section, Style
from cardnight.table import YOU, Person, clean_name
from cardnight.table.people import new_id
from cardnight.table.seats import new_player
from cardnight.words import Problem, _


class ProfilesPage(Presenter[routes.Profiles]):
    def __init__(self, route: routes.Profiles, context: Context) -> None:
        super().__init__(route, context)
        check_at_host(context)
        context.store.check_readable()
        self._name = self._problem = ""

    def page(self) -> Page:
        plates = tuple(map(self._plate, self._profiles()))
        return Page(
            "profiles",
            _("Profiles"),
            _("Each profile keeps its own avatar, wallet and record."),
            sections=(Section(items=plates, style=Style.PLATES),),
            fields=(name_field("name", _("Name"), self._name, self._problem),),
            offers=(Offer(_("Add a profile"), Press("add"), main=True, icon="add", key="a"),),
        )

    def edit(self, key: str, value: Any) -> None:
        self._name, self._problem = value, ""

    def press(self, key: str, value: Any) -> None:
        if key == "add":
            self._add()
        elif key == "delete":
            self.context.room.delete_profile(value)
        elif profile := self.context.store.person(value):
            self.context.become(profile)

    def _profiles(self) -> list[Person]:
        """In an order that choosing one does not change. At first, the only one is unsaved."""
        profiles = {profile.id: profile for profile in self.context.store.profiles()}
        profiles.setdefault(self.context.person.id, self.context.person)
        return sorted(profiles.values(), key=lambda profile: profile.name.casefold())

    def _plate(self, profile: Person) -> Item:
        is_me = profile.id == self.context.person.id
        item = Item(profile.name, key=str(profile.id), avatars=(profile.avatar,), marked=is_me)
        try:
            wallet = self.context.store.wallet(profile.id)
            item.detail, item.chips = reports.wallet_line(wallet), wallet.chips
        except Problem as damage:  # the profile can still be deleted
            item.detail = str(damage)
        item.offers = (Offer(_("Progress"), Go(routes.Progress(person=profile.id))),)
        if is_me:
            item.remark = Remark(_("This is me"), Tone.GOOD)
        else:
            item.offers = (Offer(_("Use this profile"), Press("choose", profile.id)), *item.offers)
        if self.context.store.person(profile.id):
            told, delete = reports.deleting_profile(profile), Press("delete", profile.id)
            item.offers += (Offer(_("Delete"), delete, detail=told, confirm=True, danger=True),)
        return item

    def _add(self) -> None:
        store = self.context.store
        try:
            name = clean_name(self._name)
            if namesake := store.profile_named(name):
                raise Refused(Reason.REPEATED_NAME, name=namesake.name)
        except Refused as refusal:
            self._problem = problem_with_name(refusal)
            return
        avatar = new_player(YOU, [profile.as_player() for profile in store.profiles()]).avatar
        profile = Person(new_id(), name, avatar, is_profile=True)
        store.save_person(profile)
        self.context.become(profile)
        self._name = ""
