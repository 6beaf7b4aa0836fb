import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings

from cardnight.games import game_of
from cardnight.games.bigtwo import BIGTWO as BIG_TWO
from cardnight.games.draw import DRAW as POKER
from cardnight.refusal import Refused
from cardnight.store.settings import (
    Settings,
    change_settings,
    last_setup,
    load_settings,
    old_names,
    remember_setup,
)
from cardnight.table import Player
from tests.store.playing import (
    BIGTWO,
    DRAW,
    setup_of,
)
from tests.strategies import any_rules
from tests.tables import setup_for


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.json"


def test_a_first_run_has_the_defaults_and_writes_nothing(home, told):
    assert load_settings(told.append) == Settings()
    assert (last_setup(POKER), old_names(), told, home.exists()) == (None, [], [], False)


def test_the_next_run_has_the_settings_and_loads_nothing_heavy(told):
    assert change_settings(told.append, speed="instant", felt="wine").pause == 0
    code = """import sys; from cardnight.store.settings import load_settings
heavy = {"numpy", "PySide6", "bs4", "asyncio", "rich"}
print(load_settings(print).felt, heavy & sys.modules.keys())"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "wine set()\n"


def test_changes_made_at_once_are_all_kept(told):
    switches = ("muted", "four_colour", "auto_pass", "show_log", "show_tracker")
    with ThreadPoolExecutor(5) as pool:
        list(pool.map(lambda name: change_settings(told.append, **{name: True}), switches))
    assert load_settings(told.append) == Settings(**dict.fromkeys(switches, True))


def test_a_wrong_change_is_refused_before_it_is_saved(file, told):
    with pytest.raises(Refused, match="volume cannot be 101"):
        change_settings(told.append, volume=101)
    assert not file.exists()


@settings(max_examples=25)
@given(rules=any_rules)
def test_the_last_setup_comes_back_without_its_deal_number(rules):
    remember_setup(setup_of(rules, "you", "guest", "hard", seed=5, rounds=3))
    assert last_setup(game_of(rules)) == setup_of(
        rules, "you", "guest", "hard", seed=None, rounds=3
    )


def test_each_game_keeps_its_setup():
    remember_setup(setup_of(BIGTWO, "you", "you", "guest", "easy"))
    remember_setup(setup_for(DRAW, players := (Player("王", 4, person=7), Player("BO", 9))))
    assert (len(last_setup(BIG_TWO).players), last_setup(POKER).players) == (4, players)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_edited_in_notepad_is_read(file, told, encoding):
    file.write_bytes('{\r\n"language": " zh-tw", "speed": "Fast"\r\n}\r\n'.encode(encoding))
    assert (load_settings(told.append), told) == (Settings(language="zh_TW", speed="fast"), [])


def test_settings_are_saved_while_another_program_has_them_open(file, told):
    change_settings(told.append, volume=1)
    with file.open():
        change_settings(told.append, volume=2)
    assert (json.loads(file.read_text())["volume"], told) == (2, [])


def test_one_wrong_value_is_named_once_and_spares_the_rest(file, told):
    file.write_text('{"felt": "pink", "volume": 20, "later": 1, "regulars": [7], "last_draw": []}')
    assert change_settings(told.append, muted=True) == Settings(volume=20, muted=True)
    assert load_settings(told.append).felt == "green"
    assert told == [
        f'{file}: felt cannot be "pink". It may be "green", "blue" or "wine". The default is used.',
        f"{file}: last_draw: It does not fit the format: Expected `object`, got `array`."
        " The default is used.",
    ]
    assert (old_names(), last_setup(POKER)) == ([], None)
    assert json.loads(file.read_text())["later"] == 1


@pytest.mark.parametrize("text", ['{"volume": 2', "[]", "[" * 5000, " " * 100_001], ids=len)
def test_damaged_settings_are_set_aside_and_never_overwritten(file, home, told, text):
    file.write_text(text)
    assert load_settings(told.append) == Settings()
    assert "The default settings are used" in told[0]
    assert change_settings(told.append, volume=9).volume == 9
    assert [aside.read_text() for aside in home.glob("settings-damaged-*.json")] == [text]


def test_newer_settings_are_left_untouched_and_changes_last_for_the_run(file, told):
    file.write_text(newer := '{"version": 2, "volume": 1}')
    assert change_settings(told.append, muted=True) == Settings(muted=True)
    remember_setup(setup_of(DRAW))
    assert last_setup(POKER) is not None
    assert (file.read_text(), len(told)) == (newer, 1)
    assert "from a newer Card Night" in told[0]
