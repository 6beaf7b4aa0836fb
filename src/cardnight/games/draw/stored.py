"""Poker's part of what is stored: its deals, and the hands that chance gave."""

from typing import cast

from msgspec.structs import replace

from cardnight.cards import DECK
from cardnight.draw.dealing import Deal, shuffle
from cardnight.draw.hands import Category, value_of
from cardnight.draw.rules import Rules
from cardnight.games.draw.match import DrawMatch
from cardnight.games.draw.words import category_name
from cardnight.table import Match, Round
from cardnight.table.spec import Luck, Stored, WrittenDeal
from cardnight.words import Problem, _
from cardnight.words.cards import capitalised

# How many of the 2,598,960 poker hands are of each `Category`.
POKER_HANDS = (1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40)


def _read_deal(written: WrittenDeal, match: Match) -> Deal:
    if written.button is None or written.leader is not None or written.redeals:
        raise Problem(_("A hand of poker has a button, and no leader."))
    stacks = cast(DrawMatch, match).next_stacks
    return Deal(stacks, written.button, written.hands, written.reserves, written.live_blinds)


def _holding(rules: Rules, played: Round, seat: int) -> tuple[int, int, int]:
    hand = played.deal.hands[seat]
    return len(DECK), len(hand), int(value_of(hand).category)


STORED: Stored[Rules] = Stored(
    later_settings=frozenset(
        {"buy_in", "stakes_double_every", "jacks_to_open", "prizes", "stakes_double_minutes"}
    ),
    write_deal=lambda deal: WrittenDeal(
        deal.hands, button=deal.button, reserves=deal.reserves, live_blinds=deal.live_blinds
    ),
    read_deal=_read_deal,
    shuffle_like=lambda deal, rules, rng: replace(
        shuffle(deal.stacks, deal.button, rng), live_blinds=deal.live_blinds
    ),
)
LUCK: Luck[Rules] = Luck(
    classes=lambda: [capitalised(category_name(category)) for category in Category],
    holding=_holding,
    ways=lambda pool, size: POKER_HANDS,
)
