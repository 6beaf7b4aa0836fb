"""Starting a round of Big Two, from a shuffle or from a set position."""

import random
from collections.abc import Sequence

from msgspec import Struct

from cardnight.bigtwo.events import Dealt
from cardnight.bigtwo.plays import Holding
from cardnight.bigtwo.ranking import Ranking, ranking_for
from cardnight.bigtwo.rules import DEFAULT, PLAYERS, PRESETS, Rules
from cardnight.bigtwo.state import State
from cardnight.cards import Card, Cards, CardsLike, Rank, check_distinct, read_cards, shuffled_deck
from cardnight.game import by_seat, check_players, check_seat, rules_from, without_numpy
from cardnight.refusal import Reason, Refused

_COURTS = (Rank.JACK, Rank.QUEEN, Rank.KING)


class Deal(Struct, frozen=True):
    """All that is needed to start the same round again."""

    hands: tuple[Cards, ...]
    leader: int | None = None  # None: whoever holds the lowest card, and must play it
    redeals: int = 0  # how many were thrown in before it, under `redeal_weak_hands`
    gone: Cards = ()  # played earlier, if this is a position from the middle of a round

    def start(self, rules: Rules) -> State:
        players = len(self.hands)
        check_players(players, PLAYERS)
        if not all(self.hands):
            raise Refused(Reason.EMPTY_HAND)
        check_distinct((*self.hands, self.gone))
        ranking = ranking_for(rules)
        leader, opening = self.leader, None
        if leader is None:
            leader, opening = _lowest_dealt(self.hands, ranking)
        check_seat(leader, players)
        counts = tuple(map(len, self.hands))
        return State(
            ranking,
            tuple(Holding(ranking.sort(hand), ranking.mask(hand)) for hand in self.hands),
            counts,
            turn=leader,
            top=None,
            top_seat=None,
            passed=(False,) * players,
            opening=opening,
            events=(Dealt(counts, leader, opening is not None, self.redeals, self.gone),),
            payoffs=(0,) * players,
        )


def shuffle(
    players: int, rules: Rules, rng: random.Random | None, leader: int | None = None
) -> Deal:
    check_players(players, PLAYERS)
    hands, redeals = _hands(players, rules, rng, leader), 0
    while rules.redeal_weak_hands and any(map(is_weak, hands)):
        hands, redeals = _hands(players, rules, rng, leader), redeals + 1
    return Deal(hands, leader, redeals)


def is_weak(hand: Cards) -> bool:
    """Whether it has no ace, no 2 and at most two court cards."""
    ranks = [card.rank for card in hand]
    courts = sum(rank in _COURTS for rank in ranks)
    return Rank.ACE not in ranks and Rank.TWO not in ranks and courts <= 2


def _hands(
    players: int, rules: Rules, rng: random.Random | None, leader: int | None
) -> tuple[Cards, ...]:
    ranking = ranking_for(rules)
    size = rules.hand_size(players)
    deck = shuffled_deck(rng)
    # Shuffling again, unlike swapping the card into a hand, favours no seat.
    while rules.leaves_a_spare(players) and deck[-1] is ranking.cards[0]:
        deck = shuffled_deck(rng)
    hands = [tuple(deck[seat * size : (seat + 1) * size]) for seat in range(players)]
    if players == 3 and rules.spare_to_opener:
        opener = _lowest_dealt(hands, ranking)[0] if leader is None else leader
        hands[opener] += (deck[-1],)
    return tuple(map(ranking.sort, hands))


def deal(
    players: int | None = None,
    rules: Rules | str = DEFAULT,
    rng: random.Random | None = None,
    hands: Sequence[CardsLike] | None = None,
) -> State:
    """A new round for `players` (four unless given), or the set position `hands`."""
    players, rules = without_numpy(players), rules_from(rules, PRESETS)
    if hands is None:
        return shuffle(4 if players is None else players, rules, rng).start(rules)
    hands = by_seat("hands", hands, '["3c 4d", "3d Ks"]')
    if players not in (None, len(hands)):
        raise Refused(Reason.HANDS_AND_SEATS, hands=len(hands), seats=players)
    return Deal(tuple(map(read_cards, hands))).start(rules)


def _lowest_dealt(hands: Sequence[Cards], ranking: Ranking) -> tuple[int, Card]:
    return next(
        (seat, card) for card in ranking.cards for seat, hand in enumerate(hands) if card in hand
    )
