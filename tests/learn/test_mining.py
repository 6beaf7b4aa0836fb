"""The puzzles that ship, and how they are found."""

from itertools import chain, count, islice

import pytest

from cardnight.coach.evaluation import evaluate
from cardnight.games import GAMES
from cardnight.learn.puzzles.finding import NOBODY
from cardnight.learn.puzzles.positions import shipped
from cardnight.table.view import view_of
from training.puzzles.label import chosen
from training.puzzles.mine import puzzles_of

both_games = pytest.mark.parametrize("game", GAMES, ids=repr)


@both_games
def test_every_shipped_puzzle_is_legal(game):
    for position in shipped(game).values():
        match = position.match(game, NOBODY)
        assert position.tempting not in position.answers
        for move in (*position.answers, position.tempting):
            match.checked(position.seat, move)


@both_games
def test_found_puzzles_are_missed_by_a_level_and_borne_out_by_the_judge(game):
    found = chain.from_iterable(puzzles_of(game, number) for number in count())
    for position in chosen(game, islice(found, 3)):
        match = position.match(game, NOBODY)
        view, tempting = view_of(match, position.seat), match.checked(match.turn, position.tempting)
        bots = (
            game.bot(level, seed, None) for level in ("easy", "normal", "hard") for seed in range(3)
        )
        assert tempting in [bot.choose(view.round) for bot in bots]
        assert str(evaluate(view).best.move) == position.answers[0]
        assert evaluate(view, tempting).of(tempting).verdict == "blunder"
