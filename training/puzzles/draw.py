"""Where poker's puzzles are to be found, and how they are searched."""

import random
from collections.abc import Hashable, Iterable, Sequence

from cardnight.cards import Cards, Rank
from cardnight.draw.bots.appraising import appraisals
from cardnight.draw.bots.discards import Prospect, best_prospect, drawing
from cardnight.draw.bots.quick_value import QuickValue
from cardnight.draw.bots.ranges import BY_THE_BLUEPRINT
from cardnight.draw.bots.reads import expert_policy, reads_of
from cardnight.draw.events import Phase
from cardnight.draw.hands import Category, Value, value_of
from cardnight.draw.moves import CHECK, FOLD, Move
from cardnight.draw.view import View
from cardnight.game import Appraisal
from cardnight.games.draw import DRAW
from training.puzzles.prospector import Prospector, Search

_HIGH_PAIR = Value(Category.ONE_PAIR, (Rank.JACK,))
_WALLETS = range(300, 1501, 50)
_LEAST_MARGIN = 4  # chips
_MARGIN, _DRAW_MARGIN = 0.1, 0.06  # of the pot
_USUALLY = 0.7
_SIZE_STEP = 3  # between the sizes of bet that are weighed, past the expert's own
_ROUGH, _DEEP = 0.1, 2  # times the coach's effort


class Draw(Prospector):
    game = DRAW
    most_of_a_kind, most_plain_of_a_kind = 14, 4
    rough_errors = 0

    def table(self, rng: random.Random) -> tuple[int, tuple[int, ...]]:
        seats = rng.choice((2, 3, 4, 4, 5))
        return seats, tuple(rng.choices(_WALLETS, k=seats))

    def is_promising(self, hands: Sequence[Cards]) -> bool:
        """Most pots are hardly fought for. This one has two hands that will stay."""
        staying = [hand for hand in hands if value_of(hand) >= _HIGH_PAIR or _has_good_draw(hand)]
        return len(staying) > 1 and not all(_is_bare_pair(hand) for hand in staying)

    def favourite(self, view: View) -> Move | None:
        shares = _shares(view)
        usual = max(shares, key=shares.__getitem__)
        is_plain = not (value_of(view.hand).category or _prospect(view))
        if _share_of([usual], view) < _USUALLY or (is_plain and not usual.is_wager):
            return None
        if usual.is_draw:
            return (
                drawing(view, len(usual.cards)) if _prospect(view) or _is_outdrawn(view) else None
            )
        values = _quick_values(view)
        own, rest = (
            [value for move, value in values.items() if (move.action is usual.action) == alike]
            for alike in (True, False)
        )
        return usual if rest and max(own) - max(rest) > _margin(view) / 2 else None

    def kind(self, view: View, answer: Move) -> Hashable:
        value = value_of(view.hand)
        made = min(value.category, Category.STRAIGHT), value >= _HIGH_PAIR
        fewest = min((n for seat, n in view.drew.items() if seat != view.seat), default=3)
        prospect = min(_prospect(view), Prospect.FLUSH)
        read = min(fewest, 3) if view.to_call else fewest < 3
        return view.phase, answer.action, len(answer.cards), made, prospect, read

    def margin(self, view: View, best: Appraisal) -> float:
        return _margin(view)

    def screen(self, view: View, favourite: Move) -> Search:
        return appraisals(view, 0, _ROUGH, *_sizes(view))

    def search(self, view: View, rough: Search, seed: int) -> Search:
        return appraisals(view, seed, _DEEP, *_sizes(view))

    def agrees(self, view: View, sound: set[Move]) -> bool:
        """The searches share one picture of the others, so two other methods must concur."""
        actions = {move.action for move in sound}
        if len(actions) > 1 or _share_of(sound, view) < _USUALLY:
            return False
        if view.phase is Phase.DRAW:
            return True
        if any(move.is_wager for move in sound) and not set(_usual_sizes(view)) <= sound:
            return False  # nobody should fail for betting half the pot in place of all of it
        values = _quick_values(view)
        return max(values, key=values.__getitem__).action in actions


class DrawBluffs(Draw):
    """Whether to bet a pair or less after the draw, when nobody else has."""

    most_of_a_kind, most_plain_of_a_kind = 8, 8

    def is_promising(self, hands: Sequence[Cards]) -> bool:
        return sum(bool(value_of(hand).category) or _has_good_draw(hand) for hand in hands) > 1

    def favourite(self, view: View) -> Move | None:
        is_weak = value_of(view.hand).category <= Category.ONE_PAIR
        if view.phase is not Phase.SECOND_BETTING or view.to_call or not is_weak:
            return None
        shares = _shares(view)
        usual = max(shares, key=shares.__getitem__)
        # Against one player, a check and a small bet are seldom far apart.
        is_telling = usual.is_wager or len(reads_of(view).opponents) > 1
        return usual if is_telling and _share_of([usual], view) >= _USUALLY else None

    def kind(self, view: View, answer: Move) -> Hashable:
        waiting = reads_of(view).answer_to(CHECK).waiting
        return answer.action, value_of(view.hand).category, min(waiting, 2)


class DrawStaying(Draw):
    """Most clear answers are folds. These are from the draw on, and the answer is to stay."""

    levels = ("normal",)
    most_of_a_kind, most_plain_of_a_kind = 14, 7

    def favourite(self, view: View) -> Move | None:
        if view.phase is Phase.FIRST_BETTING or value_of(view.hand).category > Category.FLUSH:
            return None
        favourite = super().favourite(view)
        return None if favourite == FOLD else favourite


def _has_good_draw(hand: Cards) -> bool:
    return best_prospect(hand)[0] >= Prospect.OPEN_STRAIGHT


def _is_bare_pair(hand: Cards) -> bool:
    return value_of(hand).category is Category.ONE_PAIR and not _has_good_draw(hand)


def _margin(view: View) -> float:
    if view.phase is Phase.DRAW:
        return max(_LEAST_MARGIN, _DRAW_MARGIN * view.pot)
    return max(_LEAST_MARGIN, _MARGIN * (view.pot + 2 * view.to_call))


def _prospect(view: View) -> Prospect:
    """What one card could still make of a pair or less."""
    is_settled = view.seat in view.drew or value_of(view.hand).category > Category.ONE_PAIR
    return Prospect.NONE if is_settled else best_prospect(view.hand)[0]


def _is_outdrawn(view: View) -> bool:
    """Whether somebody has drawn as two pair or better would."""
    return min(view.drew.values(), default=3) < 3


def _quick_values(view: View) -> dict[Move, float]:
    value = QuickValue(view, BY_THE_BLUEPRINT).value
    return {move: value(move) for move in _shares(view)}


def _shares(view: View) -> dict[Move, float]:
    """How often the expert's trained strategy makes each move with this hand."""
    reads = reads_of(view)
    policy = expert_policy(reads.steps, reads.public)
    return {move: float(chances[reads.bucket]) for move, chances in policy.items()}


def _share_of(moves: Iterable[Move], view: View) -> float:
    """With the bets of any size, or the draws of as many cards."""
    kinds = {(move.action, len(move.cards)) for move in moves}
    return sum(n for each, n in _shares(view).items() if (each.action, len(each.cards)) in kinds)


def _usual_sizes(view: View) -> list[Move]:
    return [move for move in _shares(view) if move.is_wager][:2]


def _sizes(view: View) -> list[Move]:
    """So that any legal bet is near one that has been weighed."""
    if not view.wagers:
        return []
    least, most = view.wagers[0], view.wagers[-1]
    sizes, size = [least, most], max(move.amount for move in (least, *_shares(view)))
    while (size := size * _SIZE_STEP) * 1.5 < most.amount:
        sizes.append(Move(least.action, size))
    return sizes
