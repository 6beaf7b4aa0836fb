"""What a page and the host say to each other, apart from scenes. It may change in any release."""

from typing import Literal, TypeAlias

from msgspec import Struct


class Message(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    pass


# From the page. None of them names a seat: a page acts for the seat of the token it came with.


class Hello(Message, frozen=True):
    tab: str  # the same each time that one page connects
    language: str = "en"
    token: str = ""
    insisting: bool = True  # somebody is looking at the page


class Sit(Message, frozen=True):
    name: str
    avatar: int


class Play(Message, frozen=True):
    move: str
    moment: str  # of the scene that it answers


class Check(Message, frozen=True):
    """What would the button for this move say?"""

    move: str


class Hint(Message, frozen=True):
    number: int  # how many have been asked for before, this turn


class Ready(Message, frozen=True):
    moment: str


class Wallet(Message, frozen=True):
    moment: str


class Back(Message, frozen=True):
    pass


class Leave(Message, frozen=True):
    pass


class Ping(Message, frozen=True):
    pass


Request: TypeAlias = Hello | Sit | Play | Check | Hint | Ready | Wallet | Back | Leave | Ping


# From the host.


class Welcome(Message, frozen=True):
    token: str  # of this page's seat, or of the one that it may take
    rulebook: object


class Checked(Message, frozen=True):
    move: str
    label: str | None  # None: it would be refused


class Hinted(Message, frozen=True):
    moment: str
    cards: list[str]
    text: str  # which hint of how many it is, or why there is none


class Refusal(Message, frozen=True):
    text: str


class Pong(Message, frozen=True):
    pass


class Goodbye(Message, frozen=True):
    """The last message. A page that is displaced waits to be asked; any other tries again."""

    why: Literal["displaced", "closed", "refused"]
    text: str
