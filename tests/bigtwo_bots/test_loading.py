"""What is imported and compiled when, seen from fresh processes."""

import os
import random
import re
import runpy
import subprocess
import sys
from pathlib import Path

import llvmlite.binding
import pytest

from cardnight import bigtwo
from cardnight.bigtwo.bots import loading
from cardnight.bigtwo.bots.choosing import options
from cardnight.bigtwo.bots.compiled import cache, compiler, kernels
from tests.bigtwo_bots.rounds import context_of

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


def test_there_are_moves_and_first_opinions_while_another_process_compiles(tmp_path):
    script = """
import os, time
from filelock import FileLock
from cardnight.bigtwo.bots import first_opinion, is_ready, loading, searchers, warm_up
from cardnight.bigtwo.bots.compiled import cache

compiling = FileLock(cache.folder().parent / cache.LOCK)
compiling.acquire()
warm_up()
while not loading.LOADER.has_networks:
    time.sleep(0.01)
searchers._PATIENCE = 0
state = bigtwo.deal(4)
assert first_opinion(state.view(state.turn)) and not is_ready()
print(play("expert", 60), "numba" in sys.modules, flush=True)
os._exit(0)
"""
    state, moves = bigtwo.deal(4, rng=random.Random(2)), []
    while state.turn is not None and len(moves) < 20:
        context = context_of(view := state.view(state.turn))
        moves.append(str(context.encoded.move(next(iter(options(view, context))))))
        state = state.play(moves[-1])
    assert printed(script, NUMBA_CACHE_DIR=str(tmp_path)) == f"{moves} False"


@pytest.mark.parametrize(
    ("sabotage", "told"),
    [
        ("numba", "Numba is not installed"),
        ("cardnight.bigtwo.bots.compiled.kernels", "cannot be loaded.*ModuleNotFoundError"),
    ],
)
def test_without_compiled_code_the_game_goes_on_and_says_so_once(sabotage, told):
    script = f"""
import warnings
sys.modules[{sabotage!r}] = None
with warnings.catch_warnings(record=True) as given:
    warnings.simplefilter("always")
    state = bigtwo.deal(2, rng=random.Random(1))
    assert play("expert", None) and play("hard", 0.5)
    assert bigtwo.bots.appraise(state.view(state.turn))
assert [str(each.message) for each in given] == [str(bigtwo.bots.weakness())]
print(bigtwo.bots.weakness())
"""
    assert re.search(told, printed(script))


def test_asking_about_a_weakness_imports_nothing_heavy():
    assert printed("print(bigtwo.bots.weakness(), 'numpy' in sys.modules)") == "None False"


def twice(number: int) -> int:
    return 2 * number


def test_a_damaged_cache_is_reported_and_done_without(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(compiler, "folder", lambda: tmp_path / "cache")
    compiler.cached_kernel(twice)
    (index,) = tmp_path.rglob("*.nbi")
    assert len(str(index)) - len(str(tmp_path / "cache")) < 259 - cache.LONGEST_FOLDER
    index.write_bytes(b"damaged")
    assert compiler.cached_kernel(twice)(21) == 42
    assert "unusable" in caplog.text
    assert not index.exists()


def test_a_deep_install_caches_where_windows_can_reach(tmp_path, monkeypatch):
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    monkeypatch.setattr(cache, "_HERE", tmp_path / ("deep" * 30))
    monkeypatch.setattr(cache, "_USERS", tmp_path / "cache")
    assert cache.folder.__wrapped__().parent == tmp_path / "cache"


@pytest.fixture
def unwritable(tmp_path, monkeypatch):
    """A folder that not even root can make, as the package's own."""
    (tmp_path / "file").touch()
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    monkeypatch.setattr(cache, "_HERE", tmp_path / "file")
    return tmp_path / "file"


@pytest.mark.usefixtures("unwritable")
def test_a_read_only_install_caches_in_the_users_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_USERS", tmp_path / "cache")
    assert cache.folder.__wrapped__().is_relative_to(tmp_path / "cache")


def test_with_nowhere_to_write_there_is_no_cache(unwritable, monkeypatch):
    monkeypatch.setattr(cache, "_USERS", unwritable)
    assert cache.folder.__wrapped__() is None


def test_a_change_to_any_source_gets_a_new_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_HERE", tmp_path / "compiled")
    source = tmp_path / "core" / "bits.py"
    source.parent.mkdir()
    source.write_text("DECK = 1")
    before = cache.folder.__wrapped__()
    source.write_text("DECK = 2")
    assert cache.folder.__wrapped__() != before


def test_the_app_has_one_cache_wherever_it_lies_and_writes_nothing_in_itself(tmp_path, monkeypatch):
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    monkeypatch.setattr(cache, "_IN_THE_APP", True)
    monkeypatch.setattr(cache, "_USERS", tmp_path / "cache")
    monkeypatch.setattr(sys.modules["numba"].__spec__, "origin", str(tmp_path / "not shipped"))
    places = set()
    for name in ("downloads", "applications"):
        monkeypatch.setattr(cache, "_HERE", tmp_path / name)
        places.add(cache.folder.__wrapped__())
    assert [place.parent for place in places] == list(tmp_path.iterdir()) == [tmp_path / "cache"]


def test_compiled_code_is_found_again_after_its_source_has_moved(tmp_path, monkeypatch):
    monkeypatch.setattr(compiler, "folder", lambda: tmp_path / "cache")
    hits = []
    for name in ("downloads", "applications"):
        source = tmp_path / name / "sums.py"
        source.parent.mkdir()
        source.write_text("def twice(number: int) -> int: return 2 * number")
        kernel = compiler.cached_kernel(runpy.run_path(str(source), run_name=__name__)["twice"])
        assert kernel(21) == 42
        hits.append(kernel.stats.cache_hits.total())
    assert hits == [0, 1]


@pytest.fixture
def fillers(tmp_path, monkeypatch):
    """The commands of the processes that were asked to compile, for which nothing is compiled."""
    commands = []

    def run(command, **_options):
        commands.append(command)
        cache._fill(tmp_path)

    monkeypatch.setattr(cache, "folder", lambda: tmp_path)
    monkeypatch.setattr(cache.subprocess, "run", run)
    return commands


def test_the_compiler_is_started_in_the_one_way_that_the_app_knows(fillers):
    cache.fill_in_background()
    assert fillers == [[sys.executable, "-m", cache.__name__]]


@pytest.mark.parametrize(
    ("trait", "other"),
    [("get_host_cpu_name", str), ("get_host_cpu_features", llvmlite.binding.FeatureMap)],
)
def test_another_processor_is_compiled_for_in_the_background(fillers, monkeypatch, trait, other):
    def compilings_after_a_load():
        loader = loading._Loader()
        loader.wait()
        assert loader.has_kernels
        return len(fillers)

    assert [compilings_after_a_load(), compilings_after_a_load()] == [1, 1]
    monkeypatch.setattr(llvmlite.binding, trait, other)
    assert [compilings_after_a_load(), compilings_after_a_load()] == [2, 2]


def test_a_launch_that_finds_a_cache_loads_no_llvm():
    script = "bigtwo.bots.precompile(); print('llvmlite' in sys.modules)"
    assert printed(script) == "False"


def test_every_kernel_runs_without_the_gil():
    compiled = [each for each in vars(kernels).values() if hasattr(each, "targetoptions")]
    assert compiled
    assert all(each.targetoptions["nogil"] for each in compiled)


def test_the_weights_are_small():
    assert Path(bigtwo.bots.__file__).with_name("weights.npz").stat().st_size < 2_500_000
