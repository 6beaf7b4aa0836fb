"""Big Two's rules in force, as a summary that fits one screen."""

from cardnight.bigtwo.moves import Kind
from cardnight.bigtwo.ranking import ranking_for
from cardnight.bigtwo.rules import Rules
from cardnight.cards import SUIT_LETTERS, Suit, read_cards
from cardnight.games.bigtwo.words import kind_name, run_label, steps_label
from cardnight.scene.rules import Example, Rulebook, Topic
from cardnight.words import N_, _, pgettext
from cardnight.words.cards import capitalised, card_label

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
_TWOS = {"once": N_("doubled for holding a 2"), "each": N_("doubled for every 2")}


def rulebook(rules: Rules) -> Rulebook:
    plays = tuple(_play(kind, rules) for kind in rules.kinds)
    return Rulebook(_topics(rules), _("Combinations"), plays)


def _topics(rules: Rules) -> tuple[Topic, ...]:
    suits = " ".join(Suit(SUIT_LETTERS.index(letter)).sign for letter in rules.suit_order)
    lowest = card_label(ranking_for(rules).cards[0])
    has_bombs = rules.fours or rules.straight_flushes
    return (
        Topic.of(_("Aim"), _("Be the first to play all your cards.")),
        Topic.of(
            _("Order"),
            _("Low to high: 3 4 5 6 7 8 9 10 J Q K A 2, then {suits}.").format(suits=suits),
        ),
        Topic.of(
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
        Topic.of(
            _("Follow"),
            _("Play higher of the same kind, or pass."),
            _("A five-card kind beats those listed before it.") if rules.five_card_ladder else "",
            _bombs(rules) if has_bombs else "",
            _("If the next player has one card, singles must be your highest, and beat if you can.")
            if rules.last_card_rule
            else "",
        ),
        Topic.of(
            _("Passing"),
            _("A pass puts you out of the trick.")
            if rules.pass_locks_out
            else _("After a pass you may still play later."),
            _("When all the others have passed, the last to play leads anything."),
        ),
        Topic.of(
            _("Score"),
            _penalty(rules),
            _("The winner gains the sum, and the losers' scores fall.")
            if rules.losers_pay
            else _("The winner gains the sum."),
            _("First to {target} wins.").format(target=rules.target),
        ),
    )


def _bombs(rules: Rules) -> str:
    if rules.bombs:
        return _("Fours and straight flushes are bombs: they beat any lesser kind.")
    if rules.five_card_ladder:
        return ""
    return _("Fours and straight flushes beat lesser five-card kinds.")


def _penalty(rules: Rules) -> str:
    parts = [_("Each loser owes a point a card")]
    if rules.double_for_twos in _TWOS:
        parts.append(_(_TWOS[rules.double_for_twos]))
    if rules.big_hand_penalty:
        parts.append(steps_label(rules.penalty_steps))
    return _("{sentence}.").format(sentence=pgettext("between clauses", ", ").join(parts))


def _play(kind: Kind, rules: Rules) -> Example:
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
