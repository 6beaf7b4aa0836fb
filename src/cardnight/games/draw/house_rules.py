"""Poker's presets and settings in plain words, for the set-up screens."""

from collections.abc import Mapping
from typing import Any

from cardnight.draw.rules import (
    CHOICES,
    DEFAULT,
    MAX_BUY_IN,
    MAX_LEVEL_HANDS,
    MAX_LEVEL_MINUTES,
    MAX_STAKE,
    WALLET,
    WINNER_TAKES_ALL,
    Rules,
)
from cardnight.refusal import Reason
from cardnight.scene.rules import HouseRule
from cardnight.words import N_, _

PRESET_NAMES = {
    "no-limit": N_("No limit"),
    "pot-limit": N_("Pot limit"),
    "fixed-limit": N_("Fixed limit"),
    "jacks-or-better": N_("Jacks or better"),
    "tournament": N_("Tournament"),
}
_PRIZES = (WINNER_TAKES_ALL, (70, 30), (65, 35), (60, 40), (50, 30, 20), (40, 30, 20, 10))
_PACES = ("stakes_double_every", "stakes_double_minutes")
CONTRADICTIONS = {
    Reason.NOTHING_AT_STAKE: N_("Nothing is at stake. Give an ante above 0, or blinds."),
    Reason.BAD_BLINDS: N_("The big blind must be at least as much as the small blind."),
}


def entailed(key: str, values: Mapping[str, Any]) -> dict[str, Any]:
    """Four with an ace is a way of drawing three at most, and jacks to open needs an ante in
    place of blinds. A tournament needs a buy-in and one pace, and prizes need a tournament.
    """
    if values["jacks_to_open"] and any(values["blinds"]):
        if key == "blinds":
            return {"jacks_to_open": False}
        return {"blinds": (0, 0), "ante": values["ante"] or DEFAULT.ante}
    if values["four_with_ace"] and values["max_draw"] != 3:
        return {"four_with_ace": False} if key == "max_draw" else {"max_draw": 3}
    paces = [pace for pace in _PACES if values[pace]]
    if len(paces) > 1:
        return {pace: 0 for pace in paces if pace != key}
    if paces and not values["buy_in"]:
        return {paces[0]: 0, "prizes": WINNER_TAKES_ALL} if key == "buy_in" else {"buy_in": WALLET}
    if not paces and values["prizes"] != WINNER_TAKES_ALL:
        if key == "prizes":
            return {"stakes_double_every": 10, "buy_in": values["buy_in"] or WALLET}
        return {"prizes": WINNER_TAKES_ALL}
    return {}


def house_rules(rules: Rules) -> dict[str, tuple[HouseRule, ...]]:
    stakes = range(MAX_STAKE + 1)
    limits = {name: _(label) for name, label in PRESET_NAMES.items() if name in CHOICES["betting"]}
    betting = (
        HouseRule("betting", _("Limit"), choices=limits),
        HouseRule("ante", _("Ante"), _("Everybody pays it before the deal."), numbers=stakes),
        HouseRule("bet", _("Least bet"), numbers=stakes[1:]),
        HouseRule(
            "blinds",
            _("Small and big blind"),
            _("The two players after the button pay them. With 0 there are none."),
            numbers=stakes,
            parts=(_("Small blind"), _("Big blind")),
            zero=_("no blinds"),
        ),
        HouseRule(
            "jacks_to_open",
            _("Jacks or better to open"),
            _("The first bet needs at least this pair. If nobody bets, the antes ride."),
            "Js Jd",
        ),
    )
    chips = (
        HouseRule(
            "buy_in",
            _("Chips that everybody starts with"),
            _("With 0, people bring their own wallets instead."),
            numbers=range(MAX_BUY_IN + 1),
            zero=_("own wallets"),
        ),
        HouseRule(
            "stakes_double_every",
            _("Tournament: hands until the stakes double"),
            _("Whoever lasts longest wins. With 0 here and below, it is no tournament."),
            numbers=range(MAX_LEVEL_HANDS + 1),
            zero=_("not by hands"),
        ),
        HouseRule(
            "stakes_double_minutes",
            _("Tournament: minutes until the stakes double"),
            _("In place of hands. Only time in play counts."),
            numbers=range(MAX_LEVEL_MINUTES + 1),
            zero=_("not by the clock"),
        ),
        HouseRule(
            "prizes",
            _("Tournament: prizes"),
            _("The shares of all the buy-ins, from first place down."),
            choices={each: " / ".join(f"{n}%" for n in each) for each in (*_PRIZES, rules.prizes)},
        ),
    )
    drawing = (
        HouseRule("max_draw", _("Most cards drawn"), choices={n: str(n) for n in (5, 4, 3)}),
        HouseRule(
            "four_with_ace",
            _("With a limit of 3, draw 4 by showing an ace"),
            _("Show the ace, and you may swap the other four."),
            "As 9d 7c 4h 2c",
        ),
    )
    return {_("Betting"): betting, _("Chips"): chips, _("The draw"): drawing}
