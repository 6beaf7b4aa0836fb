"""Guests who keep dropping out, and a bare aiohttp server to compare the host with."""

import asyncio
import json
import socket
import statistics
import time
from collections import Counter

from aiohttp import web

from benchmarks.measure import percentile, with_error
from tests.web.clients import Client, new_session
from tests.web.hosts import LOOPBACK

SAMPLES = 10  # a run is cut into so many stretches, for the error bars
MISHAPS = ("drops before sending", "drops after sending", "another drops", "double tap")
CHANCE_OF_EACH = 0.02
TARGET_MS = 50


def serve_bare(size, pipe):
    inboxes, scene = {}, json.dumps([{"type": "scene", "padding": "x" * size}])

    async def hello(_request):
        inboxes[name := str(len(inboxes))] = asyncio.Queue()
        return web.json_response([{"type": "welcome", "line": name}])

    async def listen(request):
        return web.Response(text=await inboxes[request.headers["Line"]].get())

    async def say(_request):
        for inbox in inboxes.values():
            inbox.put_nowait(scene)
        return web.Response(status=204)

    app = web.Application()
    app.add_routes(web.post(f"/{verb.__name__}", verb) for verb in (hello, listen, say))
    listener = socket.create_server((LOOPBACK, 0))
    pipe.send(f"http://{LOOPBACK}:{listener.getsockname()[1]}/")
    web.run_app(app, sock=listener, print=None)


async def move_on(guest, moment):
    while guest.scene["moment"] == moment:
        await guest.receive()


async def reconnect(guest):
    """Without a word to the host, as when the signal goes."""
    await guest.line.drop()
    await guest.enter()


async def play(mover, move, guests, mishap, rng):
    """Like the page, a guest who may not have been heard sends the move again."""
    moment = mover.scene["moment"]
    if mishap != "drops before sending":
        await mover.send("play", move=move, moment=moment)
    if mishap == "another drops":
        await reconnect(rng.choice([guest for guest in guests if guest is not mover]))
    elif mishap is not None:
        if mishap != "double tap":
            await reconnect(mover)
        await mover.send("play", move=move, moment=moment)
    for guest in guests:
        await move_on(guest, moment)


async def drain(guest):
    """Read past the refusals of its repeated moves."""
    await guest.send("ping")
    while (await guest.receive())["type"] != "pong":
        pass


async def bare_delays(link, players, moves=200):
    async def delay():
        start = time.perf_counter()
        await guests[0].send("play")
        for guest in guests:
            await guest.next("scene")
        return (time.perf_counter() - start) * 1000

    async with new_session() as session:
        guests = [await Client(session, link).open() for _ in range(players)]
        return [[await delay() for _ in range(moves)] for _ in range(SAMPLES)]


def tally(moves):
    """A discard's cards may be in any order."""
    return Counter(frozenset(move.split()) for move in moves)


def timings(delays):
    every = [delay for match in delays for delay in match]
    in_time = sum(delay <= TARGET_MS for delay in every) / len(every)
    medians = list(map(statistics.median, delays))
    tails = [percentile(match, 95) for match in delays]
    return with_error(medians, 2), with_error(tails, 2), f"{in_time:.2%}"
