"""From the home page to the table and back."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from PySide6.QtCore import QPoint, Qt

from cardnight import bigtwo
from cardnight.games.draw import DRAW
from cardnight.table.view import view_of
from cardnight.words.cards import card_name
from tests.desktop.face import Face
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
    user.click(user.client.preview(str(move)).label)
    wait_until(lambda: user.match.step > view.step)


def test_a_whole_match_of_big_two_by_mouse_from_home_to_the_victory_screen(user):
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
    (winner,) = user.match.winners
    assert end.scores[winner] >= 50
    assert user.reads(f"{end.names[winner]} wins the match!")
    assert user.store.summary(user.client.now.table.match_id).scores == end.scores

    user.click("Review")
    assert user.reads("Score sheet")
    user.click("Back")
    user.click("Rematch")
    assert (user.scene.number, user.match.setup.seed) == (1, 2)
    user.click("Back")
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
    user.press("Return")
    assert len(user.match.setup.players) == 5
    user.click("Leave table")
    assert (user.place, user.named("Continue")) == ("Home", [])
    user.click("Quit")
    assert not user.window.isVisible()


def test_the_table_waits_under_the_rules_and_the_settings_and_has_the_keys_again(user):
    user.start(setup_for(bigtwo.PRESETS["hong-kong"], players("you", "normal"), seed=1))
    before = own_turn_or(user)
    user.press("F2")
    assert user.reads("Hong Kong rules")
    user.press("Escape", "F3")
    user.click("Blue")
    user.press("Escape")
    assert view_of(user.match, 0) == before
    user.press("W", modifier=Qt.KeyboardModifier.ControlModifier)
    assert user.place == "Home"


def test_a_command_opens_its_table_over_the_home_page(qapp, qtbot, client):
    client.start(setup_for(DRAW.default_rules, players("you", "you"), seed=1)).result()
    with closing(Face(client)) as face:
        face.press("Ante up 10")
        face.press("Show my cards")
        face.play("bet 35")
        assert "bet 35" in face.texts()
        face.press("Table settings")
        face.set("Coach", True)
        assert client.now.table.now.has_coach
        face.back()
        face.back()
        assert "Continue" in face.texts()


def test_the_home_page_loads_none_of_the_tables_code():
    program = """
import sys
from PySide6.QtWidgets import QApplication
from tests.apps import running
from tests.desktop.user import close_window, show_window
QApplication([])
with running() as app:
    close_window(show_window(app.host_client("desktop")))
print([name for name in sys.modules if ".desktop.felt" in name or ".desktop.play" in name])
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout == "[]\n", done.stderr


def test_hands_played_while_the_database_is_locked_reach_the_wallet(user, home):
    setup = setup_for(DRAW.default_rules, players("you", "always-call"), seed=1)
    user.start(setup)
    with closing(sqlite3.connect(home / "cardnight.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        while user.scene.number < 2 or user.scene.seats[0].wallet == 1000 or not user.scene.board:
            wait_until(lambda: user.scene.own_turn or user.scene.board)
            user.press("Return")
            wait_until(lambda: user.scene.own_turn or user.scene.board)
        wallet = user.scene.seats[0].wallet
        user.click("Leave table")
    user.start(setup)
    assert user.scene.seats[0].wallet == wallet != 1000


def test_the_window_remembers_its_size(user):
    user.window.resize(1111, 666)
    user.window.close()
    wait_until(lambda: user.client.settings.window_height == 666)
    assert user.client.settings.window_width == 1111
