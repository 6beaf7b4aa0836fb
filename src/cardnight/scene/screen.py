"""All that a face draws at one moment."""

from msgspec import Struct

from cardnight.scene.pages import Page
from cardnight.scene.parts import Notice, Offer, Scene
from cardnight.scene.routes import Route
from cardnight.scene.rules import Rulebook
from cardnight.scene.settings import Settings


class Screen(Struct, frozen=True, kw_only=True):
    """A face shows `page` if there is one, and otherwise `scene`. At first there may be neither."""

    page: Page | None = None
    scene: Scene | None = None  # of the topmost table, even while a page lies over it
    table: int = 0  # it tells one table's scenes from the next's
    rulebook: Rulebook | None = None  # of that table; the same object until it changes
    settings: Settings = Settings()
    language: str = "en"
    notices: tuple[Notice, ...] = ()  # the latest few, numbered apart from a scene's
    call: Offer | None = None  # from a table that is out of view: the reason, and the time left
    call_here: Offer | None = None  # from a shared table in view, for when a question hides it
    requests: tuple[Offer, ...] = ()  # to end the round, or from a new phone; each has `choices`
    trail: tuple[Route, ...] = ()  # the stack, from the bottom
    finished: bool = False  # the viewer has quit
