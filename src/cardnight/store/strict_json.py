"""JSON that people can edit. Whatever is wrong is a `Problem` that names the cause."""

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
_LONGEST_DETAIL = 200


class Newer(Problem):
    """A later release wrote it."""


def parse(data: bytes) -> Any:
    """In UTF-8, UTF-16 or UTF-32, which `json` tells apart."""
    try:
        value = json.loads(data, object_pairs_hook=_without_repeats)
    except UnicodeDecodeError:
        raise Problem(_("It is not in Unicode. Save it again as UTF-8.")) from None
    except json.JSONDecodeError as error:
        raise _fault_in(error) from None
    except ValueError:
        raise Problem(_("It holds a number that is too long.")) from None
    except RecursionError:
        raise Problem(_("It is nested too deeply.")) from None
    _check_depth(value, MAX_DEPTH)
    return value


def convert(value: Any, kind: type[T]) -> T:
    try:
        return msgspec.convert(value, kind)
    except UnicodeError:
        raise Problem(_("It holds an escape that is no character.")) from None
    except msgspec.ValidationError as error:
        detail = "".join(filter(str.isprintable, str(error)[:_LONGEST_DETAIL]))
        raise Problem(_("It does not fit the format: {detail}.").format(detail=detail)) from None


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


def _fault_in(error: json.JSONDecodeError) -> Problem:
    if not (text := error.doc).strip():
        return Problem(_("It is empty."))
    # What is cut short fails within its last line, where nothing is closed any more.
    if text.count("{") > text.count("}") and not re.search(r"[\n\]}]", text[error.pos :].rstrip()):
        last = text.rstrip().count("\n") + 1
        return Problem(_("It is cut short at line {line}.").format(line=last))
    invalid = _("It is not valid JSON at line {line}, column {column}.")
    return Problem(invalid.format(line=error.lineno, column=error.colno))


def _check_depth(value: Any, room: int) -> None:
    """What is only just shallow enough to be read may be too deep to be written back."""
    if isinstance(value, dict | list):
        if not room:
            raise Problem(_("It is nested too deeply."))
        for item in value.values() if isinstance(value, dict) else value:
            _check_depth(item, room - 1)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Problem(_("{key} is given twice.").format(key=quoted(key)))
        found[key] = value
    return found
