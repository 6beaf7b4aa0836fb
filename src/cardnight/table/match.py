"""A match as a value: its set-up, its rounds so far, and the scores that they lead to."""

import random
from collections.abc import Sequence
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from cardnight.game import Rules, State, check_seat, replaced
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
    absent: frozenset[int] = frozenset()  # the seats that sat it out
    # A resumed match leaves its earlier rounds as the text that was stored. Such a round knows
    # only its scores and whether it was practice.
    unread: str = ""


class NewWallet(Struct, frozen=True):
    """Or a top-up to the buy-in."""

    seat: int
    after_rounds: int  # how many had been dealt
    chips: int


class NewPlayer(Struct, frozen=True):
    seat: int
    after_rounds: int
    player: Player
    afresh: bool = False  # with chips of their own, in place of the seat's


class Match(Struct, frozen=True):
    """It holds hidden cards, so it is for the table and the store, never for a face.

    Each method checks its step, so a stored match is verified by taking its steps again.
    A game's `new_match` makes one, of a subclass that fills in the methods at the end.
    """

    first_setup: Setup
    setup: Setup  # with the players who sit there now
    scores: tuple[int, ...]  # points or wallets, without the round in progress
    rounds: tuple[Round, ...] = ()
    state: State | None = None  # of the last round
    changes: tuple[NewWallet | NewPlayer, ...] = ()  # in order
    left: bool = False  # the players have ended it
    step: int = 0  # deals and moves so far
    absent: frozenset[int] = frozenset()  # from the next deal alone; see `without`

    @property
    def turn(self) -> int | None:
        return None if self.state is None else self.state.turn

    @property
    def over(self) -> bool:
        return self.turn is None and (
            self.left or len(self.rounds) == self.setup.rounds or self._decided()
        )

    @property
    def finished_rounds(self) -> int:
        return len(self.rounds) - (self.turn is not None)

    @property
    def ranking(self) -> tuple[int, ...]:
        """The seats, best first."""
        return tuple(sorted(range(len(self.scores)), key=self._merits().__getitem__, reverse=True))

    @property
    def winners(self) -> tuple[int, ...]:
        """The best once the match is over, unless all stand level."""
        merits = self._merits() if self.over else ()
        if len(set(merits)) < 2:
            return ()
        return tuple(seat for seat, merit in enumerate(merits) if merit == max(merits))

    @property
    def standings(self) -> tuple[int, ...]:
        """Points, or the chips won and lost at this table."""
        return self.scores

    @property
    def new_wallets(self) -> tuple[int, ...]:
        """How many the player in each seat has taken."""
        taken = [0] * len(self.scores)
        for change in self.changes:
            if isinstance(change, NewWallet):
                taken[change.seat] += 1
            elif change.afresh:
                taken[change.seat] = 0
        return tuple(taken)

    @property
    def broke(self) -> tuple[int, ...]:
        """The people who have no chips, and may take some now."""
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
        state = deal.start(self.rules_of(len(self.rounds)))
        follows_unread = self.rounds and self.rounds[-1].unread
        if not follows_unread and (misfit := self._misfit(deal)):
            raise Refused(misfit)
        fresh = Round(deal, self.scores, practice=self.setup.practice, absent=self.absent)
        return replace(self, rounds=(*self.rounds, fresh), absent=frozenset()).advanced(state)

    def checked(self, seat: int | None, move: Any) -> Any:
        """`move` as a value, if that seat may make it now. Raises `IllegalMove` if not."""
        if self.state is None or self.turn is None:
            raise IllegalMove(Reason.ROUND_OVER)
        if seat != self.turn:
            raise IllegalMove(Reason.NOT_YOUR_TURN)
        return self.state.check(move)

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
        state = self._as_dealt(-1)
        for move in self.rounds[-1].moves:
            if state.turn == seat:
                return True
            state = state.play(move)
        return False

    def with_new_wallet(self, seat: int) -> Self:
        chips = self.chips_on_offer(seat) if seat in range(len(self.scores)) else 0
        if not chips:
            raise Refused(Reason.NOT_BROKE)
        return replace(
            self,
            scores=replaced(self.scores, seat, self.scores[seat] + chips),
            changes=(*self.changes, NewWallet(seat, len(self.rounds), chips)),
        )

    def with_player(self, seat: int, player: Player, afresh: bool = False) -> Self:
        """`afresh` holds only between rounds, where a newcomer can bring chips."""
        check_seat(seat, len(self.scores))
        players = replaced(self.setup.players, seat, player)
        brought = self._newcomers_chips() if afresh and self.rounds and self.turn is None else 0
        return replace(
            self,
            setup=replace(self.setup, players=players),
            scores=replaced(self.scores, seat, brought) if brought else self.scores,
            changes=(*self.changes, NewPlayer(seat, len(self.rounds), player, bool(brought))),
        )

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
        states = [self._as_dealt(index)]
        for move in self.rounds[index].moves:
            states.append(states[-1].play(move))
        return states

    def _as_dealt(self, index: int) -> State:
        state: State = self.rounds[index].deal.start(self.rules_of(index % len(self.rounds)))
        return state

    def _decisions(self, seat: int) -> list[int]:
        """Which moves of the round in progress were this seat's: choices if there were any."""
        if self.turn is None:
            return []
        before = self.states(-1)[:-1]
        own = [number for number, state in enumerate(before) if state.turn == seat]
        return [number for number in own if len(before[number].view(seat).moves) > 1] or own

    def _with_round(self, **changes: Any) -> Self:
        return replace(self, rounds=(*self.rounds[:-1], replace(self.rounds[-1], **changes)))

    def players_of(self, index: int) -> tuple[Player, ...]:
        """Those who were dealt one round, counted from 0."""
        players = self.first_setup.players
        for change in self.changes:
            if isinstance(change, NewPlayer) and change.after_rounds <= index:
                players = replaced(players, change.seat, change.player)
        return players

    def rules_of(self, index: int) -> Rules:
        """Those of one round, counted from 0."""
        return self.setup.rules

    @property
    def uses_wallets(self) -> bool:
        """Whether the people at the table's own screen play for their wallets' chips."""
        return False

    def chips_on_offer(self, seat: int) -> int:
        """How many the seat may take now."""
        return 0

    def replenished(self) -> Self:
        """With whatever chips are taken unasked. They are changes, and are stored as such."""
        return self

    def was_dealt_in(self, played: Round, seat: int) -> bool:
        return True

    @property
    def forced_pass(self) -> Any:
        """The pass, if the seat on turn has no other move; otherwise None."""
        return None

    @property
    def yielding_move(self) -> Any:
        """The pass, or the check or fold, if the seat on turn has one; otherwise None."""
        raise NotImplementedError

    @property
    def idle_move(self) -> Any:
        """What is played for a person who does not: the move that risks least."""
        assert self.state is not None
        return self.yielding_move or self.state.view(self.turn).moves[0]

    def may_yield_in_advance(self, seat: int) -> bool:
        """Whether `yielding_move` can be chosen now, before the seat's turn."""
        raise NotImplementedError

    def without(self, absent: frozenset[int]) -> Self:
        """Ready to be dealt with those seats sitting out, in a game where they can."""
        return self

    def is_eliminated(self, seat: int) -> bool:
        return False

    def _newcomers_chips(self) -> int:
        return 0

    def won_round(self, played: Round, seat: int) -> bool:
        return played.payoffs is not None and played.payoffs[seat] > 0

    def is_still_in(self, seat: int) -> bool:
        """Whether the seat may have another move in the round in progress."""
        raise NotImplementedError

    def counts_as_won(self, seat: int) -> bool | None:
        """For the statistics, once the match is over. None if it does not count."""
        raise NotImplementedError

    def _merits(self) -> Sequence[tuple[int, ...]]:
        """By seat; the greatest is best."""
        raise NotImplementedError

    def _move_of_absent(self, seat: int, view: Any) -> Any:
        return self.setup.game.bot("normal", self.step, None).choose(view)

    def _shuffle(self, rng: random.Random | None) -> Any:
        raise NotImplementedError

    def _misfit(self, deal: Any) -> Reason | None:
        raise NotImplementedError

    def _score(self, before: int, payoff: int) -> int:
        raise NotImplementedError

    def _decided(self) -> bool:
        raise NotImplementedError
