"""Hosting from the window, with guests on real sockets, on loopback."""

import asyncio
import socket
from urllib.parse import urlsplit

import aiohttp
import pytest
import segno
from PySide6.QtGui import QGuiApplication

from cardnight import bigtwo, draw
from cardnight.scene import commands
from cardnight.web import network
from cardnight.web.messages import EDITION
from tests.desktop.user import wait_until
from tests.tables import players, setup_for


class Phone:
    def __init__(self, loop, link, token=""):
        self._run = loop.run_until_complete
        self._run(self._connect(link, token))

    async def _connect(self, link, token):
        self._session = aiohttp.ClientSession()
        origin = f"http://{urlsplit(link).netloc}"
        self._socket = await self._session.ws_connect(link + "socket", origin=origin)
        hello = {"type": "hello", "tab": "one", "token": token, "edition": EDITION}
        await self._socket.send_json(hello)
        self.token = (await self._socket.receive_json())["token"]

    def sit(self, name):
        self._run(self._socket.send_json({"type": "sit", "name": name, "avatar": 9}))
        return self

    def hang_up(self):
        self._run(self._session.close())


@pytest.fixture
def phone():
    loop, phones = asyncio.new_event_loop(), []

    def phone(link, token=""):
        phones.append(Phone(loop, link, token))
        return phones[-1]

    yield phone
    for each in phones:
        each.hang_up()
    loop.close()


def invite(user):
    user.click("Set up", "Big Two")
    user.click("Invite friends")
    return user.find("Link").text()


def is_listening(link):
    with socket.socket() as caller:
        return caller.connect_ex((network.LOOPBACK, urlsplit(link).port)) == 0


def test_inviting_shows_the_link_and_its_code_and_leaving_stops_listening(user):
    link = invite(user)
    assert is_listening(link)
    assert len(user.named("Give to a bot")) == 3
    user.click("Copy")
    assert QGuiApplication.clipboard().text() == link

    picture = user.find("The link as a QR code").grab().toImage()
    wanted = [list(map(bool, line)) for line in segno.make_qr(link).matrix_iter()]
    unit = min(picture.width(), picture.height()) // len(wanted)
    inner = range(1, len(wanted) - 1)  # the corners of the border are rounded
    left, top = ((side - unit * len(wanted)) // 2 for side in picture.size().toTuple())
    seen = [
        [picture.pixelColor(left + x * unit, top + y * unit).name() == "#000000" for x in inner]
        for y in inner
    ]
    assert seen == [line[1:-1] for line in wanted[1:-1]]

    user.click("Back")
    assert user.place == "Lobby"
    assert not is_listening(link)


def test_the_host_sees_guests_come_and_go_and_minds_their_seats(user, phone):
    guest = phone(invite(user)).sit("<i>Mei</i>")
    wait_until(lambda: user.reads("<i>Mei</i>") and user.reads("Joined"))
    guest.hang_up()
    wait_until(lambda: user.reads("Away"))
    user.click("Stand in", "Mei")
    wait_until(lambda: user.reads("Bot standing in"))
    user.click("Stop stand-in", "Mei")
    wait_until(lambda: user.reads("Away"))
    user.click("Free seat", "Mei")
    user.click("Free seat")
    wait_until(lambda: not user.reads("Away"))
    user.click("Give to a bot", "Guest 3")
    user.click("Easy")
    wait_until(lambda: user.reads("Computer: Easy"))
    user.click("Go to table")
    assert [player.kind for player in user.match.setup.players] == ["you", "guest", "guest", "easy"]
    user.click("Guests")
    user.click("Back")
    assert user.place == "TablePage"


def test_a_resumed_match_is_hosted_on_the_same_link_with_the_same_seats(user, open_window, phone):
    link = invite(user)
    guest = phone(link).sit("Mei")
    wait_until(lambda: user.reads("Joined"))
    user.click("Go to table")
    user.click("Seat bots and deal")
    assert user.scene.number == 1
    guest.hang_up()

    user = open_window()
    assert not is_listening(link)
    user.click("Continue")
    assert (user.find("Link").text(), user.reads("Away")) == (link, True)
    phone(link, guest.token)
    wait_until(lambda: user.reads("Joined"))


def test_the_shared_table_follows_the_deals_and_rematches_of_its_guests(user):
    user.window.start(setup_for(bigtwo.Rules(), players("guest", "guest"), rounds=1, seed=1))
    assert user.reads("shared table")
    controller = user.screen._model.controller
    guests = [controller.admit(tab, "", True).result() for tab in "ab"]
    for number, guest in enumerate(guests):
        controller.send(commands.Sit(f"Guest {number}", number), guest).result()
    for rematch in range(4):
        moment = controller.scene().moment
        for guest in guests:
            controller.send(commands.Ready(moment), guest)
        wait_until(lambda: user.place == "TablePage" and not user.scene.board)
        assert (user.screen.table.felt.laid.scene.deal, user.scene.seat) == (f"{rematch}.1", None)
        while (turn := user.match.turn) is not None:
            move = str(user.match.state.view(turn).moves[0])
            controller.send(commands.Play(move, controller.scene().moment), guests[turn]).result()
        wait_until(lambda: user.named("Rematch"))


def test_open_seats_are_waited_for_or_given_to_bots_and_read_unlike_away(user, phone):
    user.window.start(setup_for(draw.Rules(), players("you", "guest", "guest", "guest")))
    guest = phone(user.find("Link").text()).sit("Mei")
    wait_until(lambda: user.reads("Joined"))
    guest.hang_up()
    wait_until(lambda: user.reads("Away"))
    user.click("Go to table")
    assert all(map(user.reads, ("Away", "Open seat", "Waiting for 2 more guests")))
    user.click("Wait for guests")
    user.click("Go to table")
    user.click("Seat bots and deal")
    assert [seat.kind for seat in user.scene.seats] == ["", "Away", "Normal", "Normal"]
    assert user.scene.number == 1


def test_a_host_that_cannot_listen_says_why_and_can_try_again(user, monkeypatch):
    monkeypatch.setenv(network.PUBLIC_URL, "not an address")
    user.window.start(setup_for(bigtwo.Rules(), players("you", "guest")))
    assert user.reads(network.PUBLIC_URL)
    monkeypatch.delenv(network.PUBLIC_URL)
    user.click("Try again")
    assert is_listening(user.find("Link").text())
