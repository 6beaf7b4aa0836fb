"""A guest without a browser, who speaks the page's messages."""

import json
import re
from contextlib import asynccontextmanager

from aiohttp import ClientSession, DummyCookieJar, TCPConnector
from yarl import URL

from cardnight.web.messages import EDITION
from tests.web.line import Line


class Client:
    def __init__(self, session, link):
        self.link = link
        self.token = ""
        self.scene = None
        self.page = None  # while one lies over the scene
        self.status = {}
        self.frames = []  # all that it has been sent
        self.headers = {}  # of its requests
        self._session = session

    def another(self, token=""):
        """One more page, not yet connected."""
        other = Client(self._session, self.link)
        other.token = token
        return other

    async def open(self, **hello):
        """It says hello, and reads none of the answer."""
        self.line = Line(self._session, self.link, self.headers)
        usual = {"type": "hello", "edition": EDITION, "trail": self.status.get("trail", [])}
        await self.line.open(usual | {"token": self.token} | hello)
        return self

    async def enter(self, **hello):
        await self.open(**hello)
        await self.next("welcome")
        self.token = self.line.token
        while (await self.receive())["type"] not in ("scene", "page"):
            pass
        return self

    async def give_name(self, name):
        await self.go("welcome")
        await self.edit("name", name)
        await self.send("press", key="join", page="welcome")
        await self.settle()
        return self

    async def sit(self, name):
        """At a table that is hosted alone."""
        await self.give_name(name)
        await self.sees(lambda scene: scene and scene["seat"] is not None)
        return self

    async def watch(self):
        """Without a name, at a table that is hosted alone."""
        await self.line.send_json(self.page["offers"][0]["command"])
        await self.next("scene")
        return self

    async def start_table(self, game, seats, bots=()):
        """In a club, with open seats and then bots of those levels. Returns its id."""
        await self.go("setup", game=game, for_friends=True)
        await self.edit("seats", str(seats))
        for seat, level in enumerate(bots, seats - len(bots)):
            await self.edit(f"kind.{seat}", level)
        await self.press("Start")
        await self.settle()
        return self.status["table"]

    async def join(self, table):
        await self.go("attable", table=table)
        await self.send("sit")
        await self.settle()

    async def go(self, route, **fields):
        await self.send("go", route={"type": route, **fields})
        await self.settle()

    async def edit(self, key, value):
        await self.send("edit", key=key, value=value, page=self.page["name"])
        await self.settle()

    async def send(self, kind, **fields):
        await self.line.send_json({"type": kind, **fields})

    async def answer(self, kind, **fields):
        """Send a message about the scene in hand."""
        await self.send(kind, moment=self.scene["moment"], **fields)

    async def receive(self):
        if (text := await self.line.receive()) is None:
            raise ConnectionResetError(self.frames[-1:])
        self.frames.append(text)
        message = json.loads(text)
        if message["type"] == "scene":
            self.scene, self.page = message, None
        elif message["type"] == "page":
            self.page = message
        elif message["type"] == "status":
            self.status = message
        return message

    async def next(self, kind):
        while (message := await self.receive())["type"] != kind:
            assert message["type"] != "refusal", message
        return message

    async def refusal(self):
        return (await self.next("refusal"))["text"]

    async def sees(self, condition):
        while not condition(self.scene):
            await self.next("scene")
        return self.scene

    async def catch_up(self, table):
        return await self.sees(lambda scene: scene and scene["moment"] == table.now.moment)

    @property
    def transcript(self):
        """All that it has been sent, but for the random tokens and ids, and the time of day."""
        sent = "\n".join(self.frames).replace(self.token, "").replace(URL(self.link).parts[1], "")
        return re.sub(r"\d{16}|\b\d\d:\d\d\b", "0", sent.replace(self.line.name, ""))

    @property
    def offers(self):
        return {offer["label"]: offer for offer in self.scene.get("offers", [])}

    async def press(self, label=None):
        """The offer of that label anywhere on the screen, or else the table's main one."""
        named = [each for each in offers_in(self.page or self.scene) if each["label"] == label]
        offer = named[0] if label else self.scene["offers"][-1]
        await self.line.send_json(offer["command"])

    async def settle(self):
        """Wait until the host has dealt with all that was sent."""
        await self.send("ping")
        await self.next("pong")

    @property
    def on_turn(self):
        return self.scene.get("own_turn", False)

    def pick(self, rng):
        """A move made only from what the page is offered, as a guest's would be."""
        offered = self.scene["controls"]
        moves = [button["move"] for button in offered.get("buttons", []) if "refusal" not in button]
        picking, wager = offered.get("picking", {}), offered.get("wager", {})
        if picking.get("hints"):
            return " ".join(rng.choice(picking["hints"]))
        if "none" in picking:
            cards = rng.sample(self.scene["hand"]["cards"], rng.randrange(4))
            return " ".join([picking["verb"], *cards]) if cards else picking["none"]["move"]
        if "steps" in wager and rng.random() < 0.3:
            return f"{wager['verb']} {rng.choice(wager['shortcuts'][:2])['amount']}"
        return rng.choice([*moves, *moves[1:]])


def offers_in(part):
    if isinstance(part, dict) and part.get("type") == "offer":
        yield part
    for inner in part.values() if isinstance(part, dict) else part if type(part) is list else ():
        yield from offers_in(inner)


def new_session(**connecting):
    """Many guests can share it, since it keeps no cookies."""
    connector = TCPConnector(limit=0, keepalive_timeout=5, **connecting)
    return ClientSession(connector=connector, cookie_jar=DummyCookieJar())


@asynccontextmanager
async def visiting(link, *names, **hello):
    """Seated guests of those names, then one watcher."""
    async with new_session() as session:
        guests = [await (await Client(session, link).enter(**hello)).sit(name) for name in names]
        yield (*guests, await (await Client(session, link).enter(**hello)).watch())
