"""A table of five-card draw, drawn from a view."""

from collections.abc import Collection, Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from cardnight.cards import Card, Cards, read_cards
from cardnight.draw.events import Acted, Began, Phase
from cardnight.draw.hands import value_of
from cardnight.draw.moves import Action
from cardnight.draw.view import View
from cardnight.table import TableView
from cardnight.terminal.cards import Fan
from cardnight.terminal.layout import GAP, Flow, Part, Spare, grid, headings, short_name, text
from cardnight.terminal.seats import name_cells
from cardnight.words import N_, _
from cardnight.words.cards import capitalised, cards_label
from cardnight.games.draw.words import chips, hand_name, narrate, phase_name, pot_name

_DONE = {
    Action.CHECK: N_("checked"),
    Action.CALL: N_("called"),
    Action.BET: N_("bet"),
    Action.RAISE: N_("raised"),
}


def seats(view: TableView, hands: Sequence[Cards] = ()) -> RenderableType:
    """With `hands`, everybody's cards are written out."""
    seen: View = view.round
    shown = seen.shown
    rows: list[Sequence[RenderableType]] = [
        headings("", "", "", _("Wallet"), _("Bet"), _("Drew") if seen.drew else "")
    ]
    for seat, bet in enumerate(seen.bets):
        name, kind = name_cells(view, seat, out=seen.folded[seat])
        held = hands[seat] if hands else shown[seat].cards if seat in shown else ()
        rows.append(
            (
                name,
                text(cards_label(held)) if held else kind,
                Text(_("dealer") if seat == seen.button else "", "dim"),
                chips(seen.stacks[seat]),
                Text(chips(bet) if bet else "-", "bold" if bet else "dim"),
                str(seen.drew.get(seat, "")),
                _standing(seen, seat),
            )
        )
    return grid("lllrrrw", rows)


def _standing(seen: View, seat: int) -> Text:
    if seen.folded[seat]:
        return Text(_("folded") if seen.dealt_in[seat] else _("out of chips"), "dim")
    if not seen.stacks[seat] and seen.turn is not None:
        return Text(_("all in"), "alarm")
    for event in reversed(seen.events):
        if isinstance(event, Began):
            break
        if isinstance(event, Acted) and event.seat == seat:
            return Text(_(_DONE[event.move.action]))
    return Text()


def pot(view: TableView) -> Flow:
    seen: View = view.round
    whole = _("Pot {amount}").format(amount=chips(seen.pot))
    parts = [Text(whole, "gain"), Text(phase_name(seen.phase), "bold")]
    if len(pots := seen.pots) > 1:
        parts += [
            Text(f"{pot_name(number, len(pots))} {chips(each.amount)}")
            for number, each in enumerate(pots)
        ]
    return Flow(parts)


def hand(
    view: TableView, raised: Collection[Card] | None = None, notes: Sequence[str] = ()
) -> RenderableType:
    """The cards with their name beside them, and `notes` under that."""
    seen: View = view.round
    if not seen.hand:
        return Group()
    drawing = seen.phase is Phase.DRAW and bool(seen.moves)
    name = Text(capitalised(hand_name(value_of(seen.hand))), "bold")
    above = [""] * (1 if raised is None else 2)
    beside = Group(*above, name, *(text(note, "dim") for note in notes))
    return grid("lw", [(Fan(seen.hand, raised, large=True, numbered=drawing), beside)], gap=1)


def showdown(view: TableView) -> list[Part]:
    """The hands that were shown, who won what, and the wallets afterwards."""
    seen: View = view.round
    winners = [won.seat for won in seen.wins]
    rows: list[Sequence[RenderableType]] = [headings("", _("Wallet"))]
    for seat, payoff in enumerate(seen.payoffs):
        shown, style = seen.shown.get(seat), "bold" if seat in winners else ""
        told: list[RenderableType]
        if shown is not None:
            told = [cards_label(shown.cards), text(hand_name(shown.value), style)]
        else:
            told = [Text(_("not shown"), "dim") if seat in winners else _standing(seen, seat)]
        change = Text(f"{payoff:+,}" if payoff else "", "gain" if payoff > 0 else "dim")
        rows.append((short_name(view.names[seat], style), chips(view.scores[seat]), change, *told))
    payouts = Group(*(text(narrate(won, view.names), "bold") for won in seen.wins))
    # Without an ante or a small blind, a hand can end with no pot to win.
    if winners and (best := seen.shown.get(winners[0])):
        outcome = grid("lw", [(Fan(best.cards), Group("", payouts))], gap=1)
    else:
        outcome = grid("w", [(Group(text(_("All the others folded."), "dim"), payouts),)])
    return [grid("lrrlw", rows), GAP, Spare(outcome)]


def wallets(view: TableView) -> RenderableType:
    """Before the first hand."""
    rows = [(*name_cells(view, seat), chips(wallet)) for seat, wallet in enumerate(view.scores)]
    return grid("llr", [headings("", "", _("Wallet")), *rows])


def emblem() -> Fan:
    return Fan(read_cards("As Ks Qs Js Ts"), large=True)
