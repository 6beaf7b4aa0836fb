"""A finished round, move by move."""

from contextlib import suppress
from functools import partial

from rich.text import Text

from cardnight.cards import plain_text
from cardnight.scene import Scene
from cardnight.table import Match
from cardnight.table.rounds import Rounds
from cardnight.terminal import table
from cardnight.terminal.charts import bar
from cardnight.terminal.console import Terminal
from cardnight.terminal.layout import GAP, Block, Flow, Spare, Tail, Title, text
from cardnight.terminal.menus import Deed, MenuItem, ask_field, back, key_row, on_enter, pick, tool
from cardnight.words import _
from cardnight.words.numbers import read_number

_LOG_ROWS = 4
_TRACK = 20
_LEAST_PAUSE = 0.15


class Bookmark:
    """Where the replay is looking: a round, a seat, and a position in it."""

    def __init__(
        self, rounds: Rounds, index: int, seat: int | None = None, position: int = 0
    ) -> None:
        self.rounds = rounds
        self.replay = rounds.replay(index)
        self.position = position
        self.all_open = False
        self.seat = self.replay.first_seat if seat is None else seat

    @property
    def scene(self) -> Scene:
        return self.replay.scene(self.position, self.seat, self.all_open)

    @property
    def name(self) -> str:
        return self.replay.setup.players[self.seat].name

    def turn_to(self, index: int) -> None:
        self.replay, self.position = self.rounds.replay(index), 0

    def tools(self, terminal: Terminal) -> list[MenuItem]:
        other_round = tool("r round hand", _("Other round"), partial(self._ask_round, terminal))
        seat = tool("s seat", _("Next seat"), self._next_seat)
        return [seat, other_round] if self.rounds.count > 1 else [seat]

    def _next_seat(self) -> None:
        self.seat = (self.seat + 1) % len(self.replay.setup.players)

    def _ask_round(self, terminal: Terminal) -> None:
        label, last = _("Round"), self.rounds.count
        read = partial(read_number, field=label, least=1, most=last)
        self.turn_to(ask_field(terminal, f"{label} (1-{last})", self.replay.index + 1, read) - 1)


def replay(terminal: Terminal, bookmark: Bookmark) -> Match | None:
    """Returns a practice match if the viewer wants to play from where they are."""
    return _ReplayScreen(terminal, bookmark).run()


def tell_rounds(terminal: Terminal, rounds: Rounds) -> None:
    """Every round from beginning to end, for a file or a pipe."""
    for index in range(rounds.count):
        played = rounds.replay(index)
        dealt = played.scene(0, None, all_open=True)
        terminal.show(table.title(dealt), table.seats(dealt), GAP)
        terminal.say(*played.scene(len(played.moves), None).log)


class _ReplayScreen:
    def __init__(self, terminal: Terminal, bookmark: Bookmark) -> None:
        self._terminal = terminal
        self._bookmark = bookmark
        self._practice: Match | None = None

    @property
    def _last(self) -> int:
        return len(self._bookmark.replay.moves)

    def run(self) -> Match | None:
        while self._practice is None:
            tools = self._tools()
            self._terminal.show(*self._screen(), key_row(tools))
            deed = self._terminal.ask(partial(self._read, tools))
            if deed is None:
                break
            deed()
        return self._practice

    def _tools(self) -> list[MenuItem]:
        bookmark, position = self._bookmark, self._bookmark.position
        tools = []
        if position < self._last:
            tools.append(on_enter(_("Next move"), partial(self._go, position + 1), "n"))
        elif (index := bookmark.replay.index + 1) < bookmark.rounds.count:
            tools.append(on_enter(_("Next round"), partial(bookmark.turn_to, index), "n"))
        if position:
            tools.append(tool("b", _("Previous move"), partial(self._go, position - 1)))
        if position < self._last:
            tools.append(tool("p", _("Play through"), self._play_through))
            tools.append(tool("h here", _("Play from here"), self._play_from_here))
        cards = _("One seat's cards") if bookmark.all_open else _("All cards open")
        return [*tools, tool("o open", cards, self._open), *bookmark.tools(self._terminal), back()]

    def _read(self, tools: list[MenuItem], typed: str) -> Deed | None:
        if plain_text(typed).isdecimal():
            return partial(self._go, read_number(typed, _("Move"), 0, self._last))
        deed: Deed | None = pick(typed, (), tools).value
        return deed

    def _screen(self) -> list[Block]:
        bookmark, scene, settings = self._bookmark, self._bookmark.scene, self._terminal.settings
        title = Title(_("Replay, as {name}").format(name=bookmark.name), scene.title)
        middle = Spare(table.middle(scene, settings.show_tracker))
        at = _("Move {number} of {last}").format(number=bookmark.position, last=self._last)
        track = bar(bookmark.position, self._last, _TRACK, "accent", rest="·")
        progress = Flow([Text(at, "bold"), track, text(_("Type a number to go there."), "dim")])
        seats, hand = table.seats(scene, bookmark.all_open), table.hand(scene, settings)
        return [title, GAP, seats, GAP, middle, Tail(scene.log, _LOG_ROWS), hand, progress]

    def _go(self, position: int) -> None:
        self._bookmark.position = position

    def _open(self) -> None:
        self._bookmark.all_open = not self._bookmark.all_open

    def _play_through(self) -> None:
        terminal, bookmark = self._terminal, self._bookmark
        with suppress(KeyboardInterrupt):
            while bookmark.position < self._last:
                told = len(bookmark.scene.log)
                bookmark.position += 1
                if terminal.clears:
                    terminal.show(*self._screen(), text(_("Ctrl-C pauses."), "dim"))
                else:
                    terminal.say(*bookmark.scene.log[told:])
                terminal.rest(max(terminal.pause, _LEAST_PAUSE))

    def _play_from_here(self) -> None:
        bookmark = self._bookmark
        self._practice = bookmark.replay.play_from(bookmark.position, bookmark.seat)
