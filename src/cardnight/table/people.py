"""A person: a profile at this machine, or a guest."""

import secrets

from msgspec import Struct

from cardnight.table.players import YOU, Player


class Person(Struct, frozen=True):
    """All that they own belongs to the id. The name and the avatar are only labels."""

    id: int
    name: str
    avatar: int = 0
    is_profile: bool = False

    def as_player(self, kind: str = YOU) -> Player:
        return Player(self.name, self.avatar, kind, self.id)


def new_id() -> int:
    """For a person, a table or an evening. It needs no database, and fits a JavaScript number."""
    return 2**52 + secrets.randbits(52)
