"""Five-card draw on the felt: wallets, bets, pots, the draw and the showdown."""

from collections.abc import Hashable, Iterator

from cardnight.art.sounds import Sound
from cardnight.cards import Card, Cards
from cardnight.desktop.felt.scene import floor as sizes
from cardnight.desktop.felt.scene import moments, pieces
from cardnight.desktop.felt.scene.floor import spread
from cardnight.desktop.felt.scene.layout import DEAL_SECONDS, Layout, winner_tag
from cardnight.desktop.felt.scene.pieces import Entrance, Exit, Flourish, Piece, Spot
from cardnight.desktop.felt.scene.signs import PLATE_WIDTH, Tag, Tone
from cardnight.desktop.felt.scene.things import Chips, DealerButton, Mark
from cardnight.draw.events import Acted, Began, Drew, Phase, Posted, Won
from cardnight.draw.hands import telling_cards, value_of
from cardnight.draw.moves import Action
from cardnight.words import N_, _, listed
from cardnight.words.cards import capitalised, card_label
from cardnight.words.draw import chips, hand_name, narrate, pot_name

_CARDS = 5
_WALLET, _BET, _POT = 62, 58, 96  # the widths of their chips
_BEFORE_PAYOUT = 0.8
_MOST_LINES = 4
_DONE = {
    Action.CHECK: N_("Checked"),
    Action.CALL: N_("Called"),
    Action.BET: N_("Bet"),
    Action.RAISE: N_("Raised"),
}


class DrawLayout(Layout):
    clockwise = True
    hand_step = 78

    def hand_size(self) -> int:
        return _CARDS

    def hand_of(self, seat: int) -> Cards:
        shown = self.round and self.round.shown.get(seat)
        return super().hand_of(seat) or (shown.cards if shown else ())

    def lay_seat(self, seat: int) -> None:
        wallet = self.view.scores[seat]
        if wallet:
            self.put(
                ("wallet", seat),
                Piece(Chips(wallet, _WALLET), self._wallet_spot(seat), pieces.CHIPS),
            )
        if self.round is None:
            self.seat_plate(seat, chips(wallet), False, None, None)
            return
        out = self.round.folded[seat]
        self.seat_plate(seat, chips(wallet), out, self._draw_badge(seat), self._status(seat))
        if not out or self.hand_of(seat):
            self.seat_cards(seat, _CARDS)
        for number in range(_CARDS):
            dealt, held = super().back_key(seat, number), self.back_key(seat, number)
            for thrown in {dealt, held} if out else {dealt} - {held}:
                self.tableau.exits[thrown] = Exit(self.deck.faded(0.6))

    def lay_round(self) -> None:
        for card in self.round.discarded:
            self.tableau.exits[self.key(card)] = Exit(self.deck.faded(0.6))
        button = self.plates[self.round.button].moved(-PLATE_WIDTH / 2 + 4, -22)
        holder = _("{name} has the button").format(name=self.view.names[self.round.button])
        self.put("button", Piece(DealerButton(), button, pieces.TAGS, None, holder))
        for seat, bet in enumerate(self.round.bets):
            self._lay_bet(seat, bet)
        if self.round.turn is None:
            self._lay_winnings()
        else:
            self._lay_pots()
        self._lay_own_labels()

    def back_key(self, seat: int, number: int) -> Hashable:
        if number >= _CARDS - self.round.drew.get(seat, 0):
            return self.key(("drawn", seat, number))
        return super().back_key(seat, number)

    def entrance(self, seat: int, number: int, card: Card | None, spot: Spot) -> Entrance | None:
        if any(isinstance(event, Drew) and event.seat == seat for event in self.news.events):
            return Entrance(
                self.deck._replace(scale=0.8), 0.2 + number * 0.05, self.back_of(card, seat)
            )
        return super().entrance(seat, number, card, spot)

    def mark(self, seat: int, card: Card) -> Mark:
        if self.round.folded[seat]:
            return Mark.DIM
        if seat not in self.round.shown:
            return Mark.NONE
        tells = self._winnings(seat) and card in telling_cards(self.round.shown[seat].cards)
        return Mark.LIT if tells else Mark.DIM

    def prompt_spot(self) -> Spot:
        """Cards are raised only in the draw. Otherwise the bet needs the room."""
        drawing = self.round is not None and self.round.phase is Phase.DRAW
        return self.floor.prompt.moved(y=0 if drawing else sizes.RAISE - sizes.HOVER + 4)

    @property
    def _pot_spot(self) -> Spot:
        return self.deck.moved(y=-8)

    def _wallet_spot(self, seat: int) -> Spot:
        plate = self.plates[seat]
        if seat == self.showing.bottom:
            return plate.moved(34, -98)
        beside = PLATE_WIDTH / 2 + _WALLET / 2 - 2
        if self._at_the_side(seat):
            return plate.moved(beside if plate.x < self.deck.x else -beside, -26)
        return plate.moved(-beside if plate.x < self.deck.x else beside, -4)

    def _bet_spot(self, seat: int) -> Spot:
        plate = self.plates[seat]
        if seat == self.showing.bottom:
            return self.floor.prompt.moved(-132, -34)
        inwards = 1 if plate.x < self.deck.x else -1
        if self._at_the_side(seat):
            return plate.moved(inwards * 124, 16)
        return plate.moved(inwards * (-122 if plate.x == self.deck.x else 4), 64)

    def _at_the_side(self, seat: int) -> bool:
        return self.plates[seat].y > self.deck.y

    def _winnings(self, seat: int) -> int:
        return sum(win.amount for win in self.round.wins if win.seat == seat)

    def _draw_badge(self, seat: int) -> Tag | None:
        drew = next((e for e in self.round.events if isinstance(e, Drew) and e.seat == seat), None)
        if drew is None or self.round.folded[seat]:
            return None
        text = _("Drew {count}").format(count=drew.count) if drew.count else _("Stood pat")
        return Tag(f"{card_label(drew.ace)} {text}" if drew.ace else text, Tone.PAPER, 11)

    def _status(self, seat: int) -> Tag | None:
        if not self.round.dealt_in[seat]:
            return None if self.view.scores[seat] else Tag(_("Out of chips"), Tone.QUIET)
        if self.round.folded[seat]:
            return Tag(_("Folded"), Tone.QUIET)
        if shown := self.round.shown.get(seat):
            tone = Tone.ACCENT if self._winnings(seat) else Tone.PLAIN
            return Tag(capitalised(hand_name(shown.value)), tone, 11, PLATE_WIDTH + 22)
        if self.round.turn in (seat, None):
            return None
        if not self.round.stacks[seat]:
            return Tag(_("All in"), Tone.DANGER)
        for event in reversed(self.round.events):
            if isinstance(event, Began):
                break
            if isinstance(event, Acted) and event.seat == seat:
                return _deed(event)
        return None

    def _lay_chips(
        self, name: tuple[str, int], pile: Chips, label: Tag, at: Spot, way: Entrance
    ) -> None:
        self.put(self.key(name), Piece(pile, at.moved(y=-pile.width / 6), pieces.CHIPS, way))
        drop = pile.width * 0.21 + 11 + 6 * label.text.count("\n")
        self.tag(name, label, at.moved(y=drop), way.delay + 0.1, spoken=True)

    def _lay_bet(self, seat: int, bet: int) -> None:
        self.tableau.exits[self.key(("bet", seat))] = Exit(self._pot_spot.faded())
        if bet:
            way = Entrance(self._wallet_spot(seat))
            self._lay_chips(
                ("bet", seat), Chips(bet, _BET), Tag(chips(bet)), self._bet_spot(seat), way
            )

    def _lay_pots(self) -> None:
        pots = self.round.pots
        spots = spread(self._pot_spot, len(pots), min(110, 300 / max(1, len(pots))))
        for number, (pot, at) in enumerate(zip(pots, spots, strict=True)):
            name, amount = capitalised(pot_name(number, len(pots))), chips(pot.amount)
            label = Tag(f"{name} {amount}", letters=15)
            if len(pots) > 1:
                label = Tag(f"{name}\n{amount}", letters=11)
            way = Entrance(at.moved(y=-_POT / 6).faded(), DEAL_SECONDS * self.news.dealt)
            self._lay_chips(("pot", number), Chips(pot.amount, _POT), label, at, way)

    def _lay_winnings(self) -> None:
        way = Entrance(
            self._pot_spot.moved(y=-_POT / 6)._replace(scale=_POT / _BET),
            _BEFORE_PAYOUT,
            None,
            True,
        )
        for seat in filter(self._winnings, self.seats):
            won = self._winnings(seat)
            label = winner_tag(f"+{chips(won)}")
            self._lay_chips(("won", seat), Chips(won, _BET), label, self._bet_spot(seat), way)
        lines = [narrate(win, self.view.names) for win in self.round.wins]
        if len(lines) > _MOST_LINES:
            lines[_MOST_LINES - 1 :] = ["…"]
        result = Tag("\n".join(lines), Tone.PROMPT, 15 if len(lines) == 1 else 12, 290)
        self.tag("result", result, self.floor.middle.moved(y=8), _BEFORE_PAYOUT + 0.2, spoken=True)

    def _lay_own_labels(self) -> None:
        seat, grip = self.showing.bottom, self.showing.grip
        hand = self.hand_of(seat)
        for card, spot in zip(hand, self.floor.row(len(hand), self.hand_step), strict=True):
            if card in grip.chosen and card not in grip.carried:
                at = spot.moved(-7 * (card is not hand[-1]), -8)
                self.tag(("discard", card), Tag(_("Discard"), Tone.DANGER, 11), at)
        if hand and not self.round.folded[seat] and seat not in self.round.shown:
            name = Tag(capitalised(hand_name(value_of(hand))), Tone.PAPER, 13)
            at = self.floor.hand.moved(y=sizes.HAND_HEIGHT / 2 - 5)
            self.tag(("holding", self.view.number), name, at, DEAL_SECONDS * self.news.dealt, True)
        if note := self.showing.note:
            x = min(self.floor.right - 14, self.floor.hand.x + 216 + note.width) - note.width / 2
            at = Spot(x, self.floor.bottom - 12 - note.height / 2)
            rows = [f"{name} {figure}" for name, figure, _share in note.rows]
            self.put("note", Piece(note, at, pieces.TAGS, None, listed([note.title, *rows])))

    def flourishes(self) -> Iterator[Flourish]:
        yield from super().flourishes()
        for event in self.news.events:
            if isinstance(event, Posted | Acted) and not self.round.bets[event.seat]:
                paid = event.amount if isinstance(event, Posted) else event.paid
                if paid:
                    start, pot = self._wallet_spot(event.seat), self._pot_spot
                    yield Flourish(
                        Chips(paid, _BET), ((0, start), (0.45, pot.faded())), pieces.CHIPS
                    )
            if isinstance(event, Acted) and self._closed_by(event):
                yield moments.floating(_deed(event), self.status_spot(event.seat))
            if isinstance(event, Won) and event.seat == self.view.seat and not event.pot:
                yield from moments.burst(self._bet_spot(event.seat), 30, 130, _BEFORE_PAYOUT)

    def _closed_by(self, event: Acted) -> bool:
        """Whether the deed ended the first betting, and so left the view at once."""
        if self.round.phase is not Phase.DRAW or self.round.turn == event.seat:
            return False
        return self._status(event.seat) is None

    def sounds(self) -> set[Sound]:
        heard = set()
        for event in self.news.events:
            match event:
                case Acted(paid=paid):
                    heard.add(Sound.CHIPS if paid else Sound.PASS)
                case Drew(count=count):
                    heard.add(Sound.PLAY if count else Sound.PASS)
                case Won(seat):
                    heard.add(Sound.WIN if self.view.players[seat].is_local else Sound.CHIPS)
        return heard


def _deed(event: Acted) -> Tag:
    return Tag(_(_DONE[event.move.action]), Tone.PAPER if event.move.is_wager else Tone.PLAIN)
