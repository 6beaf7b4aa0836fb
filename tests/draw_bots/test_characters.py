import random
from functools import cache

import pytest

from cardnight import draw
from cardnight.cards import shuffled_deck, write_cards
from cardnight.draw.bots import bot_in_character
from cardnight.draw.bots.buckets import opening_bucket
from cardnight.draw.bots.characters import CHARACTERS
from cardnight.draw.moves import FOLD
from cardnight.game import LEVELS
from tests.draw_bots.playing import NO_LIMIT, play_hands, position, share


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


@cache
def a_hand_of_each_bucket():
    rng, hands = random.Random(1), {}
    for _ in range(20_000):
        hand = tuple(shuffled_deck(rng)[:5])
        hands.setdefault(opening_bucket(hand), write_cards(hand))
    return [*hands.values(), "5s 6s 7s 8s 9s", "As Ah Ad Ac 4c"]


@pytest.mark.parametrize("character", CHARACTERS)
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "moves",
    [(), ("check", "bet 20"), ("check", "check"), ("check", "check", 0, 3, "check", "bet 20")],
)
def test_every_character_has_a_move_for_every_kind_of_hand(level, character, moves):
    for hand in a_hand_of_each_bucket():
        view = position(hand, *moves)
        move = bot_in_character(level, character, 1).choose(view)
        assert move.is_wager or move in view.moves


@pytest.mark.parametrize("level", LEVELS)
def test_with_no_character_it_is_the_public_bot(level):
    def events(bot):
        return [state.events for state in play_hands([bot, draw.bot("easy", 2)], NO_LIMIT, 15)]

    assert events(bot_in_character(level, None, 1)) == events(draw.bot(level, 1))
