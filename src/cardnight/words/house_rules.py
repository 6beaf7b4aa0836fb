"""Every house rule in plain words, for the set-up screens."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from cardnight import bigtwo
from cardnight.bigtwo.rules import MAX_TARGET
from cardnight.cards import SUIT_LETTERS, SUIT_SIGNS
from cardnight.draw.rules import MAX_STAKE
from cardnight.table import Game, Rules, preset_of
from cardnight.words.bigtwo import steps_label
from cardnight.words.language import N_, _

_PRESETS = {
    "taiwan": N_("Taiwan rules"),
    "hong-kong": N_("Hong Kong rules"),
    "pusoy-dos": N_("Pusoy Dos rules"),
    "classic": N_("Classic rules"),
    "taiwan-online": N_("Taiwan online rules"),
    "no-limit": N_("No limit"),
    "pot-limit": N_("Pot limit"),
    "fixed-limit": N_("Fixed limit"),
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


class HouseRule(Struct, frozen=True):
    """A field of a game's `Rules`. With neither `choices` nor `numbers`, it is a switch."""

    key: str
    group: str
    label: str
    choices: Mapping[Any, str] = {}  # each value, with its label
    numbers: range | None = None  # `blinds` takes two of them

    def shown(self, rules: Rules) -> str:
        """Its value under `rules`, in words."""
        value = getattr(rules, self.key)
        if self.choices:
            return self.choices[value]
        if self.numbers is None:
            return _("yes") if value else _("no")
        return " / ".join(f"{n:,}" for n in (value if isinstance(value, tuple) else (value,)))


def preset_name(preset: str) -> str:
    return _(_PRESETS[preset])


def rules_name(rules: Rules) -> str:
    preset = preset_of(rules)
    return _("House rules") if preset is None else preset_name(preset)


def house_rules(rules: Rules) -> tuple[HouseRule, ...]:
    """All that can be set for this game. What `rules` has now is always among the choices."""
    return _bigtwo_rules(rules) if isinstance(rules, bigtwo.Rules) else _draw_rules()


def entailed(key: str, value: Any) -> dict[str, Any]:
    """What else a form changes with a rule. Four with an ace is a way of drawing three at most."""
    if (key, value) in _EXCLUDED:
        return _EXCLUDED[key, value]
    if key == "four_with_ace" and value:
        return {"max_draw": 3}
    return {"four_with_ace": False} if key == "max_draw" and value != 3 else {}


def _bigtwo_rules(rules: bigtwo.Rules) -> tuple[HouseRule, ...]:
    signs = str.maketrans(SUIT_LETTERS, SUIT_SIGNS)
    usual_suits = [preset.suit_order for preset in bigtwo.PRESETS.values()]
    suits = {order: " ".join(order.translate(signs)) for order in (*usual_suits, rules.suit_order)}
    straights = {bigtwo.PRESETS[n].straight_order: _(text) for n, text in _STRAIGHT_ORDERS.items()}
    straights.setdefault(rules.straight_order, _("as in the rules file"))
    usual_steps = [preset.penalty_steps for preset in bigtwo.PRESETS.values()]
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
            {size: str(size) for size in bigtwo.rules.CHOICES["two_player_cards"]},
        ),
        HouseRule(
            "three_player_cards",
            turns,
            _("Cards each with three players"),
            {size: str(size) for size in bigtwo.rules.CHOICES["three_player_cards"]},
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


def _draw_rules() -> tuple[HouseRule, ...]:
    betting, drawing = _("Betting"), _("The draw")
    stakes = range(MAX_STAKE + 1)
    limits = {name: preset_name(name) for name in Game.DRAW.presets}
    return (
        HouseRule("betting", betting, _("Limit"), limits),
        HouseRule("ante", betting, _("Ante"), numbers=stakes),
        HouseRule("bet", betting, _("Least bet"), numbers=stakes[1:]),
        HouseRule("blinds", betting, _("Small and big blind"), numbers=stakes),
        HouseRule("max_draw", drawing, _("Most cards drawn"), {n: str(n) for n in (5, 4, 3)}),
        HouseRule("four_with_ace", drawing, _("With a limit of 3, draw 4 by showing an ace")),
    )
