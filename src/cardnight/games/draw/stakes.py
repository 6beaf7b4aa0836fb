"""What a hand costs: a tournament's stakes double, and the antes of thrown-in hands ride."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from cardnight.draw.moves import CHECK
from cardnight.draw.rules import MAX_STAKE, MOST_ANTES, Rules
from cardnight.table import Round

_MOST_DOUBLINGS = MAX_STAKE.bit_length()


def doubled(rules: Rules, times: int) -> Rules:
    if not times:
        return rules
    factor = 2 ** min(times, _MOST_DOUBLINGS)
    ante, bet, small, big = (
        min(stake * factor, MAX_STAKE) for stake in (rules.ante, rules.bet, *rules.blinds)
    )
    return replace(rules, ante=ante, bet=bet, blinds=(small, big))


def with_riding_antes(rules: Rules, earlier: Sequence[Round]) -> Rules:
    """With one more ante for each of the last hands that were thrown in."""
    riding = len(list(takewhile(_was_thrown_in, reversed(earlier))))
    if not riding:
        return rules
    return replace(rules, ante=min(rules.ante * min(1 + riding, MOST_ANTES), MAX_STAKE))


def _was_thrown_in(played: Round) -> bool:
    """Any other hand that ends has a fold or a draw, or else no move at all."""
    return played.payoffs is not None and set(played.moves) == {CHECK}
