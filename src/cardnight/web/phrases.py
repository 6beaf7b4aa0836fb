"""The words of the page that do not change with the game."""

from cardnight.cards import DECK
from cardnight.table import AVATARS, MAX_NAME
from cardnight.table.seats import avatar_name
from cardnight.web.messages import EDITION
from cardnight.words import _
from cardnight.words.cards import card_name
from cardnight.words.language import LANGUAGES, current_language


def phrasebook() -> dict[str, object]:
    return {
        "edition": EDITION,
        "language": current_language(),
        "languages": LANGUAGES,
        "cards": {str(card): card_name(card) for card in DECK},
        "avatars": list(map(avatar_name, range(AVATARS))),
        "longestName": MAX_NAME,
        "phrases": _phrases(),
    }


def _phrases() -> dict[str, str]:
    return {
        "join": _("Join the table"),
        "name": _("Your name"),
        "avatar": _("Avatar"),
        "sit": _("Take a seat"),
        "watch": _("Just watch"),
        "watching": _("You are watching"),
        "unseated": _("The host has freed your seat."),
        "you": _("You"),
        "ready": _("Ready"),
        "players": _("Players"),
        "hand": _("Your hand"),
        "dealer": _("Dealer"),
        "bet": _("Bet"),
        "turn": _("Your turn"),
        "hint": _("Hint"),
        "bySuit": _("Sort by suit"),
        "amount": _("Amount"),
        "tooMany": _("You can choose {count} cards at most."),
        "bomb": _("Bomb!"),
        "stoodIn": _("A bot is playing for you"),
        "back": _("I am back"),
        "log": _("Log"),
        "emptyLog": _("Nothing has happened yet."),
        "rules": _("Rules"),
        "settings": _("Settings"),
        "close": _("Close"),
        "language": _("Language"),
        "sound": _("Sound"),
        "vibration": _("Vibrate on your turn"),
        "fourColour": _("Four-colour deck"),
        "leave": _("Leave table"),
        "reallyLeave": _("Tap again to give up your seat"),
        "keys": _("Keyboard shortcuts"),
        "keyMove": _("Go from card to card"),
        "keyChoose": _("Choose the card, or put it back"),
        "keyMain": _("Press the gold button"),
        "keyClear": _("Put all cards back"),
        "keysBigTwo": _("Hint, pass"),
        "keysPoker": _("Check or call, fold"),
        "reconnecting": _("Reconnecting..."),
        "gone": _("This link leads to no table. Ask the host for the new one."),
        "playHere": _("Play here"),
    }
