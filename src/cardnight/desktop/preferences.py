"""The settings in force, shared by every screen."""

import warnings
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from cardnight.desktop.sound import Speaker
from cardnight.store.settings import Settings, change_settings, load_settings
from cardnight.words.language import set_language


class Preferences(QObject):
    """By the time `changed` is emitted, the language and the speaker have already followed."""

    changed = Signal()

    def __init__(self, warn: Callable[[str], None] = warnings.warn) -> None:
        super().__init__()
        self._warn = warn
        self.speaker = Speaker()
        self._adopt(load_settings(warn))

    def change(self, **changes: Any) -> None:
        self._adopt(change_settings(self._warn, **changes))
        self.changed.emit()

    def _adopt(self, settings: Settings) -> None:
        self.settings = settings
        self.speaker.volume = settings.volume / 100
        self.speaker.muted = settings.muted
        set_language(settings.language)
