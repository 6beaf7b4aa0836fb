"""Ending a poker match that was left open, so that its wallets can go elsewhere."""

from datetime import UTC, datetime
from sqlite3 import Connection

from msgspec import Struct

from cardnight.store import matches
from cardnight.store.claims import Claims
from cardnight.store.database import Database, Unavailable
from cardnight.store.matches import Entry
from cardnight.store.profiles import key_of
from cardnight.store.reports import settlement_news
from cardnight.table import Match
from cardnight.words import Problem


class Settlement(Struct, frozen=True):
    entry: Entry
    match: Match | None  # as it ends; None if it is too damaged to be played out
    news: str = ""  # what the player should be told

    def write(self, db: Connection) -> None:
        if self.match is None:
            matches.give_up(db, self.entry.token)
        elif self.match.rounds:
            matches.save(db, self.entry.token, self.match, datetime.now(UTC))
        else:
            matches.delete(db, self.entry.token)

    def wallets(self) -> dict[str, int]:
        """What the people at this machine leave with, by their profiles' keys."""
        if self.match is None:
            return {}
        setup, scores = self.match.setup, self.match.scores
        return {key_of(setup.players[seat].name): scores[seat] for seat in setup.local_seats}


def settlement_of(database: Database, entry: Entry) -> Settlement:
    """For a match that the caller has claimed. Nothing is written yet."""
    try:
        match = database.read(lambda db: matches.load(db, entry.id))
    except Unavailable:
        raise
    except Problem as damage:
        return Settlement(entry, None, str(damage))
    return settled(entry, match)


def settled(entry: Entry, match: Match) -> Settlement:
    ended = match if match.over else match.ended()
    at_stake = match.turn is not None and not match.rounds[-1].practice
    return Settlement(entry, ended, settlement_news(entry.id, ended) if at_stake else "")


def free_wallets(database: Database, claims: Claims, names: list[str]) -> list[Settlement]:
    """Claim these people's wallets and the tables at which they lie, and end those."""

    def tables() -> list[Entry]:
        return database.read(lambda db: matches.open_tables(db, list(map(key_of, names))))

    for name in names:
        claims.wallet(name)
    for entry in tables():
        claims.match(entry)
    # Until it was claimed, another copy could end a table for somebody else who sat there.
    return [settlement_of(database, entry) for entry in tables()]
