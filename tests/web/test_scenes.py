"""Under any house rules, what a page is offered is what the rules allow."""

import random
from unittest.mock import Mock

import msgspec
from hypothesis import example, given, settings
from hypothesis import strategies as st

from cardnight import bigtwo, draw
from cardnight.table import Game, Table, new_match
from cardnight.web import messages
from cardnight.web.answers import answer
from cardnight.web.room import Room
from cardnight.web.scenes import rules_sheet, scene_of
from tests.strategies import any_rules
from tests.tables import NAMES
from tests.web.hosts import setup_of


def seated(rules, players, **setup):
    room = Room(Table(new_match(setup_of(rules, *["guest"] * players, **setup))), Mock())
    visitors = [room.enter(name, "", True) for name in NAMES[:players]]
    for visitor in visitors:
        room.sit(visitor, visitor.tab, 0)
    room.table.deal()
    return room, visitors


def ask(room, visitor, request):
    return answer(room, visitor, request, "en")


def offered(room, visitor, legal):
    """The legal moves that the page's controls can make, and any illegal ones on its buttons."""
    controls = scene_of(room, visitor).round.controls
    moves = {button.move for button in controls.buttons if not button.barred}
    if wager := controls.wager:
        assert all(wager.least <= amount <= wager.most for _label, amount in wager.shortcuts)
        moves |= {f"{wager.verb} {wager.least}", f"{wager.verb} {wager.most}"}
    if picking := controls.picking:
        picked = [
            move.cards for move in legal if 0 < len(getattr(move, "cards", ())) <= picking.most
        ]
        moves |= {" ".join([picking.verb, *map(str, cards)]).strip() for cards in picked}
        moves |= {picking.none.move} if picking.none else set()
    return moves


@settings(max_examples=40)
@example(draw.Rules(ante=0, bet=1, blinds=(0, 1)), 37)  # nothing is staked, so nobody wins
@given(any_rules, st.integers(0, 1000))
def test_the_controls_make_every_legal_move_and_no_other(rules, seed):
    rng, game = random.Random(seed), Game.of(rules)
    players = rng.choice(game.players)
    wallets = tuple(rng.choice([5, 70, 1000]) for _ in range(players)) if game is Game.DRAW else ()
    room, visitors = seated(rules, players, seed=seed, wallets=wallets)
    assert msgspec.json.encode(rules_sheet(rules))
    while (seat := room.table.view(None).turn) is not None:
        visitor, legal = visitors[seat], room.table.view(seat).round.moves
        assert offered(room, visitor, legal) == set(map(str, legal))
        move = str(rng.choice(legal))
        assert ask(room, visitor, messages.Check(move)).label
        assert ask(room, visitor, messages.Play(move, scene_of(room, visitor).moment)) is None
    board = scene_of(room, visitors[0]).board
    assert sorted(seat for seat, _line in board.lines) == list(range(players))
    assert board.actions


def test_hints_step_through_the_plays_and_start_again():
    room, visitors = seated(bigtwo.Rules(), 4)
    seat = room.table.view(None).turn
    plays = [list(map(str, play.cards)) for play in room.table.view(seat).round.hints]
    hints = [ask(room, visitors[seat], messages.Hint(n)) for n in range(len(plays) + 1)]
    assert [hint.cards for hint in hints] == [*plays, plays[0]]
    assert hints[0].text == f"1/{len(plays)}"


def test_the_showdown_names_side_pots_and_lights_the_winning_cards():
    room, visitors = seated(draw.Rules(), 3, seed=5, wallets=(100, 50, 100))
    for move in ("bet 90", "call", "call", "stand"):
        room.table.play(room.table.view(None).turn, move)
    scene = scene_of(room, visitors[0])
    assert scene.round.middle.details == ["The draw", "Main pot 150", "Side pot 100"]
    assert (scene.seats[0].score, scene.seats[0].notes) == ("All in", ["Stood pat"])
    room.table.play(1, "stand")
    room.table.play(2, "stand")
    lines = dict(scene_of(room, visitors[0]).board.lines)
    assert [(lines[n].detail, lines[n].change, len(lines[n].lit)) for n in range(3)] == [
        ("Pair of jacks\nSide pot 100", "", 2),
        ("Pair of aces\nMain pot 150", "+100", 2),
        ("Ace high", "−100", 0),
    ]
