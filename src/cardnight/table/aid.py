"""The help that people had in a round, which keeps those moves out of their rating."""

from msgspec import Struct
from msgspec.structs import replace


class TakeBack(Struct, frozen=True, array_like=True):
    position: int
    move: str


class Aid(Struct, frozen=True, omit_defaults=True):
    """Position n comes just before move n, counted from 0, whether or not that is made yet."""

    advised: tuple[int, ...] = ()  # the positions in which the player had the coach's advice
    # The earliest move to be taken back. It stays the player's own choice there, since otherwise
    # only their good moves would be rated. Whatever was played from there on is aided.
    taken_back: TakeBack | None = None
    unknown: bool = False  # the round was stored by a release that kept no note of advice

    def covers(self, position: int) -> bool:
        """Whether the move that now stands there was aided."""
        is_second_try = self.taken_back is not None and position >= self.taken_back.position
        return is_second_try or position in self.advised

    def with_advice_at(self, position: int) -> "Aid":
        return self if self.covers(position) else replace(self, advised=(*self.advised, position))

    def with_take_back(self, position: int, move: str) -> "Aid":
        if self.taken_back and self.taken_back.position <= position:
            return self
        return replace(self, taken_back=TakeBack(position, move))
