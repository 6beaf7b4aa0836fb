"""What both games lay out alike: plates, hands, fans and tags."""

from collections.abc import Hashable, Iterator
from typing import Any

from cardnight.art import CARD_WIDTH, INDEX_WIDTH
from cardnight.art.sounds import Sound
from cardnight.cards import Card, Cards
from cardnight.desktop.felt.scene import floor as sizes
from cardnight.desktop.felt.scene import pieces
from cardnight.desktop.felt.scene.floor import FAN_CARD, HAND_CARD, SHOWN_CARD, Floor, spread
from cardnight.desktop.felt.scene.pieces import Entrance, Flourish, Look, Piece, Spot, Tableau
from cardnight.desktop.felt.scene.showing import News, Showing
from cardnight.desktop.felt.scene.signs import PLATE_WIDTH, Note, Plate, Tag
from cardnight.desktop.felt.scene.things import CardLook, Mark
from cardnight.words import _, listed
from cardnight.words.cards import card_name
from cardnight.words.table import kind_of_player

DEAL_SECONDS = 0.85
_LEAST_STEP = INDEX_WIDTH / CARD_WIDTH + 0.02  # of a card's width, for its index to be read


class Layout:
    """Turns what is showing into a tableau. Each game fills in the methods at the end."""

    clockwise: bool
    hand_step: float  # where there is room

    def __init__(self, floor: Floor, showing: Showing, news: News, four_colour: bool) -> None:
        self.floor, self.showing, self.news = floor, showing, news
        self.view, self.round = showing.view, showing.view.round
        self.seats = range(len(self.view.players))
        self.tableau = Tableau()
        self.deck = floor.middle.moved(y=-10)
        self._four_colour = four_colour
        self.near = None if showing.onlooker else showing.bottom  # whose cards are held close
        step = floor.step(self.hand_size, self.hand_step)
        self.hand_width = HAND_CARD + step * (self.hand_size - 1)
        beside = None if showing.onlooker else self.hand_width
        self.plates = [floor.plate(self.place(s), len(self.seats), beside) for s in self.seats]
        for seat in self.seats:
            self.lay_seat(seat)
        if self.round is not None:
            self.lay_round()
        if showing.prompt is not None:
            self.tag("prompt", showing.prompt, self.prompt_spot(), DEAL_SECONDS * news.dealt, True)

    def place(self, seat: int) -> int:
        """How far clockwise from the bottom a seat is."""
        return (seat - self.showing.bottom) * (1 if self.clockwise else -1) % len(self.seats)

    def key(self, card: Card | tuple[Any, ...]) -> Hashable:
        """Each round has its own cards, so that a deal takes them from the deck."""
        return self.view.number, card

    def cards_at(self, seat: int) -> Spot:
        return self.floor.hand if seat == self.near else self.plates[seat].moved(y=-38)

    def card_width(self, seat: int) -> float:
        if seat == self.near:
            return HAND_CARD
        return SHOWN_CARD if self.hand_of(seat) else FAN_CARD

    def hand_of(self, seat: int) -> Cards:
        return self.showing.hands.get(seat, ())

    def look(self, card: Card | None, width: float, mark: Mark = Mark.NONE) -> CardLook:
        return CardLook(card, width, self._four_colour and card is not None, mark)

    def put(self, key: Hashable, piece: Piece) -> None:
        self.tableau.pieces[key] = piece

    def tag(
        self, key: Hashable, look: Tag | Note, spot: Spot, delay: float = 0, spoken: bool = False
    ) -> None:
        """It pops up afresh whenever its words change."""
        entrance = Entrance(spot.faded(0.7), delay)
        said = look.text if spoken else ""
        self.put((key, look), Piece(look, spot, pieces.TAGS, entrance, said))

    def seat_plate(
        self, seat: int, score: str, out: bool, badge: Tag | None, status: Tag | None
    ) -> None:
        """`badge` is about the seat's cards, and `status` about what it has done."""
        player, at = self.view.players[seat], self.plates[seat]
        kind = kind_of_player(player.kind) if not player.is_local else ""
        if seat in self.view.stood_in:
            kind = _("Away")
        plate = Plate(player.name, player.avatar, score, kind, seat == self.view.turn, out)
        facts = [player.name, kind, score, *(tag.text for tag in (badge, status) if tag)]
        if seat != self.near:
            facts += map(card_name, self.hand_of(seat))
        self.put(
            ("plate", seat), Piece(plate, at, pieces.PLATES, None, listed(filter(None, facts)))
        )
        if badge is not None:
            spot = at.moved(PLATE_WIDTH / 2 - 40, -28)
            delay = DEAL_SECONDS * self.news.dealt
            entrance = Entrance(spot.faded(), delay) if delay else None
            self.put(self.key(("badge", seat)), Piece(badge, spot, pieces.TAGS, entrance))
        if status is not None:
            self.tag(("status", seat), status, self.status_spot(seat))

    def status_spot(self, seat: int) -> Spot:
        return self.plates[seat].moved(*((-32, -50) if seat == self.near else (0, 37)))

    def seat_cards(self, seat: int, count: int) -> None:
        hand, width = self.hand_of(seat), self.card_width(seat)
        if seat == self.near:
            spots, z = self.floor.row(count, self.hand_step), pieces.HAND
        elif hand:
            spots, z = self._open_row(seat, count), pieces.FANS
        else:
            step = min(17, 100 / max(1, count - 1))
            spots, z = spread(self.cards_at(seat), count, step, step / 2.6), pieces.FANS
        for number, spot in enumerate(spots):
            card = hand[number] if hand else None
            entrance = self.entrance(seat, number, card, spot)
            if self.news.dealt:
                share = (number + self.place(seat) / len(self.seats)) / count
                source = self.deck.scaled(sizes.TRICK_CARD / width)
                entrance = Entrance(source, share * DEAL_SECONDS, self.back_of(card, seat))
            if card is None:
                piece = Piece(self.look(None, width), spot, z + number, entrance)
                self.put(self.back_key(seat, number), piece)
            else:
                self._lay_face(
                    seat, card, Piece(self.look(card, width), spot, z + number, entrance)
                )

    def back_key(self, seat: int, number: int) -> Hashable:
        return self.key(("back", seat, number))

    def entrance(self, seat: int, number: int, card: Card | None, spot: Spot) -> Entrance | None:
        """Outside a deal, a card that comes into sight turns over where it lies."""
        return Entrance(spot, number * 0.012, self.back_of(card, seat), True) if card else None

    def back_of(self, card: Card | None, seat: int) -> Look | None:
        """What a card turns over from, if it is to be face up."""
        return self.look(None, self.card_width(seat)) if card else None

    def flourishes(self) -> Iterator[Flourish]:
        if self.news.dealt:
            route = (
                (0, self.deck),
                (DEAL_SECONDS, self.deck),
                (DEAL_SECONDS + 0.1, self.deck.faded()),
            )
            yield Flourish(self.look(None, sizes.TRICK_CARD), route, pieces.CHIPS - 1)

    def _open_row(self, seat: int, count: int) -> list[Spot]:
        room = {2: 520, 3: 290}.get(len(self.seats), 164)
        step = max(SHOWN_CARD * _LEAST_STEP, min(SHOWN_CARD * 0.46, room / count))
        half = (step * (count - 1) + SHOWN_CARD) / 2 + 6
        centre = self.cards_at(seat)
        x = min(max(centre.x, self.floor.left + half), self.floor.right - half)
        return spread(Spot(x, max(centre.y - 20, self.floor.top + 47)), count, step)

    def _lay_face(self, seat: int, card: Card, piece: Piece) -> None:
        grip, spot, z = self.showing.grip, piece.spot, piece.z
        mark = self.mark(seat, card)
        if card in grip.chosen:
            spot, mark = spot.moved(y=-sizes.RAISE), mark | Mark.LIT
        elif card in (grip.hovered, grip.focused):
            spot = spot.moved(y=-sizes.HOVER)
        elif Mark.LIT in mark:
            spot = spot.moved(y=-piece.look.size / 12)
        if card is grip.focused:
            mark |= Mark.FOCUS
        if card in grip.carried:
            place = grip.carried.index(card)
            spot, z = spread(grip.pointer, len(grip.carried), 30)[place], pieces.CARRIED + place
        look = self.look(card, piece.look.size, mark)
        self.put(self.key(card), Piece(look, spot, z, piece.entrance))

    def mark(self, seat: int, card: Card) -> Mark:
        return Mark.NONE

    def prompt_spot(self) -> Spot:
        return self.floor.prompt

    @property
    def hand_size(self) -> int:
        raise NotImplementedError

    def lay_seat(self, seat: int) -> None:
        raise NotImplementedError

    def lay_round(self) -> None:
        raise NotImplementedError

    def sounds(self) -> set[Sound]:
        raise NotImplementedError
