"""The engines beside pokerkit and eval7, on one core: `python -m benchmarks.engines`."""

import random
import time
from collections import Counter
from collections.abc import Callable
from itertools import combinations

import eval7

from benchmarks.measure import print_table, with_error
from cardnight import bigtwo, draw
from cardnight.bigtwo.bots.core.search import MOST_CANDIDATES, MOST_DEALS
from cardnight.bigtwo.bots.search_context import SearchContext, compiled
from cardnight.cards import DECK, Cards
from cardnight.game import State
from tests.draw.referee import pokerkit_hand

RUNS = 40
SECONDS_A_RUN = 0.1
STACKS = [1000] * 5
REDEALS = 2000

rng = random.Random(1)


def play_at_random(state: State) -> int:
    while state.turn is not None:
        state = state.play(rng.choice(state.view(state.turn).moves))
    return 1


def compiled_play_outs() -> int:
    """Whole rounds from each opening play, with the hidden hands dealt anew."""
    state = bigtwo.deal(4, rng=rng)
    context = SearchContext(state.view(state.turn), compiled(), rng.getrandbits(63))
    openings = context.moves()[:MOST_CANDIDATES]
    for _ in range(REDEALS // MOST_DEALS):
        context.play_out(openings, MOST_DEALS)
    return len(openings) * REDEALS


def pokerkit_at_random() -> int:
    """With the same choices as `view.moves` offers."""
    state = pokerkit_hand(STACKS, draw.Rules(), deals_itself=True)
    while state.status:
        if (seat := state.stand_patter_or_discarder_index) is not None:
            state.stand_pat_or_discard([c for c in state.hole_cards[seat] if rng.random() < 0.5])
            continue
        wagers = {
            state.min_completion_betting_or_raising_to_amount,
            state.max_completion_betting_or_raising_to_amount,
        } - {None}
        answers = [state.check_or_call] + [state.fold] * bool(state.checking_or_calling_amount)
        move = rng.choice([*answers, *wagers])
        if callable(move):
            move()
        else:
            state.complete_bet_or_raise_to(move)
    return 1


def discards(hand: Cards) -> list[Cards]:
    return [cards for count in range(6) for cards in combinations(hand, count)]


def all_odds() -> int:
    hand = tuple(rng.sample(DECK, 5))
    for thrown in discards(hand):
        draw.odds(hand, thrown)
    return 1


def all_odds_by_eval7() -> int:
    deck = [eval7.Card(str(card)) for card in rng.sample(DECK, 52)]
    hand, unseen = tuple(deck[:5]), deck[5:]
    for kept in discards(hand):
        draws = combinations(unseen, 5 - len(kept))
        Counter(eval7.evaluate(kept + drawn) >> 24 for drawn in draws)  # the top byte: its category
    return 1


def rate(work: Callable[[], int]) -> float:
    """`work` returns how many it did."""
    start, done = time.process_time(), 0
    while (spent := time.process_time() - start) < SECONDS_A_RUN:
        done += work()
    return done / spent


def main() -> None:
    peers = {
        pokerkit_at_random: {
            "pokerkit, five-seat hands": pokerkit_at_random,
            "Poker, five-seat hands": lambda: play_at_random(draw.deal(STACKS, rng=rng)),
            "Big Two, four-seat rounds": lambda: play_at_random(bigtwo.deal(4, rng=rng)),
            "Big Two, compiled play-outs": compiled_play_outs,
        },
        all_odds_by_eval7: {
            "eval7, all 32 discards of a hand": all_odds_by_eval7,
            "`draw.odds`, the same": all_odds,
        },
    }
    rows = []
    for peer, works in peers.items():
        # In short turns, so that a slow moment falls on all alike.
        runs = [{work: rate(work) for work in works.values()} for _ in range(RUNS)]
        for name, work in works.items():
            ratios = "" if work is peer else with_error([run[work] / run[peer] for run in runs])
            rows.append((name, with_error([run[work] for run in runs]), ratios))
    print_table(("Work", "A second", "Times the peer"), rows)


if __name__ == "__main__":
    main()
