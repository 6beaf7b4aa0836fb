"""Writing matches. Each function works inside its caller's transaction."""

from datetime import datetime
from sqlite3 import Connection

import msgspec

from cardnight.store import evenings, notation, tallies
from cardnight.store.loading import Details, Outline
from cardnight.store.rows import encoded
from cardnight.table import Match
from cardnight.table.ledger import RoundResult, prize_results, results_of


def save(
    db: Connection, key: str, match: Match, when: datetime, table: int = 0, evening: int = 0
) -> int:
    """Write what the database lacks of `match`, however far behind it is. Returns its number.

    The work does not grow with the match: finished rounds are written once.
    """
    query = "SELECT id, dealt, settled, changed, finished, table_id FROM matches WHERE key = ?"
    row = db.execute(query, (key,)).fetchone() or (_insert(db, key, match), 0, 0, -1, 0, 0)
    number, dealt, settled, changed, finished, old_table = msgspec.convert(row, tuple[int, ...])
    if table not in (0, old_table):
        db.execute("UPDATE matches SET table_id = ? WHERE id = ?", (table, number))
    moved = write_rounds(db, number, match, settled, evening)
    if is_void := dealt > len(match.rounds):
        _forget_void_round(db, number, match)
    if is_void or changed != len(match.changes):
        write_changes(db, number, match)
    progress = (len(match.rounds), match.finished_rounds, len(match.changes), match.over)
    if progress != (dealt, settled, changed, finished):
        moved = True
        for index in range(dealt, len(match.rounds)) if match.rounds else [0]:
            tallies.seat_people(db, number, match, index)
        for index in range(settled, match.finished_rounds):
            _settle(db, number, match, index, table or old_table, when)
        if match.over and not finished and (prizes := prize_results(match)):
            last, played_at = len(match.rounds) - 1, table or old_table
            _add_result(db, RoundResult(match.setup.game, number, last, played_at, when, prizes))
        tallies.credit_match(db, number, match, when)
        write_entrants(db, number, match)
        db.execute(
            """UPDATE matches SET dealt = ?, settled = ?, changed = ?, finished = ?,
            left_early = ?, standings = ?, winners = ? WHERE id = ?""",
            (*progress, match.left, encoded(match.standings), encoded(match.winners), number),
        )
    if moved:
        db.execute(
            """UPDATE matches SET recency = (SELECT max(recency) + 1 FROM matches), played = ?
            WHERE id = ?""",
            (when.timestamp(), number),
        )
    return number


def write_rounds(db: Connection, number: int, match: Match, first: int, evening: int) -> bool:
    """Returns whether any had changed. A round stays in the evening that it was first given."""
    rows = (
        (
            number,
            index,
            played.unread or encoded(notation.write_round(played, match.setup.game)),
            evening,
            None if played.unread else encoded(Outline.of(played)),
        )
        for index, played in enumerate(match.rounds[first:], first)
    )
    upsert = """INSERT INTO rounds VALUES (?, ?, ?, ?, ?) ON CONFLICT (match, number)
        DO UPDATE SET round = excluded.round, outline = excluded.outline
        WHERE round != excluded.round OR outline IS NULL OR outline != excluded.outline"""
    return db.executemany(upsert, rows).rowcount > 0


def write_changes(db: Connection, number: int, match: Match) -> None:
    changes = list(map(notation.write_change, match.changes))
    db.execute(
        "UPDATE matches SET players = ?, changes = ?, details = ? WHERE id = ?",
        (encoded(match.setup.players), encoded(changes), encoded(Details.of(match)), number),
    )


def write_entrants(db: Connection, number: int, match: Match) -> None:
    """Until a seat changes hands or prizes are paid, the columns that go by seat say it all."""
    if match.has_changed_hands or (match.pays_prizes and match.over):
        db.execute(
            "UPDATE matches SET entrants = ? WHERE id = ?", (encoded(match.entrants), number)
        )


def import_match(db: Connection, key: str, match: Match, played: datetime) -> int:
    """A record has no people and no table, so it changes no wallet, statistic or standings."""
    if (number := numbered(db, key)) is None:
        number = save(db, key, match, played)
        db.execute("UPDATE matches SET imported = 1 WHERE id = ?", (number,))
    return number


def numbered(db: Connection, key: str) -> int | None:
    row = db.execute("SELECT id FROM matches WHERE key = ?", (key,)).fetchone()
    return None if row is None else int(row[0])


def give_up(db: Connection, key: str) -> None:
    """End a match that cannot be loaded. Its wallets stay as its last finished hand left them."""
    db.execute("UPDATE matches SET finished = 1 WHERE key = ?", (key,))


def delete(db: Connection, key: str) -> None:
    """Its results stay, unless they are in no evening and their table has no other match."""
    tables = db.execute("SELECT table_id FROM matches WHERE key = ?", (key,)).fetchall()
    db.execute("DELETE FROM matches WHERE key = ?", (key,))
    unused = "NOT EXISTS (SELECT 1 FROM matches WHERE table_id = ?1)"
    db.executemany(f"DELETE FROM results WHERE table_id = ?1 AND NOT evening AND {unused}", tables)
    db.executemany(f"DELETE FROM tables WHERE id = ?1 AND {unused}", tables)


def _insert(db: Connection, key: str, match: Match) -> int:
    setup = match.first_setup
    lone = None if setup.lone_person is None else setup.players[setup.lone_person].person
    made = db.execute(
        """INSERT INTO matches (key, game, practice, imported, uses_wallets, lone_person, setup)
        VALUES (?, ?, ?, 0, ?, ?, ?)""",
        (
            key,
            setup.game.key,
            setup.practice,
            match.uses_wallets and bool(setup.local_seats),
            lone,
            encoded(notation.write_start(match, setup)),
        ),
    )
    assert made.lastrowid is not None
    return made.lastrowid


def _forget_void_round(db: Connection, number: int, match: Match) -> None:
    """The match also leaves the history of any guest who was dealt nothing else."""
    db.execute("DELETE FROM rounds WHERE match = ? AND number >= ?", (number, len(match.rounds)))
    db.execute(
        """DELETE FROM seats WHERE match = ?1 AND NOT at_the_screen
        AND person NOT IN (SELECT person FROM hands WHERE match = ?1)""",
        (number,),
    )


def _settle(
    db: Connection, number: int, match: Match, index: int, table: int, when: datetime
) -> None:
    """An unread round comes here only after the database that had counted it was set aside."""
    if match.rounds[index].unread:
        return
    tallies.credit_round(db, number, match, index, when)
    if results := results_of(match, index):
        _add_result(db, RoundResult(match.setup.game, number, index, table, when, results))


def _add_result(db: Connection, result: RoundResult) -> None:
    """To the evening in which its round was dealt. A match without a table has no standings."""
    if result.table:
        query = "SELECT evening FROM rounds WHERE (match, number) = (?, ?)"
        (evening,) = db.execute(query, (result.match, result.index)).fetchone()
        evenings.add_result(db, evening, result)
