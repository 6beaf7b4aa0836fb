"""A live match, from sitting down to getting up: whatever each scene asks of the people here."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace
from rich.text import Text

from cardnight.control import Controller
from cardnight.scene import Curtain, Destination, Offer, Scene, commands
from cardnight.table import Setup
from cardnight.terminal import table
from cardnight.terminal.board import board_screen
from cardnight.terminal.console import Terminal
from cardnight.terminal.follower import Follower
from cardnight.terminal.hosting import attendance, invite
from cardnight.terminal.keyboard import Overtaken
from cardnight.terminal.layout import GAP, Block, Flow, Spare, Tail, short_name, text
from cardnight.terminal.menus import (
    ENTER,
    WAYS_BACK,
    MenuItem,
    choose,
    key_row,
    on_enter,
    pick,
    tool,
    way_back,
)
from cardnight.terminal.replay import Bookmark, Viewer, replay
from cardnight.terminal.review import review
from cardnight.terminal.setup import edit_setup
from cardnight.terminal.turn import Leaving, Turn, leave, leaving_tool, log_tool
from cardnight.web import Host
from cardnight.words import _

_CURTAIN_LOG_ROWS = 6


class ToLobby(Exception):
    """From wherever the table was opened."""


class Reseating(Exception):
    """The table's options were changed, which takes a new table."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup


class MatchScreen:
    def __init__(
        self,
        terminal: Terminal,
        controller: Controller,
        look_back: Callable[[Viewer, Bookmark], None],
        host: Host | None = None,
    ) -> None:
        self._terminal, self._controller = terminal, controller
        self._look_back, self._host = look_back, host
        self._follower = Follower(terminal, controller)
        self._attendance = attendance(self._follower.scene)  # as last told
        self._board_moment = ""

    def run(self) -> None:
        """Until the people leave. It may raise `ToLobby` or `Reseating`."""
        with suppress(Leaving):
            if self._host is not None:
                self._gather(self._host)
            while True:
                scene = self._follower.narrate()
                (self._answer_in_private if scene.conceal else self._answer)(scene)

    def _answer_in_private(self, scene: Scene) -> None:
        """For as long as one of several people has their hand on the screen."""
        with self._terminal.in_private():
            while scene.conceal:
                self._answer(scene)
                if (scene := self._follower.scene).conceal:
                    scene = self._follower.narrate()
        if self._terminal.clears and not scene.curtain:  # the old curtain is what has come back
            self._terminal.show(table.title(scene), GAP, table.seats(scene), GAP)

    def _answer(self, scene: Scene) -> None:
        with suppress(Overtaken), self._terminal.telling_problems():
            if scene.board is not None:
                self._between_rounds(scene)
            elif scene.curtain is not None:
                self._curtain(scene, scene.curtain)
            elif scene.own_turn:
                Turn(self._follower, self._host_tools()).take()
            elif scene.offers:
                self._linger(scene.offers[-1])
            else:
                self._wait_for_others(scene)

    def _has_changed(self, scene: Scene, guests_too: bool = False) -> bool:
        now = self._follower.scene
        if guests_too and attendance(now) != attendance(scene):
            return True
        return (now.moment, now.offers, now.notices) != (scene.moment, scene.offers, scene.notices)

    def _host_tools(self) -> list[MenuItem]:
        return [tool("i guests invite", _("Guests"), self._show_guests)] if self._host else []

    def _show_guests(self) -> None:
        if self._host is not None:
            invite(self._follower, self._host, [way_back()])

    def _gather(self, host: Host) -> None:
        """Show the invitation until the first deal. In a resumed match, no new screen wipes it."""
        scene = self._follower.scene

        def done() -> bool:
            moved_on = self._follower.scene.moment != scene.moment
            if self._terminal.clears:
                return moved_on and not scene.number
            return moved_on or self._controller.setup.bots_alone

        tools = [on_enter(_("Go to table"), None), leaving_tool()]
        with suppress(Overtaken):
            if deed := invite(self._follower, host, tools, done):
                deed()

    def _curtain(self, scene: Scene, curtain: Curtain) -> None:
        ask = _("Pass the keyboard to {name}.").format(name=scene.seats[curtain.seat].name)
        log = Tail(scene.log, _CURTAIN_LOG_ROWS)
        above: list[Block] = [table.title(scene), GAP, table.seats(scene), GAP, log, GAP]
        above += [text(ask, "bold"), curtain.text]
        lift = on_enter(curtain.offer.label, partial(self._take, curtain.offer))
        tools = [lift, *self._host_tools(), leaving_tool()]
        self._terminal.forget_second_enter()
        choose(self._terminal, above, (), tools, partial(self._has_changed, scene))()

    def _linger(self, hide: Offer) -> None:
        """A person who has moved looks at their new cards for as long as they like."""
        self._terminal.forget_second_enter()
        self._terminal.say(key_row([on_enter(hide.label, None)]))
        self._terminal.ask(str)
        self._take(hide)

    def _wait_for_others(self, scene: Scene) -> None:
        self._terminal.tell_warnings()
        self._follower.send(commands.Shown(scene.moment))
        if not (self._host or self._controller.setup.has_guests):
            self._follower.wait_until(lambda now: now is not scene)
            return
        before, self._attendance = self._attendance, attendance(scene)
        self._terminal.say(*(text(each, "dim") for each in self._attendance if each not in before))
        tools = [*self._host_tools(), leaving_tool()]
        keys = ", ".join(f"{each.keys[0]} {each.label}" for each in tools)
        prompt = f"{scene.prompt.text if scene.prompt else ''} ({keys})"
        changed = partial(self._has_changed, scene, guests_too=True)
        self._terminal.ask(partial(pick, items=(), tools=tools), prompt, changed).value()

    def _between_rounds(self, scene: Scene) -> None:
        terminal, setup = self._terminal, self._controller.setup
        if scene.moment != self._board_moment and scene.number:
            terminal.rest(terminal.pause)  # to read the last move
            if setup.local_seats:
                terminal.forget_second_enter()
        self._board_moment = scene.moment
        (self._watch_bots if setup.bots_alone else self._offer)(scene)

    def _offer(self, scene: Scene) -> None:
        terminal, setup = self._terminal, self._controller.setup
        own = [scene.seats[seat] for seat in setup.local_seats if scene.chips]
        told = _("Your wallet: {wallet}") if len(own) == 1 else _("{name}'s wallet: {wallet}")
        wallets = [Text(told.format(name=short_name(s.name), wallet=s.score), "gain") for s in own]
        self._attendance = attendance(scene)
        above: list[Block] = [
            *board_screen(scene),
            GAP,
            Spare(Flow(wallets)),
            Spare(Flow([text(state, "dim") for state in self._attendance])),
            *([table.styled(scene.prompt)] if scene.prompt else []),
        ]
        changed = partial(self._has_changed, scene, guests_too=terminal.clears)
        choose(terminal, above, *self._menu(scene), changed)()

    def _watch_bots(self, scene: Scene) -> None:
        self._terminal.show(*board_screen(scene))
        self._terminal.tell_warnings()
        if scene.over:
            leave()
        self._follower.send(commands.Shown(scene.moment))
        self._follower.wait_until(lambda now: now.moment != scene.moment)

    def _menu(self, scene: Scene) -> tuple[list[MenuItem], list[MenuItem]]:
        """The offers by number, the main one first; and the tools."""
        items: list[MenuItem] = []
        tools = [log_tool(self._terminal, scene)] if scene.number else []
        for offer in reversed(scene.offers):
            deed = partial(self._take, offer)
            if offer.opens is Destination.REVIEW:
                tools.append(tool("r replay", _("Replay"), partial(self._open, replay)))
                tools.append(tool("v review", offer.label, deed))
            elif isinstance(offer.command, commands.Leave):
                items.append(MenuItem(offer.label, deed, WAYS_BACK))
            elif items or scene.over:
                items.append(MenuItem(offer.label, deed, detail=offer.detail))
            else:
                items.append(MenuItem(offer.label, deed, (ENTER, "n"), _("or just Enter")))
        way_out = [] if any(item.keys == WAYS_BACK for item in items) else [leaving_tool()]
        return items, [*tools, *self._host_tools(), *way_out]

    def _take(self, offer: Offer) -> None:
        if offer.command is not None:
            self._follower.send(offer.command)
        match offer.opens:
            case Destination.REVIEW:
                self._open(review)
            case Destination.OPTIONS:
                self._change_options()
            case Destination.GUESTS:
                self._show_guests()
            case Destination.LOBBY if offer.command is None:
                raise ToLobby
            case Destination.LOBBY | Destination.BACK:
                leave()

    def _open(self, viewer: Viewer) -> None:
        rounds = self._controller.rounds()
        self._look_back(viewer, Bookmark(rounds, rounds.count - 1))

    def _change_options(self) -> None:
        before = replace(self._controller.setup, wallets=())
        after = edit_setup(self._terminal, before, _("Done"))
        if after is not None and after != before:
            self._follower.send(commands.Leave())
            raise Reseating(after)
