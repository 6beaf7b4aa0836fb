"""Big Two's rules in force, in a player's words."""

from collections.abc import Iterator

from cardnight.bigtwo.moves import Kind
from cardnight.bigtwo.ranking import ranking_for
from cardnight.bigtwo.rules import Rules
from cardnight.cards import SUIT_LETTERS, Suit, read_cards
from cardnight.games.bigtwo.words import kind_name, run_label, steps_label
from cardnight.scene.rules import Example, Rulebook, Topic
from cardnight.words import N_, _
from cardnight.words.cards import capitalised, card_label

# An example of each kind, and what it is.
PLAYS = {
    Kind.SINGLE: ("Ks", N_("The higher rank wins, and then the higher suit.")),
    Kind.PAIR: ("9c 9h", N_("Two of one rank; of equal pairs, the highest suit wins.")),
    Kind.TRIPLE: ("6c 6d 6s", N_("Three of one rank; the higher rank wins.")),
    Kind.TWO_PAIR: ("5c 5h Jd Js", N_("Two pairs; the higher pair decides.")),
    Kind.BARE_FOUR: ("7c 7d 7h 7s", N_("Four of one rank; it beats any two pair.")),
    Kind.STRAIGHT: ("5c 6d 7s 8h 9c", N_("Five in a row; {lowest} is lowest, {highest} highest.")),
    Kind.FLUSH: ("4h 7h 9h Jh Kh", N_("Five of one suit; the higher top card wins.")),
    Kind.FULL_HOUSE: (
        "Qc Qd Qs 4c 4h",
        N_("Three of one rank and two of another; the higher three wins."),
    ),
    Kind.FOUR_OF_A_KIND: (
        "8c 8d 8h 8s 3d",
        N_("Four of one rank and any fifth card; the higher four wins."),
    ),
    Kind.STRAIGHT_FLUSH: (
        "5s 6s 7s 8s 9s",
        N_("Five in a row in one suit; {highest} is highest."),
    ),
}


def rulebook(rules: Rules) -> Rulebook:
    topics = (
        Topic.of(_("Aim"), _("Be the first to play all your cards.")),
        Topic.of(_("Dealing"), *_dealing(rules)),
        Topic.of(_("Lead"), *_leading(rules)),
        Topic.of(_("Follow"), *_following(rules)),
        Topic.of(_("Passing"), *_passing(rules)),
        Topic.of(_("Score"), *(_places if rules.play_for_places else _penalties)(rules)),
        Topic.of(_("Winning"), *_winning(rules)),
    )
    return Rulebook(topics, _("Combinations"), tuple(_play(kind, rules) for kind in rules.kinds))


def _dealing(rules: Rules) -> Iterator[str]:
    yield _("Four players get 13 cards each, three get {three}, and two get {two}.").format(
        three=rules.three_player_cards, two=rules.two_player_cards
    )
    if rules.spare_to_opener:
        yield _("With three players, the opener gets the spare card.")
    yield _("Play goes clockwise.") if rules.clockwise else _("Play goes counter-clockwise.")


def _leading(rules: Rules) -> Iterator[str]:
    yield _("The lowest card dealt, usually the {card}, must be in the first play.").format(
        card=card_label(ranking_for(rules).cards[0])
    )
    if rules.later_lead == "last-winner":
        yield _("After that, each round's winner leads the next.")


def _following(rules: Rules) -> Iterator[str]:
    suits = " ".join(Suit(SUIT_LETTERS.index(letter)).sign for letter in rules.suit_order)
    yield _("Beat the last play with a higher one of the same kind, or pass.")
    yield _("The ranks rise from 3 to K, A and 2, and the suits rise {suits}.").format(suits=suits)
    if rules.five_card_ladder:
        yield _("A five-card kind beats those listed before it.")
    if rules.fours or rules.straight_flushes:
        if rules.bombs:
            yield _("Fours and straight flushes are bombs: they beat any lesser kind.")
        elif not rules.five_card_ladder:
            yield _("Fours and straight flushes beat lesser five-card kinds.")
    if rules.last_card_rule:
        yield _(
            "While the next player has one card, any single that you play must be your highest,"
            " and you must beat a single if you can."
        )


def _passing(rules: Rules) -> Iterator[str]:
    if rules.pass_locks_out:
        yield _("Once you pass, you are out until the next lead.")
    else:
        yield _("After a pass you may still play later.")
    yield _("When all the others have passed, the last to play leads anything.")
    if rules.play_for_places:
        yield _("If that player has gone out, the next player who has cards leads.")


def _places(rules: Rules) -> Iterator[str]:
    yield _("Play goes on until only one player has cards.")
    if rules.losers_pay:
        yield _(
            "In the order that they go out, four players score +3, +1, −1 and −3;"
            " three score +2, 0 and −2; and two score +1 and −1."
        )
    else:
        yield _(
            "The first out scores 3 among four players, 2 among three and 1 among two."
            " The second of four scores 1, and nobody loses points."
        )


def _penalties(rules: Rules) -> Iterator[str]:
    yield _("Each loser's penalty is a point for every card left.")
    if rules.double_for_twos == "once":
        yield _("It doubles if any of them is a 2.")
    elif rules.double_for_twos == "each":
        yield _("It doubles for every 2 among them.")
    if rules.big_hand_penalty:
        yield _("A big hand costs {steps}.").format(steps=steps_label(rules.penalty_steps))
    if rules.double_for_bombs and rules.fours:
        yield _("Holding a four of a kind doubles the penalty.")
    if rules.double_for_bombs and rules.straight_flushes:
        yield _("Holding a straight flush doubles the penalty.")
    if rules.going_out_doubles and (rules.fours or rules.straight_flushes):
        yield _("Every penalty doubles if the winner ends on a four of a kind or a straight flush.")
    if rules.going_out_doubles:
        yield _("Every penalty doubles if a 2 decides the rank of the winner's last play.")
    if rules.feeder_pays:
        yield _(
            "If the next player goes out on their last card because you played a single that was"
            " not your highest, or passed on one that you could beat, you pay for every loser."
        )


def _winning(rules: Rules) -> Iterator[str]:
    if rules.lowest_wins:
        yield _("Each loser adds their penalty to their own score.")
        yield _("When somebody reaches {target}, the lowest score wins.").format(
            target=rules.target
        )
        return
    if not rules.play_for_places:
        yield _("The round's winner scores all the penalties.")
        if rules.losers_pay:
            yield _("They also come off the losers' scores.")
    yield _("The first to reach {target} wins the match.").format(target=rules.target)


def _play(kind: Kind, rules: Rules) -> Example:
    name, (cards, note) = capitalised(kind_name(kind)), PLAYS[kind]
    if kind is Kind.FLUSH and rules.flush_order == "suit":
        note = N_("Five of one suit; the higher suit wins, and then the top card.")
    if kind not in (Kind.STRAIGHT, Kind.STRAIGHT_FLUSH):
        return Example(name, read_cards(cards), _(note))
    runs = rules.straight_order
    suits = "cdshc" if kind is Kind.STRAIGHT else "sssss"
    example = read_cards(map(str.__add__, runs[len(runs) // 3], suits))
    span = _(note).format(lowest=run_label(runs[0]), highest=run_label(runs[-1]))
    return Example(name, example, span)
