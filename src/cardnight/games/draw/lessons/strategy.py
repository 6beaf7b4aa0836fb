"""Poker's second course: a lesson for each of the coach's themes.

It is played for an ante of 10 and a least bet of 20. `benchmarks/lessons.py` checks its answers
with the coach.
"""

from cardnight.games.draw.coaching import THEMES
from cardnight.table.lessons import Ask, Lesson, Role, Step
from cardnight.words import N_

_CALLER = Role("", "call")
_UP_TO_99 = "bet ??"
_UP_TO_199 = "bet ??|bet 1??|raise ??|raise 1??"
_TOO_BIG = N_("That is so much that weaker hands fold, and only better ones call. Try less.")
_MISSED_FLUSH = "7♥ 5♥ 3♥ 2♥ 9♠ 8♦"


def _drew_three(after: str, bets: float | None = None) -> Role:
    return Role("Q♦ Q♣ J♦ 8♠ 4♣ T♠ 6♣ 2♠", f"call, J♦ 8♠ 4♣, {after}", bets)


def _drew_one(before: str, bets: float | None = None) -> Role:
    return Role("J♥ J♣ 4♦ 4♠ 3♠ 8♣", f"{before}, 3♠, call", bets)


_DRAWING = (
    Step(
        (Role("A♥ A♠ 8♥ 5♥ 3♥ 9♦ A♦ K♠", "call"), _drew_three("call")),
        (
            Ask(
                N_(
                    "You have a pair of aces, and also four hearts. {next} checked and drew"
                    " three. What do you keep?"
                ),
                right="discard 8♥ 5♥ 3♥|discard [85]♥ [53]♥",
                praise=N_(
                    "Yes. A high pair is probably ahead already. Drawing three improves it most"
                    " often: 29% of the time."
                ),
                wrong={
                    "*A?*": N_(
                        "The aces probably win as they are, and a flush comes only one time in"
                        " five."
                    ),
                    "*": N_(
                        "The small cards add nothing to your aces. Draw more, to give them a"
                        " chance to improve."
                    ),
                },
            ),
        ),
    ),
    Step(
        (
            Role("3♥ 3♣ K♥ 9♥ 6♥ Q♥", "call"),
            _drew_one("bet"),
            Role("T♦ T♣ T♠ 7♠ 2♣", "call, 7♠ 2♣"),
        ),
        (
            Ask(
                N_(
                    "Again a pair and four hearts, but the pair is tiny. One rival bet and drew"
                    " one, and the other drew two. What now?"
                ),
                right="discard 3♣",
                praise=N_(
                    "Yes. The threes are surely beaten. Nine of the 47 unseen cards give you a"
                    " flush, which should win."
                ),
                wrong={
                    "*3♥*": N_("Keep all four hearts. With fewer, a flush hardly ever comes."),
                    "*": N_(
                        "These draws suggest two pair and three of a kind. Your threes will"
                        " seldom catch up."
                    ),
                },
            ),
        ),
    ),
    Step(
        (Role("9♥ 8♥ 7♥ 6♥ 5♠", "call"), _drew_three("call")),
        (
            Ask(
                N_(
                    "You have a straight, and one more heart could make it a straight flush. What"
                    " do you draw?"
                ),
                right="stand",
                praise=N_(
                    "Yes. Never break a hand that almost always wins, just to make it prettier."
                ),
                wrong={
                    "*": N_(
                        "Your straight already wins nearly every time. Most draws would leave you"
                        " with nothing."
                    )
                },
            ),
        ),
    ),
)

_POSITION = (
    Step(
        (Role("5♠ 5♦ 9♣ 7♥ 2♦"), _CALLER, _CALLER, _CALLER, Role("", "bet 1")),
        (
            Ask(
                N_(
                    "Position is your place in the order of betting. There is a bet, and three"
                    " players are still to act after you. You have a low pair."
                ),
                right="fold",
                praise=N_(
                    "Right. The more players there are behind you, the better the hand that you"
                    " need."
                ),
                wrong={
                    "*": N_(
                        "The bettor probably beats fives, and any of three more players may raise"
                        " behind you."
                    )
                },
            ),
        ),
        first=3,
    ),
    Step(
        (Role("A♠ A♦ 9♣ 7♥ 2♦"), _CALLER, _CALLER, _CALLER),
        (
            Ask(
                N_(
                    "You have the button, so you act last. Everybody has checked, and you have a"
                    " pair of aces."
                ),
                right=_UP_TO_99,
                praise=N_(
                    "Right. Acting last, you have seen them all show weakness before you risk a"
                    " chip."
                ),
                wrong={
                    "check": N_(
                        "Their checks suggest that your aces are best. Do not let three hands"
                        " draw for nothing."
                    ),
                    "*": _TOO_BIG,
                },
            ),
        ),
    ),
    Step(
        (
            Role("9♠ 9♦ 7♣ 5♥ 2♦ K♠ 6♦ 3♣", "call, 7♣ 5♥ 2♦"),
            Role("8♥ 8♣ Q♠ 6♥ 3♦ J♠ 4♥ 2♥", "call, Q♠ 6♥ 3♦, call"),
            Role("7♦ 7♥ A♠ T♥ 2♣ K♦ 5♣ 4♦", "call, A♠ T♥ 2♣, call"),
        ),
        (
            Ask(
                N_(
                    "You are last after the draw, with a middling pair. Both rivals have checked."
                    " What can you do that they could not?"
                ),
                right="check",
                praise=N_("Right. Only the last player can be sure of a showdown for nothing."),
                wrong={
                    "*": N_(
                        "Worse hands would fold and better ones would call. Your check ends the"
                        " betting at no cost."
                    )
                },
            ),
        ),
    ),
)

_POT_ODDS = (
    Step(
        (Role("A♥ 9♥ 6♥ 2♥ 4♠"), Role("", "bet"), _CALLER, _CALLER, _CALLER),
        (
            Ask(
                N_(
                    "Pot odds compare the price of a call with the prize. Here you pay 20 to win"
                    " 130. Your flush will come about one time in five."
                ),
                right="call",
                praise=N_(
                    "Yes. In five such hands you lose 20 four times and win 130 once, which is a"
                    " profit."
                ),
                wrong={
                    "fold": N_(
                        "You need to win only 20 times in 150, or 13%. The flush comes 19% of the"
                        " time."
                    ),
                    "*": N_(
                        "A raise makes your own draw dearer, and may drive out those who would"
                        " pay you."
                    ),
                },
            ),
        ),
    ),
    Step(
        (Role("9♥ 7♥ 4♥ 2♥ J♠"), Role("", "bet 10", bets=10)),
        (
            Ask(
                N_(
                    "Four hearts again, but {next} has gone all in. Now you must pay 200 to win"
                    " 220."
                ),
                right="fold",
                praise=N_("Yes. The draw is as good as before. It is the price that has changed."),
                wrong={
                    "*": N_(
                        "You need to win 200 times in 420, or 48%. The flush comes only 19% of"
                        " the time."
                    )
                },
            ),
        ),
        when=lambda rules: rules.betting == "no-limit",
    ),
    Step(
        (Role("7♥ 6♦ 4♣ 3♠ 9♦"), Role("", "bet", bets=1)),
        (
            Ask(
                N_(
                    "{next} is all in, and you must pay 20 to win 40. Only a 5 would fill your"
                    " straight."
                ),
                right="fold",
                praise=N_("Yes. A straight with a gap in it is hardly ever worth paying for."),
                wrong={
                    "*": N_(
                        "You need to win one time in three. A 5 comes one time in twelve, and a"
                        " low pair is weak."
                    )
                },
            ),
        ),
    ),
    Step(
        (Role("K♠ K♦ 7♣ 7♥ 2♦ 3♣", "bet, 2♦"), _drew_three("bet", bets=2)),
        (
            Ask(
                N_(
                    "Your two pair did not improve. {next} drew three and has bet a last 20, so"
                    " you may be beaten. You would pay 20 to win 80."
                ),
                right="call",
                praise=N_("Yes. At this price a call pays even if it loses three times in four."),
                wrong={
                    "*": N_(
                        "You need to win only one time in five. A weaker hand or a bluff is"
                        " likelier than that."
                    )
                },
            ),
        ),
    ),
)

_READING = (
    Step(
        (Role("A♠ A♦ 7♣ 7♥ 2♦ 3♣", "bet, 2♦"), _drew_three("call")),
        (
            Ask(
                N_(
                    "A draw tells you about a hand. Three cards drawn usually means one pair."
                    " {next} drew three and checked. You have two pair."
                ),
                right=_UP_TO_99,
                praise=N_("Yes. A pair stays a pair seven times in ten, and it may still pay you."),
                wrong={
                    "check": N_(
                        "One pair seldom improves enough to beat you. Make it pay to find out."
                    ),
                    "*": _TOO_BIG,
                },
            ),
        ),
    ),
    Step(
        (
            Role("T♥ T♦ 7♣ 5♥ 2♦ K♠ 6♦ 3♣", "call, 7♣ 5♥ 2♦"),
            Role("Q♥ J♦ T♠ 9♣ 8♠", "bet, stand, bet 1"),
        ),
        (
            Ask(
                N_(
                    "{next} bet, stood pat, and now bets again. What does that suggest? You have"
                    " a pair of tens."
                ),
                right="fold",
                praise=N_("Yes. Standing pat usually means a straight or better."),
                wrong={
                    "*": N_(
                        "A player who needs no cards usually has a straight or better. You beat"
                        " only a bluff."
                    )
                },
            ),
        ),
    ),
    Step(
        (Role("T♠ T♦ 7♣ 5♥ 2♦ 9♠ 6♦ 3♣", "call, 7♣ 5♥ 2♦"), _drew_one("bet")),
        (
            Ask(
                N_(
                    "One card drawn means two pair, or a try for a straight or a flush. {next}"
                    " bet, drew one and checked. You have a pair of tens."
                ),
                right="check",
                praise=N_("Yes. Bet only when a worse hand can call, or a better one can fold."),
                wrong={
                    "*": N_(
                        "A missed draw would fold, and two pair would call and beat you. A bet"
                        " gains nothing."
                    )
                },
            ),
        ),
    ),
)

_BLUFFING = (
    Step(
        (Role(_MISSED_FLUSH, "bet, 9♠"), _drew_three("fold")),
        (
            Ask(
                N_(
                    "You missed your flush. But you bet and drew one, so you look strong. {next},"
                    " who folds easily, drew three and checked. How can you still win?"
                ),
                right=_UP_TO_199,
                praise=N_(
                    "That is a bluff: a bet that wins only if better hands fold. Do it now and"
                    " then, with your worst hands."
                ),
                wrong={
                    "check": N_(
                        "An eight high loses almost any showdown. You can win only if {next} folds."
                    ),
                    "*": N_(
                        "That risks far more than the pot is worth. A smaller bet tells the same"
                        " story."
                    ),
                },
            ),
        ),
    ),
    Step(
        (
            Role(_MISSED_FLUSH, "call, 9♠"),
            _drew_one("bet"),
            Role("T♦ T♣ A♠ 7♠ 2♣", "call, 7♠ 2♣"),
            Role("6♦ 6♠ K♠ 9♦ 3♣", "call, K♠ 9♦ 3♣"),
        ),
        (
            Ask(
                N_(
                    "You missed again. This time three rivals are still in, and all of them act"
                    " after you."
                ),
                right="check",
                praise=N_("Right. Bluff against one player, and give up against a crowd."),
                wrong={
                    "*": N_(
                        "A bluff needs all three to fold. One of them nearly always has enough to"
                        " call."
                    )
                },
            ),
        ),
        first=3,
    ),
    Step(
        (Role(_MISSED_FLUSH, "call, 9♠"), _drew_one("bet", bets=1), _drew_three("call")),
        (
            Ask(
                N_(
                    "You missed once more. {next} is all in, and {second} has checked. Is this a"
                    " moment to bluff?"
                ),
                right="check",
                praise=N_(
                    "Right. A player who is all in cannot fold, so a bluff cannot win the pot."
                ),
                wrong={
                    "*": N_(
                        "Even if {second} folds, you must still show your cards against {next}."
                    )
                },
            ),
        ),
    ),
)

_VALUE = (
    Step(
        (Role("8♠ 8♦ 8♣ 5♥ 2♦"), Role("", "bet"), _CALLER),
        (
            Ask(
                N_(
                    "To bet for value is to put chips in because worse hands will call. You were"
                    " dealt three eights, and there is a bet."
                ),
                right=_UP_TO_199,
                praise=N_("Yes. Pairs and draws will pay now, while they still have hope."),
                wrong={
                    "call|fold": N_(
                        "You are far ahead. Raise, so that the others must pay more to draw."
                    ),
                    "*": _TOO_BIG,
                },
            ),
        ),
    ),
    Step(
        (Role("A♠ A♦ 7♣ 5♥ 2♦ A♥ 6♦ 3♣", "bet, 7♣ 5♥ 2♦"), _drew_three("call")),
        (
            Ask(
                N_("You drew a third ace, and {next} has checked. The pot is 60."),
                right=_UP_TO_199,
                praise=N_(
                    "Yes. From half the pot to the whole of it is a bet that a pair may still call."
                ),
                wrong={
                    "check": N_(
                        "A check wins only what is there. This is your last chance to be paid."
                    ),
                    "*": _TOO_BIG,
                },
            ),
        ),
    ),
    Step(
        (Role("K♠ K♦ 7♣ 7♥ 2♦ K♥", "bet, 2♦"), _drew_three("bet 0.5")),
        (
            Ask(
                N_("You made a full house, and {next} has bet into you."),
                right="raise *",
                praise=N_("Yes. Big hands are rare, so they must win big pots."),
                wrong={
                    "*": N_(
                        "Almost every hand that bets here is worse than yours, and many will call"
                        " a raise."
                    ),
                },
            ),
        ),
    ),
)

STRATEGY = tuple(
    Lesson(theme, THEMES[theme], summary, steps)
    for theme, summary, steps in (
        ("drawing", N_("Choose between a made hand and a hope."), _DRAWING),
        ("position", N_("See why it pays to act last."), _POSITION),
        ("pot-odds", N_("Weigh the price of a call against the prize."), _POT_ODDS),
        ("reading-draws", N_("Tell a hand from the cards that it drew."), _READING),
        ("value", N_("Get paid for your good hands."), _VALUE),
        ("bluffing", N_("Win with the worse hand, and know when not to try."), _BLUFFING),
    )
)
