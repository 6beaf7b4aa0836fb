"""The deck, chips and avatars, each as the text of an SVG document.

Drawings use only shapes and transforms: no fonts, styles, filters, clipping or ids. So Qt and
browsers render them alike, and any number of them can be inlined in one page.
"""

from cardnight.art.avatars import avatar
from cardnight.art.back import card_back
from cardnight.art.blank import CARD_HEIGHT, CARD_RADIUS, CARD_WIDTH
from cardnight.art.chips import CHIP_VALUES, chip, chip_stack, dealer_button
from cardnight.art.faces import INDEX_WIDTH, card_face
from cardnight.art.icons import app_icon, suit_icon

__all__ = [
    "CARD_HEIGHT",
    "CARD_RADIUS",
    "CARD_WIDTH",
    "CHIP_VALUES",
    "INDEX_WIDTH",
    "app_icon",
    "avatar",
    "card_back",
    "card_face",
    "chip",
    "chip_stack",
    "dealer_button",
    "suit_icon",
]
