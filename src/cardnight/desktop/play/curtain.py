"""What hides a hand at a shared screen, until its owner is ready."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QColor, QGradient, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cardnight.art.palette import BLACK, CLARET, GOLD
from cardnight.desktop.avatars import Avatars
from cardnight.desktop.felt.painting import grown, slab
from cardnight.desktop.offers import Take, offer_buttons
from cardnight.desktop.theme import px, tint
from cardnight.desktop.widgets import STRETCH, ElidedLabel, Label, column, row
from cardnight.scene import Curtain, Seat


class CurtainPanel(QWidget):
    def __init__(self, curtain: Curtain, seat: Seat, take: Take) -> None:
        super().__init__()
        (self.main,) = offer_buttons((curtain.offer,), take)
        self.main.setMinimumWidth(0)
        self.setAccessibleName(f"{seat.name} {curtain.text}")
        lines = ElidedLabel(seat.name, "heading"), Label(curtain.text, wrap=True)
        words = column(STRETCH, *lines, STRETCH, gap=1)
        self.setLayout(
            row(STRETCH, Avatars([seat.avatar], 52), words, self.main, STRETCH, gap=10, margin=8)
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        folds = QLinearGradient(0, 0, px(23), 0)
        folds.setSpread(QGradient.Spread.ReflectSpread)
        folds.setColorAt(0, QColor(CLARET).darker(150))
        folds.setColorAt(1, QColor(CLARET))
        shade = QLinearGradient(0, 0, 0, self.height())
        for height, depth in ((0, 0.45), (0.25, 0.05), (1, 0.4)):
            shade.setColorAt(height, tint(BLACK, depth))
        cloth = grown(QRectF(self.rect()), -px(1))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            slab(painter, cloth, px(14), QBrush(folds))
            slab(painter, cloth, px(14), QBrush(shade), QColor(GOLD), px(2))
