"""Poker's rules in force, in a player's words."""

from collections.abc import Iterator

from cardnight.cards import read_cards
from cardnight.draw.hands import Category
from cardnight.draw.rules import WALLET, Rules
from cardnight.games.draw.words import category_name
from cardnight.scene.rules import Example, Rulebook, Topic
from cardnight.words import N_, _, ngettext
from cardnight.words.cards import capitalised
from cardnight.words.numbers import chips

_HANDS = {
    Category.STRAIGHT_FLUSH: ("9h 8h 7h 6h 5h", N_("Five in a row, all of one suit.")),
    Category.FOUR_OF_A_KIND: ("Qs Qh Qd Qc 4s", N_("Four of one rank; the higher four wins.")),
    Category.FULL_HOUSE: (
        "8s 8h 8c Kd Kc",
        N_("Three of one rank and two of another; the higher three wins."),
    ),
    Category.FLUSH: ("Ad Jd 9d 6d 3d", N_("Five of one suit; the higher top card wins.")),
    Category.STRAIGHT: ("Tc 9d 8s 7h 6c", N_("Five in a row; the ace may be high or low.")),
    Category.THREE_OF_A_KIND: ("7s 7h 7d Kc 2s", N_("Three of one rank; the higher rank wins.")),
    Category.TWO_PAIR: ("Js Jd 4h 4c As", N_("Two pairs; the higher pair decides.")),
    Category.ONE_PAIR: ("Ts Th Kd 7c 3s", N_("Two of one rank; the other cards break a tie.")),
    Category.HIGH_CARD: ("Ac Qh 9s 5d 2c", N_("The highest cards decide, and suits never do.")),
}
_BETTING = {
    "no-limit": N_("A bet is {bet} or more, and a raise adds at least the last bet or raise."),
    "pot-limit": N_(
        "A bet is {bet} or more, and a raise adds at most what the pot holds after your call."
    ),
    "fixed-limit": N_(
        "Each bet or raise is {bet} before the draw and {double} after it,"
        " and a round has four at most."
    ),
}


def rulebook(rules: Rules) -> Rulebook:
    hands = tuple(
        Example(capitalised(category_name(category)), read_cards(cards), _(note))
        for category, (cards, note) in _HANDS.items()
    )
    topics = (
        Topic.of(_("Aim"), _("Win the pot with the best hand, or by making all the others fold.")),
        Topic.of(_("Tournament") if rules.stakes_double_every else _("Chips"), *_chips(rules)),
        Topic.of(_("Stakes"), *_stakes(rules)),
        Topic.of(
            _("A hand"),
            _("Everybody gets five cards, bets, draws and bets again. Those still in then show."),
        ),
        Topic.of(
            _("Betting"),
            _("You may check or bet. Against a bet, you fold, call or raise."),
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
    return Rulebook(topics, _("Hands, best first"), hands)


def _chips(rules: Rules) -> Iterator[str]:
    if rules.buy_in:
        yield _("Everybody starts with {chips}, and people's wallets are left alone.").format(
            chips=chips(rules.buy_in)
        )
    else:
        yield _("People bring their own wallets, and a new one holds {wallet}.").format(
            wallet=chips(WALLET)
        )
    if every := rules.stakes_double_every:
        yield ngettext(
            "The stakes and the least bet double after every hand.",
            "The stakes and the least bet double every {count} hands.",
            every,
        ).format(count=every)
        yield _("A player with no chips is out, and whoever lasts longest wins.")
        return
    if rules.buy_in:
        yield _("Between hands you may top up to that, which counts against your winnings.")
    else:
        yield _("If you go broke you may take a new one, which counts against your winnings.")
    yield _("A broke bot takes new chips, unless bots are playing alone.")


def _stakes(rules: Rules) -> Iterator[str]:
    small, big = map(chips, rules.blinds)
    if rules.ante:
        yield _("Everybody antes {ante}.").format(ante=chips(rules.ante))
    if any(rules.blinds):
        yield _("The blinds are {small} and {big}.").format(small=small, big=big)
        yield _("After each hand, the big blind passes to the next player who has chips.")
