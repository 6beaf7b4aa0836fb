"""Poker's refusals as sentences."""

from cardnight.refusal import Reason, Refused
from cardnight.words import N_
from cardnight.words.refusals import filled_in

_SENTENCES = {
    Reason.NOT_FIVE_CARDS: N_("A poker hand has five cards, not {count}."),
    Reason.BAD_STACKS: N_("Each seat needs a whole number of chips, and two must have some."),
    Reason.UNKNOWN_MOVE: N_(
        "{text} is not a move. Try check, call, fold, bet 20, raise 60, discard 7c 4h or stand."
    ),
    Reason.BAD_AMOUNT: N_("Give the amount in whole chips, as in 60."),
    Reason.TIME_TO_BET: N_("It is time to bet, not to draw."),
    Reason.TIME_TO_DRAW: N_("It is time to draw: discard or stand pat."),
    Reason.FACING_A_BET: N_("You cannot check: it is {amount} to call."),
    Reason.NOT_FACING_A_BET: N_("There is no bet to call or fold to. You can check."),
    Reason.RAISE_NOT_BET: N_("There is a bet already: raise to {amount} or more."),
    Reason.BET_NOT_RAISE: N_("There is no bet to raise: bet {amount} or more."),
    Reason.TOO_SHORT_TO_RAISE: N_("You have too few chips to raise."),
    Reason.NOBODY_TO_RAISE: N_("Nobody has the chips to answer a raise."),
    Reason.RAISING_NOT_REOPENED: N_("That all-in was short of a full raise, so you cannot raise."),
    Reason.BETTING_CAPPED: N_("There have been four bets, so nobody can raise again."),
    Reason.OPENING_NEEDS_JACKS: N_("You need a pair of jacks or better to open the betting."),
    Reason.WAGER_TOO_SMALL: N_("That is too little: the least is {amount}."),
    Reason.WAGER_OVER_WALLET: N_("That is more than you have: all in is {amount}."),
    Reason.WAGER_OVER_LIMIT: N_("That is over the limit: the most is {amount}."),
    Reason.TOO_MANY_DISCARDS: N_("You may discard {most} cards at most."),
    Reason.FOUR_NEEDS_AN_ACE: N_("You may discard 3 cards at most, or 4 if you keep an ace."),
    Reason.BAD_BLINDS: N_("blinds cannot be {value}. Give the small, then the big, as in [5, 10]."),
    Reason.JACKS_WITH_BLINDS: N_(
        "jacks_to_open cannot go with blinds. Set blinds to [0, 0] and give an ante, or switch it"
        " off."
    ),
    Reason.NOTHING_AT_STAKE: N_("ante can be 0 only when there are blinds."),
    Reason.ACE_NEEDS_DRAW_OF_THREE: N_("four_with_ace needs max_draw to be 3, not {max_draw}."),
    Reason.NEW_WALLET_NEEDED: N_("Out of chips: take a new wallet, or leave the table."),
    Reason.NOT_BROKE: N_("Chips can be taken only between hands, by a player who is short."),
    Reason.WRONG_STACKS: N_("The wallets do not follow from the hands before."),
    Reason.WRONG_BUTTON: N_("The button is not where the hand before left it."),
    Reason.WRONG_LIVE_BLINDS: N_("The live blinds do not follow from who sat out or joined."),
    Reason.TOURNAMENT_NEEDS_BUY_IN: N_(
        "{setting} makes a tournament, which needs a buy_in above 0."
    ),
    Reason.HANDS_AND_MINUTES: N_(
        "stakes_double_every cannot go with stakes_double_minutes. Set one of them to 0."
    ),
    Reason.BAD_PRIZES: N_(
        "prizes cannot be {value}. Give up to {most} whole percentages above 0 that add up to 100,"
        " as in [70, 30]."
    ),
    Reason.PRIZES_NEED_TOURNAMENT: N_(
        "prizes needs a tournament. Give stakes_double_every or stakes_double_minutes, or set"
        " prizes to [100]."
    ),
    Reason.TOO_MANY_PRIZES: N_(
        "There are {prizes} prizes for {seats} players. Add a player, or give fewer prizes."
    ),
    Reason.WRONG_DOUBLINGS: N_(
        "Only a tournament by the clock counts its doublings, and their number never falls."
    ),
    Reason.TOURNAMENT_UNDER_WAY: N_("The tournament has begun, so nobody else can enter it."),
    Reason.NOTHING_TO_SHOW: N_("You can show your cards only after a hand that you were dealt."),
}


def explain(refusal: Refused) -> str | None:
    sentence = _SENTENCES.get(refusal.reason)
    return sentence and filled_in(sentence, refusal.facts)
