"""One running copy of Card Night: its store, its room, and the clients that look at them."""

from collections.abc import Callable
from functools import partial

from cardnight.client.guests import Guests
from cardnight.client.host import HostClient
from cardnight.live import Host, Room
from cardnight.pages.presenter import Face
from cardnight.scheduler import call_later
from cardnight.store import Store
from cardnight.table import Match
from cardnight.words.language import set_language

_SECONDS_OF_REST = 3.0  # so that a review does not slow the end of its match, or a rematch


class App:
    def __init__(self, warn: Callable[[str], None], make_host: Callable[[Guests], Host]) -> None:
        """`warn` is given, on closing, whatever there was no screen here to say."""
        self._warn = warn
        self._client: HostClient | None = None
        self._untold: list[str] = []
        self.store = Store(self._tell_host)
        self.room: Room = Room(
            self.store, self._tell_host, lambda: make_host(Guests(self.store, self.room))
        )

    def host_client(
        self,
        face: Face,
        install_launcher: Callable[[], object] | None = None,
        instant: bool = False,
        use_language: Callable[[str], None] = set_language,
    ) -> HostClient:
        self._client = HostClient(
            self.store, self.room, face, self._tell_host, install_launcher, instant, use_language
        )
        while self._untold:
            self._client.tell(self._untold.pop(0))
        return self._client

    def review_matches_as_they_end(self) -> None:
        """So that Progress is up to date when it is opened. It gives way to any match in play."""

        def in_play() -> bool:
            tables = (table.now for table in self.room.now.tables.values())
            return any(not (now.exercise or now.match.over) for now in tables)

        def review(match: Match) -> None:
            from cardnight.learn.reviews.catching_up import review_at_leisure

            review_at_leisure(self.store, match, in_play)

        self.room.on_match_end = lambda match: call_later(_SECONDS_OF_REST, partial(review, match))

    def close(self) -> None:
        client, self._client = self._client, None
        if client is not None:
            client.close().result()
        self.room.close()
        self.store.close()
        while self._untold:
            self._warn(self._untold.pop(0))

    def _tell_host(self, sentence: str) -> None:
        if client := self._client:
            client.tell(sentence)
        else:
            self._untold.append(sentence)
