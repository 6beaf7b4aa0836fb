"""Poker's hands, moves and events in words."""

from collections.abc import Sequence

from cardnight.draw.events import Acted, Began, Drew, Event, Phase, Posted, Returned, Showed, Won
from cardnight.draw.hands import Category, Value
from cardnight.draw.moves import Action, Move
from cardnight.draw.view import View
from cardnight.words.cards import card_label, cards_label, rank_name, rank_plural
from cardnight.words.language import N_, _, ngettext

_CATEGORIES = (
    (N_("high card"), N_("{rank} high")),
    (N_("one pair"), N_("pair of {ranks}")),
    (N_("two pair"), N_("two pair, {ranks} and {others}")),
    (N_("three of a kind"), N_("three {ranks}")),
    (N_("straight"), N_("straight, {rank} high")),
    (N_("flush"), N_("flush, {rank} high")),
    (N_("full house"), N_("full house, {ranks} over {others}")),
    (N_("four of a kind"), N_("four of a kind, {ranks}")),
    (N_("straight flush"), N_("straight flush, {rank} high")),
)
_PHASES = {
    Phase.FIRST_BETTING: N_("First betting"),
    Phase.DRAW: N_("The draw"),
    Phase.SECOND_BETTING: N_("Second betting"),
    Phase.OVER: N_("Hand over"),
}
_POSTED = (
    N_("{name} anted {amount}."),
    N_("{name} posted the small blind, {amount}."),
    N_("{name} posted the big blind, {amount}."),
)
_ACTIONS = {  # as a button, and as it is told afterwards
    Action.FOLD: (N_("Fold"), N_("{name} folded.")),
    Action.CHECK: (N_("Check"), N_("{name} checked.")),
    Action.CALL: (N_("Call {amount}"), N_("{name} called {amount}.")),
    Action.BET: (N_("Bet {amount}"), N_("{name} bet {amount}.")),
    Action.RAISE: (N_("Raise to {amount}"), N_("{name} raised to {amount}.")),
}


def chips(amount: int) -> str:
    return f"{amount:,}"


def category_name(category: Category) -> str:
    return _(_CATEGORIES[category][0])


def hand_name(value: Value) -> str:
    """`two pair, kings and fours`"""
    first, second = value.ranks[0], value.ranks[:2][-1]
    return _(_CATEGORIES[value.category][1]).format(
        rank=rank_name(first), ranks=rank_plural(first), others=rank_plural(second)
    )


def phase_name(phase: Phase) -> str:
    return _(_PHASES[phase])


def pot_name(number: int, pots: int) -> str:
    """Of pot `number`, counted from 0, among that many."""
    if pots == 1:
        return _("pot")
    if number == 0:
        return _("main pot")
    if pots == 2:
        return _("side pot")
    return (_("1st side pot"), _("2nd side pot"), _("3rd side pot"))[number - 1]


def move_label(move: Move, view: View) -> str:
    """What a button says that it will do: `Raise to 60`."""
    if move.is_draw:
        count = len(move.cards)
        discard = ngettext("Discard {count} card", "Discard {count} cards", count)
        return discard.format(count=count) if count else _("Stand pat")
    label = _(_ACTIONS[move.action][0]).format(amount=chips(move.amount or view.to_call))
    return _("{move} (all in)").format(move=label) if move == view.all_in_move else label


def task(view: View) -> str:
    """What the seat to act must do, said to that seat."""
    if view.phase is Phase.DRAW:
        if view.rules.four_with_ace:
            return _("Discard up to 3 cards, or 4 keeping an ace")
        return _("Discard up to {count} cards").format(count=view.rules.max_draw)
    if view.to_call:
        return _("{amount} to call").format(amount=chips(view.to_call))
    return _("Check or raise") if view.betting.level else _("Check or bet")


def narrate(event: Event, names: Sequence[str]) -> str:
    if isinstance(event, Began):
        return _("{sentence}.").format(sentence=phase_name(event.phase))
    name = names[event.seat]
    match event:
        case Posted(_seat, stake, amount, all_in):
            told = _(_POSTED[stake.value - 1]).format(name=name, amount=chips(amount))
            return _with_all_in(told, all_in)
        case Acted(_seat, move, paid, all_in):
            told = _(_ACTIONS[move.action][1]).format(name=name, amount=chips(move.amount or paid))
            return _with_all_in(told, all_in)
        case Drew(_seat, count, ace):
            if ace is not None:
                return _("{name} showed the {ace} and drew 4.").format(
                    name=name, ace=card_label(ace)
                )
            told = _("{name} drew {count}.") if count else _("{name} stood pat.")
            return told.format(name=name, count=count)
        case Returned(_seat, amount):
            return _("{name} took back {amount}, uncalled.").format(name=name, amount=chips(amount))
        case Showed(_seat, cards, value):
            return _("{name} showed {hand} ({cards}).").format(
                name=name, hand=hand_name(value), cards=cards_label(cards)
            )
        case Won(_seat, amount, pot, pots, split):
            told = (
                _("{name} split the {pot} and took {amount}.")
                if split
                else _("{name} won the {pot} of {amount}.")
            )
            return told.format(name=name, pot=pot_name(pot, pots), amount=chips(amount))


def _with_all_in(sentence: str, all_in: bool) -> str:
    return _("{sentence} All in!").format(sentence=sentence) if all_in else sentence
