"""The way into the desktop face. Importing it loads no Qt, which aborts where it cannot run."""

import gc

from cardnight.desktop.desktop_entry import install_launcher
from cardnight.desktop.display import obstacle
from cardnight.desktop.start import Start

__all__ = ["Start", "install_launcher", "obstacle", "run"]


def run(start: Start) -> None:
    """Open the window, and return when it is closed. Ask `obstacle` first.

    If what `start` names cannot be opened, it raises `Problem` or `Refused` and shows no window.
    """
    # Loading makes many objects and no garbage: looking for some would only delay the window.
    gc.disable()
    try:
        from cardnight.desktop.application import run_application
    finally:
        gc.freeze()
        gc.enable()
    run_application(start)
