"""Blunders that a regular would laugh at."""

import copy
from itertools import product

import pytest

from cardnight import draw
from cardnight.draw.bots import bot_in_character
from cardnight.draw.bots.base import check_or_fold, wager_or_call
from cardnight.draw.bots.characters import CHARACTERS
from cardnight.draw.hands import Category
from tests.draw_bots.playing import NO_LIMIT, choices, play_hands, position, share

ANYONE = (None, *CHARACTERS)
NOTHING = ["Jd Td 9h 4c 3s", "Kd 9c 7h 4c 3s"]


class UsuallyFolds:
    """It folds to any overbet, since calling one would rightly invite a larger."""

    def choose(self, view):
        if view.moves[0].is_draw:
            return draw.bot("normal").choose(view)
        strong = draw.evaluate(view.hand).category >= Category.TWO_PAIR
        is_overbet = 2 * view.to_call > view.pot
        return wager_or_call(view, 1) if strong and not is_overbet else check_or_fold(view)


def choices_after_learning(bot, view):
    twins = [copy.deepcopy(bot) for _ in range(12)]
    for seed, twin in enumerate(twins):
        twin._rng.seed(seed)
    return [twin.choose(view) for twin in twins]


@pytest.fixture(scope="module", params=product(["hard", "expert"], [None, "bold"]), ids=str)
def has_seen_folds(request):
    bot = bot_in_character(*request.param, 1)
    play_hands([bot, UsuallyFolds()], NO_LIMIT, 150)
    return bot


@pytest.mark.parametrize("hand", NOTHING)
@pytest.mark.parametrize(
    "moves", [("bet 20", "raise 80"), ("bet 20", "raise 50", "raise 110", "raise 330")]
)
def test_raises_from_someone_who_usually_folds_are_believed(has_seen_folds, hand, moves):
    assert set(map(str, choices_after_learning(has_seen_folds, position(hand, *moves)))) == {"fold"}


@pytest.mark.parametrize("hand", [*NOTHING, "Ac Ad Ah Ks Kc"])
@pytest.mark.parametrize("moves", [(), ("check", "check", "stand", 3)])
def test_small_folds_do_not_invite_a_huge_bet(has_seen_folds, hand, moves):
    view = position(hand, *moves, stacks=(1400, 1400))
    chosen = choices_after_learning(has_seen_folds, view)
    assert max(move.amount for move in chosen) <= 2.5 * view.pot


@pytest.mark.parametrize("hand", ["Ac Ad Ah Ks Kc", "9c 9d 9h Ks 2c", "Kh 9h 7h 4h 2c"])
@pytest.mark.parametrize("seats", [2, 5])
def test_the_expert_does_not_shove_a_wallet_into_the_antes(hand, seats):
    view = position(hand, *["check"] * (seats - 1), stacks=[1400] * seats, seat=seats - 1)
    assert max(move.amount for move in choices("expert", view, 200, ANYONE)) <= 2.5 * view.pot


def test_it_does_shove_on_someone_who_calls_everything():
    expert = draw.bot("expert", 1)
    play_hands([expert, draw.bot("always-call")], NO_LIMIT, 100)
    assert str(expert.choose(position("Ac Ad Ah Ks Kc"))) == "bet 990"


def test_it_overbets_for_value_someone_who_has_paid_large_bets():
    expert = draw.bot("expert", 1)
    play_hands([expert, draw.bot("tight-never-bluffs")], NO_LIMIT, 200)
    strong, weak = position("Ac Ad Ah Ks Kc"), position(NOTHING[0])
    assert min(move.amount for move in choices_after_learning(expert, strong)) > 5 * strong.pot
    assert max(move.amount for move in choices_after_learning(expert, weak)) <= 2.5 * weak.pot


class Shover:
    """Bets every hand: all in with those that it likes, and else the least."""

    def __init__(self, likes):
        self._likes = likes

    def choose(self, view):
        if view.moves[0].is_draw or view.to_call or not view.wagers:
            return draw.bot("always-call").choose(view)
        return view.wagers[-1 if self._likes(view.hand) else 0]


@pytest.mark.parametrize("name", ["hard", "expert"])
@pytest.mark.parametrize(
    ("likes", "answer"),
    [
        (lambda hand: hand[0].index % 4 == 0, "call"),
        (lambda hand: draw.evaluate(hand).category >= Category.TWO_PAIR, "fold"),
    ],
    ids=["on a whim", "with two pair"],
)
def test_it_learns_what_a_shove_means_apart_from_small_bets(name, likes, answer):
    bot = draw.bot(name, 1)
    play_hands([bot, Shover(likes)], NO_LIMIT, 120)
    view = position("Qc Qd 7h 4s 2c", "check", "bet 990")
    assert set(map(str, choices_after_learning(bot, view))) == {answer}


@pytest.mark.parametrize("name", ["hard", "expert"])
@pytest.mark.parametrize("seats", [3, 5])
def test_king_high_does_not_re_raise(name, seats):
    moves = ("bet 50", "raise 200", *["fold"] * (seats - 2))
    view = position("Kd 9c 7h 4c 3s", *moves, stacks=[500] * seats)
    assert not any(move.is_wager for move in choices(name, view, 200, ANYONE))


@pytest.mark.parametrize("hand", ["Ad Kc 7h 4c 3s", "Qd 9c 7h 4c 3s"])
@pytest.mark.parametrize(
    ("seats", "moves"),
    [
        (2, ("bet 50", "call", "stand", 1, "check", "bet 500")),
        (2, ("bet 20", "raise 80", "call", "stand", 2, "bet 90", "raise 590")),
        (3, ("bet 30", "call", "call", "stand", 3, 1, "bet 60", "call", "raise 560")),
        (3, ("check", "bet 75", "call", "call", "stand", 1, 2, "check", "bet 500", "fold")),
    ],
)
def test_the_expert_does_not_call_off_fifty_antes_with_no_pair(hand, seats, moves):
    view = position(hand, *moves, stacks=[1000] * seats)
    assert "call" not in map(str, choices("expert", view, 100, ANYONE))


@pytest.mark.parametrize("seats", [2, 3])
@pytest.mark.parametrize(
    "betting",
    [("bet 990", "call"), ("bet 50", "raise 400", "raise 990", "call"), ("bet 400", "call")],
)
def test_aces_up_never_throws_a_pair(seats, betting):
    moves = (*betting[:2], *["fold"] * (seats - 2), *betting[2:])
    view = position("Ad Ac 7h 7d 3c", *moves, stacks=[1000] * seats)
    assert set(map(str, choices("expert", view))) <= {"discard 3c", "stand"}


@pytest.mark.parametrize(
    ("hand", "expected"),
    [("Ad Ac 7h 7d 3c", "discard 3c"), ("8d 8c 8h Kd 3c", "discard Kd 3c")],
)
def test_all_in_it_draws_for_the_best_hand(hand, expected):
    view = position(hand, "bet 990", "call")
    assert share(choices("expert", view), lambda move: str(move) == expected) == 1
