"""Compares a card on the screen with its drawing. A process has one pixel ratio, so this is one."""

from PySide6.QtCore import QPoint, QPointF, QRect
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from cardnight.desktop import pictures
from cardnight.desktop.felt.geometry import HAND_CARD
from cardnight.desktop.felt.painting import MARGIN
from cardnight.scene import commands
from tests.apps import do, host_screen, running
from tests.desktop.felt.driver import Driver, open_table
from tests.desktop.felt.positions import big_two
from tests.desktop.user import close_window, show_window


def main():
    QApplication([])
    with running() as app:
        client = host_screen(app)
        for setting in (("muted", True), ("dim_unplayable", False)):
            do(client, commands.ChangeSetting(*setting))
        open_table(client, big_two("3c 5d Kh", "4c").match, "fast")
        # At this size the felt begins on an odd row of the window.
        compare(Driver(window := show_window(client, (1403, 871))))
        close_window(window)


def compare(user):
    screen = user.screen
    user.settle()
    ratio = screen.devicePixelRatioF()
    scale = user.felt.plan.unit * ratio
    drawing = pictures.card(user.hand[-1], HAND_CARD, scale).toImage()
    corner = user.felt.mapTo(screen, QPointF(user.sprite("Kh").sceneBoundingRect().topLeft()))
    corner = (corner * ratio).toPoint() + QPoint(1, 1) * round(MARGIN * scale)
    inside = drawing.rect().adjusted(12, 12, -12, -12)
    parts = (drawing.copy(inside), screen.grab().toImage().copy(QRect(inside).translated(corner)))
    first, second = (part.convertToFormat(QImage.Format.Format_RGB32) for part in parts)
    print(ratio, "sharp" if first == second else "blurred")


if __name__ == "__main__":
    main()
