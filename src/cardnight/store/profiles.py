"""People at this machine: their wallets, and the tallies that statistics are drawn from."""

from datetime import datetime
from sqlite3 import Connection
from typing import Any

import msgspec

from cardnight.draw.rules import WALLET
from cardnight.game import LEVELS
from cardnight.refusal import Refused
from cardnight.store.history import PEOPLE, Profile
from cardnight.table import Match, Player, Round, name_key
from cardnight.table.setup import MAX_WALLET

_PROFILES = "SELECT name, avatar, wallet, new_wallets FROM profiles"


def key_of(name: str) -> str:
    """Of a name as it was typed."""
    return name_key(" ".join(name.split())).encode(errors="replace").decode()


def every(db: Connection) -> list[Profile]:
    return list(map(_profile, db.execute(f"{_PROFILES} ORDER BY key").fetchall()))


def find(db: Connection, name: str) -> Profile | None:
    row = db.execute(f"{_PROFILES} WHERE key = ?", (key_of(name),)).fetchone()
    return None if row is None else _profile(row)


def delete(db: Connection, name: str) -> None:
    db.execute("DELETE FROM profiles WHERE key = ?", (key_of(name),))


def enrol(db: Connection, player: Player, when: datetime, wallet: int = WALLET) -> None:
    """Give the player's profile their spelling and avatar, or make one with that wallet."""
    values = (player.name, player.avatar, key_of(player.name))
    if not db.execute("UPDATE profiles SET name = ?, avatar = ? WHERE key = ?", values).rowcount:
        made = db.execute(
            "INSERT INTO profiles (name, avatar, key, wallet) VALUES (?, ?, ?, ?)",
            (*values, wallet),
        )
        db.execute(
            "INSERT INTO wallets VALUES (?, 0, ?, 0, ?)", (made.lastrowid, when.timestamp(), wallet)
        )


def seat(db: Connection, number: int, match: Match, when: datetime) -> None:
    """Tie the local seats of a new match to profiles, making those that are missing."""
    setup = match.first_setup
    for place in () if setup.practice else setup.local_seats:
        player = setup.players[place]
        enrol(db, player, when, setup.wallets[place] if setup.wallets else WALLET)
        db.execute(
            "INSERT INTO seats (profile, game, match, seat) SELECT id, ?, ?, ? FROM profiles"
            " WHERE key = ?",
            (setup.game.key, number, place, key_of(player.name)),
        )


def credit(db: Connection, number: int, match: Match, settled: int, when: datetime) -> None:
    """Give the profiles at a match what has come of it since its first `settled` rounds."""
    rounds = match.rounds[settled : match.finished_rounds]
    rows = db.execute("SELECT profile, seat, new_wallets FROM seats WHERE match = ?", (number,))
    for profile, place, counted in msgspec.convert(rows.fetchall(), list[tuple[int, int, int]]):
        if place not in match.setup.local_seats:
            raise msgspec.ValidationError(f"seat {place} of match {number} has a profile")
        for played in rounds:
            if not played.practice and match.was_dealt_in(played, place):
                _credit_round(db, profile, number, match, played, place, when)
        taken, won = match.new_wallets[place], match.counts_as_won(place) if match.over else None
        if taken > counted and match.uses_wallets:
            more = "UPDATE profiles SET new_wallets = new_wallets + ? WHERE id = ?"
            db.execute(more, (taken - counted, profile))
            _set_wallet(db, profile, match.scores[place], when, hands=0)
        db.execute(
            "UPDATE seats SET new_wallets = ?, won = ? WHERE (profile, match, game) = (?, ?, ?)",
            (taken, won, profile, number, match.setup.game.key),
        )


def _profile(row: Any) -> Profile:
    profile = Profile(*msgspec.convert(row, tuple[str, int, int, int]))
    try:
        Player(profile.name, profile.avatar)
    except Refused as refusal:
        raise msgspec.ValidationError(str(refusal)) from None
    if not 0 <= profile.wallet <= MAX_WALLET:
        raise msgspec.ValidationError(f"a wallet of {profile.wallet}")
    return profile


def _credit_round(
    db: Connection,
    profile: int,
    number: int,
    match: Match,
    played: Round,
    place: int,
    when: datetime,
) -> None:
    assert played.payoffs is not None
    payoff = played.payoffs[place]
    game, rules = match.setup.game, match.setup.rules
    alike = (game.key, _opponents(match, played, place), *game.luck.holding(rules, played, place))
    db.execute(
        """INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?, 1, ?, ?, ?)
        ON CONFLICT (profile, game, opponents, pool, size, holding, match) DO UPDATE SET
        rounds = rounds + 1, won = won + excluded.won, total = total + excluded.total,
        squares = squares + excluded.squares""",
        (
            profile,
            *alike,
            number,
            match.won_round(played, place),
            float(payoff),
            float(payoff) ** 2,
        ),
    )
    if match.uses_wallets:
        _set_wallet(db, profile, played.scores[place] + payoff, when, hands=1)


def _opponents(match: Match, played: Round, place: int) -> str:
    others = [
        player
        for other, player in enumerate(match.setup.players)
        if other != place and match.was_dealt_in(played, other)
    ]
    if not all(player.is_bot for player in others):
        return PEOPLE
    kinds = [player.kind for player in others]
    return next((level for level in reversed(LEVELS) if level in kinds), kinds[0])


def _set_wallet(db: Connection, profile: int, chips: int, when: datetime, hands: int) -> None:
    db.execute("UPDATE profiles SET wallet = ? WHERE id = ?", (chips, profile))
    db.execute(
        """INSERT INTO wallets SELECT profile, entry + 1, ?, hands + ?, ? FROM wallets
        WHERE profile = ? ORDER BY entry DESC LIMIT 1""",
        (when.timestamp(), hands, chips, profile),
    )
