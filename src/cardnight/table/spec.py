"""All that the rest of the program may ask of a game. `games/` has one `Spec` for each."""

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import inf
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from msgspec import Struct

from cardnight.cards import Cards
from cardnight.game import Appraisal, Bot, Rules, State, View
from cardnight.refusal import Reason, Refused
from cardnight.scene import Insight, Note, Preview, Scene
from cardnight.scene.rules import HouseRule, Rulebook
from cardnight.table.lessons import Teaching
from cardnight.table.match import Match, Round
from cardnight.table.recall import Recalling
from cardnight.table.setup import Setup
from cardnight.table.view import TableView
from cardnight.words import _

R = TypeVar("R", bound=Rules)
V = TypeVar("V", bound=View)
M = TypeVar("M")


class Terms(Struct, frozen=True, kw_only=True):
    """A game's own words for what both have, in the language in force."""

    aim: str
    rounds: str  # `Hands`
    round_number: str  # `Hand {number}`
    rounds_won: str
    mean: str  # `Chips a hand`
    settling: str  # the heading over who pays whom
    totals_note: str  # why a total in the standings may not be a score at the table
    in_advance: str  # the move that can be chosen before one's turn
    timeout: str  # what the turn clock does at zero
    play: str  # the lobby's button
    play_anew: str  # the same, beside Continue


class Typed(NamedTuple):
    """What a typed line means: the moves that it may stand for, the likeliest first.

    With none, it is a wager that lacks its amount.
    """

    moves: tuple[str, ...]
    at_once: bool = False  # otherwise the move is only made ready, and Enter plays it


class Contrast(NamedTuple):
    """Why one move is better than another, in whole sentences."""

    theme: str  # one of `Coach.themes`
    merit: str  # true of the better move, and false of the worse
    fault: str  # true of the worse move, and false of the better
    ground: str  # the key of the fact that it rests on, which a benchmark checks

    @classmethod
    def general(cls, theme: str) -> "Contrast":
        """For want of a fact, so with no ground."""
        merit = _("It does better when the expert plays the round on.")
        return cls(theme, merit, _("It does worse when the expert plays the round on."), "")


class Coach(Struct, Generic[R, V, M], frozen=True, kw_only=True):
    # The most promising moves, best first, with the one given if any. See `coach.evaluate`.
    appraise: Callable[[TableView[R, V], M | None], list[Appraisal]]
    label: Callable[[M, V], str]  # no two moves share one
    # `+3.2 points, wins 41%`; 100% only when proved
    expected: Callable[[Appraisal, TableView[R, V]], str]
    # Of the better move and the worse.
    contrast: Callable[[Appraisal, Appraisal, TableView[R, V]], Contrast]
    # The rest of the hand after a move, split into plays. Each single is a group of its own.
    leaves: Callable[[M, V], tuple[Cards, ...]] = lambda move, view: ()
    insights: Callable[[TableView[R, V]], tuple[Insight, ...]]  # for the seat on turn
    # For `coach.lines`: a quick expert's move; and, by a seed, a likely deal with the moves so far.
    quick_move: Callable[[V], M]
    imagine: Callable[[V, int], tuple[Any, Sequence[M]]]
    # Roughly how much more the first move wins than the second, if that can be told at a glance.
    quick_gap: Callable[[V, M, M], float] = lambda view, move, other: inf
    # The moves that are proved to win, whatever the others hold or do. It needs no compiled code.
    sure_wins: Callable[[V], Sequence[M]] = lambda view: ()
    # Whether a move is so like a better one that advice should leave it out.
    alike: Callable[[M, M, V], bool]
    themes: Mapping[str, str]  # the kinds of mistake, with names to be translated
    amount: Callable[[float, str], str]  # `1.5 points`, with that format for its sign
    least_cost: Callable[[R], float]  # a move that loses less is no mistake
    is_ready: Callable[[], bool] = lambda: True  # whether `appraise` would start at once
    # A rougher `appraise` for as long as that would have to wait, and then None.
    first_opinion: Callable[[V], list[Appraisal] | None] = lambda view: None
    # Odds: for the seat on turn, which takes a moment; and for a move being put together.
    turn_note: Callable[[TableView[R, V]], Note | None] = lambda view: None
    move_note: Callable[[V, str], Note | None] = lambda view, move: None


class Judging(Struct, Generic[V], frozen=True, kw_only=True):
    """What a review asks of a game, besides its `Coach`."""

    stake: Callable[[V], float]  # a move that gives up this much is half accurate
    contenders: Callable[[V], Sequence[int]]  # the seats that are still in the round
    levels: Mapping[str, float]  # the mean shortfall of each, from `benchmarks.rating --fit`
    # If how much can be lost depends much on the table, a choice is rated against this bot's.
    par_bot: str = ""
    habits: Mapping[str, str] = {}  # ways to play a round, with names to be translated
    habits_shown: Callable[[V], Iterable[str]] = lambda view: ()  # by the seat, at a round's end


class WrittenDeal(NamedTuple):
    """A deal of either game, as it is stored."""

    hands: tuple[Cards, ...]
    leader: int | None = None
    button: int | None = None
    reserves: tuple[Cards, ...] = ()
    redeals: int = 0
    live_blinds: tuple[int, ...] = ()


class Stored(Struct, Generic[R], frozen=True, kw_only=True):
    # Written only where they differ from their defaults, so that a match from before they
    # existed keeps its checksums and its fingerprint.
    later_settings: frozenset[str]
    write_deal: Callable[[Any], WrittenDeal]
    read_deal: Callable[[WrittenDeal, Match], object]
    shuffle_like: Callable[[Any, R, random.Random], Any]  # other cards for the same seats


NOT_BY_CHANCE = (0, 0, 0)


class Luck(Struct, Generic[R], frozen=True, kw_only=True):
    """Hands fall into classes, whose counts show whether the deal is fair."""

    classes: Callable[[], Sequence[str]]
    # From how many cards chance chose a seat's hand, how many it chose, and their class.
    # It is `NOT_BY_CHANCE` if the rules make some hands likelier than a shuffle would.
    holding: Callable[[R, Round, int], tuple[int, int, int]]
    ways: Callable[[int, int], Sequence[int]]  # to each class, for such a choice


class Unit(NamedTuple):
    """What the arena counts payoffs in."""

    size: int
    key: str
    heading: str


class Arena(Struct, Generic[R], frozen=True, kw_only=True):
    batch: int  # how many deals a bot lives for
    deal: Callable[[R, int, int, random.Random], State]  # for so many seats, deal number so much
    unit: Callable[[R], Unit]


class Spec(Struct, Generic[R, V, M], frozen=True, kw_only=True, eq=False):
    """`R`, `V` and `M` are the engine's rules, view and move."""

    key: str  # on the command line, and in what is stored
    aliases: tuple[str, ...] = ()  # what else may be typed for it in a menu
    players: range
    has_wallets: bool = False  # people keep their chips from one match to the next
    scores_are_gains: bool = False  # a match's scores are what was won and lost, with a sign
    opens_on_menu: bool = False  # its command shows the game's menu, and not the table at once
    emblem: Cards
    # People are asked before each deal and may sit it out, and nobody bets for them unasked.
    has_betting: bool = False
    presets: Mapping[str, R]  # the default first
    preset_names: Mapping[str, str]  # to be translated
    bot_names: tuple[str, ...]  # the levels and the arena's baselines
    bot: Callable[[str, int | None, float | None], Bot[V, M]]  # with a seed, and seconds a move
    # The same for a table, where it may play in the character of its avatar, given first.
    seated_bot: Callable[[int, str, int | None, float | None], Bot[V, M]]
    warm_up: Callable[[], None] = lambda: None  # start preparing its strong bots
    weakness: Callable[[], Refused | None] = lambda: None  # why those cannot do their best
    brief: Callable[[Bot[V, M], Match], None] = lambda bot, match: None  # before each of its moves
    new_match: Callable[[Setup], Match]
    check_seats: Callable[[R, int], None] = lambda rules, seats: None  # raises `Refused` if too few
    # The chips that everybody starts with, in a game for chips. With 0, they bring their wallets.
    buy_in: Callable[[R], int] = lambda rules: 0
    with_buy_in: Callable[[R, int], R] = lambda rules, chips: rules

    title: Callable[[R], str]
    terms: Callable[[], Terms]
    round_count: Callable[[int], str]
    deal_label: Callable[[R], str]  # of the button that starts a round under these rules
    explain: Callable[[Refused], str | None]  # the refusals that are its own
    rulebook: Callable[[R], Rulebook]
    # By the names of their groups. What `R` has now is among the choices.
    house_rules: Callable[[R], Mapping[str, Sequence[HouseRule]]]
    # What else a form changes with that setting, given all the values as they now are.
    entailed: Callable[[str, Mapping[str, Any]], dict[str, Any]]
    contradictions: Mapping[Reason, str]  # in a form's words, not a file's; to be translated

    stage: Callable[[TableView[R, V], Scene], None]  # fills in what is the game's own
    preview: Callable[[M, V], Preview]  # of a legal move
    to_beat: Callable[[V], str]  # the play on the table or the bet to call, if there is one
    read_typed: Callable[[str, V], Typed]  # on one's turn. Raises `Refused` or `Problem`.
    typing_help: Callable[[], list[tuple[str, str]]]  # examples, each with what it does

    coach: Coach[R, V, M]
    judging: Judging[V]
    teaching: Teaching[R, V]
    recalling: Recalling[R]
    stored: Stored[R]
    luck: Luck[R]
    arena: Arena[R]

    def __repr__(self) -> str:
        return self.key

    @property
    def name(self) -> str:
        return self.title(self.default_rules)

    @property
    def default_rules(self) -> R:
        return next(iter(self.presets.values()))

    def preset_of(self, rules: R) -> str | None:
        return next((name for name, preset in self.presets.items() if preset == rules), None)

    def rules_name(self, rules: R) -> str:
        """It knows only the presets. `store.saved_rules` knows a family's names too."""
        # A buy-in is named beside the stakes, and makes no house rules of a preset.
        preset = self.preset_of(self.with_buy_in(rules, 0))
        return _("House rules") if preset is None else _(self.preset_names[preset])

    def round_name(self, number: int) -> str:
        return self.terms().round_number.format(number=number)


Game: TypeAlias = Spec[Any, Any, Any]
