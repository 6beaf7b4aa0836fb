"""Offers as buttons, and the questions that some of them ask before their command is sent."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QGridLayout, QWidget

from cardnight.desktop.files import choose_file
from cardnight.desktop.overlays import Dialog, confirm
from cardnight.desktop.theme import BODY_SIZE, font, px
from cardnight.desktop.widgets import ButtonRole, Label, OnceButton, PushButton, column
from cardnight.scene import Offer, commands
from cardnight.words import _

Take = Callable[[Offer], object]
Send = Callable[[commands.Command], object]

_ROOM = 680  # for a row of offers, before zoom
_MOST_IN_A_COLUMN = 6


def fitted(offers: tuple[Offer, ...], room: int) -> tuple[Offer, ...]:
    """If a row has too little room for them all, the first go under one button."""
    metrics, shown = QFontMetrics(font(px(BODY_SIZE), bold=True)), offers
    for hidden in range(2, len(offers)):
        if sum(metrics.horizontalAdvance(offer.label) + px(44) for offer in shown) > px(room):
            shown = (Offer(label=_("More…"), choices=offers[:hidden]), *offers[hidden:])
    return shown


def ticked(offer: Offer) -> str:
    """Its label, after a box if it is something to turn on and off."""
    return offer.label if offer.chosen is None else f"{'☑' if offer.chosen else '☐'} {offer.label}"


def enlarged(button: PushButton) -> PushButton:
    """To the size of the buttons at the foot of a screen, where the gold one is widest."""
    button.setMinimumHeight(px(42))
    if button.property("role") == "primary":
        button.setMinimumWidth(max(px(160), button.sizeHint().width()))
    return button


def offer_buttons(offers: tuple[Offer, ...], take: Take) -> list[PushButton]:
    """Of a scene, whose last offer is the main one."""
    shown = fitted(offers, _ROOM)
    return [
        enlarged(OnceButton(o.label, partial(take, o), "primary" if o is shown[-1] else "plain"))
        for o in shown
    ]


def ask_about(screen: QWidget, offer: Offer, send: Send) -> None:
    """Send the offer's command, or that of the choice that the person makes, once they are sure."""
    command = offer.command
    if offer.choices:
        _ask_which(screen, offer, send)
    elif offer.file and isinstance(command, commands.Press):
        choose_file(screen, offer.file, lambda path: send(replace(command, value=path)))
    elif command and offer.confirm:
        confirm(screen, offer.label, offer.detail, partial(send, command))
    elif command:
        send(command)


def _ask_which(screen: QWidget, offer: Offer, send: Send) -> None:
    def choose(choice: Offer) -> None:
        dialog.dismiss()
        ask_about(screen, choice, send)

    cancel = PushButton(_("Cancel"), lambda: dialog.dismiss(), "quiet")
    heading = [Label(offer.label, "heading", wrap=True)]
    heading += [Label(offer.detail, "muted", wrap=True)] if offer.detail else []
    across = 1 if len(offer.choices) <= _MOST_IN_A_COLUMN else 2
    grid = QGridLayout()
    grid.setSpacing(px(8))
    for place, choice in enumerate(offer.choices):
        role: ButtonRole = "danger" if choice.danger else "plain"
        button = OnceButton(ticked(choice), partial(choose, choice), role)
        button.setAccessibleName(choice.label)
        button.setEnabled(not choice.disabled)
        button.setCheckable(choice.chosen is not None)
        button.setChecked(bool(choice.chosen))
        grid.addWidget(button, *divmod(place, across))
        grid.setColumnMinimumWidth(place % across, px(210))
    for label in heading:
        label.setMinimumWidth(px(380))
    content = column(*heading, grid, cancel, margin=24)
    dialog = Dialog(screen, f"{offer.label} {offer.detail}", content, cancel)
