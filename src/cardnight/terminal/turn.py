"""A person's turn, in either game."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeAlias

from rich.console import Group, RenderableType
from rich.text import Text

from cardnight import coach
from cardnight.cards import Cards, plain_text
from cardnight.refusal import Reason, Refused
from cardnight.table import Table, TableView
from cardnight.terminal.console import Terminal
from cardnight.terminal.layout import GAP, POINTER, Flow, Part, Title, grid, text
from cardnight.terminal.menus import Choice, choose, find, key_hint, page_through, tool, way_back
from cardnight.terminal.rules import show_rules
from cardnight.terminal.settings import edit_settings
from cardnight.words import _
from cardnight.words.cards import cards_label
from cardnight.words.table import log, move_label, round_title, whose_turn

Deed: TypeAlias = Callable[[], object]


class Leaving(Exception):
    """The people at this keyboard get up. The match can be resumed."""


def leave() -> None:
    raise Leaving


def leaving_tool() -> Choice:
    return tool("x q leave quit exit", _("Leave"), leave)


class Turn:
    """It lasts until the table has moved on. Each game draws its screen and reads its moves."""

    def __init__(
        self, terminal: Terminal, table: Table, seat: int, host_tools: Sequence[Choice]
    ) -> None:
        self.terminal = terminal
        self.table = table
        self.seat = seat
        self.view = table.view(seat)
        self.chosen: Any = None  # the move that Enter makes
        self._advice: list[coach.Advice] = []
        self._host_tools = host_tools

    def take(self) -> None:
        while self.table.view(None).step == self.view.step:
            self.terminal.show(*self.screen())
            self.terminal.ask(self._read, self.view.names[self.seat])()

    def screen(self) -> list[Part]:
        raise NotImplementedError

    def read(self, typed: str) -> Deed:
        """What to do about a line that is not empty. A mistake raises `Refused` or `Problem`."""
        raise NotImplementedError

    def how_to_type(self) -> list[tuple[str, str]]:
        """Examples, each with what it does."""
        raise NotImplementedError

    def after_moving(self) -> None:
        """While the hand may still be shown."""

    def playing(self, move: Any) -> Deed:
        return partial(self._play, self.table.check(self.seat, move))

    def choosing(self, move: Any) -> Deed:
        return partial(self._choose, self.table.check(self.seat, move))

    def tools(self) -> list[Choice]:
        return [
            tool("v advice coach", _("Advice"), self._advise),
            tool("l log", _("Log"), partial(show_log, self.terminal, self.view)),
            *([tool("u undo", _("Undo"), self.table.undo)] if self.view.can_undo else []),
            tool("m ? more menu help", _("More"), self._more),
            leaving_tool(),
        ]

    def other_tools(self) -> list[Choice]:
        """They are listed under More, and answer to their keys at the table as well."""
        return [
            tool("rules", _("See rules"), partial(show_rules, self.terminal, self.view.rules)),
            tool("settings", _("Settings"), partial(edit_settings, self.terminal)),
            *self._host_tools,
        ]

    def find_tool(self, typed: str) -> Deed | None:
        if found := find(typed, (), [*self.tools(), *self.other_tools()]):
            deed: Deed = found.value
            return deed
        if plain_text(typed) in ("u", "undo"):
            raise Refused(Reason.NOTHING_TO_UNDO)
        return None

    def written_hand(self, cards: Cards) -> list[Part]:
        """Drawn cards mean nothing to a screen reader, or to a program at the end of a pipe."""
        written = _("Your cards: {cards}").format(cards=cards_label(cards))
        return [] if self.terminal.clears else [written]

    def task_line(self, tip: str = "") -> Flow:
        task = text(whose_turn(self.view), "bold")
        if self.chosen is None:
            return Flow([task, text(tip, "dim")])
        return Flow([task, key_hint("", move_label(self.chosen, self.view))])

    def advice_shown(self) -> RenderableType | None:
        if all(advice.move != self.chosen for advice in self._advice):
            return None
        rows = (
            (
                Text(POINTER if advice.move == self.chosen else " ", "accent"),
                Group(
                    Flow([text(advice.label, "bold"), Text(advice.expected)]),
                    text(advice.reason, "dim"),
                ),
            )
            for advice in self._advice
        )
        return grid("lw", rows, gap=1)

    def choose_next(self, moves: Sequence[Any]) -> None:
        """Asking again steps through `moves`."""
        place = moves.index(self.chosen) + 1 if self.chosen in moves else 0
        self._choose(moves[place % len(moves)])

    def _read(self, typed: str) -> Deed:
        return self.read(typed) if typed or self.chosen is None else self.playing(self.chosen)

    def _choose(self, move: Any) -> None:
        self.chosen = move

    def _play(self, move: Any) -> None:
        self.table.play(self.seat, move, self.view.step)
        self.after_moving()

    def _advise(self) -> None:
        with suppress(KeyboardInterrupt):
            if not self._advice:
                self.terminal.say(text(_("The coach is thinking. Ctrl-C stops it."), "dim"))
                self._advice, self.chosen = coach.advise(self.view), None
            self.choose_next([advice.move for advice in self._advice])

    def _more(self) -> None:
        examples = grid("lw", [(Text(typed, "accent"), does) for typed, does in self.how_to_type()])
        above: list[Part] = [Title(_("What you can type")), GAP, examples]
        if deed := choose(self.terminal, above, self.other_tools(), [way_back()]):
            deed()


def show_log(terminal: Terminal, view: TableView) -> None:
    page_through(terminal, round_title(view), log(view))
