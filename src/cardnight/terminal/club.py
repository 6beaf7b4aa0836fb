"""A club, hosted from the terminal, which is one more visitor to it."""

from contextlib import ExitStack, suppress
from functools import partial

from rich.console import RenderableType
from rich.text import Text

from cardnight.control.club import Club, ClubVisit
from cardnight.scene import commands
from cardnight.store import Store
from cardnight.terminal.console import Terminal
from cardnight.terminal.follower import Follower
from cardnight.terminal.hosting import print_standings, serve, show_invitation
from cardnight.terminal.keyboard import Overtaken
from cardnight.terminal.layout import text
from cardnight.terminal.match import MatchScreen, browse_and_study
from cardnight.terminal.menus import WAYS_BACK, confirm, key_row, on_enter, pick, tool
from cardnight.web import Host
from cardnight.words import _, listed
from cardnight.words.language import current_language

_MOST_NAMES = 12


class _Closing(Exception):
    pass


def host_club(
    terminal: Terminal, store: Store, bind: str | None = None, port: int | None = None
) -> None:
    """Until the host closes it. It needs no keyboard."""
    with ExitStack() as stack:
        club = Club(store, terminal.warn, terminal.settings.pause)
        stack.callback(club.close)
        visitor = club.admit_host(current_language()).result()
        follower = Follower(terminal, partial(ClubVisit, club, visitor))
        stack.callback(follower.close)
        host = Host(club, bind, port)
        serve(terminal, host, stack, needs_keyboard=False)
        stack.callback(lambda: print_standings(terminal, club.now.ledger))
        with suppress(_Closing):
            _ClubScreen(follower, club, host).run()


class _ClubScreen:
    def __init__(self, follower: Follower, club: Club, host: Host) -> None:
        self._follower, self._terminal = follower, follower.terminal
        self._club, self._host = club, host
        self._closing = tool("c close", _("Close the club"), self._close)

    def run(self) -> None:
        follower = self._follower
        inviting = tool("i invite link", _("Invite friends"), self._invite)
        tools = [inviting, self._closing]
        self._terminal.forget_screen()
        self._invite()
        while True:
            browse_and_study(follower, tools)
            if table := follower.table:
                lobby = tool("x leave lobby", _("Lobby"), self._to_lobby)
                MatchScreen(follower, table, host_tools=[inviting], way_out=lobby).run(tools)

    def _to_lobby(self) -> None:
        self._follower.send(commands.Open("club"))

    def _invite(self) -> None:
        """Where screens follow each other, it is printed and left behind."""
        terminal = self._terminal
        tools = [on_enter(_("Continue"), None, *WAYS_BACK), self._closing]
        while True:
            shown = self._who_is_here()
            keys: list[RenderableType] = [Text(), key_row(tools)] if terminal.clears else []
            show_invitation(terminal, self._host, "Card Night", [*shown, *keys])
            with suppress(Overtaken):
                if terminal.clears:
                    unless = partial(self._differs_from, shown)
                    chosen = terminal.ask(partial(pick, items=(), tools=tools), unless=unless)
                    if chosen.value is None:
                        return
                    chosen.value()
            if not terminal.clears:  # as once the input has closed
                return

    def _differs_from(self, shown: list[Text]) -> bool:
        return self._who_is_here() != shown or not self._terminal.clears

    def _who_is_here(self) -> list[Text]:
        club = self._club.now
        names = [person.name for v in club.guests.visitors if (person := club.person_of(v))]
        here = _("Here: {names}").format(names=listed(names))
        if len(names) > _MOST_NAMES:
            here = _("{count} people are here.").format(count=len(names))
        asked = _("Is {name} on a new phone?")
        claimed = [club.register.people[n].name for n in club.claims if n in club.register.people]
        return [
            text(here, "gain") if names else text(_("Nobody has come in yet."), "dim"),
            *(text(asked.format(name=name), "alarm") for name in claimed[:1]),
        ]

    def _close(self) -> None:
        alone = all(visitor.is_host for visitor in self._club.now.guests.visitors)
        told = _("Guests cannot play until you host again. The link and the tables are kept.")
        if alone or confirm(self._terminal, told):
            raise _Closing
