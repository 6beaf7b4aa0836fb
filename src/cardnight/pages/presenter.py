"""What makes one page and answers its fields and buttons, and what it may ask of its client."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, Literal, Protocol, TypeAlias, TypeVar

from cardnight.scene import commands
from cardnight.scene.pages import Page
from cardnight.scene.routes import Route
from cardnight.scene.settings import Settings
from cardnight.store import Store
from cardnight.table.people import Person

if TYPE_CHECKING:
    from cardnight.live import Room, Viewer

R = TypeVar("R", bound=Route)
Face: TypeAlias = Literal["desktop", "terminal", "phone"]


class Context(Protocol):
    """The client, as a page sees it."""

    store: Store
    room: "Room"
    face: Face
    # Adds the game to the desktop's applications, where that can be done.
    install_launcher: Callable[[], object] | None

    @property
    def viewer(self) -> "Viewer": ...

    @property
    def person(self) -> Person:
        """Raises `Refused` for a guest who has not given a name."""

    @property
    def settings(self) -> Settings: ...

    def change_setting(self, key: str, value: object) -> None: ...

    def become(self, profile: Person) -> None:
        """The host's screen is that profile's from now on."""

    def tell(self, sentence: str) -> None:
        """Show a passing notice."""

    def refresh(self) -> None:
        """From any thread: have the page made again."""


class Presenter(Generic[R]):
    """It lives while its route is on the stack. One thread at a time comes here, which may wait.

    Whatever it raises as `Refused` or `Problem` is told to the viewer. That includes making one,
    which is where it checks that the viewer may see what the route names.
    """

    follows_club = False  # whether its page is made again at the club's every change

    def __init__(self, route: R, context: Context) -> None:
        self.route = route  # it may be replaced, to say where a reload would find the viewer
        self.context = context

    def page(self) -> Page:
        raise NotImplementedError

    def edit(self, key: str, value: Any) -> "Outcome":
        """The client has checked that the page has this field, and that the value fits it."""
        return None

    def press(self, key: str, value: Any) -> "Outcome":
        """The client has checked that the page offers this, with this value or a file's path."""
        return None

    def onward(self) -> "Outcome":
        """Asked before each `page`. Where to go instead, if the page has nothing left to show."""
        return None

    def cover(self) -> None:
        """It is out of view until `page` is next called, so any work for it should stop."""


# Where to go next: to a route, back, or to a presenter that needs more than its route holds.
Outcome: TypeAlias = commands.Go | commands.Back | Presenter[Any] | None
