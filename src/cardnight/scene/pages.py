"""A page is any screen that is a list of things with buttons: a lobby, standings, options.

Every face draws all of them with one piece of code.
"""

from cardnight.cards import Cards
from cardnight.scene.parts import Offer, Part, Remark, Scene


class Item(Part):
    title: str
    detail: str = ""
    avatars: tuple[int, ...] = ()
    cards: Cards = ()
    raised: Cards = ()  # those of `cards` that a move takes
    figure: Remark | None = None
    offers: tuple[Offer, ...] = ()
    marked: bool = False  # it is the viewer's own


class Entry(Part):
    """One line of a grid."""

    name: str
    figures: tuple[Remark, ...]
    avatar: int | None = None
    marked: bool = False
    offer: Offer | None = None  # taken by choosing the name


class Grid(Part):
    headings: tuple[str, ...]  # of the figures
    entries: tuple[Entry, ...]


class Point(Part):
    value: float
    text: str  # all that it stands for, in words
    flagged: bool = False
    offer: Offer | None = None  # an item of the page has it too, for a face that cannot point


class Chart(Part):
    """A line through evenly spaced points."""

    points: tuple[Point, ...]
    low: int
    high: int
    unit: str = ""
    levels: tuple[Point, ...] = ()  # to rule across it, on a face that has the room


class Section(Part):
    heading: str
    items: tuple[Item, ...] = ()
    note: str = ""
    grid: Grid | None = None
    chart: Chart | None = None
    abreast: bool = False  # its items stand side by side, to be compared
    aside: bool = False  # on a wide screen, it stands beside the others


class Page(Part, tag="page"):
    name: str  # it stays the same while the page only changes, so that a face keeps its place
    title: str
    detail: str = ""
    sections: tuple[Section, ...] = ()
    offers: tuple[Offer, ...] = ()  # the last is the main one
    back: Offer | None = None
    alert: Remark | None = None  # as when the table behind it waits for the viewer
    progress: float | None = None  # from 0 to 1, while it is still being worked out
    text: str = ""  # what a Copy button copies
    scene: Scene | None = None  # a table to show in place of `sections`, as in a replay
