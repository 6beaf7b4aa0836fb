"""Compares a card on the screen with its drawing. A process has one pixel ratio, so this is one."""

from PySide6.QtCore import QPoint, QPointF, QRect
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from cardnight.control import Controller
from cardnight.desktop import pictures, theme
from cardnight.desktop.felt.geometry import HAND_CARD
from cardnight.desktop.felt.painting import MARGIN
from cardnight.desktop.preferences import Preferences
from cardnight.store import Store
from tests.desktop.felt.driver import Driver, screen_at
from tests.desktop.felt.positions import big_two


def main():
    theme.apply(QApplication([]), 1.25)  # at which the felt begins on an odd row of the window
    preferences = Preferences()
    preferences.change(speed="fast", muted=True, dim_unplayable=False)
    screen = screen_at(Controller(big_two("3c 5d Kh", "4c"), Store(print)), preferences, print)
    screen.resize(1403, 871)
    screen.show()
    user = Driver(screen)
    user.settle()
    ratio = screen.devicePixelRatioF()
    scale = user.felt.plan.unit * ratio
    drawing = pictures.card(user.hand[-1], HAND_CARD, scale).toImage()
    corner = user.felt.mapTo(screen, QPointF(user.sprite("Kh").sceneBoundingRect().topLeft()))
    corner = (corner * ratio).toPoint() + QPoint(1, 1) * round(MARGIN * scale)
    inside = drawing.rect().adjusted(12, 12, -12, -12)
    parts = (drawing.copy(inside), screen.grab().toImage().copy(QRect(inside).translated(corner)))
    first, second = (
        bytes(part.convertToFormat(QImage.Format.Format_RGB32).bits()) for part in parts
    )
    print(ratio, "sharp" if first == second else "blurred")
    screen.shut_down()


if __name__ == "__main__":
    main()
