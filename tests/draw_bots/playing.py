"""Hands and positions for the tests of the poker players."""

import random
from itertools import cycle

from cardnight import draw
from cardnight.draw.bots import bot_in_character
from cardnight.draw.bots.appraising import appraisals
from cardnight.draw.bots.reads import reads_of
from cardnight.draw.events import Phase
from cardnight.game import Learner

FIXED = draw.PRESETS["fixed-limit"]
NO_LIMIT = draw.PRESETS["no-limit"]


def position(hand, *moves, **table):
    state = state_at(hand, *moves, **table)
    return state.view(state.turn)


def state_at(hand, *moves, rules=NO_LIMIT, stacks=(1000, 1000), seat=0):
    """`seat` holds `hand`, and is on turn after `moves`. Seat 0 is left of the button."""
    others = [
        card for card in draw.dealing.shuffled_deck(random.Random(1)) if str(card) not in hand
    ]
    hands = [others[5 * n : 5 * n + 5] for n in range(len(stacks))]
    hands[seat] = hand
    state = draw.deal(stacks, len(stacks) - 1, rules, random.Random(1), hands)
    for move in moves:
        if isinstance(move, int):
            move = draw.moves.discard(state.hands[state.turn][:move])
        state = state.play(move)
    assert state.turn == seat
    return state


def appraise(view, include=None):
    """Among strangers."""
    return appraisals(reads_of(view, None), include)


def choices(name, view, count=60, characters=(None,)):
    """What that many fresh bots do. They take the characters given in turn."""
    seeded = zip(cycle(characters), range(count))
    return [bot_in_character(name, *each).choose(view) for each in seeded]


def share(moves, wanted):
    return sum(map(wanted, moves)) / len(moves)


def play_hand(state, bots, observed=True):
    while state.turn is not None:
        state = state.play(bots[state.turn].choose(state.view(state.turn)))
    assert state.phase is Phase.OVER
    for seat, bot in enumerate(bots):
        if observed and isinstance(bot, Learner):
            bot.observe(state.view(seat))
    return state


def play_hands(bots, rules, hands, observed=True, seed=0):
    rng, seats = random.Random(seed), len(bots)
    deals = (draw.deal([1000] * seats, n % seats, rules, rng) for n in range(hands))
    return [play_hand(state, bots, observed) for state in deals]
