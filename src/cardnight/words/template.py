"""Filling in a message, whatever script its facts are written in."""

from cardnight.words.direction import isolated


class Template(str):
    """A message whose `format` isolates names, and leaves no gap between two Chinese words."""

    __slots__ = ()

    def format(self, *_unused: object, **facts: object) -> str:
        pattern = str(self)
        for key, fact in facts.items():
            if isinstance(fact, str) and not fact.isascii():
                pattern = _closed_up(pattern, "{" + key + "}", fact)
                facts[key] = isolated(fact) if _names_somebody(self) else fact
        return pattern.format(**facts)


def as_template(message: str) -> str:
    """Most messages need nothing more than `str.format`, which is quicker."""
    has_gaps = not message.isascii() and (" {" in message or "} " in message)
    return Template(message) if has_gaps or _names_somebody(message) else message


def _names_somebody(message: str) -> bool:
    """In any message, a person is a `{name}` or `{names}`, or else one who pays or is paid."""
    return "{name" in message or "{paye" in message


def _closed_up(pattern: str, field: str, fact: str) -> str:
    """A translation has spaces round a field, which only letters and figures need."""
    before, found, after = pattern.partition(field)
    if found and _is_chinese(before[-2:-1]) and _is_chinese(fact[0]):
        before = before.removesuffix(" ")
    if _is_chinese(fact[-1]) and _is_chinese(after[1:2]):
        after = after.removeprefix(" ")
    return before + found + after


def _is_chinese(letter: str) -> bool:
    return "\N{CJK UNIFIED IDEOGRAPH-4E00}" <= letter <= "\N{CJK UNIFIED IDEOGRAPH-9FFF}"
