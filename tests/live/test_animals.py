from msgspec.structs import replace

from cardnight import bigtwo, draw
from cardnight.live.animals import SAYINGS, saying_after
from cardnight.scene import commands
from cardnight.scene.settings import PAUSES
from tests.apps import simple_move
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


def test_a_saying_is_shown_at_a_table_with_no_guests(seat, monkeypatch):
    monkeypatch.setitem(PAUSES, "fast", 0.001)
    monkeypatch.setattr("cardnight.live.table.SECONDS_OF_A_REACTION", 600)
    monkeypatch.setattr("cardnight.live.table.saying_after", lambda match: (1, "bold wins"))
    host = seat(draw.Rules(), "you", "always-call", speed="fast")
    host.do(commands.Ready(host.scene().moment))
    while not (scene := host.until(lambda scene: scene.own_turn or scene.outcome)).outcome:
        host.do(commands.Play(simple_move(scene), scene.moment))
    assert [each.reaction for each in scene.seats] == ["", "Too easy!"]
