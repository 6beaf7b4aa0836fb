"""A scene's aids: small buttons that lie on the felt, and come and go without moving anything."""

from itertools import count

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QWidget

from cardnight.desktop.offers import Take, ticked
from cardnight.desktop.theme import font, px
from cardnight.desktop.widgets import OnceButton, discard, set_tip
from cardnight.scene import Offer

HEIGHT = 32
_WIDEST, _GAP, _PADDING = 186, 3, 26


class AidButton(OnceButton):
    def __init__(self, offer: Offer, take: Take) -> None:
        super().__init__("", lambda: take(self.offer), "small")
        self.offer = offer

    def nextCheckState(self) -> None:  # noqa: N802
        """Only the scene says whether it is chosen."""

    def fit(self, widest: int) -> None:
        offer, metrics = self.offer, QFontMetrics(font(px(13), bold=True))
        text = ticked(offer)
        shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, widest - px(_PADDING))
        self.setText(shown)
        self.setAccessibleName(offer.label)
        set_tip(self, "" if shown == text else offer.label)
        self.setCheckable(offer.chosen is not None)
        self.setChecked(bool(offer.chosen))
        self.resize(metrics.horizontalAdvance(shown) + px(_PADDING), px(HEIGHT))


class Aids:
    """Each keeps its slot for as long as it is on offer, and a new one takes the first free."""

    def __init__(self, screen: QWidget, take: Take) -> None:
        self._screen, self._take = screen, take
        self._slots: dict[object, tuple[int, AidButton]] = {}

    @property
    def buttons(self) -> list[QWidget]:
        return [button for _slot, button in sorted(self._slots.values())]

    def show_offers(self, offers: tuple[Offer, ...]) -> None:
        wanted = {type(each.command) if each.command else each.label: each for each in offers}
        for gone in self._slots.keys() - wanted.keys():
            _slot, button = self._slots.pop(gone)
            discard(button)
        for key, offer in wanted.items():
            if key not in self._slots:
                taken = {slot for slot, _button in self._slots.values()}
                button = AidButton(offer, self._take)
                button.setParent(self._screen)
                button.show()
                self._slots[key] = next(slot for slot in count() if slot not in taken), button
            self._slots[key][1].offer = offer

    def place_in_a_row(self, corner: QPoint) -> None:
        for slot, button in self._slots.values():
            button.fit(px(_WIDEST))
            button.move(corner + QPoint(px(_WIDEST + _GAP) * slot, 0))

    def place_at_the_sides(self, band: QRect, beside_hand: int) -> None:
        """Two hang from each end of it, the left first. A third would lie on the viewer's chips."""
        for slot, button in self._slots.values():
            button.fit(min(px(_WIDEST), beside_hand) if slot % 2 else px(_WIDEST))
            left = band.left() if slot % 4 < 2 else band.right() - button.width()
            button.move(left, band.top() + px(HEIGHT + _GAP) * (slot % 2 + slot // 4 * 2))
