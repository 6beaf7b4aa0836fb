"""How each sound is made: shaped noise for paper, decaying partials for clay, wood and bells."""

import numpy as np
from numpy.typing import NDArray

from cardnight.art.sounds import SAMPLE_RATE, Sound

_Signal = NDArray[np.float64]

# Each partial's pitch as a multiple of the lowest, and its strength.
_Timbre = tuple[tuple[float, float], ...]
_BELL: _Timbre = ((1, 1), (2, 0.3), (3, 0.08), (4.2, 0.04))
_WOOD: _Timbre = ((1, 1), (2.3, 0.4), (3.9, 0.15))
_CLAY: _Timbre = ((1, 1), (1.47, 0.7), (2.09, 0.45), (2.8, 0.2))

_C5, _E5, _G5, _C6, _E6 = 523.25, 659.26, 783.99, 1046.5, 1318.51

# After this many decay times a sound is 60 dB down, and can end.
_DECAYS = 7


def synthesise(sound: Sound) -> NDArray[np.float32]:
    recipe, peak = _RECIPES[sound]
    signal = recipe()
    signal *= np.clip(np.arange(len(signal))[::-1] / (0.005 * SAMPLE_RATE), 0, 1)
    finished = (_normalised(signal) * peak).astype(np.float32)
    finished.flags.writeable = False
    return finished


def _deal() -> _Signal:
    return _mixed(
        (0, 0.6, _rustle(1200, 4500, attack=0.035, decay=0.012)),
        (0.045, 1, _rustle(700, 3500, attack=0.002, decay=0.009)),
    )


def _select() -> _Signal:
    return _mixed(
        (0, 1, _rustle(1200, 4000, attack=0.002, decay=0.005)),
        (0, 0.5, _strike(880, _WOOD, decay=0.009)),
    )


def _play() -> _Signal:
    return _mixed(
        (0, 0.25, _rustle(900, 3500, attack=0.03, decay=0.01)),
        (0.03, 1, _rustle(500, 3800, attack=0.001, decay=0.014)),
        (0.03, 0.55, _strike(150, _WOOD, decay=0.022)),
    )


def _pass() -> _Signal:
    """Two knocks on the table."""
    knock = _mixed(
        (0, 1, _strike(210, _WOOD, decay=0.024)),
        (0, 0.3, _rustle(300, 1400, attack=0.001, decay=0.006)),
    )
    return _mixed((0, 1, knock), (0.12, 0.75, knock))


def _error() -> _Signal:
    """A falling third, low and muffled: a shake of the head, not a buzzer."""
    return _mixed(
        (0, 1, _strike(311, _BELL, decay=0.04, attack=0.006)),
        (0.11, 1, _strike(247, _BELL, decay=0.06, attack=0.006)),
    )


def _bomb() -> _Signal:
    envelope = _envelope(attack=0.004, decay=0.16)
    pitch = 52 + 120 * np.exp(-_times(len(envelope)) / 0.05)
    boom = np.sin(2 * np.pi * np.cumsum(pitch) / SAMPLE_RATE) * envelope
    return _mixed(
        (0, 1, boom),
        # A phone's speaker cannot play the boom, so the rumble has to carry it.
        (0, 0.9, _rustle(120, 600, attack=0.008, decay=0.17)),
        (0, 0.5, _rustle(500, 2800, attack=0.002, decay=0.04)),
    )


def _win() -> _Signal:
    run = ((0, _C5), (0.1, _E5), (0.2, _G5))
    chord = ((1, _C6), (0.4, _G5), (0.3, _E6), (0.4, _C5))
    return _mixed(
        *((start, 0.8, _strike(pitch, _BELL, 0.14, attack=0.004)) for start, pitch in run),
        *((0.33, gain, _strike(pitch, _BELL, 0.23, attack=0.004)) for gain, pitch in chord),
    )


def _chips() -> _Signal:
    """A few chips landing on a pile, ever closer together."""
    tick = _rustle(1500, 6000, attack=0.0005, decay=0.003)
    landings = ((0, 0.8, 2350), (0.062, 1, 2600), (0.108, 0.6, 2200), (0.14, 0.45, 2500))
    return _mixed(
        *((start, gain, _strike(pitch, _CLAY, 0.007)) for start, gain, pitch in landings),
        *((start, gain * 0.7, tick) for start, gain, _ in landings),
    )


def _turn() -> _Signal:
    return _mixed(
        (0, 0.7, _strike(_G5, _BELL, decay=0.07, attack=0.005)),
        (0.09, 1, _strike(_C6, _BELL, decay=0.11, attack=0.005)),
    )


# The more often a sound is heard, the lower its peak.
_RECIPES = {
    Sound.DEAL: (_deal, 0.25),
    Sound.SELECT: (_select, 0.18),
    Sound.PLAY: (_play, 0.45),
    Sound.PASS: (_pass, 0.35),
    Sound.ERROR: (_error, 0.3),
    Sound.BOMB: (_bomb, 0.7),
    Sound.WIN: (_win, 0.42),
    Sound.CHIPS: (_chips, 0.32),
    Sound.TURN: (_turn, 0.2),
}


def _rustle(low: float, high: float, attack: float, decay: float) -> _Signal:
    """A burst of noise between two frequencies."""
    envelope = _envelope(attack, decay)
    # Unlike the newer generators, this one is promised never to change its stream.
    noise = np.random.RandomState(int(low + high)).standard_normal(len(envelope))
    hertz = np.fft.rfftfreq(len(noise), 1 / SAMPLE_RATE)
    band = hertz**2 / (hertz**2 + low**2) / (1 + (hertz / high) ** 4)
    return _normalised(np.fft.irfft(np.fft.rfft(noise) * band, len(noise)) * envelope)


def _strike(pitch: float, timbre: _Timbre, decay: float, attack: float = 0.001) -> _Signal:
    """Something struck, whose higher partials die away sooner."""
    envelope = _envelope(attack, decay)
    times = _times(len(envelope))
    partials = [
        strength
        * np.sin(2 * np.pi * pitch * ratio * times)
        * np.exp((1 - ratio) * times / decay / 2)
        for ratio, strength in timbre
    ]
    return _normalised(np.sum(partials, axis=0) * envelope)


def _envelope(attack: float, decay: float) -> _Signal:
    times = _times(round((attack + _DECAYS * decay) * SAMPLE_RATE))
    rise = np.sin(np.minimum(times / attack, 1) * np.pi / 2) ** 2
    fall = np.exp(-np.maximum(times - attack, 0) / decay)
    return np.asarray(rise * fall)


def _mixed(*parts: tuple[float, float, _Signal]) -> _Signal:
    """The sum of signals, each with its start in seconds and its gain."""
    delayed = [np.pad(gain * part, (round(start * SAMPLE_RATE), 0)) for start, gain, part in parts]
    total = np.zeros(max(map(len, delayed)))
    for part in delayed:
        total[: len(part)] += part
    return total


def _times(count: int) -> _Signal:
    return np.arange(count, dtype=np.float64) / SAMPLE_RATE


def _normalised(signal: _Signal) -> _Signal:
    return signal / float(np.abs(signal).max())
