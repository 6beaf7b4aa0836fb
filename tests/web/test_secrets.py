"""No byte sent to a seat depends on cards that it may not see."""

import os
import random
import tempfile
from unittest import mock

import pytest
from msgspec.structs import replace

from cardnight import bigtwo, draw
from cardnight.cards import DECK
from cardnight.web import limits
from tests.tables import match_of
from tests.web.clients import visiting
from tests.web.hosts import hosting, match_at, play


def reshuffled(deal, known, rng):
    """The same deal to one who knows only those cards. The rest change places, dealt or not."""
    hidden = [card for card in DECK if card not in known]
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def swapped(piles):
        return tuple(tuple(swap.get(card, card) for card in pile) for pile in piles)

    fields = [name for name in ("hands", "reserves") if hasattr(deal, name)]
    return replace(deal, **{name: swapped(getattr(deal, name)) for name in fields})


def script(match, rng):
    """Moves that stop short of the round's end, and the cards that they show to all."""
    state, moves = match.state, []
    while len(moves) < 12:
        offered = state.view(state.turn).moves
        move = rng.choice([each for each in offered if str(each) != "fold"])
        if state.play(move).turn is None:
            break
        moves.append((state.turn, move))
        state = state.play(move)
    played = [move for _seat, move in moves if isinstance(move, bigtwo.moves.Combination)]
    return moves, {card for move in played for card in move.cards}


def same_move(move, host, seat):
    """A discard is of other cards in another deal, but of as many."""
    if isinstance(move, draw.moves.Move) and move.cards:
        return draw.moves.discard(match_at(host).state.hands[seat][: len(move.cards)])
    return move


async def transcripts(match, deal, moves):
    """All that the first seat and a watcher are sent, while they ask about every card."""
    started = replace(match, rounds=(replace(match.rounds[0], deal=deal),))
    started = replace(started, state=deal.start(match.setup.rules))
    with (
        tempfile.TemporaryDirectory() as home,
        mock.patch.dict(os.environ, CARDNIGHT_HOME=home),
        hosting(match.setup) as host,
    ):
        table = host.table
        async with visiting(host.link, "Ann") as pages:
            await pages[0].sees(lambda scene: scene.get("watchers"))
            for page in pages:
                await page.settle()
                page.frames.clear()  # until here, avatars are drawn by lot
            players = [replace(p, avatar=0) for p in match_at(host).setup.players]
            started = replace(started, setup=replace(match.setup, players=tuple(players)))
            table.ask(lambda: table.change_match(started)).result()
            for seat, move in moves:
                for page in pages:
                    await page.catch_up(table)
                    await probe(page)
                play(host, same_move(move, host, seat))
            for page in pages:
                await page.catch_up(table)
            return [page.transcript for page in pages]


async def probe(page):
    verb = "discard " if page.scene.get("has_betting") else ""
    for card in DECK[::3]:
        await page.send("check", move=f"{verb}{card}")
        if str(card) not in page.scene["hand"].get("cards", ()):
            await page.answer("play", move=f"{verb}{card}")
    await page.send("ping")
    while (await page.receive())["type"] != "pong":
        pass


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    ("rules", "players"),
    [
        (bigtwo.Rules(), 3),
        (bigtwo.PRESETS["hong-kong"], 4),
        (draw.Rules(), 5),
        (draw.Rules(betting="fixed-limit", blinds=(5, 10)), 2),
    ],
    ids=["taiwan", "hong-kong", "no-limit", "fixed-limit"],
)
async def test_changing_hidden_cards_changes_no_byte(rules, players, seed, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_AT_ONCE", 10_000)
    rng = random.Random(seed)
    match = match_of(rules, "guest", *["you"] * (players - 1), seed=seed).dealt()
    deal = match.rounds[0].deal
    moves, shown = script(match, rng)
    own = {*deal.hands[0], *getattr(deal, "reserves", [()])[0]}
    other = reshuffled(deal, own | shown, rng)
    assert other.hands[1:] != deal.hands[1:]

    seated, watching = await transcripts(match, deal, moves)
    assert await transcripts(match, other, moves) == [seated, watching]
    assert all(f'"{card}"' in seated for card in deal.hands[0])

    # The seat's own cards are hidden from the watcher, and the comparison does notice them.
    seated_again, watching_again = await transcripts(match, reshuffled(deal, shown, rng), moves)
    assert (seated_again == seated, watching_again == watching) == (False, True)
