"""Matches in the history, for the commands and menus that look back."""

from contextlib import closing

import pytest

from cardnight.store import Store
from cardnight.store.clubs import Changes, MatchChange, SavedSeat, SavedTable
from cardnight.table.people import new_id
from tests.tables import Table, play_round, players, setup_for


def store():
    return closing(Store(pytest.fail))


def save_match(rules, rounds=1, seed=4, finished=True, **playing):
    """Of Ann against a bot."""
    with store() as saved:
        setup = setup_for(rules, players("you", "normal"), seed, rounds if finished else None)
        opened = saved.begin(setup)
        saved.choose_me(saved.profile_named("Ann"))
        table, place = Table(opened.match), SavedTable(new_id(), seats=(SavedSeat(),) * 2)
        for _ in range(rounds):
            play_round(table, **playing)
        saved.save(Changes(matches=[MatchChange(opened.key, table.match, place)]))
        return saved.number_of(opened.key)


def remember_setup(setup):
    with store() as saved:
        saved.remember_setup(saved.me(), saved.with_people(setup))


def last_setup(game):
    with store() as saved:
        return saved.last_setup(saved.me(), game)


def stored(match=1):
    with store() as saved:
        return saved.load(match)


def moves_of(match=1, round=-1):
    return list(map(str, stored(match).rounds[round].moves))


def wallet_of(name):
    with store() as saved:
        return saved.wallet(saved.profile_named(name).id).chips
