"""What one seat can tell of a position, and of each move in it, without any search."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from math import exp, perm

from cardnight.bigtwo.events import Dealt, Passed, Played
from cardnight.bigtwo.moves import Combination, Kind, Move
from cardnight.bigtwo.plays import all_plays
from cardnight.bigtwo.ranking import is_bomb, ranking_for
from cardnight.bigtwo.scoring import Penalty, penalty
from cardnight.bigtwo.view import View
from cardnight.cards import Card, Cards
from cardnight.game import Appraisal
from cardnight.games.bigtwo.arranging import split

CLOSE = 5  # cards, with which one lead may be enough to go out
# A play is among the top ones while no more than so many unseen cards, or ranks, beat it.
_NEAR_THE_TOP = {Kind.SINGLE: 3, Kind.PAIR: 1, Kind.TRIPLE: 1}
_SHARE_ABOVE = 1 / 4  # and no more than this share of all that are unseen
# By its size, how much an answer that a rival is expected to hold counts against a play. Answers
# overlap, the long ones most, and a rival often holds one back.
_ANSWERED = {1: 0.45, 2: 0.6, 3: 0.6, 4: 0.3, 5: 0.25}
_LATER = 0.5  # the share of those answers that are still about in a later trick


class Outlook:
    """Get it from `outlook_of`, which shares them."""

    def __init__(self, view: View) -> None:
        self.view, self.ranking = view, ranking_for(view.rules)
        self.unseen = len(view.unseen)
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
    def _unseen_plays(self) -> dict[Combination, int]:
        """One of each strength, since those that tie beat the same plays, and how many tie."""
        plays = all_plays(self.view.unseen, self.ranking)
        ways = Counter(play.strength for play in plays)
        return {play: ways[key] for key, play in {p.strength: p for p in plays}.items()}

    def split(self, cards: Cards) -> tuple[Combination, ...]:
        return split(cards, self.view.rules, len(self.view.counts))

    def answers(self, play: Combination, rivals: Mapping[int, int]) -> list[Combination]:
        """The plays over `play` that those rivals may hold, given how many cards each has."""
        most, beats = max(rivals.values(), default=0), self.ranking.beats
        return [p for p in self._unseen_plays if len(p.cards) <= most and beats(p, play)]

    def plain_answers(self, play: Combination, rivals: Mapping[int, int]) -> list[Combination]:
        """Leaving out bombs, which are rare, unless `play` is one."""
        rules, answers = self.view.rules, self.answers(play, rivals)
        return [p for p in answers if is_bomb(play, rules) or not is_bomb(p, rules)]

    def threats(self, play: Combination, rivals: Mapping[int, int]) -> int:
        """How many cards beat a single, or ranks any other play."""
        keys = {p.key for p in self.plain_answers(play, rivals)}
        return len(keys if play.kind is Kind.SINGLE else {key.rank for key in keys})

    def chance_to_stand(self, play: Combination, rivals: Mapping[int, int]) -> float:
        """Roughly how often none of those rivals beats it."""
        answers = self.plain_answers(play, rivals)
        if not answers:
            return 1
        size, ways = len(answers[0].cards), sum(map(self._unseen_plays.__getitem__, answers))
        held = sum(perm(count, size) for count in rivals.values()) / perm(self.unseen, size)
        return exp(-_ANSWERED[size] * ways * held)

    def control(self, play: Combination) -> float:
        """Roughly how many leads it will win back. A trick of five cards seldom comes round."""
        if is_bomb(play, self.view.rules):
            return 1.3
        stands: float = self.chance_to_stand(play, self.rivals) ** _LATER
        if play.kind is Kind.SINGLE:
            return stands
        apart = sum(self.control(self.single(card)) for card in play.cards)
        return 0.3 * stands if len(play.cards) > 3 else max(0.6 * stands, apart)

    def burden(self, play: Combination) -> float:
        """Roughly how many leads it takes to get rid of: a high play can follow instead."""
        if play.is_bomb:
            return 0.2
        height = self.ranking.place[play.key] / len(self.ranking.cards)
        return 0.8 if len(play.cards) > 3 else 1.1 - height * (1, 0.7, 0.5)[len(play.cards) - 1]

    def is_top(self, play: Combination) -> bool:
        """Whether it is likely to win a later trick of its kind."""
        near = min(_NEAR_THE_TOP.get(play.kind, 0), self.unseen * _SHARE_ABOVE)
        return play.is_bomb or self.threats(play, self.rivals) <= near or self.is_two_winners(play)

    def is_two_winners(self, play: Combination) -> bool:
        """Whether it is a pair, each card of which is a top single."""
        return play.kind is Kind.PAIR and self.is_top(self.single(play.cards[0]))

    def big_from(self, held: int) -> int:
        """The size from which a hand of so many cards has its penalty multiplied, or 0."""
        times = self.view.rules.big_hand_multiplier
        sizes = range(held + 1) if not self.view.rules.play_for_places else ()
        return next((size for size in sizes if times(size) == times(held)), 0)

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

    @cached_property
    def stands(self) -> float:
        """Roughly how often it wins this trick."""
        return self.outlook.chance_to_stand(self.play, self.outlook.in_trick) if self.play else 0

    @cached_property
    def control(self) -> float:
        return sum(map(self.outlook.control, self.split))

    @cached_property
    def burden(self) -> float:
        return sum(map(self.outlook.burden, self.split))

    @cached_property
    def weak(self) -> list[Combination]:
        """The plays left that are not top plays, from low to high."""
        return [play for play in self.split if not self.outlook.is_top(play)]

    @cached_property
    def parts(self) -> list[Combination]:
        """The split, and what could be swapped out of it: a full house's pair, or a fifth card."""
        sets = (p for p in self.split if p.kind in (Kind.FULL_HOUSE, Kind.FOUR_OF_A_KIND))
        extras = (tuple(card for card in p.cards if card.rank is not p.key.rank) for p in sets)
        return [*self.split, *(part for cards in extras for part in self.outlook.split(cards))]

    @cached_property
    def penalty(self) -> Penalty:
        """If somebody else went out now."""
        return penalty(0, self.rest, self.outlook.view.rules)

    def keeps(self, group: Combination) -> bool:
        """Whether its split has that play, in any suits."""
        return any(is_like(play, group) for play in self.parts)

    def broken_from(self, other: "Prospect") -> list[Combination]:
        """The combinations that the other move keeps or plays and this one breaks, low to high.

        One does not count if another of its kind takes its place.
        """
        own, others = ([*each.parts, *filter(None, [each.play])] for each in (self, other))
        fewer = Counter(play.kind for play in others) - Counter(play.kind for play in own)
        broken = (
            group
            for group in others
            if fewer[group.kind] and set() < set(self.cards) & set(group.cards) < set(group.cards)
            if not any(is_like(play, group) for play in own)
        )
        return sorted(broken, key=lambda group: (group != other.play, group.strength))


def is_like(one: Combination, other: Combination) -> bool:
    return one.kind is other.kind and one.key.rank is other.key.rank
