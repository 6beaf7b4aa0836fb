"""The league, who pays whom, and the rounds of an evening."""

import json
import sqlite3
from contextlib import closing

import pytest

from cardnight.games import game_named
from cardnight.pages.standings import evenings_as_json
from cardnight.refusal import Refused
from cardnight.scene import commands, routes
from cardnight.store.evenings import add_result
from cardnight.table import GUEST, Player
from cardnight.table.ledger import standings
from cardnight.words import Problem
from cardnight.words.direction import unmarked
from tests.apps import do, edit, go, offers, phone, play_round, press, text_of
from tests.pages.evenings import add_evening, players_of
from tests.pages.reading import club_with, items, labels, page_of, start_for_friends, table_of

DANA, YOSSI = "דנה", "יוסי"


def totals(section):
    return {item.title: int(item.figure.text.replace(",", "")) for item in section.items}


def test_the_league_adds_up_each_games_evenings_for_each_person(client):
    ann, ben, cal = club_with(client, "Ann", "Ben", "Cal")
    for week in range(14):
        add_evening(client.store, players_of(ann, ben, cal)[: 3 - week % 2], week)
    press(ann, "League")
    for game in ("bigtwo", "draw"):
        page = edit(ann, "game", game).page
        expected = dict.fromkeys(["Ann", "Ben", "Cal"], 0)
        for evening in evenings_as_json(client.store):
            for player in evening["games"][game]["players"]:
                expected[player["name"]] += player["total"]
        assert totals(page.sections[0]) == expected
        assert list(totals(page.sections[0]).values()) == sorted(expected.values(), reverse=True)
    assert page.detail == "Season 1: 14 evenings, from 2026-01-02 to 2026-04-03"
    assert page.text.startswith(page.detail)
    assert (items(ann)["Ann"].marked, items(ann)["Cal"].detail[:10]) == (True, "7 evenings")
    latest = page.sections[1].items
    first = press(ann, "Earlier evenings").page.sections[0].items[-1]
    assert (len(latest), latest[0].title, first.title) == (12, "2026-04-03", "2026-01-02")
    shown = do(ann, first.opens.command).page
    assert shown.detail.startswith("Evening of 2026-01-02")
    for name, won in totals(shown.sections[2]).items():
        assert f"{name}\N{NO-BREAK SPACE}{won:+,}" in first.detail


def test_the_league_follows_a_new_name_and_a_new_round(client):
    ann, ben = club_with(client, "Ann", "Ben")
    evening = add_evening(client.store, players_of(ann, ben), 0)
    before = totals(press(ann, "League").page.sections[0])
    client.room.rename(ben.person, "Zoe", 2).result()
    go(ann, routes.Friends())
    renamed = totals(press(ann, "League").page.sections[0])
    assert renamed == {"Ann": before["Ann"], "Zoe": before["Ben"]}

    last = client.store.results(evening)[-1]
    client.store._write(lambda db: add_result(db, evening, last))
    go(ann, routes.Friends())
    won = {each.player.name: renamed[each.player.name] + each.payoff for each in last.results}
    assert totals(press(ann, "League").page.sections[0]) == won != renamed


def test_the_league_comes_back_with_a_database_that_was_lost_halfway(client, home, monkeypatch):
    ann, ben = club_with(client, "Ann", "Ben")
    add_evening(client.store, players_of(ann, ben), 0)
    read_stamps = client.store.stamps
    with closing(sqlite3.connect(home / "cardnight.db", check_same_thread=False)) as db:
        (version,) = db.execute("PRAGMA user_version").fetchone()

        def read_and_lose(club):
            stamps = read_stamps(club)
            db.execute("PRAGMA user_version = 999")
            return stamps

        with monkeypatch.context() as patch:
            patch.setattr(client.store, "stamps", read_and_lose)
            go(ann, routes.League())
            go(ann, routes.Friends())
        db.execute(f"PRAGMA user_version = {version}")
    client.store.catch_up()
    assert totals(press(ann, "League").page.sections[0]).keys() == {"Ann", "Ben"}


def test_only_the_host_begins_a_new_season_and_the_old_one_can_still_be_found(client):
    ann, ben = club_with(client, "Ann", "Ben")
    add_evening(client.store, players_of(ann, ben), 0)
    before = press(ann, "League").page.sections
    assert "New season" not in offers(ann)
    press(client, "League")
    assert "Season 2 begins with the next evening." in text_of(press(client, "New season").page)
    assert "New season" not in offers(client)
    add_evening(client.store, players_of(ann, ben), 1)
    assert go(ann, routes.League()).page.detail == "Season 2: 1 evening, on 2026-01-09"
    assert labels(ann, "season") == ["Season 2", "Season 1"]
    assert edit(ann, "season", "Season 1").page.sections == before
    go(client, routes.Friends())
    press(client, "Close the club")
    assert press(client, "League").page.detail.startswith("Season 2")


def test_the_league_is_for_the_clubs_members_and_refuses_what_is_not_there(client):
    (ann,) = club_with(client, "Ann")
    assert "No round has been finished yet." in text_of(press(ann, "League").page)
    for route in (routes.League("chess"), routes.League(season=2), routes.League(skipped=-1)):
        with pytest.raises((Problem, Refused), match=r"^(?!Something went wrong)"):
            go(ann, route)
    with pytest.raises(Refused):
        go(phone(client), routes.League())
    press(client, "Close the club")
    go(client, routes.SetUp("draw"))
    press(client, "Invite friends")
    with pytest.raises(Problem, match="Only the club"):
        go(phone(client, "Cal"), routes.League())


def test_big_two_says_who_pays_whom_and_the_bank_answers_for_bots_and_open_seats(client):
    (ann,) = club_with(client, "Ann")
    others = [Player("Fox", 0, "easy"), Player("Guest 2", 1, GUEST)]
    add_evening(client.store, [*players_of(ann), *others], 0, games=[game_named("bigtwo")])
    page = press(ann, "Standings").page
    won = totals(page.sections[0])["Ann"]
    assert "whatever the table's scoring" in page.sections[0].note
    assert (page.sections[1].heading, page.sections[1].column) == ("To settle up, in points", 1)
    due = {"from": "The bank", "to": "Ann"} if won > 0 else {"from": "Ann", "to": "the bank"}
    (evening,) = evenings_as_json(client.store)
    assert evening["games"]["bigtwo"]["payments"] == [due | {"amount": abs(won)}]
    assert totals(go(ann, routes.League()).page.sections[0]) == {"Ann": won, "The bank": -won}


def test_rounds_are_listed_in_the_order_played_with_their_table_and_time(client):
    ann, ben = club_with(client, "Ann", "Ben")
    add_evening(client.store, players_of(ann, ben), 0, rounds=16)
    page = press(ann, "Standings").page
    assert page.text.startswith("Evening of 2026-01-02")
    rounds = page.sections[-1].items
    assert [item.title for item in rounds[:3]] == [
        "Table 1 · Big Two · Round 1",
        "Table 2 · Five-card draw · Hand 1",
        "Table 1 · Big Two · Round 2",
    ]
    first = client.store.results(client.store.evenings()[0].id)[0]
    assert rounds[0].figure.text == f"{first.when.astimezone():%H:%M}"
    assert press(ann, "Later rounds").page.sections[-1].items[-1].title.endswith("Hand 16")
    page = go(ann, routes.Friends()).page
    assert [section.caption for section in page.sections if section.caption] == ["2026-01-02"] * 2


@pytest.mark.parametrize("language", ["en", "zh_TW"])
def test_right_to_left_names_are_isolated_in_every_line_but_not_for_programs(client, language):
    dana, yossi = club_with(client, DANA, YOSSI)
    add_evening(client.store, players_of(dana, yossi), 0)
    do(dana, commands.ChangeSetting("language", language))
    for route in (routes.Standings(), routes.League(), routes.Evenings(), routes.Friends()):
        go(dana, route)
        for line in text_of(page_of(dana)).splitlines():
            for name in {DANA, YOSSI} - {line}:
                assert line.count(name) == line.count(f"\u2068{name}\u2069"), line
    copied = [line for line in page_of(dana).text.splitlines() if DANA in line]
    assert {line[0] for line in copied} == {"\N{LEFT-TO-RIGHT MARK}"}
    written = json.dumps(evenings_as_json(client.store), ensure_ascii=False)
    assert written == unmarked(written)


def test_history_the_summary_and_the_review_follow_people_from_seat_to_seat(client):
    ann, ben, cal, dee = club_with(client, "Ann", "Ben", "Cal", "Dee")
    table = start_for_friends(ann, "Big Two", 3)
    for leaver, comer in ((None, None), (ben, dee), (cal, ben)):
        if leaver:
            do(leaver, commands.Leave())
        for each in [comer] if comer else [ben, cal]:
            go(each, routes.AtTable(table))
            do(each, commands.Sit())
        do(ann, commands.DealNow(ann.screen().scene.moment))
        play_round(*(each for each in (ann, ben, cal, dee) if each.screen().scene))
    live = table_of(ann)
    scores = {each.player.name: each.score for each in live.now.match.entrants}
    won = {t.label: t.payoff for t in standings(client.store.results(table=table))["bigtwo"].totals}
    assert [ben.screen().scene.seat, len(scores)] == [2, 4]
    assert client.store.load_end(live.match_id).entrants == live.now.match.entrants

    line = go(cal, routes.Progress("bigtwo", "history")).page.sections[0].items[0].detail
    assert all(f"{name} ({score})" in line for name, score in scores.items())
    assert totals(go(cal, routes.MatchSummary(live.match_id)).page.sections[0]) == scores
    assert items(cal)["Cal"].detail == "Left the table"
    for viewer in (ben, cal, client):
        rows = go(viewer, routes.MatchReview(live.match_id)).page.sections[0].grid.rows
        assert {row.name: int(row.figures[0].text) for row in rows} == won
    for page in (page_of(ben), press(client, "Ben").page):
        assert page.title == "Review of Ben's play"
        assert [item.title for item in page.sections[-1].items] == ["Round 3", "Round 1"]
