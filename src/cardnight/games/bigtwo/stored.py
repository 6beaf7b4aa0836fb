"""Big Two's part of what is stored: its deals, and the 2s that chance gave."""

from math import comb

from cardnight.bigtwo.dealing import Deal, shuffle
from cardnight.bigtwo.ranking import ranking_for
from cardnight.bigtwo.rules import Rules
from cardnight.cards import DECK, Rank
from cardnight.table import Match, Round
from cardnight.table.spec import NOT_BY_CHANCE, Luck, Stored, WrittenDeal
from cardnight.words import Problem, _, ngettext

_TWOS = 4


def _read_deal(written: WrittenDeal, match: Match) -> Deal:
    if written.button is not None or written.reserves or written.live_blinds:
        raise Problem(_("Big Two has no wallets, button or reserves."))
    return Deal(written.hands, written.leader, written.redeals)


def _holding(rules: Rules, played: Round, seat: int) -> tuple[int, int, int]:
    if rules.redeal_weak_hands:  # even a first deal that stands is no longer just any deal
        return NOT_BY_CHANCE
    hand = played.deal.hands[seat]
    twos = sum(card.rank is Rank.TWO for card in hand)
    if not rules.leaves_a_spare(len(played.deal.hands)):
        return len(DECK), len(hand), twos
    # The lowest card is then always dealt, so only the other 51 fall evenly.
    return len(DECK) - 1, len(hand) - (ranking_for(rules).cards[0] in hand), twos


def _ways_to_twos(pool: int, size: int) -> list[int]:
    return [
        comb(_TWOS, twos) * comb(pool - _TWOS, size - twos) if twos <= size else 0
        for twos in range(_TWOS + 1)
    ]


STORED: Stored[Rules] = Stored(
    later_settings=frozenset(
        {
            "penalty_steps",
            "double_for_bombs",
            "going_out_doubles",
            "feeder_pays",
            "lowest_wins",
            "play_for_places",
            "three_player_cards",
            "clockwise",
            "pairwise",
            "redeal_weak_hands",
        }
    ),
    write_deal=lambda deal: WrittenDeal(deal.hands, leader=deal.leader, redeals=deal.redeals),
    read_deal=_read_deal,
    shuffle_like=lambda deal, rules, rng: shuffle(len(deal.hands), rules, rng, deal.leader),
)
LUCK: Luck[Rules] = Luck(
    classes=lambda: [
        ngettext("Hands with {count} two", "Hands with {count} twos", count).format(count=count)
        for count in range(_TWOS + 1)
    ],
    holding=_holding,
    ways=_ways_to_twos,
)
