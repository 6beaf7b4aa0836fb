"""A hand of five-card draw, from the first bet to the payout."""

from itertools import combinations, repeat
from operator import add, sub

from msgspec import Struct
from msgspec.structs import replace

from cardnight.cards import Card, Cards, Rank
from cardnight.draw.betting import Betting, seats_in
from cardnight.draw.events import Acted, Began, Drew, Event, Phase, Returned, Showed, ThrownIn, Won
from cardnight.draw.hands import sort_hand, value_of
from cardnight.draw.moves import CHECK, STAND, Action, Move, read_move
from cardnight.draw.opening import awaits_opener, can_open, opener
from cardnight.draw.pots import build_pots, share
from cardnight.draw.rules import Rules
from cardnight.draw.view import View
from cardnight.game import check_seat, replaced
from cardnight.refusal import IllegalMove, Reason, Refused

# Looking up an enum's member is slow in Python 3.11, and every move asks for this one.
_DRAW = Phase.DRAW


class State(Struct, frozen=True, gc=False):
    rules: Rules
    button: int
    hands: tuple[Cards, ...]
    reserves: tuple[Cards, ...]
    discards: tuple[Cards, ...]
    dealt_in: tuple[bool, ...]
    betting: Betting
    phase: Phase
    turn: int | None
    events: tuple[Event, ...]
    payoffs: tuple[int, ...]

    def __repr__(self) -> str:
        return f"<five-card draw: {self.phase.name}, turn {self.turn}, {self.betting.stacks}>"

    def view(self, seat: int | None) -> View:
        hand: Cards = ()
        discarded: Cards = ()
        moves: tuple[Move, ...] = ()
        if seat is not None:
            seat = check_seat(seat, len(self.hands))
            hand, discarded = self.hands[seat], self.discards[seat]
            if seat == self.turn:
                if self.phase is _DRAW:
                    moves = self._draws(hand)
                elif self.rules.jacks_to_open and self._lacks_openers(seat):
                    moves = (CHECK,)
                else:
                    moves = self.betting.moves(seat)
        return View(
            self.rules,
            seat,
            self.turn,
            hand,
            moves,
            discarded,
            self.phase,
            self.button,
            self.dealt_in,
            self.betting,
            self.events,
            self.payoffs,
        )

    def play(self, move: Move | str) -> "State":
        seat = self.turn
        if seat is None:
            raise IllegalMove(Reason.ROUND_OVER)
        checked = self._check(seat, move)
        return self._draw(seat, checked) if self.phase is _DRAW else self._bet(seat, checked)

    def check(self, move: Move | str) -> Move:
        """`move` as a value, if the seat to act may make it."""
        if self.turn is None:
            raise IllegalMove(Reason.ROUND_OVER)
        return self._check(self.turn, move)

    def _check(self, seat: int, move: Move | str) -> Move:
        if not isinstance(move, Move):
            try:
                move = read_move(str(move), self.betting.all_in(seat), self.betting.to_call(seat))
            except Refused as refusal:
                raise IllegalMove(refusal.reason, **refusal.facts) from None
        drawing = self.phase is _DRAW
        if move.is_draw != drawing:
            raise IllegalMove(Reason.TIME_TO_DRAW if drawing else Reason.TIME_TO_BET)
        if drawing:
            self._check_draw(self.hands[seat], move.cards)
        elif self.rules.jacks_to_open and move.is_wager and self._lacks_openers(seat):
            raise IllegalMove(Reason.OPENING_NEEDS_JACKS)
        else:
            self.betting.check(seat, move)
        return move

    def _lacks_openers(self, seat: int) -> bool:
        waiting = awaits_opener(self.rules, self.phase, self.betting)
        return waiting and not can_open(self.hands[seat])

    def _draws(self, hand: Cards) -> tuple[Move, ...]:
        draws: list[Cards] = []
        for count in range(1, self.rules.max_draw + 1):
            draws += combinations(hand, count)
        if self.rules.four_with_ace:
            draws += [cards for cards in combinations(hand, 4) if self._ace_shown(hand, cards)]
        return (STAND, *map(Move, repeat(Action.DISCARD), repeat(0), draws))

    def _ace_shown(self, hand: Cards, thrown: Cards) -> Card | None:
        if not self.rules.four_with_ace or len(thrown) != 4:
            return None
        return next((card for card in hand if card not in thrown and card.rank is Rank.ACE), None)

    def _check_draw(self, hand: Cards, thrown: Cards) -> None:
        if not set(hand).issuperset(thrown):
            raise IllegalMove(Reason.NOT_HELD, cards=tuple(c for c in thrown if c not in hand))
        if len(thrown) > self.rules.max_draw and not self._ace_shown(hand, thrown):
            ace_allows = self.rules.four_with_ace
            reason = Reason.FOUR_NEEDS_AN_ACE if ace_allows else Reason.TOO_MANY_DISCARDS
            raise IllegalMove(reason, most=self.rules.max_draw)

    def _bet(self, seat: int, move: Move) -> "State":
        betting = self.betting.after(seat, move)
        paid = self.betting.stacks[seat] - betting.stacks[seat]
        events = (*self.events, Acted(seat, move, paid, not betting.stacks[seat]))
        after = replace(self, betting=betting, events=events, turn=betting.next_to_act(seat))
        if after.turn is not None:
            return after
        # Here and not in `_closed`: if the antes leave nobody able to bet, the hand is played.
        thrown_in = awaits_opener(self.rules, self.phase, betting)
        return after._thrown_in() if thrown_in else after._closed()

    def _thrown_in(self) -> "State":
        stacks = tuple(map(add, self.betting.stacks, self.betting.put_in))
        return replace(
            self,
            betting=replace(self.betting, stacks=stacks),
            phase=Phase.OVER,
            turn=None,
            events=(*self.events, Began(Phase.OVER), ThrownIn()),
        )

    def betting_from(self, last: int) -> "State":
        """Give the turn to whoever must act after seat `last`, or end the round of betting."""
        turn = self.betting.next_to_act(last)
        return self._closed() if turn is None else replace(self, turn=turn)

    def _closed(self) -> "State":
        """With the round of betting ended."""
        betting, events = self.betting, self.events
        seat, uncalled = betting.uncalled()
        if uncalled:
            betting, events = betting.pay(seat, -uncalled), (*events, Returned(seat, uncalled))
        step = self.rules.bet * (2 if self.rules.betting == "fixed-limit" else 1)
        closed = replace(self, betting=betting.collected(step), events=events)
        live = seats_in(self.button, self.betting.folded)
        if self.phase is Phase.SECOND_BETTING or len(live) == 1:
            return closed._paid_out(live)
        return replace(closed, phase=Phase.DRAW, turn=live[0], events=(*events, Began(Phase.DRAW)))

    def _draw(self, seat: int, move: Move) -> "State":
        hand, thrown = self.hands[seat], move.cards
        drawn = sort_hand({*hand, *self.reserves[seat][: len(thrown)]}.difference(thrown))
        after = replace(
            self,
            hands=replaced(self.hands, seat, drawn),
            discards=replaced(self.discards, seat, thrown),
            events=(*self.events, Drew(seat, len(thrown), self._ace_shown(hand, thrown))),
        )
        live = seats_in(self.button, self.betting.folded)
        if seat != live[-1]:
            return replace(after, turn=live[live.index(seat) + 1])
        events = (*after.events, Began(Phase.SECOND_BETTING))
        first = opener(self.rules, events)
        last = self.button if first is None else (first - 1) % len(self.hands)
        return replace(after, phase=Phase.SECOND_BETTING, events=events).betting_from(last)

    def _paid_out(self, live: tuple[int, ...]) -> "State":
        betting = self.betting
        values = {seat: value_of(self.hands[seat]) for seat in live}
        events: list[Event] = [Began(Phase.OVER)]
        if len(live) > 1:
            events += [Showed(seat, self.hands[seat], values[seat]) for seat in live]
        won = [0] * len(self.hands)
        pots = build_pots(betting.put_in, betting.folded)
        for number, pot in enumerate(pots):
            best = max(map(values.__getitem__, pot.seats))
            winners = [seat for seat in live if seat in pot.seats and values[seat] == best]
            for seat, chips in zip(winners, share(pot.amount, len(winners)), strict=True):
                won[seat] += chips
                events.append(Won(seat, chips, number, len(pots), len(winners) > 1))
        stacks = tuple(map(add, betting.stacks, won))
        return replace(
            self,
            betting=replace(betting, stacks=stacks),
            phase=Phase.OVER,
            turn=None,
            events=(*self.events, *events),
            payoffs=tuple(map(sub, won, betting.put_in)),
        )
