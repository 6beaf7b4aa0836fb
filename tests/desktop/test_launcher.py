import configparser
import sys
from pathlib import Path

import pytest

from cardnight.desktop import install_launcher
from cardnight.words import Problem

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has launcher entries")


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    return tmp_path / "data"


def read(path):
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(path, encoding="utf-8")
    return entry["Desktop Entry"]


def test_the_settings_add_an_entry_that_starts_this_python(user, data):
    assert not data.exists()
    user.click("Settings")
    user.click("Add")
    entry = read(data / "applications/cardnight.desktop")
    assert entry["Exec"] == f'"{sys.executable}" -m cardnight'
    assert Path(entry["Icon"]).read_text().startswith("<svg")
    assert user.notices == ["Card Night is now in the applications menu."]


def test_an_awkward_path_is_quoted_as_the_specification_says(monkeypatch):
    monkeypatch.setattr(sys, "executable", '/my "games"/100%/$a\\b/python')
    wanted = r'"/my \\"games\\"/100%%/\\$a\\\\b/python" -m cardnight'
    assert read(install_launcher())["Exec"] == wanted


def test_a_folder_that_cannot_be_written_is_named(data):
    data.write_text("a file, where a folder should be")
    with pytest.raises(Problem, match=f"could not be written to {data}"):
        install_launcher()


def test_other_systems_are_told_that_they_have_none(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(Problem, match="only on Linux"):
        install_launcher()
