"""The product's colours, shared by the desktop and the phone page."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Felt:
    """A table's cloth, which darkens from its centre to its edge, and the rail around it."""

    centre: str
    edge: str
    rail: str


FELTS = {
    "green": Felt(centre="#1e6f4b", edge="#0b3825", rail="#3b2416"),
    "blue": Felt(centre="#235c8a", edge="#0d2742", rail="#2e2019"),
    "wine": Felt(centre="#782a3b", edge="#38101c", rail="#281914"),
}

IVORY = "#fcf8ee"
INK = "#1b1d26"

ACCENT = "#e9b44c"
ACCENT_HOVER = "#f6c868"
ACCENT_PRESSED = "#cc9632"

PANEL = "#14201c"
TEXT = "#f5f0e1"
MUTED = "#aebbb1"
DANGER = "#ff8a7a"
GOOD = "#7fdca0"

# The inks that cards and chips are printed in.
RED = "#c5202e"
BLUE = "#1660b8"
GREEN = "#14793f"
NAVY = "#1f3358"
CLARET = "#7d1a2b"
GOLD = "#e3b04b"
OLD_GOLD = "#b5852c"
PARCHMENT = "#f4ead0"
WHITE = "#ffffff"
BLACK = "#000000"
