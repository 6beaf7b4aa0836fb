"""Where no window can open, the player is told why and what to do. Qt is never left to abort."""

import signal
import socket
import subprocess
import sys
import threading
from pathlib import Path

import PySide6
import pytest

from benchmarks.virtual_display import virtual_display, wait_for
from cardnight.desktop import display, obstacle, packages
from tests.needs import program

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has these faults")
QT = Path(PySide6.__file__).parent / "Qt"


@pytest.fixture
def session(monkeypatch):
    """Sets the variables that name a display, and no others."""

    def session(**variables):
        for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
            monkeypatch.delenv(name, raising=False)
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        display.working_platform.cache_clear()

    yield session
    display.working_platform.cache_clear()


@pytest.fixture
def x_server():
    with virtual_display(program("Xvfb")) as server:
        yield server


def only_manager(monkeypatch, name):
    monkeypatch.setattr(packages.shutil, "which", lambda wanted: wanted == name or None)


def test_with_no_display_the_command_says_so_and_opens_the_terminal_menu(session):
    session()
    done = subprocess.run(
        [sys.executable, "-m", "cardnight"], input="", capture_output=True, text=True, check=False
    )
    assert "There is no display" in done.stderr + done.stdout
    assert "Big Two" in done.stdout
    assert done.returncode == 0


def test_asking_loads_no_qt():
    asking = "import sys, cardnight.desktop as l; l.obstacle(); print('PySide6' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", asking], text=True) == "False\n"


def test_a_display_that_is_not_there_is_named(session, x_server):
    session(DISPLAY="nonsense")
    assert "The display nonsense does not answer" in obstacle()


def test_a_platform_that_qt_lacks_is_named(session):
    session(QT_QPA_PLATFORM="cocoa")
    assert obstacle() == "Qt has no platform called cocoa. Unset QT_QPA_PLATFORM."


def test_a_dead_wayland_display_gives_way_to_x(session, x_server, tmp_path):
    session(WAYLAND_DISPLAY=str(tmp_path / "gone"), DISPLAY=x_server.environment["DISPLAY"])
    assert display.working_platform() == "xcb"


def test_a_wayland_display_counts_only_if_it_answers(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # the path of a socket must be short
    monkeypatch.setenv("XDG_RUNTIME_DIR", "")

    def serve(*replies):
        for reply in replies:
            with server.accept()[0] as client:
                client.recv(12)
                client.sendall(reply)

    with socket.socket(socket.AF_UNIX) as server:
        server.bind("wayland-9")
        server.listen()
        threading.Thread(target=serve, args=(b"done", b""), daemon=True).start()
        assert [display._wayland_answers("wayland-9") for _ in range(2)] == [True, False]


def test_every_missing_library_is_named_with_the_command_that_installs_them(tmp_path, monkeypatch):
    """A copy of Qt's plug-in is made to want versions of two libraries that no system has."""
    plug_in = (QT / "plugins/platforms/libqxcb.so").read_bytes()
    plug_in = plug_in.replace(b"libxcb-icccm.so.4", b"libxcb-icccm.so.9")
    plug_in = plug_in.replace(b"libxcb-keysyms.so.1", b"libxcb-keysyms.so.8")
    (tmp_path / "plugins/platforms").mkdir(parents=True)
    (tmp_path / "plugins/platforms/libqxcb.so").write_bytes(plug_in)
    (tmp_path / "lib").symlink_to(QT / "lib")
    only_manager(monkeypatch, "apt")
    with pytest.raises(display.Problem) as problem:
        display._check("xcb", tmp_path)
    need, command = str(problem.value).splitlines()
    assert {"libxcb-icccm.so.9", "libxcb-keysyms.so.8"} <= set(need.replace(",", "").split())
    assert command.startswith("To install: sudo apt install ")
    assert {"libxcb-icccm9", "libxcb-keysyms8"} <= set(command.split())


@pytest.mark.parametrize(
    ("manager", "ending"),
    [
        ("apt", "apt install libdbus-1-3 libegl1 libxcb-icccm4"),
        ("pacman", "pacman -S dbus libglvnd xcb-util-wm"),
        ("dnf", "'libdbus-1.so.3()(64bit)' 'libxcb-icccm.so.4()(64bit)'"),
        (None, "your system's package manager."),
    ],
)
def test_each_system_gets_its_own_command(monkeypatch, manager, ending):
    only_manager(monkeypatch, manager)
    libraries = ["libEGL.so.1", "libdbus-1.so.3", "libxcb-icccm.so.4"]
    assert packages.how_to_install(libraries).endswith(ending)


@pytest.mark.parametrize("leaving", ["keys", "interrupt"])
def test_the_command_opens_a_window_and_leaves_without_a_word(x_server, leaving):
    xdotool, environment = program("xdotool"), x_server.environment
    command = [sys.executable, "-m", "cardnight"]
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as game:
        try:
            wait_for(x_server.shows_gold)
            if leaving == "keys":
                focus = ["search", "--onlyvisible", "--name", "Card Night", "windowfocus", "--sync"]
                subprocess.run([xdotool, *focus], env=environment, check=True)
                subprocess.run([xdotool, "key", "ctrl+q"], env=environment, check=True)
            else:
                game.send_signal(signal.SIGINT)
            complaints = game.communicate(timeout=60)[1]
        finally:
            game.kill()
    assert (complaints, game.returncode) == ("", 0 if leaving == "keys" else -signal.SIGINT)
