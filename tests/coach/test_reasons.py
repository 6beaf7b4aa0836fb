import pytest

from cardnight import bigtwo, draw
from cardnight.games import game_of
from cardnight.games.draw.odds import draw_chances, pot_odds
from tests.tables import NAMES

FULL = "4d 4h 5c 5d 6c 6d 7c 7d"


def reason(state, move):
    return game_of(state.rules).coach.reason(state.check(move), state.view(state.turn), NAMES)


def bigtwo_reason(hands, before, move, **rules):
    state = bigtwo.deal(hands=hands, rules=bigtwo.Rules(**rules))
    for text in before:
        state = state.play(text)
    return reason(state, move)


@pytest.mark.parametrize(
    ("hands", "before", "move", "expected"),
    [
        (["3c 3d", FULL], [], "3c 3d", "empties your hand"),
        (["3c 9s", "4c 5h 6h 7h 8s Td Kd"], ["3c"], "Kd", "keeps your straight together"),
        (["3c 9s 9h", "2s 4c 7d"], ["3c"], "2s", "nothing unseen beats this single"),
        (["3c " + FULL, "2s 4c 9d"], ["3c"], "2s", "only a bomb could beat this single"),
        (["3c 3d 9s Js", "4c"], [], "3c 3d", "Bo has too few cards to follow it"),
        (["3c 9s", "4c 8d Kh"], ["3c"], "Kh", "stopping the last card of Ann"),
        (["3c 9s 9h", "2c 4c 7d"], ["3c"], "2c", "gets rid of a 2"),
        (["3c " + FULL, "8c Jd Js"], ["3c"], "8c", "one play from going out"),
        (["3c " + FULL, "8c Td Ks"], ["3c"], "8c", "the 8♣ fits in no combination"),
        (["3c 3d 9s", "4c Kd"], ["3c 3d"], "pass", "nothing that you hold beats it"),
        (["3c " + FULL, "8c 8d"], ["3c"], "pass", "keeps your pair of eights together"),
        (["3c " + FULL, "2c 2d 9s"], ["3c"], "pass", "saves your 9♠ for later"),
    ],
)
def test_big_two_reasons_come_from_the_position(hands, before, move, expected):
    assert expected in bigtwo_reason(hands, before, move)


def test_a_reason_is_not_given_when_it_is_untrue():
    assert "beat" not in bigtwo_reason(["3c " + FULL, "2h 4c 9d"], ["3c"], "2h")
    hands = ["3c 9s 9h", "2c 4c 7d"]
    assert "doubles" not in bigtwo_reason(hands, ["3c"], "2c", double_for_twos="never")
    assert "doubles" not in bigtwo_reason([hands[0], "2c 2d 7d 4c"], ["3c"], "2c")


def test_the_coach_speaks_of_bombs_only_where_the_rules_have_them():
    hands = ["3c 4c 5d 6c 7c 8d 8h 9h 9s Td Jd", "2c 2d 2h Ac Ad 3s"]
    before, move = ["3c 4c 5d 6c 7c"], "2c 2d 2h Ac Ad"
    hands[0] += " Qd"
    assert "only a bomb" in bigtwo_reason(hands, before, move, five_card_ladder=True)
    assert "bomb" not in bigtwo_reason(hands, before, move, five_card_ladder=True, bombs=False)


def poker_at(hand, *moves, stacks=(1000, 1000)):
    state = draw.deal(stacks, button=1, hands=[hand, "Kc Qc Jd 8s 3s"])
    for move in moves:
        state = state.play(move)
    return state


@pytest.mark.parametrize(
    ("hand", "move", "expected"),
    [
        ("9c 9d 7h 4s 2c", "discard 7h 4s 2c", "keeps your pair of nines, and improves 29%"),
        ("Ah 9h 7h 4h 2c", "discard 2c", "makes a straight or better 19%"),
        ("5c 6d 7h 8h 9s", "stand", "your straight is already made"),
        ("Ah 9c 7h 4d 2c", "stand", "suggests a straight"),
    ],
)
def test_reasons_for_a_draw_quote_its_exact_odds(hand, move, expected):
    state = poker_at(hand, "check", "check")
    assert expected in reason(state, move)


def test_a_wager_is_for_value_or_a_bluff():
    for hand, expected in [("As Ah Ad 4s 4c", "make them pay"), ("7h 5d 4s 3c 2c", "a bluff")]:
        state = poker_at(hand, "check", "check", "stand", "stand")
        assert expected in reason(state, "bet 20")


def chances(hand, move):
    note = draw_chances(poker_at(hand, "check", "check").view(0), move)
    return note and [(figure.label, figure.value) for figure in note.figures]


def test_the_chances_of_a_draw_are_exact_and_best_first():
    assert chances("9c 9d 7h 4s 2c", "discard 7h 4s 2c")[:4] == [
        ("Four of a kind", "0.3%"),
        ("Full house", "1.0%"),
        ("Three of a kind", "11.4%"),
        ("Two pair", "16.0%"),
    ]
    assert chances("Ah Kh 7c 4s 2c", "discard 7c 4s 2c")[0][1] == "1 in 16,215"
    assert chances("Ah Kh 7c 4s 2c", "discard 9d") is None


def test_pot_odds_count_only_what_the_caller_could_win():
    def needed(*moves, **table):
        state = poker_at("9c 9d 7h 4s 2c", *moves, **table)
        note = pot_odds(state.view(state.turn))
        return note and note.figures[0].share

    assert needed() is None
    assert needed("bet 20") == 20 / 60
    assert needed("bet 500", stacks=(1000, 50)) == 40 / 100
