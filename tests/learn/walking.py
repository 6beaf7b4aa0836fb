"""Every way through a lesson that its right answers allow, with no table and no threads."""

from typing import NamedTuple

from cardnight.games import game_of
from cardnight.learn.lessons import LessonStep, basics, open_lesson, strategy
from cardnight.table import Match
from cardnight.table.lessons import STUDENT, Ask
from tests.learn.studying import NOBODY


class Stop(NamedTuple):
    """A moment at which the lesson waits for the student."""

    exercise: LessonStep
    match: Match
    right: tuple = ()
    wrong: tuple = ()


def steps(rules, course=None):
    """Of both courses, unless `basics` or `strategy` is given."""
    game = game_of(rules)
    for each in [course] if course else [basics, strategy]:
        for taught in each(game, rules):
            for number in range(len(taught.steps)):
                yield open_lesson(taught.route(number), rules, NOBODY)


def stops(exercise, match=None, answered=0):
    match = match or exercise.start
    while match.turn not in (STUDENT, None) and not exercise.offers(match):
        match = match.played(exercise.scripted(match) or _by_a_bot(match))
    if exercise.is_done(match):
        assert answered == sum(isinstance(beat, Ask) for beat in exercise.step.beats)
        yield Stop(exercise, match)
    elif offers := exercise.offers(match):
        yield Stop(exercise, match)
        yield from stops(exercise.prompted(match, offers[-1].command.key).exercise, match, answered)
    elif exercise.step.guided:
        yield Stop(exercise, match)
        free = exercise.answered(match, _by_a_bot(match))
        yield from stops(free.exercise, match.played(free.move), answered)
    else:
        tried = {move: exercise.answered(match, move) for move in match.state.view(STUDENT).moves}
        right = tuple(move for move, response in tried.items() if response.move is not None)
        wrong = tuple(move for move in tried if move not in right)
        assert right, exercise.guide(match)
        yield Stop(exercise, match, right, wrong)
        for move in right:
            yield from stops(tried[move].exercise, match.played(move), answered + 1)


def _by_a_bot(match):
    return match.setup.game.bot("easy", match.step, None).choose(match.state.view(match.turn))
