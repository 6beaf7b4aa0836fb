"""JSON that people can edit. Whatever is wrong is a `Problem` that names the cause and place."""

import json
import re
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias, TypeVar

import msgspec

from cardnight.words import Problem, _
from cardnight.words.refusals import quoted

T = TypeVar("T")
Document: TypeAlias = dict[str, Any]
Upgrade: TypeAlias = Callable[[Document], Document]

MAX_DEPTH = 16
_MAX_DIGITS = 30

_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_LANDMARK = re.compile(
    rf'(?:{_STRING}|[^"\[\]{{}}0-9]++|[0-9]{{1,{_MAX_DIGITS}}}+(?![0-9]))*+(.|\Z)', re.DOTALL
)


class Newer(Problem):
    """A later release wrote it."""


def parse(text: str) -> Any:
    if not text.strip():
        raise Problem(_("It is empty."))
    unclosed = _scan(text)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        # What is cut short fails within its last line, where nothing is closed any more.
        if unclosed and not re.search(r"[\n\]}]", text[error.pos :].rstrip()):
            raise _problem(_("It is cut short at {place}."), text, len(text.rstrip())) from None
        raise _problem(_("It is not valid JSON at {place}."), text, error.pos) from None


def convert(value: Any, kind: type[T]) -> T:
    try:
        return msgspec.convert(value, kind)
    except UnicodeError:
        raise Problem(_("It holds an escape that is no character.")) from None
    except msgspec.ValidationError as error:
        message, _at, path = str(error).partition(" - at `")
        place = _printable(path.rstrip("`")) or "$"
        field = quoted(message.partition("`")[2].removesuffix("`"))
        if message.startswith("Object missing"):
            told = _("{field} is missing at {place}.")
        elif message.startswith("Object contains unknown"):
            told = _("{field} does not belong at {place}.")
        else:
            told = _("The value at {place} is of the wrong kind.")
        raise Problem(told.format(field=field, place=place)) from None


def upgraded(document: Document, upgrades: Sequence[Upgrade]) -> Document:
    """At the latest version. Each upgrade leads from one version to the next, starting at 1."""
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise Problem(_('Its "version" cannot be {version}.').format(version=quoted(version)))
    if version > len(upgrades) + 1:
        newer = _("It is version {version}, from a newer Card Night. This one reads up to {ours}.")
        raise Newer(newer.format(version=version, ours=len(upgrades) + 1))
    for upgrade in upgrades[version - 1 :]:
        document = upgrade(document)
    return document


def readable(value: object) -> bytes:
    """Indented, with each list of whole numbers on one line, in UTF-8."""
    text = json.dumps(msgspec.to_builtins(value), indent=2, ensure_ascii=False)
    text = re.sub(r"\[\n[-\d,\s]+\]", lambda found: json.dumps(json.loads(found[0])), text)
    # Half a surrogate pair, which only an escape can have brought, becomes that escape again.
    return f"{text}\n".encode(errors="backslashreplace")


def _scan(text: str) -> bool:
    """Refuse what would strain the parser, and tell whether a bracket is left open."""
    depth = 0
    for found in _LANDMARK.finditer(text):
        mark = found[1]
        if mark.isdigit():
            raise _problem(_("The number at {place} is too long."), text, found.start(1))
        if mark:
            depth += 1 if mark in "[{" else -1
        if depth > MAX_DEPTH:
            raise _problem(_("It is nested too deeply at {place}."), text, found.start(1))
        if depth <= 0:
            break
    return depth > 0


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Problem(_("{key} is given twice.").format(key=quoted(key)))
        found[key] = value
    return found


def _problem(sentence: str, text: str, position: int) -> Problem:
    line, column = text.count("\n", 0, position) + 1, position - text.rfind("\n", 0, position)
    place = _("line {line}, column {column}").format(line=line, column=column)
    return Problem(sentence.format(place=place))


def _printable(path: str) -> str:
    return "".join(filter(str.isprintable, path[:80]))
