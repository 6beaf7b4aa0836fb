"""Who won and lost what, by person and not by seat, and the payments that would settle it."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from cardnight.table.entrants import party_of
from cardnight.table.match import Match
from cardnight.table.players import Player, distinct_names
from cardnight.table.seats import is_open_seat, shown_name
from cardnight.table.spec import Game
from cardnight.words import _

# With more debts than this, finding the very fewest payments would take too long.
EXACTLY_SETTLED = 12


class Result(Struct, frozen=True, array_like=True):
    seat: int
    player: Player
    payoff: int
    rounds: int = 1  # that it stands for
    place: int = 0  # in a tournament


class RoundResult(Struct, frozen=True):
    """One finished round, or one whole tournament. Its payoffs add up to nothing."""

    game: Game
    match: int | None  # its number in the history; None once the match is deleted
    index: int
    table: int
    when: datetime
    results: tuple[Result, ...]
    evening: int = 0

    @property
    def rounds(self) -> int:
        return max((result.rounds for result in self.results), default=1)

    @property
    def is_tournament(self) -> bool:
        return any(result.place for result in self.results)


class Total(Struct):
    player: Player
    label: str  # unlike every other label in the standings, and unlike the bank's
    payoff: int = 0
    rounds: int = 0


class Payment(NamedTuple):
    """Between two labels. The bots and the open seats together are "the bank"."""

    payer: str
    payee: str
    amount: int


class GameStandings(Struct, frozen=True):
    totals: tuple[Total, ...]  # best first

    @property
    def payments(self) -> tuple[Payment, ...]:
        """Found only when asked for, since they cost far more than the totals."""
        people = {each.label: each.payoff for each in self.totals if not is_the_banks(each.player)}
        due = payments(people | {"": -sum(people.values())})
        return tuple(
            Payment(payer or _("The bank"), payee or _("the bank"), n) for payer, payee, n in due
        )


class LeagueLine(Struct):
    player: Player  # for the bank, one of its players
    label: str = ""  # unlike every other in the league
    results: dict[int, int] = {}  # of each evening that they played, by its place among them all

    @property
    def total(self) -> int:
        return sum(self.results.values())


def results_of(match: Match, index: int) -> tuple[Result, ...]:
    """What each player who was dealt that round made of it. Practice has no results.

    Nor has a hand of a tournament, whose chips are only a way to the prizes.
    """
    if match.pays_prizes:
        return ()
    played, players = match.rounds[index], match.players_of(index)
    return tuple(
        Result(seat, players[seat], payoff)
        for seat, payoff in enumerate(() if played.practice else played.payoffs or ())
        if match.was_dealt_in(played, seat)
    )


def prize_results(match: Match) -> tuple[Result, ...]:
    """Each prize less its buy-in, once a tournament is over, unless it was all practice."""
    counted = [played for played in match.rounds if not played.practice]
    return tuple(
        Result(seat, each.player, each.score, sum(p.scores[seat] > 0 for p in counted), each.place)
        for each in (match.entrants if match.pays_prizes and counted else ())
        if each.place and (seat := each.seat_in(0)) is not None
    )


def is_the_banks(player: Player) -> bool:
    """Nobody can pay or be paid for a bot, or for one that plays in an open seat."""
    return player.is_bot or is_open_seat(player)


def labels(rounds: Iterable[RoundResult]) -> dict[Hashable, str]:
    """A name for each `party_of` in these rounds, so that no two look alike."""
    players = {party_of(result.player): result.player for each in rounds for result in each.results}
    parties = sorted(players, key=lambda party: players[party].person is None)
    names = (p.name if p.person else shown_name(p) for p in map(players.__getitem__, parties))
    bank = [_("The bank")] if any(map(is_the_banks, players.values())) else []
    return dict(zip(parties, distinct_names([*bank, *names])[len(bank) :], strict=True))


def standings(rounds: Sequence[RoundResult]) -> dict[str, GameStandings]:
    """By the keys of the games that were played, in the reader's language."""
    named = labels(rounds)
    games: dict[Game, dict[Hashable, Total]] = {}
    for each in rounds:
        totals = games.setdefault(each.game, {})
        for result in each.results:
            if (total := totals.get(party := party_of(result.player))) is None:
                total = totals[party] = Total(result.player, named[party])
            total.payoff += result.payoff
            total.rounds += result.rounds
    return {
        game.key: GameStandings(tuple(sorted(totals.values(), key=lambda total: -total.payoff)))
        for game, totals in games.items()
    }


def league(evenings: Iterable[Iterable[Total]]) -> list[LeagueLine]:
    """From each evening's totals at one game, best first. The bank has one line, the last."""
    lines: dict[Hashable, LeagueLine] = {}
    for number, totals in enumerate(evenings):
        for total in totals:
            party = None if is_the_banks(total.player) else party_of(total.player)
            line = lines.setdefault(party, LeagueLine(total.player))
            line.player = total.player
            line.results[number] = line.results.get(number, 0) + total.payoff
    bank = [lines.pop(None)] if None in lines else []
    # Of two namesakes, one has been removed, and the other has played since.
    people = sorted(lines.values(), key=lambda line: -max(line.results))
    names = [*(_("The bank") for _line in bank), *(line.player.name for line in people)]
    for line, label in zip([*bank, *people], distinct_names(names), strict=True):
        line.label = label
    return [*sorted(lines.values(), key=lambda line: -line.total), *bank]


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
