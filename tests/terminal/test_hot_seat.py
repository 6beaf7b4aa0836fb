"""Several people at one keyboard. Neither the screen nor its scrollback keeps a hand."""

import os
import re
import shlex
import sys
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from cardnight.store.settings import change_settings
from cardnight.terminal.keyboard import Keyboard, Overtaken
from tests.terminal.driver import COMMAND, Session
from tests.terminal.saved import moves_of

# Only a hand, or the play on the table beside one, is ever drawn as cards during a round.
DRAWN_CARD = "▀"


def everything(session):
    return session.scrollback + session.screen


def two_people(start, game, seed):
    return start(game, "--terminal", "--seats", "you:Ann,you:陳小明", "--seed", seed)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_big_two_hand_is_gone_before_the_next_person_comes(start, reduced_motion):
    change_settings(pytest.fail, reduced_motion=reduced_motion)
    session = two_people(start, "bigtwo", 7)
    assert "Pass the keyboard to Ann" in session.screen
    assert DRAWN_CARD not in everything(session)

    assert DRAWN_CARD in session.type("")
    # Mistakes scroll the hand up, and name cards of it.
    session.type(*["Ah Kd"] * 14, "h", "s")
    assert DRAWN_CARD in session.scrollback

    assert "Pass the keyboard to 陳小明" in session.type("3c")
    assert not re.search(f"{DRAWN_CARD}|Ah|A♥", everything(session))


def test_new_poker_cards_are_seen_by_their_owner_alone(start):
    session = two_people(start, "draw", 4)
    session.type("1", "1", "", "c")
    assert not re.search(f"{DRAWN_CARD}|tens", everything(session))
    assert "Three threes" in session.type("")
    assert "Hide my cards" in session.type("c", "", "discard Kh Qh 7d")
    assert "Ann drew 3." in session.type("")
    assert not re.search(f"{DRAWN_CARD}|Kh|K♥|tens|threes", everything(session))


def test_a_second_enter_does_not_lift_the_curtain(start):
    session = two_people(start, "bigtwo", 7)
    session.type("")
    session.child.send("3c\n\n\n")
    session.wait_for("Pass the keyboard to 陳小明")
    assert "is not a choice" in session.wait_for_prompt() + session.type("still here")
    assert DRAWN_CARD not in everything(session)
    assert moves_of() == ["3c"]


def test_ctrl_c_leaves_no_hand_behind(start):
    session = two_people(start, "bigtwo", 7)
    assert DRAWN_CARD in session.type("")
    assert session.interrupt() == 130
    assert DRAWN_CARD not in everything(session)


@pytest.fixture
def shell(tmp_path):
    """At its prompt, where `sh play` starts a game for two."""
    arguments = ["bigtwo", "--terminal", "--seats", "you:Ann,you:Bo", "--seed", "7"]
    (tmp_path / "play").write_text(shlex.join(["exec", *COMMAND, *arguments]))
    with closing(Session("-i", program="sh", PS1="shell> ")) as session:
        session.wait_for_prompt()
        yield session


def suspend(shell):
    shell.child.sendcontrol("z")
    shell.wait_until(lambda: shell.prompt == "shell>")


def test_ctrl_z_erases_the_hand_and_fg_draws_it_again(shell):
    hand = shell.type("sh play", "", "h")
    assert DRAWN_CARD in hand

    suspend(shell)
    shell.type("bg", "sleep 1")
    assert DRAWN_CARD not in everything(shell)

    assert shell.type("fg").strip() == hand.strip()
    assert "Pass the keyboard to Bo" in shell.type("")
    assert DRAWN_CARD not in everything(shell)


def test_a_suspended_game_can_be_killed(shell):
    assert DRAWN_CARD in shell.type("sh play", "", "3c", "")
    suspend(shell)
    shell.send("kill %1; kill -CONT %1")
    assert "Stopped" in shell.wait_for("Match 1 is saved")
    assert DRAWN_CARD not in everything(shell)


def test_windows_forgets_keys_typed_ahead(monkeypatch):
    waiting = list("\r\r")
    console = SimpleNamespace(kbhit=lambda: bool(waiting), getwch=waiting.pop)
    keyboard = Keyboard()
    keyboard.is_terminal = True
    with monkeypatch.context() as windows:
        windows.setitem(sys.modules, "msvcrt", console)
        windows.setattr("sys.platform", "win32")
        keyboard.forget_keys_typed_ahead()
    assert waiting == []


def test_a_classic_windows_console_has_its_buffer_emptied(terminal, monkeypatch):
    ran = []
    monkeypatch.setattr("os.system", ran.append)
    monkeypatch.setattr(type(terminal), "is_live", True)
    monkeypatch.setattr(terminal._console, "legacy_windows", True)
    with terminal.in_private():
        assert ran == []
    assert ran == ["cls"]


def test_an_enter_after_a_guest_has_moved_is_forgotten_too(monkeypatch):
    keys, line = os.openpty()
    with os.fdopen(keys, "wb", buffering=0) as typist, os.fdopen(line) as stdin:
        monkeypatch.setattr("sys.stdin", stdin)
        keyboard, before = Keyboard(), set(threading.enumerate())
        with pytest.raises(Overtaken):
            keyboard.line(unless=lambda: True)
        (reader,) = set(threading.enumerate()) - before
        typist.write(b"\n")
        reader.join()
        keyboard.forget_keys_typed_ahead()
        typist.write(b"meant\n")
        assert keyboard.line() == "meant"
