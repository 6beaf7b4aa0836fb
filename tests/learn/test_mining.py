from itertools import islice

import pytest

from cardnight.draw.moves import read_move
from cardnight.game import Appraisal
from cardnight.games.draw import DRAW
from training.puzzles.label import labelled
from training.puzzles.mine import NOBODY, PROSPECTORS, Miner
from training.puzzles.prospector import answers

MARGIN = 8


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ({"call": 10, "fold": 0}, {"call"}),
        ({"call": 10, "fold": 5}, set()),
        ({"call": 10, "raise 60": 9, "fold": 0}, {"call", "raise 60"}),
        ({"call": 10, "raise 60": 5, "fold": 0}, set()),
        ({"bet 40": 10, "bet 20": 5, "bet 900": 0, "check": -1}, {"bet 40", "bet 20"}),
        ({"bet 40": 10, "check": 10}, set()),
    ],
)
def test_an_answer_leads_widely_and_brings_its_equals(values, expected):
    search = [Appraisal(read_move(move), value, 0, 0.5) for move, value in values.items()]
    assert set(map(str, answers(search, MARGIN))) == expected


def test_a_lead_within_the_noise_is_no_answer():
    search = [Appraisal(read_move("call"), 10, 0, 0.5), Appraisal(read_move("fold"), 0, 4, 0)]
    assert answers(search, MARGIN) == set()


def test_mined_puzzles_are_legal_and_get_a_theme_and_each_difficulty():
    miner = Miner(PROSPECTORS["draw-staying"], [])
    found = (position for number in range(1000) for position in miner.puzzles_of(number))
    positions = labelled(DRAW, islice(found, 3))
    assert sorted(position.difficulty for position in positions) == [1, 2, 3]
    for position in positions:
        assert position.theme in DRAW.coach.themes
        position.match(DRAW, NOBODY).checked(position.seat, position.appraisals[0].move)
