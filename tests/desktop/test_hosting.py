"""Hosting one table from the window."""

import socket
from urllib.parse import urlsplit

import segno
from PySide6.QtGui import QGuiApplication

from cardnight import bigtwo, draw
from cardnight.scene import commands
from cardnight.web import Host, network
from tests import apps
from tests.desktop.user import wait_until
from tests.tables import players, setup_for


def invite(user):
    user.click("Set up", "Big Two")
    user.click("Invite friends")
    return user.find("Link").accessibleDescription()


def is_listening(link):
    with socket.socket() as caller:
        return caller.connect_ex((network.LOOPBACK, urlsplit(link).port)) == 0


def test_inviting_shows_the_link_and_its_code_and_leaving_stops_listening(open_window):
    user = open_window(Host)
    link = invite(user)
    assert is_listening(link)
    assert len(user.named("Give to a bot")) == 3
    user.click("Copy the link")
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

    user.press("Escape")
    user.click("Back")
    assert user.place == "Home"
    assert not is_listening(link)


def test_the_host_sees_guests_come_and_go_and_minds_their_seats(user):
    invite(user)
    guest = apps.phone(user.app, "<i>Mei</i>")
    wait_until(lambda: user.reads("<i>Mei</i>") and user.reads("Joined"))
    guest.close()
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
    user.click("Table")
    user.click("Invite friends")
    user.click("Back")
    assert user.place == "AtTable"


def test_the_shared_table_follows_the_deals_and_rematches_of_its_guests(user):
    user.start(setup_for(bigtwo.Rules(), players("guest", "guest"), rounds=1, seed=1))
    assert user.reads("shared table")
    guests = [apps.phone(user.app, name) for name in ("Mei", "Tom")]
    for rematch in range(3):
        for guest in guests:
            scene = apps.until(guest, lambda screen: screen.scene and not screen.page).scene
            apps.do(guest, commands.Ready(scene.moment))
        wait_until(lambda: user.place == "AtTable" and not user.scene.board)
        assert (user.screen.felt.laid.scene.deal, user.scene.seat) == (f"{rematch}.1", None)
        apps.play_round(*guests)
        wait_until(lambda: user.named("Rematch"))


def test_open_seats_are_waited_for_or_given_to_bots_and_read_unlike_away(user):
    user.start(setup_for(draw.Rules(), players("you", "guest", "guest", "guest")))
    guest = apps.phone(user.app, "Mei")
    wait_until(lambda: user.reads("Joined"))
    guest.close()
    wait_until(lambda: user.reads("Away"))
    user.click("Go to table")
    assert all(map(user.reads, ("Away", "Open seat", "Waiting for 2 more guests")))
    user.click("Wait for guests")
    user.click("Go to table")
    user.click("Seat bots and deal")
    assert [seat.kind for seat in user.scene.seats] == ["", "Away", "Normal", "Normal"]
    assert user.scene.number == 1


def test_a_host_that_cannot_listen_says_why_and_can_try_again(open_window, monkeypatch):
    user = open_window(Host)
    monkeypatch.setenv(network.PUBLIC_URL, "not an address")
    user.click("Friends")
    user.click("Invite friends")
    assert network.PUBLIC_URL in user.notices[0]
    monkeypatch.delenv(network.PUBLIC_URL)
    user.click("Invite friends")
    assert is_listening(user.find("Link").accessibleDescription())
