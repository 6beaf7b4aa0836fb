"""One page's WebSocket, from its hello to its goodbye."""

import asyncio
from contextlib import closing, suppress
from zlib import crc32

import msgspec
from aiohttp import WSMsgType, web

from cardnight.control import Controller, Visit, Visitor
from cardnight.control.club import Club, ClubVisit
from cardnight.refusal import Refused
from cardnight.store.saved_rules import rules_title
from cardnight.table import Setup
from cardnight.web import limits, messages
from cardnight.words import N_, Problem, _
from cardnight.words.language import nearest_language, speaking

_HEARTBEAT_SECONDS = 10
_PARTING_SECONDS = 1
# All in a lobby are told of all that happens in it, so its news is gathered up.
_SECONDS_BETWEEN_PAGES = 0.5
# Up to here, a message that is too long is read so that it can be refused in words.
_LONGEST_READ = 64 * 1024
_NOT_UNDERSTOOD = N_("The host did not understand that. Reload the page.")


class Conversation:
    """Scenes are made when the socket can take one, so a slow page skips some and queues none."""

    def __init__(self, venue: Controller | Club, stopping: asyncio.Event) -> None:
        self.socket = web.WebSocketResponse(
            heartbeat=_HEARTBEAT_SECONDS, max_msg_size=_LONGEST_READ, compress=False, autoping=False
        )
        self._venue = venue
        self._loop = asyncio.get_running_loop()
        self._stopping = stopping
        self._language = "en"
        self._allowance = limits.Allowance()
        self._changed = asyncio.Event()
        self._obeyed = asyncio.Event()  # what one has asked for oneself is shown at once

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
            admission = self._venue.admit(hello.tab, hello.token, hello.insisting, self._language)
            visitor = await asyncio.wrap_future(admission)
            with closing(self._visit(visitor)) as visit:
                await self._send(messages.Welcome(visitor.token, isinstance(visit, ClubVisit)))
                for opening in hello.trail:
                    visit.send(opening)  # one that can no longer be opened is left out
                showing = asyncio.create_task(self._show(visit))
                try:
                    while True:
                        await self._serve(visit, await self._receive())
                        # Requests that are already here would otherwise keep other pages waiting.
                        await asyncio.sleep(0)
                finally:
                    showing.cancel()

    def _visit(self, visitor: Visitor) -> Visit:
        if isinstance(self._venue, Club):
            return ClubVisit(self._venue, visitor, self._wake)
        return Visit.at(self._venue, self._wake, visitor)

    def _wake(self) -> None:
        """On any thread, and perhaps just as the loop closes."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._changed.set)

    async def _serve(self, visit: Visit, request: messages.Request) -> None:
        """A command that is obeyed needs no answer: the next scene shows it."""
        match request:
            case messages.Ping():
                await self._send(messages.Pong())
            case messages.Check(move):
                table = visit.table
                moment = table.moment if table else ""
                # The coach's odds take a while to count.
                if table and table.now.has_coach:
                    preview = await asyncio.to_thread(visit.preview, move)
                else:
                    preview = visit.preview(move)
                await self._send(messages.Checked(move, moment, preview))
            case messages.Hello():
                await self._send(messages.Refusal(_(_NOT_UNDERSTOOD)))
            case _:
                try:
                    await asyncio.wrap_future(visit.send(request))
                    self._obeyed.set()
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

    async def _show(self, visit: Visit) -> None:
        try:
            await self._follow(visit)
        except ConnectionError:
            return
        except Exception as error:
            failed = _("The host could not show that ({error}). Reconnecting...")
            await self._part("refused", failed.format(error=type(error).__name__))
            return
        if self._stopping.is_set():
            return
        if visit.farewell:
            await self._part("dismissed", visit.farewell)
        else:
            await self._part("displaced", _("Your seat is open in another tab."))

    async def _follow(self, visit: Visit) -> None:
        """For as long as it is admitted."""
        bookmark, rules, shown = None, None, b""
        while True:
            self._changed.clear()
            self._obeyed.clear()
            table = visit.table
            latest = await _drawn(visit)
            number = crc32(table.keys.link.encode()) if table else 0
            marked = messages.Bookmark(self._venue.keys.link, visit.name, number, visit.trail)
            # Asked last, so that no page is sent a table without its seat, or a link not for it.
            if not visit.is_admitted:
                return
            if marked != bookmark:
                await self._send(bookmark := marked)
            if table is not None and table.setup.rules != rules:
                rules = table.setup.rules
                await self._send(await asyncio.to_thread(_rules_in_force, table.setup))
            if latest and latest != shown:
                await self.socket.send_frame(shown := latest, WSMsgType.TEXT)
            await self._changed.wait()
            if visit.has_page:
                with suppress(TimeoutError):
                    async with asyncio.timeout(_SECONDS_BETWEEN_PAGES):
                        await self._obeyed.wait()

    async def _send(self, message: object) -> None:
        await self.socket.send_frame(messages.written(message), WSMsgType.TEXT)


async def _drawn(visit: Visit) -> bytes:
    """Nothing while the visitor is on their way from one table to another.

    A page may settle a ledger or replay a round, so it is made away from the other guests' moves.
    """
    shown = await asyncio.to_thread(visit.page) if visit.has_page else visit.scene()
    return b"" if shown is None else messages.written(shown)


def _rules_in_force(setup: Setup) -> messages.RulesInForce:
    """It reads the saved rules, for their names."""
    return messages.RulesInForce(rules_title(setup.rules), setup.game.rulebook(setup.rules))
