"""Whether the coach agrees with the second courses: python -m benchmarks.lessons [PRESET...]

For the first question of each position it gives the lead of the best accepted move over the best
one that is turned down. A lead of less than two errors is marked as close.
"""

import argparse

from benchmarks.measure import print_table
from cardnight.coach.evaluation import evaluate
from cardnight.games import GAMES
from cardnight.learn.lessons import LessonStep, open_lesson, strategy
from cardnight.learn.student import Student
from cardnight.store import Store
from cardnight.table.lessons import STUDENT
from cardnight.table.people import Person
from cardnight.table.view import view_of

PRESETS = {name: (game, rules) for game in GAMES for name, rules in game.presets.items()}


def row(step: LessonStep) -> list[str] | None:
    match = step.start
    view = view_of(match, STUDENT)
    moves = {*view.dealt_round.moves, *(each.move for each in evaluate(view).moves)}
    found = (evaluate(view, move).of(move).appraisal for move in sorted(moves, key=str))
    ranked = sorted(found, key=lambda each: -each.value)
    accepted = [each for each in ranked if step.answered(match, each.move).move is not None]
    if not (others := [each for each in ranked if each not in accepted]):
        return None
    best, rival = accepted[0], others[0]
    lead, error = best.value - rival.value, max(best.error, rival.error)
    name = f"{step.taught.lesson.key} {step.number + 1}"
    mark = "" if lead > 2 * error else "close" if lead >= -error else "DISAGREES"
    return [name, str(best.move), str(rival.move), f"{lead:.1f} ± {error:.1f}", mark]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", default=list(PRESETS))
    for preset in parser.parse_args().presets:
        game, rules = PRESETS[preset]
        student = Student(Store(print), Person(1, "Ann"))
        steps = (
            open_lesson(taught.route(number), rules, student)
            for taught in strategy(game, rules)
            for number in range(len(taught.steps))
        )
        print_table([preset, "Accepted", "Turned down", "Lead", ""], filter(None, map(row, steps)))


if __name__ == "__main__":
    main()
