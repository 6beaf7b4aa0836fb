"""Why something was refused, as a value. `games.explain` gives its sentence."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, ClassVar


class Reason(Enum):
    # Cards and deals
    UNKNOWN_CARD = auto()
    REPEATED_CARD = auto()
    TEXT_TOO_LONG = auto()
    PLAYER_COUNT = auto()
    NO_SUCH_SEAT = auto()
    EMPTY_HAND = auto()
    NOT_FIVE_CARDS = auto()
    BAD_STACKS = auto()
    HANDS_AND_SEATS = auto()

    # Moves in either game
    ROUND_OVER = auto()
    NOT_HELD = auto()
    NO_CARDS = auto()

    # Big Two moves
    NOT_A_PLAY = auto()
    KIND_SWITCHED_OFF = auto()
    OPENING_CARD_MISSING = auto()
    LEADER_CANNOT_PASS = auto()
    WRONG_KIND = auto()
    TOO_LOW = auto()
    HIGHEST_SINGLE_DUE = auto()
    MUST_BEAT_SINGLE = auto()

    # Poker moves
    UNKNOWN_MOVE = auto()
    BAD_AMOUNT = auto()
    TIME_TO_BET = auto()
    TIME_TO_DRAW = auto()
    FACING_A_BET = auto()
    NOT_FACING_A_BET = auto()
    RAISE_NOT_BET = auto()
    BET_NOT_RAISE = auto()
    TOO_SHORT_TO_RAISE = auto()
    NOBODY_TO_RAISE = auto()
    RAISING_NOT_REOPENED = auto()
    BETTING_CAPPED = auto()
    OPENING_NEEDS_JACKS = auto()
    WAGER_TOO_SMALL = auto()
    WAGER_OVER_WALLET = auto()
    WAGER_OVER_LIMIT = auto()
    TOO_MANY_DISCARDS = auto()
    FOUR_NEEDS_AN_ACE = auto()

    # House rules and bots
    NOT_A_CHOICE = auto()
    NOT_IN_RANGE = auto()
    BAD_SUIT_ORDER = auto()
    BAD_STRAIGHT = auto()
    REPEATED_STRAIGHT = auto()
    NO_STRAIGHTS_LISTED = auto()
    BAD_STEPS = auto()
    PLACES_HAVE_NO_PENALTIES = auto()
    PAIRWISE_NEEDS_LOSERS_PAY = auto()
    PAIRWISE_NEEDS_POINTS = auto()
    NO_SPARE_CARD = auto()
    BAD_BLINDS = auto()
    JACKS_WITH_BLINDS = auto()
    NOTHING_AT_STAKE = auto()
    ACE_NEEDS_DRAW_OF_THREE = auto()
    TOURNAMENT_NEEDS_BUY_IN = auto()
    HANDS_AND_MINUTES = auto()
    BAD_PRIZES = auto()
    PRIZES_NEED_TOURNAMENT = auto()
    TOO_MANY_PRIZES = auto()
    WRONG_DOUBLINGS = auto()
    TOURNAMENT_UNDER_WAY = auto()
    NOTHING_TO_SHOW = auto()
    WRONG_ARGUMENT = auto()
    UNKNOWN_BOT = auto()
    BAD_SECONDS = auto()
    NO_MOVE_TO_CHOOSE = auto()
    NO_COMPILER = auto()
    COMPILER_FAILED = auto()

    # The table
    BAD_NAME = auto()
    REPEATED_NAME = auto()
    UNKNOWN_SEAT = auto()
    NOT_YOUR_TURN = auto()
    STALE_MOVE = auto()
    TOO_LATE = auto()
    ROUND_NOT_OVER = auto()
    NO_FINISHED_ROUND = auto()
    MATCH_OVER = auto()
    NEW_WALLET_NEEDED = auto()
    NOT_BROKE = auto()
    TOO_FEW_PLAYERS = auto()
    NOTHING_TO_UNDO = auto()
    WRONG_HAND_SIZES = auto()
    LOWEST_CARD_UNDEALT = auto()
    WRONG_REDEAL = auto()
    WRONG_LEADER = auto()
    WRONG_STACKS = auto()
    WRONG_BUTTON = auto()
    WRONG_LIVE_BLINDS = auto()
    SEAT_IS_KEPT = auto()
    TABLE_CLOSED = auto()

    # Guests
    NO_SEAT = auto()
    SEATS_TAKEN = auto()
    SEATS_OPEN = auto()
    NOT_A_GUESTS_SEAT = auto()
    TOO_MANY_WATCHERS = auto()
    NOT_YOUR_TABLE = auto()
    HAND_AT_STAKE = auto()
    NO_COACH = auto()
    HOST_ONLY = auto()
    NAME_NEEDED = auto()
    NAME_IS_A_BOTS = auto()
    NO_SUCH_TABLE = auto()
    TOO_MANY_PEOPLE = auto()
    TOO_MANY_TABLES = auto()
    REACTING_TOO_FAST = auto()


class Refused(ValueError):
    """Input that cannot be accepted: `reason` says which kind, `facts` gives the particulars."""

    # The sentences belong to the layers above this one, so the package's root sets it.
    explain: ClassVar[Callable[["Refused"], str]]

    def __init__(self, reason: Reason, **facts: Any) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts

    def __str__(self) -> str:
        return Refused.explain(self)


class IllegalMove(Refused):
    """A move that the rules do not allow now. The state that refused it is unchanged."""
