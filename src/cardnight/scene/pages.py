"""A page is any screen but the card table. Each face draws all of them with one piece of code."""

from enum import StrEnum, auto

from cardnight.cards import Cards
from cardnight.scene.fields import Choice, Field
from cardnight.scene.parts import Offer, Part, Remark, Scene


class Item(Part):
    title: str
    detail: str = ""
    key: str = ""  # it tells the item from the others when the page changes; else the title does
    avatars: tuple[int, ...] = ()
    cards: Cards = ()
    raised: Cards = ()  # those of `cards` that a move takes
    cards_told: bool = False  # its words say which `cards`, so a face without pictures omits them
    groups: tuple[Cards, ...] = ()  # the hand that is left, split into plays; in `ABREAST` only
    chips: int = 0  # to draw as a stack
    icon: str = ""  # one of `art.signs.SIGNS`
    figure: Remark | None = None
    share: float | None = None  # how much of it is done, from 0 to 1
    remark: Remark | None = None  # a further line, such as what a setting was changed from
    inset: "Item | None" = None  # a box within a plate, such as who will play
    fields: tuple[Field, ...] = ()
    offers: tuple[Offer, ...] = ()
    # Taken by choosing the item itself. If it has `offers` too, this leads to a page with them,
    # and only a face that has no room for them uses it.
    opens: Offer | None = None
    marked: bool = False  # it is the viewer's own, or the next to do
    dimmed: bool = False  # it makes no difference now


class GridRow(Part):
    name: str
    figures: tuple[Remark, ...]
    avatar: int | None = None
    marked: bool = False
    offer: Offer | None = None  # taken by choosing the name


class Grid(Part):
    headings: tuple[str, ...]  # of the figures
    rows: tuple[GridRow, ...]


class Point(Part):
    value: float
    text: str  # all that it stands for, in words
    x: float | None = None  # without it, the points are evenly spaced
    margin: float | None = None  # how far its uncertainty reaches, either way
    flagged: bool = False
    offer: Offer | None = None  # an item of the page has it too, for a face that cannot point


class Chart(Part):
    """A line through points."""

    points: tuple[Point, ...]
    low: int
    high: int
    unit: str = ""
    levels: tuple[Point, ...] = ()  # named marks to rule across it, in place of a plain scale
    has_band: bool = False  # the points' margins are joined, as for a running estimate


class Bar(Part):
    label: str
    figure: str
    value: float
    margin: float | None = None  # half of its 95% interval
    expected: float | None = None  # what chance predicts


class Invitation(Part):
    """A link, to be shown as a QR code and as text."""

    link: str
    code: tuple[str, ...]  # the rows of its QR code with their border, in which `1` is dark


class Style(StrEnum):
    """How a section lays out its items."""

    LIST = auto()  # rows in a panel
    TILES = auto()  # side by side, each a large `figure` under its title
    PLATES = auto()  # side by side, each a panel with its cards or avatar on top and its buttons
    GALLERY = auto()  # a grid of small tiles, each its cards over a caption
    PROSE = auto()  # each a heading and a paragraph
    ABREAST = auto()  # side by side, to be compared


class Section(Part):
    """A panel. Its parts are drawn in the order in which they stand here."""

    heading: str = ""
    items: tuple[Item, ...] = ()
    note: str = ""  # after the items and figures
    caption: str = ""  # opposite the heading, as a unit is
    tools: tuple[Field, ...] = ()  # opposite the heading
    tabs: Choice | None = None  # above the items
    style: Style = Style.LIST
    invitation: Invitation | None = None
    grid: Grid | None = None
    chart: Chart | None = None
    bars: tuple[Bar, ...] = ()
    offers: tuple[Offer, ...] = ()  # at its foot
    column: int | None = None  # of `Page.columns`; with None, it spans them all


class Steps(Part):
    """The moves of a replay. A face gives it buttons and a slider, and can play it through."""

    key: str  # to `Edit` with another position
    position: int
    last: int
    seconds: float  # a step, while it plays by itself


class Page(Part, tag="page"):
    """A narrow screen shows the sections in order, and a wide one puts them in their columns."""

    name: str  # it stays the same while the page only changes, so that a face keeps its place
    title: str
    detail: str = ""
    banner: bool = False  # the title is the game's own lettering, and `offers` are ways on
    tools: tuple[Field | Offer, ...] = ()  # beside the title
    tabs: Choice | None = None  # under the title
    columns: tuple[int, ...] = ()  # their relative widths; with none, one that fits its content
    sections: tuple[Section, ...] = ()
    scene: Scene | None = None  # a table to show in place of `sections`, as in a replay
    steps: Steps | None = None  # under `scene`
    remark: Remark | None = None  # at the foot: what holds up the main button, or the coach's word
    fields: tuple[Field, ...] = ()  # at the foot
    offers: tuple[Offer, ...] = ()  # at the foot. Enter in a field takes the `main` one.
    text: str = ""  # what a Copy button copies
    progress: float | None = None  # from 0 to 1, while it is still being worked out
    back: Offer | None = None  # the client fills it in

    @property
    def items(self) -> list[Item]:
        return [item for section in self.sections for item in section.items]
