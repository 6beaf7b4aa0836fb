"""Small signs for buttons, drawn as paths so that they need no font."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QPixmap

from cardnight.art.palette import INK, TEXT
from cardnight.desktop import pictures
from cardnight.desktop.theme import FAINT, px
from cardnight.desktop.widgets import Button, ButtonRole, set_tip

_STROKED = {
    "back": "M15 5l-7 7 7 7",
    "forward": "M9 5l7 7-7 7",
    "down": "M6 9l6 6 6-6",
    "first": "M17 6l-6 6 6 6M7 6v12",
    "last": "M7 6l6 6-6 6M17 6v12",
    "close": "M6 6l12 12M18 6L6 18",
    "add": "M12 5v14M5 12h14",
    "pause": "M8 5v14M9 5v14M15 5v14M16 5v14",
}
_FILLED = {"play": "M8 5l11 7-11 7z"}


def sign(name: str, colour: str, size: float, ratio: float) -> QPixmap:
    path, fill = (_FILLED[name], colour) if name in _FILLED else (_STROKED[name], "none")
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="{path}" '
        f'fill="{fill}" stroke="{colour}" stroke-width="2.6" stroke-linecap="round" '
        'stroke-linejoin="round"/></svg>'
    )
    return pictures.rendered(svg, size, ratio)


class IconButton(Button):
    """Unless it is `worded`, its text is only spoken and shown as a tip."""

    def __init__(
        self,
        icon: str,
        text: str,
        action: Callable[[], object],
        role: ButtonRole = "quiet",
        worded: bool = False,
    ) -> None:
        super().__init__(text if worded else "", action, role)
        self.setIconSize(QSize(px(17), px(17)))
        self.show_sign(icon, "" if worded else text)

    def show_sign(self, name: str, meaning: str) -> None:
        colour = INK if self.property("role") == "primary" else TEXT
        icon = QIcon()
        for mode, shade in ((QIcon.Mode.Normal, colour), (QIcon.Mode.Disabled, FAINT)):
            icon.addPixmap(sign(name, shade, px(17), self.devicePixelRatioF()), mode)
        self.setIcon(icon)
        if meaning:
            self.setAccessibleName(meaning)
            set_tip(self, meaning)
