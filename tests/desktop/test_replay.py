import pytest
from PySide6.QtCore import QPoint

from cardnight.desktop.controls import Dropdown
from cardnight.desktop.felt.view import FeltView
from cardnight.desktop.pages.charts import LineChart
from cardnight.games import GAMES
from cardnight.games.bigtwo import BIGTWO
from cardnight.games.draw import DRAW
from cardnight.scene import commands, routes
from cardnight.table import Replay
from cardnight.table.view import view_of
from tests.desktop.stored import store_match
from tests.desktop.user import wait_until
from tests.learn.reviewing import decisions


def opened(user, button, game=BIGTWO, played=2):
    """The first round of an unfinished match."""
    number = store_match(user, game, played=played, of=played + 1)
    user.go(routes.MatchSummary(number))
    user.click(button)
    return Replay(user.store.load(number), 0)


def on_felt(user):
    return user.screen.findChild(FeltView).laid.scene


@pytest.mark.parametrize("game", GAMES)
def test_stepping_and_scrubbing_show_the_table_as_it_was(user, game):
    replay = opened(user, "Replay", game)
    end = len(replay.moves)
    for step, position in (
        (lambda: user.click("Next move"), 1),
        (lambda: user.press("Right", "Right"), 3),
        (lambda: user.click("Previous move"), 2),
        (lambda: user.click("To the end"), end),
        (lambda: user.click("Next move"), end),
        (lambda: user.click_on(user.find("Move"), QPoint(3, 12)), 0),
    ):
        step()
        assert on_felt(user).log == replay.scene(position, 0).log
        assert user.reads(f"{position} / {end}")


def test_it_plays_through_to_the_end_and_stops(user):
    replay = opened(user, "Replay", DRAW)
    user.press("End", "Left", "Left", "Space")
    assert user.named("Pause")
    wait_until(lambda: user.named("Play the replay"))
    user.catch_up()
    assert on_felt(user).log == replay.scene(len(replay.moves), 0).log


def test_one_seats_cards_or_all_of_any_round(user):
    replay = opened(user, "Replay")
    user.choose("Player", "Cy")
    assert [bool(seat.cards) for seat in on_felt(user).seats] == [False, False, True, False]
    user.click("All cards open")
    assert on_felt(user).seats == replay.scene(0, 2, all_open=True).seats
    assert user.find("Round").count() == 2
    user.choose("Round", "Round 2")
    assert on_felt(user).number == 2


def test_play_from_here_is_practice_from_that_position_and_back_leads_to_the_replay(user):
    replay = opened(user, "Replay")
    position = decisions(replay, 0)[1]
    user.press(*["Right"] * position)
    user.click("Play from here")
    view = view_of(user.match, 0)
    assert view.practice
    assert view.round == replay.view(position, 0).round
    user.click("Back")
    assert user.place == "Replay"


def test_a_practice_round_ends_with_the_way_back_and_no_rematch(user):
    replay = opened(user, "Replay")
    winner = replay.turn(len(replay.moves) - 1)
    user.choose("Player", replay.setup.players[winner].name)
    user.tab_to("Move")
    user.press("End", "Left")
    user.click("Play from here")
    user.send(commands.Play(str(replay.moves[-1]), user.scene.moment))
    wait_until(lambda: user.named("Review"))
    assert not user.named("Rematch")
    user.click_on(user.named("Back")[-1])
    assert user.place == "Replay"


def test_a_review_fills_in_and_its_charts_lead_to_a_round_and_then_to_the_replay(user, harsh_coach):
    replay = opened(user, "Review", DRAW)
    assert user.named("Thinking…")
    assert not user.named("Try again")
    harsh_coach.release(1000)
    wait_until(lambda: not user.named("Thinking…"))
    for name, point in (("Running total", 0), ("Chance of winning, move by move", -1)):
        wait_until(lambda name=name: user.named(name, kind=LineChart))
        chart = user.find(name, kind=LineChart)
        user.click_on(chart, QPoint((chart.width() - 2) * -point + 1, 40))
    assert on_felt(user).log == replay.scene(decisions(replay, 0)[-1], 0).log
    assert user.reads(", which cost about")


def test_the_replay_leads_to_the_review_of_its_round_and_seat(user, harsh_coach):
    opened(user, "Replay")
    user.choose("Round", "Round 2")
    user.choose("Player", "Cy")
    user.click("Review")
    assert user.reads("Round 2: Cy")
    user.click("Whole match")
    wait_until(lambda: user.reads("Review of Cy's play"))


def test_a_long_list_is_wide_enough_for_its_labels(user, qtbot):
    hands = Dropdown("Round", {number: f"Hand {number}" for number in range(40)}, 0, print)
    qtbot.addWidget(hands)
    hands.show()
    hands.showPopup()
    assert hands.view().viewport().width() >= hands.view().sizeHintForColumn(0)
    hands.hidePopup()
