"""What has been learned of the opponents, as a model of their play."""

from collections.abc import Sequence
from math import exp, log
from typing import NamedTuple

from cardnight.draw.bots.blueprint import Chances, blueprint
from cardnight.draw.bots.ranges import ALWAYS, BY_THE_BLUEPRINT, NEVER, Model, narrowed, only
from cardnight.draw.bots.scenes import Answers, Scene, Step
from cardnight.draw.bots.traits import Trait
from cardnight.draw.moves import FOLD, Move

_ODD_DRAW = 0.02  # how likely a draw is that no book teaches, beside one that they do
_DOUBT = 0.05  # with less trust than this in the blueprint, a habit counts as seen
_CALLING_DOWN = 0.6  # the share of its worst hands with which an unbluffable player calls
_SIZE_MEMORY = 0.75
_UNUSUAL_SIZE = 3  # times the pot, or times a player's usual wager if that is more
_TINY = 1e-6  # keeps what seemed impossible from dividing by zero


class Sighting(NamedTuple):
    scene: Scene
    move: Move
    or_folded: bool = False  # all that is known is that the seat did not raise

    def likelihood(self, continuing: Chances, wagering: Chances) -> Chances:
        """Of a move in betting, by bucket."""
        if self.move == FOLD:
            return 1 + _TINY - continuing
        if self.move.is_wager:
            return _TINY + continuing * wagering
        return _TINY + (ALWAYS if self.or_folded else continuing) - continuing * wagering


class Opponent:
    def __init__(self) -> None:
        self._continues, self._bets, self._raises = Trait(), Trait(), Trait()
        self._log_size = 0.0  # of recent wagers, in pots
        self._answers: dict[Scene, Answers] = {}  # until there is more to learn from
        self.trust = self._bets.trust  # that this player follows the blueprint

    @property
    def calls_down(self) -> bool:
        return bool(self._continues.expected(True, ALWAYS / 2)[0] > _CALLING_DOWN)

    def answers(self, scene: Scene) -> Answers:
        if scene not in self._answers:
            drawn, (continuing, wagering) = scene.has_drawn(scene.seat), scene.answers
            if scene.may_fold:
                continuing = self._continues.expected(drawn, continuing)
            if scene.wagers:
                wagering = self._wagers(scene).expected(drawn, wagering)
            self._answers[scene] = Answers(continuing, wagering)
        return self._answers[scene]

    def usual_wager(self, scene: Scene) -> Move:
        usual = max(1, scene.betting.pot_sized(scene.seat, exp(self._log_size)))
        return min(scene.wagers, key=lambda wager: abs(log(wager.amount / usual)))

    def is_out_of_character(self, scene: Scene, move: Move) -> bool:
        usual = max(1, exp(self._log_size))
        return move.is_wager and _in_pots(scene, move) > _UNUSUAL_SIZE * usual

    def likelihood(self, sighting: Sighting) -> Chances:
        scene, move, _ = sighting
        if not move.is_draw:
            return sighting.likelihood(*self.answers(scene))
        by_book: Chances = blueprint().book[len(move.cards)] + _ODD_DRAW
        return self.trust * BY_THE_BLUEPRINT.likelihood(scene, move) + (1 - self.trust) * by_book

    def learn(self, sightings: Sequence[Sighting], shown: int | None) -> None:
        """From one hand, and the final bucket if it was shown.

        Each move is judged against all else that is known of the hand, before it and after.
        """
        held, trail = blueprint().dealt, []
        for sighting in sightings:
            likelihood = self.likelihood(sighting)
            trail.append((sighting, held, likelihood))
            held = narrowed(held, likelihood, sighting.move)
        later = ALWAYS if shown is None else only(shown) + _TINY
        for sighting, held, likelihood in reversed(trail):
            if sighting.move.is_draw:
                later = blueprint().draws[len(sighting.move.cards)] @ later
            else:
                self._note(sighting, held * later)
            later = later * likelihood
        self._answers.clear()
        self.trust = min(trait.trust for trait in (self._continues, self._bets, self._raises))

    def _wagers(self, scene: Scene) -> Trait:
        return self._raises if scene.may_fold else self._bets

    def _note(self, sighting: Sighting, held: Chances) -> None:
        scene, move, _ = sighting
        drawn, (continuing, wagering) = scene.has_drawn(scene.seat), self.answers(scene)
        if scene.may_fold:
            yes, no = (held * sighting.likelihood(each, wagering) for each in (ALWAYS, NEVER))
            self._continues.learn(drawn, scene.answers.continuing, yes, no)
        if scene.wagers and move != FOLD:
            yes, no = (held * sighting.likelihood(continuing, each) for each in (ALWAYS, NEVER))
            self._wagers(scene).learn(drawn, scene.answers.wagering, yes, no)
        if move.is_wager:
            self._log_size += (1 - _SIZE_MEMORY) * (log(_in_pots(scene, move)) - self._log_size)


def _in_pots(scene: Scene, wager: Move) -> float:
    level = scene.betting.level
    return (wager.amount - level) / (scene.betting.pot_sized(scene.seat) - level)


class Habits(Model):
    """The players at one table, by seat."""

    def __init__(self, players: Sequence[Opponent]) -> None:
        self.players = players

    def explain(self, steps: Sequence[Step], own: int) -> bool:
        """Traits take no account of size, so they say nothing of a sudden great wager."""
        others = (step for step in steps if step.scene.seat != own)
        return not any(self.players[s.scene.seat].is_out_of_character(*s) for s in others)

    def seen_in(self, seats: Sequence[int]) -> bool:
        return any(self.players[seat].trust < _DOUBT for seat in seats)

    def answers(self, scene: Scene) -> Answers:
        return self.players[scene.seat].answers(scene)

    def usual_wager(self, scene: Scene) -> Move:
        return self.players[scene.seat].usual_wager(scene)

    def likelihood(self, scene: Scene, move: Move) -> Chances:
        return self.players[scene.seat].likelihood(Sighting(scene, move))
