"""Rounds for `benchmarks.rating`: one bot of any strength among three `normal`s."""

import random
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from benchmarks.bigtwo_strength import HURRIED, hurried_expert
from cardnight.coach.judging import review_round
from cardnight.game import Learner
from cardnight.table import Game, Match, Player, Replay, Setup
from cardnight.table.judgements import JUDGE, RoundReview
from cardnight.table.players import YOU

SEATS = 4
ROUNDS_A_MATCH = {"bigtwo": 10, "draw": 200}
KEPT = Path("build", "rating")

T = TypeVar("T")


class Mixture:
    """`hard+random:0.2` plays as `hard`, but makes a fifth of its moves as `random`."""

    def __init__(self, game: Game, name: str, seed: int) -> None:
        usual, _plus, rest = name.partition("+")
        other, _colon, share = rest.partition(":")
        self._usual = hurried_expert(seed) if usual == HURRIED else game.bot(usual, seed, None)
        self._other = game.bot(other or "random", seed, None)
        self._share, self._rng = float(share or 0), random.Random(seed)

    def choose(self, view: Any) -> Any:
        return (self._other if self._rng.random() < self._share else self._usual).choose(view)

    def observe(self, view: Any) -> None:
        if isinstance(self._usual, Learner):
            self._usual.observe(view)


def reviews(game: Game, bot: str, first_seed: int) -> Iterator[RoundReview]:
    """Of its own seat, without end."""
    return _measured(game, bot, first_seed, _review, RoundReview)


def payoffs(game: Game, bot: str, first_seed: int) -> Iterator[int]:
    return _measured(game, bot, first_seed, _payoff, int)


def _measured(
    game: Game, bot: str, first_seed: int, measure: Callable[[Match, int], T], kind: type[T]
) -> Iterator[T]:
    """Each match's figures are kept in a file, so that a run can be stopped and taken up again."""
    folder = KEPT / f"{game.key} judge {JUDGE} {kind.__name__}"
    folder.mkdir(parents=True, exist_ok=True)
    for seed in count(first_seed):
        file, seat = folder / f"{bot.replace(':', ' ')} {seed}.jsonl", seed % SEATS
        if not file.exists():
            found = [measure(each, seat) for each in _rounds(game, bot, seat, seed)]
            file.write_bytes(msgspec.json.Encoder().encode_lines(found))
        yield from msgspec.json.Decoder(kind).decode_lines(file.read_bytes())


def _review(match: Match, seat: int) -> RoundReview:
    return review_round(Replay(match, len(match.rounds) - 1), seat)


def _payoff(match: Match, seat: int) -> int:
    won = match.rounds[-1].payoffs
    assert won is not None
    return won[seat]


def _rounds(game: Game, bot: str, own: int, seed: int) -> Iterator[Match]:
    """One match, after each round. The deals depend on the seed alone."""
    players = tuple(Player(f"Seat {seat}", seat, YOU) for seat in range(SEATS))
    names = [bot if seat == own else "normal" for seat in range(SEATS)]
    bots = [Mixture(game, name, seed * SEATS + seat) for seat, name in enumerate(names)]
    match = game.new_match(Setup(game, game.default_rules, players, seed, ROUNDS_A_MATCH[game.key]))
    while not match.bar_to_dealing:
        match = _played_out(match.dealt(), bots)
        yield match
        for broke in filter(match.chips_on_offer, range(SEATS)):
            match = match.with_new_wallet(broke)


def _played_out(match: Match, bots: list[Mixture]) -> Match:
    while match.state is not None and (seat := match.turn) is not None:
        match = match.played(bots[seat].choose(match.state.view(seat)))
    assert match.state is not None
    for seat, bot in enumerate(bots):
        bot.observe(match.state.view(seat))
    return match
