import itertools
import random
import statistics
import time
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardnight import bigtwo
from cardnight.arena import Contest, play_contest
from cardnight.bigtwo.bots import NAMES, appraise, first_opinion
from cardnight.bigtwo.bots.core.temperament import STEADY, TEMPERAMENTS
from cardnight.bigtwo.rules import DEFAULT, with_every_kind
from cardnight.cards import DECK
from cardnight.refusal import Refused
from tests.bigtwo_bots.rounds import after, context_of, states, views
from tests.strategies import bigtwo_rules

SENSIBLE = ("normal", "hard", "expert")


def choice(name, view):
    return str(bigtwo.bot(name, seed=1).choose(view))


@pytest.mark.parametrize("name", NAMES)
@given(bigtwo_rules, st.integers(2, 4), st.integers(0, 10**6))
@settings(max_examples=15)
def test_moves_are_legal_under_any_rules(name, rules, players, seed):
    bot = bigtwo.bot(name, seed, seconds=0.005)
    for view in views(rules, players, seed):
        assert bot.choose(view) in view.moves


@pytest.mark.parametrize("name", NAMES)
def test_a_set_position_may_hold_nearly_the_whole_deck(name):
    view = after([DECK[1:], DECK[:1]], rules=with_every_kind(DEFAULT))
    assert bigtwo.bot(name, seed=1).choose(view) in view.moves


@pytest.mark.parametrize("name", NAMES)
def test_a_seat_that_is_not_on_turn_is_refused(name):
    state = next(states(DEFAULT, 4, seed=1))
    with pytest.raises(Refused, match="no move"):
        bigtwo.bot(name).choose(state.view((state.turn + 1) % 4))


def test_greedy_follows_low_and_leads_long():
    assert choice("greedy", after(["3c 3d 4c 5c 6c 7d 2s", "Ac"])) == "3c 4c 5c 6c 7d"
    assert choice("greedy", after(["3c Ac", "4c 4d 9s"], "3c")) == "4c"


def test_easy_breaks_up_a_straight_where_the_others_keep_it():
    view = after(["3c 4s 8d 9d Jd Qs As", "4c 5d 6h 7s 8c Td 2s"], "3c")
    assert choice("easy", view) == "4c"
    assert {choice(name, view) for name in SENSIBLE} <= {"Td", "2s"}


@pytest.mark.parametrize(("bombs", "lead"), [(True, "4h"), (False, "6d 7d 8d 9d Td")])
def test_normal_saves_a_straight_flush_only_where_it_is_a_bomb(bombs, lead):
    hands = ["3c 4h 6d 7d 8d 9d Td 2s", "4c 4d 5s 9h Js Qc Kd"]
    rules = replace(bigtwo.PRESETS["classic"], suit_order=DEFAULT.suit_order, bombs=bombs)
    assert choice("normal", after(hands, "3c", "Kd", "2s", "pass", rules=rules)) == lead


@pytest.mark.parametrize("name", SENSIBLE)
def test_a_player_with_one_card_left_is_blocked(name):
    assert choice(name, after(["3c Kd", "4c 4d 9s 9h 2s"], "3c")) == "2s"
    assert choice(name, after(["3c 3d 4c 5c 5d", "Kd"], "3c 3d", "pass")) == "5c 5d"


@pytest.mark.parametrize("name", SENSIBLE)
def test_nobody_sensible_feeds_the_winner(name):
    hands = ["3c 4c 9h Td", "5c 6d 7d Ah", "Qs"]
    assert choice(name, after(hands, "3c", rules=bigtwo.Rules(feeder_pays=True))) == "Ah"


@pytest.mark.parametrize("name", SENSIBLE)
def test_under_places_a_last_card_is_blocked_after_the_winner_has_gone(name):
    hands = ["3c", "4c 4d 2s", "Kd"]
    assert choice(name, after(hands, "3c", rules=bigtwo.Rules(play_for_places=True))) == "2s"


def test_under_places_moves_are_valued_by_place():
    rules = bigtwo.Rules(play_for_places=True)
    best, *_ = appraise(after(["3c", "2s 2h", "4c 5d", "6c 7d"], "3c", rules=rules), effort=0.1)
    assert (best.value, best.chance) == pytest.approx((1, 0), abs=0.01)


def test_the_expert_learns_who_never_holds_back():
    expert, greedy, rng = bigtwo.bot("expert", 1), bigtwo.bot("greedy"), random.Random(1)
    for _ in range(3):
        state = bigtwo.deal(3, rng=rng)
        while state.turn is not None:
            state = state.play((greedy if state.turn else expert).choose(state.view(state.turn)))
        expert.observe(state.view(0))
    steady = expert._temperaments[STEADY::TEMPERAMENTS]
    assert max(steady[1:3]) < steady[0] - 0.2


def test_a_first_opinion_is_close_to_the_full_one():
    regrets = []
    for view in views(DEFAULT, 4, seed=5)[:30:3]:
        first = first_opinion(view, include=view.moves[-1])
        assert view.moves[-1] in [each.move for each in first]
        full = appraise(view, effort=0.3, include=first[0].move)
        regrets.append(full[0].value - next(e.value for e in full if e.move == first[0].move))
    assert statistics.fmean(regrets) < 0.6


@pytest.mark.parametrize(("name", "rival"), [("normal", "easy"), ("hard", "easy")])
def test_a_higher_level_wins(name, rival):
    standing = play_contest(Contest(DEFAULT, (name, rival, rival, rival), 60, seed=1), jobs=1)[0]
    assert standing.payoff.mean > standing.payoff.error


@pytest.mark.parametrize("name", ["hard", "expert"])
def test_thinking_stops_when_the_clock_says_so(name, monkeypatch):
    """The clock here gains a millisecond whenever it is read."""
    view, readings = views(with_every_kind(DEFAULT), 2, seed=1)[0], itertools.count()
    monkeypatch.setattr(time, "perf_counter", lambda: next(readings) / 1000)
    assert bigtwo.bot(name, seed=1, seconds=0.005).choose(view) in view.moves
    assert next(readings) < 10


def test_compiled_search_stops_within_a_batch_when_time_is_short():
    context = context_of(views(DEFAULT, 4, seed=1)[8], 1, deadline=time.perf_counter() + 0.0005)
    assert context.try_out(context.moves()[:1], deals=50) is None
    assert context.work < 1000


def test_appraisals_repeat_are_sorted_and_include_the_move_asked_for():
    view = views(bigtwo.PRESETS["hong-kong"], 2, seed=2)[0]
    wanted = view.moves[len(view.moves) // 2]
    found = appraise(view, seed=3, effort=0.1, include=wanted)
    assert found == appraise(view, seed=3, effort=0.1, include=wanted)
    assert wanted in [each.move for each in found]
    assert [each.value for each in found] == sorted((each.value for each in found), reverse=True)
    assert found[0].error == 0 < found[-1].error
    assert all(0 <= each.chance <= 1 and each.move in view.moves for each in found)


def test_an_appraisals_error_is_the_size_of_its_real_noise():
    view = next(view for view in views(DEFAULT, 4, seed=4)[10:] if 2 <= len(view.moves) <= 5)
    runs = [appraise(view, seed, effort=0.1) for seed in range(24)]
    best, worst = runs[0][0].move, runs[0][-1].move
    gaps, errors = [], []
    for run in runs:
        by_move = {each.move: each for each in run}
        gaps.append(by_move[best].value - by_move[worst].value)
        errors.append(max(by_move[best].error, by_move[worst].error))
    assert 0.5 < statistics.stdev(gaps) / statistics.fmean(errors) < 2
