"""One person's cards, as they have arranged and chosen them."""

from collections.abc import Iterable

from cardnight.cards import Card, Cards


class Arrangement:
    def __init__(self) -> None:
        self.cards: Cards = ()
        self._chosen: frozenset[Card] = frozenset()
        # It keeps played cards too, so that Undo puts them back where they were.
        self._order: list[Card] = []

    @property
    def chosen(self) -> Cards:
        return tuple(card for card in self.cards if card in self._chosen)

    @property
    def arranged(self) -> bool:
        return bool(self._order)

    def hold(self, cards: Cards) -> None:
        """They are shown in this order, unless the person has made their own."""
        if self._order:
            self._order += [card for card in cards if card not in self._order]
            cards = tuple(card for card in self._order if card in cards)
        self.cards = cards
        self.choose(self._chosen)

    def choose(self, cards: Iterable[Card]) -> None:
        self._chosen = frozenset(cards).intersection(self.cards)

    def move(self, moved: Cards, place: int) -> None:
        """Put cards side by side, with `place` of the others to their left."""
        others = [card for card in self.cards if card not in moved]
        order = (*others[:place], *moved, *others[place:])
        if order != self.cards:
            slots = iter(order)
            before = self._order or self.cards
            self._order = [next(slots) if card in order else card for card in before]
            self.cards = order

    def forget_order(self) -> None:
        self._order = []
