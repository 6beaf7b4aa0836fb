"""Poker's odds, ready to show."""

from msgspec import Struct

from cardnight import draw
from cardnight.cards import CardsLike
from cardnight.draw.pots import build_pots
from cardnight.draw.view import View
from cardnight.game import replaced
from cardnight.table import Game, TableView
from cardnight.words import _
from cardnight.words.cards import capitalised
from cardnight.words.draw import category_name


class Chance(Struct, frozen=True):
    name: str  # of the final hand
    count: int  # of draws that end in it
    share: float

    @property
    def shown(self) -> str:
        """`16.0%`; a long shot is given as `1 in 16,215`, never rounded to nothing."""
        if self.share >= 0.001:
            return f"{self.share:.1%}"
        return _("1 in {count:,}").format(count=round(1 / self.share))


class PotOdds(Struct, frozen=True):
    needed: float  # the equity at which calling breaks even
    equity: float  # estimated against the hands that the opponents' play suggests

    @property
    def sentence(self) -> str:
        return _("A call must win {needed:.0%} of the time; you win about {equity:.0%}.").format(
            needed=self.needed, equity=self.equity
        )


def draw_chances(hand: CardsLike, discard: CardsLike) -> list[Chance]:
    """The exact chance of each final hand that can come, best first."""
    odds = draw.odds(hand, discard)
    draws = sum(odds.values())
    return [
        Chance(capitalised(category_name(category)), count, count / draws)
        for category, count in reversed(odds.items())
    ]


def pot_odds(view: TableView) -> PotOdds | None:
    """For the seat on turn, if it faces a bet."""
    if view.game is not Game.DRAW or view.turn is None or view.turn != view.seat:
        return None
    if not view.round.to_call:
        return None
    return PotOdds(price_of_calling(view.round), draw.bots.equity(view.round))


def price_of_calling(view: View) -> float:
    """The call as a share of the pots that the caller could then win."""
    seat, call, put_in = view.turn, view.to_call, view.betting.put_in
    if seat is None or not call:
        return 0
    pots = build_pots(replaced(put_in, seat, put_in[seat] + call), view.folded)
    return call / sum(pot.amount for pot in pots if seat in pot.seats)
