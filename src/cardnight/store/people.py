"""People, with their wallets, tokens, preferences and last set-ups."""

import time
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from sqlite3 import Connection
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta
from msgspec.structs import replace

from cardnight.draw.rules import WALLET
from cardnight.game import Rules
from cardnight.games import GAMES
from cardnight.refusal import Reason, Refused
from cardnight.scene.settings import Settings
from cardnight.store import notation, settings, statistics
from cardnight.store.base import Base
from cardnight.store.errors import Warn
from cardnight.store.history import Statistics, Wallet
from cardnight.store.rows import GARBLED, decoded, encoded, sound
from cardnight.table import Game, Person, Player, Setup, distinct_names, name_key
from cardnight.table.people import new_id
from cardnight.table.players import spelling_key
from cardnight.table.seats import DEFAULT_SEATS, read_seats
from cardnight.table.setup import MAX_WALLET
from cardnight.words import Problem, _

# Why a person's tokens stopped working: a new phone took over, or the host removed a guest, or
# signed out a profile's phones.
SignOut: TypeAlias = Literal["moved", "removed", "signed out"]

_Chips = Annotated[int, Meta(ge=0, le=MAX_WALLET)]


class People(Base):
    def __init__(self, warn: Warn) -> None:
        super().__init__(warn)
        if old_names := settings.old_names():
            self._take_in(old_names)

    def me(self) -> Person:
        """The profile at this machine's screen. At first it is "Player", who is not yet saved."""
        chosen, profiles = self._read(lambda db: (_chosen(db), profiles_in(db)))
        if not profiles:
            return Person(chosen, _("Player"), is_profile=True)
        return next((profile for profile in profiles if profile.id == chosen), profiles[0])

    def choose_me(self, person: Person) -> None:
        if not person.is_profile:
            raise ValueError("a guest cannot be the person at this machine")

        def work(db: Connection) -> None:
            add(db, person)
            put_first(db, [person.id])
            choose(db, person.id)

        self._write(work)

    def profiles(self) -> list[Person]:
        """The latest to have played comes first."""
        return self._read(profiles_in)

    def person(self, id: int) -> Person | None:
        found = self._read(lambda db: with_ids(db, [id]))
        return found.get(id) or (me if (me := self.me()).id == id else None)

    def profile_named(self, typed: str) -> Person | None:
        """For a name typed at this machine. Nothing else is ever found by its name."""
        return self._read(lambda db: profile_named(db, typed))

    def save_person(self, person: Person) -> None:
        """Add them, or change their name and avatar."""
        person.as_player()  # refuses a name or an avatar that no seat could show
        self._write(lambda db: save(db, person))

    def wallet(self, id: int) -> Wallet:
        query = "SELECT wallet, new_wallets, name FROM people WHERE id = ?"
        row = self._read(lambda db: db.execute(query, (id,)).fetchone()) or (WALLET, 0, "")
        for chips, taken in sound([row[:2]], tuple[_Chips, _Chips]):
            return Wallet(chips, taken)
        damaged = _("{name}'s wallet is damaged. Delete the profile to start again.")
        raise Problem(damaged.format(name=row[2]))

    def statistics(self, id: int) -> Statistics:
        if (person := self.person(id)) is None:
            self.check_readable()
            raise Problem(_("There is no such person."))
        games, history = self._read(
            lambda db: (
                tuple(statistics.of_game(db, id, game) for game in GAMES),
                statistics.wallet_history(db, id),
            )
        )
        return Statistics(person, self.wallet(id), games, history)

    def person_with_token(self, token: str) -> Person | None:
        which = "id = (SELECT person FROM tokens WHERE hash = ?)"
        return next(iter(self._read(lambda db: where(db, which, _hash(token)))), None)

    def why_signed_out(self, token: str) -> SignOut | None:
        rows = self._rows("SELECT why FROM old_tokens WHERE hash = ?", _hash(token))
        return next((why for (why,) in sound(rows, tuple[SignOut])), None)

    def token_count(self, id: int) -> int:
        query = "SELECT count(*) FROM tokens WHERE person = ?"
        return int(self._read(lambda db: db.execute(query, (id,)).fetchone())[0])

    def preferences(self, id: int) -> Settings | None:
        """Those of their phone. The host's are in the settings file."""
        query = "SELECT preferences FROM people WHERE id = ?"
        row = self._read(lambda db: db.execute(query, (id,)).fetchone())
        return decoded(row[0], Settings) if row else None

    def keep_preferences(self, person: Person, settings: Settings) -> None:
        def work(db: Connection) -> None:
            add(db, person)
            change = "UPDATE people SET preferences = ? WHERE id = ?"
            db.execute(change, (encoded(settings), person.id))

        self._write(work, replaces=("preferences", person.id))

    def with_people(self, setup: Setup) -> Setup:
        """Give each `you` seat that has no saved person the profile of its name, or a new one.

        Nothing is saved. Only names that were typed at this machine may be given to it.
        """
        players = list(setup.players)
        known = self._read(lambda db: with_ids(db, (player.person for player in players)))
        for seat in setup.local_seats:
            player = players[seat]
            if player.person not in known:
                me = self.me()
                profile = self.profile_named(player.name) or (
                    me if me.name == player.name else None
                )
                person = profile.id if profile else player.person or new_id()
                if person in (other.person for other in players[:seat] + players[seat + 1 :]):
                    raise Refused(Reason.REPEATED_NAME, name=player.name)
                players[seat] = replace(player, person=person)
        return replace(setup, players=tuple(players))

    def last_setup(self, person: Person, game: Game) -> Setup | None:
        """With people's present names. There is none if one of its people has been deleted."""
        setup = settings.last_setup(game) if person.is_profile else self._guests_setup(person, game)
        if setup is None:
            return None
        people = {player.person for player in setup.players} - {None}
        known = self._read(lambda db: with_ids(db, people))
        if people - known.keys():
            return None
        players = [known[p.person].as_player(p.kind) if p.person else p for p in setup.players]
        return replace(setup, players=_told_apart(players))

    def remember_setup(self, person: Person, setup: Setup) -> None:
        """Keep all but its deal number and wallets. Its profiles take the avatars that it has."""
        if not person.is_profile:
            self._write(lambda db: _keep_guests_setup(db, person, settings.lasting(setup)))
            return
        setup = self.with_people(setup)
        seated = [setup.players[seat] for seat in setup.local_seats]
        # Whoever sets up a match here and leaves themselves out has handed over the screen.
        hands_over = person.id == self.me().id and person.id not in (p.person for p in seated)

        def work(db: Connection) -> None:
            for profile in map(as_profile, seated):
                old = with_ids(db, [profile.id]).get(profile.id, profile)
                if name_key(old.name) == name_key(profile.name):
                    save(db, profile)
            put_first(db, [player.person for player in seated])
            if seated and hands_over:
                choose(db, as_profile(seated[0]).id)

        self._write(work)
        settings.remember_setup(setup)

    def usual_setup(self, person: Person, game: Game) -> Setup:
        """Their last one, with them in it. At first, they play three bots."""
        setup = self.last_setup(person, game)
        if setup is None:
            return _against_bots(person, game, game.default_rules)
        players = list(setup.players)
        if setup.local_seats and person.id not in (player.person for player in players):
            players[setup.local_seats[0]] = person.as_player()
        return replace(setup, players=_told_apart(players))

    def quick_setup(self, person: Person, game: Game) -> Setup:
        """For a match that starts with no set-up screen, and so must not open to the network."""
        setup = self.usual_setup(person, game)
        if not setup.has_guests:
            return setup
        return _against_bots(person, game, game.with_buy_in(setup.rules, 0))  # that was for company

    def _guests_setup(self, person: Person, game: Game) -> Setup | None:
        query = "SELECT setup FROM setups WHERE (person, game) = (?, ?)"
        row = self._read(lambda db: db.execute(query, (person.id, game.key)).fetchone())
        if row and (found := decoded(row[0], tuple[notation.WrittenSetup, notation.People])):
            with suppress(Problem, Refused):
                return notation.with_people(notation.read_setup(found[0]), found[1])
        return None

    def _take_in(self, old_names: list[Player]) -> None:
        """Earlier releases listed people by name in the settings, and in the last set-ups."""

        setups = list(filter(None, map(settings.last_setup, GAMES)))
        seated = [p for setup in setups for p in setup.players if p.is_local and not p.person]

        def work(db: Connection) -> None:
            put_first(db, [profile_for(db, player).id for player in (*old_names, *seated)])

        if self.behind:  # the next launch tries again
            return
        with suppress(Problem, Refused):
            self._database.write_now(work)
            for setup in setups:
                settings.remember_setup(self.with_people(setup))
            settings.forget_old_names()


def where(db: Connection, which: str, *values: object) -> list[Person]:
    """A person whose row is garbled is left out."""
    rows = db.execute(f"SELECT id, name, avatar, is_profile FROM people WHERE {which}", values)
    found = []
    for id, name, avatar, is_profile in sound(rows, tuple[int, str, int, bool]):
        with suppress(*GARBLED):
            Player(name, avatar)
            found.append(Person(id, name, avatar, is_profile))
    return found


def with_ids(db: Connection, ids: Iterable[int | None]) -> dict[int | None, Person]:
    found = where(db, "id IN (SELECT value FROM json_each(?))", encoded(list(ids)))
    return {person.id: person for person in found}


def profiles_in(db: Connection) -> list[Person]:
    return where(db, "is_profile ORDER BY recency DESC, name")


def profile_named(db: Connection, typed: str) -> Person | None:
    """An earlier release could save two that look alike, so the nearer spelling is preferred."""
    name = " ".join(typed.split())
    alike = [profile for profile in profiles_in(db) if name_key(profile.name) == name_key(name)]
    return min(alike, key=lambda p: spelling_key(p.name) != spelling_key(name), default=None)


def profile_for(db: Connection, player: Player) -> Person:
    """The profile of that name, which is made if there is none."""
    profile = profile_named(db, player.name) or as_profile(player)
    add(db, profile)
    return profile


def as_profile(player: Player) -> Person:
    return Person(player.person or new_id(), player.name, player.avatar, is_profile=True)


def add(db: Connection, person: Person) -> None:
    """Unless they are there already."""
    insert = "INSERT OR IGNORE INTO people (id, name, avatar, is_profile, wallet)"
    values = (person.id, person.name, person.avatar, person.is_profile, WALLET)
    if db.execute(f"{insert} VALUES (?, ?, ?, ?, ?)", values).rowcount:
        db.execute("INSERT INTO wallets VALUES (?, 0, ?, 0, ?)", (person.id, time.time(), WALLET))


def save(db: Connection, person: Person) -> None:
    """It never makes a profile of a guest."""
    add(db, person)
    change = "UPDATE people SET name = ?, avatar = ? WHERE id = ?"
    db.execute(change, (person.name, person.avatar, person.id))


def delete(db: Connection, id: int) -> None:
    db.execute("DELETE FROM people WHERE id = ?", (id,))
    db.execute("UPDATE host SET person = ? WHERE person = ?", (new_id(), id))


def choose(db: Connection, id: int) -> None:
    db.execute("UPDATE host SET person = ?", (id,))


def put_first(db: Connection, ids: list[int | None]) -> None:
    change = "UPDATE people SET recency = (SELECT max(recency) + 1 FROM people) WHERE id = ?"
    db.executemany(change, ((id,) for id in reversed(ids)))


def add_token(db: Connection, token: str, person: int) -> None:
    insert = "INSERT OR REPLACE INTO tokens SELECT ?, id FROM people WHERE id = ?"
    db.execute(insert, (_hash(token), person))


def sign_out(db: Connection, person: int, why: SignOut) -> None:
    keep = "INSERT OR REPLACE INTO old_tokens SELECT hash, ? FROM tokens WHERE person = ?"
    db.execute(keep, (why, person))
    db.execute("DELETE FROM tokens WHERE person = ?", (person,))


def _hash(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def _chosen(db: Connection) -> int:
    return next(iter(sound(db.execute("SELECT person FROM host"), tuple[int])), (new_id(),))[0]


def _keep_guests_setup(db: Connection, person: Person, setup: Setup) -> None:
    add(db, person)
    written = encoded([notation.write_setup(setup), [player.person for player in setup.players]])
    db.execute("REPLACE INTO setups VALUES (?, ?, ?)", (person.id, setup.game.key, written))


def _against_bots(person: Person, game: Game, rules: Rules) -> Setup:
    return Setup(game, rules, read_seats(DEFAULT_SEATS, game, [person]))


def _told_apart(players: list[Player]) -> tuple[Player, ...]:
    """A person keeps their name, and a bot or an open seat that looks like them is numbered."""
    order = sorted(range(len(players)), key=lambda seat: players[seat].person is None)
    names = dict(zip(order, distinct_names(players[seat].name for seat in order), strict=True))
    return tuple(replace(player, name=names[seat]) for seat, player in enumerate(players))
