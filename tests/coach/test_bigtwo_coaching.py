"""Most appraisals here are given, so that only the tests of causes depend on the expert."""

import random
from dataclasses import replace

import pytest

from benchmarks.bigtwo_reasons import check, replayed
from benchmarks.reasons import gap
from cardnight import bigtwo
from cardnight.cards import read_cards, shuffled_deck, write_cards
from cardnight.coach import advise
from cardnight.game import Appraisal
from cardnight.games.bigtwo import BIGTWO
from tests.tables import view_at

COACH = BIGTWO.coach
RIVAL = "3c 4d 4h 5c 5d 6c 6d 7c 7d"
MIXED = "8c 8h 9h Ts Kh Ac Ah 2c"
TABLES = {
    **{name: (rules, 4) for name, rules in bigtwo.PRESETS.items()},
    "three": (bigtwo.Rules(four_card_plays=True, triples=True, feeder_pays=True), 3),
    "two": (bigtwo.Rules(two_player_cards=13, pairs=False), 2),
    "places": (replace(bigtwo.PRESETS["pusoy-dos"], play_for_places=True), 4),
}


def after(hands, moves="", **rules):
    state = bigtwo.deal(hands=hands, rules=bigtwo.Rules(**rules))
    for move in filter(None, moves.split(",")):
        state = state.play(move)
    return state


def leading(hand, rival=RIVAL):
    return bigtwo.dealing.Deal(after([rival, hand]).hands, leader=1).start(bigtwo.Rules())


def at_four(hand, moves="", rules="taiwan-online", holding=("", "", "")):
    """Ann leads. Each rival has the cards that it is `holding`, and others to make 13."""
    named = [read_cards(each) for each in (hand, *holding)]
    deck = [card for card in shuffled_deck(random.Random(0)) if card not in sum(named, ())]
    rivals = [(*cards, *(deck.pop() for _ in range(13 - len(cards)))) for cards in named[1:]]
    state = bigtwo.dealing.Deal((named[0], *rivals), leader=0).start(bigtwo.PRESETS[rules])
    for move in filter(None, moves.split(",")):
        state = state.play(move)
    return state


def compared(state, better, worse, chance=0.5):
    one, other = (Appraisal(state.check(move), 0, 0, chance) for move in (better, worse))
    view = state.view(state.turn)
    return one, other, view, COACH.contrast(one, other, view_at(state))


def insights(state):
    found = COACH.insights(view_at(state))
    return {each.title: (each.text, list(map(write_cards, each.groups))) for each in found}


def test_a_reason_names_what_only_the_worse_move_breaks():
    contrast = compared(leading(MIXED), "9h", "8c")[-1]
    assert contrast == (
        "splitting",
        "The 9♥ keeps your pair of eights together.",
        "The 8♣ breaks your pair of eights, and leaves the 8♥ to be played alone.",
        "breaking",
    )


@pytest.mark.parametrize(
    ("state", "better", "worse", "theme", "said"),
    [
        (after([RIVAL, "9s"], "3c"), "9s", "pass", "endgame", "could have emptied"),
        (after(["3c 4d 5d", "8s As 2s"], "3c"), "As", "2s", "endgame", "a certain win"),
        (after(["3c 9s", "4c 8d Kh"], "3c"), "Kh", "4c", "endgame", "the K♥ cuts to 9"),
        (leading("4c 4s 9d Jd Qs", "3c"), "4c 4s", "9d", "endgame", "a chance to go out at once"),
        (after([RIVAL, "4c 9d Js 2s"], "3c"), "2s", "9d", "counting", "only a bomb beats the 2♠"),
        (after([RIVAL, "4c 9d Js 2s"], "3c"), "pass", "2s", "passing", "goes too soon"),
        (after([RIVAL, "4c 9d Js 2s"], "3c"), "4c", "pass", "passing", "wastes a free turn"),
        (leading("4c 9d Js 2h 2s"), "9d", "2h 2s", "lead", "could each win the lead back"),
        (leading("8c 9d Th Js Qs 3d 3h 4s"), "8c 9d Th Js Qs", "4s", "lead", "wastes the lead"),
        (leading("8c 9d 9h Qs 2s"), "8c", "9d 9h", "lead", "2♠ can win the lead back"),
        (leading("4c 8c Js Qs"), "4c", "8c", "splitting", "leaves you the 4♣"),
        (after(["3c 4d 5d", "4c 8s 9h Qs"], "3c"), "Qs", "pass", "passing", "nothing to stop Ann"),
    ],
)
def test_the_reason_is_the_fact_that_matters(state, better, worse, theme, said):
    *moves, contrast = compared(state, better, worse)
    assert said in contrast.fault
    assert contrast.theme == theme
    assert check(*moves, contrast)


ONE_TO_BEAT = at_four("4c 7h 7s 2h", "4c,Kd,pass,pass", holding=("Kd", "", "2s"))
TWO_STRAIGHTS = at_four(
    "3c 4h 5d 5s 6c 7d 8h 9s 9c Td Jh Qs Kc",
    "3c,4c,pass,pass,pass,3d 3h,pass,pass",
    "taiwan-online",
    ("4c 3d 3h", "", ""),
)
TOPS_TO_SPARE = at_four("3c 8d Jh Qd Kd As 2d 2s", "3c,8c,pass,pass", "taiwan", ("8c", "", ""))
SINGLES_AND_A_STRAIGHT = at_four("4d 5h 6c 7s 8d Tc Qh Ks 2h 2s")


@pytest.mark.parametrize(
    ("state", "better", "worse", "chance", "fault"),
    [
        (
            ONE_TO_BEAT,
            "2h",
            "pass",
            0.4,
            "Passing misses your way out: only the 2♠ beats the 2♥, "
            "and then you go out with the pair of sevens.",
        ),
        (
            TWO_STRAIGHTS,
            "5d 5s",
            "pass",
            0.02,
            "Passing guards your two straights, but with no top play to win the lead "
            "you may be caught with all 12 cards.",
        ),
        (
            TOPS_TO_SPARE,
            "Qd",
            "8d",
            0.6,
            "The 8♦ can be led later, while playing the Q♦ draws out "
            "the high cards that could beat your A♠ and K♦.",
        ),
        (
            SINGLES_AND_A_STRAIGHT,
            "Tc",
            "4d 5h 6c 7s 8d",
            0.5,
            "The straight with 8♦ can wait: shed the 10♣ first, "
            "while your 2♠ can win the lead back.",
        ),
        (
            at_four(
                "3c 7d 9c 9h Ah As", "3c,2c,pass,pass,pass,Qs,pass,pass", holding=("2c Qs", "", "")
            ),
            "pass",
            "Ah",
            0.3,
            "The A♥ breaks your pair of aces, "
            "and that could later win the lead for your pair of nines.",
        ),
    ],
)
def test_the_reason_is_the_point_and_not_the_first_true_fact(state, better, worse, chance, fault):
    assert compared(state, better, worse, chance)[-1].fault == fault


@pytest.mark.parametrize(
    ("state", "better", "worse", "ground", "falsifying", "harmless"),
    [
        (
            at_four("4d 4h 9c Ts Kd As 2s", holding=("5h Kh", "", "")),
            "9c",
            "4d",
            "breaking",
            "4h 5h",
            "Kd Kh",
        ),
        (ONE_TO_BEAT, "2h", "pass", "taking the lead", "2h Kh", "7h 7d"),
    ],
)
def test_the_gap_shrinks_when_the_reasons_fact_is_made_false(
    state, better, worse, ground, falsifying, harmless
):
    def gap_with(swap):
        one, other = read_cards(swap)
        return gap(*replayed(choice, {one: other, other: one}, state.rules))

    choice = state, state.check(better), state.check(worse)
    assert compared(state, better, worse)[-1].ground == ground
    assert gap_with(falsifying) < min(gap(*choice), gap_with(harmless)) / 2


def test_the_gap_shrinks_without_the_rule_that_the_reason_names():
    state = at_four("9d 2s")
    choice = state, state.check("9d"), state.check("2s")
    assert compared(state, "9d", "2s", 0.9)[-1].ground == "big finish"
    plain = replace(state.rules, going_out_doubles=False)
    assert gap(*replayed(choice, {}, plain)) < gap(*choice) / 2


def test_a_move_leaves_the_hand_split_into_plays():
    state = leading("4c 8c 9d Th Js Qs Qd Kh 2c")
    left = COACH.leaves(state.check("4c"), state.view(1))
    assert sorted(map(len, left)) == [1, 1, 1, 5]
    assert set(sum(left, ())) == set(read_cards("8c 9d Th Js Qs Qd Kh 2c"))


def test_a_reason_follows_the_house_rules():
    def fault(**rules):
        state = after(["3c 4d 5d", "4c 6h 8s Js 2c"], "3c", **rules)
        return compared(state, "2c", "Js", 0.1)[-1].fault

    assert "doubles your penalty, with Ann down to 2 cards" in fault()
    assert "penalty" not in fault(double_for_twos="never")
    assert "penalty" not in fault(play_for_places=True)
    state = after([RIVAL, "4c 9d Js 2s"], "3c", bombs=False)
    assert "nobody can beat the 2♠" in compared(state, "2s", "9d")[-1].fault


def test_the_check_refuses_a_reason_that_is_untrue():
    *moves, contrast = compared(leading(MIXED), "9h", "8c")
    assert check(*moves, contrast)
    for true, false in (("eights", "aces"), ("the 8♥", "the A♥"), ("The 8♣", "The 9♥")):
        assert not check(*moves, contrast._replace(fault=contrast.fault.replace(true, false)))
    assert not check(*moves, contrast._replace(ground="doubled"))


@pytest.mark.parametrize(("rules", "players"), TABLES.values(), ids=TABLES)
def test_whatever_is_said_is_true_under_any_rules(rules, players):
    rng, bot = random.Random(players), bigtwo.bot("normal")
    state, grounds = bigtwo.deal(players, rules, rng), []
    while state.turn is not None:
        view = state.view(state.turn)
        for insight in COACH.insights(view_at(state)):
            assert {card for group in insight.groups for card in group} <= {
                *view.hand,
                *view.unseen,
            }
        assert len({COACH.label(move, view) for move in view.moves[:40]}) == len(view.moves[:40])
        for _ in range(2 * (len(view.moves) > 1)):
            *moves, contrast = compared(
                state, *rng.sample(view.moves, 2), rng.choice([0.1, 0.5, 0.9])
            )
            assert contrast.theme in COACH.themes
            assert not contrast.ground or check(*moves, contrast), contrast
            grounds.append(contrast.ground)
        state = state.play(bot.choose(view))
    assert len(set(grounds)) > 4


def advised(monkeypatch, state, values):
    appraisals = [Appraisal(state.check(move), value, 0.1, 0.5) for move, value in values.items()]
    monkeypatch.setattr(bigtwo.bots, "appraise", lambda view, include: appraisals)
    return advise(view_at(state))


def test_advice_gives_the_merit_of_the_best_move_and_the_fault_of_a_mistake(monkeypatch):
    best, mistake = advised(monkeypatch, leading(MIXED), {"9h": 3, "8c": 1})
    assert best.reason == "The 9♥ keeps your pair of eights together."
    assert mistake.reason.startswith("The 8♣ breaks your pair of eights")


def test_moves_that_differ_only_in_suits_are_offered_once(monkeypatch):
    state = leading("6c 6d 6h 9s Js", "3c 4d 4h 5c 5d 7c 7d")
    (best,) = advised(monkeypatch, state, {"6c 6h": 1, "6d 6h": 0.9})
    assert best.label == "Play pair of sixes (6♣ 6♥)"


def test_a_win_is_certain_only_when_it_is_proved():
    def expected(state):
        view = state.view(state.turn)
        return COACH.expected(bigtwo.bots.first_opinion(view)[0], view_at(state))

    assert expected(after(["3c 4d 5d", "8s 2s"], "3c")).endswith("wins 100%")
    assert not expected(after([RIVAL, "2h 2s"], "3c")).endswith("wins 100%")  # there may be a bomb
    state = leading(MIXED)
    nearly = Appraisal(state.check("9h"), 1, 0, 0.999)
    assert COACH.expected(nearly, view_at(state)) == "+1.0 points, wins 99%"


def test_the_plan_shows_the_split_and_the_plays_that_win_the_lead_back():
    found = insights(leading("8c 8h 9h Ts Kh Ah 2s"))
    assert found["Your plan"] == (
        "Your hand splits into 6 plays, and 5 of them are singles.",
        ["9h", "Ts", "Kh", "Ah", "2s", "8c 8h"],
    )
    assert found["Winning the lead back"] == ("Only a bomb can beat your 2♠.", ["2s"])


def test_a_certain_way_out_is_shown_in_order_and_wins():
    state = leading("4c 9d 9h 9s Td Th 2s", "3c 2h Ad")
    _text, plays = insights(state)["A certain way out"]
    assert plays == ["9d 9h 9s Td Th", "2s", "4c"]
    for play in plays[:-1]:
        state = state.play(play).play("pass")
    assert state.play(plays[-1]).winner == 1


def test_passes_are_read_until_a_later_play_belies_them():
    hands = ["3c 3d 4c 4d 9s Js Qs", "6c 6d 8h Th Kh"]
    text, _groups = insights(after(hands, "3c 3d,pass"))["What Bo may hold"]
    assert text == "Bo passed on the pair of threes, so probably has no higher pair to spare."
    assert "What Bo may hold" not in insights(after(hands, "3c 3d,pass,4c 4d,6c 6d"))


def test_a_last_card_is_lower_than_what_it_passed_on():
    found = insights(after(["3c 4s 9d Js Qs", "3d"], "3c,pass,4s,pass"))
    assert "What Bo may hold" in found
    _text, (lower,) = found["What Bo may hold"]
    assert lower == "3d 3h 3s 4c 4d 4h"
