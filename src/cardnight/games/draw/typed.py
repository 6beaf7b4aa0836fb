"""The shorter ways of typing a move of poker, beside the text that the engine reads."""

import re

from cardnight.cards import Card, Cards, plain_text, read_cards
from cardnight.draw.events import Phase
from cardnight.draw.moves import CALL, CHECK, FOLD, STAND, Action, Move, discard, read_amount
from cardnight.draw.view import View
from cardnight.refusal import IllegalMove, Reason
from cardnight.table.setup import MAX_WALLET
from cardnight.table.spec import Typed
from cardnight.words import Problem, _

_ALL_IN = ("a", "all", "allin", "all in", "all-in")
# The view brings each to the nearest legal amount.
_POT_SHARES = (
    dict.fromkeys(("l", "least", "min"), 0)
    | dict.fromkeys(("h", "half", "half pot"), 0.5)
    | dict.fromkeys(("p", "pot"), 1)
    | dict.fromkeys((*_ALL_IN, "most", "max"), MAX_WALLET)
)
_WAGER = re.compile(r"(?:(bet|raise)|[br])(?:\s+|(?=[\d$]))(.+)|bet|raise|b|r")
_DISCARD = re.compile(r"(?:discard|draw|d)(?:\s+|$)(.*)")
_BETTING_WORDS = ("check", "call", "fold", "bet", "raise", "c", "f", "b", "r")
_STANDING_WORDS = ("s", "0", "stand", "pat", "none", "stand pat")


def read_typed(typed: str, view: View) -> Typed:
    plain = plain_text(typed)
    if view.phase is Phase.DRAW:
        return _read_draw(plain, view.hand)
    if not plain or plain.isdecimal():
        how = _("Choose a number from the list, or type a move, like {example}.")
        raise Problem(how.format(example=(view.wagers or view.moves)[0]))
    if plain in ("b", "r", "bet", "raise") and len(view.wagers) > 1:
        return Typed(())
    move = _read_bet(plain, view) or typed
    # One key never bets a whole wallet.
    return Typed((str(move),), at_once=move != view.all_in_move or len(plain.split()[-1]) > 1)


def typing_help() -> list[tuple[str, str]]:
    return [
        ("c, call, check", _("Call, or check if there is no bet.")),
        ("b 20, bet 20", _("Bet that much. half, pot and all are amounts too.")),
        ("r 60, raise 60", _("Raise to that much in all.")),
        ("f, fold", _("Fold.")),
        ("1 2, 7c 4h", _("Mark cards and see your chances. Enter discards them.")),
        ("d 1 2, discard 7c 4h", _("Discard them at once.")),
        ("s, stand", _("Keep all five cards.")),
    ]


def _read_bet(plain: str, view: View) -> Move | None:
    if plain in _ALL_IN:
        assert view.seat is not None
        stack = view.stacks[view.seat] + view.bets[view.seat]
        return view.all_in_move or _read_wager(str(stack), view)
    if wager := _WAGER.fullmatch(plain):
        move = _read_wager(wager[2] or "least", view)
        return Move(Action(wager[1] or move.action), move.amount)
    if call := re.fullmatch(r"call\s+(.+)", plain):
        return CALL if _read_wager(call[1], view).amount == view.to_call else None
    return {"c": CALL if CALL in view.moves else CHECK, "k": CHECK, "f": FOLD}.get(plain)


def _read_draw(plain: str, hand: Cards) -> Typed:
    if not plain:
        raise Problem(_("Type the numbers of the cards to discard, or s to stand pat."))
    if plain in _STANDING_WORDS:
        return Typed((str(STAND),), at_once=True)
    if plain.split()[0] in _BETTING_WORDS:
        raise IllegalMove(Reason.TIME_TO_DRAW)
    outright = _DISCARD.fullmatch(plain)
    thrown = _read_discards(outright[1] if outright else plain, hand)
    return Typed((str(discard(thrown)),), at_once=bool(outright))


def _read_discards(typed: str, hand: Cards) -> Cards:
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


def _read_wager(typed: str, view: View) -> Move:
    """A bet or a raise, whichever is due, from its amount or from a word such as `half`."""
    word = plain_text(typed).removeprefix("to ")
    action = Action.RAISE if view.betting.level else Action.BET
    if word in _POT_SHARES:
        # Where no wager is allowed, any amount has the engine say why.
        return view.wager(_POT_SHARES[word]) or Move(action, view.rules.bet)
    return Move(action, read_amount(word))
