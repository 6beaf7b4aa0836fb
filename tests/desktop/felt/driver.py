"""A person at a `TableScreen`. Every click and key goes through the window, as a real one does."""

import time
from functools import partial
from itertools import pairwise

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from cardnight.cards import read_cards
from cardnight.desktop.felt.card_looks import CardLook
from cardnight.desktop.felt.geometry import HAND_CARD
from cardnight.live.club import new_token
from cardnight.live.viewpoint import Viewpoint
from cardnight.scene import commands, routes
from cardnight.table.view import view_of
from tests.apps import do
from tests.desktop.user import is_up_to_date

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while True:
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if condition():
            return
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.002)  # unlike QTest.qWait, it lets the bots' thread run


def open_table(client, match, speed):
    """The client comes to a table at that match. Its guests have joined, and their pages are shut.

    The table starts like any other, and is given the position before a window draws it.
    """
    room, setup = client.room, match.setup
    do(client, commands.ChangeSetting("speed", "relaxed"))
    client.start(replace(setup, wallets=())).result()
    table = client.now.table
    for player in setup.players:
        if player.is_guest:
            room.join(new_token(), player.name, player.avatar).result()

    def set_position():
        players = table.state.match.setup.players
        position = replace(match, setup=replace(setup, players=players))
        table.key = None  # a deal that no seed gives cannot be saved
        table.change(match=position, viewpoint=Viewpoint.at(position))

    if match.rounds or setup.wallets:
        table.ask(set_position).result()
    do(client, commands.SetOption("coach", True))
    do(client, commands.Go(routes.AtTable(table.id)))  # from the invitation, if that is in view
    do(client, commands.ChangeSetting("speed", speed))


class Driver:
    def __init__(self, window):
        self.window, self.client = window, window.connection.client
        self.screen, self.felt = window.table, window.table.felt
        self.table = self.client.now.table

    @property
    def match(self):
        return self.table.now.match

    @property
    def place(self):
        return type(self.client.screen().trail[-1]).__name__

    @property
    def notices(self):
        return self.window.notices.texts

    def change(self, **settings):
        for key, value in settings.items():
            do(self.client, commands.ChangeSetting(key, value))
        self.catch_up()

    @property
    def scene(self):
        return self.felt.laid.scene

    @property
    def view(self):
        """What the seat whose cards are showing knows."""
        return view_of(self.match, self.scene.seat)

    @property
    def hand(self):
        return tuple(card for card, _spot in self.felt.slots())

    @property
    def chosen(self):
        return tuple(handle.card for handle in self.felt.handles.cards if handle.isChecked())

    @property
    def faces(self):
        """Every card whose face is drawn, or about to be."""
        looks = [getattr(item, "look", None) for item in self.felt.scene().items()]
        return {look.card for look in looks if isinstance(look, CardLook) and look.card}

    @property
    def words(self):
        """All the tags on the felt."""
        looks = [sprite.look for sprite in self.felt.stage.sprites.values()]
        return [look.text for look in looks if hasattr(look, "text")]

    @property
    def spoken(self):
        """What a screen reader finds on the felt."""
        return [
            label.accessibleName() for label in self.felt.findChildren(QLabel) if label.isVisible()
        ]

    @property
    def labels(self):
        return [label.text() for label in self.window.findChildren(QLabel) if label.isVisible()]

    def sprite(self, card):
        return self.felt.stage.sprites[self.felt.laid.key(read_cards(card)[0])]

    def wait_for_people(self):
        """Until the bots have moved and the screen has caught up."""

        def is_a_persons_turn():
            turn = self.match.turn
            return turn is None or not self.match.setup.players[turn].is_bot

        wait_until(lambda: is_a_persons_turn() and self.is_up_to_date() and is_a_persons_turn())

    def is_up_to_date(self):
        return is_up_to_date(self.window)

    def catch_up(self):
        wait_until(self.is_up_to_date)

    def others_play(self, *moves):
        """Moves for whoever is on turn, made on the room's thread as a guest's would be."""
        for move in moves:
            self.table.ask(partial(self.table.play, self.match.turn, move)).result()
        self.wait_for_people()

    def is_gold(self, beginning):
        return self.button(beginning).property("role") == "primary"

    def is_dimmed(self, beginning):
        return self.button(beginning).property("role") == "dimmed"

    def settle(self):
        self.wait_for_people()
        wait_until(lambda: self.felt.stage.at_rest)

    def buttons(self, beginning=""):
        """Those in sight whose names begin so. Cards have names too, but in lower case."""
        found = self.window.findChildren(QAbstractButton)
        return [b for b in found if b.isVisible() and b.accessibleName().startswith(beginning)]

    def button(self, beginning):
        (button,) = self.buttons(beginning)
        return button

    def click(self, beginning):
        button = self.button(beginning)
        assert button.isEnabled(), beginning
        self.mouse(QTest.mouseClick, self.point_in(button))

    def point_in(self, widget):
        QApplication.processEvents()  # for layouts to place it
        return widget.mapTo(self.window, widget.rect().center())

    def point_at(self, x, y):
        """From the felt's units to the window's pixels."""
        point = (QPointF(x, y) * self.felt.plan.unit).toPoint()
        return self.felt.mapTo(self.window, point)

    def point_on(self, card):
        """On the card's index, which is all that shows of it in a long hand."""
        spot = dict(self.felt.slots())[read_cards(card)[0]]
        return self.point_at(spot.x - HAND_CARD / 2 + 10, spot.y - 20)

    def mouse(self, event, point, button=LEFT):
        event(self._window, button, PLAIN, point)
        self.catch_up()

    def move_to(self, point):
        QTest.mouseMove(self._window, point)

    def click_cards(self, cards):
        for card in read_cards(cards):
            self.mouse(QTest.mouseClick, self.point_on(card))

    def drag(self, *points):
        self.mouse(QTest.mousePress, points[0])
        for start, end in pairwise(points):
            for step in range(1, 7):
                self.move_to(start + (end - start) * (step / 6))
        self.mouse(QTest.mouseRelease, points[-1])

    def above(self, card):
        return self.point_on(card) - QPoint(0, round(60 * self.felt.plan.unit))

    def press(self, *keys):
        for key in keys:
            QTest.keySequence(self._window, QKeySequence(key))
            self.catch_up()

    def type(self, text):
        for letter in text:
            QTest.keyClick(self._window, letter)

    def key_cards(self, cards):
        """Choose cards with the arrows and Space."""
        for card in read_cards(cards):
            if self.felt.handles.focused is None:
                self.press("Right")
            steps = self.hand.index(card) - self.hand.index(self.felt.handles.focused)
            self.press(*["Right" if steps > 0 else "Left"] * abs(steps))
            self.press("Space")

    @property
    def _window(self):
        return self.window.windowHandle()
