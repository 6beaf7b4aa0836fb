"""Hosting from the terminal, on loopback, with a guest on the real socket."""

import asyncio
import os
import re
import subprocess
import threading

import aiohttp
import pytest
import segno

from cardnight import draw
from cardnight.store.settings import remember_setup
from cardnight.table import GUEST
from cardnight.web.messages import EDITION
from tests.tables import players, setup_for
from tests.terminal.driver import COMMAND, PATIENCE, environment
from tests.terminal.saved import store, stored

LINK = r"http://127\.0\.0\.1:\d+/[\w-]+/"
ON_LOOPBACK = ("--bind", "127.0.0.1", "--port", "0")


@pytest.fixture
def join():
    """Seat a guest who is always ready, and only ever checks or stands pat."""
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    yield lambda *guest, **more: asyncio.run_coroutine_threadsafe(_guest(*guest, **more), loop)
    asyncio.run_coroutine_threadsafe(_leave(), loop).result(PATIENCE)
    loop.call_soon_threadsafe(loop.stop)
    thread.join()
    loop.close()


async def _guest(link, name, ready=True):
    origin = link.rsplit("/", 2)[0]
    async with (
        aiohttp.ClientSession() as client,
        client.ws_connect(link + "socket", origin=origin) as page,
    ):
        await page.send_json({"type": "hello", "tab": name, "edition": EDITION})
        await page.send_json({"type": "sit", "name": name, "avatar": 9})
        answered = None
        async for message in page:
            moment = message.json().get("moment", answered)
            if ready and moment != answered:
                answered = moment
                await asyncio.sleep(0.3)  # the host limits how fast a page may talk
                await page.send_json({"type": "ready", "moment": moment})
                for move in ("check", "stand"):
                    await page.send_json({"type": "play", "move": move, "moment": moment})


async def _leave():
    guests = asyncio.all_tasks() - {asyncio.current_task()}
    for guest in guests:
        guest.cancel()
    await asyncio.gather(*guests, return_exceptions=True)


def test_the_code_on_the_screen_is_the_link(start):
    session = start("host", "bigtwo", *ON_LOOPBACK)
    link = re.search(LINK, session.screen)[0]
    matrix = [list(map(bool, row)) for row in segno.make_qr(link).matrix_iter()]
    top = next(row for row, line in enumerate(session.lines) if "Invite friends" in line) + 1
    for y, row in enumerate(matrix):
        cells = [session.emulator.buffer[top + y // 2][x + 1] for x in range(len(row))]
        assert [cell.data in ("█", "▄" if y % 2 else "▀") for cell in cells] == row
        assert {(cell.fg, cell.bg) for cell in cells} == {("000000", "ffffff")}


def test_the_host_sees_guests_come_and_manages_their_seats(start, join):
    session = start("host", "draw", "--seats", "guest,guest,guest", *ON_LOOPBACK)
    join(re.search(LINK, session.screen)[0], "[i]美玲")
    session.wait_until(lambda: re.search(r"1  \[i\]美玲 +Ready", session.screen))
    session.wait_for_prompt()
    assert session.type("1", "free", "y").count("Open seat") == 3
    session.type("3", "give", "easy")
    assert [player.kind for player in stored().setup.players] == [GUEST, GUEST, "easy"]
    assert session.interrupt() == 130


def test_friends_are_invited_from_the_set_up_and_a_bot_stands_in(start):
    session = start("--terminal")
    assert re.search(LINK, session.type("1", "players", "2", "deal", "7", "i"))
    assert re.search("Wait for guests.*Seat bots and deal", session.type(""), re.DOTALL)
    session.type("1", "1", "stand", "", "")
    session.send("3c")
    session.wait_until(lambda: session.prompt == "Player >" and "Guest played" in session.screen)
    assert len(stored().rounds[0].moves) == 2


def test_with_no_keyboard_it_serves_on_through_a_rematch_until_it_is_ended(join):
    arguments = ["host", "draw", "--seats", "guest,always-call", "--rounds", "1", *ON_LOOPBACK]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    host = subprocess.Popen([*COMMAND, *arguments], env=environment(), encoding="utf-8", **pipes)
    with host:
        try:
            join(next(filter(None, (re.search(LINK, line) for line in host.stdout)))[0], "Bo")
            payouts = (line for line in host.stdout if " the pot " in line)
            while _finished_matches() < 2:
                assert next(payouts)
        finally:
            host.terminate()
        assert "Traceback" not in host.stdout.read()
    assert host.returncode == (1 if os.name == "nt" else 143)  # Windows has no SIGTERM to catch


def test_closing_the_host_deals_nothing(start, join):
    """The guest who is ready waits for one who never is, and who goes as the host closes."""
    session = start("host", "draw", "--seats", "guest,guest,always-call", *ON_LOOPBACK)
    link = re.search(LINK, session.screen)[0]
    join(link, "Bo", ready=False)
    session.wait_until(lambda: re.search("Bo +Joined", session.screen))
    join(link, "Cy")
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
