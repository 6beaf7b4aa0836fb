"""Draws any `Page`. It knows none of them by name."""
