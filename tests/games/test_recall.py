"""A position that is typed in from memory."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardnight import bigtwo, draw
from cardnight.cards import read_cards, write_cards
from cardnight.games.bigtwo import BIGTWO
from cardnight.games.draw import DRAW
from cardnight.refusal import Refused
from cardnight.words import Problem


def recalled(game, preset, players, **answers):
    rules = game.presets[preset]
    deal, moves, _scores, seat = game.recalling.position(rules, players, answers)
    state = deal.start(rules)
    for move in moves:
        state = state.play(move)
    assert state.turn == seat
    return state.view(seat)


def somewhere_in(state, rng):
    """The view at a random turn of a round that is played at random."""
    views = []
    while state.turn is not None:
        views.append(state.view(state.turn))
        moves = views[-1].moves
        state = state.play(
            rng.choice([move for move in moves if str(move) != "fold"] * 4 + [*moves])
        )
    return rng.choice(views)


def from_own_seat(by_seat, view):
    return [by_seat[(view.seat + step) % len(by_seat)] for step in range(len(by_seat))]


@settings(max_examples=60)
@given(
    st.sampled_from(list(bigtwo.PRESETS)), st.integers(2, 4), st.integers(0, 10**6), st.booleans()
)
def test_any_real_turn_of_big_two_can_be_typed_in(preset, players, seed, only_this_trick):
    rng = random.Random(seed)
    real = somewhere_in(bigtwo.deal(players, preset, rng), rng)
    tricks = [n for n, event in enumerate(real.events) if type(event).__name__ == "TrickWon"]
    first = tricks[-1] if tricks and only_this_trick else 0
    turns = [e for e in real.events[first:] if type(e).__name__ in ("Played", "Passed")]
    played = [card for turn in turns if hasattr(turn, "play") for card in turn.play.cards]
    view = recalled(
        BIGTWO,
        preset,
        players,
        hand=write_cards(real.hand),
        moves=", ".join(turn.move for turn in real.history[len(real.history) - len(turns) :]),
        counts=" ".join(map(str, from_own_seat(real.counts, real)[1:])),
        gone=write_cards(card for card in real.gone if card not in played),
    )
    assert (view.hand, view.top, view.unseen) == (real.hand, real.top, real.unseen)
    assert from_own_seat(view.counts, view) == from_own_seat(real.counts, real)
    assert from_own_seat(view.passed, view) == from_own_seat(real.passed, real)
    assert view.moves == real.moves or real.opening


@settings(max_examples=60)
@given(st.sampled_from(list(draw.PRESETS)), st.integers(2, 5), st.integers(0, 10**6))
def test_any_real_turn_of_poker_can_be_typed_in(preset, players, seed):
    rng = random.Random(seed)
    real = somewhere_in(draw.deal([1000] * players, players - 1, preset, rng), rng)
    moves = ", ".join(turn.move for turn in real.history)
    view = recalled(DRAW, preset, players, hand=write_cards(real.hand), moves=moves)
    assert (view.seat, view.hand, view.history) == (real.seat, real.hand, real.history)
    assert (view.betting, view.moves) == (real.betting, real.moves)


def test_moves_may_be_typed_as_people_tell_them():
    clean = recalled(
        DRAW, "no-limit", 2, hand="Ah Ad 9c 8d 8c", moves="bet 20, raise 60, call, draw 3"
    )
    told = "Bets 20; raised to 60 / called， drew 3 cards."
    assert recalled(DRAW, "no-limit", 2, hand="A♥ A♦ 9♣ 8♦ 8♣", moves=told) == clean
    assert (
        recalled(DRAW, "no-limit", 2, hand="Ah Ad 9c 8d 8c", moves="下注20，加注到60，跟，換3張")
        == clean
    )
    rich = recalled(DRAW, "no-limit", 2, hand="Ah Ad 9c 8d 8c", moves="bet 1,000", chips="5,000")
    assert rich.to_call == 1000


def test_a_forgotten_first_betting_is_filled_in_to_make_the_pot():
    answers = {"hand": "Ah Ad 9c 8d 8c", "from": "last", "pot": "150", "moves": "bet 100, fold"}
    view = recalled(DRAW, "no-limit", 3, chips="400 900 700", **answers)
    assert (view.pot, view.to_call, from_own_seat(view.stacks, view)) == (250, 100, [350, 750, 650])
    assert view.drew == {0: 3, 1: 3, 2: 1}


def test_a_discard_that_is_named_is_known_to_be_gone():
    moves = "check, check, discard 7c 4h, draw 3"
    view = recalled(DRAW, "no-limit", 2, hand="Ah Ad 9c 8d 8c", moves=moves)
    assert view.discarded == read_cards("7c 4h")


@pytest.mark.parametrize(
    ("game", "answers", "cause"),
    [
        (BIGTWO, {}, "Your hand: Type the cards"),
        (BIGTWO, {"hand": "8h 8x"}, 'Your hand: .*"8x"'),
        (BIGTWO, {"hand": "8h 2d", "moves": "8h", "counts": "3 3 3"}, "8♥"),
        (BIGTWO, {"hand": "8h", "moves": "Ks, 9d", "counts": "3 3 3"}, 'Move 2, "9d": .*beat'),
        (BIGTWO, {"hand": "8h", "moves": "pass", "counts": "3 3 3"}, 'Move 1, "pass": '),
        (BIGTWO, {"hand": "8h", "counts": "3 3"}, "3 in all, like 6 2 9"),
        (BIGTWO, {"hand": "8h", "moves": "Ks", "counts": "3 3 13"}, "would have had 14 cards"),
        (BIGTWO, {"hand": "4c 4d 4h 4s 5c 5d 5h 5s 6c 6d 6h 6s 7c"}, "holds the 3♣ opens"),
        (BIGTWO, {"hand": "8h", "moves": "3d," * 300}, "no more than 200 moves"),
        (DRAW, {"hand": "Ah Ad"}, "Your hand: .*five"),
        (DRAW, {"hand": "Ah Ad 9c 8d 8c", "moves": "bet 20, check"}, 'Move 2, "check": '),
        (DRAW, {"hand": "Ah Ad 9c 8d 8c", "moves": "draw 2"}, 'Move 1, "draw 2": '),
        (DRAW, {"hand": "Ah Ad 9c 8d 8c", "moves": "bet 20, fold, fold, fold"}, "end the hand"),
        (DRAW, {"hand": "Ah Ad 9c 8d 8c", "chips": "5 6"}, "one for each of the 4 players"),
        (DRAW, {"hand": "Ah Ad 9c 8d 8c", "from": "draw", "pot": "5"}, "pot at that point: .*40"),
        (DRAW, {"hand": "Ah Ad 9c 8d 8c", "from": "last", "pot": "90"}, "make 40, and not 90"),
    ],
)
def test_an_impossible_position_is_refused_with_the_cause(game, answers, cause):
    with pytest.raises((Problem, Refused), match=cause):
        game.recalling.position(game.default_rules, 4, answers)


def test_an_opening_bet_that_the_hand_could_not_have_made_is_refused():
    with pytest.raises(Problem, match=r'Move 1, "bet 20": .*jacks'):
        recalled(DRAW, "jacks-or-better", 2, hand="9h 9d 5c 4d 2c", moves="bet 20, raise 40")


def test_the_coach_counts_the_cards_that_were_played_earlier():
    def chance(gone):
        answers = {"hand": "8h 8s 2d", "moves": "Ks", "counts": "6 6 6", "gone": gone}
        view = recalled(BIGTWO, "taiwan", 4, **answers)
        return next(each.chance for each in bigtwo.bots.appraise(view) if str(each.move) == "2d")

    assert chance("2h 2s") > chance("3h 3s") + 0.15
