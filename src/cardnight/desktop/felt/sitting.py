"""The people at this machine, sitting at a live table: what they see, hold and do."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from cardnight.art.sounds import Sound
from cardnight.bigtwo.moves import PASS
from cardnight.cards import Card, Cards
from cardnight.desktop.felt.errands import courier
from cardnight.desktop.felt.hand import MOST_CHOSEN, Hand
from cardnight.desktop.felt.viewpoint import Viewpoint
from cardnight.desktop.preferences import Preferences
from cardnight.draw.events import Phase
from cardnight.draw.moves import Action, discard
from cardnight.refusal import Refused
from cardnight.table import Autoplay, Game, Table, sorted_by
from cardnight.table.autoplay import pause_before_passing
from cardnight.words import _

_PAUSES_BETWEEN_ROUNDS = 5  # at a table of bots alone


class Sitting(QObject):
    changed = Signal()
    refused = Signal(object)  # the cards that were tried; `complaint` says why not

    def __init__(self, table: Table, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self.table, self.preferences = table, preferences
        self.game = table.setup.game
        self.viewpoint = Viewpoint(table.setup.local_seats)
        self.view = table.view(None)
        self.complaint = ""
        self._hands: dict[int | None, Hand] = defaultdict(Hand)
        self._order = preferences.settings.sort
        self._attending = self._stopped = False
        self._chore: tuple[int, Callable[[], None]] | None = None
        self.clock = QTimer(self, singleShot=True)
        self.clock.timeout.connect(self._do_chore)
        self.autoplay = Autoplay(table, preferences.settings.pause)
        send = courier().send
        self._unsubscribe = table.subscribe(lambda: send(self._follow))
        preferences.changed.connect(self._follow_preferences)
        if self.game is Game.BIGTWO and self.view.round is None and self.view.can_deal:
            table.deal()
        self._take_view()

    @property
    def hand(self) -> Hand:
        return self._hands[self.view.seat]

    @property
    def on_turn(self) -> bool:
        return self.view.turn is not None and self.view.turn == self.view.seat

    @property
    def moves(self) -> tuple[Any, ...]:
        return self.view.round.moves if self.on_turn else ()

    @property
    def curtained(self) -> bool:
        return self.viewpoint.curtained(self.view)

    @property
    def can_choose(self) -> bool:
        """Cards may be picked out before one's turn, if they can be played in it."""
        seat, seen = self.view.seat, self.view.round
        if seat is None or self.view.turn is None:
            return False
        if self.game is Game.BIGTWO:
            return True
        return seen.phase is Phase.DRAW and seat not in seen.drew and not seen.folded[seat]

    def choose(self, cards: Iterable[Card]) -> None:
        wanted = set(cards)
        if not self.can_choose or wanted == set(self.hand.chosen):
            return
        if len(wanted) > MOST_CHOSEN:
            self.refuse(_("A play has five cards at most."))
            return
        self.hand.choose(wanted)
        self.preferences.speaker.play(Sound.SELECT)
        self.complaint = ""
        self.changed.emit()

    def toggle(self, card: Card) -> None:
        self.choose({*self.hand.chosen} ^ {card})

    def arrange(self, cards: Cards, place: int) -> None:
        self.hand.move(cards, place)
        self.changed.emit()

    @property
    def next_order(self) -> str:
        """What sorting would do: restore the order after arranging, and otherwise change it."""
        if self.hand.arranged:
            return self._order
        return "suit" if self._order == "rank" else "rank"

    def sort(self) -> None:
        order = self.next_order
        self.hand.forget_arrangement()
        self.preferences.change(sort=order)

    def chosen_move(self) -> Any:
        return self.hand.chosen if self.game is Game.BIGTWO else discard(self.hand.chosen)

    def legal(self, move: Any) -> Any:
        """`move` as a value if it can be played now, and otherwise None."""
        if self.view.seat is None:
            return None
        try:
            return self.table.check(self.view.seat, move)
        except Refused:
            return None

    def play_chosen(self) -> None:
        if self.can_choose:
            self.play(self.chosen_move())

    def play(self, move: Any) -> None:
        seat = self.view.seat
        if seat is None or self.view.turn is None:
            return

        def make() -> None:
            self.table.play(seat, move, self.view.step)
            self.hand.choose(())
            drew = getattr(move, "action", None) is Action.DISCARD
            self.viewpoint.lingering = drew and self.viewpoint.hot_seat

        self._attempt(make, () if move is PASS else self.hand.chosen)

    def deal(self) -> None:
        self._attempt(lambda: self.table.deal(self.view.step))

    def undo(self) -> None:
        self._attempt(self.table.undo)

    def take_chips(self, seat: int) -> None:
        self._attempt(lambda: self.table.take_chips(seat))

    def leave_for_good(self) -> None:
        self._attempt(self.table.leave)

    def reveal(self) -> None:
        self.viewpoint.reveal(self.view)
        self._follow()

    def put_down(self) -> None:
        """The person has seen their new cards, and the screen may go to the next."""
        self.viewpoint.lingering = False
        self._take_view()
        self.changed.emit()

    def refuse(self, reason: str, cards: Cards = ()) -> None:
        self.complaint = reason
        self.preferences.speaker.play(Sound.ERROR)
        self.changed.emit()
        self.refused.emit(cards)

    def attend(self, attending: bool) -> None:
        """Nothing is passed or dealt for people who are looking at another screen."""
        self._attending = attending
        self._plan_chore()

    def stop(self) -> None:
        if not self._stopped:
            self._stopped = True
            self._unsubscribe()
            self.preferences.changed.disconnect(self._follow_preferences)
            self.autoplay.stop()
            self.clock.stop()

    def _attempt(self, change: Callable[[], None], cards: Cards = ()) -> None:
        try:
            change()
        except Refused as refusal:
            self._follow()
            self.refuse(str(refusal), cards)
        else:
            self._follow()

    def _follow(self) -> None:
        if self._stopped:
            return
        before = self.view, self.viewpoint.bottom
        self._take_view()
        if (self.view, self.viewpoint.bottom) != before:
            self.complaint = ""
            self.changed.emit()

    def _take_view(self) -> None:
        while True:  # until the view is of the seat that may see it, whoever moves meanwhile
            view = self.table.view(self.viewpoint.seat)
            self.viewpoint.follow(view)
            if view.seat == self.viewpoint.seat:
                break
        if view.number != self.view.number:
            self._hands.clear()
        self.view = view
        if view.round is not None:
            self.hand.hold(sorted_by(self._order, view.round.hand, view.rules))
        if not self.can_choose:
            self.hand.choose(())
        self._plan_chore()

    def _follow_preferences(self) -> None:
        settings = self.preferences.settings
        self.autoplay.pause, self.complaint = settings.pause, ""
        if settings.sort != self._order:
            self._order = settings.sort
            self.hand.forget_arrangement()
        self._take_view()
        self.changed.emit()

    def _plan_chore(self) -> None:
        """Start the clock on a move or a deal that needs no decision."""
        view, settings = self.view, self.preferences.settings
        chore: Callable[[], None] | None = None
        if settings.auto_pass and self.moves == (PASS,):
            chore = self._pass
            seconds = pause_before_passing(view, settings.pause)
        elif view.can_deal and view.bots_alone:
            chore = self.deal
            seconds = _PAUSES_BETWEEN_ROUNDS * settings.pause * (view.round is not None)
        if chore is None or self._stopped or not self._attending:
            self._chore = None
            self.clock.stop()
        elif self._chore != (view.step, chore):
            self._chore = view.step, chore
            self.clock.start(round(seconds * 1000))

    def _do_chore(self) -> None:
        planned, self._chore = self._chore, None
        if planned is not None:
            planned[1]()

    def _pass(self) -> None:
        self.play(PASS)
