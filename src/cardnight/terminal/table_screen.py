"""A table, for as long as it is in view: whatever each scene asks of the people here."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace
from rich.text import Text

from cardnight.scene import Curtain, Offer, Scene, Tone, commands, routes
from cardnight.terminal import table
from cardnight.terminal.board import board_screen
from cardnight.terminal.keyboard import Overtaken
from cardnight.terminal.layout import GAP, Block, Flow, Spare, Tail, text
from cardnight.terminal.menus import (
    ENTER,
    WAYS_BACK,
    MenuItem,
    choose,
    key_row,
    on_enter,
    pick,
    tool,
    wait_for_enter,
)
from cardnight.terminal.narrator import Narrator, waits_for_an_answer
from cardnight.terminal.offers import take
from cardnight.terminal.session import Session
from cardnight.terminal.table_menu import TableMenu
from cardnight.terminal.transcript import transcribe
from cardnight.terminal.turn import Turn
from cardnight.words import _
from cardnight.words.numbers import own_chips

_CURTAIN_LOG_ROWS = 6
_LOOKING_BACK_KEYS: dict[type, str] = {routes.Replay: "r replay", routes.MatchReview: "v review"}


class TableScreen:
    def __init__(self, session: Session) -> None:
        self._session, self._terminal, self._table = session, session.terminal, session.table
        self._narrator, self._menu = Narrator(session), TableMenu(session)
        self._attendance = table.attendance(session.scene)  # as last told
        self._news = session.news  # as last told
        self._board_moment = ""
        self._has_seen_play = False

    def run(self) -> None:
        with suppress(Overtaken):
            if not (self._terminal.is_live or self._is_shared(self._session.scene)):
                self._arrive_unwatched()
        while self._is_in_view:
            scene = self._catch_up()
            (self._answer_in_private if scene.conceal else self._answer)(scene)
        self._terminal.forget_typing()

    @property
    def _is_in_view(self) -> bool:
        return self._session.table == self._table

    def _is_shared(self, scene: Scene) -> bool:
        """With people on other screens."""
        is_hosted = self._session.client.is_hosting and not scene.guide
        return is_hosted or any(seat.presence for seat in scene.seats)

    def _is_of_bots(self, scene: Scene) -> bool:
        return not (table.has_people(scene) or self._session.is_in_club)

    def _arrive_unwatched(self) -> None:
        """A file or a pipe gets the same, however many moves were made before we got here."""
        if self._is_of_bots(self._session.scene):
            transcribe(self._session)
            self._session.send(commands.Back())
        else:
            self._session.wait_for_scene(lambda now: waits_for_an_answer(now) or now.offers)
            self._narrator.start_afresh()

    def _catch_up(self) -> Scene:
        self._news = self._session.news
        return self._narrator.catch_up()

    def _answer_in_private(self, scene: Scene) -> None:
        """For as long as one of several people has their hand on the screen."""
        with self._terminal.in_private():
            while scene.conceal:
                self._answer(scene)
                if not self._is_in_view:
                    return
                if (scene := self._session.scene).conceal:
                    scene = self._catch_up()
        if self._terminal.clears and not scene.curtain:  # the old curtain is what has come back
            self._terminal.show(table.title(scene), GAP, table.seats(scene), GAP)

    def _answer(self, scene: Scene) -> None:
        with suppress(Overtaken), self._terminal.telling_problems():
            if scene.guide and scene.offers:
                self._go_on(scene)
            elif scene.board is not None:
                self._between_rounds(scene)
            elif scene.curtain is not None:
                self._curtain(scene, scene.curtain)
            elif scene.own_turn:
                Turn(self._session, self._narrator, self._menu).take()
            elif scene.offers and isinstance(scene.offers[-1].command, commands.Conceal):
                self._linger(scene.offers[-1])
            else:
                self._wait_for_others(scene)
        self._has_seen_play |= scene.board is None

    def _has_changed(self, scene: Scene, guests_too: bool = False) -> bool:
        def shown(each: Scene) -> tuple[object, ...]:
            guests = guests_too and (table.attendance(each), table.reactions(each), each.prompt)
            return each.moment, each.offers, each.aids, each.notices, each.own_turn, guests

        has_news = self._session.news != self._news
        return has_news or not self._is_in_view or shown(self._session.scene) != shown(scene)

    def _taking(self, offer: Offer) -> partial[None]:
        return partial(take, self._session, offer)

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
        keys = [on_enter(main.label, self._taking(main), "1")]
        keys += [
            tool(str(number), offer.label, self._taking(offer))
            for number, offer in enumerate(reversed(others), 2)
        ]
        keys += self._menu.buttons(scene)
        way_out = self._menu.way_out(scene)
        if isinstance(main.command, commands.Back):
            keys[0] = replace(keys[0], keys=(*keys[0].keys, *way_out.keys))
        else:
            keys.append(way_out)
        terminal.forget_second_enter()
        above = [*shown, GAP, *table.guide(scene)]
        choose(terminal, above, (), keys, partial(self._has_changed, scene))()

    def _curtain(self, scene: Scene, curtain: Curtain) -> None:
        ask = _("Pass the keyboard to {name}.").format(name=scene.seats[curtain.seat].name)
        log = Tail(scene.log, _CURTAIN_LOG_ROWS)
        above: list[Block] = [table.title(scene), GAP, table.seats(scene), GAP, log, GAP]
        above += [text(ask, "bold"), curtain.text]
        lift = on_enter(curtain.offer.label, self._taking(curtain.offer))
        tools = [lift, *self._menu.tools(scene), self._menu.way_out(scene)]
        if scene.clock:
            self._session.note_shown(scene.moment)
        self._terminal.forget_second_enter()
        choose(self._terminal, above, (), tools, partial(self._has_changed, scene))()

    def _linger(self, hide: Offer) -> None:
        """A person who has moved looks at their new cards for as long as they like."""
        self._terminal.forget_second_enter()
        self._terminal.say(key_row([on_enter(hide.label, None)]))
        self._terminal.ask(str)
        take(self._session, hide)

    def _wait_for_others(self, scene: Scene) -> None:
        self._session.note_shown(scene.moment)
        if not (self._is_shared(scene) or scene.offers):
            self._terminal.forget_typing()
            self._session.wait_for_scene(lambda now: now is not scene)
            return
        before, self._attendance = self._attendance, table.attendance(scene)
        self._terminal.say(*(text(each, "dim") for each in self._attendance if each not in before))
        offers = [
            tool(str(number), offer.label, self._taking(offer))
            for number, offer in enumerate(reversed(scene.offers), 1)
        ]
        tools = [*offers, *self._menu.tools(scene), self._menu.way_out(scene)]
        keys = ", ".join(f"{each.keys[0]} {each.label}" for each in tools)
        is_new = scene.prompt and scene.prompt.tone is Tone.PLAIN  # any other has been narrated
        prompt = f"{scene.prompt.text} ({keys})" if scene.prompt and is_new else f"({keys})"
        changed = partial(self._has_changed, scene, guests_too=True)
        read = partial(pick, items=(), tools=[*tools, *self._menu.unlisted_tools(scene)])
        chosen = self._terminal.ask(read, prompt, changed)
        chosen.value()
        if self._is_in_view and all(chosen.keys != b.keys for b in self._menu.buttons(scene)):
            self._narrator.start_afresh()

    def _between_rounds(self, scene: Scene) -> None:
        terminal, is_in_club = self._terminal, self._session.is_in_club
        if scene.moment != self._board_moment and (scene.number or is_in_club):
            terminal.rest(terminal.pause * self._has_seen_play)  # to read the last move
            if scene.near is not None or is_in_club:
                terminal.forget_second_enter()
        self._board_moment = scene.moment
        (self._watch_bots if self._is_of_bots(scene) else self._offer)(scene)

    def _offer(self, scene: Scene) -> None:
        terminal = self._terminal
        self._attendance = table.attendance(scene)
        own = [scene.seats[scene.seat]] if scene.has_betting and scene.seat is not None else []
        above: list[Block] = [
            *board_screen(scene),
            GAP,
            *(Spare(Text(own_chips(seat.score, scene.wallets), "gain")) for seat in own),
            Spare(Flow([text(state, "dim") for state in self._attendance])),
            Flow([text(said, "accent") for said in table.reactions(scene)]),
            *([table.styled(scene.prompt)] if scene.prompt else []),
        ]
        changed = partial(self._has_changed, scene, guests_too=terminal.clears)
        items, tools = self._choices(scene)
        self._session.note_shown(scene.moment)
        try:
            choose(terminal, above, items, tools, changed, self._menu.unlisted_tools(scene))()
        except Overtaken:
            if self._session.scene.offers != scene.offers:  # its numbers now mean other things
                terminal.forget_typing()

    def _watch_bots(self, scene: Scene) -> None:
        session, terminal = self._session, self._terminal
        is_last_screen = session.ends_at_home and len(session.screen.trail) <= 2
        if scene.over and not is_last_screen:  # a menu would push the result out of sight
            wait_for_enter(terminal, board_screen(scene), _("Back"))
        else:
            terminal.show(*board_screen(scene))
            terminal.tell_warnings()
        if scene.over:
            session.send(commands.Back())
        else:
            session.note_shown(scene.moment)
            session.wait_for_scene(lambda now: now.moment != scene.moment)

    def _choices(self, scene: Scene) -> tuple[list[MenuItem], list[MenuItem]]:
        """The offers by number, the main one first; and the tools."""
        items: list[MenuItem] = []
        tools = [self._menu.log_tool(scene)] if scene.number else []
        for route, keys in _LOOKING_BACK_KEYS.items():
            found = (o for o in (*scene.offers, *scene.menu) if type(o.route) is route)
            if offer := next(found, None):
                tools.append(tool(keys, offer.label, self._taking(offer)))
        for offer in reversed(scene.offers):
            action = self._taking(offer)
            if type(offer.route) in _LOOKING_BACK_KEYS:
                continue
            if isinstance(offer.command, commands.Leave) and not offer.confirm:
                items.append(MenuItem(offer.label, action, WAYS_BACK))
            elif items or scene.over:
                items.append(MenuItem(offer.label, action, detail=offer.detail))
            else:
                enter = (ENTER,) if scene.aids else (ENTER, "n")  # which would nudge
                items.append(MenuItem(offer.label, action, enter, _("or just Enter")))
        has_way_out = any(item.keys == WAYS_BACK for item in items)
        way_out = [] if has_way_out else [self._menu.way_out(scene)]
        return items, [*tools, *self._menu.tools(scene), *way_out]
