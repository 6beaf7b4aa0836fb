"""The form in which a game writes its lessons. `learn/lessons.py` plays them.

Cards are written with the signs of their suits. Moves are picked out by shell patterns of their
text, with `|` between alternatives: `8?` is any single eight, and `bet *` is any bet. Sentences are
translated when they are shown. They may name the game's `facts`, and the players after the student
as `{next}`, `{second}` and `{third}`.
"""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from msgspec import Struct

from cardnight.cards import SUIT_SIGNS
from cardnight.game import Rules, View
from cardnight.refusal import Reason
from cardnight.table.setup import Setup

R = TypeVar("R", bound=Rules)
V = TypeVar("V", bound=View)

STUDENT = 0  # their seat


class _Conditional(Struct, frozen=True, kw_only=True):
    when: Callable[[Any], object] = lambda rules: True  # under other rules it is left out


class Say(_Conditional, frozen=True):
    """Something to read before going on."""

    text: str
    cards: str = ""  # to show beside it


class Ask(Say, frozen=True, kw_only=True):
    """A move to find."""

    right: str
    praise: str = ""  # to read before going on
    # Why each other legal move is wrong. The first pattern that fits has its say.
    wrong: Mapping[str, str] = {}
    illegal: Mapping[Reason, str] = {}  # in place of the table's own refusal


class Role(Struct, frozen=True):
    """One seat's cards and planned moves, in its game's notation.

    The student's plan is what came before the position. A rival whose plan has run out makes the
    move that risks least.
    """

    cards: str
    plan: str = ""
    bets: float | None = None  # a short stack: how many least bets it has beyond the stakes


class Step(_Conditional, frozen=True):
    """A position. Each of its beats waits for the student's turn, or for the end of their round."""

    roles: tuple[Role, ...]
    beats: tuple[Say, ...]
    first: int | None = STUDENT  # the leader or the button; with None, the rules choose
    guided: bool = False  # after the beats, the round is played out freely against gentle bots


class Lesson(Struct, frozen=True):
    key: str
    title: str
    summary: str
    steps: tuple[Step, ...]

    def steps_under(self, rules: Rules) -> tuple[Step, ...]:
        return tuple(step for step in self.steps if step.when(rules))


class Teaching(Struct, Generic[R, V], frozen=True, kw_only=True):
    basics: tuple[Lesson, ...]
    strategy: tuple[Lesson, ...]  # one for each of the coach's themes, under its key
    # Those that the second course is played under, where its answers depend on a mere amount.
    strategy_rules: Callable[[R], R] = lambda rules: rules
    # The same rules for a round that stands alone, as a puzzle does: without the match's own.
    round_rules: Callable[[R], R]
    full_wallets: Callable[[R, int], tuple[int, ...]] = lambda rules, seats: ()  # for such a round
    # The signs that stand for ♣♦♥♠, wherever a lesson writes those.
    suits: Callable[[R], str] = lambda rules: SUIT_SIGNS
    # Of a step whose suits are settled: the chips that each seat brings, and the game's `Deal`.
    wallets: Callable[[Step, R], tuple[int, ...]] = lambda step, rules: ()
    deal: Callable[[Step, Setup], Any]
    planned: Callable[[str, V], str | None]  # the move that a plan makes now, until it runs out
    facts: Callable[[V], Mapping[str, object]]
    tip: Callable[[V], str]  # for any moment of a guided round, to be translated
