"""A guest's own finished rounds: their list, a replay from their seat, and the coach's review."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from cardnight.control.standings import ROUNDS_ON_A_PAGE, round_label
from cardnight.control.worker import Worker
from cardnight.learn.reviews.pages import match_page, round_page
from cardnight.learn.reviews.reviewer import reviewer_of
from cardnight.learn.reviews.subject import Guest, Subject, at, take_up
from cardnight.learn.reviews.verdicts import remarks_on
from cardnight.learn.student import Student
from cardnight.refusal import Refused
from cardnight.scene import Offer, commands
from cardnight.scene.pages import Item, Page, Section
from cardnight.scene.parts import Place
from cardnight.store.saved_rules import saved_name
from cardnight.table.ledger import Line, lines_of
from cardnight.table.rounds import Rounds
from cardnight.table.scenes import signed
from cardnight.words import Problem, _, paragraph
from cardnight.words.language import current_language, speaking


class _Opened(NamedTuple):
    lines: dict[int, Line]  # the guest's own at one seat of one match, by their numbers
    guest: Guest
    subject: Subject | None = None  # once it has been loaded
    problem: str = ""


class LookingBack:
    """It holds one match at a time, which it loads on a thread of its own."""

    def __init__(self) -> None:
        self._worker = Worker("history")
        self._opened: _Opened | None = None

    def open(self, own: Sequence[Line], number: int, name: str, student: Student) -> None:
        def seat_in(line: Line) -> tuple[int | None, int]:
            result = line.result_of(name)
            assert result is not None
            return line.match, result.seat

        alike = {n: line for n, line in enumerate(own) if seat_in(line) == seat_in(own[number])}
        guest = Guest(seat_in(own[number])[1], {line.index: n for n, line in alike.items()})
        wanted, held = _Opened(alike, guest), self._opened
        if held is None or held.problem or (held.lines, held.guest) != (wanted.lines, guest):
            self._opened = wanted
            self._worker.do(partial(self._load, wanted, student, current_language()))

    def stop(self) -> None:
        self._worker.stop()

    def page(self, command: commands.Open, student: Student) -> Page:
        opened = self._opened
        line = opened.lines.get(command.number) if opened else None
        if opened is None or opened.subject is None or line is None:
            title = round_label(line) if line else _("My rounds")
            page = Page(name=f"{command.page} {command.number}", title=title)
            page.detail = opened.problem if opened else ""
            page.progress = 0 if line and not page.detail else None
            return page
        subject, seat = opened.subject, opened.guest.seat
        if command.page == "match":
            return match_page(at("review", Place(subject.indices[-1], seat)), student)
        if command.page == "review":
            return round_page(at("round", Place(line.index, seat)), student)
        return _replay_page(subject, seat, line, command)

    def _load(self, wanted: _Opened, student: Student, language: str) -> None:
        if wanted is not self._opened:
            return
        with speaking(language):
            try:
                findings = reviewer_of(student.store).findings(
                    _rounds_of([*wanted.lines.values()], student)
                )
                loaded = wanted._replace(subject=Subject(findings, wanted.guest))
            except (Problem, Refused) as problem:
                loaded = wanted._replace(problem=str(problem))
            except Exception as error:
                failed = _("The coach failed ({error}).").format(error=type(error).__name__)
                loaded = wanted._replace(problem=failed)
        if wanted is self._opened:
            take_up(student, loaded.subject)
            self._opened = loaded
            student.changed()


def _rounds_of(lines: Sequence[Line], student: Student) -> Rounds:
    """A new database gives the match's number to another, which may be the host's own."""
    id = lines[0].match
    match = student.store.load(id) if id else None
    if match is None or not set(lines) <= set(lines_of(match, id)):
        raise Problem(_("This round is not in the host's history, so it cannot be shown."))
    return Rounds(match, id)


def _replay_page(subject: Subject, seat: int, line: Line, command: commands.Open) -> Page:
    replay, number = subject.findings.replay(line.index), command.number
    last = len(replay.moves)
    position = min(max(command.position, 0), last)
    page = Page(name=f"replay {number}", title=round_label(line))
    page.scene = replay.scene(position, seat, rules_name=saved_name(replay.setup.rules))
    told = len(replay.scene(position - 1, seat).log) if position else 0
    remark = remarks_on(subject.findings, line.index, seat).get(position)
    said = [*page.scene.log[told:], *([remark] if remark else [])]
    page.detail = paragraph(*said)
    steps = ((_("Previous move"), max(position - 1, 0)), (_("Next move"), min(position + 1, last)))
    page.offers = tuple(Offer(text, commands.Open("replay", number, to)) for text, to in steps)
    return page


def rounds_page(own: Sequence[Line], name: str, skipped: int) -> Page:
    page = Page(name=f"rounds {skipped}", title=_("My rounds"))
    if not own:
        page.detail = _("No round has been finished yet.")
    items = []
    for number in range(len(own))[::-1][skipped:][:ROUNDS_ON_A_PAGE]:
        result = own[number].result_of(name)
        assert result is not None
        offers = (
            Offer(label=_("Replay"), command=commands.Open("replay", number)),
            Offer(label=_("Review"), command=commands.Open("review", number)),
        )
        items.append(Item(round_label(own[number]), figure=signed(result.payoff), offers=offers))
    page.sections = (Section("", tuple(items)),)
    if len(own) > skipped + ROUNDS_ON_A_PAGE:
        more = commands.Open("rounds", skipped + ROUNDS_ON_A_PAGE)
        page.offers = (Offer(label=_("Earlier rounds"), command=more),)
    if own:
        page.offers += (Offer(_("Review the last match"), commands.Open("match", len(own) - 1)),)
    return page
