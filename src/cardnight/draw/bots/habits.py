"""What has been learned of the opponents, as a model of their play."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import exp, log
from typing import NamedTuple

import numpy as np

from cardnight.draw.bots.blueprint import COULD_DRAW, Chances, blueprint
from cardnight.draw.bots.buckets import BUCKETS, PAIR
from cardnight.draw.bots.public_state import Answers, Decision, Policy, PublicState, nearest_wagers
from cardnight.draw.bots.ranges import (
    ALWAYS,
    NEVER,
    OpponentModel,
    beaten,
    narrowed,
    only,
)
from cardnight.draw.bots.traits import Question, Trait
from cardnight.draw.moves import FOLD, Move

# By count, how often a draw is one that no book teaches, until so many draws have shown otherwise.
# Few players stand pat on nothing.
_ODD_DRAWS, _DRAWS_TO_TELL = np.array([0.0005, 0.02, 0.02, 0.02, 0.02]), 10
_SLIP = 0.002  # the chance that any hand throws any cards
_LAST_ROUND = (0.3, 0.5, 0.08)  # the share of all hands with which one might bet, stay and raise
_DOUBT = 0.05  # with less trust than this in the blueprint, a habit counts as seen
_CALLING_DOWN = 0.4  # the share of its worst hands with which an unbluffable player calls
_SHOVES = 0.01  # the share of a good player's wagers
_SIZE_MEMORY = 0.75
_UNUSUAL_SIZE = 2  # times the pot, or times a player's usual wager if that is more
_SPREAD = 1.25  # a player whose usual wager is large varies it more
_STRETCH = 3  # from the largest wager that a player has called, to the largest worth weighing
_TINY = 1e-6  # keeps what seemed impossible from dividing by zero


class Observation(NamedTuple):
    public: PublicState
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
        self._shoves = Trait()  # given that the player wagers
        self._odd_draws, self._draws = _DRAWS_TO_TELL * _ODD_DRAWS, _DRAWS_TO_TELL
        self._log_size = 0.0  # of recent wagers, in pots
        self.largest_met = 0.0  # the largest wager, in pots, that did not make this player fold
        self._answers: dict[PublicState, Answers] = {}  # until there is more to learn from
        self.trust = self._bets.trust  # that this player follows the blueprint

    @property
    def calls_down(self) -> bool:
        with_a_pair = ALWAYS * (np.arange(BUCKETS) >= PAIR)
        question = Question.of(True, with_a_pair, ALWAYS)
        return bool(self._continues.expected(question)[0] > _CALLING_DOWN)

    @property
    def is_known(self) -> bool:
        """To play otherwise than the blueprint does."""
        return self.trust < _DOUBT

    @property
    def last_round(self) -> Chances:
        """By final bucket, how often this player usually bets, stays against a bet, and raises."""
        weaker = beaten(blueprint().dealt, drawn=False)
        questions = (Question.of(True, ALWAYS * (weaker > 1 - top), ALWAYS) for top in _LAST_ROUND)
        traits = self._bets, self._continues, self._raises
        bets, stays, raises = map(Trait.expected, traits, questions)
        return np.array([bets, stays, stays * raises])

    def policy(self, sound: Policy, drawn: bool, may_wager: Chances) -> Policy:
        """In betting, where a sound player would fold, stay or make one wager as in `sound`."""
        stay = next(move for move in sound if move != FOLD and not move.is_wager)
        staying = 1 - sound.get(FOLD, NEVER)
        continuing = ALWAYS
        if FOLD in sound:
            continuing = self._continues.expected(Question.of(drawn, staying, ALWAYS))
        policy = {FOLD: 1 - continuing, stay: continuing}
        for wager in (move for move in sound if move.is_wager):
            # A hand that stays only by habit calls. A sound player would stay with it to bluff.
            wagering = sound[wager] / np.maximum(staying, continuing).clip(_TINY)
            question = Question.of(drawn, wagering.clip(0, 1), staying)
            trait = self._raises if FOLD in sound else self._bets
            policy[wager] = continuing * trait.expected(question) * may_wager
            policy[stay] = continuing - policy[wager]
        return {move: policy[move] for move in sound}

    @property
    def draws(self) -> Chances:
        """By count and opening bucket, the chance of each draw."""
        odd = self._odd()
        draws: Chances = odd + (1 - odd.sum(axis=0)) * blueprint().book
        return draws

    def answers(self, public: PublicState) -> Answers:
        if public not in self._answers:
            (continuing, wagering), (to_continue, to_wager) = public.answers, _questions(public)
            if public.may_fold:
                continuing = self._continues.expected(to_continue)
            if public.wagers:
                wagering = self._wagers(public).expected(to_wager) * public.may_wager
            self._answers[public] = Answers(continuing, wagering)
        return self._answers[public]

    def usual_wager(self, public: PublicState) -> Move:
        usual = max(1, public.betting.pot_sized(public.seat, exp(self._log_size)))
        return min(public.wagers, key=lambda wager: abs(log(wager.amount / usual)))

    def is_out_of_character(self, public: PublicState, move: Move) -> bool:
        if _is_shove(public, move):
            return self._shoves.trust_in(_to_shove(public.has_drawn(public.seat))) > _DOUBT
        usual = max(1, exp(self._log_size))
        return move.is_wager and _in_pots(public, move) > _UNUSUAL_SIZE * usual**_SPREAD

    def likelihood(self, observation: Observation) -> Chances:
        public, move, _ = observation
        if not move.is_draw:
            return observation.likelihood(*self.answers(public)) * self._sizing(public, move)
        count = len(move.cards)
        is_most = move == public.menu[-1]  # so it may stand for any greater draw
        own: Chances = self.draws[count : None if is_most else count + 1].sum(axis=0)
        sound = public.policy.get(move, NEVER)
        return self.trust * sound + (1 - self.trust) * own + _SLIP * bool(count) + _TINY

    def learn(self, observations: Sequence[Observation], shown: int | None) -> None:
        """From one hand, and the final bucket if it was shown.

        Each move is judged against all else that is known of the hand, before it and after.
        """
        held, trail = blueprint().dealt, []
        for observation in observations:
            likelihood = self.likelihood(observation)
            trail.append((observation, held, likelihood))
            held = narrowed(held, likelihood, observation.move)
        later = ALWAYS if shown is None else only(shown) + _TINY
        for observation, held, likelihood in reversed(trail):
            if observation.move.is_draw:
                later = blueprint().draws[len(observation.move.cards)] @ later
                self._note_draw(len(observation.move.cards), held * later)
            else:
                self._note(observation, held * later)
            later = later * likelihood
        self._answers.clear()
        traits = self._continues, self._bets, self._raises
        for trait in (*traits, self._shoves):
            trait.conclude()
        self.trust = min(trait.trust for trait in traits)

    def _odd(self) -> Chances:
        odd: Chances = COULD_DRAW * (self._odd_draws / self._draws)[:, None]
        return odd

    def _note_draw(self, count: int, held: Chances) -> None:
        odd, by_book = held @ self._odd()[count], held @ blueprint().book[count]
        self._odd_draws[count] += odd / (odd + by_book + _TINY**3)
        self._draws += 1

    def _wagers(self, public: PublicState) -> Trait:
        return self._raises if public.may_fold else self._bets

    def _sizing(self, public: PublicState, move: Move) -> Chances:
        """By bucket, the chance that a wager would be a shove if `move` is one, or else not."""
        if not (move.is_wager and public.shove):
            return ALWAYS
        shoving = self._shoves.expected(_to_shove(public.has_drawn(public.seat)))
        return shoving if _is_shove(public, move) else 1 - shoving

    def _note(self, observation: Observation, held: Chances) -> None:
        public, move, or_folded = observation
        (continuing, wagering), (to_continue, to_wager) = self.answers(public), _questions(public)
        if move.is_wager and public.shove:
            seen = held * observation.likelihood(continuing, wagering)
            yes, no = (seen, NEVER) if _is_shove(public, move) else (NEVER, seen)
            held = held * self._sizing(public, move)
            self._shoves.learn(_to_shove(public.has_drawn(public.seat)), yes - no, no.sum())
        if public.may_fold:
            yes, no = (held * observation.likelihood(each, wagering) for each in (ALWAYS, NEVER))
            self._continues.learn(to_continue, yes - no, no.sum())
        if public.wagers and move != FOLD:
            # A check by a hand that could not have opened says nothing of the player.
            choices = public.may_wager, NEVER
            yes, no = (held * observation.likelihood(continuing, each) for each in choices)
            self._wagers(public).learn(to_wager, yes - no, no.sum())
        if public.may_fold and move != FOLD and not or_folded:
            self.largest_met = max(self.largest_met, public.faced_in_pots)
        if move.is_wager:
            self._log_size += (1 - _SIZE_MEMORY) * (log(_in_pots(public, move)) - self._log_size)


@lru_cache(maxsize=1024)
def _questions(public: PublicState) -> tuple[Question, Question]:
    """Whether the seat to act continues, and whether it then wagers."""
    drawn, (continuing, wagering) = public.has_drawn(public.seat), public.answers
    return Question.of(drawn, continuing, ALWAYS), Question.of(drawn, wagering, continuing)


@cache
def _to_shove(drawn: bool) -> Question:
    return Question.of(drawn, _SHOVES * ALWAYS, ALWAYS)


def _is_shove(public: PublicState, move: Move) -> bool:
    return move.is_wager and public.shove is not None and move.amount >= public.shove.amount


def _in_pots(public: PublicState, wager: Move) -> float:
    level = public.betting.level
    return (wager.amount - level) / (public.betting.pot_sized(public.seat) - level)


class Habits(OpponentModel):
    """The players at one table, by seat."""

    def __init__(self, players: Sequence[Opponent]) -> None:
        self.players = players

    def explain(self, steps: Sequence[Decision], own: int) -> bool:
        """Habits say nothing of a sudden great wager."""
        others = (step for step in steps if step.public.seat != own)
        return not any(self.players[s.public.seat].is_out_of_character(*s) for s in others)

    def seen_in(self, seats: Sequence[int]) -> bool:
        return any(self.players[seat].is_known for seat in seats)

    def any_calls_down(self, public: PublicState) -> bool:
        return any(self.players[seat].calls_down for seat in public.opponents(public.seat))

    def overbets(self, public: PublicState) -> list[Move]:
        """Larger wagers than the menu's, as far as the habits can tell how they would be met.

        Folding to small wagers says nothing of that, but calling a large one says something of
        the next size up.
        """
        met = max(self.players[seat].largest_met for seat in public.opponents(public.seat))
        amount = public.betting.pot_sized(public.seat, _STRETCH * met)
        wagers = nearest_wagers(public.betting, public.seat, [amount])
        return [wager for wager in wagers if wager.amount > public.menu[-1].amount]

    def answers(self, public: PublicState) -> Answers:
        return self.players[public.seat].answers(public)

    def usual_wager(self, public: PublicState) -> Move:
        return self.players[public.seat].usual_wager(public)

    def likelihood(self, public: PublicState, move: Move) -> Chances:
        return self.players[public.seat].likelihood(Observation(public, move))
