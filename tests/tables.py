"""Matches, tables and views for tests above the engines."""

import pytest

from cardnight.games import game_of
from cardnight.refusal import Refused
from cardnight.table import Player, Setup
from cardnight.table.view import view_of

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")


class Table:
    """A match that changes in place, so that a test can play it without a live table."""

    def __init__(self, match):
        self.match = match

    @property
    def setup(self):
        return self.match.setup

    def change(self, match):
        self.match = match.replenished()

    def deal(self, absent=frozenset()):
        self.change(self.match.without(absent).dealt())

    def play(self, seat, move):
        self.change(self.match.played(self.match.checked(seat, move)))

    def undo(self):
        self.change(self.match.undone(self.setup.lone_person))

    def take_chips(self, seat):
        self.change(self.match.with_new_wallet(seat))

    def reseat(self, seat, player):
        self.change(self.match.with_player(seat, player, afresh=True))

    def leave(self):
        self.change(self.match.ended())


def players(*kinds):
    return tuple(Player(NAMES[seat], seat, kind) for seat, kind in enumerate(kinds))


def setup_for(rules, *arguments, **more):
    return Setup(game_of(rules), rules, *arguments, **more)


def match_of(rules, *kinds, seed=1, **setup):
    return game_of(rules).new_match(setup_for(rules, players(*kinds), seed=seed, **setup))


def table_of(rules, *kinds, **setup):
    return Table(match_of(rules, *kinds, **setup))


def view(table, seat=None):
    return view_of(table.match, seat)


def play_bot(table):
    match = table.match
    bot = match.setup.game.bot(match.setup.players[match.turn].kind, match.step, None)
    table.play(match.turn, bot.choose(match.state.view(match.turn)))


def play_round(table, choose=lambda view: view.round.moves[0]):
    """Deal if need be, and play to the end of the round, with `choose` for the people."""
    if table.match.turn is None:
        table.deal()
    while (seat := table.match.turn) is not None:
        if table.setup.players[seat].is_bot:
            play_bot(table)
        else:
            table.play(seat, choose(view(table, seat)))


def match_at(state, *kinds):
    """A match whose first round stands at a set position."""
    match = match_of(state.rules, *kinds or ["you"] * len(state.hands)).dealt()
    return match.advanced(state)


def view_at(state):
    """What the seat on turn sees of a set position."""
    return view_of(match_at(state), state.turn)


def ranking(match):
    """The seats, best first."""
    return tuple(each.seat for each in match.entrants if each.seat is not None)


def refusal_of(action, *arguments):
    """The reason for which the call is refused, as it must be."""
    with pytest.raises(Refused) as caught:
        action(*arguments)
    return caught.value.reason
