"""Stores as a keen player would leave them, for the benchmarks that need a past."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import cycle, islice

from cardnight.coach.judging import review_round
from cardnight.games import GAMES
from cardnight.games.draw import DRAW
from cardnight.learn.puzzles.positions import shipped
from cardnight.store import Store, evenings, matches, people
from cardnight.store.clubs import Changes, MatchChange, NewEvening, SavedTable
from cardnight.store.database import Database
from cardnight.store.history import Attempt
from cardnight.store.home import home
from cardnight.table import Match, Person, Player, Replay, Setup
from cardnight.table.judgements import RoundReview
from cardnight.table.people import new_id

ANN = Person(1, "Ann", is_profile=True)
MATCHES_AN_EVENING = 10
TRIES_A_PUZZLE = 5


def played_on(match: Match, rounds: int, level: str) -> Match:
    bot = match.setup.game.bot(level, match.setup.seed, None)
    while len(match.rounds) < rounds and match.bar_to_dealing is None:
        match = match.dealt()
        while match.state is not None and (seat := match.turn) is not None:
            match = match.played(bot.choose(match.state.view(seat))).replenished()
    return match


def played(number: int, rounds: int = 10) -> Match:
    """Big Two for an even number, and poker for an odd one."""
    game = GAMES[number % 2]
    bots = (Player(f"Bot {seat}", seat, "easy") for seat in (1, 2, 3))
    setup = Setup(game, game.default_rules, (ANN.as_player(), *bots), seed=number, rounds=rounds)
    return played_on(game.new_match(setup), rounds, "normal").ended()


def reviewed(match: Match) -> list[RoundReview]:
    replays = (Replay(match, index) for index in range(len(match.rounds)))
    return [review_round(replay, seat) for replay in replays for seat in range(len(match.scores))]


def fill(samples: list[Match], count: int, club: int = 0) -> None:
    """So many matches, which are the samples again and again, and the evenings of that club."""

    def work(db: sqlite3.Connection) -> None:
        people.add(db, ANN)
        for number, match in enumerate(islice(cycle(samples), count)):
            when = datetime.now(UTC) - timedelta(hours=count - number)
            evening = 1 + number // MATCHES_AN_EVENING
            evenings.begin(db, NewEvening(evening, club, when.timestamp()))
            matches.save(db, str(number), match, when, new_id(), evening)

    with closing(Database(home(), print)) as database:
        database.write_now(work)


def fill_for_ann(samples: list[tuple[Match, list[RoundReview]]], count: int) -> None:
    """She has played so many matches at her club, all reviewed, with as many tries at puzzles."""
    with closing(Store(print)) as store:
        club = store.claim_club().saved
        store.save(Changes(clubs=[club]))
    fill([match for match, _reviews in samples], count, club.id)
    with closing(Store(print)) as store:
        store.choose_me(ANN)
        for id, (match, reviews) in enumerate(islice(cycle(samples), count), 1):
            for review in reviews:
                store.keep_review(id, match, review)
        for game in GAMES:
            tried = islice(shipped(game), 1 + count // TRIES_A_PUZZLE)
            for number, puzzle in enumerate(islice(cycle(tried), count)):
                when = datetime.now(UTC) - timedelta(hours=count - number)
                store.add_attempt(ANN, game, Attempt(puzzle, when, solved=bool(number % 3)))


def long_poker_table(store: Store, hands: int) -> int:
    """The number of a match of Ann's against two bots, left after so many hands."""
    bots = (Player(f"Bot {seat}", seat, "easy") for seat in (1, 2))
    opened = store.begin(Setup(DRAW, DRAW.default_rules, (ANN.as_player(), *bots), seed=1))
    match = opened.match
    while len(match.rounds) < hands:
        match = played_on(match, hands, "random")
        match = match.with_new_wallet(0) if match.broke else match
    store.save(Changes([MatchChange(opened.key, match, SavedTable(new_id()))]))
    store.release(opened.key)
    return store.number_of(opened.key)
