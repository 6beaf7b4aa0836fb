"""The table's aids and the glossary are true under any rules."""

import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardnight import bigtwo, draw
from cardnight.cards import read_cards, write_cards
from cardnight.games import game_of
from cardnight.games.bigtwo.arranging import arranged
from cardnight.games.bigtwo.words import kind_name
from cardnight.table.scenes import scene_of
from cardnight.table.view import view_of
from cardnight.words.language import LANGUAGES, speaking
from tests.strategies import any_rules, bigtwo_rules
from tests.tables import match_of, table_of

in_every_language = pytest.mark.parametrize("language", LANGUAGES)


def turns(rules, seed):
    """The match at each turn of a round that is played at random."""
    table, rng = table_of(rules, *["you"] * (2 + seed % 3), seed=seed), random.Random(seed)
    table.deal()
    while (seat := table.match.turn) is not None:
        yield table.match
        table.play(seat, rng.choice(table.match.state.view(seat).moves))


def book_of(rules):
    return game_of(rules).rulebook(rules)


def names(terms):
    return [term.name for term in terms]


@settings(max_examples=15)
@given(bigtwo_rules, st.integers(0, 1000))
def test_the_dimmed_cards_the_kinds_and_the_groups_follow_the_engine(rules, seed):
    for match in turns(rules, seed):
        view, scene = match.state.view(match.turn), scene_of(view_of(match, match.turn))
        picking, (first, *others) = scene.controls.picking, scene.hand.groups
        playable = {card for play in view.hints for card in play.cards}
        assert set(picking.unplayable) == set(view.hand) - playable
        stepped = [
            (kind.label.lower(), cards) for kind, each in picking.by_kind() for cards in each
        ]
        assert stepped == [(kind_name(p.kind), p.cards) for p in view.hints if len(p.cards) > 1]
        assert sorted(map(str, scene.hand.grouped)) == sorted(map(str, view.hand))
        assert first
        assert all(len(group) > 1 and bigtwo.classify(group, rules) for group in others)


def test_nothing_is_dimmed_or_offered_before_ones_turn():
    match = match_of(bigtwo.Rules(), "you", "you").dealt()
    picking = scene_of(view_of(match, 1 - match.turn)).controls.picking
    assert (picking.unplayable, picking.kinds) == ((), ())


@pytest.mark.parametrize(
    ("hand", "groups"),
    [
        ("3c 4d 5h 9c 9d Ks Ad 2s", ["Ks", "9c 9d", "Ad 2s 3c 4d 5h"]),
        ("4c 4d Jc Jd Js", ["Jc Jd Js 4c 4d"]),
        ("3c 8c 8d 8h 8s Kd Kh", ["Kd Kh", "8c 8d 8h 8s 3c"]),
    ],
)
def test_a_group_lies_as_a_player_would_hold_it(hand, groups):
    assert [*map(write_cards, arranged(read_cards(hand), bigtwo.Rules(), 4))] == groups


@in_every_language
@settings(max_examples=25)
@given(rules=any_rules)
def test_every_term_is_a_sentence_of_the_rules_and_is_found_by_each_form(language, rules):
    with speaking(language):
        book = book_of(rules)
    written = [*(topic.text for topic in book.topics), *(each.note for each in book.examples)]
    for term in book.glossary:
        assert term.text.endswith((".", "。"))
        assert any(term.text in text for text in written)
        assert all(book.look_up(form.upper()) == [term] for form in term.forms)


@in_every_language
@pytest.mark.parametrize("rules", [bigtwo.PRESETS["hong-kong"], draw.Rules(blinds=(5, 10))])
def test_every_prompt_status_and_button_can_be_looked_up(language, rules):
    with speaking(language):
        book = book_of(rules)
        for match in (match for seed in range(3) for match in turns(rules, seed)):
            scene = scene_of(view_of(match, match.turn))
            shown = [scene.prompt.text, *(seat.status.text for seat in scene.seats if seat.status)]
            shown += [each.label for each in (*scene.controls.buttons, *scene.pots)]
            assert [text for text in shown if not book.terms_in(text)] == []


def test_the_longest_term_is_meant_and_a_word_within_another_is_none():
    book = book_of(draw.Rules())
    assert names(book.terms_in("Straight flush, side pot, two pair")) == [
        *("Straight flush", "Side pot", "Two pair")
    ]
    assert names(book.terms_in("Anted, called; a better spot")) == ["Ante", "Call"]
    assert names(book.look_up("kic")) == ["Kicker"]


def test_a_term_is_defined_only_under_rules_that_have_it():
    assert "10" in book_of(draw.Rules()).look_up("ante")[0].text
    assert book_of(draw.Rules(ante=0, blinds=(5, 10))).look_up("ante") == []
    assert book_of(bigtwo.PRESETS["hong-kong"]).look_up("bomb") == []
    (bomb,) = book_of(replace(bigtwo.Rules(), fours=False)).look_up("bomb")
    assert bomb.text == "A bomb is a straight flush. It beats any play but a higher bomb."
    assert (
        "In A-2-3-4-5 that is the 2." in book_of(bigtwo.PRESETS["hong-kong"]).look_up("top")[0].text
    )
