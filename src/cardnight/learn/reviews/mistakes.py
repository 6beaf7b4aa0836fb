"""One mistake of a review: as an item of a list, to try again, and beside its answer."""

from typing import Any

from msgspec.structs import asdict

from cardnight.coach import advice_on
from cardnight.coach.judging import restored
from cardnight.game import Appraisal
from cardnight.learn.exercise import Exercise, Response
from cardnight.learn.puzzles.mistakes import MistakePuzzle, key_of, mistake_puzzle
from cardnight.learn.reviews.findings import Slip
from cardnight.learn.reviews.subject import Subject, at, opened
from cardnight.learn.reviews.verdicts import contrast_of
from cardnight.learn.student import Student
from cardnight.refusal import Reason, Refused
from cardnight.scene import Offer, Remark, Scene, Tone, commands
from cardnight.scene.pages import Item, Page, Section
from cardnight.scene.parts import Place
from cardnight.store.history import Mistake
from cardnight.table import Match, Replay, name_key
from cardnight.words import _, paragraph

_MOVES_RECALLED = 4


class _Unplayed(MistakePuzzle, frozen=True, kw_only=True):
    """For a guest. Were the answer made, a draw or a showdown would turn up unseen cards."""

    def offers(self, match: Match) -> tuple[Offer, ...]:
        offers = super().offers(match)
        return tuple(each for each in offers if not isinstance(each.command, commands.Prompt))

    def answered(self, match: Match, move: Any) -> Response:
        return Response(super().answered(match, move).exercise)

    def prompted(self, match: Match, key: str) -> Response:
        return Response(super().prompted(match, key).exercise)


def place_of(slip: Slip) -> Place:
    return Place(slip.review.index, slip.review.seat, slip.judgement.position)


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


def mistake_item(subject: Subject, slip: Slip) -> Item:
    """It keeps the better move back."""
    place, game = place_of(slip), subject.findings.game
    replay = subject.findings.replay(place.round)
    item = shown_with_cards(replay, place.position, replay.moves[place.position])
    item.detail = game.round_name(place.round + 1)
    item.figure = Remark(game.coach.amount(-slip.judgement.cost, ""), Tone.BAD)
    item.offers = (
        Offer(_("Try again"), at("retry", place)),
        Offer(_("Answer"), at("answer", place)),
    )
    return item


def retry(command: commands.Study, student: Student) -> Exercise:
    subject, place = opened(command, student)
    slip, following = _with_the_next(subject, place)
    findings, key = subject.findings, ""
    player = findings.match.players_of(place.round)[place.seat]
    if findings.rounds.id and name_key(player.name) == name_key(student.name or ""):
        key = key_of(Mistake(findings.rounds.id, place.round, place.seat, slip.judgement))
    puzzle = mistake_puzzle(findings.replay(place.round), slip.judgement, student, key, following)
    return _Unplayed(**asdict(puzzle)) if subject.guest else puzzle


def answer_page(command: commands.Study, student: Student) -> Page:
    subject, place = opened(command, student)
    (_review, mistake), following = _with_the_next(subject, place)
    assert mistake.best is not None
    game, replay = subject.findings.game, subject.findings.replay(place.round)
    contrast = contrast_of(mistake, replay)

    def side(stored: Appraisal, role: Remark, reason: str) -> Item:
        appraisal = restored(stored, replay, place.position)
        expected = advice_on(appraisal, replay.view(place.position, place.seat)).expected
        item = shown_with_cards(replay, place.position, appraisal.move)
        item.figure, item.detail = role, f"{expected}\n{reason}"
        return item

    played = side(mistake.played, Remark(_("Played"), Tone.BAD), contrast.fault)
    better = side(mistake.best, Remark(_("Better"), Tone.GOOD), contrast.merit)
    better.marked = True
    title = _("{round}: a mistake of about {cost}").format(
        round=game.round_name(place.round + 1), cost=game.coach.amount(mistake.cost, "")
    )
    lesson = _("Lesson: {theme}").format(theme=_(game.coach.themes[contrast.theme]))
    return Page(
        name=f"answer {command.key}",
        title=title,
        sections=(
            Section("", (_position(replay.scene(place.position, place.seat)),)),
            Section("", (played, better), abreast=True),
        ),
        offers=(
            Offer(lesson, commands.Study("lesson", game.key, contrast.theme)),
            subject.to_replay(_("Replay"), place),
            *([Offer(_("Next mistake"), following)] if following else []),
        ),
    )


def _position(scene: Scene) -> Item:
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
    return Item(" · ".join(middle) or scene.title, detail, cards=top)


def _with_the_next(subject: Subject, place: Place) -> tuple[Slip, commands.Study | None]:
    """The mistake at that place, and the way to try the next costliest."""
    slips = subject.slips(place.seat)
    places = list(map(place_of, slips))
    if place not in places:
        raise Refused(Reason.NO_FINISHED_ROUND)
    number = places.index(place)
    return slips[number], next((at("retry", later) for later in places[number + 1 :]), None)
