"""The tokens that open the table and its seats, kept with the match so that pages can return."""

import secrets
from ipaddress import ip_address

import msgspec
from msgspec import Struct


def new_token() -> str:
    return secrets.token_urlsafe(16)


def same_token(known: str, offered: str) -> bool:
    return offered.isascii() and secrets.compare_digest(known, offered)


class Keys(Struct, frozen=True):
    """It is stored: a new field needs a default."""

    link: str
    seats: dict[int, str] = {}  # of the seats that are taken
    address: str | None = None  # where the host last listened
    port: int | None = None
    rematches: int = 0

    def __post_init__(self) -> None:
        if self.address is not None:
            ip_address(self.address)

    @staticmethod
    def read(stored: bytes | None) -> "Keys":
        """Fresh ones if none were stored, or if they are damaged."""
        try:
            return msgspec.json.decode(stored or b"", type=Keys)
        except (msgspec.DecodeError, UnicodeDecodeError):
            return Keys(new_token())

    def seat_of(self, token: str) -> int | None:
        return next((seat for seat, own in self.seats.items() if same_token(own, token)), None)
