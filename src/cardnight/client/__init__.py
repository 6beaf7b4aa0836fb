"""What a face holds: one `Client` for each screen that somebody is looking at."""

from cardnight.client.app import App
from cardnight.client.client import Client
from cardnight.client.guests import GuestClient, Guests
from cardnight.client.host import HostClient
from cardnight.client.stack import DEEPEST_STACK
from cardnight.live import Place, Reach, Way

__all__ = [
    "DEEPEST_STACK",
    "App",
    "Client",
    "GuestClient",
    "Guests",
    "HostClient",
    "Place",
    "Reach",
    "Way",
]
