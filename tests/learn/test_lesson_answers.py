"""The answers of the second courses, as far as the engines can prove them."""

import random
from functools import cache

import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from cardnight import bigtwo, draw
from cardnight.bigtwo.bots.certainty import certain_wins
from cardnight.bigtwo.bots.encoding import EncodedView
from cardnight.bigtwo.plays import Holding, all_plays
from cardnight.bigtwo.ranking import ranking_for
from cardnight.draw.hands import Category
from cardnight.learn.lessons import strategy
from cardnight.table.lessons import STUDENT
from tests.learn.walking import steps, stops
from tests.strategies import bigtwo_rules


def questions(rules):
    return [stop for step in steps(rules, strategy) for stop in stops(step) if stop.right]


def check_short_positions(rules):
    """The moves that are accepted are exactly the sure wins, where there are any."""
    proved = 0
    for stop in questions(rules):
        view = stop.match.state.view(STUDENT)
        if max(view.counts) < 13:
            encoded = EncodedView(view)
            if sure := set(map(encoded.move, certain_wins(view, encoded))):
                assert set(stop.right) == sure, stop.exercise.guide(stop.match)
                proved += 1
            else:
                check_against_one_card(stop)
    assert proved


def check_against_one_card(stop):
    """Whichever card it is, no wrong move does better; and with some card each does worse."""
    state = stop.match.state
    assert state.counts[1:] == (1,)
    deals = [with_rivals(state, [(card,)]) for card in state.view(STUDENT).unseen]
    for right in stop.right:
        for wrong in stop.wrong:
            gaps = [outcome(each.play(right)) - outcome(each.play(wrong)) for each in deals]
            assert min(gaps) >= 0 < max(gaps)


def with_rivals(state, hands):
    ranking = state.ranking
    rivals = (Holding(ranking.sort(hand), ranking.mask(hand)) for hand in hands)
    return replace(state, holdings=(state.holdings[STUDENT], *rivals))


def outcome(state):
    """Less the student's cards left when somebody goes out, if all see all and all oppose them."""
    if 0 in state.counts:
        return -state.counts[STUDENT]
    best = max if state.turn == STUDENT else min
    return best(outcome(state.play(move)) for move in state.view(state.turn).moves)


@pytest.mark.parametrize("preset", bigtwo.PRESETS)
def test_short_positions_accept_just_the_sure_wins(preset):
    check_short_positions(bigtwo.PRESETS[preset])


@settings(max_examples=8)
@given(bigtwo_rules)
def test_short_positions_accept_just_the_sure_wins_under_any_rules(rules):
    check_short_positions(rules)


@pytest.mark.parametrize("preset", ["taiwan", "hong-kong"])
def test_each_wrong_move_in_a_short_position_can_really_lose(preset):
    """The proof of a sure win is cautious, so here are cards that beat what it did not prove."""
    for stop in questions(bigtwo.PRESETS[preset]):
        state = stop.match.state
        if max(state.counts) < 13:
            for move in stop.wrong:
                assert any(can_lose(each.play(move)) for each in strong_deals(state)), move


def can_lose(state):
    """As `outcome(state) < 0`, but it stops as soon as that is settled."""
    if 0 in state.counts:
        return state.counts[STUDENT] > 0
    settle = all if state.turn == STUDENT else any
    return settle(can_lose(state.play(move)) for move in state.view(state.turn).moves)


def strong_deals(state):
    rng, top = random.Random(0), list(state.view(STUDENT).unseen[-14:])
    for _try in range(30):
        cards = iter(rng.sample(top, len(top)))
        yield with_rivals(state, [[next(cards) for _ in range(n)] for n in state.counts[1:]])


@pytest.mark.parametrize("preset", bigtwo.PRESETS)
def test_no_move_leaves_a_hand_in_fewer_plays_than_the_answer_to_a_splitting_lesson(preset):
    ranking = ranking_for(bigtwo.PRESETS[preset])
    for stop in questions(ranking.rules):
        if stop.exercise.taught.lesson.key == "splitting":
            hand = stop.match.state.hands[STUDENT]
            masks = [play.mask for play in all_plays(hand, ranking)]

            @cache
            def fewest(left, masks=tuple(masks)):
                lowest = left & -left
                fitting = (mask for mask in masks if mask & lowest and not mask & ~left)
                return left and 1 + min(fewest(left ^ mask) for mask in fitting)

            def after(move, whole=ranking.mask(hand)):  # noqa: B008
                return fewest(whole ^ getattr(move, "mask", 0))

            assert max(map(after, stop.right)) <= min(map(after, stop.wrong))


@pytest.mark.parametrize(
    ("lesson", "number", "thrown", "least", "figures"),
    [
        ("drawing", 0, "8h 5h 3h", Category.TWO_PAIR, ["{chance:.0%}"]),
        (
            "pot-odds",
            0,
            "4s",
            Category.FLUSH,
            ["{chance:.0%}", "{price:.0%}", "{call} to win {pot}"],
        ),
        (
            "pot-odds",
            1,
            "Js",
            Category.FLUSH,
            ["{chance:.0%}", "{price:.0%}", "{call} to win {pot}"],
        ),
        ("pot-odds", 2, "9d", Category.STRAIGHT, ["{call} to win {pot}"]),
        ("pot-odds", 3, "", Category.STRAIGHT, ["{call} to win {pot}"]),
    ],
)
def test_the_figures_in_pokers_lessons_are_the_engines(lesson, number, thrown, least, figures):
    step = [s for s in steps(draw.Rules(), strategy) if s.taught.lesson.key == lesson][number]
    view, ask = step.start.state.view(STUDENT), step.step.beats[0]
    odds = draw.odds(view.hand, thrown)
    chance = sum(ways for category, ways in odds.items() if category >= least) / sum(odds.values())
    facts = {"chance": chance, "price": view.to_call / (view.pot + view.to_call)}
    text = " ".join([ask.text, ask.praise, *ask.wrong.values()])
    for figure in figures:
        assert figure.format(call=view.to_call, pot=view.pot, **facts) in text
