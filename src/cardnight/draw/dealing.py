"""Starting a hand of poker: the cards, the antes and the blinds."""

import random
from collections.abc import Sequence
from operator import not_, sub

from msgspec import Struct
from msgspec.structs import replace

from cardnight.cards import Cards, CardsLike, check_distinct, shuffled_deck
from cardnight.draw.betting import Betting, seats_in
from cardnight.draw.events import Began, Event, Phase, Posted, Stake
from cardnight.draw.hands import read_hand, sort_hand
from cardnight.draw.rules import DEFAULT, PLAYERS, PRESETS, WALLET, Rules
from cardnight.draw.state import State
from cardnight.game import by_seat, check_players, check_seat, rules_from, without_numpy
from cardnight.refusal import Reason, Refused


class Deal(Struct, frozen=True):
    """All that is needed to start the same hand again."""

    stacks: tuple[int, ...]
    button: int
    hands: tuple[Cards, ...]
    # Each seat draws from five cards of its own. That is as fair as drawing from one stock, and
    # it gives a seat the same cards in a numbered or duplicate deal whatever the others draw.
    reserves: tuple[Cards, ...]
    live_blinds: tuple[int, ...] = ()  # the seats that post a big blind out of turn

    def start(self, rules: Rules) -> State:
        self._check()
        players = len(self.stacks)
        dealt_in = tuple(map(bool, self.stacks))
        betting, events, last = self._post_stakes(rules)
        hands = [sort_hand(self.hands[seat]) if dealt_in[seat] else () for seat in range(players)]
        return State(
            rules,
            self.button,
            tuple(hands),
            self.reserves,
            discards=((),) * players,
            dealt_in=dealt_in,
            betting=betting,
            phase=Phase.FIRST_BETTING,
            turn=None,
            events=(*events, Began(Phase.FIRST_BETTING)),
            payoffs=(0,) * players,
        ).betting_from(last)

    def _check(self) -> None:
        players = len(self.stacks)
        check_players(players, PLAYERS)
        check_seat(self.button, players)
        whole = set(map(type, self.stacks)) == {int} and min(self.stacks) >= 0
        if not whole or players - self.stacks.count(0) < 2:
            raise Refused(Reason.BAD_STACKS)
        for piles in (self.hands, self.reserves):
            if len(piles) != players:
                raise Refused(Reason.HANDS_AND_SEATS, hands=len(piles), seats=players)
            for pile in piles:
                if len(pile) != 5:
                    raise Refused(Reason.NOT_FIVE_CARDS, count=len(pile))
        check_distinct(self.hands + self.reserves)

    def _post_stakes(self, rules: Rules) -> tuple[Betting, list[Event], int]:
        """The betting after antes and blinds, the events, and the seat before the first to act."""
        players, out = len(self.stacks), tuple(map(not_, self.stacks))
        order, stake = seats_in(self.button, out), Stake.ANTE
        antes = tuple([rules.ante if stack > rules.ante else stack for stack in self.stacks])
        stacks = tuple(map(sub, self.stacks, antes))
        events: list[Event] = [
            Posted(seat, stake, antes[seat], not stacks[seat]) for seat in order if antes[seat]
        ]
        betting = Betting(
            rules.betting, stacks, (0,) * players, antes, out, (None,) * players, rules.bet
        )
        small, big = rules.blinds
        if not big:
            return betting, events, self.button
        seats = order[::-1] if len(order) == 2 else order[:2]
        blinds = {seats[0]: (Stake.SMALL_BLIND, small), seats[1]: (Stake.BIG_BLIND, big)}
        blinds |= {seat: (Stake.LIVE_BLIND, big) for seat in order if seat in self.live_blinds}
        for seat, (stake, blind) in blinds.items():
            if chips := min(blind, betting.stacks[seat]):
                betting = betting.pay(seat, chips)
                events.append(Posted(seat, stake, chips, not betting.stacks[seat]))
        step = rules.bet if rules.betting == "fixed-limit" else max(rules.bet, big)
        return replace(betting, level=big, wagers=1, step=step), events, seats[1]


def shuffle(
    stacks: Sequence[int],
    button: int,
    rng: random.Random | None,
    hands: Sequence[CardsLike] | None = None,
) -> Deal:
    players = len(stacks)
    check_players(players, PLAYERS)
    deck = tuple(shuffled_deck(rng))
    if hands is not None:
        if len(hands) != players:
            raise Refused(Reason.HANDS_AND_SEATS, hands=len(hands), seats=players)
        given = [card for hand in hands for card in read_hand(hand)]
        deck = (*given, *(card for card in deck if card not in given))
    piles = tuple([deck[start : start + 5] for start in range(0, players * 10, 5)])
    return Deal(tuple(stacks), button, tuple(map(sort_hand, piles[:players])), piles[players:])


def deal(
    stacks: Sequence[int] = (WALLET, WALLET),
    button: int = 0,
    rules: Rules | str = DEFAULT,
    rng: random.Random | None = None,
    hands: Sequence[CardsLike] | None = None,
) -> State:
    """A new hand with the antes and blinds posted. A seat with no chips sits out."""
    stacks = by_seat("stacks", stacks, "[1000, 1000]")
    if hands is not None:
        hands = by_seat("hands", hands, '["As Ad 7c 4h 2s", "Ks Kd Qc Jh 9s"]')
    return shuffle(stacks, without_numpy(button), rng, hands).start(rules_from(rules, PRESETS))
