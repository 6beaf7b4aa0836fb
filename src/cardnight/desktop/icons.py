"""Small signs for buttons, drawn as paths so that they need no font."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QPixmap

from cardnight.art.palette import INK, TEXT
from cardnight.desktop import pictures
from cardnight.desktop.theme import FAINT, px
from cardnight.desktop.widgets import ButtonRole, PushButton, set_tip

_STROKED = {
    "back": "M15 5l-7 7 7 7",
    "forward": "M9 5l7 7-7 7",
    "down": "M6 9l6 6 6-6",
    "first": "M17 6l-6 6 6 6M7 6v12",
    "last": "M7 6l6 6-6 6M17 6v12",
    "close": "M6 6l12 12M18 6L6 18",
    "add": "M12 5v14M5 12h14",
    "history": "M12 7v5l3 2M21 12a9 9 0 1 1-18 0a9 9 0 1 1 18 0",
    "chart": "M5 20v-7M12 20V4M19 20V9",
    "person": "M16 7a4 4 0 1 1-8 0a4 4 0 1 1 8 0M4 21c0-8 16-8 16 0",
    "people": "M12 8a3 3 0 1 1-6 0a3 3 0 1 1 6 0M2 20c0-7 14-7 14 0M16 5c4 0 4 6 0 6M19 15l3 5",
    "menu": "M5 12h.1M12 12h.1M19 12h.1",
    "hide": "M3 10c4 6 14 6 18 0M12 15v4M6 13l-2 3M18 13l2 3",
    "undo": "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
    "log": "M5 6h14M5 12h14M5 18h9",
    "tracker": "M4 5h6v5H4zM14 5h6v5h-6zM4 14h6v5H4zM14 14h6v5h-6z",
    "sound": "M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
    "muted": "M4 10v4h3l5 4V6l-5 4zM16 9l5 6M21 9l-5 6",
    "keys": "M2 6h20v13H2zM7 11h.1M12 11h.1M17 11h.1M8 15h8",
    "settings": "M4 7h16M4 17h16M9 4v6M15 14v6",
    "rules": "M12 7C9 5 6 5 3 5v13c3 0 6 0 9 2c3-2 6-2 9-2V5c-3 0-6 0-9 2v13",
    "lessons": "M2 9l10-5 10 5-10 5zM6 12v5c4 3 8 3 12 0v-5",
    "puzzles": "M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 2-2 3.5M12 20h.1",
    "progress": "M3 18l6-6 4 3 8-9M16 6h5v5",
    "question": "M7.5 8.5a4.5 4.5 0 1 1 7 3.7c-1.7 1.1-2.5 1.7-2.5 3.3M12 20.5h.1",
    "power": "M12 3v8M6.5 6.5a8 8 0 1 0 11 0",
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
