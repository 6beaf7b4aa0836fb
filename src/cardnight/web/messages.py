"""What a browser and the host say to each other, besides scenes, pages and commands."""

from typing import Annotated, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct

from cardnight.cards import DECK
from cardnight.client import DEEPEST_STACK
from cardnight.scene import Notice, Offer, Preview, Scene
from cardnight.scene.commands import Command
from cardnight.scene.pages import Page
from cardnight.scene.routes import Route
from cardnight.scene.rules import Rulebook
from cardnight.scene.settings import Settings
from cardnight.words.template import Template

# Raise it when a page that was left open since an earlier release would misread the host.
EDITION = 4


class _Message(Struct, frozen=True, tag=str.lower):
    pass


# From the browser, which acts for the person whose token it came with.


class Hello(_Message, frozen=True):
    """Unknown fields are passed over, so that a page of another edition can be told to reload."""

    edition: int = 1
    language: str = "en"  # the browser's own
    token: str = ""  # from version 1.0's storage, or from a browser that keeps no cookies
    seat: str = ""  # version 1.0's token for this link alone
    code: str = ""  # from another screen of the same person
    # Where it was. It is used only if the host has forgotten, as after a restart.
    trail: Annotated[tuple[Route, ...], Meta(max_length=DEEPEST_STACK)] = ()
    settings: Settings | None = None  # used only if the host has none for this person


class Check(_Message, frozen=True, forbid_unknown_fields=True):
    """What would come of this move?"""

    move: str


class Ping(_Message, frozen=True):
    """It is answered once every earlier request has been, and its result has been sent."""


class Position(Struct, frozen=True):
    table: int
    moment: str


class Tap(_Message, frozen=True, forbid_unknown_fields=True):
    """A command that is obeyed once, however often it is sent."""

    id: Annotated[str, Meta(max_length=32)]
    command: Command
    made_at: Position | None = None  # of one that has waited for a connection


Request: TypeAlias = Hello | Check | Ping | Tap | Command


# From the host.


class Welcome(_Message, frozen=True):
    line: str  # its name, which every further request gives
    token: str  # empty if the browser's cookie already holds it
    keeps_seat: bool  # the hello's `seat` is in use, and the cookie does not replace it


class Status(_Message, frozen=True):
    """It is sent whenever it changes, before the page or the scene that goes with it."""

    link: str  # the club's part of the address
    table: int  # it tells one table's scenes from the next's
    trail: tuple[Route, ...]
    settings: Settings
    language: str
    notices: tuple[Notice, ...]  # a later one has a higher number, through restarts too
    call: Offer | None
    call_here: Offer | None
    requests: tuple[Offer, ...]


class Glossary(_Message, frozen=True):
    """The rules of the table in view."""

    rulebook: Rulebook


class Checked(_Message, frozen=True):
    move: str  # as it was asked
    moment: str
    preview: Preview


class Refusal(_Message, frozen=True):
    text: str


class Late(_Message, frozen=True):
    """The table had moved on, so that tap did not count."""

    tap: str


class Pong(_Message, frozen=True):
    pass


Parting: TypeAlias = Literal["dismissed", "closed", "refused"]


class Goodbye(_Message, frozen=True):
    """The last message. A page tries again, unless it is dismissed."""

    why: Parting
    text: str


Reply: TypeAlias = (
    Welcome | Status | Glossary | Page | Scene | Checked | Refusal | Late | Pong | Goodbye
)

_CARD_TEXTS: dict[object, str] = {card: str(card) for card in DECK}


def _as_text(value: object) -> str:
    """A page knows a card as `3c`, and fills in a template itself. Nothing else may be sent."""
    return str(value) if isinstance(value, Template) else _CARD_TEXTS[value]


read_request = msgspec.json.Decoder(Request).decode
written = msgspec.json.Encoder(enc_hook=_as_text).encode
