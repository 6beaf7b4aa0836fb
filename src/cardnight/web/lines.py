"""How a page talks to the host: by plain POST requests, which every browser and proxy carries.

`hello` opens a line, and its answer names the line. The page then keeps one `listen` waiting, which
is answered as soon as there is news. It sends its own messages with `say`, one request at a time
and a message to a row, and hangs up with `bye`. Every answer with news is a JSON list of replies.

A browser may repeat a request unasked, so a line's listens and says are each numbered. One that is
out of order ends the line, as any failure does, and the page opens another.
"""

import asyncio
import secrets
from collections import Counter
from dataclasses import dataclass, field

from aiohttp import hdrs, web

from cardnight.client import GuestClient, Guests
from cardnight.refusal import Refused
from cardnight.web import limits, messages
from cardnight.web.conversation import NOT_UNDERSTOOD, Conversation, read
from cardnight.web.cookies import Identity
from cardnight.words import Problem, _
from cardnight.words.language import nearest_language, speaking

VERBS = ("listen", "say", "bye")

_PARTING_SECONDS = 1
_LONGEST_BODY = 64 * 1024  # up to here, a message that is too long is refused in words
_JSON = {hdrs.CONTENT_TYPE: "application/json"}


@dataclass
class _Line:
    conversation: Conversation
    sender: str | None
    held: asyncio.Task[None]
    requests: Counter[str] = field(default_factory=Counter)  # how many it has had, by verb
    is_listening: bool = False


class Lines:
    """Those that are open. Only the server's thread uses it."""

    def __init__(self, guests: Guests) -> None:
        self._guests = guests
        self._lines: dict[str, _Line] = {}
        self._is_closed = False

    def knows(self, request: web.BaseRequest) -> bool:
        return request.headers.get("Line") in self._lines

    async def open(self, request: web.BaseRequest, site: str) -> web.Response:
        """For a page that was loaded from `site`."""
        try:
            hello = read(await _body(request))
        except Problem as problem:
            return goodbye("refused", str(problem))
        if not isinstance(hello, messages.Hello):
            return goodbye("refused", _(NOT_UNDERSTOOD))
        with speaking(nearest_language([hello.language])):
            try:
                return await self._welcome(request, site, hello)
            except (Refused, Problem) as refusal:
                return goodbye("refused", str(refusal))

    async def serve(self, request: web.BaseRequest, verb: str) -> web.Response:
        """Raises `HTTPGone` if the line has ended."""
        if (line := self._lines.get(request.headers.get("Line", ""))) is None:
            raise web.HTTPGone
        line.requests[verb] += 1
        is_next = request.headers.get("Line-Number") == str(line.requests[verb])
        if verb == "bye":
            line.conversation.end()
        elif not is_next or (verb == "listen" and line.is_listening):
            line.conversation.end()
            raise web.HTTPGone
        elif verb == "say":
            line.conversation.hear((await _body(request)).split(b"\n"))
        else:
            return await _listen(line)
        return web.Response(status=204)

    async def close(self) -> None:
        """It waits a moment for the pages to fetch their goodbyes."""
        self._is_closed = True
        for line in self._lines.values():
            line.conversation.close()
        if held := [line.held for line in self._lines.values()]:
            await asyncio.wait(held, timeout=_PARTING_SECONDS)

    async def _welcome(
        self, request: web.BaseRequest, site: str, hello: messages.Hello
    ) -> web.Response:
        if hello.edition != messages.EDITION:
            raise Problem(_(NOT_UNDERSTOOD))
        identity, wrong_code = Identity(request, site, hello, self._guests), ""
        if hello.code:
            try:
                identity.become(await asyncio.to_thread(self._guests.redeem, hello.code))
            except (Refused, Problem) as refusal:
                wrong_code = str(refusal)
        if self._is_closed:
            return goodbye("closed", _("The host has closed the table."))
        sender, name = limits.sender_of(request), secrets.token_urlsafe(16)
        client = self._connect(sender, identity.token)
        identity.token = client.token
        conversation = Conversation(self._guests, client, identity.welcome(name))
        held = asyncio.create_task(conversation.hold(hello, wrong_code))
        self._lines[name] = line = _Line(conversation, sender, held)
        held.add_done_callback(lambda _held: self._lines.pop(name))
        response = await _listen(line)
        identity.set_cookie(response)
        return response

    def _connect(self, sender: str | None, token: str) -> GuestClient:
        """Raises `Problem` or `Refused` if there is no room for the page."""
        lines = self._lines.values() if sender else ()
        own = [line.conversation.client for line in lines if line.sender == sender]
        if len(own) >= limits.PAGES_OF_A_SENDER:
            crowded = _("Your network has {limit} pages open here, which is the limit.")
            raise Problem(crowded.format(limit=limits.PAGES_OF_A_SENDER))
        nameless = sum(client.now.viewer.person is None for client in own)
        if nameless >= limits.NAMELESS_OF_A_SENDER and not self._guests.knows(token):
            crowded = _("{limit} pages on your network have yet to give a name. Wait for one.")
            raise Problem(crowded.format(limit=limits.NAMELESS_OF_A_SENDER))
        return self._guests.connect(token)


def goodbye(why: messages.Parting, text: str, status: int = 200) -> web.Response:
    return _replies([messages.written(messages.Goodbye(why, text))], status)


async def _listen(line: _Line) -> web.Response:
    line.is_listening = True
    news = await line.conversation.news()
    line.is_listening = False
    return _replies(news)


def _replies(written: list[bytes], status: int = 200) -> web.Response:
    return web.Response(status=status, body=b"[%b]" % b",".join(written), headers=_JSON)


async def _body(request: web.BaseRequest) -> bytes:
    body = b""
    async with asyncio.timeout(limits.SECONDS_TO_SPEAK):
        while chunk := await request.content.readany():
            body += chunk
            if len(body) >= _LONGEST_BODY:
                raise web.HTTPRequestEntityTooLarge(_LONGEST_BODY, len(body))
    return body
