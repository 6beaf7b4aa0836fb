"""Switches, choices and fields. Each has a spoken name, and reports only what the user changes."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, QPointF, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QIcon,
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
from cardnight.desktop import pictures
from cardnight.desktop.icons import sign
from cardnight.desktop.theme import BODY_SIZE, LINE, font, px
from cardnight.desktop.widgets import Panel, PushButton, row

Changed = Callable[[Any], object]
_Focus = Qt.FocusPolicy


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

    def show_value(self, on: bool) -> None:
        self.setChecked(on)

    def hitButton(self, point: QPoint) -> bool:  # noqa: N802
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        on, unit = self.isChecked(), self.height() / 30
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(unit, unit)
            painter.setOpacity(1 if self.isEnabled() else 0.5)
            painter.setPen(QPen(QColor(WHITE), 2) if self.hasFocus() else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(ACCENT if on else LINE))
            painter.drawRoundedRect(QRectF(2, 3, 46, 24), 12, 12)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(INK if on else MUTED))
            painter.drawEllipse(QPointF(36 if on else 14, 15), 8.5, 8.5)
            if on:
                painter.setPen(QPen(QColor(INK), 2, c=Qt.PenCapStyle.RoundCap))
                painter.drawPolyline([QPointF(11, 15), QPointF(14, 18), QPointF(20, 12)])


class Segments(Panel):
    """A few values side by side. Tab stops at the one chosen, and the arrow keys choose another."""

    def __init__(self, name: str, labels: Mapping[Any, str], value: Any, changed: Changed) -> None:
        self.buttons = {each: PushButton(label, role="choice") for each, label in labels.items()}
        super().__init__(row(*self.buttons.values(), gap=2, margin=2), "inset")
        self.setAccessibleName(name)
        self._changed, self._value = changed, value
        group = QButtonGroup(self)
        for option, button in self.buttons.items():
            button.setCheckable(True)
            button.setAccessibleDescription(name)
            button.toggled.connect(partial(self._follow, option))
            group.addButton(button)
        self.show_value(value)

    def show_value(self, value: Any) -> None:
        self._value = value
        for option, button in self.buttons.items():
            button.setChecked(option == value)
            button.setFocusPolicy(_Focus.TabFocus if option == value else _Focus.NoFocus)

    def show_swatch(self, option: Any, colour: str) -> None:
        swatch = pictures.blank(px(22), px(18), self.devicePixelRatioF())
        with QPainter(swatch) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(MUTED))
            painter.setBrush(QColor(colour))
            painter.drawEllipse(QRectF(1, 1, px(16), px(16)))
        self.buttons[option].setIconSize(QSize(px(22), px(18)))
        self.buttons[option].setIcon(QIcon(swatch))

    def _follow(self, option: Any, on: bool) -> None:
        if on and option != self._value:
            had_focus = any(button.hasFocus() for button in self.buttons.values())
            self.show_value(option)
            if had_focus:
                self.buttons[option].setFocus()
            self._changed(option)


class Dropdown(QComboBox):
    def __init__(
        self, name: str, labels: Mapping[Any, str], value: Any, changed: Changed, widest: int = 400
    ) -> None:
        """A label that is wider than `widest` ends in an ellipsis."""
        super().__init__()
        self._values = list(labels)
        self.setAccessibleName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setItemDelegate(QStyledItemDelegate(self))  # the one that heeds the style sheet
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMaxVisibleItems(12)
        metrics = QFontMetrics(font(px(BODY_SIZE)))
        for label in labels.values():
            self.addItem(metrics.elidedText(label, Qt.TextElideMode.ElideRight, px(widest)))
        self.show_value(value)
        self.activated.connect(lambda index: changed(self._values[index]))

    def show_value(self, value: Any) -> None:
        self.setCurrentIndex(self._values.index(value) if value in self._values else -1)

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
        self.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
        self.valueChanged.connect(changed)

    def show_value(self, value: int) -> None:
        if value != self.value():
            with QSignalBlocker(self):
                self.setValue(value)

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

    def show_value(self, text: str) -> None:
        if text != self.text():
            self.setText(text)


class Slider(QSlider):
    def __init__(self, name: str, most: int, value: int, changed: Changed) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setRange(0, most)
        self.setValue(value)
        self.valueChanged.connect(changed)

    def show_value(self, value: int) -> None:
        if not self.isSliderDown():
            with QSignalBlocker(self):
                self.setValue(value)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasTracking() or self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()  # scrolling past a setting must not change it

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """The handle comes to the pointer, where Qt would step a page towards it."""
        along, span = round(event.position().x()) - px(11), self.width() - px(22)
        self.setValue(QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), along, span))
        super().mousePressEvent(event)


class Scroller(QScrollArea):
    """Scrolls up and down only. With a `name` it is a stop for Tab, so that keys can scroll it."""

    def __init__(self, content: QLayout | QWidget, name: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if name else Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setProperty("role", "reachable" if name else "plain")
        self.setWidgetResizable(True)
        if isinstance(content, QLayout):
            layout, content = content, QWidget()
            content.setLayout(layout)
        self.setWidget(content)
        content.setAutoFillBackground(False)

    def minimumSizeHint(self) -> QSize:
        inside = self.widget()
        width = inside.minimumSizeHint().width() if inside else 0
        return QSize(width + px(16), px(60))
