"""One screen that somebody is looking at: who they are, their language, and their routes."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from itertools import count

from msgspec.structs import replace

from cardnight import scheduler
from cardnight.client import page_controls
from cardnight.client.news import News
from cardnight.client.presenters import presenter_for
from cardnight.client.stack import (
    Frame,
    PageFrame,
    Stack,
    TableFrame,
    following_tables,
    on_top,
    table_behind,
    tables_in,
    with_frame,
)
from cardnight.client.state import ClientState
from cardnight.live import LiveTable, Room, Viewer
from cardnight.pages.presenter import Face, Outcome, Presenter
from cardnight.refusal import Reason, Refused
from cardnight.scene import Notice, Offer, Preview, commands, routes
from cardnight.scene.pages import Page
from cardnight.scene.screen import Screen
from cardnight.scene.settings import Settings
from cardnight.store import Store
from cardnight.table.people import Person
from cardnight.table.spec import Typed
from cardnight.words import Problem, _
from cardnight.words.language import speaking

_NOTICES_KEPT = 5
_CHANGING_PLACES = commands.Leave | commands.Sit

_ids = count(1)
_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())


class Client:
    """Any thread may call the face's methods, and none of them waits.

    It changes only in its own jobs, which the scheduler runs one at a time. A move is no such
    job: it goes straight to the table, so that it never waits for a page.
    """

    face: Face
    install_launcher: Callable[[], object] | None = None

    def __init__(self, store: Store, room: Room, settings: Settings) -> None:
        self.store, self.room, self.settings = store, room, settings
        self._id = next(_ids)
        self._stack: Stack = ()
        self._page: Page | None = None
        self._notices: tuple[Notice, ...] = ()
        self._unpublished: list[str] = []
        self._finished = self._closed = self._refresh_due = False
        self._in_the_room: Viewer | None = None  # as the room was last told
        self._listeners: list[Callable[[], None]] = []
        self.now = ClientState(room, self.viewer)
        self._news = News(self, self._notify)

    # For the face.

    def subscribe(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Call `listener`, on any thread, after every change. The result stops that."""
        self._listeners.append(listener)
        return partial(self._listeners.remove, listener)

    def screen(self) -> Screen:
        return self.now.screen()

    def send(self, command: commands.Command) -> Future[None]:
        """The future is settled once `screen` shows the result. Its exception says why not."""
        now = self.now
        table = None if now.page or isinstance(command, _CHANGING_PLACES) else now.table
        if table and isinstance(command, commands.TableCommand):
            with speaking(now.viewer.language):
                return self.room.send(table.id, command, now.viewer)
        return self._do(partial(self._obey, command))

    def preview(self, move: str) -> Preview:
        now = self.now
        with speaking(now.viewer.language):
            return table.preview(now.viewer, move) if (table := now.table) else Preview(move=move)

    def read_typed(self, line: str) -> Typed:
        """What a typed line means at the table. Raises `Refused` or `Problem`."""
        return self._table().read_typed(self.now.viewer, line)

    def typing_help(self) -> list[tuple[str, str]]:
        return self._table().now.match.setup.game.typing_help()

    def close(self) -> Future[None]:
        """Its own tables close, and can be resumed."""
        return scheduler.PAGES.submit(self, self._close)

    # For its pages: see `pages.presenter.Context`.

    @property
    def viewer(self) -> Viewer:
        tables = frozenset(frame.table.id for frame in tables_in(self._stack))
        top = self._stack[-1] if self._stack else None
        # A table's own pages, such as its settings, follow its play.
        in_view = top.table.id if isinstance(top, TableFrame) else top and table_behind(top.route)
        return replace(self._identity(), tables=tables, covered=tables - {in_view})

    @property
    def person(self) -> Person:
        if (person := self._identity().person) is None:
            raise Refused(Reason.NAME_NEEDED)
        return person

    def change_setting(self, key: str, value: object) -> None:
        raise NotImplementedError

    def become(self, profile: Person) -> None:
        raise Refused(Reason.HOST_ONLY)

    def tell(self, sentence: str) -> None:
        """From any thread. What a job says is published with that job's result."""
        self._unpublished.append(sentence)
        self.refresh()

    def refresh(self) -> None:
        if not self._refresh_due:
            self._refresh_due = True
            self._do(partial(setattr, self, "_refresh_due", False))

    # The host's client and a guest's each add to these.

    def _identity(self) -> Viewer:
        """All of the viewer but their tables."""
        raise NotImplementedError

    def _follow(self) -> None:
        """After each job: take in what has changed in the room."""
        closed = (frame.table for frame in tables_in(self._stack) if frame.table.closed)
        successors = {table.id: self.room.now.tables.get(table.successor) for table in closed}
        before, self._stack = self._stack, following_tables(self._stack, successors)
        # However they came to the club's table, its end leads to the standings.
        if len(self._stack) == 1 and any(frame.table.now.is_hosted for frame in tables_in(before)):
            club = self.room.now.club
            if club and not club.saved.single:
                self._go(routes.Friends())

    def _go(self, route: routes.Route) -> None:
        frame: Frame
        if isinstance(route, routes.AtTable):
            table = self._live_table(self.room.reopen(route.table, self.viewer))
            frame = TableFrame(routes.AtTable(table.id), table)
        elif isinstance(route, routes.Exercise):
            from cardnight.pages.exercises import open_exercise

            exercise = open_exercise(route, self)
            frame = TableFrame(
                route, self._live_table(self.room.start_exercise(exercise, self.viewer))
            )
        else:
            frame = PageFrame(presenter_for(route, self))
        is_bottom = isinstance(route, routes.Home | routes.Welcome)
        self._stack = (frame,) if is_bottom else with_frame(self._stack, frame)

    # Its jobs.

    def _do(self, job: Callable[[], object]) -> Future[None]:
        return scheduler.PAGES.submit(self, partial(self._carry_out, job))

    def _carry_out(self, job: Callable[[], object]) -> None:
        """A job that is refused, or that leads to a page that is, leaves the stack as it was."""
        if self._closed:
            raise Refused(Reason.TABLE_CLOSED)
        before = self._stack
        with speaking(self._identity().language):
            try:
                job()
                self._bring_up_to_date()
            except Exception as error:
                self._stack = before
                self._close_broken_pages()
                if isinstance(error, Refused | Problem):
                    raise
                raise Problem(_explained(error)) from error
            finally:
                self._publish()

    def _obey(self, command: commands.Command) -> None:
        top, page = self.now.top, self._page
        presenter = top.presenter if isinstance(top, PageFrame) else None
        match command:
            case commands.Go(route):
                self._go(route)
            case commands.Back(name):
                if len(self._stack) > 1 and name in ("", page and page.name):
                    self._stack = self._stack[:-1]
            case commands.ToTable():
                self._interrupt_for_table()
            case commands.Edit(key, value):
                if presenter and page and page_controls.is_editable(command, page):
                    self._take(presenter.edit(key, value))
            case commands.Press(key, value):
                if presenter and page and page_controls.is_offered(command, page):
                    self._take(presenter.press(key, value))
            case commands.ChangeSetting(key, value):
                self.change_setting(key, value)
            case commands.AnswerClaim(claim, wanted):
                self.room.answer_claim(self.viewer, claim, wanted).result()
            case commands.Quit():
                self._finished = self.viewer.at_host
            case commands.Sit() if self.viewer.person is None:
                self._go(routes.Welcome())
            case commands.Leave() if presenter:
                pass  # a second tap, which must not end the match at a table further down
            case commands.Leave():
                table = self._table()
                self.room.send(table.id, command, self.viewer).result()
                self._stack = following_tables(self._stack, {table.id: None})
            case commands.Shown() if self.now.table is None:
                pass  # its table has just gone
            case _:
                self.room.send(self._table().id, command, self.viewer).result()

    def _take(self, outcome: Outcome) -> None:
        if isinstance(outcome, Presenter):
            self._stack = with_frame(self._stack, PageFrame(outcome))
        elif outcome is not None:
            self._obey(outcome)

    def _interrupt_for_table(self) -> None:
        """The table goes on top of whatever is in view, to which Back then leads."""
        table, screen = self.now.waiting_table or self.now.seated_table, self.screen()
        if table and (screen.page or table.id != screen.table):
            left = screen.page or screen.scene
            frame = TableFrame(routes.AtTable(table.id), table, left.title if left else "")
            self._stack = on_top(self._stack, frame)

    def _bring_up_to_date(self) -> None:
        self._follow()
        viewer, top = self.viewer, self._stack[-1] if self._stack else None
        with speaking(viewer.language):
            if not (isinstance(top, PageFrame) and viewer.connected):
                self._page = None
            elif outcome := top.presenter.onward():
                self._take(outcome)
                return self._bring_up_to_date()
            else:
                self._page = self._with_ways_out(top.presenter.page())
        # Only now, or a page that is refused would have closed the tables that it replaced.
        if viewer != self._in_the_room:
            self.room.update_viewer(viewer).result()
            self._in_the_room = viewer
        return None

    def _with_ways_out(self, page: Page) -> Page:
        page_controls.address_presses(page)
        if len(self._stack) > 1:
            page.back = Offer(_("Back"), commands.Back(page.name), icon="back")
        return page

    def _close_broken_pages(self) -> None:
        """Those that can no longer be made, as when their match has been deleted."""
        while True:
            try:
                return self._bring_up_to_date()
            except Exception as error:
                self._add_notice(_explained(error))
                if len(self._stack) < 2:
                    return None
                self._stack = self._stack[:-1]

    def _add_notice(self, sentence: str) -> None:
        # Numbered by the clock, so that a page can tell the new ones after a restart too.
        last = self._notices[-1].number if self._notices else 0
        notice = Notice(max(last + 1, time.time_ns() // 10**6), sentence)
        self._notices = (*self._notices, notice)[-_NOTICES_KEPT:]

    def _publish(self) -> None:
        while self._unpublished:
            self._add_notice(self._unpublished.pop(0))
        before, stack = self.now, self._stack
        trail = tuple(frame.route for frame in stack)
        now = ClientState(
            self.room, self.viewer, stack, trail, self._page, self._notices, self._finished
        )
        if isinstance(before.top, PageFrame) and not (now.page and now.top is before.top):
            before.top.presenter.cover()
        elif isinstance(before.top, TableFrame) and now.top is not before.top:
            self.room.send(before.top.table.id, commands.Shown(None), before.viewer)
        self.now = now
        self._news.follow(now.own_tables if stack else [])
        if now != before:
            self._notify()

    def _close(self) -> None:
        if not self._closed:
            self._closed, self._stack, self._page = True, (), None
            self._publish()
            self._news.stop()
            self.room.remove_viewer(self._id).result()

    def _table(self) -> LiveTable:
        if (table := self.now.table) is None:
            raise Refused(Reason.NO_SEAT)
        return table

    def _live_table(self, table: int) -> LiveTable:
        if (found := self.room.now.tables.get(table)) is None:
            raise Refused(Reason.NO_SUCH_TABLE)
        return found

    def _notify(self) -> None:
        for listener in list(self._listeners):
            listener()


def _explained(error: Exception) -> str:
    """Of a fault of our own it names only the kind, as the text might name somebody's cards."""
    if isinstance(error, Refused | Problem):
        return str(error)
    _log.error("A page failed", exc_info=error)
    return _("Something went wrong ({error}).").format(error=type(error).__name__)
