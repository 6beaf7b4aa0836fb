"""The lobby and what lies behind it."""

import json
import re
from contextlib import closing

import pytest

from cardnight import bigtwo, draw
from cardnight.games import game_named
from cardnight.store.settings import last_setup, load_settings
from tests.terminal.driver import Session
from tests.terminal.saved import moves_of, save_match, store, stored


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
    session.type("1", "players", "3", "2", "n", "  陳 小明 ", "", "3", "easy", "n")
    assert "Two players are called" in session.type("陳 小明")
    session.type("[b]Bo", "", "preset", "hong-kong", "house", "n", "n", "target")
    assert "from 1 to 100,000" in session.type("0")
    session.type("1,000", "p", "p", "bombs", "", "deal", "#7", "rounds", "5")
    table = session.type("")
    assert re.search(r"Big Two.*Round 1 of 5.*陳 小明.*\[b\]Bo +Easy", table, re.DOTALL)

    setup, hong_kong = stored().setup, bigtwo.PRESETS["hong-kong"]
    assert (setup.seed, setup.rules.target, setup.rules.bombs) == (7, 1000, True)
    assert setup.rules.straight_order == hong_kong.straight_order
    assert last_setup(game_named("bigtwo")).players == setup.players

    assert re.search("c  Continue +Big Two", session.type("x"))
    assert session.type("c") == table


def test_poker_house_rules_and_a_rules_file(start, tmp_path):
    (tmp_path / "our rules.toml").write_bytes(b'\xef\xbb\xbfbetting = "Pot-Limit"\r\n')
    session = start("draw", "--terminal")
    assert "Cannot read" in session.type("1", "2", "preset", "rules file", "missing.toml")
    session.type("'our rules.toml'", "house", "blinds")
    session.type("5/10", "four_with_ace", "", "")
    wanted = draw.Rules(betting="pot-limit", blinds=(5, 10), max_draw=3, four_with_ace=True)
    assert last_setup(game_named("draw")).rules == wanted


def test_settings_take_effect_at_once_and_are_remembered(start):
    session = start("--terminal")
    assert "語言" in session.type("settings", "1", "3")
    session.type("2", "1", "4")
    settings = load_settings(pytest.fail)
    assert (settings.language, settings.speed, settings.auto_pass) == ("zh_TW", "relaxed", True)
    assert "大老二" in start("--terminal").screen


def test_the_history_exports_deletes_and_imports(start, tmp_path):
    save_match(bigtwo.Rules())
    moves, record = moves_of(), tmp_path / "kept.json"
    record.write_text("precious")
    session = start("--terminal")
    assert re.search(r"1  Big Two +\w+ won · 1 round", session.type("history"))
    assert "no match 9" in session.type("9")

    session.type("1", "export", "kept.json", "n")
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
    assert re.search(r"2 / 2\s+4  Five-card draw", start("--terminal").type("history", "n"))


def test_statistics_page_by_page_and_deleting_a_profile(start):
    save_match(bigtwo.Rules(), rounds=2)
    save_match(draw.Rules(), rounds=10)
    session = start("--terminal")
    assert re.search(r"1  Ann +Wallet: \d", session.type("statistics"))
    pages = [session.type("1")]
    while "Next page" in pages[-1]:
        pages.append(session.type("n"))
    assert re.search(r"Rounds won +\d of 2", pages[0])
    assert [page.count("Is the deal fair?") for page in pages].count(1) == 2
    assert any("Wallet over time" in page and "█" in page for page in pages)
    assert "Ann" not in session.type("delete", "y")


def test_a_replay_steps_jumps_opens_and_plays_on(start):
    save_match(draw.Rules(), rounds=2)
    last = len(moves_of(round=0))
    session = start("replay", 1, "--terminal")
    assert f"Move 0 of {last}" in session.screen
    assert "Pair of tens" in session.screen
    assert "3♥" not in session.screen
    assert "A♦ 10♣ 3♥ 3♦ 3♣" in session.type("o")
    assert re.search("as Bo.*Three threes", session.type("o", "s"), re.DOTALL)

    assert "Move 2 of" in session.type("", "")
    assert "Move 1 of" in session.type("b")
    assert f"from 0 to {last}" in session.type("99")
    assert f"Move {last} of {last}" in session.type("p")
    assert re.search("Hand 2.*Move 0", session.type(""), re.DOTALL)

    assert "Hand 1 of 1 (practice)" in session.type("r", "1", "1", "h")
    assert session.prompt == "Bo >"
    assert moves_of(2) == moves_of(1, 0)[:1]
    assert "Move 1 of" in session.type("x")
