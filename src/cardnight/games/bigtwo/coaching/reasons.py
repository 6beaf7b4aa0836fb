"""Why one move is better than another.

A ground looks at both moves, and speaks only if its fact is true of one and false of the other.
"""

from collections.abc import Callable, Sequence
from functools import partial

from cardnight.bigtwo.view import View
from cardnight.game import Appraisal
from cardnight.games.bigtwo.coaching import endgame, shedding, tricks
from cardnight.games.bigtwo.coaching.comparison import Comparison, Said
from cardnight.table.spec import Contrast

# The first that speaks is the reason. Those that seldom side with a worse move come early.
GROUNDS: Sequence[tuple[str, Callable[[Comparison], Said | None]]] = (
    ("going out", endgame.going_out),
    ("certain", endgame.certain),
    ("blocking", endgame.blocking),
    ("twos", partial(endgame.twos, pressed=True)),
    ("penalty", endgame.big_penalty),
    ("breaking", partial(shedding.breaking, dearly=True)),
    ("one play left", endgame.one_play_left),
    ("sure trick", tricks.sure_trick),
    ("saving", tricks.saving),
    ("contesting", tricks.contesting),
    ("five cards", shedding.five_cards),
    ("breaking", partial(shedding.breaking, dearly=False)),
    ("winning back", tricks.winning_back),
    ("low card", shedding.low_card),
    ("twos", partial(endgame.twos, pressed=False)),
    ("higher", tricks.higher),
    ("more cards", shedding.more_cards),
    ("loose cards", shedding.loose_cards),
    ("cheaper", tricks.cheaper),
)


def contrast(better: Appraisal, worse: Appraisal, view: View, names: Sequence[str]) -> Contrast:
    both = Comparison(better, worse, view, names)
    for key, ground in GROUNDS:
        if said := ground(both):
            return Contrast(*said, ground=key)
    return Contrast.general(both.passing_or("lead"))
