"""A club's past, written straight into the store."""

import random
from datetime import UTC, datetime, timedelta

from cardnight.games import GAMES
from cardnight.store import evenings
from cardnight.store.clubs import NewEvening
from cardnight.table import GUEST
from cardnight.table.ledger import Result, RoundResult
from cardnight.table.people import new_id

FIRST = datetime(2026, 1, 2, 12, tzinfo=UTC)


def add_evening(store, players, week, rounds=4, games=GAMES):
    """Each game is played at a table of its own, in turns. Returns the evening's id."""
    rng, id, club = random.Random(week), new_id(), store.main_club()
    began = FIRST + timedelta(weeks=week)

    def work(db):
        evenings.begin(db, NewEvening(id, club, began.timestamp()))
        for index in range(rounds):
            for table, game in enumerate(games, 1):
                seated = rng.sample(players, min(4, len(players)))
                lost = [-rng.randint(1, 30) * table**5 for _player in seated[1:]]
                results = tuple(map(Result, range(4), seated, [-sum(lost), *lost]))
                when = began + timedelta(minutes=5 * index + table)
                evenings.add_result(db, id, RoundResult(game, None, index, table, when, results))

    store._write(work)
    return id


def players_of(*phones):
    return [each.person.as_player(GUEST) for each in phones]
