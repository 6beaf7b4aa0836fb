from dataclasses import fields, replace

import pytest
from hypothesis import given

from cardnight import bigtwo, draw
from cardnight.bigtwo.scoring import penalty
from cardnight.cards import read_cards
from cardnight.games import game_of
from cardnight.games.bigtwo import refusals as bigtwo_refusals
from cardnight.games.bigtwo.words import kind_name, penalty_sum
from cardnight.games.draw import DRAW as POKER
from cardnight.games.draw import refusals as draw_refusals
from cardnight.games.draw.words import category_name
from cardnight.pages.house_rules import _shown
from cardnight.pages.rules_form import RulesForm
from cardnight.refusal import Reason
from cardnight.table import Person
from cardnight.table.seats import read_seats
from cardnight.words import _, paragraph, refusals
from cardnight.words.language import as_clause, speaking
from cardnight.words.template import as_template
from tests.strategies import any_rules, bigtwo_rules
from tests.tables import refusal_of


def rulebook(rules):
    return game_of(rules).rulebook(rules)


def seats(text, *regulars):
    return [(player.kind, player.name) for player in read_seats(text, POKER, regulars)]


def test_every_reason_has_a_sentence():
    owners = (refusals, bigtwo_refusals, draw_refusals)
    worded = [reason for owner in owners for reason in owner._SENTENCES]
    assert sorted(worded, key=lambda reason: reason.value) == list(Reason)


def test_quoted_text_is_short_and_cannot_steer_a_terminal():
    assert refusals.quoted("a\x1b[2J\u202e").isprintable()
    assert len(refusals.quoted("x" * 10_000)) < 50


@given(bigtwo_rules)
def test_the_big_two_examples_are_the_plays_of_the_rules_in_force(rules):
    examples = rulebook(rules).examples
    kinds = [bigtwo.classify(example.cards, rules).kind for example in examples]
    assert kinds == list(rules.kinds)
    assert [example.name.lower() for example in examples] == list(map(kind_name, kinds))


def test_the_poker_examples_are_what_they_are_called_best_first():
    examples = rulebook(draw.Rules()).examples
    categories = [draw.evaluate(example.cards).category for example in examples]
    assert categories == list(range(8, -1, -1))
    assert [example.name.lower() for example in examples] == list(map(category_name, categories))


@given(any_rules)
def test_every_house_rule_can_be_set_and_shown_in_words(rules):
    settings = [setting for group in RulesForm(rules).groups().values() for setting in group]
    assert sorted(setting.key for setting in settings) == sorted(f.name for f in fields(rules))
    assert all(_shown(setting, getattr(rules, setting.key)) for setting in settings)


@pytest.mark.parametrize(
    "key", ["five_card_ladder", "bombs", "pass_locks_out", "last_card_rule", "losers_pay"]
)
def test_the_rulebook_follows_a_switch(key):
    rules = bigtwo.Rules()
    switched = replace(rules, **{key: not getattr(rules, key)})
    assert rulebook(switched).topics != rulebook(rules).topics


def test_the_sum_of_a_penalty_shows_the_doubling():
    owed = penalty(1, read_cards("4c 9d 2s"), bigtwo.Rules())
    assert penalty_sum(owed) == "3 cards × 2 for a two = 6"


def test_seats_as_people_type_them():
    assert seats(" You：Mei Ling ，EXPERT, guest,") == [
        ("you", "Mei Ling"),
        ("expert", "Panda"),
        ("guest", "Guest"),
    ]


def test_unnamed_people_are_the_regulars_and_then_are_numbered():
    assert seats("you,you:ann,you,you", Person(1, "Ann"), Person(2, "Bo", 5)) == [
        ("you", "Bo"),
        ("you", "ann"),
        ("you", "Player"),
        ("you", "Player 2"),
    ]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("you,wizard", Reason.UNKNOWN_SEAT),
        ("you", Reason.PLAYER_COUNT),
        ("you:,easy", Reason.BAD_NAME),
        ("easy," * 1000, Reason.TEXT_TOO_LONG),
    ],
)
def test_bad_seats_are_refused(text, reason):
    assert refusal_of(seats, text) is reason


def test_a_bot_is_named_though_the_regulars_have_taken_every_animal():
    animals = ("Fox", "Panda", "Owl", "Cat", "Tiger")
    regulars = [Person(avatar, name, avatar) for avatar, name in enumerate(animals, 5)]
    names = [name for _kind, name in seats("you,easy,easy,easy,easy", *regulars)]
    assert len(set(names)) == 5


@pytest.mark.parametrize(
    ("sentence", "clause"), [("It wins.", "It wins"), ("會贏。", "會贏"), ("It wins", "It wins")]
)
def test_a_sentence_loses_only_its_full_stop_to_become_a_clause(sentence, clause):
    assert as_clause(sentence) == clause


@pytest.mark.parametrize(
    ("name", "play", "told"),
    [
        ("貓頭鷹", "一對3", "貓頭鷹出一對3。"),
        ("Mei", "3♣", "Mei 出 3♣。"),
        ("陳 小明", "3♣", "陳 小明出 3♣。"),
        ("{play}阿", "一對3", "{play}阿出一對3。"),
    ],
)
def test_chinese_has_a_gap_only_beside_letters_and_figures(name, play, told):
    with speaking("zh_TW"):
        assert _("{name} played {play}.").format(name=name, play=play) == told


def test_gaps_close_round_every_use_of_a_field_however_it_is_filled():
    message, facts = (
        as_template("等 {who} 出 {count:,} 張，{who} 先。"),
        {"who": "熊貓", "count": 5},
    )
    assert message.format(**facts) == message.format_map(facts) == "等熊貓出 5 張，熊貓先。"


def test_only_a_chinese_sentence_is_followed_by_no_space():
    assert paragraph("熊貓過。", "", "Mei 出 3♣。", "輪到你。") == "熊貓過。Mei 出 3♣。輪到你。"
    assert paragraph("Owl passed.", "陳大文 passed.") == "Owl passed. 陳大文 passed."
    assert paragraph("Mei（小） passed.") == "Mei（小） passed."
