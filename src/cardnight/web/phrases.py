"""The words of the page that do not change with the game."""

from cardnight.cards import DECK
from cardnight.table import AVATARS
from cardnight.table.seats import avatar_name
from cardnight.web.assets import PILES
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
        "piles": PILES,
        "phrases": _phrases(),
    }


def _phrases() -> dict[str, str]:
    return {
        "join": _("Join the table"),
        "name": _("Your name"),
        "avatar": _("Avatar"),
        "sit": _("Take a seat"),
        "comeIn": _("Come in"),
        "watch": _("Just watch"),
        "watching": _("You are watching"),
        "unseated": _("Your seat has been freed for somebody else."),
        "avatarTaken": _("Somebody else has just taken that avatar, so you have another."),
        "lostSeat": _(
            "If one of these seats is yours, go back to the page that you played on, "
            "or ask the host to free the seat."
        ),
        "claim": _("This link leads to {name}'s seat."),
        "claimPerson": _("This link signs you in as {name}."),
        "playAs": _("I am {name}"),
        "notMe": _("I am somebody else"),
        "you": _("You"),
        "ready": _("Ready"),
        "players": _("Players"),
        "hand": _("Your hand"),
        "dealer": _("Dealer"),
        "bet": _("Bet"),
        "turn": _("Your turn"),
        "hint": _("Hint"),
        "bySuit": _("Sort by suit"),
        "arrange": _("Arrange"),
        "dimUnplayable": _("Dim the cards that I cannot play"),
        "unplayable": _("It cannot be played now."),
        "amount": _("Amount"),
        "play": _("Play"),
        "noHint": _("Nothing in your hand beats it: pass."),
        "stakesAll": _("That stakes all your chips. Press Enter to do it."),
        "cancel": _("Cancel"),
        "back": _("Back"),
        "menu": _("Menu"),
        "coach": _("Coach"),
        "moves": _("Moves"),
        "insights": _("Insights"),
        "noInsights": _("The coach has nothing to add."),
        "clock": _("Seconds left"),
        "toTable": _("To the table"),
        "copy": _("Copy"),
        "thinking": _("Thinking…"),
        "copied": _("Copied. You can paste it into a chat."),
        "notCopied": _("This browser would not copy it."),
        "log": _("Log"),
        "emptyLog": _("Nothing has happened yet."),
        "rules": _("Rules"),
        "settings": _("Settings"),
        "close": _("Close"),
        "language": _("Language"),
        "sound": _("Sound"),
        "vibration": _("Vibrate on your turn"),
        "autoPass": _("Pass for me when I have no play"),
        "fourColour": _("Four-colour deck"),
        "keys": _("Keyboard shortcuts"),
        "keyMove": _("Go from card to card"),
        "keyChoose": _("Choose the card, or put it back"),
        "keyMain": _("Press the gold button"),
        "keyClear": _("Put all cards back"),
        "keysBigTwo": _("Hint, pass"),
        "keysKinds": _("Pairs, straights and so on"),
        "keysPoker": _("Check or call, fold"),
        "keysWager": _("Set a bet or a raise, stand pat"),
        "blocked": _("The page has loaded, but it cannot reach the game."),
        "tryReloading": _("Reload the page, or open the link in another browser."),
        "tryPlainWifi": _("Turn off any VPN, and on an iPhone, iCloud Private Relay."),
        "tryAllowing": _("In the phone's settings, let the browser use the local network."),
        "tryProxy": _("If the host uses a proxy, it must pass WebSockets on."),
        "reconnecting": _("Reconnecting..."),
        "gone": _("This link leads to no table. Ask the host for the new one."),
        "playHere": _("Play here"),
    }
