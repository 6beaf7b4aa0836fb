"""Ending a poker match that was left open, so that its wallets can go elsewhere."""

from datetime import datetime
from sqlite3 import Connection

from msgspec import Struct

from cardnight.store import matches
from cardnight.store.loading import StoredMatch
from cardnight.table import Match
from cardnight.words import Problem, _, listed


class Settlement(Struct, frozen=True):
    key: str
    match: Match | None  # as it ends; None if it is too damaged to be read
    news: str = ""  # what the player should be told

    @staticmethod
    def of(key: str, stored: StoredMatch) -> "Settlement":
        try:
            match = stored.to_play_on()
        except Problem as damage:
            return Settlement(key, None, str(damage))
        ended = match if match.over else match.ended()
        if match.has_wallet_at_stake:
            return Settlement(key, ended, _news(stored.number, ended))
        is_void = match.turn is not None and not match.rounds[-1].practice
        told = _("The unfinished hand of match {id} is void, and everybody has their chips back.")
        return Settlement(key, ended, told.format(id=stored.number) if is_void else "")

    def write(self, db: Connection, when: datetime) -> None:
        if self.match is None:
            matches.give_up(db, self.key)
        elif self.match.rounds:
            matches.save(db, self.key, self.match, when)
        else:
            matches.delete(db, self.key)


def _news(number: int, ended: Match) -> str:
    payoffs = ended.rounds[-1].payoffs or ()
    results = listed(
        f"{ended.setup.players[seat].name} {payoffs[seat]:+,}" for seat in ended.setup.local_seats
    )
    told = _("The unfinished hand of match {id} was played out by checking or folding: {results}.")
    return told.format(id=number, results=results)
