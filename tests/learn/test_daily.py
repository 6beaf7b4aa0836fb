from datetime import date
from unittest import mock

import pytest

from cardnight.cards import write_cards
from cardnight.game import LEVELS
from cardnight.games import GAMES
from cardnight.games.bigtwo import BIGTWO
from cardnight.games.draw import DRAW
from cardnight.learn.puzzles import daily
from cardnight.scene import commands
from cardnight.store.puzzles import FirstTry
from cardnight.words import Problem

DAY = date(2030, 1, 1)


def begun(open_page, game, day=DAY):
    pupil = open_page("puzzles", game.key)
    pupil.do(commands.Study("daily", game.key, day.isoformat()))
    return pupil


def play_as(pupil, bot, moves=None):
    while moves != 0 and not pupil.settled().offers:
        match = pupil.visit.table.now.match
        pupil.play(str(bot.choose(match.state.view(match.turn))))
        moves = moves and moves - 1
    return pupil.settled()


def test_a_day_has_the_same_cards_everywhere_and_the_next_has_others(open_page):
    hands = [begun(open_page, BIGTWO, day).settled().hand.cards for day in (DAY, date(2030, 1, 2))]
    assert write_cards(hands[0]) == "6s 9c 9d 9s Jc Qc Qs Kh Ks Ah 2c 2d 2s"
    assert hands[0] != hands[1]


def test_whoever_plays_as_a_level_gets_its_result(open_page, store):
    pupil = begun(open_page, BIGTWO)
    play_as(pupil, BIGTWO.bot("normal", None, None))
    kept = store.first_try(pupil.visit.name, BIGTWO, DAY)
    assert kept.payoff == daily.level_payoff(BIGTWO, DAY, "normal") != 0


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_a_first_try_that_is_left_goes_on_from_there(open_page, game):
    left = play_as(begun(open_page, game), game.bot("normal", 1, None), moves=2)
    assert begun(open_page, game).settled().log == left.log


def test_a_first_try_goes_on_and_counts_though_a_move_could_not_be_saved(open_page, store):
    pupil, bot = begun(open_page, BIGTWO), BIGTWO.bot("normal", None, None)
    with mock.patch.object(store, "keep_first_try", side_effect=Problem("locked")):
        assert "could not be saved" in play_as(pupil, bot, moves=1).guide.text
    play_as(pupil, bot)
    assert store.first_try(pupil.visit.name, BIGTWO, DAY).payoff is not None


def test_moves_that_no_longer_fit_the_deal_start_it_again(open_page, store):
    first = begun(open_page, DRAW)
    store.keep_first_try(first.visit.student.player, DRAW, DAY, FirstTry(("stand",)))
    assert begun(open_page, DRAW).settled().log == first.settled().log


def test_only_the_first_try_stands_beside_the_levels(open_page):
    def figures():
        pupil.press("Compare")
        page = pupil.until(lambda page: all(item.figure for item in page.sections[0].items))
        return [int(item.figure.text.replace(",", "")) for item in page.sections[0].items]

    pupil = begun(open_page, DRAW)
    first = play_as(pupil, DRAW.bot("always-call", 1, None))
    shown = figures()
    assert shown[1:] == [daily.level_payoff(DRAW, DAY, level) for level in LEVELS]

    pupil.press("Play it again")
    assert "practice" in pupil.settled().guide.text
    assert play_as(pupil, DRAW.bot("always-all-in", 1, None)).outcome != first.outcome
    assert figures() == shown


def test_a_level_that_fails_says_so(open_page, monkeypatch):
    pupil = begun(open_page, DRAW)
    play_as(pupil, DRAW.bot("always-call", 1, None))
    monkeypatch.setattr(daily, "level_payoff", lambda game, day, level: 1 // 0)
    pupil.press("Compare")
    pupil.until(lambda page: "ZeroDivisionError" in page.sections[0].items[-1].detail)
