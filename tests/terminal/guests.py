"""Guests on the real socket of a host on loopback."""

import asyncio
import threading
import time

from tests.terminal.driver import PATIENCE
from tests.web.clients import Client, new_session

LINK = r"http://127\.0\.0\.1:\d+/[\w-]+/"
ON_LOOPBACK = ("--bind", "127.0.0.1", "--port", "0")


class Guests:
    def __init__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._thread.start()
        self._pages = {}

    def join(self, link, name, ready=True, table=None):
        """One who is `ready` always is, and only ever checks or stands pat.

        In a club, they start a `table` of that game and so many seats.
        """
        asyncio.run_coroutine_threadsafe(self._guest(link, name, ready, table), self._loop)

    def send(self, name, kind, **fields):
        sending = self._pages[name].send(kind, **fields)
        asyncio.run_coroutine_threadsafe(sending, self._loop).result(PATIENCE)

    def play(self, name, move):
        """Once it is their turn."""
        deadline, page = time.monotonic() + PATIENCE, self._pages[name]
        while not page.on_turn:
            assert time.monotonic() < deadline
            time.sleep(0.05)
        self.send(name, "play", move=move, moment=page.scene["moment"])

    def close(self):
        asyncio.run_coroutine_threadsafe(_leave(), self._loop).result(PATIENCE)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _guest(self, link, name, ready, table):
        async with new_session() as session:
            page = self._pages[name] = await Client(session, link).enter()
            await page.give_name(name)
            if table:
                await page.start_table(*table)
            answered = None
            while True:
                if ready and page.scene and page.scene["moment"] != answered:
                    answered = page.scene["moment"]
                    await asyncio.sleep(0.3)  # the host limits how fast a page may talk
                    await page.answer("ready")
                    for move in ("check", "stand"):
                        await page.answer("play", move=move)
                await page.receive()


async def _leave():
    guests = asyncio.all_tasks() - {asyncio.current_task()}
    for guest in guests:
        guest.cancel()
    await asyncio.gather(*guests, return_exceptions=True)
