"""Asking the coach about a position that is typed in, or one from a replay."""

import pytest

from cardnight import bigtwo, draw
from cardnight.coach.analysis import analysis_as_json, replayed
from cardnight.coach.judging import review_round
from cardnight.refusal import Refused
from cardnight.scene import commands, routes
from cardnight.table import Player
from cardnight.words import Problem
from tests.apps import do, edit, go, offers, phone, press, text_of
from tests.learn.studying import against_bots, finished, stored

ACES = {"seats": 2, "hand": "Ah Ad As 7c 2h", "moves": "check, check"}


def ask(client, game, answers):
    go(client, routes.Analyse(game))
    for key, answer in answers.items():
        edit(client, key, answer)
    press(client, "Ask the coach")
    return finished(client)


def compared(page):
    return [(item.title, item.figure.text) for item in page.sections[1].items]


@pytest.mark.slow
def test_the_best_move_of_a_position_from_memory_is_shown_with_its_reason(client):
    page = ask(client, "bigtwo", {"hand": "8h 8s 2d", "moves": "Ks", "counts": "6 7 5"})
    best, other = page.sections[1].items
    assert (best.title, other.title, other.figure.text) == ("Play 2♦", "Pass", "Mistake")
    assert "2♥" in best.detail + other.detail
    assert press(client, "What follows").page.title == "On imagined cards"


def test_an_impossible_position_is_refused_and_what_was_typed_is_kept(client):
    page = ask(client, "bigtwo", {"hand": "8h 8s 2d", "moves": "8h", "counts": "6 7 5"})
    assert "8♥" in page.remark.text
    edit(client, "game", "draw")
    assert "8h 8s 2d" in text_of(edit(client, "game", "bigtwo").page)


def test_any_other_move_is_judged_and_a_wrong_one_is_refused(client):
    best, _second = compared(ask(client, "draw", ACES))
    edit(client, "move", "discard Kd")
    assert "K♦" in press(client, "Judge it").page.items[-1].fields[0].problem
    edit(client, "move", "discard Ah Ad As")
    press(client, "Judge it")
    first, (title, verdict) = compared(finished(client))
    assert (first, "A♥" in title, verdict in ("Mistake", "Blunder")) == (best, True, True)


@pytest.mark.slow
@pytest.mark.parametrize("rules", [bigtwo.Rules(), draw.Rules()], ids=["bigtwo", "draw"])
def test_the_json_agrees_with_the_review_and_its_lines_are_legal(client, rules):
    replay = client.store.rounds(against_bots(client, rules)).replay(0)
    for judgement in review_round(replay, 0).judgements[:3]:
        position = replayed(replay, judgement.position)
        moves = analysis_as_json(position)["moves"]
        (played,) = (each for each in moves if each["played"])
        assert (played["move"], played["cost"], played["verdict"]) == (
            judgement.played.move,
            round(judgement.cost, 2),
            judgement.verdict,
        )
        assert [each["cost"] for each in moves] == sorted(each["cost"] for each in moves)
        for each in moves:
            state = position.match.state
            for move in each["line"]:
                state = state.play(move)
            assert (each["line"][0], state.turn) == (each["move"], None)


def test_a_replay_opens_its_position_with_the_move_played_and_the_true_cards(client):
    go(client, routes.Replay(against_bots(client, draw.Rules()), position=1))
    press(client, "Analyse")
    assert "Played: " in text_of(finished(client))
    assert press(client, "What follows").page.title == "What would have happened"


def test_a_guest_analyses_only_their_own_turns_and_never_on_the_true_cards(app, client):
    app.room.open_club()
    mei = phone(app, "Mei")
    players = mei.person.as_player("guest"), client.person.as_player(), Player("Owl", 2, "normal")
    match = stored(app.store, draw.Rules(), players)
    own, *_later = app.store.rounds(match).replay(0).chosen_by(0)
    go(mei, routes.Replay(match, position=own + 1))
    assert offers(mei)["Analyse"].disabled
    with pytest.raises(Problem, match="own seat"):
        go(mei, routes.Analysis(routes.Replay(match, position=own + 1)))
    go(mei, routes.Analysis(routes.Replay(match, position=own)))
    finished(mei)
    assert press(mei, "What follows").page.title == "On imagined cards"


def test_nobody_types_in_the_hand_that_they_are_playing_against_friends(app, client):
    app.room.open_club()
    mei = phone(app, "Mei")
    go(mei, routes.SetUp("bigtwo", for_friends=True))
    go(client, routes.AtTable(press(mei, "Start").table))
    do(client, commands.Sit())
    do(mei, commands.SeatBots(mei.screen().scene.moment))
    with pytest.raises(Problem, match="without the coach"):
        ask(mei, "draw", ACES)


@pytest.mark.parametrize(
    "route",
    [routes.Analysis(), routes.AnalysisLines(), routes.Analysis(routes.Replay(1, 0, 0, 99))],
)
def test_a_route_with_no_position_is_refused(client, route):
    against_bots(client, draw.Rules())
    with pytest.raises((Problem, Refused), match=r"position|move"):
        go(client, route)
