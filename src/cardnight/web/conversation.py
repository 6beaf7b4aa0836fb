"""One open page, from its hello to its goodbye. `lines.py` carries it over HTTP."""

import asyncio
from concurrent.futures import Future
from contextlib import suppress

import msgspec

from cardnight.client import GuestClient, Guests
from cardnight.refusal import Reason, Refused
from cardnight.scene.commands import Command, TableCommand
from cardnight.scene.rules import Rulebook
from cardnight.web import limits, messages
from cardnight.words import N_, Problem, _
from cardnight.words.language import nearest_language, speaking

NOT_UNDERSTOOD = N_("The host did not understand that. Reload the page.")

_LATE = (Reason.STALE_MOVE, Reason.TOO_LATE)


class Conversation:
    """A screen is made when the page asks for news, so a slow page skips some and queues none."""

    def __init__(self, guests: Guests, client: GuestClient, welcome: messages.Welcome) -> None:
        self.client = client
        self._guests = guests
        self._loop = asyncio.get_running_loop()
        self._language = "en"
        self._allowance = limits.Allowance(limits.MESSAGES_A_SECOND, limits.MESSAGES_AT_ONCE)
        self._inbox: asyncio.Queue[bytes | None] = asyncio.Queue()  # None ends it
        self._outbox = [messages.written(welcome)]
        self._has_news = asyncio.Event()
        self._changed = False  # since the last screen was made
        self._has_parted = False
        self._silence = self._loop.call_later(limits.SECONDS_TO_SPEAK, self.end)
        self._status: messages.Status | None = None  # this and the next two, as last sent
        self._rulebook: Rulebook | None = None
        self._drawn = b""

    async def hold(self, hello: messages.Hello, wrong_code: str) -> None:
        """Answer the page's requests in order, until `end`."""
        self._language = nearest_language([hello.language])
        try:
            await asyncio.wrap_future(
                self.client.greet(self._language, hello.trail, hello.settings)
            )
        except (Refused, Problem) as refusal:
            with speaking(self._language):
                self.part("refused", str(refusal))
        unsubscribe = self.client.subscribe(self._wake)
        try:
            self._note_change()
            if wrong_code:
                self._tell(messages.Refusal(wrong_code))
            while (data := await self._inbox.get()) is not None:
                with speaking(self._language):
                    await self._answer(data)
                # Requests that are already here would otherwise keep other pages waiting.
                if not self._inbox.empty():
                    await asyncio.sleep(0)
        finally:
            self.end()
            unsubscribe()
            self._guests.disconnect(self.client)

    def hear(self, requests: list[bytes]) -> None:
        """They are answered in `hold`, so that a lost connection leaves none half done."""
        for data in requests:
            if self._has_parted:
                return
            if self._allowance.spend():
                self._inbox.put_nowait(data)
            else:
                with speaking(self._language):
                    hasty = _("That was too fast: the limit is {limit} messages a second.")
                self.part("refused", hasty.format(limit=limits.MESSAGES_A_SECOND))

    async def news(self) -> list[bytes]:
        """What the page has not been sent yet. It waits a while for there to be any."""
        self._silence.cancel()
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(limits.SECONDS_TO_WAIT_FOR_NEWS):
                    await self._wait_for_news()
        except asyncio.CancelledError:  # the page has closed its connection
            self.end()
            raise
        self._silence = self._loop.call_later(limits.SECONDS_TO_SPEAK, self.end)
        if self._has_parted:
            self.end()
        news, self._outbox = self._outbox, []
        return news

    def close(self) -> None:
        with speaking(self._language):
            self.part("closed", _("The host has closed the table."))

    def part(self, why: messages.Parting, text: str) -> None:
        """It ends once the page has fetched that."""
        self._post(messages.written(messages.Goodbye(why, text)))
        self._has_parted = True

    def end(self) -> None:
        """What the page has already said is still obeyed."""
        self._has_parted = True
        self._has_news.set()
        self._inbox.put_nowait(None)

    async def _wait_for_news(self) -> None:
        while True:
            await self._has_news.wait()
            self._post_screen()
            self._has_news.clear()
            if self._outbox or self._has_parted:
                return

    def _wake(self) -> None:
        """On any thread, and perhaps just as the loop closes."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._note_change)

    def _note_change(self) -> None:
        self._changed = True
        self._has_news.set()

    async def _answer(self, data: bytes) -> None:
        """A command that is obeyed needs no answer: the next screen shows it."""
        client = self.client
        try:
            request = read(data)
        except Problem as problem:
            return self._tell(messages.Refusal(str(problem)))
        match request:
            case messages.Ping():
                self._tell(messages.Pong())
            case messages.Check(move):
                table = client.now.table
                moment = table.now.moment if table else ""
                # The coach's odds take a while to count.
                if table and table.now.has_coach:
                    preview = await asyncio.to_thread(client.preview, move)
                else:
                    preview = client.preview(move)
                self._tell(messages.Checked(move, moment, preview))
            case messages.Hello():
                self._tell(messages.Refusal(_(NOT_UNDERSTOOD)))
            case messages.Tap(tap, command, made_at):
                if tap not in client.taps:
                    is_late = made_at and _has_moved_on(client, command, made_at)
                    client.note_tap(tap, None if is_late else client.send(command))
                # One that is sent again is answered again, since the first answer was lost.
                if outcome := client.taps[tap]:
                    await self._report(outcome, tap)
                else:
                    self._tell(messages.Late(tap))
            case _:
                await self._report(client.send(request))
        return None

    async def _report(self, outcome: Future[None], tap: str = "") -> None:
        try:
            await asyncio.shield(asyncio.wrap_future(outcome))
        except (Refused, Problem) as refusal:
            is_late = tap and isinstance(refusal, Refused) and refusal.reason in _LATE
            self._tell(messages.Late(tap) if is_late else messages.Refusal(str(refusal)))

    def _tell(self, message: messages.Reply) -> None:
        """After the screen that it belongs to."""
        self._post_screen()
        self._post(messages.written(message))

    def _post(self, written: bytes) -> None:
        if not self._has_parted:
            self._outbox.append(written)
            self._has_news.set()

    def _post_screen(self) -> None:
        if not self._changed or self._has_parted:
            return
        self._changed = False
        try:
            self._post_changed_parts()
        except Exception as error:
            with speaking(self._language):
                failed = _("The host could not show that ({error}). Reconnecting...")
            self.part("refused", failed.format(error=type(error).__name__))
        if self.client.is_dismissed and self._guests.link:
            with speaking(self._language):
                self.part("dismissed", self.client.why_dismissed)

    def _post_changed_parts(self) -> None:
        screen, link = self.client.screen(), self.client.link
        shown = screen.page or screen.scene
        if shown is None or self.client.is_dismissed:
            return
        self._language = screen.language
        status = messages.Status(
            *(link, screen.table, screen.trail, screen.settings, screen.language),
            *(screen.notices, screen.call, screen.call_here, screen.requests),
        )
        if status != self._status:
            self._status = status
            self._post(messages.written(status))
        if screen.rulebook and screen.rulebook is not self._rulebook:
            self._rulebook = screen.rulebook
            self._post(messages.written(messages.Glossary(screen.rulebook)))
        if (drawn := messages.written(shown)) != self._drawn:
            self._drawn = drawn
            self._post(drawn)


def read(data: bytes) -> messages.Request:
    """Raises `Problem` if it cannot be."""
    if len(data) > limits.MESSAGE_BYTES:
        too_long = _("That message is too long: the limit is {limit} bytes.")
        raise Problem(too_long.format(limit=limits.MESSAGE_BYTES))
    with suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        request: messages.Request = messages.read_request(data)
        return request
    raise Problem(_(NOT_UNDERSTOOD))


def _has_moved_on(client: GuestClient, command: Command, made_at: messages.Position) -> bool:
    """A tap at a table counts only for the position that it was made in."""
    table = client.now.table
    position = table and messages.Position(table.id, table.now.moment)
    return isinstance(command, TableCommand) and position != made_at
