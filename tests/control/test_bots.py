from cardnight import bigtwo, draw
from cardnight.control.bots import Bots
from cardnight.games.draw import animals
from cardnight.refusal import Reason, Refused
from cardnight.table import AVATARS
from cardnight.table.seats import avatar_name
from tests.controlling import play_out, take
from tests.tables import match_of, play_round, table_of


def test_each_animal_plays_poker_in_its_own_character(monkeypatch):
    made = []
    monkeypatch.setattr(
        animals, "bot_in_character", lambda *given: made.append(given[:2]) or draw.bot()
    )
    Bots(print).choose(match_of(draw.Rules(), "normal", "you").dealt(), "normal")
    assert made == [("normal", "bold")]
    assert list(animals.CHARACTERS) == list(map(avatar_name, range(AVATARS)))


def test_a_strong_bot_is_told_how_the_match_stands():
    told = []

    class Listener:
        follow_match = told.append

    table = table_of(bigtwo.Rules(target=999), "greedy", "greedy", rounds=3)
    play_round(table)
    table.deal()
    table.setup.game.brief(Listener(), table.match)
    assert told == [bigtwo.bots.MatchScore(table.match.scores, 1)]


def test_the_table_says_once_that_its_strong_bots_are_weaker(control, monkeypatch):
    weakness = Refused(Reason.NO_COMPILER)
    monkeypatch.setattr(bigtwo.bots.LOADER, "_failure", weakness)
    monkeypatch.setattr("cardnight.control.bots._made", lambda *given: bigtwo.bot("greedy"))
    monkeypatch.setattr(bigtwo.bots.LOADER, "start", lambda: None)
    controller = control(bigtwo.Rules(target=999, two_player_cards=13), "you", "expert")
    play_out(controller)
    take(controller, "Next round")
    assert [notice.text for notice in play_out(controller).notices] == [str(weakness)]
