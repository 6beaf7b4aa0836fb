"""Switches, choices and fields. Each has a spoken name, and reports only what the user changes."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QFontMetrics,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QLayout,
    QLineEdit,
    QScrollArea,
    QSlider,
    QSpinBox,
    QStyle,
    QStyledItemDelegate,
    QWidget,
)

from cardnight.art.palette import ACCENT, INK, MUTED, WHITE
from cardnight.desktop.icons import sign
from cardnight.desktop.theme import BODY_SIZE, LINE, font, px
from cardnight.desktop.widgets import Label, Panel, Part, PushButton, row

Changed = Callable[[Any], object]


class Switch(QCheckBox):
    """The knob's side and a tick tell its state, as well as its colour."""

    def __init__(self, name: str, on: bool, changed: Changed) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setChecked(on)
        self.setFixedSize(px(50), px(30))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: changed(self.isChecked()))

    def hitButton(self, point: QPoint) -> bool:  # noqa: N802
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        on, unit = self.isChecked(), self.height() / 30
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(unit, unit)
            painter.setPen(QPen(QColor(WHITE), 2) if self.hasFocus() else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(ACCENT if on else LINE))
            painter.drawRoundedRect(QRectF(2, 3, 46, 24), 12, 12)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(INK if on else MUTED))
            painter.drawEllipse(QPointF(36 if on else 14, 15), 8.5, 8.5)
            if on:
                painter.setPen(QPen(QColor(INK), 2, c=Qt.PenCapStyle.RoundCap))
                painter.drawPolyline([QPointF(11, 15), QPointF(14, 18), QPointF(20, 12)])


class _Option(PushButton):
    def focusInEvent(self, event: QFocusEvent) -> None:
        chosen = self.group().checkedButton()
        tabbed = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        super().focusInEvent(event)
        if event.reason() in tabbed and chosen is not None:
            chosen.setFocus()


class Segments(Panel):
    """A few values side by side. Tab stops at the one chosen, and the arrow keys choose another."""

    def __init__(self, name: str, labels: Mapping[Any, str], value: Any, changed: Changed) -> None:
        self.buttons = {option: _Option(label, role="choice") for option, label in labels.items()}
        super().__init__(row(*self.buttons.values(), gap=2, margin=2), "inset")
        self.setAccessibleName(name)
        group = QButtonGroup(self)
        for option, button in self.buttons.items():
            button.setCheckable(True)
            button.setChecked(option == value)
            button.setAccessibleDescription(name)
            button.toggled.connect(lambda on, option=option: on and changed(option))
            group.addButton(button)


class Dropdown(QComboBox):
    def __init__(
        self, name: str, labels: Mapping[Any, str], value: Any, changed: Changed, widest: int = 400
    ) -> None:
        super().__init__()
        self._widest = widest  # of a label, beyond which it ends in an ellipsis
        self.setAccessibleName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setItemDelegate(QStyledItemDelegate(self))  # the one that heeds the style sheet
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMaxVisibleItems(12)
        self.offer(labels, value)
        self.activated.connect(lambda index: changed(self._values[index]))

    def offer(self, labels: Mapping[Any, str], value: Any) -> None:
        self._values = list(labels)
        self.clear()
        metrics = QFontMetrics(font(px(BODY_SIZE)))
        for label in labels.values():
            self.addItem(metrics.elidedText(label, Qt.TextElideMode.ElideRight, px(self._widest)))
        self.setCurrentIndex(self._values.index(value))

    def showPopup(self) -> None:  # noqa: N802
        """Qt leaves no room for the scroll bar of a long list, and would cut its labels."""
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + px(32))
        super().showPopup()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        arrow = sign("down", ACCENT, px(16), self.devicePixelRatioF())
        with QPainter(self) as painter:
            painter.drawPixmap(self.width() - px(25), (self.height() - px(16)) // 2, arrow)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling past it must not change it


class NumberField(QSpinBox):
    def __init__(self, name: str, allowed: range, value: int, changed: Changed) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.setRange(allowed[0], allowed[-1])
        self.setValue(value)
        self.setFixedWidth(px(92))
        self.valueChanged.connect(changed)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class TextField(QLineEdit):
    def __init__(
        self, name: str, text: str, changed: Changed, empty: str = "", longest: int = 500
    ) -> None:
        super().__init__(text, maxLength=longest)
        self.setAccessibleName(name)
        self.setPlaceholderText(empty)
        self.setCursorPosition(0)
        self.textEdited.connect(changed)


class Slider(QSlider):
    def __init__(self, name: str, most: int, value: int, changed: Changed) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setRange(0, most)
        self.setValue(value)
        self.valueChanged.connect(changed)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """The handle comes to the pointer, where Qt would step a page towards it."""
        along, span = round(event.position().x()) - px(11), self.width() - px(22)
        self.setValue(QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), along, span))
        super().mousePressEvent(event)


def labelled(text: str, *controls: Part) -> QLayout:
    """One line of a form: what is being set, then the means to set it."""
    line = row(Label(text, wrap=True), *controls)
    line.setStretch(0, 1)
    line.addStrut(px(36))
    return line


class Scroller(QScrollArea):
    """Scrolls up and down only. With a `name` it is a stop for Tab, so that keys can scroll it."""

    def __init__(self, layout: QLayout, name: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if name else Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setProperty("role", "reachable" if name else "plain")
        self.setWidgetResizable(True)
        inside = QWidget()
        inside.setLayout(layout)
        self.setWidget(inside)

    def minimumSizeHint(self) -> QSize:
        inside = self.widget()
        width = inside.minimumSizeHint().width() if inside else 0
        return QSize(width + px(16), px(60))
