"""A person's statistics, summed from its tallies."""

import math
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime
from sqlite3 import Connection, Cursor
from typing import Annotated, Literal

from msgspec import Meta, Struct

from cardnight.game import LEVELS
from cardnight.store.history import PEOPLE, GameStatistics, Results, WalletPoint
from cardnight.store.luck import luck
from cardnight.store.rows import Time, sound
from cardnight.table import Game

WALLET_POINTS = 200
STRETCHES = 10
# With fewer rounds than this, a mean's interval cannot be trusted.
ENOUGH_ROUNDS = 20

_Finite = Annotated[float, Meta(ge=-1e60, le=1e60)]
_Cards = Annotated[int, Meta(ge=0, le=52)]


class _Sums(Struct, frozen=True, array_like=True, gc=False):
    rounds: Annotated[int, Meta(gt=0)]
    won: int
    total: _Finite
    squares: _Finite


class _Alike(_Sums, frozen=True):
    opponents: str
    pool: Literal[0, 51, 52]  # 0 for the hands that are `NOT_BY_CHANCE`
    size: _Cards
    holding: _Cards


_SUMS = "sum(rounds), sum(won), sum(total), sum(squares)"


def of_game(db: Connection, person: int, game: Game) -> GameStatistics:
    def rows(query: str) -> Cursor:
        return db.execute(query.format("WHERE person = ? AND game = ?"), (person, game.key))

    kinds = "opponents, pool, size, holding"
    alike = sound(rows(f"SELECT {_SUMS}, {kinds} FROM tallies {{}} GROUP BY {kinds}"), _Alike)
    by_match = sound(rows(f"SELECT {_SUMS} FROM tallies {{}} GROUP BY match ORDER BY match"), _Sums)
    matches, won = rows("SELECT count(won), count(*) FILTER (WHERE won) FROM seats {}").fetchone()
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
        luck=luck(game, [(s.pool, s.size, s.holding, s.rounds) for s in alike if s.pool]),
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


def wallet_history(db: Connection, person: int) -> tuple[WalletPoint, ...]:
    (count,) = db.execute("SELECT count(*) FROM wallets WHERE person = ?", (person,)).fetchone()
    entries = {(count - 1) * step // (WALLET_POINTS - 1) for step in range(WALLET_POINTS)}
    rows = db.execute(
        "SELECT at, hands, chips FROM wallets WHERE person = ?"
        f" AND entry IN ({','.join(map(str, entries))}) ORDER BY entry",
        (person,),
    )
    return tuple(
        WalletPoint(datetime.fromtimestamp(at, UTC), hands, chips)
        for at, hands, chips in sound(rows, tuple[Time, int, int])
    )
