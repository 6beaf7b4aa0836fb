"""A newcomer takes the same lessons on each face, from its lobby, and is told the same things."""

import os
import re
from contextlib import closing
from typing import NamedTuple

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton

from cardnight.games import GAMES
from cardnight.scene import Preview, commands
from cardnight.store import Store
from cardnight.words.cards import card_name
from tests.desktop import user as desktop
from tests.desktop.conftest import _no_press_is_a_slip, open_window  # noqa: F401
from tests.learn.studying import Pupil
from tests.terminal.driver import Session
from tests.web.browsers import MISPLACED
from tests.web.conftest import browser, open_tab  # noqa: F401
from tests.web.hosts import hosting_a_club, wait_until

pytestmark = pytest.mark.parametrize("game", GAMES, ids=str)

# Set it to go through more of the course.
MOMENTS = int(os.environ.get("LESSON_MOMENTS", "9"))
SMALLEST_PHONE = {"viewport": {"width": 320, "height": 568}}


class Moment(NamedTuple):
    words: str
    label: str  # of the button to press next
    move: Preview | None = None


def story(game):
    """A wrong try wherever there is one, then the right one."""
    with closing(Store(pytest.fail)) as store:
        pupil = Pupil(store, "lessons", game.key)
        with closing(pupil.visit):
            pupil.do(pupil.shown().offers[-1].command)
            return [next_moment(pupil) for _ in range(MOMENTS)]


def next_moment(pupil):
    scene = pupil.settled()
    said = scene.guide.verdict.text if scene.guide.verdict else scene.guide.text
    # The rivals are whichever animals the student's own avatar leaves free.
    words = max(re.split("|".join(seat.name for seat in scene.seats[1:]), said), key=len).strip()
    if scene.offers:
        pupil.do(scene.offers[-1].command)
        return Moment(words, scene.offers[-1].label)
    exercise, match = pupil.visit.table.now.exercise, pupil.visit.table.now.match
    moves = match.state.view(match.turn).moves
    right = [move for move in moves if exercise.answered(match, move).move is not None]
    wrong = [] if scene.guide.verdict else [move for move in moves if move not in right]
    move = pupil.visit.preview(str([*wrong, *right][0]))
    pupil.do(commands.Play(move.move, scene.moment))
    return Moment(words, move.label, move)


def squeezed(text):
    return re.sub(r"\s+", "", text)


def test_on_the_desktop(game, open_window):  # noqa: F811
    user = open_window()
    assert user.reads("New to these games?")
    user.click("Learn")
    user.click(f"Learn {game.name}")
    user.click(user.screen.visiting.page.offers[-1].label)
    for words, label, move in story(game):
        desktop.wait_until(lambda words=words: user.reads(words))
        desktop.wait_until(lambda: user.scene.own_turn or user.scene.offers)
        if move:
            user.press("Escape")
            for card in move.cards:
                user.click_on(user.find(card_name(card)), QPoint(8, 30))
            if move.amount and user.scene.controls.wager and move.move[-1].isdecimal():
                user.press(*str(move.amount))
        elif user.named("Show the scores", kind=QAbstractButton):
            user.click("Show the scores")
        desktop.wait_until(lambda label=label: user.named(label, kind=QAbstractButton))
        user.click(label)
    user.click("Back")
    desktop.wait_until(lambda: user.reads("Playing well"))
    assert not open_window().reads("New to these games?")


def test_in_the_terminal(game, open_window):  # noqa: F811
    with closing(Session("--terminal")) as session:
        assert "New to these games?" in session.wait_for_prompt()
        session.type("l", str(GAMES.index(game) + 1), "")
        for words, _label, move in story(game):
            session.wait_until(lambda words=words: squeezed(words) in squeezed(session.screen))
            session.wait_for_prompt()
            session.type(move.move if move else "1")
        assert "Playing well" in session.type("x")
        assert "New to these games?" not in session.type("q")
        session.send("q")
        assert session.finish() == 0


def test_on_a_phone(game, open_tab):  # noqa: F811
    moments = story(game)
    with hosting_a_club() as host:
        tab = open_tab(host.link, **SMALLEST_PHONE).join("Mei")
        tab.be_patient()
        for label in ("Learn", f"Learn {game.name}", re.compile("Start: ")):
            tab.button(label).tap()
        for words, label, move in moments:
            wait_until(lambda words=words: words in tab["#guide"].inner_text())
            # Only once the rivals have moved, so that every machine measures the same screen.
            (tab["body.own-turn"] if move else tab.button(label)).wait_for()
            # As the browser does to bring a button into view. It must not shift the table.
            tab["#main"].evaluate("it => it.scrollIntoView({inline: 'start'})")
            assert tab.page.evaluate(MISPLACED) == []
            if move:
                for card in {*map(str, move.cards)} ^ {*tab.chosen()}:
                    tab.tap_card(card)
                if move.amount and tab["#amount"].is_visible() and move.move[-1].isdecimal():
                    tab["#amount"].fill(str(move.amount))
            tab.button(label).tap()
        tab.button("Back").tap()
        tab.page.get_by_text("Playing well").wait_for()
