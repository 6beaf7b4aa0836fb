"""Grounds about what a move gets rid of, and the shape of the hand that it leaves."""

from cardnight.bigtwo.moves import Combination, Kind
from cardnight.cards import Cards, Rank
from cardnight.games.bigtwo.coaching.comparison import Comparison, Said
from cardnight.games.bigtwo.words import card_count, play_name
from cardnight.words import _, listed, ngettext
from cardnight.words.cards import card_label, cards_label

_LOW = range(Rank.THREE, Rank.JACK)
_FIVE = 5


def breaking(both: Comparison, dearly: bool) -> Said | None:
    """`dearly`: only if the hand then takes more plays to empty."""
    better, worse, outlook = both.better, both.worse, both.outlook
    kept = [*better.split, *filter(None, [better.play])]
    houses = (play for play in kept if play.kind is Kind.FULL_HOUSE)
    pairs = [p for house in houses if house != better.play for p in outlook.split(_pair_of(house))]
    broken = [
        group for group in kept + pairs if worse.breaks(group) and not outlook.is_two_winners(group)
    ]
    if len(worse.cards) >= len(better.cards) and better.play in broken:
        broken.remove(better.play)  # each of them breaks the other
    if not broken or (dearly and len(worse.split) < len(kept)):
        return None
    group = max(broken, key=lambda play: play.strength)
    merit, fault = _("{move} keeps your {group} together."), _("{move} breaks your {group}.")
    if group == better.play:
        merit = _("{move} gets rid of {count} in one play.")
    stranded = [
        card_label(card)
        for card in worse.loose
        if card in group.cards and card.rank is not Rank.TWO and not group.is_bomb
    ]
    if stranded:
        fault = ngettext(
            "{move} breaks your {group}, and leaves the {cards} as one more single to get rid of.",
            "{move} breaks your {group}, and leaves the {cards} to get rid of one at a time.",
            len(stranded),
        )
    facts = {"group": play_name(group), "count": card_count(len(group.cards))}
    return both.said(both.passing_or("splitting"), merit, fault, cards=listed(stranded), **facts)


def _pair_of(house: Combination) -> Cards:
    return tuple(card for card in house.cards if card.rank is not house.key.rank)


def five_cards(both: Comparison) -> Said | None:
    five, worse = both.better.play, both.worse
    if five is None or len(five.cards) < _FIVE or len(worse.cards) == _FIVE:
        return None
    if set(five.cards) & set(worse.cards):
        return None
    merit = _("{move} gets rid of five cards while you have the chance.")
    fault = _("{move} holds back your {five}, which you may get no other chance to play.")
    return both.said(both.passing_or("lead"), merit, fault, five=play_name(five))


def low_card(both: Comparison) -> Said | None:
    low = [(card,) for card in both.outlook.loose if card.rank in _LOW]
    shed, other = both.better.cards, both.worse.cards
    if shed not in low or shed[0] in other or other in low[: low.index(shed)]:
        return None
    merit = _("{move} is a low card that fits no combination, so shed it while you can.")
    if other in low:
        merit = _("{move} is lower than the {other}, and would be harder to play later.")
    fault = _("{move} leaves you with the {card}, a low card that fits no combination.")
    cards = {"card": cards_label(shed), "other": cards_label(other)}
    return both.said(both.passing_or("splitting"), merit, fault, **cards)


def more_cards(both: Comparison) -> Said | None:
    more, fewer = len(both.better.cards), len(both.worse.cards)
    if more <= fewer:
        return None
    merit = _("{move} gets rid of {more} in one play.")
    fault = _("{move} gets rid of only {fewer}.")
    if both.worse.play is None:
        merit = _("{move} gets rid of {more}, and fights for the trick.")
        fault = _("{move} wastes a chance to get rid of {more}.")
    counts = {"more": card_count(more), "fewer": card_count(fewer)}
    return both.said(both.passing_or("splitting"), merit, fault, **counts)


def loose_cards(both: Comparison) -> Said | None:
    better, worse = both.better, both.worse
    stranded = [card for card in worse.loose if card in better.rest and card not in better.loose]
    if not stranded or len(worse.loose) <= len(better.loose):
        return None
    merit = _("{move} keeps a combination for the {cards}.")
    fault = _("{move} leaves the {cards} out of every combination.")
    cards = listed(map(card_label, stranded))
    return both.said(both.passing_or("splitting"), merit, fault, cards=cards)
