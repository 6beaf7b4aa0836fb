"""A match from sitting down to getting up: its rounds, and the menus between them."""

from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial

from msgspec.structs import replace
from rich.text import Text

from cardnight.store import Store
from cardnight.table import Game, Match, Setup, Table, TableView
from cardnight.table.rounds import Rounds
from cardnight.terminal import draw_table
from cardnight.terminal.console import Terminal
from cardnight.terminal.hosting import Hosting
from cardnight.terminal.keyboard import Overtaken
from cardnight.terminal.layout import GAP, Flow, Part, Title, short_name
from cardnight.terminal.menus import ENTER, Choice, back, choose, on_enter, tool
from cardnight.terminal.replay import Place, replay
from cardnight.terminal.review import review
from cardnight.terminal.rules import show_rules
from cardnight.terminal.setup import edit_setup
from cardnight.terminal.sitting import Sitting
from cardnight.terminal.tables import result_of
from cardnight.terminal.turn import Leaving, leave, leaving_tool, show_log
from cardnight.words import _
from cardnight.words.numbers import chips
from cardnight.words.house_rules import rules_name
from cardnight.words.table import game_name

Viewer = Callable[[Terminal, Place], Match | None]


class _Reseating(Exception):
    """Poker's options were changed, which takes a new table."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup


def poker_room(terminal: Terminal, store: Store, setup: Setup, way_out: str = "") -> None:
    """Poker's first menu. Going back to the table finds a hand that was left as it was."""
    in_mid_hand: int | None = None
    while True:
        items = [
            on_enter(_("Go to table"), "table"),
            Choice(_("See rules"), "rules", ("r",)),
            back(_("Quit"), way_out),
        ]
        above: list[Part] = [
            Title(game_name(Game.DRAW), rules_name(setup.rules)),
            GAP,
            draw_table.emblem(),
        ]
        match choose(terminal, above, items):
            case "table":
                with terminal.telling_problems():
                    waiting, in_mid_hand = in_mid_hand, None
                    table = store.resume(waiting) if waiting else store.start(setup)
                    table = sit(terminal, store, table)
                    setup = _with_fresh_cards(table.setup, table)
                    in_mid_hand = None if table.view(None).turn is None else table.id
            case "rules":
                show_rules(terminal, setup.rules)
            case _quit:
                return


def sit(
    terminal: Terminal,
    store: Store,
    table: Table,
    address: tuple[str | None, int | None] | None = None,
) -> Table:
    """Play until the people leave, and return the table that they left, closed.

    It is hosted if it has guests, or if given an `address`: where to bind, and the port.
    """
    while True:
        with closing(Sitting(terminal, store, table)) as sitting:
            try:
                if address or table.setup.has_guests:
                    sitting.host(*address or (None, None))
                _play_match(sitting)
            except Leaving:
                pass
            except _Reseating as reseating:
                table = store.start(reseating.setup)
                continue
            finally:
                terminal.keyboard.set_needed(True)
            return sitting.table


def look_back(terminal: Terminal, store: Store, viewer: Viewer, place: Place) -> None:
    """In the replay or the review, from either of which a practice round can be played."""
    while practice := viewer(terminal, place):
        with terminal.telling_problems():
            sit(terminal, store, store.adopt(practice))


def _play_match(sitting: Sitting) -> None:
    terminal, setup = sitting.terminal, sitting.table.setup
    if sitting.hosting is not None:
        terminal.keyboard.set_needed(bool(setup.local_seats))
        _gather(sitting, sitting.hosting)
    while True:
        view = sitting.view
        if view.turn is not None:
            unwatched = view.bots_alone and not (terminal.is_live or sitting.hosting)
            (sitting.transcribe_round if unwatched else sitting.play_round)()
        elif view.bots_alone:
            if not _watch_bots(sitting, view):
                return
        elif view.game is Game.BIGTWO and not view.number:
            sitting.deal(view)
        else:
            with suppress(Overtaken), terminal.telling_problems():
                _between_rounds(sitting, view)


def _gather(sitting: Sitting, hosting: Hosting) -> None:
    """Show the invitation until the first deal. In a resumed match, no new screen wipes it."""
    view = sitting.view

    def done() -> bool:
        if sitting.terminal.clears:
            return not view.number and sitting.has_moved_on(view)
        return view.bots_alone or sitting.has_moved_on(view)

    tools = [on_enter(_("Go to table"), None), leaving_tool()]
    with suppress(Overtaken):
        if deed := hosting.invite(tools, done):
            deed()


def _watch_bots(sitting: Sitting, view: TableView) -> bool:
    """Whether there is more to watch."""
    terminal = sitting.terminal
    if view.number and (view.over or terminal.is_live or view.game is Game.BIGTWO):
        terminal.show(*result_of(view))
    if not view.over:
        terminal.rest(terminal.pause * 3 * bool(view.number))
        sitting.deal(view)
    return not view.over


def _between_rounds(sitting: Sitting, view: TableView) -> None:
    above, items = result_of(view), []
    tools = [*_ways_to_look_back(sitting, view), *sitting.host_tools()]
    if view.over:
        if not sitting.table.setup.practice:
            items.append(Choice(_("Rematch"), sitting.rematch))
        items.append(replace(back(_("Leave table")), value=leave))
    elif view.game is Game.BIGTWO:
        deal = on_enter(_("Next round"), partial(sitting.deal, view), "n")
        tools = [deal, *tools, leaving_tool()]
    else:
        above += [GAP, _own_wallets(view)]
        items = _table_menu(sitting, view)
    sitting.choose(view, above, items, tools)()


def _ways_to_look_back(sitting: Sitting, view: TableView) -> list[Choice]:
    if not view.number:
        return []
    terminal, place = sitting.terminal, Place(Rounds.at(sitting.table), view.number - 1)
    look = partial(look_back, terminal, sitting.store, place=place)
    return [
        tool("l log", _("Log"), partial(show_log, terminal, view)),
        tool("r replay", _("Replay"), partial(look, viewer=replay)),
        tool("v review", _("Review"), partial(look, viewer=review)),
    ]


def _own_wallets(view: TableView) -> Flow:
    own = [seat for seat, player in enumerate(view.players) if player.is_local]
    told = _("Your wallet: {wallet}") if len(own) == 1 else _("{name}'s wallet: {wallet}")
    lines = (
        told.format(name=short_name(view.names[seat]), wallet=chips(view.scores[seat]))
        for seat in own
    )
    return Flow([Text(line, "gain") for line in lines])


def _table_menu(sitting: Sitting, view: TableView) -> list[Choice]:
    table, rules = sitting.table, view.rules
    items = [
        Choice(
            _("Take a new wallet"),
            partial(table.take_chips, seat),
            detail=_("{name} is out of chips.").format(name=view.names[seat]),
        )
        for seat in view.broke
        if view.players[seat].is_local
    ]
    if view.can_deal:
        ante_up = partial(sitting.deal, view)
        items.insert(0, Choice(_("Ante up"), ante_up, (ENTER,), _("or just Enter")))
    players = _("{count} players, {rules}").format(count=len(view.players), rules=rules_name(rules))
    return [
        *items,
        Choice(_("Options"), partial(_change_options, sitting), detail=players),
        replace(back(_("Leave table")), value=partial(_leave_for_good, sitting)),
    ]


def _change_options(sitting: Sitting) -> None:
    before = replace(sitting.table.setup, wallets=())
    after = edit_setup(sitting.terminal, before, _("Done"))
    if after is not None and after != before:
        sitting.table.leave()
        raise _Reseating(_with_fresh_cards(after, sitting.table))


def _with_fresh_cards(setup: Setup, last: Table) -> Setup:
    """A numbered deal that has just been played is not dealt again unasked."""
    played = setup.seed == last.setup.seed and last.view(None).number
    return setup.rematch() if played else replace(setup, wallets=())


def _leave_for_good(sitting: Sitting) -> None:
    sitting.table.leave()
    leave()
