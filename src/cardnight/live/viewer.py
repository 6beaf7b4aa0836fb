"""A screen that somebody is looking at, as the room knows it."""

from msgspec import Struct

from cardnight.scene.settings import Settings
from cardnight.table import Person


class Viewer(Struct, frozen=True, kw_only=True):
    """Each client has one. A person may have several."""

    id: int
    person: Person | None = None  # None until a guest has given a name
    at_host: bool = False  # it is the host machine's own screen
    is_owner: bool = False  # it is a phone of the profile at that screen
    token: str = ""  # the browser's
    language: str = "en"
    settings: Settings = Settings()
    instant: bool = False  # no bot pauses at its private tables, whatever the settings say
    connected: bool = True
    tables: frozenset[int] = frozenset()  # those on its stack
    covered: frozenset[int] = frozenset()  # those of them that a lesson or a page lies over

    @property
    def person_id(self) -> int | None:
        return None if self.person is None else self.person.id

    @property
    def runs_club(self) -> bool:
        """Whether they have the host's say over the club. Its machine is for `at_host` alone."""
        return self.at_host or self.is_owner

    def is_looking_at(self, table: int) -> bool:
        return self.connected and table in self.tables and table not in self.covered

    @property
    def identity(self) -> int:
        """What all of one person's screens share. A nameless screen has its own."""
        return -self.id if self.person is None else self.person.id
