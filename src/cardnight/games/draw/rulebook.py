"""Poker's rules in force, as a summary that fits one screen."""

from cardnight.cards import read_cards
from cardnight.draw.hands import Category
from cardnight.draw.rules import WALLET, Rules
from cardnight.games.draw.words import category_name
from cardnight.scene.rules import Example, Rulebook, Topic
from cardnight.words import N_, _
from cardnight.words.cards import capitalised
from cardnight.words.numbers import chips

_HANDS = {
    Category.STRAIGHT_FLUSH: ("9h 8h 7h 6h 5h", N_("in a row, in one suit")),
    Category.FOUR_OF_A_KIND: ("Qs Qh Qd Qc 4s", N_("four of one rank")),
    Category.FULL_HOUSE: ("8s 8h 8c Kd Kc", N_("three and a pair")),
    Category.FLUSH: ("Ad Jd 9d 6d 3d", N_("five of one suit")),
    Category.STRAIGHT: ("Tc 9d 8s 7h 6c", N_("in a row; the ace is high or low")),
    Category.THREE_OF_A_KIND: ("7s 7h 7d Kc 2s", N_("three of one rank")),
    Category.TWO_PAIR: ("Js Jd 4h 4c As", N_("by the higher pair")),
    Category.ONE_PAIR: ("Ts Th Kd 7c 3s", N_("two of one rank")),
    Category.HIGH_CARD: ("Ac Qh 9s 5d 2c", N_("ties go by rank, never by suit")),
}
_BETTING = {
    "no-limit": N_("No limit: bet {bet} or more, and raise by at least the last bet or raise."),
    "pot-limit": N_("Pot limit: bet {bet} or more, and raise by at most the pot after calling."),
    "fixed-limit": N_("Fixed limit: steps of {bet}, then {double} after the draw; four a round."),
}


def rulebook(rules: Rules) -> Rulebook:
    hands = tuple(
        Example(capitalised(category_name(category)), read_cards(cards), _(note))
        for category, (cards, note) in _HANDS.items()
    )
    return Rulebook(_topics(rules), _("Hands, best first"), hands)


def _topics(rules: Rules) -> tuple[Topic, ...]:
    small, big = map(chips, rules.blinds)
    return (
        Topic.of(
            _("Aim"),
            _("Win the pot with the best hand, or by making all the others fold."),
        ),
        Topic.of(
            _("Stakes"),
            _("A new wallet holds {wallet}.").format(wallet=chips(WALLET)),
            _("Everybody antes {ante}.").format(ante=chips(rules.ante)) if rules.ante else "",
            _("The blinds are {small} and {big}.").format(small=small, big=big)
            if any(rules.blinds)
            else "",
        ),
        Topic.of(_("A hand"), _("Five cards each, betting, the draw, more betting, the showdown.")),
        Topic.of(
            _("Betting"),
            _("Check or bet; facing a bet, fold, call or raise."),
            _(_BETTING[rules.betting]).format(bet=chips(rules.bet), double=chips(2 * rules.bet)),
        ),
        Topic.of(
            _("The draw"),
            _("Swap up to {count} cards for new ones.").format(count=rules.max_draw),
            _("Show an ace to swap the other four.") if rules.four_with_ace else "",
        ),
        Topic.of(
            _("Pots"),
            _("All in, you can win from each player only what you put in. Equal hands split."),
        ),
    )
