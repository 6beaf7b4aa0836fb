"""The club's part of `benchmarks.kills`: its host is killed while two groups of guests play.

Its guests speak HTTP. They join, start tables, go broke and buy in again, play rematches,
change the game and leave. Each remembers what its page last showed, and a copy of the host's
folder is then opened and compared with that.
"""

import asyncio
import os
import random
import shutil
import tempfile
from contextlib import suppress
from itertools import count
from unittest import mock

from aiohttp import ClientError

from cardnight.games import GAMES
from cardnight.live import LiveTable
from cardnight.scene.settings import PAUSES
from cardnight.web import limits
from tests.apps import host_screen, phone, running
from tests.web.clients import Client, new_session, offers_in
from tests.web.hosts import NEVER, host_process, hosting_a_club

GROUPS = (("Ada", "Ben", "Cai"), ("Dov", "Eli", "Fay"))
LONGEST_LIFE = 80  # actions
# The kill is aimed at one of these as often as at any moment.
AIMS = ("any", "any", "joins", "rematches", "rebuys", "changes of game")


class Guest(Client):
    """It keeps what its page has shown, through all the host's lives."""

    def __init__(self, name):
        super().__init__(None, "")
        self.name = name
        self.is_in = False
        self.place = None  # the table, the seat, the moment and the cards
        self.rounds = set()  # whose ends it has seen from a seat
        self.totals = {}  # by game: the rounds and the total that the standings gave it
        self.moving = False  # it has asked to change places, and has not seen the result
        self.being_moved = False  # the game at its table is being changed, and it has not seen that

    async def come_back(self, session, link):
        self._session, self.link, self.frames = session, link, []
        self.status, self.scene, self.page = {}, None, None
        await self.enter()
        if self.scene is None:
            self.place = None
        self.moving = self.being_moved = False

    async def receive(self):
        message = await super().receive()
        if message["type"] == "scene":
            self._note_scene(message)
        elif message["type"] == "page" and message["name"] != "welcome":
            self.is_in = True
            self._note_standings(message)
        return message

    async def settle(self):
        """A refusal is no fault here: somebody else may have been quicker."""
        await self.send("ping")
        while (await self.receive())["type"] != "pong":
            pass

    def _note_scene(self, scene):
        table = self.status["table"]
        if self.place and self.place[0] != table:
            self.being_moved = False
        self.is_in, self.place = True, None
        if scene["seat"] is not None:
            self.place = (
                table,
                scene["seat"],
                _position(scene["moment"]),
                scene["hand"].get("cards"),
            )
            if "board" in scene and scene["hand"].get("cards"):
                self.rounds.add((table, scene["deal"]))

    def _note_standings(self, page):
        by_name = {game.name: game.key for game in GAMES}
        for section in page.get("sections", ()):
            own = [item for item in section.get("items", ()) if item.get("marked")]
            if own and section.get("heading") in by_name:
                rounds, total = own[0]["detail"].split()[0], own[0]["figure"]["text"]
                self.totals[by_name[section["heading"]]] = _number(rounds), _number(total)


def _position(moment):
    return tuple(map(int, moment.split(".")))


def _number(text):
    return int(text.replace(",", ""))


def serve(careless, pipe):
    limits.MESSAGES_A_SECOND = 10**9
    if careless:
        save_between_rounds_only()
    with hosting_a_club(count(random.getrandbits(32))) as host:
        pipe.send(host.link)
        pipe.recv()


def save_between_rounds_only():
    take = LiveTable.take_unsaved
    LiveTable.take_unsaved = lambda table: take(table) if table.state.match.turn is None else None


class Life:
    """One run of the host, and the guests' doings until it is killed."""

    def __init__(self, rng, done, kill):
        self.rng, self.done, self._kill = rng, done, kill
        self._aim, self._actions = rng.choice(AIMS), rng.randrange(LONGEST_LIFE)

    def note(self, action):
        """Just before it is sent. The kill follows within a few milliseconds."""
        self.done[action] += 1
        self._actions -= 1
        is_aimed_at = self._aim in ("any", action) or self._actions < -3 * LONGEST_LIFE
        if self._kill and is_aimed_at and self._actions < 0:
            asyncio.get_running_loop().call_later(self.rng.uniform(0, 0.025), self._kill)
            self._kill = None

    async def play(self, session, link, group):
        with suppress(ConnectionError, ClientError):
            for guest in group:
                await guest.come_back(session, link)
            while True:
                for guest in self.rng.sample(group, len(group)):
                    await guest.settle()
                    await self._act(guest, group)

    async def _act(self, guest, group):
        rng, scene = self.rng, guest.scene
        tables = [other.status["table"] for other in group if other.place]
        if not guest.is_in:
            self.note("joins")
            await guest.give_name(guest.name)
        elif guest.page:
            await self._find_a_table(guest, tables)
        elif guest.on_turn:
            self.note("moves")
            await guest.answer("play", move=self._move(guest))
        elif rng.random() < 0.01:
            guest.moving = True
            self.note("leavings")
            await guest.send("leave")
            await guest.settle()
            guest.place, guest.moving = None, False
        elif "board" in scene:
            await self._between_rounds(guest, group)
        await guest.settle()

    async def _find_a_table(self, guest, tables):
        guest.moving = True
        if tables and not guest.place:
            self.note("joins")
            await guest.join(tables[0])
        else:
            await guest.go("setup", game=self.rng.choice(GAMES).key, for_friends=True)
            await self._start(guest, "Start", "joins")
        guest.moving = False

    async def _start(self, guest, label, action):
        await guest.edit("rounds", str(self.rng.choice((1, 1, 2, 4))))
        self.note(action)
        offer = next(each for each in offers_in(guest.page) if each["label"] == label)
        # If a round has been dealt meanwhile, it offers to wait for its end.
        await guest.line.send_json(offer.get("choices", [offer])[0]["command"])
        await guest.settle()

    async def _between_rounds(self, guest, group):
        offered = {each["label"]: each for each in offers_in(guest.scene)}
        if self.rng.random() < 0.2:
            await guest.go("standings")
            self.done["standings read"] += bool(guest.totals)
            await guest.send("back")
        elif "Change the game" in offered and guest.scene.get("over") and self.rng.random() < 0.4:
            for each in group:  # until their own pages show the new table
                each.being_moved = each.status["table"] == guest.status["table"]
            await guest.go("setup", table=guest.status["table"])
            await guest.edit("game", self.rng.choice(GAMES).key)
            await self._start(guest, "Move everybody to it", "changes of game")
        elif main := guest.scene.get("offers", [None])[-1]:
            kind = main["command"]["type"]
            is_rematch = guest.scene.get("over") and kind in ("ready", "dealnow")
            self.note("rebuys" if kind == "takechips" else "rematches" if is_rematch else "deals")
            await guest.press()

    def _move(self, guest):
        shortcuts = guest.scene["controls"].get("wager", {}).get("shortcuts")
        if shortcuts and self.rng.random() < 0.3:
            return f"{guest.scene['controls']['wager']['verb']} {shortcuts[-1]['amount']}"
        return guest.pick(self.rng)


def live_and_die(home, groups, rng, done, careless):
    async def evening(link, kill):
        life = Life(rng, done, kill)
        async with new_session() as session, asyncio.timeout(120):
            await asyncio.gather(*(life.play(session, link, group) for group in groups))

    with (
        mock.patch.dict(os.environ, CARDNIGHT_HOME=str(home)),
        host_process(careless, serve) as (link, process),
    ):
        asyncio.run(evening(link, process.kill))


def loss(home, groups):
    """A copy is examined, so that the next life too finds the files as the kill left them."""
    warnings = []
    with (
        tempfile.TemporaryDirectory() as copy,
        mock.patch.dict(os.environ, CARDNIGHT_HOME=copy),
        mock.patch.dict(PAUSES, instant=NEVER),
    ):
        shutil.copytree(home, copy, dirs_exist_ok=True)
        with running(warn=warnings.append) as app:
            host = host_screen(app)
            host.open_club().result()
            faults = [fault for group in groups for fault in _faults(app, group)]
            warnings += [notice.text for notice in host.screen().notices]
    return next(iter(faults + warnings), None)


def _faults(app, group):
    results = [r for evening in app.store.evenings()[::-1] for r in app.store.results(evening.id)]
    went_to = {}
    for guest in (guest for guest in group if guest.is_in):
        person = app.room.person_with_token(guest.token)
        if person is None or person.name != guest.name:
            yield f"{guest.name} had come in, and is not known"
            continue
        screen = phone(app, token=guest.token).screen()
        yield from _wrong_place(guest, screen)
        if guest.place and not guest.moving:
            went_to.setdefault(guest.place[0], set()).add(screen.table)
        own = [
            (each.game.key, result.payoff)
            for each in results
            for result in each.results
            if result.player.person == person.id
        ]
        if len(own) < len(guest.rounds):
            yield f"{guest.name} saw {len(guest.rounds)} rounds end, and has {len(own)} results"
        for game, (rounds, total) in guest.totals.items():
            payoffs = [payoff for key, payoff in own if key == game]
            if len(payoffs) < rounds or sum(payoffs[:rounds]) != total:
                yield f"{guest.name}'s standings at {game} are not those that were shown"
    if any(len(tables - {0}) > 1 for tables in went_to.values()):
        yield "a change of game has moved only some of a table's people"


def _wrong_place(guest, screen):
    if guest.place is None:
        return
    table, seat, position, cards = guest.place
    scene = screen.scene
    if screen.table != table:
        if not (guest.moving or guest.being_moved):
            yield f"{guest.name} is no longer at their table"
    elif scene.seat != seat:
        yield f"{guest.name} is no longer in their seat"
    elif _position(scene.moment) < position:
        yield f"{guest.name} was shown moment {position}, and is back at {scene.moment}"
    elif _position(scene.moment) == position and (cards or []) != list(map(str, scene.hand.cards)):
        yield f"{guest.name} has other cards"


def new_groups():
    return [[Guest(name) for name in names] for names in GROUPS]
