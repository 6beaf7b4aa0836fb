"""The deal of the day: the same cards and rivals for all who play the same rules."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from cardnight.cards import Cards
from cardnight.game import LEVELS, Rules
from cardnight.games import game_named
from cardnight.learn.exercise import Exercise, Response
from cardnight.learn.puzzles.positions import practice, settings_of
from cardnight.learn.student import Student
from cardnight.refusal import Refused
from cardnight.scene import Guide, Offer, commands, routes
from cardnight.store.history import FirstTry
from cardnight.store.notation import with_settings
from cardnight.table import Game, Match, Player
from cardnight.table.seats import kind_of_player
from cardnight.words import Problem, _

RIVALS = "normal"  # it does no search, so it plays alike on every machine

_SEATS = 4
_DEALS_A_DAY = 1000  # numbers, of which the first that is worth playing is taken
_LEAST_CHOICES = 4
_MOST_STEPS = 1000
_DEALS_KEPT = 32
_ANYBODY = Player("Anybody")


class DailyDeal(NamedTuple):
    game: Game
    rules: Rules
    day: date

    @property
    def hand(self) -> Cards:
        """The cards that the student is dealt."""
        match = self.dealt(_ANYBODY)
        return match.dealt_state.view(match.setup.lone_person).hand

    def dealt(self, player: Player) -> Match:
        return _dealt(self, _number(self), player)

    def resumed(self, player: Player, own_moves: Sequence[str]) -> Match:
        """Raises `Refused` if they were made under a release whose rivals played otherwise."""
        moves, start = iter(own_moves), self.dealt(player)
        return _played(start, lambda match: next(moves, None)) if own_moves else start

    def played_by(self, level: str) -> Match:
        bot, player = self.game.bot(level, _number(self), None), Player(kind_of_player(level))
        return _played(self.dealt(player), lambda match: bot.choose(_view(match)))


class Daily(Exercise, frozen=True, kw_only=True):
    student: Student
    day: date
    first_try: FirstTry | None  # as far as it has gone; None if this is a later one

    def guide(self, match: Match) -> Guide:
        if match.turn is None:
            told = _("Your result is {result:+,}. See what each level made of the same cards.")
            payoffs = match.rounds[-1].payoffs or ()
            text = told.format(result=sum(payoffs[seat] for seat in match.setup.local_seats))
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
        kept = replace(self.first_try, moves=(*self.first_try.moves, str(move)))
        self._keep(kept)
        return Response(replace(self, first_try=kept), move)

    @property
    def is_free_play(self) -> bool:
        return True

    def scripted(self, match: Match) -> Any:
        return _rivals_move(match)

    def record(self, match: Match) -> None:
        if self.first_try is not None:
            self._keep(replace(self.first_try, payoff=payoff_of(match)))

    def _keep(self, kept: FirstTry) -> None:
        student = self.student
        student.store.keep_first_try(student.person, self.start.setup.game, self.day, kept)


def today() -> date:
    return date.today()


def read_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Problem(_("There is no such puzzle.")) from None


def deal_for(student: Student, game: Game, rules: Rules, day: date) -> tuple[DailyDeal, FirstTry]:
    """With their first try at it. It has those rules, unless they began it under others."""
    kept = student.store.first_try(student.person.id, game, day)
    if kept.moves or kept.payoff is not None:
        with suppress(Problem, Refused):
            return DailyDeal(game, with_settings(game.default_rules, kept.settings), day), kept
    deal = DailyDeal(game, game.teaching.round_rules(rules), day)
    return deal, replace(kept, settings=settings_of(game, rules))


def open_daily(route: routes.DailyDeal, rules: Rules, student: Student) -> Daily:
    """A deal can be begun on its day, or from a button that was left open over midnight."""
    day, player = read_day(route.day), student.person.as_player()
    deal, kept = deal_for(student, game_named(route.game), rules, day)
    if kept.payoff is not None:
        return Daily(start=deal.dealt(player), student=student, day=day, first_try=None)
    if not kept.moves and day not in (today(), today() - timedelta(days=1)):
        raise Problem(_("That is not today's deal."))
    try:
        start = deal.resumed(player, kept.moves)
    except Refused:
        start, kept = deal.dealt(player), replace(kept, moves=())
    return Daily(start=start, student=student, day=day, first_try=kept)


@lru_cache(maxsize=_DEALS_KEPT)
def levels_rounds(deal: DailyDeal) -> dict[str, Match]:
    """Each level's round in the student's seat, as far as `play_levels` has got."""
    return {}


def play_levels(deal: DailyDeal) -> Iterator[None]:
    """Each step plays one level. The rounds are everybody's, so each is played once."""
    known = levels_rounds(deal)
    for level in LEVELS:
        if level not in known:
            known[level] = deal.played_by(level)
            yield


def payoff_of(match: Match) -> int:
    return match.dealt_state.payoffs[match.setup.local_seats[0]]


@lru_cache(maxsize=_DEALS_KEPT)
def _number(deal: DailyDeal) -> int:
    """A hand that a sound player would fold at once would make a dull day, so it is passed over."""

    def choices(number: int) -> int:
        match = _played(_dealt(deal, number, _ANYBODY), _rivals_move)
        seat = match.setup.lone_person
        return sum(len(state.view(seat).moves) > 1 for state in match.states(0))

    first = int(f"{deal.day:%Y%m%d}") * _DEALS_A_DAY
    numbers = range(first, first + _DEALS_A_DAY)
    return next((number for number in numbers if choices(number) >= _LEAST_CHOICES), first)


def _dealt(deal: DailyDeal, number: int, player: Player) -> Match:
    game, rules, _day = deal
    rivals, wallets = [RIVALS] * (_SEATS - 1), game.teaching.full_wallets(rules, _SEATS)
    setup = practice(game, rules, player, number % _SEATS, rivals, wallets)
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
    return match.dealt_state.view(match.turn)
