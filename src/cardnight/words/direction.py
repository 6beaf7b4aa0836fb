"""Keeping a right-to-left name from turning round the words and figures beside it."""

import unicodedata
from functools import lru_cache

_START, _END = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
_LEFT_TO_RIGHT = "\N{LEFT-TO-RIGHT MARK}"
_UNMARKED = str.maketrans("", "", _START + _END + _LEFT_TO_RIGHT)


def isolated(name: str) -> str:
    """Between invisible marks if it runs from right to left, and otherwise as it is."""
    if name.isascii() or _START in name or not _runs_right_to_left(name):
        return name
    return f"{_START}{name}{_END}"


def for_pasting(line: str) -> str:
    """It runs from left to right even in a chat whose lines run the other way."""
    return _LEFT_TO_RIGHT + line if _START in line else line


def is_for_pasting(text: str) -> bool:
    return _LEFT_TO_RIGHT in text and _START in text


def unmarked(text: str) -> str:
    """For a terminal, and for other programs to read."""
    return text.translate(_UNMARKED)


@lru_cache(maxsize=1024)
def _runs_right_to_left(name: str) -> bool:
    return any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in name)
