"""What counts as a play under a set of rules, and what beats what."""

from collections.abc import Iterable
from functools import lru_cache

from cardnight.bigtwo.moves import Combination, Kind
from cardnight.bigtwo.rules import DEFAULT, PRESETS, Rules
from cardnight.cards import DECK, Card, Cards, CardsLike, read_cards
from cardnight.game import rules_from

RANK_ORDER = "3456789TJQKA2"

_KIND_STEP = 1000  # more than any strength within a kind
_MOST_PLAYS = 2**15  # more than the deck holds under any rules
_SETS = {
    (1,): Kind.SINGLE,
    (2,): Kind.PAIR,
    (3,): Kind.TRIPLE,
    (2, 2): Kind.TWO_PAIR,
    (4,): Kind.BARE_FOUR,
    (2, 3): Kind.FULL_HOUSE,
    (1, 4): Kind.FOUR_OF_A_KIND,
}


class Ranking:
    """One set of rules' order of cards and plays. Get it from `ranking_for`, which shares them.

    A card's *place* runs from 0, the lowest, to 51: four times its rank's, plus its suit's.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.kinds = frozenset(rules.kinds)
        self.place = {
            card: RANK_ORDER.index(card.rank.letter) * 4 + rules.suit_order.index(card.suit.letter)
            for card in DECK
        }
        self.cards = self.sort(DECK)
        # Each straight's ranks, low straight to high, with the tie-breaking rank last.
        self.runs = tuple(tuple(map(RANK_ORDER.index, run)) for run in rules.straight_order)
        # For each kind on the table, the kinds that may follow it if they are stronger.
        self.answers = {top: frozenset(k for k in Kind if self._can_follow(k, top)) for top in Kind}
        self._run_number = {frozenset(run): number for number, run in enumerate(self.runs)}
        self.bit = {card: 1 << place for card, place in self.place.items()}
        # The play that some cards make, if any: by their mask, and by the cards themselves.
        self.combination = lru_cache(_MOST_PLAYS)(self._classify)
        self.play_of = lru_cache(_MOST_PLAYS)(lambda cards: self.combination(self.mask(cards)))

    def __reduce__(self) -> tuple[object, ...]:
        return ranking_for, (self.rules,)

    def sort(self, cards: Iterable[Card]) -> Cards:
        return tuple(sorted(cards, key=self.place.__getitem__))

    def mask(self, cards: Iterable[Card]) -> int:
        return sum(map(self.bit.__getitem__, cards))

    def beats(self, play: Combination, top: Combination) -> bool:
        return play.strength > top.strength and play.kind in self.answers[top.kind]

    def _can_follow(self, kind: Kind, top: Kind) -> bool:
        if kind == top or (kind, top) == (Kind.BARE_FOUR, Kind.TWO_PAIR):
            return True
        if kind >= Kind.FOUR_OF_A_KIND:
            return top >= Kind.STRAIGHT or self.rules.bombs
        return kind > top >= Kind.STRAIGHT and self.rules.five_card_ladder

    def _classify(self, mask: int) -> Combination | None:
        if not 1 <= mask.bit_count() <= 5:
            return None
        places = []
        rest = mask
        while rest:
            places.append((rest & -rest).bit_length() - 1)
            rest &= rest - 1
        for kind, key, strength in self._readings(places):
            if kind in self.kinds:
                cards = tuple(self.cards[place] for place in places)
                return Combination(kind, cards, self.cards[key], kind * _KIND_STEP + strength, mask)
        return None

    def _readings(self, places: list[int]) -> Iterable[tuple[Kind, int, int]]:
        """Each kind that these cards could be, best first, with its key card and strength."""
        by_rank: dict[int, list[int]] = {}
        for place in places:
            by_rank.setdefault(place // 4, []).append(place)
        if len(by_rank) < 5:
            sets = sorted(by_rank.values(), key=len)
            kind = _SETS.get(tuple(map(len, sets)))
            if kind is not None:
                key = sets[-1][-1]
                by_suit_too = kind in (Kind.SINGLE, Kind.PAIR, Kind.TWO_PAIR)
                yield kind, key, key if by_suit_too else key // 4
            return
        top = places[-1]
        suited = all(place % 4 == top % 4 for place in places)
        number = self._run_number.get(frozenset(by_rank))
        key = top if number is None else by_rank[self.runs[number][-1]][0]
        if suited and number is not None:
            yield Kind.STRAIGHT_FLUSH, key, number * 4 + key % 4
        if suited:
            yield Kind.FLUSH, top, top + (top % 4 * 52 if self.rules.flush_order == "suit" else 0)
        if number is not None:
            yield Kind.STRAIGHT, key, number * 4 + key % 4


@lru_cache(maxsize=32)
def ranking_for(rules: Rules) -> Ranking:
    return Ranking(rules)


def classify(cards: CardsLike | Combination, rules: Rules | str = DEFAULT) -> Combination | None:
    """The combination that `cards` make under `rules`, or `None` if they are no play."""
    ranking = ranking_for(rules_from(rules, PRESETS))
    named = cards.cards if isinstance(cards, Combination) else read_cards(cards)
    return ranking.play_of(named)


def beats(
    play: CardsLike | Combination, top: CardsLike | Combination, rules: Rules | str = DEFAULT
) -> bool:
    """Whether `play` may follow `top`. False if either is no play."""
    rules = rules_from(rules, PRESETS)
    mine, theirs = classify(play, rules), classify(top, rules)
    return mine is not None and theirs is not None and ranking_for(rules).beats(mine, theirs)


def is_bomb(play: Combination, rules: Rules) -> bool:
    """Without the setting, a four of a kind is a play like any other."""
    return play.is_bomb and rules.bombs
