"""One lobby for both games."""

from contextlib import suppress
from functools import partial

from cardnight.cards import read_cards
from cardnight.games import GAMES
from cardnight.scene import commands
from cardnight.scene.learning import ways_to_learn, welcome
from cardnight.store import Store
from cardnight.store.reports import match_line
from cardnight.store.saved_rules import rules_name
from cardnight.store.seating import quick_setup, usual_setup
from cardnight.store.settings import is_first_launch
from cardnight.table import Game
from cardnight.terminal.cards import Fan
from cardnight.terminal.club import host_club
from cardnight.terminal.console import Terminal
from cardnight.terminal.history import browse_history
from cardnight.terminal.layout import GAP, Block, Spare, Title, text
from cardnight.terminal.match import ToLobby
from cardnight.terminal.menus import MenuItem, back, choose, numbered, pick, way_back
from cardnight.terminal.playing import card_room, sit, study
from cardnight.terminal.rules import show_rules
from cardnight.terminal.settings import edit_settings
from cardnight.terminal.setup import edit_setup
from cardnight.terminal.statistics import browse_profiles
from cardnight.words import _

_EMBLEM = "2s Ah Kc Qd"


def lobby(terminal: Terminal, store: Store) -> None:
    # It is small, so that a word on why no window opened stays on the screen.
    emblem = Spare(Fan(read_cards(_EMBLEM)))
    heading: Block = text(welcome(), "accent") if is_first_launch() else emblem
    while True:
        items = _items()
        told = _("One link for an evening on everybody's phones.")
        keyed = [MenuItem(_("Invite friends"), host_club, ("i", "host"), told)]
        keyed += [
            MenuItem(way.label, partial(study, way.command), (key,), way.detail)
            for key, way in zip("lpg", ways_to_learn(), strict=True)
            if isinstance(way.command, commands.Study)
        ]
        if unfinished := store.latest_unfinished():
            go_on = partial(_continue, unfinished.id)
            keyed.insert(0, MenuItem(_("Continue"), go_on, ("c", "0"), match_line(unfinished)))
        # These go by their keys, so that the numbers of the others never change.
        terminal.show(Title("Card Night"), GAP, heading, GAP, numbered(items, keyed), GAP)
        heading = emblem
        deed = terminal.ask(partial(pick, items=items, tools=keyed)).value
        if deed is None:
            return
        with suppress(ToLobby), terminal.telling_problems():
            deed(terminal, store)


def _items() -> list[MenuItem]:
    return [
        *(
            MenuItem(game.name, partial(_play, game), (game.key, *game.aliases), game.terms().aim)
            for game in GAMES
        ),
        MenuItem(_("Rules"), _rules),
        MenuItem(_("History"), browse_history, detail=_("Replay, review, export and import.")),
        MenuItem(_("Statistics"), browse_profiles, ("profiles",), _("Profiles and their records.")),
        MenuItem(_("Settings"), lambda terminal, store: edit_settings(terminal)),
        back(_("Quit")),
    ]


def _continue(match: int, terminal: Terminal, store: Store) -> None:
    sit(terminal, store, store.resume(match))


def _play(game: Game, terminal: Terminal, store: Store) -> None:
    if game.chips:
        card_room(terminal, store, quick_setup(game), _("Back to the lobby."))
    elif setup := edit_setup(terminal, usual_setup(game), _("Start")):
        sit(terminal, store, store.start(setup))


def _rules(terminal: Terminal, store: Store) -> None:
    items = [
        MenuItem(setup.game.title(setup.rules), setup.rules, (), rules_name(setup.rules))
        for setup in map(usual_setup, GAMES)
    ]
    while rules := choose(terminal, [Title(_("Rules"))], items, [way_back()]):
        show_rules(terminal, rules)
