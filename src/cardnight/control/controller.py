"""The only owner of a live table: one queue of commands, taken on one thread."""

from concurrent.futures import Future
from functools import partial

from cardnight.control import seating
from cardnight.control.actor import Actor, Chore
from cardnight.control.chores import Chores
from cardnight.control.coaching import Adviser
from cardnight.control.guests import Visitor
from cardnight.control.keys import Keys
from cardnight.control.live_table import LiveTable
from cardnight.control.obeying import obey
from cardnight.control.scenes import preview_for, scene_for
from cardnight.control.situation import Message, Situation
from cardnight.control.tutoring import record_if_done
from cardnight.learn.exercise import Exercise
from cardnight.learn.reviews.reviewer import reviewer_of
from cardnight.refusal import IllegalMove, Reason
from cardnight.scene import Preview, Scene, commands
from cardnight.store import Store
from cardnight.table import Player, Setup, Table
from cardnight.table.rounds import Rounds
from cardnight.table.spec import Typed


class Controller(Actor[Situation]):
    """A `viewer` or `sender` left out is the screen at this machine.

    Once it is closed, the match can be resumed.
    """

    def __init__(
        self, table: Table, store: Store, pause: float = 0, exercise: Exercise | None = None
    ) -> None:
        super().__init__("controller")
        self.store = store
        self._live = LiveTable(table, store)
        self._live.change(exercise=exercise)
        self._chores = Chores(self._live, self._post, pause)
        self._adviser = Adviser(self._live, self._post)
        self._was_over = table.match.over
        self._start()

    @property
    def id(self) -> int | None:
        """The match's number in the history, if it is being saved. It changes at a rematch."""
        return self._live.table.id

    @property
    def setup(self) -> Setup:
        return self.now.match.setup

    @property
    def moment(self) -> str:
        return self.now.moment

    @property
    def in_round(self) -> bool:
        return self.now.match.turn is not None

    @property
    def keys(self) -> Keys:
        return self.now.guests.keys

    def scene(self, viewer: Visitor | None = None) -> Scene:
        """In the language of the thread or task that asks."""
        return scene_for(viewer, self.now)

    def preview(self, move: str, viewer: Visitor | None = None) -> Preview:
        return preview_for(viewer, self.now, move)

    def read_typed(self, line: str, viewer: Visitor | None = None) -> Typed:
        """What a typed line means. Raises `Refused` or `Problem`."""
        match, seat = self.now.match, self.now.seat_of(viewer)
        if match.state is None or seat is None or seat != match.turn:
            raise IllegalMove(Reason.NOT_YOUR_TURN)
        return match.setup.game.read_typed(line, match.state.view(seat))

    def rounds(self) -> Rounds:
        """Those finished. Raises `Refused` if there are none."""
        return Rounds(self.now.match, self.id)

    def is_admitted(self, visitor: Visitor) -> bool:
        """No longer, once another page has taken its seat over or hosting has stopped."""
        return visitor in self.now.guests.visitors

    def send(self, command: commands.TableCommand, sender: Visitor | None = None) -> Future[None]:
        return self._ask(partial(self._obey, command, sender))

    def open_to_guests(self, address: str, port: int) -> Future[None]:
        return self._ask(partial(self._live.change_keys, address=address, port=port))

    def close_to_guests(self) -> Future[None]:
        return self._ask(partial(seating.see_all_out, self._live))

    def admit(self, tab: str, token: str, insisting: bool, language: str = "en") -> Future[Visitor]:
        """`insisting` says that somebody is looking at the page."""
        return self._ask(
            partial(seating.admit, self._live, Visitor(tab, token, language), insisting)
        )

    def welcome(self, visitor: Visitor, insisting: bool) -> Future[None]:
        """One whom a club has admitted, and who keeps its token."""
        return self._ask(partial(seating.welcome, self._live, visitor, insisting))

    def seat(self, token: str, player: Player) -> Future[None]:
        """For a club, whose people need not be connected to be seated."""
        return self._ask(partial(seating.sit, self._live, token, player))

    def see_out(self, visitor: Visitor) -> None:
        self._post(partial(seating.see_out, self._live, visitor))

    def replace_token(self, old: str, new: str | None) -> Future[None]:
        """Its seat and the running of the table go to the new one, or with None are given up."""
        return self._ask(partial(seating.replace_token, self._live, old, new))

    def let_run(self, token: str | None) -> Future[None]:
        """See `Kept.runner`."""
        return self._ask(partial(self._live.keep, runner=token))

    def call_out(self, sentence: str, occasion: str) -> None:
        """To the people at this machine, with a sound, once on each occasion."""
        message = Message(sentence, {"occasion": occasion}, self.setup.local_seats)
        self._post(partial(self._live.tell, message))

    def _obey(self, command: commands.TableCommand, sender: Visitor | None) -> None:
        match command:
            case commands.Pace(seconds) if sender is None or sender.is_host:
                self._chores.pause = seconds
            case commands.Shown() if sender is None or sender.is_host:
                self._chores.note_shown(command)
            case _:
                obey(self._live, command, sender)

    def _state(self) -> Situation:
        record_if_done(self._live)
        self._chores.follow()
        self._adviser.follow()
        self._live.save_hosting()
        self._live.follow_number()
        self._review_if_ended()
        return self._live.now

    def _review_if_ended(self) -> None:
        match = self._live.now.match
        if match.over and not (self._was_over or match.setup.practice):
            for seat in match.setup.local_seats:
                reviewer_of(self.store).catch_up(match.setup.players[seat].name, match.setup.game)
        self._was_over = match.over

    def _next_chore(self) -> Chore | None:
        return self._chores.next()

    def _tell(self, message: Message) -> None:
        if not self._live.table.closed:
            self._live.tell(message)

    def _finish(self) -> None:
        self._chores.stop()
        self._adviser.stop()
        self._live.table.close()
