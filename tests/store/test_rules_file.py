import json
import re
import tempfile
from dataclasses import asdict, replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardnight import bigtwo, draw
from cardnight.games import BIGTWO, DRAW, GAMES, game_of
from cardnight.store.rules_file import read_rules, write_rules_file
from cardnight.store.saved_rules import save_rules
from cardnight.words import Problem
from tests.store.playing import SAMPLES
from tests.strategies import any_rules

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
    with pytest.raises(Problem, match=r"are no-limit, .*, jacks-or-better and tournament"):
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
    assert parse_rules(text, game_of(rules)) == rules


SAVED = {
    "byte-order mark and CRLF": TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "old Mac line ends": TEXT.replace("\n", "\r").encode(),
    "ANSI": f"{TEXT}# café".encode("cp1252"),
    "Big5": f"# 阿嬤家的規則\n{TEXT}".encode("cp950"),
    "ANSI with curly quotes": re.sub('"(.*?)"', r"“\1”", TEXT).encode("cp1252"),
    "Big5 with full-width signs": TEXT.replace("=", "＝", 1).encode("cp950"),
    "UTF-16 with no mark": TEXT.encode("utf-16-le"),
    "upper case": TEXT.upper().encode(),
    "pasted from a chat": f"```toml\n{TEXT}```".encode(),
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


@given(st.sampled_from(GAMES), st.lists(st.tuples(keys, values), max_size=2))
def test_whatever_is_typed_gives_rules_or_one_line_of_reason(game, lines):
    try:
        outcome = game_of(parse_rules("\n".join(map(" = ".join, lines)), game)) is game
    except Problem as problem:
        outcome = str(problem).isprintable()
    assert outcome


def test_the_manual_names_every_setting_and_its_examples_work():
    manual = (Path(__file__).parents[2] / "docs" / "house-rules.md").read_text("utf-8")
    for game, example in zip(GAMES, re.findall("```toml(.*?)```", manual, re.S), strict=True):
        assert parse_rules(example, game) not in game.presets.values()


def test_the_later_settings():
    assert read_rules(str(SAMPLES / "steps.toml"), BIGTWO) == replace(
        bigtwo.PRESETS["hong-kong"],
        penalty_steps=((8, 2), (10, 3), (13, 4)),
        double_for_bombs=True,
        feeder_pays=True,
        lowest_wins=True,
        three_player_cards=13,
        clockwise=True,
    )
    tournament = draw.Rules(ante=0, blinds=(25, 50), buy_in=5000, stakes_double_every=10)
    assert read_rules(str(SAMPLES / "tournament.toml"), DRAW) == tournament
    typed = "Ante = 0\nBlinds = 25/50\nBuy-in = $5,000\nStakes double every = 10 hands"
    assert parse_rules(typed, DRAW) == tournament


@pytest.mark.parametrize(
    "typed",
    [
        "penalty_steps = ((8, 2), (10, 3))",
        "penalty_steps = [(8,2),(10,3),]  # as in Python",
        "Penalty steps = 8x2, 10x3",
        "penalty_steps = 10 X 3; 8 X 2",
        "penalty_steps = 8:2 10:3",
        "penalty_steps = 8/2, 10/3",
        "penalty_steps = [8, 2], [10, 3]",
        "penalty_steps = 8+ cards: x2, 10+ cards: x3",
        "penalty_steps = ×2 from 8 cards and ×3 from 10 cards",
        "penalty_steps ＝ ８張以上２倍、１０張以上３倍",
        'penalty_steps = "8x2, 10x3"',
        'penalty_steps = ["8x2", "10x3"]',
        'penalty_steps = [["8", "2"], ["10", "3"]]',
        "penalty_steps = {8 = 2, 10 = 3}",
        'penalty_steps = {"8": 2, "10": 3}',
        "penalty_steps = [\n  [8, 2],\n  [10, 3],\n]",
        "[penalty_steps]\n8 = 2\n10 = 3",
    ],
)
def test_penalty_steps_as_people_type_them(typed):
    assert parse_rules(typed, BIGTWO).penalty_steps == ((8, 2), (10, 3))


def test_a_single_step_needs_no_second_bracket():
    assert parse_rules("penalty_steps = [10, 2]", BIGTWO).penalty_steps == ((10, 2),)


@pytest.mark.parametrize(
    "typed",
    ["8, 10, 13", "[10, 13]", "2x10", "8x2.5", "8x2, 10", "-8x2", "8x3, 10x2", "[]", "yes", "10"],
)
def test_penalty_steps_are_never_guessed(typed):
    with pytest.raises(Problem, match=r"penalty_steps cannot be .* as in \[\[8, 2\], \[10, 3\]\]"):
        parse_rules(f"penalty_steps = {typed}", BIGTWO)


@given(any_rules)
def test_rules_that_are_written_out_read_back_the_same(rules):
    with tempfile.TemporaryDirectory() as folder:
        file = str(Path(folder, "ours.toml"))
        write_rules_file(file, rules, '阿嬤\'s "rules" = [#1]')
        assert read_rules(file, game_of(rules)) == rules


def test_a_file_that_cannot_be_written_says_why(tmp_path, home):
    with pytest.raises(Problem, match="Cannot write"):
        write_rules_file(str(tmp_path / "nowhere" / "ours.toml"), FAMILY, "Ours")
    with pytest.raises(Problem, match="own files"):
        write_rules_file(str(home / "settings.json"), FAMILY, "Ours")


def test_saved_rules_go_by_their_name_unless_a_file_has_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save_rules(pytest.fail, "Mr. Ho", FAMILY)
    assert read_rules("mr.ho", BIGTWO) == FAMILY
    with pytest.raises(Problem, match=r'taiwan-online and "Mr\. Ho"'):
        read_rules("Ho", BIGTWO)
    Path("Mr. Ho").write_text("target = 7")
    assert read_rules("Mr. Ho", BIGTWO) == bigtwo.Rules(target=7)
