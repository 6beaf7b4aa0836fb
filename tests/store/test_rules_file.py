import json
import re
import tempfile
from dataclasses import asdict, fields, replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardnight import bigtwo, draw
from cardnight.store.rules_file import read_rules
from cardnight.table import Game
from cardnight.words import Problem
from tests.store.playing import SAMPLES
from tests.strategies import any_rules

BIGTWO, DRAW = Game
FAMILY = replace(
    bigtwo.PRESETS["hong-kong"],
    bombs=True,
    double_for_twos="each",
    suit_order="cdhs",
    straight_order=("A2345", "34567", "6789T", "TJQKA"),
    target=100,
)
TEXT = (SAMPLES / "family.toml").read_text()


def parse_rules(text, game):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "ours.toml")
        file.write_bytes(text.encode() if isinstance(text, str) else text)
        return read_rules(str(file), game)


@pytest.mark.parametrize("name", ["hong-kong", " Hong Kong ", "HONG_KONG", "hongkong"])
def test_a_preset_by_name(name):
    assert read_rules(name, BIGTWO) == bigtwo.PRESETS["hong-kong"]


def test_an_unknown_name_lists_the_presets():
    with pytest.raises(Problem, match="are no-limit, pot-limit and fixed-limit"):
        read_rules("taiwan", DRAW)
    with pytest.raises(Problem, match=r"Cannot read ours\.toml: there is no such file"):
        read_rules("ours.toml", DRAW)


def test_a_file_starts_from_a_preset_or_from_the_defaults():
    assert read_rules(str(SAMPLES / "family.toml"), BIGTWO) == FAMILY
    assert read_rules(str(SAMPLES / "blinds.toml"), DRAW) == draw.Rules(
        betting="pot-limit", ante=0, blinds=(5, 10), bet=1000, max_draw=3, four_with_ace=True
    )
    assert parse_rules("ante = 5", DRAW) == draw.Rules(ante=5)


@given(any_rules)
def test_any_rules_can_be_written_in_a_file(rules):
    text = "\n".join(f"{key} = {json.dumps(value)}" for key, value in asdict(rules).items())
    assert parse_rules(text, Game.of(rules)) == rules


SAVED = {
    "byte-order mark and CRLF": TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "old Mac line ends": TEXT.replace("\n", "\r").encode(),
    "ANSI": f"{TEXT}# café".encode("cp1252"),
    "Big5": f"# 阿嬤家的規則\n{TEXT}".encode("cp950"),
    "upper case": TEXT.upper().encode(),
    "title case": TEXT.title().encode(),
    "stray spaces": TEXT.replace('"', ' " ').replace("\n", " \t\n\u00a0").encode(),
    "curly quotes": re.sub('"(.*?)"', r"“\1”", TEXT).encode(),
    "full-width signs": TEXT.replace("=", "＝").replace(",", "，").encode(),
    "spaces and hyphens in keys": TEXT.replace("_for_", " for ").replace("_", "-").encode(),
    "under a heading": f"game = 'Big Two'\n[Rules]\n{TEXT}".encode(),
    "no quotes or brackets": re.sub(r'["\[\]]', "", TEXT).encode(),
    "no quotes": TEXT.replace('"', "").encode(),
    "as the cards show": TEXT.replace("cdhs", "♣ ♦ ♥ ♠").replace("6789T", "6 7 8 9 10").encode(),
    "a list on many lines": TEXT.replace(", ", ",  # next\n").replace("true", "Yes").encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_as_people_save_it(way):
    assert parse_rules(SAVED[way], BIGTWO) == FAMILY


def test_numbers_as_people_write_them():
    assert parse_rules("bet = 1,000\nblinds = 5/10\nante = '7'", DRAW) == draw.Rules(
        bet=1000, blinds=(5, 10), ante=7
    )


MISTAKES = [
    (BIGTWO, "bomb = true", 'no setting "bomb". Did you mean bombs? The settings are preset, suit'),
    (BIGTWO, "bombs = 'maybe'", 'bombs cannot be "maybe". It may be true or false.'),
    (BIGTWO, "preset = 'macau'", 'cannot be "macau". It may be "taiwan", "hong-kong", "pusoy-dos"'),
    (BIGTWO, "target = 0", "target cannot be 0. It must be a whole number from 1 to 100,000."),
    (BIGTWO, "target = 1.000", "target cannot be 1.0."),
    (BIGTWO, "suit_order = 'cdhh'", "Give each suit once"),
    (BIGTWO, "straight_order = ['A2346']", 'cannot hold "A2346"'),
    (BIGTWO, "straight_order = []", "switch off straights"),
    (BIGTWO, "game = 'draw'", "These rules are for Five-card draw, not Big Two."),
    (BIGTWO, "bombs = true\nBombs = false", '"bombs" is given twice.'),
    (BIGTWO, "bombs = true\nbombs = false", 'Line 2 ("bombs = false") gives a setting for the'),
    (BIGTWO, "\n\nbombs: true", 'Line 3 ("bombs: true") cannot be read.'),
    (BIGTWO, "straight_order = ['A2345',\n", "Line 1 "),
    (BIGTWO, "target = " + "9" * 5000, "Line 1 is too long"),
    (BIGTWO, "target = " + "[\n" * 5000, "nested too deeply"),
    (BIGTWO, "#\n" * 10_001, "is too large: the limit is 20,000 bytes."),
    (DRAW, "ante = 0", "ante can be 0 only when there are blinds."),
    (DRAW, "four_with_ace = true", "four_with_ace needs max_draw to be 3, not 5."),
    (DRAW, "blinds = [10, 5]", "Give the small, then the big"),
    (DRAW, "preset = 'pot-limit'\nbetting = 'limit'", 'It may be "no-limit", "pot-limit" or'),
]


@pytest.mark.parametrize(("game", "text", "reason"), MISTAKES, ids=range(len(MISTAKES)))
def test_a_mistake_is_named_with_what_is_allowed(game, text, reason):
    with pytest.raises(Problem, match=rf"ours\.toml.*{re.escape(reason)}"):
        parse_rules(text, game)


keys = st.sampled_from(["preset", "game", *asdict(FAMILY), *asdict(draw.Rules())])
values = st.text("[]{}\"',./=#\\\n 0159-+:_aeTtrufnA♣", max_size=12) | st.text(max_size=4)


@given(st.sampled_from(Game), st.lists(st.tuples(keys, values), max_size=2))
def test_whatever_is_typed_gives_rules_or_one_line_of_reason(game, lines):
    try:
        outcome = Game.of(parse_rules("\n".join(map(" = ".join, lines)), game)) is game
    except Problem as problem:
        outcome = str(problem).isprintable()
    assert outcome


def test_the_manual_names_every_setting_and_its_examples_work():
    manual = (Path(__file__).parents[2] / "docs" / "house-rules.md").read_text("utf-8")
    for game, example in zip(Game, re.findall("```toml(.*?)```", manual, re.S), strict=True):
        assert parse_rules(example, game) not in game.presets.values()
        assert [it.name for it in fields(game.default_rules) if f"`{it.name}`" not in manual] == []
