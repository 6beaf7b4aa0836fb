"""One page's WebSocket, from its hello to its goodbye."""

import asyncio
from contextlib import suppress
from typing import Literal

import msgspec
from aiohttp import WSMsgType, web

from cardnight.web import limits, messages
from cardnight.web.answers import NOT_UNDERSTOOD, answer
from cardnight.web.room import Declined, Room, Visitor
from cardnight.web.scenes import rules_sheet, scene_of
from cardnight.words import N_, _
from cardnight.words.language import nearest_language, speaking

_HEARTBEAT_SECONDS = 10
_PARTING_SECONDS = 1
# Up to here, a message that is too long is read so that it can be refused in words.
_LONGEST_READ = 64 * 1024

_read_request = msgspec.json.Decoder(messages.Request).decode
_write = msgspec.json.encode


class Conversation:
    """Scenes are made when the socket can take one, so a slow page skips some and queues none."""

    def __init__(self, room: Room) -> None:
        self.socket = web.WebSocketResponse(
            heartbeat=_HEARTBEAT_SECONDS, max_msg_size=_LONGEST_READ, compress=False, autoping=False
        )
        self._room = room
        self._language = "en"
        self._allowance = limits.Allowance()
        self._changed = asyncio.Event()

    def wake(self) -> None:
        self._changed.set()

    async def hold(self) -> None:
        try:
            with suppress(ConnectionError):
                await self._converse()
        except Declined as refusal:
            await self.part("refused", refusal)

    async def part(self, why: Literal["displaced", "closed", "refused"], cause: Declined) -> None:
        with speaking(self._language):
            goodbye = messages.Goodbye(why, str(cause))
        with suppress(ConnectionError, TimeoutError):
            async with asyncio.timeout(_PARTING_SECONDS):
                await self._send(_write(goodbye))
                await self.socket.close()

    async def _converse(self) -> None:
        try:
            async with asyncio.timeout(limits.SECONDS_TO_SPEAK):
                hello = await self._receive()
        except TimeoutError:
            hello = None
        if not isinstance(hello, messages.Hello):
            raise Declined(NOT_UNDERSTOOD)
        self._language = nearest_language([hello.language])
        visitor = self._room.enter(hello.tab, hello.token, hello.insisting)
        showing = asyncio.create_task(self._show(visitor))
        try:
            while True:
                await self._serve(visitor, await self._receive())
        finally:
            showing.cancel()
            self._room.depart(visitor)

    async def _serve(self, visitor: Visitor, request: messages.Request) -> None:
        if reply := answer(self._room, visitor, request, self._language):
            await self._send(_write(reply))
        # Requests that are already here would otherwise keep every other page waiting.
        await asyncio.sleep(0)

    async def _receive(self) -> messages.Request:
        while True:
            frame = await self.socket.receive()
            if frame.type not in (WSMsgType.TEXT, WSMsgType.BINARY, WSMsgType.PING, WSMsgType.PONG):
                raise ConnectionResetError
            if not self._allowance.spend():
                hasty = N_("That was too fast: the limit is {limit} messages a second.")
                raise Declined(hasty, limit=limits.MESSAGES_A_SECOND)
            if frame.type is WSMsgType.PING:
                await self.socket.pong(frame.data)
            elif frame.type is not WSMsgType.PONG:
                data = frame.data.encode() if frame.type is WSMsgType.TEXT else frame.data
                if request := await self._read(data):
                    return request

    async def _read(self, data: bytes) -> messages.Request | None:
        """What cannot be read is refused, and the conversation goes on."""
        if len(data) <= limits.MESSAGE_BYTES:
            with suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError):
                request: messages.Request = _read_request(data)
                return request
        with speaking(self._language):
            too_long = _("That message is too long: the limit is {limit} bytes.")
            why = too_long if len(data) > limits.MESSAGE_BYTES else _(NOT_UNDERSTOOD)
        await self._send(_write(messages.Refusal(why.format(limit=limits.MESSAGE_BYTES))))
        return None

    async def _show(self, visitor: Visitor) -> None:
        with speaking(self._language), suppress(ConnectionError):
            book = rules_sheet(self._room.table.setup.rules)
            await self._send(_write(messages.Welcome(visitor.token, book)))
            shown = b""
            while not visitor.displaced:
                self._changed.clear()
                if (scene := _write(scene_of(self._room, visitor))) != shown:
                    await self._send(shown := scene)
                await self._changed.wait()
            await self.part("displaced", Declined(N_("Your seat is open in another tab.")))

    async def _send(self, data: bytes) -> None:
        await self.socket.send_frame(data, WSMsgType.TEXT)
