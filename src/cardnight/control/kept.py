"""How a table is run. It is saved with the match, beside its `Keys`, and outlasts a restart."""

import json
from typing import Any

import msgspec
from msgspec import Struct

from cardnight.control.keys import Keys
from cardnight.game import LEVELS, check_choice
from cardnight.table import Player

CLOCKS = (0, 15, 30, 60, 120)  # seconds a turn


class Customs(Struct, frozen=True, omit_defaults=True):
    """What whoever runs a table can set at any time."""

    coach: bool | None = None  # None: only for one person among bots
    clock: int = 0
    auto_deal: bool = False
    latecomers: bool = False  # may take a bot's seat
    bot_level: str = "normal"  # of those that fill open seats

    def __post_init__(self) -> None:
        check_choice("clock", self.clock, CLOCKS)
        check_choice("bot_level", self.bot_level, LEVELS)

    def with_value(self, key: str, value: Any) -> "Customs":
        check_choice("setting", key, self.__struct_fields__)
        if key not in ("clock", "bot_level"):
            check_choice(key, value, (True, False))
        return Customs(**msgspec.structs.asdict(self) | {key: value})


class Newcomer(Struct, frozen=True):
    """A guest who takes a seat at the next deal."""

    seat: int
    token: str
    player: Player


class Kept(Struct, frozen=True, omit_defaults=True):
    """It is stored: a new field needs a default."""

    customs: Customs = Customs()
    # The token of the guest who runs the table. With None, only the host does.
    runner: str | None = None
    stood_in: frozenset[int] = frozenset()  # the people for whom a bot is playing
    sitting_out: frozenset[int] = frozenset()  # they are dealt no cards until they come back
    idling: frozenset[int] = frozenset()  # those of them who check or fold the cards they hold
    newcomers: tuple[Newcomer, ...] = ()
    earlier: tuple[int, ...] = ()  # the matches of which this is the rematch
    clubs_own: bool = False  # the store looks for this name, and leaves the match out of Continue

    @staticmethod
    def read(stored: bytes | None) -> "Kept":
        """The usual, if none was stored or if it is damaged."""
        try:
            return msgspec.json.decode(stored or b"", type=Kept)
        except (msgspec.DecodeError, UnicodeDecodeError):
            return Kept()

    def written_with(self, keys: Keys) -> bytes:
        return json.dumps(msgspec.to_builtins(keys) | msgspec.to_builtins(self)).encode()
