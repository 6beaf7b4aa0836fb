"""The deal of the day: the same cards and the same rivals for everybody, and for each level."""

from collections.abc import Callable, Iterator
from datetime import date, timedelta
from functools import lru_cache
from itertools import count
from typing import Any

from msgspec.structs import replace

from cardnight.cards import Cards
from cardnight.game import LEVELS
from cardnight.games import game_named
from cardnight.learn.exercise import Exercise, Response
from cardnight.learn.puzzles.shipped import practice
from cardnight.learn.student import Student
from cardnight.refusal import Refused
from cardnight.scene import Guide, Offer, commands, routes
from cardnight.store.history import FirstTry
from cardnight.table import Game, Match, Player
from cardnight.words import Problem, _

RIVALS = "normal"  # it does no search, so it plays alike on every machine

_SEATS = 4
_DEALS_A_DAY = 1000  # numbers, of which the first that is worth playing is taken
_LEAST_CHOICES = 4
_MOST_STEPS = 1000
_ANYBODY = Player("Anybody")

_level_payoffs: dict[tuple[Game, date], dict[str, int]] = {}  # as far as they are known


class Daily(Exercise, frozen=True, kw_only=True):
    student: Student
    day: date
    first_try: FirstTry | None  # as far as it has gone; None if this is a later one

    def guide(self, match: Match) -> Guide:
        if match.turn is None:
            text = _("The round is over. See what each level made of the same cards.")
        elif self.first_try is None:
            text = _("This try is only for practice.")
        else:
            text = _("Everybody gets these cards today. Your first try counts.")
        return Guide(_("Deal of the day"), text)

    def offers(self, match: Match) -> tuple[Offer, ...]:
        if match.turn is not None:
            return ()
        results = routes.DailyResults(match.setup.game.key, self.day.isoformat())
        return (Offer(_("Compare"), commands.Go(results)),)

    def answered(self, match: Match, move: Any) -> Response:
        """Each move is kept before it is made, so that leaving gives no second first try."""
        if self.first_try is None:
            return Response(self, move)
        kept = FirstTry((*self.first_try.moves, str(move)))
        self._keep(kept)
        return Response(replace(self, first_try=kept), move)

    @property
    def is_free_play(self) -> bool:
        return True

    def scripted(self, match: Match) -> Any:
        return _rivals_move(match)

    def record(self, match: Match) -> None:
        if self.first_try is not None:
            self._keep(replace(self.first_try, payoff=_payoff(match)))

    def _keep(self, kept: FirstTry) -> None:
        student = self.student
        student.store.keep_first_try(student.person, self.start.setup.game, self.day, kept)


def today() -> date:
    return date.today()


def open_daily(route: routes.DailyDeal, student: Student) -> Daily:
    """A deal can be begun on its day, or from a button that was left open over midnight."""
    game, day = game_named(route.game), read_day(route.day)
    kept = student.store.first_try(student.person.id, game, day)
    if kept == FirstTry() and day not in (today(), today() - timedelta(days=1)):
        raise Problem(_("That is not today's deal."))
    start = _dealt(game, _number(game, day), student.person.as_player())
    if kept.payoff is not None:
        return Daily(start=start, student=student, day=day, first_try=None)
    try:
        moves = iter(kept.moves)
        start = _played(start, lambda match: next(moves, None)) if kept.moves else start
    except Refused:  # it was begun with a release whose rivals played otherwise
        kept = FirstTry()
    return Daily(start=start, student=student, day=day, first_try=kept)


def read_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Problem(_("There is no such puzzle.")) from None


def hand_of_the_day(game: Game, day: date) -> Cards:
    match = _dealt(game, _number(game, day), _ANYBODY)
    assert match.state is not None
    return match.state.view(match.setup.lone_person).hand


def level_payoffs(game: Game, day: date) -> dict[str, int]:
    """What each level won with that day's cards, as far as `play_levels` has got."""
    return dict(_level_payoffs.get((game, day), {}))


def play_levels(game: Game, day: date) -> Iterator[None]:
    """Each step plays one level. The results are everybody's, so each is worked out once."""
    known = _level_payoffs.setdefault((game, day), {})
    for level in LEVELS:
        if level not in known:
            known[level] = level_payoff(game, day, level)
            yield


def level_payoff(game: Game, day: date, level: str) -> int:
    number = _number(game, day)
    bot = game.bot(level, number, None)
    return _payoff(_played(_dealt(game, number, _ANYBODY), lambda match: bot.choose(_view(match))))


@lru_cache(maxsize=16)
def _number(game: Game, day: date) -> int:
    """A hand that a sound player would fold at once would make a dull day, so it is passed over."""

    def choices(number: int) -> int:
        match = _played(_dealt(game, number, _ANYBODY), _rivals_move)
        seat = match.setup.lone_person
        return sum(len(state.view(seat).moves) > 1 for state in match.states(0))

    numbers = count(int(f"{day:%Y%m%d}") * _DEALS_A_DAY)
    return next(number for number in numbers if choices(number) >= _LEAST_CHOICES)


def _dealt(game: Game, number: int, player: Player) -> Match:
    setup = practice(game, player, number % _SEATS, [RIVALS] * (_SEATS - 1))
    return game.new_match(replace(setup, seed=number)).dealt()


def _played(match: Match, own_move: Callable[[Match], Any]) -> Match:
    """To the end, or until there is no `own_move`."""
    while match.turn is not None:
        move = own_move(match) if match.turn == match.setup.lone_person else _rivals_move(match)
        if move is None:
            break
        match = match.played(move)
    return match


def _rivals_move(match: Match) -> Any:
    """It follows from the deal and the moves so far, and from nothing else."""
    seed = (match.setup.seed or 0) * _MOST_STEPS + match.step
    return match.setup.game.bot(RIVALS, seed, None).choose(_view(match))


def _view(match: Match) -> Any:
    assert match.state is not None
    return match.state.view(match.turn)


def _payoff(match: Match) -> int:
    assert match.state is not None
    return match.state.payoffs[match.setup.local_seats[0]]
