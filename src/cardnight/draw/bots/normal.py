"""A sound player by rules of thumb: good draws, pot odds, and a bluff now and then."""

from itertools import accumulate

from cardnight.cards import Rank
from cardnight.draw.bots.base import (
    BaseBot,
    check_or_call,
    check_or_fold,
    is_behind_opener,
    wager_or_call,
)
from cardnight.draw.bots.discards import Prospect, best_prospect
from cardnight.draw.events import Acted, Began, Phase
from cardnight.draw.hands import Category, value_of
from cardnight.draw.moves import CHECK, Action, Move
from cardnight.draw.view import View

# Per cent of hands in each category, as dealt and after a book draw.
_DEALT = (50.1, 42.26, 4.75, 2.11, 0.39, 0.2, 0.16, 0.02, 0.01)
_DRAWN = (24.5, 50.0, 13.5, 8.0, 1.2, 1.1, 1.45, 0.24, 0.01)

_HITS = {Prospect.OPEN_STRAIGHT: 0.19, Prospect.FLUSH: 0.21, Prospect.STRAIGHT_OR_FLUSH: 0.3}
_OPENERS = 0.206  # the share of hands that are dealt jacks or better
_TRAPS = 0.15  # the share of those that are expected to check, in order to raise
_BLUFFS_EXPECTED = 0.15
_BLUFF_RATE = 0.2
_BET_WITH, _RAISE_WITH = 0.62, 0.72  # chances of winning
_SIZE = 0.7  # of the pot
_LOOSENESS = 1.4  # a loose character overrates its chance so many times when it calls
_BOLDNESS = 0.08  # a bold one wagers with a chance that is less by this


class Normal(BaseBot):
    def _bet(self, view: View) -> Move:
        chance = _chance(view)
        opponents = view.folded.count(False) - 1
        looseness, boldness = self._character
        enough = (_RAISE_WITH if view.to_call else _BET_WITH) - _BOLDNESS * boldness
        # A bet into a crowd pays with a smaller chance, since more players may call it.
        if chance > enough * 0.85 ** (opponents - 1):
            return wager_or_call(view, _SIZE)
        price = view.to_call / (_winnable(view) + view.to_call)
        if view.to_call and chance * _LOOSENESS**looseness >= price:
            return check_or_call(view)
        bluffs = _BLUFF_RATE * 2.0**boldness / opponents
        if not view.to_call and _suits_a_bluff(view) and self._rng.random() < bluffs:
            return wager_or_call(view, _SIZE)
        return check_or_fold(view)


def standing_of(view: View) -> float:
    """Roughly what share of hands this one beats, as they are at this point of play."""
    shares = _DEALT if view.phase is Phase.FIRST_BETTING else _DRAWN
    category, ranks = value_of(view.hand)
    within = (ranks[0] - 1.5) / 13
    if category is Category.HIGH_CARD:
        within **= 5
    elif category is Category.TWO_PAIR:
        within **= 2
    return ((0, *accumulate(shares))[category] + within * shares[category]) / 100


def _chance(view: View) -> float:
    """Of winning the showdown, if each opponent holds what their bets claim."""
    early = view.phase is Phase.FIRST_BETTING
    standing = standing_of(view)
    chance, unopened = 1.0, _did_not_open(view)
    for seat, top in _claims(view).items():
        if seat != view.seat and not view.folded[seat]:
            among = _among_checks(standing) if seat in unopened else standing
            ahead = max(0.0, 1 - (1 - among) / top)
            ahead += _BLUFFS_EXPECTED * (standing**2 - ahead)
            if seat == view.opener and is_behind_opener(view):  # no bluff can open
                ahead = 0
            # Before the draw the hand in front can be outdrawn, and the one behind can catch up.
            chance *= 0.15 + 0.75 * ahead + 0.1 * ahead**20 if early else ahead
    return max(chance, _HITS.get(best_prospect(view.hand)[0], 0)) if early else chance


def _claims(view: View) -> dict[int, float]:
    """The top share of all hands that each seat's bets and calls stand for."""
    tops = dict.fromkeys(range(len(view.stacks)), 1.0)
    pot = view.pot - sum(event.paid for event in view.events if isinstance(event, Acted))
    for event in view.events:
        if isinstance(event, Acted) and event.paid:
            narrowing = 0.65 if event.move.action is Action.CALL else 0.4
            narrowing /= max(1.0, event.paid / pot) ** 0.5
            opens = event.seat == view.opener and tops[event.seat] == 1
            tops[event.seat] *= _OPENERS if opens else narrowing
            pot += event.paid
        elif event == Began(Phase.SECOND_BETTING):
            tops = {seat: top**0.6 for seat, top in tops.items()}
    return tops


def _did_not_open(view: View) -> set[int]:
    """Before the draw, the seats that checked when they might have opened, and have not raised."""
    if not (view.rules.jacks_to_open and view.phase is Phase.FIRST_BETTING):
        return set()
    moves = [event for event in view.events if isinstance(event, Acted)]
    return {e.seat for e in moves if e.move == CHECK} - {e.seat for e in moves if e.move.is_wager}


def _among_checks(standing: float) -> float:
    """A hand's standing among those that check: all that cannot open, and a few traps."""
    poor = 1 - _OPENERS
    beaten = min(standing, poor) + _TRAPS * max(0.0, standing - poor)
    return beaten / (poor + _TRAPS * _OPENERS)


def _winnable(view: View) -> int:
    """The pot without the chips that this seat is too short to match."""
    assert view.seat is not None
    stake = view.betting.put_in[view.seat] + view.to_call
    return sum(min(chips, stake) for chips in view.betting.put_in)


def _suits_a_bluff(view: View) -> bool:
    """A good draw, or later a hand with no other way to win; never against a player all-in."""
    if any(not (stack or out) for stack, out in zip(view.stacks, view.folded, strict=True)):
        return False
    if view.phase is Phase.FIRST_BETTING:
        return best_prospect(view.hand)[0] >= Prospect.OPEN_STRAIGHT
    category, ranks = value_of(view.hand)
    return category is Category.HIGH_CARD and ranks[0] < Rank.ACE
