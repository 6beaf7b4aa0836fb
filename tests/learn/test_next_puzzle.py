"""Which puzzle comes next: by rating, by what is due, and by the person's own rules."""

import random
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import pairwise

import pytest

from cardnight import scheduler
from cardnight.games import BIGTWO, DRAW
from cardnight.learn.puzzles import stocking
from cardnight.learn.puzzles.choosing import Shelf
from cardnight.learn.puzzles.positions import Position, shipped
from cardnight.learn.puzzles.rating import PuzzleRating
from cardnight.learn.puzzles.schedule import day_of, due_day, schedule
from cardnight.learn.reviews import limit
from cardnight.learn.student import Student
from cardnight.scene import routes
from cardnight.store.history import Attempt
from tests.apps import go, phone
from tests.learn.studying import against_bots, items, section, settled

HONG_KONG = BIGTWO.presets["hong-kong"]
DAY = timedelta(days=1)


def shelf_of(client, game=BIGTWO, rules=None):
    return Shelf(Student(client.store, client.person), game, rules or game.default_rules)


def attempt(client, position, solved, ago=timedelta()):
    tried = Attempt(position.key, datetime.now(UTC) - ago, solved)
    client.store.add_attempt(client.person, BIGTWO, tried)


def local(day, hour):
    return (datetime(2030, 1, day) + timedelta(hours=hour)).astimezone()


def wait_for_searches():
    while stocking._searches:
        scheduler.COACH.submit(None, lambda: time.sleep(0.01), awaited=False).result()


@pytest.mark.parametrize("missed_at", [18, 23.9, 24.5])
def test_a_puzzle_missed_in_the_evening_is_due_early_the_next_evening(missed_at):
    position = next(iter(shipped(BIGTWO).values()))
    tried = {position.key: [Attempt(position.key, local(1, missed_at), False)]}
    that_night, next_evening = (
        schedule(tried, shipped(BIGTWO), [], now) for now in (local(1, 25), local(2, 17))
    )
    assert (that_night.due, that_night.days_to_next, next_evening.due) == ([], 1, [position])


def test_each_success_puts_a_puzzle_further_off_and_a_miss_brings_it_back_the_next_day():
    attempts, when, gaps = [], local(1, 20), []
    for solved in (False, True, True, True, False):
        attempts.append(Attempt("any", when, solved))
        gaps.append(due_day(attempts) - day_of(when))
        when += gaps[-1]
    assert DAY == gaps[4] == gaps[0] < gaps[1] < gaps[2] < gaps[3]


@pytest.mark.parametrize("strength", [900, 1400, 1800])
def test_the_rating_finds_a_solvers_strength(strength):
    rng, rating = random.Random(1), PuzzleRating()
    for _puzzle in range(80):
        set_at = rating.points - 100
        rating = rating.after(set_at, rng.random() < 1 / (1 + 10 ** ((set_at - strength) / 400)))
    assert abs(rating.points - strength) < 130


@pytest.mark.parametrize("solved", [True, False])
def test_the_puzzles_follow_the_rating_and_none_comes_twice(client, solved):
    given = []
    for _puzzle in range(12):
        given.append(shelf_of(client).next_up())
        attempt(client, given[-1], solved)
    assert len({position.key for position in given}) == 12
    assert all(one.theme != other.theme for one, other in pairwise(given))
    assert (given[-1].rating > given[0].rating + 200) == solved


def test_what_is_due_comes_first_and_only_a_first_attempt_is_rated(client):
    missed = max(shipped(BIGTWO).values(), key=lambda position: position.rating)
    attempt(client, missed, False, ago=DAY)
    before = shelf_of(client)
    other = next(theme for theme in BIGTWO.coach.themes if theme != missed.theme)
    assert (before.next_up(), before.next_up(other).theme) == (missed, other)
    attempt(client, missed, True)
    assert (shelf_of(client).next_up() != missed, shelf_of(client).ratings) == (
        True,
        before.ratings,
    )


def test_a_puzzle_that_has_gone_is_still_counted_but_is_neither_rated_nor_due(client):
    for key, solved in (("gone", True), ("lost", False), ("1.0.3", True)):
        client.store.add_attempt(client.person, BIGTWO, Attempt(key, local(1, 20), solved))
    assert (shelf_of(client).ratings, shelf_of(client).schedule.due) == ([PuzzleRating()], [])
    assert items(go(client, routes.Puzzles("bigtwo")).page)["Solved"].figure.text == "1 of 2"


def test_each_theme_shows_how_many_of_those_tried_were_solved(client):
    assert not any(each.bars for each in go(client, routes.Puzzles("bigtwo")).page.sections)
    endgames = (each for each in shipped(BIGTWO).values() if each.theme == "endgame")
    for solved in (True, False, True):
        attempt(client, next(endgames), solved)
    bars = section(go(client, routes.Puzzles("bigtwo")).page, "By theme").bars
    assert {bar.label: bar.figure for bar in bars} == {"The endgame": "2 of 3"}


def test_somebody_who_has_tried_them_all_gets_the_one_tried_longest_ago(client):
    positions = list(shipped(BIGTWO).values())
    for age, position in enumerate(positions):
        attempt(client, position, True, ago=timedelta(minutes=age))
    assert shelf_of(client).next_up() == positions[-1]


def test_what_only_a_whole_match_needs_leaves_the_shipped_puzzles_ones_own(client):
    assert shelf_of(client, BIGTWO, replace(BIGTWO.default_rules, target=99)).fresh
    assert shelf_of(client, DRAW, replace(DRAW.default_rules, buy_in=500)).fresh
    assert not shelf_of(client, DRAW, DRAW.presets["pot-limit"]).fresh


@pytest.mark.parametrize("rules", [HONG_KONG, DRAW.presets["fixed-limit"]], ids=["bigtwo", "draw"])
def test_puzzles_are_found_and_kept_for_the_rules_last_played(client, monkeypatch, rules):
    game, numbers = BIGTWO if rules is HONG_KONG else DRAW, iter(range(1000))
    monkeypatch.setattr(stocking.secrets, "randbelow", lambda most: next(numbers))
    monkeypatch.setattr(stocking, "STOCK", 0)
    against_bots(client, rules)
    go(client, routes.Puzzle(game.key))
    assert "other rules than yours" in settled(client).guide.text  # there is something to do

    monkeypatch.setattr(stocking, "STOCK", 1)
    go(client, routes.Train(game.key))
    wait_for_searches()
    (found,) = client.store.found_puzzles(client.person.id, game, Position)
    assert shelf_of(client, game, rules).nearest() == found
    monkeypatch.setattr(Shelf, "next_up", Shelf.nearest)
    go(client, routes.Puzzle(game.key))
    assert client.now.table.now.match.setup.rules == rules
    assert "other rules" not in settled(client).guide.text


def test_a_search_for_a_guest_leaves_them_half_of_their_reviews(app, client, monkeypatch):
    monkeypatch.setattr(limit, "REVIEWS_AN_HOUR", 4)
    client.open_club().result()
    guest = phone(app, "Mei")
    against_bots(guest, HONG_KONG)
    go(guest, routes.Train("bigtwo"))
    wait_for_searches()
    assert len(limit._asked[guest.person.id]) == 2
