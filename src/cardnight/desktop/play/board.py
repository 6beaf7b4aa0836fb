"""A scene's board, which stands over the felt between rounds and before the first."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QProgressBar

from cardnight.desktop.avatars import Avatars
from cardnight.desktop.card_strip import CardStrip
from cardnight.desktop.controls import Scroller
from cardnight.desktop.offers import Take, offer_buttons
from cardnight.desktop.play.medal import Medal
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import (
    STRETCH,
    ElidedLabel,
    Label,
    Panel,
    Part,
    centred,
    column,
    role_of,
    row,
)
from cardnight.scene import Board, Row, Scene

_WIDTH, _MARGIN = 780, 16
_LONG_TITLE = 28


class BoardPanel(Panel):
    def __init__(self, scene: Scene, board: Board, take: Take, four_colour: bool) -> None:
        buttons = offer_buttons(scene.offers, take)
        self.main = buttons[-1] if buttons else None
        self._grid = _grid(scene, board, four_colour)
        self._rows = Scroller(self._grid)
        self._inset = Panel(row(self._rows), "inset")
        content = column(_heading(board), self._inset, gap=8)
        if scene.prompt:
            role = role_of(scene.prompt.tone, "section")
            content.addWidget(centred(Label(scene.prompt.text, role, wrap=True)))
        content.addLayout(foot := row(STRETCH, *buttons, STRETCH, gap=8))
        foot.addStrut(px(42))
        content.setContentsMargins(
            px(_MARGIN), px(4 if board.champions else 12), px(_MARGIN), px(12)
        )
        super().__init__(content, "solid")
        self.setAccessibleName(f"{board.title} {board.detail}")

    def place(self, room: QRect) -> None:
        """In the middle. Rows for which there is no height can be scrolled to."""
        width = min(px(_WIDTH), room.width() - px(4))
        self._rows.setFixedHeight(0)
        self._inset.updateGeometry()  # or Qt would answer from the size that the rows last had
        rest, inside = self.heightForWidth(width), width - px(2 * _MARGIN + 2)
        rows = max(self._grid.heightForWidth(inside), self._grid.minimumSize().height())
        self._rows.setFixedHeight(max(0, min(rows, room.height() - rest)))
        area = QRect(0, 0, width, rest + self._rows.maximumHeight())
        area.moveCenter(room.center())
        self.setGeometry(area)


def _heading(board: Board) -> QLayout:
    title = Label(board.title, "title" if len(board.title) <= _LONG_TITLE else "heading", wrap=True)
    if not board.title:
        title.hide()
    detail = Label(board.detail, "muted", wrap=True)
    if len(board.champions) != 1:
        return column(centred(title), centred(detail), gap=0)
    medal = Medal(board.champions[0])
    heading = row(medal, column(STRETCH, title, detail, STRETCH, gap=0), gap=12)
    heading.setStretch(1, 1)
    return heading


def _grid(scene: Scene, board: Board, four_colour: bool) -> QLayout:
    grid = QGridLayout()
    grid.setContentsMargins(px(4), px(4), px(4), px(4))
    grid.setHorizontalSpacing(px(10))
    grid.setVerticalSpacing(px(2))
    grid.setColumnStretch(2, 1)
    for number, line in enumerate(board.rows):
        cells = _cells(scene, line, four_colour)
        grid.setRowMinimumHeight(number, px(50))
        if line.best:
            grid.addWidget(Panel(role="lit"), number, 0, 1, len(cells) + 2)
        for place, cell in enumerate(cells, 1):
            grid.addLayout(row(cell), number, place)
        for edge in (0, len(cells) + 1):
            grid.setColumnMinimumWidth(edge, 1)
    return grid


def _cells(scene: Scene, line: Row, four_colour: bool) -> list[Part]:
    seat = scene.player_of(line)
    said = (line.detail, seat.reaction or seat.attendance)
    about = [Label(text, "small", wrap=True) for text in said if text]
    who = column(STRETCH, ElidedLabel(seat.name, "strong"), *about, STRETCH, gap=0)
    cards: list[Part] = [CardStrip(line.cards, line.lit, four_colour)] if line.cards else []
    last = scene.trick.plays[-1] if scene.trick and scene.trick.plays else None
    if not cards and last and last.seat == line.seat:  # the board covers it on the felt
        cards = [CardStrip(last.cards, last.cards, four_colour)]
    change = Label(line.change.text, role_of(line.change.tone)) if line.change else Label()
    score = column(STRETCH, figure := Label(seat.score, "score"), gap=2)
    figure.setAlignment(Qt.AlignmentFlag.AlignRight)
    if line.progress is not None:
        progress = QProgressBar(textVisible=False, value=round(100 * line.progress))
        progress.setAccessibleName(scene.facts[0])
        progress.setFixedWidth(px(88))
        score.addWidget(progress, alignment=Qt.AlignmentFlag.AlignRight)
    score.addStretch(1)
    held = row(*cards, gap=4)
    held.addStretch(0)
    return [Avatars([seat.avatar], 40), who, held, change, score]
