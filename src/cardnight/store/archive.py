"""The history of matches: listing them, opening them, and records of them."""

import unicodedata
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cardnight.game import Rules
from cardnight.games import game_named
from cardnight.store import loading, matches, notation, records
from cardnight.store.base import Base
from cardnight.store.files import write_chosen_file
from cardnight.store.history import Summary
from cardnight.store.home import outside
from cardnight.store.rounds import Rounds
from cardnight.store.rows import GARBLED, Time, decoded
from cardnight.table import Entrant, Game, Match, Player
from cardnight.table.problems import concerning
from cardnight.words import Problem, _

_SUMMARIES = """SELECT id, game, setup, finished, played, players, standings, settled, winners,
    practice, imported, entrants FROM matches"""


class Archive(Base):
    def history(
        self,
        limit: int | None = None,
        offset: int = 0,
        person: int | None = None,
        game: Game | None = None,
    ) -> list[Summary]:
        """The last played or imported comes first. With no person, it is everybody's."""
        which, values = _listed(person, game)
        most = -1 if limit is None else limit
        return self._summaries(
            f"{which} ORDER BY recency DESC LIMIT ? OFFSET ?", *values, most, offset
        )

    def count(self, person: int | None = None, game: Game | None = None) -> int:
        which, values = _listed(person, game)
        return sum(n for (n,) in self._rows(f"SELECT count(*) FROM matches WHERE {which}", *values))

    def latest_unfinished(
        self, game: Game | None = None, person: int | None = None
    ) -> Summary | None:
        """What Continue resumes: for a person, one of theirs against bots alone.

        With no person it is the host's: any but a guest's own, or one that the club takes up.
        """
        whose = """CASE WHEN ?2 IS NOT NULL THEN lone_person = ?2 ELSE
            NOT EXISTS (SELECT 1 FROM people WHERE people.id = lone_person AND NOT is_profile) END
            AND NOT EXISTS (SELECT 1 FROM tables JOIN clubs ON clubs.id = club
                WHERE tables.id = table_id AND NOT single)"""
        which = f"""NOT finished AND NOT imported AND dealt AND game = coalesce(?1, game)
            AND {whose} ORDER BY recency DESC LIMIT 1"""
        return next(iter(self._summaries(which, game and game.key, person)), None)

    def summary(self, id: int) -> Summary:
        for found in self._summaries("id = ?", id):
            return found
        self._find(lambda db: loading.row(db, id, "id"))
        raise loading.unreadable(id)

    def load(self, id: int) -> Match:
        """Every step of it is taken again, so any damage is refused."""
        return self._stored(id).whole()

    def load_end(self, id: int) -> Match:
        """How it stands. Only its last round can be looked at, so a long match is no slower."""
        stored = self._stored(id)
        return stored.read_from(stored.dealt - loading.REPLAYED)

    def rounds(self, id_or_file: str | int) -> Rounds:
        """A number is a match of the history; anything else is a record, which is not stored.

        Raises `Refused` if no round is finished.
        """
        id = id_or_file if isinstance(id_or_file, int) else _as_id(id_or_file)
        if id is None:
            return Rounds(records.read_record(outside(str(id_or_file)))[0])
        return Rounds.of(self._stored(id))

    def rounds_of(self, person: int, match: int) -> dict[int, int]:
        """Their seat in each finished round that they were dealt, by the round's index."""
        query = """SELECT number, seat FROM hands WHERE (person, match) = (?, ?)
            AND typeof(number) = 'integer' AND typeof(seat) = 'integer' ORDER BY number"""
        return dict(self._rows(query, person, match))

    def took_part(self, person: int, match: int) -> bool:
        """Whether the match is in their history."""
        return bool(self._rows("SELECT 1 FROM seats WHERE (person, match) = (?, ?)", person, match))

    def is_a_guests_own(self, match: int) -> bool:
        """Whether a guest plays it alone against bots, outside the club."""
        query = "SELECT 1 FROM matches m JOIN people p ON p.id = lone_person WHERE m.id = ?"
        return bool(self._rows(f"{query} AND NOT is_profile", match))

    def export(self, id: int, path: str | Path) -> None:
        """Write its finished rounds as a record, and warn if one in progress is left out."""
        target, match = outside(path), self.load(id)
        with concerning(_("Match {id}").format(id=id)):
            data = records.write_record(match, self.summary(id).when)
        write_chosen_file(target, data)
        if match.turn is not None:
            self._warn(_("The round in progress is left out, so that its cards stay hidden."))

    def import_file(self, path: str | Path) -> int:
        """Add a record to the history, unless it is there. It changes no wallet or statistic."""
        match, played = records.read_record(outside(path))
        key = records.fingerprint(match)
        return self._database.write_now(lambda db: matches.import_match(db, key, match, played))

    def _stored(self, id: int) -> loading.StoredMatch:
        return self._find(lambda db: loading.StoredMatch.read(db, id))

    def _summaries(self, which: str, *values: object) -> list[Summary]:
        """One that is garbled is left out, so that it does not hide the rest."""
        found = []
        for row in self._rows(f"{_SUMMARIES} WHERE {which}", *values):
            with suppress(*GARBLED):
                found.append(_summary(*row))
        return found


def _listed(person: int | None, game: Game | None) -> tuple[str, list[object]]:
    conditions: dict[str, object] = {
        " AND id IN (SELECT match FROM seats WHERE person = ?)": person,
        " AND game = ?": game and game.key,
    }
    given = {sql: value for sql, value in conditions.items() if value is not None}
    return "dealt" + "".join(given), list(given.values())


def _as_id(id_or_file: str) -> int | None:
    typed = unicodedata.normalize("NFKC", id_or_file).strip().removeprefix("#")
    return int(typed) if typed.isdecimal() and len(typed) < 20 else None


def _summary(*row: Any) -> Summary:
    number, game, setup, finished, played, players, standings, settled, winners, *marks = row
    practice, imported, entrants = marks
    found = Summary(
        id=number,
        game=game_named(game),
        rules=_rules(game, setup),
        finished=bool(finished),
        when=datetime.fromtimestamp(int(msgspec.convert(played, Time)), UTC),
        entrants=(),
        players=_players(players),
        scores=msgspec.json.decode(standings, type=tuple[int, ...]),
        rounds=int(settled),
        winners=msgspec.json.decode(winners, type=tuple[int, ...]),
        practice=bool(practice),
        imported=bool(imported),
    )
    seats = range(len(found.players))
    if len(found.scores) != len(seats) or not all(seat in seats for seat in found.winners):
        raise ValueError(row)
    by_seat = (Entrant(found.players[s], s, (), found.scores[s], s in found.winners) for s in seats)
    stored = decoded(entrants, tuple[Entrant, ...]) if entrants else None
    return replace(found, entrants=stored or tuple(by_seat))


class _WithRules(Struct):
    rules: msgspec.Raw


def _rules(game: str, setup: str) -> Rules:
    """They only name the game here, so a match whose set-up is damaged is still listed."""
    with suppress(Problem, *GARBLED):
        return _read_rules(game, bytes(msgspec.json.decode(setup, type=_WithRules).rules))
    usual: Rules = game_named(game).default_rules
    return usual


@lru_cache(maxsize=256)
def _read_rules(game: str, written: bytes) -> Rules:
    return notation.with_settings(game_named(game).default_rules, msgspec.json.decode(written))


@lru_cache(maxsize=256)
def _players(text: str) -> tuple[Player, ...]:
    """Checking names is most of the cost of a long history, and the same people come back."""
    return msgspec.json.decode(text, type=tuple[Player, ...])
