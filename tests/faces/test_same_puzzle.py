"""A puzzle's answer is asked for on the desktop and in the terminal, and leads to the next."""

from contextlib import closing

from tests.desktop.conftest import _no_press_is_a_slip, open_window  # noqa: F401
from tests.desktop.user import wait_until
from tests.terminal.driver import Session


def test_on_the_desktop(open_window):  # noqa: F811
    user = open_window()
    user.click("Puzzles")
    user.click("Solve a puzzle")
    first = user.scene.hand.cards
    user.click("Show the answer")
    wait_until(lambda: user.reads("The answer is"))
    wait_until(lambda: user.named("Next"))
    user.click("Next")
    wait_until(lambda: user.scene.own_turn)
    assert user.scene.hand.cards != first


def test_in_the_terminal(open_window):  # noqa: F811
    with closing(Session("puzzles", "draw", "--terminal")) as session:
        session.wait_for_prompt()
        assert "y Show the answer" in (first := session.type(""))
        assert "The answer is" in session.type("y")
        second = session.type("1")
        assert "Show the answer" in second
        assert second != first
