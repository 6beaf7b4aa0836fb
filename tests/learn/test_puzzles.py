"""Solving puzzles at the table."""

import random

import pytest
from msgspec.structs import replace

from cardnight.bigtwo.bots.loading import LOADER
from cardnight.coach.evaluation import evaluate
from cardnight.coach.judging import review_round
from cardnight.games import BIGTWO, DRAW, GAMES
from cardnight.learn.puzzles import choosing, tries
from cardnight.learn.puzzles.positions import shipped
from cardnight.learn.puzzles.puzzle import Status
from cardnight.learn.puzzles.rated import rated_puzzle
from cardnight.refusal import Reason, Refused
from cardnight.scene import Tone, commands, routes
from cardnight.table import Player, Replay
from cardnight.words import Problem
from cardnight.words.language import set_language
from tests.apps import do, go, offers, press, simple_move
from tests.learn.studying import NOBODY, items, play, settled, stored
from tests.store.playing import sql

both_games = pytest.mark.parametrize("game", GAMES, ids=repr)


@pytest.fixture
def solving(client, monkeypatch):
    """Opens the first shipped puzzle that `fits`, and returns it."""

    def open_first(game, fits=lambda position: not position.proved):
        position = next(filter(fits, shipped(game).values()))
        evaluate(puzzle_of(game, position).view)  # so that the judge is ready
        go(client, routes.Puzzles(game.key))
        with monkeypatch.context() as patch:
            patch.setattr(choosing.Shelf, "next_up", lambda shelf, theme: position)
            press(client, "Next puzzle")
        return position

    return open_first


def puzzle_of(game, position):
    return rated_puzzle(game, position, NOBODY, routes.Puzzle(game.key), None, True)


def attempts(client, game):
    return [attempt.solved for attempt in client.store.attempts(client.person.id, game)]


def is_duel(position):
    return position.proved and len(position.round.hands) == 2


def winning_move(client):
    match = client.now.table.now.match
    return str(BIGTWO.coach.sure_wins(match.state.view(match.turn))[0])


@both_games
def test_a_wrong_move_is_answered_on_the_table_and_taken_back(client, solving, game):
    position = solving(game, lambda each: not each.proved and each.tempting != "fold")
    before = settled(client)
    assert (before.guide.title, before.guide.with_past, before.coaching) == ("Puzzle", True, None)
    assert (before.controls.neutral, before.controls.main) == (True, None)

    scene = play(client, position.tempting)
    assert (scene.guide.verdict.tone, scene.log[: len(before.log)]) == (Tone.BAD, before.log)
    assert len(scene.log) > len(before.log) + 1
    assert [offer.label for offer in scene.offers] == ["Show the answer", "Try again"]
    press(client, "Try again")
    assert (settled(client).log, settled(client).hand) == (before.log, before.hand)

    scene = play(client, position.answers[0])
    assert scene.guide.verdict.tone is Tone.GOOD
    assert scene.guide.title.startswith(f"{game.coach.themes[position.theme]}: ")
    assert attempts(client, game) == [False]
    press(client, "Next")
    assert settled(client).hand != before.hand


@both_games
@pytest.mark.parametrize("language", ["en", "zh_TW"])
def test_the_figures_are_the_judges(game, language):
    set_language(language)
    for position in [each for each in shipped(game).values() if not each.proved][::100]:
        puzzle = puzzle_of(game, position)
        found = evaluate(puzzle.view, puzzle.tempting)
        wrong = puzzle.answered(puzzle.start, puzzle.tempting).exercise.guide(puzzle.start)
        assert game.coach.amount(found.of(puzzle.tempting).cost, "") in wrong.verdict.text
        right = puzzle.answered(puzzle.start, puzzle.best).exercise.guide(puzzle.start)
        assert game.coach.expected(found.best.appraisal, puzzle.view) in right.text


@pytest.mark.parametrize(("how", "solved"), [("right", True), ("asked", False)])
def test_only_an_answer_that_is_found_counts(client, solving, how, solved):
    position = solving(BIGTWO)
    if how == "asked":
        press(client, "Show the answer")
        assert settled(client).guide.verdict.text.startswith("The answer is")
    else:
        play(client, position.answers[0])
    title = settled(client).guide.title
    shown = items(do(client, commands.Back()).page)
    rating = int(shown["Puzzle rating"].figure.text.replace(",", ""))
    assert (attempts(client, BIGTWO), rating > 1000) == ([solved], solved)
    assert f"{rating:,} ({rating - 1000:+})" in title
    assert shown["Solved"].figure.text == f"{int(solved)} of 1"


def test_the_rating_stays_in_the_title_while_a_solved_puzzle_is_played_on(client, solving):
    title = play(client, solving(BIGTWO).answers[0]).guide.title
    press(client, "Play on")
    assert settled(client).guide.title == title


def test_the_answer_can_be_asked_for_after_a_wrong_move(client, solving):
    position = solving(BIGTWO)
    play(client, position.tempting)
    press(client, "Show the answer")
    moves = client.now.table.now.match.rounds[-1].moves
    assert tuple(map(str, moves)) == (*position.round.moves, position.answers[0])


@pytest.mark.parametrize("fits", [is_duel, lambda each: each.proved and not is_duel(each)])
def test_a_proved_puzzle_is_solved_only_once_the_round_is_won(client, solving, fits):
    position = solving(BIGTWO, fits)
    scene = play(client, position.answers[0])
    assert (scene.own_turn, attempts(client, BIGTWO)) == (True, [])
    while not scene.offers:
        scene = play(client, winning_move(client))
    assert (scene.hand.cards, attempts(client, BIGTWO)) == ((), [True])
    assert "your rating is 1" in scene.guide.title
    assert [offer.label for offer in scene.offers] == ["Next"]


def test_a_later_slip_in_a_proof_is_a_miss_and_only_that_move_is_taken_back(client, solving):
    def slips(match):
        view = match.state.view(match.turn)
        return [str(move) for move in view.moves if move not in BIGTWO.coach.sure_wins(view)]

    def can_slip_later(position):
        match = position.match(BIGTWO, Player("Ann")).played(position.answers[0])
        replies = match.state.view(match.turn).moves
        return is_duel(position) and all(slips(match.played(reply)) for reply in replies)

    before = play(client, solving(BIGTWO, can_slip_later).answers[0])
    assert play(client, slips(client.now.table.now.match)[0]).guide.verdict.tone is Tone.BAD
    press(client, "Try again")
    assert (settled(client).log, attempts(client, BIGTWO)) == (before.log, [False])
    assert len(play(client, winning_move(client)).log) > len(before.log)


def test_every_proof_holds_against_random_play_and_a_duels_defence_punishes_a_wrong_move():
    def wins(match, seat, follow):
        if match.turn is None:
            return not match.is_still_in(seat)
        view = match.state.view(match.turn)
        moves = follow(match, view)
        return bool(moves) and all(wins(match.played(move), seat, follow) for move in moves)

    proved = [position for position in shipped(BIGTWO).values() if position.proved]
    assert sum(map(is_duel, proved)) >= 10 <= sum(not is_duel(each) for each in proved)
    rng = random.Random(1)
    for position in proved:
        puzzle, seat = puzzle_of(BIGTWO, position), position.seat

        def any_defence(match, view, seat=seat):
            moves = BIGTWO.coach.sure_wins(view) if match.turn == seat else view.moves
            return rng.sample(moves, min(len(moves), 1))

        assert set(map(str, BIGTWO.coach.sure_wins(puzzle.view.round))) == set(position.answers)
        assert wins(puzzle.start, seat, any_defence)
        if is_duel(position):

            def best_defence(match, view, puzzle=puzzle, seat=seat):
                return [rng.choice(view.moves)] if match.turn == seat else [puzzle.scripted(match)]

            assert wins(puzzle.start.played(puzzle.tempting), 1 - seat, best_defence)


@pytest.mark.parametrize("lack", ["compiling", "no compiler"])
def test_a_puzzle_has_the_same_answers_without_the_search(monkeypatch, lack):
    """The stand-in for the judge has everything backwards, and while compiling is never asked."""

    def backwards(view, move):
        assert lack != "compiling"
        found = [replace(each, value=-each.value) for each in BIGTWO.coach.appraise(view, move)]
        return sorted(found, key=lambda each: -each.value)

    LOADER.wait()
    coach = replace(BIGTWO.coach, appraise=backwards, is_ready=lambda: lack != "compiling")
    weak = replace(BIGTWO, coach=coach, weakness=lambda: Refused(Reason.NO_COMPILER))
    for position in list(shipped(BIGTWO).values())[::60]:
        puzzle = puzzle_of(BIGTWO, position)
        puzzle = replace(puzzle, view=replace(puzzle.view, game=weak))
        for move in puzzle.view.round.moves:
            after = puzzle.answered(puzzle.start, move).exercise
            assert after.missed == (str(move) not in position.answers)
            assert after.guide(puzzle.start).title


def test_a_bet_of_the_wrong_amount_is_costed_but_not_held_against_the_student():
    for position in shipped(DRAW).values():
        puzzle = puzzle_of(DRAW, position)
        if puzzle.best.is_wager and str(puzzle.view.round.wagers[0]) not in position.answers:
            least = tries.judged(puzzle.view, puzzle.view.round.wagers[0])
            if (
                least.verdict.is_mistake
                and least.cost < tries.judged(puzzle.view, puzzle.tempting).cost
            ):
                break
    after, made, _back_to = puzzle.answered(puzzle.start, least.move)
    assert (after.status, after.missed, made) == (Status.OPEN, False, None)
    assert DRAW.coach.amount(least.cost, "") in after.guide(puzzle.start).verdict.text


def test_a_puzzle_can_be_played_on_to_the_end(client):
    go(client, routes.Puzzle("draw", "drawing"))
    assert settled(client).guide.title == "What to draw"
    press(client, "Show the answer")
    press(client, "Play on")
    while not (scene := settled(client)).offers:
        play(client, simple_move(scene))
    assert scene.board
    assert [offer.label for offer in scene.offers] == ["Next"]


def match_with_a_mistake(client):
    def folded(match):  # The first seat is dealt three of a kind.
        return match.dealt().played("check").played("bet 20").played("fold")

    store = client.store
    players = (client.person.as_player(), Player("Owl", 2, "normal"))
    id = stored(store, DRAW.default_rules, players, 0, folded)
    store.keep_review(id, store.load(id), review_round(Replay(store.load(id), 0), 0))
    return id


def test_a_mistake_in_a_damaged_match_gives_way_to_the_next(client, home):
    match_with_a_mistake(client)
    latest = match_with_a_mistake(client)
    sql(home, f"UPDATE rounds SET round = replace(round, 'check', 'dance') WHERE match = {latest}")
    go(client, routes.Puzzle("draw"))
    assert '"Fold"' in settled(client).guide.text


def test_a_mistake_from_a_match_is_the_next_puzzle_and_comes_back(client):
    store, id = client.store, match_with_a_mistake(client)
    assert items(go(client, routes.Puzzles("draw")).page)["To try again"].figure.text == "1"
    press(client, "Next puzzle")
    assert '"Fold"' in settled(client).guide.text
    assert play(client, "fold").guide.verdict.tone is Tone.BAD
    press(client, "Show the answer")
    assert "Next" in offers(client)
    shown = items(do(client, commands.Back()).page)
    figures = [shown[title].figure.text for title in ("To try again", "Puzzle rating")]
    assert figures == ["0", "1,000"]

    def days_to_next():
        shelf = choosing.Shelf(
            replace(NOBODY, store=store, person=client.person), DRAW, DRAW.default_rules
        )
        return shelf.schedule.days_to_next

    assert days_to_next() == 1
    store.delete(id)
    assert days_to_next() is None


@pytest.mark.parametrize(
    "route",
    [
        routes.Puzzles("chess"),
        routes.Puzzle("chess"),
        routes.Puzzle("bigtwo", "bluffing"),
        routes.DailyDeal("bigtwo", "yesterday"),
        routes.DailyDeal("bigtwo", "9999-12-31"),
        routes.DailyResults("bigtwo", "2030-01-01"),
        routes.DailyExpert("bigtwo", "2030-01-01"),
    ],
    ids=repr,
)
def test_what_is_not_there_is_refused(client, route):
    go(client, routes.Puzzles())
    with pytest.raises((Refused, Problem)) as refusal:
        go(client, route)
    assert "went wrong" not in str(refusal.value)
    assert client.screen().page.title == "Puzzles"
