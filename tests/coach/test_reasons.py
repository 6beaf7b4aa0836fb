import pytest

from cardnight import bigtwo, draw
from cardnight.coach import bigtwo_reasons, draw_chances, draw_reasons, pot_odds
from tests.tables import view_at

FULL = "4d 4h 5c 5d 6c 6d 7c 7d"


def bigtwo_reason(hands, before, move, **rules):
    state = bigtwo.deal(hands=hands, rules=bigtwo.Rules(**rules))
    for text in before:
        state = state.play(text)
    return bigtwo_reasons.reason(state.check(move), view_at(state))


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
    assert expected in draw_reasons.reason(state.check(move), view_at(state))


def test_a_wager_is_for_value_or_a_bluff():
    for hand, expected in [("As Ah Ad 4s 4c", "make them pay"), ("7h 5d 4s 3c 2c", "a bluff")]:
        state = poker_at(hand, "check", "check", "stand", "stand")
        assert expected in draw_reasons.reason(state.check("bet 20"), view_at(state))


def test_the_chances_of_a_draw_are_exact_and_best_first():
    chances = draw_chances("9c 9d 7h 4s 2c", "7h 4s 2c")
    assert [(chance.name, chance.count) for chance in chances[:4]] == [
        ("Four of a kind", 45),
        ("Full house", 165),
        ("Three of a kind", 1854),
        ("Two pair", 2592),
    ]
    assert chances[3].shown == "16.0%"
    assert draw_chances("Ah Kh 7c 4s 2c", "7c 4s 2c")[0].shown == "1 in 16,215"


def test_pot_odds_count_only_what_the_caller_could_win():
    assert pot_odds(view_at(poker_at("9c 9d 7h 4s 2c"))) is None
    assert pot_odds(view_at(poker_at("9c 9d 7h 4s 2c", "bet 20"))).needed == 20 / 60
    short = poker_at("9c 9d 7h 4s 2c", "bet 500", stacks=(1000, 50))
    assert pot_odds(view_at(short)).needed == 40 / 100
