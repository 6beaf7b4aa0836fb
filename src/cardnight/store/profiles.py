"""People at this machine: their wallets, and the tallies that statistics are drawn from."""

from datetime import datetime
from sqlite3 import Connection
from typing import Any

import msgspec

from cardnight import bigtwo
from cardnight.bigtwo.ranking import ranking_for
from cardnight.cards import DECK, Rank
from cardnight.draw.hands import value_of
from cardnight.draw.rules import WALLET
from cardnight.game import LEVELS
from cardnight.refusal import Refused
from cardnight.table import Game, Match, Player, Replay, Round, Setup, name_key
from cardnight.table.history import PEOPLE, Profile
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


def seat(db: Connection, match: int, setup: Setup, when: datetime) -> None:
    """Tie the local seats of a new match to profiles, making those that are missing."""
    for place in () if setup.practice else setup.local_seats:
        player, key = setup.players[place], key_of(setup.players[place].name)
        values = (player.name, player.avatar, key)
        if not db.execute(
            "UPDATE profiles SET name = ?, avatar = ? WHERE key = ?", values
        ).rowcount:
            wallet = setup.wallets[place] if setup.wallets else WALLET
            made = db.execute(
                "INSERT INTO profiles (name, avatar, key, wallet) VALUES (?, ?, ?, ?)",
                (*values, wallet),
            )
            db.execute(
                "INSERT INTO wallets VALUES (?, 0, ?, 0, ?)",
                (made.lastrowid, when.timestamp(), wallet),
            )
        db.execute(
            "INSERT INTO seats (profile, game, match, seat) SELECT id, ?, ?, ? FROM profiles"
            " WHERE key = ?",
            (setup.game, match, place, key),
        )


def credit(db: Connection, number: int, match: Match, settled: int, when: datetime) -> None:
    """Give the profiles at a match what has come of it since its first `settled` rounds."""
    rounds = match.rounds[settled : Replay.count(match)]
    rows = db.execute("SELECT profile, seat, new_wallets FROM seats WHERE match = ?", (number,))
    for profile, place, counted in msgspec.convert(rows.fetchall(), list[tuple[int, int, int]]):
        if place not in match.setup.local_seats:
            raise msgspec.ValidationError(f"seat {place} of match {number} has a profile")
        for played in rounds:
            if not played.practice and _was_dealt_in(played, place):
                _credit_round(db, profile, number, match.setup, played, place, when)
        taken = match.new_wallets[place]
        if taken > counted:
            more = "UPDATE profiles SET new_wallets = new_wallets + ? WHERE id = ?"
            db.execute(more, (taken - counted, profile))
            _set_wallet(db, profile, match.scores[place], when, hands=0)
        db.execute(
            "UPDATE seats SET new_wallets = ?, won = ? WHERE (profile, match, game) = (?, ?, ?)",
            (taken, _won(match, place), profile, number, match.setup.game),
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


def _won(match: Match, place: int) -> bool | None:
    """None if the match does not count."""
    if not match.over:
        return None
    if match.setup.game is Game.DRAW:
        return None if all(played.practice for played in match.rounds) else place in match.winners
    if not match.rounds or any(played.practice for played in match.rounds):
        return None
    # Leaving while ahead is no win.
    return place in match.winners and not match.left


def _was_dealt_in(played: Round, place: int) -> bool:
    return isinstance(played.deal, bigtwo.dealing.Deal) or played.scores[place] > 0


def _credit_round(
    db: Connection,
    profile: int,
    match: int,
    setup: Setup,
    played: Round,
    place: int,
    when: datetime,
) -> None:
    assert played.payoffs is not None
    payoff = played.payoffs[place]
    alike = (setup.game, _opponents(setup, played, place), *_holding(setup, played, place))
    db.execute(
        """INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?, 1, ?, ?, ?)
        ON CONFLICT (profile, game, opponents, pool, size, holding, match) DO UPDATE SET
        rounds = rounds + 1, won = won + excluded.won, total = total + excluded.total,
        squares = squares + excluded.squares""",
        (profile, *alike, match, payoff > 0, float(payoff), float(payoff) ** 2),
    )
    if setup.game is Game.DRAW:
        _set_wallet(db, profile, played.scores[place] + payoff, when, hands=1)


def _opponents(setup: Setup, played: Round, place: int) -> str:
    others = [
        player
        for other, player in enumerate(setup.players)
        if other != place and _was_dealt_in(played, other)
    ]
    if not all(player.is_bot for player in others):
        return PEOPLE
    kinds = [player.kind for player in others]
    return next((level for level in reversed(LEVELS) if level in kinds), kinds[0])


def _holding(setup: Setup, played: Round, place: int) -> tuple[int, int, int]:
    """From how many cards chance chose, how many it chose, and what they came to."""
    hand = played.deal.hands[place]
    if not isinstance(setup.rules, bigtwo.Rules):
        return len(DECK), len(hand), int(value_of(hand).category)
    twos = sum(card.rank is Rank.TWO for card in hand)
    if len(setup.players) != 3:
        return len(DECK), len(hand), twos
    # With three players the lowest card is always dealt, so only the other 51 fall evenly.
    return len(DECK) - 1, len(hand) - (ranking_for(setup.rules).cards[0] in hand), twos


def _set_wallet(db: Connection, profile: int, chips: int, when: datetime, hands: int) -> None:
    db.execute("UPDATE profiles SET wallet = ? WHERE id = ?", (chips, profile))
    db.execute(
        """INSERT INTO wallets SELECT profile, entry + 1, ?, hands + ?, ? FROM wallets
        WHERE profile = ? ORDER BY entry DESC LIMIT 1""",
        (when.timestamp(), hands, chips, profile),
    )
