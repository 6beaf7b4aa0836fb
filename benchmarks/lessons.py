"""Whether the coach agrees with the second courses: python -m benchmarks.lessons [PRESET...]

For the first question of each position it gives the lead of the best accepted move over the best
one that is turned down. A lead of less than two errors is marked as close.
"""

import argparse

from benchmarks.measure import print_table
from cardnight.games import GAMES
from cardnight.learn.lessons import LessonStep, open_lesson, strategy
from cardnight.learn.student import Student
from cardnight.store import Store
from cardnight.table.lessons import STUDENT
from cardnight.table.people import Person

PRESETS = {name: (game, rules) for game in GAMES for name, rules in game.presets.items()}


def row(step: LessonStep) -> list[str] | None:
    match = step.start
    assert match.state is not None
    view, coach = match.state.view(STUDENT), match.setup.game.coach
    right = [move for move in view.moves if step.answered(match, move).move is not None]
    wrong = [move for move in view.moves if move not in right]
    if not wrong:
        return None
    found = coach.appraise(view, 0, right[0])
    accepted = [each for each in found if step.answered(match, each.move).move is not None]
    others = [each for each in found if each not in accepted]
    if not others:
        found = coach.appraise(view, 0, wrong[0])
        others = [each for each in found if each.move == wrong[0]]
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
