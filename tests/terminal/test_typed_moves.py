"""Moves as people type them, at the terminal's own prompt, so that its tools shadow none."""

from contextlib import closing, suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardnight import bigtwo, draw
from cardnight.bigtwo.dealing import Deal
from cardnight.cards import read_cards
from cardnight.games import game_of
from cardnight.refusal import Refused
from cardnight.terminal.narrator import Narrator
from cardnight.terminal.session import Session
from cardnight.terminal.table_menu import TableMenu
from cardnight.terminal.turn import Turn
from cardnight.words import Problem
from cardnight.words.language import LANGUAGES, speaking
from tests.tables import match_at

POKER_HANDS = ["As Ad 7c 4h 2s", "Kc Kd 9h 8h 3c"]
BIG_TWO_HANDS = ["3c 4d 5h 6s 7c 7d 9c 9d 9s Td Qh", "3d 3h 3s 8c 8d 8h"]
RICH_HANDS = ["3c 3d 4h 5h 6h 7h 8h 9c 9d 9h 9s Jh Kc Kd Ks Ah 2d", "4c Td"]


@pytest.fixture
def outcome(client, sit_at, terminal, printed, monkeypatch):
    """The move made, `ready` and the move that Enter would make, or the reason for refusing."""
    monkeypatch.setattr("cardnight.games.draw.pot_odds.pot_odds", lambda reads: None)

    def outcome(state, *moves_before, typed):
        for move in moves_before:
            state = state.play(move)
        lines, said = typed.split("|"), []
        kinds = ["you" if seat == state.turn else "guest" for seat in range(len(state.hands))]

        def type_next(unless):
            said.append(printed.tear_off())
            if lines:
                return lines.pop(0)
            if len(said) > typed.count("|") + 2 or "─" not in said[-1]:
                raise EOFError
            return ""

        monkeypatch.setattr(terminal.keyboard, "line", type_next)
        sit_at(match_at(state, *kinds))
        with closing(Session(client, terminal)) as session:
            try:
                Turn(session, Narrator(session), TableMenu(session)).take()
            except EOFError:
                return " ".join(" ".join(said[-1].splitlines()[1:-1]).split())
        match = client.room.now.tables[session.table].now.match
        is_ready = len(said) > typed.count("|") + 1
        return "ready " * is_ready + str(match.rounds[-1].moves[-1])

    return outcome


def poker(wallets=(1000, 1000), hands=POKER_HANDS, **rules):
    return draw.deal(wallets, 1, draw.Rules(**rules), hands=hands)


def meanings(table):
    """From lines of `typed; typed => result`."""
    rows = (line.strip().split(" => ") for line in table.strip().splitlines())
    cases = [
        (typed.strip(), result) for spellings, result in rows for typed in spellings.split(";")
    ]
    return pytest.mark.parametrize(("typed", "result"), cases)


@meanings("""
    1; c; CALL; call 40; call $40; １; 1.; 跟注; 跟 => call
    4; f; Fold; 棄牌; 蓋牌 => fold
    r 90; r90; b 90; raise to 90; Raise ９０; 加注 90; 加注到90; make it 90; r ninety => raise 90
    raise by 50; r +50; +50; raise 50 more; 再加50; r half; half; half pot; r 1/2 => raise 90
    加注 一半; 半池; raise 50%; r ½ pot; 加注九十; 2|90; 加注|半池; r|raise 90; r|by 50 => raise 90
    all in; All-In; r all; raise max; shove; jam; 全下; 梭哈; 加注 全下; r 990; r .99k => raise 990
    r least; min; min raise; 最少; r|l; double; r 2x; 加倍 => raise 80
    raise pot; pot; 底池; 加注 底池; bet the pot; r 100%; 加注一百四 => raise 140
    r a hundred and forty => raise 140
    r 2/3 pot; raise two thirds of the pot; 加注 三分之二 => raise 107
    2x pot; r 2 pot; 兩倍底池; r 0.24k; 加注 兩百四十 => raise 240
    加注一百零五; raise one hundred five => raise 105
    3; a; r a; r|a; 2|a; raise by 950; r 20 pot; max => ready raise 990
    $100; 加 60; 加100|加100 => ready raise 100
    check; k; 過牌; skip => You cannot check: it is 40 to call.
    bet 90 => There is a bet already: raise to 80 or more.
    r 1,000; r 1k; 加注 一千; r 1.5k; 加注 1萬 => That is more than you have: all in is 990.
    r 90.5; r -90; r 90 90; r lots; r 1/0 => Give the amount in whole chips, as in 60.
    90; => Choose a number from the list, or type a move, like raise 80.
    stand => It is time to bet, not to draw.
""")
def test_facing_a_bet(outcome, typed, result):
    assert outcome(poker(), "bet 40", typed=typed) == result


@meanings("""
    c; 1; a; 跟 => ready call
    call; 跟注; all in => call
""")
def test_one_key_does_not_call_for_a_whole_wallet(outcome, typed, result):
    assert outcome(poker(), "bet 990", typed=typed) == result


def test_a_call_of_another_amount_is_not_taken_for_a_call(outcome):
    assert "is not a move" in outcome(poker(), "bet 40", typed="call 400")


def test_limits_bind_the_shortcuts(outcome):
    assert outcome(poker((5000, 5000)), typed="r 1k") == "bet 1000"
    assert outcome(poker(betting="fixed-limit"), typed="b") == "bet 20"
    assert outcome(poker((30, 1000), betting="fixed-limit"), typed="b") == "ready bet 20"
    assert outcome(poker((30, 1000)), typed="pot") == "ready bet 20"
    assert outcome(poker(betting="pot-limit"), "bet 20", typed="r max") == "raise 80"
    assert outcome(poker(betting="pot-limit"), "bet 20", typed="r|a") == "raise 80"
    assert "over the limit" in outcome(poker(betting="pot-limit"), typed="all in")
    assert "too few chips" in outcome(poker(), "bet 990", typed="r")


@meanings("""
    3 4 5; 345; 5,4,3; 3-5; 3 - 5; 3 to 5; ３、４、５; 7c 4H 2♠; 3 4h 5 => ready discard 7c 4h 2s
    7 4 2 => ready discard 7c 4h 2s
    d 3 4 5; keep 1 2; keep A A; hold As Ad; 留 1 2; 換 3-5 => discard 7c 4h 2s
    keep aces; keep the aces; 留A; d 7 4 2; 換掉 7 4 2; draw 3|3 4 5 => ready discard 7c 4h 2s
    d 3 4; discard 34; Discard 4h, 7c; throw seven and four; 換 梅花7 紅心4; d 7 4 => discard 7c 4h
    換第三張和第四張; d 7 of clubs, 4 h => discard 7c 4h
    keep 3 4 => discard As Ad 2s
    s; 0; stand; Stand pat; none; 不換; draw 0; draw none; keep all; 全留; 換0張 => stand
    ad; 1|2 => ready discard Ad
    d 3; 3; 7 => ready discard 7c
    d 7; draw 7 => discard 7c
    d 2 4 => ready discard Ad 4h
    d 2 4|d 2 4 => ready discard 4h 2s
    d A; a => ready discard As Ad
    d 7 5 => ready discard 7c 2s
    all; draw 5; 換五張 => ready discard As Ad 7c 4h 2s
    draw 3; draw three; 換3張; 換三張; discard 3 => Which 3 cards go? Type their numbers or names.
    d 3 cards; 換 3; take 3; 3 cards; keep 2 cards => Which 3 cards go? Type their numbers or names.
    draw 1; draw one; draw a card; 換一張 => Which card goes? Type its number or name.
    3 3 => The 7♣ is there twice.
    d 20 => The cards are numbered 1 to 5.
    Kc => The hand does not hold K♣.
    q; d 7 Q => The hand does not hold Q.
    discard; keep => Choose some cards first.
    call; c; bet 20; r 1k; 跟注; shove; fold => It is time to draw: discard or stand pat.
    ; => Type the numbers of the cards to discard, or s to stand pat.
""")
def test_the_draw(outcome, typed, result):
    assert outcome(poker(), "check", "check", typed=typed) == result


def test_ranks_and_counts_follow_the_hand_and_the_rules(outcome):
    drawing = poker(hands=["Kh Qh Ts Td 7d", POKER_HANDS[0]], max_draw=3), "check", "check"
    assert outcome(*drawing, typed="d K Q 7") == "discard Kh Qh 7d"
    assert outcome(*drawing, typed="keep 10 10") == "discard Kh Qh 7d"
    assert outcome(*drawing, typed="q") == "ready discard Qh"
    assert "3" in outcome(*drawing, typed="draw 4")


@meanings("""
    3c; 3C; 3♣; ♣3; play 3c; ３ｃ; 梅花3; 3 of clubs; 出 梅花三 => 3c
    34567; 3-7; 7-3; 3 to 7; 3到7; straight; 順子; straight to 7; 3c 4 5 6 7 => ready 3c 4d 5h 6s 7c
    3-4-5-6-7|7 6 5 4 3; 3 4 5 6 7d; straight with 7♦; 順子 7♦ => ready 3c 4d 5h 6s 7d
    10; q; pair of 7s; 對9 => The first play must include the 3♣.
    33 => The hand does not hold 3 3.
    pair of 3s; 對3; flush; bomb => The hand holds no such play.
    39 => 3♣ 9♠ is not a combination.
    3c 3c => The 3♣ is there twice.
    hello => "hello" is not a card. Write rank then suit, as in 3c, 10d or As.
    ; => Type the cards to play, or h for the lowest play.
""")
def test_opening_at_big_two(outcome, typed, result):
    assert outcome(bigtwo.deal(hands=BIG_TWO_HANDS), typed=typed) == result


@meanings("""
    p; P; pass; 過; 过; 過牌; 不出; skip => pass
    9; 9|9|9|9; single 9; 單張9; nine => ready 9c
    h|h|h => ready 9s
    q; queen => ready Qh
    7 => The 7♦ cannot beat the 8♣.
""")
def test_following_at_big_two(outcome, typed, result):
    assert outcome(bigtwo.deal(hands=BIG_TWO_HANDS), "3c", "8c", typed=typed) == result


def leading():
    """The first seat of `RICH_HANDS`, free to lead anything."""
    rules = bigtwo.Rules(triples=True, flushes=True, four_card_plays=True)
    return Deal(tuple(map(read_cards, RICH_HANDS)), leader=0).start(rules)


@meanings("""
    pair of 3s; a pair of threes; pair 3; two 3s; 對3; 对3; 一對3; 3對; 對子 3; pair => ready 3c 3d
    threes => ready 3c 3d
    pair of kings; pair of Ks; pair of K's; 對K; 一對老K; 兩張K; 孖K => ready Kc Kd
    three kings; trip Ks; triple K; three of a kind, kings; 三條K; 三張K => ready Kc Kd Ks
    two pair; 兩對; two pair, nines and threes => ready 3c 3d 9c 9d
    full house; full house of 9s; 葫蘆 9; nines full of threes; 999 33 => ready 3c 3d 9c 9d 9h
    999帶33; 夫佬 => ready 3c 3d 9c 9d 9h
    kings full; 葫蘆K; full house 3 3 K K K => ready 3c 3d Kc Kd Ks
    four nines; quads; 四條9 => ready 9c 9d 9h 9s
    four of a kind; 鐵支; 鐵支9; 金剛; bomb; 炸彈 => ready 3c 9c 9d 9h 9s
    straight flush; 同花順; 4-8; straight flush 4-8; 紅心同花順 => ready 4h 5h 6h 7h 8h
    straight to 9; 9 high straight; straight from 5; 5-9; 順子5到9 => ready 5h 6h 7h 8h 9c
    flush; heart flush; flush in hearts; 同花; 紅心同花 => ready 4h 5h 6h 7h 9h
    ace high flush; A♥ 同花 => ready 4h 5h 6h 7h Ah
""")
def test_every_kind_of_play_by_name(outcome, typed, result):
    assert outcome(leading(), typed=typed) == result


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_label_of_any_play_finds_it(language):
    state = leading()
    game, view = game_of(state.rules), state.view(0)
    for play in view.hints:
        with speaking(language):
            label = game.preview(play, view).label
        assert str(play) in game.read_typed(label, view).moves, label


_WORDS = "d keep draw r raise by to 3 10 0 1k k q a s c pot half / . - % x pair of 3s"
_WORDS += " 對 換 張 第 一 百 分之"


@settings(max_examples=300)
@given(
    words=st.lists(st.sampled_from([*_WORDS.split(), " ", " "]) | st.text(max_size=2), max_size=6)
)
def test_any_line_is_read_or_refused(words):
    for state in (leading(), poker().play("bet 40"), poker().play("check").play("check")):
        with suppress(Refused, Problem):
            meant = game_of(state.rules).read_typed("".join(words), state.view(state.turn))
            assert not meant.at_once or len(meant.moves) == 1
