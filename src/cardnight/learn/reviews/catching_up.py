"""Reviewing a person's recent rounds without their having to open each match."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import groupby

from cardnight import scheduler
from cardnight.games import GAMES
from cardnight.learn.reviews.findings import shared_findings
from cardnight.learn.tasks import take_step
from cardnight.store import Store
from cardnight.table import Game, Match
from cardnight.table.people import Person
from cardnight.words import Problem


def catch_up(store: Store, person: Person, game: Game) -> Iterator[None]:
    """Each step reviews one of their rounds. A damaged match is raised after all the others."""
    damaged = None
    for id, unreviewed in groupby(store.unreviewed(person.id, game), lambda each: each.match):
        try:
            findings = shared_findings(store.rounds(id), store)
            due = [(each.index, each.seat) for each in unreviewed]
            for index, _seat in due:
                findings.rounds.read(index)
        except Problem as problem:
            damaged = problem
            continue
        yield from findings.review(due, person)
    if damaged:
        raise damaged


def review_at_leisure(store: Store, match: Match, in_play: Callable[[], bool]) -> None:
    """Catch up for the profiles in a match that has ended. It returns at once.

    The work is dropped as soon as `in_play` says that a match is under way, and the end of that
    match takes it up again. So does a page that needs it, which also reports any failure.
    """

    def steps(id: int) -> Iterator[None]:
        if (person := store.person(id)) and person.is_profile:
            for game in GAMES:
                with suppress(Problem):
                    yield from catch_up(store, person, game)

    def go_on(id: int, left: Iterator[None]) -> None:
        def step() -> None:
            if not in_play() and take_step(left):
                go_on(id, left)

        scheduler.COACH.submit(id, step, awaited=False)

    for player in match.setup.players:
        if player.person is not None and not match.setup.practice:
            go_on(player.person, steps(player.person))
