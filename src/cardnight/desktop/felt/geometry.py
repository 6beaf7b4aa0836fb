"""Where things go on a felt of some size.

Lengths are in units, of which there are at least 800 by 500, so that what fits once fits always.
"""

from bisect import bisect

from cardnight.desktop.felt.labels import PLATE_HEIGHT, PLATE_WIDTH
from cardnight.desktop.felt.pieces import Pose
from cardnight.desktop.pictures import CARD_ASPECT

HAND_CARD, TRICK_CARD, SHOWN_CARD, FAN_CARD = 92, 78, 58, 46
HAND_HEIGHT = HAND_CARD * CARD_ASPECT
RAISE, HOVER = 24, 9

_LEAST_WIDTH, _LEAST_HEIGHT = 800, 500
_WIDEST, _TALLEST = 2.15, 0.68  # as shares of the other side
# A big window spends some of its room on air, and the rest on bigger cards.
_GROWTH = 0.88
# The pictures are drawn again for each size, so a window that is being dragged takes few.
_SIZES_TO_DOUBLE = 16
_EASY_STEP = 30
_GROUP_STEPS = 21, 27  # the least and the most, between the cards of one group
_EDGE = PLATE_WIDTH / 2 + 14
# The opponents' places from left to right, as shares of the width and from the top to the middle.
_PLACES = {
    1: ((0.5, 0),),
    2: ((0.2, 0.12), (0.8, 0.12)),
    3: ((0, 1), (0.5, 0), (1, 1)),
    4: ((0, 1), (0.335, 0), (0.665, 0), (1, 1)),
}


class Geometry:
    def __init__(self, width: int, height: int) -> None:
        fits = min(width / _LEAST_WIDTH, height / _LEAST_HEIGHT)
        unit: float = min(fits, fits**_GROWTH)
        self.unit = max(1, int(unit * _SIZES_TO_DOUBLE)) / _SIZES_TO_DOUBLE  # in logical pixels
        across, down = width / self.unit, height / self.unit
        self.width, self.height = min(across, down * _WIDEST), down
        self.height = min(down, self.width * _TALLEST)
        self.left, self.top = (across - self.width) / 2, (down - self.height) / 2
        self.right, self.bottom = self.left + self.width, self.top + self.height
        self.hand = Pose(across / 2, self.bottom - 23 - HAND_HEIGHT / 2)
        self.prompt = self.hand.moved(y=-HAND_HEIGHT / 2 - RAISE - 20)
        self.middle = Pose(across / 2, (self.top + 128 + self.prompt.y - 14) / 2)

    def plate(self, place: int, players: int, hand_width: float | None) -> Pose:
        """Place 0 is at the bottom, beside any hand held there. The rest go clockwise."""
        if place == 0 and hand_width is None:
            return Pose(self.hand.x, self.bottom - 58)
        if place == 0 and hand_width is not None:
            x = max(self.left + _EDGE, self.hand.x - hand_width / 2 - _EDGE)
            return Pose(x, self.bottom - 23 - PLATE_HEIGHT / 2)
        across, down = _PLACES[players - 1][place - 1]
        # With room to spare, they come in from the rail.
        edge = _EDGE + min(50, (self.width - _LEAST_WIDTH) * 0.18)
        x = min(max(self.left + across * self.width, self.left + edge), self.right - edge)
        top = self.top + 88 + min(26, (self.height - _LEAST_HEIGHT) * 0.35)
        return Pose(x, top + down * (self.middle.y + 22 - top))

    def step(self, count: int, widest: float) -> float:
        """From card to card in the hand, which closes up a little before it leaves the centre."""
        gaps, room = max(1, count - 1), self.width - 2 * _EDGE - HAND_CARD
        return min(widest, max((room - 2 * _EDGE) / gaps, _EASY_STEP), (room - 14) / gaps)

    def row(self, count: int, widest: float) -> list[Pose]:
        step, first = self.step(count, widest), self.left + 2 * _EDGE + HAND_CARD / 2
        start = max(first, self.hand.x - step * (count - 1) / 2)
        return [Pose(start + number * step, self.hand.y) for number in range(count)]

    def grouped_row(self, count: int, breaks: tuple[int, ...], least_x: float) -> list[Pose]:
        """A row whose cards close up, to leave a gap before each of `breaks` if they can."""
        room, steps = self.right - 14 - HAND_CARD / 2 - least_x, count - 1
        clear, (least, most) = HAND_CARD + 8, _GROUP_STEPS
        wanted = (room - clear * len(breaks)) / max(1, steps - len(breaks))
        step = min(max(wanted, least), most, room / steps)
        gap = min(clear - step, (room - step * steps) / len(breaks))
        start = max(least_x, self.hand.x - (step * steps + gap * len(breaks)) / 2)
        return [
            Pose(start + place * step + gap * bisect(breaks, place), self.hand.y)
            for place in range(count)
        ]


def spread(centre: Pose, count: int, step: float, bend: float = 0) -> list[Pose]:
    """A row of cards. With a `bend`, in degrees from one to the next, it is a fan."""
    places = (number - (count - 1) / 2 for number in range(count))
    return [
        Pose(centre.x + place * step, centre.y + place**2 * step * bend / 115, place * bend)
        for place in places
    ]
