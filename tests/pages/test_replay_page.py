import pytest

from cardnight import bigtwo, draw
from cardnight.games import GAMES
from cardnight.pages import replay as replay_page
from cardnight.refusal import Reason
from cardnight.scene import commands, routes
from cardnight.store.saved_rules import save_rules
from cardnight.table.scenes import scene_of
from cardnight.table.view import view_of
from cardnight.words import Problem
from tests.apps import do, edit, go, offers, press
from tests.learn.reviewing import decisions, judged
from tests.learn.studying import against_bots
from tests.store.playing import sql
from tests.tables import refusal_of

__all__ = ["judged"]

LONG_MATCH = bigtwo.Rules(target=1000)


def opened(client, rules=LONG_MATCH, rounds=2):
    """Its next round is under way."""
    id = against_bots(client, rules, rounds, then=lambda match: match.dealt())
    go(client, routes.Replay(id))
    return client.store.rounds(id).replay(0)


def step_to(client, position):
    page = client.screen().page
    return do(client, commands.Edit(page.steps.key, position, page.name)).page


@pytest.mark.parametrize("rules", [LONG_MATCH, draw.Rules()], ids=["bigtwo", "draw"])
def test_each_step_shows_the_table_as_it_was_and_says_what_happened(client, rules):
    replay = opened(client, rules)
    for position in (1, 3, 2, len(replay.moves), 0):
        page = step_to(client, position)
        assert page.scene == replay.scene(position, 0)
        assert page.detail.endswith(page.scene.log[-1]) or not position
        assert client.screen().trail[-1].position == position


def test_one_seats_cards_or_all_and_never_the_unfinished_round(client):
    replay = opened(client)
    scene = edit(client, "Player", "Cat").page.scene
    assert [bool(seat.cards) for seat in scene.seats] == [False, False, True]
    page = edit(client, "All cards open", True).page
    assert page.scene == replay.scene(0, 2, all_open=True)
    assert [option.label for option in page.tools[0].options] == ["Round 1", "Round 2"]
    assert refusal_of(go, client, routes.Replay(1, 2)) is Reason.NOT_IN_RANGE


def test_the_end_of_a_round_leads_to_the_next(client):
    step_to(client, len(opened(client).moves))
    page = press(client, "Next round").page
    assert (page.scene.number, page.steps.position) == (2, 0)
    step_to(client, page.steps.last)
    assert offers(client)["Play from here"].disabled


def test_a_round_of_a_long_match_is_chosen_by_its_number(client, monkeypatch):
    monkeypatch.setattr(replay_page, "_MOST_ROUNDS_LISTED", 2)
    opened(client, draw.Rules(), 3)
    assert edit(client, "Round", 3).page.scene.number == 3


def test_play_from_here_is_practice_from_that_position_and_leads_back(client):
    replay = opened(client)
    position = decisions(replay, 1)[1]
    edit(client, "Player", "Owl")
    page = step_to(client, position)
    scene = press(client, "Play from here").scene
    assert scene.title == "Round 1 (practice)"
    assert (scene.own_turn, scene.hand, scene.log) == (True, page.scene.hand, page.scene.log)
    assert do(client, commands.Back()).page == page


def test_the_replay_leads_to_the_review_of_its_round_and_seat(client, judged):
    opened(client)
    edit(client, "Round", "Round 2")
    edit(client, "Player", "Cat")
    assert press(client, "Review").page.title == "Round 2: Cat"
    assert press(client, "Whole match").page.title == "Review of Cat's play"


def test_saved_rules_are_named(client):
    save_rules(pytest.fail, "Grandma's", LONG_MATCH)
    opened(client)
    assert "Grandma's" in client.screen().page.scene.facts


@pytest.mark.parametrize("typed", ["1", "#1"])
def test_a_match_may_be_given_as_it_was_typed(client, typed):
    replay = opened(client)
    assert go(client, routes.Replay(typed, position=10**6)).page.steps.position == len(replay.moves)


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_a_round_played_on_from_a_replay_shows_its_own_result_and_wins_no_match(client, game):
    replay = client.store.rounds(against_bots(client, game.default_rules)).replay(0)
    match = replay.play_from(len(replay.moves), 0)
    scene, payoffs = scene_of(view_of(match, 0)), match.state.payoffs
    assert {row.seat: int(row.change.text) for row in scene.board.rows} == dict(enumerate(payoffs))
    assert ("match" in scene.board.title, scene.board.champions) == (False, ())
    assert not scene.wallets


def test_a_damaged_round_is_refused_and_the_replay_stays_where_it_was(client, home):
    id = against_bots(client, draw.Rules(ante=1, bet=1), rounds=160)
    sql(home, "UPDATE rounds SET round = replace(round, 'check', 'dance') WHERE number = 1")
    page = go(client, routes.Replay(id, 159)).page
    with pytest.raises(Problem, match="is damaged: round 2"):
        edit(client, "Round", 2)
    assert (client.screen().page, client.screen().notices) == (page, ())
