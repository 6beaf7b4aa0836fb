"""How Big Two strings its rounds into a match."""

import random
from typing import Self, cast

from msgspec.structs import replace

from cardnight.bigtwo.bots import MatchPlayer, MatchScore
from cardnight.bigtwo.dealing import Deal, is_weak, shuffle
from cardnight.bigtwo.events import TrickWon
from cardnight.bigtwo.moves import PASS, Move, Pass
from cardnight.bigtwo.ranking import ranking_for
from cardnight.bigtwo.rules import Rules
from cardnight.bigtwo.state import State
from cardnight.refusal import Reason
from cardnight.table import Entrant, Match, Round, Setup
from cardnight.words import Problem, _


def new_match(setup: Setup) -> Match:
    if setup.wallets:
        raise Problem(_("Big Two has no wallets, button or reserves."))
    return BigTwoMatch(setup, setup, (0,) * len(setup.players))


def score_change(payoff: int, rules: Rules) -> int:
    if rules.lowest_wins:
        return max(-payoff, 0)
    return payoff if payoff > 0 or rules.losers_pay else 0


def brief(bot: object, match: Match) -> None:
    """The strong bots risk more, or less, by how the match stands."""
    if isinstance(bot, MatchPlayer) and not match.setup.practice:
        limit = match.setup.rounds
        bot.follow_match(MatchScore(match.scores, limit and limit - len(match.rounds)))


class BigTwoMatch(Match, frozen=True):
    @property
    def _rules(self) -> Rules:
        return cast(Rules, self.setup.rules)

    @property
    def forced_pass(self) -> Pass | None:
        return PASS if self.state and self.state.view(self.turn).moves == (PASS,) else None

    @property
    def yielding_move(self) -> Pass | None:
        may_pass = self.state and PASS in self.state.view(self.turn).moves
        return PASS if may_pass and self.made_safe(PASS) is PASS else None

    def made_safe(self, move: Move) -> Move:
        state = cast(State, self.state)
        moves = (move, *state.view(self.turn).moves)
        return next(each for each in moves if state.play(each).careless is None)

    @property
    def trick(self) -> int:
        events = cast(State, self.state).events if self.state else ()
        return sum(isinstance(event, TrickWon) for event in events)

    def may_yield_in_advance(self, seat: int) -> bool:
        state = cast(State, self.state)
        if self.turn in (None, seat) or state.top_seat in (None, seat):
            return False
        return self.is_still_in(seat) and not state.passed[seat]

    def won_round(self, played: Round, seat: int) -> bool:
        """When playing for places, the second out gains too."""
        if played.payoffs is not None and self._rules.pairwise:  # a feeder leaves the others level
            return played.moves[-1].key in played.deal.hands[seat]
        return played.payoffs is not None and played.payoffs[seat] == max(played.payoffs)

    def is_still_in(self, seat: int) -> bool:
        return self.state is not None and bool(self.state.hands[seat])

    def counts_as_won(self, entrant: Entrant) -> bool | None:
        if not self.rounds or any(played.practice for played in self.rounds):
            return None
        return entrant.won and not self.left  # leaving while ahead is no win

    def _merit(self, entrant: Entrant) -> tuple[int, ...]:
        """Where the lowest score wins, missing rounds must be no way to win."""
        return (entrant.rounds, -entrant.score) if self._rules.lowest_wins else (entrant.score,)

    def _gain(self, played: Round, seat: int) -> int:
        return score_change(played.payoffs[seat], self._rules) if played.payoffs else 0

    def _with_own_scores(self) -> Self:
        lineup = self._lineup()
        return replace(self, scores=tuple(self._total(lineup.entrants[n]) for n in lineup.seated))

    def _seats_had_the_scores(self) -> bool:
        return True

    def _leader(self) -> int | None:
        if self.state is None or self._rules.later_lead == "opening-card":
            return None
        return cast(State, self.state).winner

    def _shuffle(self, rng: random.Random | None) -> Deal:
        return shuffle(len(self.scores), self._rules, rng, self._leader())

    def _misfit(self, deal: Deal) -> Reason | None:
        rules, players = self._rules, len(self.scores)
        # Practice may start from any round of another match.
        if deal.leader != self._leader() and (self.rounds or not self.setup.practice):
            return Reason.WRONG_LEADER
        opener = deal.start(rules).turn if players == 3 and rules.spare_to_opener else None
        sizes = [rules.hand_size(players) + (seat == opener) for seat in range(players)]
        if list(map(len, deal.hands)) != sizes:
            return Reason.WRONG_HAND_SIZES
        lowest = ranking_for(rules).cards[0]
        if rules.leaves_a_spare(players) and not any(lowest in hand for hand in deal.hands):
            return Reason.LOWEST_CARD_UNDEALT
        if not rules.redeal_weak_hands:
            return Reason.WRONG_REDEAL if deal.redeals else None
        return Reason.WRONG_REDEAL if deal.redeals < 0 or any(map(is_weak, deal.hands)) else None

    def _score(self, before: int, payoff: int) -> int:
        return before + score_change(payoff, self._rules)

    def _decided(self) -> bool:
        """Anybody's own score ends the race, even if they left during that last round."""
        if not self.rounds:
            return False
        last = self.rounds[-1]
        after = (score + self._gain(last, seat) for seat, score in enumerate(last.scores))
        return max(after) >= self._rules.target
