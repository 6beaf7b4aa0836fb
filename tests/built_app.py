"""The app that `scripts/bundle` last built, unpacked as a user would. `.ci/app` runs this."""

import json
import platform
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from benchmarks.virtual_display import virtual_display, wait_for
from cardnight.bigtwo.bots.compiled import cache
from tests import test_whole_program
from tests.needs import program
from tests.test_whole_program import (  # noqa: F401
    CARDNIGHT,
    output,
    test_a_guest_plays_a_hosted_round,
    test_a_match_is_played_in_the_terminal_and_saved,
)

DIST = Path(__file__).parent.parent / "dist"
SYSTEM, PROGRAM = {
    "Linux": ("linux", "cardnight"),
    "Windows": ("windows", "Card Night.exe"),
    "Darwin": ("macos", "Card Night.app/Contents/MacOS/Card Night"),
}[platform.system()]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    (archive,) = DIST.glob(f"cardnight-{version('cardnight')}-{SYSTEM}-*")
    downloads = tmp_path_factory.mktemp("app") / "my 下載"
    shutil.unpack_archive(archive, downloads)
    yield downloads / "Card Night"
    shutil.rmtree(downloads)


@pytest.fixture(scope="module")
def caches(tmp_path_factory):
    return tmp_path_factory.mktemp("caches")


@pytest.fixture(autouse=True)
def cardnight(folder, caches, monkeypatch):
    monkeypatch.setattr(test_whole_program, "CARDNIGHT", (folder / PROGRAM,))
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    for name in ("XDG_CACHE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(caches))
    return folder / PROGRAM


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != cache.LOCK)
    return {path.relative_to(folder): path.stat().st_mtime_ns for path in files}


def test_the_expert_is_compiled_once_and_plays_as_it_does_from_source(folder, caches):
    """An expert that had no compiled code would warn, and `output` allows no warning."""
    contest = ["arena", "bigtwo", "expert", "hard", "--deals", "1", "--seed", "1", "--json"]
    unpacked = files_in(folder)
    played = json.loads(output(folder / PROGRAM, *contest))
    assert played == json.loads(output(*CARDNIGHT, *contest))
    (marker,) = caches.rglob(f"filled-{cache.this_processor()}")
    assert marker.parent.name == f"app-{cache._version()}"
    compiled = files_in(caches)
    assert any(path.match("tasks.think-*.nbc") for path in compiled)

    moved = folder.rename(folder.with_name("moved"))
    try:
        assert json.loads(output(moved / PROGRAM, *contest)) == played
    finally:
        moved.rename(folder)
    assert (files_in(caches), files_in(folder)) == (compiled, unpacked)


def test_the_arena_plays_in_other_processes(cardnight):
    contest = "arena draw expert easy --deals 40 --seed 1 --json --jobs"
    assert output(cardnight, *contest.split(), "2") == output(*CARDNIGHT, *contest.split(), "1")


def test_it_has_every_data_file_and_says_its_version(folder, cardnight):
    source = Path(cache.__file__).parents[3]
    data = [path for path in files_in(source) if "__pycache__" not in path.parts]
    (shipped,) = {path.resolve().parent for path in folder.rglob("cardnight/py.typed")}
    assert [path for path in data if path.suffix != ".py" and not (shipped / path).exists()] == []
    assert output(cardnight, "--version") == f"cardnight {version('cardnight')}\n"


def test_it_reads_a_file_in_big5_and_speaks_chinese(cardnight, tmp_path, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "zh_TW")
    rules = tmp_path / "rules.toml"
    rules.write_text("# 阿嬤家的規則，過年的時候大家一起玩\nante = 7\n", encoding="cp950")
    assert "底池" in output(cardnight, "rules", "draw", "--rules", rules)


def test_the_library_that_plays_sounds_loads(cardnight):
    """Without it the game is silent, and says nothing."""
    assert output(cardnight, "-m", "miniaudio") == ""


def test_the_licences_come_with_it(folder):
    lines = (folder / "Licences.txt").read_text(encoding="utf-8").splitlines()
    assert {f"{name} {version(name)}" for name in ("cardnight", "numba", "aiohttp")} < {*lines}
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in map(str.strip, lines)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a virtual display")
@pytest.mark.parametrize("arguments", [[], ["-m", "cardnight"]], ids=["itself", "launcher entry"])
def test_a_double_click_opens_the_lobby(cardnight, arguments):
    focus = ["search", "--onlyvisible", "--name", "Card Night", "windowfocus", "--sync"]
    with virtual_display(program("Xvfb")) as screen:
        on_screen = {"env": screen.environment, "stdin": subprocess.DEVNULL}
        with subprocess.Popen([cardnight, *arguments], stderr=subprocess.PIPE, **on_screen) as game:
            try:
                wait_for(screen.shows_gold)
                for action in (focus, ["key", "ctrl+q"]):
                    subprocess.run([program("xdotool"), *action], check=True, **on_screen)
                complaints = game.communicate(timeout=60)[1]
            finally:
                game.kill()
    assert (game.returncode, complaints) == (0, b"")
