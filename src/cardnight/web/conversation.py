"""One page's WebSocket, from its hello to its goodbye."""

import asyncio
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from cardnight.control import Controller, Visitor
from cardnight.refusal import Refused
from cardnight.store.saved_rules import rules_title
from cardnight.web import limits, messages
from cardnight.words import N_, Problem, _
from cardnight.words.language import nearest_language, speaking

_HEARTBEAT_SECONDS = 10
_PARTING_SECONDS = 1
# Up to here, a message that is too long is read so that it can be refused in words.
_LONGEST_READ = 64 * 1024
_NOT_UNDERSTOOD = N_("The host did not understand that. Reload the page.")


class Conversation:
    """Scenes are made when the socket can take one, so a slow page skips some and queues none."""

    def __init__(self, controller: Controller, stopping: asyncio.Event) -> None:
        self.socket = web.WebSocketResponse(
            heartbeat=_HEARTBEAT_SECONDS, max_msg_size=_LONGEST_READ, compress=False, autoping=False
        )
        self._controller = controller
        self._stopping = stopping
        self._language = "en"
        self._allowance = limits.Allowance()
        self._changed = asyncio.Event()

    def wake(self) -> None:
        self._changed.set()

    async def hold(self) -> None:
        with suppress(ConnectionError):
            try:
                await self._converse()
            except (Refused, Problem) as refusal:
                with speaking(self._language):
                    await self._part("refused", str(refusal))

    async def close(self) -> None:
        with speaking(self._language):
            await self._part("closed", _("The host has closed the table."))

    async def _part(self, why: messages.Parting, text: str) -> None:
        with suppress(ConnectionError, TimeoutError):
            async with asyncio.timeout(_PARTING_SECONDS):
                await self._send(messages.Goodbye(why, text))
                await self.socket.close()

    async def _converse(self) -> None:
        try:
            async with asyncio.timeout(limits.SECONDS_TO_SPEAK):
                hello = await self._receive()
        except TimeoutError:
            hello = None
        if not isinstance(hello, messages.Hello):
            raise Problem(_(_NOT_UNDERSTOOD))
        self._language = nearest_language([hello.language])
        if self._stopping.is_set():
            return await self.close()
        with speaking(self._language):
            if hello.edition != messages.EDITION:
                raise Problem(_(_NOT_UNDERSTOOD))
            admission = self._controller.admit(hello.tab, hello.token, hello.insisting)
            visitor = await asyncio.wrap_future(admission)
            showing = asyncio.create_task(self._show(visitor))
            try:
                while True:
                    await self._serve(visitor, await self._receive())
                    # Requests that are already here would otherwise keep other pages waiting.
                    await asyncio.sleep(0)
            finally:
                showing.cancel()
                self._controller.see_out(visitor)

    async def _serve(self, visitor: Visitor, request: messages.Request) -> None:
        """A command that is obeyed needs no answer: the next scene shows it."""
        match request:
            case messages.Ping():
                await self._send(messages.Pong())
            case messages.Check(move):
                moment = self._controller.moment
                preview = self._controller.preview(move, visitor)
                await self._send(messages.Checked(move, moment, preview))
            case messages.Hello():
                await self._send(messages.Refusal(_(_NOT_UNDERSTOOD)))
            case _:
                try:
                    await asyncio.wrap_future(self._controller.send(request, visitor))
                except (Refused, Problem) as refusal:
                    await self._send(messages.Refusal(str(refusal)))

    async def _receive(self) -> messages.Request:
        while True:
            frame = await self.socket.receive()
            if frame.type not in (WSMsgType.TEXT, WSMsgType.BINARY, WSMsgType.PING, WSMsgType.PONG):
                raise ConnectionResetError
            if not self._allowance.spend():
                hasty = _("That was too fast: the limit is {limit} messages a second.")
                raise Problem(hasty.format(limit=limits.MESSAGES_A_SECOND))
            if frame.type is WSMsgType.PING:
                await self.socket.pong(frame.data)
            elif frame.type is not WSMsgType.PONG:
                data = frame.data.encode() if frame.type is WSMsgType.TEXT else frame.data
                if request := await self._read(data):
                    return request

    async def _read(self, data: bytes) -> messages.Request | None:
        """What cannot be read is refused, and the conversation goes on."""
        if len(data) > limits.MESSAGE_BYTES:
            too_long = _("That message is too long: the limit is {limit} bytes.")
            await self._send(messages.Refusal(too_long.format(limit=limits.MESSAGE_BYTES)))
            return None
        with suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            request: messages.Request = messages.read_request(data)
            return request
        await self._send(messages.Refusal(_(_NOT_UNDERSTOOD)))
        return None

    async def _show(self, visitor: Visitor) -> None:
        controller, shown = self._controller, b""
        game, rules = controller.setup.game, controller.setup.rules
        with suppress(ConnectionError):
            welcome = messages.Welcome(visitor.token, rules_title(rules), game.rulebook(rules))
            await self._send(welcome)
            while True:
                self._changed.clear()
                scene = messages.written(controller.scene(visitor))
                # Asked second, so that a page is never sent the table without its own seat.
                if not controller.is_admitted(visitor):
                    break
                if scene != shown:
                    await self.socket.send_frame(shown := scene, WSMsgType.TEXT)
                await self._changed.wait()
            if not self._stopping.is_set():
                await self._part("displaced", _("Your seat is open in another tab."))

    async def _send(self, message: object) -> None:
        await self.socket.send_frame(messages.written(message), WSMsgType.TEXT)
