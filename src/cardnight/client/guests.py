"""The clients of people's phones: one for each token, which outlasts its connections."""

import threading
import time
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress

from cardnight.client.client import Client
from cardnight.client.stack import tables_in
from cardnight.live import Room, Viewer
from cardnight.live.club import new_token
from cardnight.refusal import Reason, Refused
from cardnight.scene import Remark, Tone, routes
from cardnight.scene.pages import Page
from cardnight.scene.settings import Settings
from cardnight.scheduler import call_later
from cardnight.store import Store
from cardnight.words import N_, Problem, _
from cardnight.words.language import SYSTEM

MAX_NAMELESS = 20
SECONDS_OF_A_REQUEST = 300  # to come in, once its page has closed
SECONDS_REMEMBERED = 6 * 3600  # a client with no connection; its browser still has the trail

LINK_RENEWED = N_("The host has renewed the link. Ask for the new one.")

_SIGNED_OUT = {
    "moved": N_("You have moved to a new phone, so this one is signed out."),
    "removed": N_("The host has removed you from the club."),
    "signed out": N_("The host has signed this phone out."),
}
_TAPS_KEPT = 16
_OPEN_TO_THE_NAMELESS = routes.AtTable | routes.Rules | routes.Standings | routes.TableSettings


class GuestClient(Client):
    """Every tab of one browser shows the same client."""

    face = "phone"

    def __init__(self, store: Store, room: Room, token: str, old_token: str = "") -> None:
        """`old_token` is one that its browser had, and that opens nothing."""
        self._signed_out = store.why_signed_out(old_token) if old_token else None
        self.token = token
        self.connections = 0  # `Guests` counts them
        self.last_seen = time.monotonic()
        self.taps: dict[str, Future[None] | None] = {}  # the latest, by id; None if it came late
        self.is_dismissed = False  # its token opens nothing any more
        self._person = room.person_with_token(token)
        self.link = _link_of(room)  # as this client may know it
        self._browser_language = "en"
        super().__init__(store, room, Settings())

    def greet(
        self, language: str, trail: Sequence[routes.Route], settings: Settings | None
    ) -> Future[None]:
        """For each new connection. What its browser remembers is used only by a new client."""

        def greet() -> None:
            self._browser_language = language
            if not self._stack:
                self.settings = settings or self.settings
                self._enter(() if self._signed_out else trail)

        return self._do(greet)

    def note_tap(self, tap: str, outcome: Future[None] | None) -> None:
        self.taps = dict([*self.taps.items(), (tap, outcome)][-_TAPS_KEPT:])

    @property
    def why_dismissed(self) -> str:
        if why := self.store.why_signed_out(self.token):
            return _(_SIGNED_OUT[why])
        if self.link != _link_of(self.room):
            return _(LINK_RENEWED)
        return _("This page is no longer signed in. Ask the host for the link.")

    def change_setting(self, key: str, value: object) -> None:
        self.settings = self.settings.changed({key: value})
        if self._person:
            self.store.keep_preferences(self._person, self.settings)

    def _identity(self) -> Viewer:
        chosen, club = self.settings.language, self.room.now.club
        return Viewer(
            id=self._id,
            person=self._person,
            is_owner=club is not None and club.is_owner(self._person),
            language=self._browser_language if chosen == SYSTEM else chosen,
            settings=self.settings,
            connected=self.connections > 0 and not self.is_dismissed,
            token=self.token,
        )

    def _go(self, route: routes.Route) -> None:
        if self._person is None and isinstance(route, routes.Home | routes.Welcome):
            route = routes.Welcome()
        elif self._person is None and not isinstance(route, _OPEN_TO_THE_NAMELESS):
            raise Refused(Reason.NAME_NEEDED)
        elif isinstance(route, routes.Welcome):
            route = routes.Home()
        super()._go(route)

    def _with_ways_out(self, page: Page) -> Page:
        """A phone that was offline when it was signed out is told as it comes back."""
        if self._signed_out and self._person is None and page.name == "welcome":
            page.remark = page.remark or Remark(_(_SIGNED_OUT[self._signed_out]), Tone.STRONG)
        return super()._with_ways_out(page)

    def _follow(self) -> None:
        super()._follow()
        before, self._person = self._person, self.room.person_with_token(self.token)
        # A renewed link is told only to those who have given a name.
        if self._person is None and (before or _link_of(self.room) != self.link):
            self.is_dismissed, self._stack = True, ()
        elif self._person:
            if (link := _link_of(self.room)) not in ("", self.link):
                self.link = link
                self._notify()
            if before is None:
                self._enter(())

    def _enter(self, trail: Sequence[routes.Route]) -> None:
        """Where the trail leads or, without one, where the guest most likely wants to be."""
        if self._person:
            self.room.admit(self._person).result()
            if kept := self.store.preferences(self._person.id):
                self.settings = kept
            elif self.settings != Settings():
                self.store.keep_preferences(self._person, self.settings)
        self._go(routes.Home())
        if any(isinstance(route, routes.Welcome) for route in trail) and self._person:
            trail = ()
        for route in trail[1:] if trail else self._first_routes():
            with suppress(Refused, Problem):  # what it names may have gone
                self._go(route)
        was_at_a_table = any(isinstance(route, routes.AtTable) for route in trail)
        if was_at_a_table and not tables_in(self._stack):
            for route in self._first_routes():
                self._go(route)

    def _first_routes(self) -> list[routes.Route]:
        club = self.room.now.club
        if club is None or self._person is None:
            return []
        if club.saved.single:
            return [routes.AtTable(table) for table in club.tables]
        table = club.table_of(self._person.id)
        return [routes.Friends(), *([routes.AtTable(table)] if table else [])]


class Guests:
    """Any thread may use it."""

    def __init__(self, store: Store, room: Room) -> None:
        self._room, self._store = room, store
        self._clients: dict[str, GuestClient] = {}
        self._lock = threading.Lock()

    @property
    def link(self) -> str:
        """The club's part of the address. Empty once it has closed."""
        return _link_of(self._room)

    def was_renewed(self, link: str) -> bool:
        club = self._room.now.club
        return club is not None and link in club.saved.old_links

    def knows(self, token: str) -> bool:
        return self._room.person_with_token(token) is not None

    def connect(self, token: str) -> GuestClient:
        """The client of that token. One that opens nothing is replaced, never adopted."""
        is_known = self.knows(token)
        with self._lock:
            self._forget_the_gone()
            if token not in self._clients:
                old_token = ""
                if not is_known:
                    self._make_room_for_a_newcomer()
                    old_token, token = token, new_token()
                self._clients[token] = GuestClient(self._store, self._room, token, old_token)
            client = self._clients[token]
            client.connections += 1
        self._follow_asker(client)
        return client

    def redeem(self, code: str) -> str:
        """A new token for the person whose other screen shows that code. It waits."""
        token = new_token()
        self._room.redeem(code, token).result()
        return token

    def disconnect(self, client: GuestClient) -> None:
        with self._lock:
            client.connections -= 1
            client.last_seen = time.monotonic()
        client.refresh()
        self._follow_asker(client)

    def close(self) -> None:
        with self._lock:
            for token in list(self._clients):
                self._forget(token)

    def _follow_asker(self, client: GuestClient) -> None:
        """A request to come in waits behind the others while its page is closed, then lapses."""
        club, left_at = self._room.now.club, client.last_seen
        if club is None or club.claim_by(client.token) is None:
            return

        def lapse() -> None:
            if not client.connections and client.last_seen == left_at:
                self._room.withdraw_claim(client.token)

        self._room.note_asker(client.token, is_away=not client.connections)
        if not client.connections:
            call_later(SECONDS_OF_A_REQUEST, lapse)

    def _forget_the_gone(self) -> None:
        long_ago = time.monotonic() - SECONDS_REMEMBERED
        for token, client in list(self._clients.items()):
            if client.is_dismissed or (not client.connections and client.last_seen < long_ago):
                self._forget(token)

    def _make_room_for_a_newcomer(self) -> None:
        nameless = [client for client in self._clients.values() if not client.now.viewer.person]
        if len(nameless) < MAX_NAMELESS:
            return
        gone = [client for client in nameless if not client.connections]
        if not gone:
            raise Refused(Reason.TOO_MANY_WATCHERS, limit=MAX_NAMELESS)
        club = self._room.now.club
        asking = {claim.token for claim in club.claims} if club else set()
        self._forget(min(gone, key=lambda each: (each.token in asking, each.last_seen)).token)

    def _forget(self, token: str) -> None:
        self._clients.pop(token).close()


def _link_of(room: Room) -> str:
    return club.saved.link if (club := room.now.club) else ""
