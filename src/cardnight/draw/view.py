"""What one seat knows of a hand of poker."""

from msgspec import Struct

from cardnight.cards import Cards
from cardnight.draw.betting import Betting
from cardnight.draw.events import Acted, Drew, Event, Phase, Showed, ThrownIn, Won
from cardnight.draw.moves import CALL, STAND, Move
from cardnight.draw.opening import awaits_opener, opener
from cardnight.draw.pots import Pot, build_pots
from cardnight.draw.rules import Rules
from cardnight.game import Turn


class View(Struct, frozen=True, gc=False):
    rules: Rules
    seat: int | None
    turn: int | None
    hand: Cards  # high to low
    moves: tuple[Move, ...]  # of wagers, the least and the greatest
    discarded: Cards
    phase: Phase
    button: int
    dealt_in: tuple[bool, ...]  # a seat with no chips sits out, and counts as folded
    betting: Betting
    events: tuple[Event, ...]
    payoffs: tuple[int, ...]

    @property
    def stacks(self) -> tuple[int, ...]:
        return self.betting.stacks

    @property
    def bets(self) -> tuple[int, ...]:
        """What each seat has bet in this round of betting."""
        return self.betting.bets

    @property
    def folded(self) -> tuple[bool, ...]:
        return self.betting.folded

    @property
    def pot(self) -> int:
        """All the chips put in, `bets` included. When the hand is over, what was played for."""
        return sum(self.betting.put_in)

    @property
    def pots(self) -> tuple[Pot, ...]:
        """The main pot and side pots in the middle, without `bets`."""
        collected = [total - bet for total, bet in zip(self.betting.put_in, self.bets, strict=True)]
        return build_pots(collected, self.folded)

    @property
    def to_call(self) -> int:
        """What calling costs the seat to act."""
        return 0 if self.turn is None else self.betting.to_call(self.turn)

    @property
    def wagers(self) -> tuple[Move, ...]:
        """The least and greatest bet or raise: one if they are the same, none if there is none."""
        return tuple(move for move in self.moves if move.is_wager)

    @property
    def all_in_move(self) -> Move | None:
        """The legal move that puts in this seat's last chip, if there is one."""
        if self.seat is None:
            return None
        stack = self.stacks[self.seat]
        if CALL in self.moves and self.to_call == stack:
            return CALL
        return next((w for w in self.wagers if w.amount == stack + self.bets[self.seat]), None)

    def cost_of(self, move: Move) -> int:
        """The chips that it puts in, for the seat to act."""
        if move.is_wager:
            return move.amount - self.bets[self.turn or 0]
        return self.to_call if move == CALL else 0

    def wager(self, fraction_of_pot: float) -> Move | None:
        """The legal bet or raise nearest to that share of the pot, if there is one."""
        wagers = self.wagers
        if not wagers or self.seat is None:
            return None
        amount = self.betting.pot_sized(self.seat, fraction_of_pot)
        return Move(wagers[0].action, max(wagers[0].amount, min(amount, wagers[-1].amount)))

    @property
    def awaits_opener(self) -> bool:
        """Whether a bet would now need jacks or better."""
        return awaits_opener(self.rules, self.phase, self.betting)

    @property
    def opener(self) -> int | None:
        """Under `jacks_to_open`, the seat that made the first bet."""
        return opener(self.rules, self.events)

    @property
    def thrown_in(self) -> bool:
        return isinstance(self.events[-1], ThrownIn)

    @property
    def history(self) -> tuple[Turn, ...]:
        moves = (event for event in self.events if isinstance(event, Acted | Drew))
        return tuple(Turn(event.seat, _as_seen(event)) for event in moves)

    @property
    def drew(self) -> dict[int, int]:
        """How many cards each seat drew, for those that have."""
        return {event.seat: event.count for event in self.events if isinstance(event, Drew)}

    @property
    def shown(self) -> dict[int, Showed]:
        return {event.seat: event for event in self.events if isinstance(event, Showed)}

    @property
    def wins(self) -> tuple[Won, ...]:
        return tuple(event for event in self.events if isinstance(event, Won))


def _as_seen(event: Acted | Drew) -> str:
    if isinstance(event, Acted):
        return str(event.move)
    if event.ace:
        return f"draw {event.count} showing {event.ace}"
    return f"draw {event.count}" if event.count else str(STAND)
