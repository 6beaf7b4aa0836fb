"""For the coach's lines: likely cards for the other seats, and the move of a quick expert."""

import random

from cardnight.bigtwo.bots.certainty import certain_wins
from cardnight.bigtwo.bots.choosing import options
from cardnight.bigtwo.bots.core.network import PAYOFF
from cardnight.bigtwo.bots.core.scoring import most_owed
from cardnight.bigtwo.bots.loading import LOADER
from cardnight.bigtwo.bots.planners import obvious_move
from cardnight.bigtwo.bots.search_context import INTERPRETED, SearchContext, compiled
from cardnight.bigtwo.dealing import Deal
from cardnight.bigtwo.events import Dealt, Passed, Played
from cardnight.bigtwo.moves import PASS, Move
from cardnight.bigtwo.ranking import ranking_for
from cardnight.bigtwo.view import View
from cardnight.cards import Cards
from cardnight.refusal import IllegalMove

_SOLVING_WORK = 100_000
_SOLVABLE_CARDS, _QUICKLY_SOLVED_CARDS = 36, 16
_DEALS_TO_SETTLE = 8
_DEALS_AT_A_GLANCE = 24


def quick_move(view: View) -> Move:
    """A certain win, the solver's move in a duel, or else the policy's favourite."""
    if move := obvious_move(view):
        return move
    context = _context(view, 0)
    favourites = list(options(view, context))
    encoded = context.encoded
    is_solvable = encoded.sees_all and sum(view.counts) <= _SOLVABLE_CARDS
    if is_solvable and LOADER.has_kernels:
        moves = dict.fromkeys([*favourites, *map(encoded.number, view.moves)])
        return encoded.move(_solved(context, list(moves)))
    return encoded.move(favourites[0])


def quick_gap(view: View, move: Move, other: Move) -> float:
    """How many points more the critic gives `move` than `other`, with no search."""
    context = _context(view, 0)
    encoded = context.encoded
    outcomes = context.ask_critic(list(map(encoded.number, (move, other))), _DEALS_AT_A_GLANCE)
    assert outcomes is not None  # there is no deadline
    first, second = outcomes[..., encoded.now.turn][..., PAYOFF].mean(axis=0)
    return float(first - second)


def sure_wins(view: View) -> list[Move]:
    """The moves that make sure of going out first. It is quick, and the same on every machine."""
    context = SearchContext(view, INTERPRETED, 0)
    encoded = context.encoded
    if encoded.sees_all and sum(view.counts) <= _QUICKLY_SOLVED_CARDS:
        return [m for m in view.moves if context.can_force(encoded.number(m), 1, _SOLVING_WORK)]
    return [] if view.places else list(map(encoded.move, certain_wins(view, encoded)))


def _solved(context: SearchContext, moves: list[int]) -> int:
    """The first of the moves that win most, or lose least, as far as the work allowed shows."""
    rules, now = context.encoded.rules, context.encoded.now
    for target in (1, 1 - most_owed(rules, now.hands[now.turn])):
        best = None
        for move in moves:
            while forced := context.can_force(move, target, _SOLVING_WORK):
                best, target = move, target + 1
            if forced is None:
                return best if best is not None and target > 1 else moves[0]
        if best is not None:
            return best
    return moves[0]


def imagine(view: View, seed: int) -> tuple[Deal, list[Move]]:
    """A likely deal that leads to `view` by the moves that were made, and those moves."""
    dealt, ranking, rng = view.events[0], ranking_for(view.rules), random.Random(seed)
    assert isinstance(dealt, Dealt)
    context = _context(view, rng.getrandbits(63))
    if LOADER.has_kernels:
        context.guess_afresh()
        context.try_out([], _DEALS_TO_SETTLE)
    else:
        context.ask_critic([], deals=1)  # which deals blindly

    def cards_of(mask: int) -> Cards:
        return tuple(card for card in ranking.cards if ranking.mask((card,)) & mask)

    seats, guess = range(len(view.counts)), context.guess
    held = [int(guess.hands[seat]) for seat in seats]
    turns = [event for event in view.events if isinstance(event, Played | Passed)]
    moves: list[Move] = [turn.play if isinstance(turn, Played) else PASS for turn in turns]
    leader = None if dealt.by_opening_card else dealt.leader
    while True:
        hands = tuple(cards_of(held[seat] | int(guess.played[seat])) for seat in seats)
        deal = Deal(hands, leader, dealt.redeals, dealt.gone)
        seat = _first_to_break_a_rule(deal, moves, view)
        if seat is None:
            return deal, moves
        # Only the last-card rule can be broken by what is held, and only by a card too high.
        highest = 1 << held[seat].bit_length() - 1
        lower = cards_of(int(guess.hidden) & ~held[seat] & highest - 1)
        swap = highest | ranking.mask((rng.choice(lower),))
        held = [hand ^ swap if hand & swap else hand for hand in held]


def _first_to_break_a_rule(deal: Deal, moves: list[Move], view: View) -> int | None:
    state = deal.start(view.rules)
    try:
        for move in moves:
            state = state.play(move)
    except IllegalMove:
        return state.turn
    return None


def _context(view: View, seed: int) -> SearchContext:
    LOADER.wait()
    return SearchContext(view, compiled() if LOADER.has_kernels else INTERPRETED, seed)
