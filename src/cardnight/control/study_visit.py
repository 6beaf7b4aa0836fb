"""A visit that is only for learning, with no live table under it."""

from collections.abc import Callable

from cardnight.control.visit import Visit
from cardnight.scene import Destination, Offer, commands
from cardnight.scene.pages import Page
from cardnight.store import Store
from cardnight.table import Player
from cardnight.words import _


class StudyVisit(Visit):
    """It opens on a page, from which the way back is the face's own."""

    def __init__(
        self, store: Store, first: commands.Study | None, changed: Callable[[], None]
    ) -> None:
        """Raises `Refused` or `Problem` if there is no such page."""
        super().__init__(None, None, store, changed)
        if first is not None:
            self._turn_to(first)

    def page(self) -> Page | None:
        page = super().page()
        if page and len(self._layers) == 1:
            page.back = Offer(label=_("Back"), opens=Destination.BACK)
        return page

    @property
    def _player(self) -> Player:
        return self._student.player

    def _go_back(self, to_table: bool) -> None:
        self._keep_layers(1 if to_table else max(len(self._layers) - 1, 1))
