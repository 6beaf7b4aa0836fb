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

from cardnight.client import Guests
from cardnight.client.guests import LINK_RENEWED
from cardnight.web import limits, lines
from cardnight.web.assets import asset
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
_NO_SUCH_LINK = N_("This link leads to no table. Ask the host for the new one.")

# aiohttp logs a traceback for every stray packet, and the player's console is no place for them.
_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())


class Server:
    """It serves from the moment that it is made. Every path begins with the link's token."""

    def __init__(self, guests: Guests, listener: socket.socket, proxy: str | None) -> None:
        limits.make_room_for_connections()
        self._guests = guests
        self._proxy = proxy
        self._lines = lines.Lines(guests)
        self._senders = limits.Senders()
        self._is_crowded = False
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
        handlers = web.Server(
            self._respond,
            handler_cancellation=True,  # which is how a closed page is noticed at once
            access_log=None,
            logger=_log,
            keepalive_timeout=limits.SECONDS_TO_SPEAK,
            auto_decompress=False,
        )
        runner = web.ServerRunner(handlers, shutdown_timeout=0.2)
        try:
            await runner.setup()
            server = await loop.create_server(
                lambda: self._protocol(handlers), sock=listener, backlog=limits.CONNECTIONS
            )
        except Exception as error:
            started.set_exception(error)
            return
        started.set_result(loop)
        await self._stopping.wait()
        await self._lines.close()
        server.close()
        await runner.cleanup()

    def _protocol(self, handlers: web.Server) -> asyncio.BaseProtocol:
        connections = len(handlers.connections)
        self._is_crowded = connections > limits.CONNECTIONS / 2
        return handlers() if connections < limits.CONNECTIONS else _TurnAway()

    async def _respond(self, request: web.BaseRequest) -> web.Response:
        offered, slash, name = request.path[1:].partition("/")
        # An open line goes on under a link that has been renewed, since it brings the new one.
        is_on_a_line = name in lines.VERBS and self._lines.knows(request)
        try:
            if not (is_on_a_line or self._is_link(offered)):
                response = self._turn_away(request, offered)
            elif not self._senders.allow(request):
                hasty = N_("That was too fast: the limit is {limit} requests a second.")
                response = _notice(request, 429, hasty, limit=limits.REQUESTS_A_SECOND)
            elif not slash:  # the address is relative, so that it holds under any path of a proxy
                response = web.Response(status=302, headers={hdrs.LOCATION: f"./{offered}/"})
            else:
                response = await self._route(request, name)
        except web.HTTPError as error:
            response = web.Response(status=error.status, text=error.text)
        response.headers.update(_HEADERS)
        if self._is_crowded and not is_on_a_line:
            response.force_close()
        return response

    def _is_link(self, offered: str) -> bool:
        link = self._guests.link
        return bool(link) and offered.isascii() and secrets.compare_digest(link, offered)

    def _turn_away(self, request: web.BaseRequest, offered: str) -> web.Response:
        """It costs no thread and no query, and nothing is kept of the sender."""
        was_renewed = self._guests.was_renewed(offered)
        response = _notice(request, 404, LINK_RENEWED if was_renewed else _NO_SUCH_LINK)
        if was_renewed:
            response.headers["Link-Renewed"] = "1"  # for a page that is trying to reconnect
        return response

    async def _route(self, request: web.BaseRequest, name: str) -> web.Response:
        if request.method in (hdrs.METH_GET, hdrs.METH_HEAD):
            return _words(request) if name == "words.json" else await _asset(request, name)
        if name in lines.VERBS:
            return await self._lines.serve(request, name)
        if name != "hello":
            raise web.HTTPNotFound
        if site := self._own_site(request):
            return await self._lines.open(request, site)
        with speaking(_language_of(request)):
            return lines.goodbye("refused", _("Only the table's own page may connect."), 403)

    def _own_site(self, request: web.BaseRequest) -> str | None:
        """What the address of the page that sent it begins with, unless that is another site's."""
        origin, host = (request.headers.get(name, "").lower() for name in (hdrs.ORIGIN, hdrs.HOST))
        if self._proxy and origin == "{0.scheme}://{0.netloc}".format(
            urlsplit(self._proxy.lower())
        ):
            return self._proxy
        return origin if origin in (f"http://{host}", f"https://{host}") else None


class _TurnAway(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        full = _("The host has {limit} connections, which is the limit. Try again in a moment.")
        head = "HTTP/1.0 503 Service Unavailable\r\nContent-Type: text/plain; charset=utf-8\r\n\r\n"
        writer = cast(asyncio.Transport, transport)
        writer.write((head + full.format(limit=limits.CONNECTIONS)).encode())
        writer.write_eof()
        # Closing with the request unread would reset the connection and lose the answer.
        asyncio.get_running_loop().call_later(0.5, writer.abort)


def _words(request: web.BaseRequest) -> web.Response:
    with speaking(nearest_language(request.query.get("languages", "").split(","))):
        return web.json_response(phrasebook())


async def _asset(request: web.BaseRequest, name: str) -> web.Response:
    # The first request for the art or a sound makes it, which must not hold up the game.
    found = await asyncio.to_thread(asset, name)
    if found is None:
        raise web.HTTPNotFound
    headers = {hdrs.CONTENT_TYPE: found.kind, hdrs.ETAG: found.tag, hdrs.VARY: "Accept-Encoding"}
    if request.headers.get(hdrs.IF_NONE_MATCH) == found.tag:
        return web.Response(status=304, headers=headers)
    if part := _part_asked_for(request, len(found.body)):
        headers[hdrs.CONTENT_RANGE] = f"bytes {part[0]}-{part[-1]}/{len(found.body)}"
        return web.Response(status=206, body=found.body[part.start : part.stop], headers=headers)
    if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
        return web.Response(body=found.packed, headers=headers | {hdrs.CONTENT_ENCODING: "gzip"})
    return web.Response(body=found.body, headers=headers)


def _part_asked_for(request: web.BaseRequest, size: int) -> range | None:
    """Safari plays a video only from a host that serves it in parts."""
    try:
        return range(size)[request.http_range] if hdrs.RANGE in request.headers else None
    except ValueError:
        return None


def _notice(request: web.BaseRequest, status: int, sentence: str, **facts: int) -> web.Response:
    with speaking(_language_of(request)):
        page = _NOTICE.format(html.escape(_(sentence).format(**facts)))
    return web.Response(status=status, text=page, content_type="text/html")


def _language_of(request: web.BaseRequest) -> str:
    return nearest_language(request.headers.get(hdrs.ACCEPT_LANGUAGE, "").split(","))
