"""pokerkit, configured for five-card draw. Its button is always the last seat."""

import pokerkit
from pokerkit import Automation, BettingStructure, Opening, Street

from cardnight.draw.betting import FIXED_LIMIT_CAP

STRUCTURES = {
    "no-limit": BettingStructure.NO_LIMIT,
    "pot-limit": BettingStructure.POT_LIMIT,
    "fixed-limit": BettingStructure.FIXED_LIMIT,
}


def pokerkit_hand(stacks, rules, deals_itself):
    fixed = rules.betting == "fixed-limit"
    cap = FIXED_LIMIT_CAP if fixed else None
    # It does not count the big blind as a bet.
    first_cap = cap - any(rules.blinds) if fixed else None
    streets = (
        Street(False, (False,) * 5, 0, False, Opening.POSITION, rules.bet, first_cap),
        Street(False, (), 0, True, Opening.POSITION, rules.bet * (1 + fixed), cap),
    )
    return pokerkit.State(
        tuple(step for step in Automation if deals_itself or step is not Automation.HOLE_DEALING),
        pokerkit.Deck.STANDARD,
        (pokerkit.StandardHighHand,),
        streets,
        STRUCTURES[rules.betting],
        True,
        rules.ante,
        rules.blinds,
        0,
        stacks,
        len(stacks),
    )
