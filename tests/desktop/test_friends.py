"""The club from its host's window, and what keeps any table moving."""

import re

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from cardnight import bigtwo, draw
from cardnight.art.sounds import Sound
from cardnight.scene import Advice, Coaching, commands, routes
from tests import apps
from tests.apps import simple_move
from tests.desktop.user import wait_until
from tests.pages.reading import start_for_friends
from tests.tables import players, setup_for


def press(user, *names, about=""):
    """Each as soon as it is there."""
    for name in names:
        wait_until(lambda name=name: (user.scene, user.named(name, about))[1])
        user.click(name, about)
    return user.scene


def see(user, text):
    wait_until(lambda: user.reads(text))


def open_club(user, name="Mei"):
    """Returns the phone of its first guest."""
    press(user, "Friends", "Invite friends")
    return apps.phone(user.app, name)


def sit_with_mei(user, game="Big Two"):
    """At a table of two that she has started, with the first round dealt."""
    start_for_friends(mei := open_club(user), game)
    press(user, "Join", "I am ready")
    apps.press(mei, "I am ready")
    wait_until(lambda: user.scene.number == 1)
    return mei


def test_the_host_joins_plays_looks_back_and_ends_the_evening(user):
    mei = sit_with_mei(user, "Five-card draw")
    assert [seat.wallet + seat.bet for seat in user.scene.seats] == [990, 990]
    apps.play_round(user.client, mei)
    press(user, "Table", "Standings", "Copy as text")
    assert all(name in QGuiApplication.clipboard().text() for name in ("Player", "Mei"))
    press(user, "Back", "Back", "People", "End the evening", "End the evening")
    assert not user.app.room.now.tables


def test_the_host_starts_runs_and_ends_a_table_without_playing(user):
    mei = open_club(user)
    press(user, "Start a table", "Five-card draw", "Remove player 1", "Start")
    apps.go(mei, routes.Friends())
    apps.press(mei, "Join")
    press(user, "Seat bots and deal")
    assert (user.scene.number, user.scene.seat) == (1, None)
    assert not any(seat.cards for seat in user.scene.seats)
    press(user, "Table", "End the table", "Now")
    see(user, "Nobody is playing yet.")


def test_a_renewed_link_has_a_new_code(user):
    open_club(user)
    link = user.find("Link").accessibleDescription()
    code = user.find("The link as a QR code").grab().toImage()
    press(user, "People", "Renew the link", "Renew the link", "Back")
    assert user.find("Link").accessibleDescription() == user.app.room.link != link
    assert user.find("The link as a QR code").grab().toImage() != code


def test_a_warning_leaves_the_code_large(user):
    open_club(user)
    height = user.find("The link as a QR code").height()
    room = user.app.room
    warned = replace(room.host.follow(), warnings=("Mind.",))
    room.host.follow = lambda: warned
    see(user, "Mind.")
    assert user.find("The link as a QR code").height() > 0.8 * height


def test_quitting_while_people_play_is_asked_about_and_loses_nothing(user, open_window):
    start_for_friends(open_club(user))
    link = user.find("Link").accessibleDescription()
    user.press("Q", "Q", modifier=Qt.KeyboardModifier.ControlModifier)
    press(user, "Cancel", "Back", "Quit")
    assert user.reads("People are playing.")
    user.click("Quit")
    assert not user.window.isVisible()

    user = open_window()
    press(user, "Friends", "Invite friends")
    assert (user.find("Link").accessibleDescription(), len(user.named("Watch"))) == (link, 1)


def test_a_page_over_the_table_says_when_it_is_ones_turn_and_leads_there(user, monkeypatch):
    mei, heard = sit_with_mei(user), []
    if (scene := user.scene).own_turn:
        user.send(commands.Play(simple_move(scene), scene.moment))
    user.press("F2")
    monkeypatch.setattr(user.window.connection.speaker, "play", heard.append)
    scene = mei.screen().scene
    apps.do(mei, commands.Play(simple_move(scene), scene.moment))
    press(user, "Your turn at the table")
    assert (user.place, heard[0]) == ("AtTable", Sound.TURN)


def test_a_call_counts_down_above_a_lesson_and_above_a_question(user):
    mei = sit_with_mei(user, "Five-card draw")
    apps.do(mei, commands.SetOption("clock", 120))
    if (scene := mei.screen().scene).own_turn:
        apps.do(mei, commands.Play("check", scene.moment))
    press(user, "Table", "End the table")
    wait_until(lambda: user.named("Your turn at the table"))
    press(user, "Cancel")
    wait_until(lambda: not user.named("Your turn at the table"))

    user.go(routes.Puzzle("bigtwo"))
    call = user.find("Your turn at the table")
    first = call.text()
    assert re.search(r" [12]:\d\d$", first)
    wait_until(lambda: call.text() != first)
    assert user.screen.y() >= user.window.calls.height() > 0
    user.press("F6", "Return")
    assert (user.scene.own_turn, user.scene.guide, user.screen.y()) == (True, None, 0)


def test_requests_are_whole_on_any_screen_and_are_answered_there(user):
    mei = sit_with_mei(user)
    apps.do(mei, commands.End(True))
    see(user, "End the round now?")
    press(user, "After this round")
    assert user.scene.title.endswith("(last)")

    user.app.room.claim(apps.phone(user.app).token, mei.person.id).result()
    user.go(routes.Settings())
    see(user, "Is this Mei?")
    assert user.reads("Their other phones are signed out.")
    press(user, "No")
    assert not user.app.room.now.club.claims
    assert not user.reads("Is this Mei?")


def test_among_people_there_is_no_coach_until_the_table_has_one_and_reactions_show(user):
    mei = sit_with_mei(user)
    assert not user.named("Advice")
    user.press("A")
    assert "coach" in user.screen.model.complaint
    press(user, "Table", "Table settings")
    press(user, "Coach")
    press(user, "Back")
    assert user.named("Advice")
    reaction = apps.offers(mei)["React"].choices[0]
    apps.do(mei, reaction.command)
    wait_until(lambda: user.named(reaction.label))


def test_a_first_opinion_is_shown_with_the_word_that_it_is_one(user, monkeypatch):
    advice = Advice("pass", (), 0, "Wait", "+1", "why not")
    first = Coaching(wanted=True, advice=(advice,), excuse="Early", thinking=True)
    monkeypatch.setattr("cardnight.live.scenes._coaching", lambda *_: first)
    user.start(setup_for(bigtwo.Rules(), players("you", "easy"), seed=1))
    see(user, "Early")
    assert user.named("Wait")


def test_the_clock_counts_down_warns_and_pauses(user, monkeypatch):
    heard = []
    monkeypatch.setattr(user.window.connection.speaker, "play", heard.append)
    monkeypatch.setattr("cardnight.store.clubs.CLOCKS", (0, 9))
    user.start(setup_for(bigtwo.Rules(), players("you", "easy"), seed=1))
    wait_until(lambda: user.scene.own_turn)
    user.send(commands.SetOption("clock", 9))
    press(user, "Pause")
    assert user.named("Paused")
    press(user, "Resume")
    heard.clear()
    wait_until(lambda: any(user.named(f"{seconds} s left") for seconds in (3, 2, 1)))
    assert Sound.TURN in heard
    wait_until(lambda: any("ran out of time" in notice for notice in user.notices))


def test_a_move_is_chosen_in_advance_and_nothing_jumps(user):
    mei = sit_with_mei(user, "Five-card draw")
    if (scene := user.scene).own_turn:
        user.click(scene.controls.main.label)
    (aid,) = wait_until(lambda: user.scene.aids)
    felt, step = user.screen.felt.geometry(), user.match.step
    press(user, aid.label)
    assert user.find(aid.label).isChecked()
    apps.do(mei, commands.Play("bet 50", mei.screen().scene.moment))
    wait_until(lambda: user.scene.board)
    assert user.match.step == step + 2
    assert user.screen.felt.geometry() == felt


def test_offers_that_do_not_fit_a_row_are_under_one_button(user):
    rules = draw.Rules(buy_in=100)
    user.start(setup_for(rules, players("you", "you", "you", "you", "you"), seed=1))
    send = user.send
    send(commands.Ready(user.scene.moment))
    while not (scene := user.scene).board:
        offer = scene.curtain.offer if scene.curtain else next(iter(scene.offers), None)
        send(offer.command if offer else commands.Play(simple_move(scene), scene.moment))
    if user.named("Show the scores"):
        press(user, "Show the scores")
    hidden = [offer for offer in scene.offers if not user.named(offer.label)]
    assert user.named(scene.offers[-1].label)
    press(user, "More…")
    assert all(user.named(offer.label) for offer in hidden)
    press(user, hidden[-1].label)
    assert user.scene.seats[hidden[-1].command.seat].wallet == 100


@pytest.mark.parametrize("shared", [True, False])
def test_the_set_up_offers_the_same_buy_in_for_all(user, shared):
    user.click("Set up", "Five-card draw")
    assert not user.named("The same buy-in for all")
    user.choose("Who player 2 is", user.find("Who player 1 is").currentText())
    if not shared:
        user.click("The same buy-in for all")
    user.click("Start")
    assert user.match.uses_wallets != shared
