"""How much more or less is at stake at a table than under the default rules at four seats."""

from cardnight.bigtwo.bots.core.packed_rules import pack
from cardnight.bigtwo.bots.core.position import SEATS
from cardnight.bigtwo.rules import DEFAULT, Rules


def relative_stake(rules: Rules, players: int = SEATS) -> float:
    packed = pack(rules, players)
    return packed.stake * packed.swing / pack(DEFAULT, SEATS).stake


def least_cost(rules: Rules) -> float:
    """Of a mistake: a point, or as much more or less as is at stake."""
    return round(relative_stake(rules), 1)
