"""Five-card draw on the felt: wallets, bets, pots, the draw and the showdown."""

from collections.abc import Hashable, Iterator

from cardnight.art.sounds import Sound
from cardnight.cards import Card, Cards
from cardnight.desktop.felt.scene import moments, pieces
from cardnight.desktop.felt.scene.chips import Chips, DealerButton, Pile
from cardnight.desktop.felt.scene.floor import HAND_CARD, HAND_HEIGHT, HOVER, RAISE, spread
from cardnight.desktop.felt.scene.layout import DEAL_SECONDS, Layout
from cardnight.desktop.felt.scene.pieces import Entrance, Exit, Flourish, Piece, Spot
from cardnight.desktop.felt.scene.signs import PLATE_WIDTH, Note, Row, Tag, Tone
from cardnight.desktop.felt.scene.things import Mark
from cardnight.draw.events import Acted, Began, Drew, Phase, Posted, Won
from cardnight.draw.hands import telling_cards, value_of
from cardnight.draw.moves import Action
from cardnight.words import _, listed, pgettext
from cardnight.words.cards import capitalised, card_label
from cardnight.games.draw.words import chips, hand_name, narrate, pot_name

_CARDS = 5
_WALLET, _BET, _POT, _SIDE_POT = 62, 56, 96, 70  # the widths of their chips
_POT_STEP = 92
_BEFORE_PAYOUT = 0.8


class DrawLayout(Layout):
    clockwise = True
    hand_step = HAND_CARD + 6

    @property
    def hand_size(self) -> int:
        return _CARDS

    def hand_of(self, seat: int) -> Cards:
        shown = self.round and self.round.shown.get(seat)
        return super().hand_of(seat) or (shown.cards if shown else ())

    def lay_seat(self, seat: int) -> None:
        if wallet := self.view.scores[seat]:
            stack = Piece(Chips(wallet, _WALLET), self._wallet_spot(seat), pieces.CHIPS)
            self.put(("wallet", seat), stack)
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
        button = self.plates[self.round.button].moved(-PLATE_WIDTH / 2 + 4, -20)
        holder = _("{name} has the button").format(name=self.view.names[self.round.button])
        self.put("button", Piece(DealerButton(), button, pieces.TAGS, None, holder))
        for seat, bet in enumerate(self.round.bets):
            self._lay_bet(seat, bet)
        if self.round.turn is None:
            self._lay_winnings()
        else:
            self._lay_pots()
        if self.near is not None:
            self._label_hand(self.near)
        if note := self.showing.note:
            beside = self.floor.hand.x + self.hand_width / 2 + 14
            at = Spot(beside + note.width / 2, self.floor.bottom - 14 - note.height / 2)
            self.put("note", Piece(note, at, pieces.TAGS, None, note.text))

    def back_key(self, seat: int, number: int) -> Hashable:
        if number >= _CARDS - self.round.drew.get(seat, 0):
            return self.key(("drawn", seat, number))
        return super().back_key(seat, number)

    def entrance(self, seat: int, number: int, card: Card | None, spot: Spot) -> Entrance | None:
        if any(isinstance(event, Drew) and event.seat == seat for event in self.news.events):
            return Entrance(self.deck.scaled(0.8), 0.2 + number * 0.05, self.back_of(card, seat))
        return super().entrance(seat, number, card, spot)

    def mark(self, seat: int, card: Card) -> Mark:
        shown = self.round.shown.get(seat)
        if shown and self._winnings(seat):
            return Mark.LIT if card in telling_cards(shown.cards) else Mark.NONE
        return Mark.DIM if shown or self.round.folded[seat] else Mark.NONE

    def prompt_spot(self) -> Spot:
        """Cards are raised only in the draw. Otherwise the bet needs the room."""
        drawing = self.round is not None and self.round.phase is Phase.DRAW
        return self.floor.prompt.moved(y=0 if drawing else RAISE - HOVER + 2)

    @property
    def _pot_spot(self) -> Spot:
        return self.floor.middle.moved(y=6)

    def _wallet_spot(self, seat: int) -> Spot:
        plate = self.plates[seat]
        if seat == self.near:
            return plate.moved(50, -64)
        beside = PLATE_WIDTH / 2 + _WALLET / 2
        outwards = -1 if plate.x < self.deck.x else 1
        has_room = abs(plate.x - self.deck.x) < self.floor.width / 4
        return plate.moved(beside * (outwards if has_room else -outwards), -2)

    def _bet_spot(self, seat: int) -> Spot:
        plate, pot = self.plates[seat], self._pot_spot
        if seat == self.showing.bottom:
            return self.floor.prompt.moved(y=-20) if seat == self.near else plate.moved(-140, -44)
        if plate.y > pot.y:
            return Spot(plate.x + 0.4 * (pot.x - plate.x), plate.y + 52)
        inwards = max(0, abs(pot.x - plate.x) - 150) * (0.5 if plate.x < pot.x else -0.5)
        return plate.moved(-104 if plate.x == pot.x else inwards, 68)

    def _winnings(self, seat: int) -> int:
        return sum(win.amount for win in self.round.wins if win.seat == seat)

    def _draw_badge(self, seat: int) -> Tag | None:
        drew = next((e for e in self.round.events if isinstance(e, Drew) and e.seat == seat), None)
        if drew is None or self.round.folded[seat] or self.round.turn is None:
            return None
        text = _("Drew {count}").format(count=drew.count) if drew.count else _("Stood pat")
        return Tag(f"{card_label(drew.ace)} {text}" if drew.ace else text, Tone.PAPER, 11)

    def _status(self, seat: int) -> Tag | None:
        if not self.round.dealt_in[seat]:
            return None if self.view.scores[seat] else Tag(_("Out of chips"), Tone.QUIET)
        if self.round.folded[seat]:
            return Tag(_("Folded"), Tone.QUIET)
        if seat in self.round.shown and seat != self.near:
            return self._holding(seat, 11, PLATE_WIDTH + 20)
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

    def _holding(self, seat: int, letters: int, widest: float) -> Tag:
        tone = Tone.ACCENT if self._winnings(seat) and self.round.shown else Tone.PLAIN
        return Tag(capitalised(hand_name(value_of(self.hand_of(seat)))), tone, letters, widest)

    def _lay_pile(self, name: tuple[str, int], pile: Pile, at: Spot, way: Entrance) -> None:
        owner = "" if name[0] == "pot" else self.view.names[name[1]]
        self.put(self.key(name), Piece(pile, at, pieces.CHIPS, way, f"{owner} {pile.text}".strip()))

    def _lay_bet(self, seat: int, bet: int) -> None:
        self.tableau.exits[self.key(("bet", seat))] = Exit(self._pot_spot.faded())
        if bet:
            pile = Pile(Chips(bet, _BET), Tag(chips(bet), letters=13), beside=True)
            self._lay_pile(
                ("bet", seat), pile, self._bet_spot(seat), Entrance(self._wallet_spot(seat))
            )

    def _lay_pots(self) -> None:
        pots, total = self.round.pots, self.round.pot
        for number, at in enumerate(spread(self._pot_spot, len(pots), _POT_STEP)):
            name, amount = capitalised(pot_name(number, len(pots))), pots[number].amount
            if len(pots) > 1:
                tag = Tag(f"{name}\n{chips(amount)}", letters=11, widest=_POT_STEP)
                pile = Pile(Chips(amount, _SIDE_POT), tag)
            else:
                label = f"{name} {chips(amount)}"
                if total > amount:
                    label = _("{pot} ({total} with bets)").format(pot=label, total=chips(total))
                pile = Pile(Chips(amount, _POT), Tag(label, letters=14))
            way = Entrance(at.faded(), DEAL_SECONDS * self.news.dealt)
            self._lay_pile(("pot", number), pile, at, way)

    def _lay_winnings(self) -> None:
        way = Entrance(self._pot_spot.scaled(1.4), _BEFORE_PAYOUT, waits_in_sight=True)
        for seat in self.seats:
            if won := self._winnings(seat):
                pile = Pile(Chips(won, _BET), Tag(f"+{chips(won)}", Tone.ACCENT, 14), beside=True)
                self._lay_pile(("won", seat), pile, self._bet_spot(seat), way)
        self.tag("result", self._result(), self._pot_spot, _BEFORE_PAYOUT + 0.2, spoken=True)

    def _result(self) -> Tag | Note:
        wins, names = self.round.wins, self.view.names
        if len(wins) <= 1:  # none if the only chips put in went back uncalled
            told = narrate(wins[0], names) if wins else _("All the others folded.")
            return Tag(told, Tone.PROMPT, 16, 290)
        rows = []
        for number in range(wins[0].pots):
            shares = [win for win in wins if win.pot == number]
            amount = chips(sum(win.amount for win in shares))
            name = capitalised(pot_name(number, wins[0].pots))
            rows.append(Row(f"{name} · {amount}", listed(names[win.seat] for win in shares)))
        return Note(_("Winners"), tuple(rows), 280)

    def _label_hand(self, seat: int) -> None:
        hand, grip = self.hand_of(seat), self.showing.grip
        for card, spot in zip(hand, self.floor.row(len(hand), self.hand_step), strict=True):
            if card in grip.chosen and card not in grip.carried:
                step = self.floor.step(_CARDS, self.hand_step)
                covered = max(0, HAND_CARD - step) * (card is not hand[-1])
                self.tag(
                    ("discard", card),
                    Tag(_("Discard"), Tone.DANGER, 11),
                    spot.moved(-covered / 2, -8),
                )
        if hand:
            at, delay = (
                self.floor.hand.moved(y=HAND_HEIGHT / 2 + 11),
                DEAL_SECONDS * self.news.dealt,
            )
            self.tag(("holding", self.view.number), self._holding(seat, 12, 400), at, delay, True)

    def flourishes(self) -> Iterator[Flourish]:
        yield from super().flourishes()
        for event in self.news.events:
            if isinstance(event, Posted | Acted) and not self.round.bets[event.seat]:
                paid = event.amount if isinstance(event, Posted) else event.paid
                route = ((0, self._wallet_spot(event.seat)), (0.45, self._pot_spot.faded()))
                yield Flourish(Chips(paid, _BET), route, pieces.CHIPS)
            if isinstance(event, Acted) and self._closed_by(event):
                yield moments.floating(_deed(event), self.status_spot(event.seat))
            if isinstance(event, Won) and event.seat == self.view.seat and not event.pot:
                yield from moments.burst(self._bet_spot(event.seat), 30, 130, _BEFORE_PAYOUT)

    def _closed_by(self, event: Acted) -> bool:
        """Whether the deed ended the first betting, and so left the view at once."""
        return self.round.phase is Phase.DRAW and self._status(event.seat) is None

    def sounds(self) -> set[Sound]:
        heard = set()
        for event in self.news.events:
            match event:
                case Acted(paid=paid):
                    heard.add(Sound.CHIPS if paid else Sound.PASS)
                case Drew(count=count):
                    heard.add(Sound.PLAY if count else Sound.PASS)
                case Won(seat):
                    heard.add(Sound.CHIPS if self.view.players[seat].is_bot else Sound.WIN)
        return heard


def _deed(event: Acted) -> Tag:
    done = {
        Action.CHECK: _("Checked"),
        Action.CALL: _("Called"),
        Action.BET: pgettext("what a player did", "Bet"),
        Action.RAISE: _("Raised"),
    }
    return Tag(done[event.move.action], Tone.PAPER if event.move.is_wager else Tone.PLAIN)
