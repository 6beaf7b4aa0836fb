"""The desktop table under Xvfb at 1080p: its frames, its idleness and its memory.

The whole program runs, autosave included, and is played by keys and a moving pointer. A frame is
all that the interface's thread does in a turn of its loop that paints: taking in moves, laying out,
drawing new pictures, painting and handing the pixels to X. The baseline is a bare Qt window that
copies one picture over itself.
"""

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from itertools import cycle

import psutil
from PySide6.QtCore import QEvent, QEventLoop, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from benchmarks.measure import percentile, print_table, with_error
from benchmarks.virtual_display import HEIGHT, WIDTH, virtual_display
from cardnight.client import App
from cardnight.desktop import connection, theme
from cardnight.desktop.play.screen import TableScreen
from cardnight.desktop.window import Window
from cardnight.games.bigtwo import BIGTWO
from cardnight.games.draw import DRAW
from cardnight.scene import commands
from cardnight.table import Game, Setup
from cardnight.table.seats import read_seats
from cardnight.web import Host

STRETCHES, STRETCH_SECONDS, DEAL_SECONDS = 5, 2.5, 1.1
ROUNDS = 500
_SEATS = {BIGTWO: "you,normal,normal,normal", DRAW: "you,normal,normal,normal,normal"}
_PACE_OF_HANDS = 0.15  # seconds from one key or movement to the next

Frames = list[tuple[float, float]]  # milliseconds by the clock, and of the thread's CPU


class Paints(QObject):
    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.seen = False
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self.seen |= event.type() == QEvent.Type.Paint
        return False


def turn_the_loop() -> None:
    for _ in range(3):  # a timer's change is painted a turn or two later
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def frames(paints: Paints, seconds: float, act: Callable[[], object], every: float) -> Frames:
    found, began, next_act = [], time.perf_counter(), 0.0
    while (start := time.perf_counter()) < began + seconds:
        paints.seen, cpu = False, time.thread_time()
        if start >= next_act:
            next_act = start + every
            act()
        turn_the_loop()
        if paints.seen:
            found.append((1000 * (time.perf_counter() - start), 1000 * (time.thread_time() - cpu)))
        time.sleep(0.001)
    return found


def idle_percent() -> float:
    loop, cpu = QEventLoop(), time.process_time()
    QTimer.singleShot(1000, loop.quit)
    loop.exec()
    return 100 * (time.process_time() - cpu)


def sit_down(window: Window, game: Game, seats: str = "", seed: int = 0) -> TableScreen:
    setup = Setup(game, game.default_rules, read_seats(seats or _SEATS[game], game), seed=seed)
    window.connection.client.start(setup).result()
    turn_the_loop()
    return table_in(window)


def table_in(window: Window) -> TableScreen:
    assert window.table is not None
    return window.table


def set_speed(window: Window, speed: str) -> None:
    window.connection.client.send(commands.ChangeSetting("speed", speed)).result()


def play_on(window: Window) -> None:
    """The hint or a call, or whatever leads to the next round."""
    screen = table_in(window)
    if screen.model.scene.own_turn and "hint" in screen.dock.keyed:
        QTest.keyClick(window.windowHandle(), Qt.Key.Key_H)
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_Return)


def hands(window: Window) -> Iterator[None]:
    """A pointer that wanders over the cards, and a move now and then."""
    for x in cycle(range(600, 1400, 70)):
        QTest.mouseMove(window.windowHandle(), QPoint(x, 850))
        if x % 3 == 0:
            play_on(window)
        yield


def finish_round(window: Window) -> None:
    screen = table_in(window)
    while screen.model.scene.board is None:
        if screen.model.scene.own_turn:
            play_on(window)
        time.sleep(0.001)
        turn_the_loop()


def measure_frames(window: Window) -> Iterator[tuple[str, list[Frames]]]:
    for game, name in ((BIGTWO, "Big Two"), (DRAW, "Poker")):
        screen = sit_down(window, game)
        idle_percent()  # while the first deal lands
        paints, acts = Paints(screen.felt.viewport()), hands(window)
        play = [
            frames(paints, STRETCH_SECONDS, acts.__next__, _PACE_OF_HANDS) for _ in range(STRETCHES)
        ]
        yield f"{name}, play", play
        deals = []
        for seed in range(1, STRETCHES + 1):
            screen = sit_down(window, game, seed=seed)
            set_speed(window, "instant")
            finish_round(window)
            set_speed(window, "normal")
            turn_the_loop()
            deals.append(
                frames(
                    Paints(screen.felt.viewport()),
                    DEAL_SECONDS,
                    partial(window.connection.send, commands.Ready(screen.model.scene.moment)),
                    60,
                )
            )
        yield f"{name}, deal", deals


def bare_window() -> QWidget:
    picture, label = QPixmap(WIDTH, HEIGHT), QLabel()
    picture.fill(Qt.GlobalColor.darkGreen)
    label.setPixmap(picture)
    label.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
    label.show()
    QTest.qWaitForWindowExposed(label)
    return label


def megabytes() -> float:
    return psutil.Process().memory_info().rss / 1e6


def memory_by_round(window: Window) -> list[float]:
    """Whole matches of Big Two, one rematch after another."""
    set_speed(window, "instant")
    sit_down(window, BIGTWO, "you,greedy,greedy,greedy")
    used = []
    for _ in range(ROUNDS):
        finish_round(window)
        while table_in(window).model.scene.board:
            play_on(window)
            turn_the_loop()
        used.append(megabytes())
    return used


def frame_row(name: str, stretches: list[Frames]) -> tuple[object, ...]:
    clock, cpu = ([[frame[which] for frame in each] for each in stretches] for which in (0, 1))
    return (
        name,
        sum(map(len, clock)),
        with_error([statistics.median(each) for each in clock]),
        with_error([percentile(each, 95) for each in clock]),
        with_error([percentile(each, 95) for each in cpu]),
    )


@contextmanager
def open_window() -> Iterator[Window]:
    with closing(App(print, Host)) as app, closing(Window(app.host_client("desktop"))) as window:
        window.setGeometry(0, 0, WIDTH, HEIGHT)
        window.show()
        window.activateWindow()
        QTest.qWaitForWindowActive(window)
        yield window


def report_frames() -> None:
    bare = bare_window()
    bare_frames = [frames(Paints(bare), 0.5, bare.update, 0.016) for _ in range(STRETCHES)]
    idle = {"Bare Qt window": [idle_percent() for _ in range(3)]}
    bare.close()
    with open_window() as window:
        rows = [("Bare Qt window", bare_frames), *measure_frames(window)]
        screen = sit_down(window, BIGTWO)
        while not (screen.model.scene.own_turn and screen.felt.stage.at_rest):
            idle_percent()
        idle["The table, on your turn"] = [idle_percent() for _ in range(5)]
    header = ("Frames", "Count", "Median, ms", "95th percentile, ms", "The same in CPU time, ms")
    print_table(header, (frame_row(*row) for row in rows))
    print_table(("Waiting", "% of a core"), ((name, with_error(idle[name], 2)) for name in idle))


def report_memory() -> None:
    with closing(bare_window()):
        sizes = {"Bare Qt window, with the program imported": [megabytes()]}
    with open_window() as window:
        used = memory_by_round(window)
        for first in range(0, ROUNDS, ROUNDS // STRETCHES):
            last = first + ROUNDS // STRETCHES
            sizes[f"Rounds {first + 1} to {last}"] = used[first:last]
        screen = sit_down(window, BIGTWO, "you,expert,expert,expert")
        screen.model.toggle_advice()
        while not (screen.model.scene.coaching and screen.model.scene.coaching.advice):
            idle_percent()
        sizes["Then with expert bots and the coach"] = [megabytes()]
    rows = ((name, f"{min(size):.0f}", f"{max(size):.0f}") for name, size in sizes.items())
    print_table(("Resident memory", "Least, MB", "Most, MB"), rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--memory", action="store_true", help=f"play {ROUNDS} rounds instead")
    report = report_memory if parser.parse_args().memory else report_frames
    with virtual_display() as display, tempfile.TemporaryDirectory() as home:
        os.environ.update(display.environment | {"CARDNIGHT_HOME": home})
        connection.SLIP_SECONDS = 0  # these keys come quicker than a person's
        theme.apply(app := QApplication([]))
        report()
        app.shutdown()  # while there is a display to take leave of


if __name__ == "__main__":
    main()
