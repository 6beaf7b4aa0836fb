"""Hosting for guests, and the page that they play on. aiohttp loads when someone hosts."""

from cardnight.web.host import Host

__all__ = ["Host"]
