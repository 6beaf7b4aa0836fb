"""What both games implement, so that tables, bots and tests can treat them alike."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import Field
from types import UnionType
from typing import Any, ClassVar, NamedTuple, Protocol, Self, TypeVar, cast, runtime_checkable

from msgspec import Struct

from cardnight.cards import Cards
from cardnight.refusal import Reason, Refused

LEVELS = ("easy", "normal", "hard", "expert")

ViewT_contra = TypeVar("ViewT_contra", contravariant=True)
MoveT_co = TypeVar("MoveT_co", covariant=True)
T = TypeVar("T")


class Rules(Protocol):
    """A game's house rules: a frozen dataclass, whose fields are the settings."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    def __hash__(self) -> int: ...


class Turn(NamedTuple):
    """A move that has been made, as the whole table saw it."""

    seat: int
    move: str  # its text, except that a poker draw names no discard: `draw 2`


class View(Protocol):
    """What one seat may know of a round. Seat `None` is an onlooker, who holds no cards."""

    @property
    def seat(self) -> int | None: ...

    @property
    def turn(self) -> int | None: ...

    @property
    def hand(self) -> Cards: ...

    @property
    def moves(self) -> Sequence[Any]:
        """The legal moves; empty unless it is this seat's turn."""

    @property
    def events(self) -> Sequence[Any]:
        """All that has happened in the round. Events hold public facts only."""

    @property
    def history(self) -> tuple[Turn, ...]:
        """The moves so far. Unlike `events`, it is public and keeps its form."""

    @property
    def payoffs(self) -> tuple[int, ...]: ...


class State(Protocol):
    """One round at one moment, hidden cards included. It never changes."""

    @property
    def turn(self) -> int | None:
        """The seat to act, or `None` when the round is over."""

    @property
    def payoffs(self) -> tuple[int, ...]:
        """What each seat won or lost: zeros until the round is over, and always summing to zero."""

    @property
    def hands(self) -> tuple[Cards, ...]: ...

    def view(self, seat: int | None) -> View: ...

    def check(self, move: Any) -> Any:
        """`move` as a value, if the seat to act may make it. Raises `IllegalMove`."""

    def play(self, move: Any) -> Self:
        """The state after `move`, given as a move or as its text. Raises `IllegalMove`."""


class Bot(Protocol[ViewT_contra, MoveT_co]):
    def choose(self, view: ViewT_contra) -> MoveT_co: ...


@runtime_checkable
class Learner(Protocol):
    """A bot that wants to see how each round ended, to learn its opponents' habits."""

    def observe(self, view: Any) -> None: ...


class Appraisal(Struct, frozen=True, gc=False):
    """The expert's opinion of one move, formed from a view alone."""

    move: Any
    value: float  # expected payoff of the whole round, in points or chips
    error: float  # standard error of the gap between `value` and the best move's
    chance: float  # of winning the round


def without_numpy(value: T) -> T:
    """NumPy's numbers and arrays as Python's own, also inside a list or tuple."""
    plain: Any = value
    if type(plain) is int:
        return value
    if type(plain) in (list, tuple):
        plain = type(plain)(map(without_numpy, plain))
    elif hasattr(plain, "tolist"):
        plain = plain.tolist()
    return cast(T, plain)


def drop_numpy(rules: object) -> None:
    """For a frozen dataclass that is being made."""
    vars(rules).update({name: without_numpy(value) for name, value in vars(rules).items()})


def rules_from(given: T | str, presets: Mapping[str, T]) -> T:
    """Rules of the game that has `presets`, or the name of one of those."""
    if isinstance(given, str):
        check_choice("rules", str(given), presets)
        return presets[given]
    name, usual = next(iter(presets.items()))
    check_argument("rules", given, type(usual), f'"{name}"')
    return given


def check_argument(name: str, value: object, kind: type | UnionType, example: str) -> None:
    if not isinstance(value, kind):
        raise Refused(Reason.WRONG_ARGUMENT, setting=name, value=value, example=example)


def by_seat(name: str, items: Iterable[T], example: str) -> list[T]:
    if isinstance(items, str) or not isinstance(items, Iterable):
        raise Refused(Reason.WRONG_ARGUMENT, setting=name, value=items, example=example)
    return without_numpy(list(items))


def check_seat(seat: int, players: int) -> int:
    """The seat as an `int`."""
    if not isinstance(seat, int):
        seat = without_numpy(seat)
    if not isinstance(seat, int) or not 0 <= seat < players:
        raise Refused(Reason.NO_SUCH_SEAT, seat=seat, last=players - 1)
    return seat


def check_players(players: int, allowed: range) -> None:
    if not isinstance(players, int) or players not in allowed:
        raise Refused(Reason.PLAYER_COUNT, players=players, least=allowed[0], most=allowed[-1])


def check_choice(setting: str, value: object, choices: Collection[object]) -> None:
    # Types are compared because 1 == True and 3.0 == 3.
    if not any(type(value) is type(choice) and value == choice for choice in choices):
        raise Refused(Reason.NOT_A_CHOICE, setting=setting, value=value, choices=tuple(choices))


def check_range(setting: str, value: object, least: int, most: int) -> None:
    if type(value) is not int or not least <= value <= most:
        raise Refused(Reason.NOT_IN_RANGE, setting=setting, value=value, least=least, most=most)


def check_bot(name: str, names: Collection[str], seed: int | None, seconds: float | None) -> None:
    check_argument("seed", seed, int | float | str | bytes | None, "7")
    if name not in names:
        raise Refused(Reason.UNKNOWN_BOT, name=name, choices=tuple(names))
    if seconds is not None and not (isinstance(seconds, int | float) and seconds > 0):
        raise Refused(Reason.BAD_SECONDS, value=seconds)


def check_has_moves(view: View, kind: type = object) -> None:
    """`kind` is the game's own view, for what the Python interface may hand anything."""
    check_argument("view", view, kind, "state.view(state.turn)")
    if not view.moves:
        raise Refused(Reason.NO_MOVE_TO_CHOOSE)


def replaced(items: tuple[T, ...], seat: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[seat] = item
    return tuple(changed)
