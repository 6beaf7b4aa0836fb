import json
import os
import random
import zlib
from collections import Counter
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardnight.store import records
from cardnight.store.records import parse_record, write_record
from cardnight.words import Problem
from tests.store.playing import (
    BIGTWO,
    DRAW,
    SAMPLES,
    played,
    resume,
    start,
    statistics_of,
)
from tests.strategies import any_rules
from tests.tables import match_of

NOON = datetime(2026, 1, 2, 12, tzinfo=UTC)
TEXTS = {game: (SAMPLES / f"{game}-1.json").read_text("utf-8") for game in ("bigtwo", "draw")}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "a match.json"


def refusal(store, file, data):
    """What both ways of reading a record say, having changed nothing."""
    file.write_bytes(data.encode() if isinstance(data, str) else data)
    with pytest.raises(Problem) as replaying:
        store.rounds(str(file))
    with pytest.raises(Problem) as importing:
        store.import_file(file)
    assert (store.count(), store.profiles()) == (0, [])
    assert str(replaying.value) == str(importing.value)
    assert str(importing.value).startswith(str(file))
    return str(importing.value).removeprefix(str(file))


@settings(max_examples=60)
@given(any_rules, st.integers(2, 4), st.integers(0, 2**63 - 1), st.integers(1, 3))
def test_any_match_comes_back_from_its_record_as_it_was(rules, seats, seed, rounds):
    match, rng = match_of(rules, *["you"] * seats, seed=seed, rounds=rounds), random.Random(seed)
    while not match.over:
        if match.broke:
            match = match.with_new_wallet(match.broke[0])
        elif match.turn is None:
            match = match.dealt().as_practice() if rng.random() < 0.2 else match.dealt()
        else:
            match = match.played(rng.choice(match.state.view(match.turn).moves))
    data = write_record(match, NOON)
    read, when = parse_record(data)
    assert (read.setup, read.rounds, read.scores) == (match.setup, match.rounds, match.scores)
    assert write_record(read, when) == data


def test_an_export_gives_away_nothing_of_the_round_in_progress(store, file, told):
    table = played(store, BIGTWO, seed=987654)
    store.export(table.id, file)
    before = json.loads(file.read_text())
    table.deal()
    store.export(table.id, file)
    assert json.loads(file.read_text()) | {"played": 0} == before | {"played": 0}
    assert "987654" not in file.read_text()
    assert told == ["The round in progress is left out, so that its cards stay hidden."]


def test_an_export_that_is_refused_harms_no_file(store, file, home):
    file.write_text("mine")
    start(store, played(store, BIGTWO).setup).deal()
    in_the_way = "no such file or folder" if os.name == "nt" else "a file stands where a folder"
    for number, target, reason in (
        (2, file, "Match 2: It has no finished round"),
        (3, file, "There is no match 3"),
        (1, file / "under a file", in_the_way),
        (1, home, "it is a folder"),
        (1, home / "locks" / ".." / "cardnight.db", "one of Card Night's own files"),
    ):
        with pytest.raises(Problem, match=reason):
            store.export(number, target)
    assert (file.read_text(), store.count()) == ("mine", 2)


def test_a_match_too_long_to_be_read_back_is_not_exported(store, file, monkeypatch):
    monkeypatch.setattr(records, "MAX_BYTES", 1000)
    with pytest.raises(Problem, match="too long for a record of 1,000 bytes"):
        store.export(played(store, BIGTWO).id, file)
    assert not file.exists()


def test_an_import_touches_no_wallet_or_statistic_and_cannot_be_resumed(store):
    played(store, DRAW).leave()
    before = statistics_of(store)
    number = store.import_file(SAMPLES / "draw-1.json")
    assert statistics_of(store) == before
    assert store.latest_unfinished() is None
    assert store.load(number).rounds == parse_record(TEXTS["draw"].encode())[0].rounds
    with pytest.raises(Problem, match="was imported"):
        resume(store, number)


RESAVED = {
    "byte-order mark and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "accents taken apart": lambda text: text.replace("ë", "e\u0308").encode(),
    "reformatted": lambda text: json.dumps(json.loads(text), sort_keys=True).encode(),
}


@pytest.mark.parametrize("way", RESAVED)
def test_a_file_saved_again_opens_and_is_no_duplicate(store, file, told, way):
    file.write_bytes(RESAVED[way](TEXTS["bigtwo"]))
    assert store.import_file(file) == store.import_file(SAMPLES / "bigtwo-1.json")
    assert (store.count(), told) == (1, [])


@pytest.mark.parametrize("encoding", ["cp950", "cp1252"])
def test_a_file_that_is_not_in_unicode_is_refused_so_that_no_name_is_garbled(store, file, encoding):
    file.write_bytes(TEXTS["bigtwo"].encode(encoding, errors="replace"))
    with pytest.raises(Problem, match="not in Unicode"):
        store.import_file(file)
    assert store.count() == 0


@pytest.mark.parametrize("name", ["Жанна", "ไทย", "♠🎉", "\u3164"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-32"])
def test_any_name_that_was_ever_stored_is_read_as_it_is(store, file, told, name, encoding):
    file.write_bytes(TEXTS["draw"].replace("Ann", name).encode(encoding))
    assert (store.rounds(str(file)).match.first_setup.players[0].name, told) == (name, [])


def without_checksums(text):
    record = json.loads(text)
    for part in (record["setup"], *record["rounds"]):
        del part["checksum"]
    return record


def test_a_record_from_another_program_needs_no_checksums():
    assert parse_record(json.dumps(without_checksums(TEXTS["draw"])).encode())[0].scores == (
        975,
        2065,
        960,
    )


def test_a_deal_number_must_give_the_cards(store, file):
    record = without_checksums(TEXTS["bigtwo"].replace('"seed": 7', '"seed": 8'))
    reason = refusal(store, file, json.dumps(record))
    assert "round 1: These are not the cards of deal number 8" in reason


EDITS = [
    ("draw", '"version": 1', '"version": 2', "It is version 2, from a newer Card Night"),
    ("draw", '"version": 1', '"version": true', 'Its "version" cannot be true'),
    ("draw", '"version": 1', '"version": 1, "version": 1', '"version" is given twice'),
    ("draw", "cardnight-record", "other", "It is not a record"),
    ("draw", '"ante": 5', '"ante": -5', "the set-up: ante cannot be -5"),
    ("draw", '"ante"', '"antes"', 'the set-up: There is no setting "antes". Did you mean ante?'),
    ("draw", '"max_draw": 5', '"max_draw": 4', "the set-up: It was edited"),
    ("draw", '"Ann"', r'"\u001b[2J"', "the set-up: player 1: A name needs"),
    ("draw", '"always-all-in"', '"os:system"', '"os:system" is not a seat'),
    ("draw", '"button": 0', '"button": 1', "round 2: The button is not where"),
    ("draw", '"button": 0', '"button": "0"', "got `str` - at `$.rounds[1].button`"),
    ("draw", '"button": 0', '"buton": 0', "unknown field `buton` - at `$.rounds[1]`"),
    ("draw", '"finished": false,', "", "missing required field `finished`"),
    ("draw", "Kh Js 9s", "Kh Js Tc", "round 2: The 10♣ is there twice"),
    ("draw", "Kh Js 9s", "Kh Js 9h", "round 2: It was edited after it was exported"),
    ("draw", "raise 2020", "raise 21", 'round 3, move 1 ("raise 21"): That is too little'),
    ("draw", '"raise 2020",', "", "round 3: The moves lead to payoffs of"),
    ("draw", '"raise 2020",\n        "fold",', '"call",', "round 3: The moves stop before"),
    ("draw", "[-25, 40, -15]", "[25, -10, -15]", "lead to payoffs of [-25, 40, -15], not [25,"),
    ("draw", "[975,", "[9750,", 'The rounds lead to "scores": [975, 2065, 960], not'),
    ("draw", '"seat": 0', '"seat": 1', "change 1: Chips can be taken only between"),
    ("draw", '"ante": 5,', '"ante": 5', "It is not valid JSON at line 10, column 7"),
    ("draw", '"ante": 5', '"ante": ' + "9" * 5000, "a number that is too long"),
    ("bigtwo", '"3d",', '"3h",', 'round 1, move 1 ("3h"): The first play must include the 3♦'),
    ("bigtwo", '"seed": 7', '"seed": 8', "the set-up: It was edited"),
    ("bigtwo", "3c 3s 4h", "3c 3s", "round 1: The hands do not have the number of cards"),
]


@pytest.mark.parametrize(("game", "old", "new", "reason"), EDITS, ids=range(len(EDITS)))
def test_an_edit_is_refused_with_its_cause_and_place(store, file, game, old, new, reason):
    assert old in TEXTS[game]
    assert reason in refusal(store, file, TEXTS[game].replace(old, new, 1))


def test_a_record_cut_anywhere_is_said_to_be_cut_short():
    text = TEXTS["draw"].rstrip()
    for length in range(1, len(text)):
        line = text[:length].rstrip().count("\n") + 1
        with pytest.raises(Problem, match=f"cut short at line {line}[.]"):
            parse_record(text[:length].encode())


def with_rounds(rounds):
    return json.dumps(json.loads(TEXTS["draw"]) | {"rounds": rounds})


BEYOND_LIMITS = {
    "It is empty": lambda: "",
    "is too large: the limit is 4,000,000 bytes": lambda: TEXTS["draw"] + " " * 4_000_000,
    "It is nested too deeply": lambda: '{"a":' + "[" * 1_000_000,
    "nested too deeply": lambda: '{"a":' * 17 + "0" + "}" * 17,
    "at most 5,000 rounds": lambda: with_rounds([{"hands": [], "moves": []}] * 5001),
    "round 1: A round holds at most 2,000": lambda: with_rounds(
        [{"hands": [], "moves": ["call"] * 2001}]
    ),
    "player 1: A name needs": lambda: TEXTS["draw"].replace("Ann", "\u0301\u0316" * 900_000),
    "reads only the records that it exports": lambda: b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
}


@pytest.mark.parametrize("reason", BEYOND_LIMITS)
def test_a_file_past_the_limits_is_refused(store, file, reason):
    assert reason in refusal(store, file, BEYOND_LIMITS[reason]())


@pytest.mark.parametrize("text", ["PokerStars Hand #1: 5 Card Draw", "a,b\n1,2", "[]", '{"a": 1}'])
def test_another_programs_file_is_said_to_be_no_record(store, file, text):
    assert "Card Night reads only the records that it exports" in refusal(store, file, text)


def test_a_missing_file_is_named(store, file):
    with pytest.raises(Problem, match=r"Cannot read .*a match\.json: there is no such file"):
        store.rounds(str(file))


ODD_VALUES = [
    *(None, True, 0, -1, 1, 2, 5, 2**64, -(2**63), 0.5, float("nan"), [], {}, [[]], [0], [None]),
    *("", " ", "\ud800", "\0", "{0}", "pass", "3c", "raise 40", "discard As", "draw", "bigtwo"),
    *("guest", "new-player", "0001-01-01T00:00:00+23:00", "9999-12-31T23:59:59-23:00", "A" * 2000),
]


def slots(value):
    keys = list(value) if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


def mutated(rng):
    """Checksums are mostly dropped, so that what the rules let through is stored and exported."""
    text = rng.choice(list(TEXTS.values()))
    if rng.random() < 0.25:
        data = bytearray(text.encode(rng.choice(["utf-8", "utf-16"])))
        for _ in range(rng.randint(1, 4)):
            start = rng.randrange(len(data))
            data[start : start + rng.randrange(3)] = rng.randbytes(rng.randrange(3))
        return bytes(data)
    record = without_checksums(text) if rng.random() < 0.8 else json.loads(text)
    for _ in range(rng.choice([1, 1, 2, 4])):
        places = list(slots(record))
        (holder, key), (other, other_key) = rng.sample(places, 2)
        value = json.loads(json.dumps(rng.choice([other[other_key], rng.choice(ODD_VALUES)])))
        match rng.randrange(4):
            case 0:
                del holder[key]
            case 1 if isinstance(holder, list):
                holder.insert(key, value)
            case 1:
                holder[rng.choice(["leader", "left", "seed", "practice", "\ud800"])] = value
            case _:
                holder[key] = value
    return json.dumps(record).encode()


@pytest.mark.slow
def test_a_mutated_record_is_refused_in_one_line_or_is_a_sound_match(store, file, tmp_path):
    rng, outcomes = random.Random(1), Counter()
    for _ in range(int(os.environ.get("FUZZ_RUNS", 1500))):
        file.write_bytes(mutated(rng))
        try:
            number = store.import_file(file)
        except Problem as problem:
            outcomes[str(problem).isprintable() and len(str(problem)) < 1000 and "refused"] += 1
        else:
            store.export(number, tmp_path / "again.json")
            assert store.import_file(tmp_path / "again.json") == number
            outcomes["opened"] += 1
    print(outcomes)
    assert outcomes.keys() == {"refused", "opened"}


def test_the_manuals_example_opens_and_has_the_checksums_that_it_describes():
    manual = (SAMPLES.parents[2] / "docs" / "records.md").read_text("utf-8")
    example = manual.split("```json")[1].split("```")[0]
    assert parse_record(example.encode())[0].over
    (hand,) = json.loads(example)["rounds"]
    checksum = hand.pop("checksum")
    plain = json.dumps(hand, sort_keys=True, separators=(",", ":"))
    assert zlib.crc32(plain.encode()) == int(checksum, 16)
