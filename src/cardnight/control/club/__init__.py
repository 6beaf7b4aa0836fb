"""A club: one link, the people who have come by it, their tables, and the evening's ledger."""

from cardnight.control.club.club import Club
from cardnight.control.club.visit import ClubVisit

__all__ = ["Club", "ClubVisit"]
