"""Poker's lessons.

A role's cards are its hand and then those that it will draw; the rest are any that are left over.
Its plan has up to three parts, with commas between them: the first betting, the draw and the second
betting. A draw is `stand` or the cards thrown. Betting is `fold` or `call`, which check if they
can; or `bet`, which bets or raises once and then calls: the least, or with a number that many pots;
or `check`, which runs out at a bet. Under `jacks_to_open`, `call` opens if it can.
"""

import dataclasses
from collections.abc import Mapping
from itertools import islice
from math import ceil

from cardnight.cards import read_cards, shuffled_deck
from cardnight.draw.dealing import Deal
from cardnight.draw.events import Phase
from cardnight.draw.moves import CALL, CHECK, FOLD, STAND, discard
from cardnight.draw.rules import DEFAULT, WALLET, Rules
from cardnight.draw.view import View
from cardnight.games.draw.controls import HAND
from cardnight.games.draw.lessons.basics import BASICS
from cardnight.games.draw.lessons.strategy import STRATEGY
from cardnight.table import Setup
from cardnight.table.lessons import STUDENT, Step, Teaching
from cardnight.table.numbered import NumberedRandom
from cardnight.words import N_
from cardnight.words.numbers import chips

_PARTS = (Phase.FIRST_BETTING, Phase.DRAW, Phase.SECOND_BETTING)
_DEPTH = 30  # a full stack, in what it costs to see a least bet


def _at_usual_stakes(rules: Rules) -> Rules:
    """The limit and the draw stay the student's own."""
    kept = ("betting", "max_draw", "four_with_ace")
    return dataclasses.replace(DEFAULT, **{name: getattr(rules, name) for name in kept})


def _for_one_hand(rules: Rules) -> Rules:
    dropped = ("buy_in", "stakes_double_every", "stakes_double_minutes", "prizes")
    return dataclasses.replace(rules, **{name: getattr(DEFAULT, name) for name in dropped})


def _price_of_the_draw(rules: Rules) -> int:
    return rules.ante + rules.blinds[1] + rules.bet * rules.jacks_to_open


def _full_wallet(rules: Rules) -> int:
    return max(WALLET, _DEPTH * (_price_of_the_draw(rules) + rules.bet))


def _wallets(step: Step, rules: Rules) -> tuple[int, ...]:
    stakes, full = _price_of_the_draw(rules), _full_wallet(rules)
    return tuple(
        full if role.bets is None else stakes + ceil(role.bets * rules.bet) for role in step.roles
    )


def _deal(step: Step, setup: Setup) -> Deal:
    assert step.first is not None
    known = [read_cards(role.cards) for role in step.roles]
    deck = shuffled_deck(NumberedRandom(0, 0))
    spare = (card for card in deck if not any(card in pile for pile in known))
    piles = [(*pile, *islice(spare, 2 * HAND - len(pile))) for pile in known]
    hands, reserves = tuple(p[:HAND] for p in piles), tuple(p[HAND:] for p in piles)
    return Deal(setup.wallets, step.first, hands, reserves)


def _planned(plan: str, view: View) -> str | None:
    assert view.seat is not None
    part = dict(zip(_PARTS, plan.split(", "), strict=False)).get(view.phase)
    if not part:
        return None
    if view.phase is Phase.DRAW:
        return str(STAND if part == str(STAND) else discard(read_cards(part)))
    verb, _space, pots = part.partition(" ")
    is_first_turn = view.betting.acted_at[view.seat] is None
    wagers = verb == "bet" or (verb == str(CALL) and view.awaits_opener)
    if wagers and is_first_turn and (wager := view.wager(float(pots or 0))):
        return str(wager)
    if verb == str(CHECK) and view.to_call:
        return None
    return str(CHECK if CHECK in view.moves else FOLD if verb == str(FOLD) else CALL)


def _facts(view: View) -> Mapping[str, object]:
    rules = view.rules
    amounts = {
        "ante": rules.ante,
        "small": rules.blinds[0],
        "big": rules.blinds[1],
        "bet": rules.bet,
        "double": 2 * rules.bet,
        "buy_in": rules.buy_in,
        "wallet": WALLET,
        "pot": view.pot,
        "to_call": view.to_call,
    }
    return {name: chips(amount) for name, amount in amounts.items()} | {"most": rules.max_draw}


def _tip(view: View) -> str:
    if view.thrown_in:
        return N_("Nobody opened, so the hand is thrown in.")
    if view.turn is None and view.payoffs[STUDENT] > 0:
        return N_("You won the pot. Winning big pots and losing small ones is the whole game.")
    if view.turn is None:
        return N_("This pot went to somebody else. Even good players lose most of their hands.")
    if view.folded[STUDENT]:
        return N_("You have folded, so the others finish the hand without you.")
    if view.turn != STUDENT:
        return N_("Watch who bets, and how many cards each player draws.")
    if view.phase is Phase.DRAW:
        return N_("Keep the cards that work together, and discard the rest.")
    if view.awaits_opener and view.wagers:
        return N_("You have jacks or better, so you may open. If nobody does, nobody wins.")
    if view.to_call:
        return N_("It costs {to_call} to stay in. Raise a strong hand, and fold a hopeless one.")
    return N_("You can stay in for nothing. Put chips in if you think that your hand is the best.")


TEACHING: Teaching[Rules, View] = Teaching(
    basics=BASICS,
    strategy=STRATEGY,
    strategy_rules=_at_usual_stakes,
    round_rules=_for_one_hand,
    full_wallets=lambda rules, seats: (_full_wallet(rules),) * seats,
    wallets=_wallets,
    deal=_deal,
    planned=_planned,
    facts=_facts,
    tip=_tip,
)
