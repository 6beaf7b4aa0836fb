"""The strip over the felt: the way out, the round, and the tools."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from cardnight import bigtwo
from cardnight.desktop.felt.dock import Commands
from cardnight.desktop.felt.doors import Doors
from cardnight.desktop.felt.sitting import Sitting
from cardnight.desktop.icons import IconButton
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import STRETCH, ElidedLabel, Label, row
from cardnight.table import Game
from cardnight.words import _
from cardnight.games.draw.words import phase_name
from cardnight.words.house_rules import rules_name
from cardnight.words.table import game_name, round_title


class Bar(QWidget):
    def __init__(self, sitting: Sitting, doors: Doors, list_keys: Callable[[], None]) -> None:
        super().__init__()
        self._sitting = sitting
        self._title, self._details = Label(role="heading"), ElidedLabel(role="muted")
        self._undo = IconButton("undo", _("Undo"), sitting.undo, worded=True)
        self._guests = IconButton("person", _("Guests"), doors.guests, worded=True)
        self._log = IconButton("log", _("Log"), partial(self._flip, "show_log"))
        self._tracker = IconButton("tracker", _("Cards gone"), partial(self._flip, "show_tracker"))
        self._sound = IconButton("sound", _("Mute"), partial(self._flip, "muted"))
        self._muted = False
        tools = (
            *(self._undo, self._guests, self._log, self._tracker, self._sound),
            IconButton("rules", _("Rules"), doors.rules),
            IconButton("keys", _("Keyboard shortcuts"), list_keys),
            IconButton("settings", _("Settings"), doors.settings),
        )
        lobby = IconButton("back", _("Lobby"), doors.lobby, worded=True)
        self.setLayout(
            line := row(lobby, self._title, self._details, STRETCH, row(*tools, gap=2), gap=12)
        )
        line.setContentsMargins(px(6), px(4), px(8), 0)
        self.setFixedHeight(px(44))
        for switch in (self._log, self._tracker):
            switch.setCheckable(True)
        self._tracker.setHidden(sitting.game is not Game.BIGTWO)
        self._guests.hide()
        self.commands: Commands = {
            "undo": sitting.undo,
            "log": self._log.click,
            "tracker": self._tracker.click,
            "mute": self._sound.click,
            "rules": doors.rules,
            "keys": list_keys,
            "settings": doors.settings,
            "lobby": doors.lobby,
        }

    def refresh(self) -> None:
        view, settings = self._sitting.view, self._sitting.preferences.settings
        self._title.setText(round_title(view) if view.number else view.game.name)
        details = [rules_name(view.rules)]
        if isinstance(view.rules, bigtwo.Rules):
            details.insert(0, _("First to {points}").format(points=view.rules.target))
        elif view.round is not None:
            details.insert(0, phase_name(view.round.phase))
        self._details.setText("  ·  ".join(details))
        people = [player for player in view.players if not player.is_bot]
        self._undo.setHidden(len(people) != 1 or not people[0].is_local)
        self._undo.setEnabled(view.can_undo)
        if any(player.is_guest for player in people):
            self._guests.show()  # for good, since a seat given to a bot can be freed again
        self._log.setChecked(settings.show_log)
        self._tracker.setChecked(settings.show_tracker)
        if settings.muted != self._muted:
            self._muted = settings.muted
            self._sound.show_sign(
                *(("muted", _("Unmute")) if self._muted else ("sound", _("Mute")))
            )

    def _flip(self, setting: str) -> None:
        preferences = self._sitting.preferences
        preferences.change(**{setting: not getattr(preferences.settings, setting)})
