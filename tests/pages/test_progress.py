import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from cardnight import bigtwo, draw
from cardnight.games import DRAW, GAMES
from cardnight.pages import progress
from cardnight.scene import commands, routes
from cardnight.store import Store
from cardnight.store.home import DATABASE
from cardnight.table import Player
from cardnight.words import Problem
from tests.apps import do, edit, go, host_screen, offers, press, running, text_of
from tests.learn.reviewing import judged
from tests.learn.studying import BOTS, against_bots, finished, items, played_out, section, stored

__all__ = ["judged"]

POKER = draw.Rules()


def sql(home, script):
    with closing(sqlite3.connect(home / DATABASE)) as db:
        db.executescript(script)


def listed(page):
    return [int(item.key) for item in page.sections[0].items]


def choose_file(client, label, path):
    return do(client, replace(offers(client)[label].command, value=str(path)))


@pytest.mark.parametrize(
    ("part", "sentence"),
    [
        ("results", "Nothing has counted yet"),
        ("rating", "Play without advice"),
        ("history", "No match has been played yet"),
    ],
)
def test_with_nothing_stored_or_a_newer_database_it_says_which(home, part, sentence):
    with running() as app:
        client = host_screen(app)
        assert sentence in text_of(go(client, routes.Progress(part=part)).page)
        against_bots(client, POKER)
    sql(home, "PRAGMA user_version = 999")
    with running(warn=print) as app:
        assert "newer" in text_of(go(host_screen(app), routes.Progress(part=part)).page)


def test_the_charts_show_the_stored_statistics(client):
    against_bots(client, bigtwo.Rules(target=1000), 2)
    against_bots(client, POKER, 4)
    statistics = client.store.statistics(client.person.id)
    assert (
        go(client, routes.Progress(part="results")).page.tools[-1].value == "draw"
    )  # the last played
    for game in GAMES:
        page, record = edit(client, "Game", game.name).page, statistics.of(game)
        luck = [(bar.value, bar.expected) for bar in section(page, "Is the deal fair?").bars]
        assert luck == list(zip(record.luck.dealt, record.luck.expected, strict=True))
        assert [bar.value for bar in section(page, "By opponents").bars] == [record.overall.mean]
        assert f" of {record.overall.rounds} (" in items(page)[game.terms().rounds_won].figure.text
        form = section(page, "Am I getting better?")
        assert (form.note, form.chart) == ("It is too early to tell.", None)
    points = section(page, "Wallet over time").chart.points
    assert (points[0].value, points[-1].value) == (1000, statistics.wallet.chips)


def test_the_host_can_look_at_another_profile_and_at_every_match(client):
    own = against_bots(client, POKER)
    other = stored(client.store, POKER, (Player("Bo"), *BOTS), 2)
    bots = stored(client.store, POKER, BOTS)
    assert listed(go(client, routes.Progress("draw", "history")).page) == [own]
    assert listed(edit(client, "person", "Everybody").page) == [bots, other, own]
    assert listed(edit(client, "person", "Bo").page) == [other]
    assert " of 2 (" in items(edit(client, "part", "Results").page)["Hands won"].figure.text


def test_puzzles_catch_up_and_offer_the_mistakes(client, judged):
    against_bots(client, POKER, 2)
    go(client, routes.Puzzles())
    assert items(finished(client))["To try again"].figure.text == "2"


def test_the_history_is_paged_and_deleting_leaves_no_empty_page(client, monkeypatch):
    monkeypatch.setattr(progress, "MATCHES_LISTED", 2)
    for _match in range(3):
        against_bots(client, bigtwo.Rules())
    assert listed(go(client, routes.Progress(part="history")).page) == [3, 2]
    assert listed(press(client, "Earlier matches").page) == [1]
    assert listed(press(client, "Later matches").page) == [3, 2]
    assert listed(edit(client, "Matches", "3 to 3 of 3").page) == [1]
    press(client, "Match 1")
    assert offers(client)["Delete"].confirm
    assert listed(press(client, "Delete").page) == [3, 2]


def test_a_seat_that_nobody_took_is_not_listed(client, judged):
    def dealt_without_it(match):
        return played_out(match.without(frozenset([1])))

    players = (client.person.as_player(), Player("Guest 2", 1, "guest"), BOTS[0])
    id = stored(client.store, draw.Rules(buy_in=500), players, 0, dealt_without_it)
    for route in (routes.Progress(part="history"), routes.MatchSummary(id), routes.RoundReview(id)):
        text = text_of(go(client, route).page)
        assert ("Owl" in text, "Guest" in text) == (True, False)
    assert "Wallet" not in text_of(go(client, routes.Progress(part="results")).page)


def test_only_an_unfinished_match_can_be_resumed(client):
    over = against_bots(client, POKER, then=lambda match: match.ended())
    unfinished = against_bots(client, bigtwo.Rules(target=1000))
    page = go(client, routes.MatchSummary(over)).page
    assert "Resume" not in offers(client)
    scores = [int(item.figure.text) for item in page.sections[0].items]
    assert scores == sorted(client.store.summary(over).scores, reverse=True)
    go(client, routes.MatchSummary(unfinished))
    press(client, "Resume")
    assert client.now.table.match_id == unfinished


def test_deleting_a_match_that_is_open_here_closes_its_table(client):
    id = against_bots(client, bigtwo.Rules(target=1000))
    client.resume(id).result()
    go(client, routes.MatchSummary(id))
    assert press(client, "Delete").scene is None
    assert client.store.count() == 0


def test_a_match_in_use_by_another_copy_is_refused_with_the_reason(client):
    id = against_bots(client, POKER)
    go(client, routes.MatchSummary(id))
    with closing(Store(pytest.fail)) as other:
        other.resume(id)
        for label in ("Resume", "Delete"):
            with pytest.raises(Problem, match="another"):
                press(client, label)


def test_a_match_is_exported_deleted_and_imported_again(client, tmp_path):
    rounds = client.store.load(against_bots(client, POKER, 2)).rounds
    go(client, routes.Progress(part="history"))
    press(client, "Match 1")
    choose_file(client, "Export…", tmp_path / "ours.json")
    assert "No match has been played yet" in text_of(press(client, "Delete").page)
    edit(client, "Game", "bigtwo")
    assert "(imported)" in text_of(choose_file(client, "Import…", tmp_path / "ours.json").page)
    [id] = listed(do(client, commands.Back()).page)
    assert client.store.load(id).rounds == rounds
    assert client.store.statistics(client.person.id).of(DRAW).overall is None


def test_a_bad_record_is_refused_by_name(client, tmp_path):
    (tmp_path / "cut.json").write_text('{"version": 1, "gam')
    go(client, routes.Progress(part="history"))
    with pytest.raises(Problem, match=r"cut\.json"):
        choose_file(client, "Import…", tmp_path / "cut.json")
    assert client.store.count() == 0


def test_an_interval_is_explained_only_once_there_is_one(client):
    against_bots(client, draw.Rules(), 2)
    assert "±" not in text_of(go(client, routes.Progress("draw", "results")).page)
    against_bots(client, draw.Rules(), 20)
    page = go(client, routes.Progress("draw", "results")).page
    assert section(page, "By opponents").note.startswith("±")
