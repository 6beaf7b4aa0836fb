"""Big Two's presets and settings in plain words, for the set-up screens."""

from collections.abc import Mapping
from typing import Any

from cardnight.bigtwo.moves import Kind
from cardnight.bigtwo.rules import CHOICES, MAX_TARGET, PRESETS, Rules
from cardnight.cards import SUIT_LETTERS, SUIT_SIGNS
from cardnight.games.bigtwo.rulebook import PLAYS
from cardnight.refusal import Reason
from cardnight.scene.rules import HouseRule
from cardnight.words import N_, _, pgettext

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
CONTRADICTIONS = {
    Reason.NO_STRAIGHTS_LISTED: N_(
        "These rules list no straights. Choose an order of straights, or switch them off."
    ),
}
_EXCLUDED: dict[tuple[str, Any], dict[str, Any]] = {
    ("spare_to_opener", True): {"three_player_cards": 17},
    ("three_player_cards", 13): {"spare_to_opener": False},
    ("lowest_wins", True): {"play_for_places": False, "pairwise": False},
    ("play_for_places", True): {"lowest_wins": False, "pairwise": False},
    ("pairwise", True): {"losers_pay": True, "lowest_wins": False, "play_for_places": False},
    ("losers_pay", False): {"pairwise": False},
}
_STEPS_FROM_EIGHT = ((8, 2), (10, 3), (13, 4))


def entailed(key: str, values: Mapping[str, Any]) -> dict[str, Any]:
    """Switching one setting on undoes another that would contradict it."""
    return _EXCLUDED.get((key, values[key]), {})


def house_rules(rules: Rules) -> dict[str, tuple[HouseRule, ...]]:
    return {
        _("Plays"): _plays(),
        _("Ranking"): _ranking(rules),
        _("Passing"): _passing(),
        _("Dealing"): _dealing(),
        _("Scoring"): _scoring(rules),
    }


def _plays() -> tuple[HouseRule, ...]:
    switches = {
        Kind.PAIR: ("pairs", _("Pairs")),
        Kind.TRIPLE: ("triples", _("Triples")),
        Kind.TWO_PAIR: ("four_card_plays", _("Two pair and bare fours")),
        Kind.STRAIGHT: ("straights", _("Straights")),
        Kind.FLUSH: ("flushes", _("Flushes")),
        Kind.FULL_HOUSE: ("full_houses", _("Full houses")),
        Kind.FOUR_OF_A_KIND: ("fours", _("Four of a kind plus one")),
        Kind.STRAIGHT_FLUSH: ("straight_flushes", _("Straight flushes")),
    }
    return tuple(HouseRule(*named, cards=PLAYS[kind][0]) for kind, named in switches.items())


def _ranking(rules: Rules) -> tuple[HouseRule, ...]:
    signs = str.maketrans(SUIT_LETTERS, SUIT_SIGNS)
    usual_suits = [preset.suit_order for preset in PRESETS.values()]
    suits = {order: " ".join(order.translate(signs)) for order in (*usual_suits, rules.suit_order)}
    straights = {PRESETS[n].straight_order: _(text) for n, text in _STRAIGHT_ORDERS.items()}
    straights.setdefault(rules.straight_order, _("as in the rules file"))
    has_runs = rules.straights or rules.straight_flushes or not rules.straight_order
    return (
        HouseRule("suit_order", _("Suits, low to high"), choices=suits),
        HouseRule(
            "straight_order",
            _("Order of straights"),
            choices=straights,
            moot="" if has_runs else _("Straights are switched off."),
        ),
        HouseRule(
            "flush_order",
            _("Flushes compare"),
            choices={"top-card": _("by top card"), "suit": _("by suit, then top card")},
            moot="" if rules.flushes else _("Flushes are switched off."),
        ),
        HouseRule(
            "five_card_ladder",
            _("Five-card kinds beat each other"),
            _("Even this full house beats any straight."),
            "3c 3d 3h 4c 4d",
        ),
        HouseRule(
            "bombs",
            _("Bombs beat singles, pairs and triples"),
            _("Even this four of a kind beats a single 2."),
            "3c 3d 3h 3s 4c",
            moot=_without_bombs(rules),
        ),
    )


def _passing() -> tuple[HouseRule, ...]:
    return (
        HouseRule(
            "pass_locks_out",
            _("A pass puts you out of the trick"),
            _("After a pass you wait for the next lead."),
        ),
        HouseRule(
            "last_card_rule",
            _("Play your highest against a last card"),
            _("If the next player has one card, your single must be the king."),
            "5d 9c Ks",
        ),
    )


def _dealing() -> tuple[HouseRule, ...]:
    def sizes(key: str, label: str) -> HouseRule:
        return HouseRule(key, label, choices={size: str(size) for size in CHOICES[key]})

    leaders = {"opening-card": _("the lowest card"), "last-winner": _("the last winner")}
    return (
        HouseRule("later_lead", _("Later rounds are led by"), choices=leaders),
        sizes("two_player_cards", _("Cards each with two players")),
        sizes("three_player_cards", _("Cards each with three players")),
        HouseRule("spare_to_opener", _("With three, the opener gets the spare card")),
        HouseRule(
            "redeal_weak_hands",
            _("Deal again for a weak hand"),
            _("A weak hand has no ace, no 2 and at most two jacks, queens or kings."),
        ),
        HouseRule("clockwise", _("Play goes clockwise")),
    )


def _scoring(rules: Rules) -> tuple[HouseRule, ...]:
    usual_steps = [preset.penalty_steps for preset in PRESETS.values()]
    steps = (*usual_steps, _STEPS_FROM_EIGHT, rules.penalty_steps)
    by_place = _("Playing for places has no penalties.") if rules.play_for_places else ""
    return (
        HouseRule("target", _("Points that end the match"), numbers=range(1, MAX_TARGET + 1)),
        HouseRule(
            "play_for_places",
            _("Play on for places"),
            _("Four players score +3, +1, −1 and −3 as they go out."),
        ),
        HouseRule("lowest_wins", _("Penalties add up, and the lowest score wins")),
        HouseRule(
            "losers_pay",
            _("Losers' scores fall"),
            moot=_("Penalties are added to the scores instead.") if rules.lowest_wins else "",
        ),
        HouseRule(
            "pairwise",
            _("Every two players settle their difference"),
            _("With a penalty of 1, you pay the winner 1 and get 7 from a player who has 8."),
        ),
        HouseRule(
            "double_for_twos",
            _("A 2 left in hand doubles"),
            choices={"once": _("once"), "each": _("for each 2"), "never": _("never")},
            moot=by_place,
        ),
        HouseRule("big_hand_penalty", _("A big hand costs more"), moot=by_place),
        HouseRule(
            "penalty_steps",
            _("Cards left"),
            choices={each: _in_brief(each) for each in steps},
            moot=by_place or ("" if rules.big_hand_penalty else _("A big hand costs no more.")),
        ),
        HouseRule(
            "double_for_bombs",
            _("A bomb left in hand doubles"),
            _("These five cards cost twice as much."),
            "7c 7d 7h 7s 9c",
            moot=by_place or _without_bombs(rules),
        ),
        HouseRule(
            "going_out_doubles",
            _("Going out on a bomb or a 2 doubles"),
            _("A winner who ends on this doubles every penalty."),
            "2s",
            moot=by_place,
        ),
        HouseRule(
            "feeder_pays",
            _("Whoever feeds the winner pays for all"),
            _("Play the 5, let the next player go out on it, and you pay."),
            "5d Ks",
            moot=by_place,
        ),
    )


def _in_brief(steps: tuple[tuple[int, int], ...]) -> str:
    step = _("×{factor} from {count}")
    return pgettext("between items", ", ").join(step.format(factor=by, count=n) for n, by in steps)


def _without_bombs(rules: Rules) -> str:
    has_bombs = rules.fours or rules.straight_flushes
    return "" if has_bombs else _("Fours and straight flushes are switched off.")
