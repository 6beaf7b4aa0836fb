"""One face's stay at a table: the scene, and any pages that it has laid over it."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from cardnight.control import study
from cardnight.control.controller import Controller
from cardnight.control.guests import Visitor
from cardnight.control.looking_back import LookingBack, rounds_page
from cardnight.control.standings import standings_page
from cardnight.control.table_page import table_page
from cardnight.game import check_range
from cardnight.learn.student import Student
from cardnight.refusal import Reason, Refused
from cardnight.scene import Offer, Preview, Remark, Scene, commands
from cardnight.scene.commands import Opening
from cardnight.scene.pages import Page
from cardnight.store import Store
from cardnight.store.settings import Settings
from cardnight.table import YOU, Player, Setup, Table
from cardnight.table.ledger import Line
from cardnight.table.spec import Typed
from cardnight.words import N_, Problem, _

_MOST_SKIPPED = 10**6
_CALL_TO_THE_TABLE = N_("Your turn at the table")


class _Layer(NamedTuple):
    """A page, or with a `table` an exercise, that lies over the live table."""

    kind: str  # one of the same kind takes its place
    opened: Opening
    table: Controller | None = None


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
        self._viewer, self._store, self._changed = viewer, store, changed
        self._live: Controller | None = None
        self._layers: tuple[_Layer, ...] = ()
        self._looking_back = LookingBack()
        self._unsubscribe: Callable[[], None] = lambda: None
        self._move_to(table)

    @staticmethod
    def at(
        table: Controller, changed: Callable[[], None], viewer: Visitor | None = None
    ) -> "Visit":
        return Visit(table, viewer, table.store, changed)

    @property
    def table(self) -> Controller | None:
        """The one whose scenes it shows: an exercise's, or else the live one."""
        return self._exercise or self._live

    @property
    def viewer(self) -> Visitor | None:
        """Who they are to `table`. At an exercise, anybody is the screen at that machine."""
        return None if self._exercise else self._viewer

    @property
    def student(self) -> Student:
        """A guest may give their name at any time, and then learns under it."""
        student = self._student
        if student.name is None and (player := self._player):
            return replace(student, player=replace(player, kind=YOU))
        return student

    @property
    def is_admitted(self) -> bool:
        """No longer, once another page has taken its place or hosting has stopped."""
        return self._viewer is None or self._table().is_admitted(self._viewer)

    @property
    def farewell(self) -> str:
        """Why it is not admitted, unless that is because another page has taken its place."""
        return ""

    @property
    def name(self) -> str:
        """Of the visitor, once they have one here."""
        return player.name if (player := self._player) else ""

    @property
    def has_page(self) -> bool:
        """It is quick to ask, which `page` may not be."""
        return any(layer.table is None for layer in self._layers[-1:])

    @property
    def trail(self) -> tuple[Opening, ...]:
        """What would lay the same pages again, but for a plan, which may have been started."""
        opened = (layer.opened for layer in self._layers)
        return tuple(each for each in opened if not isinstance(each, commands.Plan))

    def scene(self) -> Scene | None:
        """None where there is no table, as in a club's lobby. Then there is always a page."""
        if (exercise := self._exercise) is None:
            return self._live_scene()
        scene = exercise.scene()
        if self._call_to_play():
            scene.aids += (Offer(label=_(_CALL_TO_THE_TABLE), command=commands.Back(True)),)
        return scene

    def page(self) -> Page | None:
        layers = self._layers
        if not layers or layers[-1].table:
            return None
        page = self._page(layers[-1].opened)
        page.back = Offer(label=_("Back"), command=commands.Back())
        page.alert = self._call_to_play()
        return page

    def preview(self, move: str) -> Preview:
        table = self.table
        return Preview(move=move) if table is None else table.preview(move, self.viewer)

    def read_typed(self, line: str) -> Typed:
        return (self._exercise or self._table()).read_typed(line, self.viewer)

    def send(self, command: commands.Command) -> Future[None]:
        """As `Controller.send`."""
        done: Future[None] = Future()
        try:
            if not isinstance(command, Opening | commands.Back):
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
        if self._live is not None and self._viewer is not None:
            self._live.see_out(self._viewer)
        self._move_to(None)

    def _move_to(self, table: Controller | None) -> None:
        self._unsubscribe()
        self._unsubscribe = table.subscribe(self._follow_live) if table else lambda: None
        self._live = table
        self._keep_layers(0)

    def _follow_live(self) -> None:
        """On the live table's thread. Somebody deep in an exercise would overlook a mere button."""
        if (exercise := self._exercise) and (live := self._live) and self._call_to_play():
            exercise.call_out(_CALL_TO_THE_TABLE, live.moment)
        self._changed()

    @cached_property
    def _student(self) -> Student:
        def setup() -> Setup | None:
            return live.setup if (live := self._live) else None

        return study.student_for(self._viewer, self._store, setup, self._changed)

    @property
    def _player(self) -> Player | None:
        now = self._table().now
        seat = now.seat_of(self._viewer)
        return None if seat is None else now.match.setup.players[seat]

    @property
    def _exercise(self) -> Controller | None:
        return next((layer.table for layer in self._layers if layer.table), None)

    def _live_scene(self) -> Scene | None:
        table = self._live
        return None if table is None else table.scene(self._viewer)

    def _call_to_play(self) -> Remark | None:
        scene = self._live_scene()
        return scene.prompt if scene and scene.own_turn else None

    def _table(self) -> Controller:
        if (table := self._live) is None:
            raise Refused(Reason.NO_SEAT)
        return table

    def _pass_on(self, command: commands.Command) -> Future[None]:
        if not isinstance(command, commands.TableCommand):
            raise Refused(Reason.NOT_YOUR_TABLE)
        return (self._exercise or self._table()).send(command, self.viewer)

    def _turn_to(self, command: Opening | commands.Back) -> None:
        if isinstance(command, commands.Back):
            self._go_back(command.to_table)
            return
        if isinstance(command, commands.Study):
            layer = self._studying(command)
        else:
            self._prepare(command)
            layer = _Layer(getattr(command, "page", "plan"), command)
        kinds = [each.kind for each in (*self._layers, layer)]
        self._keep_layers(kinds.index(layer.kind), layer)

    def _go_back(self, to_table: bool) -> None:
        self._keep_layers(0 if to_table else len(self._layers) - 1)

    def _keep_layers(self, count: int, *more: _Layer) -> None:
        before = self._layers
        self._layers = (*before[:count], *more)
        for layer in before[count:]:
            if layer.table:
                layer.table.close()

    def _studying(self, command: commands.Study) -> _Layer:
        study.check_allowed(command, self.student)
        if command.topic in study.PAGES:
            self._page(command)  # it may be refused
            return _Layer(f"study {command.topic}", command)
        exercise = study.EXERCISES[command.topic](command, self.student)
        table = Controller(Table(exercise.start), self._store, Settings().pause, exercise)
        table.subscribe(self._changed)
        return _Layer("exercise", command, table)

    def _prepare(self, command: commands.Open | commands.Plan) -> None:
        """Raises `Refused` unless `_page` can make it."""
        if not isinstance(command, commands.Open) or command.page in ("club", "people"):
            raise Refused(Reason.NOT_YOUR_TABLE)
        check_range("number", command.number, 0, _MOST_SKIPPED)
        if command.page == "table":
            self._table()
        elif command.page in ("match", "review", "replay"):
            own = self._own_lines()
            if command.number >= len(own):
                raise Refused(Reason.NO_FINISHED_ROUND)
            self._looking_back.open(own, command.number, self.name, self.student)

    def _page(self, opened: Opening) -> Page:
        if isinstance(opened, commands.Study):
            return study.PAGES[opened.topic](opened, self.student)
        assert isinstance(opened, commands.Open)
        match opened.page:
            case "table" if table := self._live:
                return table_page(self._viewer, table.now)
            case "rounds":
                return rounds_page(self._own_lines(), self.name, opened.number)
            case "match" | "review" | "replay":
                return self._looking_back.page(opened, self.student)
        return standings_page(self._ledger(), self.name, opened.number)

    def _ledger(self) -> Sequence[Line]:
        return self._table().now.ledger

    def _own_lines(self) -> list[Line]:
        name = self.name
        return [line for line in self._ledger() if line.result_of(name)]
