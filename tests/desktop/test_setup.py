import pytest
from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox

from cardnight import bigtwo, draw
from cardnight.table import Game, Player
from cardnight.words.house_rules import house_rules, preset_name
from cardnight.words.table import game_name
from tests.desktop.stored import store_match


def set_up(user, game=Game.BIGTWO):
    user.click("Set up", game.name)


def started(user):
    user.click("Start")
    assert user.place == "TablePage"
    return user.screen.table.setup


def test_names_avatars_and_levels_reach_the_table_and_are_remembered(user, open_window):
    set_up(user)
    user.type("Name of player 1", "  陳 <b>&  ")
    user.click("Avatar of player 1")
    user.click("Koala")
    user.choose("Who player 2 is", "Computer: Easy")
    user.choose("Who player 3 is", "Person")
    user.click("Remove player 4")
    user.type("Deal number", "7")
    players = (Player("陳 <b>&", 11), Player("Panda", 1, "easy"), Player("Player", 0))
    setup = started(user)
    assert (setup.players, setup.seed) == (players, 7)

    user = open_window()
    user.click("New match")
    again = user.screen.table.setup
    assert (again.players, again.seed) == (players, None)


@pytest.mark.parametrize("game", Game)
def test_seats_can_be_added_and_removed_only_within_the_games_limits(user, game):
    set_up(user, game)
    for _ in range(3):
        user.click("Remove player 2")
    assert len(user.named("Name of player 2")) == 1
    assert not user.named("Name of player 3")
    while user.named("Add a player"):
        user.click("Add a player")
    assert len(started(user).players) == game.players[-1]


def test_taking_anothers_avatar_swaps_them_and_a_bot_is_renamed_to_match(user):
    set_up(user)
    user.click("Avatar of player 1")
    user.click("Panda")
    assert started(user).players[:2] == (Player("Player", 1), Player("Fox", 0, "normal"))


def test_typing_a_known_name_brings_that_persons_avatar(user):
    store_match(user.window.store)
    set_up(user)
    user.click("Avatar of player 1")
    user.click("Koala")
    user.type("Name of player 1", "ann ")
    assert started(user).players[0].avatar == 0


@pytest.mark.parametrize(("game", "preset"), [(g, name) for g in Game for name in g.presets])
def test_every_preset(user, game, preset):
    set_up(user, game)
    user.choose("Preset", preset_name(preset))
    assert started(user).rules == game.presets[preset]


@pytest.mark.parametrize("game", Game)
def test_every_house_rule_can_be_changed(user, game):
    set_up(user, game)
    for rule in house_rules(game.default_rules):
        for name in ("Big blind", "Small blind") if rule.key == "blinds" else (rule.label,):
            control = user.find(name)
            if isinstance(control, QComboBox):
                user.choose(name, control.itemText(control.currentIndex() + 1))
            elif isinstance(control, QSpinBox):
                user.type(name, "30")
            else:
                user.click(name)
    assert user.find("Preset").currentText() == "House rules"
    chosen, usual = vars(started(user).rules), vars(game.default_rules)
    undone_by_a_later_one = {"three_player_cards", "play_for_places"} & set(usual)
    assert {key for key in usual if chosen[key] == usual[key]} == undone_by_a_later_one


def test_a_contradiction_is_named_and_holds_up_the_start_until_it_is_put_right(user):
    set_up(user, Game.DRAW)
    user.type("Ante", "0")
    user.click("Start")
    assert user.reads("only when there are blinds")
    user.type("Big blind", "10")
    assert not user.reads("only when there are blinds")
    assert started(user).rules == draw.Rules(ante=0, blinds=(0, 10))


def test_a_rules_file_fills_in_the_form_and_a_bad_one_changes_nothing(user, tmp_path):
    good, bad = tmp_path / "ours.toml", tmp_path / "bad.toml"
    good.write_bytes(b'\xef\xbb\xbfpreset = "Taiwan"\r\ntriples = true\r\ntarget = 20\r\n')
    bad.write_text("jokers = true")
    set_up(user)
    for path in (good, bad):
        user.click("Rules file…")
        user.pick_file(path)
    assert user.find("Triples").isChecked()
    assert "jokers" in user.notices[0]
    assert started(user).rules == bigtwo.Rules(triples=True, target=20)


@pytest.mark.parametrize("typed", ["1234", " #1234 ", "1,234", "1 234", "１２３４"])
def test_a_deal_number_as_people_write_it(user, typed):
    set_up(user)
    user.type("Deal number", typed)
    assert started(user).seed == 1234


@pytest.mark.parametrize(
    ("field", "typed", "complaint"),
    [
        ("Deal number", "12.5", "Deal number: give a whole number from 0 to"),
        ("Deal number", "1,5", "Deal number: give a whole number"),
        ("Deal number", "9" * 30, "Deal number: give a whole number"),
        ("Rounds", "0", "Rounds: give a whole number from 1 to 100,000"),
        ("Name of player 1", "   ", "A name needs 1 to 20"),
        ("Name of player 1", "OWL", 'Two players are called "Owl"'),
    ],
)
def test_what_will_not_do_is_named_and_nothing_typed_is_lost(user, field, typed, complaint):
    set_up(user)
    user.type(field, typed)
    user.click("Start")
    assert user.reads(complaint)
    assert user.find(field, kind=QLineEdit).text() == typed
    assert user.window.store.count() == 0


def test_the_rules_screen_shows_the_rules_being_set_up(user):
    set_up(user)
    user.click("Flushes")
    user.click("Pairs")
    user.click("See rules")
    assert user.reads("Flush")
    assert not user.reads("Pair")
    user.press("Escape")
    assert user.find("Flushes").isChecked()
