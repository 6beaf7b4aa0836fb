"""The rules in force, as a summary that fits one screen."""

from msgspec import Struct

from cardnight import bigtwo, draw
from cardnight.bigtwo.moves import Kind
from cardnight.bigtwo.ranking import ranking_for
from cardnight.cards import SUIT_LETTERS, Cards, Suit, read_cards
from cardnight.draw.hands import Category
from cardnight.draw.rules import WALLET
from cardnight.table import Game, Rules
from cardnight.words.bigtwo import kind_name, steps_label
from cardnight.words.cards import capitalised, card_label
from cardnight.words.draw import category_name, chips
from cardnight.words.house_rules import rules_name
from cardnight.words.language import N_, _, pgettext
from cardnight.words.table import game_name


class Topic(Struct, frozen=True):
    heading: str
    text: str


class Example(Struct, frozen=True):
    name: str
    cards: Cards
    note: str


class Rulebook(Struct, frozen=True):
    title: str
    topics: tuple[Topic, ...]
    examples_heading: str
    examples: tuple[Example, ...]


_PLAYS = {
    Kind.SINGLE: ("Ks", N_("by rank, then suit")),
    Kind.PAIR: ("9c 9h", N_("by rank, then the higher suit")),
    Kind.TRIPLE: ("6c 6d 6s", N_("by rank")),
    Kind.TWO_PAIR: ("5c 5h Jd Js", N_("by the higher pair")),
    Kind.BARE_FOUR: ("7c 7d 7h 7s", N_("beats two pair")),
    Kind.FLUSH: ("4h 7h 9h Jh Kh", N_("by top card")),
    Kind.FULL_HOUSE: ("Qc Qd Qs 4c 4h", N_("by the three")),
    Kind.FOUR_OF_A_KIND: ("8c 8d 8h 8s 3d", N_("with any fifth card, by the four")),
}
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
_TWOS = {"once": N_("doubled for holding a 2"), "each": N_("doubled for every 2")}


def rulebook(rules: Rules) -> Rulebook:
    title = _("{game}: {rules}").format(game=game_name(Game.of(rules)), rules=rules_name(rules))
    if isinstance(rules, bigtwo.Rules):
        plays = tuple(_play(kind, rules) for kind in rules.kinds)
        return Rulebook(title, _bigtwo_topics(rules), _("Combinations"), plays)
    hands = tuple(
        Example(capitalised(category_name(category)), read_cards(cards), _(note))
        for category, (cards, note) in _HANDS.items()
    )
    return Rulebook(title, _draw_topics(rules), _("Hands, best first"), hands)


def _topic(heading: str, *sentences: str) -> Topic:
    return Topic(heading, pgettext("between sentences", " ").join(filter(None, sentences)))


def _bigtwo_topics(rules: bigtwo.Rules) -> tuple[Topic, ...]:
    suits = " ".join(Suit(SUIT_LETTERS.index(letter)).sign for letter in rules.suit_order)
    lowest = card_label(ranking_for(rules).cards[0])
    has_bombs = rules.fours or rules.straight_flushes
    return (
        _topic(_("Aim"), _("Be the first to play all your cards.")),
        _topic(
            _("Order"),
            _("Low to high: 3 4 5 6 7 8 9 10 J Q K A 2, then {suits}.").format(suits=suits),
        ),
        _topic(
            _("Lead"),
            _("The lowest card dealt, usually the {card}, must be in the first play.").format(
                card=lowest
            ),
            _("After that, each round's winner leads the next.")
            if rules.later_lead == "last-winner"
            else "",
            _("With three players, the opener gets the spare card.")
            if rules.spare_to_opener
            else "",
        ),
        _topic(
            _("Follow"),
            _("Play higher of the same kind, or pass."),
            _("A five-card kind beats those listed before it.") if rules.five_card_ladder else "",
            _bombs(rules) if has_bombs else "",
            _("If the next player has one card, singles must be your highest, and beat if you can.")
            if rules.last_card_rule
            else "",
        ),
        _topic(
            _("Passing"),
            _("A pass puts you out of the trick.")
            if rules.pass_locks_out
            else _("After a pass you may still play later."),
            _("When all the others have passed, the last to play leads anything."),
        ),
        _topic(
            _("Score"),
            _penalty(rules),
            _("The winner gains the sum, and the losers' scores fall.")
            if rules.losers_pay
            else _("The winner gains the sum."),
            _("First to {target} wins.").format(target=rules.target),
        ),
    )


def _bombs(rules: bigtwo.Rules) -> str:
    if rules.bombs:
        return _("Fours and straight flushes are bombs: they beat any lesser kind.")
    if rules.five_card_ladder:
        return ""
    return _("Fours and straight flushes beat lesser five-card kinds.")


def _penalty(rules: bigtwo.Rules) -> str:
    parts = [_("Each loser owes a point a card")]
    if rules.double_for_twos in _TWOS:
        parts.append(_(_TWOS[rules.double_for_twos]))
    if rules.big_hand_penalty:
        parts.append(steps_label(rules.penalty_steps))
    return _("{sentence}.").format(sentence=pgettext("between clauses", ", ").join(parts))


def _play(kind: Kind, rules: bigtwo.Rules) -> Example:
    name = capitalised(kind_name(kind))
    if kind in _PLAYS:
        cards, note = _PLAYS[kind]
        if kind is Kind.FLUSH and rules.flush_order == "suit":
            note = N_("by suit, then top card")
        return Example(name, read_cards(cards), _(note))
    runs = rules.straight_order
    suits = "cdshc" if kind is Kind.STRAIGHT else "sssss"
    example = read_cards(map(str.__add__, runs[len(runs) // 3], suits))
    span = _("{lowest} lowest, {highest} highest").format(
        lowest=run_label(runs[0]), highest=run_label(runs[-1])
    )
    return Example(name, example, span)


def run_label(run: str) -> str:
    """`2-3-4-5-6` for `34562`: as the cards lie, wherever the rank that breaks ties was written."""
    circle = "A23456789TJQK" * 2
    first = next(start for start in range(13) if set(circle[start : start + 5]) == set(run))
    return "-".join(circle[first : first + 5]).replace("T", "10")


def _draw_topics(rules: draw.Rules) -> tuple[Topic, ...]:
    small, big = map(chips, rules.blinds)
    return (
        _topic(
            _("Aim"),
            _("Win the pot with the best hand, or by making all the others fold."),
        ),
        _topic(
            _("Stakes"),
            _("A new wallet holds {wallet}.").format(wallet=chips(WALLET)),
            _("Everybody antes {ante}.").format(ante=chips(rules.ante)) if rules.ante else "",
            _("The blinds are {small} and {big}.").format(small=small, big=big)
            if any(rules.blinds)
            else "",
        ),
        _topic(_("A hand"), _("Five cards each, betting, the draw, more betting, the showdown.")),
        _topic(
            _("Betting"),
            _("Check or bet; facing a bet, fold, call or raise."),
            _(_BETTING[rules.betting]).format(bet=chips(rules.bet), double=chips(2 * rules.bet)),
        ),
        _topic(
            _("The draw"),
            _("Swap up to {count} cards for new ones.").format(count=rules.max_draw),
            _("Show an ace to swap the other four.") if rules.four_with_ace else "",
        ),
        _topic(
            _("Pots"),
            _("All in, you can win from each player only what you put in. Equal hands split."),
        ),
    )
