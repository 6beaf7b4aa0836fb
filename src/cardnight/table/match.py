"""A match as a value: its set-up, its rounds so far, and the scores that they lead to."""

import random
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from cardnight.cards import Cards
from cardnight.game import Rules, State, check_range, check_seat, replaced
from cardnight.refusal import IllegalMove, Reason, Refused
from cardnight.table.aid import Aid
from cardnight.table.entrants import Entrant, Lineup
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
    automatic: tuple[int, ...] = ()  # the places in `moves` of those made for an absent person
    doublings: int = 0  # of the stakes, by the clock
    aid: Aid = Aid()  # the database keeps it, and a record does not
    # A stored match leaves the rounds that are not needed as their text. Such a round knows
    # only its scores, its payoffs and whether it was practice.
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
    # Who it is, by their number in the `Lineup`. None before the first deal, and in matches from
    # the first release.
    entrant: int | None = None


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
    doublings: int = 0  # of the stakes, by the clock, as of the next deal
    pays_prizes: bool = False  # it is a tournament, and not one from the first release

    @property
    def dealt_state(self) -> State:
        """`state`, where a round must have been dealt."""
        assert self.state is not None
        return self.state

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
    def entrants(self) -> tuple[Entrant, ...]:
        """All who have a seat or have had one for a round, best first, each with their own score.

        The best have won once the match is over, unless all stand level.
        """
        listed = (e for e in self._lineup().entrants.values() if e.rounds or e.seat is not None)
        scored = list(map(self._scored, listed))
        ranked = sorted(scored, key=self._merit, reverse=True)
        merits = {self._merit(each) for each in ranked if each.rounds} if self.over else set()
        best = max(merits) if len(merits) > 1 else None
        return tuple(replace(e, won=bool(e.rounds) and self._merit(e) == best) for e in ranked)

    @property
    def is_closed_to_newcomers(self) -> bool:
        return self.pays_prizes and bool(self.rounds) and not self.over

    @property
    def has_changed_hands(self) -> bool:
        """Whether any seat has since the first deal."""
        return any(isinstance(each, NewPlayer) and each.after_rounds for each in self.changes)

    @property
    def winners(self) -> tuple[int, ...]:
        """Their seats. A winner whose seat has gone to another is only among the `entrants`."""
        won = (each.seat for each in (self.entrants if self.over else ()) if each.won)
        return tuple(sorted(seat for seat in won if seat is not None))

    @property
    def standings(self) -> tuple[int, ...]:
        """By seat: points, or the chips won and lost since its player brought their own."""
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
        practice, absent, doublings = self.setup.practice, self.absent, self.doublings
        fresh = Round(deal, self.scores, practice=practice, absent=absent, doublings=doublings)
        return replace(self, rounds=(*self.rounds, fresh), absent=frozenset()).advanced(state)

    def checked(self, seat: int | None, move: Any) -> Any:
        """`move` as a value, if that seat may make it now. Raises `IllegalMove` if not."""
        if self.state is None or self.turn is None:
            raise IllegalMove(Reason.ROUND_OVER)
        if seat != self.turn:
            raise IllegalMove(Reason.NOT_YOUR_TURN)
        return self.state.check(move)

    def played(self, move: Any, automatic: bool = False) -> Self:
        if self.state is None:
            raise IllegalMove(Reason.ROUND_OVER)
        checked = self.state.check(move)
        moves, marks = self.rounds[-1].moves, self.rounds[-1].automatic
        marks = (*marks, len(moves)) if automatic else marks
        moved = self._with_round(moves=(*moves, checked), automatic=marks)
        return moved.advanced(self.state.play(checked))

    def played_unasked(self, move: Any) -> Self:
        """With a move that the program chose. It is marked if a person was dealt those cards."""
        is_persons = self.turn is not None and not self.dealt_to[self.turn].is_bot
        return self.played(self.made_safe(move) if is_persons else move, automatic=is_persons)

    def as_practice(self) -> Self:
        """With the round just dealt, or still in progress, marked as practice."""
        return self._with_round(practice=True)

    def with_aid(self, aid: Aid) -> Self:
        return self._with_round(aid=aid)

    def with_advice_seen(self) -> Self:
        """The move that is to be made now will not be rated."""
        played = self.rounds[-1]
        aid = played.aid.with_advice_at(len(played.moves))
        return self if aid is played.aid else self._with_round(aid=aid)

    def with_take_back(self, move: Any) -> Self:
        """The seat on turn chose `move` here, and is to choose again."""
        played = self.rounds[-1]
        return self._with_round(aid=played.aid.with_take_back(len(played.moves), str(move)))

    def undone(self, seat: int) -> Self:
        """Back at the last decision of `seat` in the round in progress, which becomes practice."""
        decisions = self._decisions(seat)
        if not decisions:
            raise Refused(Reason.NOTHING_TO_UNDO)
        moves, kept = self.rounds[-1].moves, decisions[-1]
        earlier = replace(self, state=self.states(-1)[kept], step=self.step - len(moves) + kept)
        marks = tuple(mark for mark in self.rounds[-1].automatic if mark < kept)
        if kept in self.rounds[-1].automatic:  # the move was not theirs, so it is not rated
            earlier = earlier._with_round(aid=self.rounds[-1].aid.with_advice_at(kept))
        earlier = earlier._with_round(moves=moves[:kept], automatic=marks, practice=True)
        return earlier.with_take_back(moves[kept])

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

    def with_doublings(self, count: int) -> Self:
        """With the stakes doubled so many times in all, from the next deal."""
        if count < self.doublings or (count and not self.seconds_to_double):
            raise Refused(Reason.WRONG_DOUBLINGS)
        return replace(self, doublings=count)

    def with_player(self, seat: int, player: Player, afresh: bool = False) -> Self:
        """They have the score with which they left, or none. A round in progress is not theirs.

        `afresh` holds only between rounds, where a newcomer can bring chips.
        """
        check_seat(seat, len(self.scores))
        entrant = self._lineup().number_for(seat, player) if self.rounds else None
        return self.with_entrant(seat, player, afresh, entrant)

    def with_entrant(self, seat: int, player: Player, afresh: bool, entrant: int | None) -> Self:
        """As `with_player`, for a change that was stored, and so has no person to go by."""
        check_seat(seat, len(self.scores))
        check_range("entrant", entrant or 0, 0, len(self.scores) + len(self.changes))
        if self.is_closed_to_newcomers and entrant != seat:
            raise Refused(Reason.TOURNAMENT_UNDER_WAY)
        players = replaced(self.setup.players, seat, player)
        brought = self._newcomers_chips() if afresh and self.rounds and self.turn is None else 0
        change = NewPlayer(seat, len(self.rounds), player, bool(brought), entrant)
        changed = replace(
            self,
            setup=replace(self.setup, players=players),
            scores=replaced(self.scores, seat, brought) if brought else self.scores,
            changes=(*self.changes, change),
        )
        return changed if entrant is None else changed._with_own_scores()

    def ended(self) -> Self:
        """Ended early. A round in progress is void, unless `has_wallet_at_stake`."""
        match = self if self.turn is None or self.has_wallet_at_stake else self._voided()
        while match.state is not None and (seat := match.turn) is not None:
            bot = self.setup.game.bot("normal", match.step, None)
            is_bots = self.setup.players[seat].is_bot
            move = bot.choose(match.state.view(seat)) if is_bots else match.idle_move
            match = match.played_unasked(move)
        return replace(match, left=True)

    @property
    def has_wallet_at_stake(self) -> bool:
        """Somebody alone against bots must not keep their wallet's chips by leaving a bad hand."""
        is_real = self.turn is not None and not self.rounds[-1].practice
        return is_real and self.uses_wallets and self.setup.lone_person is not None

    def _voided(self) -> Self:
        """As if the round in progress had never been dealt."""
        count = len(self.rounds) - 1
        changes = tuple(replace(c, after_rounds=min(c.after_rounds, count)) for c in self.changes)
        earlier = replace(self, rounds=self.rounds[:count], changes=changes, step=self.step + 1)
        return replace(earlier, state=earlier.states(-1)[-1] if count else None)

    def advanced(self, state: State) -> Self:
        """With the last round at `state`, and scored if that ends it."""
        after = replace(self, state=state, step=self.step + 1)
        if state.turn is not None:
            return after
        scores = tuple(map(self._score, self.scores, state.payoffs))
        after = replace(after, scores=scores)._with_round(payoffs=state.payoffs)
        changed_in_mid_round = self.changes and self.changes[-1].after_rounds == len(self.rounds)
        return after._with_own_scores() if changed_in_mid_round else after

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

    def _lineup(self) -> Lineup:
        lineup = Lineup(self.first_setup.players, self.finished_rounds)
        for change in self.changes:
            if isinstance(change, NewPlayer):
                seat, number = change.seat, change.entrant
                if not change.after_rounds or (number is None and self._seats_had_the_scores()):
                    number = lineup.seated[seat]
                elif number is None:
                    number = lineup.number_for(seat, change.player)
                lineup.put(seat, change.player, number, change.after_rounds)
        return lineup

    def _scored(self, entrant: Entrant) -> Entrant:
        return replace(entrant, score=self._total(entrant))

    def _total(self, entrant: Entrant) -> int:
        return sum(
            self._gain(played, stint.seat)
            for stint in entrant.stints
            for played in self.rounds[stint.start : stint.stop]
        )

    def players_of(self, index: int) -> tuple[Player, ...]:
        """Those who were dealt one round, counted from 0."""
        players = self.first_setup.players
        for change in self.changes:
            if isinstance(change, NewPlayer) and change.after_rounds <= index:
                players = replaced(players, change.seat, change.player)
        return players

    @property
    def dealt_to(self) -> tuple[Player, ...]:
        """Those whose round the last one is, whoever sits in their seats now."""
        return self.players_of(len(self.rounds) - 1)

    def first_remembered(self, index: int) -> int:
        """The earliest round that the coach learns from, in that one."""
        return index

    def rules_of(self, index: int) -> Rules:
        """Those of one round, counted from 0."""
        return self.setup.rules

    @property
    def rules_in_force(self) -> Rules:
        """Those of the round in progress, or else of the next. Once it is over, of the last."""
        return self.rules_of(max(self.finished_rounds - self.over, 0))

    @property
    def seconds_to_double(self) -> int:
        """Of play, if the stakes go by the clock; otherwise 0."""
        return 0

    def cards_to_show(self, seat: int) -> Cards:
        """Those that the seat may show to the table, now that the round is over."""
        return ()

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

    def must_look_before(self, scores: tuple[int, ...], absent: tuple[int, ...]) -> bool:
        """Whether deals after a round so begun can depend on the deals before it."""
        return False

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
        return self.yielding_move or self.made_safe(self.dealt_state.view(self.turn).moves[0])

    def made_safe(self, move: Any) -> Any:
        """`move` or, if it could make the seat on turn pay for the others, one that cannot."""
        return move

    @property
    def trick(self) -> int:
        """It changes with each trick, or each betting round, of the last round."""
        raise NotImplementedError

    def may_yield_in_advance(self, seat: int) -> bool:
        """Whether `yielding_move` can be chosen now, before the seat's turn."""
        raise NotImplementedError

    def without(self, absent: frozenset[int]) -> Self:
        """Ready to be dealt with those seats sitting out, in a game where they can."""
        return self

    @property
    def allows_sitting_out(self) -> bool:
        return bool(self.without(frozenset({0})).absent)

    def is_eliminated(self, seat: int) -> bool:
        return False

    def _newcomers_chips(self) -> int:
        return 0

    def won_round(self, played: Round, seat: int) -> bool:
        return played.payoffs is not None and played.payoffs[seat] > 0

    def is_still_in(self, seat: int) -> bool:
        """Whether the seat may have another move in the round in progress."""
        raise NotImplementedError

    def counts_as_won(self, entrant: Entrant) -> bool | None:
        """For the statistics, once the match is over. None if it does not count."""
        raise NotImplementedError

    def _merit(self, entrant: Entrant) -> tuple[int, ...]:
        """The greatest is best."""
        raise NotImplementedError

    def _gain(self, played: Round, seat: int) -> int:
        """What that round added to the score of whoever had the seat."""
        raise NotImplementedError

    def _with_own_scores(self) -> Self:
        """With each seat showing the score of whoever has it now, where scores are no chips."""
        return self

    def _seats_had_the_scores(self) -> bool:
        """Whether the first release passed a seat's score on to a newcomer."""
        return False

    def _shuffle(self, rng: random.Random | None) -> Any:
        raise NotImplementedError

    def _misfit(self, deal: Any) -> Reason | None:
        raise NotImplementedError

    def _score(self, before: int, payoff: int) -> int:
        raise NotImplementedError

    def _decided(self) -> bool:
        raise NotImplementedError
