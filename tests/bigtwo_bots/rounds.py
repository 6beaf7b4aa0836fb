import random

from cardnight import bigtwo
from cardnight.bigtwo.bots.search_context import SearchContext, compiled


def context_of(view, seed=0, **more):
    return SearchContext(view, compiled(), seed, **more)


def states(rules, players, seed):
    """Each state of a round of random play, the finished one last."""
    rng = random.Random(seed)
    state = bigtwo.deal(players, rules, rng)
    while state.turn is not None:
        yield state
        state = state.play(rng.choice(state.view(state.turn).moves))
    yield state


def views(rules, players, seed):
    return [state.view(state.turn) for state in states(rules, players, seed)][:-1]


def after(hands, *moves, rules=bigtwo.PRESETS["taiwan"]):
    """The view of the seat to act in a set position."""
    state = bigtwo.deal(hands=hands, rules=rules)
    for move in moves:
        state = state.play(move)
    return state.view(state.turn)


def endgame(rules, seed, cards):
    """A round for two with the whole deck dealt, played at random down to so many cards."""
    for state in states(rules, 2, seed):
        if state.turn is not None and sum(state.counts) <= cards:
            return state
    return endgame(rules, seed + 1000, cards)
