"""Opening a table: its controller, its host, and what comes before and after."""

from contextlib import ExitStack, closing
from functools import partial

from msgspec.structs import replace

from cardnight.control import Controller, ReviewVisit, StudyVisit, Visit
from cardnight.scene import commands
from cardnight.store import Store
from cardnight.store.saved_rules import rules_name
from cardnight.table import Setup, Table
from cardnight.table.rounds import Rounds
from cardnight.terminal.cards import Fan
from cardnight.terminal.console import Terminal
from cardnight.terminal.follower import Follower
from cardnight.terminal.hosting import print_standings, serve
from cardnight.terminal.layout import GAP, Block, Title
from cardnight.terminal.match import MatchScreen, Reseating, browse_and_study
from cardnight.terminal.menus import MenuItem, back, choose, on_enter
from cardnight.terminal.pages import ReplayWanted
from cardnight.terminal.replay import Bookmark, replay
from cardnight.terminal.rules import show_rules
from cardnight.terminal.transcript import transcribe
from cardnight.web import Host
from cardnight.words import _

_UNTIL_PACED = 3600  # so that no bot moves before the screen follows the table


def card_room(terminal: Terminal, store: Store, setup: Setup, way_out: str = "") -> None:
    """The first menu of a game for chips. A hand that was left is found as it was."""
    in_mid_hand: int | None = None
    while True:
        game = setup.game
        items = [
            on_enter(game.terms().play, "table"),
            MenuItem(_("See rules"), "rules", ("r",)),
            back(_("Quit"), way_out),
        ]
        title = Title(game.title(setup.rules), rules_name(setup.rules))
        above: list[Block] = [title, GAP, Fan(game.emblem, large=True)]
        match choose(terminal, above, items):
            case "table":
                with terminal.telling_problems():
                    waiting, in_mid_hand = in_mid_hand, None
                    table = store.resume(waiting) if waiting else store.start(setup)
                    left = sit(terminal, store, table)
                    setup = _with_fresh_cards(left.setup, left)
                    in_mid_hand = left.id if left.in_round else None
            case "rules":
                show_rules(terminal, setup.rules)
            case _quit:
                return


def sit(
    terminal: Terminal,
    store: Store,
    table: Table,
    address: tuple[str | None, int | None] | None = None,
) -> Controller:
    """Play until the people leave, and return the controller of the table that they left, closed.

    It is hosted if it has guests, or if given an `address`: where to bind, and the port.
    """
    while True:
        with ExitStack() as stack:
            controller = stack.enter_context(closing(Controller(table, store, _UNTIL_PACED)))
            setup, host = controller.setup, None
            if address or setup.has_guests:
                host = Host(controller, *address or (None, None))
                serve(terminal, host, stack, needs_keyboard=bool(setup.local_seats))
                stack.callback(_print_ledger, terminal, controller)
            try:
                if setup.bots_alone and not (terminal.is_live or host):
                    table.saves_every_move = False  # which would be half of the work
                    transcribe(terminal, controller)
                else:
                    with closing(Follower(terminal, partial(Visit.at, controller))) as follower:
                        looking_back = partial(_look_back, terminal, store)
                        MatchScreen(follower, controller, looking_back, host).run()
                return controller
            except Reseating as reseating:
                setup = _with_fresh_cards(reseating.setup, controller)
        table = store.start(setup)


def study(first: commands.Study, terminal: Terminal, store: Store) -> None:
    with closing(Follower(terminal, partial(StudyVisit, store, first))) as follower:
        browse_and_study(follower)


def show_replay(terminal: Terminal, store: Store, bookmark: Bookmark) -> None:
    """A practice round can be played from it."""
    while practice := replay(terminal, bookmark):
        with terminal.telling_problems():
            sit(terminal, store, store.adopt(practice))


def show_review(terminal: Terminal, store: Store, rounds: Rounds) -> None:
    with closing(Follower(terminal, partial(ReviewVisit, store, rounds, None))) as follower:
        while True:
            try:
                return browse_and_study(follower)
            except ReplayWanted as wanted:
                show_replay(terminal, store, Bookmark(rounds, *wanted.place))


def _look_back(terminal: Terminal, store: Store, rounds: Rounds, reviewing: bool) -> None:
    if reviewing:
        show_review(terminal, store, rounds)
    else:
        show_replay(terminal, store, Bookmark(rounds, rounds.count - 1))


def _print_ledger(terminal: Terminal, controller: Controller) -> None:
    print_standings(terminal, controller.now.ledger)


def _with_fresh_cards(setup: Setup, last: Controller) -> Setup:
    """A numbered deal that has just been played is not dealt again unasked."""
    played = setup.seed == last.setup.seed and last.scene().number
    return setup.rematch() if played else replace(setup, wallets=())
