"""A full club: 50 tables and 200 guests at a person's pace, who keep dropping out.

The host is `cardnight host` on loopback, with nothing lifted. One table in five has an `expert`
bot. The same is run with 5 and 50 tables, to show how the cost grows, beside a bare aiohttp
server that only sends a scene's worth of bytes to four guests. The last run adds guests who keep
the coach reviewing all the time, to show whether their work delays the others' moves.
"""

import asyncio
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from itertools import cycle, islice

import psutil

from benchmarks import club_guests
from benchmarks.club_guests import SAMPLES
from benchmarks.measure import print_table
from cardnight.bigtwo import bots
from cardnight.games import GAMES
from cardnight.store import Store
from cardnight.web import limits
from tests.web.clients import Client, new_session
from tests.web.hosts import LOOPBACK, hosting_elsewhere

SIZES = ((5, 0), (50, 0), (50, 4))  # tables, and guests who ask for reviews
SECONDS = 90
THINKING = (1.0, 3.0)  # seconds before each of a guest's moves
# The game, its seats and its guests. An expert takes any seat that is left.
TABLES = (
    *(("bigtwo", 4, 3), ("draw", 5, 5), ("bigtwo", 4, 4), ("draw", 4, 4), ("bigtwo", 4, 4)),
    *(("draw", 5, 4), ("draw", 4, 4), ("bigtwo", 4, 4), ("draw", 4, 4), ("bigtwo", 4, 4)),
)


@dataclass
class Log:
    made: list = field(default_factory=list)
    delays: list = field(default_factory=list)
    sizes: list = field(default_factory=list)
    drops: int = 0
    reviews: int = 0  # of three rounds, every seat


@contextmanager
def club_host():
    """Its link and its process."""
    command = [sys.executable, "-m", "cardnight", "host", "--bind", LOOPBACK, "--port", "0"]
    with tempfile.TemporaryFile("w+") as printed:
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=printed)
        try:
            while not (link := re.search(r"http://\S+/\S+/", _read(printed))):
                assert process.poll() is None, _read(printed)
                time.sleep(0.01)
            yield link[0], psutil.Process(process.pid)
        finally:
            process.terminate()
            process.wait()


def _read(file):
    return os.pread(file.fileno(), 100_000, 0).decode(errors="replace")


async def come_in(session, link, name):
    return await (await Client(session, link).enter()).give_name(name)


async def set_table(session, link, number, game, seats, people):
    guests = [await come_in(session, link, f"T{number} P{seat}") for seat in range(people)]
    table = await guests[0].start_table(game, seats, ["expert"] * (seats - people))
    for guest in guests[1:]:
        await guest.join(table)
    return guests


async def play_table(guests, until, log, rng):
    first = guests[0]

    def due(scene):
        return "board" in scene or any(seat.get("turn") for seat in scene["seats"][: len(guests)])

    await first.sees(
        lambda scene: all(s.get("presence") == "here" for s in scene["seats"][: len(guests)])
    )
    await first.answer("dealnow")
    await first.sees(lambda scene: scene["number"])
    while time.monotonic() < until:
        moment = (await first.sees(due))["moment"]
        for guest in guests:
            await guest.sees(lambda scene, moment=moment: scene["moment"] == moment)
            guest.frames[:-1] = []
        await asyncio.sleep(rng.uniform(*THINKING))
        if "board" in first.scene:
            for guest in guests:
                await guest.press()
            await club_guests.move_on(first, moment)
            continue
        mover = next(guest for guest in guests if guest.on_turn)
        log.made.append(move := mover.pick(rng))
        mishap = dict(enumerate(club_guests.MISHAPS)).get(
            int(rng.random() / club_guests.CHANCE_OF_EACH)
        )
        log.drops += mishap not in (None, "double tap")
        start = time.perf_counter()
        await club_guests.play(mover, move, guests, mishap, rng)
        log.delays.append((time.perf_counter() - start) * 1000)
        log.sizes.append(len(mover.frames[-1]))
        await club_guests.drain(mover)


async def study(guest, game, log):
    """Play a few rounds against bots as fast as is allowed, have them reviewed, and again."""
    await guest.send("changesetting", key="speed", value="instant")
    rng = random.Random(0)
    while True:
        await guest.go("setup", game=game)
        await guest.edit("rounds", "3")
        await guest.press("Start")
        await guest.settle()
        while not (await guest.sees(lambda scene: "own_turn" in scene or "board" in scene)).get(
            "over"
        ):
            await (guest.answer("play", move=guest.pick(rng)) if guest.on_turn else guest.press())
            await guest.settle()
            await asyncio.sleep(2 / limits.MESSAGES_A_SECOND)
        await guest.press("Review")
        while "progress" in await guest.next("page"):
            guest.frames.clear()
        log.reviews += 1
        await guest.go("home")


async def evening(link, host, tables, students, seconds):
    """What happened, how many guests there were, and the host's share of a core."""
    log = Log()
    async with new_session() as session:
        seated = []
        for number, plan in enumerate(islice(cycle(TABLES), tables), 1):
            seated.append(await set_table(session, link, number, *plan))
        studying = [await come_in(session, link, f"S{number}") for number in range(students)]
        host.cpu_percent()
        until = time.monotonic() + seconds
        playing = (play_table(each, until, log, random.Random(n)) for n, each in enumerate(seated))
        games = cycle(game.key for game in GAMES)
        studies = [asyncio.create_task(study(each, next(games), log)) for each in studying]
        await asyncio.gather(*playing)
        for each in studies:
            if not each.cancel():
                each.result()  # it has failed
        return log, sum(map(len, seated)), host.cpu_percent()


def guests_moves():
    with closing(Store(print)) as store:
        matches = [store.load(summary.id) for summary in store.history()]
    return [
        str(move)
        for match in matches
        for index, played in enumerate(match.rounds)
        for state, move in zip(match.states(index), played.moves, strict=False)
        if match.players_of(index)[state.turn].is_guest
    ]


def rows(sizes, seconds):
    bots.precompile()
    for tables, students in sizes:
        with tempfile.TemporaryDirectory() as home:
            os.environ["CARDNIGHT_HOME"] = home
            with club_host() as (link, host):
                log, guests, cpu = asyncio.run(evening(link, host, tables, students, seconds))
                memory = host.memory_info().rss / 1e6
            sent, saved = club_guests.tally(log.made), club_guests.tally(guests_moves())
        stretch = len(log.delays) // SAMPLES
        delays = [log.delays[n * stretch :][:stretch] for n in range(SAMPLES)]
        counts = (f"{len(log.made):,}", log.drops, (sent - saved).total(), (saved - sent).total())
        yield (
            f"{tables} tables, {guests} guests" + f", {log.reviews} reviews" * bool(students),
            *counts,
            *club_guests.timings(delays),
            f"{cpu:.0f}%",
            f"{memory:.0f}",
        )
    size = round(statistics.fmean(log.sizes))
    with hosting_elsewhere(size, club_guests.serve_bare) as link:
        bare = club_guests.timings(asyncio.run(club_guests.bare_delays(link, 4)))
    yield f"Bare aiohttp, 4 guests, {size:,} bytes", *[""] * 4, *bare, "", ""


def main():
    counts = ("Club", "Guests' moves", "Disconnections", "Lost", "Doubled")
    times = (
        "Median to reach all (ms)",
        "95th percentile (ms)",
        f"Within {club_guests.TARGET_MS} ms",
    )
    print_table((*counts, *times, "Of a core", "MB"), rows(SIZES, SECONDS))


if __name__ == "__main__":
    main()
