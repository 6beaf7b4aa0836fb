"""The strip over the felt: the way out, the round, and the tools."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cardnight.desktop.icons import IconButton
from cardnight.desktop.play.model import TableModel
from cardnight.desktop.play.shortcuts import Actions
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import ElidedLabel, Label, row, set_tip
from cardnight.scene import commands
from cardnight.words import _


class Toolbar(QWidget):
    def __init__(self, model: TableModel, ways: Actions) -> None:
        """`ways` lead to the lobby, the guests, the menu, the help and the settings."""
        super().__init__()
        self._model = model
        self._title, self._facts = Label(role="heading"), ElidedLabel(role="muted")
        self.deal_clock = Label(role="section")
        undo = partial(model.visiting.send, commands.Undo())
        self._undo = IconButton("undo", _("Undo"), undo, worded=True)
        self._conceal = IconButton("hide", _("Hide my cards"), self._hide_cards, worded=True)
        self._guests = IconButton("person", _("Guests"), ways["guests"], worded=True)
        self._log = IconButton("log", _("Log"), partial(self._flip, "show_log"))
        self._tracker = IconButton("tracker", _("Cards gone"), partial(self._flip, "show_tracker"))
        self._sound = IconButton("sound", _("Mute"), partial(self._flip, "muted"))
        self._muted = False
        self._menu = IconButton("menu", _("Table"), ways["menu"], worded=True)
        tools = (
            *(self._undo, self._conceal, self._guests, self._menu),
            *(self._log, self._tracker, self._sound),
            IconButton("question", _("Look up a word"), ways["terms"]),
            IconButton("rules", _("Rules"), ways["rules"]),
            IconButton("keys", _("Keyboard shortcuts"), ways["keys"]),
            IconButton("settings", _("Settings"), ways["settings"]),
        )
        way_out = _("Back") if model.scene.guide else _("Lobby")
        lobby = IconButton("back", way_out, ways["lobby"], worded=True)
        line = row(lobby, self._title, self._facts, self.deal_clock, row(*tools, gap=2), gap=12)
        line.setStretch(2, 1)
        line.setContentsMargins(px(6), px(4), px(8), 0)
        self.setLayout(line)
        self.setFixedHeight(px(44))
        for switch in (self._log, self._tracker):
            switch.setCheckable(True)
        self.keyed: Actions = ways | {
            "undo": undo,
            "conceal": self._hide_cards,
            "log": self._log.click,
            "tracker": self._tracker.click,
            "mute": self._sound.click,
        }

    def refresh(self) -> None:
        scene, settings = self._model.scene, self._model.preferences.settings
        self._title.setText(scene.title)
        self._facts.setText("  ·  ".join(filter(None, (*scene.facts, scene.watchers))))
        set_tip(self._facts, self._facts.text())
        self._undo.setHidden(scene.undo is None)
        self._undo.setEnabled(bool(scene.undo))
        self._conceal.setHidden(scene.conceal is None or scene.conceal in scene.offers)
        self._guests.setHidden(not any(seat.offers for seat in scene.seats))
        self._menu.setHidden(scene.guide is not None)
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

    def _hide_cards(self) -> None:
        if (offer := self._model.scene.conceal) and offer.command:
            self._model.visiting.press(offer.command)

    def _flip(self, setting: str) -> None:
        preferences = self._model.preferences
        preferences.change(**{setting: not getattr(preferences.settings, setting)})
