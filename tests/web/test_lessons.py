"""A lesson on a phone, with all that can interrupt it."""

import threading

import pytest
from playwright.sync_api import expect

from cardnight.learn.lessons import LessonStep
from tests.web.hosts import PATIENCE, hosting_a_club, wait_until
from tests.web.wifi import Wifi


@pytest.fixture
def host():
    with hosting_a_club() as started:
        yield started


def in_a_lesson(tab):
    tab.join("Mei").be_patient()
    for label in ("Learn", "Learn Five-card draw"):
        tab.button(label).tap()
    tab.item("Answering a bet").get_by_role("button").tap()
    expect(tab["#guide"]).to_contain_text("To call is")
    return tab


def test_the_phones_own_back_leaves_the_lesson_and_not_the_club(open_tab, host):
    tab = in_a_lesson(open_tab(host.link))
    tab.page.evaluate("history.back()")
    expect(tab.page.get_by_text("Playing well")).to_be_visible()  # it is there, hidden, all along
    wait_until(lambda: tab.page.evaluate("history.state"))
    tab.page.evaluate("history.back()")
    expect(tab["#leaf"]).to_contain_text("Welcome, Mei.")


def test_back_comes_to_life_again_after_a_slow_answer(open_tab, host, monkeypatch):
    may_answer, answered = threading.Event(), LessonStep.answered

    def slowly(*arguments):
        may_answer.wait(PATIENCE)
        return answered(*arguments)

    monkeypatch.setattr(LessonStep, "answered", slowly)
    tab = in_a_lesson(open_tab(host.link))
    tab.button("Fold").tap()
    # The page's timers fire in order, so its guard against a double tap ends before this one.
    tab.page.evaluate("new Promise((done) => setTimeout(done, 500))")
    may_answer.set()
    expect(tab["#verdict"]).to_contain_text("gives up the pot")
    assert tab.button("Back").is_enabled()  # at once, and not only at the next ping


def test_a_dropped_connection_returns_to_the_same_position(open_tab, host):
    with Wifi(host.link) as wifi:
        tab = in_a_lesson(open_tab(wifi.link))
        tab.button("Show me").tap()
        tab.button("Next").tap()
        expect(tab["#guide"]).to_contain_text("To fold is")
        expect(tab.button("Fold")).to_be_enabled()
        wifi.is_up = False  # with only sockets failing, the page would soon hide the table
        wifi.drop()
        expect(tab["#connection"]).to_have_text("Reconnecting...")
        tab.button("Fold").tap()
        wifi.is_up = True
        expect(tab["#verdict"]).to_contain_text("Right.")
