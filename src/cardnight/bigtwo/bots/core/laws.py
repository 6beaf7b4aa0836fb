"""The rules in force as plain numbers, and moves as single integers.

A play holds, from the top bit down, its kind, its grade within that kind, and its cards. So plays
sort in the order of hints. A grade is below 52, and a quarter of it is the play's rank or run.
"""

from dataclasses import dataclass
from functools import lru_cache

from cardnight.bigtwo.bots.core import jitable
from cardnight.bigtwo.bots.core.bits import DECK
from cardnight.bigtwo.moves import Kind
from cardnight.bigtwo.ranking import ranking_for
from cardnight.bigtwo.rules import Rules

(
    SINGLE,
    PAIR,
    TRIPLE,
    TWO_PAIR,
    BARE_FOUR,
    STRAIGHT,
    FLUSH,
    FULL_HOUSE,
    FOUR_OF_A_KIND,
    STRAIGHT_FLUSH,
) = map(int, Kind)
KINDS = len(Kind)
FIVES = (1 << KINDS) - (1 << STRAIGHT)
NOTHING = 0  # a pass, or an empty table
MOST_RUNS = 13


@dataclass(frozen=True)
class Laws:
    players: int
    kinds: int  # a bit for each kind in play
    answers: list[int]  # by kind on the table: the kinds that may follow it
    run_count: int
    runs: list[int]  # the ranks of each straight, low straight to high
    run_keys: list[int]  # the lowest place of the rank whose suit breaks ties
    flush_by_suit: int
    ladder: int
    bombs: int
    lock_out: int
    last_card_rule: int
    most_doublings: int
    big_hand_penalty: int


@lru_cache(maxsize=32)
def laws_for(rules: Rules, players: int) -> Laws:
    ranking = ranking_for(rules)
    padding = [0] * (MOST_RUNS - len(ranking.runs))
    return Laws(
        players,
        kinds=sum(1 << kind for kind in ranking.kinds),
        answers=[sum(1 << kind for kind in ranking.answers[top] & ranking.kinds) for top in Kind],
        run_count=len(ranking.runs),
        runs=[sum(1 << 4 * rank for rank in run) for run in ranking.runs] + padding,
        run_keys=[4 * run[-1] for run in ranking.runs] + padding,
        flush_by_suit=int(rules.flush_order == "suit"),
        ladder=int(rules.five_card_ladder),
        bombs=int(rules.bombs),
        lock_out=int(rules.pass_locks_out),
        last_card_rule=int(rules.last_card_rule),
        most_doublings={"never": 0, "once": 1, "each": 4}[rules.double_for_twos],
        big_hand_penalty=int(rules.big_hand_penalty),
    )


@jitable
def has(kinds: int, kind: int) -> bool:
    return kinds >> kind & 1 != 0


@jitable
def play_of(kind: int, grade: int, cards: int) -> int:
    return kind << 58 | grade << 52 | cards


@jitable
def kind_of(play: int) -> int:
    return play >> 58


@jitable
def grade_of(play: int) -> int:
    return play >> 52 & 63


@jitable
def beats(laws: Laws, play: int, top: int) -> bool:
    return play > top | DECK and has(laws.answers[kind_of(top)], kind_of(play))
