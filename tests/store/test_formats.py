"""What an earlier release stored must open for ever: never change a sample, add one."""

import json
import shutil
from datetime import date

import pytest

from cardnight import draw
from cardnight.cards import write_cards
from cardnight.games.bigtwo import BIGTWO as BIG_TWO
from cardnight.games.draw import DRAW as POKER
from cardnight.learn.reviews.catching_up import catch_up
from cardnight.store import records, schema, settings
from cardnight.store.history import Wallet
from cardnight.table import Person
from cardnight.table.view import view_of
from tests.learn.reviewing import judged
from tests.store.playing import (
    SAMPLES,
    id_of,
    passive,
    resume,
    sql,
    statistics_of,
    wallets,
)
from tests.tables import play_round

__all__ = ["judged"]


def install(home, sample, name):
    home.mkdir()
    return shutil.copy(SAMPLES / sample, home / name)


def test_every_version_has_a_sample():
    latest = {
        "database-{}.db": len(schema.MIGRATIONS),
        "settings-{}.json": len(settings.UPGRADES) + 1,
        "bigtwo-{}.json": len(records.UPGRADES) + 1,
        "draw-{}.json": len(records.UPGRADES) + 1,
    }
    due = {name.format(n + 1) for name, version in latest.items() for n in range(version)}
    assert due <= {path.name for path in SAMPLES.iterdir()}


@pytest.mark.parametrize(
    ("sample", "scores", "names"),
    [
        ("bigtwo-1.json", (-14, 0, 14), ["Ann", "Owl", "Zoë"]),
        ("draw-1.json", (975, 2065, 960), ["Ann", "Fox", "Owl"]),
    ],
)
def test_a_version_1_record(store, sample, scores, names):
    match = store.rounds(str(SAMPLES / sample)).match
    assert (match.scores, [player.name for player in match.setup.players]) == (scores, names)


def test_a_released_match_keeps_the_buttons_and_the_ending_that_it_was_played_with(store, tmp_path):
    """The big blind fell on one seat twice running, and broke bots left until Ann was alone."""
    sample = SAMPLES / "draw-1-bust-under-blinds.json"
    number = store.import_file(sample)
    match = store.load(number)
    assert [played.deal.button for played in match.rounds] == [2, 0, 1]
    assert (match.over, match.scores, match.winners) == (True, (1260, 0, 0), (0,))
    store.export(number, tmp_path / "again.json")
    assert (tmp_path / "again.json").read_bytes() == sample.read_bytes()


def test_a_version_1_database(home, launch, told):
    install(home, "database-1.db", "cardnight.db")
    store = launch()
    assert [(it.id, it.finished, it.imported, it.scores) for it in store.history()] == [
        (3, True, True, (-14, 0, 14)),
        (2, False, False, (-1025, 1065, -40)),
        (1, True, False, (-14, 0, 14)),
    ]
    assert store.profiles() == [Person(1, "Ann", 3, is_profile=True)]
    assert store.wallet(1) == Wallet(975, new_wallets=1)
    assert statistics_of(store).of(BIG_TWO).overall.mean == -7
    assert [store.rounds_of(1, match) for match in (1, 3)] == [{0: 0, 1: 0}, {}]
    assert store.import_file(SAMPLES / "bigtwo-1.json") == 3
    table = resume(store)
    assert str(view_of(table.match, 0).round.hand) == "(9d, 8s, 7s, 5d, 2d)"
    play_round(table, passive)
    assert told == []


def test_a_version_2_database(home, launch, told, judged):
    install(home, "database-2.db", "cardnight.db")
    store = launch()
    ann = store.person(1)
    assert store.mistakes(ann.id, BIG_TWO) == []  # until its reviews are redone
    assert len(list(catch_up(store, ann, BIG_TWO))) == len(store.reviews_of(ann.id, BIG_TWO)) > 0
    assert store.mistakes(ann.id, BIG_TWO)
    assert store.finished_lessons(1, BIG_TWO) == {"passing"}
    assert [(it.puzzle, it.solved) for it in store.attempts(1, BIG_TWO)] == [("1.0.0", True)]
    assert store.first_try(1, BIG_TWO, date(2026, 1, 2)).payoff == -4
    assert told == []


def test_a_version_3_database(home, launch, told):
    """It is the released club, upgraded."""
    install(home, "database-3.db", "cardnight.db")
    store, shown = launch(), json.loads((SAMPLES / "released-club.json").read_text())["club"]
    club, bo = store.claim_club(), store.person_with_token(shown["tokens"]["Bo"])
    table = store.open_table(club.tables[0])
    assert (club.saved.link, table.table.seats[1].person) == (shown["link"], bo.id)
    assert write_cards(table.match.state.view(1).hand) == shown["cards"]["Bo"]
    assert [len(store.results(evening.id)) for evening in store.evenings()] == [2, 5]
    assert (store.preferences(bo.id).felt, told) == ("wine", [])


def test_version_1_settings(home, launch, told):
    install(home, "settings-1.json", "settings.json")
    switches = "reduced_motion muted four_colour full_screen auto_pass show_log show_tracker"
    assert settings.load_settings(told.append) == settings.Settings(
        language="zh_TW",
        speed="fast",
        volume=35,
        felt="wine",
        sort="suit",
        **dict.fromkeys(switches.split(), True),
    )
    assert settings.last_setup(POKER).rules == draw.Rules(ante=5, blinds=(10, 20))
    assert settings.last_setup(BIG_TWO).rounds == 2
    store = launch()
    ann = store.me()
    assert (ann.name, ann.avatar, settings.is_first_launch(), told) == ("Ann", 3, False, [])
    store.save_person(Person(ann.id, "Anne", 3, is_profile=True))
    assert launch().last_setup(ann, POKER).players[0] == store.me().as_player()
    assert list(wallets(store)) == ["Anne"]


def test_a_last_setup_is_kept_though_its_player_was_not_listed(home, launch):
    path = install(home, "settings-1.json", "settings.json")
    path.write_bytes(path.read_bytes().replace(b'"Ann"', b'"Zed"', 1))
    store = launch()
    assert store.last_setup(store.me(), POKER).players[0].person == id_of(store, "Zed")


ADD_MOTTO = "ALTER TABLE people ADD COLUMN motto TEXT;\nUPDATE people SET wallet = wallet + 1"


def test_a_later_release_migrates_the_database_once(home, launch, told, monkeypatch):
    install(home, "database-1.db", "cardnight.db")
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ADD_MOTTO])
    assert [wallets(launch())["Ann"] for _ in range(2)] == [976, 976]
    sql(home, "SELECT motto FROM people")
    play_round(resume(launch()), passive)
    assert told == []


def test_a_migration_that_fails_half_way_changes_nothing(home, launch, told, monkeypatch):
    path = install(home, "database-1.db", "cardnight.db")
    clash = "CREATE UNIQUE INDEX one_of_each ON matches (game)"
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ADD_MOTTO, clash])
    launch().close()
    assert len(told) == 1
    assert path.read_bytes() == (SAMPLES / "database-1.db").read_bytes()


def test_a_later_release_upgrades_the_settings_once(home, told, monkeypatch):
    path = install(home, "settings-1.json", "settings.json")
    monkeypatch.setattr(settings, "UPGRADES", [lambda old: old | {"volume": old["volume"] * 2}])
    assert settings.load_settings(told.append).volume == 70
    assert settings.change_settings(told.append, muted=False).volume == 70
    assert json.loads(path.read_bytes())["version"] == 2


def test_a_later_release_upgrades_a_record(store, monkeypatch):
    def upgrade(old):
        old["setup"]["players"][0]["name"] = "Anne"
        return old

    monkeypatch.setattr(records, "UPGRADES", [upgrade])
    assert store.rounds(str(SAMPLES / "draw-1.json")).match.setup.players[0].name == "Anne"
