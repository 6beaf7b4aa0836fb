"""Who sits in a seat."""

import unicodedata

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


class Player(Struct, frozen=True):
    name: str
    avatar: int = 0
    kind: str = YOU  # YOU at this machine, a GUEST on the network, or the name of a bot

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


def stored_name(typed: str) -> str:
    """As `clean_name`, but blank letters will do: saved matches may hold such a name."""
    if len(typed) > MAX_TEXT:  # normalising a long run of accents takes minutes
        raise Refused(Reason.BAD_NAME, limit=MAX_NAME)
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if len(name) > MAX_NAME or not any(map(_leaves_a_mark, name)) or any(map(_upsets_text, name)):
        raise Refused(Reason.BAD_NAME, limit=MAX_NAME)
    return name


def name_key(name: str) -> str:
    """What two spellings of one person's name share."""
    return unicodedata.normalize("NFKC", name).casefold()


def _leaves_a_mark(letter: str) -> bool:
    return unicodedata.category(letter)[0] in "LNPS"


def _upsets_text(letter: str) -> bool:
    return (
        unicodedata.category(letter) in _UNPRINTABLE
        or unicodedata.bidirectional(letter) in _TURNING
    )
