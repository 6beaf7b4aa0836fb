"""Under any house rules, what a face is offered is what the rules allow."""

import random
import re

from hypothesis import example, given, settings
from hypothesis import strategies as st

from cardnight import bigtwo, draw
from cardnight.games import game_of
from cardnight.table.scenes import scene_of
from cardnight.table.view import view_of
from tests.strategies import any_rules
from tests.tables import match_of


def offered(controls, legal):
    """The legal moves that the controls can make, and any illegal ones on their live buttons."""
    moves = {button.move for button in controls.buttons if not button.refusal}
    if (wager := controls.wager) and not wager.refusal:
        moves |= {f"{wager.verb} {amount}" for amount in (wager.steps[0], wager.steps[-1])}
    if picking := controls.picking:
        picked = [
            cards for move in legal if 0 < len(cards := getattr(move, "cards", ())) <= picking.most
        ]
        moves |= set(map(picking.move, picked + [()] * bool(picking.none)))
    return moves


@settings(max_examples=40)
@example(draw.Rules(ante=0, bet=1, blinds=(0, 1)), 37)  # nothing is staked, so nobody wins
@given(any_rules, st.integers(0, 1000))
def test_the_controls_make_every_legal_move_and_no_other(rules, seed):
    rng, game = random.Random(seed), game_of(rules)
    seats = range(rng.choice(game.players))
    wallets = tuple(rng.choice([5, 70, 1000]) for _ in seats if game.has_wallets)
    match = match_of(rules, *["you"] * len(seats), seed=seed, wallets=wallets).dealt()
    while match.turn is not None:
        for seat in seats:
            legal, controls = match.state.view(seat).moves, scene_of(view_of(match, seat)).controls
            if legal:
                assert offered(controls, legal) == set(map(str, legal))
            else:
                assert all(each.refusal for each in (*controls.buttons, controls.wager) if each)
        match = match.played(rng.choice(match.state.view(match.turn).moves))
    scene = scene_of(view_of(match, None))
    assert (sorted(row.seat for row in scene.board.rows), bool(scene.outcome)) == (
        list(seats),
        True,
    )


def test_big_twos_examples_of_what_to_type_are_legal_plays():
    match, sizes = match_of(bigtwo.Rules(), *["you"] * 3, seed=1).dealt(), set()
    while (seat := match.turn) is not None:
        view = match.state.view(seat)
        for typed in re.findall(r"\((.+?)\)", scene_of(view_of(match, seat)).controls.tip):
            play = match.checked(seat, match.setup.game.read_typed(typed, view).moves[0])
            sizes.add(len(play.cards))
        match = match.played(max(view.moves, key=lambda move: len(str(move).split())))
    assert sizes == {1, 2, 5}
