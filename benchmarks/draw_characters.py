"""How each character shows in heads-up no-limit play, and what it wins from another level."""

import argparse
import random
from collections import Counter

from benchmarks.draw_playing import play_hand, remember_solutions
from benchmarks.measure import print_table, with_error
from cardnight import draw
from cardnight.draw.bots import bot_in_character
from cardnight.draw.bots.characters import CHARACTERS
from cardnight.draw.events import Acted
from cardnight.draw.moves import Action
from cardnight.draw.rules import DEFAULT

OPPONENTS = {"easy": "normal", "normal": "easy", "hard": "normal", "expert": "normal"}
HANDS = 50  # in a match, after which the bots start afresh


def measure(level: str, character: str | None, matches: int, seed: int) -> list[str]:
    won, made = [0.0] * (matches * HANDS), Counter[Action]()
    for match in range(matches):
        for seat in range(2):
            rng = random.Random(f"{seed} {match}")
            bots = [draw.bot(OPPONENTS[level], rng.getrandbits(32))]
            bots.insert(seat, bot_in_character(level, character, rng.getrandbits(32)))
            for hand in range(HANDS):
                state = play_hand(draw.deal(button=hand % 2, rng=rng), bots)
                won[match * HANDS + hand] += state.payoffs[seat] / DEFAULT.ante / 2
                acts = (event for event in state.events if isinstance(event, Acted))
                made.update(event.move.action for event in acts if event.seat == seat)
    faced = made[Action.FOLD] + made[Action.CALL] + made[Action.RAISE]
    bets = made[Action.BET] / (made[Action.BET] + made[Action.CHECK])
    shares = made[Action.FOLD] / faced, made[Action.RAISE] / faced, bets
    return [*(f"{share:.0%}" for share in shares), OPPONENTS[level], with_error(won, 2)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=16)
    parser.add_argument("--seed", type=int, default=8)
    options = parser.parse_args()
    remember_solutions()
    print_table(
        ["Level", "Character", "Folds", "Raises", "Bets", "Against", "Antes a hand"],
        (
            [level, character or "none", *measure(level, character, options.matches, options.seed)]
            for level in OPPONENTS
            for character in (None, *CHARACTERS)
        ),
    )


if __name__ == "__main__":
    main()
