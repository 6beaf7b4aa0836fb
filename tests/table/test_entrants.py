"""Scores follow people, through every way in which a seat changes hands."""

import json
from datetime import UTC, datetime

import pytest
from msgspec.structs import replace

from cardnight import bigtwo, draw
from cardnight.store import records
from cardnight.table import GUEST, Player
from cardnight.table.ledger import results_of
from cardnight.table.scenes import scene_of
from cardnight.table.view import view_of
from cardnight.words import Problem
from tests.tables import ranking, setup_for

ANN, BO, CY, DI, ED = (
    Player(name, number, GUEST, number + 1)
    for number, name in enumerate(["Ann", "Bo", "Cy", "Di", "Ed"])
)
RACE = bigtwo.Rules(target=500)


def new_match(rules, **more):
    setup = setup_for(rules, (ANN, BO, CY), seed=3, **more)
    return setup.game.new_match(setup)


def finished(match):
    while match.turn is not None:
        bot = match.setup.game.bot("easy", match.step, None)
        match = match.played(bot.choose(match.state.view(match.turn)))
    return match


def after_a_round(match):
    return finished(match.dealt())


def scores(match):
    return {each.player.name: each.score for each in match.entrants}


def exported(match):
    return records.write_record(match, datetime.now(UTC)).decode()


def board_of(match):
    scene = scene_of(view_of(match, None))
    return scene, {scene.player_of(row).name: row for row in scene.board.rows}


def test_a_latecomer_starts_on_nothing_and_whoever_comes_back_has_their_own_score_in_any_seat():
    match = after_a_round(new_match(RACE))
    leader = match.entrants[0]
    other = (leader.seat + 1) % 3
    match = match.with_player(leader.seat, DI, afresh=True)
    assert (match.scores[leader.seat], scores(match)[leader.player.name]) == (0, leader.score)
    match = after_a_round(match).with_player(other, leader.player, afresh=True)
    assert match.scores[other] == leader.score > 0
    match = after_a_round(match)
    won = dict.fromkeys(scores(match), 0)
    for result in (each for index in range(3) for each in results_of(match, index)):
        won[result.player.name] += max(result.payoff, 0)
    assert scores(match) == won
    again, _when = records.parse_record(exported(match).encode())
    assert (again.scores, scores(again)) == (match.scores, won)


def test_a_new_name_is_no_new_player():
    match = after_a_round(new_match(RACE))
    seat = ranking(match)[0]
    renamed = match.with_player(seat, replace(match.setup.players[seat], name="Zed"))
    again, _when = records.parse_record(exported(renamed).encode())
    assert (again.scores, len(again.entrants)) == (match.scores, 3)
    assert again.entrants[0].player.name == "Zed"


def test_a_round_counts_for_whoever_was_dealt_it_and_can_win_them_the_race_after_they_left():
    dealt = new_match(bigtwo.Rules(target=1)).dealt()
    (seat,) = finished(dealt).winners
    match = finished(dealt.with_player(seat, DI, afresh=True))
    assert (match.over, match.scores, match.winners) == (True, (0, 0, 0), ())
    scene, rows = board_of(match)
    name = dealt.setup.players[seat].name
    assert scene.board.title == f"{name} wins the match!"
    assert (rows[name].best, rows["Di"].change, rows["Di"].cards) == (True, None, ())
    again, _when = records.parse_record(exported(match).encode())
    assert (again.over, again.scores, scores(again)) == (True, match.scores, scores(match))


def test_where_the_lowest_score_wins_nobody_wins_by_missing_rounds():
    match = after_a_round(new_match(bigtwo.Rules(target=500, lowest_wins=True), rounds=3))
    leader = match.entrants[0]
    match = after_a_round(after_a_round(match.with_player(leader.seat, DI)))
    assert leader.score == 0
    assert [each.rounds for each in match.entrants if each.won] == [3]
    assert "Played 1 of 3 rounds" in board_of(match)[1][leader.player.name].detail


def test_pokers_final_screen_lists_a_leaver_who_was_the_only_one_ahead_and_adds_up():
    match = after_a_round(new_match(draw.Rules(buy_in=1000)))
    leader = match.entrants[0]
    match = match.with_player(leader.seat, DI, afresh=True).ended()
    scene, rows = board_of(match)
    assert scene.board.title == f"{leader.player.name} wins the match!"
    assert scene.board.champions == (leader.player.avatar,)
    assert rows[leader.player.name].detail.endswith("Left the table")
    assert not sum(int(row.change.text) for row in rows.values() if row.change)


def test_whoever_took_over_a_stack_in_an_old_tournament_has_only_their_own_winnings():
    match = new_match(draw.Rules(buy_in=1000, stakes_double_every=5))
    match = after_a_round(replace(match, pays_prizes=False))
    leader = match.entrants[0]
    match = after_a_round(match.with_player(leader.seat, DI, afresh=True))
    assert scores(match)[leader.player.name] == leader.score
    assert scores(match)["Di"] == match.rounds[1].payoffs[leader.seat]
    assert not sum(scores(match).values())


def test_a_leaver_whose_name_another_has_taken_is_told_apart():
    match = after_a_round(new_match(RACE)).with_player(0, replace(ED, name="Ann")).ended()
    assert board_of(match)[1]["Ann (2)"].leaver


def test_a_released_race_keeps_the_scores_that_its_seats_had():
    match = after_a_round(new_match(RACE))
    released = match.with_entrant(ranking(match)[0], DI, False, None)
    text = exported(released)
    assert "entrant" not in text
    again, _when = records.parse_record(text.encode())
    assert (again.scores, again.entrants[0].player.name) == (match.scores, "Di")


@pytest.mark.parametrize("number", [-1, 9])
def test_a_record_with_an_impossible_entrant_is_refused(number):
    record = json.loads(exported(after_a_round(new_match(RACE)).with_player(0, DI)))
    record["changes"][0]["entrant"] = number
    with pytest.raises(Problem, match="change 1"):
        records.parse_record(json.dumps(record).encode())
