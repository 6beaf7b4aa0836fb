"""Numbered deals: the same cards on every machine and Python version."""

import random
from hashlib import shake_256


class NumberedRandom(random.Random):
    """Bits from SHAKE-256, which no Python release can change. Never alter what is hashed."""

    def __init__(self, number: int, round_index: int) -> None:
        super().__init__(0)
        self._label = f"cardnight deal {number} round {round_index}"
        self._draws = 0

    def getrandbits(self, k: int, /) -> int:
        self._draws += 1
        digest = shake_256(f"{self._label} draw {self._draws}".encode()).digest((k + 7) // 8)
        return int.from_bytes(digest, "big") >> (-k % 8)
