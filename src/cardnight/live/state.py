"""All that is true of a live table at one moment. It never changes, so any thread may read it."""

from enum import Enum, auto
from typing import Any, NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from cardnight.coach.evaluation import Evaluation
from cardnight.learn.exercise import Exercise
from cardnight.live.judge import Judge
from cardnight.live.viewer import Viewer
from cardnight.live.viewpoint import Viewpoint
from cardnight.refusal import Reason
from cardnight.scene import Coaching, Presence
from cardnight.store.clubs import SavedSeat, SavedTable
from cardnight.table import Match, Player
from cardnight.table.aid import Aid
from cardnight.words import _

SECONDS_BETWEEN_ROUNDS = 8  # when they deal themselves, and after the last before a table ends
SECONDS_OF_PATIENCE = 15.0  # before a nudge, and again after it


class Message(Struct, frozen=True):
    """It is worded when it is read, and so in each reader's language."""

    sentence: str
    facts: dict[str, Any] = {}
    people: frozenset[int | None] = frozenset()  # whom it is for, if not for everybody

    @staticmethod
    def of(problem: Exception) -> "Message":
        return Message("{problem}", {"problem": problem})

    def __str__(self) -> str:
        return _(self.sentence).format(**self.facts)


class Word(NamedTuple):
    """A message that reaches those screens even if they show something else, or the table goes."""

    number: int  # no two have the same, at any table
    viewers: frozenset[int]
    message: Message


class Reaction(NamedTuple):
    key: str
    until: float


class Attempt(Struct, frozen=True):
    """A move that the tutor is holding back."""

    move: Any
    since: float
    aid: Aid  # the round's, as it was before the tutor spoke
    objection: Evaluation | None = None  # once it is known to be a mistake


class Patience(Enum):
    """How far the others have got with somebody who is keeping them waiting."""

    WHOLE = auto()
    MAY_NUDGE = auto()
    NUDGED = auto()
    SPENT = auto()  # they may play on without that person


class Venue(Enum):
    PRIVATE = auto()  # it is not hosted
    SINGLE = auto()  # it is the only table of its club, and the host runs it
    CLUB = auto()


class SeatState(SavedSeat, frozen=True):
    """What is saved of a seat, and what lasts only while its table is open."""

    ready: bool = False  # for the next round, or a rematch
    in_advance: bool = False  # it will pass, or check or fold, on its turn
    advised: bool = False  # it wants the coach's advice
    reaction: Reaction | None = None

    @property
    def is_absent(self) -> bool:
        """Whether the next deal goes ahead without waiting for it."""
        return self.stood_in or self.sitting_out

    @property
    def is_played_for(self) -> bool:
        """Whether the program makes its moves in this round."""
        return self.stood_in or self.idling

    @property
    def saved(self) -> SavedSeat:
        return SavedSeat(*(getattr(self, name) for name in SavedSeat.__struct_fields__))


class TableState(SavedTable, frozen=True, kw_only=True):
    """What is saved of a table, its match, and what lasts only while it is open.

    It holds hidden cards, so a face gets only the scenes and pages that are made of it.

    The table's own screen is the one at which the people in its `you` seats play, or which shows
    the table to the room if nobody does. A table in the club has none. Times are those of
    `time.monotonic`.
    """

    match: Match
    seats: tuple[SeatState, ...] = ()
    viewpoint: Viewpoint  # of its own screen
    venue: Venue = Venue.PRIVATE
    host_only: bool = False  # no guest may run it
    is_a_guests_own: bool = False  # a guest plays it alone, and the host's screen may not see it
    match_id: int | None = None  # in the history
    rules_name: str = ""  # if the rules are saved under one
    viewers: tuple[Viewer, ...] = ()  # those who have it open, and its people's other screens
    exercise: Exercise | None = None
    student: int = 0  # the viewer whose exercise it is
    recorded: bool = False  # the exercise is done, and has been told so
    retakes: int = 0  # undos, and tries at an exercise
    since: float = 0  # when this turn, or the wait for the next round, began
    counted_at: float | None = None  # when `seconds_played` was; None while that clock stands still
    patience: Patience = Patience.WHOLE
    nudged_at: float = 0
    nudged_by: str = ""
    coaching: dict[str, Coaching] = field(default_factory=dict)  # of the turn, by language
    judge: Judge | None = None  # this and the next two last until the next move
    raised: Any = None  # the move that the person on turn has asked the coach about
    attempt: Attempt | None = None
    messages: tuple[tuple[int, Message], ...] = ()  # the latest few, numbered
    words: tuple[Word, ...] = ()  # the latest few

    @property
    def moment(self) -> str:
        """It names a position, and never comes again, even after a rematch or an undo.

        An exercise's are marked, so that a late move for one cannot count at a real table.
        """
        moment = f"{'x' if self.exercise else self.rematches}.{self.match.step}"
        return f"{moment}.{self.retakes}" if self.retakes else moment

    @property
    def deal(self) -> str:
        return f"{self.rematches}.{len(self.match.rounds)}"

    @property
    def trick(self) -> str:
        """It names a trick or a round of betting."""
        return f"{self.deal}.{self.match.trick}"

    @property
    def saved(self) -> SavedTable:
        table = SavedTable(*(getattr(self, name) for name in SavedTable.__struct_fields__))
        return replace(table, seats=tuple(seat.saved for seat in self.seats))

    @property
    def is_hosted(self) -> bool:
        return self.club is not None

    @property
    def is_ended_by_host(self) -> bool:
        """Whether the host has chosen how this one table ends, which no guest may change."""
        return bool(self.ending and self.ending.by_host and not self.ending.evening)

    @property
    def is_held(self) -> bool:
        """Whether an exercise keeps everybody from moving."""
        return bool(self.exercise and self.exercise.offers(self.match))

    @property
    def has_coach(self) -> bool:
        wanted = self.exercise.has_coach if self.exercise else self.options.coach
        return len(self.people) < 2 if wanted is None else wanted

    # Who a viewer is at this table.

    def is_own_screen(self, viewer: Viewer) -> bool:
        if self.exercise:
            return viewer.id == self.student
        if self.venue is Venue.CLUB:
            return False
        if viewer.at_host:
            return not self.is_a_guests_own
        local = self.match.setup.local_seats
        return len(local) == 1 and self.seat_held_by(viewer.person_id) == local[0]

    def seat_of(self, viewer: Viewer) -> int | None:
        """The seat whose cards they may see."""
        if self.is_own_screen(viewer):
            return self.viewpoint.seat
        return self.seat_held_by(viewer.person_id)

    def acts_for(self, viewer: Viewer) -> tuple[int, ...]:
        if self.is_own_screen(viewer):
            return self.match.setup.local_seats
        seat = self.seat_held_by(viewer.person_id)
        return () if seat is None else (seat,)

    def has_place(self, viewer: Viewer) -> bool:
        """Whether they have a seat now, or from the next deal."""
        return viewer.person_id in self.places

    def may_run(self, viewer: Viewer) -> bool:
        if viewer.runs_club or self.is_own_screen(viewer):
            return True
        return self.has_place(viewer) and self.places[viewer.identity] == self.runner

    def would_gain_by_taking(self, runner: Viewer, seat: int) -> bool:
        """Whether they could win by taking that seat's cards out of its person's hands.

        Somebody who is playing would lose their moves, and their say in voiding the round. Somebody
        who is away would be folded, which gives the pot to a runner who is still in.
        """
        match, own = self.match, self.seat_of(runner)
        if own in (None, seat) or match.turn is None or self.is_own_screen(runner):
            return False
        if seat not in self.people or not match.is_still_in(seat):
            return False
        rival = self.seats[seat]
        if rival.person in self.in_play & self.connected and not rival.is_played_for:
            return True
        is_betting = own is not None and match.setup.game.has_betting and match.is_still_in(own)
        return is_betting and not rival.idling

    # Its people.

    def seat_held_by(self, person: int | None) -> int | None:
        held = (number for number, seat in enumerate(self.seats) if seat.person == person)
        return None if person is None else next(held, None)

    @property
    def newcomers(self) -> dict[int, Player]:
        """By the seats that they take at the next deal."""
        return {number: seat.newcomer for number, seat in enumerate(self.seats) if seat.newcomer}

    @property
    def places(self) -> dict[int, int]:
        """The seat of each person: those that are held, and then those that are promised."""
        held = {seat.person: n for n, seat in enumerate(self.seats) if seat.person is not None}
        return held | {p.person: n for n, p in self.newcomers.items() if p.person is not None}

    @property
    def connected(self) -> set[int]:
        return {viewer.identity for viewer in self.viewers if viewer.connected}

    @property
    def runner(self) -> int | None:
        """The seat of its starter or, while they are gone, of the next person. None is the host."""
        if self.venue is not Venue.CLUB or self.host_only:
            return None
        connected = self.connected
        here = {person: seat for person, seat in self.places.items() if person in connected}
        return here.get(self.starter or 0, next(iter(here.values()), None))

    @property
    def watchers(self) -> int:
        others = (v for v in self.viewers if v.connected and not self.is_own_screen(v))
        return len({v.identity for v in others} - {seat.person for seat in self.seats})

    @property
    def is_deserted(self) -> bool:
        """Whether nobody is there to play."""
        return not self.match.setup.local_seats and self.connected.isdisjoint(self.places)

    def is_watching(self, seat: int) -> bool:
        """Whether its person has the table in front of them."""
        return any(v.is_looking_at(self.id) and seat in self.acts_for(v) for v in self.viewers)

    @property
    def away(self) -> list[int]:
        """The seats whose people have not asked for the next deal, and may not know of it."""
        away = []
        for seat, state in enumerate(self.seats):
            if (new := state.newcomer) and not new.is_bot:
                # They may have asked for the seat from the lobby, and be on their way.
                own = (v for v in self.viewers if v.person_id == new.person and v.connected)
                is_here = any(self.id not in viewer.covered for viewer in own)
            elif seat in self.people and seat not in self.open_seats and not state.is_absent:
                is_here = state.ready or (self.is_watching(seat) and not state.timed_out)
            else:
                continue
            away += [] if is_here else [seat]
        return away

    @property
    def in_play(self) -> set[int]:
        """The people who are still in the round in progress, and have not stopped answering."""
        return {
            state.person
            for seat, state in enumerate(self.seats if self.match.turn is not None else ())
            if state.person is not None and self.match.is_still_in(seat) and not state.timed_out
        }

    @property
    def undecided(self) -> set[int]:
        """Who has yet to say whether the round may be voided. Whoever comes back has a say too."""
        if not (self.ending and self.ending.asked):
            return set()
        asked = self.connected.union(self.ending.asked) - {self.ending.asker, *self.ending.agreed}
        return self.in_play & asked

    def presence(self, seat: int) -> Presence:
        if (person := self.seats[seat].person) is None:
            return Presence.OPEN
        return Presence.HERE if person in self.connected else Presence.AWAY

    # Its seats.

    @property
    def people(self) -> list[int]:
        """The seats that are not bots'."""
        return [seat for seat, player in enumerate(self.match.setup.players) if not player.is_bot]

    @property
    def guest_seats(self) -> list[int]:
        return [seat for seat, player in enumerate(self.match.setup.players) if player.is_guest]

    @property
    def open_seats(self) -> list[int]:
        return [seat for seat in self.guest_seats if self.seats[seat].person is None]

    def has_persons_chips(self, seat: int) -> bool:
        setup = self.match.setup
        return setup.game.has_betting and setup.players[seat].person is not None

    def was_left(self, seat: int) -> bool:
        """Whether play goes on without it until somebody takes it."""
        return bool(self.match.rounds) and seat in self.open_seats and self.seats[seat].is_absent

    @property
    def vacancies(self) -> list[int]:
        """The seats that a watcher could take: the open ones, and then the bots'."""
        match = self.match
        if match.is_closed_to_newcomers:
            return []
        bots = [seat for seat, player in enumerate(match.setup.players) if player.is_bot]
        under_way = match.rounds and not match.over
        return [
            seat
            for seat in self.open_seats + bots * self.options.latecomers
            if not self.seats[seat].newcomer and not (under_way and match.is_eliminated(seat))
        ]

    def seat_left_by(self, person: int | None) -> int | None:
        """The open seat in which the match still has them."""
        players = self.match.setup.players
        own = (seat for seat in self.open_seats if players[seat].person == person)
        return None if person is None else next(own, None)

    def has_seat_for(self, person: int | None) -> bool:
        """A tournament keeps a leaver's seat for them, and has none for anybody else."""
        if self.match.is_closed_to_newcomers:
            return self.seat_left_by(person) is not None
        return bool(self.vacancies)

    def was_dealt_to_another(self, seat: int) -> bool:
        """Voiding a newcomer's first round brings back the one before, which was not theirs."""
        if not (self.match.left and self.match.rounds):
            return False
        dealt, there = self.match.dealt_to[seat], self.match.setup.players[seat]
        return (dealt.is_bot or dealt.person is not None) and dealt.person != there.person

    def may_show(self, seat: int) -> bool:
        """Whether its player has cards of the last round that the table has not seen."""
        match, state = self.match, self.seats[seat]
        if state.showing or not match.cards_to_show(seat):
            return False
        return match.dealt_to[seat].person == state.person

    # What play is waiting for.

    @property
    def anybody_ready(self) -> bool:
        return any(seat.ready for seat in self.seats)

    @property
    def awaited(self) -> list[int]:
        """The guests' seats that must be ready for a deal. One who is broke and gone sits out."""
        match = self.match
        return [
            seat
            for seat in self.guest_seats
            if not ((state := self.seats[seat]).ready or state.is_absent or state.newcomer)
            and (seat not in match.broke or self.presence(seat) is Presence.HERE)
            and (match.over or not match.is_eliminated(seat) or not self.anybody_ready)
        ]

    @property
    def unattended(self) -> list[int]:
        """The open seats for which play would wait."""
        return [seat for seat in self.open_seats if seat in self.awaited]

    @property
    def seats_for_bots(self) -> list[int]:
        """The open seats for which play would wait, or for want of which it cannot go on."""
        if self.next_match.bar_to_dealing is Reason.TOO_FEW_PLAYERS:
            return [seat for seat in self.vacancies if seat in self.open_seats]
        return self.unattended

    @property
    def holding_up(self) -> list[int]:
        """The seats of the people whom the others are waiting for."""
        turn = self.match.turn
        if turn is not None:
            return [turn] if turn in self.people and not self.seats[turn].is_played_for else []
        if self.ending or not self.anybody_ready or (self.dealers and not self.options.clock):
            return []
        guests = (seat for seat in self.awaited if self.seats[seat].person is not None)
        return [*self.dealers, *guests]

    @property
    def dealers(self) -> list[int]:
        """The people at its own screen who have yet to ask for a deal. With none, guests deal."""
        own = ((seat, self.seats[seat]) for seat in self.match.setup.local_seats)
        return [seat for seat, state in own if not (state.is_absent or state.ready)]

    @property
    def seated_match(self) -> Match:
        """As it will be once the newcomers have sat down."""
        match = self.match
        for seat, player in self.newcomers.items():
            match = match.with_player(seat, player, afresh=True)
        return match

    @property
    def next_match(self) -> Match:
        """As it would be dealt to."""
        absent = (n for n, seat in enumerate(self.seats) if seat.sitting_out and not seat.newcomer)
        return self.seated_match.without(frozenset(absent))

    @property
    def can_deal_around(self) -> bool:
        """Whether there could be a deal with the open seats left empty."""
        around = self.next_match.without(self.next_match.absent.union(self.unattended))
        return around.absent.issuperset(self.unattended) and not around.bar_to_dealing

    @property
    def deals_itself(self) -> bool:
        """Whether the next round will come unasked. Somebody must be there to play it."""
        if not (self.options.auto_deal and self.match.rounds):
            return False
        if self.ending or self.overnight or self.unattended:
            return False
        able = set(self.people).difference(self.away, self.open_seats, self.match.broke)
        return not self.next_match.bar_to_dealing and any(not self.seats[s].is_absent for s in able)

    @property
    def countdown(self) -> int:
        """The seconds from `since` until the table goes on by itself, or 0."""
        if self.match.turn is None:
            if self.ending or self.deals_itself:
                return SECONDS_BETWEEN_ROUNDS
            if self.unattended:
                return 0
        clock = self.options.clock
        return clock if clock and self.holding_up and not self.is_deserted else 0
