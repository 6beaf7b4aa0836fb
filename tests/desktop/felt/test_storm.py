"""Clicks, keys and resizes at random, in mid-animation. Afterwards the screen matches the view."""

import random
from collections import Counter

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cardnight import bigtwo, coach, draw
from cardnight.desktop.connection import Connection
from cardnight.desktop.felt import stage
from cardnight.desktop.felt.card_looks import CardLook
from cardnight.desktop.felt.view import FeltView
from cardnight.desktop.overlays import open_dialogs
from cardnight.games.bigtwo import BIGTWO
from cardnight.scene import commands
from tests.desktop.felt.driver import wait_until
from tests.tables import table_of

KEYS = "Left Right Space Return Return Return H H C P S U L T Esc Tab Up 3 F Shift+Left"
GUSTS, BLOWS = 3, 110


class Clock:
    """Time passes only when the test says, so that what interrupts what is the seed's choice."""

    now = 1000.0

    def monotonic(self):
        return self.now


def blow(user, chance):
    screen = user.screen
    point = QPoint(chance.randrange(screen.width()), chance.randrange(50, screen.height()))
    if user.hand and chance.random() < 0.6:
        point = user.point_on(chance.choice(user.hand))
    match chance.randrange(14):
        case 0:
            user.mouse(chance.choice((QTest.mousePress, QTest.mouseRelease)), point)
        case 1:
            user.mouse(chance.choice((QTest.mouseClick, QTest.mouseDClick)), point)
        case 2:
            user.move_to(point)
        case 3:
            user.drag(point, point - QPoint(chance.randrange(-200, 200), chance.randrange(250)))
        case 4 if chance.random() < 0.3:
            user.window.resize(chance.randrange(960, 1300), chance.randrange(600, 800))
        case 4:
            user.mouse(QTest.mouseClick, point, Qt.MouseButton.RightButton)
        case 5 | 6 | 7 | 8:
            if (turn := user.match.turn) is not None:
                user.others_play(chance.choice(user.match.state.view(turn).moves))
            elif not user.match.bar_to_dealing:
                user.client.send(commands.Ready(user.scene.moment)).result()
        case _:
            user.press(chance.choice(KEYS.split()))


def assert_true_to_the_view(user):
    view, seen = user.view, user.view.round
    assert user.scene.moment == user.client.screen().scene.moment
    cards = [
        item.look
        for item in user.felt.scene().items()
        if isinstance(getattr(item, "look", None), CardLook)
    ]
    drawn = Counter(look.card for look in cards)
    backs = drawn.pop(None, 0)
    assert set(drawn.values()) <= {1}
    assert set(user.hand) == set(seen.hand)
    if view.game is BIGTWO:
        assert (
            {*seen.hand, *(seen.top.cards if seen.top else ())}
            <= set(drawn)
            <= {*seen.hand, *seen.gone}
        )
        assert backs == sum(seen.counts) - len(seen.hand)
    else:
        assert set(drawn) == {
            *seen.hand,
            *(card for shown in seen.shown.values() for card in shown.cards),
        }
        hidden = {seat for seat, out in enumerate(seen.folded) if not out} - {
            view.seat,
            *seen.shown,
        }
        assert backs == 5 * len(hidden)


def assert_same_as_never_animated(user, clock):
    fresh = FeltView(user.window.connection)
    fresh.resize(user.felt.size())
    fresh.present(user.felt.laid.showing)
    fresh.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    fresh.show()
    clock.now += 60
    wait_until(lambda: fresh.stage.at_rest)
    assert user.felt.viewport().grab().toImage() == fresh.viewport().grab().toImage()
    fresh.deleteLater()


@pytest.mark.parametrize(
    ("seed", "rules", "kinds"),
    [
        (1, bigtwo.Rules(target=1000), "you guest guest guest"),
        (2, bigtwo.Rules(target=1000), "you you"),
        (3, draw.Rules(betting="fixed-limit"), "you guest guest guest guest"),
        (4, draw.Rules(betting="fixed-limit"), "you you you"),
    ],
)
def test_the_screen_matches_the_view_after_a_storm(sit, monkeypatch, seed, rules, kinds):
    monkeypatch.setattr(stage, "time", clock := Clock())
    monkeypatch.setattr(coach, "advise", lambda view, evaluation: ())
    table = table_of(rules, *kinds.split())
    # Or the storm would soon have no table to blow at.
    leaving, send = commands.Go | commands.Back | commands.Leave, Connection.press
    monkeypatch.setattr(
        Connection, "press", lambda self, it: isinstance(it, leaving) or send(self, it)
    )
    # Its guests have no pages open, and would be left out of the next hand.
    monkeypatch.setattr("cardnight.live.state.TableState.away", [])
    table.deal()
    user, chance, interrupted = sit(table, speed="normal"), random.Random(seed), 0
    for _ in range(GUSTS):
        for _ in range(BLOWS):
            interrupted += not user.felt.stage.at_rest
            blow(user, chance)
            clock.now += chance.random() / 20
            QApplication.processEvents()
        for sheet in open_dialogs(user.screen):
            sheet.dismiss()
        user.mouse(QTest.mouseRelease, QPoint(5, 300))
        user.wait_for_people()
        wait_until(lambda: not (user.scene.coaching and user.scene.coaching.thinking))
        wait_until(lambda: setattr(clock, "now", clock.now + 60) or user.felt.stage.at_rest)
        assert_true_to_the_view(user)
        assert_same_as_never_animated(user, clock)
    assert interrupted > GUSTS * BLOWS / 2
    assert user.view.number > 1
