"""A hand of five-card draw, from the first bet to the payout."""

from itertools import combinations
from operator import add

from msgspec import Struct
from msgspec.structs import replace

from cardnight.cards import Card, Cards, Rank
from cardnight.draw.betting import Betting
from cardnight.draw.events import Acted, Began, Drew, Event, Phase, Returned, Showed, ThrownIn, Won
from cardnight.draw.hands import sort_hand, value_of
from cardnight.draw.moves import CHECK, STAND, Action, Move, read_move
from cardnight.draw.opening import awaits_opener, can_open, opener
from cardnight.draw.pots import build_pots, share
from cardnight.draw.rules import Rules
from cardnight.draw.view import View
from cardnight.game import check_seat, replaced
from cardnight.refusal import IllegalMove, Reason, Refused


class State(Struct, frozen=True):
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
                moves = self._draws(hand) if self.phase is Phase.DRAW else self._bets(seat)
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
        return self._draw(seat, checked) if self.phase is Phase.DRAW else self._bet(seat, checked)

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
        if move.is_draw != (self.phase is Phase.DRAW):
            raise IllegalMove(Reason.TIME_TO_BET if move.is_draw else Reason.TIME_TO_DRAW)
        if self.phase is Phase.DRAW:
            self._check_draw(self.hands[seat], move.cards)
        elif move.is_wager and self._lacks_openers(seat):
            raise IllegalMove(Reason.OPENING_NEEDS_JACKS)
        else:
            self.betting.check(seat, move)
        return move

    def _bets(self, seat: int) -> tuple[Move, ...]:
        return (CHECK,) if self._lacks_openers(seat) else self.betting.moves(seat)

    def _lacks_openers(self, seat: int) -> bool:
        waiting = awaits_opener(self.rules, self.phase, self.betting)
        return waiting and not can_open(self.hands[seat])

    def _draws(self, hand: Cards) -> tuple[Move, ...]:
        action, most = Action.DISCARD, self.rules.max_draw
        draws = [cards for count in range(1, most + 1) for cards in combinations(hand, count)]
        if self.rules.four_with_ace:
            draws += [cards for cards in combinations(hand, 4) if self._ace_shown(hand, cards)]
        return (STAND, *[Move(action, 0, cards) for cards in draws])

    def _ace_shown(self, hand: Cards, thrown: Cards) -> Card | None:
        if not self.rules.four_with_ace or len(thrown) != 4:
            return None
        return next((card for card in hand if card not in thrown and card.rank is Rank.ACE), None)

    def _check_draw(self, hand: Cards, thrown: Cards) -> None:
        if missing := [card for card in thrown if card not in hand]:
            raise IllegalMove(Reason.NOT_HELD, cards=tuple(missing))
        if len(thrown) > self.rules.max_draw and not self._ace_shown(hand, thrown):
            ace_allows = self.rules.four_with_ace
            reason = Reason.FOUR_NEEDS_AN_ACE if ace_allows else Reason.TOO_MANY_DISCARDS
            raise IllegalMove(reason, most=self.rules.max_draw)

    def _bet(self, seat: int, move: Move) -> "State":
        betting = self.betting.after(seat, move)
        paid = self.betting.stacks[seat] - betting.stacks[seat]
        events = (*self.events, Acted(seat, move, paid, not betting.stacks[seat]))
        after = replace(self, betting=betting, events=events)
        # Here and not in `betting_from`: if the antes leave nobody able to bet, the hand is played.
        if awaits_opener(self.rules, self.phase, betting) and betting.next_to_act(seat) is None:
            return after._thrown_in()
        return after.betting_from(seat)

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
        if turn is not None:
            return replace(self, turn=turn)
        betting, events = self.betting, self.events
        seat, uncalled = betting.uncalled()
        if uncalled:
            betting, events = betting.pay(seat, -uncalled), (*events, Returned(seat, uncalled))
        step = self.rules.bet * (2 if self.rules.betting == "fixed-limit" else 1)
        closed = replace(self, betting=betting.collected(step), events=events)
        live = self._live_seats()
        if self.phase is Phase.SECOND_BETTING or len(live) == 1:
            return closed._paid_out(live)
        return replace(closed, phase=Phase.DRAW, turn=live[0], events=(*events, Began(Phase.DRAW)))

    def _draw(self, seat: int, move: Move) -> "State":
        hand, thrown = self.hands[seat], move.cards
        kept = [card for card in hand if card not in thrown]
        after = replace(
            self,
            hands=replaced(
                self.hands, seat, sort_hand([*kept, *self.reserves[seat][: len(thrown)]])
            ),
            discards=replaced(self.discards, seat, thrown),
            events=(*self.events, Drew(seat, len(thrown), self._ace_shown(hand, thrown))),
        )
        live = self._live_seats()
        if seat != live[-1]:
            return replace(after, turn=live[live.index(seat) + 1])
        events = (*after.events, Began(Phase.SECOND_BETTING))
        first = opener(self.rules, events)
        last = self.button if first is None else first - 1
        return replace(after, phase=Phase.SECOND_BETTING, events=events).betting_from(last)

    def _live_seats(self) -> list[int]:
        """The seats still in, from the button's left."""
        folded, first = self.betting.folded, self.button + 1
        return [seat for seat in (*range(first, len(folded)), *range(first)) if not folded[seat]]

    def _paid_out(self, live: list[int]) -> "State":
        betting = self.betting
        values = {seat: value_of(self.hands[seat]) for seat in live}
        events: list[Event] = [Began(Phase.OVER)]
        if len(live) > 1:
            events += [Showed(seat, self.hands[seat], values[seat]) for seat in live]
        won = [0] * len(self.hands)
        pots = build_pots(betting.put_in, betting.folded)
        for number, pot in enumerate(pots):
            best = max(values[seat] for seat in pot.seats)
            winners = [seat for seat in live if seat in pot.seats and values[seat] == best]
            for seat, chips in zip(winners, share(pot.amount, len(winners)), strict=True):
                won[seat] += chips
                events.append(Won(seat, chips, number, len(pots), len(winners) > 1))
        stacks = tuple(stack + chips for stack, chips in zip(betting.stacks, won, strict=True))
        return replace(
            self,
            betting=replace(betting, stacks=stacks),
            phase=Phase.OVER,
            turn=None,
            events=(*self.events, *events),
            payoffs=tuple(chips - paid for chips, paid in zip(won, betting.put_in, strict=True)),
        )
