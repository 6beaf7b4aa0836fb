import random

import pytest

from cardnight import draw
from cardnight.draw.bots import bot_in_character
from cardnight.draw.moves import FOLD
from cardnight.game import LEVELS
from tests.draw_bots.playing import NO_LIMIT, play_hands, share


def views_after(*moves):
    states = [draw.deal(button=1, rng=random.Random(seed)) for seed in range(400)]
    for move in moves:
        states = [state.play(move) for state in states]
    return [state.view(state.turn) for state in states]


def rate(level, character, views, wanted):
    moves = [bot_in_character(level, character, n).choose(view) for n, view in enumerate(views)]
    return share(moves, wanted)


@pytest.mark.parametrize("level", LEVELS)
def test_tight_folds_more_than_loose(level):
    views = views_after("check", "bet 20")
    tight, loose = (rate(level, each, views, FOLD.__eq__) for each in ("tight", "loose"))
    assert tight > loose + 0.08


@pytest.mark.parametrize("level", LEVELS)
def test_bold_bets_more_than_patient(level):
    views = views_after("check")
    bold, patient = (rate(level, c, views, lambda move: move.is_wager) for c in ("bold", "patient"))
    assert bold > patient + 0.08


@pytest.mark.parametrize("moves", [(), ("check",), ("bet 20",)])
def test_a_bold_expert_bets_and_raises_plainly_more_than_others(moves):
    views = views_after(*moves)
    bold, plain = (rate("expert", c, views, lambda move: move.is_wager) for c in ("bold", None))
    assert bold > plain + 0.12


@pytest.mark.parametrize("level", LEVELS)
def test_with_no_character_it_is_the_public_bot(level):
    def events(bot):
        return [state.events for state in play_hands([bot, draw.bot("easy", 2)], NO_LIMIT, 15)]

    assert events(bot_in_character(level, None, 1)) == events(draw.bot(level, 1))
