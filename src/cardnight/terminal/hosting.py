"""A table that guests have joined: the invitation, and what the host can do about a seat."""

import threading
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from rich.console import Group, RenderableType
from rich.text import Text

from cardnight.game import LEVELS
from cardnight.store import Store
from cardnight.table import Autoplay, Table
from cardnight.terminal.console import Terminal
from cardnight.terminal.keyboard import Overtaken
from cardnight.terminal.layout import Flow, Title, grid, short_name, text
from cardnight.terminal.menus import Choice, choose, key_row, pick, way_back
from cardnight.terminal.qr import QrCode
from cardnight.web import Guest, Host, Presence
from cardnight.words import _, ngettext
from cardnight.words.table import game_name, kind_of_player


class Hosting:
    """The bots play on a thread of their own here, so that a menu holds up no guest."""

    def __init__(
        self, terminal: Terminal, store: Store, table: Table, bind: str | None, port: int | None
    ) -> None:
        self._terminal = terminal
        self.host = Host(table, store, bind, port)
        self.host.start()
        self._swapping = threading.Lock()
        self._played = table
        self._bots = Autoplay(table, terminal.settings.pause)
        self._told = self.host.guests()
        self.host.subscribe(self._follow_rematch)

    def stop(self) -> None:
        self.host.stop()
        self._bots.stop()

    def news(self) -> list[str]:
        """How the guests' seats have changed since this was last asked."""
        self._bots.pause = self._terminal.settings.pause
        before, self._told = _states(self._told), self.host.guests()
        return [state for state in _states(self._told) if state not in before]

    @property
    def has_news(self) -> bool:
        return _states(self.host.guests()) != _states(self._told)

    def roll_call(self) -> Flow:
        self.news()
        return Flow([text(state, "dim") for state in _states(self._told)])

    def invite(self, tools: Sequence[Choice], unless: Callable[[], bool] = lambda: False) -> Any:
        """Show the link and the guests until one of `tools` is chosen, and return its value."""
        terminal, redraw = self._terminal, True
        while True:
            news, guests = self.news(), self.host.guests()
            if redraw or terminal.clears:
                terminal.show(Title(_("Invite friends"), self.host.table.setup.game.name))
                terminal.say(self._invitation(guests, tools))
                terminal.say_unbroken(self.host.link, "bold")
            else:
                terminal.say(*news)
            seats = [Choice(guest.name, guest) for guest in guests]
            try:
                chosen = terminal.ask(
                    partial(pick, items=seats, tools=tools),
                    unless=lambda: self.has_news or unless(),
                ).value
            except Overtaken:
                if unless():
                    raise
                redraw = False
                continue
            if not isinstance(chosen, Guest):
                return chosen
            self._manage(chosen)
            redraw = True

    def _invitation(self, guests: Sequence[Guest], tools: Sequence[Choice]) -> RenderableType:
        rows = [
            (Text(str(number), "accent"), short_name(guest.name), _status(guest))
            for number, guest in enumerate(guests, 1)
        ]
        watchers = self.host.watchers
        watching = ngettext("{count} watcher", "{count} watchers", watchers)
        beside = Group(
            "",
            text(_("Scan this with a phone on the same network.")),
            *(text(warning, "alarm") for warning in self.host.warnings),
            "",
            grid("rlw", rows),
            *([text(watching.format(count=watchers), "dim")] if watchers else []),
            "",
            text(_("Type a number to free a seat or give it to a bot."), "dim"),
            "",
            key_row(tools),
        )
        return QrCode(self.host.qr_matrix(), beside)

    def _manage(self, guest: Guest) -> None:
        host, seat = self.host, guest.seat
        stand_in = _("Stop stand-in") if guest.stood_in else _("Stand in")
        items = [
            Choice(
                stand_in,
                partial(host.stand_in, seat, not guest.stood_in),
                detail=_("A bot plays for them until they are back."),
            ),
            Choice(
                _("Free seat"),
                partial(host.free_seat, seat),
                detail=_("Its cards and score go to whoever joins next."),
            ),
            Choice(
                _("Give to a bot"),
                partial(self._give_to_bot, seat),
                detail=_("For the rest of the match."),
            ),
        ]
        if deed := choose(self._terminal, [Title(guest.name, guest.status)], items, [way_back()]):
            with self._terminal.telling_problems():
                deed()

    def _give_to_bot(self, seat: int) -> None:
        levels = [Choice(kind_of_player(level), level, (level,)) for level in LEVELS]
        if level := choose(self._terminal, [Title(_("Give to a bot"))], levels, [way_back()]):
            self.host.give_to_bot(seat, level)

    def _follow_rematch(self) -> None:
        with self._swapping:
            if (table := self.host.table) is not self._played:
                self._bots.stop()
                self._played, self._bots = table, Autoplay(table, self._bots.pause)


def _states(guests: Sequence[Guest]) -> list[str]:
    return [_("{name}: {status}").format(name=guest.name, status=guest.status) for guest in guests]


def _status(guest: Guest) -> Text:
    return Text(guest.status, "gain" if guest.presence is Presence.HERE else "dim")
