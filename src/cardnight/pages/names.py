"""The fields in which somebody gives a name and an avatar."""

from collections.abc import Collection

from cardnight.refusal import Reason, Refused
from cardnight.scene.fields import Choice, Option, Text
from cardnight.table import AVATARS, MAX_NAME
from cardnight.table.seats import avatar_name
from cardnight.words import _

# Some faces count an emoji or an accent as two letters. `clean_name` keeps the real limit.
_LONGEST_TYPED = 2 * MAX_NAME


def name_field(key: str, label: str, name: str, problem: str = "") -> Text:
    return Text(name, _LONGEST_TYPED, key=key, label=label, problem=problem)


def problem_with_name(problem: Exception) -> str:
    """A seat's refusal of a repeated name speaks of two players, which does not fit here."""
    is_taken = isinstance(problem, Refused) and problem.reason is Reason.REPEATED_NAME
    return _("That name is taken. Choose another.") if is_taken else str(problem)


def avatar_field(key: str, label: str, avatar: int, taken: Collection[int] = ()) -> Choice:
    free = (each for each in range(AVATARS) if each not in taken)
    options = tuple(Option(str(each), avatar_name(each), each) for each in free)
    return Choice(str(avatar), options, key=key, label=label)
