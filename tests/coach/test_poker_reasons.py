import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.draw_reasons import CHECKS
from cardnight import draw
from cardnight.coach import advise, evaluate
from cardnight.draw.moves import read_move
from cardnight.game import Appraisal
from cardnight.games.draw import bet_reasons
from cardnight.games.draw.coaching import COACH
from cardnight.words.language import speaking
from tests.draw_bots.playing import state_at
from tests.strategies import draw_rules
from tests.tables import NAMES, view_at

CHECKED = ("check", "check")
CALLED = ("bet 20", "call")
FIVE = {"stacks": [1000] * 5}


def position(hand, *moves, **table):
    return view_at(state_at(hand, *moves, **table))


def contrast(view, better, worse):
    return COACH.contrast(*(Appraisal(read_move(m), 0, 0, 0) for m in (better, worse)), view)


def expected(view, move):
    (found,) = (a for a in COACH.appraise(view, read_move(move)) if str(a.move) == move)
    return COACH.expected(found, view)


def advice(hand, *moves, stacks=(1000, 1000)):
    hands = [hand, "Kc Qc Jd 8s 3s", "Kd Qd Jc 8d 3d"][: len(stacks)]
    state = draw.deal(stacks, button=len(stacks) - 1, hands=hands)
    for move in moves:
        state = state.play(move)
    return advise(view_at(state))


@pytest.mark.parametrize(
    ("hand", "better", "worse", "fault"),
    [
        ("9c 9d 7h 4s 2c", "7h 4s 2c", "9c 4s 2c", "Breaking up your pair of nines"),
        (
            "Ah 9c 9d 4s 2c",
            "Ah 4s 2c",
            "4s 2c",
            "Holding on to the A♥ cuts your chance of three of a kind or better "
            "from 12.7% to 8.7%.",
        ),
        ("Qh 9h 7h 4h 2c", "2c", "9h 7h 4h 2c", "gives up a draw that 9 of the 47 unseen cards"),
        ("Ah 8c 7d 5s 4c", "8c 7d 5s 4c", "Ah", "chases a draw that only 4 of the 47"),
        ("Ah 9c 7d 4s 2c", "9c 7d 4s 2c", "Ah 7d 4s 2c", "Throwing away the A♥"),
    ],
)
def test_a_draw_is_explained_by_what_it_keeps_and_its_exact_odds(hand, better, worse, fault):
    found = contrast(position(hand, *CHECKED), f"discard {better}", f"discard {worse}")
    assert fault in found.fault
    assert found.theme == "drawing"


def test_against_a_pat_hand_a_draw_must_aim_high():
    view = position("Ah As 9h 7h 4h", "bet 50", "raise 200", "raise 500", "call", 0, seat=1)
    best = COACH.appraise(view, None)[0]
    found = contrast(view, str(best.move), "discard 9h 7h 4h")
    assert (str(best.move), found.theme) == ("discard As", "reading-draws")
    assert found.merit.startswith("Ann stood pat, so you probably need a flush or better")


@pytest.mark.parametrize(
    ("hand", "moves", "better", "worse", "theme", "fault"),
    [
        ("Tc 8d 5h 3s 2c", ("check", "bet 60"), "fold", "call", "pot-odds", "must win 43% of"),
        ("Ac Ad 5h 3s 2c", ("check", "bet 20"), "call", "fold", "pot-odds", "a good price"),
        ("Ac Ad Ah 3s 2c", (), "bet 20", "check", "value", "lets worse hands off"),
        ("Ac Ad Ah As 2c", ("check", "bet 20"), "raise 80", "fold", "value", "throws away"),
        ("Tc 8d 5h 3s 2c", (), "check", "bet 990", "bluffing", "a bluff that does not pay"),
        (
            "Kc Kd 5h 3s 2c",
            ("bet 20", "raise 80", "call", "discard 5h 3s 2c", 0, "check", "bet 100"),
            "fold",
            "call",
            "reading-draws",
            "Bo stood pat and then bet, so your pair of kings wins only about",
        ),
    ],
)
def test_a_bet_is_explained_by_the_fact_that_decides_it(hand, moves, better, worse, theme, fault):
    found = contrast(position(hand, *moves), better, worse)
    assert fault in found.fault
    assert found.theme == theme


def test_folds_and_the_best_hand_are_named_apart_and_a_bluff_is_called_one():
    told = r"\S+ chips, (a bluff: )?they fold (\d+)%, best hand if called (\d+)%"
    tens = re.fullmatch(told, expected(position("Tc Td 7h 4s 2c", **FIVE), "bet 125"))
    trips = re.fullmatch(told, expected(position("Tc Td Th 4s 2c", **FIVE), "bet 25"))
    assert tens[1]
    assert int(tens[2]) > 50 > int(tens[3])
    assert not trips[1]
    assert int(trips[3]) > 50


@pytest.mark.parametrize(
    ("hand", "chance"), [("As Ah Ad Ac Ks", "99%"), ("As Ks Qs Js Ts", "100%")]
)
def test_only_an_unbeatable_hand_is_called_certain(hand, chance):
    view = position(hand, *CHECKED, 0, 3, "check", "bet 20")
    assert expected(view, "call").endswith(f"best hand {chance}")
    assert COACH.turn_note(view).figures[-1].value == chance


@pytest.mark.parametrize(
    ("hand", "moves", "stacks"),
    [
        ("7h 5d 4s 3c 2c", ("check", "bet 650"), (1000, 1000)),
        ("Ks Ts Th 7c 4h", ("check", "bet 400", "call"), (60, 1000, 1000)),
    ],
    ids=["for the whole pot", "beside a side pot that is out of reach"],
)
def test_a_hopeless_call_is_a_blunder(hand, moves, stacks):
    fold, call, *_ = advice(hand, *moves, stacks=stacks)
    assert (fold.move, call.move, call.verdict.text) == ("fold", "call", "Blunder")


def test_nobody_is_told_to_bluff_a_player_who_is_all_in():
    view = position("Ks Ts Th 7c 4h", "check", "bet 90", "call", stacks=[1000, 100, 1000])
    assert re.fullmatch(r"\S+ chips, best hand if called \d+%", expected(view, "raise 390"))
    reason = contrast(view, "fold", "raise 390")
    assert "bluff" not in reason.merit + reason.fault


def test_a_draw_is_not_disguised_when_no_betting_can_follow():
    def ground(stacks):
        view = position("Ks Ts Th 7c 4h", "bet 90", "call", stacks=stacks)
        return contrast(view, "discard 7c 4h", "discard Ks 7c 4h").ground

    assert ground([1000, 1000]) == "disguise"
    assert "disguise" not in (ground([100, 1000]), ground([1000, 100]))


def test_only_the_best_card_to_keep_alone_is_offered():
    offered = advice("Jh 9d 7s 5h 2c", *CHECKED)
    assert sum(len(each.cards) == 4 for each in offered) == 1


@pytest.mark.parametrize("hand", ["As Ah Ad 4s 4c", "7h 5d 4s 3c 2c", "Ts Th 7d 4s 2c"])
def test_sizes_do_not_crowd_out_the_other_moves(hand):
    sizes = sorted(each.amount for each in advice(hand, *CALLED, "stand", "stand") if each.amount)
    assert len(sizes) <= 1 or (len(sizes) == 2 and sizes[1] > 2 * sizes[0])


def test_the_coach_reads_each_opponent_who_has_moved():
    assert COACH.insights(position("Kc Kd 7h 4s 2c")) == ()
    pat, three = (
        COACH.insights(position("Kc Kd 7h 4s 2c", *CALLED, count, 0, "bet 60", seat=1))[0]
        for count in (0, 3)
    )
    assert pat.title == "Ann"
    assert pat.text.startswith("Ann stood pat. By the book that is a straight or better. Ann bet")
    assert "would now hold a straight or better" in pat.text
    assert "straight" not in three.text


def test_every_ground_has_a_check():
    assert {ground.key for ground in bet_reasons.GROUNDS} <= set(CHECKS)


@pytest.mark.filterwarnings("error")
@settings(max_examples=40)
@given(draw_rules, st.lists(st.integers(1, 400), min_size=2, max_size=5), st.integers(0, 2**32))
def test_any_reason_is_true_of_one_move_and_false_of_the_other(rules, stacks, seed):
    rng = random.Random(seed)
    state = draw.deal(stacks, 0, rules, rng)
    for _ in range(rng.randrange(14)):
        if state.turn is not None:
            moves = state.view(state.turn).moves
            after = state.play(rng.choice([*moves, *moves[1:2] * 3]))
            state = state if after.turn is None else after
    if state.turn is None:
        return
    view, table = state.view(state.turn), view_at(state)
    evaluation = evaluate(table)
    best = evaluation.best.appraisal
    mistakes = [each.appraisal for each in evaluation.moves if each.verdict.is_mistake]
    for other in mistakes:
        found = COACH.contrast(best, other, table)
        assert found.theme in COACH.themes
        if found.ground:
            assert CHECKS[found.ground](best, other, view, found), found
            assert not CHECKS[found.ground](other, best, view, found), found
    with speaking("zh_TW"):
        told = [COACH.expected(best, table)]
        told += [text for other in mistakes for text in COACH.contrast(best, other, table)[1:3]]
        told += [insight.text for insight in COACH.insights(table)]
    assert not re.search("[a-z]{2}", re.sub("|".join(NAMES), "", " ".join(told)))


def test_a_bet_into_a_crowd_is_read_as_a_high_pair_and_a_check_is_not():
    bet, checked = (
        COACH.insights(position("Kc Kd 7h 4s 2c", move, seat=1, **FIVE))[0].text
        for move in ("bet 25", "check")
    )
    assert re.search(r"One pair would usually be \w+ or better", bet)
    assert "usually" not in checked
