"""The review of a whole match, and of one of its rounds."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from cardnight.learn.reviews.findings import Slip, made_by_play
from cardnight.learn.reviews.mistakes import mistake_item, place_of, shown_with_cards
from cardnight.learn.reviews.reviewer import reviewer_of
from cardnight.learn.reviews.subject import Subject, at, opened
from cardnight.learn.reviews.verdicts import label_played, percent, verdict
from cardnight.learn.student import Student
from cardnight.scene import Offer, Remark, Tone
from cardnight.scene.commands import Study
from cardnight.scene.pages import Chart, Entry, Grid, Item, Page, Point, Section
from cardnight.scene.parts import Place
from cardnight.table.judgements import RoundReview, accuracy_of
from cardnight.table.scenes import signed
from cardnight.words import _, ngettext, pgettext
from cardnight.words.numbers import chance_label

COSTLIEST_SHOWN = 5
ROUNDS_LISTED = 20

_UNKNOWN = Remark("…", Tone.QUIET)
_NONE = Remark("\N{EN DASH}", Tone.QUIET)


def match_page(command: Study, student: Student) -> Page:
    """Its rounds are listed from that of its place, backwards."""
    subject, place = opened(command, student)
    seat, indices = place.seat, subject.indices
    page = Page(name=f"review {place.round}", title=_title(subject, seat))
    _keep_up(page, subject, place, student)
    slips = subject.slips(seat)
    page.sections = (
        _score_sheet(subject, place),
        _costliest(subject, seat, slips),
        *(_chances(subject, place) if len(indices) == 1 else _running_total(subject, seat, slips)),
        _rounds(subject, place),
    )
    if place.round != indices[-1]:
        page.sections = page.sections[-1:]
    page.offers = (subject.to_replay(_("Replay"), Place(indices[0], seat)),)
    if earlier := [index for index in indices if index <= place.round][:-ROUNDS_LISTED]:
        page.offers += (Offer(_("Earlier rounds"), at("review", Place(earlier[-1], seat))),)
    if slips:
        page.offers += (Offer(_("Try the mistakes again"), at("retry", place_of(slips[0]))),)
    return page


def round_page(command: Study, student: Student) -> Page:
    subject, place = opened(command, student)
    index, seat, indices = place.round, place.seat, subject.indices
    name = subject.findings.game.round_name(index + 1)
    title = _("{name}: {status}").format(name=name, status=subject.names(index)[seat])
    page = Page(name=f"round {index}", title=title)
    _keep_up(page, subject, place, student, whole=False)
    review = subject.findings.of(index, seat)
    page.sections = (_round_sheet(subject, place), *_chances(subject, place))
    if review and review.judgements:
        page.sections += (Section(_("Every move"), tuple(_moves(subject, review))),)
    elif review:
        page.sections += (Section(_("Every move"), note=_("This player had no move.")),)
    offers = [Offer(_("Whole match"), at("review", Place(indices[-1], seat)))]
    number = indices.index(index)
    for other in (*indices[:number][-1:], *indices[number + 1 :][:1]):
        label = subject.findings.game.round_name(other + 1)
        offers.append(Offer(label, at("round", Place(other, seat))))
    page.offers = (*offers, subject.to_replay(_("Replay"), Place(index, seat)))
    return page


def _title(subject: Subject, seat: int) -> str:
    return _("Review of {name}'s play").format(name=subject.names()[seat])


def _keep_up(
    page: Page, subject: Subject, place: Place, student: Student, whole: bool = True
) -> None:
    """Have the rest worked out, the seat in view first."""
    findings = subject.findings
    seats = sorted(subject.seats, key=lambda seat: seat != place.seat)
    indices = subject.indices[::-1] if whole else [place.round]
    due = [(index, seat) for seat in seats for index in indices]
    done = sum(findings.of(*each) is not None for each in due)
    if done < len(due):
        task = reviewer_of(student.store).review(findings, due, student.changed)
        page.detail = task.failure
        if task.error is None:
            page.progress = done / len(due)
            if not (done or findings.game.coach.is_ready()):
                page.detail = _(
                    "The coach is getting ready. The first time, that takes a little while."
                )


def _score_sheet(subject: Subject, place: Place) -> Section:
    findings, match = subject.findings, subject.findings.match
    # A round in which a move was taken back is not part of the result.
    counted = [i for i in subject.indices if match.setup.practice or not match.rounds[i].practice]
    seats = range(len(match.scores))
    results = [sum(_payoff(subject, index, seat) for index in counted) for seat in seats]
    reviews = [review for seat in subject.seats for review in findings.of_seat(seat, counted)]
    made = made_by_play(reviews) if len(reviews) == len(counted) * len(subject.seats) else None

    def split(seat: int) -> tuple[Remark, ...]:
        if subject.guest:
            return ()
        if made is None:
            return _UNKNOWN, _UNKNOWN
        return _gain(round(made[seat])), _gain(results[seat] - round(made[seat]))

    entries = []
    for seat in sorted(seats, key=lambda seat: -results[seat]):
        entry = _entry(subject, "review", place, seat, subject.indices)
        entry.figures = (_gain(results[seat]), *split(seat), *entry.figures)
        entries.append(entry)
    headings = (
        _("Result"),
        *(() if subject.guest else (pgettext("beside luck", "Play"), _("Luck"))),
        _("Accuracy"),
    )
    section = Section(_("Score sheet"), grid=Grid(headings, tuple(entries)), aside=True)
    if made is not None:
        own = [review for review in reviews if review.seat == place.seat]
        cost = sum(mistake.cost for review in own for mistake in review.mistakes)
        section.note = _luck_and_play(subject, results[place.seat], made[place.seat], cost)
    return section


def _luck_and_play(subject: Subject, result: int, made: float, cost: float) -> str:
    amount = subject.findings.game.coach.amount
    if subject.guest:
        told = _(
            "Your mistakes cost about {cost}. Luck and the others' play made the rest, {luck}."
        )
    else:
        told = _(
            "Own mistakes cost about {cost}, and the others' gave back {gain}."
            " The rest, {luck}, was luck."
        )
    luck = amount(result - made, "+z")
    return told.format(cost=amount(cost, ""), gain=amount(abs(made + cost), ""), luck=luck)


def _round_sheet(subject: Subject, place: Place) -> Section:
    entries = []
    for seat in range(len(subject.findings.match.scores)):
        entry = _entry(subject, "round", place, seat, [place.round])
        entry.figures = (_gain(_payoff(subject, place.round, seat)), *entry.figures)
        entries.append(entry)
    note = _("Each move is judged only on what the player knew at the time.")
    return Section(
        "", note=note, grid=Grid((_("Result"), _("Accuracy")), tuple(entries)), aside=True
    )


def _entry(subject: Subject, topic: str, place: Place, seat: int, indices: Sequence[int]) -> Entry:
    """With the seat's accuracy in those rounds. Choosing it turns the page to that seat."""
    name = subject.names(indices[-1])[seat]
    avatar = subject.findings.match.players_of(indices[-1])[seat].avatar
    entry = Entry(name, (_NONE,), avatar, marked=seat == place.seat)
    if seat in subject.seats:
        reviews = subject.findings.of_seat(seat, indices)
        if len(reviews) < len(indices):
            entry.figures = (_UNKNOWN,)
        elif (accuracy := accuracy_of(reviews)) is not None:
            entry.figures = (Remark(percent(accuracy), Tone.STRONG),)
        if not subject.guest:
            entry.offer = Offer(name, at(topic, Place(place.round, seat)))
    return entry


def _costliest(subject: Subject, seat: int, slips: Sequence[Slip]) -> Section:
    items = tuple(mistake_item(subject, slip) for slip in slips[:COSTLIEST_SHOWN])
    section = Section(_("Costliest decisions"), items)
    if len(subject.findings.of_seat(seat, subject.indices)) < len(subject.indices):
        section.note = _("Thinking…")
    elif not slips:
        section.note = _("No move fell short of the expert's by more than luck could explain.")
    elif more := len(slips) - len(items):
        told = ngettext(
            "There is {count} smaller mistake too.", "There are {count} smaller mistakes too.", more
        )
        section.note = told.format(count=more)
    return section


def _running_total(subject: Subject, seat: int, slips: Sequence[Slip]) -> Iterator[Section]:
    indices, flagged = subject.indices, {slip.review.index for slip in slips[:COSTLIEST_SHOWN]}
    totals = list(accumulate(_payoff(subject, index, seat) for index in indices))
    points = []
    for index, total in zip(indices, totals, strict=True):
        item = _round_item(subject, index, seat)
        told = _("{round}: {payoff:+,}, which makes {total:+,}. {verdict}").format(
            round=item.title, payoff=_payoff(subject, index, seat), total=total, verdict=item.detail
        )
        points.append(Point(total, told, index in flagged, item.offers[0]))
    chart = Chart(tuple(points), min(0, *totals), max(1, *totals))
    yield Section(_("Running total"), chart=chart, aside=True)


def _rounds(subject: Subject, place: Place) -> Section:
    listed = [index for index in subject.indices if index <= place.round][-ROUNDS_LISTED:]
    items = (_round_item(subject, index, place.seat) for index in reversed(listed))
    return Section(_("Round by round"), tuple(items))


def _round_item(subject: Subject, index: int, seat: int) -> Item:
    findings = subject.findings
    item = Item(findings.game.round_name(index + 1), figure=_gain(_payoff(subject, index, seat)))
    item.offers = (Offer(_("Every move"), at("round", Place(index, seat))),)
    review = findings.of(index, seat)
    if review and (accuracy := accuracy_of([review])) is not None:
        count = len(review.mistakes)
        told = ngettext(
            "Accuracy {accuracy}, with {count} mistake.",
            "Accuracy {accuracy}, with {count} mistakes.",
            count,
        )
        told = told if count else _("Accuracy {accuracy}, with no mistake.")
        item.detail = told.format(accuracy=percent(accuracy), count=count)
    return item


def _chances(subject: Subject, place: Place) -> Iterator[Section]:
    review, replay = subject.findings.of(*place[:2]), subject.findings.replay(place.round)
    if review and review.judgements:
        points = tuple(
            Point(
                round(100 * each.played.chance, 1),
                _("{move}, {chance} to win. {verdict}").format(
                    move=label_played(replay, each.position),
                    chance=chance_label(each.played.chance, each.played.chance == 0),
                    verdict=verdict(each, replay),
                ),
                each.best is not None,
                subject.to_replay(_("Show"), Place(place.round, place.seat, each.position)),
            )
            for each in review.judgements
        )
        chart = Chart(points, 0, 100, "%")
        yield Section(_("Chance of winning, move by move"), chart=chart, aside=True)


def _moves(subject: Subject, review: RoundReview) -> Iterator[Item]:
    replay = subject.findings.replay(review.index)
    for judgement in review.judgements:
        position = judgement.position
        if judgement.best is None:
            item = shown_with_cards(replay, position, replay.moves[position])
            item.cards, item.raised = item.raised, ()
            item.offers = (subject.to_replay(_("Show"), place_of(Slip(review, judgement))),)
        else:
            item = mistake_item(subject, Slip(review, judgement))
        item.title, item.detail = label_played(replay, position), verdict(judgement, replay)
        yield item


def _payoff(subject: Subject, index: int, seat: int) -> int:
    payoffs = subject.findings.match.rounds[index].payoffs
    assert payoffs is not None
    return payoffs[seat]


def _gain(amount: int) -> Remark:
    return signed(amount) or Remark("0")
