"""From starting the process to the first pixels on the screen, beside a bare Qt window.

The pixels are read from Xvfb's own memory, so neither program is altered. They take turns.
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable

from benchmarks.measure import print_table, with_error
from benchmarks.virtual_display import Display, virtual_display, wait_for

RUNS = 15
_BARE = """
from PySide6.QtWidgets import QApplication, QWidget
app = QApplication([])
window = QWidget()
window.resize(1280, 800)
window.show()
app.exec()
"""
_ROWS = ("Bare Qt window: first paint", "`cardnight`: first paint", "`cardnight`: home page ready")


def milliseconds(
    arguments: list[str], display: Display, home: str, *sights: Callable[[], bool]
) -> list[float]:
    """Until each of `sights` is seen."""
    wait_for(lambda: not display.is_lit())
    # Both start from compiled bytecode, as installed programs do, whatever the shell says.
    bytecode = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{home}/bytecode"}
    environment = display.environment | bytecode | {"CARDNIGHT_HOME": home}
    start, times = time.perf_counter(), []
    with subprocess.Popen([sys.executable, *arguments], env=environment) as program:
        try:
            for sight in sights:
                wait_for(sight)
                times.append(1000 * (time.perf_counter() - start))
        finally:
            program.kill()
    return times


def main() -> None:
    with virtual_display() as display, tempfile.TemporaryDirectory() as home:
        runs = [
            milliseconds(["-c", _BARE], display, home, display.is_lit)
            + milliseconds(["-m", "cardnight"], display, home, display.is_lit, display.shows_gold)
            for _ in range(RUNS + 1)
        ][1:]  # the first fills the caches
    print_table(
        ("From starting the process to", "Milliseconds", "Times the bare window's"),
        (
            (
                name,
                with_error([run[which] for run in runs], 0),
                with_error([run[which] / run[0] for run in runs], 2) if which else "1",
            )
            for which, name in enumerate(_ROWS)
        ),
    )


if __name__ == "__main__":
    main()
