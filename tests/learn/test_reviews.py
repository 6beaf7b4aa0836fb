import threading

import pytest
from cardnight.learn.reviews.reviewer import reviewer_of
from cardnight.learn.reviews.subject import at

from cardnight import bigtwo, draw
from cardnight.control import Controller, ReviewVisit
from cardnight.games.draw import DRAW
from cardnight.learn.reviews import findings
from cardnight.refusal import Reason
from cardnight.scene import commands
from cardnight.scene.parts import Place
from cardnight.store.settings import remember_setup
from tests.controlling import PATIENCE, do
from tests.learn.reviewing import harsh_review
from tests.learn.studying import Pupil
from tests.store.playing import played, sql
from tests.tables import refusal_of


class Reader(Pupil):
    def __init__(self, store, id):
        self.changed = threading.Event()
        self.visit = ReviewVisit(store, store.rounds(id), None, self.changed.set)

    def finished(self):
        return self.until(lambda page: page.progress is None)


@pytest.fixture
def judged(monkeypatch):
    """The rounds and seats that the coach has been asked about."""
    asked = []

    def review_round(replay, seat):
        asked.append((replay.index, seat))
        return harsh_review(replay, seat)

    monkeypatch.setattr(findings, "review_round", review_round)
    return asked


@pytest.fixture
def read(store, judged):
    readers = []
    yield lambda id=1: readers.append(Reader(store, id)) or readers[-1]
    for reader in readers:
        reader.visit.close()


def stored(store, rules=None, rounds=3):
    table = played(store, rules or draw.Rules(), "you", "guest", "guest", rounds=rounds)
    table.close()
    remember_setup(table.setup)
    return table.match


def section(page, heading):
    return next(each for each in page.sections if each.heading == heading)


def number(remark):
    return int(remark.text.replace(",", ""))


@pytest.mark.parametrize("rules", [bigtwo.Rules(target=1000), draw.Rules()], ids=["bigtwo", "draw"])
def test_a_review_opens_on_the_whole_match_and_splits_each_result(store, read, rules):
    match = stored(store, rules)
    page = read().finished()
    sheet = {entry.name: entry.figures for entry in section(page, "Score sheet").grid.entries}
    for seat, player in enumerate(match.setup.players):
        result, play, luck, accuracy = sheet[player.name]
        won = sum(each.payoffs[seat] for each in match.rounds)
        assert (number(result), number(play) + number(luck), accuracy.text) == (won, won, "25%")
    assert abs(sum(number(figures[1]) for figures in sheet.values())) <= 1
    costliest = section(page, "Costliest decisions").items
    costs = [float(item.figure.text.split()[0]) for item in costliest]
    assert (len(costs), costs) == (5, sorted(costs))
    assert costliest[0].detail == match.setup.game.round_name(3)
    assert all(item.cards for item in costliest)


def test_the_seat_in_view_comes_first_and_nothing_is_judged_twice(store, read, judged):
    stored(store, rounds=2)
    first = read().finished()
    reviewer_of.cache_clear()
    again = read()
    assert again.shown() == first
    assert judged == [(1, 0), (0, 0), (1, 1), (0, 1), (1, 2), (0, 2)]


def test_each_mistake_is_tried_before_its_answer_and_leads_to_the_next(store, read):
    stored(store, rounds=1)
    reader = read()
    reader.finished()
    mistakes = sorted(store.reviews(1)[0].mistakes, key=lambda each: -each.cost)
    reader.press("Try the mistakes again")
    for mistake in mistakes:
        assert reader.settled().guide.verdict is None
        assert not reader.play(mistake.played.move).offers
        offers = [offer.label for offer in reader.play(mistake.best.move).offers]
        assert ("Next" in offers) == (mistake is not mistakes[-1])
        reader.press("Next" if "Next" in offers else "Back")
    reader.press("Answer")
    played, better = reader.shown().sections[-1].items
    assert (played.figure.text, better.figure.text) == ("Played", "Better")
    assert played.title != better.title
    assert len(store.attempts("Ann", DRAW)) == len(mistakes) > 1


def test_every_round_of_a_long_match_can_be_reached(store, read):
    stored(store, rounds=23)
    reader = read()
    latest = [item.title for item in reader.finished().sections[-1].items]
    reader.press("Earlier rounds")
    earlier = [item.title for item in reader.shown().sections[-1].items]
    assert latest + earlier == [f"Hand {number}" for number in range(23, 0, -1)]


@pytest.mark.parametrize("key", ["", "x", "0", "9 0", "0 9", "-1 0", "0 0 999", "0 0 0 0"])
def test_a_place_that_is_not_there_is_refused(store, read, key):
    stored(store, rounds=1)
    assert refusal_of(read().do, commands.Study("answer", key=key)) is Reason.NO_FINISHED_ROUND


def test_a_coach_that_fails_is_reported(store, read, monkeypatch):
    stored(store)
    monkeypatch.setattr(findings, "review_round", lambda replay, seat: 1 / 0)
    reader = read()
    assert reader.finished().detail == "The coach failed (ZeroDivisionError)."
    reader.do(at("round", Place(0, 1)))
    assert "failed" in reader.finished().detail


def test_a_match_is_reviewed_once_it_ends_but_not_while_another_is_played(
    store, judged, reviews_after_a_match, monkeypatch
):
    held_back, kept, keep = threading.Event(), threading.Event(), store.keep_review
    in_play = type(store).in_play.fget
    watched = property(lambda self: in_play(self) and not held_back.set())
    monkeypatch.setattr(type(store), "in_play", watched)
    monkeypatch.setattr(store, "keep_review", lambda *all: (keep(*all), kept.set()))
    other = played(store, bigtwo.Rules(target=1000))
    controller = Controller(played(store, draw.Rules()), store)
    do(controller, commands.Leave())
    controller.close()
    assert held_back.wait(PATIENCE)
    assert judged == []
    other.close()
    assert kept.wait(PATIENCE)
    assert [(each.match, each.review.seat) for each in store.reviews_of("Ann", DRAW)] == [(2, 0)]


def test_progress_catches_up_and_names_the_lesson_for_each_kind(store, judged, open_page):
    assert "Play a match" in open_page("progress").shown().sections[0].note
    stored(store, rounds=11)
    page = open_page("progress").until(lambda page: page.progress is None)
    assert judged == [(index, 0) for index in range(11)]
    entries = section(page, "Accuracy").grid.entries
    assert (len(entries), entries[-1].name, entries[-1].figures[0].text) == (5, "Ann", "25% ± 0")
    assert [point.value for point in page.sections[1].chart.points] == [25, 25]
    (kind,) = section(page, "Commonest kinds of mistake").items
    assert kind.offers[0].command == commands.Study("lesson", "draw", "drawing")
    assert len(section(page, "Habits").grid.entries) == 3


def test_puzzles_catch_up_and_offer_the_mistakes(store, judged, open_page):
    stored(store, rounds=2)
    page = open_page("puzzles").until(lambda page: page.progress is None)
    assert section(page, "Today").items[1].detail == "2 are ready to try again."


def test_progress_tells_of_a_damaged_match_and_measures_the_rest(store, judged, open_page, home):
    stored(store, rounds=1)
    stored(store, rounds=1)
    sql(home, "UPDATE rounds SET round = '' WHERE match = 2")
    page = open_page("progress").until(lambda page: page.progress is None)
    assert page.detail.startswith("Match 2 is damaged")
    assert "Over 1 hand" in section(page, "Accuracy").note
