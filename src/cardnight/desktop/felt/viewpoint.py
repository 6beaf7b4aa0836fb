"""Whose cards this screen may show, and who sits at its bottom."""

from cardnight.table import Game, TableView


class Viewpoint:
    """With several people at the machine, a hand is shown only once its owner asks for it."""

    def __init__(self, people: tuple[int, ...]) -> None:
        self.people = people
        self.bottom = people[0] if people else 0
        self.seat = people[0] if len(people) == 1 else None  # whose view it is
        self.lingering = False  # the person has moved, but has new cards to look at
        self._round = 0

    @property
    def hot_seat(self) -> bool:
        return len(self.people) > 1

    def curtained(self, view: TableView) -> bool:
        return view.turn in self.people and self.seat is None

    def follow(self, view: TableView) -> None:
        if not self.hot_seat:
            return
        if view.number != self._round or view.turn is None:
            self._round, self.seat, self.lingering = view.number, None, False
        if view.turn == self.seat:
            self.lingering = False
        elif self.lingering:
            return
        elif not self._last_person_in(view):
            self.seat = None
        if view.turn in self.people:
            self.bottom = view.turn

    def reveal(self, view: TableView) -> None:
        if self.curtained(view):
            self.seat = view.turn

    def _last_person_in(self, view: TableView) -> bool:
        """Then the screen need not change hands again in this round."""
        if view.game is not Game.DRAW or view.round is None:
            return False
        return [seat for seat in self.people if not view.round.folded[seat]] == [self.seat]
