"""A scene's chips on the felt: wallets, bets, pots and winnings."""

from cardnight.desktop.felt import pieces
from cardnight.desktop.felt.chips import Chips, DealerButton, Pile
from cardnight.desktop.felt.geometry import spread
from cardnight.desktop.felt.labels import PLATE_WIDTH, Tag, TagStyle
from cardnight.desktop.felt.layout import WALLET_WIDTH, Layout
from cardnight.desktop.felt.pieces import Entrance, Exit, Piece
from cardnight.scene import Seat
from cardnight.words import _
from cardnight.words.numbers import chips

BET_WIDTH = 56
BEFORE_PAYOUT = 0.8
_POT_WIDTH, _SIDE_POT_WIDTH, _POT_STEP = 96, 70, 92


def lay_stakes(layout: Layout) -> None:
    scene = layout.scene
    for number, seat in enumerate(scene.seats):
        _lay_own(layout, number, seat)
    row = spread(layout.pot, len(scene.pots), _POT_STEP)
    for number, (pot, at) in enumerate(zip(scene.pots, row, strict=True)):
        if len(scene.pots) > 1:
            tag = Tag(f"{pot.name}\n{chips(pot.amount)}", letters=11, widest=_POT_STEP)
            pile = Pile(Chips(pot.amount, _SIDE_POT_WIDTH), tag)
        else:
            pile = Pile(Chips(pot.amount, _POT_WIDTH), Tag(pot.label, letters=14))
        way = Entrance(at.faded(), layout.after_deal)
        layout.put(layout.key(("pot", number)), Piece(pile, at, pieces.CHIPS, way, pile.text))
    if scene.outcome and scene.trick is None:
        letters = 16 if len(scene.outcome) == 1 else 12
        outcome = Tag("\n".join(scene.outcome), TagStyle.PROMPT, letters, 300)
        layout.tag("outcome", outcome, layout.pot, BEFORE_PAYOUT + 0.2, said=True)


def _lay_own(layout: Layout, number: int, seat: Seat) -> None:
    def lay_pile(name: str, amount: int, tag: Tag, way: Entrance) -> None:
        pile, said = Pile(Chips(amount, BET_WIDTH), tag, beside=True), f"{seat.name} {tag.text}"
        piece = Piece(pile, layout.bet_at(number), pieces.CHIPS, way, said)
        layout.put(layout.key((name, number)), piece)

    wallet = layout.wallet_at(number)
    if seat.wallet:
        stack = Chips(seat.wallet, WALLET_WIDTH)
        layout.put(("wallet", number), Piece(stack, wallet, pieces.CHIPS))
    if seat.button:
        at = layout.plates[number].moved(-PLATE_WIDTH / 2 + 4, -20)
        holder = _("{name} has the button").format(name=seat.name)
        layout.put("button", Piece(DealerButton(), at, pieces.TAGS, None, holder))
    layout.tableau.exits[layout.key(("bet", number))] = Exit(layout.pot.faded())
    if seat.bet:
        lay_pile("bet", seat.bet, Tag(chips(seat.bet), letters=13), Entrance(wallet))
    if seat.won:
        way = Entrance(layout.pot.scaled(1.4), BEFORE_PAYOUT, waits_in_sight=True)
        lay_pile("won", seat.won, Tag(f"+{chips(seat.won)}", TagStyle.ACCENT, 14), way)
