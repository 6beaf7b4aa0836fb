"""How poker strings its hands into a match: wallets, buy-ins, tournaments and the button."""

import dataclasses
import random
from collections.abc import Iterable
from functools import lru_cache
from typing import Self, cast

from msgspec.structs import replace

from cardnight.cards import Cards
from cardnight.draw.dealing import Deal, shuffle
from cardnight.draw.events import Phase
from cardnight.draw.moves import CHECK, FOLD, Move
from cardnight.draw.prizes import places_by, prize_list, prizes_won
from cardnight.draw.rules import WALLET, Rules
from cardnight.draw.state import State
from cardnight.games.draw.blinds import button_after, live_blinds, next_of, with_chips
from cardnight.games.draw.stakes import doubled, with_riding_antes
from cardnight.refusal import Reason, Refused
from cardnight.table import Entrant, Match, NewWallet, Round, Setup

_REMEMBERED, _STRIDE = 100, 50  # hands


def new_match(setup: Setup) -> Match:
    rules = cast(Rules, setup.rules)
    wallets = setup.wallets or (rules.buy_in or WALLET,) * len(setup.players)
    return DrawMatch(setup, setup, wallets, pays_prizes=rules.is_tournament and not setup.practice)


def check_seats(rules: Rules, seats: int) -> None:
    if len(rules.prizes) > seats:
        raise Refused(Reason.TOO_MANY_PRIZES, prizes=len(rules.prizes), seats=seats)


@lru_cache
def with_buy_in(rules: Rules, chips: int) -> Rules:
    """A tournament cannot do without one."""
    keeps_its_own = rules.is_tournament and not chips
    return (
        rules
        if keeps_its_own or chips == rules.buy_in
        else dataclasses.replace(rules, buy_in=chips)
    )


class DrawMatch(Match, frozen=True):
    """A person who goes broke takes more chips, or sits out until they do."""

    @property
    def _rules(self) -> Rules:
        return cast(Rules, self.setup.rules)

    @property
    def _is_tournament(self) -> bool:
        return self._rules.is_tournament

    @property
    def _has_live_blinds(self) -> bool:
        return bool(self._rules.blinds[1]) and not self._is_tournament

    @property
    def standings(self) -> tuple[int, ...]:
        if places := self._places():
            prizes = prizes_won(places, prize_list(self._rules, len(places)))
            return tuple(prize - self._rules.buy_in for prize in prizes)
        put_in = list(new_match(self.first_setup).scores)
        for change in self.changes:
            if isinstance(change, NewWallet):
                put_in[change.seat] += change.chips
            elif change.afresh:
                put_in[change.seat] = self._rules.buy_in or WALLET
        return tuple(wallet - chips for wallet, chips in zip(self.scores, put_in, strict=True))

    @property
    def bar_to_dealing(self) -> Reason | None:
        if reason := super().bar_to_dealing:
            return reason
        broke, people = set(self.broke) - self.absent, set(self._people()) - self.absent
        too_few = len(with_chips(self.next_stacks)) < 2
        if broke and (too_few or broke == people):
            return Reason.NEW_WALLET_NEEDED
        return Reason.TOO_FEW_PLAYERS if too_few else None

    @property
    def yielding_move(self) -> Move | None:
        moves = self.state.view(self.turn).moves if self.state else ()
        return next((move for move in (CHECK, FOLD) if move in moves), None)

    @property
    def trick(self) -> int:
        return cast(State, self.state).phase.value if self.state else 0

    def may_yield_in_advance(self, seat: int) -> bool:
        state = cast(State, self.state)
        if self.turn in (None, seat) or state.phase is Phase.DRAW:
            return False
        return self.is_still_in(seat) and state.betting.stacks[seat] > 0

    def without(self, absent: frozenset[int]) -> Self:
        return self if self._is_tournament else replace(self, absent=absent)

    def is_eliminated(self, seat: int) -> bool:
        return self._is_tournament and not self.scores[seat]

    @property
    def next_stacks(self) -> tuple[int, ...]:
        return tuple(0 if s in self.absent else chips for s, chips in enumerate(self.scores))

    def _newcomers_chips(self) -> int:
        return 0 if self._is_tournament or self.over else self._rules.buy_in or WALLET

    @property
    def uses_wallets(self) -> bool:
        return not (self._rules.buy_in or self.setup.practice)

    def rules_of(self, index: int) -> Rules:
        every = self._rules.stakes_double_every
        by_clock = self.rounds[index].doublings if index < len(self.rounds) else self.doublings
        rules = doubled(self._rules, index // every if every else by_clock)
        return with_riding_antes(rules, self.rounds[:index]) if rules.jacks_to_open else rules

    def first_remembered(self, index: int) -> int:
        """It moves on in strides, so that most hands only add to what was learned before."""
        return max(0, index - _REMEMBERED) // _STRIDE * _STRIDE

    @property
    def seconds_to_double(self) -> int:
        return 60 * self._rules.stakes_double_minutes

    def cards_to_show(self, seat: int) -> Cards:
        if self.state is None or self.turn is not None:
            return ()
        view = cast(State, self.state).view(seat)
        return view.hand if view.dealt_in[seat] and seat not in view.shown else ()

    def chips_on_offer(self, seat: int) -> int:
        if self.turn is not None or self._is_tournament or self._was_last_hand():
            return 0
        wallet, buy_in = self.scores[seat], self._rules.buy_in
        if self.setup.players[seat].is_bot:
            return buy_in or WALLET if not wallet and self._people() else 0
        if self.over:
            return 0
        return max(buy_in - wallet, 0) if buy_in else 0 if wallet else WALLET

    @property
    def broke(self) -> tuple[int, ...]:
        return tuple(s for s in self._people() if not self.scores[s] and self.chips_on_offer(s))

    def replenished(self) -> Self:
        """A broke bot takes a new wallet, so that people keep a full table."""
        match = self
        for seat, player in enumerate(self.setup.players):
            if player.is_bot and match.chips_on_offer(seat):
                match = match.with_new_wallet(seat)
        return match

    def must_look_before(self, scores: tuple[int, ...], absent: tuple[int, ...]) -> bool:
        """A live blind depends on every hand since the seat's last."""
        return self._has_live_blinds and (bool(absent) or not all(scores))

    def was_dealt_in(self, played: Round, seat: int) -> bool:
        return played.scores[seat] > 0 and seat not in played.absent

    def is_still_in(self, seat: int) -> bool:
        return self.state is not None and not cast(State, self.state).betting.folded[seat]

    def counts_as_won(self, entrant: Entrant) -> bool | None:
        return None if all(played.practice for played in self.rounds) else entrant.won

    def _places(self) -> tuple[int, ...]:
        """By seat, once there are prizes to pay. Those who are still in go by their chips."""
        if not (self.pays_prizes and self.over and self.rounds):
            return ()
        hands = range(len(self.rounds) + 1)
        return places_by([self._last_chips((s, n) for n in hands) for s in range(len(self.scores))])

    def _last_chips(self, seats_and_hands: Iterable[tuple[int, int]]) -> tuple[int, ...]:
        """The last of those hands that was begun with chips, and how many."""
        stacks = [*(played.scores for played in self.rounds), self.scores]
        return max(((n, stacks[n][s]) for s, n in seats_and_hands if stacks[n][s]), default=())

    def _scored(self, entrant: Entrant) -> Entrant:
        places, seat = self._places(), entrant.seat_in(0)
        if not places or seat is None:
            return super()._scored(entrant)
        return replace(entrant, score=self.standings[seat], place=places[seat])

    def _merit(self, entrant: Entrant) -> tuple[int, ...]:
        if not self._is_tournament:
            return (entrant.score,)
        # By who lasted; of two who went out together, by who began that hand with more.
        stints = [each for each in entrant.stints if not (self.pays_prizes and each.start)]
        return self._last_chips((s.seat, n) for s in stints for n in range(s.start, s.stop + 1))

    def _gain(self, played: Round, seat: int) -> int:
        return played.payoffs[seat] if played.payoffs and not played.practice else 0

    def _people(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.setup.players) if not player.is_bot)

    def _was_last_hand(self) -> bool:
        return self.left or len(self.rounds) == self.setup.rounds

    def _button(self) -> int:
        """The first hand's is the last seat, so that seat 0 acts first."""
        seated = with_chips(self.next_stacks)
        if not self.rounds:
            return seated[-1]
        last: Deal = self.rounds[-1].deal
        if not self._rules.blinds[1]:
            return next_of(seated, last.button)
        return button_after(last, self.next_stacks)

    def _live_blinds(self, button: int) -> tuple[int, ...]:
        return live_blinds(self, self.next_stacks, button) if self._has_live_blinds else ()

    def _shuffle(self, rng: random.Random | None) -> Deal:
        deal = shuffle(self.next_stacks, self._button(), rng)
        return replace(deal, live_blinds=self._live_blinds(deal.button))

    def _misfit(self, deal: Deal) -> Reason | None:
        if deal.stacks != self.next_stacks:
            return Reason.WRONG_STACKS
        # Practice may start from any hand of another match, and older matches have no live blinds.
        is_borrowed = self.setup.practice and not self.rounds
        if not is_borrowed and deal.live_blinds not in ((), self._live_blinds(deal.button)):
            return Reason.WRONG_LIVE_BLINDS
        if not self.rounds:
            return None
        # The first release moved the button itself on, blinds or not, and its matches must open.
        as_released = next_of(with_chips(self.next_stacks), self.rounds[-1].deal.button)
        return None if deal.button in (self._button(), as_released) else Reason.WRONG_BUTTON

    def _score(self, before: int, payoff: int) -> int:
        return before if self.rounds[-1].practice else before + payoff

    def _decided(self) -> bool:
        waiting = () if self._is_tournament else self._people()
        return len({*waiting, *with_chips(self.scores)}) < 2
