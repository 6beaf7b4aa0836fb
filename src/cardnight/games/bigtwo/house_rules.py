"""Big Two's presets and settings in plain words, for the set-up screens."""

from typing import Any

from cardnight.bigtwo.rules import CHOICES, MAX_TARGET, PRESETS, Rules
from cardnight.cards import SUIT_LETTERS, SUIT_SIGNS
from cardnight.games.bigtwo.words import steps_label
from cardnight.scene.rules import HouseRule
from cardnight.words import N_, _

PRESET_NAMES = {
    "taiwan": N_("Taiwan rules"),
    "hong-kong": N_("Hong Kong rules"),
    "pusoy-dos": N_("Pusoy Dos rules"),
    "classic": N_("Classic rules"),
    "taiwan-online": N_("Taiwan online rules"),
}
_STRAIGHT_ORDERS = {
    "taiwan": N_("A2345 lowest, 23456 highest"),
    "hong-kong": N_("23456, then A2345 highest"),
    "pusoy-dos": N_("34567 lowest, JQKA2 highest"),
    "classic": N_("A2345 lowest, 10JQKA highest"),
}
_EXCLUDED: dict[tuple[str, Any], dict[str, Any]] = {
    ("spare_to_opener", True): {"three_player_cards": 17},
    ("three_player_cards", 13): {"spare_to_opener": False},
    ("lowest_wins", True): {"play_for_places": False},
    ("play_for_places", True): {"lowest_wins": False},
}


def entailed(key: str, value: Any) -> dict[str, Any]:
    """Switching one setting on undoes another that would contradict it."""
    undone: dict[tuple[str, Any], dict[str, Any]] = {
        ("lowest_wins", True): {"play_for_places": False},
        ("play_for_places", True): {"lowest_wins": False},
        ("spare_to_opener", True): {"three_player_cards": 17},
        ("three_player_cards", 13): {"spare_to_opener": False},
    }
    return undone.get((key, value), {})


def house_rules(rules: Rules) -> tuple[HouseRule, ...]:
    signs = str.maketrans(SUIT_LETTERS, SUIT_SIGNS)
    usual_suits = [preset.suit_order for preset in PRESETS.values()]
    suits = {order: " ".join(order.translate(signs)) for order in (*usual_suits, rules.suit_order)}
    straights = {PRESETS[n].straight_order: _(text) for n, text in _STRAIGHT_ORDERS.items()}
    straights.setdefault(rules.straight_order, _("as in the rules file"))
    usual_steps = [preset.penalty_steps for preset in PRESETS.values()]
    steps = (*usual_steps, ((8, 2), (10, 3), (13, 4)), rules.penalty_steps)
    plays, order, turns, score = _("Combinations"), _("Order"), _("Turns"), _("Score")
    return (
        HouseRule("pairs", plays, _("Pairs")),
        HouseRule("triples", plays, _("Triples")),
        HouseRule("four_card_plays", plays, _("Two pair and bare fours")),
        HouseRule("straights", plays, _("Straights")),
        HouseRule("flushes", plays, _("Flushes")),
        HouseRule("full_houses", plays, _("Full houses")),
        HouseRule("fours", plays, _("Four of a kind plus one")),
        HouseRule("straight_flushes", plays, _("Straight flushes")),
        HouseRule("suit_order", order, _("Suits, low to high"), suits),
        HouseRule("straight_order", order, _("Order of straights"), straights),
        HouseRule(
            "flush_order",
            order,
            _("Flushes compare"),
            {"top-card": _("by top card"), "suit": _("by suit, then top card")},
        ),
        HouseRule("five_card_ladder", order, _("Five-card kinds beat each other")),
        HouseRule("bombs", order, _("Bombs beat singles, pairs and triples")),
        HouseRule("pass_locks_out", turns, _("A pass puts you out of the trick")),
        HouseRule("last_card_rule", turns, _("Play your highest against a last card")),
        HouseRule(
            "later_lead",
            turns,
            _("Later rounds are led by"),
            {"opening-card": _("the lowest card"), "last-winner": _("the last winner")},
        ),
        HouseRule(
            "two_player_cards",
            turns,
            _("Cards each with two players"),
            {size: str(size) for size in CHOICES["two_player_cards"]},
        ),
        HouseRule(
            "three_player_cards",
            turns,
            _("Cards each with three players"),
            {size: str(size) for size in CHOICES["three_player_cards"]},
        ),
        HouseRule("spare_to_opener", turns, _("With three, the opener gets the spare card")),
        HouseRule("clockwise", turns, _("Play goes clockwise")),
        HouseRule(
            "double_for_twos",
            score,
            _("A 2 left in hand doubles"),
            {"once": _("once"), "each": _("for each 2"), "never": _("never")},
        ),
        HouseRule("big_hand_penalty", score, _("A big hand costs more")),
        HouseRule("penalty_steps", score, _("Big hands"), {s: steps_label(s) for s in steps}),
        HouseRule("double_for_bombs", score, _("A bomb left in hand doubles")),
        HouseRule("going_out_doubles", score, _("Going out on a bomb or a 2 doubles")),
        HouseRule("feeder_pays", score, _("Whoever feeds the winner pays for all")),
        HouseRule("play_for_places", score, _("Play on for places")),
        HouseRule("lowest_wins", score, _("Penalties add up, and the lowest score wins")),
        HouseRule("losers_pay", score, _("Losers' scores fall")),
        HouseRule("target", score, _("Points to win the match"), numbers=range(1, MAX_TARGET + 1)),
    )
