"""The same scripted matches through all three faces: the same words, seats and choices on each."""

import os
import re
from contextlib import ExitStack, closing

import pytest

from cardnight import bigtwo, draw
from cardnight.control import Controller
from cardnight.store import Store
from cardnight.table import Table
from tests.controlling import simple_move, until
from tests.tables import match_of
from tests.web.conftest import browser  # noqa: F401

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows has no pseudo-terminals")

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
    words = [scene.title if not scene.board else scene.board.title, *scene.outcome]
    words += [seat.name for seat in scene.seats] + [
        seat.score for seat in scene.seats if scene.chips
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


def squeezed(text):
    """A face may wrap a sentence, and draws a true minus sign where it can."""
    return re.sub(r"\s+", "", text).replace("−", "-")


def play_through(face, controller, viewer):
    """All that was to be read at each of the player's turns, and after each round."""
    story = []
    while True:
        scene = until(controller, lambda scene: scene.own_turn or scene.board, viewer)
        shown = face.texts()
        story.append(words := words_of(scene))
        assert [each for each in words if squeezed(each) not in squeezed(shown)] == [], shown
        if scene.over:
            return story
        if scene.board:
            face.press(scene.offers[-1].label)
            until(controller, lambda later, number=scene.number: later.number > number, viewer)
        else:
            face.play(scripted_move(scene))
            until(controller, lambda later, moment=scene.moment: later.moment != moment, viewer)


@pytest.mark.parametrize("name", MATCHES)
def test_every_face_tells_the_same_story(name, qapp, browser, monkeypatch):  # noqa: F811
    from tests.desktop.face import Face as Desktop
    from tests.terminal.face import Face as Terminal
    from tests.web.face import Face as Phone

    rules, bots, more = MATCHES[name]
    stories = []
    for kind, open_face in (
        ("you", lambda controller: Desktop(controller, monkeypatch)),
        ("you", Terminal),
        ("guest", lambda controller: Phone(controller, browser)),
    ):
        with ExitStack() as stack:
            store = stack.enter_context(closing(Store(pytest.fail)))
            table = Table(match_of(rules, kind, *bots, seed=7, **more).dealt())
            controller = stack.enter_context(closing(Controller(table, store)))
            face = stack.enter_context(closing(open_face(controller)))
            viewer = next(iter(controller.now.guests.visitors), None)
            stories.append(play_through(face, controller, viewer))
    assert stories[0] == stories[1] == stories[2]
    assert len(stories[0]) > 5
