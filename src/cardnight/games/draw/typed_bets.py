"""Checks, calls, folds and wagers as people type them."""

import re
from fractions import Fraction

from cardnight.cards import any_word
from cardnight.draw.moves import (
    ACTION_WORDS,
    ALL_IN_WORDS,
    CALL,
    CHECK,
    FOLD,
    Action,
    Move,
    read_move,
)
from cardnight.draw.view import View
from cardnight.games.draw.typed_numbers import read_quantity
from cardnight.refusal import Reason, Refused
from cardnight.table.setup import MAX_WALLET
from cardnight.table.spec import Typed
from cardnight.words import Problem, _

# The short ones mean a bet or a raise, whichever is due.
_VERBS = {word: a for word, a in ACTION_WORDS.items() if a in (Action.BET, Action.RAISE)}
_VERBS_OF_EITHER = ("b", "r", "make it", "reraise", "re-raise", "加", "再加", "多加", "+")
_VERB = re.compile(rf"(?:i |我)?({any_word([*_VERBS, *_VERBS_OF_EITHER])})(?![a-z]) ?")
_BY = re.compile(r"^(?:by |another |\+ ?|多|再加)|(?: more|多)$")
_EVERYTHING = (*ALL_IN_WORDS, "all", "jam", "push", "everything", "全部", "梭", "推")
_MOST = ("most", "max", "maximum", "最多", "最大", "最高")
_LEAST = ("least", "min", "minimum", "minraise", "min raise", "min bet", "最少", "最小", "最低")
_POT = re.compile(r" ?(?:x ?|倍|[個个])?(?:of )?(?:the |a )?(?:pot|[底彩滿满全]?池)$")
_TIMES = re.compile(" ?(?:x|times|倍)$")
_KEYS = {"l": "least", "h": "half", "p": "pot", "a": "most"}  # of the wager's shortcuts
_DOUBLE = dict.fromkeys(("double", "加倍", "翻倍", "倍"), "2x")


def read_bet(plain: str, view: View) -> Typed:
    """A whole wallet goes at once only to words that say so, and never to a single key."""
    assert view.seat is not None
    if not plain or plain.isdecimal():
        how = _("Choose a number from the list, or type a move, like {example}.")
        raise Problem(how.format(example=(view.wagers or view.moves)[0]))
    if move := {"c": CALL if CALL in view.moves else CHECK, "k": CHECK, "f": FOLD}.get(plain):
        return _made(move, view, knowingly=False)
    if plain == "a" or plain in _EVERYTHING:
        return _made(_all_in(view), view, knowingly=len(plain) > 1)
    try:
        move = read_move(plain, view.betting.all_in(view.seat), view.to_call)
    except Refused as refusal:
        if verb := _VERB.match(plain):
            return _read_wager(verb[1], plain[verb.end() :], view)
        if len(plain) > 1 and (wager := _sized(plain, view)):  # `pot`, `half`, `min`
            return _made(wager, view, knowingly=False)
        if re.match(r"\$?\d", plain):  # `$60` may as well be what is to be called
            return Typed((str(Move(_due(view), _chips(plain))),))
        raise refusal from None
    return _made(move, view, knowingly=len(plain) > 1)


def _made(move: Move, view: View, knowingly: bool) -> Typed:
    return Typed((str(move),), at_once=knowingly or move != view.all_in_move)


def _due(view: View) -> Action:
    return Action.RAISE if view.betting.level else Action.BET


def _all_in(view: View) -> Move:
    """Where the limit forbids it, the engine says so."""
    assert view.seat is not None
    return view.all_in_move or Move(_due(view), view.stacks[view.seat] + view.bets[view.seat])


def _read_wager(verb: str, amount: str, view: View) -> Typed:
    if again := _VERB.match(amount):  # at the prompt for an amount, the verb is put in front
        return _read_wager(again[1], amount[again.end() :], view)
    amount, by = _BY.subn("", re.sub("^(?:it )?(?:to |[到至])?", "", amount))
    if not amount and len(view.wagers) > 1:
        return Typed(())
    if amount in _EVERYTHING:
        return _made(_all_in(view), view, knowingly=len(amount) > 1)
    if wager := _sized(_KEYS.get(amount, amount or "least"), view):
        return _made(wager, view, knowingly=amount in _MOST)
    chips, level = _chips(amount), view.betting.level
    to, more = Move(_VERBS.get(verb, _due(view)), chips), Move(_due(view), level + chips)
    if verb == "加" and level:  # it is said both ways
        return Typed((str(more), str(to)))
    if by or verb in ("再加", "多加", "+"):
        return _made(more, view, knowingly=False)
    return _made(to, view, knowingly=True)


def _sized(words: str, view: View) -> Move | None:
    """The legal wager nearest to `half`, `2/3 pot`, `3x` or `max`. None for any other words."""
    words = _DOUBLE.get(words, words)
    of_pot, named = _POT.subn("", words)
    share = read_quantity(of_pot) if of_pot else Fraction(1)
    if words in (*_LEAST, *_MOST):
        share = Fraction(MAX_WALLET * (words in _MOST))
    elif times := _TIMES.search(words) and read_quantity(_TIMES.sub("", words)):
        return Move(_due(view), round(times * (view.betting.level or view.rules.bet)))
    elif share is None or not (
        named or (share.denominator > 1 and "." not in words) or "%" in words
    ):
        return None
    # Where no wager is allowed, any amount has the engine say why.
    return view.wager(float(share)) or Move(_due(view), view.rules.bet)


def _chips(words: str) -> int:
    amount = read_quantity(re.sub(r"^\$ ?| ?(?:chips?|[籌筹][碼码]|[塊块蚊元])$", "", words))
    if amount is None or amount.denominator > 1:
        raise Refused(Reason.BAD_AMOUNT, text=words)
    return int(amount)
