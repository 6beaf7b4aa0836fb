"""What saving adds to a move, with 10,000 matches stored: python -m benchmarks.saving

It works in the system's temporary folder: point TMPDIR at the disk that you want measured.
"""

import os
import sqlite3
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from benchmarks.histories import ANN, fill, played
from benchmarks.measure import percentile, print_table, seconds, with_error
from cardnight.games import GAMES
from cardnight.games.draw import DRAW as POKER
from cardnight.store import Store
from cardnight.store.clubs import Changes, MatchChange, SavedTable
from cardnight.table import Match
from cardnight.table.people import new_id

MATCHES = 10_000
DISTINCT = 20  # really played; the rest are these again


def move_times(match: Match, save: Callable[[Match], object]) -> Iterator[float]:
    """Milliseconds to make each deal and move of `match` again, and to save it."""
    now = match.setup.game.new_match(match.first_setup)
    for past in match.rounds:
        for move in (None, *past.moves):
            began = time.perf_counter()
            now = (now.dealt() if move is None else now.played(move)).replenished()
            save(now)
            yield 1000 * (time.perf_counter() - began)


def save(store: Store, key: str, table: SavedTable, match: Match) -> None:
    store.save(Changes([MatchChange(key, match, table)]))


def bare_commits(folder: Path, count: int) -> list[float]:
    with closing(sqlite3.connect(folder / "bare.db", isolation_level=None)) as db:
        db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE t (x)")
        insert = partial(db.execute, "INSERT INTO t VALUES ('3c 3d')")
        return [1000 * seconds(insert) for _ in range(count)]


def saving(folder: Path, samples: list[Match]) -> Iterator[list[object]]:
    def row(name: str, times: list[float]) -> list[object]:
        slow = (f"{percentile(times, share):.2f}" for share in (95, 99))
        return [name, f"{len(times):,}", with_error(times, 2), *slow]

    for game in GAMES:
        unsaved: list[float] = []
        saved: list[float] = []
        for match in (match for match in samples if match.setup.game is game):
            unsaved += move_times(match, lambda match: None)
            with closing(Store(print)) as store:
                if game is POKER:
                    store.delete_person(ANN.id)  # these moves need the wallet they were made with
                key = store.begin(match.first_setup).key
                saved += move_times(match, partial(save, store, key, SavedTable(new_id())))
        yield row(f"{game}, not saved", unsaved)
        yield row(f"{game}, saved", saved)
    yield row("Baseline: a bare SQLite commit", bare_commits(folder, 1000))


def main() -> None:
    samples = list(map(played, range(DISTINCT)))
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["CARDNIGHT_HOME"] = scratch
        fill(samples, MATCHES)
        print_table(
            [f"A move, with {MATCHES:,} matches stored", "Moves", "Mean ms", "95% ms", "99% ms"],
            saving(Path(scratch), samples),
        )


if __name__ == "__main__":
    main()
