"""Moves as people type them, whatever the screen's language."""

import subprocess
import sys

import pytest

from cardnight import IllegalMove, bigtwo, draw
from cardnight.games.bigtwo.scene import _controls

HANDS = ["As Ad 7c 4h 2s", "Ks Kd Qc Jh 9s"]
OPEN = draw.deal(button=1, hands=HANDS)
FACING = OPEN.play("bet 20")
DRAWING = FACING.play("call")
FOLLOWING = bigtwo.deal(hands=["3c 4d", "3d As"]).play("3c")

MEANINGS = [
    (
        FOLLOWING,
        "pass",
        "PASS|Skip|I pass.|過|过|過牌|过牌|已過|不出|不要|要不起|唔出|唔要|跳過|不要了！",
    ),
    (FOLLOWING, "As", "黑桃A|出 A♠|出牌 葵扇煙|打黑桃a|play the ace of spades|A ♠\ufe0f"),
    (OPEN, "check", "過牌|过牌|已過牌|过|讓牌|让牌|睇牌|Check.|pass"),
    (OPEN, "bet 60", "下注 60|下注60|落注６０|押 60 筹码|bet60|bet 60 chips"),
    (OPEN, "bet 990", "全下|梭哈|晒冷|All-in!|下注 990（全下）|Bet 990 (all in)"),
    (FACING, "call", "跟注|跟|我跟|跟了|跟注 20|已跟注|Call 20"),
    (FACING, "fold", "蓋牌|盖牌|棄牌|弃牌|已蓋牌|不跟|唔跟|冚牌"),
    (FACING, "raise 60", "加注 60|加注到 60|加注至60|加到60|raise to 60"),
    (FACING, "raise 990", "全下|加注到 990（全下）"),
    (OPEN.play("全下"), "call", "全下|跟注 990（全下）"),
    (draw.deal([500, 2000], button=1).play("全下"), "call", "全下"),
    (DRAWING, "stand", "不換牌|不换|沒換牌|唔換|Stand pat"),
    (
        DRAWING,
        "discard 7c 4h",
        "換掉 7♣ 4♥|换牌 梅花7 红桃4|換梅花七、紅心四|draw 7 c, 4 of hearts",
    ),
]


@pytest.mark.parametrize(("state", "meant", "spellings"), MEANINGS, ids=[m[1] for m in MEANINGS])
def test_each_spelling_is_the_move(state, meant, spellings):
    for typed in spellings.split("|"):
        assert (typed, str(state.check(typed))) == (typed, meant)


@pytest.mark.parametrize(
    ("state", "typed", "reason"),
    [
        (FACING, "過牌", "You cannot check"),
        (FACING, "跟注 30", "is not a move"),
        (FACING, "全下 30", "is not a move"),
        (FACING, "加注", "Give the amount"),
        (FACING, "calling", "is not a move"),
        (DRAWING, "換 2 張", "Choose some cards"),
        (DRAWING, "draw 3", '"3" is not a card'),
        (DRAWING, "全下", "It is time to draw"),
        (draw.deal(rules="pot-limit"), "全下", "over the limit"),
        (FOLLOWING, "出牌", "Choose some cards"),
    ],
)
def test_what_is_unclear_or_illegal_is_never_guessed_at(state, typed, reason):
    with pytest.raises(IllegalMove, match=reason):
        state.play(typed)


def test_a_launch_does_not_prepare_to_read_typed_moves():
    probe = "import sys, cardnight.games; print('cardnight.games.mentions' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "False"


def test_the_tip_names_a_card_that_can_be_played():
    state = bigtwo.deal(hands=["3c 4c Kd", "9d As"]).play("3c").play("9d")
    assert "(Kd)" in _controls(state.view(0)).tip
