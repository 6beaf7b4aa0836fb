"""Five-card draw's house rules, and the presets."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Literal

from cardnight.game import check_choice, check_range, drop_numpy
from cardnight.refusal import Reason, Refused

PLAYERS = range(2, 6)
WALLET = 1000
MAX_STAKE = 1_000_000
MAX_BUY_IN = 1_000_000_000
MAX_LEVEL_HANDS = 1000
MAX_LEVEL_MINUTES = 600
WINNER_TAKES_ALL = (100,)
MOST_ANTES = 5  # that a hand costs, however many were thrown in before it

CHOICES: Mapping[str, tuple[object, ...]] = {
    "betting": ("no-limit", "pot-limit", "fixed-limit"),
    "max_draw": (5, 4, 3),
    "four_with_ace": (True, False),
    "jacks_to_open": (True, False),
}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """docs/rules.md explains every setting."""

    betting: Literal["no-limit", "pot-limit", "fixed-limit"] = "no-limit"
    ante: int = 10
    bet: int = 20
    blinds: tuple[int, int] = (0, 0)
    max_draw: int = 5
    four_with_ace: bool = False
    buy_in: int = 0
    stakes_double_every: int = 0
    jacks_to_open: bool = False
    prizes: tuple[int, ...] = WINNER_TAKES_ALL
    stakes_double_minutes: int = 0

    @property
    def is_tournament(self) -> bool:
        return bool(self.stakes_double_every or self.stakes_double_minutes)

    def __post_init__(self) -> None:
        drop_numpy(self)
        for setting, choices in CHOICES.items():
            check_choice(setting, getattr(self, setting), choices)
        check_range("ante", self.ante, 0, MAX_STAKE)
        check_range("bet", self.bet, 1, MAX_STAKE)
        check_range("buy_in", self.buy_in, 0, MAX_BUY_IN)
        self._check_tournament()
        self._check_blinds()
        if self.jacks_to_open and any(self.blinds):
            raise Refused(Reason.JACKS_WITH_BLINDS)
        if not self.ante and not any(self.blinds):
            raise Refused(Reason.NOTHING_AT_STAKE)
        if self.four_with_ace and self.max_draw != 3:
            raise Refused(Reason.ACE_NEEDS_DRAW_OF_THREE, max_draw=self.max_draw)

    def _check_tournament(self) -> None:
        check_range("stakes_double_every", self.stakes_double_every, 0, MAX_LEVEL_HANDS)
        check_range("stakes_double_minutes", self.stakes_double_minutes, 0, MAX_LEVEL_MINUTES)
        if self.stakes_double_every and self.stakes_double_minutes:
            raise Refused(Reason.HANDS_AND_MINUTES)
        if self.is_tournament and not self.buy_in:
            setting = "stakes_double_every" if self.stakes_double_every else "stakes_double_minutes"
            raise Refused(Reason.TOURNAMENT_NEEDS_BUY_IN, setting=setting)
        prizes = self.prizes
        is_list = isinstance(prizes, tuple | list) and len(prizes) <= PLAYERS[-1]
        if not (is_list and all(type(n) is int and n > 0 for n in prizes) and sum(prizes) == 100):
            raise Refused(Reason.BAD_PRIZES, value=prizes, most=PLAYERS[-1])
        object.__setattr__(self, "prizes", tuple(prizes))
        if self.prizes != WINNER_TAKES_ALL and not self.is_tournament:
            raise Refused(Reason.PRIZES_NEED_TOURNAMENT)

    def _check_blinds(self) -> None:
        if not isinstance(self.blinds, tuple | list) or len(self.blinds) != 2:
            raise Refused(Reason.BAD_BLINDS, value=self.blinds)
        object.__setattr__(self, "blinds", tuple(self.blinds))
        for blind in self.blinds:
            check_range("blinds", blind, 0, MAX_STAKE)
        if self.blinds[0] > self.blinds[1]:
            raise Refused(Reason.BAD_BLINDS, value=self.blinds)


DEFAULT = Rules()

PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "no-limit": DEFAULT,
        "pot-limit": Rules(betting="pot-limit"),
        "fixed-limit": Rules(betting="fixed-limit"),
        "jacks-or-better": Rules(
            betting="fixed-limit", jacks_to_open=True, max_draw=3, four_with_ace=True
        ),
        "tournament": Rules(
            ante=0, blinds=(10, 20), buy_in=1000, stakes_double_every=10, prizes=(70, 30)
        ),
    }
)
