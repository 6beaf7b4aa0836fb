"""Turning the views that a bot is given into whole hands to learn from."""

from collections import defaultdict, deque
from collections.abc import Callable, Container, Iterator
from functools import partial

from cardnight.draw.bots.buckets import final_bucket
from cardnight.draw.bots.habits import Habits, Observation, Opponent
from cardnight.draw.bots.public_state import replay
from cardnight.draw.bots.situations import FIRST_BETTING, SECOND_BETTING
from cardnight.draw.moves import FOLD, Move
from cardnight.draw.view import View

_BACKLOG = 100


class Memory:
    """Opponents are known by how far to the left they sit, which holds when all move round."""

    def __init__(self) -> None:
        self._opponents: dict[tuple[int, int], Opponent] = defaultdict(Opponent)
        self._unfinished: dict[int | None, tuple[View, Move]] = {}  # the last decision, by seat
        self._lessons: deque[Callable[[], None]] = deque(maxlen=_BACKLOG)

    def habits(self, view: View) -> Habits:
        seats, own = len(view.stacks), view.seat or 0
        return Habits([self._opponents[seats, (seat - own) % seats] for seat in range(seats)])

    def decided(self, view: View, move: Move) -> None:
        self._move_on(view)
        self._unfinished[view.seat] = view, move

    def finished(self, view: View) -> None:
        self._move_on(view)
        self._lessons.append(partial(self._recall, view, None))

    def study(self, until: Callable[[], bool] = lambda: False) -> None:
        """Learn from the hands that are over. What there is no time for is kept for later."""
        while self._lessons and not until():
            self._lessons.popleft()()

    def _move_on(self, view: View) -> None:
        """A view of a new hand shows that the last one is over, even if its end was never seen."""
        last = self._unfinished.pop(view.seat, None)
        if last and not _same_hand(last[0], view):
            self._lessons.append(partial(self._recall, *last))

    def _recall(self, view: View, last_move: Move | None) -> None:
        self._lessons += lessons(view, self.habits(view), {view.seat}, last_move)


def lessons(
    view: View, habits: Habits, ignored: Container[int | None], last_move: Move | None = None
) -> Iterator[Callable[[], None]]:
    """For each seat but those `ignored`, what teaches `habits` its part in a hand."""
    observations = [Observation(*step) for step in replay(view)[0]]
    if last_move:
        observations += _unseen_ending(view, last_move)
    shown = {seat: final_bucket(showed.value) for seat, showed in view.shown.items()}
    for seat, opponent in enumerate(habits.players):
        own = [observation for observation in observations if observation.public.seat == seat]
        if own and seat not in ignored:
            yield partial(opponent.learn, own, shown.get(seat))


def _same_hand(one: View, other: View) -> bool:
    """Either may be the later, since a table can take moves back."""
    cards = [{*view.hand, *view.discarded} for view in (one, other)]
    return one.button == other.button and (cards[0] <= cards[1] or cards[1] <= cards[0])


def _unseen_ending(view: View, move: Move) -> list[Observation]:
    """What must have followed `move`, given that the seat was never asked again.

    Without it, only the opponents who played on would ever be seen.
    """
    public = replay(view)[1]
    stage, public = public.stage, public.after(move)
    ending = []
    while public.stage == stage and move != FOLD:
        facing = public.may_fold
        if stage == FIRST_BETTING and facing:
            ending.append(Observation(public, FOLD))
        elif public.awaits_opener:
            ending.append(Observation(public, public.stay))
        elif stage == SECOND_BETTING and move != view.all_in_move:
            ending.append(Observation(public, public.stay, or_folded=facing))
        else:
            break
        public = public.after(ending[-1].move)
    return ending
