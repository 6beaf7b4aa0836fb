"""All that decides what the felt shows."""

from typing import Any

from msgspec import Struct

from cardnight.cards import Card, Cards
from cardnight.desktop.felt.scene.pieces import Spot
from cardnight.desktop.felt.scene.signs import Note, Tag
from cardnight.table import TableView


class Grip(Struct, frozen=True):
    """How the person at the bottom is holding their cards."""

    chosen: frozenset[Card] = frozenset()
    hovered: Card | None = None
    focused: Card | None = None
    carried: Cards = ()
    pointer: Spot = Spot(0, 0)  # where the carried cards are


class Showing(Struct, frozen=True):
    view: TableView
    bottom: int  # the seat nearest the viewer
    hands: dict[int, Cards]  # those that may be shown, each in the order to show it in
    onlooker: bool  # nobody holds cards here, so the bottom seat is like any other
    grip: Grip = Grip()
    prompt: Tag | None = None
    note: Note | None = None
    dimmed: bool = False  # under a scoreboard


class News(Struct, frozen=True):
    """What has happened since the felt was last shown. It only decides how pieces arrive."""

    dealt: bool = False
    events: tuple[Any, ...] = ()

    @staticmethod
    def between(before: TableView | None, view: TableView) -> "News":
        if view.round is None:
            return News()
        if before is None or before.number != view.number:
            return News(True, view.round.events)
        return News(False, view.round.events[len(before.round.events) :])
