"""The review of a whole match, and of one of its rounds."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import TypeVar

from cardnight.learn.reviews.findings import made_by_play
from cardnight.learn.reviews.verdicts import label_played, percent, verdict
from cardnight.pages.answer import mistake_item, shown_with_cards
from cardnight.pages.past_match import PastMatch
from cardnight.pages.presenter import Context
from cardnight.pages.reports import seats_taken
from cardnight.pages.studying import StudyPresenter, gain, way_to
from cardnight.scene import Offer, Remark, Tone, routes
from cardnight.scene.commands import Press
from cardnight.scene.pages import Chart, Grid, GridRow, Item, Page, Point, Section
from cardnight.store.history import Mistake
from cardnight.table.judgements import RoundReview, accuracy_of
from cardnight.words import _, ngettext, pgettext
from cardnight.words.numbers import chance_label

COSTLIEST_SHOWN = 5
ROUNDS_LISTED = 20

_UNKNOWN = Remark("…", Tone.QUIET)
_NONE = Remark("\N{EN DASH}", Tone.QUIET)
_COLUMNS = (4, 5)
_R = TypeVar("_R", bound=routes.MatchReview | routes.RoundReview)


class _Review(StudyPresenter[_R]):
    def __init__(self, route: _R, context: Context) -> None:
        super().__init__(route, context)
        self._past = PastMatch(route.match, self.student)
        index, seat = self._past.find(route, self._past.rounds[-1])
        self.move_to(round=index, seat=seat)

    @property
    def _place(self) -> tuple[int, int]:
        return self._past.find(self.route, self._past.rounds[-1])

    def _fill_in(self, page: Page, indices: Sequence[int]) -> None:
        """Have those rounds reviewed, beginning with the last and with the seat in view."""
        past, (index, seat) = self._past, self._place
        seats = sorted(past.seats_in(index), key=lambda each: each != seat)
        due = [(number, each) for each in seats for number in reversed(indices)]
        done = sum(past.findings.of(*each) is not None for each in due)
        if done < len(due):
            self.work_on(page, past.findings.review(due, self.student.person), done / len(due))
            if page.progress == 0 and not past.game.coach.is_ready():
                page.detail = _(
                    "The coach is getting ready. The first time, that takes a little while."
                )

    def _row(self, seat: int, indices: Sequence[int], *figures: Remark) -> GridRow:
        """It ends with the seat's accuracy in those rounds. Choosing it turns to that seat."""
        past, last, accuracy = self._past, indices[-1], _NONE
        if seat in past.seats_in(last):
            reviews = past.findings.of_seat(seat, indices)
            if len(reviews) < len(indices):
                accuracy = _UNKNOWN
            elif (mean := accuracy_of(reviews)) is not None:
                accuracy = Remark(percent(mean), Tone.STRONG)
        name, avatar = past.name(last, seat), past.match.players_of(last)[seat].avatar
        offer = Offer(name, Press("seat", seat)) if past.sees_all else None
        return GridRow(name, (*figures, accuracy), avatar, seat == self.route.seat, offer)


class MatchReviewPage(_Review[routes.MatchReview]):
    """Its rounds are listed backwards from the route's."""

    def page(self) -> Page:
        past, (index, seat) = self._past, self._place
        indices = past.rounds_at(seat)
        title = _("Review of {name}'s play").format(name=past.name(indices[-1], seat))
        page = Page(name=f"review {index}", title=title)
        self._fill_in(page, indices)
        mistakes, listed = past.mistakes(seat), [each for each in indices if each <= index]
        items = (_round_item(past, each, seat) for each in reversed(listed[-ROUNDS_LISTED:]))
        rounds = Section(_("Round by round"), tuple(items))
        page.sections = (rounds,)
        if index == indices[-1]:
            page.columns, rounds.column = _COLUMNS, 1
            chart = _running_total(past, seat, mistakes)
            page.sections = (
                self._score_sheet(seat, indices),
                _costliest(past, seat, mistakes),
                *(_chances(past, index, seat) if len(indices) == 1 else [chart]),
                rounds,
            )
        else:
            rounds.offers = (Offer(_("Latest rounds"), Press("round", indices[-1])),)
        if earlier := listed[:-ROUNDS_LISTED]:
            rounds.offers += (Offer(_("Earlier rounds"), Press("round", earlier[-1])),)
        page.offers = (way_to(_("Replay"), routes.Replay(past.source, indices[0], seat)),)
        if mistakes:
            first = past.route_to(routes.Retry, mistakes[0])
            page.offers += (way_to(_("Try the mistakes again"), first, main=True),)
        return page

    def _score_sheet(self, own: int, indices: Sequence[int]) -> Section:
        past, match = self._past, self._past.match
        # A round in which a move was taken back is not part of the result.
        counted = [i for i in indices if match.setup.practice or not match.rounds[i].practice]
        seats, reviewed = range(len(match.scores)), past.seats_in(indices[-1])
        results = [sum(past.payoff(index, seat) for index in counted) for seat in seats]
        reviews = [review for seat in reviewed for review in past.findings.of_seat(seat, counted)]
        made = made_by_play(reviews) if len(reviews) == len(counted) * len(reviewed) else None

        def play_and_luck(seat: int) -> tuple[Remark, ...]:
            if not past.sees_all:
                return ()
            if made is None:
                return _UNKNOWN, _UNKNOWN
            return gain(round(made[seat])), gain(results[seat] - round(made[seat]))

        taken = seats_taken(match.players_of(indices[-1]), results)
        rows = tuple(
            self._row(seat, indices, gain(results[seat]), *play_and_luck(seat))
            for seat in sorted(taken, key=lambda seat: -results[seat])
        )
        split = (pgettext("beside luck", "Play"), _("Luck")) if past.sees_all else ()
        grid = Grid((_("Result"), *split, _("Accuracy")), rows)
        section = Section(_("Score sheet"), grid=grid, column=0)
        if made is not None:
            cost = sum(each.judgement.cost for each in past.findings.mistakes(own, counted))
            section.note = _luck_and_play(past, results[own], made[own], cost)
        return section


class RoundReviewPage(_Review[routes.RoundReview]):
    def page(self) -> Page:
        past, (index, seat) = self._past, self._place
        name = past.game.round_name(index + 1)
        title = _("{name}: {status}").format(name=name, status=past.name(index, seat))
        page = Page(name=f"round {index}", title=title, columns=_COLUMNS)
        self._fill_in(page, [index])
        seats = seats_taken(past.match.players_of(index), past.match.rounds[index].payoffs or ())
        rows = tuple(self._row(each, [index], gain(past.payoff(index, each))) for each in seats)
        sheet = Section(_("Score sheet"), grid=Grid((_("Result"), _("Accuracy")), rows), column=0)
        sheet.note = _("Each move is judged only on what the player knew at the time.")
        moves = Section(_("Every move"), note=_("Thinking…"), column=1)
        if review := past.findings.of(index, seat):
            moves.items = tuple(_moves(past, review))
            moves.note = "" if moves.items else _("This player had no move.")
        page.sections = (sheet, *_chances(past, index, seat), moves)
        indices = past.rounds_at(seat)
        place = indices.index(index)
        neighbours = (*indices[:place][-1:], *indices[place + 1 :][:1])
        page.offers = (
            way_to(_("Whole match"), routes.MatchReview(past.source, indices[-1], seat)),
            *(Offer(past.game.round_name(each + 1), Press("round", each)) for each in neighbours),
            way_to(_("Replay"), routes.Replay(past.source, index, seat), main=True),
        )
        return page


def _luck_and_play(past: PastMatch, result: int, made: float, cost: float) -> str:
    amount = past.game.coach.amount
    if past.sees_all:
        told = _(
            "Own mistakes cost about {cost}, and the others' gave back {gain}."
            " The rest, {luck}, was luck."
        )
    else:
        told = _(
            "Your mistakes cost about {cost}. Luck and the others' play made the rest, {luck}."
        )
    luck = amount(result - made, "+z")
    return told.format(cost=amount(cost, ""), gain=amount(abs(made + cost), ""), luck=luck)


def _costliest(past: PastMatch, seat: int, mistakes: Sequence[Mistake]) -> Section:
    items = tuple(mistake_item(past, mistake) for mistake in mistakes[:COSTLIEST_SHOWN])
    section, indices = Section(_("Costliest decisions"), items, column=1), past.rounds_at(seat)
    if len(past.findings.of_seat(seat, indices)) < len(indices):
        section.note = _("Thinking…")
    elif not mistakes:
        section.note = _("No move fell short of the expert's by more than luck could explain.")
    elif more := len(mistakes) - len(items):
        told = ngettext(
            "There is {count} smaller mistake too.", "There are {count} smaller mistakes too.", more
        )
        section.note = told.format(count=more)
    return section


def _running_total(past: PastMatch, seat: int, mistakes: Sequence[Mistake]) -> Section:
    indices, flagged = past.rounds_at(seat), {each.index for each in mistakes[:COSTLIEST_SHOWN]}
    totals = list(accumulate(past.payoff(index, seat) for index in indices))
    points = []
    for index, total in zip(indices, totals, strict=True):
        item = _round_item(past, index, seat)
        told = _("{round}: {payoff:+,}, which makes {total:+,}. {verdict}").format(
            round=item.title, payoff=past.payoff(index, seat), total=total, verdict=item.detail
        )
        points.append(Point(total, told, flagged=index in flagged, offer=item.offers[0]))
    chart = Chart(tuple(points), min(0, *totals), max(1, *totals))
    return Section(_("Running total"), chart=chart, column=0)


def _round_item(past: PastMatch, index: int, seat: int) -> Item:
    item = Item(past.game.round_name(index + 1), figure=gain(past.payoff(index, seat)))
    item.offers = (way_to(_("Every move"), routes.RoundReview(past.source, index, seat)),)
    review = past.findings.of(index, seat)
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


def _chances(past: PastMatch, index: int, seat: int) -> Iterator[Section]:
    review, replay = past.findings.of(index, seat), past.findings.replay(index)
    if review and review.judgements:
        points = tuple(
            Point(
                round(100 * each.played.chance, 1),
                _("{move}, {chance} to win. {verdict}").format(
                    move=label_played(replay, each.position),
                    chance=chance_label(each.played.chance, each.played.chance == 0),
                    verdict=verdict(each, replay),
                ),
                flagged=each.best is not None,
                offer=way_to(_("Show"), routes.Replay(past.source, index, seat, each.position)),
            )
            for each in review.judgements
        )
        chart = Chart(points, 0, 100, "%")
        yield Section(_("Chance of winning, move by move"), chart=chart, column=0)


def _moves(past: PastMatch, review: RoundReview) -> Iterator[Item]:
    index, seat, replay = review.index, review.seat, past.findings.replay(review.index)
    mistakes = {each.judgement.position: each for each in past.findings.mistakes(seat, [index])}
    for judgement in review.judgements:
        position = judgement.position
        if position in mistakes:
            item = mistake_item(past, mistakes[position])
        else:
            item = shown_with_cards(replay, position, replay.moves[position])
            item.key, item.cards, item.raised = str(position), item.raised, ()
            item.offers = (way_to(_("Show"), routes.Replay(past.source, index, seat, position)),)
        item.title, item.detail = label_played(replay, position), verdict(judgement, replay)
        yield item
