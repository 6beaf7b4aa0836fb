"""The room: every open table and the club, as clients and pages ask things of them."""

from concurrent.futures import Future
from functools import partial

from msgspec.structs import replace

from cardnight.live import ending, members
from cardnight.live.club import Club
from cardnight.live.commands import check_may_run, is_repeated, obey
from cardnight.live.opening import Opening
from cardnight.live.table import LiveTable
from cardnight.live.table_buttons import may_call_off
from cardnight.live.viewer import Viewer
from cardnight.refusal import Reason, Refused
from cardnight.scene import commands
from cardnight.table import Person


class Room(Opening):
    """One thread changes all of it. Any other may call its methods, and read `now`.

    A future is settled once its result has been saved and published. Its exception, a `Refused` or
    a `Problem`, says why there is none. The methods that are for the host alone take no viewer, so
    their callers check who is asking.
    """

    def close(self) -> None:
        """What has already been asked is carried out. Unfinished matches can be resumed."""
        self.close_club()
        self._loop.ask(self._tables.close_all)
        self._loop.close()

    # Viewers.

    def update_viewer(self, viewer: Viewer) -> Future[None]:
        """A private table closes once somebody has had it open and nobody has."""
        return self._loop.ask(partial(self._set_viewer, viewer.id, viewer))

    def remove_viewer(self, id: int) -> Future[None]:
        return self._loop.ask(partial(self._set_viewer, id, None))

    # Tables.

    def send(self, table_id: int, command: commands.TableCommand, viewer: Viewer) -> Future[None]:
        return self._loop.ask(partial(self._obey, table_id, command, viewer))  # type: ignore[arg-type]

    def sit(self, table_id: int, viewer: Viewer) -> Future[None]:
        """They give up any seat at another of the club's tables."""
        return self.send(table_id, commands.Sit(), viewer)

    # People.

    def admit(self, person: Person) -> Future[None]:
        """Somebody who is known by their token has come in by the link."""
        return self._ask_club(lambda club: members.admit(club, person))

    def join(self, token: str, name: str, avatar: int) -> Future[Person]:
        """A new guest, who on a shared link only asks. A name like a member's is refused."""
        return self._ask_club(lambda club: members.join(club, token, name, avatar))

    def rename(self, person: Person, name: str, avatar: int) -> Future[Person]:
        def rename() -> Person:
            renamed = members.checked(self._club, replace(person, name=name, avatar=avatar))
            self._saver.changes.people.append(renamed)
            if self._club and renamed.id in self._club.state.people:
                self._club.add_member(renamed)
            return renamed

        return self._loop.ask(rename)

    def claim(self, token: str, person: int, replaces: bool = True) -> Future[None]:
        """The phone with that token asks to be that guest. Nobody can ask to be a profile."""
        return self._ask_club(lambda club: members.claim(club, token, person, replaces))

    def note_asker(self, token: str, is_away: bool) -> Future[None]:
        return self._ask_club(lambda club: members.note_asker(club, token, is_away))

    def withdraw_claim(self, token: str) -> Future[None]:
        return self._ask_club(lambda club: members.drop_claim(club, token))

    def answer_claim(self, viewer: Viewer, claim: int, wanted: bool) -> Future[None]:
        return self._ask_club(lambda club: members.answer_claim(club, viewer, claim, wanted))

    def pairing_code(self, person: Person) -> Future[str]:
        """It lets one more phone be that person. It works once, within ten minutes."""
        return self._ask_club(lambda club: members.pairing_code(club, person))

    def redeem(self, code: str, token: str) -> Future[Person]:
        return self._ask_club(lambda club: members.redeem(club, code, token))

    # For the host.

    def remove(self, person: int) -> Future[None]:
        """They lose their seat, and their phones are signed out. Their results stay."""

        def remove() -> None:
            member = self._club.state.people.get(person) if self._club else None
            self._saver.sign_out(
                person, "signed out" if member and member.is_profile else "removed"
            )
            if self._club:
                members.remove(self._club, person)

        return self._loop.ask(remove)

    def delete_profile(self, person: int) -> None:
        """It waits. Any private table that holds their wallet closes."""
        self.making_way(partial(self._store.delete_person, person), Viewer(id=0, at_host=True))
        self.remove(person).result()

    def keep_control(self, wanted: bool) -> Future[None]:
        """Whether only the host starts and runs tables."""
        return self._ask_club(lambda club: club.keep_control(wanted))

    def renew_link(self) -> Future[None]:
        return self._ask_club(Club.renew_link)

    def end_evening(self, at_once: bool = True) -> Future[None]:
        """Every table of the club's ends, at once or after its round in progress."""
        return self._ask_club(lambda club: club.end_evening(at_once))

    def call_off_ending(self) -> Future[None]:
        """Of the evening."""
        return self._ask_club(Club.call_off_ending)

    # On the room's thread.

    def _set_viewer(self, id: int, viewer: Viewer | None) -> None:
        before = self._tables.viewers.get(id)
        self._tables.set_viewer(id, viewer)
        if club := self._club:
            club.count_connected()
            if viewer and viewer.at_host and viewer.identity != club.state.owner:
                club.change(owner=viewer.identity)
            for each in filter(None, (before, viewer)):
                self._tables.touch(club.state.table_of(each.identity) or 0)
            if before and before.token and viewer is None:
                members.drop_claim(club, before.token)

    def _obey(self, table_id: int, command: commands.TableCommand, sender: Viewer) -> object:
        if table_id not in self._tables.by_id:
            raise Refused(Reason.TABLE_CLOSED)
        table = self._table_for(table_id, sender)
        table.touch()
        now = table.state
        match command:
            case commands.Leave() | commands.End() | commands.Agree() if is_repeated(
                now, command, sender
            ):
                pass
            case commands.Sit() if now.is_hosted and not now.is_own_screen(sender):
                if sender.person is None:
                    raise Refused(Reason.NAME_NEEDED)
                self._open_club().sit(table, sender.person)
            case commands.Leave() if not now.is_own_screen(sender):
                if now.is_hosted and now.has_place(sender):
                    self._open_club().leave(sender.identity)
            case commands.Leave() | commands.End() if not now.exercise:
                self._end(table, sender, getattr(command, "at_once", True))
            case commands.Agree(wanted):
                if ending.answer(table, sender, wanted):
                    self._carry_out_ending(table)
            case commands.CallOff():
                self._call_off(table, sender)
            case _:
                return obey(table, command, sender)
        return None

    def _end(self, table: LiveTable, sender: Viewer, at_once: bool) -> None:
        """A private table stays open, to show how its match ended."""
        if table.state.is_hosted:
            self._ask_to_end(table, sender, at_once)
        else:
            check_may_run(table.state, sender)
            ending.end_match(table)

    def _call_off(self, table: LiveTable, sender: Viewer) -> None:
        if (asked := table.state.ending) and not may_call_off(sender, table.state):
            raise Refused(Reason.NOT_YOUR_TABLE)
        if asked and asked.evening:
            self._open_club().call_off_ending()
        ending.call_off(table)
