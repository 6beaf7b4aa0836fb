"""A family of no-limit players that go by thresholds, and may change style in mid-match."""

import random
from typing import NamedTuple

from cardnight.draw.bots.base import BaseBot, check_or_call, check_or_fold, wager_or_call
from cardnight.draw.bots.discards import Prospect, best_prospect
from cardnight.draw.bots.normal import standing_of
from cardnight.draw.events import Phase
from cardnight.draw.moves import Move
from cardnight.draw.view import View


class Style(NamedTuple):
    """Thresholds are the best share of all hands. With each further opponent they shrink."""

    bets: float = 0.3
    calls: float = 0.45
    raises: float = 0.08
    late: float = 1  # multiplies all three after the draw
    respect: float = 0.4  # multiplies them for each raise, and each doubling of a pot-sized bet
    bluffs: float = 0.1  # how often it bets a hand below its threshold
    traps: float = 0.25  # how often it checks a hand that would raise
    size: float = 1  # in pots
    strong_size: float = 1  # with a hand that would raise


SETTINGS = (
    (0, 0.08, 0.15, 0.3, 0.45, 1),
    (0.05, 0.15, 0.3, 0.45, 0.6, 1),
    (0.01, 0.03, 0.08, 0.15, 0.3),
    (0.6, 1, 1.4),
    (0.25, 0.4, 0.7, 1),
    (0, 0.1, 0.25, 0.5),
    (0, 0.25, 0.6, 1),
    (0.5, 1, 2.5),
    (0.5, 1, 2.5, 100),
)
CHANGES = (0.15, 0.3, 0.5)  # the share of the match that is played in the first style


class Plan(NamedTuple):
    first: Style
    second: Style
    change: float

    def mutated(self, rng: random.Random, times: int) -> "Plan":
        """Each time, one setting changes in the first style, in the second, or in both."""
        styles = [list(self.first), list(self.second)]
        for setting in rng.sample(range(len(SETTINGS)), times):
            value = rng.choice(SETTINGS[setting])
            for style in rng.choice([styles, styles, styles[:1], styles[1:]]):
                style[setting] = value
        return Plan(Style(*styles[0]), Style(*styles[1]), rng.choice(CHANGES))


# Where a search starts: a sound style, a patient one, and five that lay bait for a learner.
_PATIENT = Style(bets=0.15, calls=0.3, raises=0.03, bluffs=0, traps=0.6)
STARTS = [
    Plan(Style(), Style(), 0.5),
    Plan(_PATIENT, _PATIENT, 0.5),
    Plan(Style(bets=0.08, calls=0.15, bluffs=0), Style(bluffs=0.25, traps=1), 0.3),
    Plan(Style(bets=0.45, bluffs=0.5), _PATIENT._replace(traps=0, strong_size=2.5), 0.3),
    Plan(Style(calls=1, respect=1), _PATIENT, 0.15),
    Plan(Style(calls=0.3, respect=1), Style(calls=0.3, respect=0.25, traps=1), 0.3),
    Plan(Style(raises=0.3, traps=0, strong_size=100), Style(raises=0.03, strong_size=100), 0.15),
]


class ByRules(BaseBot):
    style = Style()

    def _bet(self, view: View) -> Move:
        style, early = self.style, view.phase is Phase.FIRST_BETTING
        top = 1 - standing_of(view)
        if early and best_prospect(view.hand)[0] >= Prospect.OPEN_STRAIGHT:
            top = min(top, 0.28)
        opponents = view.folded.count(False) - 1
        pots = max(1, view.to_call / (view.pot - view.to_call))
        warnings = max(0, view.betting.wagers - 1) + (int(pots).bit_length() - 1)
        top *= opponents**0.6 / (1 if early else style.late) / style.respect**warnings
        luck = self._rng.random()
        if top < style.raises:
            traps = not view.to_call and luck < style.traps and view.seat != view.button
            return check_or_call(view) if traps else wager_or_call(view, style.strong_size)
        if view.to_call:
            return check_or_call(view) if top < style.calls else check_or_fold(view)
        bets = top < style.bets or luck < style.bluffs / opponents
        return wager_or_call(view, style.size) if bets else check_or_call(view)
