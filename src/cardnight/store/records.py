"""A match as a file to give to somebody else. docs/records.md describes the format."""

import json
import zlib
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from cardnight.store import notation, strict_json
from cardnight.store.files import read_bytes
from cardnight.store.notation import Written, WrittenChange, WrittenRound, WrittenSetup
from cardnight.table import Match
from cardnight.table.numbered import NumberedRandom
from cardnight.table.problems import concerning
from cardnight.words import Problem, _
from cardnight.words.refusals import quoted

Part = TypeVar("Part", WrittenSetup, WrittenRound)

FORMAT = "cardnight-record"
UPGRADES: list[strict_json.Upgrade] = []
MAX_BYTES = 4_000_000
MAX_ROUNDS = 5_000
MAX_MOVES = 2_000  # in a round

_QUICKLY_PLAYED = 200  # rounds
_OPENING_BYTES = 16  # room for a byte-order mark and a blank line
_YEARS = range(1971, 3000)  # those that every system can show in local time


class Record(Written, frozen=True, kw_only=True):
    format: str
    version: int
    played: Annotated[datetime, Meta(tz=True)]
    setup: WrittenSetup
    rounds: tuple[WrittenRound, ...]
    changes: tuple[WrittenChange, ...] = ()
    left: bool = False
    finished: bool
    scores: tuple[int, ...]


def write_record(match: Match, played: datetime) -> bytes:
    """The finished rounds of `match`. Raises `Problem` if they could not be read back."""
    record = _record_of(match, played)
    _check_size(record)
    record = replace(record, setup=_signed(record.setup), rounds=tuple(map(_signed, record.rounds)))
    data = strict_json.readable(record)
    # There must be room for the carriage returns that Windows adds.
    if len(data) + data.count(b"\n") > MAX_BYTES:
        raise Problem(_("It is too long for a record of {limit:,} bytes.").format(limit=MAX_BYTES))
    return data


def read_record(path: Path) -> tuple[Match, datetime]:
    """The match in a file, with every step checked, and when it was played. Raises `Problem`."""
    data = read_bytes(path, MAX_BYTES)
    with concerning(str(path)):
        return parse_record(data)


def parse_record(data: bytes) -> tuple[Match, datetime]:
    # Another program's hand history is no faulty JSON, and should not be called that.
    may_be_ours = b"{" in data[:_OPENING_BYTES] or FORMAT.encode() in data or not data.strip()
    value = strict_json.parse(data) if may_be_ours else None
    if not isinstance(value, dict) or value.get("format") != FORMAT:
        raise Problem(_("It is not a record. Card Night reads only the records that it exports."))
    record = strict_json.convert(strict_json.upgraded(value, UPGRADES), Record)
    _check_size(record)
    if record.played.year not in _YEARS:
        raise Problem(_("It cannot have been played in {year}.").format(year=record.played.year))
    _check_sums(record)
    match = notation.rebuild(record.setup, record.rounds, record.changes, record.left)
    _check_ending(match, record)
    _check_numbered_deals(match)
    return match, record.played


def fingerprint(match: Match) -> str:
    """The same for a match however its file was saved, and whenever it was exported."""
    record = _record_of(match, datetime.fromtimestamp(0, UTC))
    return sha256(msgspec.json.encode(record)).hexdigest()


def _record_of(match: Match, played: datetime) -> Record:
    count = match.finished_rounds
    # The number of a match that goes on would give away the cards still to be played.
    setup = match.first_setup if match.over else replace(match.first_setup, seed=None)
    return Record(
        format=FORMAT,
        version=len(UPGRADES) + 1,
        played=played.astimezone(UTC).replace(microsecond=0),
        setup=notation.write_start(match, setup),
        rounds=tuple(notation.write_round(each, setup.game) for each in match.rounds[:count]),
        changes=tuple(notation.write_change(c) for c in match.changes if c.after_rounds <= count),
        left=match.left,
        finished=match.over,
        scores=match.scores,
    )


def _signed(part: Part) -> Part:
    """Names are left out: they are not part of the play."""
    covered = msgspec.to_builtins(part)
    covered = {key: value for key, value in covered.items() if key not in ("checksum", "players")}
    text = json.dumps(covered, sort_keys=True, separators=(",", ":"))
    return replace(part, checksum=f"{zlib.crc32(text.encode()):08x}")


def _check_sums(record: Record) -> None:
    """They catch an edit that leaves a legal match, and any edit to a long record at once."""
    parts: list[Any] = [record.setup, *record.rounds]
    for number, part in enumerate(parts):
        if part.checksum in (None, _signed(part).checksum):
            continue
        if number <= _QUICKLY_PLAYED:
            # If the edit broke a rule, that says more.
            earlier = [change for change in record.changes if change.after_rounds < number]
            notation.rebuild(record.setup, record.rounds[:number], earlier, left=False)
        with concerning(notation.round_place(number) if number else _("the set-up")):
            raise Problem(_("It was edited after it was exported: its checksum is wrong."))


def _check_size(record: Record) -> None:
    if not record.rounds:
        raise Problem(_("It has no finished round."))
    if max(len(record.rounds), len(record.changes)) > MAX_ROUNDS:
        many = _("A record holds at most {limit:,} rounds, and as many changes.")
        raise Problem(many.format(limit=MAX_ROUNDS))
    for number, played in enumerate(record.rounds, 1):
        if len(played.moves) > MAX_MOVES:
            with concerning(notation.round_place(number)):
                raise Problem(_("A round holds at most {limit:,} moves.").format(limit=MAX_MOVES))


def _check_ending(match: Match, record: Record) -> None:
    if match.turn is not None:
        with concerning(notation.round_place(len(match.rounds))):
            raise Problem(_("The moves stop before the round is over."))
    for field, found, written in (
        ("scores", match.scores, record.scores),
        ("finished", match.over, record.finished),
    ):
        if found != written:
            wrong = _('The rounds lead to "{field}": {found}, not {written}.')
            raise Problem(wrong.format(field=field, found=quoted(found), written=quoted(written)))


def _check_numbered_deals(match: Match) -> None:
    seed = match.setup.seed
    if seed is None:
        return
    for index, played in enumerate(match.rounds):
        deal, rng = played.deal, NumberedRandom(seed, index)
        due = match.setup.game.stored.shuffle_like(deal, match.setup.rules, rng)
        same_hands = list(map(set, deal.hands)) == list(map(set, due.hands))
        if not same_hands or replace(deal, hands=due.hands) != due:
            with concerning(notation.round_place(index + 1)):
                raise Problem(_("These are not the cards of deal number {seed}.").format(seed=seed))
