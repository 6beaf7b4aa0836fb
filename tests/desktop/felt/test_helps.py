"""Dimmed cards, Arrange, the buttons for kinds, the glossary and the coach's panel."""

import pytest
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QApplication, QToolTip

from cardnight import bigtwo, draw
from cardnight.cards import read_cards, write_cards
from cardnight.desktop.felt.card_looks import Mark
from cardnight.desktop.felt.geometry import HAND_CARD
from cardnight.desktop.play.coach import CardTops
from cardnight.scene import Offer
from tests.desktop.felt.driver import wait_until
from tests.desktop.felt.positions import big_two
from tests.desktop.felt.test_look import assert_tidy, crowded, outlines
from tests.helping import HANDS, PLAN, REASON, hire_a_wordy_coach


def dimmed(user):
    return write_cards(card for card in user.hand if Mark.DIM in user.sprite(card).look.mark)


def cards_beside_the_felt(user):
    return [
        tops.accessibleName() for tops in user.screen.findChildren(CardTops) if tops.isVisible()
    ]


def test_cards_in_no_legal_play_are_dimmed_smaller_and_said_to_be(sit):
    user = sit(big_two(*HANDS))
    assert dimmed(user) == "9c 9d Jc Jd Js Kd Kh"
    assert user.sprite("9c").look.width < user.sprite("3c").look.width
    assert user.button("nine of clubs").accessibleDescription() == "It cannot be played now."
    assert "♣ < ♦ < ♥ < ♠" in user.spoken
    user.change(dim_unplayable=False)
    assert dimmed(user) == ""


def test_arrange_parts_the_groups_until_the_hand_is_sorted(sit):
    user = sit(big_two(*HANDS))
    by_rank = user.hand
    user.click("Arrange")
    assert user.hand == read_cards("2s Kd Kh 3c 4d 5h 6s 7c Jc Jd Js 9c 9d")
    places = [spot.x for _card, spot in user.felt.slots()]
    assert [n for n in range(1, 13) if places[n] - places[n - 1] > HAND_CARD] == [1, 3, 8]
    user.click_cards("Kd 7c")
    assert user.chosen == read_cards("Kd 7c")
    user.press("S")
    assert user.hand == by_rank


def test_a_kind_steps_through_its_own_plays_and_hint_stays_the_lowest(sit):
    user = sit(big_two(*HANDS))
    user.others_play("3c")
    assert user.buttons("Straight") == []
    user.others_play("pass", "pass", "pass")
    for _ in range(2):
        for pair in ("9c 9d", "Jc Jd", "Jc Js", "Jd Js", "Kd Kh"):
            user.click("Pair")
            assert user.chosen == read_cards(pair)
    user.press("3")
    assert user.is_gold("Play full house of jacks")
    user.press("H")
    assert user.chosen == read_cards("4d")


def test_a_word_is_looked_up_from_the_table_by_key_or_by_pointing(sit):
    user = sit(crowded(draw.Rules(), 2))
    user.press("W")
    assert user.labels.index("Ante") < user.labels.index("Other words") < user.labels.index("Bluff")
    user.type("fo")
    wait_until(lambda: "Ante" not in user.labels)
    assert ("Fold" in user.labels, user.match.step) == (True, 1)
    user.press("Esc")
    pot = user.felt.area(user.felt.laid.pot, 0, 0).topLeft()
    QApplication.sendEvent(user.felt.viewport(), QHelpEvent(QHelpEvent.Type.ToolTip, pot, pot))
    assert "The pot is all the chips" in QToolTip.text()
    QToolTip.hideText()


@pytest.mark.parametrize("language", ["en", "zh_TW"])
def test_every_kind_fits_under_an_arranged_hand_of_26(sit, language):
    user = sit(
        crowded(bigtwo.PRESETS["hong-kong"], 2), language=language, arrange=True, show_log=True
    )
    while user.view.turn != 0 or user.view.round.top or user.view.round.opening:
        moves = user.match.state.view(user.view.turn).moves
        user.others_play(moves[-1 if user.view.round.top and user.view.turn else 0])
    assert len(user.scene.controls.picking.kinds) >= 5
    assert_tidy(user)


def test_advice_shows_its_cards_verdict_and_reason_and_then_the_insights(sit, monkeypatch):
    hire_a_wordy_coach(monkeypatch)
    user = sit(big_two(*HANDS))
    user.press("A")
    wait_until(lambda: "Best" in user.labels)
    assert {"Good", "Mistake", REASON} <= {*user.labels}
    assert cards_beside_the_felt(user)[-1] == "three of clubs"
    assert_tidy(user)
    user.click("Insights")
    wait_until(lambda: PLAN in user.labels)
    assert cards_beside_the_felt(user)[0].endswith("; king of hearts and king of diamonds")


@pytest.mark.parametrize("show_log", [False, True])
def test_three_aids_lie_on_nothing(sit, show_log):
    user = sit(crowded(draw.Rules(), 5), show_log=show_log)
    user.screen.model.scene.aids = tuple(Offer(f"Play on without {c * 20}") for c in "WMQ")
    user.screen.model.changed.emit()
    aids = [button.geometry().translated(-user.felt.pos()) for button in user.screen.aids.buttons]
    under = [look for look, area in outlines(user.felt) for aid in aids if area.intersects(aid)]
    assert (len(aids), under) == (3, [])


def test_the_menu_shows_what_is_on_by_a_tick_as_well_as_a_colour(sit):
    user = sit(big_two(*HANDS), show_log=True)
    user.click("Table")
    assert [user.button(name).text() for name in ("Log", "Mute")] == ["☑ Log", "☐ Mute"]
