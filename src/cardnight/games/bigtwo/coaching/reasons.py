"""Why one move is better than another.

Each ground looks for one kind of difference between the two moves, and reckons roughly how many
points it is worth in this position. The reason is the one that is worth the most.
"""

from collections.abc import Callable, Mapping, Sequence

from cardnight.bigtwo.view import View
from cardnight.game import Appraisal
from cardnight.games.bigtwo.coaching import endgame, penalties, shedding, tricks
from cardnight.games.bigtwo.coaching.comparison import Comparison, Fact
from cardnight.table.spec import Contrast

GROUNDS: Mapping[str, Callable[[Comparison], Fact | None]] = {
    "going out": endgame.going_out,
    "certain": endgame.certain,
    "blocking": endgame.blocking,
    "pressing": endgame.pressing,
    "doubled": penalties.doubled,
    "big hand": penalties.big_hand,
    "lost round": penalties.lost_round,
    "big finish": penalties.big_finish,
    "taking the lead": tricks.taking_the_lead,
    "saving": tricks.saving,
    "winning back": tricks.winning_back,
    "staying in": tricks.staying_in,
    "using the lead": tricks.using_the_lead,
    "playing high": tricks.playing_high,
    "breaking": shedding.breaking,
    "fewer plays": shedding.fewer_plays,
    "low cards": shedding.low_cards,
}


def contrast(better: Appraisal, worse: Appraisal, view: View, names: Sequence[str]) -> Contrast:
    both = Comparison(better, worse, view, names)
    facts = {key: fact for key, ground in GROUNDS.items() if (fact := ground(both))}
    key = max(facts, key=lambda key: facts[key].points, default=None)
    if key is None or facts[key].points <= 0:
        return Contrast.general(both.passing_or("lead"))
    _points, theme, merit, fault = facts[key]
    return Contrast(theme, merit, fault, key)
