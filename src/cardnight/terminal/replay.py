"""A finished round, move by move."""

from contextlib import suppress
from functools import partial

from rich.text import Text

from cardnight.cards import plain_text
from cardnight.table import Game, Match, TableView
from cardnight.table.rounds import Rounds
from cardnight.terminal import bigtwo_table, draw_table
from cardnight.terminal.charts import bar
from cardnight.terminal.console import Terminal
from cardnight.terminal.layout import GAP, Flow, Part, Spare, Tail, Title, text
from cardnight.terminal.menus import Choice, ask_field, back, key_row, on_enter, pick, tool
from cardnight.terminal.seats import table_title
from cardnight.terminal.tables import hand_of, seats_of
from cardnight.terminal.turn import Deed
from cardnight.words import _
from cardnight.words.numbers import read_number
from cardnight.words.table import log, round_title

_LOG_ROWS = 4
_TRACK = 20
_LEAST_PAUSE = 0.15


class Place:
    """Where the replay and the review are looking: a round, a seat, and a position in it."""

    def __init__(self, rounds: Rounds, index: int) -> None:
        self.rounds = rounds
        self.replay = rounds.replay(index)
        self.position = 0
        self.all_open = False
        self.seat = self.replay.first_seat

    @property
    def view(self) -> TableView:
        return self.replay.view(self.position, self.seat)

    @property
    def name(self) -> str:
        return self.replay.setup.players[self.seat].name

    def turn_to(self, index: int) -> None:
        self.replay, self.position = self.rounds.replay(index), 0

    def tools(self, terminal: Terminal) -> list[Choice]:
        other_round = tool("r round hand", _("Other round"), partial(self._ask_round, terminal))
        seat = tool("s seat", _("Next seat"), self._next_seat)
        return [seat, other_round] if self.rounds.count > 1 else [seat]

    def _next_seat(self) -> None:
        self.seat = (self.seat + 1) % len(self.replay.setup.players)

    def _ask_round(self, terminal: Terminal) -> None:
        label, last = _("Round"), self.rounds.count
        read = partial(read_number, field=label, least=1, most=last)
        self.turn_to(ask_field(terminal, f"{label} (1-{last})", self.replay.index + 1, read) - 1)


def replay(terminal: Terminal, place: Place) -> Match | None:
    """Returns a practice match if the viewer wants to play from where they are."""
    return _Viewer(terminal, place).run()


def tell_rounds(terminal: Terminal, rounds: Rounds) -> None:
    """Every round from beginning to end, for a file or a pipe."""
    for index in range(rounds.count):
        played = rounds.replay(index)
        view = played.view(len(played.moves), None)
        dealt = seats_of(played.view(0, None), played.hands(0))
        terminal.show(table_title(view), dealt, GAP)
        terminal.say(*log(view))


class _Viewer:
    def __init__(self, terminal: Terminal, place: Place) -> None:
        self._terminal = terminal
        self._place = place
        self._practice: Match | None = None

    @property
    def _last(self) -> int:
        return len(self._place.replay.moves)

    def run(self) -> Match | None:
        while self._practice is None:
            tools = self._tools()
            self._terminal.show(*self._screen(), key_row(tools))
            deed = self._terminal.ask(partial(self._read, tools))
            if deed is None:
                break
            deed()
        return self._practice

    def _tools(self) -> list[Choice]:
        place, position = self._place, self._place.position
        tools = []
        if position < self._last:
            tools.append(on_enter(_("Next move"), partial(self._go, position + 1), "n"))
        elif (index := place.replay.index + 1) < place.rounds.count:
            tools.append(on_enter(_("Next round"), partial(place.turn_to, index), "n"))
        if position:
            tools.append(tool("b", _("Previous move"), partial(self._go, position - 1)))
        if position < self._last:
            tools.append(tool("p", _("Play through"), self._play_through))
            tools.append(tool("h here", _("Play from here"), self._play_from_here))
        cards = _("One seat's cards") if place.all_open else _("All cards open")
        return [*tools, tool("o open", cards, self._open), *place.tools(self._terminal), back()]

    def _read(self, tools: list[Choice], typed: str) -> Deed | None:
        if plain_text(typed).isdecimal():
            return partial(self._go, read_number(typed, _("Move"), 0, self._last))
        deed: Deed | None = pick(typed, (), tools).value
        return deed

    def _screen(self) -> list[Part]:
        place, view = self._place, self._place.view
        hands = place.replay.hands(place.position) if place.all_open else ()
        title = Title(_("Replay, as {name}").format(name=place.name), round_title(view))
        if view.game is Game.BIGTWO:
            middle: Part = Spare(bigtwo_table.middle(view, self._terminal.settings.show_tracker))
        else:
            middle = draw_table.pot(view)
        at = _("Move {number} of {last}").format(number=place.position, last=self._last)
        track = bar(place.position, self._last, _TRACK, "accent", rest="·")
        progress = Flow([Text(at, "bold"), track, text(_("Type a number to go there."), "dim")])
        seats, hand = seats_of(view, hands), hand_of(view, self._terminal.settings.sort)
        return [title, GAP, seats, GAP, middle, Tail(log(view), _LOG_ROWS), hand, progress]

    def _go(self, position: int) -> None:
        self._place.position = position

    def _open(self) -> None:
        self._place.all_open = not self._place.all_open

    def _play_through(self) -> None:
        terminal, place = self._terminal, self._place
        with suppress(KeyboardInterrupt):
            while place.position < self._last:
                told = len(place.view.round.events)
                place.position += 1
                if terminal.clears:
                    terminal.show(*self._screen(), text(_("Ctrl-C pauses."), "dim"))
                else:
                    terminal.say(*log(place.view, told))
                terminal.rest(max(terminal.pause, _LEAST_PAUSE))

    def _play_from_here(self) -> None:
        place = self._place
        self._practice = place.replay.play_from(place.position, place.seat)
