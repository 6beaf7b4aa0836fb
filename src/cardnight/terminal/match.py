"""A live match, from sitting down to getting up: whatever each scene asks of the people here."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace
from rich.text import Text

from cardnight.control import Controller
from cardnight.scene import Curtain, Destination, Offer, Scene, Tone, commands
from cardnight.table import Setup
from cardnight.table.rounds import Rounds
from cardnight.terminal import table
from cardnight.terminal.board import board_screen
from cardnight.terminal.follower import Follower, reactions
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
from cardnight.terminal.offers import aid_tools, take
from cardnight.terminal.pages import LastPageLeft, browse
from cardnight.terminal.setup import edit_setup
from cardnight.terminal.table_menu import TableMenu
from cardnight.terminal.turn import Leaving, Turn, leave, leaving_tool, log_tool
from cardnight.web import Host
from cardnight.words import _
from cardnight.words.numbers import own_chips

_CURTAIN_LOG_ROWS = 6


class ToLobby(Exception):
    """From wherever the table was opened."""


class Reseating(Exception):
    """The table's options were changed, which takes a new table."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup


def browse_and_study(follower: Follower, page_tools: Sequence[MenuItem] = ()) -> None:
    """Pages, and the exercises that they lead to, until there is a live table or nothing."""
    with suppress(LastPageLeft):
        browse(follower, page_tools)
        _study(follower, page_tools)


def _study(follower: Follower, page_tools: Sequence[MenuItem]) -> None:
    going_back = tool("x leave back", _("Back"), partial(follower.send, commands.Back()))
    while (table := follower.table) and follower.scene.guide:
        MatchScreen(follower, table, way_out=going_back).run(page_tools)
        browse(follower, page_tools)


class MatchScreen:
    """At a club's table, the club brings the `host_tools` and the `way_out`."""

    def __init__(
        self,
        follower: Follower,
        controller: Controller,
        look_back: Callable[[Rounds, bool], None] | None = None,
        host: Host | None = None,
        host_tools: Sequence[MenuItem] = (),
        way_out: MenuItem | None = None,
    ) -> None:
        self._follower, self._terminal, self._controller = follower, follower.terminal, controller
        self._look_back, self._host, self._way_out = look_back, host, way_out
        guests = [tool("i guests invite", _("Guests"), self._show_guests)] if host else []
        self._table_menu = TableMenu(follower, controller, self._take, [*host_tools, *guests])
        self._in_a_club = follower.visit.viewer is not None
        self._attendance = attendance(follower.scene)  # as last told
        self._board_moment = ""
        self._own_seats: tuple[int, ...] | None = None

    def run(self, page_tools: Sequence[MenuItem] = ()) -> None:
        """Until the people leave, or go to another table. It may raise `ToLobby` or `Reseating`."""
        follower = self._follower
        with suppress(Leaving):
            self._follow_seats()
            if self._host is not None:
                self._gather(self._host)
            while follower.table is self._controller:
                self._follow_seats()
                scene = follower.narrate()
                (self._answer_in_private if scene.conceal else self._answer)(scene, page_tools)
        self._terminal.forget_typing()

    def _follow_seats(self) -> None:
        """In a club, a seat is taken long after the table is come to."""
        own = self._controller.now.acts_for(self._follower.visit.viewer)
        if own != self._own_seats:
            self._own_seats = own
            self._follower.follow_settings()

    def _answer_in_private(self, scene: Scene, page_tools: Sequence[MenuItem]) -> None:
        """For as long as one of several people has their hand on the screen."""
        with self._terminal.in_private():
            while scene.conceal:
                self._answer(scene, page_tools)
                if (scene := self._follower.scene).conceal:
                    scene = self._follower.narrate()
        if self._terminal.clears and not scene.curtain:  # the old curtain is what has come back
            self._terminal.show(table.title(scene), GAP, table.seats(scene), GAP)

    def _answer(self, scene: Scene, page_tools: Sequence[MenuItem]) -> None:
        with suppress(Overtaken), self._terminal.telling_problems():
            if scene.guide and scene.offers:
                self._go_on(scene)
            elif scene.board is not None:
                self._between_rounds(scene)
            elif scene.curtain is not None:
                self._curtain(scene, scene.curtain)
            elif scene.own_turn:
                Turn(self._follower, self._controller, self._table_menu, self._way_out).take()
            elif scene.offers and isinstance(scene.offers[-1].command, commands.Conceal):
                self._linger(scene.offers[-1])
            else:
                self._wait_for_others(scene)
        if self._follower.table is self._controller:
            browse(self._follower, page_tools)
        if scene.guide is None:
            _study(self._follower, page_tools)

    def _has_changed(self, scene: Scene, guests_too: bool = False) -> bool:
        def shown(each: Scene) -> tuple[object, ...]:
            guests = (attendance(each), reactions(each), each.prompt) if guests_too else ()
            return each.moment, each.offers, each.aids, each.notices, each.own_turn, guests

        moved = self._follower.table is not self._controller
        return moved or shown(self._follower.scene) != shown(scene)

    def _tools(self, scene: Scene) -> list[MenuItem]:
        """Those of any screen at the table, but for the way out."""
        return [*aid_tools(scene.aids, self._take), *self._table_menu.tools()]

    def _leaving(self) -> MenuItem:
        return self._way_out or leaving_tool()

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

    def _go_on(self, scene: Scene) -> None:
        """An exercise waits for the student to read."""
        terminal = self._terminal
        shown: list[Block]
        if scene.board:
            shown = board_screen(scene)
        else:
            middle, hand = table.middle(scene, False), table.hand(scene, terminal.settings)
            shown = [table.title(scene), GAP, Spare(table.seats(scene)), GAP, middle, hand]
        *others, main = scene.offers
        keys = [on_enter(main.label, partial(self._take, main), "1")]
        keys += [
            tool(str(number), offer.label, partial(self._take, offer))
            for number, offer in enumerate(reversed(others), 2)
        ]
        keys += aid_tools(scene.aids, self._take)
        if isinstance(main.command, commands.Back):
            keys[0] = replace(keys[0], keys=(*keys[0].keys, *self._leaving().keys))
        else:
            keys.append(self._leaving())
        terminal.forget_second_enter()
        above = [*shown, GAP, *table.guide(scene)]
        choose(terminal, above, (), keys, partial(self._has_changed, scene))()

    def _curtain(self, scene: Scene, curtain: Curtain) -> None:
        ask = _("Pass the keyboard to {name}.").format(name=scene.seats[curtain.seat].name)
        log = Tail(scene.log, _CURTAIN_LOG_ROWS)
        above: list[Block] = [table.title(scene), GAP, table.seats(scene), GAP, log, GAP]
        above += [text(ask, "bold"), curtain.text]
        lift = on_enter(curtain.offer.label, partial(self._take, curtain.offer))
        tools = [lift, *self._tools(scene), self._leaving()]
        if scene.clock:
            self._follower.note_shown(scene.moment)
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
        self._follower.note_shown(scene.moment)
        if not (self._host or self._in_a_club or self._controller.setup.has_guests or scene.offers):
            self._terminal.forget_typing()
            self._follower.wait_until(lambda now: now is not scene)
            return
        before, self._attendance = self._attendance, attendance(scene)
        self._terminal.say(*(text(each, "dim") for each in self._attendance if each not in before))
        offers = [
            tool(str(number), offer.label, partial(self._take, offer))
            for number, offer in enumerate(reversed(scene.offers), 1)
        ]
        tools = [*offers, *self._tools(scene), self._leaving()]
        keys = ", ".join(f"{each.keys[0]} {each.label}" for each in tools)
        is_new = scene.prompt and scene.prompt.tone is Tone.PLAIN  # any other has been narrated
        prompt = f"{scene.prompt.text} ({keys})" if scene.prompt and is_new else f"({keys})"
        changed = partial(self._has_changed, scene, guests_too=True)
        read = partial(pick, items=(), tools=[*tools, *self._table_menu.other_tools()])
        chosen = self._terminal.ask(read, prompt, changed)
        chosen.value()
        if chosen.keys[0] not in (aid.keys[0] for aid in aid_tools(scene.aids, self._take)):
            self._follower.start_afresh()

    def _between_rounds(self, scene: Scene) -> None:
        terminal, setup = self._terminal, self._controller.setup
        if scene.moment != self._board_moment and (scene.number or self._in_a_club):
            terminal.rest(terminal.pause)  # to read the last move
            if self._own_seats or self._in_a_club:
                terminal.forget_second_enter()
        self._board_moment = scene.moment
        (self._watch_bots if setup.bots_alone and not self._in_a_club else self._offer)(scene)

    def _offer(self, scene: Scene) -> None:
        terminal = self._terminal
        own = [scene.seats[seat] for seat in self._own_seats or () if scene.chips]
        told = _("{name}'s wallet: {wallet}") if scene.wallets else _("{name}: {wallet}")
        wallets = [told.format(name=short_name(s.name), wallet=s.score) for s in own]
        if len(own) == 1:
            wallets = [own_chips(own[0].score, scene.wallets)]
        self._attendance = attendance(scene)
        above: list[Block] = [
            *board_screen(scene),
            GAP,
            Spare(Flow([Text(wallet, "gain") for wallet in wallets])),
            Spare(Flow([text(state, "dim") for state in self._attendance])),
            Flow([text(said, "accent") for said in reactions(scene)]),
            *([table.styled(scene.prompt)] if scene.prompt else []),
        ]
        changed = partial(self._has_changed, scene, guests_too=terminal.clears)
        self._follower.note_shown(scene.moment)
        try:
            choose(terminal, above, *self._menu(scene), changed)()
        except Overtaken:
            if self._follower.scene.offers != scene.offers:  # its numbers now mean other things
                terminal.forget_typing()

    def _watch_bots(self, scene: Scene) -> None:
        self._terminal.show(*board_screen(scene))
        self._terminal.tell_warnings()
        if scene.over:
            leave()
        self._follower.note_shown(scene.moment)
        self._follower.wait_until(lambda now: now.moment != scene.moment)

    def _menu(self, scene: Scene) -> tuple[list[MenuItem], list[MenuItem]]:
        """The offers by number, the main one first; and the tools."""
        items: list[MenuItem] = []
        tools = [log_tool(self._terminal, scene)] if scene.number else []
        for offer in reversed(scene.offers):
            deed = partial(self._take, offer)
            if offer.opens is Destination.REVIEW:
                tools.append(tool("r replay", _("Replay"), partial(self._open, reviewing=False)))
                tools.append(tool("v review", offer.label, deed))
            elif isinstance(offer.command, commands.Leave) and not self._in_a_club:
                items.append(MenuItem(offer.label, deed, WAYS_BACK))
            elif items or scene.over:
                items.append(MenuItem(offer.label, deed, detail=offer.detail))
            else:
                keys = (ENTER,) if scene.aids else (ENTER, "n")  # which would nudge
                items.append(MenuItem(offer.label, deed, keys, _("or just Enter")))
        way_out = [] if any(item.keys == WAYS_BACK for item in items) else [self._leaving()]
        return items, [*tools, *self._tools(scene), *way_out]

    def _take(self, offer: Offer) -> None:
        taken = take(self._follower, offer)
        match taken and taken.opens:
            case Destination.REVIEW:
                self._open(reviewing=True)
            case Destination.OPTIONS:
                self._change_options()
            case Destination.GUESTS:
                self._show_guests()
            case Destination.LOBBY if offer.command is None:
                raise ToLobby
            case Destination.LOBBY | Destination.BACK:
                leave()

    def _open(self, reviewing: bool) -> None:
        assert self._look_back is not None  # a club's table offers its rounds as pages
        rounds = self._controller.rounds()
        self._follower.note_shown(None)
        self._look_back(rounds, reviewing)

    def _change_options(self) -> None:
        before = replace(self._controller.setup, wallets=())
        self._follower.note_shown(None)
        after = edit_setup(self._terminal, before, _("Done"))
        if after is not None and after != before:
            self._follower.send(commands.Leave())
            raise Reseating(after)
