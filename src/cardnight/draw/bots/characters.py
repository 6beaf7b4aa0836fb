"""Characters: steady leanings that decide a bot's close calls, so that a person can read it."""

from typing import NamedTuple

from cardnight.draw.moves import FOLD, Move


class Character(NamedTuple):
    looseness: int = 0  # towards staying in, when there is a bet to call
    boldness: int = 0  # towards betting and raising

    def liking(self, move: Move) -> int:
        """Beside that for checking or calling."""
        return -self.looseness if move == FOLD else self.boldness * move.is_wager


PLAIN = Character()
CHARACTERS = {
    "tight": Character(looseness=-1),
    "loose": Character(looseness=1),
    "bold": Character(boldness=1),
    "patient": Character(boldness=-1),
}
