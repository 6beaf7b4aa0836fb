"""Output for any terminal: where there is no Unicode, each sign has a plain one of its width."""

import locale
import os
import sys
import unicodedata
from typing import Any, TextIO, cast

from cardnight.cards import SUIT_LETTERS, SUIT_SIGNS
from cardnight.words.direction import is_for_pasting, unmarked
from cardnight.words.language import LANGUAGES, current_language, set_language

_PLAIN = dict(
    zip(
        SUIT_SIGNS + "╭╮╰╯─│┄┆┤×·▸…■━▲" + "▁▂▃▄▅▆▇█▀",
        SUIT_LETTERS + "++++-|.:|x->~#=^" + "__..==##'",
        strict=True,
    )
) | {"±": "+-"}


def encoding_of(stream: TextIO) -> str:
    # Python writes UTF-8 even under LC_ALL=C, which is how a terminal says that it has none.
    asked_for = os.environ.get("PYTHONIOENCODING") or os.environ.get("PYTHONUTF8")
    if os.name == "posix" and not asked_for and os.environ.get("LC_ALL") in ("C", "POSIX"):
        return locale.getencoding()
    return stream.encoding or "utf-8"


def can_show(text: str, stream: TextIO) -> bool:
    try:
        text.encode(encoding_of(stream))
    except UnicodeError:
        return False
    return True


def keep_to_a_language_that_shows() -> None:
    if not can_show(LANGUAGES[current_language()], sys.stdout):
        set_language("en")


def spelled(stream: TextIO) -> TextIO:
    """`stream`, made to accept any text."""
    return cast(TextIO, _Spelled(stream))


def complain(sentence: str) -> None:
    print(sentence, file=spelled(sys.stderr), flush=True)


class _Spelled:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self.encoding = encoding_of(stream).lower()

    def write(self, text: str) -> int:
        # Some terminals misdraw the marks around a right-to-left name, and few would heed them.
        if not (text.isascii() or (self.encoding.startswith("utf") and is_for_pasting(text))):
            text = unmarked(text)
        if not (self.encoding.startswith("utf") and can_show(text, self._stream)):
            text = "".join(map(self._spell, text))
        return self._stream.write(text)

    def _spell(self, letter: str) -> str:
        if letter.isascii():
            return letter
        unaccented = unicodedata.normalize("NFKD", letter)[0]
        for spelling in (_PLAIN.get(letter, letter), unaccented):
            if can_show(spelling, self._stream):
                return spelling
        return "??" if unicodedata.east_asian_width(letter) in "WF" else "?"

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)
