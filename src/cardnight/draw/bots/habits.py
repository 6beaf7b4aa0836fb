"""What the expert has learned of its opponents, as a model of their play."""

from collections.abc import Sequence
from math import exp, log
from typing import NamedTuple

import numpy as np

from cardnight.draw.bots.blueprint import Chances, blueprint
from cardnight.draw.bots.ranges import ALWAYS, BY_THE_BLUEPRINT, NEVER, Model, narrowed
from cardnight.draw.bots.scenes import Scene
from cardnight.draw.bots.spots import FIRST_BETTING, SECOND_BETTING
from cardnight.draw.bots.traits import Trait
from cardnight.draw.moves import FOLD, Move

_ODD_DRAW = 0.02  # how likely a draw is that no book teaches, beside one that they do
_DOUBT = 0.05  # with less belief than this in the blueprint, a habit counts as seen
_SIZE_MEMORY = 0.75


class Sighting(NamedTuple):
    scene: Scene
    move: Move
    or_folded: bool = False  # all that is known is that the seat did not raise


class Opponent:
    """One opponent. Each trait is by round of betting."""

    def __init__(self) -> None:
        self.continues, self.bets, self.raises = (self._both_rounds() for _ in range(3))
        self.log_size = 0.0  # of recent wagers, in pots
        self.strangeness = 0.0  # the belief that some trait is not the blueprint's

    @staticmethod
    def _both_rounds() -> dict[int, Trait]:
        first = Trait()
        return {FIRST_BETTING: first, SECOND_BETTING: Trait(first)}

    def answers(self, scene: Scene) -> tuple[Chances, Chances]:
        """By bucket, the chance of not folding; and given that, of wagering."""
        continuing, wagering = _by_blueprint(scene)
        if FOLD in scene.policy:
            continuing = self.continues[scene.stage].expected(continuing)
        if scene.menu[-1].is_wager:
            wagering = self._wagers(scene).expected(wagering)
        return continuing, wagering

    def learn(self, sightings: Sequence[Sighting], shown: int | None) -> None:
        """From one hand, and the final bucket if it was shown.

        Each move is judged against all else that is known of the hand, before it and after.
        """
        answers = [(NEVER, NEVER) if s.move.is_draw else self.answers(s.scene) for s in sightings]
        likelihoods = [self.likelihood(s, *a) for s, a in zip(sightings, answers, strict=True)]
        before = [blueprint().dealt]
        for sighting, likelihood in zip(sightings, likelihoods, strict=True):
            before.append(narrowed(before[-1], likelihood, sighting.move))
        after = ALWAYS if shown is None else np.eye(len(ALWAYS))[shown] + 1e-6
        for place, sighting in reversed(list(enumerate(sightings))):
            if sighting.move.is_draw:
                after = blueprint().draws[len(sighting.move.cards)] @ after
            else:
                self._note(sighting, before[place] * after, *answers[place])
            after = after * likelihoods[place]
        traits = [*self.continues.values(), *self.bets.values(), *self.raises.values()]
        self.strangeness = 1 - min(float(trait.beliefs[0]) for trait in traits)

    def likelihood(self, sighting: Sighting, continuing: Chances, wagering: Chances) -> Chances:
        scene, move, _ = sighting
        if move.is_draw:
            by_book = blueprint().book[len(move.cards)] + _ODD_DRAW
            by_blueprint = BY_THE_BLUEPRINT.likelihood(scene, move)
            return self.strangeness * by_book + (1 - self.strangeness) * by_blueprint
        folded, stayed, wagered = _possible(sighting)
        if_continued = wagered * wagering + stayed * (1 - wagering)
        return folded * (1 - continuing) + continuing * if_continued + 1e-6

    def _wagers(self, scene: Scene) -> Trait:
        return (self.raises if FOLD in scene.policy else self.bets)[scene.stage]

    def _note(
        self, sighting: Sighting, held: Chances, continuing: Chances, wagering: Chances
    ) -> None:
        scene, move, _ = sighting
        would_continue, would_wager = _by_blueprint(scene)

        def seen_if(continuing: Chances, wagering: Chances) -> Chances:
            return held * self.likelihood(sighting, continuing, wagering)

        if FOLD in scene.policy:
            yes, no = seen_if(ALWAYS, wagering), seen_if(NEVER, wagering)
            self.continues[scene.stage].learn(would_continue, yes, no)
        if scene.menu[-1].is_wager and move != FOLD:
            yes, no = seen_if(continuing, ALWAYS), seen_if(continuing, NEVER)
            self._wagers(scene).learn(would_wager, yes, no)
        if move.is_wager:
            level = scene.betting.level
            size = log((move.amount - level) / (scene.betting.pot_sized(scene.seat) - level))
            self.log_size = _SIZE_MEMORY * self.log_size + (1 - _SIZE_MEMORY) * size


def _by_blueprint(scene: Scene) -> tuple[Chances, Chances]:
    folds, _, wagers = BY_THE_BLUEPRINT.answers(scene)
    return 1 - folds, wagers / (1 - folds + 1e-9)


def _possible(sighting: Sighting) -> tuple[bool, bool, bool]:
    """Whether the seat may have folded, checked or called, and wagered."""
    folded, wagered = sighting.move == FOLD, sighting.move.is_wager
    return folded or sighting.or_folded, not (folded or wagered), wagered


class Habits(Model):
    """The opponents of one seat at one table."""

    def __init__(self, players: dict[int, Opponent]) -> None:
        self.players = players

    def stray(self, seats: Sequence[int]) -> bool:
        return any(self.players[seat].strangeness > 1 - _DOUBT for seat in seats)

    def call_down(self, seats: Sequence[int]) -> bool:
        """Whether one of them pays to see with the worst of hands, so that no bluff can work."""
        traits = (self.players[seat].continues[SECOND_BETTING] for seat in seats)
        return any(trait.expected(ALWAYS / 2)[0] > 0.6 for trait in traits)

    def answers(self, scene: Scene) -> tuple[Chances, Chances, Chances]:
        continuing, wagering = self.players[scene.seat].answers(scene)
        return 1 - continuing, continuing * (1 - wagering), continuing * wagering

    def usual_wager(self, scene: Scene) -> Move:
        usual = scene.betting.pot_sized(scene.seat, exp(self.players[scene.seat].log_size))
        return min(scene.menu[2:], key=lambda wager: abs(log(wager.amount / max(1, usual))))

    def likelihood(self, scene: Scene, move: Move) -> Chances:
        player = self.players[scene.seat]
        answers = (NEVER, NEVER) if move.is_draw else player.answers(scene)
        return player.likelihood(Sighting(scene, move), *answers)
