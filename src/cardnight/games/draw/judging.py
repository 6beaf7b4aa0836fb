"""What a review needs to know of poker."""

from collections.abc import Iterator

from cardnight.draw.events import Acted, Showed
from cardnight.draw.view import View
from cardnight.table.spec import Judging
from cardnight.words import N_


def _habits_shown(view: View) -> Iterator[str]:
    assert view.seat is not None
    own = [event for event in view.events if getattr(event, "seat", None) == view.seat]
    if view.dealt_in[view.seat] and view.folded[view.seat]:
        yield "fold"
    if any(isinstance(event, Acted) and event.move.is_wager for event in own):
        yield "raise"
    if any(isinstance(event, Showed) for event in own):
        yield "showdown"


JUDGING: Judging[View] = Judging(
    stake=lambda view: view.pot / 20,
    contenders=lambda view: [seat for seat, folded in enumerate(view.folded) if not folded],
    # `hard` is put midway. It takes more from weak players than `expert` does, and loses to it.
    levels={"easy": 0.064, "normal": 0, "hard": -0.037, "expert": -0.074},
    par_bot="normal",
    habits={
        "fold": N_("Hands that you fold"),
        "raise": N_("Hands in which you bet or raise"),
        "showdown": N_("Hands that you take to the showdown"),
    },
    habits_shown=_habits_shown,
)
