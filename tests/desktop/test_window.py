"""From the lobby to the table and back."""

import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import QPoint, Qt

from cardnight import bigtwo
from cardnight.desktop.application import begin, telling_stray_problems
from cardnight.desktop.launch import Start
from cardnight.games.draw import DRAW
from cardnight.refusal import Refused
from cardnight.store.settings import remember_setup
from cardnight.table.view import view_of
from cardnight.words import Problem
from cardnight.words.cards import card_name
from tests.desktop.stored import store_match
from tests.desktop.user import wait_until
from tests.tables import players, setup_for

pytestmark = pytest.mark.usefixtures("harsh_coach")


def own_turn_or(user, *buttons):
    """Waits. Returns the person's view if it is their turn, and None if a button shows first."""
    wait_until(lambda: user.scene.own_turn or any(map(user.named, buttons)))
    return view_of(user.match, 0) if user.scene.own_turn else None


def play_by_mouse(user, view):
    move = bigtwo.bot("normal").choose(view.round)
    for card in getattr(move, "cards", ()):
        user.click_on(user.find(card_name(card)), QPoint(8, 30))
    user.click(user.screen.controller.preview(str(move)).label)
    wait_until(lambda: user.match.step > view.step)


def test_a_whole_match_of_big_two_by_mouse_from_the_lobby_to_the_victory_screen(user):
    user.click("Set up", "Big Two")
    user.type("Deal number", "1")
    user.click("Start")
    while not user.named("Rematch"):
        if view := own_turn_or(user, "Next round", "Rematch"):
            play_by_mouse(user, view)
        elif user.named("Next round"):
            user.click("Next round")
            wait_until(lambda: not user.scene.board)

    end = view_of(user.match, 0)
    (winner,) = end.winners
    assert end.scores[winner] >= 50
    assert user.reads(f"{end.names[winner]} wins the match!")
    assert user.window.store.summary(user.screen.controller.id).scores == end.scores

    user.click("Review")
    assert user.reads("Score sheet")
    assert len(user.named("Every move")) == end.number
    user.click("Back")
    user.click("Rematch")
    assert (user.scene.number, user.match.setup.seed) == (1, 2)
    user.click("Lobby")
    assert user.named("Continue", "Big Two")


def test_one_key_starts_a_default_game_and_one_key_continues_it_tomorrow(user, open_window):
    user.press("Return")
    setup = user.match.setup
    assert [player.kind for player in setup.players] == ["you", "normal", "normal", "normal"]
    assert setup.rules == bigtwo.Rules()
    play_by_mouse(user, own_turn_or(user))
    left_at = own_turn_or(user)

    user = open_window()
    assert user.focus == "Continue"
    user.press("Return")
    assert view_of(user.match, 0) == left_at


def test_pokers_menus(user):
    user.click("Rules", "Five-card draw")
    assert user.reads("Hands, best first")
    user.click("Back")
    user.click("Go to table")
    user.click("Options")
    user.click("Add a player")
    user.click("Start")
    assert len(user.match.setup.players) == 5
    user.click("Leave table")
    assert (user.place, user.named("Continue")) == ("Lobby", [])
    user.click("Quit")
    assert not user.window.isVisible()


def test_the_table_waits_under_the_rules_and_the_settings_and_has_the_keys_again(user):
    user.window.start(setup_for(bigtwo.PRESETS["hong-kong"], players("you", "normal"), seed=1))
    before = own_turn_or(user)
    user.press("F2")
    assert user.reads("Hong Kong rules")
    user.press("Escape", "F3")
    user.click("Blue")
    user.press("Escape")
    assert view_of(user.match, 0) == before
    user.press("W", modifier=Qt.KeyboardModifier.ControlModifier)
    assert user.place == "Lobby"


def test_one_click_never_hosts(open_window):
    remember_setup(setup_for(bigtwo.Rules(triples=True), players("you", "guest")))
    user = open_window()
    user.click("Play")
    assert user.screen.hosting is None
    assert user.match.setup.rules.triples


@pytest.mark.parametrize(
    ("start", "place"),
    [
        (Start("new", setup_for(DRAW.default_rules, players("you", "easy"))), "MatchScreen"),
        (Start("resume"), "MatchScreen"),
        (Start("replay", match="1"), "ReplayScreen"),
        (Start("review", match="1"), "ReviewScreen"),
    ],
)
def test_a_command_opens_its_screen_over_the_lobby(user, start, place):
    store_match(user.window.store, played=1, of=2)
    begin(user.window, start)
    assert user.place == place
    user.window.back()
    assert user.reads("After 1 round")


@pytest.mark.parametrize("start", [Start("resume"), Start("review", match="missing.json")])
def test_a_command_that_names_nothing_is_refused(user, start):
    with pytest.raises((Problem, Refused), match=r"no unfinished match|missing\.json"):
        begin(user.window, start)


def test_a_database_that_fails_under_a_screen_gives_a_notice(user, monkeypatch):
    def locked(*arguments):
        raise Problem("The database is locked.")

    monkeypatch.setattr(user.window.store, "profiles", locked)
    with telling_stray_problems(user.window):
        user.click("Statistics")
        wait_until(lambda: user.notices)
    assert user.notices == ["The database is locked."]
    assert user.named("History")


def test_hands_played_while_the_database_is_locked_reach_the_wallet(user, home):
    setup = setup_for(DRAW.default_rules, players("you", "always-call"), seed=1)
    user.window.start(setup)
    with closing(sqlite3.connect(home / "cardnight.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        while user.scene.number < 2 or user.scene.seats[0].wallet == 1000 or not user.scene.board:
            wait_until(lambda: user.scene.own_turn or user.scene.board)
            user.press("Return")
            wait_until(lambda: user.scene.own_turn or user.scene.board)
        wallet = user.scene.seats[0].wallet
        user.click("Leave table")
    user.window.start(setup)
    assert user.scene.seats[0].wallet == wallet != 1000
