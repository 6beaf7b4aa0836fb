"""What saving adds to a move, and how long the store takes to answer with 10,000 matches in it.

python -m benchmarks.store

It works in the system's temporary folder: point TMPDIR at the disk that you want measured.
"""

import os
import sqlite3
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from benchmarks.measure import percentile, print_table, seconds, with_error
from cardnight.games import GAMES
from cardnight.games.draw import DRAW as POKER
from cardnight.pages.reports import match_line
from cardnight.store import Store, matches, people
from cardnight.store.clubs import Changes, MatchChange, SavedTable
from cardnight.store.database import Database
from cardnight.store.settings import load_settings
from cardnight.table import GUEST, Match, Person, Player, Setup
from cardnight.table.people import new_id

MATCHES = 10_000
DISTINCT = 60  # really played; the rest are these again
OPENINGS = 10
PAGE = 50
ANN = Person(1, "Ann", is_profile=True)
FEW_HANDS, MANY_HANDS = 150, 4_500


def played(number: int) -> Match:
    """A whole match of Big Two, or ten hands of poker."""
    game, level = GAMES[number % 2], ("easy", "normal")[number // 2 % 2]
    bots = (Player(f"Bot {number} {seat}", seat, level) for seat in (1, 2, 3))
    match = game.new_match(
        Setup(game, game.default_rules, (ANN.as_player(), *bots), seed=number, rounds=10)
    )
    bot = game.bot("normal", number, None)
    while match.bar_to_dealing is None:
        match = match.dealt()
        while match.state is not None and (seat := match.turn) is not None:
            match = match.played(bot.choose(match.state.view(seat))).replenished()
    return match.ended()


def fill(folder: Path, samples: list[Match], count: int) -> None:
    def work(db: sqlite3.Connection) -> None:
        people.add(db, ANN)
        for number in range(count):
            when = datetime.now(UTC) - timedelta(hours=count - number)
            matches.save(db, str(number), samples[number % len(samples)], when)

    with closing(Database(folder, print)) as database:
        database.write_now(work)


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


def long_table(folder: Path, hands: int, count: int) -> None:
    """A club's table, in mid-hand after that many hands over that many matches."""
    os.environ["CARDNIGHT_HOME"] = str(folder)
    players = (ANN.as_player(GUEST), *(Player(f"Bot {seat}", seat, "easy") for seat in (1, 2)))
    bot = POKER.bot("random", 1, None)
    with closing(Store(print)) as store:
        store.save_person(ANN)
        table = SavedTable(1, store.claim_club().saved.id)
        for number in range(count):
            opened = store.begin(Setup(POKER, POKER.default_rules, players, seed=number))
            match = opened.match
            for _hand in range(hands // count):
                match = match.dealt()
                while match.state is not None and (seat := match.turn) is not None:
                    match = match.played(bot.choose(match.state.view(seat))).replenished()
                match = match.with_new_wallet(0) if match.broke else match
            save(store, opened.key, table, match.ended() if number + 1 < count else match.dealt())
            store.release(opened.key)


def the_club(store: Store) -> object:
    return list(map(store.open_table, store.claim_club().tables))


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
            unsaved += move_times(match, lambda match: None)
            with closing(Store(print)) as store:
                if game is POKER:
                    store.delete_person(ANN.id)  # these moves need the wallet they were made with
                key = store.begin(match.first_setup).key
                saved += move_times(match, partial(save, store, key, SavedTable(new_id())))
        yield row(f"{game}, not saved", unsaved)
        yield row(f"{game}, saved", saved)
    yield row("Baseline: a bare SQLite commit", bare_commits(folder, 1000))


def lobby(store: Store) -> object:
    return load_settings(print), store.me(), store.latest_unfinished(), store.profiles()


def history_page(store: Store) -> object:
    return store.count(), list(map(match_line, store.history(PAGE)))


def statistics(store: Store) -> object:
    return store.statistics(ANN.id)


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
        lengths = [(FEW_HANDS, 1), (MANY_HANDS, 1), (MANY_HANDS, MANY_HANDS // FEW_HANDS)]
        rows = []
        for hands, count in lengths:
            long_table(folder := Path(scratch, f"{hands} in {count}"), hands, count)
            rows.append([f"{hands:,}", count, opening(folder, the_club)])
        print_table(["Old hands at a club's table", "In matches", "Opening, ms"], rows)
        os.environ["CARDNIGHT_HOME"] = str(many)
        print_table(
            [f"A move, with {MATCHES:,} matches stored", "Moves", "Mean ms", "95% ms", "99% ms"],
            saving(many, samples),
        )


if __name__ == "__main__":
    main()
