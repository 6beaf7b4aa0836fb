"""Every screen fits 80 by 24, under any rules, in both languages, and with the longest names."""

import random
import re
from contextlib import closing
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from cardnight import bigtwo, draw
from cardnight.control import Controller, Visit
from cardnight.games import game_of
from cardnight.scene import Advice, Remark, commands
from cardnight.store.settings import change_settings
from cardnight.table import Player, Table
from cardnight.terminal.follower import Follower
from cardnight.terminal.match import MatchScreen
from cardnight.terminal.rules import show_rules
from cardnight.words.language import LANGUAGES
from tests.strategies import any_rules
from tests.tables import setup_for
from tests.terminal.driver import COLUMNS, ROWS
from tests.terminal.saved import save_match

CLEAR = "\x1b[2J"
NAMES = ("陳" * 20, "W" * 20, "[bold]Zoë[/]", "林美玲", "Al")

in_both_languages = pytest.mark.parametrize("language", LANGUAGES)


def assert_fits(shown):
    """Leaving a row for the prompt, and one for its Enter."""
    lines = shown.strip("\n").splitlines()
    assert len(lines) <= ROWS - 2, shown
    assert max(map(cell_len, lines)) <= COLUMNS, shown


def full_table(rules, seed):
    game = game_of(rules)
    names = NAMES[: game.players[seed % 2 - 1]]
    players = tuple(Player(name, seat) for seat, name in enumerate(names))
    return Table(game.new_match(setup_for(rules, players, seed, rounds=1 + seed % 3)).dealt())


@in_both_languages
@settings(max_examples=6)
@given(rules=any_rules, seed=st.integers(0, 1000))
def test_curtains_turns_and_boards_fit(terminal, printed, monkeypatch, language, rules, seed):
    terminal.change_settings(language=language, show_tracker=True)
    monkeypatch.setattr(type(terminal), "clears", True)
    monkeypatch.setattr("cardnight.draw.bots.equity", lambda view: 0.5)
    table, rng = full_table(rules, seed), random.Random(seed)

    def wordy(view):
        previews = (view.game.preview(move, view.round) for move in view.round.moves[-3:])
        return tuple(
            Advice(p.move, p.cards, 0, "x" * 36, "y" * 26, "reason " * 28, Remark("z" * 14))
            for p in previews
        )

    def answer(unless):
        shown, scene = printed.tear_off(), controller.scene()
        if CLEAR in shown:
            assert_fits(shown.rpartition(CLEAR)[2].rpartition("\n")[0])
        if scene.board:
            raise EOFError
        if not scene.own_turn:
            return ""
        move = rng.choice(table.match.state.view(scene.seat).moves)
        return "v" if rng.random() < 0.2 else str(move)

    monkeypatch.setattr("cardnight.coach.advise", wordy)
    monkeypatch.setattr("cardnight.coach.first_advice", wordy)
    monkeypatch.setattr(terminal.keyboard, "line", answer)
    with closing(Controller(table, None)) as controller:
        controller.send(commands.SetCustoms("coach", True)).result()
        with pytest.raises(EOFError):
            MatchScreen(Follower(terminal, partial(Visit.at, controller)), controller).run()
    printed.tear_off()


@in_both_languages
@settings(max_examples=25)
@given(rules=any_rules)
def test_the_rules_fit(terminal, printed, monkeypatch, language, rules):
    terminal.change_settings(language=language)
    monkeypatch.setattr(terminal, "ask", lambda read: assert_fits(printed.tear_off()))
    show_rules(terminal, rules)


@in_both_languages
@pytest.mark.parametrize("rules", [*bigtwo.PRESETS.values(), *draw.PRESETS.values()])
def test_a_preset_takes_four_screens_at_most(terminal, monkeypatch, language, rules):
    terminal.change_settings(language=language)
    prompts = []
    monkeypatch.setattr(terminal, "ask", prompts.append)
    show_rules(terminal, rules)
    assert 2 <= len(prompts) <= 4


def test_chinese_names_line_up(start):
    session = start("bigtwo", "--terminal", "--seats", "you:陳小明,easy:Al,easy:林,easy:José")
    columns = {cell_len(line[: line.index("points")]) for line in session.lines if "points" in line}
    assert len(columns) == 1


@in_both_languages
def test_a_storm_of_keys_breaks_no_screen(start, language):
    """The driver checks each screen. What takes time to think is left out."""
    change_settings(pytest.fail, language=language)
    save_match(draw.Rules(), rounds=3)
    session, rng = start("--terminal"), random.Random(language)
    slow = "Review|覆盤|Hard|困難|Expert|專家|Speed|速度"
    odd = ["1", "2", "3", "4", "", "q", "99", "²", "[/]", "\x1b[A", "牌", "-"]
    for _ in range(150):
        keys = re.findall(r"(?:^ +|  |/)([a-uw-z]|\d+) ", session.screen, re.MULTILINE)
        typed = rng.choice(keys if keys and rng.random() < 0.8 else odd)
        if "Card Night" in session.screen:
            typed = rng.choice("112234566")
        if not re.search(f" {re.escape(typed)}  .*({slow})", session.screen):
            session.type(typed)
    assert session.interrupt() == 130
