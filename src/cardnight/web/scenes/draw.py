"""A hand of poker on a guest's page."""

from cardnight.art.sounds import Sound
from cardnight.draw.events import Acted, Began, Drew, Event, Phase, Posted, Won
from cardnight.draw.hands import telling_cards, value_of
from cardnight.draw.moves import STAND, Action, Move
from cardnight.draw.view import View
from cardnight.web.assets import pile
from cardnight.web.scenes.parts import (
    Button,
    Controls,
    Cue,
    Line,
    Middle,
    Picking,
    Round,
    Seat,
    Wager,
    signed,
    texts,
)
from cardnight.words import _, listed
from cardnight.words.cards import capitalised
from cardnight.games.draw.words import chips, hand_name, move_label, narrate, phase_name, pot_name

_HAND = 5


def staged(view: View, seats: list[Seat]) -> Round:
    """It also fills in what the hand means for `seats`."""
    for number, seat in enumerate(seats):
        seat.out, seat.button = view.folded[number], number == view.button
        seat.held = 0 if seat.out else _HAND
        seat.bet = chips(view.bets[number]) if view.bets[number] else ""
        seat.notes = _notes(view, number)
        if view.turn is not None and not (seat.out or view.stacks[number]):
            seat.score = _("All in")
    over = view.phase is Phase.OVER
    return Round(
        middle=_middle(view),
        controls=_controls(view),
        hand=texts(view.hand),
        hand_name=capitalised(hand_name(value_of(view.hand))) if view.hand else "",
        cues=list(map(_cue, view.events)),
        outcome=_outcome(view, [seat.name for seat in seats]) if over else "",
        lines=[_line(view, seat) for seat in range(len(seats))] if over else [],
    )


def _notes(view: View, seat: int) -> list[str]:
    if view.folded[seat]:
        return [_("Folded") if view.dealt_in[seat] else _("Out of chips")]
    notes = []
    if (drew := view.drew.get(seat)) is not None:
        notes.append(_("Drew {count}").format(count=drew) if drew else _("Stood pat"))
    if seat != view.turn and _last_action(view, seat) is Action.CHECK:
        notes.append(_("Checked"))
    return notes


def _last_action(view: View, seat: int) -> Action | None:
    """In this round of betting."""
    for event in reversed(view.events):
        if isinstance(event, Began):
            break
        if isinstance(event, Acted) and event.seat == seat:
            return event.move.action
    return None


def _middle(view: View) -> Middle:
    pots = view.pots
    each = [_pot(number, len(pots), pot.amount) for number, pot in enumerate(pots)]
    details = [phase_name(view.phase), *(each if len(pots) > 1 else ())]
    return Middle(pile=pile(view.pot), caption=_pot(0, 1, view.pot), details=details)


def _pot(number: int, pots: int, amount: int) -> str:
    return f"{capitalised(pot_name(number, pots))} {chips(amount)}"


def _controls(view: View) -> Controls:
    def button(move: Move) -> Button:
        return Button(label=move_label(move, view), move=str(move))

    if view.seat is None or view.folded[view.seat]:
        return Controls()
    if view.phase is Phase.DRAW and view.seat not in view.drew:
        most = view.rules.max_draw + view.rules.four_with_ace
        verb = Action.DISCARD
        return Controls(
            picking=Picking(most=most, label=_("Discard"), verb=verb, none=button(STAND))
        )
    if len(view.wagers) < 2:
        return Controls(buttons=list(map(button, view.moves)))
    plain = [button(move) for move in view.moves if not move.is_wager]
    return Controls(buttons=plain, wager=_wager(view))


def _wager(view: View) -> Wager:
    least, most = view.wagers
    shortcuts = [(_("Least"), least), (_("Half pot"), view.wager(0.5)), (_("Pot"), view.wager(1))]
    if most == view.all_in_move:
        shortcuts.append((_("All in"), most))
    return Wager(
        verb=least.action,
        label=move_label(least, view),
        plain=_("Bet") if least.action is Action.BET else _("Raise"),
        least=least.amount,
        most=most.amount,
        step=max(view.rules.bet // 4, 1),
        shortcuts=[(label, move.amount) for label, move in shortcuts if move],
    )


def _cue(event: Event) -> Cue:
    match event:
        case Began(Phase.FIRST_BETTING):
            return Cue(Sound.DEAL)
        case Posted(seat):
            return Cue(Sound.CHIPS, seat)
        case Acted(seat, _move, paid):
            return Cue(Sound.CHIPS if paid else Sound.PASS, seat)
        case Drew(seat, count):
            return Cue(Sound.PLAY if count else Sound.PASS, seat)
        case Won(seat):
            return Cue(Sound.WIN, seat)
    return Cue(None)


def _outcome(view: View, names: list[str]) -> str:
    winners = [names[seat] for seat in dict.fromkeys(win.seat for win in view.wins)]
    if len(winners) > 1:
        return _("{names} share the chips.").format(names=listed(winners))
    if not winners:  # With no ante and no small blind, a hand can end with nothing staked.
        return _("All the others folded.")
    return narrate(Won(view.wins[0].seat, view.pot, 0, 1, False), names)


def _line(view: View, seat: int) -> Line:
    wins, shown = [win for win in view.wins if win.seat == seat], view.shown.get(seat)
    details = [capitalised(hand_name(shown.value))] if shown else []
    if view.folded[seat]:
        details += _notes(view, seat)
    details += [_pot(win.pot, win.pots, win.amount) for win in wins if win.pots > 1 or win.split]
    return Line(
        cards=texts(shown.cards) if shown else (),
        lit=texts(telling_cards(shown.cards)) if shown and wins else (),
        detail="\n".join(details) or _("All the others folded."),
        change=signed(view.payoffs[seat]),
        won=bool(wins),
    )
