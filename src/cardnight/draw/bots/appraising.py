"""The expert's opinion of a position, for the coach. It knows nothing of anyone's habits."""

import random
from collections.abc import Callable
from math import hypot

import numpy as np
from msgspec.structs import replace

from cardnight.draw.bots.blueprint import Chances
from cardnight.draw.bots.discards import drawing
from cardnight.draw.bots.forecast import Forecast, by_final_bucket
from cardnight.draw.bots.hand_ranks import buckets_after_draw
from cardnight.draw.bots.prize_worth import PrizeWorth, prize_risk, prize_worth
from cardnight.draw.bots.ranges import Ranges, only
from cardnight.draw.bots.reads import Reads, expert_policy, reads_of
from cardnight.draw.events import Phase
from cardnight.draw.moves import CHECK, FOLD, Move
from cardnight.draw.view import View
from cardnight.game import Appraisal, replaced

_FORECASTS = 4
_PATHS = 40  # in each forecast
# Buckets and rounding make the strategy itself a little wrong, by about this share of the stake.
_ROUGHNESS = 0.03
_OFTEN = 0.1
_BRIEFLY = 0.1  # the effort of a second look at a move that risks a prize
_CONVINCING = 3  # standard errors


def appraisals(view: View, seed: int, effort: float, *include: Move | None) -> list[Appraisal]:
    """Near the prizes a loss can cost more than its chips, but none is given as over a stack."""
    found = _unbounded(view, seed, effort, *include)
    if prize_worth(view) is None:
        return found
    held = [stack + paid for stack, paid in zip(view.stacks, view.betting.put_in, strict=True)]
    least, most = -held[view.turn or 0], sum(held)
    return [replace(each, value=min(max(each.value, least), most)) for each in found]


def _unbounded(view: View, seed: int, effort: float, *include: Move | None) -> list[Appraisal]:
    reads = reads_of(view)
    shares = _shares(reads)
    if view.phase is Phase.DRAW:
        return _of_draws(view, reads)
    if view.moves == (CHECK,):  # the strategy's bets are for hands that can open
        shares = {CHECK: 1.0}
    moves, worth = dict.fromkeys([*shares, *filter(None, include)]), prize_worth(view)
    results = {move: _forecasts(reads, move, seed, effort, worth) for move in moves}
    if (usual := max(shares, key=shares.__getitem__)) != (instead := for_the_prizes(view, usual)):
        shares = shares | {usual: 0, instead: shares[usual] + shares[instead]}
    return _of_bets(results, reads, shares, _pot_within_reach(view, reads.seat))


def for_the_prizes(
    view: View,
    planned: Move,
    ranges: Ranges | None = None,
    is_late: Callable[[], bool] = lambda: False,
) -> Move:
    """The strategy's move or, if that risks too much of a prize, a call, check or fold.

    `ranges` are the opponents', if their habits tell more than the strategy does.
    """
    if prize_risk(view, view.cost_of(planned)) == 1:
        return planned
    reads, worth = reads_of(view), prize_worth(view)
    safer = (reads.public.stay, *[FOLD] * reads.public.may_fold)
    margin = _ROUGHNESS * _pot_within_reach(view, reads.seat)
    values = {}
    for move in dict.fromkeys([planned, *safer]):
        if is_late():
            return planned
        chips = _forecasts(reads, move, 0, _BRIEFLY, worth, ranges)[0]
        values[move] = float(chips.mean()) + margin * (move == planned)
    return max(values, key=values.__getitem__)


def usual_moves(view: View) -> set[Move]:
    """Those that the expert often makes with this hand, among strangers."""
    often = (move for move, share in _shares(reads_of(view)).items() if share >= _OFTEN)
    return {drawing(view, len(m.cards)) if m.is_draw else for_the_prizes(view, m) for m in often}


def _shares(reads: Reads) -> dict[Move, float]:
    policy = expert_policy(reads.steps, reads.public)
    return {move: float(chances[reads.bucket]) for move, chances in policy.items()}


def _pot_within_reach(view: View, seat: int) -> int:
    """Less the side pots that the seat has too few chips to play for."""
    put_in = view.betting.put_in
    return sum(min(each, put_in[seat] + view.stacks[seat]) for each in put_in)


def _of_draws(view: View, reads: Reads) -> list[Appraisal]:
    """By the hands that each can make. A draw that the expert often makes for disguise has so
    wide an error that it is never taken for a mistake.
    """
    worth = by_final_bucket(reads.public, reads.seat, reads.ranges, prize_worth(view))
    results = {  # rounded, so that draws which are alike come out equal
        move: (worth @ buckets_after_draw(view.hand, move.cards)).round(9).tolist()
        for move in view.moves
    }
    usual = usual_moves(view)
    ranked = sorted(results, key=lambda move: (-results[move][0], move not in usual))
    found, pot = [], _pot_within_reach(view, reads.seat)
    for move in ranked:
        chips, chance = results[move]
        disguise = (results[ranked[0]][0] - chips) * (move in usual)
        error = max(_ROUGHNESS * pot / 2, disguise) * (move != ranked[0])
        found.append(Appraisal(move, chips, error, chance))
    return found


def _forecasts(
    reads: Reads,
    move: Move,
    seed: int,
    effort: float,
    worth: PrizeWorth | None,
    ranges: Ranges | None = None,
) -> Chances:
    """The chips, and then the chance of winning, that each forecast gives the move."""
    ranges = replaced(ranges or reads.ranges, reads.seat, only(reads.bucket))
    # The same dice for every move, so that less of the noise is left in the gaps.
    dice = (random.Random(seed * _FORECASTS + number) for number in range(_FORECASTS))
    outcomes = [
        Forecast(reads.seat, rng, worth).after(
            reads.steps, reads.public, move, ranges, _PATHS * effort
        )
        for rng in dice
    ]
    return np.array(outcomes)[:, :, reads.bucket].T


def _of_bets(
    results: dict[Move, Chances], reads: Reads, shares: dict[Move, float], pot: int
) -> list[Appraisal]:
    def error(move: Move, other: Move) -> float:
        noise = (results[move][0] - results[other][0]).std(ddof=1) / _FORECASTS**0.5
        return hypot(noise, _ROUGHNESS * (pot + other.amount)) * (move != other)

    values = {move: float(chips.mean()) for move, (chips, _) in results.items()}
    usual = max(shares, key=shares.__getitem__)

    def is_believed(move: Move) -> bool:
        # A bluff or a size that beats the usual move has found a flaw in this one strategy, and
        # teaches nothing about other opponents.
        leads = values[move] - values[usual] >= _CONVINCING * error(usual, move)
        if leads and move.is_wager:
            return not usual.is_wager and reads.answer_to(move).is_for_value
        return leads or move == FOLD  # whose value is exact

    best = max([usual, *filter(is_believed, values)], key=values.__getitem__)
    values = {move: min(value, values[best]) for move, value in values.items()}
    ranked = sorted(values, key=lambda move: (move != best, -values[move], -shares.get(move, 0)))
    return [
        Appraisal(m, values[m], error(m, best), float(results[m][1].mean().clip(0, 1)))
        for m in ranked
    ]
