"""The club from its host's window, and what keeps any table moving."""

import sqlite3
import threading
from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QScrollArea

from cardnight import bigtwo, draw
from cardnight.art.sounds import Sound
from cardnight.control import Controller
from cardnight.desktop import background, visiting
from cardnight.scene import Advice, Coaching, commands
from tests.control.clubs import Phone
from tests.controlling import simple_move
from tests.desktop.test_hosting import is_listening
from tests.desktop.user import wait_until
from tests.tables import players, setup_for


def press(user, *names, about=""):
    """Each as soon as it is there."""
    for name in names:
        wait_until(lambda name=name: (user.scene, user.named(name, about))[1])
        user.click(name, about)
    return user.scene


def see(user, text):
    wait_until(lambda: user.reads(text))


def open_club(user):
    user.click("Invite friends")
    return user.screen.club


def play_too(user, name="Ann"):
    user.click("Play too")
    user.type("Your name", name)
    user.press("Return")
    see(user, f"Welcome, {name}.")


def sit_with_mei(user, **plan):
    """At a table of two that she has started, with the first round dealt."""
    mei = Phone(open_club(user), "Mei")
    play_too(user)
    mei.do(commands.StartTable(commands.Plan(seats=2, **plan)))
    press(user, "Join", "I am ready")
    mei.press("I am ready")
    wait_until(lambda: user.scene.number == 1)
    return mei


def finish_round(user, mei):
    while not (scene := user.scene).board:
        if scene.own_turn:
            user.screen.visiting.send(commands.Play(simple_move(scene), scene.moment))
        mei.move()


def test_the_host_joins_plays_looks_back_and_ends_the_evening(user):
    mei = sit_with_mei(user, game="draw")
    assert [seat.wallet + seat.bet for seat in user.scene.seats] == [990, 990]
    finish_round(user, mei)
    press(user, "Table", "My rounds", "Replay", "Next move")
    assert user.screen.visiting.page.scene.hand.cards == user.screen._view._felt.laid.showing.hand
    press(user, "Back", "Back", "Lobby", "Standings", "Copy as text")
    assert all(name in QGuiApplication.clipboard().text() for name in ("Ann", "Mei"))
    press(user, "Back", "People", "End the evening", "End the evening")
    see(user, "How the last evening ended")
    assert mei.until(lambda shown: getattr(shown, "text", "")).name == "club"


def test_the_host_starts_runs_and_ends_a_table_without_playing(user):
    mei = Phone(open_club(user), "Mei")
    press(user, "Start a table", "Five-card draw", "3", "Start")
    wait_until(lambda: user.scene)
    mei.until(lambda page: page.sections[0].items)
    mei.press("Join")
    press(user, "Seat bots and deal")
    assert (user.scene.number, user.scene.seat, len(user.scene.seats)) == (1, None, 3)
    assert not any(seat.cards for seat in user.scene.seats)
    press(user, "Table", "End the table", "End the table")
    see(user, "Nobody is playing yet.")


def test_the_host_keeps_control_renews_the_link_answers_a_phone_and_removes_a_guest(user):
    club = open_club(user)
    mei, link = Phone(club, "<b>Mei</b>"), user.find("Link").accessibleDescription()
    code = user.find("The link as a QR code").grab().toImage()
    new_phone = Phone(club, "<b>Mei</b>")
    press(user, "Yes")
    wait_until(lambda: not mei.visit.is_admitted)
    press(user, "People", "Only I start and run tables", "Renew the link", "Renew the link")
    assert club.now.register.host_only
    wait_until(lambda: user.find("Link").accessibleDescription() != link)
    assert club.keys.link in user.find("Link").accessibleDescription()
    assert user.find("The link as a QR code").grab().toImage() != code
    press(user, "Remove", "Remove")
    wait_until(lambda: not new_phone.visit.is_admitted)


def test_closing_a_club_where_people_play_is_asked_about_and_loses_nothing(user, open_window):
    mei = Phone(open_club(user), "Mei")
    link = user.find("Link").accessibleDescription()
    mei.do(commands.StartTable(commands.Plan()))
    press(user, "Back")
    assert user.reads("Close the club?")
    user.click("Cancel")
    user.press("Q", modifier=Qt.KeyboardModifier.ControlModifier)
    assert is_listening(link)
    user.click("Close the club")
    assert not user.window.isVisible()
    assert not is_listening(link)

    user = open_window()
    open_club(user)
    assert (user.find("Link").accessibleDescription(), len(user.named("Watch"))) == (link, 1)
    user.press("Escape")
    assert user.place == "Lobby"


def test_a_page_keeps_its_scroll_and_focus_while_it_changes(user):
    club = open_club(user)
    phones = [Phone(club, f"Friend {number}") for number in range(20)]
    press(user, "People")
    user.tab_to("Renew the link")
    scrolled = user.showing(QScrollArea)[0].verticalScrollBar().value()
    phones[0].visit.close()
    see(user, "Away")
    assert user.showing(QScrollArea)[0].verticalScrollBar().value() == scrolled > 0
    assert user.focus == "Renew the link"


def test_a_second_press_does_not_land_on_the_next_page(user, monkeypatch):
    club = open_club(user)
    press(user, "Start a table")
    monkeypatch.setattr(visiting, "SLIP_SECONDS", 1000)
    press(user, "Start")
    assert not club.now.tables


def test_a_name_that_will_not_do_is_refused_in_the_question(user):
    open_club(user)
    user.click("Play too")
    user.type("Your name", " ")
    user.click("Come in")
    assert user.reads("A name needs")


def test_among_people_there_is_no_coach_until_the_table_has_one_and_reactions_show(user):
    mei = sit_with_mei(user)
    assert not user.named("Advice")
    user.press("A")
    assert "coach" in user.screen.table.model.complaint
    press(user, "Table", "Table settings")
    press(user, "On", about="Coach")
    press(user, "Back")
    assert user.named("Advice")
    reaction = next(offer for offer in mei.offers() if offer.label == "React").choices[0]
    mei.do(reaction.command)
    wait_until(lambda: user.named(reaction.label))


def test_a_first_opinion_is_shown_with_the_word_that_it_is_one(user, monkeypatch):
    advice = Advice("pass", (), 0, "Wait", "+1", "why not")
    first = Coaching(wanted=True, advice=(advice,), excuse="Early", thinking=True)
    monkeypatch.setattr("cardnight.control.scenes._coaching", lambda *_, wanted: first)
    user.window.start(setup_for(bigtwo.Rules(), players("you", "easy"), seed=1))
    see(user, "Early")
    assert user.named("Wait")


def test_the_clock_counts_down_warns_and_pauses(user, monkeypatch):
    heard = []
    monkeypatch.setattr(user.window.preferences.speaker, "play", heard.append)
    monkeypatch.setattr("cardnight.control.kept.CLOCKS", (0, 9))
    user.window.start(setup_for(bigtwo.Rules(), players("you", "easy"), seed=1))
    wait_until(lambda: user.scene.own_turn)
    user.screen.visiting.send(commands.SetCustoms("clock", 9))
    press(user, "Pause")
    assert user.named("Paused")
    press(user, "Resume")
    heard.clear()
    wait_until(lambda: any(user.named(f"{seconds} s left") for seconds in (3, 2, 1)))
    assert Sound.TURN in heard
    wait_until(lambda: any("ran out of time" in notice for notice in user.notices))


def test_a_move_is_chosen_in_advance_and_nothing_jumps(user):
    mei = sit_with_mei(user, game="draw")
    if (scene := user.scene).own_turn:
        user.click(scene.controls.main.label)
    (aid,) = wait_until(lambda: user.scene.aids)
    felt, step = user.screen.table.felt.geometry(), user.screen.visiting.table.now.match.step
    press(user, aid.label)
    assert user.find(aid.label).isChecked()
    mei.do(commands.Play("bet 50", mei.visit.scene().moment))
    wait_until(lambda: user.scene.board)
    assert user.screen.visiting.table.now.match.step == step + 2
    assert user.screen.table.felt.geometry() == felt


def test_offers_that_do_not_fit_a_row_are_under_one_button(user):
    rules = draw.Rules(buy_in=100)
    user.window.start(setup_for(rules, players("you", "you", "you", "you", "you"), seed=1))
    send = user.screen.visiting.send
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


def test_the_window_does_not_wait_for_a_table_that_is_slow_to_close(user, monkeypatch, home):
    setup, close, may_close = (
        setup_for(draw.Rules(), players("you", "easy")),
        Controller.close,
        threading.Event(),
    )
    user.window.start(setup)
    monkeypatch.setattr(background, "BRIEF_SECONDS", 0)
    monkeypatch.setattr(Controller, "close", lambda self: may_close.wait(60) and close(self))
    with closing(sqlite3.connect(home / "cardnight.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        first = user.screen.controller
        user.click("Lobby")
        user.click("Play")
        user.click("Play")
        assert (user.place, first._thread.is_alive()) == ("Lobby", True)
        may_close.set()
        wait_until(lambda: user.place == "MatchScreen")
    assert not first._thread.is_alive()
    assert len(user.window._stack) == 2


@pytest.mark.parametrize("shared", [True, False])
def test_the_set_up_offers_the_same_buy_in_for_all(user, shared):
    user.click("Set up", "Five-card draw")
    assert not user.named("The same buy-in for all")
    user.choose("Who player 2 is", user.find("Who player 1 is").currentText())
    if not shared:
        user.click("The same buy-in for all")
    user.click("Start")
    assert user.match.uses_wallets != shared
