"""What speaks for a move in Big Two. Each reason is a fact of the position, checked here."""

from collections.abc import Sequence

from cardnight.bigtwo import bots
from cardnight.bigtwo.moves import Move
from cardnight.bigtwo.rules import Rules
from cardnight.bigtwo.view import View
from cardnight.game import Appraisal
from cardnight.games.bigtwo.words import move_label
from cardnight.table.spec import Coach, Contrast
from cardnight.words import N_, _
from cardnight.words.numbers import chance_label

THEMES = {
    "splitting": N_("Splitting a hand"),
    "lead": N_("Keeping the lead"),
    "counting": N_("Counting the top cards"),
    "passing": N_("When to pass"),
    "endgame": N_("The endgame"),
}


def _contrast(better: Appraisal, worse: Appraisal, view: View, names: Sequence[str]) -> Contrast:
    return Contrast.general("lead" if view.top is None else "passing")


def _expected(appraisal: Appraisal, view: View) -> str:
    return _("{result}, wins {chance}").format(
        result=_amount(appraisal.value, "+z"), chance=chance_label(appraisal.chance)
    )


def _amount(points: float, sign: str) -> str:
    return _("{amount} points").format(amount=f"{points:{sign}.1f}")


COACH: Coach[Rules, View, Move] = Coach(
    appraise=lambda view, seed, include: bots.appraise(view, seed, include=include),
    label=lambda move, view: move_label(move),
    expected=_expected,
    contrast=_contrast,
    insights=lambda view, names: (),
    themes=THEMES,
    amount=_amount,
    is_ready=bots.is_ready,
    first_opinion=lambda view: None if bots.is_ready() else bots.first_opinion(view),
    trifle=lambda rules: 0.1 if rules.play_for_places else 0.5,
)
