"""All that decides what the felt shows."""

from msgspec import Struct

from cardnight.cards import Card, Cards
from cardnight.desktop.felt.labels import Tag
from cardnight.desktop.felt.pieces import Pose
from cardnight.scene import Cue, Note, Scene


class Grip(Struct, frozen=True):
    """How the person at the bottom is holding their cards."""

    chosen: frozenset[Card] = frozenset()
    hovered: Card | None = None
    focused: Card | None = None
    carried: Cards = ()
    pointer: Pose = Pose(0, 0)  # where the carried cards are


class Showing(Struct, frozen=True):
    scene: Scene
    hand: Cards  # the viewer's, in the order to show them in
    grip: Grip = Grip()
    prompt: Tag | None = None
    note: Note | None = None
    dimmed: bool = False  # under a scoreboard
    clock: Tag | None = None  # for the seat on turn
    breaks: tuple[int, ...] = ()  # the places in `hand` that have a gap before them
    unplayable: Cards = ()


class News(Struct, frozen=True):
    """What has happened since the felt was last shown. It only decides how pieces arrive."""

    dealt: bool = False
    cues: tuple[Cue, ...] = ()
    log: tuple[str, ...] = ()

    @staticmethod
    def between(before: Scene | None, scene: Scene) -> "News":
        if before is None or before.deal != scene.deal:
            return News(bool(scene.cues), scene.cues, scene.log)
        return News(False, scene.cues[len(before.cues) :], scene.log[len(before.log) :])
