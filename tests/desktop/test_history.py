import sqlite3
from contextlib import closing

import pytest

from cardnight.desktop.charts import BarChart, LineChart, round_ticks
from cardnight.games.bigtwo import BIGTWO
from cardnight.games.draw import DRAW
from cardnight.store import Store
from tests.desktop.stored import store_match


@pytest.fixture
def store(user):
    return user.window.store


@pytest.mark.parametrize(
    ("place", "sentence"),
    [
        ("History", "No match has been played yet"),
        ("Statistics", "Nothing has counted yet"),
        ("Profiles", "Each name that a person plays under"),
    ],
)
def test_with_nothing_stored_or_a_newer_database_it_says_which(open_window, home, place, sentence):
    user = open_window()
    user.click(place)
    assert user.reads(sentence)
    store_match(user.window.store)
    user.window.close()
    with closing(sqlite3.connect(home / "cardnight.db")) as database:
        database.execute("PRAGMA user_version = 999")
    user = open_window()
    user.click(place)
    assert user.reads("newer")


def test_only_an_unfinished_match_can_be_resumed(user, store):
    unfinished = store_match(store, played=1, of=3)
    store_match(store, DRAW)
    user.click("History")
    assert not user.find("Resume").isEnabled()
    user.press("Down", "Return")
    assert user.screen.controller.id == unfinished


def test_a_match_in_use_by_another_copy_is_refused_with_the_reason(user, store):
    number = store_match(store, played=1, of=3)
    with closing(Store(pytest.fail)) as other:
        other.resume(number)
        user.click("History")
        user.click("Resume")
        assert user.place == "HistoryScreen"
        assert "another" in user.notices[0]


def test_a_match_is_exported_deleted_and_imported_again(user, store, tmp_path):
    rounds = store.load(store_match(store, played=2)).rounds
    user.click("History")
    user.click("Export…")
    user.pick_file(tmp_path / "ours")
    user.click("Delete")
    user.click("Delete")
    assert user.reads("No match has been played yet")
    user.click("Import…")
    user.pick_file(tmp_path / "ours.json")
    assert user.reads("(imported)")
    assert store.load(user.screen.chosen.id).rounds == rounds


def test_a_bad_record_is_refused_by_name(user, store, tmp_path):
    (tmp_path / "cut.json").write_text('{"version": 1, "gam')
    user.click("History")
    user.click("Import…")
    user.pick_file(tmp_path / "cut.json")
    assert "cut.json" in user.notices[0]
    assert store.count() == 0


@pytest.mark.parametrize(("delete", "key"), [("Delete", "Return"), ("Backspace", "Escape")])
def test_a_slip_of_the_finger_deletes_nothing(user, store, delete, key):
    store_match(store)
    user.click("History")
    user.press(delete)
    assert user.reads("Delete the match")
    user.press(key)
    assert (store.count(), user.place, user.focus) == (1, "HistoryScreen", "Matches")


def test_a_long_history_is_read_only_as_far_as_it_is_seen(user, store, monkeypatch):
    summary, pages = store.summary(store_match(store)), []
    monkeypatch.setattr(store, "count", lambda: 10_000)
    monkeypatch.setattr(store, "history", lambda n, first: pages.append(first) or [summary] * n)
    user.click("History")
    user.press("End")
    assert pages == [0, 9950]


def test_a_profile_is_deleted_and_its_matches_stay(user, store):
    store_match(store, DRAW)
    user.click("Profiles")
    assert user.reads(f"Wallet: {store.profile('Ann').wallet:,}")
    user.click("Delete", "Ann")
    user.click("Delete")
    assert (store.profiles(), store.count()) == ([], 1)


def test_the_charts_show_the_stored_statistics(user, store):
    store_match(store, DRAW, played=4)
    store_match(store, BIGTWO, played=2)
    statistics = store.statistics("Ann")
    user.click("Profiles")
    user.click("Statistics", "Ann")
    for game, name in ((BIGTWO, "Big Two"), (DRAW, "Five-card draw")):
        user.click(name)
        record = statistics.of(game)
        luck = user.find("Is the deal fair?", kind=BarChart).bars
        assert [(bar.value, bar.due) for bar in luck] == list(
            zip(record.luck.dealt, record.luck.expected, strict=True)
        )
        assert [bar.value for bar in user.find("By opponents").bars] == [record.overall.mean]
    assert user.find("Wallet over time", kind=LineChart).points[0].y == 1000
    user.tab_to("Wallet over time")
    user.press("End")
    assert user.reads(f": {statistics.profile.wallet:,}")


@pytest.mark.parametrize(
    ("low", "high", "ticks"),
    [
        (0, 100, [0, 50, 100]),
        (-3, 4, [-4, -2, 0, 2, 4]),
        (1000, 1000, [1000, 1500]),
        (0, 0, [0, 0.5]),
    ],
)
def test_an_axis_has_round_ticks_that_span_its_values(low, high, ticks):
    assert round_ticks(low, high) == ticks
