"""What a screen may ask of the window. So no screen imports the window, or another screen."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from typing import Protocol, TypeVar

from cardnight.desktop.preferences import Preferences
from cardnight.game import Rules
from cardnight.scene import commands
from cardnight.scene.parts import Place
from cardnight.store import Store
from cardnight.table import Setup, Table
from cardnight.table.rounds import Rounds

T = TypeVar("T")


class Navigator(Protocol):
    """Each puts a screen over the present one."""

    def history(self) -> None: ...

    def profiles(self) -> None: ...

    def settings(self) -> None: ...

    def statistics(self, name: str | None = None) -> None: ...

    def setup(self, setup: Setup) -> None: ...

    def rules(self, rules: Rules, browsing: bool = False) -> None: ...

    def review(self, rounds: Rounds, place: Place | None = None) -> None: ...

    def replay(
        self,
        rounds: Rounds,
        index: int = 0,
        seat: int | None = None,
        position: int = 0,
        remarks: Mapping[int, str] | None = None,
    ) -> None: ...

    def table(self, table: Table) -> None: ...

    def study(self, first: commands.Study) -> None: ...

    def club(self) -> None: ...


class Shell(Protocol):
    preferences: Preferences
    store: Store

    @property
    def go(self) -> Navigator: ...

    def back(self, steps: int = 1) -> None: ...

    def to_lobby(self) -> None: ...

    def start(self, setup: Setup) -> None: ...

    def resume(self, match: int | None) -> None: ...

    def in_background(
        self, work: Callable[[], T], then: Callable[[T], object] | None = None
    ) -> None: ...

    def open_later(self, work: Callable[[], T], then: Callable[[T], object]) -> None: ...

    def tell(self, sentence: str) -> None: ...

    def telling_problems(self) -> AbstractContextManager[None]: ...

    def close(self) -> bool: ...
