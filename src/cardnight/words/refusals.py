"""The refusals that no one game owns, as sentences."""

import json
from collections.abc import Mapping
from typing import Any

from cardnight.cards import Card
from cardnight.game import LEVELS
from cardnight.refusal import Reason, Refused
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
    Reason.HANDS_AND_SEATS: N_("There are {hands} hands for {seats} seats."),
    Reason.ROUND_OVER: N_("No round is being played."),
    Reason.NOT_HELD: N_("The hand does not hold {cards}."),
    Reason.NO_CARDS: N_("Choose some cards first."),
    Reason.NOT_A_CHOICE: N_("{setting} cannot be {value}. It may be {choices}."),
    Reason.WRONG_ARGUMENT: N_("{setting} cannot be {value}. Pass something like {example}."),
    Reason.NOT_IN_RANGE: N_(
        "{setting} cannot be {value}. It must be a whole number from {least} to {most}."
    ),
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
    Reason.TOO_LATE: N_("The table has moved on, so that was not done."),
    Reason.ROUND_NOT_OVER: N_("That round is not over yet."),
    Reason.NO_FINISHED_ROUND: N_("No round of this match is finished yet."),
    Reason.MATCH_OVER: N_("The match is over."),
    Reason.NOTHING_TO_UNDO: N_("There is nothing to undo."),
    Reason.SEAT_IS_KEPT: N_("The seat of a person at this machine cannot change hands."),
    Reason.TABLE_CLOSED: N_("This table has closed."),
    Reason.TOO_FEW_PLAYERS: N_("A hand needs two players who are not sitting out."),
    Reason.NOT_YOUR_TABLE: N_("Only whoever runs the table can do that."),
    Reason.HAND_AT_STAKE: N_("You have a stake in this round, so wait until it is over."),
    Reason.NO_COACH: N_("The coach is off at this table. Table settings can switch it on."),
    Reason.REACTING_TOO_FAST: N_("You can react once every {seconds} seconds."),
    Reason.HOST_ONLY: N_("Only the host can do that."),
    Reason.NAME_NEEDED: N_("Give your name first."),
    Reason.NAME_IS_A_BOTS: N_("The name {name} is kept for the table's own use. Choose another."),
    Reason.NO_SUCH_TABLE: N_("That table has ended."),
    Reason.TOO_MANY_PEOPLE: N_("There are {limit} people already, which is the limit."),
    Reason.TOO_MANY_TABLES: N_("There are {limit} tables already, which is the limit."),
    Reason.NO_SEAT: N_("You have no seat at this table."),
    Reason.SEATS_TAKEN: N_("Every seat is taken, but you can watch."),
    Reason.SEATS_OPEN: N_("Some seats are still open. Wait for the guests, or seat bots."),
    Reason.NOT_A_GUESTS_SEAT: N_("That is not a guest's seat."),
    Reason.TOO_MANY_WATCHERS: N_("There are {limit} watchers already, which is the limit."),
}


def explain(refusal: Refused) -> str:
    facts = refusal.facts
    if refusal.reason is Reason.UNKNOWN_SEAT:
        facts = facts | {"levels": listed(LEVELS, alternatives=True)}
    return filled_in(_SENTENCES[refusal.reason], facts)


def filled_in(sentence: str, facts: Mapping[str, Any]) -> str:
    worded = {name: _worded(name, fact) for name, fact in facts.items()}
    return _(sentence).format(**worded)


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
        case _name, int():
            return f"{fact:,}"
    return str(fact)
