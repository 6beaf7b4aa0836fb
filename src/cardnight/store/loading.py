"""Reading a match back: every step of it, or only the rounds that are wanted."""

from collections.abc import Container
from contextlib import suppress
from sqlite3 import Connection
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from cardnight.game import check_seat, replaced
from cardnight.store import notation, people
from cardnight.store.notation import WrittenChange, WrittenRound, WrittenSetup, WrittenWallet
from cardnight.store.rows import GARBLED, decoded, select
from cardnight.table import Match, NewPlayer, NewWallet, Round
from cardnight.table.aid import Aid
from cardnight.table.problems import concerning
from cardnight.words import Problem, _

T = TypeVar("T")

# Resuming plays this many rounds again. With two, the last deal is checked against the one before.
REPLAYED = 2

_UNKNOWN_AID = Aid(unknown=True)


class Outline(Struct, frozen=True, array_like=True, gc=False):
    """What a match needs to know of an earlier round, and what a record does not say of it."""

    scores: tuple[int, ...]
    practice: bool
    steps: Annotated[int, Meta(ge=1)]
    payoffs: tuple[int, ...] | None
    aid: Aid = _UNKNOWN_AID

    @staticmethod
    def of(played: Round) -> "Outline":
        steps = len(played.moves) + 1
        return Outline(played.scores, played.practice, steps, played.payoffs, played.aid)


class Details(Struct, frozen=True):
    """What the database holds of a match, and a record does not."""

    people: notation.People = ()  # at the start
    changes: tuple[int | None, ...] = ()  # for each, the new player's person or the chips taken

    @staticmethod
    def of(match: Match) -> "Details":
        return Details(
            tuple(player.person for player in match.first_setup.players),
            tuple(c.chips if isinstance(c, NewWallet) else c.player.person for c in match.changes),
        )


class StoredMatch(Struct, frozen=True):
    """Its rows are read in the caller's transaction, and played through after it."""

    number: int
    _setup: Any
    _changes: Any
    _details: Details
    _left: bool
    _counts: tuple[Any, ...]  # of the rounds dealt and finished
    _people: frozenset[int | None]
    _rounds: tuple[tuple[Any, Any], ...]  # each with its outline

    @staticmethod
    def read(db: Connection, number: int) -> "StoredMatch":
        columns = "setup, changes, details, left_early, dealt, settled"
        setup, changes, written, left, *counts = row(db, number, columns)
        details = decoded(written, Details) or Details()
        known = frozenset(people.with_ids(db, {*details.people, *details.changes}))
        query = "SELECT round, outline FROM rounds WHERE match = ? ORDER BY number"
        rounds = tuple(select(db, query, number))
        return StoredMatch(
            number, setup, changes, details, bool(left), tuple(counts), known, rounds
        )

    @property
    def dealt(self) -> int:
        return len(self._rounds)

    def whole(self) -> Match:
        """Raises `Problem` unless every step of it can be taken again."""
        with concerning(_damaged(self.number)):
            changes = _parsed(self._changes, list[WrittenChange])
            return self._carried_on(self._undealt(), changes, self.dealt)

    def to_play_on(self) -> Match:
        """Its earlier rounds are left unread, so its length hardly matters."""
        with concerning(_damaged(self.number)):
            undealt = self._undealt()
        return self.read_from(undealt.first_remembered(self.dealt - REPLAYED))

    def read_from(self, first: int, stop: int | None = None) -> Match:
        """The match as far as round `stop`, with the rounds before `first` unread if they can be.

        If anything does not fit, all of it is played, which says where the damage is.
        """
        if first > 0 or stop is not None:
            with suppress(Problem, *GARBLED):
                return self._from_outlines(first, min(stop or self.dealt, self.dealt))
        return self.whole()

    def _from_outlines(self, first: int, stop: int) -> Match:
        match = self._undealt()
        changes = _parsed(self._changes, list[WrittenChange])
        outlines = _parsed(
            f"[{','.join(outline for _text, outline in self._rounds[:stop])}]", list[Outline]
        )
        while first and (
            not any(outlines[first - 1].payoffs or ())  # one thrown in sets the next's stakes
            or match.must_look_before(outlines[first].scores, self._absent(first))
        ):
            first -= 1
        if first:
            match = self._outlined(match, outlines[:first], outlines[first].scores, changes)
        match = self._carried_on(match, changes[len(match.changes) :], stop)
        if list(map(Outline.of, match.rounds[first:])) != outlines[first:]:
            raise ValueError("the rounds do not fit their outlines")
        return match

    def _outlined(
        self,
        match: Match,
        outlines: list[Outline],
        scores: tuple[int, ...],
        written: list[WrittenChange],
    ) -> Match:
        """After its first rounds, which are left unread, and the changes up to the next deal."""
        sizes = {(len(each.scores), len(each.payoffs or ())) for each in outlines}
        if sizes != {(len(match.scores),) * 2} or len(scores) != len(match.scores):
            raise ValueError("an outline has the wrong number of seats")
        players = match.setup.players
        changes: list[NewWallet | NewPlayer] = []
        for change, detail in zip(written, self._details.changes, strict=True):
            if change.after_rounds > len(outlines):
                break
            check_seat(change.seat, len(players))
            if isinstance(change, WrittenWallet):
                changes.append(NewWallet(change.seat, change.after_rounds, detail or 0))
            else:
                player = notation.read_player(change.player)
                facts = (change.after_rounds, player, change.afresh, change.entrant)
                changes.append(NewPlayer(change.seat, *facts))
                players = replaced(players, change.seat, player)
        return replace(
            match,
            setup=replace(match.setup, players=players),
            scores=scores,
            rounds=tuple(
                Round(None, outline.scores, (), outline.practice, outline.payoffs, unread=text)
                for outline, (text, _json) in zip(outlines, self._rounds, strict=False)
            ),
            changes=tuple(changes),
            step=sum(outline.steps for outline in outlines),
        )

    def _undealt(self) -> Match:
        return notation.undealt(_parsed(self._setup, WrittenSetup))

    def _absent(self, index: int) -> tuple[int, ...]:
        return _parsed(self._rounds[index][0], WrittenRound).sitting_out

    def _carried_on(self, match: Match, changes: list[WrittenChange], stop: int) -> Match:
        first = len(match.rounds)
        rows = self._rounds[first:stop]
        if stop < self.dealt:
            changes = [change for change in changes if change.after_rounds < stop]
        rounds = [_parsed(text, WrittenRound) for text, _json in rows]
        match = notation.carried_on(match, rounds, changes)
        counts = self._counts if stop == self.dealt else (stop, stop)
        if counts != (len(match.rounds), match.finished_rounds):
            raise Problem(_("Part of it cannot be read."))
        read = map(_with_aid, match.rounds[first:], (json for _text, json in rows))
        match = replace(match, rounds=(*match.rounds[:first], *read), left=self._left)
        return with_details(match, self._details, self._people)


def _with_aid(played: Round, outline_json: Any) -> Round:
    outline = decoded(outline_json, Outline)
    return replace(played, aid=outline.aid if outline else _UNKNOWN_AID)


def with_details(match: Match, details: Details, known: Container[int | None]) -> Match:
    """With each player's person, unless that person has been deleted."""
    first = tuple(person if person in known else None for person in details.people)
    setup = notation.with_people(match.first_setup, first)
    players = setup.players
    changes: list[NewWallet | NewPlayer] = []
    persons = iter(details.changes)
    for change in match.changes:
        person = next(persons, None)
        if isinstance(change, NewWallet):
            changes.append(change)
            continue
        player = notation.with_person(change.player, person if person in known else None)
        players = replaced(players, change.seat, player)
        changes.append(replace(change, player=player))
    now = replace(match.setup, players=players)
    return replace(match, first_setup=setup, setup=now, changes=tuple(changes))


def row(db: Connection, number: int, columns: str) -> Any:
    for found in select(db, f"SELECT {columns} FROM matches WHERE id = ?", number):
        return found
    raise Problem(_("There is no match {id} in the history.").format(id=number))


def unreadable(number: int) -> Problem:
    told = _("{place}: {problem}")
    return Problem(told.format(place=_damaged(number), problem=_("Part of it cannot be read.")))


def _damaged(number: int) -> str:
    return _("Match {id} is damaged").format(id=number)


def _parsed(text: Any, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(text, type=kind)
    except GARBLED:
        raise Problem(_("Part of it cannot be read.")) from None
