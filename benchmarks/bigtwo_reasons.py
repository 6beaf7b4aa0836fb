"""Checks of Big Two's reasons, for `benchmarks.reasons`. They share only the engine with the coach.

Each English sentence is read as a claim about a move, with the cards, names and numbers that it
gives, and the claim is tried on both moves. A sentence that is not listed here counts as untrue.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache, lru_cache

from benchmarks.reasons import NAMES, Check
from cardnight.bigtwo.moves import PASS, Combination, Kind, Move
from cardnight.bigtwo.plays import all_plays
from cardnight.bigtwo.ranking import ranking_for
from cardnight.bigtwo.scoring import penalty
from cardnight.bigtwo.view import View
from cardnight.cards import Card, Cards, Rank, read_cards
from cardnight.game import Appraisal
from cardnight.games.bigtwo.words import play_name
from cardnight.table.spec import Contrast
from cardnight.words.cards import cards_label, rank_plural

_TOP = {Kind.SINGLE: 3, Kind.PAIR: 1, Kind.TRIPLE: 1}  # cards or ranks that may beat a top play


class Position:
    def __init__(self, view: View) -> None:
        self.view, self.ranking = view, ranking_for(view.rules)
        self.unseen, self.own = self.plays(view.unseen), self.plays(view.hand)
        self.rivals = [seat for seat, held in enumerate(view.counts) if held and seat != view.seat]
        self.following = [
            s for s in self.rivals if not (view.rules.pass_locks_out and view.passed[s])
        ]

    def plays(self, cards: Cards) -> list[Combination]:
        return all_plays(cards, self.ranking)

    def named(self, name: str) -> list[Combination]:
        return [play for play in self.own if play_name(play) == name]

    def over(self, play: Combination, seats: list[int], bombs: bool = True) -> list[Combination]:
        return [
            other
            for other in self.unseen
            if self.ranking.beats(other, play)
            and any(len(other.cards) <= self.view.counts[seat] for seat in seats)
            and (bombs or play.is_bomb or not (other.is_bomb and self.view.rules.bombs))
        ]

    def is_top(self, play: Combination) -> bool:
        keys = {other.key for other in self.over(play, self.rivals, bombs=False)}
        above = keys if play.kind is Kind.SINGLE else {key.rank for key in keys}
        if play.kind is Kind.PAIR and all(self.is_top(self.single(c)) for c in play.cards):
            return True
        return play.is_bomb or len(above) <= min(_TOP.get(play.kind, 0), len(self.view.unseen) / 4)

    def single(self, card: Card) -> Combination:
        return self.plays((card,))[0]

    def is_unstoppable(self, first: Move) -> bool:
        """Though each rival could play any unseen cards, as often as its own number allows."""
        beats, counts = self.ranking.beats, self.view.counts
        strongest = {play.kind: play for play in self.unseen}.values()

        @cache
        def wins(hand: int, play: Combination, following: frozenset, held: frozenset) -> bool:
            rest = hand & ~play.mask
            answers = [a for a in strongest if beats(a, play) and len(a.cards) <= max(following)]
            if not rest or any(len(answer.cards) in following for answer in answers):
                return not rest
            fewer = {n - len(a.cards) for a in answers for n in following if n > len(a.cards)}
            return goes_on(rest, None, held, held) and all(
                goes_on(rest, answer, following | fewer, held | fewer) for answer in answers
            )

        def goes_on(hand: int, top: Combination | None, following: frozenset, held: frozenset):
            guarding = self.view.rules.last_card_rule and 1 in held
            return any(
                wins(hand, play, following, held)
                for play in self.own
                if not play.mask & ~hand and (top is None or beats(play, top))
                if not (guarding and play.kind is Kind.SINGLE and hand >= 2 * play.mask)
            )

        following, held = (
            {0, *(counts[s] for s in each)} for each in (self.following, self.rivals)
        )
        hand = self.ranking.mask(self.view.hand)
        return first is not PASS and wins(hand, first, frozenset(following), frozenset(held))


class Made:
    """A move, with the one that it is compared with as `other`."""

    other: "Made"

    def __init__(self, move: Move, at: Position) -> None:
        self.move, self.at, self.view = move, at, at.view
        self.play = None if move is PASS else move
        self.cards = self.play.cards if self.play else ()
        self.rest = tuple(card for card in at.view.hand if card not in self.cards)
        self.left = at.plays(self.rest)

    def subjects(self) -> list[str]:
        if self.play is None:
            return ["Passing"]
        return [f"The {play_name(self.play)}", f"Playing {cards_label(self.cards)}"]

    def keeps(self, name: str) -> bool:
        return any(play_name(play) == name for play in self.left)

    def breaks(self, name: str) -> bool:
        """No play of that kind and rank is left or made, and not because it is played whole."""
        whole = {(play.kind, play.key.rank) for play in (self.play, *self.left) if play}
        return any(
            (play.kind, play.key.rank) not in whole and not set(play.cards) <= set(self.cards)
            for play in self.at.named(name)
        )

    def is_loose(self, cards: str) -> bool:
        groups = [_without_filler(play) for play in self.left if len(play.cards) > 1]
        named = read_cards(cards.replace(" and ", " "))
        return all(c in self.rest and not any(c in group for group in groups) for c in named)

    def ways_out(self, name: str) -> int:
        seat, view = NAMES.index(name), self.view
        may_follow = self.play or not (view.passed[seat] or seat == view.top_seat)
        if seat not in self.at.following or not may_follow:
            return 0
        over = self.at.over(self.play or view.top, [seat])
        return sum(len(play.cards) == view.counts[seat] for play in over)

    def threats(self, bombs: bool = True) -> set[Card]:
        return {play.key for play in self.at.over(self.play, self.at.following, bombs)}

    def ranks_over(self) -> int:
        return len({card.rank for card in self.threats(bombs=False)})

    def wins_trick(self, bombs: bool) -> bool:
        return self.play is not None and not self.threats(bombs)

    def is_doubled_more(self) -> bool:
        own, other = (sum(c.rank is Rank.TWO for c in each.rest) for each in (self, self.other))
        doubling = self.view.rules.double_for_twos
        return own > other and (doubling == "each" or (doubling == "once" and not other))

    def sheds_a_two(self) -> bool:
        return any(card.rank is Rank.TWO for card in self.cards)

    def has_one_play_left(self) -> bool:
        return any(play.cards == self.rest for play in self.left)

    def is_low_and_loose(self) -> bool:
        passing = Made(PASS, self.at)
        is_low = len(self.cards) == 1 and Rank.THREE <= self.cards[0].rank <= Rank.TEN
        return is_low and passing.is_loose(cards_label(self.cards))

    def saves(self, name: str) -> bool:
        """A top play of that name is left, which the other move takes cards from."""
        return any(
            play_name(play) == name
            and self.at.is_top(play)
            and set(play.cards) & set(self.other.cards)
            for play in self.left
        )

    def wins_back(self, tops: list[Combination]) -> bool:
        return any(top.kind is self.play.kind and self.at.is_top(top) for top in tops)

    def highest_own(self) -> int:
        return self.at.ranking.mask(set(self.cards) - set(self.other.cards))


def _without_filler(play: Combination) -> Cards:
    is_four = play.kind is Kind.FOUR_OF_A_KIND
    return tuple(card for card in play.cards if not is_four or card.rank is play.key.rank)


def _owes(made: Made, points: str) -> bool:
    return penalty(0, made.rest, made.view.rules).points == int(points)


def _each_top(made: Made, cards: Cards) -> bool:
    return len(cards) >= 2 and all(made.at.is_top(made.at.single(card)) for card in cards[-2:])


def _leads(made: Made, name: str) -> bool:
    return made.view.top_seat == NAMES.index(name)


# The start of each sentence, after its subject. `{}` stands for something that it names.
CLAIMS: Mapping[str, Callable[..., object]] = {
    "empties your hand": lambda m: not m.rest,
    "leaves cards in a hand": lambda m: m.rest,
    "starts a way out": lambda m: m.at.is_unstoppable(m.move),
    "misses a way out": lambda m: not m.at.is_unstoppable(m.move),
    "leaves you one play": lambda m: m.has_one_play_left(),
    "leaves you at least two plays": lambda m: m.rest and not m.has_one_play_left(),
    "gives {}, who is down to {}, no chance": lambda m, name, _: not m.ways_out(name),
    "gives {}, who is down to {}, a chance": lambda m, name, _: m.ways_out(name),
    "leaves only {} unseen {} with which {} could": lambda m, n, _, x: m.ways_out(x) == int(n),
    "lets {} go out with any of {} unseen": lambda m, name, n: m.ways_out(name) == int(n),
    "gets rid of a 2": lambda m: m.sheds_a_two(),
    "keeps a 2 that": lambda m: m.is_doubled_more(),
    "cuts your penalty to {} point": _owes,
    "leaves you a penalty of {} point": _owes,
    "keeps your {} together": lambda m, name: m.keeps(name),
    "breaks your {}, and leaves the {} as one": lambda m, x, c: m.breaks(x) and m.is_loose(c),
    "breaks your {}, and leaves the {} to get": lambda m, x, c: m.breaks(x) and m.is_loose(c),
    "breaks your {}, which could win": lambda m, name: m.breaks(name) and m.other.saves(name),
    "breaks your {}.": lambda m, name: m.breaks(name),
    "gets rid of five cards": lambda m: len(m.cards) == 5,
    "gets rid of only {} card": lambda m, n: len(m.cards) == int(n),
    "gets rid of {} card": lambda m, n: len(m.cards) == int(n),
    "wastes a chance to get rid of {} card": lambda m, n: (
        not m.cards and len(m.other.cards) == int(n)
    ),
    "holds back your {},": lambda m, name: m.keeps(name) and len(m.cards) < 5,
    "is a low card that fits no": lambda m: m.is_low_and_loose(),
    "is lower than the {},": lambda m, card: m.play.mask < m.at.named(card)[0].mask,
    "leaves you with the {}, a low card": lambda m, card: m.is_loose(card),
    "keeps a combination for the {}.": lambda m, cards: not m.is_loose(cards),
    "leaves the {} out of every": lambda m, cards: m.is_loose(cards),
    "cannot be beaten, so you can lead your {} next": lambda m, x: (
        m.wins_trick(True) and m.keeps(x)
    ),
    "cannot be beaten": lambda m: m.wins_trick(bombs=True),
    "can be beaten only by a bomb, and {} your {}.": lambda m, _, x: (
        m.wins_trick(False) and m.keeps(x)
    ),
    "can be beaten only by a bomb": lambda m: m.wins_trick(bombs=False),
    "can be beaten without a bomb": lambda m: any(
        not play.is_bomb or not m.view.rules.bombs for play in m.at.over(m.play, m.at.following)
    ),
    "can be beaten,": lambda m: m.threats(),
    "gives up a trick": lambda m: not m.cards and m.other.wins_trick(bombs=False),
    "saves your {}, each of which": lambda m, ranks: _each_top(
        m, tuple(card for card in m.rest if rank_plural(card.rank) == ranks)
    ),
    "spends on one trick two cards": lambda m: len(m.cards) == 2 and _each_top(m, m.cards),
    "saves your {} to win": lambda m, name: m.saves(name),
    "uses up your {},": lambda m, name: m.other.saves(name),
    "goes too soon": lambda m: m.play and m.other.saves(play_name(m.play)),
    "fights {}, who": lambda m, name: m.play and _leads(m, name),
    "does nothing to stop {}, who": lambda m, name: not m.play and _leads(m, name),
    "starts a trick that your {} can": lambda m, x: m.keeps(x) and m.wins_back(m.at.named(x)),
    "starts a trick that you have no top": lambda m: not m.wins_back(m.left),
    "is harder to beat": lambda m: m.ranks_over() < m.other.ranks_over(),
    "is easier to beat": lambda m: m.ranks_over() > m.other.ranks_over(),
    "makes the others pay more to follow: {} unseen": lambda m, n: len(m.threats(False)) == int(n),
    "lets the others follow cheaply: {} unseen": lambda m, n: len(m.threats(False)) == int(n),
    "keeps your {} for a later": lambda m, name: _spares(m, name),
    "keeps your {} until": lambda m, name: _spares(m, name),
    "spends your {}, which": lambda m, name: _spares(m.other, name),
    "spends higher cards": lambda m: m.highest_own() > m.other.highest_own(),
    "may be spent for nothing": lambda m: m.play and m.threats(),
}


def _spares(made: Made, name: str) -> bool:
    return any(
        play_name(play) == name and set(play.cards) <= set(made.other.cards) for play in made.left
    )


def _tells_apart(sentence: str, made: Made) -> bool:
    """Whether it names that move, and is true of it and false of the other."""
    subject = next((each for each in made.subjects() if sentence.startswith(each + " ")), None)
    for name, count in re.findall(r"(\w+)(?:, who is)? down to (\d+)", sentence):
        if made.view.counts[NAMES.index(name)] != int(count):
            return False
    for start, claim in CLAIMS.items() if subject else ():
        pattern = re.escape(f"{subject} {start}").replace(re.escape("{}"), "(.+?)")
        if found := re.match(pattern, sentence):
            return bool(claim(made, *found.groups()) and not claim(made.other, *found.groups()))
    return False


_position = lru_cache(maxsize=1)(Position)


def check(one: Appraisal, other: Appraisal, view: View, contrast: Contrast) -> bool:
    position = _position(view)
    first, second = Made(one.move, position), Made(other.move, position)
    first.other, second.other = second, first
    return _tells_apart(contrast.merit, first) and _tells_apart(contrast.fault, second)


CHECKS: Mapping[str, Check] = defaultdict(lambda: check)
