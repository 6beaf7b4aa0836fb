"""Hosting from the terminal, on loopback, with a guest on the real socket."""

import os
import re
import subprocess

import segno

from cardnight import draw
from cardnight.table import GUEST
from tests.tables import players, setup_for
from tests.terminal.driver import COMMAND, environment
from tests.terminal.guests import LINK, ON_LOOPBACK
from tests.terminal.saved import remember_setup, store, stored


def test_the_code_on_the_screen_is_the_link(start):
    session = start("host", "bigtwo", *ON_LOOPBACK)
    link = re.search(LINK, session.screen)[0]
    matrix = [list(map(bool, row)) for row in segno.make_qr(link).matrix_iter()]
    top = next(row for row, line in enumerate(session.lines) if "Invite friends" in line) + 1
    for y, row in enumerate(matrix):
        cells = [session.emulator.buffer[top + y // 2][x + 1] for x in range(len(row))]
        assert [cell.data in ("█", "▄" if y % 2 else "▀") for cell in cells] == row
        assert {(cell.fg, cell.bg) for cell in cells} == {("000000", "ffffff")}


def test_the_host_sees_guests_come_and_manages_their_seats(start, guests):
    session = start("host", "draw", "--seats", "guest,guest,guest", *ON_LOOPBACK)
    guests.join(re.search(LINK, session.screen)[0], "[i]美玲")
    session.wait_until(lambda: re.search(r"1  \[i\]美玲 +Ready", session.screen))
    session.wait_for_prompt()
    session.type("1", "free", "y")
    session.wait_until(lambda: session.screen.count("Open seat") == 3)
    session.wait_for_prompt()
    session.type("3", "give", "easy")
    assert [player.kind for player in stored().setup.players] == [GUEST, GUEST, "easy"]
    assert session.interrupt() == 130


def test_friends_are_invited_from_the_set_up_and_a_bot_stands_in(start):
    session = start("--terminal")
    assert re.search(LINK, session.type("1", "s", "4", "remove", "3", "remove", "deal", "7", "i"))
    assert re.search("Wait for guests.*Seat bots and deal", session.type(""), re.DOTALL)
    session.type("1", "1", "stand", "", "")
    session.send("3c")
    session.wait_until(lambda: session.prompt == "Player >" and "Guest played" in session.screen)
    assert len(stored().rounds[0].moves) == 2


def test_with_no_keyboard_it_serves_on_through_a_rematch_until_it_is_ended(guests):
    arguments = ["host", "draw", "--seats", "guest,always-call", "--rounds", "1", *ON_LOOPBACK]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    host = subprocess.Popen([*COMMAND, *arguments], env=environment(), encoding="utf-8", **pipes)
    with host:
        try:
            guests.join(
                next(filter(None, (re.search(LINK, line) for line in host.stdout)))[0], "Bo"
            )
            payouts = (line for line in host.stdout if " the pot " in line)
            while _finished_matches() < 2:
                assert next(payouts)
        finally:
            host.terminate()
        last_words = host.stdout.read()
    assert "Traceback" not in last_words
    assert os.name == "nt" or re.search(r"Evening of.*\s+Five-card draw\n(.*\n)? Bo  ", last_words)
    assert host.returncode == (1 if os.name == "nt" else 143)  # Windows has no SIGTERM to catch


def test_closing_the_host_deals_nothing(start, guests):
    """The guest who is ready waits for one who never is, and who goes as the host closes."""
    session = start("host", "draw", "--seats", "guest,guest,always-call", *ON_LOOPBACK)
    link = re.search(LINK, session.screen)[0]
    guests.join(link, "Bo", ready=False)
    session.wait_until(lambda: re.search("Bo +Joined", session.screen))
    guests.join(link, "Cy")
    session.wait_until(lambda: re.search("Cy +Ready", session.screen))
    assert session.interrupt() == 130
    with store() as saved:
        assert saved.history() == []


def _finished_matches():
    with store() as saved:
        return sum(match.finished for match in saved.history())


def test_going_to_the_table_from_the_lobby_never_hosts(start):
    remember_setup(setup_for(draw.Rules(), players("you", "guest")))
    assert "Ante up 10" in start("--terminal").type("poker", "")
