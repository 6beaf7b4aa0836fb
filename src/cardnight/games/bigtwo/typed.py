"""The shorter ways of typing a move of Big Two, beside the text that the engine reads."""

import re
from collections import Counter

from cardnight.bigtwo.moves import PASS
from cardnight.bigtwo.view import View
from cardnight.cards import RANK_LETTERS, Cards, Rank, plain_text, write_cards
from cardnight.table.spec import Typed
from cardnight.words import Problem, _
from cardnight.words.cards import rank_label


def read_typed(typed: str, view: View) -> Typed:
    cards = re.sub(r"^play\b", "", plain_text(typed))
    if not typed:
        raise Problem(_("Type the cards to play, or h for a hint."))
    if ranks := _read_ranks(cards):
        plays = [play for play in view.hints if Counter(c.rank for c in play.cards) == ranks]
        return Typed(tuple(map(str, plays)) or (write_cards(_best_cards_of(ranks, view.hand)),))
    return Typed((str(PASS) if cards == "p" else cards,), at_once=True)


def typing_help() -> list[tuple[str, str]]:
    return [
        ("9c 9d", _("Play these cards. The suits are c, d, h and s.")),
        ("99", _("Raise the lowest play with these ranks. Again for the next.")),
    ]


def _read_ranks(typed: str) -> Counter[Rank] | None:
    """The ranks of `99`, `10 J Q K A` or `3-4-5-6-7`; None if it is anything but ranks."""
    letters = re.sub(r"[\s-]", "", typed.replace("10", "t")).upper()
    if not letters or set(letters) - set(RANK_LETTERS):
        return None
    return Counter(Rank(RANK_LETTERS.index(letter) + Rank.TWO) for letter in letters)


def _best_cards_of(ranks: Counter[Rank], hand: Cards) -> Cards:
    """The highest cards held of those ranks: if they are no legal play, the engine can say why."""
    held = Counter(card.rank for card in hand)
    if lacking := [rank for rank in ranks if ranks[rank] > held[rank]]:
        named = " ".join(rank_label(rank) for rank in lacking for _each in range(ranks[rank]))
        raise Problem(_("The hand does not hold {cards}.").format(cards=named))
    return tuple(
        card for rank in ranks for card in [c for c in hand if c.rank is rank][-ranks[rank] :]
    )
