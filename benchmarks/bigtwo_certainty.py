"""Whether a bot ever gives up a certain win: python -m benchmarks.bigtwo_certainty

The positions come from the policy's play against itself, and are found with the engine alone, not
with the bots' own proof. The player leads, can shed all but its last play in plays that no unseen
cards beat, and has some other lead too. A bot that chooses such another may have seen a longer
certain win, so it plays on against `greedy` on many redeals of the unseen cards.
"""

import argparse
import random
from collections.abc import Callable, Iterator
from itertools import islice

from msgspec.structs import replace

from benchmarks.bigtwo_search import SEATS, policys_move
from benchmarks.bigtwo_strength import HURRIED, RULES, hurried_expert
from benchmarks.measure import print_table
from cardnight import bigtwo
from cardnight.bigtwo.bots.loading import LOADER
from cardnight.bigtwo.moves import Move
from cardnight.bigtwo.plays import Holding, all_plays
from cardnight.bigtwo.state import State
from cardnight.bigtwo.view import View

SEED = 4013
REDEALS = 30
MOST_UNSEEN = 30  # more cards make too many plays to list


def sure_leads(state: State) -> list[Move]:
    view, ranking = state.view(state.turn), state.ranking
    if view.top is not None or len(view.unseen) > MOST_UNSEEN:
        return []
    most_held = max(held for seat, held in enumerate(view.counts) if seat != view.seat)
    theirs = [play for play in all_plays(view.unseen, ranking) if len(play.cards) <= most_held]
    unbeaten = [own for own in view.hints if not any(ranking.beats(play, own) for play in theirs)]

    def leads(hand: int) -> Iterator[Move]:
        if last := ranking.combination(hand):
            yield last
        yield from (own for own in unbeaten if not own.mask & ~hand and any(leads(hand ^ own.mask)))

    return list(leads(ranking.mask(view.hand)))


def positions(rules: bigtwo.Rules) -> Iterator[tuple[State, list[Move]]]:
    """At most one from a round, and none in which the whole hand is one play."""
    rng = random.Random(SEED)
    while True:
        state = bigtwo.deal(SEATS, rules, rng)
        while state.turn is not None:
            view, sure = state.view(state.turn), sure_leads(state)
            if 0 < len(sure) < len(view.moves) and len(sure[0].cards) < len(view.hand):
                yield state, sure
                break
            state = state.play(policys_move(view, rng))


def can_lose(start: State, move: Move, choose: Callable[[View], Move]) -> bool:
    rng, greedy, seat = random.Random(SEED), bigtwo.bot("greedy"), start.turn
    for _ in range(REDEALS):
        unseen, holdings = list(start.view(seat).unseen), list(start.holdings)
        rng.shuffle(unseen)
        for other in set(range(SEATS)) - {seat}:
            hand = start.ranking.sort(unseen.pop() for _ in range(start.counts[other]))
            holdings[other] = Holding(hand, start.ranking.mask(hand))
        state = replace(start, holdings=tuple(holdings)).play(move)
        while state.turn is not None:
            mover = choose if state.turn == seat else greedy.choose
            state = state.play(mover(state.view(state.turn)))
        if state.winner != seat:
            return True
    return False


def rows(rules: str, size: int) -> Iterator[list[object]]:
    found = list(islice(positions(RULES[rules]), size))
    bots = {
        HURRIED: hurried_expert(SEED).choose,
        "hard": bigtwo.bot("hard", SEED).choose,
        "the policy alone": policys_move,
    }
    for name, choose in bots.items():
        chosen = [(state, choose(state.view(state.turn)), sure) for state, sure in found]
        others = [(state, move) for state, move, sure in chosen if move not in sure]
        yield [rules, name, size, len(others), sum(can_lose(*each, choose) for each in others)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--size", type=int, default=250, help="positions under each set of rules")
    size = parser.parse_args().size
    LOADER.wait()
    header = ["Rules", "Bot", "Positions", "Chose another lead", "Then lost a redeal"]
    print_table(header, (row for rules in ("taiwan", "network's") for row in rows(rules, size)))
