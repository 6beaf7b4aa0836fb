"""A client's stack of routes, as a value, and how it changes."""

from typing import Any, NamedTuple, TypeAlias

from cardnight.live import LiveTable
from cardnight.pages.presenter import Presenter
from cardnight.scene import routes
from cardnight.words import Problem, _

DEEPEST_STACK = 16


class PageFrame(NamedTuple):
    presenter: Presenter[Any]

    @property
    def route(self) -> routes.Route:
        route: routes.Route = self.presenter.route
        return route


class TableFrame(NamedTuple):
    route: routes.AtTable | routes.Exercise
    table: LiveTable
    interrupts: str = ""  # the title of what the viewer left for a turn at this table

    @property
    def is_exercise(self) -> bool:
        return not isinstance(self.route, routes.AtTable)


Frame: TypeAlias = PageFrame | TableFrame
Stack: TypeAlias = tuple[Frame, ...]


def tables_in(stack: Stack) -> list[TableFrame]:
    return [frame for frame in stack if isinstance(frame, TableFrame)]


def table_behind(route: routes.Route) -> int | None:
    """The id of the table whose own page that is, as its settings are."""
    return route.table if isinstance(route, routes.TableSettings | routes.Invite) else None


def on_top(stack: Stack, frame: Frame) -> Stack:
    if len(stack) >= DEEPEST_STACK:
        full = _("{limit} screens are open, which is the limit. Go back first.")
        raise Problem(full.format(limit=DEEPEST_STACK))
    return (*stack, frame)


def with_frame(stack: Stack, frame: Frame) -> Stack:
    """A frame takes the place of the last one of its kind, and of all that lay over that."""
    if isinstance(frame, TableFrame) and not frame.is_exercise:
        return _with_table(stack, frame)
    for depth, old in reversed(list(enumerate(stack))):
        if _kind(old.route) is _kind(frame.route):
            return (*stack[:depth], frame)
        # Only the way out of a table may close it.
        if _is_seat(old) and not isinstance(frame.route, routes.Friends):
            break
    return on_top(stack, frame)


def following_tables(stack: Stack, successors: dict[int, LiveTable | None]) -> Stack:
    """Each of those tables has closed. What lay over it stays, unless it was about that table."""
    frames: list[Frame] = []
    for frame in stack:
        if isinstance(frame, TableFrame) and frame.table.id in successors:
            if table := successors[frame.table.id]:
                frames.append(frame._replace(route=routes.AtTable(table.id), table=table))
        elif table_behind(frame.route) not in successors:
            frames.append(frame)
    return tuple(frames)


def _with_table(stack: Stack, frame: TableFrame) -> Stack:
    """A practice round replaces any other. Another match replaces any table or set-up."""
    for depth, old in reversed(list(enumerate(stack))):
        if isinstance(old, TableFrame) and old.table is frame.table:
            return stack[: depth + 1]
    replaced = (isinstance(old.route, routes.AtTable | routes.SetUp) for old in stack)
    if _is_practice(frame):
        replaced = (_is_practice(old) for old in stack)
    kept = next((depth for depth, it in enumerate(replaced) if it), len(stack))
    return on_top(stack[:kept], frame)


def _is_practice(frame: Frame) -> bool:
    if not isinstance(frame, TableFrame) or frame.is_exercise:
        return False
    return frame.table.now.match.setup.practice


def _is_seat(frame: Frame) -> bool:
    return isinstance(frame, TableFrame) and not (frame.is_exercise or frame.interrupts)


def _kind(route: routes.Route) -> object:
    return routes.Exercise if isinstance(route, routes.Exercise) else type(route)
