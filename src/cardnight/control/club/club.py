"""The owner of a club: one queue of commands, as a `Controller` is for a table."""

from collections import defaultdict
from concurrent.futures import Future
from functools import partial
from typing import TypeAlias

from cardnight.control.actor import Actor, Job
from cardnight.control.club import people
from cardnight.control.club.live_club import LiveClub
from cardnight.control.club.state import ClubState
from cardnight.control.guests import Visitor
from cardnight.control.keys import Keys
from cardnight.control.situation import Message
from cardnight.refusal import Reason, Refused
from cardnight.scene import commands
from cardnight.store import Store
from cardnight.store.errors import Warn
from cardnight.table import Game

_Command: TypeAlias = commands.ClubCommand | commands.Sit | commands.Leave | commands.End


class Club(Actor[ClubState]):
    """It takes up where it was last closed. Making one raises `Problem` if it cannot."""

    def __init__(self, store: Store, warn: Warn, pause: float) -> None:
        super().__init__("club")
        self.store, self._warn = store, warn
        # By name, as in `Student`, so that they outlast a phone's connection.
        self.finished_lessons: defaultdict[str, set[tuple[Game, str]]] = defaultdict(set)
        self._live = LiveClub(store, warn, pause, self._post)
        self._start()

    @property
    def keys(self) -> Keys:
        return self.now.guests.keys

    def open_to_guests(self, address: str, port: int) -> Future[None]:
        return self._ask(partial(self._live.change_keys, address=address, port=port))

    def close_to_guests(self) -> Future[None]:
        return self._ask(self._live.close_to_guests)

    def admit(self, tab: str, token: str, insisting: bool, language: str = "en") -> Future[Visitor]:
        claimant = Visitor(tab, token, language)
        return self._ask(partial(people.admit, self._live, claimant, insisting))

    def admit_host(self, language: str) -> Future[Visitor]:
        """The screen at this machine, which may do anything, and may play as any guest does."""
        return self._ask(partial(people.admit_host, self._live, language))

    def see_out(self, visitor: Visitor) -> None:
        self._post(partial(people.see_out, self._live, visitor))

    def send(self, command: _Command, sender: Visitor) -> Future[None]:
        return self._ask(partial(self._obey, command, sender))

    def call(self, job: Job) -> None:
        """On the club's thread or, once it has closed, on this one."""
        if not self._post(job):
            job()

    def _obey(self, command: _Command, sender: Visitor) -> None:
        live = self._live
        club = live.now
        if sender not in club.guests.visitors:
            raise Refused(Reason.NO_SEAT)
        if isinstance(command, commands.Sit):
            people.sit(live, sender, command)
            return
        if not (club.person_of(sender) or sender.is_host):
            raise Refused(Reason.NAME_NEEDED)
        match command:
            case commands.Leave():
                live.move(sender.token, None)
            case commands.GoToTable(number, sitting):
                people.go_to(live, sender, number, sitting)
            case commands.End():
                live.end_table(people.table_to_end(live, sender))
            case commands.StartTable(plan, bringing_all) if club.may_start(sender):
                people.start_table(live, sender, plan, bringing_all)
            case commands.AnswerClaim(person, wanted):
                people.answer_claim(live, sender, person, wanted)
            case _ if not sender.is_host:
                raise Refused(Reason.HOST_ONLY)
            case commands.RemovePerson(person):
                people.remove(live, person)
            case commands.KeepControl(wanted):
                live.keep_control(wanted)
            case commands.RenewLink():
                people.renew_link(live)
            case commands.EndEvening():
                live.end_evening()

    def _state(self) -> ClubState:
        self._live.tidy()
        return self._live.now

    def _tell(self, message: Message) -> None:
        self._warn(str(message))

    def _finish(self) -> None:
        self._live.close()
