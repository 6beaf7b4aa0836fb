"""A round of Big Two: which moves are legal, and what each leads to."""

from typing import NoReturn

from msgspec import Struct
from msgspec.structs import replace

from cardnight.bigtwo.events import Event, Passed, Played, TrickWon, WentOut
from cardnight.bigtwo.moves import PASS, Combination, Kind, Move
from cardnight.bigtwo.plays import Holding
from cardnight.bigtwo.ranking import Ranking, classify
from cardnight.bigtwo.rules import Rules, with_every_kind
from cardnight.bigtwo.scoring import penalty
from cardnight.bigtwo.view import View
from cardnight.cards import Card, Cards, CardsLike, plain_text, read_cards
from cardnight.game import check_seat, replaced
from cardnight.refusal import IllegalMove, Reason, Refused

_PASS_WORDS = ("pass", "過", "不要")


class State(Struct, frozen=True):
    ranking: Ranking
    holdings: tuple[Holding, ...]
    counts: tuple[int, ...]
    turn: int | None
    top: Combination | None
    top_seat: int | None
    passed: tuple[bool, ...]
    opening: Card | None
    events: tuple[Event, ...]
    payoffs: tuple[int, ...]

    def __repr__(self) -> str:
        return f"<Big Two: hands of {self.counts}, turn {self.turn}, top {self.top}>"

    @property
    def rules(self) -> Rules:
        return self.ranking.rules

    @property
    def hands(self) -> tuple[Cards, ...]:
        return tuple(holding.cards for holding in self.holdings)

    def view(self, seat: int | None) -> View:
        hand: Cards = ()
        moves: tuple[Move, ...] = ()
        if seat is not None:
            check_seat(seat, len(self.counts))
            hand = self.holdings[seat].cards
            if seat == self.turn:
                moves = self._moves(seat)
        return View(
            self.ranking.rules,
            seat,
            self.turn,
            hand,
            moves,
            self.counts,
            self.top,
            self.top_seat,
            self.passed,
            self.opening if moves else None,
            self.events,
            self.payoffs,
        )

    def play(self, move: Move | CardsLike) -> "State":
        seat = self.turn
        if seat is None:
            raise IllegalMove(Reason.ROUND_OVER)
        checked = self._check(seat, move)
        return self._pass(seat) if checked is PASS else self._play(seat, checked)

    def check(self, move: Move | CardsLike) -> Move:
        """`move` as these rules read it, if the seat to act may make it."""
        if self.turn is None:
            raise IllegalMove(Reason.ROUND_OVER)
        return self._check(self.turn, move)

    def _check(self, seat: int, move: Move | CardsLike) -> Move:
        if move is PASS:
            self._check_pass(seat)
            return PASS
        if isinstance(move, Combination):
            return self._check_play(seat, move.cards)
        try:
            passing = isinstance(move, str) and plain_text(move) in _PASS_WORDS
            cards = () if passing else read_cards(move)
        except Refused as refusal:
            raise IllegalMove(refusal.reason, **refusal.facts) from None
        return self._check(seat, PASS) if passing else self._check_play(seat, cards)

    def _moves(self, seat: int) -> tuple[Move, ...]:
        holding, top = self.holdings[seat], self.top
        plays = holding.plays(self.ranking)
        if top is not None:
            strength, kinds = top.strength, self.ranking.answers[top.kind]
            plays = [play for play in plays if play.strength > strength and play.kind in kinds]
        elif self.opening is not None:
            return tuple(play for play in plays if self.opening in play.cards)
        may_pass = top is not None
        if self._guarding(seat):
            plays = [p for p in plays if p.kind is not Kind.SINGLE or p.key is holding.cards[-1]]
            may_pass = top is not None and not (plays and top.kind is Kind.SINGLE)
        return (*plays, PASS) if may_pass else tuple(plays)

    def _guarding(self, seat: int) -> bool:
        """Whether the last-card rule binds `seat`. The opening rule comes before it."""
        return (
            self.ranking.rules.last_card_rule
            and self.counts[(seat + 1) % len(self.counts)] == 1
            and self.opening is None
        )

    def _check_pass(self, seat: int) -> None:
        if self.top is None:
            raise IllegalMove(Reason.LEADER_CANNOT_PASS)
        if self._guarding(seat) and PASS not in self._moves(seat):
            raise IllegalMove(Reason.MUST_BEAT_SINGLE)

    def _check_play(self, seat: int, cards: Cards) -> Combination:
        ranking, holding, top = self.ranking, self.holdings[seat], self.top
        mask = ranking.mask(cards)
        if mask & ~holding.mask:
            missing = tuple(card for card in cards if card not in holding.cards)
            raise IllegalMove(Reason.NOT_HELD, cards=missing)
        play = ranking.combination(mask) or self._refuse_shape(cards)
        if self.opening is not None and self.opening not in cards:
            raise IllegalMove(Reason.OPENING_CARD_MISSING, card=self.opening)
        if top is not None and not ranking.beats(play, top):
            too_low = play.kind in ranking.answers[top.kind] or ranking.beats(top, play)
            raise IllegalMove(Reason.TOO_LOW if too_low else Reason.WRONG_KIND, play=play, top=top)
        if self._guarding(seat) and play.kind is Kind.SINGLE and play.key is not holding.cards[-1]:
            raise IllegalMove(Reason.HIGHEST_SINGLE_DUE, card=holding.cards[-1])
        return play

    def _refuse_shape(self, cards: Cards) -> NoReturn:
        if not cards:
            raise IllegalMove(Reason.NO_CARDS)
        if elsewhere := classify(cards, with_every_kind(self.rules)):
            raise IllegalMove(Reason.KIND_SWITCHED_OFF, kind=elsewhere.kind)
        raise IllegalMove(Reason.NOT_A_PLAY, cards=self.ranking.sort(cards))

    def _play(self, seat: int, play: Combination) -> "State":
        holding = self.holdings[seat].without(play)
        left = len(holding.cards)
        passed = self.passed if self.ranking.rules.pass_locks_out else (False,) * len(self.passed)
        after = replace(
            self,
            holdings=replaced(self.holdings, seat, holding),
            counts=replaced(self.counts, seat, left),
            turn=_next_in_trick(seat, passed),
            top=play,
            top_seat=seat,
            passed=passed,
            opening=None,
            events=(*self.events, Played(seat, play, left)),
        )
        return after if left else after._won_by(seat)

    def _pass(self, seat: int) -> "State":
        passed = replaced(self.passed, seat, True)
        turn = _next_in_trick(seat, passed)
        if turn != self.top_seat:
            return replace(self, turn=turn, passed=passed, events=(*self.events, Passed(seat)))
        return replace(
            self,
            turn=turn,
            top=None,
            top_seat=None,
            passed=(False,) * len(passed),
            events=(*self.events, Passed(seat), TrickWon(turn)),
        )

    def _won_by(self, winner: int) -> "State":
        owed = [penalty(seat, hand, self.rules) for seat, hand in enumerate(self.hands)]
        result = WentOut(winner, tuple(debt for debt in owed if debt.seat != winner))
        payoffs = replaced(tuple(-debt.points for debt in owed), winner, result.points)
        return replace(self, turn=None, payoffs=payoffs, events=(*self.events, result))


def _next_in_trick(seat: int, passed: tuple[bool, ...]) -> int:
    seat = (seat + 1) % len(passed)
    while passed[seat]:
        seat = (seat + 1) % len(passed)
    return seat
