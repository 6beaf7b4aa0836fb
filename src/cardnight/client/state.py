"""A client at one moment, and the screen that is made of it."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from cardnight.client.stack import Frame, Stack, TableFrame, table_behind, tables_in
from cardnight.game import Rules
from cardnight.games import game_of
from cardnight.live import LiveTable, Room, Viewer, claim_offer
from cardnight.scene import Notice, Offer, commands, routes
from cardnight.scene.pages import Page
from cardnight.scene.rules import Rulebook
from cardnight.scene.screen import Screen
from cardnight.words import _
from cardnight.words.language import speaking


class ClientState(Struct, frozen=True):
    """It never changes, so any thread may read it. Its tables move on by themselves."""

    room: Room
    viewer: Viewer
    stack: Stack = ()
    trail: tuple[routes.Route, ...] = ()  # the routes of `stack`, as they were at this moment
    page: Page | None = None
    notices: tuple[Notice, ...] = ()
    finished: bool = False

    @property
    def top(self) -> Frame | None:
        return self.stack[-1] if self.stack else None

    @property
    def table(self) -> LiveTable | None:
        """The one that a command is for: that of the page in view, or else the topmost."""
        if self.trail and (table := table_behind(self.trail[-1])) is not None:
            return self.room.now.tables.get(table)
        return next((frame.table for frame in reversed(tables_in(self.stack))), None)

    @property
    def seated_table(self) -> LiveTable | None:
        """The club's table at which the viewer has a seat, whether or not it is on the stack."""
        now, person = self.room.now, self.viewer.person
        return now.tables.get(now.club.table_of(person.id) or 0) if now.club and person else None

    @property
    def own_tables(self) -> list[LiveTable]:
        return [*filter(None, [self.seated_table]), *(f.table for f in tables_in(self.stack))]

    @property
    def waiting_table(self) -> LiveTable | None:
        """One that waits for the viewer and is not in view. An exercise can always wait."""
        quiet = [f.table for f in tables_in(self.stack) if f.is_exercise or f is self.top]
        tables = (table for table in self.own_tables if table not in quiet)
        return next((table for table in tables if table.call_to(self.viewer)), None)

    def requests(self) -> tuple[Offer, ...]:
        """Those of new phones that the viewer may answer now."""
        club, table = self.room.now.club, self.seated_table
        if club is None or not club.claims:
            return ()
        with speaking(self.viewer.language):
            claims = club.claims_for(self.viewer, table.now if table else None)
            return tuple(claim_offer(claim, club) for claim in claims)

    def screen(self) -> Screen:
        with speaking(self.viewer.language):
            waiting = self.waiting_table
            screen = Screen(
                page=self.page,
                settings=self.viewer.settings,
                language=self.viewer.language,
                notices=self.notices,
                call=waiting.call_to(self.viewer) if waiting else None,
                requests=self.requests(),
                trail=self.trail,
                finished=self.finished,
            )
            frames = tables_in(self.stack)
            return self._with_table(screen, frames[-1]) if frames else screen

    def _with_table(self, screen: Screen, frame: TableFrame) -> Screen:
        table, viewer = frame.table, self.viewer
        scene = table.scene(viewer)
        scene.back = Offer(_("Back"), commands.Back(), icon="back")
        # A question from the table must not be overlooked, as a lesser button might be.
        questions = tuple(aid for aid in scene.aids if aid.choices)
        scene.aids = tuple(aid for aid in scene.aids if not aid.choices)
        if frame.interrupts:
            scene.back.label = _("Back to “{title}”").format(title=frame.interrupts)
            scene.aids += (scene.back,)
        if frame is self.top and table.now.is_hosted:
            call = None if questions else table.call_to(viewer)
            screen = replace(screen, call_here=call, requests=questions + screen.requests)
        rulebook = _rulebook(table.now.match.rules_in_force, viewer.language)
        return replace(screen, scene=scene, table=table.id, rulebook=rulebook)


@lru_cache(maxsize=128)
def _rulebook(rules: Rules, _language: str) -> Rulebook:
    return game_of(rules).rulebook(rules)
