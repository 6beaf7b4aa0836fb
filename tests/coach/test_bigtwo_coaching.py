"""The appraisals here are given, so that nothing depends on the expert's weights."""

import random
from dataclasses import replace

import pytest

from benchmarks.bigtwo_reasons import check
from cardnight import bigtwo
from cardnight.cards import write_cards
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
        "The 8♣ breaks your pair of eights, and leaves the 8♥ as one more single to get rid of.",
        "breaking",
    )


@pytest.mark.parametrize(
    ("state", "better", "worse", "theme", "said"),
    [
        (after([RIVAL, "9s"], "3c"), "9s", "pass", "endgame", "empties your hand"),
        (after(["3c 4d", "8s 2s"], "3c"), "2s", "8s", "endgame", "nobody can stop"),
        (after(["3c 9s", "4c 8d Kh"], "3c"), "Kh", "4c", "endgame", "only 9 unseen cards"),
        (leading("4c 4s 9d Jd Qs", "3c"), "4c 4s", "9d", "endgame", "no chance to go out"),
        (after([RIVAL, "4c 9d Js 2s"], "3c"), "2s", "9d", "counting", "only by a bomb"),
        (after([RIVAL, "4c 9d Js 2s"], "3c"), "pass", "2s", "passing", "saves your 2♠"),
        (leading("4c 9d Js 2h 2s"), "9d", "2h 2s", "lead", "each of which could win"),
        (leading("8c 9d Th Js Qs Kd Kh"), "8c 9d Th Js Qs", "Kd Kh", "lead", "five cards"),
        (leading("8c 9d 9h Qs 2s"), "8c", "9d 9h", "lead", "your 2♠ can win back"),
        (leading("4c 8c Js Qs"), "4c", "8c", "splitting", "lower than the 8♣"),
        (after(["3c 4d 5d 9h", "8s Js Qs"], "3c"), "8s", "pass", "passing", "fights Ann"),
    ],
)
def test_the_reason_is_the_fact_that_matters(state, better, worse, theme, said):
    *moves, contrast = compared(state, better, worse)
    assert contrast.theme == theme
    assert said in contrast.merit
    assert check(*moves, contrast)


def test_a_reason_follows_the_house_rules():
    def merit(chance=0.1, **rules):
        state = after(["3c 4d 5d", "4c 6h 8s Js 2c"], "3c", **rules)
        return compared(state, "2c", "Js", chance)[-1].merit

    assert "gets rid of a 2 before Ann" in merit()
    assert "a 2" not in merit(double_for_twos="never")
    assert "a 2" not in merit(play_for_places=True)
    state = after([RIVAL, "4c 9d Js 2s"], "3c", bombs=False)
    assert "cannot be beaten" in compared(state, "2s", "9d")[-1].merit


def test_the_check_refuses_a_reason_that_is_true_of_both_moves_or_of_neither():
    *moves, contrast = compared(leading(MIXED), "9h", "8c")
    assert check(*moves, contrast)
    for merit in ("keeps your pair of aces together.", "cannot be beaten.", "is a fine card."):
        assert not check(*moves, contrast._replace(merit=f"The 9♥ {merit}"))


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
            *moves, contrast = compared(state, *rng.sample(view.moves, 2), rng.choice([0.1, 0.5]))
            assert contrast.theme in COACH.themes
            assert not contrast.ground or check(*moves, contrast), contrast
            grounds.append(contrast.ground)
        state = state.play(bot.choose(view))
    assert len(set(grounds)) > 4


def advised(monkeypatch, state, values):
    appraisals = [Appraisal(state.check(move), value, 0.1, 0.5) for move, value in values.items()]
    monkeypatch.setattr(bigtwo.bots, "appraise", lambda view, seed, include: appraisals)
    return advise(view_at(state))


def test_each_piece_of_advice_has_its_verdict_and_its_own_reason(monkeypatch):
    values = {"9h": 3, "Ts": 2.8, "8c": 2.2, "Ac Ah": -2}
    advice = advised(monkeypatch, leading(MIXED), values)
    assert [(each.label, each.verdict.text) for each in advice] == [
        ("Play 9♥", "Best"),
        ("Play 10♠", "As good"),
        ("Play 8♣", "A little worse"),
    ]
    assert len({each.reason for each in advice}) == 3
    assert "breaks your pair of eights" in advice[2].reason


def test_a_reason_names_its_rival_unless_that_is_the_best_or_the_next(monkeypatch):
    state = leading("4c 5h 9d Qs")
    advice = advised(monkeypatch, state, {"5h": 1, "4c": 0.9, "9d": 0.8})
    assert advice[0].reason.startswith('Compared with "Play 9♦": The 5♥ is lower than the 9♦')
    assert advice[1].reason.startswith("The 4♣ is lower than the 5♥")
    best, _second = advised(monkeypatch, state, {"5h": 1, "4c": 0.9, "9d": -3})
    assert best.reason.startswith('Compared with "Play 9♦", a bad move that costs about 4.0 points')
    assert best.reason.count("Play 9♦") == 1


def test_two_moves_are_not_praised_for_the_same_thing(monkeypatch):
    state = leading("3s 4d 4s 5h 5s Jc Jh Kc Kh", "3c 6c 6d 7c 7d 8c 8d")
    advice = advised(monkeypatch, state, {"3s": 1, "4d 4s": 0.9, "5h 5s": 0.8})
    assert ["gets rid of 2 cards" in each.reason for each in advice] == [False, True, False]
    assert advice[2].reason.endswith("The gap is too small to be sure of.")


def test_a_bad_move_is_not_offered_and_is_called_bad(monkeypatch):
    values = {"9h": 3, "Ts": 2.8, "8c": -1}
    best, _second = advised(monkeypatch, leading(MIXED), values)
    assert '"Play 8♣" is a bad move: it costs about 4.0 points. The 8♣ breaks' in best.reason


def test_moves_that_differ_only_in_suits_are_said_to_be_as_good(monkeypatch):
    state = leading("6c 6d 6h 9s Js", "3c 4d 4h 5c 5d 7c 7d")
    (best,) = advised(monkeypatch, state, {"6c 6h": 1, "6d 6h": 0.9})
    assert best.label == "Play pair of sixes (6♣ 6♥)"
    assert '"Play pair of sixes (6♦ 6♥)" is as good.' in best.reason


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
        ["9h Ts Kh Ah 2s", "8c 8h"],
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
