"""The ways into learning, as any lobby offers them."""

from cardnight.scene.commands import Study
from cardnight.scene.parts import Offer
from cardnight.words import _


def lessons() -> Offer:
    told = _("Ten minutes from the first card to a whole round.")
    return Offer(_("Learn"), Study("lessons"), detail=told)


def ways_to_learn() -> tuple[Offer, ...]:
    return (
        lessons(),
        Offer(
            _("Puzzles"), Study("puzzles"), detail=_("Your own mistakes, and the deal of the day.")
        ),
        Offer(_("Progress"), Study("progress"), detail=_("How well you choose, luck aside.")),
    )


def welcome() -> str:
    return _("New to these games? Learn takes you through either one in about ten minutes.")
