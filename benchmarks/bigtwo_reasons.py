"""Checks of Big Two's reasons, for `benchmarks.reasons`.

They share with the coach only the engine, and the split that is shown beside each move. `FACTS`
has the difference that each ground rests on, and `CLAIMS` tries what an English sentence names.
"""

import dataclasses
import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache

from benchmarks.reasons import Check
from cardnight.bigtwo.dealing import Deal
from cardnight.bigtwo.events import Played
from cardnight.bigtwo.moves import PASS, Combination, Kind, Move
from cardnight.bigtwo.plays import all_plays
from cardnight.bigtwo.ranking import classify, ranking_for
from cardnight.bigtwo.rules import Rules
from cardnight.bigtwo.scoring import Cause, penalty
from cardnight.bigtwo.state import State
from cardnight.bigtwo.view import View
from cardnight.cards import Card, Cards, Rank, read_cards
from cardnight.game import Appraisal
from cardnight.games.bigtwo import BIGTWO
from cardnight.games.bigtwo.words import play_name
from cardnight.refusal import Refused
from cardnight.table.spec import Contrast
from cardnight.words.cards import cards_label, rank_plural
from tests.tables import NAMES

_HIGH = 10  # a high play is one that the rivals are expected to have no more ways to beat
_SWAPS_TRIED = 60
_SCORING_OFF = {"double_for_twos": "never", "big_hand_penalty": False, "going_out_doubles": False}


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

    def over(self, play: Combination, seats: list[int], bombs: bool = True) -> list[Combination]:
        return [
            other
            for other in self.unseen
            if self.ranking.beats(other, play)
            and any(len(other.cards) <= self.view.counts[seat] for seat in seats)
            and (bombs or play.is_bomb or not (other.is_bomb and self.view.rules.bombs))
        ]

    def is_high(self, play: Combination) -> bool:
        keys = {other.key for other in self.over(play, self.rivals, bombs=False)}
        above = keys if play.kind is Kind.SINGLE else {key.rank for key in keys}
        dealt = sum(self.view.counts[seat] for seat in self.rivals) / len(self.view.unseen)
        return len(above) * dealt <= _HIGH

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
        self.split = [classify(g, at.view.rules) for g in BIGTWO.coach.leaves(move, at.view)]
        self.penalty = penalty(0, self.rest, at.view.rules)

    def subjects(self) -> tuple[str, ...]:
        if self.play is None:
            return ("Passing ",)
        return f"The {play_name(self.play)} ", f"Playing {cards_label(self.cards)} "

    def shown(self) -> list[Combination]:
        """The split, with each full house's pair and each four's fifth card."""
        sets = (p for p in self.split if p.kind in (Kind.FULL_HOUSE, Kind.FOUR_OF_A_KIND))
        extras = ([card for card in p.cards if card.rank is not p.key.rank] for p in sets)
        return [*self.split, *filter(None, (classify(each, self.view.rules) for each in extras))]

    def shows(self, names: str) -> bool:
        return set(re.split("(?<!two pair), | and ", names)) <= set(map(play_name, self.shown()))

    def keeps(self, name: str) -> bool:
        return name in map(play_name, self.left)

    def has_like(self, play: Combination) -> bool:
        return (play.kind, play.key.rank) in {(p.kind, p.key.rank) for p in self.shown()}

    def broken(self) -> set[str]:
        """What the other move keeps or plays, and this one takes some of the cards from."""
        own = {(p.kind, p.key.rank) for p in (self.play, *self.shown()) if p}
        return {
            play_name(play)
            for play in (self.other.play, *self.other.shown())
            if play and (play.kind, play.key.rank) not in own
            if set() < set(self.cards) & set(play.cards) < set(play.cards)
        }

    def ways_out(self, seat: int) -> int:
        view = self.view
        may_follow = self.play or not (view.passed[seat] or seat == view.top_seat)
        if seat not in self.at.following or not may_follow:
            return 0
        over = self.at.over(self.play or view.top, [seat], bombs=False)
        return len({play.strength for play in over if len(play.cards) == view.counts[seat]})

    def threats(self, bombs: bool = False) -> set[Card]:
        return {play.key for play in self.at.over(self.play, self.at.following, bombs)}

    def is_harder_to_beat(self) -> bool:
        other = self.other
        if not (self.play and other.play):
            return bool(self.play)
        return self.play.kind is not other.play.kind or self.threats() < other.threats()

    def doublings(self) -> int:
        return self.penalty.points // self.penalty.multiplier(Cause.BIG_HAND) // len(self.rest)

    def finishes(self) -> int:
        return sum(play.is_bomb or play.key.rank is Rank.TWO for play in self.split)

    def saves(self) -> bool:
        spent = set(self.other.cards)
        return any(spent & set(play.cards) and self.at.is_high(play) for play in self.left)

    def wins_back(self) -> bool:
        beats = self.at.ranking.beats
        return any(beats(play, self.play) and self.at.is_high(play) for play in self.left)

    def leaves_higher(self) -> bool:
        own, others = (set(each.shown()) - set(each.other.shown()) for each in (self, self.other))
        return any(p.kind is q.kind and p.strength > q.strength for p in own for q in others)


# Each is asked of the better move.
FACTS: Mapping[str, Callable[[Made], object]] = {
    "going out": lambda m: not m.rest and m.other.rest,
    "certain": lambda m: m.at.is_unstoppable(m.move) and not m.at.is_unstoppable(m.other.move),
    "blocking": lambda m: any(m.ways_out(s) < m.other.ways_out(s) for s in m.at.following),
    "pressing": lambda m: m.is_harder_to_beat() and min(m.view.counts[s] for s in m.at.rivals) <= 5,
    "doubled": lambda m: m.doublings() < m.other.doublings(),
    "big hand": lambda m: (
        len(m.rest) < len(m.other.rest) and m.other.penalty.multiplier(Cause.BIG_HAND) > 1
    ),
    "lost round": lambda m: m.penalty.points < m.other.penalty.points,
    "big finish": lambda m: m.view.rules.going_out_doubles and m.finishes() > m.other.finishes(),
    "taking the lead": lambda m: m.is_harder_to_beat() and m.at.is_high(m.play),
    "saving": Made.saves,
    "winning back": Made.wins_back,
    "staying in": Made.wins_back,
    "using the lead": lambda m: m.view.top is None and m.other.has_like(m.play),
    "playing high": Made.is_harder_to_beat,
    "breaking": lambda m: m.other.broken(),
    "fewer plays": lambda m: len(m.split) < len(m.other.split),
    "low cards": Made.leaves_higher,
}


def _only_beaten_by(made: Made, names: str) -> bool:
    name = rank_plural if made.play.kind is Kind.PAIR else None
    found = {name(key.rank) if name else cards_label([key]) for key in made.threats()}
    return found == set(names.split(" or "))


def _is_first_big(made: Made, size: str) -> bool:
    times = made.view.rules.big_hand_multiplier
    return times(int(size) - 1) < times(int(size))


# Phrases of a fault, each asked of the worse move, with what it names.
CLAIMS: Mapping[str, Callable[..., object]] = {
    r"(\w+)(?:, who is)? down to (\d+)": lambda m, x, n: m.view.counts[NAMES.index(x)] == int(n),
    r"lets (\w+) go out with any of (\d+) .* cuts to (\d+)": lambda m, x, more, fewer: (
        [each.ways_out(NAMES.index(x)) for each in (m, m.other)] == [int(more), int(fewer)]
    ),
    r"nobody can beat": lambda m: not m.other.threats(bombs=True),
    r"only a bomb beats": lambda m: m.other.threats(bombs=True) and not m.other.threats(),
    r"only (?:the|a higher pair of) (.+?) beats": lambda m, x: _only_beaten_by(m.other, x),
    r"only (\d+) unseen cards beat": lambda m, n: len(m.other.threats()) == int(n),
    r"(\d+) unseen cards? still beat": lambda m, n: len(m.threats()) == int(n),
    r"(\d+) unseen cards beat it, against (\d+)": lambda m, more, fewer: (
        [len(each.threats()) for each in (m, m.other)] == [int(more), int(fewer)]
    ),
    r"(?:go out with the|could then lead your) ([^,]+)\.$": lambda m, x: m.other.shows(x),
    r"win the lead for your (.+?)(?:, even with .*)?\.$": lambda m, name: m.shows(name),
    r"still have the (.+) to shed": lambda m, names: m.shows(names),
    r"uses up your (.+?), (?:which|and)": lambda m, name: m.other.keeps(name),
    r"your ([^,:]+?) can win (?:the lead )?back": lambda m, name: m.other.keeps(name),
    r"could beat your (.+)\.": lambda m, names: m.other.shows(names),
    r"breaks your (.+?), (?:and|a bomb)": lambda m, name: name in m.broken(),
    r"even though .* breaks your (.+)\.$": lambda m, name: name in m.other.broken(),
    r"guards your (?!two straights)(.+?), but": lambda m, name: name in m.other.broken(),
    r"leaves the (.+) to be played alone": lambda m, cards: all(
        (card,) in [play.cards for play in m.split] for card in read_cards(cards.replace("and", ""))
    ),
    r"(?<!and )leaves (\d+) plays": lambda m, n: len(m.split) == int(n),
    r"(\d+) plays to make instead of (\d+)": lambda m, more, fewer: (
        (len(m.split), len(m.other.split)) == (int(more), int(fewer))
    ),
    r"breaks nothing, and leaves (\d+)": lambda m, n: len(m.other.split) == int(n),
    r"leaves you the (.+?), which": lambda m, name: m.shows(name) and not m.other.shows(name),
    r"(?:leaves you|with all) (\d+) cards": lambda m, n: len(m.rest) == int(n),
    r"takes you under (\d+)": lambda m, n: len(m.other.rest) < int(n) <= len(m.rest),
    r"(?:under|others at) (\d+)": _is_first_big,
}

_position = lru_cache(maxsize=1)(Position)


def _made(better: Move, worse: Move, view: View) -> Made:
    first, second = Made(better, _position(view)), Made(worse, _position(view))
    first.other, second.other = second, first
    return first


def check(one: Appraisal, other: Appraisal, view: View, contrast: Contrast) -> bool:
    better = _made(one.move, other.move, view)
    worse = better.other
    found = ((claim, re.search(phrase, contrast.fault)) for phrase, claim in CLAIMS.items())
    return bool(
        contrast.merit.startswith(better.subjects())
        and contrast.fault.startswith(worse.subjects())
        and FACTS[contrast.ground](better)
        and all(claim(worse, *match.groups()) for claim, match in found if match)
    )


CHECKS: Mapping[str, Check] = defaultdict(lambda: check)

Choice = tuple[State, Move, Move]  # a position, its better move and its worse


def changed(choice: Choice, ground: str, rng: random.Random) -> tuple[Choice, Choice] | None:
    """Two like changes to a position: one makes the ground's fact false, and one leaves it true."""
    for changes in (_with_a_doubling_off(choice), _with_a_card_swapped(choice, rng)):
        found: dict[bool, Choice] = {}
        for state, better, worse in filter(None, changes):
            is_true = bool(FACTS[ground](_made(better, worse, state.view(state.turn))))
            found.setdefault(is_true, (state, better, worse))
            if len(found) == 2:
                return found[False], found[True]
    return None


def _with_a_doubling_off(choice: Choice) -> Iterator[Choice | None]:
    rules = choice[0].rules
    for name, off in _SCORING_OFF.items():
        if getattr(rules, name) != off:
            yield replayed(choice, {}, dataclasses.replace(rules, **{name: off}))


def _with_a_card_swapped(choice: Choice, rng: random.Random) -> Iterator[Choice | None]:
    view = choice[0].view(choice[0].turn)
    for _ in range(_SWAPS_TRIED):
        own, unseen = rng.choice(view.hand), rng.choice(view.unseen)
        yield replayed(choice, {own: unseen, unseen: own}, view.rules)


def replayed(choice: Choice, swaps: Mapping[Card, Card], rules: Rules) -> Choice | None:
    """With other cards or rules, unless one of the moves is then illegal."""
    state, better, worse = choice

    def swapped(cards: Cards) -> Cards:
        return tuple(swaps.get(card, card) for card in cards)

    hands, dealt = list(map(swapped, state.hands)), state.events[0]
    for event in state.events:
        if isinstance(event, Played):
            hands[event.seat] += event.play.cards
    try:
        now = Deal(tuple(hands), None if dealt.by_opening_card else dealt.leader).start(rules)
        for turn in state.view(None).history:
            now = now.play(turn.move)
        one, other = (now.check(m if m is PASS else swapped(m.cards)) for m in (better, worse))
    except Refused:
        return None
    return (now, one, other) if now.turn == state.turn else None
