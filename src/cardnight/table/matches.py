"""How each game strings its rounds into a match."""

import random
from typing import Any, cast

from cardnight import bigtwo, draw
from cardnight.bigtwo.ranking import ranking_for
from cardnight.draw.moves import CHECK, FOLD, STAND
from cardnight.draw.rules import WALLET
from cardnight.refusal import Reason
from cardnight.table.games import Game
from cardnight.table.match import Match
from cardnight.table.setup import Setup


def new_match(setup: Setup) -> Match:
    players = len(setup.players)
    if setup.game is Game.BIGTWO:
        return _BigTwoMatch(setup, setup, (0,) * players)
    return _DrawMatch(setup, setup, setup.wallets or (WALLET,) * players)


class _BigTwoMatch(Match, frozen=True):
    @property
    def _rules(self) -> bigtwo.Rules:
        return cast(bigtwo.Rules, self.setup.rules)

    def _leader(self) -> int | None:
        if self.state is None or self._rules.later_lead == "opening-card":
            return None
        return cast(bigtwo.state.State, self.state).winner

    def _shuffle(self, rng: random.Random | None) -> bigtwo.dealing.Deal:
        return bigtwo.dealing.shuffle(len(self.scores), self._rules, rng, self._leader())

    def _misfit(self, deal: bigtwo.dealing.Deal) -> Reason | None:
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
        return None

    def _score(self, before: int, payoff: int) -> int:
        return before + payoff if payoff > 0 or self._rules.losers_pay else before

    def _decided(self) -> bool:
        return max(self.scores) >= self._rules.target


class _DrawMatch(Match, frozen=True):
    """A bot that goes broke leaves. A person takes a new wallet, or sits out until they do."""

    @property
    def standings(self) -> tuple[int, ...]:
        brought, taken = new_match(self.first_setup).scores, self.new_wallets
        return tuple(
            wallet - brought[seat] - WALLET * taken[seat] for seat, wallet in enumerate(self.scores)
        )

    @property
    def broke(self) -> tuple[int, ...]:
        if self.turn is not None or self.over:
            return ()
        return tuple(seat for seat in self._people() if not self.scores[seat])

    @property
    def bar_to_dealing(self) -> Reason | None:
        broke = self.broke
        if broke and (broke == self._people() or sum(map(bool, self.scores)) < 2):
            return Reason.NEW_WALLET_NEEDED
        return super().bar_to_dealing

    def _people(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.setup.players) if not player.is_bot)

    def _button(self) -> int:
        """The next seat with chips. The first hand's is the last, so that seat 0 acts first."""
        seated = [seat for seat, wallet in enumerate(self.scores) if wallet]
        if not self.rounds:
            return seated[-1]
        return next((seat for seat in seated if seat > self.rounds[-1].deal.button), seated[0])

    def _move_of_absent(self, seat: int, view: Any) -> Any:
        if self.setup.players[seat].is_bot:
            return super()._move_of_absent(seat, view)
        return next(move for move in (CHECK, FOLD, STAND) if move in view.moves)

    def _shuffle(self, rng: random.Random | None) -> draw.dealing.Deal:
        return draw.dealing.shuffle(self.scores, self._button(), rng)

    def _misfit(self, deal: draw.dealing.Deal) -> Reason | None:
        if deal.stacks != self.scores:
            return Reason.WRONG_STACKS
        return Reason.WRONG_BUTTON if self.rounds and deal.button != self._button() else None

    def _score(self, before: int, payoff: int) -> int:
        return before if self.rounds[-1].practice else before + payoff

    def _decided(self) -> bool:
        return len({*self._people(), *(s for s, wallet in enumerate(self.scores) if wallet)}) < 2
