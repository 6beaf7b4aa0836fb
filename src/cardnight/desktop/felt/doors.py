"""The ways from the table to other screens."""

from collections.abc import Callable
from typing import NamedTuple


class Doors(NamedTuple):
    lobby: Callable[[], None]
    rematch: Callable[[], None]
    rules: Callable[[], None]
    settings: Callable[[], None]
    options: Callable[[], None]
    guests: Callable[[], None]
    review: Callable[[], None]
