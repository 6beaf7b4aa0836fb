"""Progress, the history and the profiles, by real clicks and keys."""

from contextlib import closing

import pytest
from PySide6.QtWidgets import QAbstractButton

from cardnight.desktop.pages.charts import BarChart, LineChart, round_ticks
from cardnight.games import BIGTWO, DRAW
from cardnight.scene import routes
from cardnight.store import Store
from tests.desktop.stored import store_match


def open_history(user):
    user.click("Progress")
    user.click("History")


def matches(user):
    return [each for each in user.showing(QAbstractButton) if each.property("role") == "cover"]


def test_a_match_is_found_and_resumed_by_keys(user):
    unfinished = store_match(user, played=1, of=3)
    store_match(user)
    open_history(user)
    user.tab_to(matches(user)[0].accessibleName())
    user.press("Down", "Return")
    assert user.focus == "Resume"
    user.press("Return")
    assert user.client.now.table.match_id == unfinished


def test_a_match_in_use_by_another_copy_is_refused_with_the_reason(user):
    number = store_match(user, played=1, of=3)
    with closing(Store(pytest.fail)) as other:
        other.resume(number)
        user.click("Continue")
        assert user.place == "Home"
        assert "another" in user.notices[0]


def test_a_match_is_exported_deleted_and_imported_again(user, tmp_path):
    rounds = user.store.load(store_match(user, played=2)).rounds
    open_history(user)
    user.click_on(matches(user)[0])
    user.click("Export…")
    user.pick_file(tmp_path / "ours")
    user.click("Delete")
    user.click("Delete")
    assert user.reads("No match has been played yet")
    user.click("Import…")
    user.pick_file(tmp_path / "ours.json")
    assert user.reads("(imported)")
    assert user.store.load(user.client.screen().trail[-1].match).rounds == rounds


def test_a_bad_record_is_refused_by_name(user, tmp_path):
    (tmp_path / "cut.json").write_text('{"version": 1, "gam')
    open_history(user)
    user.click("Import…")
    user.pick_file(tmp_path / "cut.json")
    assert "cut.json" in user.notices[0]
    assert user.store.count() == 0


@pytest.mark.parametrize(("delete", "key"), [("Delete", "Return"), ("Backspace", "Escape")])
def test_a_slip_of_the_finger_deletes_nothing(user, delete, key):
    user.go(routes.MatchSummary(store_match(user)))
    user.press(delete)
    assert user.focus == "Cancel"
    user.press(key)
    assert (user.store.count(), user.place, user.focus) == (1, "MatchSummary", "Replay")


def test_a_profile_is_deleted_and_its_matches_stay(user):
    store_match(user, DRAW)
    ann = user.store.me()
    user.click("Settings")
    user.click("Profiles")
    assert user.reads(f"Wallet: {user.store.wallet(ann.id).chips:,}")
    user.click("Delete", "Ann")
    user.click("Delete")
    assert (user.store.person(ann.id), user.store.count()) == (None, 1)


def test_the_charts_show_the_stored_statistics(user, monkeypatch):
    store_match(user, DRAW, played=2)
    store_match(user, BIGTWO, played=2)
    statistics, said = user.store.statistics(user.store.me().id), []
    monkeypatch.setattr("cardnight.desktop.pages.charts.announce", lambda _, it: said.append(it))
    user.click("Progress")
    user.click("Results")
    for game in (BIGTWO, DRAW):
        user.click(game.name)
        luck, bars = statistics.of(game).luck, user.find("Is the deal fair?", kind=BarChart).bars
        assert [(bar.value, bar.expected) for bar in bars] == list(
            zip(luck.dealt, luck.expected, strict=True)
        )
    chart = user.find("Wallet over time", kind=LineChart)
    user.tab_to("Wallet over time")
    first = chart.grab().toImage()
    user.press("End")
    assert said[-1].endswith(f": {statistics.wallet.chips:,}")
    assert chart.grab().toImage() != first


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
