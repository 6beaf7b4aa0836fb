"""Which changes in the room concern a client, and what each calls for."""

import threading
from collections.abc import Callable
from functools import partial
from typing import Protocol

from cardnight import scheduler
from cardnight.client.stack import PageFrame
from cardnight.client.state import ClientState
from cardnight.live import LiveTable
from cardnight.words.language import speaking

# Everybody under Friends is shown all that happens in the club, so its news is gathered up.
_SECONDS_BETWEEN_PAGES = 0.3


class _Reader(Protocol):
    now: ClientState

    def refresh(self) -> None: ...

    def tell(self, sentence: str) -> None: ...


class News:
    """Its listeners run on the room's thread, so they only hand work on."""

    def __init__(self, client: _Reader, redraw: Callable[[], None]) -> None:
        self._client, self._redraw = client, redraw
        self._tables: dict[LiveTable, Callable[[], None]] = {}  # each with the way to stop
        self._own_news: object = None
        self._heard: set[int] = set()  # the numbers of the tables' words
        self._hearing = threading.Lock()
        self._refresh_due = False
        self._leave_room = client.now.room.subscribe(self._hear_from_room)

    def follow(self, tables: list[LiveTable]) -> None:
        """These, and no others."""
        for table in self._tables.keys() - tables:
            self._tables.pop(table)()
            self._pass_on_words(table)
        for table in set(tables) - self._tables.keys():
            self._tables[table] = table.subscribe(partial(self._hear_from_table, table))
            self._pass_on_words(table)
            if table.closed:  # before it could be heard
                self._client.refresh()

    def stop(self) -> None:
        self._leave_room()
        self.follow([])

    def _pass_on_words(self, table: LiveTable) -> None:
        """As the client's own notices, which outlast a reload and the table."""
        viewer = self._client.now.viewer
        with self._hearing, speaking(viewer.language):
            for number, word in table.words_for(viewer).items():
                if number not in self._heard:
                    self._heard.add(number)
                    self._client.tell(word)

    def _hear_from_table(self, table: LiveTable) -> None:
        self._pass_on_words(table)
        now = self._client.now
        if table.closed:
            self._client.refresh()
        elif isinstance(now.top, PageFrame) and getattr(now.top.route, "table", 0) == table.id:
            self._refresh_soon()
        self._redraw()

    def _hear_from_room(self) -> None:
        now = self._client.now
        club, viewer = now.room.now.club, now.viewer
        own_news = club and (
            now.room.person_with_token(viewer.token),
            viewer.person and club.people.get(viewer.person.id),
            now.seated_table,
            now.requests(),
            club.saved.link,
            club.is_owner(viewer.person),
        )
        if own_news != self._own_news:
            self._own_news = own_news
            self._client.refresh()
            self._redraw()
        elif now.page and isinstance(now.top, PageFrame) and now.top.presenter.follows_club:
            self._refresh_soon()

    def _refresh_soon(self) -> None:
        def refresh() -> None:
            self._refresh_due = False
            self._client.refresh()

        if not self._refresh_due:
            self._refresh_due = True
            scheduler.call_later(_SECONDS_BETWEEN_PAGES, refresh)
