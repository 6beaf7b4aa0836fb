"""What saving adds to a move, and how long the store takes to answer with 10,000 matches in it.

python -m benchmarks.store

It works in the system's temporary folder: point TMPDIR at the disk that you want measured.
"""

import os
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from benchmarks.measure import percentile, print_table, seconds, with_error
from cardnight.games import GAMES
from cardnight.games.draw import DRAW as POKER
from cardnight.store import Store, matches
from cardnight.store.database import Database
from cardnight.store.settings import load_settings, regulars
from cardnight.table import Match, Player, Setup, Table
from cardnight.words import statistics as words

MATCHES = 10_000
DISTINCT = 60  # really played; the rest are these again
OPENINGS = 10
PAGE = 50


def played(number: int) -> Match:
    """A whole match of Big Two, or ten hands of poker."""
    game, level = GAMES[number % 2], ("easy", "normal")[number // 2 % 2]
    bots = (Player(f"Bot {number} {seat}", seat, level) for seat in (1, 2, 3))
    match = game.new_match(
        Setup(game, game.default_rules, (Player("Ann"), *bots), seed=number, rounds=10)
    )
    bot = game.bot("normal", number, None)
    while match.bar_to_dealing is None:
        match = match.dealt()
        while match.state is not None and (seat := match.turn) is not None:
            match = match.played(bot.choose(match.state.view(seat))).replenished()
    return match.ended()


def fill(folder: Path, samples: list[Match], count: int) -> None:
    def work(db: sqlite3.Connection) -> None:
        for number in range(count):
            when = datetime.now(UTC) - timedelta(hours=count - number)
            matches.save(db, str(number), samples[number % len(samples)], when)

    with closing(Database(folder, print)) as database:
        database.write(work)


def move_times(table: Table, match: Match) -> Iterator[float]:
    """Milliseconds for each deal and move of `match`, made again at `table`."""
    for past in match.rounds:
        yield 1000 * seconds(table.deal)
        for move in past.moves:
            seat = table.match.turn
            assert seat is not None
            yield 1000 * seconds(partial(table.play, seat, move))
    table.close()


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
        for match in (match for match in samples[:20] if match.setup.game is game):
            unsaved += move_times(Table(game.new_match(match.first_setup)), match)
            with closing(Store(print)) as store:
                if game is POKER and store.profile("Ann"):
                    store.delete_profile("Ann")  # these moves need the wallet they were made with
                saved += move_times(store.start(match.setup), match)
        yield row(f"{game}, not saved", unsaved)
        yield row(f"{game}, saved", saved)
    yield row("Baseline: a bare SQLite commit", bare_commits(folder, 1000))


def lobby(store: Store) -> object:
    return load_settings(print), regulars(), store.latest_unfinished(), store.profiles()


def history_page(store: Store) -> object:
    return store.count(), list(map(words.match_line, store.history(PAGE)))


def statistics(store: Store) -> object:
    found = store.statistics("Ann")
    sheets = (words.opponents_report, words.form_report, words.luck_report)
    return [sheet(found.of(game)) for sheet in sheets for game in GAMES], words.wallet_report(found)


SCREENS: dict[str, Callable[[Store], object]] = {
    "Lobby": lobby,
    f"History, a page of {PAGE}": history_page,
    "History, all of it": Store.history,
    "Statistics": statistics,
}


def opening(folder: Path, screen: Callable[[Store], object]) -> str:
    """From opening the database to having all that the screen shows."""

    def work() -> None:
        with closing(Store(print)) as store:
            screen(store)

    os.environ["CARDNIGHT_HOME"] = str(folder)
    return with_error([1000 * seconds(work) for _ in range(OPENINGS)])


def main() -> None:
    samples = list(map(played, range(DISTINCT)))
    with tempfile.TemporaryDirectory() as scratch:
        few, many = Path(scratch, "few"), Path(scratch, "many")
        fill(few, samples, 10)
        fill(many, samples, MATCHES)
        print_table(
            ["Opening, ms", "Baseline: 10 matches", f"{MATCHES:,} matches"],
            ([name, opening(few, it), opening(many, it)] for name, it in SCREENS.items()),
        )
        os.environ["CARDNIGHT_HOME"] = str(many)
        print_table(
            [f"A move, with {MATCHES:,} matches stored", "Moves", "Mean ms", "95% ms", "99% ms"],
            saving(many, samples),
        )


if __name__ == "__main__":
    main()
