"""What is imported and compiled when, seen from fresh processes."""

import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from cardnight import bigtwo
from cardnight.bigtwo.bots.compiled import cache, kernels
from cardnight.bigtwo.bots.study import Study

ROUND = """
import random, sys
from cardnight import bigtwo

def play(name, seconds):
    bot, state, moves = bigtwo.bot(name, 5, seconds), bigtwo.deal(4, rng=random.Random(2)), []
    while state.turn is not None and len(moves) < 20:
        moves.append(str(bot.choose(state.view(state.turn))))
        state = state.play(moves[-1])
    return moves
"""


def printed(script, **environment):
    done = subprocess.run(
        [sys.executable, "-c", ROUND + script],
        env={**os.environ, **environment},
        capture_output=True,
        text=True,
        check=True,
    )
    assert not done.stderr
    return done.stdout.strip()


def test_easy_and_normal_load_neither_numpy_nor_numba():
    script = "play('easy', None), play('normal', None); print({'numpy', 'numba'} & {*sys.modules})"
    assert printed(script) == "set()"


def test_a_seeded_bot_plays_alike_in_a_process_that_has_yet_to_load():
    here = {}
    exec(ROUND, here)
    moves = [here["play"](name, None) for name in ("expert", "hard")]
    assert printed("print([play('expert', None), play('hard', None)])") == str(moves)


def test_the_expert_plays_by_its_policy_while_another_process_compiles(tmp_path):
    script = """
import os, time
from filelock import FileLock
from cardnight.bigtwo.bots import loading, searchers, warm_up
from cardnight.bigtwo.bots.compiled import cache

compiling = FileLock(cache.folder().parent / cache.LOCK)
compiling.acquire()
warm_up()
while not loading.LOADER.has_networks:
    time.sleep(0.01)
searchers._PATIENCE = 0
print(play("expert", 60), "numba" in sys.modules, flush=True)
os._exit(0)
"""
    state, moves = bigtwo.deal(4, rng=random.Random(2)), []
    while len(moves) < 20:
        study = Study(state.view(state.turn), dice=0)
        moves.append(str(study.reading.move(next(iter(study.instincts())))))
        state = state.play(moves[-1])
    assert printed(script, NUMBA_CACHE_DIR=str(tmp_path)) == f"{moves} False"


@pytest.fixture
def unwritable(tmp_path, monkeypatch):
    """A folder that not even root can make, as the package's own."""
    (tmp_path / "file").touch()
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    monkeypatch.setattr(cache, "_HERE", tmp_path / "file")
    return tmp_path / "file"


@pytest.mark.usefixtures("unwritable")
def test_a_read_only_install_caches_in_the_users_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "user_cache_path", lambda: tmp_path / "cache")
    assert cache.folder.__wrapped__().is_relative_to(tmp_path / "cache")


def test_with_nowhere_to_write_there_is_no_cache(unwritable, monkeypatch):
    monkeypatch.setattr(cache, "user_cache_path", lambda: unwritable)
    assert cache.folder.__wrapped__() is None


def test_a_change_to_any_source_gets_a_new_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_HERE", tmp_path / "compiled")
    source = tmp_path / "core" / "bits.py"
    source.parent.mkdir()
    source.write_text("DECK = 1")
    before = cache.folder.__wrapped__()
    source.write_text("DECK = 2")
    assert cache.folder.__wrapped__() != before


def test_every_kernel_runs_without_the_gil():
    compiled = [each for each in vars(kernels).values() if hasattr(each, "targetoptions")]
    assert compiled
    assert all(each.targetoptions["nogil"] for each in compiled)


def test_the_weights_are_small():
    assert Path(bigtwo.bots.__file__).with_name("weights.npz").stat().st_size < 2_500_000
