"""A phone sees its own person's rounds, from their seat, and nothing that was hidden from them."""

from types import SimpleNamespace

import pytest

from cardnight import draw
from cardnight.cards import Card
from cardnight.learn.reviews import limit
from cardnight.pages.progress import EVERYBODY
from cardnight.scene import commands, routes
from cardnight.table import GUEST
from cardnight.words import Problem
from tests.apps import do, edit, go, offers, parts_of, phone, press, text_of, until
from tests.learn.reviewing import judged
from tests.learn.studying import BOTS, against_bots, finished, played_out, section, settled, stored

__all__ = ["judged"]

POKER = draw.Rules(buy_in=500)
LOOKING_BACK = (routes.Replay, routes.MatchReview, routes.RoundReview, routes.Answer, routes.Retry)


@pytest.fixture
def club(app, client):
    """Ann plays four hands. Bo has the next seat for the first two, and Cy for the others."""
    client.open_club().result()
    ann, bo, cy = (phone(app, name) for name in ("Ann", "Bo", "Cy"))

    def then(match):
        return played_out(played_out(match.with_player(1, cy.person.as_player(GUEST))))

    players = (ann.person.as_player(GUEST), bo.person.as_player(GUEST), BOTS[0])
    match = stored(app.store, POKER, players, 2, then)
    return SimpleNamespace(ann=ann, bo=bo, cy=cy, match=match)


def is_refused(client, route):
    with pytest.raises(Problem, match="only"):
        go(client, route)
    return True


def test_a_guest_opens_nothing_of_anybody_elses(client, club, judged, tmp_path):
    hosts, file = against_bots(client, POKER), str(tmp_path / "hosts.json")
    client.store.export(hosts, file)
    for route in LOOKING_BACK:
        for match in (hosts, 99, -1, 2**70, file, str(club.match)):
            assert is_refused(club.bo, route(match))
        for place in ((2, None), (2, 1), (0, 0), (0, 2), (-1, 1)):
            assert is_refused(club.bo, route(club.match, *place))
    for match in (hosts, 99, 2**70):
        assert is_refused(club.bo, routes.MatchSummary(match))
    for person in (EVERYBODY, client.person.id, club.ann.person.id):
        assert is_refused(club.bo, routes.Progress("draw", "history", person))


def test_a_guests_history_has_their_own_matches_and_no_files(client, club):
    against_bots(client, POKER)
    page = go(club.bo, routes.Progress(part="history")).page
    assert [item.key for item in page.sections[0].items] == [str(club.match)]
    assert [tool.key for tool in page.tools] == ["game"]
    do(club.bo, commands.Press("import", "record.json", page.name))
    page = press(club.bo, f"Match {club.match}").page
    assert [offer.label for offer in page.offers] == ["Review", "Replay"]
    do(club.bo, commands.Press("delete", page=page.name))
    assert client.store.count() == 2


def test_a_guest_replays_only_the_rounds_that_they_were_dealt(client, club):
    page = go(club.cy, routes.Replay(club.match)).page
    [rounds] = page.tools
    assert [option.label for option in rounds.options] == ["Hand 3", "Hand 4"]
    assert page.scene == client.store.rounds(club.match).replay(2).scene(0, 1)
    assert "Play from here" not in offers(club.cy)
    for command in (commands.Edit("open", True, page.name), commands.Edit("seat", "0", page.name)):
        assert do(club.cy, command).page == page
    assert edit(club.cy, "Round", "Hand 4").page.scene.seat == 1


def test_a_guests_review_holds_nothing_of_the_other_seats_though_the_host_has_them(
    client, club, judged, monkeypatch
):
    monkeypatch.setattr("cardnight.pages.review.ENOUGH_CHOICES", 1)
    go(client, routes.MatchReview(club.match))
    finished(client)
    page = go(club.bo, routes.MatchReview(club.match)).page
    grid = section(page, "Score sheet").grid
    assert grid.headings == ("Result", "Rating")
    assert [row.name for row in grid.rows if "±" in row.figures[-1].text] == ["Bo"]
    assert not any(row.offer for row in grid.rows)
    assert [item.title for item in section(page, "Round by round").items] == ["Hand 2", "Hand 1"]
    match = client.store.load(club.match)
    held = {card for index in (0, 1) for card in match.states(index)[-1].hands[1]}
    assert set(parts_of(page, Card)) <= held


@pytest.mark.parametrize("way", ["review", "puzzles"])
def test_a_guests_retry_is_not_played_out_against_other_peoples_cards(club, judged, way):
    go(club.bo, routes.MatchReview(club.match) if way == "review" else routes.Puzzles("draw"))
    finished(club.bo)
    press(club.bo, "Try again" if way == "review" else "Next puzzle")
    before = settled(club.bo)
    tempting = str(club.bo.now.table.now.exercise.tempting)
    assert do(club.bo, commands.Play(tempting, before.moment)).scene.guide.verdict
    press(club.bo, "Show the answer")
    do(club.bo, commands.Prompt("play on", settled(club.bo).moment))
    after = settled(club.bo)
    assert after.guide.verdict.text.startswith("The answer is")
    assert (after.log, after.hand, after.seats) == (before.log, before.hand, before.seats)
    assert "Play on" not in offers(club.bo)
    assert {seat for _index, seat in judged} == {1}


def test_the_hosts_practice_from_a_guests_seat_is_not_the_guests(client, club):
    go(client, routes.Replay(club.match, 0, 1))
    press(client, "Play from here")
    assert client.store.count(person=club.bo.person.id) == 1
    assert is_refused(club.bo, routes.MatchSummary(client.now.table.match_id))


def test_a_guest_who_played_alone_may_see_everything_and_delete_it(club):
    id = against_bots(club.ann, POKER)
    go(club.ann, routes.MatchSummary(id))
    assert {*offers(club.ann)} == {"Resume", "Replay", "Review", "Delete", "Back"}
    press(club.ann, "Replay")
    assert all(seat.cards for seat in edit(club.ann, "All cards open", True).page.scene.seats)
    assert "practice" in press(club.ann, "Play from here").scene.title
    go(club.ann, routes.Home())
    go(club.ann, routes.MatchSummary(id))
    press(club.ann, "Delete")
    assert is_refused(club.ann, routes.MatchSummary(id))


def test_a_guests_review_stops_at_the_limit_and_goes_on_later(client, club, judged, monkeypatch):
    monkeypatch.setattr(limit, "REVIEWS_AN_HOUR", 3)
    monkeypatch.setattr(limit, "monotonic", lambda: 0)
    go(club.ann, routes.MatchReview(club.match))
    assert "3 rounds reviewed in an hour. Try again in 60 minutes." in text_of(finished(club.ann))
    assert len(judged) == 3
    go(club.bo, routes.MatchReview(club.match))
    assert finished(club.bo).remark is None
    monkeypatch.setattr(limit, "monotonic", lambda: 3600)
    go(club.ann, routes.MatchReview(club.match))
    assert finished(club.ann).remark is None
    go(client, routes.MatchReview(club.match))
    assert finished(client).remark is None


def test_a_match_that_somebody_else_once_sat_at_is_not_a_profiles_alone(app, client, club):
    def then(match):
        return played_out(played_out(match.with_player(1, BOTS[1])))

    players = (client.person.as_player(), club.bo.person.as_player(GUEST), BOTS[0])
    id, own_phone = stored(app.store, POKER, players, 1, then), phone(app)
    app.room.redeem(app.room.pairing_code(client.person).result(), own_phone.token).result()
    until(own_phone, lambda screen: own_phone.now.viewer.person)
    page = go(own_phone, routes.MatchSummary(id)).page
    assert [offer.label for offer in page.offers] == ["Review", "Replay"]
    assert is_refused(own_phone, routes.Replay(id, 0, 1))
