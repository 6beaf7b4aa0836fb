"""The strip over the felt: the way out, the round, and the tools."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from cardnight.desktop.icons import IconButton
from cardnight.desktop.offers import Take
from cardnight.desktop.play.model import TableModel
from cardnight.desktop.play.shortcuts import Actions
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import ElidedLabel, Label, column, row, set_tip
from cardnight.scene import Offer, commands, routes
from cardnight.words import _

# The offers of the scene's menu that have a button of their own, by the route that they open.
_OWN_BUTTONS: dict[type, str] = {
    routes.Invite: "guests",
    routes.Rules: "rules",
    routes.Settings: "settings",
}


class Toolbar(QWidget):
    def __init__(
        self,
        model: TableModel,
        take: Take,
        look_up: Callable[[], None],
        list_keys: Callable[[], None],
    ) -> None:
        super().__init__()
        self._model, self._take = model, take
        ways: Actions = {
            way: partial(self._go, way) for way in ("back", "menu", *_OWN_BUTTONS.values())
        }
        self._title, self._facts = Label(role="heading"), ElidedLabel(role="muted")
        self.deal_clock = Label(role="section")
        undo = partial(model.connection.send, commands.Undo())
        self._undo = IconButton("undo", _("Undo"), undo, worded=True)
        self._conceal = IconButton("hide", _("Hide my cards"), self._hide_cards, worded=True)
        self._log = IconButton("log", _("Log"), partial(self._flip, "show_log"))
        self._tracker = IconButton("tracker", _("Cards gone"), partial(self._flip, "show_tracker"))
        self._sound = IconButton("sound", _("Mute"), partial(self._flip, "muted"))
        self._muted = False
        self._back = IconButton("back", _("Back"), self._click_back, worded=True)
        self._way_buttons = {
            "guests": IconButton("person", _("Guests"), ways["guests"], worded=True),
            "menu": IconButton("menu", _("Table"), ways["menu"], worded=True),
            "rules": IconButton("rules", _("Rules"), ways["rules"]),
            "settings": IconButton("settings", _("Settings"), ways["settings"]),
        }
        guests, menu, rules, settings = self._way_buttons.values()
        tools = (
            *(self._undo, self._conceal, guests, menu, self._log, self._tracker, self._sound),
            *(IconButton("question", _("Look up a word"), look_up), rules),
            *(IconButton("keys", _("Keyboard shortcuts"), list_keys), settings),
        )
        line = row(
            self._back, self._title, self._facts, self.deal_clock, row(*tools, gap=2), gap=12
        )
        line.setStretch(2, 1)
        line.setContentsMargins(px(6), px(4), px(8), 0)
        tools_line, self._highlights = QWidget(), Label(role="section")
        tools_line.setLayout(line)
        tools_line.setFixedHeight(px(44))
        self._highlights.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._highlights.hide()
        self.setLayout(column(tools_line, self._highlights, gap=0))
        self.setFixedHeight(px(44))
        for switch in (self._log, self._tracker):
            switch.setCheckable(True)
        self.keyed: Actions = ways | {
            "terms": look_up,
            "keys": list_keys,
            "undo": undo,
            "conceal": self._hide_cards,
            "log": self._log.click,
            "tracker": self._tracker.click,
            "mute": self._sound.click,
        }

    def refresh(self) -> None:
        scene, settings = self._model.scene, self._model.settings
        self._title.setText(scene.title)
        self._facts.setText("  ·  ".join(filter(None, (*scene.facts, scene.watchers))))
        set_tip(self._facts, self._facts.text())
        self._highlights.setText("  ·  ".join(scene.highlights))
        self._highlights.setVisible(bool(scene.highlights))
        self.setFixedHeight(px(64 if scene.highlights else 44))
        self._undo.setHidden(scene.undo is None)
        self._undo.setEnabled(bool(scene.undo))
        self._conceal.setHidden(scene.conceal is None or scene.conceal in scene.offers)
        offers = self._offers()
        for way, button in (self._way_buttons | {"back": self._back}).items():
            button.setHidden(way not in offers)
        with_past = bool(scene.guide and scene.guide.with_past)
        self._log.setHidden(with_past)
        self._tracker.setHidden(scene.tracker is None or with_past)
        self._log.setChecked(settings.show_log)
        self._tracker.setChecked(settings.show_tracker)
        if settings.muted != self._muted:
            self._muted = settings.muted
            self._sound.show_sign(
                *(("muted", _("Unmute")) if self._muted else ("sound", _("Mute")))
            )

    def _offers(self) -> dict[str, Offer]:
        """The scene's ways away from the table, by the names of their buttons."""
        scene, rest = self._model.scene, []
        offers = {"back": scene.back} if scene.back else {}
        for offer in scene.menu:
            if way := _OWN_BUTTONS.get(type(offer.route)):
                offers[way] = offer
            else:
                rest.append(offer)
        return offers | ({"menu": Offer(label=_("Table"), choices=tuple(rest))} if rest else {})

    def _go(self, way: str) -> None:
        if offer := self._offers().get(way):
            self._take(offer)

    def _click_back(self) -> None:
        if not self._model.connection.is_slip():  # a page's Back was in the same place
            self._go("back")

    def _hide_cards(self) -> None:
        if (offer := self._model.scene.conceal) and offer.command:
            self._model.connection.press(offer.command)

    def _flip(self, setting: str) -> None:
        model = self._model
        model.connection.change_setting(setting, not getattr(model.settings, setting))
