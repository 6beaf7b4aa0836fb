"""How much review one guest may ask of the host's machine."""

from collections import defaultdict, deque
from math import ceil
from time import monotonic

from cardnight.table.people import Person
from cardnight.words import Problem, ngettext

REVIEWS_AN_HOUR = 600  # each is one seat's play in one round, or one try at a puzzle

_HOUR = 3600
_asked: defaultdict[int, deque[float]] = defaultdict(deque)  # when, by person


def count_review(person: Person, share: float = 1) -> None:
    """Raises `Problem` if a guest has had that share of their reviews. A profile has no limit."""
    if person.is_profile:
        return
    times, now = _asked[person.id], monotonic()
    while times and times[0] <= now - _HOUR:
        times.popleft()
    if len(times) >= share * REVIEWS_AN_HOUR:
        minutes = ceil((times[0] + _HOUR - now) / 60)
        told = ngettext(
            "A guest can have {limit} rounds reviewed in an hour. Try again in {count} minute.",
            "A guest can have {limit} rounds reviewed in an hour. Try again in {count} minutes.",
            minutes,
        )
        raise Problem(told.format(limit=REVIEWS_AN_HOUR, count=minutes))
    times.append(now)
