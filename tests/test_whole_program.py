"""A short run of each face, through the command line. `.ci/windows` repeats it under Wine."""

import asyncio
import json
import random
import re
import subprocess
import sys
import threading

import pytest

from cardnight import bigtwo
from cardnight.bigtwo.bots.loading import LOADER
from tests.web.clients import visiting

pytestmark = pytest.mark.slow

PATIENCE = 400  # seconds, enough to compile on a slow machine
CARDNIGHT = (sys.executable, "-X", "utf8", "-m", "cardnight")

# Starts the program as it is, and once its window has painted, counts the colours and closes it.
LOOK_AT_THE_WINDOW = """
import runpy
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

def look():
    (window,) = (each for each in QApplication.topLevelWidgets() if each.isVisible())
    picture = window.grab().toImage()
    print(len({picture.pixel(x, picture.height() // 2) for x in range(picture.width())}))
    window.close()

def looking(*_app, run=QApplication.exec):
    QTimer.singleShot(2000, look)
    return run()

QApplication.exec = looking
runpy.run_module("cardnight", run_name="__main__")
"""


def output(*command):
    done = subprocess.run(
        command, input="", capture_output=True, encoding="utf-8", timeout=PATIENCE
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def history():
    return json.loads(output(*CARDNIGHT, "history", "--json"))


@pytest.mark.parametrize("game", ["bigtwo", "draw"])
def test_a_match_is_played_in_the_terminal_and_saved(game):
    output(*CARDNIGHT, game, "--terminal", "--seats", "normal,easy,normal", "--rounds", "2")
    assert [(match["finished"], match["rounds"]) for match in history()] == [(True, 2)]


def test_a_guest_plays_a_hosted_round():
    async def play(link, reader):
        async with visiting(link, "Mei") as (mei, _watcher):
            while reader.is_alive():
                await mei.answer("ready")
                for move in ("check", "call", "stand"):  # one is legal, on this guest's turn
                    await mei.answer("play", move=move)
                await mei.send("ping")
                while (await mei.receive())["type"] != "pong":
                    pass
                await asyncio.sleep(0.3)  # the host limits how fast a page may talk

    hosting = "host draw --seats guest,easy --rounds 1 --seed 1 --bind 127.0.0.1 --port 0"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*CARDNIGHT, *hosting.split()], **pipes) as host:
        try:
            links = (re.search(r"http://127\.0\.0\.1:\d+/[\w-]+/", line) for line in host.stdout)
            payouts = (line for line in host.stdout if " the pot " in line)
            link = next(filter(None, links))[0]
            reader = threading.Thread(target=next, args=(payouts, None))
            reader.start()
            asyncio.run(asyncio.wait_for(play(link, reader), PATIENCE))
        finally:
            host.kill()
    first = history()[-1]
    assert (first["rounds"], first["players"][0]["name"]) == (1, "Mei")


def test_the_lobby_is_painted():
    assert int(output(sys.executable, "-c", LOOK_AT_THE_WINDOW)) > 20


def test_big_twos_expert_thinks_in_compiled_code():
    pytest.importorskip("numba", reason="Numba has no wheel for this system")
    state, expert = bigtwo.deal(rng=random.Random(1)), bigtwo.bot("expert", seed=1)
    for _ in range(8):
        state = state.play(expert.choose(state.view(state.turn)))
    assert LOADER.has_kernels
