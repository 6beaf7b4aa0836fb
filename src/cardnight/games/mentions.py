"""The cards, ranks and suits that a typed line mentions, in either language."""

import re
from typing import TypeAlias

from cardnight.cards import RANK_WORDS, SUIT_WORDS, Card, Rank, Suit, any_word
from cardnight.refusal import Reason, Refused

Mention: TypeAlias = Card | Rank | Suit

RANK, _SUIT = any_word(RANK_WORDS), any_word(SUIT_WORDS)
# It ends with its word, or where another card begins: `ace` is no `Ac`.
CARD = (
    rf"(?:(?:{RANK})(?: of |[ -])?(?:{_SUIT})|(?:{_SUIT})[ -]?(?:{RANK}))"
    "(?=[^a-z]|$|[tjqka][cdhs])"
)
THROUGH = r" ?(?:[-–—~]|\.\.|to|through|到|至) ?"

_SPELLED_OUT = "|".join(word for word in RANK_WORDS if re.fullmatch("[a-z]{3,}", word))
_PLURAL = rf"\b({_SPELLED_OUT})e?s\b|(?<=\w)['’]s\b"
_FILLER = r"\b(?:the|my|of|in|and|with|over|high|to|both|cards?)\b|[-+&/()和跟帶带的大張张牌]"
_MENTION = re.compile(rf"(?P<card>{CARD})|(?P<rank>{RANK})|(?P<suit>{_SUIT})")
_GAP = re.compile(rf" |{_FILLER}")


def mentions(plain: str) -> list[Mention]:
    """`9c 9`, `K Q 7`, `kings and fours`, `紅心`. Raises `Refused` at anything else."""
    text = re.sub(_PLURAL, lambda plural: plural[1] or "", plain)
    found: list[Mention] = []
    place = 0
    while place < len(text):
        filler, mention = _GAP.match(text, place), _MENTION.match(text, place)
        if mention and not (filler and filler.end() >= mention.end()):
            found.append(_meaning(mention))
            place = mention.end()
        elif filler:
            place = filler.end()
        else:
            word = text[text.rfind(" ", 0, place) + 1 :].split()[0]
            raise Refused(Reason.UNKNOWN_CARD, text=word)
    return found


def _meaning(mention: re.Match[str]) -> Mention:
    if mention["card"]:
        return Card.parse(mention["card"])
    return RANK_WORDS[mention["rank"]] if mention["rank"] else SUIT_WORDS[mention["suit"]]
