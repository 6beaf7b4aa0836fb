"""The looks of poker's chips and button."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPixmap, QRegion

from cardnight.desktop import pictures
from cardnight.desktop.felt.labels import Tag
from cardnight.desktop.felt.painting import MARGIN, canvas, shadow, stamp
from cardnight.desktop.felt.pieces import Look


class Chips(Look, frozen=True):
    amount: int
    width: float

    def draw(self, scale: float) -> QPixmap:
        return pictures.chip_stack(self.amount, self.width, scale)


class Pile(Look, frozen=True):
    """Chips with their amount, written under them or beside them."""

    chips: Chips
    label: Tag
    beside: bool = False

    @property
    def text(self) -> str:
        return self.label.text

    def draw(self, scale: float) -> QPixmap:
        stack, pill = self.chips.draw(scale), self.label.draw(scale)
        # A few chips stand in the middle of a picture that is wide enough for many.
        used = QRegion(stack.mask()).boundingRect()
        stack = stack.copy(used.adjusted(-1, -used.top(), 1, stack.height()))
        (wide, high), (long, thick) = _measure(stack, 0), _measure(pill, MARGIN)
        if self.beside:
            pixmap, painter = canvas(wide + 3 + long, high, scale)
            left, x, y = 0.0, wide + 3, high - thick - 1
        else:
            width = max(wide, long)
            pixmap, painter = canvas(width, high + thick, scale)
            left, x, y = (width - wide) / 2, (width - long) / 2, high
        with painter:
            stamp(painter, left, 0, stack)
            stamp(painter, x - MARGIN, y - MARGIN, pill)
        return pixmap


def _measure(picture: QPixmap, margin: float) -> tuple[float, float]:
    size = picture.deviceIndependentSize()
    return size.width() - 2 * margin, size.height() - 2 * margin


class DealerButton(Look, frozen=True):
    def draw(self, scale: float) -> QPixmap:
        width = 26
        pixmap, painter = canvas(width, width, scale)
        with painter:
            shadow(painter, QRectF(0, 0, width, width), width / 2, 3)
            stamp(painter, 0, 0, pictures.dealer_button(width, scale))
        return pixmap
