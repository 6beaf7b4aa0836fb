"""The desktop face. Importing it loads no Qt, which aborts where it cannot run."""

import gc
from typing import TYPE_CHECKING

from cardnight.desktop.desktop_entry import has_launchers, install_launcher
from cardnight.desktop.display import obstacle

if TYPE_CHECKING:
    from cardnight.client import HostClient

__all__ = ["has_launchers", "install_launcher", "load_qt", "obstacle", "run"]


def load_qt() -> None:
    """Before any thread starts: PySide aborts if another imports something while it sets up."""
    import PySide6.QtCore  # noqa: F401


def run(client: "HostClient") -> None:
    """Open the window, and return when it is closed. Ask `obstacle` first."""
    # Loading makes many objects and no garbage: looking for some would only delay the window.
    gc.disable()
    try:
        from cardnight.desktop.application import run_application
    finally:
        gc.freeze()
        gc.enable()
    run_application(client)
