"""1,000 rounds between guests who keep dropping out: is a move ever lost, doubled or late?

The host is a process of its own on loopback, and saves every move. Only its limit on the rate of
messages is lifted, since these guests never stop to think. The baseline is a bare aiohttp server
that answers each message by sending a scene's worth of bytes to as many guests.
"""

import asyncio
import json
import os
import random
import socket
import statistics
import tempfile
import time
from collections import Counter

from aiohttp import web

from benchmarks.measure import percentile, print_table, with_error
from cardnight import bigtwo, draw
from cardnight.store import Store
from cardnight.web import limits
from tests.tables import NAMES
from tests.web.clients import Client, new_session
from tests.web.hosts import LOOPBACK, hosting_elsewhere, serve, setup_of

TABLES = (
    ("Big Two, 4 guests", bigtwo.Rules(target=bigtwo.rules.MAX_TARGET), 4, 200),
    ("Five-card draw, 5 guests", draw.Rules(), 5, 800),
)
MATCHES = 10  # at each table; each is one sample
MISHAPS = ("drops before sending", "drops after sending", "another drops", "double tap")
CHANCE_OF_EACH = 0.02
TARGET_MS = 50


def serve_unthrottled(setup, pipe):
    limits.MESSAGES_A_SECOND = 10**9
    serve(setup, pipe)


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


async def evening(link, players, rounds):
    """The moves made, their delays in each match, the disconnections, and a scene's mean size."""
    rng, made, delays, drops, sizes = random.Random(1), [], [[]], 0, []
    async with new_session() as session:
        guests = [await (await Client(session, link).enter()).sit(n) for n in NAMES[:players]]
        for _round in range(rounds):
            moment = guests[0].scene["moment"]
            for guest in guests:
                await guest.press()
            for guest in guests:
                await move_on(guest, moment)
            while mover := next((guest for guest in guests if guest.on_turn), None):
                await drain(mover)
                made.append(move := mover.pick(rng))
                mishap = dict(enumerate(MISHAPS)).get(int(rng.random() / CHANCE_OF_EACH))
                drops += mishap not in (None, "double tap")
                start = time.perf_counter()
                await play(mover, move, guests, mishap, rng)
                delays[-1].append((time.perf_counter() - start) * 1000)
                sizes.append(len(mover.frames[-1]))
            for guest in guests:
                guest.frames.clear()
            if guests[0].scene.get("over"):
                delays.append([])
    return made, list(filter(None, delays)), drops, round(statistics.fmean(sizes))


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
        return [[await delay() for _ in range(moves)] for _ in range(MATCHES)]


def saved_moves():
    store = Store(print)
    matches = [store.load(number) for number in sorted(each.id for each in store.history())]
    store.close()
    return [str(move) for match in matches for played in match.rounds for move in played.moves]


def tally(moves):
    """A discard's cards may be in any order."""
    return Counter(frozenset(move.split()) for move in moves)


def timings(delays):
    every = [delay for match in delays for delay in match]
    in_time = sum(delay <= TARGET_MS for delay in every) / len(every)
    medians = list(map(statistics.median, delays))
    tails = [percentile(match, 95) for match in delays]
    return with_error(medians, 2), with_error(tails, 2), f"{in_time:.2%}"


def rows(tables):
    for name, rules, players, rounds in tables:
        setup = setup_of(rules, *["guest"] * players, rounds=rounds // MATCHES)
        with tempfile.TemporaryDirectory() as home:
            os.environ["CARDNIGHT_HOME"] = home
            with hosting_elsewhere(setup, serve_unthrottled) as link:
                made, delays, drops, size = asyncio.run(evening(link, players, rounds))
            sent, saved = tally(made), tally(saved_moves())
        lost, doubled = (sent - saved).total(), (saved - sent).total()
        yield name, rounds, f"{len(made):,}", f"{drops:,}", lost, doubled, *timings(delays)
        with hosting_elsewhere(size, serve_bare) as link:
            bare = timings(asyncio.run(bare_delays(link, players)))
        yield f"Bare aiohttp, {players} guests, {size:,} bytes", *[""] * 5, *bare


def main():
    counts = ("Table", "Rounds", "Moves", "Disconnections", "Lost", "Doubled")
    times = ("Median to reach all (ms)", "95th percentile (ms)", f"Within {TARGET_MS} ms")
    print_table((*counts, *times), rows(TABLES))


if __name__ == "__main__":
    main()
