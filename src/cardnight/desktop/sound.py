"""Plays the game's sounds, or stays silent where there is nothing to play them on."""

import atexit
import os
import queue
import sys
import threading
import time
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from cardnight.art.sounds import SAMPLE_RATE, Sound, samples

if TYPE_CHECKING:
    import numpy as np
    from miniaudio import PlaybackDevice
    from numpy.typing import NDArray

    Samples = NDArray[np.float32]

_BUFFER_MILLISECONDS = 30
# Long enough to bridge the sounds of one move, and for the last of them to leave the buffer.
_LINGER_SECONDS = 2.0
# How soon to look again for a device, which may since have been plugged in.
_RETRY_SECONDS = 30.0
_CLOSE_SECONDS = 1.0


class Mixer:
    """Sums the sounds in progress. One thread may add while another reads."""

    def __init__(self) -> None:
        self._remainders: list[Samples] = []
        self._lock = threading.Lock()

    def add(self, sound: "Samples") -> None:
        with self._lock:
            self._remainders.append(sound)

    def read(self, frames: int, gain: float = 1) -> "Samples":
        """The next frames, padded with silence."""
        import numpy as np

        with self._lock:
            parts = [remainder[:frames] for remainder in self._remainders]
            self._remainders = [rest[frames:] for rest in self._remainders if len(rest) > frames]
        block = np.zeros(frames, np.float32)
        for part in parts:
            block[: len(part)] += part
        # Rounds off a pile-up that would otherwise clip, and hardly touches a single sound.
        np.tanh(block * gain, out=block)
        return block


class Speaker:
    """Plays sounds without ever making the caller wait.

    The first sound starts a thread that does all the slow work: importing, synthesising and
    opening the device. The device is held only while there is something to play.
    """

    def __init__(self) -> None:
        self.muted = False
        self._volume = 1.0
        self._closed = False
        # None only wakes the thread, to find that we have closed.
        self._requests: queue.SimpleQueue[Sound | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="speaker", daemon=True)

    @property
    def volume(self) -> float:
        """From 0 to 1. Like `muted`, it also applies to sounds in progress."""
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._volume = min(max(volume, 0.0), 1.0)

    def play(self, sound: Sound) -> None:
        if self._closed or not self._gain:
            return
        self._requests.put(sound)
        if self._thread.ident is None:
            self._thread.start()
            # A device that calls back into a dying interpreter can crash it.
            atexit.register(self.close)

    def close(self) -> None:
        """Stop playing, for good."""
        self._closed = True
        atexit.unregister(self.close)
        if self._thread.is_alive():
            self._requests.put(None)
            self._thread.join(_CLOSE_SECONDS)

    @property
    def _gain(self) -> float:
        # Squared, so that equal steps of a slider sound roughly equal.
        return 0.0 if self.muted else self._volume**2

    def _serve(self) -> None:
        retry_at = time.monotonic()
        while not self._closed and (sound := self._requests.get()):
            if time.monotonic() >= retry_at and not self._play_until_quiet(sound):
                retry_at = time.monotonic() + _RETRY_SECONDS

    def _play_until_quiet(self, first: Sound) -> bool:
        """Play this sound and those that follow soon after. False if there is no device."""
        mixer = Mixer()
        stream = self._stream(mixer)
        next(stream)
        device = _start_device(stream)
        if device is None:
            return False
        with device:
            sounds = {first} | self._requested(within=0)
            quiet_at = time.monotonic()
            while sounds and not self._closed:
                for signal in map(samples, sounds):
                    mixer.add(signal)
                    quiet_at = max(quiet_at, time.monotonic() + len(signal) / SAMPLE_RATE)
                sounds = self._requested(within=quiet_at + _LINGER_SECONDS - time.monotonic())
        return True

    def _requested(self, within: float) -> set[Sound]:
        """The sounds now waiting, or else the first to come within so many seconds.

        Each counts once: copies that piled up would strike together, as one loud crack.
        """
        requests: set[Sound | None] = set()
        with suppress(queue.Empty):
            while True:
                requests.add(self._requests.get(timeout=0 if requests else max(within, 0)))
        return set(filter(None, requests))

    def _stream(self, mixer: Mixer) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            frames = yield mixer.read(frames, self._gain).tobytes()


def _start_device(stream: Generator[bytes, int, None]) -> "PlaybackDevice | None":
    try:
        import miniaudio
    except ImportError:
        return None
    # The null backend would burn a thread on playing to nobody.
    backends = [backend for backend in miniaudio.Backend if backend.name not in ("NULL", "CUSTOM")]
    try:
        with _standard_error_discarded():
            device = miniaudio.PlaybackDevice(
                output_format=miniaudio.SampleFormat.FLOAT32,
                nchannels=1,
                sample_rate=SAMPLE_RATE,
                buffersize_msec=_BUFFER_MILLISECONDS,
                backends=backends,
                app_name="Card Night",
            )
            device.start(stream)
    except miniaudio.MiniaudioError:
        return None
    return device


@contextmanager
def _standard_error_discarded() -> Iterator[None]:
    """ALSA and JACK complain straight to descriptor 2, where `sys.stderr` has no say."""
    if sys.__stderr__ is None:
        yield
        return
    saved = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
