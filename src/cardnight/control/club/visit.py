"""One face's stay at a club: its lobby, and whichever table the visitor is at."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future

from msgspec.structs import replace

from cardnight.control.club import pages, plans
from cardnight.control.club.club import Club
from cardnight.control.guests import Visitor
from cardnight.control.visit import Visit
from cardnight.learn.student import Student
from cardnight.refusal import Reason, Refused
from cardnight.scene import Destination, Offer, Scene, commands
from cardnight.scene.pages import Page
from cardnight.table import Player
from cardnight.table.ledger import Line
from cardnight.words import _


class ClubVisit(Visit):
    def __init__(self, club: Club, visitor: Visitor, changed: Callable[[], None]) -> None:
        super().__init__(None, visitor, club.store, changed)
        self._club, self._visitor = club, visitor
        self._news: object = None
        self._move_to(club.now.table_of(visitor.token))
        self._leave_club = club.subscribe(self._follow_club)
        club.call(self._follow_club)  # it may have changed between those two lines

    @property
    def is_admitted(self) -> bool:
        return self._visitor in self._club.now.guests.visitors

    @property
    def farewell(self) -> str:
        if self._club.now.person_of(self._visitor) or self._visitor.is_host:
            return ""
        return _("This page is no longer signed in. Ask the host for the link.")

    @property
    def student(self) -> Student:
        student = super().student
        if student.name is None and (name := self.name):
            return replace(student, finished_lessons=self._club.finished_lessons[name])
        return student

    @property
    def has_page(self) -> bool:
        table = self._live
        if self._layers:
            return super().has_page
        return table is None or not table.is_admitted(self._visitor)

    def page(self) -> Page | None:
        if page := super().page():
            return page
        return pages.lobby_page(self._club.now, self._visitor) if self.has_page else None

    def close(self) -> None:
        self._leave_club()
        self._club.see_out(self._visitor)
        self._club.call(super().close)

    @property
    def _player(self) -> Player | None:
        return self._club.now.person_of(self._visitor)

    def _live_scene(self) -> Scene | None:
        table, club, viewer = self._live, self._club.now, self._visitor
        if table is None or not table.is_admitted(viewer):
            return None
        scene, person = table.scene(viewer), club.person_of(viewer)
        for offer in scene.offers:
            if person and offer.opens is Destination.JOIN:  # a name is given once
                offer.opens, offer.command = None, commands.Sit(person.name, person.avatar)
        scene.aids += tuple(pages.claim_offer(n, club) for n in club.claims_for(viewer))
        scene.menu = (Offer(label=_("Lobby"), command=commands.Open("club")), *scene.menu)
        if table.now.may_run(viewer):
            told = _(
                "The match ends for everybody at the table. Its results stay in the standings."
            )
            scene.menu += (
                Offer(
                    label=_("Change the game"),
                    command=commands.Plan(table.setup.game.key, seats=len(scene.seats)),
                ),
                Offer(label=_("End the table"), command=commands.End(), detail=told, confirm=True),
            )
        if not table.now.has_place(viewer):
            stop = Offer(label=_("Stop watching"), command=commands.Leave())
            scene.menu += (stop,)
        return scene

    def _follow_club(self) -> None:
        """On the club's thread. Somebody who is playing is not troubled with the lobby's news."""
        club = self._club.now
        table = club.table_of(self._visitor.token)
        news = club.claims_for(self._visitor), club.guests.keys.link
        moved = table is not self._live
        if moved:
            self._move_to(table)
        if moved or table is None or self._layers or news != self._news or not self.is_admitted:
            self._news = news
            self._changed()

    def _pass_on(self, command: commands.Command) -> Future[None]:
        if isinstance(command, commands.ClubCommand | commands.Sit | commands.Leave | commands.End):
            return self._club.send(command, self._visitor)
        return super()._pass_on(command)

    def _prepare(self, command: commands.Open | commands.Plan) -> None:
        club = self._club.now
        if not (club.person_of(self._visitor) or self._visitor.is_host):
            raise Refused(Reason.NAME_NEEDED)
        if isinstance(command, commands.Plan):
            plans.setup_of(command, club)
        elif command.page not in ("club", "people"):
            super()._prepare(command)

    def _page(self, opened: commands.Opening) -> Page:
        club = self._club.now
        if isinstance(opened, commands.Plan):
            return plans.plan_page(opened, club, self._visitor)
        if isinstance(opened, commands.Study):
            return super()._page(opened)
        if opened.page == "club":
            return pages.lobby_page(club, self._visitor)
        if opened.page == "people":
            return pages.people_page(club, self._visitor)
        return super()._page(opened)

    def _ledger(self) -> Sequence[Line]:
        return self._club.now.ledger
