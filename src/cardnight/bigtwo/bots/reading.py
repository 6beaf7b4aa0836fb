"""A view in the core's terms, and the core's moves in the engine's."""

from copy import deepcopy

from cardnight.bigtwo.bots.core.bits import DECK, lowest_few
from cardnight.bigtwo.bots.core.inference import MOST_TURNS, Guess
from cardnight.bigtwo.bots.core.laws import NOTHING, laws_for
from cardnight.bigtwo.bots.core.plays import list_plays
from cardnight.bigtwo.bots.core.position import SEATS, Position, make_move
from cardnight.bigtwo.events import Dealt, Passed, Played
from cardnight.bigtwo.moves import PASS, Move
from cardnight.bigtwo.ranking import ranking_for
from cardnight.bigtwo.view import View


class Reading:
    """Of the view of the seat to act. Each other hand is a stand-in of the right size."""

    def __init__(self, view: View) -> None:
        dealt, seat = view.events[0], view.turn
        assert isinstance(dealt, Dealt)
        assert seat is not None
        self._ranking = ranking_for(view.rules)
        self.laws = laws_for(view.rules, len(view.counts))

        history, played = [], [0] * SEATS
        for event in view.events:
            if isinstance(event, Played):
                history.append(self.number(event.play))
                played[event.seat] |= event.play.mask
            elif isinstance(event, Passed):
                history.append(NOTHING)

        hand = self._ranking.mask(view.hand)
        hidden = DECK & ~hand & ~sum(played)
        opening = 0
        if dealt.by_opening_card:
            opening = lowest_few(history[0] if history else hand, 1)
            hidden &= -opening  # nobody was dealt a lower card
        hands, left = [0] * SEATS, hidden
        for each, held in enumerate(view.counts):
            hands[each] = hand if each == seat else lowest_few(left, held)
            left &= ~hands[each]
        self.sees_all = len(view.counts) == 2 and not left

        padded = history + [NOTHING] * (MOST_TURNS - len(history))
        self.guess = Guess(seat, hidden, len(history), padded, played, hands)
        self.start = Position(list(map(int.__or__, hands, played)), dealt.leader, opening)
        self.now = deepcopy(self.start)
        for move in history:
            make_move(self.laws, self.now, move)

    def number(self, move: Move) -> int:
        found = [NOTHING]
        if move is not PASS:
            list_plays(self.laws, move.mask, 1 << move.kind, False, found, 0)
        return found[0]

    def move(self, number: int) -> Move:
        return self._ranking.combination(int(number) & DECK) or PASS
