"""A scene's offers as buttons, and the questions that some of them ask first."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QFontMetrics, QMouseEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from cardnight.desktop.overlays import Dialog, confirm
from cardnight.desktop.theme import BODY_SIZE, font, px
from cardnight.desktop.widgets import Label, PushButton, column
from cardnight.scene import Offer
from cardnight.words import _

Take = Callable[[Offer], object]

_ROOM = 680  # for a row of offers, before zoom
_MOST_IN_A_COLUMN = 6


class OnceButton(PushButton):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """It may have appeared under the pointer, or changed its meaning, between the clicks."""


def offer_buttons(
    offers: tuple[Offer, ...], take: Take, kind: type[PushButton] = OnceButton
) -> list[PushButton]:
    """The last is the main one. If a row has too little room, the first go under one button."""
    metrics, shown = QFontMetrics(font(px(BODY_SIZE), bold=True)), offers
    for hidden in range(2, len(offers)):
        if sum(metrics.horizontalAdvance(offer.label) + px(44) for offer in shown) > px(_ROOM):
            shown = (Offer(label=_("More…"), choices=offers[:hidden]), *offers[hidden:])
    buttons: list[PushButton] = []
    for offer in shown:
        main = offer is shown[-1]
        buttons.append(kind(offer.label, partial(take, offer), "primary" if main else "plain"))
        buttons[-1].setMinimumHeight(px(42))
        if main:
            buttons[-1].setMinimumWidth(
                max(px(160), metrics.horizontalAdvance(offer.label) + px(40))
            )
    return buttons


def ask_about(screen: QWidget, offer: Offer, take: Take) -> None:
    """Take the offer, or the choice of it that the person makes, once they are sure."""

    def choose(choice: Offer) -> None:
        sheet.dismiss()
        ask_about(screen, choice, take)

    if offer.choices:
        cancel = PushButton(_("Cancel"), lambda: sheet.dismiss(), "quiet")
        heading = [Label(offer.label, "heading", wrap=True)]
        heading += [Label(offer.detail, "muted", wrap=True)] if offer.detail else []
        across = 1 if len(offer.choices) <= _MOST_IN_A_COLUMN else 2
        grid = QGridLayout()
        grid.setSpacing(px(8))
        for place, choice in enumerate(offer.choices):
            button = OnceButton(choice.label, partial(choose, choice))
            grid.addWidget(button, *divmod(place, across))
            grid.setColumnMinimumWidth(place % across, px(210))
        for label in heading:
            label.setMinimumWidth(px(380))
        content = column(*heading, grid, cancel, margin=24)
        sheet = Dialog(screen, f"{offer.label} {offer.detail}", content, cancel)
    elif offer.confirm:
        confirm(screen, offer.label, offer.detail, offer.label, partial(take, offer))
    else:
        take(offer)
