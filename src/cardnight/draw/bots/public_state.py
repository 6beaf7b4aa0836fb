"""The public side of a hand, rebuilt from a view so that it can be replayed and played on."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from math import log
from typing import NamedTuple, TypeAlias

import numpy as np
from msgspec import structs

from cardnight.cards import DECK
from cardnight.draw.betting import Betting
from cardnight.draw.bots import situations
from cardnight.draw.bots.blueprint import Blueprint, Chances, blueprint_for
from cardnight.draw.bots.buckets import BUCKETS, OPENERS
from cardnight.draw.bots.situations import MOST_DRAWN, History, Situation, situation_of
from cardnight.draw.dealing import Deal
from cardnight.draw.events import Acted, Drew, Phase, Posted, Stake, ThrownIn
from cardnight.draw.moves import CALL, CHECK, FOLD, Move, discard
from cardnight.draw.opening import awaits_opener
from cardnight.draw.rules import Rules
from cardnight.draw.state import State
from cardnight.draw.view import View
from cardnight.game import replaced

Policy: TypeAlias = dict[Move, Chances]  # how often each bucket makes each move

OVER = -1
DRAWS = tuple(discard(DECK[:count]) for count in range(MOST_DRAWN + 1))

_STAGES = {
    Phase.FIRST_BETTING: situations.FIRST_BETTING,
    Phase.DRAW: situations.DRAW,
    Phase.SECOND_BETTING: situations.SECOND_BETTING,
    Phase.OVER: OVER,
}
# An all-in bet or raise of up to so many pots is one of the usual sizes. A larger one is a shove,
# which is made only where the solver or an opponent's habits show that it pays.
_ALL_IN_POTS = (3.5, 1.5)
_ANY_HAND, _OPENERS = np.ones(BUCKETS), np.array(OPENERS, float)
# The deck is in order of rank, so each of these is good enough to open with.
_STAND_INS = tuple(DECK[start : start + 5] for start in range(0, 50, 5))


class Answers(NamedTuple):
    """How the seat to act bets, by bucket, whatever the size."""

    continuing: Chances  # the chance of not folding
    wagering: Chances  # given that, the chance of a bet or raise


@lru_cache(maxsize=2048)
def _answers(
    blueprint: Blueprint, situation: Situation, may_fold: bool, may_wager: bool
) -> Answers:
    policy = blueprint.policy(situation)
    continuing = 1 - policy[situations.FOLD] * may_fold
    wagers = policy[situations.SMALL_WAGER :].sum(axis=0) * may_wager
    return Answers(continuing, (wagers / continuing.clip(1e-9)).clip(max=1))


def menu_of(betting: Betting, seat: int) -> tuple[Move, ...]:
    """The legal move for each action in betting. A fold or wager that is not on offer stays in."""
    moves = betting.moves(seat)
    stay = CALL if CALL in moves else CHECK
    leave = FOLD if betting.to_call(seat) else stay
    if not moves[-1].is_wager:
        return (leave, *[stay] * (situations.ACTIONS - 1))
    most = min(moves[-1].amount, betting.reach_of_others(seat))
    sizes = [betting.pot_sized(seat, share) for share in situations.POT_FRACTIONS]
    raising = betting.level > 0
    if raising:
        sizes[-1] = sizes[-2]
    sizes.append(most if most <= betting.pot_sized(seat, _ALL_IN_POTS[raising]) else sizes[-1])
    return (leave, stay, *nearest_wagers(betting, seat, sizes))


def nearest_wagers(betting: Betting, seat: int, amounts: Iterable[int]) -> list[Move]:
    """Each is legal, and no more than an opponent could match. There may be none."""
    limits = [move for move in betting.moves(seat) if move.is_wager]
    if not limits:
        return []
    least, most = limits[0], min(limits[-1].amount, betting.reach_of_others(seat))
    return [Move(least.action, max(least.amount, min(amount, most))) for amount in amounts]


def most_in_play(betting: Betting, seat: int) -> int:
    """The greatest bet that the seat has the chips for, and an opponent could match."""
    return min(betting.stacks[seat] + betting.bets[seat], betting.reach_of_others(seat))


def shove_of(betting: Betting, seat: int, menu: Sequence[Move]) -> Move | None:
    """The all-in, if the rules allow it and it is larger than any wager on the menu."""
    everything = most_in_play(betting, seat)
    wagers = nearest_wagers(betting, seat, [everything])
    return next((move for move in wagers if move.amount == everything > menu[-1].amount), None)


def last_to_bet(history: History) -> int:
    """The seat that comes last in the betting after the draw."""
    if history.opener == situations.NOBODY:
        return history.button
    return (history.opener - 1) % len(history.draws)


class PublicState:
    """The engine keeps the order of play. Its cards are stand-ins that mean nothing."""

    def __init__(self, engine: State, history: History, max_draw: int, wagers: int) -> None:
        """`wagers` counts short all-ins too, as training does and `Betting` does not."""
        self._engine, self._max_draw, self._wagers = engine, max_draw, wagers
        self.betting = engine.betting
        self.stage = _STAGES[engine.phase]
        self.history = history._replace(stage=self.stage)
        self.seat = situations.NOBODY if engine.turn is None else engine.turn
        self._key = self.betting, self.history, self.seat, wagers, max_draw, engine.rules
        self._hash = hash(self._key[:3])

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, PublicState) and self._key == other._key)

    def __hash__(self) -> int:
        return self._hash

    @property
    def _blueprint(self) -> Blueprint:
        return blueprint_for(self.history.jacks_to_open)

    @property
    def awaits_opener(self) -> bool:
        return awaits_opener(self._engine.rules, self._engine.phase, self.betting)

    @property
    def may_wager(self) -> Chances:
        """By bucket, 1 unless the hand is too poor to open with, and 0 if it is."""
        return _OPENERS if self.awaits_opener else _ANY_HAND

    @property
    def thrown_in(self) -> bool:
        return isinstance(self._engine.events[-1], ThrownIn)

    @cached_property
    def situation(self) -> Situation:
        return situation_of(
            structs.replace(self.betting, wagers=self._wagers), self.history, self.seat
        )

    @cached_property
    def menu(self) -> tuple[Move, ...]:
        """The legal move for each action."""
        if self.stage == situations.DRAW:
            return tuple(DRAWS[min(count, self._max_draw)] for count in range(len(DRAWS)))
        return menu_of(self.betting, self.seat)

    @property
    def stay(self) -> Move:
        """Check or call."""
        return self.menu[situations.CALL]

    @property
    def wagers_made(self) -> int:
        """In this round, by choice: the big blind is not one."""
        return self._wagers - (self.history.blinds and self.stage == situations.FIRST_BETTING)

    @property
    def faced_in_pots(self) -> float:
        """What the seat to act must call, beside the pot without that much."""
        to_call = self.betting.to_call(self.seat)
        return to_call / (sum(self.betting.put_in) - to_call)

    @cached_property
    def may_fold(self) -> bool:
        return self.menu[situations.FOLD] == FOLD

    @property
    def wagers(self) -> tuple[Move, ...]:
        return self.menu[situations.SMALL_WAGER :] if self.menu[-1].is_wager else ()

    @cached_property
    def shove(self) -> Move | None:
        return shove_of(self.betting, self.seat, self.menu)

    @cached_property
    def answers(self) -> Answers:
        return _answers(self._blueprint, self.situation, self.may_fold, bool(self.wagers))

    @cached_property
    def policy(self) -> Policy:
        """How often the blueprint makes each move on the menu, by bucket."""
        policy: Policy = {}
        for move, chances in zip(self.menu, self._blueprint.policy(self.situation), strict=False):
            policy[move] = policy[move] + chances if move in policy else chances
        return policy

    def nearest_wager(self, wager: Move) -> Move:
        """The one on the menu that is most like it in size."""
        level = self.betting.level
        return min(self.wagers, key=lambda m: abs(log((m.amount - level) / (wager.amount - level))))

    def has_drawn(self, seat: int) -> bool:
        return self.history.draws[seat] != situations.NOT_DRAWN

    def opponents(self, seat: int) -> list[int]:
        return [other for other, out in enumerate(self.betting.folded) if not out and other != seat]

    def after(self, move: Move) -> "PublicState":
        """A draw counts only for its size."""
        return _after(self, stand_in(move))

    def _played(self, move: Move) -> "PublicState":
        engine, history, seat = self._engine, self.history, self.seat
        if move.is_draw:
            move = discard(engine.hands[seat][: len(move.cards)])
            history = history._replace(draws=replaced(history.draws, seat, len(move.cards)))
        elif move.is_wager:
            opener = seat if self.awaits_opener else history.opener
            history = history._replace(aggressor=seat, opener=opener)
        after, wagers = engine.play(move), self._wagers + move.is_wager
        if engine.phase is Phase.FIRST_BETTING and after.phase is Phase.DRAW:
            history = history._replace(
                button=last_to_bet(history),
                aggressor=situations.NOBODY,
                first_aggressor=history.aggressor,
                first_wagers=wagers,
                first_level=max(0, max(after.betting.put_in) - engine.rules.ante),
            )
        return PublicState(
            after, history, self._max_draw, wagers if after.phase is engine.phase else 0
        )


# Every decision replays its hand from the start, and most hands start alike.
_after = lru_cache(maxsize=2048)(PublicState._played)


class Decision(NamedTuple):
    """A move, and the state in which it was made."""

    public: PublicState
    move: Move


def stand_in(move: Move) -> Move:
    """The move as the table sees it. Five cards drawn are taken for four."""
    return DRAWS[min(len(move.cards), MOST_DRAWN)] if move.cards else move


@lru_cache(maxsize=16)
def opening(
    rules: Rules, stacks: tuple[int, ...], button: int, live_blinds: tuple[int, ...] = ()
) -> PublicState:
    seats = len(stacks)
    deal = Deal(stacks, button, _STAND_INS[:seats], _STAND_INS[-seats:], live_blinds)
    engine = deal.start(replace(rules, max_draw=5, four_with_ace=False))
    history = History(
        fixed_limit=rules.betting == "fixed-limit",
        blinds=any(rules.blinds),
        dealt=sum(engine.dealt_in),
        button=button,
        forced=sum(engine.betting.put_in),
        stage=situations.FIRST_BETTING,
        draws=(situations.NOT_DRAWN,) * seats,
        jacks_to_open=rules.jacks_to_open,
    )
    return PublicState(engine, history, rules.max_draw, engine.betting.wagers)


def stacks_as_dealt(view: View) -> tuple[int, ...]:
    changes = view.payoffs if view.phase is Phase.OVER else [-p for p in view.betting.put_in]
    return tuple(now - change for now, change in zip(view.stacks, changes, strict=True))


def live_blinds_posted(view: View) -> tuple[int, ...]:
    posted = (e.seat for e in view.events if isinstance(e, Posted) and e.stake is Stake.LIVE_BLIND)
    return tuple(posted)


def replay(view: View) -> tuple[list[Decision], PublicState]:
    """Each move so far with the state that it was made in, and the state now."""
    public = opening(view.rules, stacks_as_dealt(view), view.button, live_blinds_posted(view))
    steps = []
    for event in view.events:
        if isinstance(event, Acted | Drew):
            move = event.move if isinstance(event, Acted) else DRAWS[min(event.count, MOST_DRAWN)]
            steps.append(Decision(public, move))
            public = public.after(move)
    return steps, public
