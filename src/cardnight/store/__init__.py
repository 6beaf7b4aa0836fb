"""All that outlives a run: people, matches, clubs, evenings, records and settings."""

from cardnight.store.evenings import Evenings
from cardnight.store.history import Summary
from cardnight.store.learning import Learning
from cardnight.store.playing import Playing

__all__ = ["Store", "Summary"]


class Store(Playing, Evenings, Learning):
    """The one database. Each of its parts has its own file.

    Any thread may use it, and `warn` may be called on any. What it refuses is a `Problem`.
    Reads take a person's id. Writes take the `Person`, and add them if they are new.
    """
