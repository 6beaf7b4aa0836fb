"""The shorter ways of typing a move, beside the text that the engines read."""

import re
from collections import Counter

from cardnight import bigtwo, draw
from cardnight.cards import RANK_LETTERS, Card, Cards, Rank, plain_text, read_cards
from cardnight.draw.moves import Action, Move, read_amount
from cardnight.refusal import IllegalMove, Reason
from cardnight.table.setup import MAX_WALLET
from cardnight.words import Problem, _
from cardnight.words.cards import rank_label

ALL_IN = ("a", "all", "allin", "all in", "all-in")

# The view brings each to the nearest legal amount.
_POT_SHARES = (
    dict.fromkeys(("l", "least", "min"), 0)
    | dict.fromkeys(("h", "half", "half pot"), 0.5)
    | dict.fromkeys(("p", "pot"), 1)
    | dict.fromkeys((*ALL_IN, "most", "max"), MAX_WALLET)
)


def read_ranks(typed: str) -> Counter[Rank] | None:
    """The ranks of `99`, `10 J Q K A` or `3-4-5-6-7`; None if it is anything but ranks."""
    letters = re.sub(r"[\s-]", "", plain_text(typed).replace("10", "t")).upper()
    if not letters or set(letters) - set(RANK_LETTERS):
        return None
    return Counter(Rank(RANK_LETTERS.index(letter) + Rank.TWO) for letter in letters)


def plays_of(ranks: Counter[Rank], view: bigtwo.view.View) -> list[bigtwo.moves.Combination]:
    """The legal plays with just those ranks, lowest first."""
    return [play for play in view.hints if Counter(card.rank for card in play.cards) == ranks]


def best_cards_of(ranks: Counter[Rank], hand: Cards) -> Cards:
    """The highest cards held of those ranks: if they are no legal play, the engine can say why."""
    held = Counter(card.rank for card in hand)
    if lacking := [rank for rank in ranks if ranks[rank] > held[rank]]:
        named = " ".join(rank_label(rank) for rank in lacking for _each in range(ranks[rank]))
        raise Problem(_("The hand does not hold {cards}.").format(cards=named))
    return tuple(
        card for rank in ranks for card in [c for c in hand if c.rank is rank][-ranks[rank] :]
    )


def read_discards(typed: str, hand: Cards) -> Cards:
    """By place, as in `1 3 5`, `135` or `3-5`; by name, as in `7c 4h`; or some of each."""
    found: list[Card] = []
    for word in re.sub(r"\s*-\s*", "-", plain_text(typed)).split():
        if span := re.fullmatch("([1-5])-([1-5])", word):
            first, last = sorted(map(int, span.groups()))
            found += hand[first - 1 : last]
        elif re.fullmatch("[1-5]+", word):
            found += [hand[int(place) - 1] for place in word]
        elif word == "all":
            found += hand
        elif word.isdecimal():
            raise Problem(_("The cards are numbered 1 to 5."))
        else:
            found += read_cards(word)
    if not found:
        raise IllegalMove(Reason.NO_CARDS)
    return read_cards(found)


def read_wager(typed: str, view: draw.view.View) -> Move:
    """A bet or a raise, whichever is due, from its amount or from a word such as `half`."""
    word = plain_text(typed).removeprefix("to ")
    action = Action.RAISE if view.betting.level else Action.BET
    if word in _POT_SHARES:
        # Where no wager is allowed, any amount has the engine say why.
        return view.wager(_POT_SHARES[word]) or Move(action, view.rules.bet)
    return Move(action, read_amount(word))
