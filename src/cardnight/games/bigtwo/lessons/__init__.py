"""Big Two's lessons. They are written for the suits ♣♦♥♠, low to high.

A role's plan lists its moves, with commas between them. Its cards are those that it plays in its
plan and those that are written, where `?` is any card that is left over, `{a}` to `{e}` are the
ranks of a straight that the rules allow, and `{x}` and `{y}` are two other ranks.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import cast

from cardnight.bigtwo.dealing import Deal
from cardnight.bigtwo.events import Passed, Played
from cardnight.bigtwo.moves import PASS, Kind
from cardnight.bigtwo.rules import DEFAULT, PRESETS, Rules
from cardnight.bigtwo.view import View
from cardnight.cards import SUIT_LETTERS, SUIT_SIGNS, read_cards, shuffled_deck
from cardnight.games.bigtwo.lessons.basics import BASICS
from cardnight.games.bigtwo.lessons.strategy import STRATEGY
from cardnight.games.bigtwo.words import kind_name, run_label, steps_label
from cardnight.table import Setup
from cardnight.table.lessons import STUDENT, Role, Step, Teaching
from cardnight.table.numbered import NumberedRandom
from cardnight.words import N_, pgettext

_CLEAREST_RUN = "56789"


def _deal(step: Step, setup: Setup) -> Deal:
    ranks = _ranks(cast(Rules, setup.rules))
    known = [read_cards(_written(role).format(**ranks)) for role in step.roles]
    deck = shuffled_deck(NumberedRandom(0, 0))
    spare = (card for card in deck if not any(card in hand for hand in known))
    hands = (
        (*hand, *(next(spare) for _each in range(role.cards.count("?"))))
        for role, hand in zip(step.roles, known, strict=True)
    )
    return Deal(tuple(hands), step.first)


def _written(role: Role) -> str:
    return f"{role.cards} {role.plan}".replace("?", "").replace(str(PASS), "")


def _ranks(rules: Rules) -> dict[str, str]:
    runs = rules.straight_order or (_CLEAREST_RUN,)
    run = next((run for run in runs if set(run) == set(_CLEAREST_RUN)), runs[0])
    others = [rank for rank in "QK3A679" if rank not in run]
    return dict(zip("abcdexy", [*run, *others], strict=False))


def _planned(plan: str, view: View) -> str | None:
    moves = (event for event in view.events if isinstance(event, Played | Passed))
    made = sum(event.seat == view.seat for event in moves)
    move = next(iter(plan.split(", ")[made:]), "")
    return move.format(**_ranks(view.rules)) or None


def _facts(view: View) -> Mapping[str, object]:
    rules = view.rules
    runs = rules.straight_order or (_CLEAREST_RUN,)
    fives = (kind_name(kind) for kind in rules.kinds if kind >= Kind.STRAIGHT)
    return {
        "lowest": run_label(runs[0]),
        "highest": run_label(runs[-1]),
        "ladder": pgettext("between items", ", ").join(fives),
        "steps": steps_label(rules.penalty_steps),
        "target": f"{rules.target:,}",
    }


def _tip(view: View) -> str:
    if view.winner == STUDENT:
        return N_("You went out first and won the round. You know enough to play a real match.")
    if view.turn is None:
        return N_("Somebody else went out first, as they often will. You know enough for a match.")
    if view.turn != STUDENT:
        return N_("Watch which high cards the others play, and how many cards they have left.")
    if view.moves == (PASS,):
        return N_("Nothing in your hand beats this, so pass.")
    if 1 in view.counts[1:]:
        return N_("Somebody has only one card left, so a low single may let them go out.")
    if view.top is None:
        return N_("You lead. This is the time to get rid of low cards.")
    return N_("Beat it with cards that you can spare, or pass to keep better ones together.")


def _for_one_round(rules: Rules) -> Rules:
    """The target makes no difference to it, and a preset keeps its own so as to keep its name."""
    presets = (each for each in PRESETS.values() if replace(rules, target=each.target) == each)
    return next(presets, replace(rules, target=DEFAULT.target))


TEACHING: Teaching[Rules, View] = Teaching(
    basics=BASICS,
    strategy=STRATEGY,
    round_rules=_for_one_round,
    suits=lambda rules: rules.suit_order.translate(str.maketrans(SUIT_LETTERS, SUIT_SIGNS)),
    deal=_deal,
    planned=_planned,
    facts=_facts,
    tip=_tip,
)
