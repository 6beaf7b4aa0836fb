"""Builds the app with this Python, which needs Card Night and the dependency group `app`."""

import platform
import shutil
import sys
import tarfile
from importlib.metadata import version
from pathlib import Path

import PyInstaller.__main__
from licences import licences
from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from cardnight.art import app_icon

MOST_BYTES = 200_000_000
ICON_PIXELS = 1024  # the largest that a Mac shows
HERE = Path(__file__).resolve().parent
SYSTEM = f"{platform.system()}-{platform.machine()}".lower().replace("darwin", "macos")
WORK = HERE.parents[1] / "build" / SYSTEM
DIST = HERE.parents[1] / "dist" / SYSTEM
FOLDER = DIST / "Card Night"


def main() -> None:
    draw_icon(WORK / "icon.png")
    places = ["--workpath", str(WORK), "--distpath", str(DIST)]
    PyInstaller.__main__.run(
        [str(HERE / "cardnight.spec"), "--noconfirm", "--log-level", "WARN", *places]
    )
    if sys.platform == "darwin":  # the .app has a copy of all that the folder holds
        shutil.rmtree(FOLDER)
        FOLDER.mkdir()
        shutil.move(DIST / "Card Night.app", FOLDER)
    (FOLDER / "Licences.txt").write_text(licences(FOLDER), encoding="utf-8")
    archive = pack(DIST.with_name(f"cardnight-{version('cardnight')}-{SYSTEM}"))
    size = archive.stat().st_size
    print(f"{archive}: {size / 1e6:.0f} MB")
    if size >= MOST_BYTES:
        sys.exit(f"The app must be under {MOST_BYTES / 1e6:.0f} MB.")


def draw_icon(path: Path) -> None:
    """PyInstaller makes each system's kind of icon from it."""
    picture = QImage(ICON_PIXELS, ICON_PIXELS, QImage.Format.Format_ARGB32)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        QSvgRenderer(QByteArray(app_icon().encode())).render(painter)
    path.parent.mkdir(parents=True, exist_ok=True)
    picture.save(str(path))


def pack(stem: Path) -> Path:
    """Windows opens a zip by itself. Elsewhere the app has links, which a tar file keeps."""
    if sys.platform == "win32":
        return Path(shutil.make_archive(str(stem), "zip", DIST, FOLDER.name))
    path = Path(f"{stem}.tar.gz")
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        archive.add(FOLDER, FOLDER.name)
    return path


if __name__ == "__main__":
    main()
