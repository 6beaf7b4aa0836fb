"""A scene's trick on the felt: the play to beat, on a loose pile of those that it beat."""

from cardnight.cards import Cards
from cardnight.desktop.felt import pieces
from cardnight.desktop.felt.card_looks import Mark
from cardnight.desktop.felt.geometry import TRICK_CARD, spread
from cardnight.desktop.felt.labels import SuitLadder, Tag, TagStyle
from cardnight.desktop.felt.layout import Layout
from cardnight.desktop.felt.pieces import Entrance, Exit, Piece, Pose
from cardnight.scene import CueKind, Played
from cardnight.words import _
from cardnight.words.cards import card_name

_BEATEN_SCALE = 0.82
_BEATEN_SHOWN = 2
_BEFORE_SWEEP = 0.45


def lay_trick(layout: Layout) -> None:
    for cue in layout.news.cues:
        if cue.kind is CueKind.SWEEP and cue.seat is not None:
            _sweep(layout, cue.cards, Exit(layout.plates[cue.seat].faded(0.4), _BEFORE_SWEEP))
    trick = layout.scene.trick
    if trick is None:
        return
    ladder = SuitLadder(trick.suits, layout.four_colour, _("High"), _("Low"))
    layout.put(
        "suits", Piece(ladder, layout.deck.moved(158, -4), pieces.CHIPS, None, trick.suit_order)
    )
    if not trick.plays:
        return
    *beaten, top = trick.plays
    for played in beaten[:-_BEATEN_SHOWN]:
        _sweep(layout, played.cards, Exit(layout.deck.moved(-80).faded(0.8)))
    row = spread(layout.deck.moved(y=-4), len(top.cards), 46)
    for number, played in list(enumerate(beaten))[-_BEATEN_SHOWN:]:
        count, depth, angle = len(played.cards), len(beaten) - number, -7 - 8 * (number % 2)
        centre = row[0].moved(-24 - 3 * count - 12 * depth, -4)
        pile = [Pose(at.x, at.y, angle, _BEATEN_SCALE) for at in spread(centre, count, 17)]
        _lay_play(layout, played, pile, pieces.TRICK + 20 - 6 * depth, Mark.DIM)
    _lay_play(layout, top, row, pieces.TRICK + 20, Mark.LIT if top.bomb else Mark.NONE)
    caption = Tag(trick.caption, TagStyle.PLAIN, 13, avatar=layout.scene.seats[top.seat].avatar)
    layout.tag("caption", caption, layout.deck.moved(y=66), 0.1, said=True)


def _lay_play(layout: Layout, played: Played, row: list[Pose], z: int, mark: Mark) -> None:
    source = layout.cards_at(played.seat).scaled(layout.card_width(played.seat) / TRICK_CARD)
    for number, (card, at) in enumerate(zip(played.cards, row, strict=True)):
        entrance = Entrance(source, number * 0.03, layout.look(None, TRICK_CARD))
        look, said = layout.look(card, TRICK_CARD, mark), card_name(card) * (mark is not Mark.DIM)
        layout.put(layout.key(card), Piece(look, at, z + number, entrance, said))


def _sweep(layout: Layout, cards: Cards, way_out: Exit) -> None:
    layout.tableau.exits.update((layout.key(card), way_out) for card in cards)
