"""Big Two and five-card draw poker.

The public names are those in `__all__` here, in `cardnight.bigtwo` and in `cardnight.draw`.
Every other module is internal.
"""

from cardnight import bigtwo, draw
from cardnight.cards import Card
from cardnight.refusal import IllegalMove

__all__ = ["Card", "IllegalMove", "bigtwo", "draw"]
