"""The draw as people type it: by the cards' places, their ranks or their names."""

import re
from collections import Counter
from contextlib import suppress

from cardnight.cards import Card, Cards, Rank, Suit, any_word, check_distinct
from cardnight.draw.moves import ACTION_WORDS, ALL_IN_WORDS, STAND, Action, discard, read_move
from cardnight.draw.view import View
from cardnight.games.draw.typed_numbers import read_quantity
from cardnight.games.mentions import CARD, THROUGH, mentions
from cardnight.refusal import IllegalMove, Reason, Refused
from cardnight.table.spec import Typed
from cardnight.words import Problem, _, ngettext
from cardnight.words.cards import rank_label

_THROWING = [word for word, action in ACTION_WORDS.items() if action is Action.DISCARD]
_THROWING += ["drop", "throw", "throw away", "toss", "change", "replace", "exchange", "take"]
_THROWING += ["棄", "弃", "棄掉", "弃掉", "扔", "扔掉", "抽", "補", "补", "要", "不要", "唔要"]
_KEEPING = ("keep", "hold", "留", "留下", "留低", "保留", "只留")
_VERB = re.compile(rf"(?:i |我)?(?:(?P<keep>{any_word(_KEEPING)})|{any_word(_THROWING)}|d\b) ?")
_BETTING = ("c", "f", "b", "r", *ALL_IN_WORDS, *ACTION_WORDS)
_NO_CARD = ("0", "none", "nothing", "zero", "no cards")
_EVERY_CARD = ("all", "everything", "全部", "全", "全換", "全换", "晒")
_CARDS = re.compile(" ?(?:(?:new |more )?cards?|[張张隻只]牌?)$")
_CARD_OR_PLACES = re.compile(
    rf"第(?P<nth>[1-5一二三四五])|{CARD}|10|(?P<first>[1-5])(?:{THROUGH}(?P<last>[1-5]))?"
)


def read_draw(plain: str, view: View) -> Typed:
    """What could mean other cards than these is only marked, for Enter to confirm."""
    if not plain:
        raise Problem(_("Type the numbers of the cards to discard, or s to stand pat."))
    if plain in ("s", "全留", *_NO_CARD):
        return Typed((str(STAND),), at_once=True)
    verb = _VERB.match(plain)
    named, keeping = plain[verb.end() if verb else 0 :], bool(verb and verb["keep"])
    if not verb:
        with suppress(Refused):  # standing pat, or a bet for the engine to refuse
            return Typed((str(read_move(plain)),), at_once=True)
        if re.match(rf"(?:{any_word(_BETTING)})(?![a-z\d])", plain) and not _names_cards(plain):
            raise IllegalMove(Reason.TIME_TO_DRAW)
    count = _count(named, bare=verb is not None and verb[0].strip() != "d" and not keeping)
    if count is None:
        readings, sure = _readings(named, view.hand)
    elif count in (0, len(view.hand)):
        readings, sure = [view.hand[:count]], not count or named in _EVERY_CARD
    else:
        raise _which(len(view.hand) - count if keeping else count, view)
    if keeping:
        readings = [tuple(card for card in view.hand if card not in kept) for kept in readings]
    moves = tuple(dict.fromkeys(str(discard(cards)) for cards in readings))
    return Typed(moves, at_once=bool(verb) and sure and len(moves) == 1)


def _names_cards(plain: str) -> bool:
    with suppress(Refused):
        return isinstance(mentions(plain)[0], Card)
    return False


def _count(named: str, bare: bool) -> int | None:
    """How many cards `3 cards`, `三張` or `all` asks for; with `bare`, `3` and `three` too."""
    if named in (*_NO_CARD, *_EVERY_CARD):
        return 5 * (named in _EVERY_CARD)
    number, counted = _CARDS.subn("", named)
    count = read_quantity("one" if counted and number == "a" else number)
    is_count = count is not None and count.denominator == 1 and (counted or (bare and count <= 5))
    return int(count or 0) if is_count else None


def _which(count: int, view: View) -> Exception:
    most = max(len(move.cards) for move in view.moves)
    if not 0 < count <= most:
        return IllegalMove(Reason.TOO_MANY_DISCARDS, most=most)
    which = ngettext(
        "Which card goes? Type its number or name.",
        "Which {count} cards go? Type their numbers or names.",
        count,
    )
    return Problem(which.format(count=count))


def _readings(named: str, hand: Cards) -> tuple[list[Cards], bool]:
    """A digit up to 5 is a place or a rank. Returns the likelier first, and whether it is sure."""
    by_place = _CARD_OR_PLACES.sub(lambda found: _at_places(found, hand), named)
    if re.search(r"(?<!1)0", named):
        raise Problem(_("The cards are numbered 1 to 5."))
    has_ranks = any(isinstance(each, Rank) for each in mentions(by_place))
    readings: list[Cards] = []
    faults: list[Exception] = []
    sure = not re.fullmatch("[1-5]", named)  # it may be a count
    for wording in (named, by_place) if has_ranks else (by_place, named):
        try:
            cards, exact = _cards(wording, hand)
            readings.append(cards)
            sure = sure and exact and not faults
        except (Refused, Problem) as fault:
            faults.append(fault)
    if not readings:
        raise faults[0]
    return readings, sure


def _at_places(found: re.Match[str], hand: Cards) -> str:
    if not (first := found["first"] or found["nth"]):
        return found[0]
    low, high = sorted(int(read_quantity(place) or 0) for place in (first, found["last"] or first))
    return "/" + "/".join(map(str, hand[low - 1 : high])).lower() + "/"


def _cards(wording: str, hand: Cards) -> tuple[Cards, bool]:
    """And whether it can mean no others: `7` takes both of two sevens, but may mean one."""
    said = mentions(wording)
    cards = [each for each in said if isinstance(each, Card)]
    check_distinct([tuple(cards)])
    if missing := tuple(card for card in cards if card not in hand):
        raise IllegalMove(Reason.NOT_HELD, cards=missing)
    suits, exact = [each for each in said if isinstance(each, Suit)], True
    for rank, times in Counter(each for each in said if isinstance(each, Rank)).items():
        held = [card for card in hand if card.rank is rank and card not in cards]
        if len(held) < times:
            lacking = " ".join([rank_label(rank)] * times)
            raise Problem(_("The hand does not hold {cards}.").format(cards=lacking))
        cards, exact = cards + (held if times == 1 else held[-times:]), exact and len(held) == times
    cards += [card for card in hand if card.suit in suits and card not in cards]
    if not cards:
        raise IllegalMove(Reason.NO_CARDS)
    return tuple(cards), exact and not suits
