"""Playing a round out by rule of thumb, fast: the common cases take a few bit operations."""

from cardnight.bigtwo.bots.core import inlined, jitable
from cardnight.bigtwo.bots.core.bits import (
    DECK,
    highest,
    lowest,
    lowest_few,
    of_rank,
    ranks,
    surplus,
)
from cardnight.bigtwo.bots.core.inference import Guess, deal_blindly
from cardnight.bigtwo.bots.core.laws import (
    NOTHING,
    PAIR,
    SINGLE,
    Laws,
    grade_of,
    kind_of,
    play_of,
)
from cardnight.bigtwo.bots.core.network import Desk
from cardnight.bigtwo.bots.core.planning import lowest_set
from cardnight.bigtwo.bots.core.plays import list_fives
from cardnight.bigtwo.bots.core.position import (
    NOBODY,
    Position,
    advance,
    guarding,
    list_moves,
    payoff,
)
from cardnight.bigtwo.bots.core.search import Trial, suppose


@jitable
def play_out_moves(
    laws: Laws, positions: list[Position], guess: Guess, desk: Desk, trial: Trial
) -> None:
    for _ in range(trial.deals):
        deal_blindly(laws, guess, desk)
        for i in range(trial.candidates):
            position = suppose(laws, positions, guess, trial.moves[i])
            while position.winner == NOBODY:
                advance(laws, position, quick_move(laws, position, desk.moves))
            trial.points[i] += payoff(laws, position, guess.seat)
            trial.wins[i] += position.winner == guess.seat


@inlined
def quick_move(laws: Laws, position: Position, scratch: list[int]) -> int:
    """Leads five cards if it can, else its lowest set. Follows low, with a lone card if it can."""
    hand, top = position.hands[position.turn], position.top
    if position.opening or guarding(laws, position) or kind_of(top) > PAIR:
        list_moves(laws, position, True, scratch, 0)
        return scratch[0]
    if top == NOTHING:
        if list_fives(laws, hand, laws.kinds, True, scratch, 0):
            return scratch[0]
        return lowest_set(laws, hand)
    higher = DECK & -2 << grade_of(top)
    if kind_of(top) == SINGLE:
        lone = hand & higher & ~(ranks(surplus(hand)) * 15)
        cards = lone if lone else hand & higher
        return play_of(SINGLE, lowest(cards), cards & -cards) if cards else NOTHING
    tops = surplus(hand) & higher
    if not tops:
        return NOTHING
    pair = tops & -tops | lowest_few(of_rank(hand, lowest(tops)), 1)
    return play_of(PAIR, highest(pair), pair)
