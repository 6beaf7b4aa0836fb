"""The command line, with pipes for input and output."""

import json
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from cardnight import bigtwo, cli, draw
from cardnight.scene import routes
from cardnight.store.settings import change_settings
from tests.apps import until
from tests.tables import players, setup_for
from tests.terminal.driver import environment, run
from tests.terminal.saved import moves_of, remember_setup, save_match, stored


@pytest.fixture
def command(monkeypatch, capsys):
    """Run it in this process, and return its exit status and what it printed."""

    def command(*arguments):
        monkeypatch.setattr(sys, "argv", ["cardnight", *map(str, arguments)])
        status = 0
        try:
            cli.main()
        except SystemExit as ending:
            status = ending.code
        return status, *capsys.readouterr()

    return command


@pytest.fixture
def windows(monkeypatch):
    """For each window that was opened, its route and the set-up of any table."""
    opened = []

    def run(client):
        screen = until(client, lambda screen: screen.trail)
        table = client.room.now.tables.get(screen.table)
        opened.append((screen.trail[-1], table and table.now.match.setup))

    monkeypatch.setattr("cardnight.desktop.obstacle", lambda: None)
    monkeypatch.setattr("cardnight.desktop.run", run)
    return opened


@pytest.mark.parametrize(
    ("arguments", "route"),
    [
        ("", routes.Home),
        ("resume", routes.AtTable),
        ("resume 1", routes.AtTable),
        ("replay 1", routes.Replay),
        ("learn", routes.Lessons),
        ("puzzles draw", routes.Puzzles),
    ],
)
def test_a_window_opens_where_it_can(command, windows, arguments, route):
    save_match(draw.Rules(), finished=False)
    assert command(*arguments.split()) == (0, "", "")
    assert [type(opened) for opened, _setup in windows] == [route]


def test_an_absent_flag_means_the_default_and_not_the_last_set_up(command, windows):
    remember_setup(setup_for(bigtwo.PRESETS["classic"], players("you", "easy"), rounds=3))
    command("bigtwo")
    command("draw", "--seats", "you:Bo,hard", "--rules", "Pot-Limit", "--rounds", 2, "--seed", 0)
    default, flagged = (setup for _route, setup in windows)
    assert (default.rules, default.rounds, default.seed) == (bigtwo.Rules(), None, None)
    assert [player.kind for player in default.players] == ["you", "normal", "normal", "normal"]
    assert (flagged.rules.betting, flagged.rounds, flagged.seed) == ("pot-limit", 2, 0)
    assert flagged.players[0].name == "Bo"


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("bigtwo --seats you,clever", 1, '"clever" is not a seat'),
        ("bigtwo --seats you", 1, "2 to 4 players, not 1"),
        ("draw --rules taiwan", 1, "jacks-or-better and tournament"),
        ("draw --rounds 0", 1, "rounds cannot be 0"),
        ("draw --seed -1", 1, "seed cannot be -1"),
        ("resume --terminal", 1, "no unfinished match"),
        ("--terminal replay 7", 1, "no match 7"),
        ("review missing.json --terminal", 1, "missing.json"),
        (f"export {10**30} a.json", 1, "no match"),
        ("analyse 7 --round 1 --move 1 --json", 1, "no match 7"),
        ("analyse 7 --round 1", 1, "its round and the move"),
        ("analyse draw --json", 1, "Name a saved match"),
        ("import .", 1, "it is a folder"),
        ("arena draw normal nobody --jobs 1", 1, "no bot"),
        ("host draw --bind nowhere", 1, "not an IP address"),
        ("host draw --port 70000", 2, "--port"),
        ("rules poker", 2, "'poker' is not one of"),
    ],
)
def test_what_is_wrong_is_named(command, windows, monkeypatch, arguments, status, cause):
    monkeypatch.setattr("signal.signal", lambda number, handler: None)
    ended, printed, complaint = command(*arguments.split())
    assert (ended, printed, windows) == (status, "", [])
    assert cause in complaint


@pytest.mark.parametrize(("game", "more"), [("bigtwo", []), ("draw", ["--rounds", 20])])
def test_bots_alone_play_to_the_end_without_pauses(game, more):
    change_settings(pytest.fail, speed="relaxed")  # at which it would outlast the driver's patience
    result = run(game, "--seats", "easy,normal,random,easy", "--seed", 1, *more)
    assert result.returncode == 0
    assert "no display" in result.stderr
    assert result.stdout.rstrip().endswith("wins the match!")
    assert stored().over


def test_history_export_import_and_replay(command, tmp_path, monkeypatch):
    assert command("history", "--json") == (0, "[]\n", "")
    save_match(bigtwo.Rules())
    save_match(draw.Rules(), finished=False)
    listed = json.loads(command("history", "--json")[1])
    assert [(match["id"], match["game"], match["finished"]) for match in listed] == [
        (2, "draw", False),
        (1, "bigtwo", True),
    ]
    assert "\tFive-card draw\tUnfinished\t1 hand\tAnn " in command("history")[1].splitlines()[0]
    assert command("export", 1, "match.json") == (0, "", "")

    moves = moves_of(1)
    monkeypatch.setenv("CARDNIGHT_HOME", str(tmp_path / "elsewhere"))
    told = command("replay", "match.json", "--terminal")[1]
    assert told.count(" played ") + told.count(" passed.") == len(moves)
    assert "match 1" in command("import", "match.json")[1]
    assert moves_of(1) == moves


def test_with_no_evening_there_are_no_standings(command):
    assert command("standings", "--json") == (0, "[]\n", "")
    assert command("standings")[1].strip() == "No evening has a finished round yet."


def test_the_rules_follow_the_flag(command):
    assert "usually the 3♣" in command("rules", "bigtwo")[1]
    assert "usually the 3♦" in command("rules", "BigTwo", "--rules", "hong-kong")[1]


def test_the_arena_reports_as_a_table_or_as_json(command):
    arguments = ("arena", "draw", "always-call", "random", "--seed", 1, "--jobs", 1)
    report = json.loads(command(*arguments, "--json")[1])
    assert (report["deals"], report["rounds"], report["unit"]) == (200, 400, "antes")
    assert f"{report['bots'][0]['payoff']['mean']:+.2f} ± " in command(*arguments)[1]


def test_help_follows_the_language(command):
    assert "Play Big Two." in command("--help")[1]
    change_settings(pytest.fail, language="zh_TW")
    assert "玩大老二" in command("--help")[1]


def test_the_version_is_the_projects(command):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    assert command("--version") == (0, f"cardnight {project['version']}\n", "")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has launcher entries")
def test_the_launcher_entry(command, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    entry = tmp_path / "applications" / "cardnight.desktop"
    assert str(entry) in command("launcher")[1]
    assert "-m cardnight" in entry.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [([], {"typer", "rich"}), (["--help"], {"rich", "PySide6"}), (["history"], {"PySide6"})],
)
def test_no_more_is_imported_than_is_needed(arguments, unwanted):
    script = """
import atexit, sys
from cardnight import cli, desktop
desktop.obstacle, desktop.run = lambda: None, lambda client: None
atexit.register(lambda: print(*sys.modules))
cli.main()
"""
    loaded = subprocess.check_output(
        [sys.executable, "-c", script, *arguments], env=environment(), encoding="utf-8"
    )
    assert "cardnight.cli" in loaded.split()
    assert (unwanted | {"numba", "numpy", "aiohttp"}).isdisjoint(loaded.split())
