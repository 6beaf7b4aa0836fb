"""The mouse on the felt: it hovers, clicks, sweeps and carries cards, and rests on words."""

from html import escape

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent
from PySide6.QtWidgets import QToolTip

from cardnight.cards import Card, Cards
from cardnight.desktop.felt.geometry import HAND_CARD, HAND_HEIGHT, HOVER, RAISE
from cardnight.desktop.felt.pieces import Pose
from cardnight.desktop.felt.view import FeltView
from cardnight.desktop.play.model import TableModel

HOLD_MILLISECONDS = 350
_SLOP = 7  # how far a click may wander
_PULL = 34  # upwards, to take a card out of the row


class Gestures(QObject):
    """Sliding along the hand sweeps. Pulling a card up, or holding it still, picks it up.

    A card that is raised already is picked up at once, and the others raised come with it.
    """

    changed = Signal()

    def __init__(self, felt: FeltView, model: TableModel) -> None:
        super().__init__(felt)
        self.hovered: Card | None = None
        self.carried: Cards = ()
        self.pointer = Pose(0, 0)
        self._felt, self._model = felt, model
        self._pressed: Card | None = None
        self._pressed_at = Pose(0, 0)
        self._clicked: Card | None = None
        self._before_sweep: Cards | None = None
        self._holding = QTimer(self, singleShot=True, interval=HOLD_MILLISECONDS)
        self._holding.timeout.connect(self._pick_up)
        felt.viewport().setMouseTracking(True)
        felt.viewport().installEventFilter(self)
        model.changed.connect(self._keep_to_the_hand)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            at = self._felt.spot_at(event.position())
            if event.type() == QEvent.Type.MouseMove:
                self._move(at, bool(event.buttons() & Qt.MouseButton.LeftButton))
            elif event.button() == Qt.MouseButton.RightButton:
                self.let_go()
                self._model.choose(())
            elif event.button() == Qt.MouseButton.LeftButton:
                if event.type() == QEvent.Type.MouseButtonRelease:
                    self._release(at)
                else:
                    self._press(at, again=event.type() == QEvent.Type.MouseButtonDblClick)
            return True
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            self._explain(event)
            return True
        if event.type() == QEvent.Type.Leave:
            self._hover(None)
        return False

    def let_go(self) -> None:
        self._holding.stop()
        self._pressed = self._before_sweep = None
        if self.carried:
            self.carried = ()
            self.changed.emit()

    def _explain(self, event: QHelpEvent) -> None:
        terms = self._model.rulebook.terms_in(self._felt.words_at(event.pos()))
        tip = "".join(f"<p><b>{escape(t.name)}</b><br>{escape(t.text)}</p>" for t in terms)
        QToolTip.showText(event.globalPos(), tip, self._felt)

    def _keep_to_the_hand(self) -> None:
        """The cards may be played, dealt again or hidden in the middle of a gesture."""
        if self._pressed and not {self._pressed, *self.carried} <= {*self._model.hand.cards}:
            self.let_go()

    def _card_at(self, at: Pose) -> Card | None:
        """By where the cards lie at rest, so that one in motion is no harder to hit."""
        chosen = self._model.hand.chosen
        for card, spot in reversed(self._felt.slots()):
            lift = RAISE if card in chosen else HOVER if card is self.hovered else 0
            within = -HAND_HEIGHT / 2 - lift <= at.y - spot.y <= HAND_HEIGHT / 2
            if within and abs(at.x - spot.x) <= HAND_CARD / 2:
                return card
        return None

    def _hover(self, card: Card | None) -> None:
        if card is not self.hovered:
            self.hovered = card
            shapes = Qt.CursorShape
            self._felt.viewport().setCursor(
                shapes.PointingHandCursor if card else shapes.ArrowCursor
            )
            self.changed.emit()

    def _press(self, at: Pose, again: bool) -> None:
        self.let_go()
        card, model = self._card_at(at), self._model
        if again and card is not None and card is self._clicked and model.scene.own_turn:
            self._clicked = None
            self._play((card,))
        elif card is not None:
            self._pressed, self._pressed_at, self.pointer = card, at, at
            self._holding.start()

    def _move(self, at: Pose, held: bool) -> None:
        self.pointer, start = at, self._pressed_at
        if not held:
            self.let_go()
        if self._pressed is None:
            self._hover(self._card_at(at))
        elif self.carried:
            self._carry()
        elif self._before_sweep is not None:
            self._sweep(self._pressed, self._before_sweep)
        elif max(abs(at.x - start.x), abs(at.y - start.y)) > _SLOP:
            self._holding.stop()
            raised = self._pressed in self._model.hand.chosen
            if raised or start.y - at.y > _PULL or not self._model.most_chosen:
                self._pick_up()
            elif self._card_at(Pose(at.x, self._felt.plan.hand.y)) is not self._pressed:
                self._before_sweep = self._model.hand.chosen
                self._sweep(self._pressed, self._before_sweep)

    def _sweep(self, first: Card, before: Cards) -> None:
        cards, plan = self._model.hand.cards, self._felt.plan
        last = self._card_at(Pose(self.pointer.x, plan.hand.y))
        start = cards.index(first)
        if last is None:
            last = cards[0 if self.pointer.x < self._pressed_at.x else -1]
        end = cards.index(last)
        swept = cards[start : end + 1] if end >= start else cards[end : start + 1][::-1]
        self._model.choose([*dict.fromkeys((*before, *swept))][: self._model.most_chosen])

    def _pick_up(self) -> None:
        if self._pressed is not None:
            chosen = self._model.hand.chosen
            self.carried = chosen if self._pressed in chosen else (self._pressed,)
            self.changed.emit()

    def _carry(self) -> None:
        """The row makes way for the cards while they are over it."""
        if self._over_the_table:
            self.changed.emit()
            return
        spots = [spot for _card, spot in self._felt.slots()]
        span = len(self.carried) - 1
        place = min(
            range(len(spots) - span),
            key=lambda first: abs((spots[first].x + spots[first + span].x) / 2 - self.pointer.x),
        )
        self._model.arrange(self.carried, place)

    @property
    def _over_the_table(self) -> bool:
        return self.pointer.y < self._felt.plan.prompt.y

    def _release(self, at: Pose) -> None:
        pressed, carried, swept = self._pressed, self.carried, self._before_sweep is not None
        self.pointer, start = at, self._pressed_at
        still = max(abs(at.x - start.x), abs(at.y - start.y)) <= _SLOP
        self._clicked = None
        self.let_go()
        if carried and self._over_the_table:
            self._play(carried)
        elif pressed is not None and not swept and (still or not carried):
            self._clicked = pressed
            self._model.toggle(pressed)
        self._hover(self._card_at(at))

    def _play(self, cards: Cards) -> None:
        """With those that are raised, unless that would be too many."""
        together = {*self._model.hand.chosen, *cards}
        self._model.choose(together)
        if len(together) <= self._model.most_chosen:
            self._model.play_chosen()
