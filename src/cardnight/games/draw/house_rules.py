"""Poker's presets and settings in plain words, for the set-up screens."""

from typing import Any

from cardnight.draw.rules import MAX_BUY_IN, MAX_LEVEL_HANDS, MAX_STAKE, Rules
from cardnight.scene.rules import HouseRule
from cardnight.words import N_, _

PRESET_NAMES = {
    "no-limit": N_("No limit"),
    "pot-limit": N_("Pot limit"),
    "fixed-limit": N_("Fixed limit"),
}


def entailed(key: str, value: Any) -> dict[str, Any]:
    """Four with an ace is a way of drawing three at most, and a tournament needs a buy-in."""
    if key == "four_with_ace" and value:
        return {"max_draw": 3}
    if key == "buy_in" and not value:
        return {"stakes_double_every": 0}
    return {"four_with_ace": False} if key == "max_draw" and value != 3 else {}


def house_rules(rules: Rules) -> tuple[HouseRule, ...]:
    betting, drawing = _("Betting"), _("The draw")
    stakes = range(MAX_STAKE + 1)
    limits = {name: _(label) for name, label in PRESET_NAMES.items()}
    return (
        HouseRule("betting", betting, _("Limit"), limits),
        HouseRule("ante", betting, _("Ante"), numbers=stakes),
        HouseRule("bet", betting, _("Least bet"), numbers=stakes[1:]),
        HouseRule("blinds", betting, _("Small and big blind"), numbers=stakes),
        HouseRule("buy_in", betting, _("Buy-in"), numbers=range(MAX_BUY_IN + 1)),
        HouseRule(
            "stakes_double_every",
            betting,
            _("Hands before the stakes double"),
            numbers=range(MAX_LEVEL_HANDS + 1),
        ),
        HouseRule("max_draw", drawing, _("Most cards drawn"), {n: str(n) for n in (5, 4, 3)}),
        HouseRule("four_with_ace", drawing, _("With a limit of 3, draw 4 by showing an ace")),
    )
