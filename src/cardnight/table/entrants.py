"""Everybody who has played in a match. A score is an entrant's, whichever seats they have had."""

from collections.abc import Hashable, Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from cardnight.table.players import Player, distinct_names
from cardnight.table.seats import is_open_seat, shown_name


class Stint(Struct, frozen=True, array_like=True):
    """The finished rounds through which somebody had one seat, as a range of their indices."""

    seat: int
    start: int
    stop: int


class Entrant(Struct, frozen=True):
    player: Player  # as they were last named
    seat: int | None  # None once their seat has gone to another
    stints: tuple[Stint, ...] = ()
    score: int = 0  # points, the chips won and lost, or a prize less the buy-in
    won: bool = False  # the match, once it is over
    place: int = 0  # from 1, in a tournament that has paid its prizes

    @property
    def rounds(self) -> int:
        return sum(stint.stop - stint.start for stint in self.stints)

    def seat_in(self, index: int) -> int | None:
        """In one finished round."""
        return next((s.seat for s in self.stints if s.start <= index < s.stop), None)


class Lineup:
    """The entrants without their scores, as seats change hands.

    They are numbered from 0: first by seat, and then in the order in which they sat down.
    """

    def __init__(self, players: Sequence[Player], finished_rounds: int) -> None:
        self._end = finished_rounds
        self.seated = list(range(len(players)))
        self.entrants = {
            seat: Entrant(player, seat, (Stint(seat, 0, finished_rounds),))
            for seat, player in enumerate(players)
        }

    def number_for(self, seat: int, player: Player) -> int:
        """Their own, if they sit in that seat or have left one, and otherwise a new one."""
        for number, entrant in self.entrants.items():
            if party_of(entrant.player) == party_of(player) and entrant.seat in (seat, None):
                return number
        return max(self.entrants) + 1

    def put(self, seat: int, player: Player, number: int, after_rounds: int) -> None:
        if number != (last := self.seated[seat]):
            if number in self.seated:  # only an edited record could say so
                number = max(self.entrants) + 1
            start, leaver = min(after_rounds, self._end), self.entrants[last]
            stints = (*leaver.stints[:-1], replace(leaver.stints[-1], stop=start))
            self.entrants[last] = replace(leaver, seat=None, stints=stints)
            earlier = self.entrants[number].stints if number in self.entrants else ()
            self.entrants[number] = Entrant(player, seat, (*earlier, Stint(seat, start, self._end)))
            self.seated[seat] = number
        self.entrants[number] = replace(self.entrants[number], player=player)


def party_of(player: Player) -> Hashable:
    """Whose total a result goes to. Only bots and open seats go by their names."""
    return (player.is_bot, player.name) if player.person is None else player.person


def worth_listing(entrants: Iterable[Entrant]) -> list[Entrant]:
    """All but the open seats at which nothing was won or lost."""
    return [each for each in entrants if each.score or each.won or not is_open_seat(each.player)]


def names_of(entrants: Sequence[Entrant]) -> list[str]:
    """In the reader's language. Somebody who has left is numbered if their name is in use."""
    order = sorted(range(len(entrants)), key=lambda place: entrants[place].seat is None)
    names = dict(
        zip(order, distinct_names(shown_name(entrants[n].player) for n in order), strict=True)
    )
    return [names[place] for place in range(len(entrants))]
