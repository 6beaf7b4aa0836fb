"""A profile's statistics, summed from its tallies."""

import math
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime
from sqlite3 import Connection
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from cardnight.game import LEVELS
from cardnight.games import GAMES
from cardnight.store import profiles
from cardnight.store.history import PEOPLE, GameStatistics, Results, Statistics, WalletPoint
from cardnight.store.luck import luck
from cardnight.table import Game
from cardnight.words import Problem, _
from cardnight.words.refusals import quoted

WALLET_POINTS = 200
STRETCHES = 10
# With fewer rounds than this, a mean's interval cannot be trusted.
ENOUGH_ROUNDS = 20

_Finite = Annotated[float, Meta(ge=-1e60, le=1e60)]
_Cards = Annotated[int, Meta(ge=0, le=52)]
_Time = Annotated[float, Meta(ge=0, le=1e10)]


class _Sums(Struct, frozen=True, array_like=True, gc=False):
    rounds: Annotated[int, Meta(gt=0)]
    won: int
    total: _Finite
    squares: _Finite


class _Alike(_Sums, frozen=True):
    opponents: str
    pool: Annotated[int, Meta(ge=51, le=52)]
    size: _Cards
    holding: _Cards


_SUMS = "sum(rounds), sum(won), sum(total), sum(squares)"


def statistics(db: Connection, name: str) -> Statistics:
    profile = profiles.find(db, name)
    if profile is None:
        raise no_profile(name)
    (number,) = db.execute(
        "SELECT id FROM profiles WHERE key = ?", (profiles.key_of(name),)
    ).fetchone()
    games = tuple(_of_game(db, number, game) for game in GAMES)
    return Statistics(profile, games, _wallet(db, number))


def no_profile(name: str) -> Problem:
    return Problem(_("There is no profile called {name}.").format(name=quoted(name)))


def _of_game(db: Connection, profile: int, game: Game) -> GameStatistics:
    def rows(query: str) -> list[object]:
        return db.execute(
            query.format("WHERE profile = ? AND game = ?"), (profile, game.key)
        ).fetchall()

    kinds = "opponents, pool, size, holding"
    alike = msgspec.convert(
        rows(f"SELECT {_SUMS}, {kinds} FROM tallies {{}} GROUP BY {kinds}"), list[_Alike]
    )
    by_match = msgspec.convert(
        rows(f"SELECT {_SUMS} FROM tallies {{}} GROUP BY match ORDER BY match"), list[_Sums]
    )
    [(matches, won)] = msgspec.convert(
        rows("SELECT count(won), coalesce(sum(won), 0) FROM seats {}"), list[tuple[int, int]]
    )
    by_opponents = defaultdict(list)
    for sums in sorted(alike, key=lambda sums: _place_of(sums.opponents)):
        by_opponents[sums.opponents].append(sums)
    return GameStatistics(
        game=game,
        matches=matches,
        matches_won=won,
        overall=_results(alike) if alike else None,
        by_opponents={kind: _results(sums) for kind, sums in by_opponents.items()},
        form=_form(by_match),
        luck=luck(game, [(sums.pool, sums.size, sums.holding, sums.rounds) for sums in alike]),
    )


def _place_of(opponents: str) -> int:
    order = (*LEVELS, PEOPLE)
    return order.index(opponents) if opponents in order else -1


def _results(parts: Sequence[_Sums]) -> Results:
    rounds = sum(part.rounds for part in parts)
    mean = sum(part.total for part in parts) / rounds
    margin = None
    if rounds >= ENOUGH_ROUNDS:
        spread = max(sum(part.squares for part in parts) - rounds * mean**2, 0) / (rounds - 1)
        # Student's t, to within 0.5% from 20 rounds on.
        margin = (1.96 + 2.5 / (rounds - 1)) * math.sqrt(spread / rounds)
    return Results(rounds, sum(part.won for part in parts), mean, margin)


def _form(by_match: Sequence[_Sums]) -> tuple[Results, ...]:
    """Whole matches, in stretches that each have enough rounds for an interval, if any can."""
    left = sum(match.rounds for match in by_match)
    least = max(left / STRETCHES, ENOUGH_ROUNDS)
    stretches: list[list[_Sums]] = []
    filled = 0
    for match in by_match:
        if not stretches or (filled >= least and left >= max(least / 2, ENOUGH_ROUNDS)):
            stretches.append([])
            filled = 0
        stretches[-1].append(match)
        filled += match.rounds
        left -= match.rounds
    return tuple(map(_results, stretches))


def _wallet(db: Connection, profile: int) -> tuple[WalletPoint, ...]:
    query = "SELECT coalesce(max(entry), 0) FROM wallets WHERE profile = ?"
    (last,) = msgspec.convert(db.execute(query, (profile,)).fetchone(), tuple[int])
    entries = {last * step // (WALLET_POINTS - 1) for step in range(WALLET_POINTS)}
    rows = db.execute(
        "SELECT at, hands, chips FROM wallets WHERE profile = ?"
        f" AND entry IN ({','.join(map(str, entries))}) ORDER BY entry",
        (profile,),
    )
    return tuple(
        WalletPoint(datetime.fromtimestamp(at, UTC), hands, chips)
        for at, hands, chips in msgspec.convert(rows.fetchall(), list[tuple[_Time, int, int]])
    )
