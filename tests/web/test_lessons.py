"""Lessons, replays and reviews on a phone, with all that can interrupt them."""

import re
import threading

import pytest
from playwright.sync_api import expect

from cardnight import bigtwo
from cardnight.learn.lessons import LessonStep
from cardnight.scene import commands
from tests.apps import do, phone, simple_move
from tests.learn.studying import against_bots, settled
from tests.web.browsers import LAPTOP
from tests.web.friends import BIG_TWO, POKER, finish, heads_up, move
from tests.web.hosts import PATIENCE, hosting_a_club, wait_until
from tests.web.wifi import Wifi


@pytest.fixture
def host():
    with hosting_a_club() as started:
        yield started


def at_the_lessons(tab, game=POKER):
    tab.home()
    tab.press("Train")
    tab.set("Game", game)
    tab.press("All lessons")
    return tab


def in_a_lesson(tab):
    tab.join("Mei").be_patient()
    at_the_lessons(tab).press("Answering a bet")
    expect(tab["#guide"]).to_contain_text("To call is")
    return tab


def test_a_puzzle_gives_its_room_to_the_cards_and_has_a_log_that_shows_its_end(open_tab, host):
    tab = open_tab(host.link, viewport={"width": 568, "height": 270}).join("Mei")
    tab.be_patient()
    tab.send(type="go", route={"type": "puzzle", "game": "bigtwo"})
    expect(tab["body.own-turn"]).to_be_attached()
    tab.settle()
    assert tab["#guide"].bounding_box()["height"] < tab["#guide-text"].bounding_box()["height"] + 20
    tab.menu("Log")
    expect(tab["#log li"].last).to_be_in_viewport()
    tab.page.keyboard.press("Escape")
    tab.page.set_viewport_size({"width": 1100, "height": 520})
    expect(tab["aside li"].last).to_be_in_viewport()


def test_the_browsers_back_goes_back_one_screen_each_time(open_tab, host):
    tab = in_a_lesson(open_tab(host.link))
    tab.browser_back("lessons draw", "train draw", "home", "about:blank")


def test_the_browsers_back_keeps_in_step_with_the_pages_own_and_with_a_reload(open_tab, host):
    tab = in_a_lesson(open_tab(host.link))
    tab.press("Back", "Your first hand")
    tab.menu("Rules")
    expect(tab["body"]).to_have_attribute("data-page", "rules")
    tab.page.reload()
    expect(tab["body"]).to_have_attribute("data-page", "rules")
    tab.browser_back("", "lessons draw", "train draw")
    tab.press("Your puzzles")
    expect(tab["#title"]).to_have_text("Puzzles")
    tab.browser_back("train draw", "home", "about:blank")


def test_back_comes_to_life_again_after_a_slow_answer(open_tab, host, monkeypatch):
    may_answer, answered = threading.Event(), LessonStep.answered

    def slowly(*arguments):
        may_answer.wait(PATIENCE)
        return answered(*arguments)

    monkeypatch.setattr(LessonStep, "answered", slowly)
    tab = in_a_lesson(open_tab(host.link))
    tab.press("Fold")
    # The page's timers fire in order, so its guard against a double tap ends before this one.
    tab.page.evaluate("new Promise((done) => setTimeout(done, 500))")
    may_answer.set()
    expect(tab["#verdict"]).to_contain_text("gives up the pot")
    expect(tab.button("Back")).to_be_enabled()


def test_a_dropped_connection_returns_to_the_same_position(open_tab, host):
    with Wifi(host.link) as wifi:
        tab = in_a_lesson(open_tab(wifi.link))
        tab.press("Show me", "Next")
        expect(tab["#guide"]).to_contain_text("To fold is")
        expect(tab.button("Fold")).to_be_enabled()
        wifi.is_up = False
        wifi.drop()
        expect(tab["#connection"]).to_have_text("Reconnecting...")
        tab.press("Fold")
        wifi.is_up = True
        expect(tab["#verdict"]).to_contain_text("Right.")


def go_on_to_the_next_lesson(student):
    """By the way on, the answer, or else a simple move."""
    lesson = student.screen().trail[-1].key
    while getattr(student.screen().trail[-1], "key", "") == lesson:
        scene = settled(student)
        offer = next(iter([*scene.offers[-1:], *scene.aids]), None)
        do(student, offer.command if offer else commands.Play(simple_move(scene), scene.moment))


def test_seven_lessons_are_still_done_after_a_restart(open_tab):
    with hosting_a_club() as host:
        tab = at_the_lessons(open_tab(host.link).join("Mei"), BIG_TWO)
        tab.press("Start: Your first trick")
        expect(tab["#guide"]).to_be_visible()
        student = phone(host.app, token=tab.token())
        do(student, commands.ChangeSetting("speed", "instant"))
        for _ in range(7):
            go_on_to_the_next_lesson(student)
    with hosting_a_club():
        expect(tab["#connection"]).to_be_empty()
        at_the_lessons(tab, BIG_TWO)
        expect(tab["#leaf"]).to_contain_text("7 of 7 done")


def lesson_step(tab, _host):
    tab.menu("Train")
    tab.press("All lessons", "Answering a bet", "Show me")
    expect(tab["#verdict"]).to_be_visible()
    return "#guide"


def review_step(tab, host):
    against_bots(phone(host.app, token=tab.token()), bigtwo.Rules())
    tab.menu("My rounds")
    tab.set("Game", BIG_TWO)
    tab["#leaf .link"].tap()
    tab.press("Review", "Try the mistakes again", "Show the answer")
    expect(tab["#verdict"]).to_be_visible()
    return "#guide"


@pytest.mark.parametrize("study", [lesson_step, review_step])
def test_a_step_outlasts_a_reload_a_turn_and_the_tables_end(open_tab, host, harsh_coach, study):
    harsh_coach.release(1000)
    tab, friend, table = heads_up(open_tab, host)
    step = tab[study(tab, host)]
    tab.settle()
    said = step.inner_text()

    tab.page.reload()
    expect(step).to_have_text(said, use_inner_text=True)

    tab.press(re.compile("Your turn"), "Check")
    move(friend)
    tab["#back"].tap()
    expect(step).to_have_text(said, use_inner_text=True)

    host.room.send(table.id, commands.End(), host.client.now.viewer).result()
    expect(tab.button(re.compile("Your turn"))).to_have_count(0)
    expect(step).to_have_text(said, use_inner_text=True)


def test_the_coach_answers_a_chinese_phone_in_chinese_in_a_lesson(open_tab, host):
    tab = open_tab(host.link, locale="zh-TW").join("小美")
    tab.send(type="go", route={"type": "lesson", "game": "draw", "key": "round"})
    while not tab["body.own-turn #show-coach:visible"].count():
        tab["#buttons .primary"].tap()
        tab.settle()
    tab["#show-coach"].tap()
    tab["#advice button"].first.wait_for()
    assert not re.search("[A-Za-z]{2}", tab["#coach"].inner_text() + tab["#guide"].inner_text())


def test_a_round_is_replayed_step_by_step_and_plays_itself_through(open_tab, host):
    tab, friend, _table = heads_up(open_tab, host)
    hand = tab.hand()
    finish(tab, friend)
    tab.menu("My rounds")
    tab["#leaf .link"].tap()
    tab.press("Replay")
    expect(tab["#narration"]).to_contain_text("anted")
    assert (tab.hand(), tab["#others .card"].count()) == (hand, 0)
    tab.press("To the end")
    expect(tab["#others .card"]).to_have_count(5)
    tab.press("Previous move")
    expect(tab["#others .card"]).to_have_count(0)
    tab.press("To the deal", "Play the replay")
    expect(tab["#others .card"]).to_have_count(5)
    expect(tab.button("Play the replay")).to_be_visible()


def test_keys_and_the_slider_step_a_replay_within_the_hosts_limits(open_tab, host):
    tab = open_tab(host.link, device=LAPTOP).join("Mei")
    own = phone(host.app, token=tab.token())
    tab.send(type="go", route={"type": "replay", "match": against_bots(own, bigtwo.Rules())})
    for key in ["ArrowRight", "ArrowLeft"] * 60 + ["ArrowRight"] * 5:
        tab.page.keyboard.press(key)
    wait_until(lambda: own.screen().page.steps.position == 5)
    tab["#steps input"].fill("9")
    tab.set("All cards open", True)
    expect(tab["#others .spread"]).to_have_count(2)
    assert own.screen().page.steps.position == 9


def test_a_review_draws_its_sheet_its_chart_and_an_answer(open_tab, host, harsh_coach, monkeypatch):
    monkeypatch.setattr("cardnight.pages.review.ENOUGH_CHOICES", 1)
    harsh_coach.release(1000)
    tab, friend, _table = heads_up(open_tab, host)
    finish(tab, friend)
    tab.menu("My rounds")
    tab["#leaf .link"].tap()
    tab.press("Review")
    expect(tab[".grid tr.marked"]).to_contain_text("±")
    tab[".chart .flagged"].first.tap()
    expect(tab["#narration"]).to_contain_text("Check")
    tab.press("Back")
    tab.button("Answer").first.tap()
    expect(tab[".abreast .card"]).to_have_count(10)
