"""Big Two and five-card draw poker.

The public names are those in `__all__` here, in `cardnight.bigtwo` and in `cardnight.draw`.
Every other module is internal.
"""

from cardnight import bigtwo, draw, refusal
from cardnight.cards import Card
from cardnight.refusal import IllegalMove

__all__ = ["Card", "IllegalMove", "bigtwo", "draw"]


def _explain(refused: refusal.Refused) -> str:
    """The sentences load only when one is wanted, which a bot that plays legally never does."""
    from cardnight.games import explain

    return explain(refused)


refusal.Refused.explain = _explain
