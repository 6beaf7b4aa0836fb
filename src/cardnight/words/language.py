"""The language in force, and gettext's functions for it."""

import gettext
import io
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from pathlib import Path
from typing import ParamSpec, TypeVar, cast

from cardnight.words.direction import isolated
from cardnight.words.template import as_template

P = ParamSpec("P")
T = TypeVar("T")

SYSTEM = "system"
LANGUAGES = {"en": "English", "zh_TW": "繁體中文", "zh_CN": "简体中文"}
CATALOGS = Path(__file__).parent / "locale"

_TRADITIONAL = r"hant|traditional|[-_](tw|hk|mo)\b"
_WORDINGS_KEPT = 128  # by each function: two languages at each table of a full club

_chosen = "en"
_for_a_guest: ContextVar[str | None] = ContextVar("language", default=None)


class Problem(Exception):
    """Something that the user can put right, already worded for them."""


def set_language(language: str) -> None:
    """One of `LANGUAGES`, or `SYSTEM`."""
    global _chosen
    _chosen = language if language in LANGUAGES else nearest_language(_system_languages())


def host_language() -> str:
    """That of the screen at this machine, whoever is being spoken to."""
    return _chosen


def current_language() -> str:
    return _for_a_guest.get() or _chosen


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Use another language for a while, in this thread or task alone."""
    token = _for_a_guest.set(language)
    try:
        yield
    finally:
        _for_a_guest.reset(token)


def nearest_language(preferred: Iterable[str]) -> str:
    """Ours that best fits tags such as `zh-Hant-HK` or `en_GB.UTF-8`, given best first."""
    for tag in preferred:
        if tag.lower().startswith(("zh", "chinese")):
            is_traditional = re.search(_TRADITIONAL, tag.lower()) and "hans" not in tag.lower()
            return "zh_TW" if is_traditional else "zh_CN"
        if tag.lower().startswith("en"):
            break
    return "en"


def _(message: str) -> str:
    return as_template(_catalog(current_language()).gettext(message))


@cache
def translations(message: str) -> frozenset[str]:
    """In every language."""
    return frozenset(_catalog(language).gettext(message) for language in LANGUAGES)


def remembered(word: Callable[P, T]) -> Callable[P, T]:
    """For wording that every viewer of a table asks for alike. Arguments go by position."""
    uncached: Callable[..., T] = word
    in_language = lru_cache(_WORDINGS_KEPT)(lambda language, *arguments: uncached(*arguments))
    return cast(Callable[P, T], lambda *arguments: in_language(current_language(), *arguments))


def ngettext(one: str, many: str, count: int) -> str:
    return as_template(_catalog(current_language()).ngettext(one, many, count))


def pgettext(context: str, message: str) -> str:
    return as_template(_catalog(current_language()).pgettext(context, message))


def N_(message: str) -> str:  # noqa: N802
    """Mark a constant for translation; pass it through `_` when it is shown."""
    return message


def listed(items: Iterable[object], alternatives: bool = False) -> str:
    """`a, b and c`, or with `alternatives`, `a, b or c`."""
    words = [isolated(str(item)) for item in items]
    if len(words) < 2:
        return "".join(words)
    pattern = _("{items} or {last}") if alternatives else _("{items} and {last}")
    return pattern.format(items=pgettext("between items", ", ").join(words[:-1]), last=words[-1])


def paragraph(*sentences: str) -> str:
    """Those that are not empty, one after another. A Chinese stop needs no space after it."""
    spaced = (each if each[-1] in "。！？）" else f"{each} " for each in sentences if each)
    return "".join(spaced).removesuffix(" ")


def as_clause(sentence: str) -> str:
    """Without its full stop, so that more can be added to it."""
    return sentence.rstrip(".。")


def _system_languages() -> list[str]:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value.split(":")
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":  # a program started from the Finder or the Dock has no LANG
        return _mac_languages()
    return []


def _mac_languages() -> list[str]:
    import plistlib

    preferences = Path("~/Library/Preferences/.GlobalPreferences.plist").expanduser()
    try:
        return list(plistlib.loads(preferences.read_bytes())["AppleLanguages"])
    except (OSError, ValueError, KeyError):
        return []


@cache
def _catalog(language: str) -> gettext.NullTranslations:
    """Compiled from the .po files on first use, so no build step can be forgotten."""
    paths = sorted((CATALOGS / language).glob("*.po"))
    if not paths:
        return gettext.NullTranslations()
    import polib

    whole, *rest = map(polib.pofile, paths)
    whole.extend(entry for part in rest for entry in part)
    return gettext.GNUTranslations(io.BytesIO(whole.to_binary()))
