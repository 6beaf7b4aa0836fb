"""What people who write bots pass to the Python interface."""

import random
import re

import numpy as np
import pytest

from cardnight import bigtwo, draw

N = np.int64


def test_numpy_integers_work_wherever_integers_do():
    rules = bigtwo.Rules(target=N(30), two_player_cards=np.int8(13), bombs=np.False_)
    assert repr(rules) == repr(bigtwo.Rules(target=30, two_player_cards=13, bombs=False))
    theirs, ours = (bigtwo.deal(n, rules, random.Random(1)) for n in (N(2), 2))
    assert repr(theirs.view(N(1))) == repr(ours.view(1))

    theirs = draw.deal(
        np.array([100, 120], np.int8),
        N(1),
        draw.Rules(ante=N(5), bet=N(10), blinds=np.array([5, 10]), max_draw=N(3)),
        random.Random(1),
    )
    rules = draw.Rules(ante=5, bet=10, blinds=(5, 10), max_draw=3)
    assert repr(theirs.view(N(1))) == repr(
        draw.deal([100, 120], 1, rules, random.Random(1)).view(1)
    )


@pytest.mark.parametrize("game", [bigtwo, draw])
def test_a_numpy_seed_is_that_seed(game):
    state = game.deal(rng=random.Random(1))
    view = state.view(state.turn)
    theirs, ours = game.bot(name="random", seed=N(3), seconds=N(1)), game.bot("random", 3)
    assert [theirs.choose(view) for _ in range(9)] == [ours.choose(view) for _ in range(9)]


def test_a_presets_name_goes_wherever_rules_do():
    assert bigtwo.deal(rules="hong-kong").rules == bigtwo.PRESETS["hong-kong"]
    assert draw.deal(rules="pot-limit").rules == draw.PRESETS["pot-limit"]
    assert bigtwo.classify("3c 3d 3h", "hong-kong")
    assert bigtwo.beats("2d", "2s", "pusoy-dos")


MISTAKES = [
    (lambda: bigtwo.deal(rng=7), "rng cannot be 7. Pass something like random.Random(7)."),
    (lambda: draw.deal(rng=0), "random.Random(7)"),
    (lambda: draw.deal(rng=np.random.default_rng()), "random.Random(7)"),
    (lambda: draw.deal(4), "stacks cannot be 4. Pass something like [1000, 1000]."),
    (lambda: draw.deal(hands=2), "hands cannot be 2"),
    (lambda: bigtwo.deal(hands="3c 4d"), '["3c 4d", "3d Ks"]'),
    (lambda: bigtwo.deal(N(5)), "2 to 4 players, not 5."),
    (lambda: bigtwo.deal(rules="macau"), 'It may be "taiwan", "hong-kong"'),
    (lambda: bigtwo.deal(rules=draw.Rules()), 'Pass something like "taiwan"'),
    (lambda: bigtwo.classify("3c", {"bombs": False}), 'Pass something like "taiwan"'),
    (lambda: draw.deal(rules=None), 'Pass something like "no-limit"'),
    (lambda: draw.bot("easy", random.Random()), "seed cannot be"),
]


@pytest.mark.parametrize(("call", "advice"), MISTAKES, ids=range(len(MISTAKES)))
def test_a_wrong_argument_is_told_what_to_pass(call, advice):
    with pytest.raises(ValueError, match=re.escape(advice)):
        call()


@pytest.mark.parametrize(("game", "other"), [(bigtwo, draw), (draw, bigtwo)])
def test_a_bot_takes_only_a_view_of_its_own_game(game, other):
    foreign = other.deal()
    for level in set(game.bots.NAMES) - {"hard", "expert"}:  # which would start compiling
        for wrong in (game.deal(), foreign.view(foreign.turn), None):
            with pytest.raises(ValueError, match=re.escape("state.view(state.turn)")):
                game.bot(level).choose(wrong)
