"""What the losers of a round owe."""

from msgspec import Struct

from cardnight.bigtwo.rules import Rules
from cardnight.cards import Cards, Rank


class Penalty(Struct, frozen=True):
    seat: int
    cards: Cards
    twos_factor: int
    size_factor: int

    @property
    def points(self) -> int:
        return len(self.cards) * self.twos_factor * self.size_factor


def penalty(seat: int, cards: Cards, rules: Rules) -> Penalty:
    twos = sum(card.rank is Rank.TWO for card in cards)
    doublings = {"never": 0, "once": min(twos, 1), "each": twos}[rules.double_for_twos]
    size_factor = 1
    if rules.big_hand_penalty and len(cards) >= 10:
        size_factor = 3 if len(cards) >= 13 else 2
    return Penalty(seat, cards, 2**doublings, size_factor)
