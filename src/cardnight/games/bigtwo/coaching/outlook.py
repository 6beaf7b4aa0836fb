"""What one seat can tell of a position, and of each move in it, without any search."""

from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache

from cardnight.bigtwo.events import Dealt, Passed, Played
from cardnight.bigtwo.moves import Combination, Kind, Move
from cardnight.bigtwo.plays import all_plays
from cardnight.bigtwo.ranking import is_bomb, ranking_for
from cardnight.bigtwo.view import View
from cardnight.cards import Card, Cards
from cardnight.game import Appraisal
from cardnight.games.bigtwo.arranging import split

WON = 0.95  # with such a chance, neither the lead nor the penalty is what matters
NEARLY_OUT = 3  # cards
CLOSE = 5  # cards, with which one lead may be enough to go out
# A play is among the top ones while no more than so many unseen cards, or ranks, beat it.
_NEAR_THE_TOP = {Kind.SINGLE: 3, Kind.PAIR: 1, Kind.TRIPLE: 1}
_SHARE_ABOVE = 1 / 4  # and no more than this share of all that are unseen


class Outlook:
    """Get it from `outlook_of`, which shares them."""

    def __init__(self, view: View) -> None:
        self.view, self.ranking = view, ranking_for(view.rules)
        counts = enumerate(view.counts)
        self.rivals = {seat: held for seat, held in counts if held and seat != view.seat}
        locked_out = view.passed if view.rules.pass_locks_out else [False] * len(view.passed)
        self.in_trick = {seat: held for seat, held in self.rivals.items() if not locked_out[seat]}
        self.nearest = min(self.rivals, key=self.rivals.__getitem__)  # to going out

    @cached_property
    def certain(self) -> list[Move]:
        """The plays after which the hand is proved to go out next."""
        # They load NumPy, which a launch must not.
        from cardnight.bigtwo.bots.certainty import certain_wins
        from cardnight.bigtwo.bots.encoding import EncodedView

        encoded = EncodedView(self.view)
        return list(map(encoded.move, certain_wins(self.view, encoded)))

    @cached_property
    def loose(self) -> list[Card]:
        return _loose(self.view.hand, all_plays(self.view.hand, self.ranking))

    @cached_property
    def _unseen_plays(self) -> list[Combination]:
        """One of each strength, since those that tie beat the same plays."""
        plays = all_plays(self.view.unseen, self.ranking)
        return list({play.strength: play for play in plays}.values())

    def split(self, cards: Cards) -> tuple[Combination, ...]:
        return split(cards, self.view.rules, len(self.view.counts))

    def answers(self, play: Combination, rivals: Mapping[int, int]) -> list[Combination]:
        """The plays over `play` that those rivals may hold, given how many cards each has."""
        most, beats = max(rivals.values(), default=0), self.ranking.beats
        return [p for p in self._unseen_plays if len(p.cards) <= most and beats(p, play)]

    def threats(self, play: Combination, rivals: Mapping[int, int]) -> int:
        """How many cards beat a single, or ranks any other play. Only a bomb need fear bombs."""
        rules = self.view.rules
        answers = self.answers(play, rivals)
        keys = {p.key for p in answers if is_bomb(play, rules) or not is_bomb(p, rules)}
        return len(keys if play.kind is Kind.SINGLE else {key.rank for key in keys})

    def is_top(self, play: Combination) -> bool:
        """Whether it is likely to win a later trick of its kind."""
        near = min(_NEAR_THE_TOP.get(play.kind, 0), len(self.view.unseen) * _SHARE_ABOVE)
        return play.is_bomb or self.threats(play, self.rivals) <= near or self.is_two_winners(play)

    def is_two_winners(self, play: Combination) -> bool:
        """Whether it is a pair, each card of which is a top single."""
        return play.kind is Kind.PAIR and self.is_top(self.single(play.cards[0]))

    def single(self, card: Card) -> Combination:
        return self.split((card,))[0]

    def passes(self, seat: int) -> Iterator[tuple[Combination, int]]:
        """Each play that `seat` passed on, with how many cards it had then."""
        top, held = None, 0
        for event in self.view.events:
            match event:
                case Dealt(counts):
                    held = counts[seat]
                case Played(mover, play, left):
                    top, held = play, left if mover == seat else held
                case Passed(mover) if mover == seat and top is not None:
                    yield top, held


@lru_cache(maxsize=8)
def outlook_of(view: View) -> Outlook:
    return Outlook(view)


class Prospect:
    """Where one move leaves the seat."""

    def __init__(self, appraisal: Appraisal, outlook: Outlook) -> None:
        self.outlook, self.chance = outlook, appraisal.chance
        self.play = appraisal.move if isinstance(appraisal.move, Combination) else None
        self.cards = self.play.cards if self.play else ()
        self.rest = tuple(card for card in outlook.view.hand if card not in self.cards)
        self.split = outlook.split(self.rest)

    @property
    def is_certain(self) -> bool:
        """An appraisal gives a chance of 1 only to a win that it has proved."""
        return self.chance == 1 or self.play in self.outlook.certain

    @property
    def has_one_play_left(self) -> bool:
        return any(len(play.cards) == len(self.rest) for play in self.plays)

    @cached_property
    def plays(self) -> list[Combination]:
        """All that there are in what is left."""
        return all_plays(self.rest, self.outlook.ranking)

    @cached_property
    def loose(self) -> list[Card]:
        return _loose(self.rest, self.plays)

    @cached_property
    def threats(self) -> int:
        """To its play, in this trick."""
        assert self.play is not None
        return self.outlook.threats(self.play, self.outlook.in_trick)

    def breaks(self, group: Combination) -> bool:
        """It takes some of the cards, and neither makes nor leaves a play to stand in for it."""
        if not set() < set(self.cards) & set(group.cards) < set(group.cards):
            return False
        return not any(
            play and play.kind is group.kind and play.key.rank is group.key.rank
            for play in (self.play, *self.plays)
        )


def _loose(cards: Cards, plays: list[Combination]) -> list[Card]:
    """Those that fit in no combination, low to high."""
    grouped = {card for play in plays if len(play.cards) > 1 for card in _heart(play)}
    return [card for card in cards if card not in grouped]


def _heart(play: Combination) -> Cards:
    """Its cards, but for the fifth that goes with a four."""
    if play.kind is Kind.FOUR_OF_A_KIND:
        return tuple(card for card in play.cards if card.rank is play.key.rank)
    return play.cards
