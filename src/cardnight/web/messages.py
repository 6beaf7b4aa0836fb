"""What a page and the host say to each other, apart from scenes, pages and commands."""

from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct

from cardnight.cards import DECK
from cardnight.scene import Preview
from cardnight.scene.commands import GuestCommand, Opening
from cardnight.scene.rules import Rulebook

# Raise it when a page that was left open since an earlier release would misread the host.
EDITION = 2


class _Message(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    pass


# From the page. It acts for the seat of the token that it came with.


class Hello(_Message, frozen=True):
    tab: str  # the same each time that one page connects
    edition: int = 1
    language: str = "en"
    token: str = ""
    insisting: bool = True  # somebody is looking at the page
    trail: tuple[Opening, ...] = ()  # of its last bookmark


class Check(_Message, frozen=True):
    """What would come of this move?"""

    move: str


class Ping(_Message, frozen=True):
    pass


Request: TypeAlias = Hello | Check | Ping | GuestCommand


# From the host.


class Welcome(_Message, frozen=True):
    token: str  # of this page's seat or person, or of the one that it may become
    club: bool


class Bookmark(_Message, frozen=True):
    """Where the page is, and who. It is sent again when it changes."""

    link: str
    name: str  # of the token's owner, if it has one
    table: int  # it tells one table's scenes from the next's; 0 in a lobby
    trail: tuple[Opening, ...]  # the pages that lie open, to be opened again on a new connection


class RulesInForce(_Message, frozen=True, tag="rules"):
    title: str
    rulebook: Rulebook


class Checked(_Message, frozen=True):
    move: str  # as it was asked
    moment: str
    preview: Preview


class Refusal(_Message, frozen=True):
    text: str


class Pong(_Message, frozen=True):
    pass


Parting: TypeAlias = Literal["displaced", "dismissed", "closed", "refused"]


class Goodbye(_Message, frozen=True):
    """The last message. A page that is displaced or dismissed waits to be asked; others retry."""

    why: Parting
    text: str


read_request = msgspec.json.Decoder(Request).decode
# A page knows a card by its text: `3c`.
written = msgspec.json.Encoder(enc_hook={card: str(card) for card in DECK}.__getitem__).encode
