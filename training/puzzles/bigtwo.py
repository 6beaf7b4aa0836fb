"""Where Big Two's puzzles are to be found, and how they are searched."""

import random
from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from cardnight.bigtwo.bots.appraising import appraisals_of
from cardnight.bigtwo.bots.certainty import certain_wins
from cardnight.bigtwo.bots.core.network import PAYOFF
from cardnight.bigtwo.bots.core.search import MOST_CANDIDATES
from cardnight.bigtwo.bots.encoding import EncodedView
from cardnight.bigtwo.bots.planners import obvious_move
from cardnight.bigtwo.bots.search_context import SearchContext, compiled
from cardnight.bigtwo.moves import PASS, Move
from cardnight.bigtwo.view import View
from cardnight.game import Appraisal
from cardnight.games.bigtwo import BIGTWO
from training.puzzles.prospector import Search

_MOVES = range(3, 2 * MOST_CANDIDATES)
_GLANCED_MOVES, _GLANCED_DEALS = 4, 16
_MARGIN, _MARGIN_SHARE = 2.0, 0.15  # in points, and of what the best move wins or loses
_HOPELESS = 3  # standard errors past the margin, in the rough search
_DEEP = 1.5  # times the coach's effort


class BigTwo:
    game = BIGTWO
    levels = ("normal", "hard", "hard")
    most_of_a_kind = 36

    def table(self, rng: random.Random) -> tuple[int, tuple[int, ...]]:
        return rng.choice((3, 4, 4, 4, 4)), ()

    def favourite(self, view: View, tries: Sequence[Move]) -> Move | None:
        if len(view.moves) not in _MOVES or obvious_move(view) or len(set(tries)) == 1:
            return None
        context = SearchContext(view, compiled(), 0)
        moves = list(context.scores(context.moves()))[:_GLANCED_MOVES]
        context.guess_afresh()
        values = context.try_out(moves, _GLANCED_DEALS)[..., PAYOFF, view.seat].mean(axis=0)
        behind = values.max() - values
        if ((behind > _MARGIN / 3) & (behind < _MARGIN)).any() or behind.max() < _MARGIN:
            return None
        return context.encoded.move(moves[values.argmax()])

    def kind(self, view: View, answer: Move) -> Hashable:
        size = 0 if answer is PASS else len(answer.cards)
        return view.top is None, size, len(view.hand) > 6

    def margin(self, view: View, best: Appraisal) -> float:
        return max(_MARGIN, _MARGIN_SHARE * abs(best.value))

    def screen(self, view: View, answer: Move) -> Search:
        others = [move for move in view.moves if move != answer]
        found: Search = []
        for first in range(0, len(others), MOST_CANDIDATES - 1):
            moves = [answer, *others[first : first + MOST_CANDIDATES - 1]]
            found = _joined(found, appraisals_of(view, moves, 0, 0), answer)
        return found

    def search(self, view: View, rough: Search, seed: int) -> Search:
        best = rough[0]
        bar = best.value - self.margin(view, best)
        live = [each.move for each in rough if each.value + _HOPELESS * each.error > bar]
        moves = [*live, *(each.move for each in rough if each.move not in live)]
        deep = appraisals_of(view, moves[: min(len(live) + 1, MOST_CANDIDATES)], seed, _DEEP)
        return _joined(deep, rough, best.move) if len(live) <= MOST_CANDIDATES else []

    def agrees(self, view: View, sound: Sequence[Move]) -> bool:
        """No play that is certain to win may be called wrong."""
        return set(_certain(view)) <= set(sound) and 2 * len(sound) <= len(view.moves)

    def is_proved(self, view: View, move: Move) -> bool:
        return move in _certain(view)


def _certain(view: View) -> list[Move]:
    encoded = EncodedView(view)
    return list(map(encoded.move, certain_wins(view, encoded)))


def _joined(first: Search, second: Search, shared: Move) -> Search:
    """With the moves that only `second` has, each as far from a move that both have as there."""
    values = [{each.move: each.value for each in search} for search in (first or second, second)]
    known, shift = {each.move for each in first}, values[0][shared] - values[1][shared]
    added = [replace(each, value=each.value + shift) for each in second if each.move not in known]
    return sorted(first + added, key=lambda each: -each.value)
