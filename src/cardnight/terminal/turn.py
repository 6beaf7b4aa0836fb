"""A person's turn. The game reads every line that is no tool of the terminal's own."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace
from rich.text import Text

from cardnight.cards import Cards, plain_text
from cardnight.refusal import Reason, Refused
from cardnight.scene import Advice, Button, Insight, Preview, Scene, Wager, commands
from cardnight.terminal import table
from cardnight.terminal.advice import advice_list, show_insights
from cardnight.terminal.glossary import meaning_of
from cardnight.terminal.keyboard import Overtaken
from cardnight.terminal.layout import GAP, Block, Flow, Spare, Tail, Title, grid, text
from cardnight.terminal.menus import (
    Action,
    MenuItem,
    find,
    key_hint,
    key_row,
    tool,
    wait_for_enter,
    way_back,
)
from cardnight.terminal.narrator import Narrator
from cardnight.terminal.offers import take
from cardnight.terminal.session import Session
from cardnight.terminal.table_menu import IN_ADVANCE_KEY, TableMenu
from cardnight.words import Problem, _
from cardnight.words.cards import cards_label
from cardnight.words.numbers import chips

_LOG_ROWS = 4
_ASKING = re.compile(
    r"(?:\? ?|what(?:'s| is| are) |define |[什甚]麼是)(.+?)\??|(.+?) ?(?:是[什甚]麼\??|\?)"
)


class Turn:
    """It lasts until the table has moved on. Waiting for a line may raise `Overtaken`."""

    def __init__(self, session: Session, narrator: Narrator, menu: TableMenu) -> None:
        self._session, self._terminal, self._client = session, session.terminal, session.client
        self._narrator, self._menu = narrator, menu
        self._table_id, self._moment = session.table, session.scene.moment
        self._news = session.news
        self._advice: Sequence[Advice] = ()
        self._asked = ""  # the move that the coach is to judge besides its own
        if session.scene.coaching and session.scene.coaching.wanted:
            session.send(commands.Advise(False))  # it was asked for on an earlier turn
        # The odds beside the cards take a moment, and must not turn up under somebody's typing.
        self._scene = session.wait_for_scene(lambda now: not (now.pots and _is_coaching(now)))
        controls = self._scene.controls
        self._forced = controls.main if controls.picking else None
        self._ready = self._forced.move if self._forced else None  # the move that Enter makes

    def take(self) -> None:
        terminal, session = self._terminal, self._session
        while not self._is_over():
            self._news = session.news
            self._scene = scene = self._narrator.catch_up()
            if self._is_over():
                break
            if self._forced and terminal.settings.auto_pass and not scene.controls.neutral:
                self._pass_by_itself()
                return
            self._follow_advice()
            self._ask_about_ready()
            below = [self._task(), *self._keys()]
            is_tall = self._advice and terminal.rows_for(*self._table(), *below) > terminal.height
            terminal.show(*self._table(briefly=bool(is_tall)), *below)
            session.note_shown(self._moment)
            name = next(seat.name for seat in scene.seats if seat.turn)
            with suppress(Overtaken):
                terminal.ask(self._read_or_disarm, name, self._has_changed)()
        terminal.forget_typing()  # it was meant for a turn that has run out

    def _is_over(self) -> bool:
        scene, is_here = self._session.scene, self._session.table == self._table_id
        return not (is_here and scene.own_turn and scene.moment == self._moment)

    def _has_changed(self) -> bool:
        def shown(scene: Scene) -> tuple[object, ...]:
            raised = scene.coaching and scene.coaching.raised
            coached = _advice_in(scene), _insights_in(scene), raised
            return scene.aids, scene.notices, table.reactions(scene), coached

        has_news = self._session.news != self._news
        return self._is_over() or has_news or shown(self._session.scene) != shown(self._scene)

    def _pass_by_itself(self) -> None:
        if self._scene.conceal:
            self._terminal.show(*self._table(), text(_("You have no play, so you pass."), "bold"))
        self._terminal.forget_typing()
        self._session.note_shown(self._moment)
        self._session.wait_for_scene(lambda scene: self._is_over())

    # The screen

    @property
    def _preview(self) -> Preview | None:
        return None if self._ready is None else self._client.preview(self._ready)

    def _table(self, briefly: bool = False) -> list[Block]:
        scene, settings, preview = self._scene, self._terminal.settings, self._preview
        with_past = bool(scene.guide and scene.guide.with_past)
        seats, middle = table.seats(scene), table.middle(scene, settings.show_tracker or with_past)
        chances = [table.chances(preview.note)] if preview and preview.note else []
        above: list[Block]
        if (advice := self._advice_shown(briefly)) is None and scene.guide:
            # A trick shows its own past, and a pot does not.
            past = [Tail(scene.log, len(scene.log))] if with_past and not scene.trick else []
            above = [Spare(seats), GAP, middle, *(chances or past), GAP, *table.guide(scene)]
        elif advice is None:
            above = [seats, GAP, middle, chances[0] if chances else Tail(scene.log, _LOG_ROWS)]
        elif scene.trick:  # the prompt names the play to beat
            above = [seats, GAP, Spare(middle), *advice]
        else:
            above = [Spare(seats), GAP, middle, *advice, *chances]
        raised = (preview.cards if preview else ()) if scene.controls.picking else None
        title = replace(table.title(scene), aside="") if briefly else table.title(scene)
        return [title, GAP, *above, *self._hand(scene, raised)]

    def _hand(self, scene: Scene, raised: Cards | None = None) -> list[Block]:
        """Drawn cards mean nothing to a screen reader, or to a program at the end of a pipe."""
        settings, picking = self._terminal.settings, scene.controls.picking
        written = [
            _("Your cards: {cards}").format(cards=cards_label(table.in_order(scene, settings)))
        ]
        if picking and picking.unplayable and settings.dim_unplayable and scene.own_turn:
            playable = [card for card in scene.hand.cards if card not in picking.unplayable]
            written += [_("You can play: {cards}").format(cards=cards_label(playable))] * bool(
                playable
            )
        return [table.hand(scene, settings, raised), *([] if self._terminal.clears else written)]

    def _advice_shown(self, briefly: bool) -> list[Block] | None:
        coaching = self._scene.coaching
        if coaching is None or not self._advice:
            return None
        return advice_list(coaching, self._ready, briefly)

    def _task(self) -> Flow:
        task, preview = table.styled(self._scene.prompt), self._preview
        if preview is None:
            return Flow([task, text(self._scene.controls.tip, "dim")])
        return Flow([task, key_hint("", preview.label)])

    def _keys(self) -> list[Flow]:
        """A move that cannot be made now is dimmed. Its key still says why."""
        controls, tools = self._scene.controls, key_row(self._tools()).items
        if picking := controls.picking:
            moves = [*controls.buttons, *filter(None, [picking.none])]
            return [Flow([*map(_key_of, moves), *tools]), key_row(self._hand_tools())]
        legal = [
            key_hint(f"{number}/{move.value}", move.label)
            for number, move in enumerate(self._numbered_moves(), 1)
        ]
        barred = (each for each in (*controls.buttons, controls.wager) if each and each.refusal)
        return [Flow([*legal, *map(_key_of, barred)]), Flow(tools)]

    def _numbered_moves(self) -> list[MenuItem]:
        """Their values are their keys. The first button gives up, so it is the last of them."""
        controls, wager = self._scene.controls, self._scene.controls.wager
        if controls.picking:
            return []

        def legal(*moves: Button | Wager | None) -> list[MenuItem]:
            return [MenuItem(move.label, move.key) for move in moves if move and not move.refusal]

        moves = legal(*controls.buttons[1:], wager)
        if wager and wager.shortcuts and (most := wager.shortcuts[-1]).confirm:
            label = self._client.preview(f"{wager.verb} {most.amount}").label
            moves.append(MenuItem(label, most.key))
        return [*moves, *legal(*controls.buttons[:1])]

    # The tools

    def _tools(self) -> list[MenuItem]:
        scene, picking, tools = self._scene, self._scene.controls.picking, []
        if picking and picking.hints is not None:
            hints = [*map(picking.move, picking.hints)] or [self._ready or ""]
            explained = _("Raise the lowest legal play. Again for the next.")
            tools.append(
                tool("h hint", _("Lowest play"), partial(self._ready_next, hints), explained)
            )
        if table.is_sortable(scene):
            tools.append(tool("s sort", _("Sort"), self._sort, _("Sort by rank or by suit.")))
        return [
            *tools,
            *([self._advising()] if scene.coaching else []),
            *self._following(),
            *(
                [tool("o insights plan", _("Insights"), self._show_insights)]
                if _insights_in(scene)
                else []
            ),
            self._menu.log_tool(scene),
            *([self._undoing()] if scene.undo else []),
            *self._menu.tools(scene),
            tool("? help", _("Help"), self._help),
            self._menu.way_out(scene, q_is_a_queen=picking is not None),
        ]

    def _hand_tools(self) -> list[MenuItem]:
        """They have a row of their own, since the kinds come and go."""
        picking = self._scene.controls.picking
        if picking is None or not self._scene.hand.groups:
            return []
        explained = _("Group the hand into its combinations, or stop that.")
        tools = [tool("r arrange", _("Arrange"), self._arrange, explained)]
        for kind, plays in picking.by_kind():
            step = partial(self._ready_next, [*map(picking.move, plays)])
            tools.append(tool(f"h{kind.key}", kind.counted, step))
        return tools

    def _advising(self) -> MenuItem:
        explained = _("The coach's best move. Again for the next, or add a move to have it judged.")
        return tool("v advice coach", _("Advice"), self._advise, explained)

    def _following(self) -> list[MenuItem]:
        other = self._scene.coaching and self._scene.coaching.compared_with(self._ready)
        if not (other and other.lines):
            return []
        return [tool("w", other.lines.label, partial(take, self._session, other.lines))]

    def _undoing(self) -> MenuItem:
        explained = _("Take back your last move. The round becomes practice.")
        return tool("u undo", _("Undo"), partial(self._session.send, commands.Undo()), explained)

    def _sort(self) -> None:
        settings = self._terminal.settings
        if settings.arrange:
            self._arrange()
        else:
            order = "suit" if settings.sort == "rank" else "rank"
            self._session.send(commands.ChangeSetting("sort", order))

    def _arrange(self) -> None:
        self._session.send(commands.ChangeSetting("arrange", not self._terminal.settings.arrange))

    def _advise(self) -> None:
        session = self._session
        if self._advice:
            self._ready_next([advice.move for advice in self._advice])
            return
        # Nobody at the end of a pipe would see a first opinion give way to a better one.
        is_watched = self._terminal.is_live

        def has_spoken(now: Scene) -> bool:
            return bool(is_watched and _advice_in(now)) or not _is_coaching(now)

        session.send(commands.Advise(True))
        self._terminal.say(text(_("The coach is thinking. Ctrl-C stops it."), "dim"))
        with suppress(KeyboardInterrupt):
            coaching = session.wait_for_scene(has_spoken).coaching
            if coaching and coaching.advice:
                return
            if coaching and not self._is_over():
                self._terminal.warn(coaching.excuse)
        session.send(commands.Advise(False))

    def _judge(self, move: str) -> None:
        self._ready_next([move])
        if not self._advice:
            self._advise()
            self._advice = _advice_in(self._session.scene)  # or the best would take its place

    def _ask_about_ready(self) -> None:
        is_listed = any(advice.move == self._ready for advice in self._advice)
        asked = "" if is_listed else self._ready or ""
        if self._advice and asked != self._asked:
            self._asked = asked
            self._session.send(commands.Advise(True, asked))
            if not self._terminal.is_live:  # nobody would see the answer turn up
                self._session.wait_for_scene(lambda now: not _is_coaching(now))
            self._scene = self._session.scene

    def _follow_advice(self) -> None:
        """A better opinion takes the place of the first, but not of a move chosen since."""
        before, self._advice = self._advice, _advice_in(self._scene)
        if not self._advice or self._advice == before:
            return
        best = self._advice[0].move
        if self._ready != best and (not before or any(self._ready == a.move for a in before)):
            self._ready_next([best])
            if before:
                self._terminal.forget_second_enter()

    def _help(self) -> None:
        tools = (*self._tools(), *self._hand_tools())
        in_advance = _("Check or fold in advance.") if self._scene.pots else _("Pass in advance.")
        examples = [
            *self._client.typing_help(),
            *((each.keys[0], each.detail) for each in tools if each.detail),
            (_("? word, ??"), _("Look up a word, or all those on the table.")),
            (IN_ADVANCE_KEY, in_advance),
        ]
        listing = grid("lw", [(Text(typed, "accent"), does) for typed, does in examples])
        wait_for_enter(self._terminal, [Title(_("What you can type")), GAP, listing], _("Back"))

    def _explain(self, meaning: Block) -> None:
        wait_for_enter(self._terminal, [Title(_("Look up a word")), GAP, meaning], _("Back"))

    def _show_insights(self) -> None:
        show_insights(self._terminal, _insights_in(self._scene))

    # The moves

    def _read_or_disarm(self, typed: str) -> Action:
        """After a refused line, Enter must not stake the chips that an earlier one made ready."""
        try:
            return self._read(typed)
        except (Refused, Problem):
            if not self._scene.controls.picking:
                self._ready = None
            raise

    def _read(self, typed: str) -> Action:
        """What to do about a line. A mistake raises `Refused` or `Problem`."""
        if not typed and self._ready is not None:
            return partial(self._play, self._ready)
        tools = [
            *self._tools(),
            *self._hand_tools(),
            self._advising(),
            *self._menu.unlisted_tools(self._scene),
        ]
        if found := find(typed, (), tools):
            action: Action = found.value
            return action
        if (asked := _ASKING.fullmatch(plain_text(typed))) and (
            book := self._session.screen.rulebook
        ):
            return partial(self._explain, meaning_of(asked[1] or asked[2], book))
        key, _space, move = plain_text(typed).partition(" ")
        if move and self._scene.coaching and key in self._advising().keys:
            meant = self._client.read_typed(move).moves
            return partial(self._judge, self._legal(meant)[0]) if meant else self._advise
        if find(typed, (), [self._undoing()]):
            raise Refused(Reason.NOTHING_TO_UNDO)
        # The pass, or else the fold or the check, is the first button that can be pressed.
        yielding = next((each for each in self._scene.controls.buttons if not each.refusal), None)
        if plain_text(typed) == IN_ADVANCE_KEY and yielding:  # the turn came first
            return partial(self._play, yielding.move)
        numbered = self._numbered_moves()
        by_number = None if any(map(str.isalpha, typed)) else find(typed, numbered)
        return self._read_move(by_number.value if by_number else typed)

    def _read_move(self, typed: str) -> Action:
        meant = self._client.read_typed(typed)
        if not meant.moves and (wager := self._scene.controls.wager):
            return partial(self._ask_amount, wager)
        legal = self._legal(meant.moves)
        return partial(self._play, legal[0]) if meant.at_once else partial(self._ready_next, legal)

    def _legal(self, moves: Sequence[str]) -> list[str]:
        """Raises `Problem` if none is."""
        previews = [self._client.preview(move) for move in moves]
        if legal := [preview.move for preview in previews if not preview.refusal]:
            return legal
        raise Problem(previews[0].refusal)

    def _ask_amount(self, wager: Wager) -> None:
        def read(typed: str) -> Action | None:
            return (
                None if find(typed, (), [way_back()]) else self._read_move(f"{wager.key} {typed}")
            )

        sizes = [tool(s.key, f"{s.label} {chips(s.amount)}", None) for s in wager.shortcuts]
        self._terminal.say(key_row([*sizes, way_back()]))
        prompt = self._client.preview(f"{wager.verb} {wager.steps[0]}").label
        prompt = prompt.removesuffix(chips(wager.steps[0])).strip()
        if action := self._terminal.ask(read, prompt, self._is_over):
            action()

    def _ready_next(self, moves: Sequence[str]) -> None:
        """Asking again steps through `moves`."""
        place = moves.index(self._ready) + 1 if self._ready in moves else 0
        self._ready = moves[place % len(moves)]
        if not self._scene.controls.picking:  # Enter would now stake chips
            self._terminal.forget_second_enter()

    def _play(self, move: str) -> None:
        if self._advice:  # or the next move too would count as made on advice
            self._session.send(commands.Advise(False))
        self._session.send(commands.Play(move, self._moment))
        after = self._session.scene
        if after.deal == self._scene.deal and not {*after.hand.cards} <= {*self._scene.hand.cards}:
            self._terminal.say(*self._hand(replace(after, own_turn=False, coaching=None)))


def _advice_in(scene: Scene) -> tuple[Advice, ...]:
    return scene.coaching.advice if scene.coaching else ()


def _insights_in(scene: Scene) -> tuple[Insight, ...]:
    return scene.coaching.insights if scene.coaching else ()


def _is_coaching(scene: Scene) -> bool:
    return bool(scene.coaching and scene.coaching.thinking)


def _key_of(move: Button | Wager) -> Text:
    return (
        Text(f"{move.key} {move.label}", "dim") if move.refusal else key_hint(move.key, move.label)
    )
