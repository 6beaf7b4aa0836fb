"""A position from another table, as far as somebody remembers it. Each game asks in its own way."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from cardnight.game import Rules
from cardnight.words import Problem, _
from cardnight.words.numbers import read_number

R = TypeVar("R", bound=Rules)

MOST_MOVES = 200
LONGEST_ANSWER = 600
_BETWEEN = r"[;/、\n]|(?<!\d),|,(?!\d{3}\b)"  # the comma of `1,000` divides nothing


class Question(NamedTuple):
    key: str
    label: str
    note: str = ""
    example: str = ""
    empty: str = ""  # what no answer means, if it may be left out
    options: Mapping[str, str] = {}  # labels by value, if it is answered by choosing


class Recalled(NamedTuple):
    """The other seats hold any cards that fit. The coach never sees those."""

    deal: Any
    moves: Sequence[Any]
    scores: tuple[int, ...]
    seat: int  # the asker's, which is then on turn


class Recalling(Struct, Generic[R], frozen=True, kw_only=True):
    """Answers are given by their questions' keys, as they were typed. `hand` is always asked."""

    questions: Callable[[Mapping[str, str]], Sequence[Question]]  # given the answers so far
    position: Callable[[R, int, Mapping[str, str]], Recalled]  # of so many seats; or `Problem`


def move_name(number: int, typed: str) -> str:
    return _('Move {number}, "{move}"').format(number=number, move=typed)


def read_moves(typed: str) -> list[str]:
    parts = re.split(_BETWEEN, unicodedata.normalize("NFKC", typed))
    moves = [move for part in parts if (move := part.strip(" .。"))]
    if len(moves) > MOST_MOVES:
        raise Problem(_("A round has no more than {limit} moves.").format(limit=MOST_MOVES))
    return moves


def read_numbers(typed: str, label: str, least: int, most: int) -> list[int]:
    words = re.split(rf"{_BETWEEN}|\s", unicodedata.normalize("NFKC", typed))
    return [read_number(word, label, least, most) for word in words if word]
