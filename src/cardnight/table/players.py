"""Who sits in a seat."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from cardnight.cards import MAX_TEXT
from cardnight.game import check_range
from cardnight.refusal import Reason, Refused

YOU = "you"
GUEST = "guest"
MAX_NAME = 20
AVATARS = 12

# Control characters, surrogates and line breaks; and the marks that turn the text after them.
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_TURNING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# Letters and signs that are drawn as nothing: Hangul fillers, blank Braille, and their like.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\ufffc\U00013441\U00013442\U0001d159"
# Marks that show nothing. They are invisible like the format characters, but in other categories.
_INVISIBLE = re.compile(
    "[\u034f\u17b4\u17b5\u180b-\u180f\u2065\ufe00-\ufe0f\ufff0-\ufff8\U000e0000-\U000e0fff]"
)


class Player(Struct, frozen=True):
    name: str
    avatar: int = 0
    kind: str = YOU  # YOU at the table's own screen, GUEST at a club's table, or a bot's name
    person: int | None = None  # None for a bot or an open seat. Records never hold it.

    def __post_init__(self) -> None:
        if stored_name(self.name) != self.name:
            raise Refused(Reason.BAD_NAME, limit=MAX_NAME)
        check_range("avatar", self.avatar, 0, AVATARS - 1)

    @property
    def is_local(self) -> bool:
        return self.kind == YOU

    @property
    def is_guest(self) -> bool:
        return self.kind == GUEST

    @property
    def is_bot(self) -> bool:
        return self.kind not in (YOU, GUEST)


def clean_name(typed: str) -> str:
    """The name without stray spaces, if it is one that every face can show."""
    name = stored_name(typed)
    if not any(_leaves_a_mark(letter) for letter in name if letter not in _BLANKS):
        raise Refused(Reason.BAD_NAME, limit=MAX_NAME)
    return name


@lru_cache(maxsize=1024)  # every stored result names its players again
def stored_name(typed: str) -> str:
    """As `clean_name`, but blank letters will do: saved matches may hold such a name."""
    if len(typed) > MAX_TEXT:  # normalising a long run of accents takes minutes
        raise Refused(Reason.BAD_NAME, limit=MAX_NAME)
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if len(name) > MAX_NAME or not any(map(_leaves_a_mark, name)) or any(map(_upsets_text, name)):
        raise Refused(Reason.BAD_NAME, limit=MAX_NAME)
    return name


def spelling_key(name: str) -> str:
    """The name without its letter case and width. No saved match has two players who share one."""
    return unicodedata.normalize("NFKC", name).casefold()


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """What two names share if they look alike: it ignores invisible characters as well."""
    letters = (" " if letter in _BLANKS else letter for letter in _INVISIBLE.sub("", name))
    visible = "".join(letter for letter in letters if unicodedata.category(letter) != "Cf")
    return " ".join(spelling_key(visible).split())


def distinct_names(names: Iterable[str]) -> list[str]:
    """The names, with a number added to each that looks like an earlier one: `Mei`, `Mei (2)`."""
    names = list(names)
    given, used = set(map(name_key, names)), set[str]()
    labels = []
    for name in names:
        label, number = name, 1
        while name_key(label) in used or (number > 1 and name_key(label) in given):
            number += 1
            suffix = f" ({number})"
            label = name[: MAX_NAME - len(suffix)].rstrip() + suffix
        used.add(name_key(label))
        labels.append(label)
    return labels


def _leaves_a_mark(letter: str) -> bool:
    return unicodedata.category(letter)[0] in "LNPS"


def _upsets_text(letter: str) -> bool:
    return (
        unicodedata.category(letter) in _UNPRINTABLE
        or unicodedata.bidirectional(letter) in _TURNING
    )
