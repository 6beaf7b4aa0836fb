"""An entry in a Linux desktop's list of applications."""

import os
import re
import sys
from pathlib import Path

from cardnight.words import Problem, _

APP_ID = "cardnight"
APP_NAME = "Card Night"

_ENTRY = """\
[Desktop Entry]
Type=Application
Name={name}
Comment=Big Two and five-card draw poker
Comment[zh_TW]=大老二與五張換牌撲克
Comment[zh_CN]=锄大地与五张换牌扑克
Exec={python} -m cardnight
Icon={icon}
Terminal=false
Categories=Game;CardGame;
StartupWMClass={id}
"""


def has_launchers() -> bool:
    return sys.platform not in ("win32", "darwin")


def install_launcher() -> Path:
    """Write the entry and its icon for this user, and return the entry's path."""
    from cardnight.art import app_icon

    if not has_launchers():
        raise Problem(_("A launcher entry can be added only on Linux."))
    data = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
    icon = data / "icons" / "hicolor" / "scalable" / "apps" / f"{APP_ID}.svg"
    entry = data / "applications" / f"{APP_ID}.desktop"
    text = _ENTRY.format(
        id=APP_ID, name=APP_NAME, python=_escaped(_quoted(sys.executable)), icon=_escaped(str(icon))
    )
    for path, content in ((icon, app_icon()), (entry, text)):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(content, encoding="utf-8")
        except OSError as error:
            raise Problem(
                _("The launcher entry could not be written to {path}: {reason}").format(
                    path=path, reason=error.strerror
                )
            ) from None
    return entry


def _quoted(argument: str) -> str:
    """As the Desktop Entry Specification wants a word of `Exec`."""
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("%", "%%") + '"'


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace("\n", "\\n")
