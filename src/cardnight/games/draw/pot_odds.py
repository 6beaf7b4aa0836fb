"""The price of a call, beside the chance that it wins."""

from cardnight.draw.bots import least_mistake
from cardnight.draw.bots.answers import answer_to
from cardnight.draw.bots.appraising import outcome_of
from cardnight.draw.bots.prize_worth import prize_risk
from cardnight.draw.bots.reads import Reads
from cardnight.draw.moves import CALL, FOLD
from cardnight.draw.pots import build_pots
from cardnight.draw.view import View
from cardnight.game import replaced
from cardnight.games.draw.odds import chance_of_winning
from cardnight.scene import Figure, Note
from cardnight.words import _
from cardnight.words.numbers import chance_label


def pot_odds(reads: Reads) -> Note:
    """The hand clears the last price shown just when the judge prefers calling to folding."""
    view = reads.view
    price, wins, needed = price_of_calling(view), answer_to(reads, CALL).wins, full_price(reads)
    figures = [Figure(label=_("A call must win"), value=chance_label(price), share=price)]
    if chance_label(needed) != chance_label(price):
        is_near_prizes = prize_risk(view, view.to_call) > 1
        label = _("Near the prizes") if is_near_prizes else _("With bets to come")
        figures.append(Figure(label=label, value=chance_label(needed), share=needed))
    figures.append(
        Figure(label=_("You win about"), value=chance_of_winning(wins, view), share=wins)
    )
    is_close = abs(_gain(reads)) < least_mistake(view.rules)
    return Note(
        title=_("Pot odds: a toss-up") if is_close else _("Pot odds"), figures=tuple(figures)
    )


def price_of_calling(view: View) -> float:
    """The call as a share of the pots that the caller could then win."""
    seat, call, put_in = view.turn, view.to_call, view.betting.put_in
    if seat is None or not call:
        return 0
    pots = build_pots(replaced(put_in, seat, put_in[seat] + call), view.folded)
    return call / sum(pot.amount for pot in pots if seat in pot.seats)


def full_price(reads: Reads) -> float:
    """How often a call must win, allowing for the chips that are won and lost after it."""
    pot = reads.view.to_call / price_of_calling(reads.view)
    return min(max(answer_to(reads, CALL).wins - _gain(reads) / pot, 0), 1)


def _gain(reads: Reads) -> float:
    return outcome_of(reads, CALL).chips - outcome_of(reads, FOLD).chips
