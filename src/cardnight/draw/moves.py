"""Poker moves and their text."""

import re
import unicodedata
from enum import StrEnum

from msgspec import Struct

from cardnight.cards import Cards, plain_text, read_cards, write_cards
from cardnight.draw.hands import sort_hand
from cardnight.refusal import Reason, Refused


class Action(StrEnum):
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BET = "bet"
    RAISE = "raise"
    DISCARD = "discard"
    STAND = "stand"


class Move(Struct, frozen=True, gc=False):
    action: Action
    amount: int = 0  # of a bet or raise: the player's whole bet in this round of betting
    cards: Cards = ()  # of a discard, high to low

    @property
    def is_wager(self) -> bool:
        return self.action in (Action.BET, Action.RAISE)

    @property
    def is_draw(self) -> bool:
        return self.action in (Action.DISCARD, Action.STAND)

    def __str__(self) -> str:
        if self.is_wager:
            return f"{self.action} {self.amount}"
        return f"{self.action} {write_cards(self.cards)}".rstrip()

    def __repr__(self) -> str:
        return f"<{self}>"


FOLD = Move(Action.FOLD)
CHECK = Move(Action.CHECK)
CALL = Move(Action.CALL)
STAND = Move(Action.STAND)

_BARE_MOVES = {str(move): move for move in (FOLD, CHECK, CALL, STAND)} | {"stand pat": STAND}
_AMOUNT = re.compile(r"\$?([0-9]{1,3}(?:[, ][0-9]{3}){1,4}|[0-9]{1,15})")


def discard(cards: Cards) -> Move:
    """Discarding nothing is standing pat."""
    return Move(Action.DISCARD, cards=sort_hand(cards)) if cards else STAND


def read_amount(text: str) -> int:
    """Whole chips, as in `60`, `$60` or `1,000`."""
    found = _AMOUNT.fullmatch(unicodedata.normalize("NFKC", text).strip())
    if not found:
        raise Refused(Reason.BAD_AMOUNT, text=text)
    return int(re.sub("[, ]", "", found[1]))


def read_move(text: str) -> Move:
    words = plain_text(text).split()
    if move := _BARE_MOVES.get(" ".join(words)):
        return move
    match words:
        case ["bet" | "raise" as action, "to", *amount] | ["bet" | "raise" as action, *amount]:
            return Move(Action(action), read_amount(" ".join(amount)))
        case ["discard"]:
            raise Refused(Reason.NO_CARDS)
        case ["discard", *cards]:
            return discard(read_cards(cards))
    raise Refused(Reason.UNKNOWN_MOVE, text=text.strip())
