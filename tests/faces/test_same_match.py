"""The same scripted matches through all three faces: the same words, seats and choices on each."""

import pytest
from msgspec.structs import replace

from cardnight import bigtwo, draw
from cardnight.scene import routes
from tests.apps import go, simple_move, until
from tests.faces.reading import assert_shows
from tests.tables import players, setup_for

MATCHES = {
    "taiwan-online": (bigtwo.PRESETS["taiwan-online"], ["greedy"] * 3, {"rounds": 1}),
    "places": (
        bigtwo.Rules(play_for_places=True, three_player_cards=13),
        ["greedy"] * 2,
        {"rounds": 1},
    ),
    "poker": (draw.Rules(), ["always-call"] * 2, {"rounds": 2, "wallets": (1000, 25, 1000)}),
}


def scripted_move(scene):
    """At poker it bets and draws too, so that there are side pots and draws to tell of."""
    controls = scene.controls
    if controls.wager and controls.wager.steps:
        return f"{controls.wager.verb} {controls.wager.steps[2]}"
    if controls.picking and controls.picking.mark:
        return controls.picking.move(scene.hand.cards[-2:])
    return simple_move(scene)


def words_of(scene):
    """What no face may leave out or word for itself."""
    words = [(scene.board and scene.board.title) or scene.title, *scene.outcome]
    words += [seat.name for seat in scene.seats] + [
        seat.score for seat in scene.seats if scene.has_betting
    ]
    if scene.board:
        rows = scene.board.rows * (not scene.board.optional)
        words += [line for row in rows for line in row.detail.splitlines()]
        words += [row.change.text for row in rows if row.change]
        return [*words, scene.offers[-1].label]
    words += [remark.text for s in scene.seats[1:] for remark in (s.status, s.badge) if remark]
    words += [button.label for button in scene.controls.buttons if not button.refusal]
    words += [pot.name for pot in scene.pots]
    return [*words, scene.prompt.text, *([scene.hand.name.text] if scene.hand.name else [])]


@pytest.mark.parametrize("name", MATCHES)
def test_each_face_shows_all_of_each_turn(name, app, client, face):
    rules, bots, more = MATCHES[name]
    own, *others = players("you", *bots)
    setup = setup_for(rules, (replace(own, person=client.person.id), *others), seed=7, **more)
    go(client, routes.AtTable(app.room.start(setup, client.viewer)))
    turns = 0
    while True:
        scene = until(client, lambda screen: screen.scene.own_turn or screen.scene.board).scene
        assert_shows(face, *words_of(scene))
        if scene.over:
            break
        if scene.board:
            face.press(scene.offers[-1].label)
        else:
            face.play(scripted_move(scene))
            turns += 1
        until(client, lambda screen, moment=scene.moment: screen.scene.moment != moment)
    assert turns > 3
