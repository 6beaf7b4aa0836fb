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
    figure: Remark | None = None
    offers: tuple[Offer, ...] = ()
    marked: bool = False  # it is the viewer's own


class Section(Part):
    heading: str
    items: tuple[Item, ...] = ()
    note: str = ""


class Page(Part, tag="page"):
    name: str  # it stays the same while the page only changes, so that a face keeps its place
    title: str
    detail: str = ""
    sections: tuple[Section, ...] = ()
    offers: tuple[Offer, ...] = ()  # the last is the main one
    back: Offer | None = None
    alert: Remark | None = None  # as when the table behind it waits for the viewer
    text: str = ""  # what a Copy button copies
    scene: Scene | None = None  # a table to show in place of `sections`, as in a replay
