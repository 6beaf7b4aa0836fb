"""All that outlives a run: matches, profiles, records and settings."""

from cardnight.store.history import Profile, Statistics, Summary
from cardnight.store.store import Store

__all__ = ["Profile", "Statistics", "Store", "Summary"]
