"""The shorter ways of typing a move of Big Two, beside the text that the engine reads."""

import re
from collections import Counter
from contextlib import suppress

from msgspec import Struct

from cardnight.bigtwo.moves import PASS, PLAYING, Combination, Kind, read_move
from cardnight.bigtwo.plays import all_plays
from cardnight.bigtwo.ranking import ranking_for
from cardnight.bigtwo.rules import with_every_kind
from cardnight.bigtwo.view import View
from cardnight.cards import RANK_WORDS, Card, Cards, Rank, Suit, plain_text, write_cards
from cardnight.games.mentions import RANK, THROUGH, mentions
from cardnight.refusal import Reason, Refused
from cardnight.table.spec import Typed
from cardnight.words import Problem, _
from cardnight.words.cards import rank_label

_OF_A_RANK = r"(?= \S+s$)"  # as in `three 9s`
_SETS = (Kind.PAIR, Kind.TRIPLE, Kind.BARE_FOUR, Kind.FULL_HOUSE, Kind.FOUR_OF_A_KIND)
# In English, and in traditional, simplified and Cantonese Chinese. The first that fits is meant.
_NAMES = {
    "straight flush|royal(?: flush)?|同花[順顺]子?|同花蛇": (Kind.STRAIGHT_FLUSH,),
    "bomb|炸[彈弹]?": (Kind.FOUR_OF_A_KIND, Kind.STRAIGHT_FLUSH),
    "full(?: ?house)?|boat|葫[蘆芦]|[夫富]佬|俘[虜虏]|三[帶带]二": (Kind.FULL_HOUSE,),
    "(?:two|2) pairs?|[兩两][對对]子?": (Kind.TWO_PAIR,),
    "(?:four bare|bare four)s?": (Kind.BARE_FOUR,),
    "(?:four|4) of a kind|[鐵铁][支枝]|金[剛刚]|四[帶带]一": (Kind.FOUR_OF_A_KIND,),
    f"(?:four|4){_OF_A_RANK}|quads?|[四4][條条張张個个]": (Kind.BARE_FOUR, Kind.FOUR_OF_A_KIND),
    f"(?:three|3)(?: of a kind|{_OF_A_RANK})|trip(?:le)?t?s?|set|[三3][條条張张個个]": (
        Kind.TRIPLE,
    ),
    f"pairs?|double|(?:two|2){_OF_A_RANK}|[對对]子?|啤|孖|[兩两2][張张個个]": (Kind.PAIR,),
    "straight|run|[順顺]子?|蛇": (Kind.STRAIGHT,),
    "flush|同花|(?<![梅草])花": (Kind.FLUSH,),
    "single|[單单][張张]?|一[張张]": (Kind.SINGLE,),
}
_RUN = re.compile(rf"(?<!\S)({RANK}){THROUGH}({RANK})(?!\S)")
_RUN_LENGTH = 5
_FROM = re.compile("from|[從从起]")


class _Wanted(Struct, frozen=True):
    """As much of a play as was typed."""

    kinds: tuple[Kind, ...]  # with none, every card of it was mentioned
    ranks: list[Rank]  # those of `cards` too
    cards: set[Card]
    suits: set[Suit]

    def fits(self, play: Combination) -> bool:
        if not (play.kind in self.kinds if self.kinds else len(play.cards) == len(self.ranks)):
            return False
        if self.kinds and play.kind in _SETS and self.ranks and not self._leads(play):
            return False
        return (
            Counter(self.ranks) <= Counter(card.rank for card in play.cards)
            and self.cards <= set(play.cards)
            and all(card.suit is suit for suit in self.suits for card in play.cards)
        )

    def _leads(self, play: Combination) -> bool:
        """`full house of 9s` is three nines; but in `full house 4 4 9 9 9`, order is nothing."""
        return play.key.rank is Counter(self.ranks).most_common(1)[0][0]


def read_typed(typed: str, view: View) -> Typed:
    plain = plain_text(typed)
    if not plain:
        raise Problem(_("Type the cards to play, or h for the lowest play."))
    with suppress(Refused):
        move = PASS if plain == "p" else read_move(plain)
        return Typed((str(PASS) if move is PASS else write_cards(move),), at_once=True)
    wanted = _wanted(PLAYING.sub("", plain))
    # Failing a legal play, the best that fits, so that the engine can say what is wrong with it.
    plays = [*filter(wanted.fits, view.hints)] or [*filter(wanted.fits, _held(view))][-1:]
    if wanted.kinds and len(wanted.ranks) == 1:
        plays.sort(key=lambda play: not _ends_at(play, wanted.ranks[0], bool(_FROM.search(plain))))
    return Typed(tuple(map(str, plays)) or (write_cards(_best_cards(wanted, view.hand)),))


def _wanted(plain: str) -> _Wanted:
    kinds: tuple[Kind, ...] = ()
    for pattern, named in _NAMES.items():
        rest, found = re.subn(
            f"(?:^an? |^one |一)?(?<![a-z])(?:{pattern})(?![a-z]{{2}})", " ", plain, count=1
        )
        if found:
            kinds, plain = named, _FROM.sub(" ", rest)
            break
    if set(kinds) & {*_SETS, Kind.TWO_PAIR}:  # in `pair of 3s`, the s is no spade
        plain = re.sub(r"(?<=[\dtjqka])s\b", "", plain)
    said = mentions(_RUN.sub(_spelled_out, plain))
    cards = [each for each in said if isinstance(each, Card)]
    ranks = [m.rank if isinstance(m, Card) else m for m in said if not isinstance(m, Suit)]
    if len(set(cards)) < len(cards):
        raise Refused(Reason.REPEATED_CARD, card=Counter(cards).most_common(1)[0][0])
    if not (kinds or ranks):
        raise Refused(Reason.UNKNOWN_CARD, text=plain)
    if not kinds and len(ranks) == 1 and re.search("[a-z']s$", plain) and not cards:  # `nines`
        kinds = _SETS[:3]
    return _Wanted(kinds, ranks, set(cards), {each for each in said if isinstance(each, Suit)})


def _spelled_out(run: re.Match[str]) -> str:
    """`3-7`, `7-3` or `J-2` as its five ranks. Any other two ranks are only themselves."""
    ends, circle = {RANK_WORDS[run[1]], RANK_WORDS[run[2]]}, [*Rank, *Rank]
    runs = (circle[first : first + _RUN_LENGTH] for first in range(len(Rank)))
    ranks = next((ranks for ranks in runs if {ranks[0], ranks[-1]} == ends), None)
    return run[0] if ranks is None else "/" + "/".join(map(rank_label, ranks)).lower() + "/"


def _ends_at(play: Combination, rank: Rank, low_end: bool) -> bool:
    """`straight from 5` and `straight to 9` are likelier meant than others that hold the rank."""
    below = Rank.ACE if rank is Rank.TWO else rank - 1
    return all(card.rank != below for card in play.cards) if low_end else play.key.rank is rank


def _held(view: View) -> list[Combination]:
    return all_plays(view.hand, ranking_for(with_every_kind(view.rules)))


def _best_cards(wanted: _Wanted, hand: Cards) -> Cards:
    """Of ranks that make no play: the highest held, for the engine to refuse."""
    if wanted.kinds or wanted.suits:
        raise Problem(_("The hand holds no such play."))
    ranks, held = Counter(wanted.ranks), Counter(card.rank for card in hand)
    if lacking := [rank for rank in wanted.ranks if ranks[rank] > held[rank]]:
        named = " ".join(map(rank_label, lacking))
        raise Problem(_("The hand does not hold {cards}.").format(cards=named))
    by_choice = [*wanted.cards, *(card for card in reversed(hand) if card not in wanted.cards)]
    return tuple(
        card for rank in ranks for card in [c for c in by_choice if c.rank is rank][: ranks[rank]]
    )
