"""A room with no client or page over it, and screens that use it as a client would."""

import threading
from itertools import count

from msgspec.structs import replace

from cardnight import draw
from cardnight.live import Room, Viewer
from cardnight.scene import commands
from cardnight.scene.settings import Settings
from cardnight.store import Store
from cardnight.table import GUEST
from cardnight.table.seats import new_player
from tests.apps import NoNetwork
from tests.tables import setup_for

PATIENCE = 60
POKER = draw.Rules(buy_in=1000)
NEVER = "relaxed"  # the speed at which, in these tests, no bot moves

_ids = count(1)


class Screen:
    """It shows one table at a time."""

    def __init__(self, room, **viewer):
        self.room, self.table = room, None
        self.viewer = Viewer(id=next(_ids), settings=Settings(speed="instant"), **viewer)
        self.change()

    @property
    def id(self):
        return self.viewer.person_id

    @property
    def now(self):
        return self.table.now

    def change(self, **changes):
        self.viewer = replace(self.viewer, **changes)
        self.room.update_viewer(self.viewer).result(PATIENCE)
        return self

    def set(self, **settings):
        return self.change(settings=self.viewer.settings.changed(settings))

    def go(self, table):
        """To the table with that id or, with None, away from any."""
        if table:
            self.room.reopen(table, self.viewer)
        self.table = self.room.now.tables.get(table)
        return self.change(tables=frozenset([table] if table else []))

    def start(self, setup, **more):
        return self.go(self.room.start(setup, self.viewer, **more))

    def sit(self, table):
        self.room.sit(table, self.viewer).result(PATIENCE)
        return self.go(table)

    def leave(self):
        self.do(commands.Leave())
        self.go(None)

    def scene(self):
        return self.table.scene(self.viewer)

    def send(self, command):
        return self.room.send(self.table.id, command, self.viewer)

    def do(self, command):
        self.send(command).result(PATIENCE)

    def offered(self):
        return [offer.label for offer in self.scene().offers]

    def offer(self, label, choice=None):
        scene = self.scene()
        offer = {each.label: each for each in (*scene.menu, *scene.aids, *scene.offers)}[label]
        return {each.label: each for each in offer.choices}[choice] if choice else offer

    def take(self, label, choice=None):
        self.do(self.offer(label, choice).command)

    def words(self):
        """What its client would have been given to say."""
        return list(self.table.words_for(self.viewer).values())

    def call(self):
        call = self.table.call_to(self.viewer)
        return call and call.label

    def play(self, move=None):
        scene = self.scene()
        self.do(commands.Play(move or simple_move(scene), scene.moment))

    def settle(self):
        """Until the table has done all that was due, apart from a bot's thinking."""
        before = None
        while before is not self.now:
            before = self.now
            self.change()

    def until(self, holds):
        """The first scene that `holds` is true of."""
        changed = threading.Event()
        unsubscribe = self.table.subscribe(changed.set)
        try:
            while not holds(scene := self.scene()):
                assert changed.wait(PATIENCE), scene
                changed.clear()
            return scene
        finally:
            unsubscribe()


class Copy:
    """A running copy of the program, with the host's screen."""

    def __init__(self):
        self.told = []
        self.store = Store(self.told.append)
        self.room = Room(self.store, self.told.append, NoNetwork)
        self.host = Screen(self.room, person=self.store.me(), at_host=True)

    @property
    def club(self):
        return self.room.now.club

    def phone(self, name=None, token=None, **viewer):
        """With a name it joins, and with a token it comes back. It goes to any table of its own."""
        token = token or f"token {next(_ids)}"
        if name:
            self.room.join(token, name, 11).result(PATIENCE)
        if person := self.room.person_with_token(token):
            self.room.admit(person).result(PATIENCE)
        screen = Screen(self.room, person=person, token=token, **viewer)
        club = self.club
        return screen.go(club.tables[0] if club.saved.single else club.table_of(screen.id))

    def close(self):
        self.room.close()
        self.store.close()


def result_of(played, person):
    """What that person made of one of the standings' rounds, or None if it was not theirs."""
    return next((result for result in played.results if result.player.person == person), None)


def for_friends(starter, rules, *kinds, **more):
    """A set-up with the starter in its first seat."""
    players = [starter.viewer.person.as_player(GUEST)]
    for kind in kinds:
        players.append(new_player(kind, players))
    return setup_for(rules, tuple(players), **more)


def simple_move(scene):
    """The lowest play, a check or a call, or standing pat."""
    controls = scene.controls
    if controls.main:
        return controls.main.move
    return controls.picking.move(controls.picking.hints[0] if controls.picking.hints else ())


def play_out(first, *others, choose=simple_move):
    """To the end of the round, for all these screens. Returns the first one's scene."""

    def on_turn():
        return next((each for each in (first, *others) if each.scene().own_turn), None)

    while not (scene := first.until(lambda s: s.board or s.curtain or s.offers or on_turn())).board:
        if scene.offers or scene.curtain:
            first.do((scene.offers[-1] if scene.offers else scene.curtain.offer).command)
        else:
            screen = on_turn()
            screen.play(choose(screen.scene()))
    return scene


def poker_for(club, *names, **more):
    """New guests at a table of three, with bots in any other seats, once it has been dealt."""
    first, *others = phones = [club.phone(name) for name in names]
    first.start(for_friends(first, POKER, "guest", "guest", **more))
    for phone in others:
        phone.sit(first.table.id)
    first.do(commands.SeatBots(first.now.moment))
    return phones
