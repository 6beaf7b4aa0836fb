import json
import shutil
from dataclasses import replace

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardnight import bigtwo, draw
from cardnight.control import Controller
from cardnight.control.house_rules import RulesForm
from cardnight.control.setup import SetupForm
from cardnight.games import BIGTWO, DRAW, GAMES, game_of
from cardnight.refusal import Refused
from cardnight.store import Store
from cardnight.store.rules_file import read_rules
from cardnight.store.saved_rules import MAX_SAVED, rules_title, save_rules
from cardnight.store.seating import quick_setup, usual_setup
from cardnight.store.settings import load_settings, saved_rules
from cardnight.words import Problem
from cardnight.words.language import speaking
from tests.store.playing import SAMPLES

GRANDMAS = bigtwo.Rules(triples=True, target=20)


def form_of(rules):
    return RulesForm(rules, pytest.fail)


def choose(form, label):
    form.choose(form.page().options.index(label))


def chosen(form):
    return form.page().options[form.page().chosen]


@pytest.mark.parametrize("game", GAMES)
def test_the_page_is_plain_data(game):
    page = SetupForm(usual_setup(game), pytest.fail).page()
    sent = json.loads(msgspec.json.encode(page, enc_hook=str))
    assert sent["seats"][1]["kinds"]["hard"] == "Computer: Hard"
    assert sent["rules"]["options"][0] == game.rules_name(game.default_rules)


def test_no_change_is_lost_by_looking_at_other_presets():
    form = form_of(bigtwo.Rules())
    form.change("triples", True)
    choose(form, "Hong Kong rules")
    assert form.rules() == bigtwo.PRESETS["hong-kong"]
    choose(form, "Taiwan rules")
    form.change("flushes", True)
    assert chosen(form) == "Taiwan rules, changed (2)"
    choose(form, "Taiwan rules, changed")
    assert form.rules() == bigtwo.Rules(triples=True)


def test_what_differs_from_the_preset_is_shown_until_it_is_changed_back():
    form = form_of(replace(bigtwo.PRESETS["hong-kong"], bombs=True))
    page = form.page()
    assert page.differences == "1 setting differs from Hong Kong rules."
    assert [group.name for group in page.groups if group.differs] == ["Ranking"]
    assert page.settings["bombs"].usual == "Changed from “no”."
    form.change("bombs", False)
    assert (chosen(form), form.page().differences) == ("Hong Kong rules", "")


def test_a_setting_that_makes_no_difference_says_why():
    form = form_of(bigtwo.PRESETS["classic"])
    assert not any(setting.moot for setting in form.page().settings.values())
    form.change("play_for_places", True)
    moot = {key for key, setting in form.page().settings.items() if setting.moot}
    assert {"double_for_twos", "penalty_steps", "feeder_pays"} <= moot
    assert not {"losers_pay", "target", "lowest_wins"} & moot


def test_a_tournament_brings_a_buy_in_along_and_goes_with_it():
    form = form_of(draw.Rules())
    told = form.change("stakes_double_every", (10,))
    assert told == "To go with that, “Chips that everybody starts with” is now: 1,000."
    assert form.rules() == draw.Rules(buy_in=1000, stakes_double_every=10)
    assert "no tournament" in form.change("buy_in", (0,))
    assert form.rules() == draw.Rules()


@pytest.mark.parametrize(
    ("key", "value", "complaint"),
    [("ante", (0,), "an ante above 0, or blinds"), ("blinds", (20, 10), "at least as much")],
)
def test_a_contradiction_says_what_is_allowed_and_holds_up_the_start(key, value, complaint):
    form = SetupForm(usual_setup(DRAW), pytest.fail)
    form.rules.change(key, value)
    assert complaint in form.page().complaint
    assert form.start() is None
    with pytest.raises(Problem, match=complaint):
        form.rules.save("Ours")
    form.rules.change("blinds", (5, 10))
    assert form.start().rules.blinds == (5, 10)


@given(st.sampled_from(GAMES), st.data())
def test_any_changes_show_as_made_and_no_complaint_speaks_of_a_files_keys(game, data):
    form = form_of(game.default_rules)
    for _ in range(6):
        setting = data.draw(st.sampled_from(list(form.page().settings.values())))
        number = st.integers(setting.least, setting.most)
        value = data.draw(
            st.integers(0, len(setting.options) - 1)
            if setting.options
            else st.tuples(*[number] * len(setting.numbers))
            if setting.numbers
            else st.booleans()
        )
        form.change(setting.key, value)
        assert form.page().settings[setting.key].value == value
        assert form.page().complaint in ("", *game.contradictions.values())


def test_an_order_that_only_a_file_gives_can_be_gone_back_to():
    rules = bigtwo.Rules(suit_order="shdc")
    form = form_of(rules)
    own = form.page().settings["suit_order"].value
    form.change("suit_order", 0)
    form.change("suit_order", own)
    assert form.rules() == rules


def test_saved_rules_are_offered_replaced_renamed_and_deleted():
    form_of(GRANDMAS).save(" Grandma's ")
    form = form_of(bigtwo.Rules())
    choose(form, "Grandma's")
    assert form.rules() == GRANDMAS
    assert not form.question_before_saving("grandma's")

    form.change("target", (30,))
    assert (chosen(form), form.page().saved) == ("Grandma's, changed", False)
    assert "Grandma's" in form.question_before_saving("GRANDMA’S")
    form.save("GRANDMA’S")
    form.save("阿嬤")
    assert saved_rules(BIGTWO) == {"阿嬤": replace(GRANDMAS, target=30)}
    assert not saved_rules(DRAW)

    form.delete()
    assert not saved_rules(BIGTWO)
    assert (chosen(form), form.rules().target) == ("House rules", 30)


@pytest.mark.parametrize(
    ("name", "rules", "complaint"),
    [
        ("Hong Kong", GRANDMAS, "A preset is called"),
        ("taiwan rules", GRANDMAS, "A preset is called"),
        (" ", GRANDMAS, "A name needs"),
        ("Ours", bigtwo.Rules(), "Change a setting"),
    ],
)
def test_what_cannot_be_saved_says_why(name, rules, complaint):
    with pytest.raises((Problem, Refused), match=complaint):
        form_of(rules).save(name)
    assert not saved_rules(BIGTWO)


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


def test_the_table_calls_saved_rules_by_their_name():
    form = SetupForm(usual_setup(BIGTWO), pytest.fail)
    form.rules.change("triples", True)
    form.rules.save("Grandma's")
    store = Store(pytest.fail)
    controller = Controller(store.start(form.start()), store, 0)
    try:
        assert "Grandma's" in controller.scene().facts
    finally:
        controller.close()
        store.close()


def test_in_chinese_hong_kong_has_its_own_name_for_the_game():
    form = SetupForm(usual_setup(BIGTWO), pytest.fail)
    choose(form.rules, "Hong Kong rules")
    with speaking("zh_TW"):
        assert "鋤大D" in form.page().title
        assert "鋤大D" in rules_title(form.rules.rules())


@pytest.mark.parametrize(
    ("kinds", "invited"),
    [
        ("you normal you easy", "you guest you guest"),
        ("you you you you", "you guest guest guest"),
        ("you guest hard easy", "you guest hard easy"),
    ],
)
def test_inviting_makes_room_for_guests(kinds, invited):
    form = SetupForm(usual_setup(BIGTWO), pytest.fail)
    for seat, kind in enumerate(kinds.split()):
        form.set_kind(seat, kind)
    assert [player.kind for player in form.invite().players] == invited.split()


@pytest.mark.parametrize("kind", ["guest", "you"])
def test_people_who_play_poker_together_start_level_under_any_preset(kind):
    form = SetupForm(usual_setup(DRAW), pytest.fail)
    assert form.page().buy_in is None
    form.set_kind(1, kind)
    assert form.page().buy_in.on
    choose(form.rules, DRAW.rules_name(DRAW.presets["pot-limit"]))
    assert not form.page().rules.differences
    assert form.start().rules == replace(DRAW.presets["pot-limit"], buy_in=1000)

    tomorrow = SetupForm(usual_setup(DRAW), pytest.fail)
    assert tomorrow.page() == form.page()
    tomorrow.remove(1)
    assert tomorrow.start().rules == DRAW.presets["pot-limit"]


def test_own_wallets_can_be_chosen_again_and_are_remembered():
    form = SetupForm(usual_setup(DRAW), pytest.fail)
    form.rules.change("ante", (25,))
    form.set_kind(1, "guest")
    assert form.start().rules == draw.Rules(ante=25, buy_in=1000)
    assert quick_setup(DRAW).rules == draw.Rules(ante=25)
    form.share_buy_in(False)
    form.set_kind(2, "guest")
    assert form.start().rules == draw.Rules(ante=25)
    assert not SetupForm(usual_setup(DRAW), pytest.fail).page().buy_in.on


def test_a_buy_in_that_was_set_is_left_alone_and_none_is_offered_without_a_choice():
    form = SetupForm(usual_setup(DRAW), pytest.fail)
    form.rules.change("buy_in", (300,))
    form.set_kind(1, "guest")
    assert form.page().buy_in.note == "Everybody starts with 300 chips."
    form.rules.change("stakes_double_every", (5,))
    assert form.page().buy_in is None
    form = SetupForm(usual_setup(BIGTWO), pytest.fail)
    form.set_kind(1, "guest")
    assert form.page().buy_in is None


def test_what_is_half_typed_is_complained_of_only_at_the_start():
    form = SetupForm(usual_setup(BIGTWO), pytest.fail)
    form.rename(0, "")
    assert not form.page().complaint
    assert form.start() is None
    assert "A name needs" in form.page().complaint
    form.rename(0, "Ann")
    assert form.start().players[0].name == "Ann"


def test_changes_that_add_up_to_another_preset_start_from_it():
    form = form_of(draw.Rules())
    form.change("betting", 1)
    assert (chosen(form), form.page().differences) == ("Pot limit", "")
    form.change("ante", (5,))
    assert form.page().differences == "1 setting differs from Pot limit."


def other_values(setting):
    if setting.numbers:
        return [tuple(number + 3 for number in setting.value)]
    places = range(len(setting.options))
    return [n for n in places if n != setting.value] if places else [not setting.value]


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
    for key, setting in form_of(rules).page().settings.items():
        for value in other_values(setting):
            form = form_of(rules)
            form.change(key, value)
            assert (rulebook(form.rules()) == rulebook(rules)) == bool(setting.moot), key
