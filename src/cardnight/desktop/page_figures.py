"""A page's grids and charts as widgets."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from cardnight.desktop import charts
from cardnight.desktop.avatars import Avatars
from cardnight.desktop.offers import Take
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
from cardnight.scene.pages import Chart, Entry, Grid
from cardnight.words import _

_Align = Qt.AlignmentFlag
_WIDEST_NAME = 90


def grid_of(grid: Grid, take: Take) -> QLayout:
    cells = QGridLayout()
    cells.setSpacing(0)
    cells.setColumnStretch(0, 1)
    for place, heading in enumerate(grid.headings, 1):
        if heading:
            cells.addWidget(_figure(Label(heading, "small")), 0, place)
    for number, entry in enumerate(grid.entries, 1):
        cells.setRowMinimumHeight(number, px(30))
        if entry.marked:
            cells.addWidget(Panel(role="lit"), number, 0, 1, len(grid.headings) + 1)
        cells.addLayout(_name(entry, take), number, 0)
        for place, figure in enumerate(entry.figures, 1):
            role = "strong" if figure.tone is Tone.STRONG else role_of(figure.tone)
            cells.addWidget(_figure(Label(figure.text, role)), number, place)
    return cells


def chart_of(chart: Chart, name: str, take: Take) -> QLayout:
    """Under it stand the words of the point that is pointed at."""
    points = chart.points
    usual = _("Choose a point to go there.") if points[0].offer else ""
    reading = centred(Label(usual, "small", wrap=True))
    reading.setFixedHeight(px(38))
    drawn = charts.LineChart(
        name,
        [charts.Point(x, p.value, p.text, flagged=p.flagged) for x, p in enumerate(points, 1)],
        (1, len(points)),
        lambda value: f"{value:,.0f}{chart.unit}",
        charts.round_ticks(chart.low, chart.high, min(4, chart.high - chart.low)),
        {level.text: level.value for level in chart.levels},
    )
    drawn.setMinimumHeight(px(105))
    drawn.picked.connect(lambda at: reading.setText(usual if at < 0 else points[at].text))
    if usual:
        drawn.setCursor(Qt.CursorShape.PointingHandCursor)
        drawn.activated.connect(lambda at: (offer := points[at].offer) and take(offer))
    return column(drawn, reading, gap=0)


def _figure(label: Label) -> Label:
    label.setAlignment(_Align.AlignRight | _Align.AlignVCenter)
    label.setContentsMargins(px(4), 0, px(8), 0)
    return label


def _name(entry: Entry, take: Take) -> QLayout:
    avatar = [] if entry.avatar is None else [Avatars([entry.avatar], 24)]
    name: QWidget = ElidedLabel(entry.name, "strong" if entry.marked else "body")
    if entry.offer:
        name = button = PushButton("", partial(take, entry.offer), "name")
        elided = button.fontMetrics().elidedText
        button.setText(elided(entry.name, Qt.TextElideMode.ElideRight, px(_WIDEST_NAME)))
        button.setAccessibleName(entry.name)
    line = row(*avatar, name, *([STRETCH] if entry.offer else []), gap=4)
    line.setContentsMargins(px(6), 0, 0, 0)
    return line
