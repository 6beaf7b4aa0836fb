"""The public side of a hand, rebuilt from a view so that it can be replayed and played on."""

from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from msgspec import structs

from cardnight.cards import DECK
from cardnight.draw.bots import spots
from cardnight.draw.bots.blueprint import Chances, blueprint
from cardnight.draw.bots.spots import MOST_DRAWN, Spot, Story, spot_of
from cardnight.draw.dealing import Deal
from cardnight.draw.events import Acted, Drew, Phase
from cardnight.draw.moves import CALL, CHECK, FOLD, Move, discard
from cardnight.draw.rules import Rules
from cardnight.draw.state import State
from cardnight.draw.view import View
from cardnight.game import replaced

OVER = -1
DRAWS = tuple(discard(DECK[:count]) for count in range(MOST_DRAWN + 1))

_STAGES = {
    Phase.FIRST_BETTING: spots.FIRST_BETTING,
    Phase.DRAW: spots.DRAW,
    Phase.SECOND_BETTING: spots.SECOND_BETTING,
    Phase.OVER: OVER,
}
_STAND_INS = tuple(DECK[start : start + 5] for start in range(0, 50, 5))


class Answers(NamedTuple):
    """How the seat to act bets, by bucket, whatever the size."""

    continuing: Chances  # the chance of not folding
    wagering: Chances  # given that, the chance of a bet or raise


@lru_cache(maxsize=2048)
def _answers(spot: Spot, may_fold: bool, may_wager: bool) -> Answers:
    policy = blueprint().policy(spot)
    continuing = 1 - policy[spots.FOLD] * may_fold
    wagers = policy[spots.SMALL_WAGER :].sum(axis=0) * may_wager
    return Answers(continuing, (wagers / continuing.clip(1e-9)).clip(max=1))


class Scene:
    """The engine keeps the order of play. Its cards are stand-ins that mean nothing."""

    def __init__(self, state: State, story: Story, max_draw: int, wagers: int) -> None:
        """`wagers` counts short all-ins too, as training does and `Betting` does not."""
        self._state, self._max_draw, self._wagers = state, max_draw, wagers
        self.betting = state.betting
        self.stage = _STAGES[state.phase]
        self.story = story._replace(stage=self.stage)
        self.seat = spots.NOBODY if state.turn is None else state.turn

    @cached_property
    def spot(self) -> Spot:
        return spot_of(structs.replace(self.betting, wagers=self._wagers), self.story, self.seat)

    @cached_property
    def menu(self) -> tuple[Move, ...]:
        """The legal move for each action. A fold or wager that is not on offer stays in."""
        if self.stage == spots.DRAW:
            return tuple(DRAWS[min(count, self._max_draw)] for count in range(len(DRAWS)))
        betting, seat = self.betting, self.seat
        moves = betting.moves(seat)
        stay = CALL if CALL in moves else CHECK
        leave = FOLD if betting.to_call(seat) else stay
        limits = [move for move in moves if move.is_wager]
        if not limits:
            return (leave, *[stay] * (spots.ACTIONS - 1))
        least, most = limits[0].amount, min(limits[-1].amount, betting.reach_of_others(seat))
        sizes = [*(betting.pot_sized(seat, share) for share in spots.POT_FRACTIONS), most]
        return (leave, stay, *[Move(limits[0].action, max(least, min(n, most))) for n in sizes])

    @property
    def stay(self) -> Move:
        """Check or call."""
        return self.menu[spots.CALL]

    @property
    def may_fold(self) -> bool:
        return self.menu[spots.FOLD] == FOLD

    @property
    def wagers(self) -> tuple[Move, ...]:
        return self.menu[spots.SMALL_WAGER :] if self.menu[-1].is_wager else ()

    @cached_property
    def answers(self) -> Answers:
        return _answers(self.spot, self.may_fold, bool(self.wagers))

    @cached_property
    def policy(self) -> dict[Move, Chances]:
        """How often the blueprint makes each move on the menu, by bucket."""
        policy: dict[Move, Chances] = {}
        for move, chances in zip(self.menu, blueprint().policy(self.spot), strict=False):
            policy[move] = policy[move] + chances if move in policy else chances
        return policy

    def has_drawn(self, seat: int) -> bool:
        return self.story.draws[seat] != spots.NOT_DRAWN

    def opponents(self, seat: int) -> list[int]:
        return [other for other, out in enumerate(self.betting.folded) if not out and other != seat]

    def after(self, move: Move) -> "Scene":
        """A draw counts only for its size."""
        return _after(self, stand_in(move))

    def _played(self, move: Move) -> "Scene":
        state, story, seat = self._state, self.story, self.seat
        if move.is_draw:
            move = discard(state.hands[seat][: len(move.cards)])
            story = story._replace(draws=replaced(story.draws, seat, len(move.cards)))
        elif move.is_wager:
            story = story._replace(aggressor=seat)
        after, wagers = state.play(move), self._wagers + move.is_wager
        if state.phase is Phase.FIRST_BETTING and after.phase is Phase.DRAW:
            story = story._replace(
                aggressor=spots.NOBODY,
                first_aggressor=story.aggressor,
                first_wagers=wagers,
                first_level=max(0, max(after.betting.put_in) - state.rules.ante),
            )
        return Scene(after, story, self._max_draw, wagers if after.phase is state.phase else 0)


# Every decision replays its hand from the start, and most hands start alike.
_after = lru_cache(maxsize=2048)(Scene._played)


class Step(NamedTuple):
    scene: Scene
    move: Move


def stand_in(move: Move) -> Move:
    """The move as the table sees it. Five cards drawn are taken for four."""
    return DRAWS[min(len(move.cards), MOST_DRAWN)] if move.cards else move


@lru_cache(maxsize=16)
def opening(rules: Rules, stacks: tuple[int, ...], button: int) -> Scene:
    seats = len(stacks)
    deal = Deal(stacks, button, _STAND_INS[:seats], _STAND_INS[-seats:])
    state = deal.start(replace(rules, max_draw=5, four_with_ace=False))
    story = Story(
        fixed_limit=rules.betting == "fixed-limit",
        blinds=any(rules.blinds),
        dealt=sum(state.dealt_in),
        button=button,
        forced=sum(state.betting.put_in),
        stage=spots.FIRST_BETTING,
        draws=(spots.NOT_DRAWN,) * seats,
    )
    return Scene(state, story, rules.max_draw, state.betting.wagers)


def replay(view: View) -> tuple[list[Step], Scene]:
    """Each move so far with the scene that it was made in, and the scene now."""
    changes = view.payoffs if view.phase is Phase.OVER else [-p for p in view.betting.put_in]
    stacks = tuple(now - change for now, change in zip(view.stacks, changes, strict=True))
    scene = opening(view.rules, stacks, view.button)
    steps = []
    for event in view.events:
        if isinstance(event, Acted | Drew):
            move = event.move if isinstance(event, Acted) else DRAWS[min(event.count, MOST_DRAWN)]
            steps.append(Step(scene, move))
            scene = scene.after(move)
    return steps, scene
