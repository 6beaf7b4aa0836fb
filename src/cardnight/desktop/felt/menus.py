"""What can be done between rounds."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QMouseEvent

from cardnight import draw
from cardnight.desktop.felt.doors import Doors
from cardnight.desktop.felt.sitting import Sitting
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import Button
from cardnight.table import Game
from cardnight.words import _
from cardnight.words.numbers import chips


class Offer(NamedTuple):
    text: str
    take: Callable[[], object]


def offers(sitting: Sitting, doors: Doors) -> list[Offer]:
    """The last is the main one."""
    view = sitting.view
    review_text = _("Review the round") if view.game is Game.BIGTWO else _("Review the hand")
    review = [Offer(review_text, doors.review)] if view.round is not None else []
    if view.over and sitting.table.setup.practice:  # it was begun from a replay, and leads back
        return [*review, Offer(_("Back"), doors.lobby)]
    if view.over:
        return [
            Offer(_("Back to the lobby"), doors.lobby),
            *review,
            Offer(_("Rematch"), doors.rematch),
        ]
    if not isinstance(view.rules, draw.Rules):
        return [*review, Offer(_("Next round"), sitting.deal)]

    def leave() -> None:
        sitting.leave_for_good()
        doors.lobby()

    menu = [Offer(_("Leave table"), leave), Offer(_("Options"), doors.options), *review]
    ante = (
        _("Ante up {amount}").format(amount=chips(view.rules.ante))
        if view.rules.ante
        else _("Deal")
    )
    broke = [seat for seat in view.broke if view.players[seat].is_local]
    if view.can_deal or not broke:
        menu.append(Offer(ante, sitting.deal))
    if broke:
        menu.append(Offer(_("Take a new wallet"), partial(sitting.take_chips, broke[0])))
    return menu


class OfferButton(Button):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """It may have appeared under the pointer between the two clicks."""


def buttons_for(menu: list[Offer]) -> list[Button]:
    buttons: list[Button] = []
    for offer in menu:
        main = offer is menu[-1]
        buttons.append(OfferButton(offer.text, offer.take, "primary" if main else "plain"))
        buttons[-1].setMinimumSize(px(180 if main else 0), px(42))
    return buttons
