"""All that outlives a run: matches, profiles, records and settings."""

from cardnight.store.library import Library
from cardnight.table.history import Profile, Statistics, Summary

__all__ = ["Library", "Profile", "Statistics", "Summary"]
