"""The manual's examples run, and its tables and links are true."""

import doctest
import re
from dataclasses import fields
from pathlib import Path

import pytest

import cardnight
from cardnight import bigtwo, draw
from cardnight.arena import Contest, play_contest
from cardnight.games import GAMES

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def code_blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


def test_the_python_examples_give_what_they_show():
    source = "\n".join(code_blocks("python.md", "pycon"))
    examples = doctest.DocTestParser().get_doctest(source, {}, "python.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted
    assert not failed


@pytest.mark.parametrize("module", [cardnight, bigtwo, draw])
def test_the_public_names_are_those_listed(module):
    row = re.search(rf"^\| `{module.__name__}` \|(.*)", page("python.md"), re.MULTILINE)[1]
    assert sorted(re.findall(r"`(\w+)`", row)) == sorted(module.__all__)


def test_the_ten_line_bot_plays_in_the_arena(tmp_path, monkeypatch):
    (source,) = code_blocks("arena.md", "python")
    (tmp_path / "mine.py").write_text(source)
    monkeypatch.chdir(tmp_path)
    mine, _ = play_contest(Contest(bigtwo.Rules(), ("mine:Longest", "random"), 10, 1), jobs=1)
    assert len(source.splitlines()) == 10
    assert mine.win_rate.mean > 0


@pytest.mark.parametrize("game", GAMES)
def test_every_setting_preset_and_bot_is_described(game):
    names = [field.name for field in fields(game.default_rules)] + list(game.presets)
    assert [name for name in names if f"`{name}`" not in page("rules.md")] == []
    assert [name for name in game.bot_names if f"`{name}`" not in page("arena.md")] == []


@pytest.mark.parametrize("path", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    links = re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)", path.read_text(encoding="utf-8"))
    for name, anchor in links:
        target = path.parent / (name or path.name)
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def anchors(path):
    headings = re.findall("^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def test_the_manual_is_short():
    assert sum(len(path.read_text(encoding="utf-8").split()) for path in PAGES) <= 19_000
