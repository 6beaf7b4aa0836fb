"""The controller's latest scene, and what is the window's own: the move being put together."""

import time
from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import Future

from PySide6.QtCore import QObject, Signal

from cardnight.art.sounds import Sound
from cardnight.cards import Card, Cards
from cardnight.control import Controller
from cardnight.desktop.background import main_thread
from cardnight.desktop.play.arrangement import Arrangement
from cardnight.desktop.preferences import Preferences
from cardnight.scene import Preview, commands

# For so long after a press has been answered, another is taken for a slip of the finger.
SLIP_SECONDS = 0.4
_SLIPS_TO_HAND_OVER = 3  # the curtain waits longer, since the screen has to change hands


class TableModel(QObject):
    changed = Signal()
    refused = Signal(object)  # the cards that were tried; `complaint` says why not

    def __init__(self, controller: Controller, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self.controller, self.preferences = controller, preferences
        self.complaint = ""
        self.readied = ""  # the move of a button that has been made the main one
        self.preview: Preview | None = None  # of the cards chosen
        self.advised: set[int | None] = set()  # the seats that have the coach open
        self.unanswered = 0  # commands
        self._hands: dict[int | None, Arrangement] = defaultdict(Arrangement)
        self._order = preferences.settings.sort
        self._pressed_at: float | None = None
        self._pressing = self._stale = self._stopped = False
        self._call = main_thread().call
        self._unsubscribe = controller.subscribe(self._note_change)
        self.scene = controller.scene()
        preferences.changed.connect(self._follow_preferences)
        self._follow_preferences()

    @property
    def hand(self) -> Arrangement:
        return self._hands[self.scene.seat]

    @property
    def most_chosen(self) -> int:
        """0 while no card may be chosen."""
        picking = self.scene.controls.picking
        return picking.most if picking else 0

    @property
    def next_order(self) -> str:
        """What sorting would do: restore the order after arranging, and otherwise change it."""
        if self.hand.arranged:
            return self._order
        return "suit" if self._order == "rank" else "rank"

    def choose(self, cards: Iterable[Card]) -> None:
        wanted, picking = set(cards), self.scene.controls.picking
        if picking is None or wanted == set(self.hand.chosen):
            return
        if len(wanted) > picking.most:
            self.refuse(picking.too_many)
            return
        self.hand.choose(wanted)
        self.preferences.speaker.play(Sound.SELECT)
        self.ready("")

    def toggle(self, card: Card) -> None:
        self.choose({*self.hand.chosen} ^ {card})

    def ready(self, move: str) -> None:
        """The person has prepared a move, so their next press is no slip."""
        self.readied, self.complaint, self._pressed_at = move, "", None
        self._preview_chosen()
        self.changed.emit()

    def arrange(self, cards: Cards, place: int) -> None:
        self.hand.move(cards, place)
        self.changed.emit()

    def sort(self) -> None:
        order = self.next_order
        self.hand.forget_order()
        self.preferences.change(sort=order)

    def toggle_advice(self) -> None:
        if coaching := self.scene.coaching:
            self.send(commands.Advise(not coaching.wanted))

    def play_chosen(self) -> None:
        if picking := self.scene.controls.picking:
            self.play(picking.move(self.hand.chosen), self.hand.chosen)

    def play(self, move: str, cards: Cards = ()) -> None:
        """`cards` bounce back if it is refused."""
        if self.is_slip():
            return
        if refusal := self.controller.preview(move).refusal:
            self.refuse(refusal, cards)
        else:
            self.hand.choose(cards)
            self.press(commands.Play(move, self.scene.moment))

    def is_slip(self) -> bool:
        """Whether a press now would land on what the last one brought up."""
        seconds = SLIP_SECONDS * (_SLIPS_TO_HAND_OVER if self.scene.curtain else 1)
        recent = self._pressed_at is not None and time.monotonic() < self._pressed_at + seconds
        return self._pressing or recent

    def note_press(self) -> None:
        self._pressed_at = time.monotonic()

    def press(self, command: commands.Command) -> None:
        """Send a command that brings up something else to press."""
        self._pressing = True
        self.send(command, pressed=True)

    def send(self, command: commands.Command, pressed: bool = False) -> None:
        self.unanswered += 1
        sent = self.controller.send(command)
        sent.add_done_callback(lambda done: self._call(lambda: self._answer(done, pressed)))

    def refuse(self, reason: str, cards: Cards = ()) -> None:
        self.complaint = reason
        self.preferences.speaker.play(Sound.ERROR)
        self.changed.emit()
        self.refused.emit(cards)

    def stop(self) -> None:
        if not self._stopped:
            self._stopped = True
            self._unsubscribe()
            self.preferences.changed.disconnect(self._follow_preferences)

    def _answer(self, done: Future[None], pressed: bool) -> None:
        self.unanswered -= 1
        if self._stopped:
            return
        if pressed:
            self._pressing = False
            self.note_press()
        if failure := done.exception():
            self.refuse(str(failure))

    def _note_change(self) -> None:
        """On the controller's thread. Many changes between two frames are drawn once."""
        if not self._stale:
            self._stale = True
            self._call(self._follow)

    def _follow(self) -> None:
        if self._stopped:
            return
        self._stale = False
        before, self.scene = self.scene, self.controller.scene()
        scene = self.scene
        if scene.deal != before.deal:
            self._hands.clear()
        if (scene.moment, scene.seat) != (before.moment, before.seat):
            self.complaint = self.readied = ""
        self.hand.hold(scene.hand.in_order(self._order))
        if scene.controls.picking is None:
            self.hand.choose(())
        if scene.coaching:
            (self.advised.add if scene.coaching.wanted else self.advised.discard)(scene.seat)
        self._preview_chosen()
        self.changed.emit()

    def _preview_chosen(self) -> None:
        picking, chosen = self.scene.controls.picking, self.hand.chosen
        self.preview = self.controller.preview(picking.move(chosen)) if picking and chosen else None

    def _follow_preferences(self) -> None:
        settings, self.complaint = self.preferences.settings, ""
        self.send(commands.Pace(settings.pause))
        self.send(commands.AutoPass(settings.auto_pass))
        if settings.sort != self._order:
            self._order = settings.sort
            self.hand.forget_order()
        self._follow()
