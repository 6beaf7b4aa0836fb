"""Saying where a problem lies."""

from collections.abc import Iterator
from contextlib import contextmanager

from cardnight.refusal import Refused
from cardnight.words import Problem, _


@contextmanager
def concerning(place: str) -> Iterator[None]:
    """Whatever is refused inside is raised as a `Problem` that begins with `place`."""
    try:
        yield
    except (Refused, Problem) as error:
        raise Problem(_("{place}: {problem}").format(place=place, problem=error)) from None
