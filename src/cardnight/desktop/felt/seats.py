"""The seats on the felt: plates, fans of cards, and the viewer's hand with what is said of it."""

from collections.abc import Hashable

from cardnight.art import CARD_WIDTH, INDEX_WIDTH
from cardnight.cards import Card
from cardnight.desktop.felt import pieces
from cardnight.desktop.felt.card_looks import Mark
from cardnight.desktop.felt.geometry import (
    HAND_CARD,
    HAND_HEIGHT,
    HOVER,
    RAISE,
    SHOWN_CARD,
    TRICK_CARD,
    spread,
)
from cardnight.desktop.felt.labels import PLATE_WIDTH, NoteLook, Plate, Tag, TagStyle
from cardnight.desktop.felt.layout import DEAL_SECONDS, Layout
from cardnight.desktop.felt.pieces import Entrance, Exit, Piece, Pose
from cardnight.desktop.pictures import CARD_ASPECT
from cardnight.scene import CueKind, Seat
from cardnight.words import listed
from cardnight.words.cards import card_name

_LEAST_STEP = INDEX_WIDTH / CARD_WIDTH + 0.02  # of a card's width, for its index to be read
_WIDEST_NOTE = 230
_SHRINK = 8


def lay_seats(layout: Layout) -> None:
    for number, seat in enumerate(layout.scene.seats):
        _lay_plate(layout, number, seat)
        _lay_cards(layout, number, seat)
        for place in range(layout.scene.hand_size if seat.drawn or not seat.held else 0):
            if not seat.held or place >= seat.held - seat.drawn:
                _throw(layout, layout.key(("back", number, place)))
            if not seat.held:
                _throw(layout, layout.key(("drawn", number, place)))
    for card in layout.scene.hand.discarded:
        _throw(layout, layout.key(card))
    _label_hand(layout)
    _lay_asides(layout)


def _throw(layout: Layout, key: Hashable) -> None:
    if layout.scene.trick is None:  # or they have been played, and are on their way to it
        layout.tableau.exits[key] = Exit(layout.deck.faded(0.6))


def _lay_plate(layout: Layout, number: int, seat: Seat) -> None:
    at, near = layout.plates[number], number == layout.near
    plate = Plate(seat.name, seat.avatar, seat.score, seat.kind, seat.turn, seat.out)
    facts = [seat.name, seat.kind, seat.score, *(r.text for r in (seat.badge, seat.status) if r)]
    if number != layout.scene.seat:
        facts += map(card_name, seat.cards)
    spoken = listed(filter(None, facts))
    layout.put(("plate", number), Piece(plate, at, pieces.PLATES, None, spoken))
    if seat.badge:
        corner = at.moved(PLATE_WIDTH / 2 - 40, -28)
        entrance = Entrance(corner.faded(), DEAL_SECONDS) if layout.news.dealt else None
        badge = Piece(Tag.of(seat.badge, 11), corner, pieces.TAGS, entrance)
        layout.put(layout.key(("badge", number)), badge)
    if seat.turn and (clock := layout.showing.clock):
        corner = at.moved(44 - PLATE_WIDTH / 2, -31)
        layout.put("clock", Piece(clock, corner, pieces.TAGS + 1, None, clock.text))
    if seat.reaction:
        bubble = Tag(seat.reaction, TagStyle.PAPER, 14, PLATE_WIDTH + 24)
        layout.tag(
            ("reaction", number), bubble, layout.status_at(number).moved(32 * near), said=True
        )
        return
    if not seat.status or (near and seat.status == layout.scene.hand.name):
        return
    if near and seat.cards and layout.scene.seat is None:  # a showdown at a shared screen
        layout.tag("holding", Tag.of(seat.status, 12, 400), _under_hand(layout))
    else:
        tag = Tag.of(seat.status, 11 if seat.cards else 12, PLATE_WIDTH + 24)
        layout.tag(("status", number), tag, layout.status_at(number).moved(y=tag.overhang))


def _lay_cards(layout: Layout, number: int, seat: Seat) -> None:
    hand, width = layout.hand_of(number), layout.card_width(number)
    count, back = len(hand) or seat.held, layout.look(None, width)
    drew = any(cue.kind is CueKind.DRAW and cue.seat == number for cue in layout.news.cues)
    bottom = pieces.HAND if number == layout.near else pieces.FANS
    for place, at in enumerate(_row(layout, number, count) if count else ()):
        entrance: Entrance | None
        turned_from = back if hand else None
        if layout.news.dealt:
            share = (place + layout.place(number) / len(layout.plates)) / count
            deck = layout.deck.scaled(TRICK_CARD / width)
            entrance = Entrance(deck, share * DEAL_SECONDS, turned_from)
        elif drew:
            entrance = Entrance(layout.deck.scaled(0.8), 0.2 + place * 0.05, turned_from)
        else:  # a card that comes into sight turns over where it lies
            entrance = Entrance(at, place * 0.012, back, True) if hand else None
        piece = Piece(back, at, bottom + place, entrance)
        if hand:
            _lay_face(layout, seat, hand[place], piece)
        else:
            kind = "drawn" if place >= count - seat.drawn else "back"
            layout.put(layout.key((kind, number, place)), piece)


def _row(layout: Layout, number: int, count: int) -> list[Pose]:
    geometry, centre = layout.geometry, layout.cards_at(number)
    if number == layout.near:
        return layout.hand_row(count)
    if not layout.hand_of(number):
        step = min(17, 100 / max(1, count - 1))
        return spread(centre, count, step, step / 2.6)
    room = {2: 520, 3: 290}.get(len(layout.plates), 164)
    step = max(SHOWN_CARD * _LEAST_STEP, min(SHOWN_CARD * 0.46, room / count))
    half = (step * (count - 1) + SHOWN_CARD) / 2 + 6
    x = min(max(centre.x, geometry.left + half), geometry.right - half)
    return spread(Pose(x, max(centre.y - 20, geometry.top + 47)), count, step)


def _lay_face(layout: Layout, seat: Seat, card: Card, piece: Piece) -> None:
    grip, at, z, width = layout.showing.grip, piece.spot, piece.z, piece.look.size
    mark = Mark.LIT if card in seat.lit else Mark.DIM if seat.dimmed else Mark.NONE
    if card in layout.showing.unplayable and card not in grip.chosen:
        # It stands lower too, so that shade is not the only sign.
        at, mark = at.moved(-_SHRINK / 2, _SHRINK * CARD_ASPECT / 2), Mark.DIM
        width -= _SHRINK
    if card in grip.chosen:
        at, mark = at.moved(y=-RAISE), mark | Mark.LIT
    elif card in (grip.hovered, grip.focused):
        at = at.moved(y=-HOVER)
    elif Mark.LIT in mark:
        at = at.moved(y=-piece.look.size / 12)
    if card is grip.focused:
        mark |= Mark.FOCUS
    if card in grip.carried:
        place = grip.carried.index(card)
        at, z = spread(grip.pointer, len(grip.carried), 30)[place], pieces.CARRIED + place
    look = layout.look(card, width, mark)
    layout.put(layout.key(card), Piece(look, at, z, piece.entrance))


def _under_hand(layout: Layout) -> Pose:
    return layout.geometry.hand.moved(y=HAND_HEIGHT / 2 + 11)


def _label_hand(layout: Layout) -> None:
    scene, hand, grip = layout.scene, layout.showing.hand, layout.showing.grip
    if (picking := scene.controls.picking) and picking.mark:
        covered = max(0, HAND_CARD - layout.geometry.step(len(hand), layout.hand_step))
        for card, at in zip(hand, layout.hand_row(len(hand)), strict=True):
            if card in grip.chosen and card not in grip.carried:
                middle = at.moved(-covered / 2 * (card is not hand[-1]), -8)
                layout.tag(("mark", card), Tag(picking.mark, TagStyle.DANGER, 11), middle)
    if scene.hand.name:
        name = Tag.of(scene.hand.name, 12, 400)
        layout.tag(("holding", scene.deal), name, _under_hand(layout), layout.after_deal, True)


def _lay_asides(layout: Layout) -> None:
    geometry, scene = layout.geometry, layout.scene
    if prompt := layout.showing.prompt:
        # Where no card can be raised, a bet needs the room.
        lower = scene.has_betting and not scene.controls.picking
        at = geometry.prompt.moved(y=(RAISE - HOVER + 2) * lower - prompt.overhang)
        layout.tag("prompt", prompt, at, layout.after_deal, said=True)
    if layout.showing.note:
        left = geometry.hand.x + layout.hand_width / 2 + 12
        note = NoteLook.of(layout.showing.note, min(_WIDEST_NOTE, geometry.right - left - 6))
        at = Pose(left + note.width / 2, geometry.bottom - 10 - note.height / 2)
        layout.put("note", Piece(note, at, pieces.TAGS, None, note.text))
