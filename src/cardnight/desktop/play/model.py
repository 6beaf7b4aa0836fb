"""One table's latest scene, and what is the window's own: the move being put together."""

from collections import defaultdict
from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from cardnight.art.sounds import Sound
from cardnight.cards import Card, Cards
from cardnight.desktop.play.arrangement import Arrangement
from cardnight.desktop.preferences import Preferences
from cardnight.desktop.visiting import Visiting
from cardnight.refusal import Reason, Refused
from cardnight.scene import Preview, commands
from cardnight.scene.rules import Rulebook


class TableModel(QObject):
    changed = Signal()
    refused = Signal(object)  # the cards that were tried; `complaint` says why not

    def __init__(self, visiting: Visiting, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        assert visiting.table is not None
        assert visiting.scene is not None
        self.visiting, self.preferences = visiting, preferences
        self.controller, self.scene = visiting.table, visiting.scene
        self.complaint = ""
        self.readied = ""  # the move of a button that has been made the main one
        self.preview: Preview | None = None  # of the cards chosen
        self.advised: set[int | None] = set()  # the seats that have the coach open
        self._hands: dict[int | None, Arrangement] = defaultdict(Arrangement)
        self._order = preferences.settings.sort
        self._stepped: tuple[tuple[Cards, ...], int] = (), 0  # the plays, and the place in them
        visiting.changed.connect(self._follow)
        visiting.failed.connect(self.refuse)
        preferences.changed.connect(self._follow_preferences)
        self._send_settings()
        self._follow()

    @property
    def is_current(self) -> bool:
        """No longer, once the visitor has left this table."""
        return self.visiting.table is self.controller and self.visiting.scene is not None

    @property
    def rulebook(self) -> Rulebook:
        setup = self.controller.setup
        return setup.game.rulebook(setup.rules)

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
        return bool(groups and self.preferences.settings.arrange and not self.hand.arranged)

    @property
    def unplayable(self) -> Cards:
        picking = self.scene.controls.picking
        return picking.unplayable if picking and self.preferences.settings.dim_unplayable else ()

    @property
    def next_order(self) -> str:
        """What sorting would do: restore the order after arranging, and otherwise change it."""
        if self.hand.arranged or self.is_grouped:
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

    def step_through(self, plays: tuple[Cards, ...]) -> None:
        """Raise the first of them or, while the last one is still raised, the one after it."""
        before, place = self._stepped
        stepping = plays == before and set(plays[place]) == set(self.hand.chosen)
        self._stepped = plays, (place + 1) % len(plays) if stepping else 0
        self.choose(plays[self._stepped[1]])

    def ready(self, move: str) -> None:
        """The person has prepared a move, so their next press is no slip."""
        self.readied, self.complaint = move, ""
        self.visiting.forget_press()
        self._preview_chosen()
        self.changed.emit()

    def arrange(self, cards: Cards, place: int) -> None:
        self.hand.move(cards, place)
        self.changed.emit()

    def sort(self) -> None:
        order = self.next_order
        self.hand.forget_order()
        ungrouped = {"arrange": False} if self.scene.hand.groups else {}
        self.preferences.change(sort=order, **ungrouped)

    def toggle_groups(self) -> None:
        wanted = not self.is_grouped
        self.hand.forget_order()
        self.preferences.change(arrange=wanted)

    def toggle_advice(self) -> None:
        if coaching := self.scene.coaching:
            self.visiting.send(commands.Advise(not coaching.wanted))
        elif self.scene.seat is not None:
            self.refuse(str(Refused(Reason.NO_COACH)))

    def play_chosen(self) -> None:
        if picking := self.scene.controls.picking:
            self.play(picking.move(self.hand.chosen), self.hand.chosen)

    def play(self, move: str, cards: Cards = ()) -> None:
        """`cards` bounce back if it is refused."""
        if self.visiting.is_slip():
            return
        if refusal := self.visiting.visit.preview(move).refusal:
            self.refuse(refusal, cards)
        else:
            self.hand.choose(cards)
            self.visiting.press(commands.Play(move, self.scene.moment))

    def refuse(self, reason: str, cards: Cards = ()) -> None:
        self.complaint = reason
        self.preferences.speaker.play(Sound.ERROR)
        self.changed.emit()
        self.refused.emit(cards)

    def stop(self) -> None:
        self.visiting.changed.disconnect(self._follow)
        self.visiting.failed.disconnect(self.refuse)
        self.preferences.changed.disconnect(self._follow_preferences)

    def _follow(self) -> None:
        before, scene = self.scene, self.visiting.scene
        if scene is None or not self.is_current:
            return
        self.scene = scene
        if self.visiting.visit.viewer is not None and scene.seat != before.seat:
            self._send_settings()  # somebody who was watching has sat down
        if scene.deal != before.deal:
            self._hands.clear()
        if (scene.moment, scene.seat) != (before.moment, before.seat):
            self.complaint = self.readied = ""
        grouped = scene.hand.grouped if self.preferences.settings.arrange else ()
        self.hand.hold(grouped or scene.hand.in_order(self._order))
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
        preview = self.visiting.visit.preview
        self.preview = preview(picking.move(chosen)) if picking and chosen else None

    def _send_settings(self) -> None:
        self.visiting.send(commands.Pace(self.preferences.settings.pause))
        self.visiting.send(commands.AutoPass(self.preferences.settings.auto_pass))

    def _follow_preferences(self) -> None:
        settings, self.complaint = self.preferences.settings, ""
        self._send_settings()
        if settings.sort != self._order:
            self._order = settings.sort
            self.hand.forget_order()
        self.visiting.follow()
