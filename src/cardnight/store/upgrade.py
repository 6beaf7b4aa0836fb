"""Filling in version 3 of the database from what earlier releases stored.

It runs inside the migration's one transaction. Those releases knew guests only by name, so this is
the last place where a name stands for a person. Each new id is worked out from what it replaces,
so that a copy in memory and the file, upgraded separately, agree.
"""

import secrets
from collections import defaultdict
from collections.abc import Callable, Hashable
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from msgspec.structs import replace

from cardnight.games import game_named
from cardnight.store import clubs, evenings, matches, notation, people, released, tallies
from cardnight.store.clubs import NewEvening, SavedClub, SavedSeat, SavedTable
from cardnight.store.loading import Details, StoredMatch, with_details
from cardnight.store.released import Hosting, Line
from cardnight.store.rows import GARBLED, Time, decoded, encoded, select, sound
from cardnight.table import Match, NewWallet, Person, Player
from cardnight.table.ledger import RoundResult, results_of
from cardnight.table.players import spelling_key
from cardnight.table.seats import is_made_up
from cardnight.words import Problem


class _OldMatch(NamedTuple):
    number: int
    finished: bool
    when: datetime
    hosting: Hosting | None


class _Guests:
    """The guests of the club, or of one hosted table."""

    def __init__(self, db: Connection, scope: str, label: Callable[[Player], Hashable]) -> None:
        """Players with the same `label` are one person."""
        self.by_token: dict[str, int] = {}
        self._db, self._scope, self._label = db, scope, label
        self._by_label: dict[Hashable, int] = {}

    def admit(self, token: str, player: Player, person: int | None = None) -> None:
        if person is None:
            person = self._person(player)
            people.add_token(self._db, token, person)
        self.by_token[token] = self._by_label[self._label(player)] = person

    def person_of(self, player: Player) -> int | None:
        """An open seat is nobody's. Somebody who has gone becomes a person with no token."""
        if self._label(player) in self._by_label:
            return self._by_label[self._label(player)]
        return None if is_made_up(player.name) else self._person(player)

    def named(self, player: Player) -> Player:
        return replace(player, person=self.person_of(player)) if player.is_guest else player

    def _person(self, player: Player) -> int:
        id = _id("guest", self._scope, self._label(player))
        people.add(self._db, Person(id, player.name, player.avatar))
        return id


def fill_in(db: Connection, folder: Path) -> None:
    tables: dict[str, list[_OldMatch]] = defaultdict(list)  # by link, in the order played
    query = "SELECT id, finished, played, details FROM matches WHERE NOT imported ORDER BY id"
    for number, finished, played, blob in select(db, query):
        hosting = decoded(blob, Hosting)
        (seconds,) = next(iter(sound([(played,)], tuple[Time])), (0,))
        old = _OldMatch(number, bool(finished), datetime.fromtimestamp(seconds, UTC), hosting)
        tables[hosting.link if hosting else str(number)].append(old)
    _tie_to_profiles(db)
    in_club = {
        k: old for k, old in tables.items() if any(m.hosting and m.hosting.clubs_own for m in old)
    }
    club = released.read_club(folder)
    # The club's first release did not mark its matches.
    in_club |= {t.link: tables[t.link] for t in club.tables if t.link in tables} if club else {}
    for link, played_there in tables.items():
        if link not in in_club:
            _table_outside_the_club(db, link, played_there)
    if club or in_club:
        _club(db, club, in_club)
    for (number,) in select(db, "SELECT id FROM matches WHERE imported AND changes != '[]'"):
        with suppress(Problem):
            matches.write_entrants(db, number, StoredMatch.read(db, number).whole())


def _tie_to_profiles(db: Connection) -> None:
    """This needs no match to be played through, which would be slow for a long history."""
    db.execute("UPDATE matches SET details = NULL")
    db.execute("""UPDATE people SET recency = coalesce((SELECT max(recency)
        FROM seats JOIN matches ON matches.id = match WHERE person = people.id), 0)""")
    query = "SELECT id, game, setup, players, practice FROM matches WHERE NOT imported"
    for number, game, setup, text, practice in select(db, query):
        players = decoded(text, tuple[Player, ...]) or ()
        for seat, player in enumerate(players if practice else ()):  # which had no seats
            if player.is_local and (profile := people.profile_named(db, player.name)):
                insert = "INSERT OR IGNORE INTO seats VALUES (?, ?, ?, ?, 0, NULL, 1)"
                db.execute(insert, (profile.id, game, number, seat))
        seated = dict(select(db, "SELECT seat, person FROM seats WHERE match = ?", number))
        ids = tuple(seated.get(seat) for seat in range(len(players)))
        humans = [seat for seat, player in enumerate(players) if not player.is_bot]
        written = decoded(setup, notation.WrittenSetup)
        db.execute(
            """UPDATE matches SET players = ?, details = ?, uses_wallets = ?, lone_person = ?
            WHERE id = ?""",
            (
                encoded(list(map(notation.with_person, players, ids))) if players else text,
                encoded(Details(ids)),
                bool(written and written.wallets and not practice),
                ids[humans[0]] if len(humans) == 1 else None,
                number,
            ),
        )
    db.execute("""INSERT OR IGNORE INTO hands SELECT person, s.match, number, seat
        FROM seats s JOIN matches m ON m.id = s.match JOIN rounds r ON r.match = s.match
        WHERE number < settled AND seat BETWEEN 0 AND 99
        AND CASE WHEN json_valid(round)
            THEN json_extract(round, '$.hands[' || seat || ']') END != ''""")


def _table_outside_the_club(db: Connection, link: str, old: list[_OldMatch]) -> None:
    """One that was hosted becomes a club of one table."""
    last, hosting = old[-1], old[-1].hosting or Hosting(link)
    query = "SELECT players FROM matches WHERE id = ?"
    players = decoded(select(db, query, last.number)[0][0], tuple[Player, ...]) or ()
    hosted = hosting.address is not None or any(player.is_guest for player in players)
    if all(each.finished for each in old) and not hosted:
        return
    guests = _Guests(db, link, lambda player: spelling_key(player.name))
    for seat, player in enumerate(players):
        if player.is_guest and seat in hosting.seats:
            guests.admit(hosting.seats[seat], player)
    for newcomer in hosting.newcomers:
        guests.admit(newcomer.token, newcomer.player)
    club = None
    if hosted:
        club, members = _id("club", link), tuple(guests.by_token.values())
        saved = SavedClub(club, link, True, hosting.address, hosting.port, members=members)
        clubs.save_club(db, replace(saved, last_played=last.when.timestamp()))
    for result in _table(db, link, old, guests):
        evenings.add_result(db, 0, result)
    _save_table(db, last.number, hosting, len(players), guests, club)


def _club(db: Connection, club: released.Club | None, tables: dict[str, list[_OldMatch]]) -> None:
    """If its file is missing or damaged, it has a new link and no members, but keeps its past."""
    club = club or released.Club(released.Keys(secrets.token_urlsafe(16)), released.Register())
    id, register = _id("the club"), club.register
    # A new phone kept the name and the avatar. Somebody who took a removed name seldom has both.
    guests = _Guests(db, "the club", lambda player: (player.name, player.avatar))
    for number, player in register.people.items():
        token = club.keys.seats.get(number)
        if token == register.host_token:  # that name was typed at this machine
            profile = people.profile_for(db, replace(player, person=_id("the host")))
            if token in register.whereabouts:  # or the screen would lose its seat
                people.choose(db, profile.id)
            guests.admit(token, player, profile.id)
        elif token:
            guests.admit(token, player)
    _evenings(db, club, id, tables, guests)
    tonight = _evening(id, 1)
    for link, old in tables.items():
        clubs.save_table(db, SavedTable(_id("table", link), id), old[-1].number)
    db.execute("UPDATE tables SET ended = 1 WHERE club = ?", (id,))
    for table in club.tables:
        with suppress(Problem, *GARBLED):
            _open_table(db, table, tables.get(table.link, []), guests, id, tonight)
    members = tuple(guests.by_token.values())
    address, port = club.keys.address, club.keys.port
    if address == "127.0.0.1":  # that release saved it whenever it opened with no network
        address = None
    saved = SavedClub(id, club.keys.link, False, address, port, register.host_only, members)
    clubs.save_club(db, replace(saved, evening=tonight, last_played=register.last_played))


def _open_table(
    db: Connection,
    table: released.Table,
    old: list[_OldMatch],
    guests: _Guests,
    club: int,
    evening: int,
) -> None:
    id = _id("table", table.link)
    query = """SELECT json_array_length(standings), dealt FROM matches
        WHERE id = ? AND json_valid(standings)"""
    found = select(db, query, old[-1].number) if old else []
    # The file and the database were saved separately, so a deal in either counts.
    if table.setup and not (found and found[0][1] and not old[-1].finished):
        match = notation.undealt(table.setup)
        setup = replace(match.setup, players=tuple(map(guests.named, match.setup.players)))
        hosting, seats = decoded(table.hosting, Hosting), len(setup.players)
        number = matches.save(db, f"{id:x}", setup.game.new_match(setup), datetime.now(UTC), id)
    elif found:
        hosting, seats, number = old[-1].hosting, found[0][0], old[-1].number
    else:
        return
    db.execute("DELETE FROM tables WHERE id = ?", (id,))
    _save_table(db, number, hosting or Hosting(table.link), seats, guests, club)
    unfinished = "match = ?1 AND number >= (SELECT settled FROM matches WHERE id = ?1)"
    db.execute(f"UPDATE rounds SET evening = ?2 WHERE {unfinished}", (number, evening))


def _evenings(
    db: Connection,
    club: released.Club,
    id: int,
    tables: dict[str, list[_OldMatch]],
    guests: _Guests,
) -> None:
    """The file has two. Rounds from before those are kept in no evening."""
    register = club.register
    played = {link: _table(db, link, old, guests) for link, old in tables.items()}
    earlier = {link: old[-1].hosting.earlier for link, old in tables.items() if old[-1].hosting}
    stored = {(each.match, each.index): each for results in played.values() for each in results}
    now = datetime.fromtimestamp(register.last_played, UTC)

    def result_of(line: Line) -> RoundResult:
        """Its match may have been deleted, and its number given to another in a new database."""
        game = game_named(line.game)
        results = tuple(replace(each, player=guests.named(each.player)) for each in line.results)
        found = stored.get((line.match, line.index))
        if found and [r.payoff for r in found.results] == [r.payoff for r in results]:
            return stored.pop((line.match, line.index))
        return RoundResult(game, None, line.index, 0, now, results)

    last: list[RoundResult] = []
    tonight: list[RoundResult] = []
    for lines, evening in ((register.last_evening, last), (register.lines, tonight)):
        for line in lines:
            with suppress(*GARBLED):
                evening.append(result_of(line))
    for table in club.tables:
        # It counted the rounds of matches that have since been deleted or damaged.
        own = played.get(table.link, [])
        gone = earlier.get(table.link, frozenset()) - {each.match for each in own}
        skipped = table.skipped - sum(line.match in gone for line in register.last_evening)
        for each in own[max(skipped, 0) :]:
            if stored.pop((each.match, each.index), None):
                tonight.append(each)
    for each in stored.values():
        evenings.add_result(db, 0, each)
    began = min([register.last_played, *(each.when.timestamp() for each in tonight)])
    before = min([began - 1, *(each.when.timestamp() for each in last)])
    for number, (start, results) in enumerate([(max(before, 0), last), (began, tonight)]):
        evenings.begin(db, NewEvening(_evening(id, number), id, start))
        for each in sorted(results, key=lambda each: each.match or 0):
            evenings.add_result(db, _evening(id, number), each)


def _table(db: Connection, link: str, old: list[_OldMatch], guests: _Guests) -> list[RoundResult]:
    """Give the guests their rounds, and return the results. A damaged match is left as it is."""
    table, found = _id("table", link), []
    for number, _finished, when, _hosting in old:
        db.execute("UPDATE matches SET table_id = ? WHERE id = ?", (table, number))
        try:
            match = _with_guests(StoredMatch.read(db, number).whole(), guests)
        except Problem:
            continue
        matches.write_rounds(db, number, match, 0, evening=0)
        matches.write_changes(db, number, match)
        matches.write_entrants(db, number, match)
        db.execute("UPDATE matches SET changed = ? WHERE id = ?", (len(match.changes), number))
        for index in range(len(match.rounds)):
            tallies.seat_people(db, number, match, index)
        for index in range(match.finished_rounds):
            tallies.credit_round(db, number, match, index, when)  # profiles have theirs already
            if results := results_of(match, index):
                found.append(RoundResult(match.setup.game, number, index, table, when, results))
        tallies.credit_match(db, number, match, when)
    return found


def _with_guests(match: Match, guests: _Guests) -> Match:
    first = tuple(guests.named(player).person for player in match.first_setup.players)
    later = tuple(
        change.chips if isinstance(change, NewWallet) else guests.named(change.player).person
        for change in match.changes
    )
    return with_details(match, Details(first, later), {*first, *later})


def _save_table(
    db: Connection, match: int, hosting: Hosting, seats: int, guests: _Guests, club: int | None
) -> None:
    """Nobody had asked for their stand-in, so at poker it gives way to sitting out."""
    (game,) = db.execute("SELECT game FROM matches WHERE id = ?", (match,)).fetchone()
    unasked = hosting.stood_in if game == "draw" else frozenset()
    newcomers = {
        each.seat: replace(each.player, person=guests.by_token[each.token])
        for each in hosting.newcomers
        if each.token in guests.by_token
    }
    saved_seats = tuple(
        SavedSeat(
            guests.by_token.get(hosting.seats.get(seat, "")),
            newcomers.get(seat),
            seat in hosting.stood_in - unasked,
            seat in hosting.sitting_out | unasked,
            seat in hosting.idling | unasked,
        )
        for seat in range(seats)
    )
    runner = guests.by_token.get(hosting.runner or "")
    id = _id("table", hosting.link)
    table = SavedTable(id, club, hosting.customs, runner, saved_seats, hosting.rematches)
    clubs.save_table(db, table, match)


def _evening(club: int, number: int) -> int:
    return _id("evening", club, number)


def _id(*source: object) -> int:
    """In the range of `new_id`."""
    return 2**52 + int(sha256(ascii(source).encode()).hexdigest()[:13], 16)
