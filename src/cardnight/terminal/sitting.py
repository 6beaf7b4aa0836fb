"""The people at this keyboard, at one table: their turns, and the wait for everybody else's."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from cardnight.refusal import IllegalMove
from cardnight.store import Store
from cardnight.table import Game, Table, TableView
from cardnight.terminal.bigtwo_turn import BigTwoTurn
from cardnight.terminal.console import Terminal
from cardnight.terminal.draw_turn import DrawTurn
from cardnight.terminal.hosting import Hosting
from cardnight.terminal.keyboard import Overtaken
from cardnight.terminal.layout import GAP, Part, Spare, Tail, text
from cardnight.terminal.menus import Choice, choose, key_row, on_enter, pick, tool, way_back
from cardnight.terminal.seats import table_title
from cardnight.terminal.tables import hand_of, seats_of
from cardnight.terminal.turn import leaving_tool
from cardnight.words import _
from cardnight.words.table import log, round_title

_CURTAIN_LOG_ROWS = 6
_SECOND_ENTER_SECONDS = 0.3


class Sitting:
    def __init__(self, terminal: Terminal, store: Store, table: Table) -> None:
        self.terminal = terminal
        self.store = store
        self.hosting: Hosting | None = None
        self._table = table
        self._told = 0  # how many of the round's events

    @property
    def table(self) -> Table:
        """Guests can start a rematch, so ask again after any wait."""
        return self._table if self.hosting is None else self.hosting.host.table

    @property
    def view(self) -> TableView:
        """What everybody in the room may see: a hand only if one person is at this keyboard."""
        seats = self.table.setup.local_seats
        return self.table.view(seats[0] if len(seats) == 1 else None)

    def host(self, bind: str | None, port: int | None) -> None:
        self.hosting = Hosting(self.terminal, self.store, self._table, bind, port)

    def close(self) -> None:
        self.table.close()
        if self.hosting is not None:
            self.hosting.stop()

    def deal(self, view: TableView) -> None:
        """Unless the guests have, since `view`."""
        with suppress(IllegalMove):
            self.table.deal(view.step)

    def rematch(self) -> None:
        if self.hosting is not None:
            self.hosting.host.rematch()
        else:
            self._table = self.store.rematch(self._table)

    def host_tools(self) -> list[Choice]:
        if self.hosting is None:
            return []
        return [tool("i guests invite", _("Guests"), partial(self.hosting.invite, [way_back()]))]

    def has_moved_on(self, view: TableView) -> bool:
        """Whether guests or bots have dealt, moved or taken a new wallet since `view`."""
        now = self.view
        return (now.step, now.broke) != (view.step, view.broke)

    def choose(
        self, view: TableView, above: list[Part], items: list[Choice], tools: list[Choice]
    ) -> Any:
        """From a menu between rounds. Raises `Overtaken` if what it shows goes out of date."""
        terminal, hosting = self.terminal, self.hosting
        if hosting is None:
            return choose(terminal, above, items, tools)
        return choose(
            terminal,
            [*above, Spare(hosting.roll_call())],
            items,
            tools,
            unless=lambda: self.has_moved_on(view) or (hosting.has_news and terminal.clears),
        )

    def play_round(self) -> None:
        """From where the round stands to its end."""
        table, number = self.table, self.view.number
        self._show_table()
        while self.table is table and (view := self.view).number == number:
            self._narrate(view)
            if view.turn is None:
                break
            if view.players[view.turn].is_local:
                self._take_turn(view.turn)
            elif self.hosting is None:
                table.play_bot(partial(self._rest_until, time.monotonic() + self.terminal.pause))
            else:
                self._wait_for_guests(self.hosting, view)
        self.terminal.rest(self.terminal.pause)

    def transcribe_round(self) -> None:
        """Of bots, for a file or a pipe. Poker can take thousands of hands, so it draws nothing."""
        while self.table.bot_to_act:
            self.table.play_bot()
        view = self.view
        self.terminal.say_unbroken("\n ".join([round_title(view), *log(view)]) + "\n")

    def _show_table(self) -> None:
        """A person who is about to act gets the whole table anyway."""
        view = self.view
        self._told = 0
        if view.turn is not None and view.players[view.turn].is_local:
            self._told = len(view.round.events)
        else:
            hand = hand_of(view, self.terminal.settings.sort)
            self.terminal.show(table_title(view), GAP, seats_of(view), GAP, hand)

    def _narrate(self, view: TableView) -> None:
        self.terminal.say(*log(view, self._told))
        self._told = len(view.round.events)
        self.terminal.tell_warnings()

    def _rest_until(self, moment: float) -> None:
        self.terminal.rest(moment - time.monotonic())

    def _take_turn(self, seat: int) -> None:
        table = self.table
        turn = BigTwoTurn if table.setup.game is Game.BIGTWO else DrawTurn
        with self._curtain(seat):
            turn(self.terminal, table, seat, self.host_tools()).take()
        self._told = min(self._told, len(self.view.round.events))

    @contextmanager
    def _curtain(self, seat: int) -> Iterator[None]:
        if len(self.table.setup.local_seats) < 2:
            yield
            return
        terminal, view, held = self.terminal, self.view, self.table.view(seat).round.hand
        ask = _("Pass the keyboard to {name}. Everybody else, look away.")
        above = [
            *(table_title(view), GAP, seats_of(view), GAP, Tail(log(view), _CURTAIN_LOG_ROWS), GAP),
            text(ask.format(name=view.names[seat]), "bold"),
        ]
        # A second Enter from the last player must not lift the curtain.
        terminal.rest(_SECOND_ENTER_SECONDS)
        terminal.keyboard.forget_keys_typed_ahead()
        tools = [on_enter(_("Show my cards"), None), *self.host_tools(), leaving_tool()]
        while deed := choose(terminal, above, (), tools):
            deed()
        with terminal.in_private():
            yield
            if view.game is Game.DRAW and self.table.view(seat).round.hand != held:
                terminal.say(key_row([on_enter(_("Hide my cards"), None)]))
                terminal.ask(str)

    def _wait_for_guests(self, hosting: Hosting, view: TableView) -> None:
        tools = [*self.host_tools(), leaving_tool()]
        self.terminal.say(*(text(state, "dim") for state in hosting.news()))
        keys = ", ".join(f"{choice.keys[0]} {choice.label}" for choice in tools)
        waiting = _("Waiting for {name}").format(name=view.names[view.turn or 0])

        def overtaken() -> bool:
            return hosting.has_news or self.has_moved_on(view)

        with suppress(Overtaken):
            read = partial(pick, items=(), tools=tools)
            self.terminal.ask(read, f"{waiting} ({keys})", overtaken).value()
