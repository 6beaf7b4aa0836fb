"""The rules in force as plain numbers, and moves as single integers.

A play holds, from the top bit down, its kind, its grade within that kind, and its cards. So plays
sort in the order of hints. A grade is below 52, and a quarter of it is the play's rank or run.
"""

from dataclasses import dataclass
from functools import lru_cache

from cardnight.bigtwo.bots.core import inlined, jitable
from cardnight.bigtwo.bots.core.bits import DECK, RANKS, SUITS, highest
from cardnight.bigtwo.moves import Kind
from cardnight.bigtwo.ranking import ranking_for
from cardnight.bigtwo.rules import DEFAULT, Rules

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

_DOUBLINGS = {"never": 0, "once": 1, "each": 4}
_LOSERS_LEFT_WITH = {4: 0.6, 8: 0.2, 10: 0.3}  # cards, and the weight of their multiplier


@dataclass(frozen=True)
class PackedRules:
    players: int
    kinds: int  # a bit for each kind in play
    answers: list[int]  # by kind on the table: the kinds that may follow it
    run_count: int
    runs: list[int]  # the ranks of each straight, low straight to high
    run_keys: list[int]  # the lowest place of the rank whose suit breaks ties
    flush_by_suit: bool
    bombs: bool
    lock_out: bool
    last_card_rule: bool
    for_places: bool
    # Under `for_places` these are all as if switched off.
    hand_costs: list[int]  # by cards held: the penalty before any doubling
    most_doublings: int  # for 2s
    double_for_bombs: bool
    going_out_doubles: bool
    feeder_pays: bool
    pairwise: bool  # never with two players, for whom it changes nothing
    quirks: int  # a bit for each of `_quirks` that holds
    stake: float  # about what a good win is worth: the unit in which the critic counts
    swing: float  # about how many times more a choice matters than if the winner took all


@lru_cache(maxsize=32)
def pack(rules: Rules, players: int) -> PackedRules:
    ranking = ranking_for(rules)
    padding = [0] * (MOST_RUNS - len(ranking.runs))
    scoring = Rules(double_for_twos="never") if rules.play_for_places else rules
    pairwise = rules.pairwise and players > 2
    return PackedRules(
        players,
        kinds=sum(1 << kind for kind in ranking.kinds),
        answers=[sum(1 << kind for kind in ranking.answers[top] & ranking.kinds) for top in Kind],
        run_count=len(ranking.runs),
        runs=[sum(1 << SUITS * rank for rank in run) for run in ranking.runs] + padding,
        run_keys=[SUITS * run[-1] for run in ranking.runs] + padding,
        flush_by_suit=rules.flush_order == "suit",
        bombs=rules.bombs,
        lock_out=rules.pass_locks_out,
        last_card_rule=rules.last_card_rule,
        for_places=rules.play_for_places,
        hand_costs=[held * scoring.big_hand_multiplier(held) for held in range(RANKS * SUITS + 1)],
        most_doublings=_DOUBLINGS[scoring.double_for_twos],
        double_for_bombs=scoring.double_for_bombs,
        going_out_doubles=scoring.going_out_doubles,
        feeder_pays=scoring.feeder_pays,
        pairwise=pairwise,
        quirks=sum(holds << bit for bit, holds in enumerate(_quirks(rules, scoring, pairwise))),
        stake=players * _stake_a_player(rules),
        swing=players / 2 if pairwise else 1.0,
    )


def _quirks(rules: Rules, scoring: Rules, pairwise: bool) -> tuple[bool, ...]:
    """The ways of differing from the default rules that the networks are told of."""
    return (
        rules.five_card_ladder,
        not rules.bombs,
        not rules.pass_locks_out,
        rules.last_card_rule,
        scoring.big_hand_multiplier(10) > 1,
        scoring.double_for_twos == "never",
        scoring.double_for_twos == "each",
        rules.flush_order == "suit",
        scoring.big_hand_multiplier(8) > 1,
        scoring.double_for_bombs,
        scoring.going_out_doubles,
        scoring.feeder_pays,
        rules.play_for_places,
        pairwise,
    )


QUIRKS = len(_quirks(DEFAULT, DEFAULT, pairwise=False))


def _stake_a_player(rules: Rules) -> float:
    """Only its order of size matters, but the critic is trained in this unit."""
    if rules.play_for_places:
        return 1.5
    big_hands = sum(
        share * (rules.big_hand_multiplier(held) - 1) for held, share in _LOSERS_LEFT_WITH.items()
    )
    twos = 0.3 * min(_DOUBLINGS[rules.double_for_twos], 2)
    return 5.0 * (1 + big_hands + twos) * (1.2 if rules.going_out_doubles else 1)


@inlined
def has(kinds: int, kind: int) -> bool:
    return kinds >> kind & 1 != 0


@inlined
def play_of(kind: int, grade: int, cards: int) -> int:
    return kind << 58 | grade << 52 | cards


@inlined
def kind_of(play: int) -> int:
    return play >> 58


@inlined
def grade_of(play: int) -> int:
    return play >> 52 & 63


@jitable
def beats(rules: PackedRules, play: int, top: int) -> bool:
    return play > top | DECK and has(rules.answers[kind_of(top)], kind_of(play))


@jitable
def key_rank(rules: PackedRules, play: int) -> int:
    """The rank of the card that decides between `play` and another of its kind."""
    kind = kind_of(play)
    if kind in (STRAIGHT, STRAIGHT_FLUSH):
        return rules.run_keys[grade_of(play) // SUITS] // SUITS
    return (highest(play & DECK) if kind == FLUSH else grade_of(play)) // SUITS
