"""One table's latest scene, and what is the window's own: the move being put together."""

from collections import defaultdict
from collections.abc import Iterable

from PySide6.QtCore import QObject, QTimer, Signal

from cardnight.art.sounds import Sound
from cardnight.cards import Card, Cards
from cardnight.desktop.connection import Connection
from cardnight.desktop.play.arrangement import Arrangement
from cardnight.refusal import Reason, Refused
from cardnight.scene import Preview, commands

_MILLISECONDS_TO_SETTLE = 250


class TableModel(QObject):
    changed = Signal()
    refused = Signal(object)  # the cards that were tried; `complaint` says why not

    def __init__(self, connection: Connection, parent: QObject) -> None:
        super().__init__(parent)
        screen = connection.screen
        assert screen.scene is not None
        assert screen.rulebook is not None
        self.connection = connection
        self.table, self.scene, self.rulebook = screen.table, screen.scene, screen.rulebook
        self.settings = screen.settings
        self.complaint = ""
        self.readied = ""  # the move of a button that has been made the main one
        self.preview: Preview | None = None  # of the cards chosen
        self.advised: set[int | None] = set()  # the seats that have the coach open
        self._hands: dict[int | None, Arrangement] = defaultdict(Arrangement)
        self._stepped: tuple[tuple[Cards, ...], int] = (), 0  # the plays, and the place in them
        self._asked = "", ""  # the moment, and the move that the coach is to judge
        self._asking = QTimer(self, singleShot=True, interval=_MILLISECONDS_TO_SETTLE)
        self._asking.timeout.connect(self._ask_coach)
        connection.changed.connect(self._follow)
        self._follow()

    @property
    def is_current(self) -> bool:
        """No longer, once the viewer has left this table."""
        screen = self.connection.screen
        return screen.table == self.table and screen.scene is not None

    @property
    def hand(self) -> Arrangement:
        return self._hands[self.scene.seat]

    @property
    def most_chosen(self) -> int:
        """0 while no card may be chosen."""
        picking = self.scene.controls.picking
        return picking.most if picking else 0

    @property
    def is_grouped(self) -> bool:
        """Whether the hand lies as Arrange left it."""
        groups = self.scene.hand.groups
        return bool(groups and self.settings.arrange and not self.hand.arranged)

    @property
    def unplayable(self) -> Cards:
        picking = self.scene.controls.picking
        return picking.unplayable if picking and self.settings.dim_unplayable else ()

    @property
    def next_order(self) -> str:
        """What sorting would do: restore the order after arranging, and otherwise change it."""
        if self.hand.arranged or self.is_grouped:
            return self.settings.sort
        return "suit" if self.settings.sort == "rank" else "rank"

    def choose(self, cards: Iterable[Card]) -> None:
        wanted, picking = set(cards), self.scene.controls.picking
        if picking is None or wanted == set(self.hand.chosen):
            return
        if len(wanted) > picking.most:
            self.refuse(picking.too_many)
            return
        self.hand.choose(wanted)
        self.connection.speaker.play(Sound.SELECT)
        self.ready("")

    def toggle(self, card: Card) -> None:
        self.choose({*self.hand.chosen} ^ {card})

    def step_through(self, plays: tuple[Cards, ...]) -> None:
        """Raise the first of them or, while the last one is still raised, the one after it."""
        before, place = self._stepped
        stepping = plays == before and set(plays[place]) == set(self.hand.chosen)
        self._stepped = plays, (place + 1) % len(plays) if stepping else 0
        self.choose(plays[self._stepped[1]])

    def ready(self, move: str) -> None:
        """The person has prepared a move, so their next press is no slip."""
        self.readied, self.complaint = move, ""
        self.connection.forget_press()
        self._preview_chosen()
        self.changed.emit()

    def arrange(self, cards: Cards, place: int) -> None:
        self.hand.move(cards, place)
        self.changed.emit()

    def sort(self) -> None:
        self.connection.change_setting("sort", self.next_order)
        if self.scene.hand.groups:
            self.connection.change_setting("arrange", False)
        self._forget_order()

    def toggle_groups(self) -> None:
        self.connection.change_setting("arrange", not self.is_grouped)
        self._forget_order()

    def toggle_advice(self) -> None:
        self._asking.stop()
        if coaching := self.scene.coaching:
            self.connection.send(commands.Advise(not coaching.wanted))
        elif self.scene.seat is not None:
            self.refuse(str(Refused(Reason.NO_COACH)))

    def note_ready(self, move: str) -> None:
        """While advice is open, the coach judges it once the person has stopped changing it."""
        scene, before = self.scene, self._asked
        is_open = scene.own_turn and scene.coaching and scene.coaching.wanted
        self._asked = scene.moment, move if is_open else ""
        if self._asked != before and (self._asked[1] or before[0] == scene.moment):
            self._asking.start()

    def _ask_coach(self) -> None:
        if self.is_current and self.scene.coaching and self.scene.coaching.wanted:
            self.connection.client.send(commands.Advise(True, self._asked[1]))

    def play_chosen(self) -> None:
        if picking := self.scene.controls.picking:
            self.play(picking.move(self.hand.chosen), self.hand.chosen)

    def play(self, move: str, cards: Cards = ()) -> None:
        """`cards` bounce back if it is refused."""
        if self.connection.is_slip():
            return
        if refusal := self.connection.client.preview(move).refusal:
            self.refuse(refusal, cards)
        else:
            self.hand.choose(cards)
            self.connection.press(commands.Play(move, self.scene.moment))

    def refuse(self, reason: str, cards: Cards = ()) -> None:
        self.complaint = reason
        self.connection.speaker.play(Sound.ERROR)
        self.changed.emit()
        self.refused.emit(cards)

    def stop(self) -> None:
        self.connection.changed.disconnect(self._follow)

    def _forget_order(self) -> None:
        self.hand.forget_order()
        self._follow()

    def _follow(self) -> None:
        screen = self.connection.screen
        before, scene = self.scene, screen.scene
        if scene is None or not self.is_current:
            return
        if screen.settings.sort != self.settings.sort:
            self.hand.forget_order()
        if screen.settings != self.settings:
            self.complaint = ""
        self.scene, self.settings = scene, screen.settings
        self.rulebook = screen.rulebook or self.rulebook
        if scene.deal != before.deal:
            self._hands.clear()
        if (scene.moment, scene.seat) != (before.moment, before.seat):
            self.complaint = self.readied = ""
        grouped = scene.hand.grouped if self.settings.arrange else ()
        self.hand.hold(grouped or scene.hand.in_order(self.settings.sort))
        if scene.controls.picking is None:
            self.hand.choose(())
        if scene.coaching:
            (self.advised.add if scene.coaching.wanted else self.advised.discard)(scene.seat)
        elif scene.seat is not None:
            self.advised.clear()  # the table has turned the coach off
        self._preview_chosen()
        self.changed.emit()

    def _preview_chosen(self) -> None:
        picking, chosen = self.scene.controls.picking, self.hand.chosen
        preview = self.connection.client.preview
        self.preview = preview(picking.move(chosen)) if picking and chosen else None
