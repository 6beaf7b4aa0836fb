"""The mixer, and the real speaker: with no device, and recorded through a private PulseAudio."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest

from cardnight.art.sounds import SAMPLE_RATE, Sound, samples
from cardnight.desktop.sound import Mixer, Speaker
from tests.needs import program

PRELUDE = """
import sys, threading, time
from cardnight.art.sounds import Sound
from cardnight.desktop.sound import Speaker
speaker = Speaker()
"""
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's sound systems")


def mixer_of(*sounds):
    mixer = Mixer()
    for sound in sounds:
        mixer.add(np.array(sound, np.float32))
    return mixer


def python(script):
    return [sys.executable, "-c", PRELUDE + script]


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)


@contextmanager
def running(command, environment, output):
    with (
        output.open("wb") as file,
        subprocess.Popen(command, env=environment, stdout=file) as process,
    ):
        try:
            yield
        finally:
            process.terminate()


def likeness(recording, sound):
    """1 if the sound is somewhere in the recording and nothing else is; 0 if it is absent."""
    size = len(recording) + len(sound)
    overlaps = np.fft.irfft(np.fft.rfft(recording, size) * np.fft.rfft(sound, size).conj())
    return float(overlaps.max() / np.linalg.norm(recording) / np.linalg.norm(sound))


def playing(environment):
    listing = [program("pactl"), "list", "short", "sink-inputs"]
    return bool(subprocess.check_output(listing, env=environment))


@pytest.fixture
def no_audio():
    """An environment in which neither ALSA, JACK nor PulseAudio finds anything."""
    # Not `tmp_path`, which can be too long for a socket's name.
    with tempfile.TemporaryDirectory() as home:
        yield {
            "PATH": os.environ["PATH"],
            "HOME": home,
            "XDG_RUNTIME_DIR": home,
            "ALSA_CONFIG_PATH": os.devnull,
            "JACK_DEFAULT_SERVER": "absent",
            "PULSE_SERVER": f"unix:{home}/pulse.socket",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={home}/absent",
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={home}/absent",
        }


@pytest.fixture
def pulseaudio(no_audio, tmp_path):
    """An environment with a private PulseAudio, whose only output goes nowhere."""
    socket = Path(no_audio["PULSE_SERVER"].removeprefix("unix:"))
    command = [
        *(program("pulseaudio"), "-n", "--daemonize=no", "--exit-idle-time=-1", "--disable-shm"),
        f"--load=module-null-sink rate={SAMPLE_RATE} channels=1 format=float32le norewinds=1",
        f"--load=module-native-protocol-unix socket={socket}",
    ]
    with running(command, no_audio, tmp_path / "pulseaudio.log"):
        wait_until(socket.exists)
        yield no_audio


def test_overlapping_sounds_add_up_and_carry_on_across_reads():
    mixer = mixer_of([0.01, 0.02, 0.03], [0.04])
    assert mixer.read(2) == pytest.approx([0.05, 0.02], abs=1e-3)
    mixer.add(np.array([0.01, 0.01], np.float32))
    assert mixer.read(3) == pytest.approx([0.04, 0.01, 0], abs=1e-3)
    assert not mixer.read(3).any()


def test_gain_scales_the_mix():
    assert mixer_of([0.1, -0.1]).read(2, gain=0.5) == pytest.approx([0.05, -0.05], abs=1e-3)


def test_a_pile_up_is_rounded_off_and_not_clipped():
    loud, louder = mixer_of(*[[0.5, 0.7]] * 3).read(2)
    assert 0.7 < loud < louder < 1


@pytest.mark.parametrize(("asked", "kept"), [(-1, 0), (0.4, 0.4), (7, 1)])
def test_volume_stays_between_0_and_1(asked, kept):
    speaker = Speaker()
    speaker.volume = asked
    assert speaker.volume == kept


def test_nothing_is_loaded_or_started_until_a_sound_can_be_heard():
    script = """
speaker.muted = True
speaker.play(Sound.WIN)
speaker.muted, speaker.volume = False, 0
speaker.play(Sound.WIN)
speaker.volume = 1
assert threading.active_count() == 1
speaker.close()
speaker.play(Sound.WIN)
assert threading.active_count() == 1
assert not {"numpy", "miniaudio"} & set(sys.modules)
"""
    subprocess.run(python(script), check=True)


@linux_only
def test_no_device_means_nothing_on_the_console(no_audio):
    script = """
for sound in Sound:
    speaker.play(sound)
while not speaker._requests.empty():
    time.sleep(0.01)
speaker.close()
print("still heard", file=sys.stderr)
"""
    result = subprocess.run(python(script), env=no_audio, capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "still heard\n")


@linux_only
def test_sound_comes_out_and_the_device_is_let_go_between_sounds(pulseaudio, tmp_path):
    tape = tmp_path / "tape.raw"
    parec = [program("parec"), "--device=null.monitor", "--format=float32le", "--channels=1"]
    parec += [f"--rate={SAMPLE_RATE}", "--latency-msec=50"]
    game = python("for name in sys.stdin: speaker.play(Sound(name.strip()))")
    with (
        running(parec, pulseaudio, tape),
        subprocess.Popen(game, env=pulseaudio, stdin=subprocess.PIPE, text=True) as process,
    ):
        wait_until(lambda: tape.stat().st_size)
        for sound in (Sound.TURN, Sound.PLAY):
            start = tape.stat().st_size // 4
            print(sound, file=process.stdin, flush=True)
            wait_until(lambda: playing(pulseaudio))
            wait_until(lambda: not playing(pulseaudio))
            recording = np.fromfile(tape, np.float32)[start:]
            # A busy machine can drop a block, so demand much less than the usual 0.99.
            assert likeness(recording, samples(sound)) > 0.5
    assert process.returncode == 0


@linux_only
def test_losing_the_device_in_mid_sound_means_nothing_on_the_console(pulseaudio):
    script = """
import select
while not select.select([sys.stdin], [], [], 0.1)[0]:
    speaker.play(Sound.WIN)
speaker.close()
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(python(script), env=pulseaudio, **pipes) as process:
        wait_until(lambda: playing(pulseaudio))
        subprocess.run([program("pactl"), "exit"], env=pulseaudio, check=False)
        wait_until(lambda: not Path(pulseaudio["PULSE_SERVER"].removeprefix("unix:")).exists())
        console, _ = process.communicate(timeout=30)
    assert (process.returncode, console) == (0, b"")
