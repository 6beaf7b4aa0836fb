import threading

import pytest
from msgspec.structs import replace

from cardnight import bigtwo, draw, scheduler
from cardnight.games import DRAW
from cardnight.learn.reviews import findings
from cardnight.learn.reviews.catching_up import review_at_leisure
from cardnight.refusal import Refused
from cardnight.scene import commands, routes
from cardnight.table import Player, Replay
from cardnight.words import Problem
from tests.apps import PATIENCE, do, go, offers, press, text_of
from tests.learn.reviewing import decisions, harsh_review, judged
from tests.learn.studying import against_bots, finished, play, section, settled, stored

__all__ = ["judged"]


def review(client, match):
    go(client, routes.MatchReview(match))
    return finished(client)


def number(remark):
    return int(remark.text.replace(",", ""))


def let_the_coach_finish(person):
    """Whatever it was given for that person before now."""
    scheduler.COACH.submit(person.id, lambda: None, awaited=False).result(PATIENCE)


@pytest.mark.parametrize("rules", [bigtwo.Rules(target=1000), draw.Rules()], ids=["bigtwo", "draw"])
def test_a_review_opens_on_the_whole_match_and_splits_each_result(
    client, judged, rules, monkeypatch
):
    monkeypatch.setattr("cardnight.pages.review.ENOUGH_CHOICES", 1)
    id = against_bots(client, rules, 3)
    match, page = client.store.load(id), review(client, id)
    sheet = {row.name: row.figures for row in section(page, "Score sheet").grid.rows}
    for seat, player in enumerate(match.setup.players):
        result, play, luck, rating = sheet[player.name]
        won = sum(each.payoffs[seat] for each in match.rounds)
        assert (number(result), number(play) + number(luck)) == (won, won)
        assert int(rating.text.split()[0].replace(",", "")) < 1000  # every choice was a mistake
    assert abs(sum(number(figures[1]) for figures in sheet.values())) <= 1
    costliest = section(page, "Costliest decisions").items
    costs = [float(item.figure.text.split()[1]) for item in costliest]
    assert (len(costs), costs) == (5, sorted(costs))
    assert costliest[0].detail.startswith(match.setup.game.round_name(3))
    assert all(item.cards for item in costliest)
    assert press(client, "Owl").page.title == "Review of Owl's play"


def test_the_seat_in_view_comes_first_and_nothing_is_judged_twice(client, judged):
    id = against_bots(client, draw.Rules(), 2)
    first = review(client, id)
    go(client, routes.Home())
    assert review(client, id) == first
    assert judged == [(1, 0), (0, 0), (1, 1), (0, 1), (1, 2), (0, 2)]
    assert len(client.store.reviews(id)) == 6


def test_a_review_stops_while_its_page_is_covered(client, harsh_coach):
    id = against_bots(client, draw.Rules(), 2)
    assert "Thinking…" in text_of(go(client, routes.MatchReview(id)).page)
    assert "Try again" not in offers(client)
    go(client, routes.Settings())
    harsh_coach.release(1000)
    for _time in range(3):
        let_the_coach_finish(client.person)
        go(client, routes.Settings())
    assert len(client.store.reviews(id)) <= 1
    do(client, commands.Back())
    finished(client)
    assert len(client.store.reviews(id)) == 6


def test_the_charts_lead_to_a_round_and_then_to_the_replay_with_its_remarks(client, judged):
    id = against_bots(client, draw.Rules(), 2)
    do(client, section(review(client, id), "Running total").chart.points[0].offer.command)
    chances = section(finished(client), "Chance of winning, move by move")
    page = do(client, chances.chart.points[-1].offer.command).page
    replay = client.store.rounds(id).replay(0)
    assert page.scene == replay.scene(decisions(replay, 0)[-1], 0)
    assert "Mistake, which cost about" in page.remark.text


def test_each_mistake_is_tried_before_its_answer_and_leads_to_the_next(client, judged):
    id = against_bots(client, draw.Rules())
    review(client, id)
    own = next(each for each in client.store.reviews(id) if each.seat == 0)
    mistakes = sorted(own.mistakes, key=lambda each: -each.cost)
    press(client, "Try the mistakes again")
    for mistake in mistakes:
        assert settled(client).guide.verdict is None
        play(client, mistake.played.move)
        press(client, "Try again")
        labels = [offer.label for offer in play(client, mistake.best.move).offers]
        assert ("Next" in labels) == (mistake is not mistakes[-1])
        press(client, "Next" if "Next" in labels else "Back")
    played, better = press(client, "Answer").page.sections[-1].items
    assert (played.figure.text, better.figure.text) == ("Played", "Better")
    assert played.title != better.title
    assert len(client.store.attempts(client.person.id, DRAW)) == len(mistakes) > 1


def test_a_record_is_reviewed_and_tried_again_without_being_stored(client, judged, tmp_path):
    id, file = against_bots(client, draw.Rules()), str(tmp_path / "ours.json")
    client.store.export(id, file)
    review(client, file)
    press(client, "Try the mistakes again")
    press(client, "Show the answer")
    assert client.store.reviews(id) == client.store.attempts(client.person.id, DRAW) == []


def test_every_round_of_a_long_match_can_be_reached(client, judged):
    page = review(client, against_bots(client, draw.Rules(), 23))
    pages = page, press(client, "Earlier rounds").page
    listed = [item.title for each in pages for item in section(each, "Round by round").items]
    assert listed == [f"Hand {number}" for number in range(23, 0, -1)]
    assert press(client, "Latest rounds").page == page


def test_a_review_begins_with_a_person_and_bears_one_who_had_no_move(client, judged):
    players = (Player("Fox", 0, "easy"), Player("Bo", 1, "guest"), Player("Cy", 2, "guest"))
    id = stored(client.store, draw.Rules(), players, wallets=(50, 0, 50))
    assert review(client, id).title == "Review of Bo's play"
    press(client, "Every move")
    assert section(finished(client), "Every move").note == "This player had no choice to make."


@pytest.mark.parametrize("place", [(9, 0), (0, 9), (-1, 0), (0, -1), (0, 0, 999)], ids=repr)
@pytest.mark.parametrize("route", [routes.Answer, routes.Retry])
def test_a_place_that_is_not_there_is_refused(client, judged, route, place):
    id = against_bots(client, draw.Rules())
    review(client, id)
    with pytest.raises((Refused, Problem)) as refusal:
        go(client, route(id, *place))
    assert "went wrong" not in str(refusal.value)


def test_a_coach_that_fails_is_reported(client, monkeypatch):
    monkeypatch.setattr(findings, "review_round", lambda replay, seat: 1 / 0)
    page = review(client, against_bots(client, draw.Rules()))
    assert page.remark.text == "The coach failed (ZeroDivisionError)."
    press(client, "Every move")
    assert "failed" in finished(client).remark.text


def test_a_match_is_reviewed_once_it_ends_but_not_while_another_is_played(
    client, judged, monkeypatch
):
    store, kept, keep = client.store, threading.Event(), client.store.keep_review
    monkeypatch.setattr(store, "keep_review", lambda *all: (keep(*all), kept.set()))
    id = against_bots(client, draw.Rules())
    review_at_leisure(store, store.load(id), in_play=lambda: True)
    let_the_coach_finish(client.person)
    assert judged == []
    review_at_leisure(store, store.load(id), in_play=lambda: False)
    assert kept.wait(PATIENCE)
    reviews = store.reviews_of(client.person.id, DRAW)
    assert [(each.match, each.review.seat) for each in reviews] == [(id, 0)]


def test_the_score_sheet_has_no_column_of_ratings_until_somebody_has_one(client, judged):
    grid = section(review(client, against_bots(client, draw.Rules())), "Score sheet").grid
    assert grid.headings == ("Result", "Play", "Luck")
    assert {len(row.figures) for row in grid.rows} == {3}


def test_a_poker_move_is_listed_with_the_bet_that_it_faced(client, judged):
    id = against_bots(client, draw.Rules(blinds=(5, 10)), 3)
    listed, owed = [], []
    for index in range(3):
        go(client, routes.RoundReview(id, index))
        listed += [item.detail for item in section(finished(client), "Every move").items]
        replay = Replay(client.store.load(id), index)
        owed += [replay.view(at, 0).round.to_call for at in decisions(replay, 0)]
    assert any(owed)
    assert listed == [f"{amount:,} to call" if amount else "" for amount in owed]


def test_a_big_two_move_is_listed_with_the_play_to_beat_unless_it_was_forced(client, judged):
    id = against_bots(client, bigtwo.Rules(target=1000))
    go(client, routes.RoundReview(id, 0))
    listed = section(finished(client), "Every move").items
    replay = Replay(client.store.load(id), 0)
    turns = decisions(replay, 0)
    assert len(listed) == sum(len(replay.view(at, 0).round.moves) > 1 for at in turns) < len(turns)
    assert any(item.detail.startswith("To beat: ") for item in listed)


def test_only_a_mistake_shows_more_cards_than_its_title_tells(client, monkeypatch):
    def one_mistake(replay, seat):
        harsh = harsh_review(replay, seat)
        first, *rest = harsh.judgements
        return replace(harsh, judgements=(first, *(replace(it, best=None) for it in rest)))

    monkeypatch.setattr(findings, "review_round", one_mistake)
    go(client, routes.RoundReview(against_bots(client, bigtwo.Rules()), 0))
    listed = section(finished(client), "Every move").items
    kinds = {(item.offers[0].label, item.cards_told) for item in listed}
    assert kinds == {("Show", True), ("Try again", False)}


def test_luck_and_play_are_told_apart_only_if_somebody_erred(client, monkeypatch):
    def faultless(replay, seat):
        return replace(harsh_review(replay, seat), judgements=(), losses=())

    for coach in (harsh_review, faultless):
        monkeypatch.setattr(findings, "review_round", coach)
        sheet = section(review(client, against_bots(client, draw.Rules())), "Score sheet")
        assert bool(sheet.note) == (coach is harsh_review)
