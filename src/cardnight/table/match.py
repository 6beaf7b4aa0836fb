"""A match as a value: its set-up, its rounds so far, and the scores that they lead to."""

import random
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from cardnight.draw.rules import WALLET
from cardnight.game import State, check_seat, replaced
from cardnight.refusal import IllegalMove, Reason, Refused
from cardnight.table.numbered import NumberedRandom
from cardnight.table.players import Player
from cardnight.table.setup import Setup


class Round(Struct, frozen=True):
    deal: Any  # the game's own `Deal`
    scores: tuple[int, ...]  # as they stood when it was dealt
    moves: tuple[Any, ...] = ()
    practice: bool = False
    payoffs: tuple[int, ...] | None = None  # None until it is over


class NewWallet(Struct, frozen=True):
    seat: int
    after_rounds: int  # how many had been dealt


class NewPlayer(Struct, frozen=True):
    seat: int
    after_rounds: int
    player: Player


class Match(Struct, frozen=True):
    """It holds hidden cards, so it is for the table and the store, never for a face.

    Each method checks its step, so a stored match is verified by taking its steps again.
    `new_match` makes one; each game fills in the methods at the end.
    """

    first_setup: Setup
    setup: Setup  # with the players who sit there now
    scores: tuple[int, ...]  # points or wallets, without the round in progress
    rounds: tuple[Round, ...] = ()
    state: State | None = None  # of the last round
    changes: tuple[NewWallet | NewPlayer, ...] = ()  # in order
    left: bool = False  # the players have ended it
    step: int = 0  # deals and moves so far

    @property
    def turn(self) -> int | None:
        return None if self.state is None else self.state.turn

    @property
    def over(self) -> bool:
        return self.turn is None and (
            self.left or len(self.rounds) == self.setup.rounds or self._decided()
        )

    @property
    def winners(self) -> tuple[int, ...]:
        """Those with the best standing once the match is over, unless all stand level."""
        standings = self.standings
        best = max(standings)
        if not self.over or best == min(standings):
            return ()
        return tuple(seat for seat, standing in enumerate(standings) if standing == best)

    @property
    def standings(self) -> tuple[int, ...]:
        """Points, or the chips won and lost at this table."""
        return self.scores

    @property
    def new_wallets(self) -> tuple[int, ...]:
        """How many each seat has taken."""
        taken = [change.seat for change in self.changes if isinstance(change, NewWallet)]
        return tuple(map(taken.count, range(len(self.scores))))

    @property
    def broke(self) -> tuple[int, ...]:
        """The people who may take a new wallet now."""
        return ()

    @property
    def bar_to_dealing(self) -> Reason | None:
        if self.turn is not None:
            return Reason.ROUND_NOT_OVER
        return Reason.MATCH_OVER if self.over else None

    def dealt(self, deal: Any = None) -> Self:
        """With a new round: shuffled, or `deal` if a shuffle could have given it."""
        if reason := self.bar_to_dealing:
            raise Refused(reason)
        if deal is None:
            seed = self.setup.seed
            deal = self._shuffle(None if seed is None else NumberedRandom(seed, len(self.rounds)))
        state = deal.start(self.setup.rules)
        if misfit := self._misfit(deal):
            raise Refused(misfit)
        fresh = Round(deal, self.scores, practice=self.setup.practice)
        return replace(self, rounds=(*self.rounds, fresh)).advanced(state)

    def played(self, move: Any) -> Self:
        if self.state is None:
            raise IllegalMove(Reason.ROUND_OVER)
        checked = self.state.check(move)
        moved = self._with_round(moves=(*self.rounds[-1].moves, checked))
        return moved.advanced(self.state.play(checked))

    def as_practice(self) -> Self:
        """With the round just dealt, or still in progress, marked as practice."""
        return self._with_round(practice=True)

    def undone(self, seat: int) -> Self:
        """Back at the last decision of `seat` in the round in progress, which becomes practice."""
        decisions = self._decisions(seat)
        if not decisions:
            raise Refused(Reason.NOTHING_TO_UNDO)
        moves, kept = self.rounds[-1].moves, decisions[-1]
        earlier = replace(self, state=self.states(-1)[kept], step=self.step - len(moves) + kept)
        return earlier._with_round(moves=moves[:kept], practice=True)

    def can_undo(self, seat: int) -> bool:
        """Every view asks, so it goes over the round only as far as the seat's first move."""
        if self.turn is None:
            return False
        state = self.rounds[-1].deal.start(self.setup.rules)
        for move in self.rounds[-1].moves:
            if state.turn == seat:
                return True
            state = state.play(move)
        return False

    def with_new_wallet(self, seat: int) -> Self:
        if seat not in self.broke:
            raise Refused(Reason.NOT_BROKE)
        return replace(
            self,
            scores=replaced(self.scores, seat, WALLET),
            changes=(*self.changes, NewWallet(seat, len(self.rounds))),
        )

    def with_player(self, seat: int, player: Player) -> Self:
        check_seat(seat, len(self.scores))
        players = replaced(self.setup.players, seat, player)
        changes = (*self.changes, NewPlayer(seat, len(self.rounds), player))
        return replace(self, setup=replace(self.setup, players=players), changes=changes)

    def ended(self) -> Self:
        """Ended early. A round in progress is played out first, so leaving escapes nothing."""
        match = self
        while match.state is not None and (seat := match.turn) is not None:
            match = match.played(match._move_of_absent(seat, match.state.view(seat)))
        return replace(match, left=True)

    def advanced(self, state: State) -> Self:
        """With the last round at `state`, and scored if that ends it."""
        after = replace(self, state=state, step=self.step + 1)
        if state.turn is not None:
            return after
        scores = tuple(map(self._score, self.scores, state.payoffs))
        return replace(after, scores=scores)._with_round(payoffs=state.payoffs)

    def states(self, index: int) -> list[State]:
        """A round as it was dealt, and after each of its moves."""
        played = self.rounds[index]
        states = [played.deal.start(self.setup.rules)]
        for move in played.moves:
            states.append(states[-1].play(move))
        return states

    def _decisions(self, seat: int) -> list[int]:
        """Which moves of the round in progress were this seat's: choices if there were any."""
        if self.turn is None:
            return []
        before = self.states(-1)[:-1]
        own = [number for number, state in enumerate(before) if state.turn == seat]
        return [number for number in own if len(before[number].view(seat).moves) > 1] or own

    def _with_round(self, **changes: Any) -> Self:
        return replace(self, rounds=(*self.rounds[:-1], replace(self.rounds[-1], **changes)))

    def _move_of_absent(self, seat: int, view: Any) -> Any:
        return self.setup.game.bot("normal", self.step).choose(view)

    def _shuffle(self, rng: random.Random | None) -> Any:
        raise NotImplementedError

    def _misfit(self, deal: Any) -> Reason | None:
        raise NotImplementedError

    def _score(self, before: int, payoff: int) -> int:
        raise NotImplementedError

    def _decided(self) -> bool:
        raise NotImplementedError
