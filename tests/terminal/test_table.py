"""What the table says in set positions, through the real screen."""

import re

import pytest

from cardnight import bigtwo, draw
from tests.tables import match_at, match_of

HONG_KONG = bigtwo.PRESETS["hong-kong"]


def in_one_line(face):
    return " ".join(face.texts().split())


def test_a_bot_that_raises_is_told_of_and_play_goes_on(face_at, monkeypatch):
    state = bigtwo.deal(hands=["3c 9d Ks", "4c 5d 6h"])
    monkeypatch.setattr(type(bigtwo.bot("greedy")), "choose", lambda bot, view: 1 / 0)
    face = face_at(match_at(state, "you", "greedy"))
    face.play("3c")
    assert "computer player for Bo failed (ZeroDivisionError)" in in_one_line(face)
    assert face.prompt == "Ann >"


def test_the_goal_of_a_match_of_three_rounds_is_three_rounds(face_at):
    face = face_at(match_of(bigtwo.Rules(), "you", "greedy", rounds=3))
    assert "Best score after 3 rounds" in face.texts()
    assert "First to 50" not in face.texts()


def test_the_kicker_is_named(face_at):
    state = draw.deal([1000, 1000], 1, hands=["9s 9d Ac 4h 2s", "9c 9h Kd 8h 3c"])
    for move in ("check", "check", "stand", "stand", "check"):
        state = state.play(move)
    face = face_at(match_at(state, "guest", "you"))
    face.play("check")
    assert re.search("Ann.*Pair of nines, ace kicker.*Bo.*nines, king kicker", in_one_line(face))


def test_a_pass_under_taiwan_rules_is_explained(face_at):
    state = bigtwo.deal(hands=["3c 5d 6h", "4c 7d 8h", "9c Td Jh"]).play("3c")
    face = face_at(match_at(state, "guest", "you", "guest"))
    face.play("p")
    assert "You passed, so you are out until the next lead" in face.texts()


def test_a_flush_is_refused_by_what_decided(face_at):
    state = bigtwo.deal(rules=HONG_KONG, hands=["3d 5d 7d 9d Ad 4c", "4s 6s 8s Ts Ks 5c"])
    face = face_at(match_at(state.play("3d 5d 7d 9d Ad"), "guest", "you"))
    face.play("flush")
    assert "Between flushes, the higher top card wins." in in_one_line(face)


def test_four_of_a_kind_is_no_bomb_in_hong_kong(face_at):
    state = bigtwo.deal(rules=HONG_KONG, hands=["3d 7c 7d 7h 7s 9c", "4s 6s 8s Ts Ks 5c"])
    face = face_at(match_at(state, "you", "guest"))
    face.type("m", "table settings", "coach", "q", "v")
    assert "wins" in face.texts()
    face.play("3d 7c 7d 7h 7s")
    assert "Ann played four sevens" in face.texts()
    assert b"bomb" not in face.output.lower()


def test_a_hand_in_which_nothing_was_staked_has_a_result(face_at):
    face = face_at(match_of(draw.Rules(ante=0, blinds=(0, 1)), "guest", "you").dealt())
    face.play("fold")
    assert "All the others folded." in face.texts()


def test_a_buy_in_is_topped_up_between_hands(face_at):
    face = face_at(match_of(draw.Rules(buy_in=500), "you", "always-all-in"))
    face.press("Ante up 10")
    face.play("check")
    face.play("fold")
    face.press("Top up 10")
    assert "Your chips: 500" in face.texts()


@pytest.mark.parametrize("lines", ["a\n\n", "3\n\n"])
def test_a_second_enter_does_not_go_all_in(face_at, lines):
    face = face_at(match_of(draw.Rules(), "you", "always-call").dealt())
    face.child.send(lines)
    face.wait_for("Enter Bet 990 (all in)")
    assert "First betting" in face.texts()


def test_a_second_enter_does_not_deal_over_the_scoreboard(face_at):
    face = face_at(match_at(bigtwo.deal(hands=["3c", "4c 5d"]), "you", "greedy"))
    face.child.send("3c\n\n")
    face.wait_for("Next round")
    assert "Ann went out and won 2 points." in face.texts()
