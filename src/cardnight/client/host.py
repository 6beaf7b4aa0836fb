"""The client of the screen at this machine, which may do anything."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path

from cardnight import scheduler
from cardnight.client.client import Client
from cardnight.client.stack import PageFrame, tables_in, with_frame
from cardnight.live import Room, Viewer
from cardnight.pages.presenter import Face
from cardnight.scene import Offer, commands, routes
from cardnight.scene.pages import Page
from cardnight.store import Store
from cardnight.store.home import OWNERS_LINK, home
from cardnight.store.settings import change_settings, load_settings
from cardnight.table import Setup
from cardnight.table.people import Person
from cardnight.words import _
from cardnight.words.language import host_language, set_language, speaking


class HostClient(Client):
    """It opens on the home page, as the profile that was last chosen."""

    def __init__(
        self,
        store: Store,
        room: Room,
        face: Face,
        warn: Callable[[str], None],
        install_launcher: Callable[[], object] | None = None,
        instant: bool = False,
        use_language: Callable[[str], None] = set_language,
    ) -> None:
        """With `instant`, no bot pauses at a table without guests, whatever the settings say."""
        self.face, self.install_launcher = face, install_launcher
        self._warn, self._instant, self._use_language = warn, instant, use_language
        self._me = store.me()
        self._unfinished_at_first = store.latest_unfinished()
        self._last_club: int | None = None
        self._is_attended = True
        super().__init__(store, room, load_settings(warn))
        self._do(lambda: self._go(routes.Home()))

    def start(self, setup: Setup, menu_first: bool = False, hosted: bool = False) -> Future[None]:
        """A new match, or with `menu_first` the menu of its game, which starts it.

        It is hosted if it has guests' seats, and with `hosted` even if it has none.
        """

        def start() -> None:
            from cardnight.pages.home import GameMenuPage

            seated = self.store.with_people(setup)
            if menu_first:
                menu = GameMenuPage(routes.GameMenu(setup.game.key), self, seated)
                self._stack = with_frame(self._stack, PageFrame(menu))
            else:
                self._go(routes.AtTable(self.room.start(seated, self.viewer, hosted)))

        return self._do(start)

    def resume(self, match: int | None) -> Future[None]:
        """That match, or else the latest unfinished one."""
        return self._do(lambda: self._go(routes.AtTable(self.room.resume(match, self.viewer))))

    def open_club(self) -> Future[None]:
        def open_club() -> None:
            self.room.open_club()
            self._go(routes.Friends())

        return self._do(open_club)

    @property
    def is_hosting(self) -> bool:
        return self.room.now.club is not None

    def share(self) -> None:
        """It waits until this screen shows the tunnel's link. Raises `Problem` if there is none."""
        self.room.share_and_wait()
        self._do(lambda: None).result()

    @property
    def link(self) -> str:
        return self.room.link

    @property
    def is_shared(self) -> bool:
        return (club := self.room.now.club) is not None and club.reach.is_shared

    @property
    def owners_link(self) -> str:
        """It makes one phone this profile's, and then it changes."""
        club = self.room.now.club
        return f"{club.link}#code={club.owner_code}" if club else ""

    @contextmanager
    def unattended(self) -> Iterator[Path]:
        """Nobody is at this screen, so its profile is here only while their phone is.

        It gives a file for `owners_link`, which only this account can read.
        """
        self._is_attended, file = False, home() / OWNERS_LINK
        self.refresh()
        file.unlink(missing_ok=True)
        file.touch(0o600)
        try:
            yield file
        finally:
            file.unlink(missing_ok=True)

    @property
    def is_in_round(self) -> bool:
        """Whether cards are in play at its table. It is far quicker to ask than `screen`."""
        table = self.now.table
        return table is not None and table.now.match.turn is not None

    def question_before_quitting(self) -> Offer | None:
        viewers = self.room.now.viewers.values()
        if not any(viewer.connected and viewer.tables and not viewer.at_host for viewer in viewers):
            return None
        told = _("People are playing. Their tables will wait until you invite friends again.")
        return Offer(_("Quit"), commands.Quit(), detail=told, confirm=True)

    def last_standings(self) -> Page | None:
        """Of the club that was last hosted in this run, if it has any. It waits."""

        def page() -> Page | None:
            from cardnight.pages.standings import standings_page

            latest = self.store.evenings(self._last_club, limit=1) if self._last_club else []
            return standings_page(self.store, latest[0]) if latest else None

        return scheduler.PAGES.submit(self, page).result()

    def saved_match(self) -> int | None:
        """One that was played in this run and can be resumed."""
        left = self.store.latest_unfinished()
        is_saved = left != self._unfinished_at_first and not self.store.behind
        return left.id if left and is_saved else None

    def change_setting(self, key: str, value: object) -> None:
        self.settings.changed({key: value})
        before, self.settings = self.settings, change_settings(self._warn, **{key: value})
        if self.settings.language != before.language:
            self._use_language(self.settings.language)

    def become(self, profile: Person) -> None:
        self.store.choose_me(profile)
        self._me = profile

    def _identity(self) -> Viewer:
        return Viewer(
            id=self._id,
            person=self._me,
            at_host=True,
            language=host_language(),
            settings=self.settings,
            instant=self._instant,
            connected=self._is_attended,
        )

    def _go(self, route: routes.Route) -> None:
        """The link to a table that is hosted alone is shown before its cards."""
        was_hosting = any(frame.table.now.is_hosted for frame in tables_in(self._stack))
        super()._go(route)
        club = self.room.now.club
        hosted_alone = club.tables if club and club.saved.single and not was_hosting else ()
        if isinstance(route, routes.AtTable) and route.table in hosted_alone:
            super()._go(routes.Invite(route.table))

    def _follow(self) -> None:
        super()._follow()
        with speaking(host_language()):  # a profile that is not saved yet has a made-up name
            self._me = self.store.me()
        if club := self.room.now.club:
            self._last_club = club.saved.id
            open_here = {frame.table.id for frame in tables_in(self._stack)}
            if club.saved.single and open_here.isdisjoint(club.tables):
                self.room.close_club()
