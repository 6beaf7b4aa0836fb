"""The tables that are being played, the club, and the one thread that changes them."""

from cardnight.live.club_state import Claim, ClubState
from cardnight.live.offers import after_or_now, claim_offer, offers_about
from cardnight.live.reach import Host, Place, Reach, Way
from cardnight.live.room import Room
from cardnight.live.state import SeatState, TableState
from cardnight.live.table import LiveTable
from cardnight.live.viewer import Viewer

__all__ = [
    "Claim",
    "ClubState",
    "Host",
    "LiveTable",
    "Place",
    "Reach",
    "Room",
    "SeatState",
    "TableState",
    "Viewer",
    "Way",
    "after_or_now",
    "claim_offer",
    "offers_about",
]
