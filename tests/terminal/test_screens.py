"""Every screen fits 80 by 24, under any rules, in both languages, and with the longest names."""

import random
import re
from contextlib import closing

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from cardnight import bigtwo, draw
from cardnight.games import game_named, game_of
from cardnight.scene import Advice, Remark, commands, routes
from cardnight.store.settings import change_settings
from cardnight.table import Player
from cardnight.terminal.main import show_screens
from cardnight.terminal.session import Session
from cardnight.words.language import LANGUAGES
from tests.apps import do, go, press
from tests.strategies import any_rules
from tests.tables import setup_for
from tests.terminal.driver import COLUMNS, PATIENCE, ROWS
from tests.terminal.saved import save_match

CLEAR = "\x1b[2J"
NAMES = ("陳" * 20, "W" * 20, "[bold]Zoë[/]", "林美玲", "Al")

in_every_language = pytest.mark.parametrize("language", LANGUAGES)


def assert_fits(shown):
    """Leaving a row for the prompt, and one for its Enter."""
    lines = shown.strip("\n").splitlines()
    assert len(lines) <= ROWS - 2, shown
    assert max(map(cell_len, lines)) <= COLUMNS, shown


def full_table(rules, seed):
    names = NAMES[: game_of(rules).players[seed % 2 - 1]]
    players = tuple(Player(name, seat) for seat, name in enumerate(names))
    return setup_for(rules, players, seed, rounds=1 + seed % 3)


@pytest.fixture
def answering(client, terminal, printed, monkeypatch):
    """Run the face in this process until `answer` gives None. Returns each screen, which fits."""
    monkeypatch.setattr(type(terminal), "clears", True)

    def answering(answer):
        screens = []

        def line(unless):
            if CLEAR in (shown := printed.tear_off()) or not screens:
                screens.append(shown.rpartition(CLEAR)[2].rpartition("\n")[0])
                assert_fits(screens[-1])
            if (typed := answer(screens[-1])) is None:
                raise EOFError
            return typed

        monkeypatch.setattr(terminal.keyboard, "line", line)
        with closing(Session(client, terminal)) as session:
            session.link_shown = client.room.link  # or it would come before the club's page
            show_screens(session)
        printed.tear_off()
        return screens

    return answering


def turning_pages(screen):
    counted = re.search(r"─ (\d+) / (\d+)$", screen, re.MULTILINE)
    return "n" if counted and counted[1] != counted[2] else None


@in_every_language
@settings(max_examples=6, phases=[Phase.generate])
@given(rules=any_rules, seed=st.integers(0, 1000))
def test_curtains_turns_and_boards_fit(client, answering, monkeypatch, language, rules, seed):
    do(client, commands.ChangeSetting("language", language))
    do(client, commands.ChangeSetting("show_tracker", True))
    monkeypatch.setattr("cardnight.games.draw.pot_odds.pot_odds", lambda reads: None)
    rng = random.Random(seed)

    def wordy(view, evaluation=None):
        previews = (view.game.preview(move, view.round) for move in view.round.moves[-3:])
        return tuple(
            Advice(p.move, p.cards, 0, "x" * 36, "y" * 26, "reason " * 28, Remark("z" * 14))
            for p in previews
        )

    def answer(_shown):
        screen = client.screen()
        if screen.scene.board and screen.scene.number:
            return None
        if not screen.scene.own_turn:
            return ""
        state = client.room.now.tables[screen.table].now.match.state
        return "v" if rng.random() < 0.2 else str(rng.choice(state.view(state.turn).moves))

    monkeypatch.setattr("cardnight.coach.advise", wordy)
    monkeypatch.setattr("cardnight.coach.first_advice", wordy)
    client.start(full_table(rules, seed)).result(PATIENCE)
    do(client, commands.SetOption("coach", True))
    answering(answer)


def rules_screens(client, answering, rules):
    client.start(full_table(rules, 0)).result(PATIENCE)
    go(client, routes.Rules(table=client.screen().table))
    do(client, client.screen().page.offers[0].command)  # All the rules
    return answering(turning_pages)


@in_every_language
@settings(max_examples=12)
@given(rules=any_rules)
def test_the_rules_fit(client, answering, language, rules):
    do(client, commands.ChangeSetting("language", language))
    assert rules_screens(client, answering, rules)


@in_every_language
def test_a_preset_takes_four_screens_and_one_more_for_a_topic_of_its_own(
    client, answering, language
):
    do(client, commands.ChangeSetting("language", language))
    for name, rules in (*bigtwo.PRESETS.items(), *draw.PRESETS.items()):
        most = 5 if name in ("jacks-or-better", "tournament") else 4
        assert 2 <= len(rules_screens(client, answering, rules)) <= most


@in_every_language
@pytest.mark.parametrize("game", ["bigtwo", "draw"])
def test_the_summary_of_the_rules_is_one_screen(client, answering, language, game):
    go(client, routes.GameMenu(game))
    press(client, "See rules")
    do(client, commands.ChangeSetting("language", language))
    assert len(answering(turning_pages)) == 1


@in_every_language
@pytest.mark.parametrize("game", ["bigtwo", "draw"])
def test_every_page_fits(client, answering, language, game):
    do(client, commands.ChangeSetting("language", language))
    match = save_match(game_named(game).default_rules, rounds=3)
    client.store.choose_me(client.store.profile_named("Ann"))
    client.open_club().result(PATIENCE)
    pages = [routes.Invite(), routes.Friends(), routes.People(), routes.Standings()]
    pages += [
        routes.Evenings(),
        routes.League(),
        routes.Settings(),
        routes.Profiles(),
        routes.OtherScreen(),
    ]
    pages += [routes.GameMenu(game), routes.SetUp(game), routes.SetUp(game, for_friends=True)]
    pages += [routes.Train(game), routes.Lessons(game), routes.Puzzles(game)]
    pages += [routes.Progress(game), routes.Progress(game, "history"), routes.MatchSummary(match)]
    for route in (*pages, routes.Replay(match, position=4)):
        go(client, routes.Home())
        title = go(client, route).page.title
        assert all(title in screen for screen in answering(turning_pages))


def test_chinese_names_line_up(start):
    session = start("bigtwo", "--terminal", "--seats", "you:陳小明,easy:Al,easy:林,easy:José")
    columns = {cell_len(line[: line.index("points")]) for line in session.lines if "points" in line}
    assert len(columns) == 1


@in_every_language
def test_a_storm_of_keys_breaks_no_screen(start, language):
    """The driver checks each screen. What takes time to think is left out."""
    change_settings(pytest.fail, language=language)
    save_match(draw.Rules(), rounds=3)
    session, rng = start("--terminal"), random.Random(language)
    slow = "Review|覆盤|Hard|困難|Expert|專家|Speed|速度|Rating|等級分"
    odd = ["1", "2", "3", "4", "", "q", "99", "²", "[/]", "\x1b[A", "牌", "-"]
    for _ in range(150):
        keys = re.findall(r"(?:^ +|  |/)([a-uw-z]|\d+) ", session.screen, re.MULTILINE)
        typed = rng.choice(keys if keys and rng.random() < 0.8 else odd)
        if "Card Night" in session.screen:
            typed = rng.choice("1122lgs")
        if not re.search(f" {re.escape(typed)} +(Computer: |電腦：)?({slow})", session.screen):
            session.type(typed)
    assert session.interrupt() == 130
