"""What an arena plays, and the playing of one batch of it."""

import random
from collections.abc import Sequence

from msgspec import Struct

from cardnight.arena.entrants import Entrant
from cardnight.game import Rules, State, check_players, check_range
from cardnight.games import game_of
from cardnight.table import MAX_SEED, Game
from cardnight.table.numbered import NumberedRandom

MAX_DEALS = 10_000_000


class Tally(Struct, frozen=True):
    """How each bot, in the order named, fared on one deal over all its seats."""

    wins: tuple[int, ...]
    payoffs: tuple[int, ...]


class Contest(Struct, frozen=True):
    rules: Rules
    bots: tuple[str, ...]  # one a seat
    deals: int  # each is played once from every seat
    seed: int

    def __post_init__(self) -> None:
        check_players(len(self.bots), self.game.players)
        check_range("deals", self.deals, 1, MAX_DEALS)
        check_range("seed", self.seed, 0, MAX_SEED)

    @property
    def game(self) -> Game:
        return game_of(self.rules)

    @property
    def unit(self) -> int:
        """What payoffs are counted in: a point, the ante, or with no ante the big blind."""
        return self.game.arena.unit(self.rules).size

    def batches(self) -> list[range]:
        """Their size never depends on the number of workers, so neither do the results."""
        size = self.game.arena.batch
        return [range(self.deals)[first : first + size] for first in range(0, self.deals, size)]

    def play(self, batch: range) -> list[Tally]:
        seats = len(self.bots)
        seeds = random.Random(f"{self.seed} {batch.start}")
        starts = [self._deal(number) for number in batch]
        payoffs: list[list[list[int]]] = [[[] for _ in self.bots] for _ in batch]
        for shift in range(seats):
            # New bots for every rotation, so that none can remember a deal's cards.
            order = [(seat - shift) % seats for seat in range(seats)]
            table = [Entrant(self.bots[n], self.game, seeds.getrandbits(32)) for n in order]
            for start, by_bot in zip(starts, payoffs, strict=True):
                for entrant, payoff in zip(order, _play_round(start, table), strict=True):
                    by_bot[entrant].append(payoff)
        return [
            Tally(tuple(sum(p > 0 for p in own) for own in by_bot), tuple(map(sum, by_bot)))
            for by_bot in payoffs
        ]

    def _deal(self, number: int) -> State:
        rng = NumberedRandom(self.seed, number)
        return self.game.arena.deal(self.rules, len(self.bots), number, rng)


def _play_round(state: State, table: Sequence[Entrant]) -> tuple[int, ...]:
    while state.turn is not None:
        state = table[state.turn].move(state, state.turn)
    for seat, entrant in enumerate(table):
        entrant.observe(state.view(seat))
    return state.payoffs
