"""The match that a visit is reviewing, as far as its viewer may see it."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from cardnight.learn.reviews.findings import Findings, Slip, costliest_first
from cardnight.learn.student import Student
from cardnight.refusal import Reason, Refused
from cardnight.scene import Destination, Offer, commands
from cardnight.scene.parts import Place
from cardnight.table.seats import shown_name


class Guest(Struct, frozen=True):
    """They see one seat, in the rounds that they played there, and nothing of the others' cards."""

    seat: int
    numbers: Mapping[int, int]  # of each such round, among their own of the evening


class Subject(Struct, frozen=True):
    findings: Findings
    guest: Guest | None = None

    @property
    def indices(self) -> Sequence[int]:
        return list(self.guest.numbers) if self.guest else range(self.findings.rounds.count)

    @property
    def seats(self) -> Sequence[int]:
        return [self.guest.seat] if self.guest else range(len(self.findings.match.scores))

    def names(self, index: int | None = None) -> list[str]:
        """Of those who played that round, or the last."""
        players = self.findings.match.players_of(self.indices[-1] if index is None else index)
        return list(map(shown_name, players))

    def slips(self, seat: int) -> list[Slip]:
        return costliest_first(self.findings.of_seat(seat, self.indices))

    def to_replay(self, label: str, place: Place) -> Offer:
        if self.guest:
            number = self.guest.numbers[place.round]
            return Offer(label, commands.Open("replay", number, place.position))
        return Offer(label, opens=Destination.REPLAY, place=place)


def at(topic: str, place: Place) -> commands.Study:
    return commands.Study(topic, key=" ".join(map(str, place)))


def take_up(student: Student, subject: Subject | None) -> None:
    student.memory[Subject] = subject


def opened(command: commands.Study, student: Student) -> tuple[Subject, Place]:
    """What a command made by `at` names. Raises `Refused` unless the student may see it."""
    subject = student.memory.get(Subject)
    if isinstance(subject, Subject):
        try:
            place = Place(*map(int, command.key.split()))
        except (TypeError, ValueError):
            raise Refused(Reason.NO_FINISHED_ROUND) from None
        if place.round in subject.indices and place.seat in subject.seats:
            return subject, place
    raise Refused(Reason.NO_FINISHED_ROUND)
