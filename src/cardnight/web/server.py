"""The aiohttp server: its thread, its routes, and who is let in."""

import asyncio
import html
import logging
import secrets
import socket
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from typing import cast
from urllib.parse import urlsplit

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from cardnight.client import Guests
from cardnight.client.guests import LINK_RENEWED
from cardnight.web import limits
from cardnight.web.assets import asset
from cardnight.web.conversation import Conversation
from cardnight.web.phrases import phrasebook
from cardnight.words import N_, _
from cardnight.words.language import nearest_language, speaking

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob:; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
    "Server": "Card Night",
}
_NOTICE = (
    '<!doctype html><meta name="viewport" content="width=device-width">'
    '<meta name="color-scheme" content="dark"><title>Card Night</title><h2>{}</h2>'
)

_CROWD = 40  # with more pages than this, no idle connection is kept for the next request

# aiohttp logs a traceback for every stray packet, and the player's console is no place for them.
_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())


class Server:
    """It serves from the moment that it is made. Every path begins with the link's token."""

    def __init__(self, guests: Guests, listener: socket.socket, proxy: str | None) -> None:
        limits.make_room_for_connections()
        self._guests = guests
        self._proxy = proxy
        self._conversations: set[Conversation] = set()
        self._stopping = asyncio.Event()
        started: Future[asyncio.AbstractEventLoop] = Future()
        self._thread = threading.Thread(
            target=self._run, args=(listener, started), name="host", daemon=True
        )
        self._thread.start()
        self._loop = started.result()

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def _run(self, listener: socket.socket, started: Future[asyncio.AbstractEventLoop]) -> None:
        # Windows' usual loop closes the listener for good if a connection resets as it is accepted.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(self._serve(listener, started))

    async def _serve(
        self, listener: socket.socket, started: Future[asyncio.AbstractEventLoop]
    ) -> None:
        loop = asyncio.get_running_loop()
        # Every busy thread takes turns with this one, so more would slow the guests' moves.
        loop.set_default_executor(ThreadPoolExecutor(2, "web"))
        runner = web.AppRunner(
            self._application(),
            access_log=None,
            logger=_log,
            keepalive_timeout=limits.SECONDS_TO_SPEAK,
            shutdown_timeout=0.2,
        )
        try:
            await runner.setup()
            handlers = cast(web.Server, runner.server)
            server = await loop.create_server(
                lambda: _protocol(handlers), sock=listener, backlog=limits.CONNECTIONS
            )
        except Exception as error:
            started.set_exception(error)
            return
        started.set_result(loop)
        await self._stopping.wait()
        server.close()
        await asyncio.gather(*(each.close() for each in self._conversations))
        await runner.cleanup()

    def _application(self) -> web.Application:
        app = web.Application(middlewares=[self._admit])
        app.router.add_get("/{link}", self._to_page)
        app.router.add_get("/{link}/socket", self._converse)
        app.router.add_get("/{link}/words.json", _words)
        app.router.add_get("/{link}/{name:.*}", _asset)
        app.on_response_prepare.append(_add_headers)
        return app

    @web.middleware
    async def _admit(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        link, offered = self._guests.link, request.match_info.get("link", "")
        if not (link and offered.isascii() and secrets.compare_digest(link, offered)):
            if self._guests.was_renewed(offered):
                renewed = _notice(request, 404, LINK_RENEWED)
                renewed.headers["Link-Renewed"] = "1"  # for a page that is trying to reconnect
                return renewed
            unknown = N_("This link leads to no table. Ask the host for the new one.")
            return _notice(request, 404, unknown)
        response = await handler(request)
        if len(self._conversations) > _CROWD:
            response.force_close()
        return response

    async def _to_page(self, request: web.Request) -> web.Response:
        """The address is relative, so that it holds under any path of a proxy."""
        page = f"./{self._guests.link}/"
        return web.Response(status=302, headers={hdrs.LOCATION: page})

    async def _converse(self, request: web.Request) -> web.StreamResponse:
        if not self._is_own_page(request):
            return _notice(request, 403, N_("Only the table's own page may connect."))
        conversation = Conversation(self._guests, self._stopping)
        await conversation.socket.prepare(request)
        self._conversations.add(conversation)
        try:
            await conversation.hold()
        finally:
            self._conversations.discard(conversation)
        return conversation.socket

    def _is_own_page(self, request: web.Request) -> bool:
        host = request.headers.get(hdrs.HOST)
        own = [f"http://{host}", f"https://{host}"]
        if self._proxy:
            own.append("{0.scheme}://{0.netloc}".format(urlsplit(self._proxy)))
        return request.headers.get(hdrs.ORIGIN, "").lower() in map(str.lower, own)


def _protocol(handlers: web.Server) -> asyncio.BaseProtocol:
    return handlers() if len(handlers.connections) < limits.CONNECTIONS else _TurnAway()


class _TurnAway(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        full = _("The host has {limit} connections, which is the limit. Try again in a moment.")
        head = "HTTP/1.0 503 Service Unavailable\r\nContent-Type: text/plain; charset=utf-8\r\n\r\n"
        writer = cast(asyncio.Transport, transport)
        writer.write((head + full.format(limit=limits.CONNECTIONS)).encode())
        writer.write_eof()
        # Closing with the request unread would reset the connection and lose the answer.
        asyncio.get_running_loop().call_later(0.5, writer.abort)


async def _words(request: web.Request) -> web.Response:
    with speaking(nearest_language(request.query.get("languages", "").split(","))):
        return web.json_response(phrasebook())


async def _asset(request: web.Request) -> web.Response:
    # The first request for the art or a sound makes it, which must not hold up the game.
    found = await asyncio.to_thread(asset, request.match_info["name"])
    if found is None:
        raise web.HTTPNotFound
    headers = {hdrs.CONTENT_TYPE: found.kind, hdrs.ETAG: found.tag, hdrs.VARY: "Accept-Encoding"}
    if request.headers.get(hdrs.IF_NONE_MATCH) == found.tag:
        return web.Response(status=304, headers=headers)
    if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
        return web.Response(body=found.packed, headers=headers | {hdrs.CONTENT_ENCODING: "gzip"})
    return web.Response(body=found.body, headers=headers)


def _notice(request: web.Request, status: int, sentence: str) -> web.Response:
    with speaking(nearest_language(request.headers.get(hdrs.ACCEPT_LANGUAGE, "").split(","))):
        page = _NOTICE.format(html.escape(_(sentence)))
    return web.Response(status=status, text=page, content_type="text/html")


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
