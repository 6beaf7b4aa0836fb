"""The review of a whole match, and of one of its rounds."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Any, TypeVar

from cardnight.learn.rating import ENOUGH_CHOICES, rating_in_words, rating_of
from cardnight.learn.reviews.findings import made_by_play
from cardnight.learn.reviews.verdicts import choices, label_played, verdict
from cardnight.pages.answer import mistake_item, shown_with_cards, to_beat
from cardnight.pages.past_match import PastMatch
from cardnight.pages.presenter import Context, Outcome
from cardnight.pages.studying import StudyPresenter, gain, way_to
from cardnight.scene import Offer, Remark, Tone, routes
from cardnight.scene.commands import Press
from cardnight.scene.pages import Chart, Grid, GridRow, Item, Page, Point, Section
from cardnight.store.history import Mistake
from cardnight.table.entrants import names_of
from cardnight.table.judgements import RoundReview
from cardnight.table.seats import is_open_seat
from cardnight.words import _, ngettext, pgettext
from cardnight.words.numbers import chance_label

COSTLIEST_SHOWN = 5
ROUNDS_LISTED = 20

_UNKNOWN = Remark("…", Tone.QUIET)
_NONE = Remark("\N{EN DASH}", Tone.QUIET)
_COLUMNS = (4, 5)
_R = TypeVar("_R", bound=routes.MatchReview | routes.RoundReview)


class _Review(StudyPresenter[_R]):
    """It follows the player who had the route's seat in the route's round, to any other seat."""

    def __init__(self, route: _R, context: Context) -> None:
        super().__init__(route, context)
        past = self._past = PastMatch(route.match, self.student)
        is_own = route.seat is None and past.own_seats
        index, seat = past.find(route, max(past.own_seats) if is_own else past.rounds[-1])
        self.move_to(round=index, seat=seat)
        if route.round is None:
            self.press("round", max(self._seats))

    def press(self, key: str, value: Any) -> Outcome:
        if key == "round":
            self.move_to(round=value, seat=self._seats[value])
        elif key == "entrant":
            index, seat = max(self._past.seats_of(self._past.entrants[value]).items())
            self.move_to(round=index, seat=seat)
        else:
            self.move_to(seat=value)
        return None

    @property
    def _place(self) -> tuple[int, int]:
        return self._past.find(self.route, self._past.rounds[-1])

    @property
    def _seats(self) -> dict[int, int]:
        """The player's, in each of their rounds."""
        return self._past.seats_of(self._past.entrant_at(*self._place))

    def _fill_in(self, page: Page, indices: Sequence[int]) -> None:
        """Have those rounds reviewed, beginning with the last and with the player in view."""
        past, own = self._past, self._seats
        places = ((index, seat) for index in reversed(indices) for seat in past.seats_in(index))
        due = sorted(places, key=lambda place: (own.get(place[0]) != place[1], place[1]))
        done = sum(past.findings.of(*each) is not None for each in due)
        if done < len(due):
            self.work_on(page, past.findings.review(due, self.student.person), done / len(due))
            if page.progress == 0 and not past.game.coach.is_ready():
                page.detail = _(
                    "The coach is getting ready. The first time, that takes a little while."
                )


class MatchReviewPage(_Review[routes.MatchReview]):
    """Its rounds are listed backwards from the route's."""

    def page(self) -> Page:
        past, (index, seat), seats = self._past, self._place, self._seats
        first, last = min(seats), max(seats)
        title = _("Review of {name}'s play").format(name=past.name(last, seats[last]))
        page = Page(name=f"review {past.rounds[-1] if index == last else index}", title=title)
        self._fill_in(page, past.rounds)
        mistakes, listed = past.mistakes(seats), [each for each in seats if each <= index]
        items = (_round_item(past, each, seats[each]) for each in reversed(listed[-ROUNDS_LISTED:]))
        rounds = Section(_("Round by round"), tuple(items))
        page.sections = (rounds,)
        if index == last:
            page.columns, rounds.column = _COLUMNS, 1
            chart = _running_total(past, seats, mistakes)
            page.sections = (
                self._score_sheet(),
                _costliest(past, seats, mistakes),
                *(_chances(past, index, seat) if len(seats) == 1 else [chart]),
                rounds,
            )
        else:
            rounds.offers = (Offer(_("Latest rounds"), Press("round", last)),)
        if earlier := listed[:-ROUNDS_LISTED]:
            rounds.offers += (Offer(_("Earlier rounds"), Press("round", earlier[-1])),)
        page.offers = (way_to(_("Replay"), routes.Replay(past.source, first, seats[first])),)
        if mistakes:
            costliest = past.route_to(routes.Retry, mistakes[0])
            page.offers += (way_to(_("Try the mistakes again"), costliest, main=True),)
        return page

    def _score_sheet(self) -> Section:
        """Everybody who played, with their result in the rounds that they had a seat for."""
        past, own = self._past, self._past.entrant_at(*self._place)
        due = [(n, seat) for n in past.rounds if self._counts(n) for seat in past.seats_in(n)]
        is_reviewed = all(past.findings.of(*place) for place in due)
        unrated = _NONE if is_reviewed else _UNKNOWN
        section, rows, has_rating = Section(_("Score sheet"), column=0), [], False
        for (number, entrant), name in zip(
            enumerate(past.entrants), names_of(past.entrants), strict=True
        ):
            held = ((n, s.seat) for s in entrant.stints for n in range(s.start, s.stop))
            result = sum(past.payoff(index, seat) for index, seat in held if self._counts(index))
            seats = past.seats_of(entrant)
            counted = {index: seat for index, seat in seats.items() if self._counts(index)}
            made = sum(self._made_by_play(*place) for place in counted.items())
            split = (gain(round(made)), gain(result - round(made)))
            figures = (split if is_reviewed else (_UNKNOWN, _UNKNOWN)) if past.sees_all else ()
            rating = self._rating(seats)
            has_rating |= rating is not None
            row = GridRow(name, (gain(result), *figures, rating or unrated))
            row.avatar, row.marked = entrant.player.avatar, entrant is own
            row.offer = Offer(name, Press("entrant", number)) if past.sees_all else None
            if result or not is_open_seat(entrant.player):
                rows.append((result, row))
            if entrant is own and is_reviewed:
                cost = sum(each.judgement.cost for each in past.mistakes(counted))
                section.note = _luck_and_play(past, result, made, cost) if cost or made else ""
        headings = [pgettext("beside luck", "Play"), _("Luck")] if past.sees_all else []
        ranked = tuple(row for _result, row in sorted(rows, key=lambda each: -each[0]))
        headings += [_("Rating")] * has_rating
        for row in ranked:
            row.figures = row.figures[: 1 + len(headings)]
        section.grid = Grid((_("Result"), *headings), ranked)
        return section

    def _rating(self, seats: Mapping[int, int]) -> Remark | None:
        reviews = self._past.reviews(seats)
        rating = rating_of(self._past.game, reviews)
        is_rated = len(reviews) == len(seats) and rating.choices >= ENOUGH_CHOICES
        return Remark(rating_in_words(rating), Tone.STRONG) if is_rated else None

    def _counts(self, index: int) -> bool:
        """A round in which a move was taken back is not part of the result."""
        match = self._past.match
        return match.setup.practice or not match.rounds[index].practice

    def _made_by_play(self, index: int, seat: int) -> float:
        found = (self._past.findings.of(index, each) for each in self._past.seats_in(index))
        return made_by_play([review for review in found if review])[seat]


class RoundReviewPage(_Review[routes.RoundReview]):
    def page(self) -> Page:
        past, (index, seat) = self._past, self._place
        name = past.game.round_name(index + 1)
        title = _("{name}: {status}").format(name=name, status=past.name(index, seat))
        page = Page(name=f"round {index}", title=title, columns=_COLUMNS)
        self._fill_in(page, [index])
        rows = tuple(self._rows())
        sheet = Section(_("Score sheet"), grid=Grid((_("Result"), _("Mistakes")), rows), column=0)
        sheet.note = _("Each move is judged only on what the player knew at the time.")
        moves = Section(_("Every move"), note=_("Thinking…"), column=1)
        if review := past.findings.of(index, seat):
            moves.items = tuple(_moves(past, review))
            moves.note = "" if moves.items else _("This player had no choice to make.")
        page.sections = (sheet, *_chances(past, index, seat), moves)
        seats = self._seats
        indices = list(seats)
        place = indices.index(index)
        neighbours = (*indices[:place][-1:], *indices[place + 1 :][:1])
        page.offers = (
            way_to(_("Whole match"), routes.MatchReview(past.source, *max(seats.items()))),
            *(Offer(past.game.round_name(each + 1), Press("round", each)) for each in neighbours),
            way_to(_("Replay"), routes.Replay(past.source, index, seat), main=True),
        )
        return page

    def _rows(self) -> Iterator[GridRow]:
        past, (index, own) = self._past, self._place
        for seat, player in enumerate(past.match.players_of(index)):
            name, payoff = past.name(index, seat), past.payoff(index, seat)
            offer = Offer(name, Press("seat", seat)) if past.sees_all else None
            if payoff or not is_open_seat(player):
                figures = (gain(payoff), self._mistakes(index, seat))
                yield GridRow(name, figures, player.avatar, seat == own, offer)

    def _mistakes(self, index: int, seat: int) -> Remark:
        if seat not in self._past.seats_in(index):
            return _NONE
        review = self._past.findings.of(index, seat)
        return Remark(str(len(review.mistakes))) if review else _UNKNOWN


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


def _costliest(past: PastMatch, seats: Mapping[int, int], mistakes: Sequence[Mistake]) -> Section:
    items = tuple(mistake_item(past, mistake) for mistake in mistakes[:COSTLIEST_SHOWN])
    section = Section(_("Costliest decisions"), items, column=1)
    if len(past.reviews(seats)) < len(seats):
        section.note = _("Thinking…")
    elif not mistakes:
        section.note = _("The coach found no mistake.")
    elif more := len(mistakes) - len(items):
        told = ngettext(
            "There is {count} smaller mistake too.", "There are {count} smaller mistakes too.", more
        )
        section.note = told.format(count=more)
    return section


def _running_total(
    past: PastMatch, seats: Mapping[int, int], mistakes: Sequence[Mistake]
) -> Section:
    flagged = {each.index for each in mistakes[:COSTLIEST_SHOWN]}
    totals = list(accumulate(past.payoff(index, seat) for index, seat in seats.items()))
    points = []
    for (index, seat), total in zip(seats.items(), totals, strict=True):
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
    if review := past.findings.of(index, seat):
        count = len(review.mistakes)
        told = ngettext("{count} mistake.", "{count} mistakes.", count)
        item.detail = told.format(count=count) if count else _("No mistake.")
    return item


def _chances(past: PastMatch, index: int, seat: int) -> Iterator[Section]:
    review, replay = past.findings.of(index, seat), past.findings.replay(index)
    if judgements := choices(review, replay) if review else []:
        points = tuple(
            Point(
                round(100 * each.played.chance, 1),
                _("{move}, {chance} to win. {verdict}.").format(
                    move=label_played(replay, each.position),
                    chance=chance_label(each.played.chance, each.played.chance == 0),
                    verdict=verdict(each, replay).text,
                ),
                flagged=each.best is not None,
                offer=way_to(_("Show"), routes.Replay(past.source, index, seat, each.position)),
            )
            for each in judgements
        )
        chart = Chart(points, 0, 100, "%")
        yield Section(_("Chance of winning, move by move"), chart=chart, column=0)


def _moves(past: PastMatch, review: RoundReview) -> Iterator[Item]:
    index, seat, replay = review.index, review.seat, past.findings.replay(review.index)
    mistakes = {each.judgement.position: each for each in past.findings.mistakes(seat, [index])}
    for judgement in choices(review, replay):
        position = judgement.position
        if position in mistakes:
            item = mistake_item(past, mistakes[position])
        else:
            item = shown_with_cards(replay, position, replay.moves[position])
            item.key, item.cards, item.raised = str(position), item.raised, ()
            item.cards_told = True  # the title names the move, which no other cards make
            item.offers = (way_to(_("Show"), routes.Replay(past.source, index, seat, position)),)
            item.figure = verdict(judgement, replay)
        item.detail = to_beat(replay, position)
        yield item
