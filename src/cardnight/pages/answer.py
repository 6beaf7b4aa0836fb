"""One mistake of a review: as an item of a list, to try again, and beside its answer."""

from typing import Any

from cardnight.coach import advice_on
from cardnight.coach.advice import verdict_remark
from cardnight.coach.judging import restored
from cardnight.game import Appraisal
from cardnight.learn.exercise import Exercise
from cardnight.learn.puzzles.mistakes import mistake_puzzle
from cardnight.learn.reviews.verdicts import contrast_of, verdict
from cardnight.learn.student import Student
from cardnight.pages.lines import Comparison, LinesPresenter
from cardnight.pages.past_match import PastMatch
from cardnight.pages.presenter import Context, Presenter
from cardnight.pages.studying import student_of, way_to
from cardnight.scene import Remark, Scene, Tone, routes
from cardnight.scene.pages import Item, Page, Section, Style
from cardnight.store.history import Mistake
from cardnight.table import Replay
from cardnight.words import Problem, _, paragraph

_MOVES_RECALLED = 4


class AnswerPage(Presenter[routes.Answer]):
    def __init__(self, route: routes.Answer, context: Context) -> None:
        super().__init__(route, context)
        self._past = PastMatch(route.match, student_of(context))
        self._mistake, self._following = _find_mistake(self._past, route)

    def page(self) -> Page:
        past, game, mistake = self._past, self._past.game, self._mistake
        judgement, replay = mistake.judgement, past.findings.replay(mistake.index)
        position, contrast = judgement.position, contrast_of(judgement, replay)
        view = replay.view(position, mistake.seat)
        assert judgement.best is not None

        def side(stored: Appraisal, role: Remark, reason: str) -> Item:
            advice = advice_on(restored(stored, replay, position), view)
            item = shown_with_cards(replay, position, replay.checked(position, stored.move))
            item.figure, item.detail = role, f"{advice.expected}\n{reason}"
            if advice.groups:  # which show the rest of the hand
                item.cards, item.raised, item.groups = item.raised, (), advice.groups
            return item

        played = side(judgement.played, Remark(_("Played"), Tone.BAD), contrast.fault)
        better = side(judgement.best, Remark(_("Better"), Tone.GOOD), contrast.merit)
        better.marked = True
        title = _("{name}: {status}").format(
            name=game.round_name(mistake.index + 1), status=verdict(judgement, replay).text
        )
        lesson = _("Lesson: {theme}").format(theme=_(game.coach.themes[contrast.theme]))
        following, lines = self._following, past.route_to(routes.AnswerLines, mistake)
        return Page(
            name=f"answer {mistake.index} {position}",
            title=title,
            columns=(1,),
            sections=(
                Section(items=(position_item(replay.scene(position, mistake.seat)),)),
                Section(items=(played, better), style=Style.ABREAST),
            ),
            offers=(
                way_to(lesson, routes.Lesson(game.key, contrast.theme)),
                way_to(_("Replay"), past.route_to(routes.Replay, mistake)),
                way_to(_("What follows"), lines, main=not following),
                *([way_to(_("Next mistake"), following, main=True)] if following else []),
            ),
        )


class AnswerLinesPage(LinesPresenter[routes.AnswerLines]):
    def __init__(self, route: routes.AnswerLines, context: Context) -> None:
        past = PastMatch(route.match, student_of(context))
        mistake, _following = _find_mistake(past, route)
        judgement, replay = mistake.judgement, past.findings.replay(mistake.index)
        position = judgement.position
        assert judgement.best is not None
        compared = Comparison(
            replay.view(position, mistake.seat),
            restored(judgement.best, replay, position),
            restored(judgement.played, replay, position),
            _("Played"),
            replay.match_at(position) if past.sees_all else None,
        )
        super().__init__(route, context, compared)


def open_retry(route: routes.Retry, student: Student) -> Exercise:
    past = PastMatch(route.match, student)
    mistake, following = _find_mistake(past, route)
    own = past.own_seats.get(mistake.index) == mistake.seat
    return mistake_puzzle(past.findings.replay(mistake.index), mistake, student, following, own)


def shown_with_cards(replay: Replay, position: int, move: Any) -> Item:
    """The hand, with the cards of that move raised from it."""
    seat = replay.turn(position)
    view = replay.view(position, seat)
    assert view.round is not None
    label, raised = (
        view.game.coach.label(move, view.round),
        view.game.preview(move, view.round).cards,
    )
    return Item(label, cards=view.round.hand, raised=raised)


def mistake_item(past: PastMatch, mistake: Mistake) -> Item:
    """It does not give the better move away."""
    replay, position = past.findings.replay(mistake.index), mistake.judgement.position
    item = shown_with_cards(replay, position, replay.moves[position])
    item.key, said = f"{mistake.index} {position}", verdict_remark(mistake.judgement.verdict)
    place = (past.game.round_name(mistake.index + 1), to_beat(replay, position))
    item.detail = " · ".join(filter(None, place))
    cost = past.game.coach.amount(-mistake.judgement.cost, "")
    item.figure = Remark(_("{name}: {status}").format(name=said.text, status=cost), said.tone)
    item.offers = (
        way_to(_("Try again"), past.route_to(routes.Retry, mistake)),
        way_to(_("Answer"), past.route_to(routes.Answer, mistake)),
    )
    return item


def to_beat(replay: Replay, position: int) -> str:
    return replay.setup.game.to_beat(replay.view(position, None).dealt_round)


def position_item(scene: Scene) -> Item:
    """What lay on the table, what the others held, and what had just happened."""
    top = scene.trick.plays[-1].cards if scene.trick and scene.trick.plays else ()
    middle = [scene.trick.caption] if scene.trick else [pot.label for pot in scene.pots]
    others = [
        _("{name}: {status}").format(name=seat.name, status=seat.badge.text)
        for number, seat in enumerate(scene.seats)
        if seat.badge and number != scene.seat
    ]
    recalled = paragraph(*scene.log[-_MOVES_RECALLED:])
    detail = "\n".join(filter(None, (" · ".join(others), recalled)))
    return Item(" · ".join(middle) or scene.title, detail, cards=top, cards_told=True)


def _find_mistake(
    past: PastMatch, route: routes.Answer | routes.AnswerLines | routes.Retry
) -> tuple[Mistake, routes.Retry | None]:
    """The mistake that the route names, and the way to try the next costliest."""
    index, seat = past.find(route, past.rounds[-1])
    mistakes = iter(past.mistakes(past.seats_of(past.entrant_at(index, seat))))
    for mistake in mistakes:
        if (mistake.index, mistake.judgement.position) == (index, route.position):
            return mistake, next((past.route_to(routes.Retry, each) for each in mistakes), None)
    raise Problem(_("The review found no mistake there."))
