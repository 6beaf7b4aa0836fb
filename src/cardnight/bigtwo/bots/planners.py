"""`easy` and `normal`: rules of thumb, with no search and nothing to compile."""

import random

from cardnight.bigtwo.bots.core.bits import DECK
from cardnight.bigtwo.bots.core.packed_rules import pack
from cardnight.bigtwo.bots.core.planning import plan, threats
from cardnight.bigtwo.bots.core.plays import MOST_THRIFTY_PLAYS
from cardnight.bigtwo.moves import PASS, Combination, Kind, Move
from cardnight.bigtwo.ranking import is_bomb, ranking_for
from cardnight.bigtwo.view import View
from cardnight.game import check_has_moves


def obvious_move(view: View) -> Move | None:
    """The only move, or one that wins at once."""
    if len(view.moves) == 1:
        return view.moves[0]
    return next((play for play in view.hints if len(play.cards) == len(view.hand)), None)


class Easy:
    """A beginner: sheds the lowest cards, breaks up combinations to follow, overlooks the long
    plays that it could lead, spends its best cards at once, and never looks at anyone's count."""

    _OVERLOOKS = 0.3

    def __init__(self, seed: int | None) -> None:
        self._rng = random.Random(seed)

    def choose(self, view: View) -> Move:
        check_has_moves(view, View)
        if view.top is not None:
            return view.moves[0]
        longest = 2 if self._rng.random() < self._OVERLOOKS else 5
        seen = [play for play in view.hints if len(play.cards) in (len(view.hand), 1, 2, longest)]
        return max(seen, key=lambda play: (len(play.cards), -play.mask))


class Normal:
    """Splits its hand into few plays and keeps them together, saves its best cards for the end,
    and blocks a player who is about to go out."""

    def choose(self, view: View) -> Move:
        check_has_moves(view, View)
        if move := obvious_move(view):
            return move
        outlook = _Outlook(view)
        move = outlook.lead() if view.top is None else outlook.follow(view.top)
        return _without_feeding(view, move)


def _without_feeding(view: View, move: Move) -> Move:
    """A single to a last card is made the highest, if a lower one could mean paying for all."""
    assert view.turn is not None
    next_held = view.counts[(view.turn + 1) % len(view.counts)]
    if view.rules.feeder_pays and next_held == 1 and move is not PASS and move.kind is Kind.SINGLE:
        return [play for play in view.hints if play.kind is Kind.SINGLE][-1]
    return move


class _Outlook:
    """What `normal` makes of one view."""

    _DANGER = 3  # an opponent with so few cards may go out at any moment
    _EARLY = 6  # while all hold more than this, the best cards can wait
    _CONSIDERED = 8  # plays that break the plan, lowest first

    def __init__(self, view: View) -> None:
        ranking = ranking_for(view.rules)
        self._rules = pack(view.rules, len(view.counts))
        self._may_pass = PASS in view.moves
        self._plays = view.hints
        self._bombs = [play for play in self._plays if is_bomb(play, view.rules)]
        self._hand = ranking.mask(view.hand)
        self._unseen = DECK & ~self._hand & ~ranking.mask(view.gone)
        self._counts = [held for seat, held in enumerate(view.counts) if held and seat != view.seat]
        self._plan = self._plan_of(self._hand)
        groups = {play & DECK for play in self._plan}
        self._planned = [play for play in self._plays if play.mask in groups]
        self._sure = {p & DECK for p in self._plan if not threats(self._rules, p, self._unseen)}
        # With one doubtful play at most, the sure ones can keep the lead until it is the last.
        self._can_run_out = len(self._plan) - len(self._sure) <= 1

    def lead(self) -> Move:
        plays = self._planned or self._least_harmful()
        if self._can_run_out:
            return max(plays, key=lambda play: (play.mask in self._sure, len(play.cards)))
        # Nobody should be handed a play of just the size that would take them out.
        safe = [play for play in plays if len(play.cards) not in self._counts]
        if not safe:
            return max(plays, key=lambda play: play.strength)
        return min(safe, key=self._lead_order)

    def follow(self, top: Combination) -> Move:
        if top.kind is Kind.SINGLE and 1 in self._counts:
            return max(self._plays, key=lambda play: (not play.is_bomb, play.strength))
        pressed = min(self._counts) <= self._DANGER or not self._may_pass
        if self._can_run_out:
            for play in self._planned:
                if play.mask in self._sure:
                    return play
        play = (self._planned or self._least_harmful())[0]
        if pressed:
            return play
        if self._plays_after(play) > len(self._plan) - (play.kind >= Kind.STRAIGHT):
            return PASS
        is_best = play in self._bombs or (play.mask in self._sure and play.kind < Kind.STRAIGHT)
        return (
            PASS if is_best and min(*self._counts, self._hand.bit_count()) > self._EARLY else play
        )

    def _lead_order(self, play: Combination) -> tuple[bool, bool, int]:
        return play in self._bombs, len(play.cards) < 5, play.mask

    def _least_harmful(self) -> list[Combination]:
        return [min(self._plays[: self._CONSIDERED], key=self._plays_after)]

    def _plays_after(self, play: Combination) -> int:
        return len(self._plan_of(self._hand & ~play.mask))

    def _plan_of(self, hand: int) -> list[int]:
        plays = [0] * MOST_THRIFTY_PLAYS
        return plays[: plan(self._rules, hand, plays, 0)]
