import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardnight import bigtwo, draw
from cardnight.bigtwo.bots.loading import LOADER
from cardnight.cards import read_cards
from cardnight.coach.lines import imagined, line_of, typical_lines
from cardnight.draw.hands import Category, value_of
from cardnight.table import Replay
from cardnight.table.view import view_of
from tests.strategies import any_rules
from tests.tables import match_of


def in_mid_round(rules, seats, seed):
    match, rng = match_of(rules, *["you"] * seats, seed=seed).dealt(), random.Random(seed)
    passed = []
    while match.turn is not None:
        passed.append(match)
        kind = rng.choice(["normal", "normal", "random"])
        match = match.played(match.setup.game.bot(kind, seed, None).choose(seen(match).round))
    return rng.choice(passed) if passed else None


def seen(match):
    return view_of(match, match.turn)


def poker(hands, *moves):
    match = match_of(draw.Rules(), "you", "you")
    match = match.dealt(draw.dealing.shuffle((1000, 1000), 1, random.Random(1), hands))
    for move in moves:
        match = match.played(move)
    return match


@settings(max_examples=60)
@given(any_rules, st.integers(2, 4), st.integers(0, 10_000))
def test_imagined_cards_fit_all_that_the_seat_has_seen_and_play_on_legally(rules, seats, seed):
    if match := in_mid_round(rules, seats, seed):
        view = seen(match)
        pretended = imagined(view, seed)
        assert seen(pretended).round == view.round
        line = line_of(pretended, view.round.moves[-1])
        assert line.moves[0] == view.round.moves[-1]
        assert line.replay.turn(line.start + len(line.moves)) is None


@pytest.mark.parametrize("seed", range(8))
def test_blind_deals_keep_to_the_last_card_rule(seed, monkeypatch):
    LOADER.wait()
    monkeypatch.setattr(LOADER, "has_kernels", False)
    rules = bigtwo.Rules(last_card_rule=True)
    state = bigtwo.deal(hands=["3c 9c Ks", "4c 5d 6h", "2s"], rules=rules)
    match = match_of(rules, "you", "you", "you").dealt().advanced(state)
    match = match.played("3c").played("6h").played("pass")
    held = imagined(seen(match), seed).state.hands[1]
    assert all(card.rank <= 6 and card.rank != 2 for card in held)


@pytest.mark.parametrize("rules", [bigtwo.Rules(), draw.Rules()], ids=["bigtwo", "draw"])
def test_imagined_lines_are_the_same_however_the_hidden_cards_lie(rules):
    match = in_mid_round(rules, 4, seed=3)
    redealt = imagined(seen(match), seed=99)
    assert redealt.state.hands != match.state.hands
    moves = seen(match).round.moves
    one, other = (typical_lines(seen(each), moves[0], moves[-1], 1) for each in (match, redealt))
    assert [line.match.rounds for line in one] == [line.match.rounds for line in other]


def test_a_player_who_raised_and_stood_pat_is_imagined_with_a_made_hand():
    hands = ["As Ad 7c 4h 2s", "Ks Qd 8c 5h 3s"]
    match = poker(hands, "bet 20", "raise 100", "call", "discard 7c 4h 2s", "stand")
    held = [value_of(imagined(seen(match), seed).state.hands[1]) for seed in range(10)]
    assert sum(hand.category >= Category.STRAIGHT for hand in held) >= 7


def test_a_certain_win_is_played_to_its_end():
    rules = bigtwo.Rules()
    state = bigtwo.deal(hands=["3c 4d 2s 2h", "5c 6d 9h", "7c 8d Ah"], rules=rules)
    match = match_of(rules, "you", "you", "you").dealt().advanced(state)
    assert line_of(match, "3c").result > 0


def test_a_solved_duel_comes_to_the_solvers_figure_against_the_best_defence():
    match = match_of(bigtwo.Rules(two_player_cards=26), "you", "you", seed=5).dealt()
    while sum(map(len, match.state.hands)) > 16:
        match = match.played(bigtwo.bot("greedy").choose(seen(match).round))
    solved = bigtwo.bots.appraise(seen(match).round)
    assert len(solved) > 1
    assert [line_of(match, each.move).result for each in solved] == [each.value for each in solved]


def test_a_typical_line_is_not_the_deal_on_which_a_bad_call_got_lucky():
    hands = ["7s 7d Kc 4h 2s", "Ks Qd 8c 5h 3s"]
    match = poker(hands, "check", "check", "discard Kc 4h 2s", "discard 3s", "check", "bet 200")
    assert set(read_cards("7s 7d")) < set(match.state.hands[0])
    folded, called = typical_lines(seen(match), "fold", "call", 100)
    assert folded.result > called.result


def test_a_true_line_goes_on_from_the_replays_own_cards():
    match = in_mid_round(bigtwo.Rules(), 4, seed=2)
    ended = line_of(match, seen(match).round.moves[0]).match
    position = len(match.rounds[-1].moves)
    line = line_of(Replay(ended, 0).match_at(position), ended.rounds[0].moves[position])
    assert line.match.rounds == ended.rounds
