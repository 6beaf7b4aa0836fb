"""Who won and lost what, by person and not by seat, and the payments that would settle it."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from msgspec import Struct

from cardnight.table.match import Match
from cardnight.table.players import Player, name_key

# With more debts than this, finding the very fewest payments would take too long.
EXACTLY_SETTLED = 12


class Result(Struct, frozen=True, array_like=True):
    seat: int
    player: Player
    payoff: int


class Line(Struct, frozen=True, array_like=True):
    """One finished round. Its results add up to nothing."""

    game: str
    match: int | None  # its number in the history
    index: int
    results: tuple[Result, ...]

    def result_of(self, name: str) -> Result | None:
        people = (result for result in self.results if not result.player.is_bot)
        return next((r for r in people if name_key(r.player.name) == name_key(name)), None)


class Total(Struct):
    player: Player
    payoff: int = 0
    rounds: int = 0


def lines_of(match: Match, number: int | None, first: int = 0) -> Iterator[Line]:
    """From round `first` on. A round is that of whoever was dealt it. Practice is nobody's."""
    for index, played in enumerate(match.rounds[first : match.finished_rounds], first):
        players = match.players_of(index)
        if played.payoffs and not played.practice:
            results = (Result(seat, players[seat], won) for seat, won in enumerate(played.payoffs))
            dealt_in = tuple(r for r in results if match.was_dealt_in(played, r.seat))
            yield Line(match.setup.game.key, number, index, dealt_in)


def totals(lines: Iterable[Line]) -> list[Total]:
    """Best first."""
    found: dict[tuple[bool, str], Total] = {}
    for line in lines:
        for result in line.results:
            player = result.player
            total = found.setdefault((player.is_bot, name_key(player.name)), Total(player))
            total.payoff += result.payoff
            total.rounds += 1
    return sorted(found.values(), key=lambda total: -total.payoff)


def payments(balances: Mapping[str, int]) -> list[tuple[str, str, int]]:
    """Who pays whom how much. A group that adds up to nothing needs one fewer than its size."""
    names = [name for name in balances if balances[name]]
    amounts = tuple(balances[name] for name in names)
    found = []
    for group in _groups(amounts) if len(names) <= EXACTLY_SETTLED else [range(len(names))]:
        left = {names[member]: amounts[member] for member in group}
        while any(left.values()):
            payer, payee = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
            chips = min(-left[payer], left[payee])
            left[payer], left[payee] = left[payer] + chips, left[payee] - chips
            found.append((payer, payee, chips))
    return found


@lru_cache(maxsize=8)
def _groups(amounts: tuple[int, ...]) -> list[list[int]]:
    """The places of `amounts`, in as many groups as can each add up to nothing."""
    sums, most, last = [0], [0], [0]  # by subset: its sum, its groups, and the member to add last
    for subset in range(1, 1 << len(amounts)):
        members = [member for member in range(len(amounts)) if subset >> member & 1]
        last.append(max(members, key=lambda member: most[subset ^ 1 << member]))
        rest = subset ^ 1 << last[-1]
        sums.append(sums[rest] + amounts[last[-1]])
        most.append(most[rest] + (not sums[-1]))
    groups: list[list[int]] = []
    subset = len(sums) - 1
    while subset:
        if not sums[subset]:
            groups.append([])
        groups[-1].append(last[subset])
        subset ^= 1 << last[subset]
    return groups
