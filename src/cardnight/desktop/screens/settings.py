"""The settings. Each takes effect and is saved as it is changed."""

from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter
from PySide6.QtWidgets import QLayout, QWidget

from cardnight.art.sounds import Sound
from cardnight.cards import read_cards
from cardnight.desktop import pictures
from cardnight.desktop.backdrop import cloth
from cardnight.desktop.controls import Dropdown, Segments, Slider, Switch, labelled
from cardnight.desktop.desktop_entry import has_launchers, install_launcher
from cardnight.desktop.screens.screen import Screen
from cardnight.desktop.spread import Spread
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import Label, Panel, Part, PushButton, column, row
from cardnight.words import _
from cardnight.words.settings import setting_choices, setting_name

_SAMPLE = "Jc Qd Kh As"


class SettingsScreen(Screen):
    largest = QSize(1060, 640)

    def build(self) -> QLayout:
        left = column(self._play(), self._sound(), gap=14)
        left.setStretch(0, 1)
        body = row(left, self._look(), gap=14)
        body.setStretch(0, 1)
        body.setStretch(1, 1)
        return self.page(_("Settings"), body)

    def _play(self) -> QWidget:
        return _group(
            _("At the table"),
            *map(self._line, ("speed", "sort", "auto_pass")),
            *map(self._line, ("dim_unplayable", "show_log", "show_tracker")),
        )

    def _sound(self) -> QWidget:
        name = setting_name("volume")
        volume = Slider(name, 100, self._now("volume"), self._set_volume)
        volume.setSingleStep(5)
        volume.setTracking(False)  # or a drag would write the file a hundred times
        volume.setFixedWidth(px(230))
        return _group(_("Sound"), labelled(name, volume), self._line("muted"))

    def _look(self) -> QWidget:
        settings = ("felt", "four_colour", "reduced_motion", "full_screen", "language")
        lines = list(map(self._line, settings))
        if has_launchers():
            add, entry = (
                PushButton(_("Add"), self._add_launcher),
                _("Entry in the applications menu"),
            )
            add.setAccessibleDescription(entry)
            lines.append(labelled(entry, add))
        return _group(_("Look"), Spread(read_cards(_SAMPLE), self._now("four_colour"), 6), *lines)

    def _line(self, setting: str) -> QLayout:
        name, choices, now = setting_name(setting), setting_choices(setting), self._now(setting)
        change = partial(self._set, setting)
        if not choices:
            return labelled(name, Switch(name, now, change))
        if setting == "language":
            return labelled(name, Dropdown(name, choices, now, change))
        choice = Segments(name, choices, now, change)
        if setting == "felt":
            for felt, button in choice.buttons.items():
                button.setIconSize(QSize(px(22), px(18)))
                button.setIcon(self._swatch(felt))
        return labelled(name, choice)

    def _now(self, setting: str) -> Any:
        return getattr(self.shell.preferences.settings, setting)

    def _set(self, setting: str, value: Any) -> None:
        self.shell.preferences.change(**{setting: value})

    def _set_volume(self, volume: int) -> None:
        self._set("volume", volume)
        self.shell.preferences.speaker.play(Sound.PLAY)

    def _swatch(self, felt: str) -> QIcon:
        swatch = pictures.blank(px(22), px(18), self.devicePixelRatioF())
        with QPainter(swatch) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.GlobalColor.gray)
            painter.setBrush(cloth(felt))
            painter.drawEllipse(QRectF(1, 1, px(16), px(16)))
        return QIcon(swatch)

    def _add_launcher(self) -> None:
        with self.shell.telling_problems():
            install_launcher()
            self.shell.tell(_("Card Night is now in the applications menu."))


def _group(title: str, *lines: Part) -> QWidget:
    return Panel(column(Label(title, "heading"), *lines, gap=6, margin=18))
