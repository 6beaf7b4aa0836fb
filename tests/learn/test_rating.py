import random
from statistics import fmean, stdev

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardnight.game import LEVELS
from cardnight.games import BIGTWO, GAMES
from cardnight.learn.rating import (
    MARKS,
    RECENT_CHOICES,
    Rating,
    next_level,
    rating_in_words,
    rating_of,
    recent,
)
from cardnight.table.judgements import RoundReview

each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.key)
losses = st.floats(0, 1000)


def played(*losses, **more):
    return RoundReview(index=0, seat=0, judgements=(), losses=losses, **more)


def par_of(game):
    """In six choices, the bot that the game rates against throws one away."""
    return (99,) if game.judging.par_bot else ()


def blundering(share, rng, rounds, par=()):
    """A player who throws away that share more of their choices, and has good and bad rounds."""
    shares = (rng.uniform(0, 2 * (share + len(par) / 6)) for _ in range(rounds))
    return [played(*(99 * (rng.random() < each) for _ in range(6)), par=par) for each in shares]


@each_game
def test_somebody_who_chooses_as_well_as_a_level_is_rated_at_its_mark(game):
    rng = random.Random(1)
    for level, mark in MARKS.items():
        rating = rating_of(game, blundering(game.judging.levels[level], rng, 3000, par_of(game)))
        assert abs(rating.value - mark) < 3 * rating.error < 150


@each_game
@given(rounds=st.lists(st.lists(losses, max_size=9), max_size=9), loss=losses, more=losses)
def test_a_costlier_choice_never_raises_a_rating_and_none_makes_it_negative(
    game, rounds, loss, more
):
    before = [played(*each) for each in rounds]
    better, worse = (rating_of(game, [*before, played(each)]) for each in (loss, loss + more))
    assert 0 < worse.value <= better.value + 1e-6
    assert worse.error > 0


def test_the_error_is_how_far_ratings_of_the_same_player_scatter():
    rng, share = random.Random(2), BIGTWO.judging.levels["normal"]
    ratings = [rating_of(BIGTWO, blundering(share, rng, 50)) for _ in range(300)]
    scatter = stdev(each.value for each in ratings)
    assert fmean(each.error for each in ratings) == pytest.approx(scatter, rel=0.15)


@each_game
def test_one_flawless_round_does_not_make_an_expert_and_a_hundred_do(game):
    flawless = played(*[0] * 6, par=par_of(game))
    few, many = (rating_of(game, [flawless] * rounds) for rounds in (1, 100))
    assert few.value < MARKS["expert"] < many.value
    assert few.error > 5 * many.error


def test_rounds_with_no_unaided_choice_change_nothing():
    own = [played(0, 3), played(1)]
    assert rating_of(BIGTWO, recent([*own, *[played()] * 900])) == rating_of(BIGTWO, own)


def test_old_choices_give_way_and_those_that_may_have_been_aided_go_first():
    old, doubtful, new = played(*[9] * 10), played(*[0] * 10, may_be_aided=True), played(*[1] * 10)
    enough = [new] * (RECENT_CHOICES // 10)
    assert recent([old, *enough]) == enough
    assert recent([doubtful, new]) == [doubtful, new]
    assert recent([doubtful, *[new] * 10]) == [new] * 10


def test_the_next_level_is_the_first_above_the_rating_as_it_is_shown():
    values = (300, 1000, 1390, 1399, 1800, 2100)
    levels = [LEVELS.index(next_level(Rating(value, 50, 99))) for value in values]
    assert levels == [0, 1, 1, 2, 3, 3]
    assert rating_in_words(Rating(1399, 3, 99)).split() == ["1,400", "±", "10"]
