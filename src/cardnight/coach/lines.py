"""What follows from a move: the round played to its end, on the true cards or on imagined ones."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cardnight.game import Rules, View
from cardnight.table import Game, Match, Player, Replay, Round, Setup, TableView

_MOST_DEALS = 24  # that are imagined in search of a typical one


class Line(Struct, frozen=True):
    """It holds all the cards that it was played on."""

    match: Match  # with its last round played to the end
    start: int  # the position in that round just before the line's first move
    seat: int  # which makes that move

    @property
    def moves(self) -> tuple[Any, ...]:
        """Every seat's."""
        return self.match.rounds[-1].moves[self.start :]

    @property
    def result(self) -> int:
        """What the round comes to for `seat`."""
        return self.match.dealt_state.payoffs[self.seat]

    @property
    def replay(self) -> Replay:
        return Replay(self.match, len(self.match.rounds) - 1)


def line_of(match: Match, move: Any) -> Line:
    """`move` in mid-round, and then each seat's from its own view, as a quick expert would play.

    The same match gives the same line. A proved win is won, against the best defence in a duel.
    """
    assert match.turn is not None
    start, seat, coach = len(match.rounds[-1].moves), match.turn, match.setup.game.coach
    match = match.played(move)
    while match.state is not None and match.turn is not None:
        match = match.played(coach.quick_move(match.state.view(match.turn)))
    return Line(match, start, seat)


def imagined(view: TableView[Any, View], seed: int) -> Match:
    """A practice round that looks the same from that seat, with likely cards for all that it hides.

    Nothing but the view and the seed goes into it.
    """
    deal, moves = view.game.coach.imagine(view.round, seed)
    return practice_round(view.game, view.next_rules, view.players, view.scores, deal, moves)


def practice_round(
    game: Game,
    rules: Rules,
    players: tuple[Player, ...],
    scores: tuple[int, ...],
    deal: Any,
    moves: Sequence[Any],
) -> Match:
    wallets = scores if game.has_wallets else ()
    match = game.new_match(Setup(game, rules, players, wallets=wallets, practice=True))
    dealt = Round(deal, scores, practice=True)
    match = replace(match, scores=scores, rounds=(dealt,)).advanced(deal.start(rules))
    for move in moves:
        match = match.played(move)
    return match


def typical_lines(
    view: TableView[Any, View], better: Any, worse: Any, cost: float
) -> tuple[Line, Line]:
    """Of two moves, on the imagined cards where they end about as far apart as they do on average.

    Most deals hide a small difference and a few exaggerate it, so the first one would mislead.
    """
    tried, is_mistake = [], cost >= view.game.coach.least_cost(view.next_rules)
    matches = (imagined(view, seed) for seed in range(_MOST_DEALS))
    # Where no card is hidden, all the deals are one.
    for _deal, (match, *_same) in groupby(matches, key=lambda each: each.rounds[-1].deal):
        lines = line_of(match, better), line_of(match, worse)
        gap = lines[0].result - lines[1].result
        if abs(gap - cost) <= cost / 2:
            return lines
        tried.append(((is_mistake and gap <= 0, abs(gap - cost)), lines))
    return min(tried, key=lambda each: each[0])[1]
