"""What the page needs besides its scenes and pages: its own labels, and the names of pictures."""

from typing import TypedDict

from cardnight.art.signs import SIGNS
from cardnight.cards import DECK
from cardnight.web.assets import PILES
from cardnight.web.messages import EDITION
from cardnight.words import _
from cardnight.words.cards import card_name
from cardnight.words.language import LANGUAGES, current_language


class Phrasebook(TypedDict):
    edition: int
    language: str
    languages: dict[str, str]
    cards: dict[str, str]
    piles: tuple[int, ...]
    signs: dict[str, str]
    phrases: dict[str, str]


def phrasebook() -> Phrasebook:
    return Phrasebook(
        edition=EDITION,
        language=current_language(),
        languages=dict(LANGUAGES),
        cards={str(card): card_name(card) for card in DECK},
        piles=PILES,
        signs=SIGNS,
        phrases=_phrases(),
    )


def _phrases() -> dict[str, str]:
    return {
        "watching": _("You are watching"),
        "you": _("You"),
        "ready": _("Ready"),
        "players": _("Players"),
        "hand": _("Your hand"),
        "dealer": _("Dealer"),
        "bet": _("Bet"),
        "turn": _("Your turn"),
        "hint": _("Lowest"),
        "arrange": _("Arrange"),
        "unplayable": _("It cannot be played now."),
        "amount": _("Amount"),
        "play": _("Play"),
        "noHint": _("Nothing in your hand beats it: pass."),
        "stakesAll": _("That stakes all your chips. Press Enter to do it."),
        "cancel": _("Cancel"),
        "more": _("More…"),
        "menu": _("Menu"),
        "coach": _("Coach"),
        "moves": _("Moves"),
        "leftInHand": _("Left in hand"),
        "insights": _("Insights"),
        "noInsights": _("The coach has nothing to add."),
        "clock": _("Seconds left"),
        "undo": _("Undo"),
        "firstMove": _("To the deal"),
        "previousMove": _("Previous move"),
        "playThrough": _("Play the replay"),
        "pause": _("Pause"),
        "nextMove": _("Next move"),
        "lastMove": _("To the end"),
        "bounds": _("Give a whole number from {least} to {most}."),
        "copy": _("Copy"),
        "thinking": _("Thinking…"),
        "copied": _("Copied. You can paste it into a chat."),
        "notCopied": _("This browser would not copy it."),
        "log": _("Log"),
        "emptyLog": _("Nothing has happened yet."),
        "close": _("Close"),
        "keys": _("Keyboard shortcuts"),
        "keyMove": _("Go from card to card"),
        "keyChoose": _("Choose the card, or put it back"),
        "keyMain": _("Press the gold button"),
        "keyClear": _("Put all cards back"),
        "keysBigTwo": _("Lowest play, pass"),
        "keysKinds": _("Pairs, straights and so on"),
        "keysPoker": _("Check or call, fold"),
        "keysWager": _("Set a bet or a raise, stand pat"),
        "reconnecting": _("Reconnecting..."),
        "late": _("The table has moved on, so “{button}” did not count."),
        "renewed": _("The host has renewed the link. Ask for the new one."),
        "gone": _("This link leads to no table. Ask the host for the new one."),
    }
