"""Big Two's first course: the rules in force, for somebody who has never played."""

from typing import Any

from cardnight.refusal import Reason
from cardnight.table.lessons import Ask, Lesson, Role, Say, Step
from cardnight.words import N_

FULL_HAND = Role("?" * 13)
ANY_FIVE = "?? ?? ?? ?? ??"

_RIVAL = Role("?" * 8)
_RUN = "{a}♣ {b}♦ {c}♠ {d}♥ {e}♣"
_FULL_HOUSE = "{x}♣ {x}♦ {x}♥ {y}♣ {y}♠"
_SUITED_RUN = "{a}♥ {b}♥ {c}♥ {d}♥ {e}♥"
_CAN_BEAT = N_("You may pass, but you hold something that beats it. Look again.")
_ALL_FIVE = N_("That is allowed, but this play takes five cards. Choose all five together.")


def _after(plan: str, cards: str, *beats: Say, **options: Any) -> Step:
    """The student follows the player before them."""
    roles = (Role(cards), _RIVAL, _RIVAL, Role("?" * 7, plan))
    return Step(roles, beats, first=3, **options)


def _leading(cards: str, *beats: Say, **options: Any) -> Step:
    return Step((Role(cards), _RIVAL, _RIVAL, _RIVAL), beats, **options)


_FIRST_TRICK = Step(
    (Role("3♣ 4♦ 6♠ 7♦ K♠"), Role("????", "5♦"), Role("????", "8♠"), Role("????", "9♥")),
    (
        Say(
            N_(
                "The aim is to be the first to play all your cards. Four players get 13 each,"
                " but these lessons use short hands."
            )
        ),
        Ask(
            N_(
                "To lead is to play first, on an empty table. Whoever holds the lowest card must"
                " lead it. That is your 3♣, so play it."
            ),
            right="3♣",
            illegal={
                Reason.OPENING_CARD_MISSING: N_("The 3♣ is the lowest card, so it must go first.")
            },
        ),
        Ask(
            N_("Each player in turn tries to beat the last card with a higher one. Beat the 9♥."),
            right="K♠",
            wrong={"pass": _CAN_BEAT},
            illegal={Reason.TOO_LOW: N_("That card is lower than a 9. Only your king is higher.")},
        ),
        Ask(
            N_(
                "All the plays that follow one lead make a trick. Nobody beat your king, so you"
                " took the trick, and you lead the next. Lead any card."
            ),
            right="??",
            praise=N_(
                "Good. A low card beats almost nothing, so a lead is your chance to get rid of it."
            ),
        ),
    ),
    first=None,
)

_ORDER = (
    _after(
        "A♥",
        "4♣ J♦ K♠ 2♦",
        Ask(
            N_("From low to high, the ranks are 3 4 5 6 7 8 9 10 J Q K A 2. Beat the ace."),
            right="2♦",
            praise=N_("Yes. The 2 is the highest rank, and it gives the game its name."),
            wrong={"pass": _CAN_BEAT},
            illegal={Reason.TOO_LOW: N_("That is below the ace. Only a 2 is above it.")},
        ),
    ),
    _after(
        "9♦",
        "5♠ 7♦ 9♣ 9♥",
        Ask(
            N_(
                "Between cards of one rank, the suit decides. From low to high, the suits are"
                " ♣ ♦ ♥ ♠. Beat the 9♦."
            ),
            right="9♥",
            praise=N_("Yes, ♥ is above ♦. The highest card of all is the 2♠."),
            wrong={"pass": _CAN_BEAT},
        ),
    ),
)

_PASS_BY_CHOICE = Ask(
    N_("You may also pass when you could play, to save a card for later. Try it now."),
    right="pass",
    wrong={"*": N_("That would beat it. This time pass, and see what follows.")},
)
_PASSING = (
    _after(
        "2♥",
        "4♣ 8♦ K♠",
        Ask(
            N_("When you cannot beat a play, you pass: you play nothing. Pass on this 2."),
            right="pass",
            praise=N_("Right. Everybody else passes too, so {third} takes the trick and leads."),
        ),
    ),
    Step(
        (Role("4♣ 8♦ K♠"), Role("????", "9♥"), Role("????"), Role("???", "5♦, J♣, 6♠")),
        (
            _PASS_BY_CHOICE,
            Ask(
                N_(
                    "A pass puts you out until the next lead, so your king had no chance at"
                    " {third}'s jack. Now a new trick has begun, and you are back in. Beat the 6♠."
                ),
                right="??",
                praise=N_("Good. Before you pass, think whether you will want this trick later."),
                wrong={"pass": _CAN_BEAT},
            ),
        ),
        first=3,
        when=lambda rules: rules.pass_locks_out,
    ),
    Step(
        (Role("4♣ 8♦ K♠"), Role("????", "9♥"), Role("????"), Role("???", "5♦, J♣")),
        (
            _PASS_BY_CHOICE,
            Ask(
                N_("The others played on, and a pass does not put you out. Beat the J♣."),
                right="K♠",
                praise=N_("Good. A trick ends only when all the others pass on the same play."),
                wrong={"pass": _CAN_BEAT},
            ),
        ),
        first=3,
        when=lambda rules: not rules.pass_locks_out,
    ),
)

_COMBINATIONS = (
    Step(
        (Role("4♣ 4♦ 6♠ T♦ T♥ A♠"), Role("??????", "8♣ 8♠"), _RIVAL, _RIVAL),
        (
            Ask(
                N_(
                    "One card is a single. You may also lead several cards together, as a"
                    " combination. A pair is two of one rank. Lead your fours."
                ),
                right="4♣ 4♦",
                wrong={
                    "T♦ T♥": N_("That is a pair too, but you will need it in a moment."),
                    "??": N_("That is a single. Choose both fours together."),
                    "*": N_("That is allowed, but lead only the two fours."),
                },
            ),
            Ask(
                N_("A play is beaten by a higher one of the same kind. Beat the pair of eights."),
                right="T♦ T♥",
                praise=N_("Yes. Between two pairs of one rank, the one with the ♠ wins."),
                wrong={"pass": _CAN_BEAT},
                illegal={Reason.WRONG_KIND: N_("One card cannot beat a pair. Choose two alike.")},
            ),
        ),
        when=lambda rules: rules.pairs,
    ),
    _after(
        "6♣ 6♦ 6♠",
        "4♦ 9♣ 9♥ 9♠ 2♥",
        Ask(
            N_("A triple is three cards of one rank. Beat the three sixes."),
            right="9♣ 9♥ 9♠",
            praise=N_("Yes. Between triples, the higher rank wins."),
            wrong={"pass": _CAN_BEAT},
        ),
        when=lambda rules: rules.triples,
    ),
    _after(
        "7♣ 7♦ 9♣ 9♠",
        "3♦ 3♥ 5♠ J♣ J♥",
        Ask(
            N_("Two pairs may go together, and the higher pair decides. Beat these two pairs."),
            right="3♦ 3♥ J♣ J♥",
            praise=N_("Yes. Four cards of one rank, called a bare four, beat any two pairs."),
            wrong={"pass": _CAN_BEAT},
        ),
        when=lambda rules: rules.four_card_plays,
    ),
    _leading(
        _RUN + " {x}♦ {y}♠",
        Ask(
            N_("A straight is five ranks in a row, in any suits. Find your straight and lead it."),
            right=ANY_FIVE,
            praise=N_(
                "Five cards gone at once! The lowest straight is {lowest}, and the highest is"
                " {highest}."
            ),
            wrong={"*": _ALL_FIVE},
        ),
        when=lambda rules: rules.straights,
    ),
    _leading(
        "3♥ 4♣ 6♥ 9♥ J♥ Q♦ K♥",
        Ask(
            N_("A flush is any five cards of one suit. Find your flush and lead it."),
            right="3♥ 6♥ 9♥ J♥ K♥",
            wrong={"*": _ALL_FIVE},
        ),
        Say(
            N_("Good. Between two flushes, the one with the higher top card wins."),
            when=lambda rules: rules.flush_order == "top-card",
        ),
        Say(
            N_("Good. Between two flushes, the higher suit wins, and then the higher top card."),
            when=lambda rules: rules.flush_order == "suit",
        ),
        when=lambda rules: rules.flushes,
    ),
    _after(
        "7♣ 7♦ 7♥ A♣ A♠",
        "3♦ 3♠ 6♣ T♣ T♥ T♠ K♦",
        Ask(
            N_("A full house is three cards of one rank and two of another. Beat this one."),
            right="3♦ 3♠ T♣ T♥ T♠",
            praise=N_("Yes. Only the three count, so your tens beat the sevens despite the aces."),
            wrong={"pass": N_("Only the three of a full house count, and your tens beat sevens.")},
        ),
        when=lambda rules: rules.full_houses,
    ),
    _after(
        _RUN,
        _FULL_HOUSE + " {a}♦",
        Ask(
            N_(
                "Among five-card plays, a higher kind beats a lower. From low to high they are:"
                " {ladder}. Beat this straight."
            ),
            right=ANY_FIVE,
            praise=N_("Yes. Any full house beats any straight."),
            wrong={"pass": N_("You have no straight, but your full house is a higher kind.")},
            when=lambda rules: rules.five_card_ladder,
        ),
        Ask(
            N_("This is a straight, and you hold a full house. Remember the kinds, and move."),
            right="pass",
            praise=N_("Right. A full house is another kind, so it cannot beat a straight."),
            when=lambda rules: not rules.five_card_ladder,
        ),
        when=lambda rules: rules.straights and rules.full_houses,
    ),
)

_FOUR = "5♦ 8♣ 8♦ 8♥ 8♠ J♣"
_NO_BOMB = N_("Good. It beats any lesser five-card play, but never a play of fewer cards.")
_STRONGEST = (
    _after(
        "2♠",
        _FOUR,
        Ask(
            N_(
                "A four of a kind is all four cards of one rank, with any fifth card. It is a"
                " bomb, which means that it beats plays of other kinds. Beat the 2♠."
            ),
            right=ANY_FIVE,
            praise=N_("Boom! Nothing beats a bomb except a higher bomb."),
            wrong={"pass": N_("No single beats it, but your four eights and a fifth card do.")},
            illegal={Reason.KIND_SWITCHED_OFF: N_("Choose all four eights and one more card.")},
        ),
        when=lambda rules: rules.fours and rules.bombs,
    ),
    _leading(
        _FOUR,
        Ask(
            N_("A four of a kind is all four cards of one rank, with any fifth card. Lead yours."),
            right=ANY_FIVE,
            praise=_NO_BOMB,
            wrong={"*": _ALL_FIVE},
        ),
        when=lambda rules: rules.fours and not rules.bombs,
    ),
    _leading(
        _SUITED_RUN + " {x}♦ {y}♠",
        Ask(
            N_("A straight flush is five ranks in a row, all of one suit. Lead yours."),
            right="?♥ ?♥ ?♥ ?♥ ?♥",
            wrong={ANY_FIVE: N_("Those are not all of one suit."), "*": _ALL_FIVE},
        ),
        Say(
            N_("Good. It is the highest kind of all: a bomb that beats any other kind of play."),
            when=lambda rules: rules.bombs,
        ),
        Say(_NO_BOMB, when=lambda rules: not rules.bombs),
        when=lambda rules: rules.straight_flushes,
    ),
)

_BEFORE_A_LAST_CARD = (Role("5♦ 9♣ K♠"), Role("J♥"), _RIVAL, _RIVAL)
_LAST_CARD = (
    Step(
        _BEFORE_A_LAST_CARD,
        (
            Ask(
                N_(
                    "{next} plays after you and has one card left. Any single that you play now"
                    " must be your highest. Lead a card."
                ),
                right="K♠",
                praise=N_(
                    "Right. For the same reason, you would have to beat a single if you could."
                ),
            ),
        ),
        when=lambda rules: rules.last_card_rule,
    ),
    Step(
        _BEFORE_A_LAST_CARD,
        (
            Ask(
                N_(
                    "{next} plays after you and has one card left. If you let that card out when"
                    " you could have stopped it, you pay for every loser. Lead a card."
                ),
                right="K♠",
                praise=N_(
                    "Right. Play your highest single, and never pass on one that you can beat."
                ),
                wrong={
                    "*": N_("If {next} beats that, you are to blame. Only your highest is safe.")
                },
            ),
        ),
        when=lambda rules: (
            rules.feeder_pays and not (rules.last_card_rule or rules.play_for_places)
        ),
    ),
)

_GO_OUT = Ask(N_("To play your last card is to go out. Go out now."), right="??")
_LATER_LEAD = Say(
    N_("The winner of a round leads the next one, with any play."),
    when=lambda rules: rules.later_lead == "last-winner",
)
_REDEAL = Say(
    N_(
        "The next round is dealt again if anybody's hand has no ace, no 2 and at most two jacks,"
        " queens or kings."
    ),
    when=lambda rules: rules.redeal_weak_hands,
)
_TARGET = Say(
    N_("A match is many rounds. The first player to reach {target} points wins it."),
    when=lambda rules: not rules.lowest_wins,
)
_SCORING = (
    Step(
        (Role("K♠"), Role("4♦ 9♠"), Role("5♣ 8♥ 2♦"), Role("3♦ 3♠ 4♥ 6♣ 7♦ 7♠ 9♥ T♣ Q♦ A♥")),
        (
            _GO_OUT,
            Say(
                N_("You won the round. Each loser has a penalty of one point for every card left.")
            ),
            Say(
                N_(
                    "{second} was caught with a 2, which doubles the penalty. Do not keep one too"
                    " long."
                ),
                when=lambda rules: rules.double_for_twos == "once",
            ),
            Say(
                N_("{second} was caught with a 2. The penalty doubles for every 2 that is left."),
                when=lambda rules: rules.double_for_twos == "each",
            ),
            Say(
                N_("A loser with many cards left pays more: {steps}."),
                when=lambda rules: rules.big_hand_penalty,
            ),
            Say(
                N_("The penalty doubles for being caught with a four of a kind."),
                when=lambda rules: rules.double_for_bombs and rules.fours,
            ),
            Say(
                N_("The penalty doubles for being caught with a straight flush."),
                when=lambda rules: rules.double_for_bombs and rules.straight_flushes,
            ),
            Say(
                N_(
                    "Every penalty doubles if the winner goes out with a 2, or with one of the"
                    " strongest plays."
                ),
                when=lambda rules: rules.going_out_doubles,
            ),
            Say(
                N_(
                    "The winner scores all the penalties, and the losers' scores stay as they were."
                ),
                when=lambda rules: not (rules.lowest_wins or rules.losers_pay),
            ),
            Say(
                N_("The winner scores all the penalties, and they come off the losers' scores."),
                when=lambda rules: rules.losers_pay and not (rules.lowest_wins or rules.pairwise),
            ),
            Say(
                N_(
                    "Every two players settle the difference of their penalties. {next} pays you,"
                    " but collects from both other losers. So shed cards even when you cannot win."
                ),
                when=lambda rules: rules.pairwise,
            ),
            Say(
                N_(
                    "Each loser adds the penalty to their own score. When somebody reaches"
                    " {target}, the lowest score wins the match."
                ),
                when=lambda rules: rules.lowest_wins,
            ),
            _REDEAL,
            _LATER_LEAD,
            _TARGET,
        ),
        when=lambda rules: not rules.play_for_places,
    ),
    _leading(
        "K♠",
        _GO_OUT,
        Say(
            N_(
                "You are first. The others play on for places, and four players score +3, +1, -1"
                " and -3."
            ),
            when=lambda rules: rules.losers_pay,
        ),
        Say(
            N_(
                "You are first, which scores 3. The others play on, and the second of four scores"
                " 1."
            ),
            when=lambda rules: not rules.losers_pay,
        ),
        _REDEAL,
        _LATER_LEAD,
        _TARGET,
        when=lambda rules: rules.play_for_places,
    ),
)

_GUIDED = Step(
    (Role("3♣ 3♥ 5♦ 6♥ 8♣ 9♦ T♠ J♥ Q♣ A♦ A♠ 2♦ 2♠"), FULL_HAND, FULL_HAND, FULL_HAND),
    (
        Say(
            N_(
                "Here is a whole round against gentle players. Play it as you like. Each turn"
                " has a suggestion, in case you want one."
            )
        ),
    ),
    first=None,
    guided=True,
)

BASICS = (
    Lesson(
        "trick", N_("Your first trick"), N_("The aim, the lead and the trick."), (_FIRST_TRICK,)
    ),
    Lesson("order", N_("Which card is higher"), N_("The order of ranks and suits."), _ORDER),
    Lesson("pass", N_("Passing"), N_("What to do when you cannot or will not play."), _PASSING),
    Lesson("kinds", N_("Combinations"), N_("How to play several cards at once."), _COMBINATIONS),
    Lesson("bombs", N_("The strongest plays"), N_("Rare plays that beat other kinds."), _STRONGEST),
    Lesson(
        "last-card", N_("The last card"), N_("Your duty when a rival is nearly out."), _LAST_CARD
    ),
    Lesson("scoring", N_("Scoring"), N_("How a round and a match are won."), _SCORING),
    Lesson(
        "round", N_("A guided round"), N_("A whole round, with a tip at each turn."), (_GUIDED,)
    ),
)
