"""One page's WebSocket, from its hello to its goodbye."""

import asyncio
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from cardnight.client import GuestClient, Guests
from cardnight.refusal import Reason, Refused
from cardnight.scene.commands import Command, TableCommand
from cardnight.scene.rules import Rulebook
from cardnight.web import limits, messages
from cardnight.words import N_, Problem, _
from cardnight.words.language import nearest_language, speaking

_HEARTBEAT_SECONDS = 10
_PARTING_SECONDS = 1
# Up to here, a message that is too long is read so that it can be refused in words.
_LONGEST_READ = 64 * 1024
_LATE = (Reason.STALE_MOVE, Reason.TOO_LATE)
_NOT_UNDERSTOOD = N_("The host did not understand that. Reload the page.")


class Conversation:
    """A screen is made when the socket can take one, so a slow page skips some and queues none."""

    def __init__(self, guests: Guests, stopping: asyncio.Event) -> None:
        self.socket = web.WebSocketResponse(
            heartbeat=_HEARTBEAT_SECONDS, max_msg_size=_LONGEST_READ, compress=False, autoping=False
        )
        self._guests, self._stopping = guests, stopping
        self._loop = asyncio.get_running_loop()
        self._language = "en"
        self._allowance = limits.Allowance()
        self._changed = asyncio.Event()
        self._sending = asyncio.Lock()  # a status and its screen go out together
        self._status: messages.Status | None = None  # this and the next two, as last sent
        self._rulebook: Rulebook | None = None
        self._drawn = b""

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
        hello = await self._hello()
        if self._stopping.is_set():
            return await self.close()
        token, wrong_code = hello.token, ""
        with speaking(self._language):
            try:
                if hello.code:
                    token = await asyncio.to_thread(self._guests.redeem, hello.code)
            except (Refused, Problem) as refusal:
                wrong_code = str(refusal)
            client = self._guests.connect(token)
        unsubscribe = client.subscribe(self._wake)
        try:
            await self._send(messages.Welcome(client.token))
            await asyncio.wrap_future(client.greet(self._language, hello.trail, hello.settings))
            await self._send_screen(client)
            if wrong_code:
                await self._send(messages.Refusal(wrong_code))
            await self._serve(client)
        finally:
            unsubscribe()
            self._guests.disconnect(client)

    async def _hello(self) -> messages.Hello:
        hello = None
        with suppress(TimeoutError):
            async with asyncio.timeout(limits.SECONDS_TO_SPEAK):
                hello = await self._receive()
        if isinstance(hello, messages.Hello):
            self._language = nearest_language([hello.language])
            if hello.edition == messages.EDITION:
                return hello
        with speaking(self._language):
            raise Problem(_(_NOT_UNDERSTOOD))

    async def _serve(self, client: GuestClient) -> None:
        following = asyncio.create_task(self._follow(client))
        try:
            while True:
                with speaking(self._language):
                    request = await self._receive()
                with speaking(self._language):  # which may have changed during that wait
                    await self._answer(client, request)
                # Requests that are already here would otherwise keep other pages waiting.
                await asyncio.sleep(0)
        finally:
            following.cancel()

    def _wake(self) -> None:
        """On any thread, and perhaps just as the loop closes."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._changed.set)

    async def _answer(self, client: GuestClient, request: messages.Request) -> None:
        """A command that is obeyed needs no answer: the next screen shows it."""
        match request:
            case messages.Ping():
                if self._changed.is_set():
                    await self._send_screen(client)
                await self._send(messages.Pong())
            case messages.Check(move):
                table = client.now.table
                moment = table.now.moment if table else ""
                # The coach's odds take a while to count.
                if table and table.now.has_coach:
                    preview = await asyncio.to_thread(client.preview, move)
                else:
                    preview = client.preview(move)
                await self._send(messages.Checked(move, moment, preview))
            case messages.Hello():
                await self._send(messages.Refusal(_(_NOT_UNDERSTOOD)))
            case messages.Tap(tap, command, made_at):
                if tap in client.taps:
                    return
                client.taps.append(tap)
                if made_at and _has_moved_on(client, command, made_at):
                    await self._send(messages.Late(tap))
                else:
                    await self._obey(client, command, tap)
            case _:
                await self._obey(client, request)

    async def _obey(self, client: GuestClient, command: Command, tap: str = "") -> None:
        try:
            await asyncio.wrap_future(client.send(command))
        except (Refused, Problem) as refusal:
            is_late = tap and isinstance(refusal, Refused) and refusal.reason in _LATE
            await self._send(messages.Late(tap) if is_late else messages.Refusal(str(refusal)))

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

    async def _follow(self, client: GuestClient) -> None:
        try:
            while not client.is_dismissed:
                await self._changed.wait()
                if self._changed.is_set():  # unless a ping has been answered with it
                    await self._send_screen(client)
        except ConnectionError:
            return
        except Exception as error:
            with speaking(self._language):
                failed = _("The host could not show that ({error}). Reconnecting...")
                await self._part("refused", failed.format(error=type(error).__name__))
            return
        if self._guests.link and not self._stopping.is_set():
            with speaking(self._language):
                await self._part("dismissed", client.why_dismissed)

    async def _send_screen(self, client: GuestClient) -> None:
        """Only the parts that have changed."""
        async with self._sending:
            self._changed.clear()
            screen, link = client.screen(), client.link
            shown = screen.page or screen.scene
            if shown is None or client.is_dismissed:
                return
            self._language = screen.language
            status = messages.Status(
                *(link, screen.table, screen.trail, screen.settings, screen.language),
                *(screen.notices, screen.call, screen.call_here, screen.requests),
            )
            if status != self._status:
                self._status = status
                await self._send(status)
            if screen.rulebook and screen.rulebook is not self._rulebook:
                self._rulebook = screen.rulebook
                await self._send(messages.Glossary(screen.rulebook))
            if (drawn := messages.written(shown)) != self._drawn:
                self._drawn = drawn
                await self.socket.send_frame(drawn, WSMsgType.TEXT)

    async def _send(self, message: messages.Reply) -> None:
        await self.socket.send_frame(messages.written(message), WSMsgType.TEXT)


def _has_moved_on(client: GuestClient, command: Command, made_at: messages.Position) -> bool:
    """A tap at a table counts only for the position that it was made in."""
    table = client.now.table
    position = table and messages.Position(table.id, table.now.moment)
    return isinstance(command, TableCommand) and position != made_at
