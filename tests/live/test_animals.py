from msgspec.structs import replace

from cardnight import bigtwo
from cardnight.live.animals import SAYINGS, saying_after
from tests.tables import play_round, table_of


def after(*payoffs):
    table = table_of(bigtwo.Rules(), "you", "greedy")
    play_round(table)
    (played,) = table.match.rounds
    rounds = tuple(replace(played, payoffs=(-won, won)) for won in payoffs)
    return saying_after(replace(table.match, rounds=rounds))


def test_an_animal_speaks_in_character_only_of_an_unusual_round():
    assert after(3, -4, 5, 9) == (1, "patient wins")
    assert after(3, -4, 5, -9) == (1, "patient loses")
    assert (after(3, -9, 5, 9), after(3, 4, 9)) == (None, None)
    assert "patient wins" in SAYINGS
