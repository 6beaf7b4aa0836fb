"""What one seat knows of a round of Big Two."""

from typing import cast

from msgspec import Struct

from cardnight.bigtwo.events import Dealt, Event, Passed, Played, WentOut, places
from cardnight.bigtwo.moves import PASS, Combination, Move
from cardnight.bigtwo.ranking import ranking_for
from cardnight.bigtwo.rules import Rules
from cardnight.cards import Card, Cards
from cardnight.game import Turn


class View(Struct, frozen=True, gc=False):
    rules: Rules
    seat: int | None
    turn: int | None
    hand: Cards  # low to high
    moves: tuple[Move, ...]  # low to high, bombs last, then the pass
    counts: tuple[int, ...]  # cards held, by seat
    top: Combination | None  # the play to beat
    top_seat: int | None
    passed: tuple[bool, ...]  # by seat: out of the trick or, without lock-out, passed on `top`
    opening: Card | None  # the card that this seat must open with
    events: tuple[Event, ...]
    payoffs: tuple[int, ...]

    @property
    def hints(self) -> tuple[Combination, ...]:
        """The legal plays in the order that Lowest play steps through them."""
        return tuple(move for move in self.moves if isinstance(move, Combination))

    @property
    def history(self) -> tuple[Turn, ...]:
        return tuple(
            Turn(event.seat, str(event.play if isinstance(event, Played) else PASS))
            for event in self.events
            if isinstance(event, Played | Passed)
        )

    @property
    def gone(self) -> Cards:
        """The cards played so far, in the order that they were."""
        dealt = cast(Dealt, self.events[0])
        played = (event for event in self.events if isinstance(event, Played))
        return (*dealt.gone, *(card for event in played for card in event.play.cards))

    @property
    def unseen(self) -> Cards:
        """The cards in other hands or not dealt, low to high."""
        seen = {*self.hand, *self.gone}
        return tuple(card for card in ranking_for(self.rules).cards if card not in seen)

    @property
    def result(self) -> WentOut | None:
        last = self.events[-1]
        return last if isinstance(last, WentOut) else None

    @property
    def winner(self) -> int | None:
        """Who won the round, once it is over."""
        return None if self.result is None else self.result.seat

    @property
    def places(self) -> tuple[int, ...]:
        """Under `play_for_places`, the seats in the order they went out. At the end it has all."""
        return places(self.events)
