"""Choosing, changing, saving and reading rules."""

import json
import shutil
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardnight import bigtwo, draw
from cardnight.games import BIGTWO, DRAW, GAMES, game_of
from cardnight.pages.rules_form import RulesForm
from cardnight.scene import commands, routes
from cardnight.store.rules_file import read_rules
from cardnight.store.saved_rules import MAX_SAVED, save_rules
from cardnight.store.settings import load_settings, saved_rules
from cardnight.words import Problem
from tests.apps import do, edit, go, offers, press, text_of
from tests.pages.reading import (
    chosen,
    complaint,
    fields,
    give_file,
    items,
    labels,
    page_of,
    table_of,
    told,
)
from tests.store.playing import SAMPLES

GRANDMAS = bigtwo.Rules(triples=True, target=20)


def rules_started(client):
    press(client, "Start")
    return table_of(client).now.match.setup.rules


def save(client, name, button="Save"):
    press(client, "Save as…")
    edit(client, "name", name)
    press(client, button)


def settings_of(form):
    return [rule for group in form.groups().values() for rule in group]


def test_no_change_is_lost_by_looking_at_other_presets(client):
    go(client, routes.SetUp("bigtwo"))
    edit(client, "triples", True)
    edit(client, "preset", "Hong Kong rules")
    edit(client, "preset", "Taiwan rules")
    edit(client, "flushes", True)
    assert chosen(client, "preset") == "Taiwan rules, changed (2)"
    edit(client, "preset", "Taiwan rules, changed")
    assert rules_started(client) == bigtwo.Rules(triples=True)


def test_what_differs_from_the_preset_is_shown_until_it_is_changed_back(client):
    go(client, routes.SetUp("bigtwo"))
    edit(client, "preset", "hong-kong")
    edit(client, "group", "Ranking")
    edit(client, "bombs", True)
    assert "1 setting differs from Hong Kong rules." in text_of(page_of(client))
    assert [tab.label for tab in fields(client)["group"].options if tab.marked] == ["Ranking"]
    assert items(client)[fields(client)["bombs"].label].remark.text == "Changed from “no”."
    edit(client, "bombs", False)
    assert chosen(client, "preset") == "Hong Kong rules"
    assert "differs" not in text_of(page_of(client))


def test_a_setting_that_makes_no_difference_says_why(client):
    go(client, routes.SetUp("bigtwo"))
    edit(client, "group", "Scoring")
    edit(client, "play_for_places", True)
    moot = {key for key, field in fields(client).items() if field.disabled}
    assert {"double_for_twos", "penalty_steps", "feeder_pays"} <= moot
    assert not {"losers_pay", "target", "lowest_wins"} & moot
    assert items(client)["Cards left"].detail == "Playing for places has no penalties."


def test_a_tournament_brings_a_buy_in_along_and_goes_with_it(client):
    go(client, routes.SetUp("draw"))
    edit(client, "group", "Chips")
    edit(client, "stakes_double_every", 10)
    assert told(client) == "To go with that, “Chips that everybody starts with” is now: 1,000."
    edit(client, "buy_in", 0)
    assert rules_started(client) == draw.Rules()


@pytest.mark.parametrize(
    ("key", "value", "says"),
    [("ante", 0, "an ante above 0, or blinds"), ("Small blind", 20, "at least as much")],
)
def test_a_contradiction_says_what_is_allowed_and_holds_up_the_start(client, key, value, says):
    go(client, routes.SetUp("draw"))
    edit(client, key, value)
    assert says in complaint(client)
    assert press(client, "Start").scene is None
    with pytest.raises(Problem, match=says):
        press(client, "Save as…")
    edit(client, "Small blind", 5)
    edit(client, "Big blind", 10)
    assert rules_started(client).blinds == (5, 10)


def test_changes_that_add_up_to_another_preset_start_from_it(client):
    go(client, routes.SetUp("draw"))
    edit(client, "betting", "Pot limit")
    assert chosen(client, "preset") == "Pot limit"
    edit(client, "ante", 5)
    assert "1 setting differs from Pot limit." in text_of(page_of(client))


def test_a_file_fills_in_the_form_and_a_bad_one_changes_nothing(client, tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text('suit_order = "shdc"')
    go(client, routes.SetUp("bigtwo"))
    give_file(client, "Import…", path)
    path.write_text("target = 0")
    with pytest.raises(Problem, match="target"):
        give_file(client, "Import…", path)
    edit(client, "group", "Ranking")
    own = chosen(client, "suit_order")
    edit(client, "suit_order", "0")
    edit(client, "suit_order", own)
    give_file(client, "Export…", path)
    assert read_rules(str(path), BIGTWO) == bigtwo.Rules(suit_order="shdc")


def test_saved_rules_are_offered_replaced_renamed_and_deleted(client):
    save_rules(pytest.fail, " Grandma's ", GRANDMAS)
    go(client, routes.SetUp("bigtwo"))
    edit(client, "preset", "Grandma's")
    edit(client, "group", "Scoring")
    edit(client, "target", 30)
    assert chosen(client, "preset") == "Grandma's, changed"
    assert "Delete…" not in offers(client)

    press(client, "Save as…")
    edit(client, "name", "GRANDMA’S")
    assert offers(client)["Replace"].confirm
    press(client, "Replace")
    save(client, "阿嬤")
    assert saved_rules(BIGTWO) == {"阿嬤": replace(GRANDMAS, target=30)}
    assert not saved_rules(DRAW)

    assert offers(client)["Delete…"].confirm
    press(client, "Delete…")
    assert not saved_rules(BIGTWO)
    assert (chosen(client, "preset"), fields(client)["target"].value) == ("House rules", 30)


def test_what_cannot_be_saved_says_why(client):
    go(client, routes.SetUp("bigtwo"))
    save(client, "Ours")
    assert "Change a setting" in fields(client)["name"].problem
    do(client, commands.Back())
    edit(client, "triples", True)
    for name, says in ("Hong Kong", "A preset is"), ("taiwan rules", "A preset"), (" ", "A name"):
        save(client, name)
        assert says in fields(client)["name"].problem
        do(client, commands.Back())
    assert not saved_rules(BIGTWO)


def test_the_table_calls_saved_rules_by_their_name(client):
    go(client, routes.SetUp("bigtwo"))
    edit(client, "triples", True)
    save(client, "Grandma's")
    assert "Grandma's" in press(client, "Start").scene.facts


def test_the_rules_page_shows_those_being_set_up_or_any_preset(client):
    go(client, routes.SetUp("bigtwo"))
    edit(client, "triples", True)
    assert press(client, "See rules").page.title == "Big Two: House rules"
    assert len(items(client)["Triple"].cards) == 3
    assert not fields(client)

    go(client, routes.Rules("draw"))
    assert labels(client, "preset") == [
        "No limit",
        "Pot limit",
        "Fixed limit",
        "Jacks or better",
        "Tournament",
    ]
    before = page_of(client).sections
    assert edit(client, "preset", "Pot limit").page.sections != before


def test_in_chinese_hong_kong_has_its_own_name_for_the_game(client):
    do(client, commands.ChangeSetting("language", "zh_TW"))
    go(client, routes.SetUp("bigtwo"))
    assert "鋤大D" in edit(client, "preset", "hong-kong").page.title
    assert "鋤大D" in do(client, page_of(client).tools[0].command).page.title


def test_at_the_limit_rules_can_still_be_replaced():
    for number in range(MAX_SAVED):
        save_rules(pytest.fail, f"Ours {number}", bigtwo.Rules(target=100 + number))
    with pytest.raises(Problem, match="Delete or replace one"):
        save_rules(pytest.fail, "One more", GRANDMAS)
    save_rules(pytest.fail, "Ours 3", GRANDMAS)
    assert read_rules("ours 3", BIGTWO) == GRANDMAS


def test_released_settings_gain_saved_rules_and_lose_nothing(home):
    home.mkdir()
    shutil.copy(SAMPLES / "settings-1.json", home / "settings.json")
    before = json.loads((home / "settings.json").read_bytes())
    save_rules(pytest.fail, "Ours", GRANDMAS)
    after = json.loads((home / "settings.json").read_bytes())
    assert list(after.pop("rules_bigtwo")) == ["Ours"]
    assert after == before


def test_damaged_saved_rules_are_named_and_kept_and_spoil_no_others(home):
    home.mkdir()
    (home / "settings.json").write_text('{"rules_bigtwo": {"Odd": {"target": 0}, "Worse": 3}}')
    save_rules(pytest.fail, "Ours", GRANDMAS)
    warnings = []
    load_settings(warnings.append)
    assert list(saved_rules(BIGTWO)) == ["Ours"]
    assert '"Odd": target cannot be 0' in warnings[0]
    assert '"Worse"' in warnings[1]


@given(st.sampled_from(GAMES), st.data())
def test_any_changes_show_as_made_and_no_complaint_speaks_of_a_files_keys(game, data):
    form = RulesForm(game.default_rules)
    for _ in range(6):
        rule = data.draw(st.sampled_from(settings_of(form)))
        values = st.sampled_from(list(rule.choices) or rule.numbers or (True, False))
        value = data.draw(st.tuples(values, values) if rule.parts else values)
        form.change(rule.key, value)
        assert form.values[rule.key] == value
        assert form.chosen() in form.options()
        assert form.complaint in ("", *game.contradictions.values())


def other_values(rule, value):
    if rule.numbers:
        return [tuple(number + 3 for number in value) if rule.parts else value + 3]
    return [other for other in rule.choices or (True, False) if other != value]


@pytest.mark.parametrize(
    "rules",
    [
        *BIGTWO.presets.values(),
        bigtwo.Rules(play_for_places=True),
        bigtwo.Rules(lowest_wins=True),
        draw.Rules(),
        draw.Rules(buy_in=500, stakes_double_every=1),
    ],
)
def test_the_rulebook_follows_exactly_the_settings_that_are_not_dimmed(rules):
    rulebook = game_of(rules).rulebook
    for rule in settings_of(RulesForm(rules)):
        for value in other_values(rule, getattr(rules, rule.key)):
            form = RulesForm(rules)
            form.change(rule.key, value)
            assert (rulebook(form.rules()) == rulebook(rules)) == bool(rule.moot), rule.key
