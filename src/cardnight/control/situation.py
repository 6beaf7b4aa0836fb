"""All that is true of a live table at one moment. It never changes, so any thread may read it."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import Any, NamedTuple

from msgspec import Struct

from cardnight.control.guests import Guests, Visitor
from cardnight.control.kept import Kept, Newcomer
from cardnight.control.viewpoint import Viewpoint
from cardnight.learn.exercise import Exercise
from cardnight.refusal import Reason, Refused
from cardnight.scene import Coaching, Presence
from cardnight.table import Match
from cardnight.table.ledger import Line
from cardnight.words import N_, _

SECONDS_BETWEEN_ROUNDS = 8  # when they deal themselves
REACTIONS = {
    "nice": N_("Nice one!"),
    "wow": N_("Wow!"),
    "oops": N_("Oops!"),
    "hmm": N_("Hmm…"),
    "thanks": N_("Thanks!"),
    "good-game": N_("Good game!"),
}


class Message(Struct, frozen=True):
    """It is worded when it is read, and so in each reader's language."""

    sentence: str
    facts: dict[str, Any] = {}
    seats: tuple[int, ...] | None = None  # those whom it is for; None is everybody

    @staticmethod
    def of(problem: Exception) -> "Message":
        """For what has been worded already."""
        return Message("{problem}", {"problem": str(problem)})

    def __str__(self) -> str:
        return _(self.sentence).format(**self.facts)


class Reaction(NamedTuple):
    key: str
    until: float


class Patience(Enum):
    """With somebody who is keeping the table waiting."""

    WHOLE = auto()
    MAY_NUDGE = auto()
    NUDGED = auto()
    SPENT = auto()  # the others may play on without them


class Situation(Struct, frozen=True, kw_only=True):
    """It holds hidden cards. A face gets only the scenes and pages that are made of it.

    Wherever a `Visitor` is asked for, None stands for the screen at this machine. Times are those
    of `time.monotonic`.
    """

    match: Match
    guests: Guests
    viewpoint: Viewpoint
    kept: Kept = Kept()
    rules_name: str = ""  # if the rules are saved under one
    ledger: tuple[Line, ...] = ()  # of this match and those that it is a rematch of
    retakes: int = 0  # undos, and whatever an exercise has answered
    exercise: Exercise | None = None
    recorded: bool = False  # the exercise is done, and has been told so
    ready: frozenset[int] = frozenset()  # the guests who want the next round, or a rematch
    auto_passing: frozenset[int] = frozenset()
    in_advance: frozenset[int] = frozenset()  # they will pass, or check or fold, on their turn
    since: float = 0  # when this turn, or the wait for the next round, began
    paused: bool = False
    timed_out: frozenset[int] = frozenset()  # on their last turn
    patience: Patience = Patience.WHOLE
    nudged_at: float = 0
    reactions: dict[int, Reaction] = {}
    muting: frozenset[str] = frozenset()  # tokens; the screen at this machine has an empty one
    advised: frozenset[int] = frozenset()  # the seats that want advice
    coaching: Coaching | None = None  # for the person on turn
    messages: tuple[Message, ...] = ()

    @property
    def moment(self) -> str:
        """Steps start again at a rematch and go back at an undo; moments never do.

        None of an exercise is one of a live table, where a late move for it would otherwise count.
        """
        moment = f"{'x' if self.exercise else self.guests.keys.rematches}.{self.match.step}"
        return f"{moment}.{self.retakes}" if self.retakes else moment

    @property
    def deal(self) -> str:
        return f"{self.guests.keys.rematches}.{len(self.match.rounds)}"

    @property
    def newcomers(self) -> tuple[Newcomer, ...]:
        return self.kept.newcomers

    @property
    def is_held(self) -> bool:
        """Whether an exercise keeps everybody from moving."""
        return bool(self.exercise and self.exercise.offers(self.match))

    def seat_of(self, viewer: Visitor | None) -> int | None:
        """The seat whose cards they may see."""
        return self.viewpoint.seat if viewer is None else self.guests.seat_of(viewer)

    def acts_for(self, viewer: Visitor | None) -> tuple[int, ...]:
        if viewer is None:
            return self.match.setup.local_seats
        seat = self.guests.seat_of(viewer)
        return () if seat is None else (seat,)

    def has_place(self, visitor: Visitor) -> bool:
        """Now, or from the next deal."""
        return visitor.token in self.tokens and visitor in self.guests.visitors

    def was_left(self, seat: int) -> bool:
        """Whether play goes on without it until somebody takes it."""
        return bool(self.match.rounds) and seat in self.open_seats and seat in self.away

    def may_run(self, viewer: Visitor | None) -> bool:
        if viewer is None or viewer.is_host:
            return True
        return self.has_place(viewer) and self.runner == self._places[viewer.token]

    def would_gain_by_folding(self, runner: Visitor | None, seats: Iterable[int]) -> bool:
        """A guest who has bet could take the pot by ending those people's hands for them."""
        match, own = self.match, self.seat_of(runner)
        if runner is None or own is None or match.turn is None or not match.setup.game.chips:
            return False
        rivals = set(seats).intersection(self.people) - self.kept.idling - {own}
        return match.is_still_in(own) and any(map(match.is_still_in, rivals))

    def check_fair_to_fold(self, runner: Visitor | None, seats: Iterable[int]) -> None:
        if self.would_gain_by_folding(runner, seats):
            raise Refused(Reason.HAND_AT_STAKE)

    @property
    def is_deserted(self) -> bool:
        return not (self.guests.visitors or self.match.setup.local_seats)

    @property
    def tokens(self) -> list[str]:
        return list(self._places)

    @property
    def _places(self) -> dict[str, int]:
        """By token: the seats that are taken, and then those that are promised."""
        taken = {token: seat for seat, token in self.guests.keys.seats.items()}
        return taken | {newcomer.token: newcomer.seat for newcomer in self.newcomers}

    @property
    def runner(self) -> int | None:
        """The seat of the guest who runs the table. While they are gone, the next guest does."""
        if self.kept.runner is None:
            return None
        connected = {visitor.token for visitor in self.guests.visitors}
        here = {token: seat for token, seat in self._places.items() if token in connected}
        return here.get(self.kept.runner, next(iter(here.values()), None))

    @property
    def is_untouched(self) -> bool:
        return not (self.tokens or self.ledger or self.match.rounds)

    @property
    def is_hosted(self) -> bool:
        return self.guests.keys.address is not None or self.match.setup.has_guests

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.match.setup.players) if not player.is_bot]

    @property
    def has_coach(self) -> bool:
        wanted = self.exercise.has_coach if self.exercise else self.kept.customs.coach
        return len(self.people) < 2 if wanted is None else wanted

    @property
    def guest_seats(self) -> list[int]:
        return [seat for seat, player in enumerate(self.match.setup.players) if player.is_guest]

    @property
    def open_seats(self) -> list[int]:
        return [seat for seat in self.guest_seats if seat not in self.guests.keys.seats]

    @property
    def vacancies(self) -> list[int]:
        """The seats that a watcher could take: the open ones, and then the bots'."""
        match = self.match
        bots = [seat for seat in range(len(match.scores)) if seat not in self.people]
        promised = [newcomer.seat for newcomer in self.newcomers]
        return [
            seat
            for seat in self.open_seats + bots * self.kept.customs.latecomers
            if seat not in promised and (match.over or not match.is_eliminated(seat))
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
    def away(self) -> frozenset[int]:
        """The people whom play does not wait for."""
        return self.kept.stood_in | self.kept.sitting_out

    @property
    def awaited(self) -> list[int]:
        """The guests without whom guests do not deal. One who is broke and gone sits out."""
        match = self.match
        excused = self.ready | self.away | {newcomer.seat for newcomer in self.newcomers}
        return [
            seat
            for seat in self.guest_seats
            if seat not in excused
            and (self.guests.presence(seat) is Presence.HERE or seat not in match.broke)
            and (match.over or not match.is_eliminated(seat) or not self.ready)
        ]

    @property
    def holding_up(self) -> list[int]:
        """The people whom others at the table are waiting for."""
        turn = self.match.turn
        if turn is not None:
            playing = turn in self.people and turn not in self.kept.stood_in | self.kept.idling
            return [turn] if playing else []
        wanted = self.ready and not self.match.setup.local_seats
        return [seat for seat in self.awaited if seat not in self.open_seats] if wanted else []

    @property
    def seated_match(self) -> Match:
        """As it will be once the newcomers have sat down."""
        match = self.match
        for newcomer in self.newcomers:
            match = match.with_player(newcomer.seat, newcomer.player, afresh=True)
        return match

    @property
    def next_match(self) -> Match:
        """As it would be dealt to."""
        absent = self.kept.sitting_out - {newcomer.seat for newcomer in self.newcomers}
        return self.seated_match.without(absent)

    @property
    def can_deal_around(self) -> bool:
        """Whether there could be a deal with the open seats left empty."""
        around = self.next_match.without(self.next_match.absent.union(self.unattended))
        return around.absent.issuperset(self.unattended) and not around.bar_to_dealing

    @property
    def countdown(self) -> int:
        """The seconds from `since` until a turn runs out or a round deals itself, or 0."""
        match, customs = self.match, self.kept.customs
        if match.turn is not None:
            return customs.clock if self.holding_up and not self.is_deserted else 0
        if not (customs.auto_deal and match.rounds) or self.unattended:
            return 0
        watching = any(
            seat not in self.guest_seats or self.guests.presence(seat) is Presence.HERE
            for seat in self.people
            if seat not in self.away
        )
        return SECONDS_BETWEEN_ROUNDS if watching and not self.next_match.bar_to_dealing else 0
