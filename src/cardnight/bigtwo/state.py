"""A round of Big Two: which moves are legal, and what each leads to."""

from typing import NoReturn

from msgspec import Struct
from msgspec.structs import replace

from cardnight.bigtwo.events import Event, Passed, Placed, Played, TrickWon, WentOut, places
from cardnight.bigtwo.moves import PASS, Combination, Kind, Move, Pass, read_move
from cardnight.bigtwo.plays import Holding
from cardnight.bigtwo.ranking import Ranking, classify
from cardnight.bigtwo.rules import Rules, with_every_kind
from cardnight.bigtwo.scoring import charged_to, penalty, place_points, settled
from cardnight.bigtwo.view import View
from cardnight.cards import Card, Cards, CardsLike, read_cards
from cardnight.game import check_seat, replaced
from cardnight.refusal import IllegalMove, Reason, Refused


class State(Struct, frozen=True, gc=False):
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
                moves = self._open_moves(seat)
                if self.ranking.rules.last_card_rule and self._before_last_card(seat):
                    moves = self._guarded(seat, moves)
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
        move, rules = self._check(seat, move), self.ranking.rules
        holdings, counts, passed, events = self.holdings, self.counts, self.passed, self.events
        if move is PASS:
            top, taker = self.top, self.top_seat
            passed = replaced(passed, seat, True)
            events += (Passed(seat),)
        else:
            top, taker = move, seat
            holding = holdings[seat].without(move)
            left = len(holding.cards)
            holdings, counts = replaced(holdings, seat, holding), replaced(counts, seat, left)
            if not rules.pass_locks_out:
                passed = (False,) * len(passed)
            events += (Played(seat, move, left),)
        # The next seat that is in the trick, or else the one that takes it.
        players = len(counts)
        turn = (seat + 1) % players
        while turn != taker and (passed[turn] or not counts[turn]):
            turn = (turn + 1) % players
        careless = seat if rules.feeder_pays and self._breaks_guard(seat, move) else None
        after = State(
            self.ranking,
            holdings,
            counts,
            turn,
            top,
            taker,
            passed,
            None,
            events,
            self.payoffs,
            careless,
        )
        if not counts[seat]:
            fed = self.careless == (seat - 1) % players
            feeder = self.careless if fed else None
            after = after._placed(seat) if rules.play_for_places else after._won_by(seat, feeder)
        return after._taken_by(turn) if after.turn == taker else after

    def check(self, move: Move | CardsLike) -> Move:
        """`move` as these rules read it, if the seat to act may make it."""
        if self.turn is None:
            raise IllegalMove(Reason.ROUND_OVER)
        return self._check(self.turn, move)

    def _check(self, seat: int, move: Move | CardsLike) -> Move:
        ranking, top = self.ranking, self.top
        named = move.cards if isinstance(move, Combination) else _read(move)
        if named is PASS:
            if top is None:
                raise IllegalMove(Reason.LEADER_CANNOT_PASS)
            if ranking.rules.last_card_rule and self._breaks_guard(seat, PASS):
                raise IllegalMove(Reason.MUST_BEAT_SINGLE)
            return PASS
        play, holding = ranking.play_of(named), self.holdings[seat]
        if play is None or play.mask & holding.mask != play.mask:
            self._refuse_cards(named, holding.cards)
        if self.opening is not None and self.opening not in named:
            raise IllegalMove(Reason.OPENING_CARD_MISSING, card=self.opening)
        if top is not None and not ranking.beats(play, top):
            too_low = play.kind in ranking.answers[top.kind] or ranking.beats(top, play)
            reason = Reason.TOO_LOW if too_low else Reason.WRONG_KIND
            raise IllegalMove(reason, play=play, top=top, rules=ranking.rules)
        if ranking.rules.last_card_rule and self._breaks_guard(seat, play):
            raise IllegalMove(Reason.HIGHEST_SINGLE_DUE, card=holding.cards[-1])
        return play

    def _refuse_cards(self, cards: Cards, hand: Cards) -> NoReturn:
        if missing := tuple(card for card in cards if card not in hand):
            raise IllegalMove(Reason.NOT_HELD, cards=missing)
        if not cards:
            raise IllegalMove(Reason.NO_CARDS)
        if elsewhere := classify(cards, with_every_kind(self.rules)):
            raise IllegalMove(Reason.KIND_SWITCHED_OFF, kind=elsewhere.kind)
        raise IllegalMove(Reason.NOT_A_PLAY, cards=self.ranking.sort(cards))

    def _open_moves(self, seat: int) -> tuple[Move, ...]:
        """The legal moves but for the last-card rule."""
        plays, top = self.holdings[seat].plays(self.ranking), self.top
        if top is not None:
            strength, kinds = top.strength, self.ranking.answers[top.kind]
            moves: list[Move] = []
            for play in plays:
                if play.strength > strength and play.kind in kinds:
                    moves.append(play)
            moves.append(PASS)
            return tuple(moves)
        if self.opening is not None:
            return tuple(play for play in plays if self.opening in play.cards)
        return tuple(plays)

    def _guarded(self, seat: int, moves: tuple[Move, ...]) -> tuple[Move, ...]:
        """Those of `moves` that the last-card rule allows."""
        highest = self.holdings[seat].cards[-1]
        kept = tuple(m for m in moves if m is PASS or m.kind is not Kind.SINGLE or m.key is highest)
        must_beat = self.top is not None and self.top.kind is Kind.SINGLE and len(kept) > 1
        return kept[:-1] if must_beat else kept

    def _breaks_guard(self, seat: int, move: Move) -> bool:
        """Whether the last-card rule forbids `move`, which is otherwise legal."""
        guarding = self._before_last_card(seat)
        return guarding and move not in self._guarded(seat, self._open_moves(seat))

    def _before_last_card(self, seat: int) -> bool:
        """Whether the next player has one card. The opening rule comes before any duty to them."""
        return self.counts[self._next_in(seat)] == 1 and self.opening is None

    def _taken_by(self, seat: int) -> "State":
        return replace(
            self,
            turn=seat if self.counts[seat] else self._next_in(seat),
            top=None,
            top_seat=None,
            passed=(False,) * len(self.passed),
            events=(*self.events, TrickWon(seat)),
        )

    def _next_in(self, seat: int) -> int:
        """The next seat that still has cards."""
        seat = (seat + 1) % len(self.counts)
        return seat if self.counts[seat] else self._next_in(seat)

    def _placed(self, seat: int) -> "State":
        players, order = len(self.counts), (*places(self.events), seat)
        events = (*self.events, Placed(seat, len(order)))
        if len(order) < players - 1:
            return replace(self, events=events)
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


def _read(move: CardsLike | Pass) -> Cards | Pass:
    if move is PASS:
        return move
    try:
        return read_move(move) if isinstance(move, str) else read_cards(move)
    except Refused as refusal:
        raise IllegalMove(refusal.reason, **refusal.facts) from None
