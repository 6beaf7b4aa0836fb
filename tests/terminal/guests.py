"""Guests on the real socket of a host on loopback."""

import asyncio
import threading
import time

import aiohttp

from cardnight.web.messages import EDITION
from tests.terminal.driver import PATIENCE

LINK = r"http://127\.0\.0\.1:\d+/[\w-]+/"
ON_LOOPBACK = ("--bind", "127.0.0.1", "--port", "0")


class Guests:
    def __init__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._thread.start()
        self._pages, self._moments = {}, {}

    def join(self, link, name, ready=True, then=()):
        """One who is `ready` always is, and only ever checks or stands pat."""
        asyncio.run_coroutine_threadsafe(self._guest(link, name, ready, then), self._loop)

    def send(self, name, **command):
        sending = self._pages[name].send_json(command)
        asyncio.run_coroutine_threadsafe(sending, self._loop).result(PATIENCE)

    def play(self, name, move):
        """Once it is their turn."""
        deadline = time.monotonic() + PATIENCE
        while not (moment := self._moments.get(name)):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        self.send(name, type="play", move=move, moment=moment)

    def close(self):
        asyncio.run_coroutine_threadsafe(_leave(), self._loop).result(PATIENCE)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _guest(self, link, name, ready, then):
        origin = link.rsplit("/", 2)[0]
        async with (
            aiohttp.ClientSession() as client,
            client.ws_connect(link + "socket", origin=origin) as page,
        ):
            self._pages[name] = page
            await page.send_json({"type": "hello", "tab": name, "edition": EDITION})
            for command in ({"type": "sit", "name": name, "avatar": 9}, *then):
                await page.send_json(command)
            answered = None
            async for message in page:
                told = message.json()
                moment = told.get("moment", answered)
                if told["type"] == "scene":
                    self._moments[name] = told.get("own_turn") and moment
                if ready and moment != answered:
                    answered = moment
                    await asyncio.sleep(0.3)  # the host limits how fast a page may talk
                    await page.send_json({"type": "ready", "moment": moment})
                    for move in ("check", "stand"):
                        await page.send_json({"type": "play", "move": move, "moment": moment})


async def _leave():
    guests = asyncio.all_tasks() - {asyncio.current_task()}
    for guest in guests:
        guest.cancel()
    await asyncio.gather(*guests, return_exceptions=True)
