"""Where each seat of a scene, and all that is its, lies on the felt."""

from collections.abc import Hashable
from typing import Any

from cardnight.cards import Card, Cards
from cardnight.desktop.felt.card_looks import CardLook, Mark
from cardnight.desktop.felt.geometry import FAN_CARD, HAND_CARD, SHOWN_CARD, Geometry
from cardnight.desktop.felt.labels import PLATE_WIDTH, Tag
from cardnight.desktop.felt.pieces import TAGS, Entrance, Piece, Pose, Tableau
from cardnight.desktop.felt.showing import News, Showing

DEAL_SECONDS = 0.85
WALLET_WIDTH = 62
_FEW_CARDS = 5  # so many lie side by side; more overlap


class Layout:
    """A tableau, with the places that `seats`, `trick` and `stakes` lay their pieces at."""

    def __init__(self, geometry: Geometry, showing: Showing, news: News, four_colour: bool) -> None:
        self.geometry, self.showing, self.news = geometry, showing, news
        self.scene = scene = showing.scene
        self.tableau = Tableau()
        self.deck, self.pot = geometry.middle.moved(y=-10), geometry.middle.moved(y=6)
        self.near = scene.near  # whose cards are held close
        self.after_deal = DEAL_SECONDS * news.dealt
        self.hand_step = HAND_CARD + 6 if scene.hand_size <= _FEW_CARDS else HAND_CARD / 2
        step = geometry.step(scene.hand_size, self.hand_step)
        self.hand_width = HAND_CARD + step * (scene.hand_size - 1)
        beside, count = None if self.near is None else self.hand_width, len(scene.seats)
        self.plates = [geometry.plate(self.place(seat), count, beside) for seat in range(count)]
        self.four_colour = four_colour

    def place(self, seat: int) -> int:
        """How far clockwise from the bottom a seat is."""
        way = 1 if self.scene.clockwise else -1
        return (seat - (self.near or 0)) * way % len(self.scene.seats)

    def key(self, card: Card | tuple[Any, ...]) -> Hashable:
        """Each round has its own cards, so that a deal takes them from the deck."""
        return self.scene.deal, card

    def hand_of(self, seat: int) -> Cards:
        """The cards that lie face up."""
        return self.showing.hand if seat == self.scene.seat else self.scene.seats[seat].cards

    def hand_row(self, count: int) -> list[Pose]:
        """Where the cards at the bottom lie at rest."""
        if not self.showing.breaks:
            return self.geometry.row(count, self.hand_step)
        dealt = self.geometry.row(self.scene.hand_size, self.hand_step)  # the plate is beside it
        return self.geometry.grouped_row(count, self.showing.breaks, dealt[0].x)

    def cards_at(self, seat: int) -> Pose:
        return self.geometry.hand if seat == self.near else self.plates[seat].moved(y=-38)

    def card_width(self, seat: int) -> float:
        if seat == self.near:
            return HAND_CARD
        return SHOWN_CARD if self.hand_of(seat) else FAN_CARD

    def status_at(self, seat: int) -> Pose:
        return self.plates[seat].moved(*((-32, -50) if seat == self.near else (0, 37)))

    def wallet_at(self, seat: int) -> Pose:
        plate = self.plates[seat]
        if seat == self.near:
            return plate.moved(50, -64)
        beside = PLATE_WIDTH / 2 + WALLET_WIDTH / 2
        outwards = -1 if plate.x < self.deck.x else 1
        has_room = abs(plate.x - self.deck.x) < self.geometry.width / 4
        return plate.moved(beside * (outwards if has_room else -outwards), -2)

    def bet_at(self, seat: int) -> Pose:
        plate, pot = self.plates[seat], self.pot
        if seat == self.near:
            return self.geometry.prompt.moved(y=-20)
        if not self.place(seat):
            return plate.moved(-140, -44)
        if plate.y > pot.y:
            return Pose(plate.x + 0.4 * (pot.x - plate.x), plate.y + 52)
        inwards = max(0, abs(pot.x - plate.x) - 150) * (0.5 if plate.x < pot.x else -0.5)
        return plate.moved(-104 if plate.x == pot.x else inwards, 68)

    def look(self, card: Card | None, width: float, mark: Mark = Mark.NONE) -> CardLook:
        return CardLook(card, width, self.four_colour and card is not None, mark)

    def put(self, key: Hashable, piece: Piece) -> None:
        self.tableau.pieces[key] = piece

    def tag(self, key: Hashable, tag: Tag, at: Pose, delay: float = 0, said: bool = False) -> None:
        """It pops up afresh whenever its words change."""
        entrance = Entrance(at.faded(0.7), delay)
        self.put((key, tag), Piece(tag, at, TAGS, entrance, tag.text if said else ""))
