"""Matches for the screens to show."""

from msgspec.structs import replace

from cardnight.games.bigtwo import BIGTWO
from cardnight.table import Setup
from tests.tables import play_round, players


def store_match(store, game=BIGTWO, played=1, of=None, seed=1, names=()):
    """Ann against bots, for `played` rounds `of` so many. Returns its number in the history."""
    seated = players("you", *["normal"] * (game.players[-1] - 1))
    if names:
        seated = tuple(replace(p, name=name) for p, name in zip(seated, names, strict=False))
    table = store.start(Setup(game, game.default_rules, seated, seed=seed, rounds=of or played))
    for _ in range(played):
        play_round(table)
    table.close()
    return table.id
