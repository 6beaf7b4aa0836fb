"""Tables and views for tests above the engines."""

import pytest
from msgspec.structs import replace

from cardnight.refusal import Refused
from cardnight.table import Player, Setup, Table, new_match
from cardnight.table.view import view_of

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")


def players(*kinds):
    return tuple(Player(NAMES[seat], seat, kind) for seat, kind in enumerate(kinds))


def match_of(rules, *kinds, seed=1, **setup):
    return new_match(Setup(rules, players(*kinds), seed=seed, **setup))


def table_of(rules, *kinds, journal=None, **setup):
    return Table(match_of(rules, *kinds, **setup), journal)


def play_round(table, choose=lambda view: view.round.moves[0]):
    """Deal if need be, and play to the end of the round, with `choose` for the people."""
    if table.view(None).turn is None:
        table.deal()
    while (seat := table.view(None).turn) is not None:
        if table.bot_to_act:
            table.play_bot()
        else:
            table.play(seat, choose(table.view(seat)))


def view_at(state):
    """What the seat on turn sees of a set position."""
    match = match_of(state.rules, *["you"] * len(state.hands))
    return view_of(replace(match, state=state), state.turn)


def refusal_of(action, *arguments):
    """The reason for which the call is refused, as it must be."""
    with pytest.raises(Refused) as caught:
        action(*arguments)
    return caught.value.reason
