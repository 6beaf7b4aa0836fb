"""What the losers of a round owe."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import permutations
from math import prod

from msgspec import Struct
from msgspec.structs import replace

from cardnight.bigtwo.moves import Combination
from cardnight.bigtwo.rules import Rules
from cardnight.cards import Cards, Rank


class Cause(Enum):
    """Why a penalty is multiplied."""

    TWOS = auto()
    BIG_HAND = auto()
    FOUR_HELD = auto()
    STRAIGHT_FLUSH_HELD = auto()
    OUT_ON_BOMB = auto()
    OUT_ON_TWO = auto()


class Factor(Struct, frozen=True):
    cause: Cause
    multiplier: int  # always above 1


class Penalty(Struct, frozen=True):
    seat: int
    cards: Cards
    factors: tuple[Factor, ...]
    points: int  # what the seat owes in the end: `own_points`, unless somebody fed the winner

    @property
    def own_points(self) -> int:
        return len(self.cards) * prod(factor.multiplier for factor in self.factors)

    def multiplier(self, cause: Cause) -> int:
        return next((factor.multiplier for factor in self.factors if factor.cause is cause), 1)


class Settlement(Struct, frozen=True):
    payer: int
    payee: int
    points: int


def penalty(seat: int, cards: Cards, rules: Rules, last_play: Combination | None = None) -> Penalty:
    """What `cards` cost when the winner goes out with `last_play`."""
    found = _multipliers(cards, rules, last_play)
    factors = tuple(Factor(cause, multiplier) for cause, multiplier in found if multiplier > 1)
    owed = Penalty(seat, cards, factors, 0)
    return replace(owed, points=owed.own_points)


def charged_to(feeder: int, penalties: tuple[Penalty, ...]) -> tuple[Penalty, ...]:
    total = sum(owed.points for owed in penalties)
    return tuple(replace(owed, points=total if owed.seat == feeder else 0) for owed in penalties)


def settled(owed: Sequence[int], winner: int, rules: Rules) -> tuple[int, ...]:
    """The payoffs, from the points that each seat owes, which are none for the winner."""
    total = sum(owed)
    if rules.pairwise:
        return tuple(total - len(owed) * points for points in owed)
    return tuple(total if seat == winner else -points for seat, points in enumerate(owed))


def settlements(owed: Sequence[int]) -> tuple[Settlement, ...]:
    """Under `pairwise`, what passes between every two seats that do not owe the same."""
    return tuple(
        Settlement(payer, payee, owed[payer] - owed[payee])
        for payer, payee in permutations(range(len(owed)), 2)
        if owed[payer] > owed[payee]
    )


def place_points(place: int, players: int) -> int:
    """The payoff under `play_for_places`. The first out has place 1."""
    return players + 1 - 2 * place


def _multipliers(
    cards: Cards, rules: Rules, last_play: Combination | None
) -> Iterator[tuple[Cause, int]]:
    ranks = [card.rank for card in cards]
    twos = ranks.count(Rank.TWO)
    if twos and rules.double_for_twos != "never":
        yield Cause.TWOS, 2**twos if rules.double_for_twos == "each" else 2
    if rules.big_hand_penalty:
        yield Cause.BIG_HAND, rules.big_hand_multiplier(len(cards))
    if rules.double_for_bombs:
        if rules.fours and 4 in map(ranks.count, ranks):
            yield Cause.FOUR_HELD, 2
        if rules.straight_flushes and _holds_straight_flush(cards, rules):
            yield Cause.STRAIGHT_FLUSH_HELD, 2
    if rules.going_out_doubles and last_play is not None:
        if last_play.is_bomb:
            yield Cause.OUT_ON_BOMB, 2
        if last_play.key.rank is Rank.TWO:
            yield Cause.OUT_ON_TWO, 2


def _holds_straight_flush(cards: Cards, rules: Rules) -> bool:
    suits = (
        {card.rank.letter for card in cards if card.suit.letter == suit}
        for suit in rules.suit_order
    )
    return any(ranks.issuperset(run) for ranks in suits for run in rules.straight_order)
