"""The look of every widget: colours, fonts, sizes and the style sheet.

Sizes are written for a 960×600 window and grow with it, in steps: see `px`.
"""

import re
from string import Template

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from cardnight.art import palette
from cardnight.words.language import current_language

SMALLEST_WINDOW = QSize(960, 600)
BODY_SIZE = 15
RAISED = "#24352e"
LINE = "#43584e"
FAINT = "#6f7f76"
ROOM = "#0b100e"  # round the table

_BODY = ["Inter", "Segoe UI", "Helvetica Neue", "Noto Sans", "Liberation Sans", "DejaVu Sans"]
_DISPLAY = ["Palatino", "Palatino Linotype", "P052", "Georgia", "Noto Serif", "DejaVu Serif"]
# Named, or a system that also has Japanese fonts may draw Chinese in their shapes.
_TRADITIONAL = ["PingFang TC", "Microsoft JhengHei UI", "Noto Sans CJK TC", "WenQuanYi Micro Hei"]
_SIMPLIFIED = ["PingFang SC", "Microsoft YaHei UI", "Noto Sans CJK SC", "WenQuanYi Micro Hei"]
# A window grows a little beyond the smallest before its contents do.
_UNZOOMED = QSize(1020, 636)
_ZOOM_STEPS = 4

_SHEET = Template("""
QLabel { color: $TEXT; background: transparent; }
QLabel:disabled { color: $FAINT; }
QLabel[role="title"] { font-family: $DISPLAY; font-size: 28px; font-weight: bold; }
QLabel[role="heading"] { font-family: $DISPLAY; font-size: 20px; font-weight: bold; }
QLabel[role="figure"] { font-size: 26px; font-weight: bold; color: $ACCENT; }
QLabel[role="score"] { font-size: 19px; font-weight: bold; color: $ACCENT; }
QLabel[role="section"] { font-weight: bold; color: $ACCENT; }
QLabel[role="strong"] { font-weight: bold; }
QLabel[role="muted"] { color: $MUTED; }
QLabel[role="small"] { color: $MUTED; font-size: 13px; }
QLabel[role="changed"] { color: $ACCENT; font-size: 13px; }
QLabel[role="danger"] { color: $DANGER; }
QLabel[role="good"] { color: $GOOD; }
QLabel[role][tone="bad"] { color: $DANGER; }
QLabel[role][tone="good"] { color: $GOOD; }

Panel { background: rgba(17, 27, 23, 232); border: 1px solid rgba(233, 180, 76, 60);
    border-radius: 14px; }
Panel[role="solid"] { background: $PANEL; border-color: rgba(233, 180, 76, 130); }
Panel[role="bare"] { background: transparent; border: none; }
Panel[role="lit"] { background: rgba(233, 180, 76, 30); border-radius: 9px; }
Panel[role="inset"] { background: rgba(255, 255, 255, 11); border: none; border-radius: 10px; }

QPushButton { color: $TEXT; background: $RAISED; border: 2px solid $LINE; border-radius: 9px;
    padding: 7px 16px; font-weight: bold; outline: none; }
QPushButton:hover { background: #31473e; border-color: #5c7568; }
QPushButton:pressed { background: #18251f; }
QPushButton[role="quiet"] { background: transparent; border-color: transparent;
    padding: 7px 11px; }
QPushButton[role="quiet"]:hover { background: rgba(255, 255, 255, 30); }
QPushButton[role="quiet"]:pressed { background: rgba(0, 0, 0, 70); }
QPushButton[role="name"] { background: transparent; border-color: transparent; padding: 2px 4px;
    text-decoration: underline; }
QPushButton[role="name"]:hover { background: rgba(255, 255, 255, 30); }
QPushButton[role="choice"] { background: transparent; border-color: transparent; color: $MUTED;
    padding: 5px 11px; border-radius: 8px; }
QPushButton[role="choice"]:hover { background: rgba(255, 255, 255, 20); color: $TEXT; }
QPushButton:checked, QPushButton[role="choice"]:checked { background: #4a4023; color: $TEXT;
    border-color: $OLD_GOLD; }
QPushButton[role="picture"] { background: transparent; border-color: transparent; padding: 2px; }
QPushButton[role="picture"]:hover { background: rgba(255, 255, 255, 30); }
QPushButton[role="vacant"] { background: transparent; border-style: dashed; color: $MUTED;
    padding: 11px; }
QPushButton[role="vacant"]:hover { background: rgba(255, 255, 255, 14); color: $TEXT; }
QPushButton[role="small"] { font-size: 13px; padding: 6px 9px; }
QPushButton[role="tiny"] { font-size: 12px; padding: 3px 9px; border-width: 1px;
    border-color: $OLD_GOLD; border-radius: 6px; }
QPushButton[role="cover"] { background: transparent; border-color: transparent; }
QPushButton[role="cover"]:hover { background: rgba(255, 255, 255, 16); }
QPushButton[role="danger"], QPushButton[danger="true"] { color: $DANGER; }
QPushButton[role="primary"] { color: $INK; border-color: $ACCENT_PRESSED;
    background: qlineargradient(x1:0, y1:0, x2:0, y2:1, stop:0 $ACCENT_HOVER, stop:1 $ACCENT); }
QPushButton[role="primary"]:hover { background: #ffd885; }
QPushButton[role="primary"]:pressed { background: $ACCENT_PRESSED; }
QPushButton[role="dimmed"] { color: $FAINT; background: rgba(20, 32, 28, 170);
    border-color: rgba(67, 88, 78, 110); }
QPushButton[role][script="han"] { font-weight: normal; }
QPushButton[role]:focus, QPushButton[role]:checked:focus { border-color: $WHITE; }
QPushButton[role]:disabled { color: $FAINT; background: rgba(20, 32, 28, 170);
    border-color: rgba(67, 88, 78, 110); }
QPushButton[role="quiet"]:disabled,
QPushButton[role="choice"]:disabled, QPushButton[role="cover"]:disabled {
    background: transparent; border-color: transparent; }

QLineEdit, QAbstractSpinBox, QComboBox { color: $TEXT; background: #0c1512; padding: 6px 9px;
    border: 2px solid $LINE; border-radius: 8px; selection-color: $INK;
    selection-background-color: $ACCENT; placeholder-text-color: #8b9a91; outline: none; }
QComboBox { background: $RAISED; padding-right: 26px; combobox-popup: 0; }
QLineEdit:hover, QAbstractSpinBox:hover, QComboBox:hover { border-color: #5c7568; }
QLineEdit:focus, QAbstractSpinBox:focus, QComboBox:focus { border-color: $WHITE; }
QLineEdit:disabled, QAbstractSpinBox:disabled, QComboBox:disabled { color: $FAINT; }
QAbstractSpinBox::up-button, QAbstractSpinBox::down-button, QComboBox::drop-down {
    width: 0; border: none; }
QAbstractItemView, QMenu { color: $TEXT; background: $PANEL; outline: none; }
QComboBox QAbstractItemView, QMenu { border: 1px solid $OLD_GOLD; padding: 3px; }
QComboBox QAbstractItemView::item, QMenu::item { padding: 6px 10px; border-radius: 5px; }
QComboBox QAbstractItemView::item:selected, QMenu::item:selected { color: $INK;
    background: $ACCENT; }
QMenu::item:disabled { color: $FAINT; }
QFileDialog QToolButton { background: $MUTED; border-radius: 5px; padding: 4px; }
QFileDialog QToolButton:disabled { background: $LINE; }
QToolTip { color: $TEXT; background: $PANEL; border: 1px solid $OLD_GOLD; padding: 5px; }

QSlider { min-height: 26px; }
QSlider::groove { height: 6px; border-radius: 3px; background: $LINE; }
QSlider::sub-page { border-radius: 3px; background: $ACCENT; }
QSlider::sub-page:disabled { background: $FAINT; }
QSlider::handle { width: 16px; margin: -8px 0; border-radius: 10px; background: $ACCENT;
    border: 3px solid $ACCENT; }
QSlider::handle:hover { background: $ACCENT_HOVER; }
QSlider::handle:focus { border-color: $WHITE; }
QSlider::handle:disabled { background: $FAINT; border-color: $FAINT; }
QProgressBar { border: none; border-radius: 4px; background: $LINE; max-height: 8px; }
QProgressBar::chunk { border-radius: 4px; background: $ACCENT; }

QScrollArea, QScrollArea > QWidget, QScrollArea > QWidget > .QWidget {
    background: transparent; border: none; }
Scroller[role="reachable"] { border: 2px solid transparent; border-radius: 9px; padding: 6px; }
Scroller[role="ringed"] { border: 2px solid transparent; border-radius: 9px; }
Scroller[role="reachable"]:focus, Scroller[role="ringed"]:focus { border-color: $WHITE; }
QScrollBar { background: transparent; border: none; }
QScrollBar:vertical { width: 12px; }
QScrollBar:horizontal { height: 12px; }
QScrollBar::handle { background: #5c7568; border-radius: 3px; margin: 3px; }
QScrollBar::handle:vertical { min-height: 32px; }
QScrollBar::handle:horizontal { min-width: 32px; }
QScrollBar::handle:hover { background: $ACCENT; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
""")

_zoom = 1.0


def px(size: float) -> int:
    """A size for the smallest window, at the zoom now in force."""
    return round(size * _zoom)


def zoom() -> float:
    return _zoom


def zoom_for(window: QSize) -> float:
    fits = min(window.width() / _UNZOOMED.width(), window.height() / _UNZOOMED.height())
    return max(1.0, int(fits * _ZOOM_STEPS) / _ZOOM_STEPS)


def font(pixels: int, bold: bool = False, display: bool = False) -> QFont:
    """For painting. `display` is the serif face of titles. It is not zoomed: use `px` for that."""
    face = QFont([*(_DISPLAY if display else _BODY), *_chinese()])
    face.setPixelSize(max(1, pixels))
    face.setBold(bold)
    return face


def _chinese() -> list[str]:
    return _SIMPLIFIED if current_language() == "zh_CN" else _TRADITIONAL


def tint(colour: str, opacity: float) -> QColor:
    tinted = QColor(colour)
    tinted.setAlphaF(opacity)
    return tinted


def apply(app: QApplication, zoom: float = 1.0) -> None:
    """Dress the whole program. Widgets without a font of their own follow the zoom."""
    global _zoom
    _zoom = zoom
    if not app.styleSheet():
        app.setStyle("Fusion")
        app.setPalette(_palette())
    app.setFont(font(px(BODY_SIZE)))
    families = ", ".join(f'"{family}"' for family in (*_DISPLAY, *_chinese()))
    sheet = _SHEET.substitute(
        vars(palette), RAISED=RAISED, LINE=LINE, FAINT=FAINT, DISPLAY=families
    )
    # Rounded down, since Qt drops a corner whose radius is over half the side.
    app.setStyleSheet(re.sub(r"(\d+)px", lambda size: f"{int(int(size[1]) * zoom)}px", sheet))


def _palette() -> QPalette:
    """For the little that the sheet does not reach, such as Qt's own file chooser."""
    colours = QPalette(QColor(RAISED), QColor(palette.PANEL))
    colours.setColor(QPalette.ColorRole.Highlight, QColor(palette.ACCENT))
    colours.setColor(QPalette.ColorRole.HighlightedText, QColor(palette.INK))
    return colours
