"""The felt as a widget. It shows scenes and knows nothing of playing."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QGraphicsPixmapItem, QGraphicsScene, QGraphicsView

from cardnight.art.palette import BLACK
from cardnight.cards import Card, Cards
from cardnight.desktop.connection import Connection
from cardnight.desktop.felt import geometry as sizes
from cardnight.desktop.felt.chips import Pile
from cardnight.desktop.felt.cloth import table_top
from cardnight.desktop.felt.effects import flourishes
from cardnight.desktop.felt.geometry import Geometry
from cardnight.desktop.felt.handles import Handles
from cardnight.desktop.felt.labels import NoteLook, Tag
from cardnight.desktop.felt.layout import Layout
from cardnight.desktop.felt.pieces import SCRIM, Pose
from cardnight.desktop.felt.seats import lay_seats
from cardnight.desktop.felt.showing import News, Showing
from cardnight.desktop.felt.stage import Stage
from cardnight.desktop.felt.stakes import lay_stakes
from cardnight.desktop.felt.trick import lay_trick
from cardnight.desktop.theme import tint

_PACES = {"relaxed": 1.3, "normal": 1.0, "fast": 0.6, "instant": 0.0}


class FeltView(QGraphicsView):
    refitted = Signal()
    happened = Signal()  # `laid` has news

    def __init__(self, connection: Connection) -> None:
        super().__init__()
        self.setScene(QGraphicsScene(self))
        self.stage = Stage(self.scene())
        self.handles = Handles(self)
        self.plan = Geometry(self.width(), self.height())
        self.laid: Layout | None = None
        self._connection = connection
        self._showing: Showing | None = None
        self._cloth_for: object = None
        self._handled: object = None
        self._cloth = QGraphicsPixmapItem()
        self.scene().addItem(self._cloth)
        self._scrim = self.scene().addRect(QRectF(), Qt.PenStyle.NoPen, tint(BLACK, 0.62))
        self._scrim.setZValue(SCRIM)
        self._scrim.hide()
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setInteractive(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().setAutoFillBackground(False)
        connection.settings_changed.connect(self._refit)

    def present(self, showing: Showing) -> None:
        """While the felt is hidden, this only notes what it is to show."""
        self._showing = showing
        if self.isVisible():
            self._lay_out(refit=self.laid is None)

    def spot_at(self, point: QPointF) -> Pose:
        return Pose(point.x() / self.plan.unit, point.y() / self.plan.unit)

    def area(self, centre: Pose, width: float, height: float) -> QRect:
        unit = self.plan.unit
        corner = QPointF(centre.x - width / 2, centre.y - height / 2) * unit
        return QRect(corner.toPoint(), QRectF(0, 0, width * unit, height * unit).size().toSize())

    def hand_area(self) -> QRect:
        """Room for a whole hand as it is dealt."""
        if self.laid is None:
            return QRect()
        first, *_rest, last = self.plan.row(self.laid.scene.hand_size, self.laid.hand_step)
        width = self.laid.hand_width + 12
        return self.area(first.towards(last, 0.5), width, sizes.HAND_HEIGHT + 16)

    def slots(self) -> list[tuple[Card, Pose]]:
        """The cards of the hand at the bottom, left to right, and where each lies at rest."""
        if self.laid is None:
            return []
        hand = self.laid.showing.hand
        return list(zip(hand, self.laid.hand_row(len(hand)), strict=True))

    def words_at(self, point: QPoint) -> str:
        looks = (getattr(item, "look", None) for item in self.items(point))
        return next((look.text for look in looks if isinstance(look, Tag | Pile | NoteLook)), "")

    def bounce(self, cards: Cards) -> None:
        if self.laid is not None:
            self.stage.bounce(map(self.laid.key, cards), self.plan.middle)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setSceneRect(QRectF(self.rect()))
        super().resizeEvent(event)
        self._refit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # or it would keep the arrow keys, to scroll by

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._refit()
        return super().event(event)

    def _refit(self) -> None:
        if self.isVisible():
            self._lay_out(refit=True)

    def _lay_out(self, refit: bool) -> None:
        settings, ratio = self._connection.settings, self.devicePixelRatioF()
        if refit:
            self.stage.pace = 0 if settings.reduced_motion else _PACES[settings.speed]
            self._spread_cloth(settings.felt, ratio)
        if self._showing is None:
            return
        news = News.between(self.laid.scene if self.laid else None, self._showing.scene)
        self.laid = Layout(self.plan, self._showing, news, settings.four_colour)
        for lay in (lay_seats, lay_trick, lay_stakes):
            lay(self.laid)
        self.setAccessibleName(self.laid.scene.game)
        if refit:
            origin = QPointF(self.mapTo(self.window(), QPoint()))
            self.stage.refit(self.laid.tableau, self.plan.unit, ratio, origin)
            self.refitted.emit()
        else:
            self.stage.show(self.laid.tableau)
        self._scrim.setVisible(self._showing.dimmed)
        self._place_handles(self.laid)
        if news.cues:
            self.stage.flourish(flourishes(self.laid))
            self.happened.emit()

    def _spread_cloth(self, felt: str, ratio: float) -> None:
        if self._cloth_for != (felt, self.size(), ratio):
            self._cloth_for = (felt, self.size(), ratio)
            self.plan = Geometry(self.width(), self.height())
            self._cloth.setPixmap(table_top(felt, self.width(), self.height(), ratio))
            self._scrim.setRect(QRectF(self.rect()))

    def _place_handles(self, laid: Layout) -> None:
        sights = [
            (piece.spoken, piece.spot) for piece in laid.tableau.pieces.values() if piece.spoken
        ]
        chosen, unplayable = laid.showing.grip.chosen, laid.showing.unplayable
        handled = sights, self.slots(), chosen, unplayable, self.plan.unit
        if handled == self._handled:  # as when the pointer only passes over the hand
            return
        self._handled = handled
        self.handles.describe([(text, self.area(spot, 80, 30)) for text, spot in sights])
        cards = [
            (card, self.area(spot, sizes.HAND_CARD, sizes.HAND_HEIGHT))
            for card, spot in self.slots()
        ]
        self.handles.hold(cards, chosen, unplayable)
