"""Filling in a message, whatever script its facts are written in."""

import re
from typing import Any

from cardnight.words.direction import isolated

# A translation has spaces round a field, which only letters and figures need.
_GAP = "\0"  # stands for such a space until the fields are filled
_CHINESE = "[\u3001-\u303f\u4e00-\u9fff\uff01-\uff1f]"  # with its punctuation
_NEEDLESS_GAP = re.compile(f"(?<={_CHINESE}){_GAP}(?={_CHINESE})")


class Template(str):
    """A message whose `format` isolates names, and leaves no gap between two Chinese words."""

    __slots__ = ()

    def format(self, *_unused: object, **facts: object) -> str:
        return self.format_map(facts)

    def format_map(self, facts: Any) -> str:
        if _names_somebody(self):
            facts = {key: isolated(it) if isinstance(it, str) else it for key, it in facts.items()}
        filled = self.replace(" {", _GAP + "{").replace("} ", "}" + _GAP).format_map(facts)
        return _NEEDLESS_GAP.sub("", filled).replace(_GAP, " ")


def as_template(message: str) -> str:
    """Most messages need nothing more than `str.format`, which is quicker."""
    has_gaps = not message.isascii() and (" {" in message or "} " in message)
    return Template(message) if has_gaps or _names_somebody(message) else message


def _names_somebody(message: str) -> bool:
    """In any message, a person is a `{name}` or `{names}`, or else one who pays or is paid."""
    return "{name" in message or "{paye" in message
