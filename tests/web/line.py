"""A page's line to its host, as line.js keeps it, for guests without a browser."""

import asyncio
import json
from contextlib import suppress
from itertools import count

import msgspec
from aiohttp import ClientError
from yarl import URL

_each_reply = msgspec.json.Decoder(list[msgspec.Raw]).decode


class Line:
    """From its hello on, it listens by itself. `headers` go with every request."""

    def __init__(self, session, link, headers):
        self.name = self.token = ""  # the token is that of the cookie that it was given
        self._session, self._link = session, URL(link)
        self._headers = {"Origin": str(URL(link).origin()), **headers}
        self._replies = asyncio.Queue()  # None once there will be no more
        self._said, self._saying = count(1), asyncio.Lock()
        self._listening = None

    async def open(self, hello):
        response = await self.post("hello", json.dumps(hello))
        self.token = next((each.value for each in response.cookies.values()), "")
        first = (await response.json())[0]
        self.name = first.get("line", "")
        self._take(await response.read())
        if self.name:
            self._listening = asyncio.create_task(self.listen())
        else:
            self._replies.put_nowait(None)

    async def post(self, verb, body=None, number=0):
        sent = self._headers | {"Line": self.name, "Line-Number": str(number)}
        try:
            response = await self._session.post(self._link / verb, data=body, headers=sent)
            await response.read()
        except ClientError as error:
            raise ConnectionResetError from error
        return response

    async def say(self, *texts):
        """It returns once the host has them, and before they are answered."""
        body = b"\n".join(text if isinstance(text, bytes) else text.encode() for text in texts)
        async with self._saying:
            response = await self.post("say", body, number=next(self._said))
        if response.status != 204:
            raise ConnectionResetError(response.status)

    async def send_json(self, *messages):
        await self.say(*map(json.dumps, messages))

    async def receive(self):
        """The next reply's text, or None if the line has ended."""
        if (text := await self._replies.get()) is None:
            self._replies.put_nowait(None)
        return text

    async def drop(self):
        """Without a word to the host, which sees only the connection close."""
        if self._listening:
            self._listening.cancel()
            await asyncio.wait([self._listening])

    async def close(self):
        await self.drop()
        await self.post("bye")

    async def listen(self):
        try:
            with suppress(ConnectionResetError, RuntimeError):  # the second, if the session closes
                for number in count(1):
                    response = await self.post("listen", number=number)
                    if response.status != 200:
                        return
                    self._take(await response.read())
        finally:
            self._replies.put_nowait(None)

    def _take(self, body):
        for reply in _each_reply(body):
            self._replies.put_nowait(bytes(reply).decode())
