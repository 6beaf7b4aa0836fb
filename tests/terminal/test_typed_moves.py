"""Moves as people type them."""

import pytest
from msgspec.structs import replace

from cardnight import bigtwo, draw
from cardnight.refusal import Refused
from cardnight.table import Table
from cardnight.terminal.bigtwo_turn import BigTwoTurn
from cardnight.terminal.draw_turn import DrawTurn
from cardnight.words import Problem
from tests.tables import match_of

POKER_HANDS = ["As Ad 7c 4h 2s", "Kc Kd 9h 8h 3c"]
BIG_TWO_HANDS = ["3c 4d 5h 6s 7c 7d 9c 9d 9s Td Qh", "3d 3h 3s 8c 8d 8h"]


class Moves(list):
    """A journal that keeps the last move."""

    id = None

    def save(self, match):
        self[:] = map(str, match.rounds[-1].moves[-1:])


def outcome(terminal, state, *moves_before, typed):
    """The move made, `raised` and the move that Enter would make, or the reason for refusing."""
    for move in moves_before:
        state = state.play(move)
    match, made = match_of(state.rules, "you", "you").dealt(), Moves()
    turn_of = BigTwoTurn if isinstance(state.rules, bigtwo.Rules) else DrawTurn
    turn = turn_of(terminal, Table(replace(match, state=state), made), state.turn, [])
    try:
        for line in typed.split("|"):
            turn.read(line)()
    except (Refused, Problem) as refusal:
        return str(refusal)
    return made[0] if made else f"raised {turn.chosen}"


def poker(**rules):
    return draw.deal([1000, 1000], 1, draw.Rules(**rules), hands=POKER_HANDS)


@pytest.mark.parametrize(
    ("typed", "result"),
    [
        *[(typed, "call") for typed in ("1", "c", "CALL", "call 40", "call $40", "１", "1.")],
        *[(typed, "fold") for typed in ("4", "f", "Fold")],
        *[(typed, "raise 90") for typed in ("r 90", "r90", "b 90", "raise to 90", "Raise ９０")],
        *[(typed, "raise 990") for typed in ("3", "a", "all in", "All-In", "r all", "raise max")],
        ("r least", "raise 80"),
        ("r half", "raise 90"),
        ("raise pot", "raise 140"),
        ("check", "You cannot check: it is 40 to call."),
        ("k", "You cannot check: it is 40 to call."),
        ("bet 90", "There is a bet already: raise to 80 or more."),
        ("r 1,000", "That is more than you have: all in is 990."),
        ("r 90.5", "Give the amount in whole chips, as in 60."),
        ("r -90", "Give the amount in whole chips, as in 60."),
        ("90", "Choose 1-4, or type a move, like raise 80."),
        ("", "Choose 1-4, or type a move, like raise 80."),
        ("stand", "It is time to bet, not to draw."),
    ],
)
def test_facing_a_bet(terminal, typed, result):
    assert outcome(terminal, poker(), "bet 40", typed=typed) == result


def test_a_call_of_another_amount_is_not_taken_for_a_call(terminal):
    assert "is not a move" in outcome(terminal, poker(), "bet 40", typed="call 400")


def test_limits_bind_the_shortcuts(terminal):
    assert outcome(terminal, poker(betting="fixed-limit"), typed="b") == "bet 20"
    assert outcome(terminal, poker(betting="pot-limit"), "bet 20", typed="r max") == "raise 80"
    assert "over the limit" in outcome(terminal, poker(betting="pot-limit"), typed="all in")
    assert "too few chips" in outcome(terminal, poker(), "bet 990", typed="r")


@pytest.mark.parametrize(
    ("typed", "result"),
    [
        *[
            (typed, "raised discard 7c 4h 2s")
            for typed in (
                "3 4 5",
                "345",
                "5,4,3",
                "3-5",
                "3 - 5",
                "３、４、５",
                "7c 4H 2♠",
                "3 4h 5",
            )
        ],
        *[(typed, "discard 7c 4h") for typed in ("d 3 4", "discard 34", "Discard 4h, 7c")],
        *[(typed, "stand") for typed in ("s", "0", "stand", "Stand pat", "none")],
        ("ad", "raised discard Ad"),
        ("all", "raised discard As Ad 7c 4h 2s"),
        ("1|2", "raised discard Ad"),
        ("3 3", "The 7♣ is there twice."),
        ("7 4 2", "The cards are numbered 1 to 5."),
        ("Kc", "The hand does not hold K♣."),
        ("discard", "Choose some cards first."),
        ("call", "It is time to draw: discard or stand pat."),
        ("", "Type the numbers of the cards to discard, or s to stand pat."),
    ],
)
def test_the_draw(terminal, typed, result):
    assert outcome(terminal, poker(), "check", "check", typed=typed) == result


@pytest.mark.parametrize(
    ("typed", "result"),
    [
        *[(typed, "3c") for typed in ("3c", "3C", "3♣", "♣3", "play 3c", "３ｃ")],
        ("34567", "raised 3c 4d 5h 6s 7c"),
        ("3-4-5-6-7|7 6 5 4 3", "raised 3c 4d 5h 6s 7d"),
        ("10", "The first play must include the 3♣."),
        ("q", "The first play must include the 3♣."),
        ("33", "The hand does not hold 3 3."),
        ("39", "3♣ 9♠ is not a combination."),
        ("", "Type the cards to play, or h for a hint."),
    ],
)
def test_opening_at_big_two(terminal, typed, result):
    assert outcome(terminal, bigtwo.deal(hands=BIG_TWO_HANDS), typed=typed) == result


@pytest.mark.parametrize(
    ("typed", "result"),
    [
        *[(typed, "pass") for typed in ("p", "P", "pass", "過")],
        ("9", "raised 9c"),
        ("9|9|9|9", "raised 9c"),
        ("h|h|h", "raised 9s"),
        ("q", "raised Qh"),
        ("7", "The 7♦ cannot beat the 8♣."),
    ],
)
def test_following_at_big_two(terminal, typed, result):
    assert outcome(terminal, bigtwo.deal(hands=BIG_TWO_HANDS), "3c", "8c", typed=typed) == result
