"""A person: a profile at this machine, or a guest."""

import secrets

from msgspec import Struct


class Person(Struct, frozen=True):
    """All that they own belongs to the id. The name and the avatar are only labels."""

    id: int
    name: str
    avatar: int = 0
    is_profile: bool = False


def new_id() -> int:
    """For a person, a table or an evening. It needs no database, and fits a JavaScript number."""
    return 2**52 + secrets.randbits(52)
