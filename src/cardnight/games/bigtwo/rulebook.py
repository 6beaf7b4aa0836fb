"""Big Two's rules in force, in a player's words."""

from collections.abc import Iterator

from cardnight.bigtwo.moves import Kind
from cardnight.bigtwo.ranking import ranking_for
from cardnight.bigtwo.rules import Rules
from cardnight.cards import read_cards
from cardnight.games.bigtwo.words import kind_name, run_label, steps_label, suits
from cardnight.scene.rules import Definition, Example, Rulebook, Sentence
from cardnight.words import N_, _, listed, pgettext
from cardnight.words.cards import capitalised, card_label

# An example of each kind, and what it is.
PLAYS = {
    Kind.SINGLE: (
        "Ks",
        N_("A single is one card. The higher rank wins, and then the higher suit."),
    ),
    Kind.PAIR: (
        "9c 9h",
        N_("A pair is two cards of one rank. The higher rank wins, and then the highest suit."),
    ),
    Kind.TRIPLE: ("6c 6d 6s", N_("A triple is three cards of one rank. The higher rank wins.")),
    Kind.TWO_PAIR: (
        "5c 5h Jd Js",
        N_("Two pair is two pairs played at once. The higher pair decides."),
    ),
    Kind.BARE_FOUR: (
        "7c 7d 7h 7s",
        N_("A bare four is four cards of one rank. It beats a lower one, and any two pair."),
    ),
    Kind.STRAIGHT: (
        "5c 6d 7s 8h 9c",
        N_("A straight is five ranks in a row. The lowest is {lowest}, and the highest {highest}."),
    ),
    Kind.FLUSH: (
        "4h 7h 9h Jh Kh",
        N_("A flush is five cards of one suit. The higher top card wins."),
    ),
    Kind.FULL_HOUSE: (
        "Qc Qd Qs 4c 4h",
        N_("A full house is three cards of one rank and two of another. The higher three wins."),
    ),
    Kind.FOUR_OF_A_KIND: (
        "8c 8d 8h 8s 3d",
        N_("Four of a kind is four cards of one rank and any fifth card. The higher four wins."),
    ),
    Kind.STRAIGHT_FLUSH: (
        "5s 6s 7s 8s 9s",
        N_("A straight flush is five ranks in a row in one suit. The highest is {highest}."),
    ),
}
_BOMBS = {Kind.FOUR_OF_A_KIND: N_("a four of a kind"), Kind.STRAIGHT_FLUSH: N_("a straight flush")}


def rulebook(rules: Rules) -> Rulebook:
    topics = {
        _("Aim"): (1, _aim(rules)),
        _("The cards"): (2, _cards(rules)),
        _("Tricks"): (0, _tricks(rules)),
        _("Leading"): (1, _leading(rules)),
        _("Beating a play"): (1, _beating(rules)),
        _("Passing"): (1, _passing(rules)),
        _("Score"): (1, (_places if rules.play_for_places else _penalties)(rules)),
        _("Winning"): (0, _winning(rules)),
    }
    return Rulebook.of(topics, _("Combinations"), [_play(kind, rules) for kind in rules.kinds])


def _aim(rules: Rules) -> Iterator[Sentence]:
    yield Definition.of(
        pgettext("terms", "go out|goes out|going out|went out"),
        _("You try to be the first to play all your cards, which is called going out."),
    )
    yield Definition.of(
        pgettext("terms", "round"),
        _("A round lasts from the deal until only one player has cards.")
        if rules.play_for_places
        else _("A round lasts from the deal until somebody goes out."),
    )


def _cards(rules: Rules) -> Iterator[Sentence]:
    yield Definition.of(
        pgettext("terms", "rank"),
        _(
            "A card's rank is its number or letter. The ranks rise from 3 to 10, then J, Q, K,"
            " A and 2."
        ),
    )
    yield Definition.of(
        pgettext("terms", "suit"),
        _(
            "A card's suit is its sign, which decides between equal ranks. The suits rise {suits}."
        ).format(suits=" ".join(suit.sign for suit in suits(rules))),
    )
    yield _("Four players get 13 cards each, three get {three}, and two get {two}.").format(
        three=rules.three_player_cards, two=rules.two_player_cards
    )
    if rules.spare_to_opener:
        yield _("With three players, the card left over goes to whoever plays first.")
    if rules.redeal_weak_hands:
        yield Definition.of(
            pgettext("terms", "weak hand|dealt again"),
            _("A weak hand has no ace, no 2 and at most two jacks, queens or kings."),
            _("If anybody gets one, the cards are shuffled and dealt again."),
        )


def _tricks(rules: Rules) -> Iterator[Sentence]:
    yield Definition.of(
        pgettext("terms", "play|combination"),
        _("A play is a single card or a combination, such as a pair, laid down in one turn."),
    )
    yield Definition.of(
        pgettext("terms", "trick"),
        _("A trick is a series of plays, each higher than the last."),
        _("When all the others have passed, whoever played last takes the trick."),
    )
    yield _("Play goes clockwise.") if rules.clockwise else _("Play goes counter-clockwise.")


def _leading(rules: Rules) -> Iterator[Sentence]:
    lowest = card_label(ranking_for(rules).cards[0])
    yield Definition.of(
        pgettext("terms", "lead|led|table is clear"),
        _("To lead is to start a trick, with any play. Whoever takes a trick leads the next."),
        _("If they have gone out, the next player who has cards leads.") * rules.play_for_places,
        _("The lowest card dealt, usually the {card}, must be in the first play.").format(
            card=lowest
        ),
        _("In later rounds, the last round's winner leads instead, with any play.")
        * (rules.later_lead == "last-winner"),
    )


def _beating(rules: Rules) -> Iterator[Sentence]:
    bombs = [_(name) for kind, name in _BOMBS.items() if kind in rules.kinds]
    either = listed(bombs, alternatives=True)
    higher = _("A straight flush is higher than any four of a kind.") * (len(bombs) > 1)
    fives = [kind_name(kind) for kind in rules.kinds if kind >= Kind.STRAIGHT]
    across = []
    if rules.five_card_ladder and fives:
        told = _("Five cards also beat five of a lesser kind. Those kinds rise: {kinds}.")
        across = [told.format(kinds=listed(fives))]
    elif bombs and not rules.bombs:
        told = _("Any other five-card play is also beaten by {kinds}.")
        across = [told.format(kinds=either), higher]
    yield Definition.of(
        pgettext("terms", "beat"),
        _("To beat a play is to lay a higher one of the same kind on it, such as a higher pair."),
        *across,
    )
    if bombs and rules.bombs:
        told = _("A bomb is {kinds}. It beats any play but a higher bomb.")
        yield Definition.of(pgettext("terms", "bomb"), told.format(kinds=either), higher)
    if rules.straights or rules.straight_flushes:
        yield Definition.of(pgettext("terms", "top card"), *_top_cards(rules))
    yield Definition.of(
        pgettext("terms", "last card"),
        _('"Last card!" marks a player who has one card left.'),
        _(
            "While the next player has one card, any single that you play must be your highest,"
            " and you must beat a single if you can."
        )
        * rules.last_card_rule,
    )


def _top_cards(rules: Rules) -> Iterator[str]:
    yield _("Between straights of the same ranks, the suit of the top card decides.")
    for run in rules.straight_order:
        label, top = run_label(run), run[-1].replace("T", "10")
        if "2" in run or not label.endswith(top):
            yield _("In {run} that is the {rank}.").format(run=label, rank=top)


def _passing(rules: Rules) -> Iterator[Sentence]:
    yield Definition.of(
        pgettext("terms", "pass"),
        _(
            "To pass is to play nothing on your turn. You may pass even if you could play, but"
            " not when you lead."
        ),
        _("Once you pass, you take no more part in that trick.")
        if rules.pass_locks_out
        else _("After a pass you may still play later in that trick."),
    )


def _places(rules: Rules) -> Iterator[Sentence]:
    yield Definition.of(
        pgettext("terms", "point|place"),
        _(
            "In the order that they go out, four players score +3, +1, −1 and −3;"
            " three score +2, 0 and −2; and two score +1 and −1."
        )
        if rules.losers_pay
        else _(
            "The first out scores 3 among four players, 2 among three and 1 among two."
            " The second of four scores 1, and nobody loses points."
        ),
    )


def _penalties(rules: Rules) -> Iterator[Sentence]:
    yield Definition.of(pgettext("terms", "penalty|penalties|point|big hand"), *_penalty(rules))


def _penalty(rules: Rules) -> Iterator[str]:
    yield _("A loser's penalty is one point for every card that they still hold.")
    if rules.double_for_twos == "once":
        yield _("It doubles if any of them is a 2.")
    elif rules.double_for_twos == "each":
        yield _("It doubles for every 2 among them.")
    if rules.big_hand_penalty:
        yield _("A big hand multiplies the penalty: {steps}.").format(
            steps=steps_label(rules.penalty_steps)
        )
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
    if rules.pairwise:
        yield _(
            "Every two players settle the difference of their penalties, and the winner's is 0."
            " So a loser with few cards left can still gain."
        )
    elif not rules.play_for_places:
        yield _("The round's winner scores all the penalties.")
        if rules.losers_pay:
            yield _("They also come off the losers' scores.")
    yield _("The first to reach {target} points wins the match.").format(target=rules.target)


def _play(kind: Kind, rules: Rules) -> Example:
    name, (cards, note) = capitalised(kind_name(kind)), PLAYS[kind]
    if kind is Kind.FLUSH and rules.flush_order == "suit":
        note = N_("A flush is five cards of one suit. The higher suit wins, and then the top card.")
    if kind not in (Kind.STRAIGHT, Kind.STRAIGHT_FLUSH):
        return Example(name, read_cards(cards), _(note))
    runs = rules.straight_order
    letters = "cdshc" if kind is Kind.STRAIGHT else "sssss"
    example = read_cards(map(str.__add__, runs[len(runs) // 3], letters))
    span = _(note).format(lowest=run_label(runs[0]), highest=run_label(runs[-1]))
    return Example(name, example, span)
