"""The licences of all that the app holds, which must travel with it."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

import spdx

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_QT = """\
Qt and PySide6 are used, unchanged, under the GNU Lesser General Public License, version 3, which
follows with the General Public License that it adds to. They are the separate files in the app's
folders PySide6 and shiboken6, which you may replace with your own build. Their source is at
https://download.qt.io/official_releases/, and the code of others that Qt holds is credited at
https://doc.qt.io/qt-6/licenses-used-in-qt.html.
"""


def licences(app: Path) -> str:
    sections = [*_of_packages(app), _of_python(), _of_qt(), *_of_system_libraries(app)]
    return "\n\n".join(f"{title}\n{'=' * len(title)}\n\n{text}" for title, text in sections)


def _of_packages(app: Path) -> Iterator[tuple[str, str]]:
    names = {Distribution.at(folder).name for folder in app.rglob("*.dist-info")}
    for package in map(distribution, sorted(names, key=lambda name: (name != "cardnight", name))):
        files = (file for file in package.files or () if ".dist-info" in file.parts[0])
        texts = [file.read_text() for file in files if _LICENCE_FILE.search(str(file))]
        stated = package.metadata.get("License-Expression") or package.metadata["License"]
        yield f"{package.name} {package.version}", "\n\n".join(texts) or stated


def _of_python() -> tuple[str, str]:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)  # on Windows it is in the second
    path = next(path for folder in folders for path in Path(folder).glob("LICENSE*.txt"))
    return f"Python {sys.version.split()[0]}", path.read_text(encoding="utf-8")


def _of_qt() -> tuple[str, str]:
    """Its wheels hold no copy of their licence."""
    texts = {each["id"]: spdx.License(each) for each in spdx.licenses()}
    return "Qt", "\n\n".join([_QT, texts["LGPL-3.0"].template, texts["GPL-3.0"].template])


def _of_system_libraries(app: Path) -> Iterator[tuple[str, str]]:
    """Only Debian and its kin say where these are."""
    if shutil.which("dpkg"):
        copied = [
            f"*/{path.name}" for path in app.glob("_internal/*.so.*") if not path.is_symlink()
        ]
        owners = subprocess.run(["dpkg", "--search", *copied], capture_output=True, text=True)
        for package in sorted({line.partition(":")[0] for line in owners.stdout.splitlines()}):
            yield package, Path("/usr/share/doc", package, "copyright").read_text(encoding="utf-8")
