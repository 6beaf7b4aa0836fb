"""The home page and what lies behind it."""

import json
import re
from contextlib import closing

import pytest

from cardnight import bigtwo, draw
from cardnight.games import game_named
from cardnight.scene import routes
from cardnight.store.settings import load_settings
from tests.apps import go, press
from tests.learn.studying import settled
from tests.tables import match_of
from tests.terminal.driver import Session
from tests.terminal.saved import last_setup, moves_of, save_match, store, stored


def test_with_no_display_it_says_so_and_opens_the_lobby(start):
    session = start()
    assert re.search("no display.*1  Big Two.*2  Five-card draw", session.screen, re.DOTALL)
    assert "Continue" not in session.screen
    assert "Go to table" in session.type("2")
    assert "Five-card draw" in session.type("3")
    session.send("q")
    assert session.finish() == 0


def test_a_set_up_is_played_remembered_and_continued(start):
    session = start("--terminal")
    session.type("1", "s", "4", "remove", "1", "n", "  陳 小明 ", "", "2", "easy", "n")
    assert "Two players are called" in session.type("陳 小明")
    session.type("[b]Bo", "", "preset", "hong-kong", "house", "t5", "target")
    assert "from 1 to 100,000" in session.type("0")
    session.type("1,000", "ranking", "bombs", "", "deal", "#7", "rounds", "5")
    table = session.type("")
    assert re.search(r"Big Two.*Round 1 of 5.*陳 小明.*\[b\]Bo +Easy", table, re.DOTALL)

    setup, hong_kong = stored().setup, bigtwo.PRESETS["hong-kong"]
    assert (setup.seed, setup.rules.target, setup.rules.bombs) == (7, 1000, True)
    assert setup.rules.straight_order == hong_kong.straight_order
    assert last_setup(game_named("bigtwo")).players == setup.players

    assert re.search("c  Continue +Big Two", session.type("x", "q"))
    assert session.type("c") == table


def test_poker_house_rules_and_a_rules_file(start, tmp_path):
    (tmp_path / "our rules.toml").write_bytes(b'\xef\xbb\xbfbetting = "Pot-Limit"\r\n')
    session = start("draw", "--terminal")
    assert "Cannot read" in session.type("1", "2", "house", "o", "missing.toml")
    session.type("'our rules.toml'", "blinds")
    session.type("5/10", "the draw", "four_with_ace", "", "")
    wanted = draw.Rules(betting="pot-limit", blinds=(5, 10), max_draw=3, four_with_ace=True)
    assert last_setup(game_named("draw")).rules == wanted


def test_settings_take_effect_at_once_and_are_remembered(start):
    session = start("--terminal")
    assert "語言" in session.type("settings", "language", "3")
    session.type("5", "1", "7")
    settings = load_settings(pytest.fail)
    assert (settings.language, settings.speed, settings.auto_pass) == ("zh_TW", "relaxed", True)
    assert "大老二" in start("--terminal").screen


def test_the_bell_can_be_muted(start):
    start("--terminal").type("settings", "mute")
    assert load_settings(pytest.fail).muted


def test_a_puzzle_that_is_played_on_has_a_key_for_the_next(face_at, client):
    go(client, routes.Puzzle("bigtwo"))
    settled(client)
    for label in ("Show the answer", "Play on"):
        press(client, label)
        settled(client)
    face = face_at()
    face.wait_for("n Next")
    face.send("n")
    face.wait_for("Show the answer")


def test_the_history_exports_deletes_and_imports(start, tmp_path):
    save_match(bigtwo.Rules())
    moves, record = moves_of(), tmp_path / "kept.json"
    record.write_text("precious")
    session = start("--terminal")
    assert re.search(r"1  \w+ won · 1 round .*Match 1 · Ann", session.type("g", "history"))

    session.type("#1", "export", "kept.json", "n")
    assert record.read_text() == "precious"
    assert "Saved as kept.json." in session.type("export", "kept.json", "y")
    assert json.loads(record.read_text())["format"] == "cardnight-record"

    assert "Match 1" in session.type("delete", "")
    assert "No match has been played" in session.type("delete", "y")
    assert "(imported)" in session.type("i", "kept.json")
    with store() as saved:
        assert moves_of(saved.history()[0].id) == moves


def test_a_long_history_comes_a_screen_at_a_time(start):
    for _ in range(12):
        save_match(draw.Rules())
    with closing(Session("history")) as printed:
        assert printed.finish() == 0
    assert re.match(r" 12  Five-card draw.*latest of 12", printed.screen, re.DOTALL)
    session = start("--terminal")
    assert "Match 12 " in session.type("g", "history")
    assert "Match 1 " in (session.type("n") if "Next page" in session.screen else session.screen)


def test_progress_page_by_page_and_deleting_a_profile(start):
    save_match(bigtwo.Rules(), rounds=2)
    save_match(draw.Rules(), rounds=10)
    session = start("--terminal")
    assert re.search(r"Rounds won +\d of 2", session.type("g", "results", "big two"))
    pages = [session.type("five")]
    while "Next page" in pages[-1]:
        pages.append(session.type("n"))
    assert "".join(pages).count("Is the deal fair?") == 1
    assert any("Wallet over time" in page and "█" in page for page in pages)
    assert re.search(r"1  Ann .*Wallet: \d", session.type("q", "s", "p"))
    assert "Ann" not in session.type("1", "delete", "y")


def test_a_replay_steps_jumps_opens_and_plays_on(start):
    save_match(draw.Rules(), rounds=2)
    last = len(moves_of(round=0))
    session = start("replay", 1, "--terminal")
    assert f"Move 0 of {last}" in session.screen
    assert "Pair of tens" in session.screen
    assert "3♥" not in session.screen
    assert "A♦ 10♣ 3♥ 3♦ 3♣" in session.type("o")
    assert re.search("Three threes.*Player: Bo", session.type("o", "s"), re.DOTALL)

    assert "Move 2 of" in session.type("", "")
    assert "Move 1 of" in session.type("b")
    assert f"from 0 to {last}" in session.type("99")
    assert f"Move {last} of {last}" in session.type("p")
    assert re.search("Hand 2.*Move 0", session.type(""), re.DOTALL)

    assert "Hand 1 (practice)" in session.type("r", "1", "1", "h")
    assert session.prompt == "Bo >"
    assert moves_of(2) == moves_of(1, 0)[:1]
    assert "Move 1 of" in session.type("x")


@pytest.mark.parametrize(("game", "way"), [("1", "q Back"), ("2", "3  Quit")])
def test_a_games_menu_shows_one_way_out_and_q_takes_it(start, game, way):
    session = start()
    assert re.findall(r"\w Back|\d  Quit", session.type(game)) == [way]
    assert "Settings" in session.type("q")


def test_the_result_of_bots_alone_stays_in_view_until_enter(face_at):
    face = face_at(match_of(bigtwo.Rules(), "easy", "easy", rounds=1))
    assert "wins the match!" in face.screen
    assert "Settings" not in face.screen
    assert "Settings" in face.type("")


def test_a_command_for_bots_alone_ends_with_their_result():
    seats = ("--seats", "easy,easy", "--rounds", 1, "--seed", 1)
    with closing(Session("bigtwo", "--terminal", *seats)) as session:
        assert session.finish() == 0
        assert "wins the match!" in session.screen
