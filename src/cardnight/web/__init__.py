"""Hosting a table for guests, and the page that they play on. aiohttp loads when someone hosts."""

from cardnight.web.guests import Guest, Presence
from cardnight.web.host import Host
from cardnight.web.network import addresses

__all__ = ["Guest", "Host", "Presence", "addresses"]
