"""Big Two on the felt: the trick in the middle, and how many cards each seat has left."""

from collections.abc import Iterator
from typing import cast

from cardnight import bigtwo
from cardnight.art.sounds import Sound
from cardnight.bigtwo.events import Passed, Played, TrickWon, WentOut
from cardnight.desktop.felt.scene import moments, pieces
from cardnight.desktop.felt.scene.floor import TRICK_CARD, spread
from cardnight.desktop.felt.scene.layout import Layout
from cardnight.desktop.felt.scene.pieces import Entrance, Exit, Flourish, Piece, Spot
from cardnight.desktop.felt.scene.signs import Tag, Tone
from cardnight.desktop.felt.scene.things import Mark
from cardnight.words import _
from cardnight.games.bigtwo.words import card_count, kind_name, play_name, point_count
from cardnight.words.cards import capitalised, card_name

_BEATEN_SCALE = 0.82
_BEATEN_SHOWN = 2
_BEFORE_SWEEP = 0.45


class BigTwoLayout(Layout):
    clockwise = False
    hand_step = 46

    @property
    def hand_size(self) -> int:
        dealt = self.round.events[0].counts if self.round else ()
        return max((cast(bigtwo.Rules, self.view.rules).hand_size(len(self.seats)), *dealt))

    def lay_seat(self, seat: int) -> None:
        score = point_count(self.view.scores[seat])
        if self.round is None:
            self.seat_plate(seat, score, False, None, None)
            return
        count, passed = self.round.counts[seat], self.round.passed[seat]
        badge = Tag(card_count(count), Tone.PAPER, 11) if count else None
        if count == 1 and self.round.turn is not None:
            badge = Tag(_("Last card!"), Tone.DANGER)
        status = _passed() if passed and self.round.turn not in (seat, None) else None
        if not count:
            won = _("Won {points}").format(points=point_count(self.round.payoffs[seat]))
            status = Tag(won, Tone.ACCENT, 13)
        self.seat_plate(seat, score, status is not None and count > 0, badge, status)
        self.seat_cards(seat, count)

    def lay_round(self) -> None:
        trick: list[Played] = []
        for event in self.round.events:
            if isinstance(event, Played):
                trick.append(event)
            elif isinstance(event, TrickWon):
                self._sweep(trick, self.plates[event.seat].faded(0.4), _BEFORE_SWEEP)
                trick = []
        if not trick:
            return
        *beaten, top = trick
        self._sweep(beaten[:-_BEATEN_SHOWN], self.deck.moved(-80).faded(0.8), 0)
        spots = spread(self.deck.moved(y=-4), len(top.play.cards), 46)
        for number, played in list(enumerate(beaten))[-_BEATEN_SHOWN:]:
            self._lay_beaten(played, spots[0], number, len(beaten) - number)
        mark = Mark.LIT if top.play.is_bomb else Mark.NONE
        self._lay_play(top, spots, pieces.TRICK + 20, mark)
        player = self.view.players[top.seat]
        what = _("{name}: {play}").format(name=player.name, play=play_name(top.play))
        caption = Tag(what, Tone.PLAIN, 13, avatar=player.avatar)
        self.tag("caption", caption, self.deck.moved(y=66), 0.1, spoken=True)

    def _lay_beaten(self, played: Played, under: Spot, number: int, depth: int) -> None:
        """In a loose pile that peeps out from under the play to beat."""
        count = len(played.play.cards)
        centre = under.moved(-24 - 3 * count - 12 * depth, -4)
        angle = -7 - 8 * (number % 2)
        spots = [Spot(spot.x, spot.y, angle, _BEATEN_SCALE) for spot in spread(centre, count, 17)]
        self._lay_play(played, spots, pieces.TRICK + 20 - 6 * depth, Mark.DIM)

    def _lay_play(self, played: Played, spots: list[Spot], z: int, mark: Mark) -> None:
        source = self.cards_at(played.seat).scaled(self.card_width(played.seat) / TRICK_CARD)
        for number, (card, spot) in enumerate(zip(played.play.cards, spots, strict=True)):
            entrance = Entrance(source, number * 0.03, self.look(None, TRICK_CARD))
            look, said = (
                self.look(card, TRICK_CARD, mark),
                "" if Mark.DIM in mark else card_name(card),
            )
            self.put(self.key(card), Piece(look, spot, z + number, entrance, said))

    def _sweep(self, plays: list[Played], to: Spot, delay: float) -> None:
        for played in plays:
            for card in played.play.cards:
                self.tableau.exits[self.key(card)] = Exit(to, delay)

    def flourishes(self) -> Iterator[Flourish]:
        yield from super().flourishes()
        if self.news.dealt:
            return
        for event in self.news.events[-2:]:
            match event:
                case Played(play=play) if play.is_bomb:
                    yield from moments.blast(self.deck, 0.2)
                    yield moments.banner(capitalised(kind_name(play.kind)), self.deck, 0.2)
                case Passed(seat) if self.round.top is None:
                    yield moments.floating(_passed(), self.status_spot(seat))
                case WentOut(seat):
                    yield from moments.burst(self.plates[seat], 36, 150, 0.2)

    def sounds(self) -> set[Sound]:
        heard = set()
        for event in self.news.events[-2:]:
            match event:
                case Played(play=play, left=left):
                    heard.add(Sound.BOMB if play.is_bomb else Sound.PLAY)
                    if left == 1:
                        heard.add(Sound.TURN)
                case Passed():
                    heard.add(Sound.PASS)
                case WentOut():
                    heard.add(Sound.WIN)
        return heard


def _passed() -> Tag:
    return Tag(_("Passed"), Tone.QUIET)
