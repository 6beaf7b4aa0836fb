"""What a local best response wins from the poker expert's heads-up no-limit strategy.

The responder knows the strategy, and so the expert's range, which it corrects for the cards that
it has seen itself. At each turn it tries folding, calling and sizes that the expert does not use,
and takes what wins most if it afterwards only calls or folds. Each of its hands is scored against
real hands from the rest of the deck, so the result is a true lower bound on what can be won.
"""

import argparse
from collections.abc import Callable, Sequence
from math import comb, inf
from typing import NamedTuple

import numpy as np

from benchmarks.measure import print_table, with_error
from cardnight.cards import DECK
from cardnight.draw.bots.blueprint import Chances, blueprint
from cardnight.draw.bots.buckets import BUCKETS, opening_bucket
from cardnight.draw.bots.discards import worst_cards
from cardnight.draw.bots.hand_ranks import PLACES, Indices, buckets_by_place, places
from cardnight.draw.bots.public_state import DRAWS, Decision, PublicState, opening
from cardnight.draw.bots.situations import DRAW, FIRST_BETTING, NOT_DRAWN
from cardnight.draw.hands import sort_hand
from cardnight.draw.moves import FOLD, Move
from cardnight.draw.rules import DEFAULT, WALLET

Strategy = Callable[[Sequence[Decision], PublicState], dict[Move, Chances]]

BETS = (0, 0.3, 0.75, 1.6, 4, 1000)  # in pots, as near as the rules allow
RAISES = (0, 0.75, 2, 1000)
RIVALS = 48  # the expert's hands that each of the responder's is scored against
_FOLLOWED = 0.2  # a less likely line is followed only by lot, and then counts for more
# Looking no further than a showdown misjudges the first round, so there it may do better to play
# as the expert does unless it sees a gain of so many pots.
MARGINS = {"both rounds": 0, "the last round, and clear gains": 0.25, "the last round": inf}

# By the cards of a rank that one player has seen and that the other has, the chance of no clash.
_NO_CLASH = np.array([[comb(4 - m, k) / comb(4, k) for k in range(5)] for m in range(5)])


class Hands:
    """Random hands, each with four cards to draw from. Most arrays are by count drawn and hand."""

    def __init__(self, count: int, rng: np.random.Generator) -> None:
        cards = rng.random((count, len(DECK))).argsort(axis=1)[:, :9]
        hands = [sort_hand(DECK[card] for card in row) for row in cards[:, :5].tolist()]
        self.masks = (1 << cards).sum(axis=1)
        self.opening = np.array([opening_bucket(hand) for hand in hands])
        self.places = np.empty((len(DRAWS), count), np.intp)
        self.seen = np.empty((len(DRAWS), count, 13), np.uint8)
        for drawn in range(len(DRAWS)):
            thrown = (worst_cards(hand, drawn) for hand in hands)
            kept = [[c.index for c in h if c not in t] for h, t in zip(hands, thrown, strict=True)]
            self.places[drawn] = places(np.hstack([kept, cards[:, 5 : 5 + drawn]]))
            self.seen[drawn] = (cards[:, : 5 + drawn, None] // 4 == np.arange(13)).sum(axis=1)
        self.final = buckets_by_place()[self.places]

    def rivals(self, rng: np.random.Generator) -> Indices:
        """For each hand, others that share no card with it."""
        found = rng.integers(len(self.masks), size=(len(self.masks), RIVALS))
        rows, columns = np.indices(found.shape).reshape(2, -1)
        while len(rows):
            found[rows, columns] = rng.integers(len(self.masks), size=len(rows))
            clash = self.masks[found[rows, columns]] & self.masks[rows] != 0
            rows, columns = rows[clash], columns[clash]
        return found


class Knowledge:
    """What the responder knows of the deck. It is learned from hands that are not scored."""

    def __init__(self, hands: Hands) -> None:
        # By count drawn, opening bucket, final bucket, rank, and cards of it that are dead.
        self.alive = np.zeros((len(DRAWS), BUCKETS, BUCKETS, 13, 5))
        for drawn, seen in enumerate(hands.seen):
            np.add.at(self.alive[drawn], (hands.opening, hands.final[drawn]), _NO_CLASH[seen])
        counts = np.bincount(hands.places.ravel(), minlength=PLACES)[:, None] + 0.01
        within = np.eye(BUCKETS)[buckets_by_place()] * counts
        self.final_leads = (2 * within.cumsum(axis=0) - within) / within.sum(axis=0) - 1
        order = np.sign(np.arange(BUCKETS)[:, None] - np.arange(BUCKETS))
        self.opening_leads = blueprint().book_draw @ order @ blueprint().book_draw.T

    def removal(self, alive: Chances, seen: Indices) -> Chances:
        """By hand and the expert's bucket, how the cards seen change that bucket's chance."""
        alive = alive + 0.5 * _NO_CLASH[0] * np.array([1, 0.88, 0.77, 0.67, 0.58])
        logs = np.log(alive / alive[:, :, :1]).reshape(BUCKETS, -1)
        return np.exp(np.eye(5)[seen].reshape(len(seen), -1) @ logs.T)


class Branch(NamedTuple):
    """The responder's hands that come to a public state, and how the expert comes there."""

    steps: tuple[Decision, ...]
    public: PublicState
    hands: Indices
    weights: Chances  # by hand and rival
    first: Chances  # by the expert's opening bucket
    second: Chances  # by its final bucket


class LocalResponse:
    def __init__(self, strategy: Strategy, margin: float, count: int, seed: int) -> None:
        self._strategy, self._margin = strategy, margin
        self._rng = np.random.default_rng(seed)
        self._knowledge = Knowledge(Hands(count, self._rng))
        self._hands = Hands(count, self._rng)
        self._rivals = self._hands.rivals(self._rng)

    def winnings(self, seat: int) -> Chances:
        """Antes, by hand."""
        self._seat, self._won = seat, np.zeros(len(self._rivals))
        start, ones = opening(DEFAULT, (WALLET, WALLET), 1), np.ones(BUCKETS)
        everyone = np.arange(len(self._rivals))
        self._walk(Branch((), start, everyone, np.ones(self._rivals.shape), ones, ones))
        return self._won / DEFAULT.ante

    def _walk(self, branch: Branch) -> None:
        public = branch.public
        if public.seat < 0:
            self._settle(branch)
        elif public.seat == self._seat:
            for move, chances in self._respond(branch).items():
                self._follow(branch, move, chances[:, None])
        else:
            held = self._buckets(public, self._rivals[branch.hands])
            part = "second" if public.has_drawn(public.seat) else "first"
            for move, chances in self._strategy(branch.steps, public).items():
                narrowed = branch._replace(**{part: getattr(branch, part) * chances})
                self._follow(narrowed, move, chances[held])

    def _follow(self, branch: Branch, move: Move, chances: Chances) -> None:
        after, weights = branch.public.after(move), branch.weights * chances
        lot = weights.mean(axis=1) / _FOLLOWED * (sum(after.betting.put_in) / 100) ** 0.5
        if after.seat < 0:
            lot = np.ceil(lot)
        kept = self._rng.random(len(lot)) < lot
        if kept.any():
            weights = weights[kept] / lot[kept, None].clip(max=1)
            steps = (*branch.steps, Decision(branch.public, move))
            self._walk(Branch(steps, after, branch.hands[kept], weights, *branch[-2:]))

    def _settle(self, branch: Branch) -> None:
        betting, draws = branch.public.betting, branch.public.history.draws
        if any(betting.folded):
            results = -1 if betting.folded[self._seat] else 1
        else:
            own = self._hands.places[draws[self._seat], branch.hands, None]
            others = self._hands.places[draws[1 - self._seat], self._rivals[branch.hands]]
            results = np.sign(own - others)
        self._won[branch.hands] += min(betting.put_in) * (branch.weights * results).mean(axis=1)

    def _buckets(self, public: PublicState, hands: Indices) -> Indices:
        drawn = public.history.draws[public.seat]
        return (self._hands.opening if drawn == NOT_DRAWN else self._hands.final[drawn])[hands]

    def _respond(self, branch: Branch) -> dict[Move, Chances]:
        """How often each of the responder's hands makes each move."""
        steps, public = branch.steps, branch.public
        own = self._buckets(public, branch.hands)
        early = public.stage == FIRST_BETTING
        usual = {}
        if early or public.stage == DRAW:
            usual = {move: chances[own] for move, chances in self._strategy(steps, public).items()}
            if not early or self._margin == inf:
                return usual
        held, leads = self._read(branch)
        moves = list(dict.fromkeys([*_off_the_menu(public), *usual]))
        values = np.array([self._value(steps, public, move, held, leads) for move in moves])
        gain = values.max(axis=0) - sum(values[moves.index(move)] * p for move, p in usual.items())
        strays = gain >= self._margin * sum(public.betting.put_in) if early else True
        best = values.argmax(axis=0)
        return {m: np.where(strays, best == n, usual.get(m, 0.0)) for n, m in enumerate(moves)}

    def _read(self, branch: Branch) -> tuple[Chances, Chances]:
        """By hand and the expert's bucket: its chance, and how far the hand is ahead of it."""
        hands, known, draws = self._hands, self._knowledge, branch.public.history.draws
        if branch.public.stage == FIRST_BETTING:
            held, alive, own = blueprint().dealt * branch.first, known.alive[0].sum(axis=1), 0
            leads = known.opening_leads[hands.opening[branch.hands]]
        else:
            own, other = draws[self._seat], draws[1 - self._seat]
            held = (blueprint().dealt * branch.first) @ blueprint().draws[other] * branch.second
            alive = np.tensordot(branch.first / branch.first.max(), known.alive[other], 1)
            leads = known.final_leads[hands.places[own, branch.hands]]
        held = held * known.removal(alive, hands.seen[own, branch.hands])
        return held / held.sum(axis=1, keepdims=True), leads

    def _value(
        self,
        steps: Sequence[Decision],
        before: PublicState,
        move: Move,
        held: Chances,
        leads: Chances,
    ) -> Chances:
        steps, public = (*steps, Decision(before, move)), before.after(move)
        stake = min(public.betting.put_in)
        if move == FOLD:
            return (-stake if before.seat == self._seat else stake) * held.sum(axis=1)
        if public.stage != before.stage:
            return stake * (held * leads).sum(axis=1)
        if public.seat == self._seat:
            return np.maximum(
                *(self._value(steps, public, m, held, leads) for m in public.menu[:2])
            )
        policy = self._strategy(steps, public).items()
        return sum(self._value(steps, public, m, held * p, leads) for m, p in policy if p.any())


def _off_the_menu(public: PublicState) -> list[Move]:
    betting, seat = public.betting, public.seat
    moves = betting.moves(seat)
    limits = [move for move in moves if move.is_wager]
    sizes = (betting.pot_sized(seat, share) for share in (RAISES if betting.level else BETS))
    return [move for move in moves if not move.is_wager] + [
        Move(limits[0].action, min(max(size, limits[0].amount), limits[-1].amount))
        for size in sizes
        if limits
    ]


def _by_the_blueprint(steps: Sequence[Decision], public: PublicState) -> dict[Move, Chances]:
    return public.policy


def _as_the_expert() -> Strategy:
    # Imported late, so that `--blueprint` can measure a version that has no solver.
    from benchmarks.draw_playing import remember_solutions
    from cardnight.draw.bots.strategy import strategy

    remember_solutions()
    return strategy


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=30_000)
    parser.add_argument("--seed", type=int, default=8)
    parser.add_argument("--blueprint", action="store_true", help="the expert solves nothing")
    parser.add_argument("--responds", choices=MARGINS, nargs="+", default=MARGINS)
    options = parser.parse_args()
    strategy = _by_the_blueprint if options.blueprint else _as_the_expert()

    def row(name: str) -> list[str]:
        response = LocalResponse(strategy, MARGINS[name], options.hands, options.seed)
        first, last = response.winnings(0), response.winnings(1)
        return [name, *(with_error(won.tolist(), 3) for won in (first, last, (first + last) / 2))]

    header = ["Responds in", "Acting first", "Acting last", "Antes a hand"]
    print_table(header, map(row, options.responds))


if __name__ == "__main__":
    main()
