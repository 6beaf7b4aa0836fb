"""Big Two's refusals as sentences."""

from cardnight.bigtwo.moves import Combination, Kind
from cardnight.bigtwo.rules import Rules
from cardnight.games.bigtwo.words import kind_name, play_name, run_label
from cardnight.refusal import Reason, Refused
from cardnight.words import N_, _, paragraph
from cardnight.words.cards import card_label
from cardnight.words.refusals import filled_in

_SENTENCES = {
    Reason.NOT_A_PLAY: N_("{cards} is not a combination."),
    Reason.KIND_SWITCHED_OFF: N_("Under these rules, {kind} is not a play."),
    Reason.OPENING_CARD_MISSING: N_("The first play must include the {card}."),
    Reason.LEADER_CANNOT_PASS: N_("You lead, so you cannot pass."),
    Reason.WRONG_KIND: N_("The {play} cannot follow the {top}: play the same kind."),
    Reason.TOO_LOW: N_("The {play} cannot beat the {top}."),
    Reason.HIGHEST_SINGLE_DUE: N_(
        "The next player has one card, so a single must be your highest, the {card}."
    ),
    Reason.MUST_BEAT_SINGLE: N_("The next player has one card, so you must beat this single."),
    Reason.BAD_SUIT_ORDER: N_(
        'suit_order cannot be {value}. Give each suit once, low to high, as in "cdhs".'
    ),
    Reason.BAD_STRAIGHT: N_(
        'straight_order cannot hold {value}. List runs of five ranks, as in ["A2345", "6789T"].'
    ),
    Reason.REPEATED_STRAIGHT: N_("straight_order lists the ranks of {value} twice."),
    Reason.NO_STRAIGHTS_LISTED: N_(
        "straight_order is empty. List some, or switch off straights and straight_flushes."
    ),
    Reason.BAD_STEPS: N_(
        "penalty_steps cannot be {value}. Give pairs of cards left (1 to {most}) and"
        " multiplier (1 to {limit}), rising, as in [[8, 2], [10, 3]]."
    ),
    Reason.PLACES_HAVE_NO_PENALTIES: N_(
        "lowest_wins adds up penalties, and play_for_places has none. Switch one of them off."
    ),
    Reason.PAIRWISE_NEEDS_LOSERS_PAY: N_(
        "pairwise takes points off scores, so it needs losers_pay. Switch that on, or pairwise off."
    ),
    Reason.PAIRWISE_NEEDS_POINTS: N_(
        "pairwise cannot go with play_for_places or lowest_wins. Switch those off, or pairwise."
    ),
    Reason.WRONG_REDEAL: N_(
        "The cards are dealt again for every weak hand under redeal_weak_hands, and never"
        " otherwise."
    ),
    Reason.NO_SPARE_CARD: N_("spare_to_opener needs three_player_cards to be 17, not {count}."),
    Reason.WRONG_HAND_SIZES: N_("The hands do not have the number of cards that the rules deal."),
    Reason.LOWEST_CARD_UNDEALT: N_("With three players, the lowest card is always dealt."),
    Reason.WRONG_LEADER: N_("Under these rules, another player leads."),
}


def explain(refusal: Refused) -> str | None:
    if refusal.reason not in _SENTENCES:
        return None
    facts = {name: _worded(fact) for name, fact in refusal.facts.items()}
    sentence = filled_in(_SENTENCES[refusal.reason], facts)
    if refusal.reason is Reason.TOO_LOW and (decider := _decider(**refusal.facts)):
        return paragraph(sentence, decider)
    return sentence


def _worded(fact: object) -> object:
    if isinstance(fact, Combination):
        return play_name(fact)
    return kind_name(fact) if isinstance(fact, Kind) else fact


def _decider(play: Combination, top: Combination, rules: Rules) -> str:
    """Why `play` is the lower, where their names do not show it."""
    if play.kind is not top.kind:
        return ""
    if play.kind is Kind.FLUSH and rules.flush_order == "suit" and play.key.suit != top.key.suit:
        return _("Between flushes, the higher suit wins.")
    if play.kind in (Kind.STRAIGHT, Kind.STRAIGHT_FLUSH):
        low, high = (run_label(c.rank.letter for c in each.cards) for each in (play, top))
        if low != high:
            return _("{low} is a lower straight than {high}.").format(low=low, high=high)
    if play.key.rank is top.key.rank:
        by_suit = _("The suit decides, and the {high} is above the {low}.")
        return by_suit.format(high=card_label(top.key), low=card_label(play.key))
    return _("Between flushes, the higher top card wins.") if play.kind is Kind.FLUSH else ""
