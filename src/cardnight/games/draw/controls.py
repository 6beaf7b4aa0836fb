"""Poker's controls: the buttons and the wager for betting, and the picking for the draw."""

from cardnight.draw.events import Phase
from cardnight.draw.moves import CALL, CHECK, FOLD, STAND, Action, Move
from cardnight.draw.view import View
from cardnight.games.draw.words import move_label
from cardnight.refusal import Reason, Refused
from cardnight.scene import Button, Controls, Picking, Preview, Shortcut, Wager
from cardnight.words import _

HAND = 5

_STEPS_TO_THE_AMOUNT = 10  # a step is never more than this part of the amount
_ROUND_FIGURES = (1, 2, 5)


def controls_of(view: View) -> Controls:
    if view.seat is None or view.folded[view.seat]:
        return Controls()
    if view.phase is Phase.DRAW and view.seat not in view.drew:
        return _for_drawing(view)
    return _for_betting(view, view.seat)


def preview(move: Move, view: View) -> Preview:
    label = move_label(move, view)
    return Preview(move=str(move), label=label, cards=move.cards, amount=move.amount)


def _for_drawing(view: View) -> Controls:
    stand = _button(STAND, "s", view)
    most = view.rules.max_draw + view.rules.four_with_ace
    reason = Reason.FOUR_NEEDS_AN_ACE if view.rules.four_with_ace else Reason.TOO_MANY_DISCARDS
    picking = Picking(
        most=most,
        too_many=str(Refused(reason, most=most)),
        label=stand.label,
        verb=Action.DISCARD,
        none=stand,
        mark=_("Discard"),
    )
    return Controls(picking=picking, tip=_("Type their numbers or names."))


def _for_betting(view: View, seat: int) -> Controls:
    answer = _button(CALL if CALL in view.moves else CHECK, "c", view)
    controls = Controls(buttons=(_button(FOLD, "f", view), answer), main=answer)
    raising = bool(view.betting.level)
    verb, key, label = (Action.RAISE, "r", _("Raise")) if raising else (Action.BET, "b", _("Bet"))
    refusal = "" if view.wagers else _bar_to_wagering(view, seat, verb)
    if len(view.wagers) == 1:
        controls.buttons += (_button(view.wagers[0], key, view),)
    elif view.rules.betting == "fixed-limit":
        controls.buttons += (Button(label=label, move=verb, key=key, refusal=refusal),)
    else:
        controls.wager = Wager(verb=verb, key=key, label=label, refusal=refusal)
        controls.wager.pattern = _("Raise to {amount}") if raising else _("Bet {amount}")
        if view.wagers:
            controls.wager.steps, controls.wager.shortcuts = _steps(view), _shortcuts(view)
    return controls


def _button(move: Move, key: str, view: View) -> Button:
    button = Button(label=move_label(move, view), move=str(move), key=key)
    button.confirm = move == view.all_in_move
    if move not in view.moves:
        reason = Reason.NOT_FACING_A_BET if view.moves else Reason.NOT_YOUR_TURN
        button.refusal = str(Refused(reason))
    return button


def _bar_to_wagering(view: View, seat: int, verb: Action) -> str:
    if not view.moves:
        return str(Refused(Reason.NOT_YOUR_TURN))
    if view.awaits_opener:
        return str(Refused(Reason.OPENING_NEEDS_JACKS))
    try:
        view.betting.check(seat, Move(verb, view.rules.bet))
    except Refused as refusal:
        return str(refusal)
    raise AssertionError("a wager is legal that the view does not list")


def _shortcuts(view: View) -> tuple[Shortcut, ...]:
    least, most = view.wagers
    sizes = (
        (_("Least"), least, "l"),
        (_("Half pot"), view.wager(0.5), "h"),
        (_("Pot"), view.wager(1), "p"),
        (_("All in") if most == view.all_in_move else _("Most"), most, "a"),
    )
    return tuple(
        Shortcut(label=label, amount=move.amount, key=key, confirm=move == view.all_in_move)
        for label, move, key in sizes
        if move
    )


def _steps(view: View) -> tuple[int, ...]:
    """Round figures that spread out as they grow, so that small bets are as easy as large."""
    least, most = (wager.amount for wager in view.wagers)
    steps = [least]
    while steps[-1] < most:
        stride = _round_figure(max(view.rules.bet // 2, steps[-1] // _STEPS_TO_THE_AMOUNT, 1))
        steps.append(min((steps[-1] // stride + 1) * stride, most))
    return tuple(steps)


def _round_figure(most: int) -> int:
    power: int = 10 ** (len(str(most)) - 1)
    return max(figure * power for figure in _ROUND_FIGURES if figure * power <= most)
