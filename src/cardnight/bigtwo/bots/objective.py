"""What a search tries to get: points in the round or, if it knows the scores, the match."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from cardnight.bigtwo.bots.core.network import LOSS, PAYOFF, WIN, WIN_BONUS
from cardnight.bigtwo.bots.core.packed_rules import pack
from cardnight.bigtwo.bots.match_score import MatchScore
from cardnight.bigtwo.bots.stakes import relative_stake
from cardnight.bigtwo.view import View

Numbers: TypeAlias = NDArray[np.float64]

_TYPICAL_LOSS = 0.2  # stakes
_TIE_BREAK = 0.1  # the weight that points keep, for when the match looks settled
_LEAST_CHANCE = 1e-3  # to divide by
_LEAST_DOUBT = 0.02  # that a seat wins the round, to divide by
_FINAL_SPREAD = 0.02  # stakes: how far out the critic's idea of a final score may be


class Objective:
    def __init__(self, view: View, score: MatchScore | None) -> None:
        assert view.seat is not None
        self._rules, self._seat, self._score = view.rules, view.seat, score
        self._players = len(view.counts)
        packed = pack(view.rules, self._players)
        self._stake, self._swing = packed.stake, packed.swing
        self.relative_stake = relative_stake(view.rules, self._players)

    def merit(self, outcomes: Numbers) -> Numbers:
        """In about points. The last two axes of `outcomes` are the critic's heads and the seats."""
        own = outcomes[..., self._seat]
        points: Numbers = own[..., PAYOFF] + WIN_BONUS * self._stake * own[..., WIN]
        if self._score is None:
            return points
        chance = self._chance_after(outcomes)
        return _TIE_BREAK * points + (1 - _TIE_BREAK) * self._points_a_match() * chance

    def _chance_after(self, outcomes: Numbers) -> Numbers:
        """Of winning the match, summed over who may win the round."""
        payoff, win, loss = (outcomes[..., head, :] for head in (PAYOFF, WIN, LOSS))
        if self._rules.play_for_places:
            return self._chance(payoff if self._rules.losers_pay else payoff + loss)
        paid_if_lost = loss / np.maximum(1 - win, _LEAST_DOUBT)
        by_winner = self._chance_by_winner(paid_if_lost)
        total: Numbers = (win * by_winner).sum(-1) / np.maximum(win.sum(-1), _LEAST_CHANCE)
        return total

    def _chance_by_winner(self, paid_if_lost: Numbers) -> Numbers:
        winner = np.eye(self._players)
        paid = paid_if_lost[..., None, :] * (1 - winner)
        if self._rules.lowest_wins:
            return self._chance(paid)
        total = paid.sum(-1, keepdims=True)
        if self._rules.pairwise:
            return self._chance(total - self._players * paid)
        return self._chance(winner * total - self._rules.losers_pay * paid)

    def _chance(self, changes: Numbers) -> Numbers:
        """Of winning the match once the scores have changed so. The rest of it is taken for a
        random walk, which ends when the highest score has had time to reach the target."""
        assert self._score is not None
        scores = changes + self._score.scores
        spread, pace, last_step = self._walk()
        needed = np.maximum(self._rules.target - scores.max(-1, keepdims=True), 0)
        rounds = needed / (pace * self._stake) + last_step * (needed > 0)
        if self._score.rounds_after is not None:
            rounds = np.minimum(rounds, self._score.rounds_after)
        lead = (-scores if self._rules.lowest_wins else scores) / self._stake
        lead /= spread * np.sqrt(rounds) + _FINAL_SPREAD
        odds = np.exp(lead - lead.max(-1, keepdims=True))
        chance: Numbers = odds[..., self._seat] / odds.sum(-1)
        return chance

    def _walk(self) -> tuple[float, float, float]:
        """How far a round spreads the scores and raises the highest, in stakes, and the rounds that
        the last step to the target takes. Where that step is a win, even a leader must wait for it.

        They are fitted to who won matches made of the policy's rounds against itself.
        Under `pairwise` they are only scaled.
        """
        if self._rules.lowest_wins:
            return 0.5 / self._players, 0.16, 1
        if self._rules.losers_pay:
            return 0.52 * self._swing, 0.1 * self._swing, 4.5
        return 0.33, 0.35, 5

    def _points_a_match(self) -> float:
        """The rate at which winning this round is worth as much in both currencies."""
        loss = _TYPICAL_LOSS * self._stake
        chances = self._chance_by_winner(np.full(self._players, loss))
        gain = chances[self._seat] - np.delete(chances, self._seat).mean()
        return float(loss * self._players / max(gain, _LEAST_CHANCE))
