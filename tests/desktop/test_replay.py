import pytest
from PySide6.QtCore import QPoint

from cardnight import draw
from cardnight.desktop.charts import LineChart
from cardnight.games import GAMES
from cardnight.games.bigtwo import BIGTWO
from cardnight.games.draw import DRAW
from cardnight.scene import commands
from cardnight.table import Replay
from cardnight.table.view import view_of
from tests.desktop.stored import store_match
from tests.desktop.user import wait_until
from tests.learn.reviewing import decisions
from tests.tables import play_round, players, setup_for


def opened(user, button, game=BIGTWO):
    """The first round of a match, which is left unfinished in its third."""
    store = user.window.store
    table = store.resume(store_match(store, game, played=2, of=3))
    table.deal()
    table.close()
    user.click("History")
    user.click(button)
    return Replay(store.load(table.id), 0)


def on_felt(user):
    return user.screen.felt.laid.scene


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
        assert on_felt(user) == replay.scene(position, 0)


def test_it_plays_through_to_the_end_and_stops(user):
    replay = opened(user, "Replay", DRAW)
    user.press("End", "Left", "Left", "Space")
    assert user.named("Pause")
    wait_until(lambda: user.named("Play the replay"))
    assert user.screen.position == len(replay.moves)


def test_one_seats_cards_or_all_and_never_the_unfinished_round(user):
    replay = opened(user, "Replay")
    user.choose("Player", "Cy")
    assert [bool(seat.cards) for seat in on_felt(user).seats] == [False, False, True, False]
    user.click("All cards open")
    assert on_felt(user) == replay.scene(0, 2, all_open=True)
    assert user.find("Round").count() == 2
    user.choose("Round", "Round 2")
    assert on_felt(user).number == 2


def test_play_from_here_is_practice_from_that_position_and_lobby_leads_to_the_lobby(user):
    replay = opened(user, "Replay")
    position = decisions(replay, 0)[1]
    user.press(*["Right"] * position)
    user.click("Play from here")
    view = view_of(user.match, 0)
    assert view.practice
    assert view.round == replay.view(position, 0).round
    user.click("Lobby")
    assert user.place == "Lobby"


def test_a_practice_round_ends_with_the_way_back_and_no_rematch(user):
    replay = opened(user, "Replay")
    winner = replay.turn(len(replay.moves) - 1)
    user.choose("Player", replay.setup.players[winner].name)
    user.tab_to("Move")
    user.press("End", "Left")
    user.click("Play from here")
    user.screen.controller.send(commands.Play(str(replay.moves[-1]), user.scene.moment))
    wait_until(lambda: user.named("Review"))
    assert not user.named("Rematch")
    user.click("Back")
    assert user.place == "ReplayScreen"


def test_a_review_fills_in_and_its_charts_lead_to_a_round_and_then_to_the_replay(user, harsh_coach):
    replay = opened(user, "Review", DRAW)
    assert user.named("Thinking…")
    assert not user.named("Try again")
    harsh_coach.release(1000)
    wait_until(lambda: not user.named("Thinking…"))
    for name, point in (("Running total", 0), ("Chance of winning, move by move", -1)):
        wait_until(lambda name=name: user.named(name, kind=LineChart))
        chart = user.find(name, kind=LineChart)
        user.click_on(chart, chart.place_of(chart.points[point].x, chart.points[point].y).toPoint())
    assert on_felt(user) == replay.scene(decisions(replay, 0)[-1], 0)
    assert user.reads("A mistake, which cost about")


def test_the_replay_leads_to_the_review_of_its_round_and_seat(user, harsh_coach):
    opened(user, "Replay")
    user.choose("Round", "Round 2")
    user.choose("Player", "Cy")
    user.click("Review")
    assert user.reads("Round 2: Cy")
    user.click("Whole match")
    wait_until(lambda: user.reads("Review of Cy's play"))


def test_a_review_begins_with_a_person_and_bears_one_who_had_no_move(user):
    seated = players("easy", "guest", "guest")
    table = user.window.store.start(setup_for(draw.Rules(), seated, seed=1, wallets=(50, 0, 50)))
    play_round(table)
    table.close()
    user.click("History")
    user.click("Review")
    assert user.reads(f"Review of {seated[1].name}'s play")
    wait_until(lambda: not user.named("Thinking…"))
    user.click("Every move")
    wait_until(lambda: user.reads("This player had no move."))


def test_a_long_list_of_hands_is_wide_enough_for_its_labels(user):
    store_match(user.window.store, DRAW, played=14)
    user.click("History")
    user.click("Replay")
    user.window.resize(1920, 1080)
    wait_until(lambda: user.named("Round"))
    user.click_on(hands := user.find("Round"))
    assert hands.view().viewport().width() >= hands.view().sizeHintForColumn(0)
    hands.hidePopup()
