"""The rest of a round of betting, for any number of players, cut down so that it can be solved."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from cardnight.draw.betting import Betting
from cardnight.draw.bots.public_state import PublicState, last_to_bet, most_in_play, nearest_wagers
from cardnight.draw.bots.situations import FIRST_BETTING
from cardnight.draw.moves import CALL, CHECK, FOLD, Move

_SIZE = 0.7  # of the pot, for each wager after the first move
_COMMITS = 0.6  # a wager of this share of what can be bet is all in instead


class Node(NamedTuple):
    betting: Betting
    seat: int | None  # to act; None when the round is over
    awaits_opener: bool
    button: int  # who bets last after the draw
    children: dict[Move, "Node"]

    @property
    def live(self) -> list[int]:
        return [seat for seat, out in enumerate(self.betting.folded) if not out]

    def acts_last(self, seat: int) -> bool:
        """After the draw."""
        return max(self.live, key=lambda n: (n - self.button - 1) % len(self.betting.bets)) == seat


def at_the_draw(public: PublicState, first_step: int) -> Node:
    """As the first round of betting ended."""
    return Node(
        replace(public.betting, step=first_step), None, False, last_to_bet(public.history), {}
    )


def betting_tree(public: PublicState, first_moves: Sequence[Move]) -> Node:
    """Each first move may be raised. A bet after it may be raised too, and twice in a duel."""
    own, start = public.seat, public.betting
    forced = start.level * (public.stage == FIRST_BETTING and not public.wagers_made)
    already_in = {own} | {seat for seat, bet in enumerate(start.bets) if bet > forced}
    is_duel = len(public.opponents(own)) == 1

    def grow(node: Node, move: Move, made: int, most: int, joined: set[int]) -> None:
        """`made` counts the round's wagers, and `joined` has the others who have come in since."""
        seat = node.seat
        assert seat is not None
        betting, opens = node.betting.after(seat, move), node.awaits_opener and move.is_wager
        turn, button = betting.next_to_act(seat), seat - 1 if opens else node.button
        child = Node(betting, turn, node.awaits_opener and not opens, button, {})
        node.children[move] = child
        if turn is not None:
            made += move.is_wager
            joined = joined if move in (FOLD, CHECK) else (joined | {seat}) - already_in
            joining = len((joined | {turn}) - already_in)
            may_wager = made < most and joining <= _most_joining(made + 1)
            moves = _moves(betting, turn, may_wager)
            is_shut_out = joining > max(len(joined), _most_joining(made))
            for later in moves[:1] if is_shut_out else moves:
                grow(child, later, made, most, joined)

    root = Node(start, own, public.awaits_opener, last_to_bet(public.history), {})
    for move in first_moves:
        most = max(2, public.wagers_made + move.is_wager + 1) + is_duel
        grow(root, move, public.wagers_made, most, set())
    return root


def _most_joining(wagers: int) -> int:
    """How many more opponents may come into a pot with so many wagers. More seldom would."""
    return 4 if wagers <= 1 else 2 if wagers == 2 else 1


def _moves(betting: Betting, seat: int, may_wager: bool) -> list[Move]:
    owes = betting.level > betting.bets[seat]
    moves = [FOLD, CALL] if betting.to_call(seat) else [CALL if owes else CHECK]
    if not may_wager:
        return moves
    size = betting.pot_sized(seat, _SIZE)
    most = most_in_play(betting, seat)
    return moves + nearest_wagers(betting, seat, [most if size >= _COMMITS * most else size])
