"""How somebody likes their screen. The host's are in a file, and a phone's are its person's."""

from collections.abc import Collection, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from cardnight.art.palette import FELTS
from cardnight.game import check_choice, check_range
from cardnight.words.language import LANGUAGES, SYSTEM

PAUSES = {"relaxed": 1.6, "normal": 0.9, "fast": 0.35, "instant": 0.0}  # before a bot's move
CHOICES: Mapping[str, Collection[str]] = {
    "language": (SYSTEM, *LANGUAGES),
    "speed": tuple(PAUSES),
    "felt": tuple(FELTS),
    "sort": ("rank", "suit"),
}
_MOST = {"volume": 100, "window_width": 100_000, "window_height": 100_000}


class Settings(Struct, frozen=True, kw_only=True):
    language: str = SYSTEM
    speed: str = "normal"
    reduced_motion: bool = False
    volume: int = 70
    muted: bool = False
    vibration: bool = True
    four_colour: bool = False
    felt: str = "green"
    full_screen: bool = False
    window_width: int = 0  # as the desktop's window was left; 0 until then
    window_height: int = 0
    sort: str = "rank"
    arrange: bool = False
    dim_unplayable: bool = True
    auto_pass: bool = False
    tutor: bool = False
    show_log: bool = False
    show_tracker: bool = False
    show_reactions: bool = True

    def __post_init__(self) -> None:
        for name in self.__struct_fields__:
            if name in _MOST:
                check_range(name, getattr(self, name), 0, _MOST[name])
            else:
                check_choice(name, getattr(self, name), CHOICES.get(name, (True, False)))

    @property
    def pause(self) -> float:
        """In seconds."""
        return PAUSES[self.speed]

    def changed(self, changes: Mapping[str, Any]) -> "Settings":
        """Raises `Refused` for a setting or a value that there is not."""
        for name in changes:
            check_choice("setting", name, self.__struct_fields__)
        return Settings(**asdict(self) | dict(changes))
