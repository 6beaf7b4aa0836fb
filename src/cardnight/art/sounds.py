"""The game's sounds. They are synthesised when first asked for, so naming one costs nothing."""

import io
import wave
from enum import StrEnum, auto
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

SAMPLE_RATE = 44_100


class Sound(StrEnum):
    DEAL = auto()
    SELECT = auto()
    PLAY = auto()
    PASS = auto()
    ERROR = auto()
    BOMB = auto()
    WIN = auto()
    CHIPS = auto()
    TURN = auto()


@cache
def samples(sound: Sound) -> "NDArray[np.float32]":
    """One channel, between -1 and 1, read-only and the same on every call."""
    from cardnight.art.synthesis import synthesise  # Brings in NumPy.

    return synthesise(sound)


def wav(sound: Sound) -> bytes:
    """The sound as a 16-bit WAV file."""
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setnchannels(1)
        writer.setsampwidth(2)
        writer.setframerate(SAMPLE_RATE)
        writer.writeframes((samples(sound) * 32767).round().astype("int16").tobytes())
    return file.getvalue()
