"""Refusals as sentences."""

import json
from typing import Any

from cardnight.bigtwo.moves import Combination, Kind
from cardnight.cards import Card
from cardnight.game import LEVELS
from cardnight.refusal import Reason, Refused
from cardnight.words.bigtwo import kind_name, play_name
from cardnight.words.cards import card_label, cards_label
from cardnight.words.language import N_, _, listed

_LONGEST_QUOTE = 40

_SENTENCES = {
    Reason.UNKNOWN_CARD: N_("{text} is not a card. Write rank then suit, as in 3c, 10d or As."),
    Reason.REPEATED_CARD: N_("The {card} is there twice."),
    Reason.TEXT_TOO_LONG: N_("That is too long: the limit is {limit} characters."),
    Reason.PLAYER_COUNT: N_("This game takes {least} to {most} players, not {players}."),
    Reason.NO_SUCH_SEAT: N_("There is no seat {seat}: they run from 0 to {last}."),
    Reason.EMPTY_HAND: N_("Every hand needs at least one card."),
    Reason.NOT_FIVE_CARDS: N_("A poker hand has five cards, not {count}."),
    Reason.BAD_STACKS: N_("Each seat needs a whole number of chips, and two must have some."),
    Reason.HANDS_AND_SEATS: N_("There are {hands} hands for {seats} seats."),
    Reason.ROUND_OVER: N_("No round is being played."),
    Reason.NOT_HELD: N_("The hand does not hold {cards}."),
    Reason.NO_CARDS: N_("Choose some cards first."),
    Reason.NOT_A_PLAY: N_("{cards} is not a combination."),
    Reason.KIND_SWITCHED_OFF: N_("Under these rules, {kind} is not a play."),
    Reason.OPENING_CARD_MISSING: N_("The first play must include the {card}."),
    Reason.LEADER_CANNOT_PASS: N_("You lead, so you cannot pass."),
    Reason.WRONG_KIND: N_("The {play} cannot follow the {top}: play the same kind."),
    Reason.TOO_LOW: N_("The {play} cannot beat the {top}."),
    Reason.HIGHEST_SINGLE_DUE: N_(
        "The next player has one card, so a single must be your highest, the {card}."
    ),
    Reason.MUST_BEAT_SINGLE: N_("The next player has one card, so you must beat this single."),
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
    Reason.WAGER_TOO_SMALL: N_("That is too little: the least is {amount}."),
    Reason.WAGER_OVER_WALLET: N_("That is more than you have: all in is {amount}."),
    Reason.WAGER_OVER_LIMIT: N_("That is over the limit: the most is {amount}."),
    Reason.TOO_MANY_DISCARDS: N_("You may discard {most} cards at most."),
    Reason.FOUR_NEEDS_AN_ACE: N_("You may discard 3 cards at most, or 4 if you keep an ace."),
    Reason.NOT_A_CHOICE: N_("{setting} cannot be {value}. It may be {choices}."),
    Reason.WRONG_ARGUMENT: N_("{setting} cannot be {value}. Pass something like {example}."),
    Reason.NOT_IN_RANGE: N_(
        "{setting} cannot be {value}. It must be a whole number from {least} to {most}."
    ),
    Reason.BAD_SUIT_ORDER: N_(
        'suit_order cannot be {value}. Give each suit once, low to high, as in "cdhs".'
    ),
    Reason.BAD_STRAIGHT: N_(
        'straight_order cannot hold {value}. List runs of five ranks, as in ["A2345", "6789T"].'
    ),
    Reason.REPEATED_STRAIGHT: N_("straight_order lists the ranks of {value} twice."),
    Reason.NO_STRAIGHTS_LISTED: N_(
        "straight_order is empty. List some, or switch off straights and straight_flushes."
    ),
    Reason.BAD_STEPS: N_(
        "penalty_steps cannot be {value}. Give pairs of cards left (1 to {most}) and"
        " multiplier (1 to {limit}), rising, as in [[8, 2], [10, 3]]."
    ),
    Reason.PLACES_HAVE_NO_PENALTIES: N_(
        "lowest_wins adds up penalties, and play_for_places has none. Switch one of them off."
    ),
    Reason.NO_SPARE_CARD: N_("spare_to_opener needs three_player_cards to be 17, not {count}."),
    Reason.BAD_BLINDS: N_("blinds cannot be {value}. Give the small, then the big, as in [5, 10]."),
    Reason.NOTHING_AT_STAKE: N_("ante can be 0 only when there are blinds."),
    Reason.ACE_NEEDS_DRAW_OF_THREE: N_("four_with_ace needs max_draw to be 3, not {max_draw}."),
    Reason.UNKNOWN_BOT: N_("There is no bot {name}. Choose {choices}."),
    Reason.BAD_SECONDS: N_("seconds must be a number above 0, not {value}."),
    Reason.NO_MOVE_TO_CHOOSE: N_("There is no move to choose: it is not this seat's turn."),
    Reason.NO_COMPILER: N_(
        "Numba is not installed, so Big Two's strongest players and its coach are weaker here."
    ),
    Reason.COMPILER_FAILED: N_(
        "Big Two's search cannot be loaded, so its strongest players and its coach are weaker."
        " {error}"
    ),
    Reason.BAD_NAME: N_("A name needs 1 to {limit} printable characters."),
    Reason.REPEATED_NAME: N_("Two players are called {name}. Give each a name of their own."),
    Reason.UNKNOWN_SEAT: N_("{text} is not a seat. Choose you, you:Name, guest, {levels}."),
    Reason.NOT_YOUR_TURN: N_("It is not your turn."),
    Reason.STALE_MOVE: N_("The table has moved on, so that was not played."),
    Reason.ROUND_NOT_OVER: N_("That round is not over yet."),
    Reason.NO_FINISHED_ROUND: N_("No round of this match is finished yet."),
    Reason.MATCH_OVER: N_("The match is over."),
    Reason.NEW_WALLET_NEEDED: N_("Out of chips: take a new wallet, or leave the table."),
    Reason.NOT_BROKE: N_("A new wallet is only for a person with no chips, between hands."),
    Reason.NOTHING_TO_UNDO: N_("There is nothing to undo."),
    Reason.WRONG_HAND_SIZES: N_("The hands do not have the number of cards that the rules deal."),
    Reason.LOWEST_CARD_UNDEALT: N_("With three players, the lowest card is always dealt."),
    Reason.WRONG_LEADER: N_("Under these rules, another player leads."),
    Reason.WRONG_STACKS: N_("The wallets do not follow from the hands before."),
    Reason.WRONG_BUTTON: N_("The button is not where the hand before left it."),
    Reason.SEAT_IS_KEPT: N_("The seat of a person at this machine cannot change hands."),
    Reason.TABLE_CLOSED: N_("This table has closed."),
}


def explain(refusal: Refused) -> str:
    facts = {name: _worded(name, fact) for name, fact in refusal.facts.items()}
    return _(_SENTENCES[refusal.reason]).format(levels=listed(LEVELS, alternatives=True), **facts)


def quoted(value: object) -> str:
    """A value as it would be typed in a file: short, and with control characters spelled out."""
    try:
        text = json.dumps(value, ensure_ascii=False, default=str)
    except (TypeError, ValueError, RecursionError):
        text = type(value).__name__
    text = "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text[:200])
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."


def _worded(name: str, fact: Any) -> str:
    match name, fact:
        case ("text" | "value" | "name" | "players" | "seat", _fact):
            return quoted(fact)
        case "choices", _fact:
            return listed(map(quoted, fact), alternatives=True)
        case "cards", _fact:
            return cards_label(fact)
        case _name, Card():
            return card_label(fact)
        case _name, Combination():
            return play_name(fact)
        case _name, Kind():
            return kind_name(fact)
        case _name, int():
            return f"{fact:,}"
    return str(fact)
