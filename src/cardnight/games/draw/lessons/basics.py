"""Poker's first course: the rules in force, for somebody who has never played."""

from typing import Any

from msgspec.structs import replace

from cardnight.refusal import Reason
from cardnight.table.lessons import Ask, Lesson, Role, Say, Step
from cardnight.words import N_

_ANYBODY = Role("")
_OPENER = Role("Q♠ Q♣", "call, stand, fold")


def _facing_a_bet(own: Role, rival: Role, *beats: Say) -> Step:
    """After the draw. Each plan here is only the draw."""
    own = Role(own.cards, f"call, {own.plan}, check")
    return Step((own, Role(rival.cards, f"call, {rival.plan}, bet")), beats)


def _with_an_opener(step: Step) -> tuple[Step, Step]:
    """Where neither hand can open, `jacks_to_open` takes a third player, who later folds."""
    return (
        replace(step, when=lambda rules: not rules.jacks_to_open),
        replace(step, roles=(*step.roles, _OPENER), when=lambda rules: rules.jacks_to_open),
    )


def _drawing(cards: str, *beats: Say, **options: Any) -> Step:
    return Step((Role(cards, "call"), Role(_OPENER.cards, "call")), beats, first=1, **options)


_FIRST_HAND = Step(
    (Role("K♠ K♦ 9♣ 5♥ 2♠ K♥ 7♦ 3♣"), Role("Q♥ Q♣ J♦ 8♠ 4♣ 6♦ T♠ 3♥", "call, J♦ 8♠ 4♣, call")),
    (
        Say(
            N_(
                "Poker is played for chips. Those that the players put in make up the pot, and the"
                " aim is to win it. Everybody gets five cards, which only they see."
            )
        ),
        Say(
            N_(
                "So that there is something to win, everybody first pays {ante} into the pot."
                " That is the ante."
            ),
            when=lambda rules: rules.ante,
        ),
        Say(
            N_(
                "Two players must put chips in before they look: the small blind, {small}, and the"
                " big blind, {big}. You paid the big blind, and {next} has matched it."
            ),
            when=lambda rules: rules.blinds[1],
        ),
        Ask(
            N_(
                "Each player now has a turn to add chips. To check is to stay in and add none."
                " Check."
            ),
            right="check",
            wrong={"*": N_("You will put chips in soon. This time, just check.")},
        ),
        Ask(
            N_(
                "{next} opened: that is to add the first chips, which takes two jacks or better."
                " To call is to match them and stay in. Call."
            ),
            right="call",
            wrong={"*": N_("Your two kings are worth staying in for. This time, just call.")},
            when=lambda rules: rules.jacks_to_open,
        ),
        Ask(
            N_(
                "Next comes the draw: once in each hand, you may discard cards and get as many new"
                " ones. Keep your two kings, and discard the other three."
            ),
            right="discard 9♣ 5♥ 2♠",
            wrong={
                "*K?*": N_(
                    "Choose the cards to throw away, not those to keep. The kings are your best."
                ),
                "*": N_("The 9, the 5 and the 2 do nothing for you. Discard all three."),
            },
            illegal={
                Reason.TOO_MANY_DISCARDS: N_("Keep both kings, and discard only three cards.")
            },
        ),
        Ask(
            N_(
                "You drew a third king! To bet is to put in chips, which the others must match to"
                " stay in. Make a bet."
            ),
            right="bet *",
            wrong={"*": N_("Three kings will probably win, so make the pot bigger with a bet.")},
        ),
        Say(
            N_(
                "{next} matched your bet. Then came the showdown, where the hands are shown and"
                " the best takes the pot. Your three kings beat two queens."
            )
        ),
    ),
    first=1,
)

_ANSWERS = (
    _facing_a_bet(
        Role("J♠ J♦ 8♣ 8♥ 3♠ 5♦", "3♠"),
        Role("T♥ T♣ A♦ 6♠ 2♣ 4♥ 7♣ K♦", "A♦ 6♠ 2♣"),
        Ask(
            N_(
                "{next} has bet {to_call}, so you cannot check. To call is to match the bet and"
                " stay in. Call."
            ),
            right="call",
            praise=N_("Good. Your call led to the showdown, and your hand was the better one."),
            wrong={
                "fold": N_("That gives up the pot, and your two pairs may well be best."),
                "*": N_("That puts in more than the bet. This time, only match it."),
            },
        ),
    ),
    _facing_a_bet(
        Role("9♠ 7♦ 5♣ 3♥ 2♦ J♣ 4♠ 8♦", "5♣ 3♥ 2♦"),
        Role("A♥ A♣ K♦ 6♠ 2♣", "K♦ 6♠ 2♣"),
        Ask(
            N_(
                "To fold is to give up your hand and the pot, and pay no more. These cards are"
                " worthless, so fold."
            ),
            right="fold",
            praise=N_(
                "Right. When all the others fold, the last player wins without showing any cards."
            ),
            wrong={"*": N_("That pays more chips for a hand that almost anything beats.")},
        ),
    ),
    _facing_a_bet(
        Role("Q♠ Q♦ Q♣ 7♥ 3♦ Q♥ 5♠", "7♥ 3♦"),
        Role("A♥ A♣ 9♦ 9♠ 2♣ 4♦", "2♣"),
        Say(
            N_("This game has no limit: a bet can be anything from {bet} to all your chips."),
            when=lambda rules: rules.betting == "no-limit",
        ),
        Say(
            N_(
                "This game has a pot limit: a bet can be anything from {bet} to the size of the"
                " pot."
            ),
            when=lambda rules: rules.betting == "pot-limit",
        ),
        Say(
            N_(
                "This game has a fixed limit: every bet is {bet} before the draw, and {double}"
                " after it."
            ),
            when=lambda rules: rules.betting == "fixed-limit",
        ),
        Ask(
            N_(
                "To raise is to match a bet and add more, which the others must match in turn."
                " You have four queens, so raise."
            ),
            right="raise *",
            praise=N_(
                "Good. The betting ends when everybody has matched the last raise, or folded."
            ),
            wrong={
                "fold": N_("Almost nothing beats four queens. Do not give them up."),
                "*": N_("A call wins only what is there. A raise can win more."),
            },
        ),
    ),
    Step(
        (
            Role("8♠ 8♦ 8♣ K♥ 4♦ 2♠ 6♥", "call, K♥ 4♦", bets=0.5),
            Role("A♥ A♣ 9♦ 9♠ 2♣ 5♦", "call, 2♣, bet"),
            Role("J♥ J♣ T♦ 7♠ 3♣ Q♦ 4♠ 6♣", "call, T♦ 7♠ 3♣, call"),
        ),
        (
            Ask(
                N_(
                    "You are short of chips, but no bet can force you out. To put in all that you"
                    " have is to go all in. Call."
                ),
                right="call",
                praise=N_(
                    "You win from each player only as much as you put in. Anything more is a side"
                    " pot for the others."
                ),
                wrong={"*": N_("Three eights are too good to give up for so few chips.")},
            ),
        ),
    ),
)

_LOWEST_PAIR = _facing_a_bet(
    Role("4♠ 4♦ 9♣ 7♥ 2♦", "stand"),
    Role("A♥ K♣ J♦ 8♠ 3♣", "stand"),
    Say(
        N_(
            "The ranks rise from 2 to ace, and no suit is above another. Two cards of one rank"
            " are a pair. A hand with nothing better has only its high card."
        )
    ),
    Ask(
        N_(
            "For this lesson, you may see {next}'s cards. Call if you beat them, and fold if"
            " you do not."
        ),
        "A♥ K♣ J♦ 8♠ 3♣",
        right="call|raise *",
        praise=N_("Yes. Even the lowest pair beats the highest high card."),
        wrong={"*": N_("Those cards are high, but no two match. Your pair of fours beats them.")},
    ),
)
_HANDS = (
    *_with_an_opener(_LOWEST_PAIR),
    _facing_a_bet(
        Role("A♠ A♦ K♣ K♥ 7♦", "stand"),
        Role("5♥ 5♣ 5♦ 9♠ 2♣", "stand"),
        Ask(
            N_(
                "Two pair beats one pair, and three of a kind beats two pair. {next} holds these."
                " Call or fold?"
            ),
            "5♥ 5♣ 5♦ 9♠ 2♣",
            right="fold",
            praise=N_(
                "Yes. The kind of hand comes first. Ranks decide only between hands of one kind."
            ),
            wrong={"*": N_("Your cards are higher, but any three of a kind beats any two pair.")},
        ),
    ),
    _drawing(
        "9♠ 8♦ 7♣ 6♥ K♦ T♥",
        Ask(
            N_(
                "A straight is five ranks in a row, and beats three of a kind. You need one card"
                " for it. Discard the odd one out."
            ),
            right="discard K♦",
            praise=N_(
                "You made it! An ace can be the top of a straight, above the king, or the bottom,"
                " below the 2."
            ),
            wrong={
                "*[6789]?*": N_("The 6, 7, 8 and 9 are in a row, so keep all four."),
                "*": N_(
                    "You have nothing yet. A 5 or a 10 in place of the king would make a straight."
                ),
            },
        ),
    ),
    _facing_a_bet(
        Role("J♥ 9♥ 6♥ 4♥ 2♥", "stand"),
        Role("A♣ K♦ Q♠ J♣ T♦", "stand"),
        Ask(
            N_(
                "A flush is any five cards of one suit, and beats a straight. {next} holds these."
                " Call or fold?"
            ),
            "A♣ K♦ Q♠ J♣ T♦",
            right="call|raise *",
            praise=N_("Yes. Your flush beats even the highest straight."),
            wrong={"*": N_("That is a straight. Your five hearts are a flush, which beats it.")},
        ),
    ),
    _drawing(
        "T♠ T♦ 4♣ 4♥ A♦ 4♠",
        Ask(
            N_(
                "A full house is three of a kind and a pair, and beats a flush. Draw one card to"
                " try for it."
            ),
            right="discard A♦",
            wrong={
                "*[4T]?*": N_("Keep both pairs. A third card for either makes a full house."),
                "*": N_("The ace is no part of either pair. Discard it."),
            },
        ),
        Say(
            N_(
                "You made it! Only two hands are higher: four of a kind, and above that a"
                " straight flush, which is a straight in one suit."
            ),
            "9♣ 8♣ 7♣ 6♣ 5♣",
        ),
    ),
    _facing_a_bet(
        Role("Q♠ Q♦ T♣ 9♥ 8♦", "stand"),
        Role("Q♥ Q♣ A♦ 4♠ 2♣", "stand"),
        Ask(
            N_(
                "Between equal pairs, the highest other card decides. It is called the kicker."
                " {next} holds these. Call or fold?"
            ),
            "Q♥ Q♣ A♦ 4♠ 2♣",
            right="fold",
            praise=N_(
                "Yes, the ace beats your 10. If all five ranks were equal, you would share the pot."
            ),
            wrong={"*": N_("You both have queens, and the ace is a higher kicker than your 10.")},
        ),
    ),
)

_DRAW = (
    Step(
        (Role("J♠ T♦ 9♣ 8♥ 7♦", "call"), Role("", "call"), Role("", "call")),
        (
            Say(
                N_(
                    "One player is the dealer and has the button, a marker that moves on after"
                    " each hand. Here it is {second}. The next player draws first, and that is"
                    " you."
                )
            ),
            Ask(
                N_(
                    "You need not draw. To keep all five cards is to stand pat. You already have"
                    " a straight, so what now?"
                ),
                right="stand",
                praise=N_("Right. Everybody sees how many cards you draw, but never which."),
                wrong={"*": N_("A straight needs all five cards, so any discard would break it.")},
            ),
        ),
        first=2,
    ),
    _drawing(
        "K♠ Q♦ 8♣ 5♥ 2♦ K♥",
        Ask(
            N_(
                "You may discard {most} cards at most. This hand has nothing, so throw away at"
                " least its three lowest."
            ),
            right="discard*8♣ 5♥ 2♦",
            praise=N_("Good. High cards are the ones to keep, because they make high pairs."),
            wrong={"*": N_("The 8, the 5 and the 2 are the least use. Let all three go.")},
        ),
    ),
    _drawing(
        "A♠ J♦ 8♣ 6♥ 3♦ A♥",
        Ask(
            N_(
                "There is one exception: you may discard four if you keep an ace, which is then"
                " shown. Try it."
            ),
            right="discard J♦ 8♣ 6♥ 3♦",
            praise=N_("Good. The others now know one of your cards."),
            wrong={"*": N_("Keep the ace alone, and discard all four others.")},
        ),
        when=lambda rules: rules.four_with_ace,
    ),
)

_OPENING = (
    Step(
        (Role("T♠ T♦ A♣ K♥ 4♦"), Role("9♠ 9♦ 7♣ 5♥ 2♦")),
        (
            Ask(
                N_(
                    "The first bet needs a pair of jacks or any better hand. Two tens fall short,"
                    " so check, which is to stay in and add no chips."
                ),
                right="check",
            ),
            Say(
                N_(
                    "{next} checked too, so the hand is thrown in and nobody loses. The antes ride:"
                    " the next hand's is twice the usual, and so is its pot."
                )
            ),
        ),
        first=1,
        when=lambda rules: rules.jacks_to_open,
    ),
    Step(
        (Role("K♥ 9♥ 6♥ 3♥ 8♣", "check"), Role("Q♠ Q♦ 7♣ 5♠ 2♦", "call")),
        (
            Ask(
                N_(
                    "You checked and {next} opened, so {next} has jacks or better. Now anybody may"
                    " call or raise. Call, to draw to your four hearts."
                ),
                right="call",
                praise=N_(
                    "Good. The opener acts first after the draw. Beware of those who checked, too:"
                    " a player who could open may wait, and then raise."
                ),
                wrong={"*": N_("This time just call, to see that it needs no jacks.")},
            ),
        ),
        first=1,
        when=lambda rules: rules.jacks_to_open,
    ),
)

_GUIDED = (
    Step(
        (Role("A♠ A♦ 9♣ 6♥ 3♦ 7♠ A♥ J♣"), _ANYBODY, _ANYBODY),
        (
            Say(
                N_(
                    "Now play two whole hands against gentle players. Each turn has a suggestion,"
                    " in case you want one."
                )
            ),
        ),
        guided=True,
    ),
    Step(
        (Role("K♣ K♥ 7♦ 7♠ 2♥ 4♣"), _ANYBODY, _ANYBODY, _ANYBODY),
        (
            Say(
                N_(
                    "These chips are for practice. In a real game you bring your own wallet, and"
                    " if it runs out you get a new one of {wallet}."
                ),
                when=lambda rules: not rules.buy_in,
            ),
            Say(
                N_(
                    "These chips are for practice. In a real game everybody starts with {buy_in},"
                    " and may top up to that between hands."
                ),
                when=lambda rules: rules.buy_in and not rules.is_tournament,
            ),
            Say(
                N_(
                    "These chips are for practice. In a real game everybody starts with {buy_in},"
                    " the stakes keep doubling, and the last player with chips wins."
                ),
                when=lambda rules: rules.is_tournament,
            ),
            Say(
                N_("More than one place wins a prize, so lasting can matter more than a big pot."),
                when=lambda rules: len(rules.prizes) > 1,
            ),
        ),
        first=1,
        guided=True,
    ),
)

BASICS = (
    Lesson("hand", N_("Your first hand"), N_("From the deal to the showdown."), (_FIRST_HAND,)),
    Lesson("bets", N_("Answering a bet"), N_("Call, fold, raise or go all in."), _ANSWERS),
    Lesson("hands", N_("Which hand wins"), N_("From a high card to a straight flush."), _HANDS),
    Lesson("draw", N_("The draw"), N_("Who draws first, and how many cards."), _DRAW),
    Lesson("opening", N_("Jacks or better"), N_("Who may open, and antes that ride."), _OPENING),
    Lesson("round", N_("Two guided hands"), N_("Whole hands, with a tip at each turn."), _GUIDED),
)
