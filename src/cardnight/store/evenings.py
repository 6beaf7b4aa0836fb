"""Evenings, and the results of rounds. Results outlive their match, and standings are their sum."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from sqlite3 import Connection
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, replace

from cardnight.games import game_named
from cardnight.store.base import Base
from cardnight.store.clubs import NewEvening
from cardnight.store.rows import GARBLED, Time, encoded, select, sound
from cardnight.table import Player, distinct_names
from cardnight.table.ledger import Result, RoundResult

_EVENINGS = "SELECT id, club, began, ended, ends_season FROM evenings"
_PEOPLE = "SELECT id, name, avatar FROM people"


class Evening(Struct, frozen=True):
    id: int
    club: int
    began: datetime
    ended: datetime | None  # None while it is under way
    ends_season: bool = False


class Evenings(Base):
    def evenings(
        self, club: int | None = None, limit: int | None = None, offset: int = 0
    ) -> list[Evening]:
        """Those that have a finished round, the latest first."""
        query = f"""{_EVENINGS} e WHERE club = coalesce(?, club)
            AND EXISTS (SELECT 1 FROM results WHERE evening AND evening = e.id)
            ORDER BY rowid DESC LIMIT ? OFFSET ?"""
        return _evenings(self._rows(query, club, -1 if limit is None else limit, offset))

    def evening(self, id: int) -> Evening | None:
        return next(iter(_evenings(self._rows(f"{_EVENINGS} WHERE id = ?", id))), None)

    def seasons(self, club: int) -> list[list[Evening]]:
        """The evenings of each, in the order played. The last is under way, and may have none."""
        seasons: list[list[Evening]] = [[]]
        for evening in reversed(self.evenings(club)):
            seasons[-1].append(evening)
            if evening.ends_season:
                seasons.append([])
        return seasons

    def end_season(self, last_evening: int) -> None:
        change = "UPDATE evenings SET ends_season = 1 WHERE id = ?"
        self._write(lambda db: db.execute(change, (last_evening,)))

    def results(self, evening: int = 0, table: int = 0) -> list[RoundResult]:
        """Of an evening or else a table, in the order played. People have their present names."""
        if not (evening or table):
            return []
        which = "evening AND evening = ?" if evening else "table_id = ?"
        columns = "game, match, number, table_id, evening, at, payoffs"
        query = f"SELECT {columns} FROM results WHERE {which}"
        members = """SELECT person FROM members WHERE club = coalesce(
            (SELECT club FROM evenings WHERE id = ?), (SELECT club FROM tables WHERE id = ?))"""
        rows, people, joined = self._read(
            lambda db: (
                tuple(select(db, f"{query} ORDER BY id", evening or table)),
                tuple(select(db, _PEOPLE)),
                tuple(id for (id,) in select(db, f"{members} ORDER BY rowid", evening, table)),
            )
        )
        return list(_round_results(rows, people, joined))

    def stamps(self, club: int) -> dict[int, int]:
        """By evening, a number that changes with its results, which only grow, or with a name."""
        counts = """SELECT id, (SELECT count(*) FROM results WHERE evening AND evening = e.id)
            FROM evenings e WHERE club = ?"""
        members = "SELECT person FROM members WHERE club = ? ORDER BY rowid"
        names = hash((*self._rows(_PEOPLE), *self._rows(members, club)))
        return {id: hash((count, names)) for id, count in self._rows(counts, club)}


def begin(db: Connection, evening: NewEvening) -> None:
    db.execute("INSERT OR IGNORE INTO evenings VALUES (?, ?, ?, NULL, 0)", astuple(evening))


def add_result(db: Connection, evening: int, result: RoundResult) -> None:
    place = (evening, result.table, result.match, result.game.key, result.index)
    db.execute(
        "INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
        (*place, result.when.timestamp(), encoded(result.results)),
    )


def _evenings(rows: list[Any]) -> list[Evening]:
    return [
        Evening(id, club, _time(began), None if ended is None else _time(ended), bool(last))
        for id, club, began, ended, last in sound(rows, tuple[int, int, Time, Time | None, Any])
    ]


@lru_cache(maxsize=8)
def _round_results(
    rows: Sequence[Any], people: Sequence[Any], members: Sequence[int]
) -> list[RoundResult]:
    """Every phone asks for the same ones after each round. A garbled round is left out."""
    found = []
    for game, match, index, table, evening, when, text in rows:
        with suppress(*GARBLED, OSError):
            results = _results(text)
            if isinstance(index, int) and not sum(result.payoff for result in results):
                place = (game_named(game), match, index, table)
                found.append(RoundResult(*place, _time(when), results, evening))
    players = list({result.player: None for each in found for result in each.results})
    labels = _labels(players, people, members)
    now = {player: _relabelled(player, labels.get(player.person)) for player in players}
    if players == list(now.values()):
        return found
    return [
        replace(each, results=tuple(replace(r, player=now[r.player]) for r in each.results))
        for each in found
    ]


def _labels(
    players: Sequence[Player], people: Sequence[Any], members: Sequence[int]
) -> dict[int | None, tuple[str, int]]:
    """Present names and avatars. Members have the names that the club shows them by.

    So namesakes are numbered in this order: those at the table's own screen, the members as they
    joined, and then anybody who has been removed.
    """
    known = {id: (name, avatar) for id, name, avatar in sound(people, tuple[int, str, int])}
    local = [player.person for player in players if player.is_local and player.person]
    first = [id for id in dict.fromkeys([*local, *members]) if id in known]
    names = dict(zip(first, distinct_names(known[id][0] for id in first), strict=True))
    present = dict.fromkeys(player.person for player in players if player.person in known)
    order = sorted(filter(None, present), key=lambda id: id not in names)
    shown = distinct_names(names.get(id, known[id][0]) for id in order)
    return {id: (name, known[id][1]) for id, name in zip(order, shown, strict=True)}


@lru_cache(maxsize=4096)
def _results(text: str) -> tuple[Result, ...]:
    """Checking each player is most of the cost."""
    return msgspec.json.decode(text, type=tuple[Result, ...])


def _relabelled(player: Player, label: tuple[str, int] | None) -> Player:
    with suppress(*GARBLED):
        return Player(*label, player.kind, player.person) if label else player
    return player


def _time(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
