from datetime import UTC, datetime, timedelta

import pytest
from msgspec.structs import replace

from cardnight.bigtwo.bots.certainty import certain_wins
from cardnight.bigtwo.bots.encoding import EncodedView
from cardnight.coach.judging import review_round
from cardnight.games import GAMES
from cardnight.games.bigtwo import BIGTWO
from cardnight.games.draw import DRAW
from cardnight.learn.puzzles.puzzle import Stage
from cardnight.learn.puzzles.schedule import due_after, schedule
from cardnight.learn.puzzles.shipped import DIFFICULTIES, shipped, shipped_puzzle
from cardnight.refusal import Refused
from cardnight.scene import Tone, commands
from cardnight.store.puzzles import Attempt
from cardnight.table import Player, Replay, Setup
from cardnight.words import Problem
from cardnight.words.language import set_language

NOW = datetime(2030, 1, 1, tzinfo=UTC)
DAY = timedelta(days=1)
both_games = pytest.mark.parametrize("game", GAMES, ids=repr)


def first_of(game):
    return next(iter(shipped(game).values()))


def solving(open_page, game):
    pupil = open_page("puzzles", game.key)
    pupil.press("Solve a puzzle")
    return pupil


def mistakes_item(pupil):
    return pupil.visit.page().sections[0].items[1]


@both_games
def test_three_hundred_puzzles_ship_with_some_of_every_theme_and_difficulty(game):
    positions = shipped(game).values()
    assert len(positions) >= 300
    assert {position.theme for position in positions} == set(game.coach.themes)
    assert {position.difficulty for position in positions} == set(DIFFICULTIES)


@both_games
def test_every_shipped_puzzle_accepts_its_answers_and_nothing_else(open_page, game):
    student = open_page("puzzles").visit.student
    for position in shipped(game).values():
        puzzle = shipped_puzzle(game, position, student, None)
        match, best = puzzle.start, puzzle.best
        assert match.turn == position.seat == match.setup.lone_person
        answers = [each.move for each in puzzle.appraisals[: position.sound]]
        others = [each.move for each in puzzle.appraisals[position.sound :]]
        assert puzzle.tempting.move in others
        for move in answers:
            after, made = puzzle.answered(match, move)
            assert (after.stage, made) == (Stage.SOLVED, move)
        for move in {*puzzle.view.round.moves, *others} - {*answers}:
            tried = puzzle.judged(move)
            assert tried.better == best, (position.key, move)
            assert best.value - tried.played.value > game.coach.least_cost(game.default_rules)
            assert not position.proved or tried.played.chance < 1


def test_only_a_proof_makes_a_win_certain():
    for position in shipped(BIGTWO).values():
        view = position.match(BIGTWO, Player("Ann")).state.view(position.seat)
        certain = {each.move for each in position.appraisals if each.chance == 1}
        assert position.proved == (len(certain) == position.sound)
        if certain and len(view.counts) > 2:
            encoded = EncodedView(view)
            assert certain == {str(encoded.move(move)) for move in certain_wins(view, encoded)}


def test_a_losing_move_in_a_solved_endgame_is_told_the_reply_that_beats_it(open_page):
    student = open_page("puzzles").visit.student
    duels = [position for position in shipped(BIGTWO).values() if len(position.round.hands) == 2]
    assert duels
    for position in duels:
        puzzle = shipped_puzzle(BIGTWO, position, student, None)
        for wrong in puzzle.appraisals[position.sound :]:
            puzzle.start.played(wrong.move).played(puzzle.judged(wrong.move).refutation)
    tried = puzzle.answered(puzzle.start, puzzle.tempting.move).exercise
    assert "answers with" in tried.guide(puzzle.start).verdict.text


def test_a_bet_of_any_size_is_judged_as_the_nearest_that_was_weighed(open_page):
    student, bets = open_page("puzzles").visit.student, 0
    for position in shipped(DRAW).values():
        puzzle = shipped_puzzle(DRAW, position, student, None)
        if puzzle.best.move.is_wager and puzzle.view.round.wagers[-1] != puzzle.best.move:
            bets += 1
            larger = replace(puzzle.best.move, amount=puzzle.best.move.amount + 1)
            for move in (larger, puzzle.view.round.wager(0.5), puzzle.view.round.wager(1)):
                assert puzzle.answered(puzzle.start, move).move == move, position.key
    assert bets


@both_games
@pytest.mark.parametrize("language", ["en", "zh_TW"])
def test_a_puzzle_is_explained_without_a_search(open_page, game, language):
    def refuse(*arguments):
        raise AssertionError("it searched")

    set_language(language)
    student = open_page("puzzles").visit.student
    idle = replace(game, coach=replace(game.coach, appraise=refuse))
    for position in list(shipped(game).values())[::25]:
        puzzle = shipped_puzzle(idle, position, student, None)
        puzzle = replace(
            puzzle, start=replace(puzzle.start, setup=replace(puzzle.start.setup, game=idle))
        )
        for move, tone in ((puzzle.tempting.move, Tone.BAD), (puzzle.best.move, Tone.GOOD)):
            puzzle = puzzle.answered(puzzle.start, move).exercise
            verdict = puzzle.guide(puzzle.start).verdict
            assert verdict.tone is tone
            assert game.coach.label(move, puzzle.view.round) in verdict.text


@both_games
def test_a_wrong_move_is_not_made_and_the_right_one_leads_on(open_page, game):
    pupil, position = solving(open_page, game), first_of(game)
    before = pupil.settled()
    assert before.guide.title == "Puzzle (Easy)"
    assert before.guide.with_past
    assert before.coaching is None

    scene = pupil.play(position.tempting)
    assert (scene.own_turn, scene.log, scene.guide.verdict.tone) == (True, before.log, Tone.BAD)
    scene = pupil.play(position.appraisals[0].move)
    assert scene.guide.verdict.tone is Tone.GOOD
    assert scene.guide.title == f"{game.coach.themes[position.theme]} (Easy)"
    assert len(scene.log) > len(before.log)
    pupil.press("Next")
    assert pupil.settled().hand != before.hand


@pytest.mark.parametrize(("how", "solved"), [("right", 1), ("wrong", 0), ("asked", 0)])
def test_the_first_try_decides_whether_a_puzzle_comes_back(open_page, how, solved):
    pupil, position = solving(open_page, BIGTWO), first_of(BIGTWO)
    if how == "asked":
        pupil.press("Show the answer")
        assert pupil.settled().guide.verdict.text.startswith("The answer is")
    else:
        pupil.play(position.appraisals[0].move if how == "right" else position.tempting)
    pupil.do(commands.Back())

    student, now = pupil.visit.student, datetime.now(UTC)
    assert pupil.visit.page().sections[1].items[0].detail.startswith(f"{solved} of ")
    assert schedule(student, BIGTWO, now).due == []
    assert schedule(student, BIGTWO, now + 2 * DAY).due == ([] if solved else [position])
    assert ("in 1 day" in mistakes_item(pupil).detail) != solved


def test_a_puzzle_can_be_played_to_the_end(open_page):
    pupil = open_page("puzzles")
    pupil.do(commands.Study("puzzle", "draw", "drawing"))
    pupil.press("Show the answer")
    pupil.press("Play on")
    while not pupil.settled().offers:
        pupil.move()
    assert pupil.visit.scene().board
    assert [offer.label for offer in pupil.visit.scene().offers] == ["Next"]


def test_each_success_puts_a_puzzle_further_off_and_a_miss_brings_it_near():
    attempts, when, gaps = [], NOW, []
    for solved in (False, True, True, True, False):
        attempts.append(Attempt("any", when, solved))
        gaps.append(due_after(attempts) - when)
        when += gaps[-1]
    assert DAY == gaps[0] < gaps[1] < gaps[2] < gaps[3] > gaps[4]


def test_a_mistake_from_a_match_comes_back_until_it_is_put_right(open_page, store):
    pupil = open_page("puzzles", "draw")
    assert mistakes_item(pupil).offers == ()
    # The first seat is dealt three of a kind.
    players = (pupil.visit.student.player, Player("Owl", 2, "normal"))
    table = store.start(Setup(DRAW, DRAW.default_rules, players, seed=1))
    table.deal()
    for move in ("check", "bet 20", "fold"):
        table.play(table.match.turn, move)
    store.keep_review(table.id, table.match, review_round(Replay(table.match, 0), 0))

    assert mistakes_item(pupil).detail == "1 is ready to try again."
    pupil.press("Try again")
    assert '"Fold"' in pupil.settled().guide.text
    assert pupil.play("fold").guide.verdict.tone is Tone.BAD
    scene = pupil.play("raise 77")  # a size that the review never weighed
    assert scene.guide.verdict.tone is Tone.GOOD
    assert "Next" not in [offer.label for offer in scene.offers]
    pupil.press("Back")
    assert mistakes_item(pupil).offers == ()

    later = datetime.now(UTC) + 2 * DAY
    assert len(schedule(pupil.visit.student, DRAW, later).due) == 1
    store.delete(table.id)
    assert schedule(pupil.visit.student, DRAW, later).due == []


@pytest.mark.parametrize(
    "command",
    [
        commands.Study("puzzle", "chess"),
        commands.Study("puzzle", "bigtwo", "bluffing"),
        commands.Study("puzzle", "bigtwo", "", 4),
        commands.Study("puzzle", "bigtwo", "due"),
        commands.Study("daily", "bigtwo", "yesterday"),
        commands.Study("daily-results", "bigtwo", "2030-01-01"),
    ],
    ids=repr,
)
def test_what_is_not_there_is_refused(open_page, command):
    pupil = open_page("puzzles")
    with pytest.raises((Refused, Problem)):
        pupil.do(command)
    assert pupil.visit.page().title == "Puzzles"
