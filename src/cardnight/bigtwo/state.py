"""A round of Big Two: which moves are legal, and what each leads to."""

from typing import NoReturn

from msgspec import Struct
from msgspec.structs import replace

from cardnight.bigtwo.events import Event, Passed, Placed, Played, TrickWon, WentOut, places
from cardnight.bigtwo.moves import PASS, Combination, Kind, Move, read_move
from cardnight.bigtwo.plays import Holding
from cardnight.bigtwo.ranking import Ranking, classify
from cardnight.bigtwo.rules import Rules, with_every_kind
from cardnight.bigtwo.scoring import charged_to, penalty, place_points, settled
from cardnight.bigtwo.view import View
from cardnight.cards import Card, Cards, CardsLike, read_cards
from cardnight.game import check_seat, replaced
from cardnight.refusal import IllegalMove, Reason, Refused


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
    careless: int | None = None  # who has just risked being the feeder; no view shows it

    def __repr__(self) -> str:
        return f"<Big Two: hands of {self.counts}, turn {self.turn}, top {self.top}>"

    @property
    def rules(self) -> Rules:
        return self.ranking.rules

    @property
    def hands(self) -> tuple[Cards, ...]:
        return tuple(holding.cards for holding in self.holdings)

    @property
    def winner(self) -> int | None:
        """Who won the round, once it is over."""
        return self.view(None).winner

    def view(self, seat: int | None) -> View:
        hand: Cards = ()
        moves: tuple[Move, ...] = ()
        if seat is not None:
            seat = check_seat(seat, len(self.counts))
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
            cards = read_move(move) if isinstance(move, str) else read_cards(move)
        except Refused as refusal:
            raise IllegalMove(refusal.reason, **refusal.facts) from None
        return self._check(seat, PASS) if cards is PASS else self._check_play(seat, cards)

    def _moves(self, seat: int) -> tuple[Move, ...]:
        moves = self._open_moves(seat)
        return self._guarded(seat, moves) if self._guarding(seat) else moves

    def _open_moves(self, seat: int) -> tuple[Move, ...]:
        """The legal moves but for the last-card rule."""
        plays, top = self.holdings[seat].plays(self.ranking), self.top
        if top is not None:
            strength, kinds = top.strength, self.ranking.answers[top.kind]
            return (*[p for p in plays if p.strength > strength and p.kind in kinds], PASS)
        if self.opening is not None:
            return tuple(play for play in plays if self.opening in play.cards)
        return tuple(plays)

    def _guarded(self, seat: int, moves: tuple[Move, ...]) -> tuple[Move, ...]:
        """Those of `moves` that the last-card rule allows."""
        highest = self.holdings[seat].cards[-1]
        kept = tuple(m for m in moves if m is PASS or m.kind is not Kind.SINGLE or m.key is highest)
        must_beat = self.top is not None and self.top.kind is Kind.SINGLE and len(kept) > 1
        return kept[:-1] if must_beat else kept

    def _guarding(self, seat: int) -> bool:
        return self.ranking.rules.last_card_rule and self._before_last_card(seat)

    def _before_last_card(self, seat: int) -> bool:
        """Whether the next player has one card. The opening rule comes before any duty to them."""
        return self.counts[self._next_in(seat)] == 1 and self.opening is None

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
            reason = Reason.TOO_LOW if too_low else Reason.WRONG_KIND
            raise IllegalMove(reason, play=play, top=top, rules=ranking.rules)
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
            top=play,
            top_seat=seat,
            passed=passed,
            opening=None,
            events=(*self.events, Played(seat, play, left)),
            careless=self._if_careless(seat, play),
        )
        if left:
            return after._moved_on(seat)
        if self.rules.play_for_places:
            return after._placed(seat)
        fed = self.careless == (seat - 1) % len(self.counts)
        return after._won_by(seat, self.careless if fed else None)

    def _pass(self, seat: int) -> "State":
        return replace(
            self,
            passed=replaced(self.passed, seat, True),
            events=(*self.events, Passed(seat)),
            careless=self._if_careless(seat, PASS),
        )._moved_on(seat)

    def _if_careless(self, seat: int, move: Move) -> int | None:
        """`seat`, if feeders pay and the last-card rule would have forbidden `move`."""
        if not (self.ranking.rules.feeder_pays and self._before_last_card(seat)):
            return None
        return None if move in self._guarded(seat, self._open_moves(seat)) else seat

    def _moved_on(self, seat: int) -> "State":
        """With the turn given to the next seat in the trick, or to the leader of a new one."""
        counts, passed, taker = self.counts, self.passed, self.top_seat
        assert taker is not None
        turn = (seat + 1) % len(counts)
        while turn != taker:
            if counts[turn] and not passed[turn]:
                return replace(self, turn=turn)
            turn = (turn + 1) % len(counts)
        return replace(
            self,
            turn=taker if counts[taker] else self._next_in(taker),
            top=None,
            top_seat=None,
            passed=(False,) * len(passed),
            events=(*self.events, TrickWon(taker)),
        )

    def _next_in(self, seat: int) -> int:
        """The next seat that still has cards."""
        seat = (seat + 1) % len(self.counts)
        return seat if self.counts[seat] else self._next_in(seat)

    def _placed(self, seat: int) -> "State":
        players, order = len(self.counts), (*places(self.events), seat)
        events = (*self.events, Placed(seat, len(order)))
        if len(order) < players - 1:
            return replace(self, events=events)._moved_on(seat)
        last = self._next_in(seat)
        order += (last,)
        payoffs = tuple(place_points(order.index(each) + 1, players) for each in range(players))
        ending = Placed(last, players, self.hands[last]), WentOut(order[0], (), payoffs[order[0]])
        return replace(self, turn=None, payoffs=payoffs, events=(*events, *ending))

    def _won_by(self, winner: int, feeder: int | None) -> "State":
        losers = [(seat, hand) for seat, hand in enumerate(self.hands) if hand]
        owed = tuple(penalty(seat, hand, self.rules, self.top) for seat, hand in losers)
        if feeder is not None:
            owed = charged_to(feeder, owed)
        result = WentOut(winner, owed, sum(debt.points for debt in owed), feeder)
        payoffs = settled(result.owed, winner, self.rules)
        return replace(self, turn=None, payoffs=payoffs, events=(*self.events, result))
