"""From starting `cardnight host` to a returning guest's cards, after few hands and after many.

The hands were played at the guest's own table: in one match, or over rematches of 50 hands.
"""

import asyncio
import os
import tempfile
import time
from unittest import mock

from benchmarks.club import club_host
from benchmarks.measure import print_table, with_error
from cardnight.scene import commands, routes
from tests.apps import do, edit, go, host_screen, phone, press, running
from tests.web.clients import Client, new_session

CLUBS = ((150, ""), (4500, ""), (4500, "50"))  # hands in all, and in a match
RESTARTS = 10


def play(hands, hands_a_match):
    """Returns the token of a guest who is left in mid-hand."""
    with running() as app:
        host_screen(app).open_club().result()
        mei, zed = guests = phone(app, "Mei"), phone(app, "Zed")
        go(mei, routes.SetUp("draw", for_friends=True))
        edit(mei, "rounds", hands_a_match)
        go(zed, routes.AtTable(press(mei, "Start").table))
        do(zed, commands.Sit())
        for hand in range(hands + 1):
            while mei.screen().scene.board:
                do(mei, commands.DealNow(mei.screen().scene.moment))
            # One bets the least and the other folds, by turns, so that neither goes broke.
            for move in ("bet 20", "fold") if hand < hands else ():
                on_turn = next(guest for guest in guests if guest.screen().scene.own_turn)
                do(on_turn, commands.Play(move, on_turn.screen().scene.moment))
        assert len(app.store.results(app.store.evenings()[0].id)) == hands
        return mei.token


def restart(token):
    async def come_back(link):
        async with new_session() as session:
            guest = await Client(session, link).another(token).enter()
            assert guest.scene["hand"]["cards"]

    start = time.perf_counter()
    with club_host() as (link, _process):
        asyncio.run(come_back(link))
        return time.perf_counter() - start


def rows(clubs, restarts):
    """The clubs take turns, so that a change in the machine's load falls on all alike."""
    with tempfile.TemporaryDirectory() as scratch:
        tokens, seconds = {}, {club: [] for club in clubs}

        def in_folder_of(club):
            return mock.patch.dict(os.environ, CARDNIGHT_HOME=f"{scratch}/{clubs.index(club)}")

        for club in clubs:
            with in_folder_of(club):
                tokens[club] = play(*club)
        for club in clubs * restarts:
            with in_folder_of(club):
                seconds[club].append(restart(tokens[club]))
    for (hands, hands_a_match), samples in seconds.items():
        yield f"{hands:,}", hands // int(hands_a_match or hands), with_error(samples, 2)


def main():
    print_table(("Old hands", "Matches", "Seconds to the guest's cards"), rows(CLUBS, RESTARTS))


if __name__ == "__main__":
    main()
