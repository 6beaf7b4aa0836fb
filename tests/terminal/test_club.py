"""A club and an evening's aids, from the terminal."""

import os
import re
import subprocess

import pytest

from tests.terminal.driver import COMMAND, environment, run
from tests.terminal.guests import LINK, ON_LOOPBACK
from tests.terminal.saved import stored

BIG_TWO, HEADS_UP = ("bigtwo", 4), ("draw", 2)


@pytest.fixture
def club(start):
    """In its lobby."""
    session = start("host", *ON_LOOPBACK)
    session.link = re.search(LINK, session.screen)[0]
    session.type("")
    return session


def _settled(session, words):
    session.wait_for(words)
    return session.wait_for_prompt()


@pytest.mark.parametrize("flag", ["--seats=guest,guest,normal", "--rules=taiwan", "--seed=0"])
def test_a_flag_for_one_table_needs_its_game(flag):
    done = run("host", *ON_LOOPBACK, flag)
    assert done.returncode == 1
    assert done.stderr.startswith(flag.partition("=")[0] + " is for one table")


def test_with_no_keyboard_it_serves_on_and_keeps_its_link(guests):
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    links = []
    for name in ("Bo", "Cy"):
        command = [*COMMAND, "host", *ON_LOOPBACK]
        with subprocess.Popen(command, env=environment(), encoding="utf-8", **pipes) as host:
            try:
                links += next(filter(None, (re.findall(LINK, line) for line in host.stdout)))
                guests.join(links[-1], name)
                assert next(line for line in host.stdout if name in line.split())
            finally:
                host.terminate()
            assert "Traceback" not in host.stdout.read()
        assert host.returncode == (1 if os.name == "nt" else 143)
    assert len({link.split("/")[-2] for link in links}) == 1


def test_a_page_changes_without_eating_what_is_typed_or_moving_its_numbers(club, guests):
    guests.join(club.link, "Bo", ready=False, table=HEADS_UP)
    club.wait_for("1 seat free")
    guests.join(club.link, "Cy", ready=False, table=BIG_TWO)
    assert re.search("2  Five-card draw.*3  Big Two", _settled(club, "3 seats free"), re.DOTALL)
    club.start_typing("3")
    guests.send("Bo", "end")
    club.wait_until(lambda: "Five-card draw" not in club.screen and "c Close" in club.screen)
    assert (club.prompt, club.lines[0].split()[0]) == ("> 3", "Friends")
    club.type("", "watch")
    assert "Waiting for 3 more guests" in _settled(club, "First to 50")


def test_the_host_plays_a_hand_and_ends_the_evening(club, guests):
    guests.join(club.link, "Bo", table=HEADS_UP)
    _settled(club, "1 seat free")
    club.type("2", "join", "")
    club.wait_until(lambda: club.prompt == "Player >")
    guests.send("Bo", "react", key="wow")
    assert "Advice" not in _settled(club, "Wow!")
    club.send("bet 20")
    club.wait_for("Waiting for Bo")
    guests.play("Bo", "fold")
    _settled(club, "Your chips: 1,010")
    club.type("x", "people")
    club.type("end", "y")
    assert "Player  +10\n Bo  -10\n\n To settle up, in chips\n Bo pays Player 10" in club.type("t")
    club.type("", "c")
    club.send("y")
    assert club.finish() == 0
    assert club.screen.endswith("Bo pays Player 10")
    assert "Bo pays Player 10" in run("standings").stdout


def test_the_host_removes_a_guest_and_renews_the_link(club, guests):
    guests.join(club.link, "Bo")
    _settled(club, "In the lobby")
    assert "Bo" not in club.type("people", "bo", "y")
    assert re.search(LINK, club.type("renew", "y", "i"))[0] != club.link


def test_friends_are_invited_from_the_lobby(start):
    session = start("--terminal")
    assert re.search(LINK, session.type("i", ""))
    assert "Invite friends" in session.type("c")
    assert "Progress" in session.type("q")


def test_a_turn_that_runs_out_takes_its_half_typed_move_with_it(start):
    session = start("draw", "--terminal", "--seats", "you,always-call", "--seed", "1")
    session.type("", "m", "table settings", "turn clock", "15 seconds", "q", "")
    assert re.fullmatch(r"Player \[0:1\d\] >", session.prompt)
    session.start_typing("bet 50")
    session.wait_until(lambda: re.fullmatch(r"Player \[0:0\d!\] > bet 50", session.prompt))
    assert "ran out of time" in _settled(session, "Stand pat")
    assert b"\a" in session.output
    assert session.prompt.endswith("] >")
    session.type("s")
    assert list(map(str, stored().rounds[0].moves)).count("check") >= 2


def test_the_key_for_a_move_in_advance_still_counts_once_the_turn_has_come(start):
    session = start("draw", "--terminal", "--seats", "you,always-call", "--seed", "1")
    assert "Stand pat" in session.type("", "", "e")
