"""From a tap to the finished screen, on each face, with the usual past and with ten times it.

The desktop paints off screen at 1280×800, the terminal writes to an emulator, and the phone is
Chromium on loopback. The baseline is the settings page, which reads nothing of the past.
"""

import gc
import os
import shutil
import tempfile
import time
from collections import defaultdict
from contextlib import closing, contextmanager
from functools import partial

import msgspec
from PySide6.QtWidgets import QApplication

from benchmarks import histories
from benchmarks.measure import print_table, seconds, with_error
from cardnight.scene import commands, routes
from cardnight.scheduler import take_short_turns
from cardnight.store import Store
from cardnight.terminal import console, keyboard
from cardnight.web import Host, limits
from tests.apps import do, go, host_screen, running, simple_move, until
from tests.desktop import user
from tests.terminal.face import Face as Terminal
from tests.web.browsers import chromium
from tests.web.face import Face as Phone

PASTS = ((100, 150), (1000, 4500))  # matches, and hands at one poker table
ROUNDS_A_MATCH = 5
TAPS = 8

_TAP = """async (command) => {
  const { send, whenAnswered } = await import("./line.js");
  send(command);
  await new Promise(whenAnswered);
  document.body.offsetHeight;
}"""


def screens(table: int) -> dict[str, routes.Route]:
    return {
        "Baseline: Settings": routes.Settings(),
        "Home": routes.Home(),
        "Set up": routes.SetUp("bigtwo"),
        "Rules": routes.Rules("bigtwo"),
        "Train": routes.Train("bigtwo"),
        "Lessons": routes.Lessons("bigtwo"),
        "Puzzles": routes.Puzzles("bigtwo"),
        "A puzzle": routes.Puzzle("bigtwo"),
        "Progress: rating": routes.Progress("bigtwo"),
        "Progress: results": routes.Progress("draw", "results"),
        "Progress: history": routes.Progress("draw", "history"),
        "A review, once stored": routes.MatchReview(1),
        "The long table's summary": routes.MatchSummary(table),
        "Its replay": routes.Replay(table),
        "Friends": routes.Friends(),
        "Standings": routes.Standings(),
        "Evenings": routes.Evenings(),
        "League": routes.League(),
    }


@contextmanager
def faceless(app):
    """Like each face, it gives its client, and a tap that returns once the outcome is there."""
    client = host_screen(app)
    yield client, partial(do, client)


@contextmanager
def desktop(app):
    client = host_screen(app)
    do(client, commands.ChangeSetting("muted", True))
    do(client, commands.ChangeSetting("reduced_motion", True))
    window = user.show_window(client, (1280, 800))

    def tap(command):
        do(client, command)
        user.settle()
        while not user.is_up_to_date(window):
            time.sleep(0.001)
            user.settle()

    yield client, tap
    user.close_window(window)


@contextmanager
def terminal(app):
    client = host_screen(app, "terminal")
    with closing(Terminal(client)) as face:

        def tap(command):
            before, heard = client.screen(), len(face.output)
            if do(client, command) != before:
                face.wait_until(lambda: len(face.output) > heard and face.is_prompting())

        yield client, tap
        app.room.close_club()
        go(client, routes.Home())
        face.wait_until_drawn()


@contextmanager
def phone(app):
    guests = app.room.host.guests
    client = guests.connect(guests.redeem(app.room.pairing_code(histories.ANN).result()))
    client.greet("en", (), None).result()
    do(client, commands.ChangeSetting("speed", "instant"))
    with chromium() as browser, closing(Phone(browser, app.room.link, client.token)) as face:
        yield client, lambda command: face.tab.page.evaluate(_TAP, msgspec.to_builtins(command))


def openings(client, tap, route):
    elsewhere = routes.Settings() if route == routes.Home() else routes.Home()
    for _tap in range(1 + TAPS):
        tap(commands.Go(elsewhere))
        yield seconds(partial(tap, commands.Go(route)))
        until(client, lambda screen: not (screen.page and screen.page.progress))
        assert type(route) in map(type, client.screen().trail)


def poker_moves(app, client, tap, match):
    """Each is timed until the table shows that it was made."""

    def waiting():
        return until(client, lambda screen: screen.scene.own_turn or screen.scene.board).scene

    tap(commands.Go(routes.Home()))
    tap(commands.Go(routes.AtTable(app.room.resume(match, client.now.viewer))))
    for _move in range(1 + 3 * TAPS):
        while not (scene := waiting()).own_turn:
            tap(scene.offers[-1].command)
        yield seconds(partial(tap, commands.Play(simple_move(scene), scene.moment)))


def waits(face, table):
    """By screen, in seconds. The first of each may also load code, or fill a cache."""
    with running(Host, warn=print) as app:
        app.room.open_club()
        with face(app) as (client, tap):
            gc.freeze()  # the other faces and their drivers are no part of this one's program
            found = {name: [*openings(client, tap, it)] for name, it in screens(table).items()}
            return found | {"A move at the long table": [*poker_moves(app, client, tap, table)]}


def main():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _qt = QApplication([])
    take_short_turns()
    limits.MESSAGES_A_SECOND = 10**9  # these taps come quicker than a person's
    keyboard.GLANCE_SECONDS = 0.002  # they are not typed, which would wake the terminal at once
    console._SECOND_ENTER_SECONDS = 0  # it is on purpose, and follows the showing of the move
    games = (histories.played(number, ROUNDS_A_MATCH) for number in (2, 3))
    samples = [(match, histories.reviewed(match)) for match in games]
    header, rows = [], defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch:
        for matches, hands in PASTS:
            os.environ["CARDNIGHT_HOME"] = past = f"{scratch}/{matches}"
            histories.fill_for_ann(samples, matches)
            with closing(Store(print)) as store:
                table = histories.long_poker_table(store, hands)
            for face in (faceless, desktop, terminal, phone):
                os.environ["CARDNIGHT_HOME"] = shutil.copytree(past, f"{past} {face.__name__}")
                header.append(f"{face.__name__}, {matches:,}")
                for name, times in waits(face, table).items():
                    first, *later = (1000 * each for each in times)
                    rows[name].append(f"{with_error(later, 0)} ({first:.0f})")
    print_table(["Milliseconds (the first time)", *header], ([name, *rows[name]] for name in rows))


if __name__ == "__main__":
    main()
