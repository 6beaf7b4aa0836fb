import threading

import pytest

from cardnight import bigtwo, draw
from cardnight.live import bots
from cardnight.refusal import Reason, Refused
from cardnight.scene import commands
from cardnight.words.language import speaking
from tests.live.rooms import NEVER, PATIENCE, play_out
from tests.tables import match_of, play_round, table_of


def with_bot(monkeypatch, level, bot):
    make = bots.make_bot
    monkeypatch.setattr(
        bots, "make_bot", lambda m, s, name: bot if name == level else make(m, s, name)
    )


class Broken:
    def choose(self, view):
        raise RuntimeError(view.hand)


class Cheat:
    def choose(self, view):
        return "bet 1000000"


def test_each_animal_plays_poker_in_its_own_character(monkeypatch):
    made = []
    monkeypatch.setattr(
        "cardnight.games.draw.bot_in_character", lambda *given: made.append(given[:2]) or draw.bot()
    )
    bots.Thinker("normal", print).choose(match_of(draw.Rules(), "normal", "you").dealt())
    assert made == [("normal", "bold")]


def test_a_strong_bot_is_told_how_the_match_stands():
    told = []

    class Listener:
        follow_match = told.append

    table = table_of(bigtwo.Rules(target=999), "greedy", "greedy", rounds=3)
    play_round(table)
    table.deal()
    table.setup.game.brief(Listener(), table.match)
    assert told == [bigtwo.bots.MatchScore(table.match.scores, 1)]


def test_the_table_says_once_that_its_strong_bots_are_weaker(seat, monkeypatch):
    weakness = Refused(Reason.NO_COMPILER)
    monkeypatch.setattr(bigtwo.bots.LOADER, "_failure", weakness)
    monkeypatch.setattr(bigtwo.bots.LOADER, "start", lambda: None)
    with_bot(monkeypatch, "expert", bigtwo.bot("greedy"))
    host = seat(bigtwo.Rules(target=999, two_player_cards=13), "you", "expert")
    play_out(host)
    host.take("Next round")
    assert [notice.text for notice in play_out(host).notices] == [str(weakness)]


@pytest.mark.parametrize(("bot", "error"), [(Broken(), "RuntimeError"), (Cheat(), "IllegalMove")])
def test_a_bot_that_fails_is_told_of_and_a_simpler_one_moves(seat, monkeypatch, bot, error):
    with_bot(monkeypatch, "hard", bot)
    host = seat(draw.Rules(), "hard", "you")
    host.take("Ante up 10")
    (notice,) = play_out(host).notices
    assert (
        notice.text == f"The computer player for Ann failed ({error}), so a simpler one plays on."
    )
    with speaking("zh_TW"):
        assert "電腦玩家出錯" in host.scene().notices[0].text


def test_a_bot_learns_how_a_hand_ended_before_it_next_thinks(seat, monkeypatch):
    calls = []

    class Pupil:
        def choose(self, view):
            calls.append("choose")
            return view.moves[0]

        def observe(self, view):
            calls.append((view.seat, view.turn))

    with_bot(monkeypatch, "normal", Pupil())
    host = seat(draw.Rules(), "normal", "you")
    for _hand in range(2):
        host.take("Ante up 10")
        play_out(host, choose=lambda scene: "bet 20")
    assert calls[:4] == ["choose", "choose", (0, None), "choose"]


def test_commands_are_taken_while_a_bot_thinks_and_an_undo_drops_its_move(seat, monkeypatch):
    thinking, may_move = threading.Event(), threading.Event()

    class Slow:
        def choose(self, view):
            thinking.set()
            assert may_move.wait(PATIENCE)
            return "bet 20" if not view.to_call else "fold"

    with_bot(monkeypatch, "normal", Slow())
    host = seat(draw.Rules(), "you", "normal")
    host.take("Ante up 10")
    host.play("check")
    assert thinking.wait(PATIENCE)
    host.do(commands.Undo())
    host.play("bet 30")
    may_move.set()
    assert "Bo folded." in host.until(lambda scene: scene.board).log


def test_no_bot_moves_before_its_pause_is_over(seat):
    host = seat(draw.Rules(), "normal", "you", speed=NEVER)
    host.take("Ante up 10")
    host.settle()
    assert not host.scene().own_turn
    host.set(speed="instant").until(lambda scene: scene.own_turn)
