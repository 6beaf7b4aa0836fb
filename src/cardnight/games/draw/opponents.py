"""What the opponents at a table have shown of themselves in its earlier hands."""

from copy import deepcopy
from functools import lru_cache
from typing import cast

from cardnight.draw.bots.habits import Habits, Opponent
from cardnight.draw.bots.memory import lessons
from cardnight.draw.bots.reads import Reads, reads_of
from cardnight.draw.rules import Rules
from cardnight.draw.view import View
from cardnight.game import check_has_moves
from cardnight.table import TableView
from cardnight.table.earlier import EarlierRounds


def reads_at(table: TableView[Rules, View]) -> Reads:
    """For the seat on turn. All that the coach says of a position starts from these."""
    view = table.dealt_round
    check_has_moves(view)
    habits = _habits(table.earlier, len(view.stacks))
    rivals = [seat for seat, out in enumerate(view.folded) if not out and seat != view.seat]
    return reads_of(view, habits if habits.seen_in(rivals) else None)


@lru_cache(maxsize=24)
def _habits(earlier: EarlierRounds, seats: int) -> Habits:
    if not earlier:
        return Habits([Opponent() for _ in range(seats)])
    habits = deepcopy(_habits(earlier.but_the_last(), seats))
    ended, absent = earlier.last()
    for lesson in lessons(cast(View, ended), habits, absent):
        lesson()
    taken = earlier.taken_since()
    return Habits([Opponent() if n in taken else each for n, each in enumerate(habits.players)])
