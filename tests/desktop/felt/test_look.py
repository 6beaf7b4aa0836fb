"""Nothing overlaps or is cut off, pictures are sharp, and the felt alone shows replays."""

import os
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QLabel

from cardnight import bigtwo, draw
from cardnight.art import CARD_WIDTH, INDEX_WIDTH
from cardnight.cards import DECK
from cardnight.desktop.felt.card_looks import CardLook
from cardnight.desktop.felt.chips import Chips, DealerButton
from cardnight.desktop.felt.geometry import HAND_CARD
from cardnight.desktop.felt.labels import Tag
from cardnight.desktop.felt.painting import MARGIN
from cardnight.desktop.felt.showing import Showing
from cardnight.desktop.felt.view import FeltView
from cardnight.desktop.widgets import ElidedLabel
from cardnight.games import game_of
from cardnight.table import Player, Replay
from tests.desktop.felt.driver import wait_until
from tests.tables import Table, play_round, setup_for, table_of

NAMES = ("W" * 20, "王小明" * 6, "<b>Bo</b> & co", "Wolfeschlegelsteinha", "Ed")
WALLETS = (2000, 100, 300, 600, 2000)


def crowded(rules, seats):
    players = tuple(Player(NAMES[seat], seat, "guest" if seat else "you") for seat in range(seats))
    wallets = WALLETS[:seats] if isinstance(rules, draw.Rules) else ()
    table = Table(
        game_of(rules).new_match(setup_for(rules, players, seed=3, rounds=1, wallets=wallets))
    )
    table.deal()
    return table


def outlines(felt):
    """Of every piece but those that are meant to sit on another: badges and the button."""
    for key, sprite in felt.stage.sprites.items():
        if not isinstance(sprite.look, DealerButton) and "badge" not in str(key):
            margin = (4 if isinstance(sprite.look, Chips) else MARGIN + 1) * felt.plan.unit
            yield sprite.look, sprite.sceneBoundingRect().adjusted(margin, margin, -margin, -margin)


def assert_tidy(user):
    pieces = list(outlines(user.felt))
    assert [look for look, area in pieces if not QRectF(user.felt.rect()).contains(area)] == []
    for (one, here), (other, there) in combinations(pieces, 2):
        cards = [look for look in (one, other) if isinstance(look, CardLook)]
        tucked = cards and cards[0].width < HAND_CARD and Tag not in (type(one), type(other))
        assert len(cards) == 2 or tucked or not here.intersects(there), (one, other)
    user.screen.grab()  # lays the widgets out
    for button in set(user.buttons()) - set(user.felt.handles.cards):
        assert button.width() >= button.sizeHint().width(), button.text()
        assert button.visibleRegion().boundingRect() == button.rect(), button.text()
    for label in user.screen.findChildren(QLabel):
        if label.isVisible() and label.text() and not isinstance(label, ElidedLabel):
            assert label.height() >= label.heightForWidth(label.width()), label.text()
            assert label.wordWrap() or label.width() >= label.sizeHint().width(), label.text()


@pytest.mark.parametrize(
    ("rules", "seats", "size", "language"),
    [
        (bigtwo.Rules(), 2, (960, 600), "en"),
        (bigtwo.Rules(), 3, (1000, 1100), "zh_TW"),
        (bigtwo.PRESETS["classic"], 4, (960, 600), "en"),
        (bigtwo.PRESETS["taiwan-online"], 4, (960, 600), "en"),
        (draw.Rules(), 2, (2560, 700), "en"),
        (draw.Rules(), 3, (960, 600), "en"),
        (draw.Rules(), 4, (960, 600), "zh_TW"),
        (draw.Rules(), 5, (960, 600), "en"),
        (draw.Rules(), 5, (3840, 2160), "zh_TW"),
    ],
)
def test_nothing_overlaps_or_is_cut_off(sit, rules, seats, size, language):
    user = sit(crowded(rules, seats), size, language=language, show_log=True, show_tracker=True)
    while (turn := user.view.turn) is not None:
        assert_tidy(user)
        moves = user.match.state.view(turn).moves
        # The longest plays and the biggest bets take the most room.
        user.others_play(
            max(
                moves,
                key=lambda m: (
                    getattr(m, "amount", 0) + len(getattr(m, "cards", ())) + (str(m) == "call")
                ),
            )
        )
    assert_tidy(user)
    user.press("Return") if isinstance(rules, draw.Rules) else None
    wait_until(lambda: user.screen.covers.cover)
    assert_tidy(user)


def test_every_index_shows_in_a_hand_of_26(sit):
    user = sit(crowded(bigtwo.Rules(), 2), show_log=True)
    spots = [spot for _card, spot in user.felt.slots()]
    assert len(spots) == 26
    assert spots[1].x - spots[0].x >= HAND_CARD * INDEX_WIDTH / CARD_WIDTH - 0.01


def test_the_felt_and_the_deck_follow_the_settings(sit):
    user = sit(crowded(bigtwo.Rules(), 4))
    cloth = lambda: user.screen.grab().toImage().pixelColor(300, 200)  # noqa: E731
    assert cloth().green() > cloth().red()
    user.change(felt="wine", four_colour=True)
    assert cloth().red() > cloth().green()
    assert all(user.sprite(card).look.four_colour for card in user.hand)


@pytest.mark.parametrize("ratio", ["1", "1.5", "2"])
def test_a_card_at_rest_is_its_picture_pixel_for_pixel(ratio):
    script = Path(__file__).with_name("sharpness.py")
    environment = os.environ | {"QT_SCALE_FACTOR": ratio, "PYTHONPATH": str(script.parents[3])}
    done = subprocess.run([sys.executable, script], env=environment, capture_output=True, text=True)
    assert done.stdout.split() == [f"{float(ratio)}", "sharp"], done.stderr


def test_the_felt_alone_steps_both_ways_through_a_replay(user, qtbot):
    table = table_of(bigtwo.Rules(), "you", "greedy", "greedy", "greedy")
    play_round(table)
    replay = Replay(table.match, 0)
    qtbot.addWidget(felt := FeltView(user.window.connection))
    felt.resize(960, 400)
    felt.show()

    def show(*where):
        scene = replay.scene(*where)
        felt.present(Showing(scene, scene.hand.cards))

    show(len(replay.moves), 2)

    def faces():
        return {getattr(sprite.look, "card", None) for sprite in felt.stage.sprites.values()} - {
            None
        }

    show(0, 2)
    assert faces() == set(table.match.states(0)[0].hands[2])
    show(0, None, True)
    assert faces() == set(DECK)
    assert all(QRectF(felt.rect()).contains(area) for _look, area in outlines(felt))
    show(0, None)
    assert faces() == set()
