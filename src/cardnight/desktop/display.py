"""Finds out whether a window can open, without asking Qt: its answer is to abort the process."""

import ctypes
import os
import socket
import sys
import threading
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from cardnight.desktop.packages import how_to_install, missing_libraries
from cardnight.words import Problem, _, listed

ANSWER_SECONDS = 4.0


def obstacle() -> str | None:
    """Why no window can open and what to do about it, or None if one can."""
    try:
        working_platform()
    except Problem as problem:
        return str(problem)
    return None


@cache
def working_platform() -> str | None:
    """The Qt platform to ask for, or None to leave it to Qt. Raises `Problem` if none works."""
    spec = find_spec("PySide6")
    if spec is None or spec.origin is None:
        raise Problem(_("Qt is not installed. Run: pip install PySide6-Essentials"))
    asked_for = list(filter(None, os.environ.get("QT_QPA_PLATFORM", "").split(";")))
    if sys.platform in ("win32", "darwin"):
        if "SSH_CONNECTION" in os.environ and not asked_for:
            raise _no_display()
        return None
    problems = []
    for platform in asked_for or _platforms_of_session():
        try:
            _check(platform.split(":")[0].lower(), Path(spec.origin).parent / "Qt")
        except Problem as problem:
            problems.append(problem)
        else:
            return platform
    raise problems[-1] if problems else _no_display()


def _platforms_of_session() -> list[str]:
    variables = {"wayland": "WAYLAND_DISPLAY", "xcb": "DISPLAY"}
    return [platform for platform, variable in variables.items() if os.environ.get(variable)]


def _no_display() -> Problem:
    return Problem(_("There is no display to open a window on."))


def _check(platform: str, qt: Path) -> None:
    # A distribution's own PySide6 has no Qt inside it, and its packages bring all that it needs.
    if qt.is_dir():
        _load_plug_in(platform, qt / "plugins" / "platforms")
    if platform == "xcb":
        display = os.environ.get("DISPLAY")
        if not display:
            raise _no_display()
        answers = _x_answers()
    elif platform.startswith("wayland"):
        display = os.environ.get("WAYLAND_DISPLAY") or "wayland-0"
        answers = _wayland_answers(display)
    else:
        return
    if not answers:
        raise Problem(
            _("The display {display} does not answer, or does not let us in.").format(
                display=display
            )
        )


def _load_plug_in(platform: str, folder: Path) -> None:
    pattern = "libqwayland*.so" if platform.startswith("wayland") else f"libq{platform}.so"
    plug_in = next((path for path in folder.iterdir() if path.match(pattern)), None)
    if plug_in is None:
        raise Problem(
            _("Qt has no platform called {name}. Unset QT_QPA_PLATFORM.").format(name=platform)
        )
    try:
        ctypes.CDLL(str(plug_in))
    except OSError as error:
        missing = missing_libraries(plug_in, error)
        if not missing:
            raise Problem(_("Qt cannot be loaded: {reason}").format(reason=error)) from None
        raise Problem(
            _("The window needs {libraries}, which this system lacks.").format(
                libraries=listed(missing)
            )
            + "\n"
            + how_to_install(missing)
        ) from None


def _x_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    answered = threading.Event()

    def connect() -> None:
        # It stays open: a server that loses its last client resets, and turns the next away.
        connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
        if not xcb.xcb_connection_has_error(connection):
            answered.set()

    # A server that has hung keeps the caller waiting for ever.
    caller = threading.Thread(target=connect, name="display", daemon=True)
    caller.start()
    caller.join(ANSWER_SECONDS)
    return answered.is_set()


def _wayland_answers(display: str) -> bool:
    with socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(ANSWER_SECONDS)
        try:
            connection.connect(str(Path(os.environ.get("XDG_RUNTIME_DIR", ""), display)))
            # wl_display.sync, the protocol's ping: object 1, 12 bytes of request 0, reply to 2.
            connection.sendall(bytes((ctypes.c_uint32 * 3)(1, 12 << 16, 2)))
            return bool(connection.recv(1))
        except OSError:
            return False
