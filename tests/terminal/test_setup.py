"""The set-up's menus, on a real terminal. The driver checks that every screen fits."""

import re
from dataclasses import replace

import pytest

from cardnight import bigtwo, draw
from cardnight.games import BIGTWO, DRAW
from cardnight.store.rules_file import read_rules
from cardnight.store.saved_rules import save_rules
from cardnight.store.settings import change_settings, saved_rules
from tests.terminal.driver import run
from tests.terminal.saved import last_setup


def test_rules_are_changed_kept_saved_written_out_and_played_by_name(start, tmp_path):
    session = start()
    screen = session.type("big two", "s", "house rules", "triples")
    assert "1 setting differs from Taiwan rules." in screen
    assert "Changed from “no”." in screen
    assert "Taiwan rules, changed" in session.type("", "preset", "hong-kong", "preset")
    session.type("Taiwan rules, changed", "house rules", "s")
    assert "A preset is called" in session.type("classic")
    assert 'saved as "Grandma\'s [b]"' in session.type("Grandma's [b]")
    session.type("w", "ours")
    assert read_rules(str(tmp_path / "ours.toml"), BIGTWO) == bigtwo.Rules(triples=True)
    assert "ours.toml is there already" in session.type("w", "ours")
    assert "Grandma's [b]" in session.type("n", "", "")
    assert "Big Two: Grandma's [b]" in run("rules", "bigtwo", "--rules", "grandma's [b]").stdout


def test_replacing_and_deleting_saved_rules_ask_first(start):
    save_rules(pytest.fail, "Ours", bigtwo.Rules(target=20))
    session = start()
    session.type("big two", "s", "preset", "ours", "house rules", "scoring", "target", "30")
    session.type("s", "ours", "n")
    assert saved_rules(BIGTWO)["Ours"].target == 20
    session.type("Ours", "y")
    assert saved_rules(BIGTWO)["Ours"].target == 30
    session.type("d", "y")
    assert not saved_rules(BIGTWO)


def test_a_contradiction_holds_up_the_start_and_a_tournament_brings_a_buy_in(start):
    session = start()
    session.type("five-card draw", "1", "2", "house rules", "ante", "0", "")
    assert "Give an ante above 0, or blinds." in session.type("")
    session.type("house rules", "blinds", "5/10", "chips", "2")
    assert "is now: 1,000" in session.type("8")
    session.type("", "")
    expected = draw.Rules(ante=0, blinds=(5, 10), buy_in=1000, stakes_double_every=8)
    assert last_setup(DRAW).rules == expected


def test_what_will_not_do_is_asked_for_again(start):
    session = start()
    assert "Two players are called" in session.type("big two", "s", "1", "n", "owl")
    session.type("", "", "rounds")
    assert "from 1 to 100,000" in session.type("0")
    session.type("3", "")
    assert (last_setup(BIGTWO).players[0].name, last_setup(BIGTWO).rounds) == ("Player", 3)


@pytest.mark.parametrize("language", ["en", "zh_TW"])
def test_the_longest_rules_fit_the_screen(start, language):
    switches = ("triples", "flushes", "four_card_plays", "feeder_pays", "five_card_ladder")
    longest = replace(bigtwo.PRESETS["taiwan-online"], **dict.fromkeys(switches, True))
    save_rules(pytest.fail, "Ours", replace(longest, penalty_steps=((8, 2), (10, 3), (13, 4))))
    change_settings(pytest.fail, language=language)
    session = start()
    session.type("1", "s", "5", "ours", "6")
    assert "×4" in session.type("t5")
    pages = int(re.search(r"1 / (\d)", session.type("r", "1"))[1])
    assert "Q♣" in "".join(session.type("") for _page in range(1, pages))
