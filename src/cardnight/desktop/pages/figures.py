"""A section's grid, charts and invitation."""

from collections.abc import Sequence
from functools import partial
from itertools import product

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from cardnight.desktop.avatars import Avatars
from cardnight.desktop.pages.box import Box
from cardnight.desktop.pages.charts import BarChart, LineChart
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import (
    STRETCH,
    ElidedLabel,
    Label,
    Panel,
    PushButton,
    centred,
    column,
    role_of,
    row,
)
from cardnight.scene import Tone
from cardnight.scene.pages import Bar, Chart, Grid, GridRow, Invitation
from cardnight.words import _

_FIGURE_WIDTH = 60  # about what a column of a grid takes


class QrCode(QWidget):
    """Each module is a whole number of the screen's own pixels, so that its edges are sharp."""

    def __init__(self, rows: Sequence[str]) -> None:
        super().__init__()
        self._rows = rows
        self.setAccessibleName(_("The link as a QR code"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(160), px(160))

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, count = self.devicePixelRatioF(), len(self._rows)
        room = self.size() * ratio
        unit = min(room.width(), room.height()) // count
        side = unit * count
        with QPainter(self) as painter:
            painter.scale(1 / ratio, 1 / ratio)
            painter.translate((room.width() - side) // 2, (room.height() - side) // 2)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(Qt.GlobalColor.white)
            painter.drawRoundedRect(QRect(0, 0, side, side), 2 * unit, 2 * unit)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            for down, along in product(range(count), repeat=2):
                if self._rows[down][along] == "1":
                    painter.fillRect(along * unit, down * unit, unit, unit, Qt.GlobalColor.black)


def invitation(box: Box, shown: Invitation) -> QLayout:
    site, slash, key = shown.link.partition("//")
    link = Label(site + slash + key.replace("/", "/\n").rstrip(), "small", wrap=True)
    link.setAccessibleName(_("Link"))
    link.setAccessibleDescription(shown.link)
    link.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    copy = copy_button(box, _("Copy the link"), shown.link, _("The link is copied."))
    code = box.keep(shown.code, partial(QrCode, shown.code))
    return column(code, Panel(column(centred(link), margin=4), "inset"), copy, gap=6)


def copy_button(box: Box, label: str, text: str, done: str) -> PushButton:
    def copy() -> None:
        QGuiApplication.clipboard().setText(text)
        box.form.tell(done)

    return box.keep((label, text), lambda: PushButton(label, copy))


def bar_chart(box: Box, bars: Sequence[Bar], name: str) -> QWidget:
    return box.keep(bars, partial(BarChart, name, bars))


def line_chart(box: Box, chart: Chart, name: str) -> QWidget:
    drawn = box.keep((LineChart, name), partial(LineChart, name, box.form.take))
    drawn.show_chart(chart)
    return drawn


def grid(box: Box, shown: Grid, room: int) -> QLayout:
    cells = QGridLayout()
    cells.setSpacing(0)
    cells.setColumnStretch(0, 1)
    for place, heading in enumerate(shown.headings, 1):
        if heading:
            cells.addWidget(_figure(Label(heading, "small")), 0, place)
    widest = max(px(70), room - px(_FIGURE_WIDTH * len(shown.headings) + 50))
    for number, line in enumerate(shown.rows, 1):
        cells.setRowMinimumHeight(number, px(30))
        if line.marked:
            lit = box.keep("lit", partial(Panel, role="lit"))
            lit.lower()
            cells.addWidget(lit, number, 0, 1, len(shown.headings) + 1)
        cells.addLayout(_name(box, line, widest), number, 0)
        for place, figure in enumerate(line.figures, 1):
            role = "strong" if figure.tone is Tone.STRONG else role_of(figure.tone)
            cells.addWidget(_figure(Label(figure.text, role)), number, place)
    return cells


def _figure(label: Label) -> Label:
    label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    label.setContentsMargins(px(4), 0, px(8), 0)
    return label


def _name(box: Box, line: GridRow, widest: int) -> QLayout:
    cell = row(*([] if line.avatar is None else [Avatars([line.avatar], 24)]), gap=4)
    cell.setContentsMargins(px(6), 0, 0, 0)
    if (offer := line.offer) is None:
        cell.addWidget(ElidedLabel(line.name, "strong" if line.marked else "body"), 1)
        return cell
    name = box.keep(offer, lambda: PushButton("", partial(box.form.take, offer), "name"))
    name.ensurePolished()
    name.setText(name.fontMetrics().elidedText(line.name, Qt.TextElideMode.ElideRight, widest))
    name.setAccessibleName(line.name)
    cell.addLayout(row(name, STRETCH, gap=0))
    return cell
