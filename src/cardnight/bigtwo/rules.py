"""Big Two's house rules, and the presets."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from numbers import Integral
from types import MappingProxyType
from typing import Any, Literal

from cardnight.bigtwo.moves import Kind
from cardnight.cards import RANK_LETTERS, SUIT_LETTERS
from cardnight.game import check_choice, check_range, drop_numpy
from cardnight.refusal import Reason, Refused

PLAYERS = range(2, 5)
MAX_TARGET = 100_000
MAX_HAND = 26
MAX_MULTIPLIER = 100

CHOICES: Mapping[str, tuple[object, ...]] = {
    "flush_order": ("top-card", "suit"),
    "later_lead": ("opening-card", "last-winner"),
    "double_for_twos": ("once", "each", "never"),
    "two_player_cards": (26, 17, 13),
    "three_player_cards": (17, 13),
}

_SWITCHES = {
    Kind.PAIR: "pairs",
    Kind.TRIPLE: "triples",
    Kind.TWO_PAIR: "four_card_plays",
    Kind.BARE_FOUR: "four_card_plays",
    Kind.STRAIGHT: "straights",
    Kind.FLUSH: "flushes",
    Kind.FULL_HOUSE: "full_houses",
    Kind.FOUR_OF_A_KIND: "fours",
    Kind.STRAIGHT_FLUSH: "straight_flushes",
}
_PLAIN_STRAIGHTS = ("34567", "45678", "56789", "6789T", "789TJ", "89TJQ", "9TJQK", "TJQKA")
_RUNS = {frozenset((RANK_LETTERS * 2)[start : start + 5]) for start in range(13)}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The defaults are the `taiwan` preset. docs/rules.md explains every setting."""

    suit_order: str = "cdhs"
    pairs: bool = True
    triples: bool = False
    four_card_plays: bool = False
    straights: bool = True
    flushes: bool = False
    full_houses: bool = True
    fours: bool = True
    straight_flushes: bool = True
    # Low to high, each with the rank whose suit breaks ties written last.
    straight_order: tuple[str, ...] = ("A2345", *_PLAIN_STRAIGHTS, "34562")
    flush_order: Literal["top-card", "suit"] = "top-card"
    five_card_ladder: bool = False
    bombs: bool = True
    pass_locks_out: bool = True
    last_card_rule: bool = False
    later_lead: Literal["opening-card", "last-winner"] = "opening-card"
    two_player_cards: int = 26
    spare_to_opener: bool = False
    double_for_twos: Literal["once", "each", "never"] = "once"
    big_hand_penalty: bool = False
    losers_pay: bool = False
    target: int = 50
    # From so many cards left, the penalty is multiplied by so much.
    penalty_steps: tuple[tuple[int, int], ...] = ((10, 2), (13, 3))
    double_for_bombs: bool = False
    going_out_doubles: bool = False
    feeder_pays: bool = False
    lowest_wins: bool = False
    play_for_places: bool = False
    three_player_cards: int = 17
    clockwise: bool = False
    pairwise: bool = False
    redeal_weak_hands: bool = False

    def __post_init__(self) -> None:
        drop_numpy(self)
        for field in fields(self):
            choices = (True, False) if field.type is bool else CHOICES.get(field.name)
            if choices:
                check_choice(field.name, getattr(self, field.name), choices)
        check_range("target", self.target, 1, MAX_TARGET)
        if not isinstance(self.suit_order, str) or sorted(self.suit_order) != list(SUIT_LETTERS):
            raise Refused(Reason.BAD_SUIT_ORDER, value=self.suit_order)
        self._check_straights()
        self._check_steps()
        if self.lowest_wins and self.play_for_places:
            raise Refused(Reason.PLACES_HAVE_NO_PENALTIES)
        if self.pairwise and (self.play_for_places or self.lowest_wins):
            raise Refused(Reason.PAIRWISE_NEEDS_POINTS)
        if self.pairwise and not self.losers_pay:
            raise Refused(Reason.PAIRWISE_NEEDS_LOSERS_PAY)
        if self.spare_to_opener and self.three_player_cards != 17:
            raise Refused(Reason.NO_SPARE_CARD, count=self.three_player_cards)

    def _check_steps(self) -> None:
        steps = self.penalty_steps
        refusal = Refused(Reason.BAD_STEPS, value=steps, most=MAX_HAND, limit=MAX_MULTIPLIER)
        if not isinstance(steps, tuple | list) or not steps:
            raise refusal
        fewer, less = 0, 1
        for step in steps:
            match step:
                case [Integral() as cards, Integral() as times] if bool not in map(type, step):
                    if not (
                        fewer < int(cards) <= MAX_HAND and less <= int(times) <= MAX_MULTIPLIER
                    ):
                        raise refusal
                    fewer, less = int(cards), int(times)
                case _:
                    raise refusal
        object.__setattr__(self, "penalty_steps", tuple((int(n), int(by)) for n, by in steps))

    def _check_straights(self) -> None:
        if not isinstance(self.straight_order, tuple | list):
            raise Refused(Reason.BAD_STRAIGHT, value=self.straight_order)
        object.__setattr__(self, "straight_order", tuple(self.straight_order))
        seen = set()
        for run in self.straight_order:
            if not isinstance(run, str) or len(run) != 5 or frozenset(run) not in _RUNS:
                raise Refused(Reason.BAD_STRAIGHT, value=run)
            if frozenset(run) in seen:
                raise Refused(Reason.REPEATED_STRAIGHT, value=run)
            seen.add(frozenset(run))
        if not seen and (self.straights or self.straight_flushes):
            raise Refused(Reason.NO_STRAIGHTS_LISTED)

    @property
    def kinds(self) -> tuple[Kind, ...]:
        """The combinations in play, low to high."""
        return (Kind.SINGLE, *(kind for kind, name in _SWITCHES.items() if getattr(self, name)))

    def hand_size(self, players: int) -> int:
        return {2: self.two_player_cards, 3: self.three_player_cards}.get(players, 13)

    def leaves_a_spare(self, players: int) -> bool:
        """Whether just one card is left over. That card is never the lowest."""
        return players * self.hand_size(players) == 51

    def big_hand_multiplier(self, held: int) -> int:
        steps = self.penalty_steps if self.big_hand_penalty else ()
        return max((times for cards, times in steps if held >= cards), default=1)


def with_every_kind(rules: Rules) -> Rules:
    switches: dict[str, Any] = dict.fromkeys(_SWITCHES.values(), True)
    return Rules(straight_order=rules.straight_order or DEFAULT.straight_order, **switches)


DEFAULT = Rules()

_CLASSIC = Rules(
    suit_order="dchs",
    triples=True,
    flushes=True,
    straight_order=("A2345", "23456", *_PLAIN_STRAIGHTS),
    flush_order="suit",
    five_card_ladder=True,
    bombs=False,
    pass_locks_out=False,
    later_lead="last-winner",
    double_for_twos="never",
    big_hand_penalty=True,
    losers_pay=True,
)

PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "taiwan": DEFAULT,
        "hong-kong": replace(
            _CLASSIC, straight_order=(*_PLAIN_STRAIGHTS, "34562", "A3452"), flush_order="top-card"
        ),
        "pusoy-dos": replace(
            _CLASSIC,
            suit_order="cshd",
            straight_order=(*_PLAIN_STRAIGHTS, "JQKA2"),
            big_hand_penalty=False,
            losers_pay=False,
        ),
        "classic": _CLASSIC,
        "taiwan-online": Rules(
            last_card_rule=True,
            double_for_twos="each",
            big_hand_penalty=True,
            penalty_steps=((10, 2),),
            double_for_bombs=True,
            going_out_doubles=True,
            losers_pay=True,
            target=200,
        ),
    }
)
