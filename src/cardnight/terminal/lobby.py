"""One lobby for both games."""

from functools import partial

from cardnight.cards import read_cards
from cardnight.store import Store
from cardnight.store.seating import quick_setup, usual_setup
from cardnight.table import Game
from cardnight.terminal.cards import Fan
from cardnight.terminal.console import Terminal
from cardnight.terminal.history import browse_history
from cardnight.terminal.layout import GAP, Spare, Title
from cardnight.terminal.menus import Choice, back, choose, numbered, pick, way_back
from cardnight.terminal.playing import poker_room, sit
from cardnight.terminal.rules import show_rules
from cardnight.terminal.settings import edit_settings
from cardnight.terminal.setup import edit_setup
from cardnight.terminal.statistics import browse_profiles
from cardnight.words import _
from cardnight.words.house_rules import rules_name
from cardnight.store.reports import match_line
from cardnight.words.table import game_aim, game_name

_EMBLEM = "2s Ah Kc Qd"


def lobby(terminal: Terminal, store: Store) -> None:
    while True:
        items, resume = _items(), []
        if unfinished := store.latest_unfinished():
            go_on = partial(_continue, unfinished.id)
            resume.append(Choice(_("Continue"), go_on, ("c", "0"), match_line(unfinished)))
        # Continue goes by its key, so that the numbers of the others never change.
        emblem = Spare(Fan(read_cards(_EMBLEM), large=True))
        terminal.show(Title("Card Night"), GAP, emblem, GAP, numbered(items, resume), GAP)
        deed = terminal.ask(partial(pick, items=items, tools=resume)).value
        if deed is None:
            return
        with terminal.telling_problems():
            deed(terminal, store)


def _items() -> list[Choice]:
    big_two, poker = map(game_name, Game)
    return [
        Choice(big_two, _bigtwo, ("bigtwo",), game_aim(Game.BIGTWO)),
        Choice(poker, _poker, ("poker",), game_aim(Game.DRAW)),
        Choice(_("Rules"), _rules),
        Choice(_("History"), browse_history, detail=_("Replay, review, export and import.")),
        Choice(_("Statistics"), browse_profiles, ("profiles",), _("Profiles and their records.")),
        Choice(_("Settings"), lambda terminal, store: edit_settings(terminal)),
        back(_("Quit")),
    ]


def _continue(match: int, terminal: Terminal, store: Store) -> None:
    sit(terminal, store, store.resume(match))


def _bigtwo(terminal: Terminal, store: Store) -> None:
    if setup := edit_setup(terminal, usual_setup(Game.BIGTWO), _("Start")):
        sit(terminal, store, store.start(setup))


def _poker(terminal: Terminal, store: Store) -> None:
    poker_room(terminal, store, quick_setup(Game.DRAW), _("Back to the lobby."))


def _rules(terminal: Terminal, store: Store) -> None:
    in_force = (usual_setup(game).rules for game in Game)
    items = [Choice(game_name(Game.of(each)), each, detail=rules_name(each)) for each in in_force]
    while rules := choose(terminal, [Title(_("Rules"))], items, [way_back()]):
        show_rules(terminal, rules)
