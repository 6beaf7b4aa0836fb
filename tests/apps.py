"""The whole program without a face: an app, its clients, and using them as a face would."""

import threading
from contextlib import closing, contextmanager

import pytest

from cardnight.client import App, Place, Reach, Way
from cardnight.scene import Offer, commands
from cardnight.scene.fields import Choice, Field

LOOPBACK = "127.0.0.1"
PATIENCE = 60


class NoNetwork:
    """A host that listens nowhere. Guests reach it through `phone`."""

    site, way = "http://cards.test", Way.NETWORK

    def __init__(self, guests=None):
        self.guests = guests

    def start(self, bind, port, last):
        pass

    def share(self, wanted):
        self.way = Way.TUNNEL if wanted else Way.NETWORK

    def follow(self):
        site = "https://elsewhere.test" if self.way is Way.TUNNEL else self.site
        return Reach(way=self.way, site=site, address=LOOPBACK, place=Place(LOOPBACK, 8642))

    def stop(self):
        if self.guests:
            self.guests.close()


@contextmanager
def running(make_host=NoNetwork, warn=pytest.fail):
    """With `cardnight.web.Host`, it really serves, on loopback."""
    with closing(App(warn, make_host)) as app:
        app.room.bind, app.room.port = LOOPBACK, 0
        yield app


def host_screen(app, face="desktop", speed="instant"):
    client = app.host_client(face)
    do(client, commands.ChangeSetting("speed", speed))
    return client


def phone(app, name=None, token="", language="en", trail=()):
    """A browser at the open club of a `NoNetwork` app. With a name, it has come in."""
    client = app.room.host.guests.connect(token)
    client.greet(language, trail, None).result(PATIENCE)
    if name:
        app.room.join(client.token, name, 11).result(PATIENCE)
        until(client, lambda screen: client.now.viewer.person)
        do(client, commands.ChangeSetting("speed", "instant"))
    return client


def do(client, command):
    """The screen that comes of it."""
    client.send(command).result(PATIENCE)
    return client.screen()


def go(client, route):
    return do(client, commands.Go(route))


def until(client, holds):
    """The first screen that `holds` is true of."""
    changed = threading.Event()
    unsubscribe = client.subscribe(changed.set)
    try:
        while not holds(screen := client.screen()):
            assert changed.wait(PATIENCE), screen
            changed.clear()
        return screen
    finally:
        unsubscribe()


def parts_of(part, kind):
    """All of that type, however deep in a page or a scene."""
    if isinstance(part, kind):
        yield part
    names = getattr(part, "__struct_fields__", ())
    for inner in part if isinstance(part, tuple) else (getattr(part, name) for name in names):
        yield from parts_of(inner, kind)


def shown(client):
    screen = client.screen()
    return screen.page or screen.scene


def text_of(part):
    return "\n".join(parts_of(part, str))


def offers(client):
    """By label. Where two share one, the first."""
    return {offer.label: offer for offer in reversed(list(parts_of(shown(client), Offer)))}


def press(client, label):
    return do(client, offers(client)[label].command)


def edit(client, key_or_label, value):
    """A choice takes an option's label or its value."""
    page = client.screen().page
    field = next(f for f in parts_of(page, Field) if key_or_label in (f.key, f.label))
    if isinstance(field, Choice):
        value = next((option.value for option in field.options if option.label == value), value)
    return do(client, commands.Edit(field.key, value, page.name))


def simple_move(scene):
    """The lowest play, a check or a call, or standing pat."""
    controls = scene.controls
    if controls.main:
        return controls.main.move
    if not controls.picking:
        return controls.buttons[1].move
    return controls.picking.move(controls.picking.hints[0] if controls.picking.hints else ())


def play_round(*clients, choose=simple_move):
    """Until the round that is under way is over, for all these people at one table."""
    changed = threading.Event()
    stops = [client.subscribe(changed.set) for client in clients]
    try:
        while not clients[0].screen().scene.board:
            scenes = ((client, client.screen().scene) for client in clients)
            if turn := next(((c, scene) for c, scene in scenes if scene.own_turn), None):
                do(turn[0], commands.Play(choose(turn[1]), turn[1].moment))
            else:
                assert changed.wait(PATIENCE), clients[0].screen()
                changed.clear()
    finally:
        for stop in stops:
            stop()
    return clients[0].screen()
