from datetime import UTC, datetime, timedelta

import pytest
from msgspec.structs import replace

from cardnight.bigtwo.bots.certainty import certain_wins
from cardnight.bigtwo.bots.encoding import EncodedView
from cardnight.coach.judging import review_round
from cardnight.games import GAMES
from cardnight.games.bigtwo import BIGTWO
from cardnight.games.draw import DRAW
from cardnight.learn.puzzles.puzzle import Status
from cardnight.learn.puzzles.schedule import due_after, schedule
from cardnight.learn.puzzles.shipped import DIFFICULTIES, shipped, shipped_puzzle
from cardnight.learn.student import Student
from cardnight.refusal import Refused
from cardnight.scene import Tone, commands, routes
from cardnight.store.history import Attempt
from cardnight.table import Player, Replay
from cardnight.words import Problem
from cardnight.words.language import set_language
from tests.apps import do, go, press, simple_move
from tests.learn.studying import NOBODY, items, play, settled, stored

NOW = datetime(2030, 1, 1, tzinfo=UTC)
DAY = timedelta(days=1)
both_games = pytest.mark.parametrize("game", GAMES, ids=repr)


def first_of(game):
    return next(iter(shipped(game).values()))


def solving(client, game):
    go(client, routes.Puzzles(game.key))
    press(client, "Solve a puzzle")
    return settled(client)


def mistakes_item(client):
    return items(client.screen().page)["Your mistakes"]


@both_games
def test_three_hundred_puzzles_ship_with_some_of_every_theme_and_difficulty(game):
    positions = shipped(game).values()
    assert len(positions) >= 300
    assert {position.theme for position in positions} == set(game.coach.themes)
    assert {position.difficulty for position in positions} == set(DIFFICULTIES)


@both_games
def test_every_shipped_puzzle_accepts_its_answers_and_nothing_else(game):
    for position in shipped(game).values():
        puzzle = shipped_puzzle(game, position, NOBODY, None)
        match, best = puzzle.start, puzzle.best
        assert match.turn == position.seat == match.setup.lone_person
        answers = [each.move for each in puzzle.appraisals[: position.sound]]
        others = [each.move for each in puzzle.appraisals[position.sound :]]
        assert puzzle.tempting.move in others
        for move in answers:
            after, made = puzzle.answered(match, move)
            assert (after.status, made) == (Status.SOLVED, move)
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


def test_a_losing_move_in_a_solved_endgame_is_told_the_reply_that_beats_it():
    duels = [position for position in shipped(BIGTWO).values() if len(position.round.hands) == 2]
    assert duels
    for position in duels:
        puzzle = shipped_puzzle(BIGTWO, position, NOBODY, None)
        for wrong in puzzle.appraisals[position.sound :]:
            puzzle.start.played(wrong.move).played(puzzle.judged(wrong.move).refutation)
    tried = puzzle.answered(puzzle.start, puzzle.tempting.move).exercise
    assert "answers with" in tried.guide(puzzle.start).verdict.text


def test_a_bet_of_any_size_is_judged_as_the_nearest_that_was_weighed():
    bets = 0
    for position in shipped(DRAW).values():
        puzzle = shipped_puzzle(DRAW, position, NOBODY, None)
        if puzzle.best.move.is_wager and puzzle.view.round.wagers[-1] != puzzle.best.move:
            bets += 1
            larger = replace(puzzle.best.move, amount=puzzle.best.move.amount + 1)
            for move in (larger, puzzle.view.round.wager(0.5), puzzle.view.round.wager(1)):
                assert puzzle.answered(puzzle.start, move).move == move, position.key
    assert bets


@both_games
@pytest.mark.parametrize("language", ["en", "zh_TW"])
def test_a_puzzle_is_explained_without_a_search(game, language):
    def refuse(*arguments):
        raise AssertionError("it searched")

    set_language(language)
    idle = replace(game, coach=replace(game.coach, appraise=refuse))
    for position in list(shipped(game).values())[::25]:
        puzzle = shipped_puzzle(idle, position, NOBODY, None)
        puzzle = replace(
            puzzle, start=replace(puzzle.start, setup=replace(puzzle.start.setup, game=idle))
        )
        for move, tone in ((puzzle.tempting.move, Tone.BAD), (puzzle.best.move, Tone.GOOD)):
            puzzle = puzzle.answered(puzzle.start, move).exercise
            verdict = puzzle.guide(puzzle.start).verdict
            assert verdict.tone is tone
            assert game.coach.label(move, puzzle.view.round) in verdict.text


@both_games
def test_a_wrong_move_is_not_made_and_the_right_one_leads_on(client, game):
    before, position = solving(client, game), first_of(game)
    assert before.guide.title == "Puzzle (Easy)"
    assert before.guide.with_past
    assert before.coaching is None

    scene = play(client, position.tempting)
    assert (scene.own_turn, scene.log, scene.guide.verdict.tone) == (True, before.log, Tone.BAD)
    scene = play(client, position.appraisals[0].move)
    assert scene.guide.verdict.tone is Tone.GOOD
    assert scene.guide.title == f"{game.coach.themes[position.theme]} (Easy)"
    assert len(scene.log) > len(before.log)
    press(client, "Next")
    assert settled(client).hand != before.hand


@pytest.mark.parametrize(("how", "solved"), [("right", 1), ("wrong", 0), ("asked", 0)])
def test_the_first_try_decides_whether_a_puzzle_comes_back(client, how, solved):
    solving(client, BIGTWO)
    position = first_of(BIGTWO)
    if how == "asked":
        press(client, "Show the answer")
        assert settled(client).guide.verdict.text.startswith("The answer is")
    else:
        play(client, position.appraisals[0].move if how == "right" else position.tempting)
    page = do(client, commands.Back()).page

    student, now = Student(client.store, client.person), datetime.now(UTC)
    assert items(page)["All themes"].detail.startswith(f"{solved} of ")
    assert schedule(student, BIGTWO, now).due == []
    assert schedule(student, BIGTWO, now + 2 * DAY).due == ([] if solved else [position])
    assert ("in 1 day" in mistakes_item(client).detail) != solved


def test_a_puzzle_can_be_played_to_the_end(client):
    go(client, routes.Puzzle("draw", "drawing"))
    press(client, "Show the answer")
    press(client, "Play on")
    while not (scene := settled(client)).offers:
        play(client, simple_move(scene))
    assert scene.board
    assert [offer.label for offer in scene.offers] == ["Next"]


def test_each_success_puts_a_puzzle_further_off_and_a_miss_brings_it_near():
    attempts, when, gaps = [], NOW, []
    for solved in (False, True, True, True, False):
        attempts.append(Attempt("any", when, solved))
        gaps.append(due_after(attempts) - when)
        when += gaps[-1]
    assert DAY == gaps[0] < gaps[1] < gaps[2] < gaps[3] > gaps[4]


def test_a_mistake_from_a_match_comes_back_until_it_is_put_right(client):
    def folded(match):  # The first seat is dealt three of a kind.
        return match.dealt().played("check").played("bet 20").played("fold")

    store = client.store
    go(client, routes.Puzzles("draw"))
    assert mistakes_item(client).offers == ()
    players = (client.person.as_player(), Player("Owl", 2, "normal"))
    id = stored(store, DRAW.default_rules, players, 0, folded)
    store.keep_review(id, store.load(id), review_round(Replay(store.load(id), 0), 0))

    go(client, routes.Puzzles("draw"))
    assert mistakes_item(client).detail == "1 is ready to try again."
    press(client, "Try again")
    assert '"Fold"' in settled(client).guide.text
    assert play(client, "fold").guide.verdict.tone is Tone.BAD
    scene = play(client, "raise 77")  # a size that the review never weighed
    assert scene.guide.verdict.tone is Tone.GOOD
    assert "Next" not in [offer.label for offer in scene.offers]
    press(client, "Back")
    assert mistakes_item(client).offers == ()

    student, later = Student(store, client.person), datetime.now(UTC) + 2 * DAY
    assert len(schedule(student, DRAW, later).due) == 1
    store.delete(id)
    assert schedule(student, DRAW, later).due == []


@pytest.mark.parametrize(
    "route",
    [
        routes.Puzzles("chess"),
        routes.Puzzle("chess"),
        routes.Puzzle("bigtwo", "bluffing"),
        routes.Puzzle("bigtwo", "", 4),
        routes.Puzzle("bigtwo", "due"),
        routes.DailyDeal("bigtwo", "yesterday"),
        routes.DailyDeal("bigtwo", "9999-12-31"),
        routes.DailyResults("bigtwo", "2030-01-01"),
    ],
    ids=repr,
)
def test_what_is_not_there_is_refused(client, route):
    go(client, routes.Puzzles())
    with pytest.raises((Refused, Problem)) as refusal:
        go(client, route)
    assert "went wrong" not in str(refusal.value)
    assert client.screen().page.title == "Puzzles"
