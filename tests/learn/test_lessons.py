"""Every lesson is played, right and wrong, under every preset and under random rules."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings

from cardnight import bigtwo, draw
from cardnight.bigtwo.moves import PASS, Kind
from cardnight.games import GAMES
from cardnight.learn.lessons import basics, strategy
from cardnight.refusal import Refused
from cardnight.scene import Tone
from cardnight.table.lessons import STUDENT
from cardnight.words.language import speaking
from tests.learn.walking import steps, stops
from tests.strategies import bigtwo_rules, draw_rules

PRESETS = {name: rules for game in GAMES for name, rules in game.presets.items()}
LONGEST = 170  # letters, so that the table still fits a small phone


def said(stop):
    """All that the guide may say there."""
    exercise, match = stop.exercise, stop.match
    tried = [exercise.answered(match, move).exercise for move in stop.wrong]
    guides = [each.guide(match) for each in (exercise, *{t.objection: t for t in tried}.values())]
    assert all(guide.verdict.tone is Tone.BAD for guide in guides[1:])
    return [(guide.verdict or guide).text for guide in guides]


def script(rules, course=basics):
    """What somebody who never goes wrong reads, in order."""
    every = (stop for step in steps(rules, course) for stop in stops(step))
    guides = (stop.exercise.guide(stop.match) for stop in every)
    return list(dict.fromkeys((guide.verdict or guide).text for guide in guides))


def play_every_lesson(rules):
    for step in steps(rules):
        if step.taught.lesson in step.taught.game.teaching.basics:
            assert step.start.setup.rules == rules
        for stop in stops(step):
            for text in said(stop):
                assert 0 < len(text) <= LONGEST, text
                assert "{" not in text
            if stop.right:
                showing = stop.exercise.aids(stop.match)[0].command.key
                assert stop.exercise.prompted(stop.match, showing).move in stop.right


@pytest.mark.parametrize("preset", PRESETS)
def test_every_lesson_can_be_played_right_and_wrong(preset):
    play_every_lesson(PRESETS[preset])


def test_every_lesson_can_be_played_with_jacks_to_open_and_no_limit():
    play_every_lesson(draw.Rules(jacks_to_open=True))


@pytest.mark.parametrize("game", GAMES)
def test_every_lesson_can_be_played_in_chinese(game):
    with speaking("zh_TW"):
        play_every_lesson(game.default_rules)
        english_or_gap = re.compile("[a-z]{2}|[一-鿿，。] [一-鿿]")
        assert list(filter(english_or_gap.search, script(game.default_rules))) == []


@settings(max_examples=12)
@given(bigtwo_rules | draw_rules)
def test_every_lesson_can_be_played_under_any_rules(rules):
    play_every_lesson(rules)


@pytest.mark.parametrize("game", GAMES)
def test_the_second_course_has_a_lesson_of_several_positions_for_each_theme(game):
    for rules in game.presets.values():
        course = strategy(game, rules)
        assert {taught.lesson.key for taught in course} == set(game.coach.themes)
        assert min(len(taught.steps) for taught in course) >= 3
        assert not {taught.lesson.key for taught in basics(game, rules)} & set(game.coach.themes)


@settings(max_examples=10)
@given(bigtwo_rules)
def test_the_kinds_that_are_taught_are_those_of_the_rules(rules):
    asked = (stop for step in steps(rules, basics) if not step.step.guided for stop in stops(step))
    played = {move.kind for stop in asked for move in stop.right if move is not PASS}
    assert played == set(rules.kinds) - {Kind.BARE_FOUR}  # which is only told of


@pytest.mark.parametrize(
    ("rules", "taught", "untaught"),
    [
        (PRESETS["taiwan"], "♣ ♦ ♥ ♠|your 3♣|bomb|puts you out|doubles", "flush is any|triple"),
        (PRESETS["hong-kong"], "♦ ♣ ♥ ♠|your 3♦|not put you out|×2 from 10", "bomb|doubles"),
        (PRESETS["pusoy-dos"], "♣ ♠ ♥ ♦|of all is the 2♦|higher suit wins", "come off|pays more"),
        (PRESETS["taiwan-online"], "must be your highest|every 2|reach 200", "stay as they"),
        (bigtwo.Rules(play_for_places=True), "second of four scores 1", "penalt"),
        (bigtwo.Rules(lowest_wins=True), "the lowest score wins", "winner scores"),
        (PRESETS["no-limit"], "pays 10|no limit|5 cards at most", "blind|keep an ace"),
        (PRESETS["fixed-limit"], "every bet is 20 before the draw, and 40", "no limit"),
        (draw.Rules(ante=0, blinds=(5, 10)), "small blind, 5", "ante"),
        (draw.Rules(max_draw=3, four_with_ace=True), "3 cards at most|keep an ace", "5 cards"),
        (draw.Rules(buy_in=500, stakes_double_every=5), "with 500|keep doubling", "wallet"),
    ],
)
def test_the_first_course_teaches_the_rules_in_force(rules, taught, untaught):
    text = " ".join(script(rules))
    assert [phrase for phrase in taught.split("|") if phrase not in text] == []
    assert re.findall(untaught, text) == []


@pytest.mark.parametrize(
    ("rules", "terms"),
    [
        (
            replace(PRESETS["taiwan-online"], triples=True, flushes=True),
            {
                "lead": "To lead is",
                "trick": "make a trick",
                "pass": "you pass: you play nothing",
                "single": "One card is a single",
                "pair": "A pair is",
                "straight": "A straight is",
                "flush": "A flush is",
                "full house": "A full house is",
                "bomb": "It is a bomb, which means",
                "go out": "is to go out",
                "penalty": "a penalty of one point",
            },
        ),
        (
            draw.Rules(blinds=(5, 10)),
            {
                "pot": "make up the pot",
                "ante": "That is the ante",
                "blind": "must put chips in before they look",
                "check": "To check is",
                "draw": "Next comes the draw",
                "bet": "To bet is",
                "showdown": "the showdown, where",
                "call": "To call is",
                "fold": "To fold is",
                "raise": "To raise is",
                "all in": "is to go all in",
                "straight": "A straight is",
                "flush": "A flush is",
                "kicker": "called the kicker",
                "button": "the button, a marker",
                "stand pat": "is to stand pat",
            },
        ),
    ],
)
def test_a_term_is_explained_where_it_is_first_used(rules, terms):
    texts = script(rules)
    for term, explanation in terms.items():
        assert explanation in next(text for text in texts if re.search(rf"\b{term}\b", text, re.I))


@pytest.mark.parametrize(
    ("lesson", "move", "why"),
    [
        ("trick", "4d", "The 3♣ is the lowest card, so it must go first."),
        ("order", "Ks", "That is below the ace. Only a 2 is above it."),
        ("pass", "Ks", "The K♠ cannot beat the 2♥."),
    ],
)
def test_an_illegal_move_gets_the_lessons_word_or_else_the_tables(lesson, move, why):
    step = next(step for step in steps(PRESETS["taiwan"]) if step.taught.lesson.key == lesson)
    stop = next(stop for stop in stops(step) if stop.right)
    with pytest.raises(Refused) as raised:
        stop.match.checked(STUDENT, move)
    assert stop.exercise.why_not(stop.match, raised.value) == why
