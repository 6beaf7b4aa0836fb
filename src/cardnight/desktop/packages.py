"""Which system libraries and fonts are missing, and the command that installs them."""

import re
import shutil
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from cardnight.words import _

_INSTALL = {
    "apt": "sudo apt install",
    "dnf": "sudo dnf install",
    "zypper": "sudo zypper install",
    "pacman": "sudo pacman -S",
}
_CHINESE_FONTS = {
    "apt": "fonts-wqy-microhei",
    "dnf": "wqy-microhei-fonts",
    "zypper": "noto-sans-tc-fonts",
    "pacman": "wqy-microhei",
}
# The packages that are not named after their library.
_DEBIAN = {"libglib-2.0": "libglib2.0-0", "libgthread-2.0": "libglib2.0-0", "libz": "zlib1g"}
_ARCH = {
    "libdbus-1": "dbus",
    "libegl": "libglvnd",
    "libfontconfig": "fontconfig",
    "libfreetype": "freetype2",
    "libgl": "libglvnd",
    "libglib-2.0": "glib2",
    "libgthread-2.0": "glib2",
    "libwayland-client": "wayland",
    "libwayland-cursor": "wayland",
    "libx11-xcb": "libx11",
    "libxcb-cursor": "xcb-util-cursor",
    "libxcb-icccm": "xcb-util-wm",
    "libxcb-image": "xcb-util-image",
    "libxcb-keysyms": "xcb-util-keysyms",
    "libxcb-render-util": "xcb-util-renderutil",
    "libxcb-util": "xcb-util",
    "libz": "zlib",
    "libzstd": "zstd",
}


def missing_libraries(plug_in: Path, error: OSError) -> list[str]:
    """The loader's error names only the first. `ldd` names them all, so one install is enough."""
    missing = re.findall(r"^([^/\s]+): cannot open shared object", str(error))
    with suppress(OSError):
        listing = subprocess.run(["ldd", plug_in], capture_output=True, text=True, check=False)
        missing += re.findall(r"(\S+) => not found", listing.stdout)
    return sorted(set(missing))


def how_to_install(libraries: Sequence[str]) -> str:
    manager = _package_manager()
    if manager is None:
        return _("Install them with your system's package manager.")
    return _command(manager, *sorted({_package(library, manager) for library in libraries}))


def how_to_install_chinese() -> str:
    """In English, since whoever needs it cannot be shown Chinese."""
    manager = _package_manager()
    advice = "Chinese needs a CJK font, and none is installed."
    if manager is None:
        return f"{advice} Install Noto Sans CJK, then start again."
    return f"{advice} Run this, then start again: {_INSTALL[manager]} {_CHINESE_FONTS[manager]}"


def _package_manager() -> str | None:
    return next(filter(shutil.which, _INSTALL), None)


def _command(manager: str, *packages: str) -> str:
    return _("To install: {command}").format(command=" ".join((_INSTALL[manager], *packages)))


def _package(library: str, manager: str) -> str:
    name, _so, version = library.lower().partition(".so.")
    if manager == "apt":
        return _DEBIAN.get(name, name + "-" * name[-1].isdigit() + version)
    if manager == "pacman":
        return _ARCH.get(name, "libxcb" if name.startswith("libxcb") else name)
    # RPM finds a package by the library that it provides.
    return f"'{library}()(64bit)'"
