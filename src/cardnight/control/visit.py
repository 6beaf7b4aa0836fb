"""One face's stay at a table: the scene, and any pages that it has laid over it."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future

from cardnight.control.controller import Controller
from cardnight.control.guests import Visitor
from cardnight.control.looking_back import LookingBack, rounds_page
from cardnight.control.standings import standings_page
from cardnight.control.table_page import table_page
from cardnight.game import check_range
from cardnight.refusal import Reason, Refused
from cardnight.scene import Offer, Preview, Scene, commands
from cardnight.scene.pages import Page
from cardnight.store import Store
from cardnight.table.ledger import Line
from cardnight.table.spec import Typed
from cardnight.words import Problem, _

_MOST_SKIPPED = 10**6


class Visit:
    """What a face holds. It draws `page()` if there is one, and otherwise `scene()`.

    One thread uses it. `changed` is called on any thread when either may have changed.
    """

    def __init__(
        self,
        table: Controller | None,
        viewer: Visitor | None,
        store: Store,
        changed: Callable[[], None],
    ) -> None:
        self.viewer = viewer
        self.table: Controller | None = None
        self._changed = changed
        self._pages: tuple[commands.Open | commands.Plan, ...] = ()
        self._looking_back = LookingBack(store, changed)
        self._unsubscribe: Callable[[], None] = lambda: None
        self._move_to(table)

    @staticmethod
    def at(
        table: Controller, changed: Callable[[], None], viewer: Visitor | None = None
    ) -> "Visit":
        return Visit(table, viewer, table.store, changed)

    @property
    def is_admitted(self) -> bool:
        """No longer, once another page has taken its place or hosting has stopped."""
        return self.viewer is None or self._table().is_admitted(self.viewer)

    @property
    def farewell(self) -> str:
        """Why it is not admitted, unless that is because another page has taken its place."""
        return ""

    @property
    def name(self) -> str:
        """Of the visitor, once they have one here."""
        now = self._table().now
        seat = now.seat_of(self.viewer)
        return "" if seat is None else now.match.setup.players[seat].name

    @property
    def has_page(self) -> bool:
        """It is quick to ask, which `page` may not be."""
        return bool(self._pages)

    def scene(self) -> Scene | None:
        """None in a club's lobby, where there is always a page."""
        table = self.table
        return None if table is None else table.scene(self.viewer)

    def page(self) -> Page | None:
        if not (pages := self._pages):
            return None
        page = self._page(pages[-1])
        page.back = Offer(label=_("Back"), command=commands.Back())
        if (scene := self.scene()) and scene.own_turn:
            page.alert = scene.prompt
        return page

    def preview(self, move: str) -> Preview:
        table = self.table
        return Preview(move=move) if table is None else table.preview(move, self.viewer)

    def read_typed(self, line: str) -> Typed:
        return self._table().read_typed(line, self.viewer)

    def send(self, command: commands.Command) -> Future[None]:
        """As `Controller.send`."""
        done: Future[None] = Future()
        try:
            if not isinstance(command, commands.Open | commands.Plan | commands.Back):
                return self._pass_on(command)
            self._turn_to(command)
        except (Refused, Problem) as refusal:
            done.set_exception(refusal)
        else:
            done.set_result(None)
            self._changed()
        return done

    def close(self) -> None:
        self._looking_back.stop()
        if self.table is not None and self.viewer is not None:
            self.table.see_out(self.viewer)
        self._move_to(None)

    def _move_to(self, table: Controller | None) -> None:
        self._unsubscribe()
        self._unsubscribe = table.subscribe(self._changed) if table else lambda: None
        self.table, self._pages = table, ()

    def _table(self) -> Controller:
        if (table := self.table) is None:
            raise Refused(Reason.NO_SEAT)
        return table

    def _pass_on(self, command: commands.Command) -> Future[None]:
        if not isinstance(command, commands.TableCommand):
            raise Refused(Reason.NOT_YOUR_TABLE)
        return self._table().send(command, self.viewer)

    def _turn_to(self, command: commands.Open | commands.Plan | commands.Back) -> None:
        if isinstance(command, commands.Back):
            self._pages = () if command.to_table else self._pages[:-1]
            return
        self._prepare(command)
        kinds = [getattr(each, "page", "plan") for each in (*self._pages, command)]
        self._pages = (*self._pages[: kinds.index(kinds[-1])], command)

    def _prepare(self, command: commands.Open | commands.Plan) -> None:
        """Raises `Refused` unless `_page` can make it."""
        if not isinstance(command, commands.Open) or command.page in ("club", "people"):
            raise Refused(Reason.NOT_YOUR_TABLE)
        check_range("number", command.number, 0, _MOST_SKIPPED)
        if command.page == "table":
            self._table()
        elif command.page in ("replay", "review"):
            own = self._own_lines()
            if command.number >= len(own):
                raise Refused(Reason.NO_FINISHED_ROUND)
            result = own[command.number].result_of(self.name)
            assert result is not None
            self._looking_back.open(own[command.number], result.seat, command.page == "review")

    def _page(self, opened: commands.Open | commands.Plan) -> Page:
        assert isinstance(opened, commands.Open)
        match opened.page:
            case "table" if table := self.table:
                return table_page(self.viewer, table.now)
            case "rounds":
                return rounds_page(self._own_lines(), self.name, opened.number)
            case "review":
                return self._looking_back.review_page(opened.number)
            case "replay":
                return self._looking_back.replay_page(opened.number, opened.position)
        return standings_page(self._ledger(), self.name, opened.number)

    def _ledger(self) -> Sequence[Line]:
        return self._table().now.ledger

    def _own_lines(self) -> list[Line]:
        name = self.name
        return [line for line in self._ledger() if line.result_of(name)]
