"""The drawings, judged by the pixels that Qt makes of them."""

import subprocess
import sys
from itertools import combinations, pairwise
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from cardnight import art
from cardnight.art import palette
from cardnight.cards import DECK, Card, Rank, Suit

AVATARS = [art.avatar(number) for number in range(12)]
CHIPS = [art.chip(value) for value in art.CHIP_VALUES]
COURTS = [card for card in DECK if Rank.JACK <= card.rank <= Rank.KING]


def render(svg, scale=1):
    """Rows of red, green, blue and alpha."""
    renderer = QSvgRenderer(QByteArray(svg.encode()))
    assert renderer.isValid()
    image = QImage(renderer.viewBox().size() * scale, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        renderer.render(painter)
    pixels = np.frombuffer(image.constBits(), np.uint8).astype(np.int16)
    return pixels.reshape(image.height(), image.width(), 4)


def ink(pixels):
    return np.asarray((pixels[..., :3].min(axis=2) < 110) & (pixels[..., 3] == 255))


def difference(one, other):
    """The share of pixels that plainly differ."""
    return float((np.abs(one - other).max(axis=2) > 60).mean())


def least_difference(pictures):
    return min(difference(one, other) for one, other in combinations(pictures, 2))


def count_blots(inked):
    unseen = set(zip(*inked.nonzero(), strict=True))
    count = 0
    while unseen:
        count += 1
        frontier = [unseen.pop()]
        while frontier:
            y, x = frontier.pop()
            neighbours = unseen & {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}
            unseen -= neighbours
            frontier += neighbours
    return count


def contrast(one, other):
    """As the Web Content Accessibility Guidelines define it."""

    def luminance(colour):
        shares = np.array(list(bytes.fromhex(colour[1:]))) / 255
        linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
        return float(linear @ (0.2126, 0.7152, 0.0722))

    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def test_drawings_use_only_what_qt_and_browsers_agree_on():
    drawings = [
        *(art.card_face(card, four_colour) for card in DECK for four_colour in (False, True)),
        *(art.suit_icon(suit) for suit in Suit),
        *AVATARS,
        *CHIPS,
        *(art.card_back(), art.chip_stack(5000), art.dealer_button(), art.app_icon()),
    ]
    for svg in drawings:
        for element in ElementTree.fromstring(svg).iter():
            assert element.tag.split("}")[1] in {"svg", "g", "path", "circle", "ellipse", "rect"}
            assert not {"id", "class", "style", "opacity"} & set(element.attrib)
        assert render(svg, 0.2)[..., 3].any()


def test_every_card_can_be_told_by_its_corner_in_a_fan_on_a_phone():
    scale = 0.22
    corner = np.s_[: round(125 * scale), : round(art.INDEX_WIDTH * scale)]
    corners = [render(art.card_face(card), scale)[corner] for card in DECK]
    assert least_difference(corners) > 0.03


def test_the_next_card_in_a_fan_cuts_off_no_index_and_uncovers_no_pip():
    for card in DECK:
        assert not ink(render(art.card_face(card)))[:125, art.INDEX_WIDTH].any(), card


def test_a_number_card_shows_that_many_separate_pips():
    for card in DECK:
        if card.rank <= Rank.TEN:
            middle = ink(render(art.card_face(card)))[:, art.INDEX_WIDTH : -art.INDEX_WIDTH]
            assert count_blots(middle) == card.rank, card


def test_each_court_figure_is_its_own():
    figures = [render(art.card_face(card))[15:150, 65:235] for card in COURTS]
    assert least_difference(figures) > 0.1


def test_courts_and_the_back_are_the_same_upside_down():
    for svg in [art.card_back(), *map(art.card_face, COURTS)]:
        # Enlarged, since Qt snaps lines thinner than a pixel. The clasp in the middle is left out.
        pixels = render(svg, 2)
        assert difference(pixels[:300], pixels[::-1, ::-1][:300]) < 0.001


@pytest.mark.parametrize(("four_colour", "expected"), [(False, 2), (True, 4)])
def test_the_number_of_suit_colours(four_colour, expected):
    faces = [render(art.card_face(Card.parse(f"3{suit.letter}"), four_colour)) for suit in Suit]
    icons = [render(art.suit_icon(suit, four_colour)) for suit in Suit]
    for pictures in (faces, icons):
        middles = {tuple(pixels[len(pixels) // 2, pixels.shape[1] // 2]) for pixels in pictures}
        assert len(middles) == expected


def test_avatars_are_round_and_clearly_different():
    portraits = [render(svg) for svg in AVATARS]
    y, x = np.ogrid[-49.5:50, -49.5:50]
    for pixels in portraits:
        assert not pixels[np.hypot(x, y) > 51, 3].any()
    assert least_difference(portraits) > 0.3


def test_any_number_has_an_avatar():
    assert (art.avatar(12), art.avatar(-1)) == (AVATARS[0], AVATARS[11])


def test_chips_are_clearly_different():
    assert least_difference([render(svg) for svg in CHIPS]) > 0.2


def test_a_stack_grows_from_nothing_and_stays_inside_its_picture():
    stacks = [render(art.chip_stack(amount))[..., 3] for amount in (0, 1, 5, 10, 99, 1000, 10**9)]
    areas = [np.count_nonzero(stack) for stack in stacks]
    assert areas[0] == 0
    assert all(less < more for less, more in pairwise(areas))
    for stack in stacks:
        assert stack.shape == stacks[0].shape
        assert np.count_nonzero(stack[1:-1, 1:-1]) == np.count_nonzero(stack)


def test_text_colours_are_legible_on_their_grounds():
    pairs = [
        *((palette.TEXT, felt.centre) for felt in palette.FELTS.values()),
        *((text, palette.PANEL) for text in (palette.MUTED, palette.DANGER, palette.GOOD)),
        *((palette.INK, button) for button in (palette.ACCENT, palette.ACCENT_PRESSED)),
        *((suit, palette.IVORY) for suit in (palette.RED, palette.BLUE, palette.GREEN)),
    ]
    for pair in pairs:
        assert contrast(*pair) >= 4.5, pair


def test_importing_the_art_loads_nothing_heavy():
    script = "import sys, cardnight.art.sounds; print({'numpy', 'PySide6'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
