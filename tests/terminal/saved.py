"""Matches in the history, for the commands and menus that look back."""

from contextlib import closing

import pytest

from cardnight.store import Store
from tests.tables import play_round, players, setup_for


def store():
    return closing(Store(pytest.fail))


def save_match(rules, rounds=1, seed=4, finished=True, **playing):
    """Of Ann against a bot."""
    with store() as saved:
        setup = setup_for(rules, players("you", "normal"), seed, rounds if finished else None)
        table = saved.start(setup)
        for _ in range(rounds):
            play_round(table, **playing)
        return table.id


def stored(match=1):
    with store() as saved:
        return saved.load(match)


def moves_of(match=1, round=-1):
    return list(map(str, stored(match).rounds[round].moves))


def wallet_of(name):
    with store() as saved:
        return saved.profile(name).wallet
