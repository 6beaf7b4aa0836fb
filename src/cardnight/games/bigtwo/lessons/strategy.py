"""Big Two's second course: a lesson for each of the coach's themes.

In the short positions no rival has five cards, so there can be no bomb, and the tests prove the
answers. `benchmarks/lessons.py` checks the long ones with the coach.
"""

from msgspec.structs import replace

from cardnight.bigtwo.moves import Kind
from cardnight.bigtwo.rules import Rules
from cardnight.games.bigtwo.coaching import THEMES
from cardnight.games.bigtwo.lessons.basics import ANY_FIVE, FULL_HAND
from cardnight.table.lessons import Ask, Lesson, Role, Step
from cardnight.words import N_

_GO_OUT = N_("You lead again. Go out.")
_ALL_AT_ONCE = N_("All your cards can go in one play.")
_ONE_WINNER_LEFT = N_("You lead, with one sure winner left.")
_NOT_THE_LOW_SINGLE = N_(
    "Your sure winner is a single, so it can only win back a trick of singles. Lead the low one."
)
_KEEP_GOING = N_("You still lead. Keep going.")
_LOSES_THE_LEAD = N_("If you pass, somebody else leads, and may go out before you.")
_WASTES_THE_WINNER = N_("That wins only the lead that you already have, and leaves two low cards.")
_LETS_THEM_OUT = N_("A rival's last card may well beat that, and end the round.")
_WIN_IT_BACK = Ask(N_("Now win the lead back."), right="2?", wrong={"*": _LOSES_THE_LEAD})


def _early(cards: str, lead: str, ask: Ask, *kinds: Kind, runs: str = "") -> Step:
    """The student answers the first play of a round, if the rules have those kinds of play, and
    rank those straights in that order."""

    def applies(rules: Rules) -> bool:
        allowed = [run for run in rules.straight_order if run in runs.split() and rules.straights]
        return set(kinds) <= set(rules.kinds) and allowed == runs.split()

    leader = Role("?" * (13 - len(lead.split())), lead)
    return Step((Role(cards), FULL_HAND, FULL_HAND, leader), (ask,), first=3, when=applies)


_SPLITTING = (
    _early(
        "5♦ 5♥ 6♠ 7♥ 8♣ 9♦ T♣ Q♣ Q♥ K♦ K♥ 2♣ 2♠",
        "3♣ 4♦ 5♠ 6♥ 7♣",
        Ask(
            N_(
                "To split a hand is to plan which cards will go together. The fewer plays it"
                " takes, the better. Beat this straight, and leave the tidiest hand."
            ),
            right="6♠ 7♥ 8♣ 9♦ T♣",
            praise=N_("Yes. What is left is four pairs, with no card stranded."),
            wrong={
                ANY_FIVE: N_(
                    "That straight is lower, but it breaks your fives and strands a 5 and a 10 as"
                    " singles."
                ),
                "*": N_(
                    "A straight seldom gets a chance to follow. Take this one, and lose five"
                    " cards at once."
                ),
            },
        ),
        Kind.PAIR,
        runs="34567 56789 6789T",
    ),
    _early(
        "3♦ 3♥ 4♠ 4♦ 8♣ 8♥ 9♥ J♣ J♦ Q♥ Q♠ 2♣ 2♠",
        "7♦",
        Ask(
            N_(
                "A loose card is one that belongs to no combination. Beat the 7♦ as cheaply as"
                " you can."
            ),
            right="9♥",
            praise=N_("Yes. The 9♥ was your only loose card, and now your whole hand is pairs."),
            wrong={
                "8?": N_(
                    "An 8 is lower, but it breaks your pair and leaves one more single to get rid"
                    " of."
                ),
                "pass": N_("You have a loose card that can go now, at no cost."),
                "*": N_("That breaks a pair, while your loose card stays in your hand."),
            },
        ),
        Kind.PAIR,
    ),
    _early(
        "3♦ 3♠ 5♣ 8♦ T♥ Q♣ Q♥ Q♠ K♦ K♠ A♥ A♠ 2♠",
        "4♣ 4♦ 6♣ 6♥ 6♠",
        Ask(
            N_(
                "Your three queens can make a full house with any of three pairs. Beat this one"
                " with the best choice."
            ),
            right="3♦ 3♠ Q♣ Q♥ Q♠",
            praise=N_("Yes. The pair adds no strength, so it should be your weakest."),
            wrong={
                ANY_FIVE: N_(
                    "Only the queens count, so that wastes a pair that could take a trick."
                ),
                "*": N_(
                    "This is a chance to lose your weak pair, and probably to take the lead as"
                    " well."
                ),
            },
        ),
        Kind.PAIR,
        Kind.FULL_HOUSE,
    ),
)

_LEAD = (
    Step(
        (Role("4♦ 6♣ 2♠"), Role("??", "T♥"), Role("??", "K♣"), Role("????")),
        (
            Ask(
                N_(
                    "Nobody can beat your 2♠, so it can win you one more lead. Lead so that you"
                    " are sure to go out first."
                ),
                right="4♦|6♣",
                wrong={"*": _WASTES_THE_WINNER},
            ),
            _WIN_IT_BACK,
            Ask(
                _GO_OUT,
                right="??",
                praise=N_(
                    "That is the pattern: lead low, win the lead back with a high card, and lead"
                    " low again."
                ),
            ),
        ),
    ),
    Step(
        (Role("4♦ 7♣ 9♣ 9♥ 2♥ 2♠"), Role("??", "J♠, pass, Q♦"), Role("???"), Role("????")),
        (
            Ask(
                N_(
                    "You have two low singles and two top cards. Count the leads that you need,"
                    " and find the sure win."
                ),
                right="4♦|7♣",
                wrong={
                    "9♣ 9♥": N_(
                        "A higher pair could take the lead. Lead singles, where each 2 can win it"
                        " back, and keep the pair for last."
                    ),
                    "*2?": N_(
                        "That spends a top card on a lead that you already have. You need both to"
                        " win it back."
                    ),
                    "*": N_(
                        "That breaks your pair, and makes more low singles than your 2s can rescue."
                    ),
                },
            ),
            _WIN_IT_BACK,
            Ask(_ONE_WINNER_LEFT, right="4♦|7♣", wrong={"*": _NOT_THE_LOW_SINGLE}),
            _WIN_IT_BACK,
            Ask(
                _GO_OUT,
                right="9♣ 9♥",
                praise=N_("Your last play need not be strong, because nobody gets to answer it."),
                wrong={"*": _ALL_AT_ONCE},
            ),
        ),
        when=lambda rules: rules.pairs,
    ),
    Step(
        (Role("3♦ 3♥ Q♣ 2♠"), Role("???", "K♦"), Role("??"), Role("???", "8♥")),
        (
            Ask(
                N_(
                    "Your pair of threes needs a lead, and only one card is sure to win you one."
                    " Time it well."
                ),
                right="Q♣",
                wrong={
                    "2♠": N_(
                        "Too soon. You would lead with two plays left, and could lose the lead"
                        " between them."
                    ),
                    "*": N_("Your queen can go now, and there may be no other trick of singles."),
                },
            ),
            _WIN_IT_BACK,
            Ask(
                _GO_OUT,
                right="3♦ 3♥",
                praise=N_("Spend your last sure winner when only one play is left behind it."),
                wrong={"*": _ALL_AT_ONCE},
            ),
        ),
        first=3,
        when=lambda rules: rules.pairs,
    ),
)

_COUNTING = (
    Step(
        (
            Role("4♦ A♠ 2♦", "2♠, 3♦"),
            Role("??", "pass, 9♣, 2♣"),
            Role("???"),
            Role("??", "2♥"),
        ),
        (
            Ask(
                N_(
                    "Remember which top cards have gone. So far it is these two. Play your cards"
                    " in an order that is sure to win."
                ),
                "2♥ 2♠",
                right="A♠",
                wrong={
                    "2♦": N_(
                        "The 2♦ is now the top card, so save it. The 2♣ is still out, and could"
                        " beat your ace."
                    ),
                    "*": _LOSES_THE_LEAD,
                },
            ),
            _WIN_IT_BACK,
            Ask(
                _GO_OUT,
                right="??",
                praise=N_("Counting told you that the 2♦ was safe, and that the ace was not."),
            ),
        ),
        first=3,
    ),
    Step(
        (
            Role("5♦ 7♣ A♥ A♠", "2♠, 3♦"),
            Role("??", "2♣, pass, J♣, pass, Q♦"),
            Role("???", "2♦"),
            Role("??", "2♥"),
        ),
        (
            Ask(
                N_("All four 2s have gone. What does that make of your aces? Find the sure win."),
                "2♣ 2♦ 2♥ 2♠",
                right="A?",
                wrong={
                    "*": N_(
                        "Do not save them as a pair. Each ace alone is now sure to take a trick."
                    )
                },
            ),
            Ask(
                _ONE_WINNER_LEFT,
                right="5♦|7♣",
                wrong={"*": _WASTES_THE_WINNER},
            ),
            replace(_WIN_IT_BACK, right="A?"),
            Ask(
                _GO_OUT,
                right="??",
                praise=N_(
                    "As singles, the aces won two leads. As a pair, they could have won only one."
                ),
            ),
        ),
        first=1,
    ),
    Step(
        (
            Role("5♣ 5♦ 8♦ K♥ K♠", "A♦, 2♥"),
            Role("??", "A♥, pass, T♣ T♥"),
            Role("???", "2♣"),
            Role("????", "A♣, 2♦"),
        ),
        (
            Ask(
                N_(
                    "Three aces and three 2s have gone. Can anything beat one of your kings? Or"
                    " the pair of them? Find the sure win."
                ),
                "A♣ A♦ A♥ 2♣ 2♦ 2♥",
                right="5♣ 5♦",
                wrong={
                    "K♥ K♠": N_(
                        "No pair can beat your kings now, so keep them to win the lead back."
                    ),
                    "*": N_(
                        "The A♠ and the 2♠ are still out, so you cannot be sure to take a trick"
                        " of singles."
                    ),
                },
            ),
            replace(_WIN_IT_BACK, right="K♥ K♠"),
            Ask(
                _GO_OUT,
                right="??",
                praise=N_(
                    "With one ace and one 2 unseen, nobody could hold a higher pair than your"
                    " kings."
                ),
            ),
        ),
        first=3,
        when=lambda rules: rules.pairs and not rules.four_card_plays,
    ),
)

_PASSING = (
    _early(
        "3♦ 4♣ 5♥ 6♥ 6♠ 7♦ 9♣ T♦ J♠ Q♥ K♣ A♠ 2♠",
        "5♣ 5♦",
        Ask(
            N_(
                "You can beat this pair. Before you do, look at what your hand would be afterwards."
            ),
            right="pass",
            praise=N_(
                "Right. Your two straights and two top cards are worth far more than one trick."
            ),
            wrong={"*": N_("That takes a 6 from your straight, and strands four low singles.")},
        ),
        Kind.PAIR,
        runs="34567 9TJQK",
    ),
    _early(
        "3♦ 4♣ 5♥ 6♥ 7♦ 9♣ 9♠ 9♦ 4♥ 4♠ Q♥ 2♥ 2♠",
        "K♣ K♦",
        Ask(
            N_(
                "Only your pair of 2s can beat these kings, and the round has just begun. Is it"
                " worth it?"
            ),
            right="pass",
            praise=N_("Right. As singles, your 2s can win two leads, and your hand needs both."),
            wrong={
                "*": N_(
                    "That spends both your best cards on one lead. As singles they can win two."
                )
            },
        ),
        Kind.PAIR,
    ),
    Step(
        (Role("4♣ 2♥ 2♠"), Role("???"), Role("????"), Role("9♠", "K♦")),
        (
            Ask(
                N_(
                    "{third} has one card left, and is about to take this trick. Is this a time"
                    " to pass?"
                ),
                right="2?",
                wrong={
                    "*": N_(
                        "If everybody passes, {third} leads that card and wins. There is no later"
                        " to save for."
                    )
                },
            ),
            Ask(
                N_("You lead. {third} is still waiting with one card."),
                right="2?",
                wrong={"*": _LETS_THEM_OUT},
            ),
            Ask(
                _GO_OUT,
                right="??",
                praise=N_(
                    "Pass to keep a good hand together, but never when it lets a rival go out."
                ),
            ),
        ),
        first=3,
    ),
)

_ENDGAME = (
    Step(
        (Role("4♣ 4♦ 7♥ 2♠"), Role("J♦")),
        (
            Ask(
                N_("{next} has one card left. Lead only what one card cannot beat."),
                right="4♣ 4♦|2♠",
                wrong={"*": _LETS_THEM_OUT},
            ),
            Ask(_KEEP_GOING, right="4♣ 4♦|2♠", wrong={"*": _LETS_THEM_OUT}),
            Ask(
                _GO_OUT,
                right="??",
                praise=N_(
                    "Against one card even the lowest pair is safe. Keep your weak single for last."
                ),
            ),
        ),
        when=lambda rules: rules.pairs,
    ),
    Step(
        (Role("5♦ J♣ A♠"), Role("9♥")),
        (
            Ask(
                N_(
                    "{next} has one card left, and you have only singles. In what order should"
                    " they go?"
                ),
                right="A♠",
                wrong={
                    "J♣": N_(
                        "A queen or a king would go out on it, and catch you with the ace still"
                        " unplayed."
                    ),
                    "*": _LETS_THEM_OUT,
                },
            ),
            Ask(_KEEP_GOING, right="J♣", wrong={"*": _LETS_THEM_OUT}),
            Ask(
                _GO_OUT,
                right="??",
                praise=N_(
                    "Against one card, play singles from the top down. The lowest then needs no"
                    " luck."
                ),
            ),
        ),
        when=lambda rules: not rules.play_for_places,
    ),
    Step(
        (Role("3♣ 3♦ 2♠"), Role("J♣ J♦")),
        (
            Ask(
                N_(
                    "{next} has two cards left, and they may be a pair. Lead so that you are sure"
                    " to win."
                ),
                right="??",
                praise=N_(
                    "Yes. Never lead a beatable play of just as many cards as a rival has left."
                ),
                wrong={
                    "*": N_("A higher pair would go out on it. Lead singles, where your 2♠ rules.")
                },
            ),
        ),
        # Where going out on the 2 doubles the prize, the pair is worth the risk.
        when=lambda rules: rules.pairs and not rules.going_out_doubles,
    ),
    Step(
        (Role("3♦ 5♣ 6♦ 7♠ 8♥ 9♣"), Role("????"), Role("??"), Role("???")),
        (
            Ask(
                N_("Look at how many cards each rival has left, and find the sure win."),
                right=ANY_FIVE,
                wrong={
                    "*": N_(
                        "That gives the lead away. Nobody has five cards, so nobody can beat your"
                        " straight."
                    )
                },
            ),
            Ask(
                _GO_OUT,
                right="??",
                praise=N_(
                    "Any play is a sure winner once it has more cards than every rival holds."
                ),
            ),
        ),
        when=lambda rules: rules.straights and "56789" in rules.straight_order,
    ),
)

STRATEGY = tuple(
    Lesson(theme, THEMES[theme], summary, steps)
    for theme, summary, steps in (
        ("splitting", N_("Plan which cards go together."), _SPLITTING),
        ("lead", N_("Use high cards to get rid of low ones."), _LEAD),
        ("counting", N_("Know when a card cannot be beaten."), _COUNTING),
        ("passing", N_("Tell a trick worth taking from one that is not."), _PASSING),
        ("endgame", N_("Play against rivals who are nearly out."), _ENDGAME),
    )
)
