"""A view in the core's terms, and the core's moves in the engine's."""

from copy import deepcopy

from cardnight.bigtwo.bots.core.bits import DECK, lowest_few
from cardnight.bigtwo.bots.core.inference import MOST_TURNS, Guess
from cardnight.bigtwo.bots.core.packed_rules import NOTHING, pack
from cardnight.bigtwo.bots.core.plays import list_plays
from cardnight.bigtwo.bots.core.position import SEATS, Position, make_move
from cardnight.bigtwo.events import Dealt, Passed, Placed, Played, WentOut
from cardnight.bigtwo.moves import PASS, Move
from cardnight.bigtwo.ranking import ranking_for
from cardnight.bigtwo.view import View


class EncodedView:
    """Of a seat's view. Until the round's end shows them, other hands are stand-ins."""

    def __init__(self, view: View) -> None:
        dealt, seat = view.events[0], view.seat
        assert isinstance(dealt, Dealt)
        assert seat is not None
        self._ranking = ranking = ranking_for(view.rules)
        self.rules = pack(view.rules, len(view.counts))

        history, played, known = [], [0] * SEATS, {seat: view.hand}
        for event in view.events:
            match event:
                case Played(mover, play):
                    history.append(self.number(play))
                    played[mover] |= play.mask
                case Passed():
                    history.append(NOTHING)
                case Placed(finisher, _place, cards):
                    known[finisher] = cards
                case WentOut(_winner, penalties):
                    known |= {owed.seat: owed.cards for owed in penalties}

        hand = ranking.mask(view.hand)
        earlier = ranking.mask(dealt.gone)
        hidden = DECK & ~hand & ~sum(played) & ~earlier
        opening = 0
        if dealt.by_opening_card:
            opening = lowest_few(history[0] if history else hand, 1)
            hidden &= -opening  # nobody was dealt a lower card
        hands, left = [0] * SEATS, hidden
        for each, held in enumerate(view.counts):
            hands[each] = ranking.mask(known[each]) if each in known else lowest_few(left, held)
            left &= ~hands[each]
        self.sees_all = len(view.counts) == 2 and not left

        padded = history + [NOTHING] * (MOST_TURNS - len(history))
        self.guess = Guess(seat, hidden, len(history), padded, played, hands)
        first_hands = list(map(int.__or__, hands, played))
        self.start = Position(first_hands, dealt.leader, opening, gone=earlier)
        self.now = deepcopy(self.start)
        for move in history:
            make_move(self.rules, self.now, move)

    def number(self, move: Move) -> int:
        found = [NOTHING]
        if move is not PASS:
            list_plays(self.rules, move.mask, 1 << move.kind, False, found, 0)
        return found[0]

    def move(self, number: int) -> Move:
        return self._ranking.combination(int(number) & DECK) or PASS
