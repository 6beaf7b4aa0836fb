import io
import wave

import numpy as np
import pytest

from cardnight.art.sounds import SAMPLE_RATE, Sound, samples, wav
from cardnight.art.synthesis import synthesise

pytestmark = pytest.mark.parametrize("sound", Sound)


def test_a_sound_is_short_audible_and_unclipped(sound):
    assert 0.03 < len(samples(sound)) / SAMPLE_RATE < 2
    assert 0.1 < np.abs(samples(sound)).max() < 0.8


def test_a_sound_starts_and_ends_without_a_click(sound):
    assert np.abs(samples(sound)[:2]).max() < 0.005
    assert np.abs(samples(sound)[-100:]).max() < 0.001
    assert abs(samples(sound).mean()) < 0.005


def test_a_sound_does_not_hiss(sound):
    power = np.abs(np.fft.rfft(samples(sound))) ** 2
    hertz = np.fft.rfftfreq(len(samples(sound)), 1 / SAMPLE_RATE)
    assert power[hertz > 8000].sum() < 0.01 * power.sum()


def test_a_sound_is_the_same_every_time(sound):
    assert np.array_equal(synthesise(sound), synthesise(sound))


def test_the_wav_file_holds_the_sound(sound):
    with wave.open(io.BytesIO(wav(sound))) as file:
        assert (file.getnchannels(), file.getframerate()) == (1, SAMPLE_RATE)
        stored = np.frombuffer(file.readframes(file.getnframes()), np.int16)
    np.testing.assert_allclose(stored / 32767, samples(sound), atol=1e-4)
