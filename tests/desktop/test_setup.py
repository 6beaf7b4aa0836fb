"""The set-up's controls reach the table. What they mean is tested with the page."""

import pytest
from PySide6.QtWidgets import QLineEdit

from cardnight import bigtwo, draw
from cardnight.games import BIGTWO, DRAW, GAMES
from cardnight.store.rules_file import read_rules
from cardnight.store.settings import saved_rules


def set_up(user, game=BIGTWO):
    user.click("Set up", game.name)


def started(user):
    user.click("Start")
    assert user.place == "AtTable"
    return user.match.setup


def test_names_avatars_and_levels_reach_the_table_and_are_remembered(user, open_window):
    set_up(user)
    user.type("Name of player 1", "  陳 <b>&  ")
    user.click("Avatar of player 1")
    user.click("Koala")
    user.choose("Who player 2 is", "Computer: Easy")
    user.choose("Who player 3 is", "Person")
    user.type("Name of player 3", "Cy")
    user.click("Remove player 4")
    user.type("Deal number", "7")
    players = [("陳 <b>&", 11, "you"), ("Panda", 1, "easy"), ("Cy", 0, "you")]
    setup = started(user)
    assert ([(p.name, p.avatar, p.kind) for p in setup.players], setup.seed) == (players, 7)

    user = open_window()
    user.click("New match")
    assert (user.match.setup.players, user.match.setup.seed) == (setup.players, None)


@pytest.mark.parametrize("game", GAMES)
def test_seats_can_be_added_and_removed_only_within_the_games_limits(user, game):
    set_up(user, game)
    while user.named("Remove player 2"):
        user.click("Remove player 2")
    assert len(user.named("Name of player 2")) == 1
    assert not user.named("Name of player 3")
    while user.named("Add a player"):
        user.click("Add a player")
    assert len(started(user).players) == game.players[-1]


def test_a_change_is_marked_and_survives_a_look_at_another_preset(user):
    set_up(user)
    user.click("Triples")
    assert user.reads("Changed from “no”.")
    assert user.reads("1 setting differs from Taiwan rules.")
    user.choose("Preset", "Classic rules")
    assert not user.reads("differs")
    user.choose("Preset", "Taiwan rules, changed")
    assert started(user).rules == bigtwo.Rules(triples=True)


def test_a_setting_that_makes_no_difference_is_dimmed_and_says_why(user):
    set_up(user)
    user.click("Scoring")
    assert not user.find("Cards left").isEnabled()
    assert user.reads("A big hand costs no more.")
    user.click("A big hand costs more")
    assert user.find("Cards left").isEnabled()


def test_rules_are_saved_written_out_and_offered_next_time(user, open_window, tmp_path):
    set_up(user)
    user.click("Triples")
    user.click("Save as…")
    user.type("Name", "classic")
    user.press("Return")
    assert user.reads("A preset is called")
    user.type("Name", "阿嬤 <b>&")
    user.press("Return")
    assert user.place == "SetUp"
    assert user.find("Preset").currentText() == "阿嬤 <b>&"
    user.click("Export…")
    user.pick_file(tmp_path / "ours.toml")
    assert read_rules(str(tmp_path / "ours.toml"), BIGTWO) == bigtwo.Rules(triples=True)

    user = open_window()
    set_up(user)
    user.choose("Preset", "阿嬤 <b>&")
    user.click("See rules")
    assert user.reads("Big Two: 阿嬤 <b>&")
    user.click("Back")
    user.click("Delete…")
    assert saved_rules(BIGTWO)
    user.click("Delete")
    assert not saved_rules(BIGTWO)


def test_a_tournament_brings_a_buy_in_along(user):
    set_up(user, DRAW)
    user.click("Chips")
    user.type("Tournament: hands until the stakes double", "8")
    assert user.find("Chips that everybody starts with").value() == 1000
    user.type("Chips that everybody starts with", "")
    user.press("5", "0", "0")
    assert started(user).rules == draw.Rules(buy_in=500, stakes_double_every=8)


def test_a_contradiction_is_named_and_holds_up_the_start_until_it_is_put_right(user):
    set_up(user, DRAW)
    user.type("Ante", "0")
    user.click("Start")
    assert user.reads("an ante above 0, or blinds")
    user.type("Big blind", "10")
    assert not user.reads("an ante above 0, or blinds")
    assert started(user).rules == draw.Rules(ante=0, blinds=(0, 10))


def test_a_rules_file_fills_in_the_form_and_a_bad_one_changes_nothing(user, tmp_path):
    good, bad = tmp_path / "ours.toml", tmp_path / "bad.toml"
    good.write_bytes(b'\xef\xbb\xbfpreset = "Taiwan"\r\ntriples = true\r\ntarget = 20\r\n')
    bad.write_text("jokers = true")
    set_up(user)
    for path in (good, bad):
        user.click("Import…")
        user.pick_file(path)
    assert user.find("Triples").isChecked()
    assert "jokers" in user.notices[0]
    assert started(user).rules == bigtwo.Rules(triples=True, target=20)


@pytest.mark.parametrize(
    ("field", "typed", "complaint"),
    [
        ("Deal number", "12.5", "Deal number: give a whole number from 0 to"),
        ("Name of player 1", "OWL", 'Two players are called "Owl"'),
    ],
)
def test_what_will_not_do_is_named_and_nothing_typed_is_lost(user, field, typed, complaint):
    set_up(user)
    user.type(field, typed)
    user.click("Start")
    assert user.reads(complaint)
    assert user.find(field, kind=QLineEdit).text() == typed
    assert user.store.count() == 0


def test_the_rules_page_shows_the_rules_being_set_up(user):
    set_up(user)
    user.click("Flushes")
    user.click("Pairs")
    user.click("See rules")
    assert user.reads("Flush")
    assert not user.reads("Pair")
    user.press("Escape")
    assert user.find("Flushes").isChecked()
