"""Where Big Two's puzzles are to be found, and how they are searched."""

import random
from collections.abc import Hashable, Iterator, Sequence

from msgspec.structs import replace

from cardnight.bigtwo.bots.appraising import Appraiser
from cardnight.bigtwo.bots.certainty import certain_wins
from cardnight.bigtwo.bots.core.network import PAYOFF
from cardnight.bigtwo.bots.core.search import MOST_CANDIDATES
from cardnight.bigtwo.bots.encoding import EncodedView
from cardnight.bigtwo.bots.planners import obvious_move
from cardnight.bigtwo.bots.search_context import SearchContext, compiled
from cardnight.bigtwo.moves import PASS, Move
from cardnight.bigtwo.state import State
from cardnight.bigtwo.view import View
from cardnight.game import Appraisal
from cardnight.games.bigtwo import BIGTWO
from training.puzzles.prospector import TRIERS, Prospector, Search, Solution, averaged

_MOVES = range(3, 2 * MOST_CANDIDATES)
_GLANCED_MOVES, _GLANCED_DEALS, _GLANCED_LEAD = 3, 16, 3.0
_MARGIN, _MARGIN_SHARE = 2.0, 0.15  # in points, and of what the best move wins or loses
_HOPELESS = 3  # standard errors past the margin, in the rough search
_PROVABLE = range(4, 11)  # cards in hand
_SOLVABLE = range(3, 9)  # by a person, with so many cards in each hand
_WORK = 100_000
_OFTEN_LOSES = 0.9  # a chance of winning
_DEEP = 1  # times the coach's effort


class BigTwo(Prospector):
    game = BIGTWO
    most_of_a_kind, most_plain_of_a_kind = 56, 40
    rough_errors = 1.5

    def table(self, rng: random.Random) -> tuple[int, tuple[int, ...]]:
        return rng.choice((3, 4, 4, 4, 4)), ()

    def favourite(self, view: View) -> Move | None:
        if len(view.moves) not in _MOVES or obvious_move(view):
            return None
        if len({BIGTWO.bot(level, 0, None).choose(view) for level in TRIERS}) == 1:
            return None
        context = SearchContext(view, compiled(), 0)
        moves = list(context.scores(context.moves()))[:_GLANCED_MOVES]
        context.guess_afresh()
        values = context.try_out(moves, _GLANCED_DEALS)[..., PAYOFF, view.seat].mean(axis=0)
        behind = values.max() - values
        if (
            (behind > _MARGIN / 3) & (behind < _GLANCED_LEAD)
        ).any() or behind.max() < _GLANCED_LEAD:
            return None
        return context.encoded.move(moves[values.argmax()])

    def kind(self, view: View, answer: Move) -> Hashable:
        size = 0 if answer is PASS else len(answer.cards)
        return view.top is None, size, len(view.hand) > 6

    def margin(self, view: View, best: Appraisal) -> float:
        return max(_MARGIN, _MARGIN_SHARE * abs(best.value))

    def screen(self, view: View, favourite: Move) -> Search:
        return _of_every_move(view, favourite, 0)

    def search(self, view: View, rough: Search, seed: int) -> Search:
        best = rough[0]
        bar = best.value - self.margin(view, best)
        live = [each.move for each in rough if each.value + _HOPELESS * each.error > bar]
        moves = [*live, *(each.move for each in rough if each.move not in live)]
        deep = _sampled(view, moves[: min(len(live) + 1, MOST_CANDIDATES)], seed, _DEEP)
        return _joined(deep, rough, best.move) if len(live) <= MOST_CANDIDATES else []

    def agrees(self, view: View, sound: set[Move]) -> bool:
        """No play that is certain to win may be called wrong."""
        return set(_certain(view)) <= sound and 2 * len(sound) <= len(view.moves)


class BigTwoProofs(BigTwo):
    """Positions where some plays are certain to win, and every other move is seen to lose."""

    levels = ("normal",)
    most_of_a_kind, most_plain_of_a_kind = 18, 3

    def favourite(self, view: View) -> Move | None:
        if len(view.moves) not in _MOVES or len(view.hand) not in _PROVABLE or obvious_move(view):
            return None
        certain = _certain(view)
        if not certain or not self.agrees(view, set(certain)):
            return None
        tries = (BIGTWO.bot(level, 0, None).choose(view) for level in TRIERS)
        return None if all(move in certain for move in tries) else certain[0]

    def kind(self, view: View, answer: Move) -> Hashable:
        return view.top is None, len(answer.cards) > 1, len(view.hand) > 5

    def solution(self, view: View, favourite: Move) -> Solution | None:
        certain, found = _certain(view), averaged(_of_every_move(view, favourite, _DEEP / 4))
        bar = min(each.value for each in found if each.move in certain) - _MARGIN / 2
        others = [each for each in found if each.move not in certain]
        if any(each.chance > _OFTEN_LOSES or each.value > bar for each in others):
            return None
        return Solution(found, len(certain), proved=True)


class BigTwoDuels(BigTwoProofs):
    """Two players, who each know the other's cards: some moves win against any defence."""

    most_of_a_kind, most_plain_of_a_kind = 26, 3

    def table(self, rng: random.Random) -> tuple[int, tuple[int, ...]]:
        return 2, ()

    def favourite(self, view: View) -> Move | None:
        is_short = len(view.hand) in _SOLVABLE and len(view.unseen) in _SOLVABLE
        if not is_short or len(view.moves) not in _MOVES or obvious_move(view):
            return None
        wins = list(_winning(view))
        return wins[0] if 0 < 3 * len(wins) <= len(view.moves) else None

    def kind(self, view: View, answer: Move) -> Hashable:
        return view.top is None, 0 if answer is PASS else len(answer.cards), len(view.hand) > 5

    def solution(self, view: View, favourite: Move) -> Solution | None:
        appraiser = Appraiser(view, compiled(), 0)
        found = appraiser.solved(list(map(appraiser.context.encoded.number, view.moves)), _DEEP)
        wins = sum(each.value > 0 for each in found)
        return Solution(averaged(found), wins, proved=True) if found else None

    def refutations(self, state: State, wrong: Sequence[Move]) -> tuple[str, ...]:
        views = (after.view(after.turn) for after in map(state.play, wrong))
        return tuple(str(obvious_move(view) or next(_winning(view))) for view in views)


def _winning(view: View) -> Iterator[Move]:
    context = SearchContext(view, compiled(), 0)
    return (
        move for move in view.moves if context.can_force(context.encoded.number(move), 1, _WORK)
    )


def _of_every_move(view: View, favourite: Move, effort: float) -> Search:
    """A search takes only so many moves, so each batch of them is measured against one."""
    others = [move for move in view.moves if move != favourite]
    found: Search = []
    for first in range(0, len(others), MOST_CANDIDATES - 1):
        moves = [favourite, *others[first : first + MOST_CANDIDATES - 1]]
        found = _joined(found, _sampled(view, moves, 0, effort), favourite)
    return found


def _sampled(view: View, moves: Sequence[Move], seed: int, effort: float) -> Search:
    appraiser = Appraiser(view, compiled(), seed)
    return appraiser.sampled(list(map(appraiser.context.encoded.number, moves)), effort)


def _certain(view: View) -> list[Move]:
    encoded = EncodedView(view)
    return list(map(encoded.move, certain_wins(view, encoded)))


def _joined(first: Search, second: Search, shared: Move) -> Search:
    """With the moves that only `second` has, each as far from a move that both have as there."""
    values = [{each.move: each.value for each in search} for search in (first or second, second)]
    known, shift = {each.move for each in first}, values[0][shared] - values[1][shared]
    added = [replace(each, value=each.value + shift) for each in second if each.move not in known]
    return sorted(first + added, key=lambda each: -each.value)
