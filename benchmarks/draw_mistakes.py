"""Poker's reasons beside the cards, for somebody to read: python -m benchmarks.draw_mistakes

Bots below the expert play short matches at several tables. No more than a sixth of the mistakes
listed have the same pair of actions, and none are chosen by what the coach says of them.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from itertools import count, cycle, islice

from cardnight.coach import evaluate
from cardnight.coach.advice import reason_for
from cardnight.draw.events import Acted, Drew
from cardnight.draw.moves import Move
from cardnight.draw.rules import Rules
from cardnight.draw.view import View
from cardnight.games.draw import DRAW
from cardnight.table import Player, Setup, TableView
from cardnight.table.view import view_of
from cardnight.words.cards import cards_label
from cardnight.words.language import speaking

Table = TableView[Rules, View]

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")
TABLES = (
    ("no-limit", ("easy", "normal")),
    ("no-limit", ("easy", "normal", "easy", "normal")),
    ("fixed-limit", ("normal", "easy", "normal")),
    ("no-limit", ("normal", "hard", "easy")),
    ("no-limit", ("normal", "normal", "easy", "normal", "easy")),
)
HANDS = 12  # in a match
JUDGED = 0.12  # the share of the moves, so that the mistakes come from many matches


def moves_made(seed: int) -> Iterator[tuple[Table, Move]]:
    rng = random.Random(seed)
    for number, (preset, kinds) in zip(count(1000 * seed), cycle(TABLES)):
        players = tuple(Player(NAMES[seat], seat, kind) for seat, kind in enumerate(kinds))
        match = DRAW.new_match(Setup(DRAW, DRAW.presets[preset], players, seed=number))
        bots = [DRAW.bot(kind, rng.getrandbits(32), None) for kind in kinds]
        for _ in range(HANDS):
            if match.over:
                break
            match = match.dealt()
            while match.state is not None and (seat := match.turn) is not None:
                move = match.state.check(bots[seat].choose(match.state.view(seat)))
                if rng.random() < JUDGED:
                    yield view_of(match, seat), move
                match = match.played(move).replenished()


def mistakes(seed: int, most_alike: int) -> Iterator[str]:
    listed = Counter[tuple[str, str]]()
    for table, move in moves_made(seed):
        evaluation = evaluate(table, move)
        best, played = evaluation.best, evaluation.of(move)
        kind = best.move.action, move.action
        if played.verdict.is_mistake and listed[kind] < most_alike:
            listed[kind] += 1
            yield "\n   ".join(
                [
                    *described(table),
                    f"Played: {DRAW.coach.label(move, table.dealt_round)}",
                    f"Better: {DRAW.coach.label(best.move, table.dealt_round)}",
                    f"Cost: {played.cost:.0f} chips ({played.verdict})",
                    f"Reason: {reason_for(played, evaluation, table)}",
                ]
            )


def described(table: Table) -> list[str]:
    view, names, rules = table.dealt_round, table.names, table.dealt_round.rules
    seat = view.turn or 0
    actions = [
        f"{names[event.seat]} "
        + (str(event.move) if isinstance(event, Acted) else f"draws {event.count}")
        for event in view.events
        if isinstance(event, Acted | Drew)
    ]
    stacks = (f"{names[n]} {view.stacks[n]}" for n, out in enumerate(view.folded) if not out)
    return [
        f"Hand {table.number} of a match, {rules.betting}, {len(names)} seats, ante {rules.ante}",
        f"{names[seat]} holds {cards_label(view.hand)}",
        f"So far: {', '.join(actions) or 'nothing'}",
        f"Pot {view.pot}, {view.to_call} to call. Still in, with chips left: {', '.join(stacks)}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=50)
    parser.add_argument("--seed", type=int, default=20)
    options = parser.parse_args()
    found = islice(mistakes(options.seed, max(1, options.count // 6)), options.count)
    with speaking("en"):
        for number, text in enumerate(found, 1):
            print(f"{number}. {text}\n", flush=True)


if __name__ == "__main__":
    main()
