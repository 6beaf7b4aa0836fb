"""Small signs for buttons, drawn as paths so that they need no font."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QPixmap

from cardnight.art.palette import INK, TEXT
from cardnight.art.signs import SIGNS
from cardnight.desktop import pictures
from cardnight.desktop.theme import FAINT, px
from cardnight.desktop.widgets import ButtonRole, PushButton, set_tip


@lru_cache(maxsize=64)
def sign(name: str, colour: str, size: float, ratio: float) -> QPixmap:
    path, fill = SIGNS[name], colour if name == "play" else "none"
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="{path}" '
        f'fill="{fill}" stroke="{colour}" stroke-width="2.6" stroke-linecap="round" '
        'stroke-linejoin="round"/></svg>'
    )
    return pictures.rendered(svg, size, ratio)


class IconButton(PushButton):
    """Unless it is `worded`, its text is only spoken and shown as a tip."""

    def __init__(
        self,
        icon: str,
        text: str,
        action: Callable[[], object],
        role: ButtonRole = "quiet",
        worded: bool = False,
    ) -> None:
        # Qt leaves next to no room between a sign and its words.
        super().__init__(f" {text}" if worded else "", action, role)
        self.setAccessibleName(text)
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
