"""Poker moves and their text."""

import re
import unicodedata
from enum import StrEnum

from msgspec import Struct

from cardnight.cards import Cards, any_word, plain_text, read_cards, write_cards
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


_WAGERS = {Action.BET, Action.RAISE}
_DRAWS = {Action.DISCARD, Action.STAND}


class Move(Struct, frozen=True, gc=False):
    action: Action
    amount: int = 0  # of a bet or raise: the player's whole bet in this round of betting
    cards: Cards = ()  # of a discard, high to low

    @property
    def is_wager(self) -> bool:
        return self.action in _WAGERS

    @property
    def is_draw(self) -> bool:
        return self.action in _DRAWS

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

# In English, and in traditional, simplified and Cantonese Chinese.
_WORDS = {
    Action.FOLD: "fold,muck,蓋牌,盖牌,蓋,盖,棄牌,弃牌,棄,弃,放棄,放弃,不跟,唔跟,冚牌,冚",
    Action.CHECK: "check,pass,skip,過牌,过牌,過,过,讓牌,让牌,看牌,睇牌",
    Action.CALL: "call,跟注,跟牌,跟",
    Action.BET: "bet,bet to,下注,押注,落注,下,押,落",
    Action.RAISE: "raise,raise to,加注,加注到,加注至,加到,加至",
    Action.DISCARD: "discard,draw,swap,換,换,換牌,换牌,換掉,换掉,丟,丢,丟掉,丢掉",
    Action.STAND: "stand,stand pat,pat,不換,不换,不換牌,不换牌,沒換牌,没换牌,"
    "唔換,唔换,唔換牌,唔换牌",
}
ACTION_WORDS = {word: action for action, words in _WORDS.items() for word in words.split(",")}
_BARE_MOVES = {move.action: move for move in (FOLD, CHECK, CALL, STAND)}
ALL_IN_WORDS: tuple[str, ...] = ("all in", "all-in", "allin", "shove")
ALL_IN_WORDS += ("全下", "全押", "全壓", "全压", "梭哈", "晒冷", "曬冷")
_VERB = any_word([*ACTION_WORDS, *ALL_IN_WORDS])
# A button's label may end in "(all in)", and a seat's begin with 已.
_MOVE = re.compile(rf"(?:i |我|已)?({_VERB}) ?(.*?) ?(?:\((?:all in|全下)\)|了)?")
_COUNT_OF_CARDS = re.compile(r"(?:\w ?(?:cards?|[張张]牌?))?")
_AMOUNT = re.compile(r"\$?([0-9]{1,3}(?:[, ][0-9]{3}){1,4}|[0-9]{1,15}) ?(?:chips|籌碼|筹码)?")


def discard(cards: Cards) -> Move:
    """Discarding nothing is standing pat."""
    return Move(Action.DISCARD, cards=sort_hand(cards)) if cards else STAND


def read_amount(text: str) -> int:
    """Whole chips, as in `60`, `$60` or `1,000`."""
    found = _AMOUNT.fullmatch(unicodedata.normalize("NFKC", text).strip())
    if not found:
        raise Refused(Reason.BAD_AMOUNT, text=text)
    return int(re.sub("[, ]", "", found[1]))


def read_move(text: str, all_in: Move | None = None, to_call: int | None = None) -> Move:
    """The move, legal or not. `all_in` and `to_call` say what "all in" and "call 20" need."""
    found = _MOVE.fullmatch(plain_text(text))
    word, rest = found.groups() if found else ("", "")
    match action := ACTION_WORDS.get(word):
        case None if word and all_in and not rest:
            return all_in
        case Action.BET | Action.RAISE:
            return Move(action, read_amount(rest))
        case Action.DISCARD if _COUNT_OF_CARDS.fullmatch(rest):
            raise Refused(Reason.NO_CARDS)
        case Action.DISCARD:
            return discard(read_cards(rest))
        case Action.CALL if re.sub("[ $]", "", rest) == str(to_call):
            return CALL
        case Action() if not rest:
            return _BARE_MOVES[action]
    raise Refused(Reason.UNKNOWN_MOVE, text=text.strip())
