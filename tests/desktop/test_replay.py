import pytest
from PySide6.QtCore import QPoint

from cardnight import coach, draw
from cardnight.games import GAMES
from cardnight.games.bigtwo import BIGTWO
from cardnight.games.draw import DRAW
from cardnight.scene import commands
from cardnight.table import Replay
from cardnight.table.view import view_of
from tests.desktop.stored import store_match
from tests.desktop.user import wait_until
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
    position = coach.decisions(replay, 0)[1]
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
    wait_until(lambda: user.named("Review the round"))
    assert not user.named("Rematch")
    user.click("Back")
    assert user.place == "ReplayScreen"


def test_the_review_charts_the_coachs_judgements_and_a_click_leads_to_the_position(user):
    replay = opened(user, "Review", DRAW)
    user.choose("Round", "Hand 1")
    wait_until(lambda: not user.screen.busy)
    judgements, chart = user.screen.judgements, user.screen.chart
    assert [each.position for each in judgements] == coach.decisions(replay, 0)
    assert [point.y for point in chart.points] == [each.chance for each in judgements]
    last = chart.points[-1]
    user.click_on(chart, chart.place_of(last.x, last.y).toPoint())
    assert on_felt(user) == replay.scene(judgements[-1].position, 0)
    assert user.reads(judgements[-1].sentence)


def test_a_review_shows_its_progress_and_keeps_what_it_has_when_cancelled(user, harsh_coach):
    opened(user, "Review")
    harsh_coach.release(2)
    wait_until(lambda: user.reads("Judging move 3 of"))
    user.click("Cancel")
    assert user.reads("Stopped before move 3 of")
    worst, other = user.named("Show")[:2]
    assert "-2." in worst.accessibleDescription()
    assert "-1." in other.accessibleDescription()
    position = user.screen.judgements[1].position
    user.click_on(worst)
    assert user.screen.position == position


def test_a_review_begins_with_a_person_and_bears_one_who_had_no_move(user):
    seated = players("easy", "guest", "guest")
    table = user.window.store.start(setup_for(draw.Rules(), seated, seed=1, wallets=(50, 0, 50)))
    play_round(table)
    table.close()
    user.click("History")
    user.click("Review")
    assert user.screen.seat == 1
    wait_until(lambda: user.reads("This player had no move."))
    assert not user.screen.chart.grab().isNull()


def test_a_long_list_of_hands_is_wide_enough_for_its_labels(user):
    store_match(user.window.store, DRAW, played=14)
    user.click("History")
    user.click("Replay")
    user.window.resize(1920, 1080)
    wait_until(lambda: user.named("Round"))
    user.click_on(hands := user.find("Round"))
    assert hands.view().viewport().width() >= hands.view().sizeHintForColumn(0)
    hands.hidePopup()
