"""What a match gives its people: their hands, their statistics and their wallets."""

from datetime import datetime
from sqlite3 import Connection

from cardnight.game import LEVELS
from cardnight.store.history import PEOPLE
from cardnight.table import Match


def seat_people(db: Connection, number: int, match: Match, index: int) -> None:
    """Put the match in the history of those who are dealt that round, or sit at its own screen."""
    for seat, player in enumerate(match.players_of(index)):
        played = match.rounds[index] if match.rounds else None
        if player.is_local or (played and (played.unread or match.was_dealt_in(played, seat))):
            db.execute(
                """INSERT INTO seats (person, game, match, seat, at_the_screen)
                SELECT id, ?, ?, ?, ? FROM people WHERE id = ? ON CONFLICT DO NOTHING""",
                (match.setup.game.key, number, seat, player.is_local, player.person),
            )


def credit_round(db: Connection, number: int, match: Match, index: int, when: datetime) -> None:
    """A finished round goes to whoever was dealt it, even if their seat has changed hands since."""
    played, game = match.rounds[index], match.setup.game
    assert played.payoffs is not None
    for seat, player in enumerate(match.players_of(index)):
        if player.person is None or not match.was_dealt_in(played, seat):
            continue
        hand = "INSERT OR IGNORE INTO hands SELECT id, ?, ?, ? FROM people WHERE id = ?"
        is_new = db.execute(hand, (number, index, seat, player.person)).rowcount
        if played.practice or not is_new:
            continue
        payoff = played.payoffs[seat]
        alike = (
            _opponents(match, index, seat),
            *game.luck.holding(match.setup.rules, played, seat),
        )
        sums = (match.won_round(played, seat), float(payoff), float(payoff) ** 2)
        db.execute(
            """INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?, 1, ?, ?, ?)
            ON CONFLICT (person, game, opponents, pool, size, holding, match) DO UPDATE SET
            rounds = rounds + 1, won = won + excluded.won, total = total + excluded.total,
            squares = squares + excluded.squares""",
            (player.person, game.key, *alike, number, *sums),
        )
        if player.is_local and match.uses_wallets:
            _set_wallet(db, player.person, played.scores[seat] + payoff, when, hands=1)


def credit_match(db: Connection, number: int, match: Match, when: datetime) -> None:
    """The new wallets taken since it was last saved and, once it is over, who won it."""
    own = "WHERE (person, game, match) = (?, ?, ?)"
    for entrant in match.entrants if match.over else ():
        key = (entrant.player.person, match.setup.game.key, number)
        db.execute(f"UPDATE seats SET won = ? {own}", (match.counts_as_won(entrant), *key))
    for seat, player in enumerate(match.setup.players):
        key = (player.person, match.setup.game.key, number)
        if player.is_local and match.uses_wallets and (taken := match.new_wallets[seat]):
            query = f"SELECT ? - new_wallets FROM seats {own}"
            for (more,) in db.execute(query, (taken, *key)).fetchall():
                if more > 0:
                    db.execute(f"UPDATE seats SET new_wallets = ? {own}", (taken, *key))
                    change = "UPDATE people SET new_wallets = new_wallets + ? WHERE id = ?"
                    db.execute(change, (more, player.person))
                    _set_wallet(db, player.person, match.scores[seat], when, hands=0)


def _opponents(match: Match, index: int, seat: int) -> str:
    played = match.rounds[index]
    others = [
        player
        for other, player in enumerate(match.players_of(index))
        if other != seat and match.was_dealt_in(played, other)
    ]
    if not all(player.is_bot for player in others):
        return PEOPLE
    kinds = [player.kind for player in others]
    return next((level for level in reversed(LEVELS) if level in kinds), kinds[0])


def _set_wallet(db: Connection, person: int | None, chips: int, when: datetime, hands: int) -> None:
    db.execute("UPDATE people SET wallet = ? WHERE id = ?", (chips, person))
    db.execute(
        """INSERT OR IGNORE INTO wallets SELECT person, entry + 1, ?, hands + ?, ? FROM wallets
        WHERE person = ? ORDER BY entry DESC LIMIT 1""",
        (when.timestamp(), hands, chips, person),
    )
