"""Poker's rules in force, in a player's words."""

from collections.abc import Iterator

from cardnight.cards import read_cards
from cardnight.draw.hands import Category
from cardnight.draw.rules import MOST_ANTES, WALLET, Rules
from cardnight.games.draw.words import category_name
from cardnight.scene.rules import Definition, Example, Rulebook, Sentence
from cardnight.words import N_, _, listed, ngettext, pgettext
from cardnight.words.cards import capitalised
from cardnight.words.numbers import chips, place_name

_HANDS = {
    Category.STRAIGHT_FLUSH: (
        "9h 8h 7h 6h 5h",
        N_("A straight flush is five ranks in a row in one suit. The higher top card wins."),
    ),
    Category.FOUR_OF_A_KIND: (
        "Qs Qh Qd Qc 4s",
        N_("Four of a kind is four cards of one rank. The higher four wins."),
    ),
    Category.FULL_HOUSE: (
        "8s 8h 8c Kd Kc",
        N_("A full house is three cards of one rank and two of another. The higher three wins."),
    ),
    Category.FLUSH: (
        "Ad Jd 9d 6d 3d",
        N_("A flush is five cards of one suit. The higher top card wins."),
    ),
    Category.STRAIGHT: (
        "Tc 9d 8s 7h 6c",
        N_("A straight is five ranks in a row, from A-2-3-4-5 up to 10-J-Q-K-A."),
    ),
    Category.THREE_OF_A_KIND: (
        "7s 7h 7d Kc 2s",
        N_("Three of a kind is three cards of one rank. The higher three wins."),
    ),
    Category.TWO_PAIR: (
        "Js Jd 4h 4c As",
        N_("Two pair is two cards of one rank and two of another. The higher pair decides first."),
    ),
    Category.ONE_PAIR: (
        "Ts Th Kd 7c 3s",
        N_("One pair is two cards of one rank. The higher pair wins."),
    ),
    Category.HIGH_CARD: (
        "Ac Qh 9s 5d 2c",
        N_("High card is a hand that makes nothing better. It goes by its highest card."),
    ),
}
_LIMITS = {
    "no-limit": N_(
        "No limit means that you may bet all your chips. The least bet is {bet}, and a raise adds"
        " at least as much as the last bet or raise."
    ),
    "pot-limit": N_(
        "Pot limit means that a bet or raise adds at most what the pot holds once you have called."
        " The least bet is {bet}."
    ),
    "fixed-limit": N_(
        "Fixed limit means that each bet or raise is {bet} before the draw and {double} after it,"
        " with four at most in a round of betting."
    ),
}


def rulebook(rules: Rules) -> Rulebook:
    topics = {
        _("Aim"): (1, _aim()),
        _("A hand"): (1, _hand()),
        _("Stakes"): (bool(rules.ante) + any(rules.blinds), _stakes(rules)),
        _("Betting"): (6, _betting(rules)),
        **({_("Jacks or better"): (1, _opening())} if rules.jacks_to_open else {}),
        _("The draw"): (0, _drawing(rules)),
        _("Ties and side pots"): (0, _sharing()),
        _("Tournament") if rules.is_tournament else _("Chips"): (0, _chips(rules)),
        _("The coach's words"): (0, _strategy()),
    }
    return Rulebook.of(topics, _("Hands, best first"), [*map(_example, _HANDS)])


def _example(category: Category) -> Example:
    cards, note = _HANDS[category]
    synonyms = (pgettext("terms", "pair"),) if category is Category.ONE_PAIR else ()
    return Example(capitalised(category_name(category)), read_cards(cards), _(note), synonyms)


def _aim() -> Iterator[Sentence]:
    yield Definition.of(
        pgettext("terms", "pot"),
        _("The pot is all the chips that the players have put in."),
        _("You win it with the best five cards, or by making all the others give up."),
    )


def _hand() -> Iterator[Sentence]:
    yield _("Everybody gets five cards and bets on them, may swap some, and bets again.")
    yield Definition.of(
        pgettext("terms", "showdown|showed"),
        _("At the showdown, which ends the hand, those who are still in show their cards."),
        _("Anybody else may choose to show theirs once the hand is over."),
    )
    yield Definition.of(
        pgettext("terms", "button|dealer"),
        _(
            "The button, marked D, shows who is the dealer. Turns go clockwise from its left,"
            " and it moves on after each hand."
        ),
    )


def _stakes(rules: Rules) -> Iterator[Sentence]:
    small, big = map(chips, rules.blinds)
    if rules.ante:
        told = _("The ante is the {ante} that every player puts in the pot before the deal.")
        yield Definition.of(pgettext("terms", "ante"), told.format(ante=chips(rules.ante)))
    if any(rules.blinds):
        told = _(
            "The blinds are bets that two players must make before the deal: {small} for the small"
            " blind, and {big} for the big blind. Before the draw, the player after them acts"
            " first."
        )
        yield Definition.of(
            pgettext("terms", "blind|small blind|big blind"),
            told.format(small=small, big=big),
            _("After each hand, the big blind passes to the next player who has chips."),
        )
    if any(rules.blinds) and not rules.is_tournament:
        yield Definition.of(
            pgettext("terms", "live blind"),
            _(
                "A player who joins late, or sits out their big blind, posts a live blind of {big}"
                " when they are dealt in. It counts as their bet, and they may still raise."
            ).format(big=big),
        )


def _betting(rules: Rules) -> Iterator[Sentence]:
    yield Definition.of(
        pgettext("terms", "bet|betting"),
        _("To bet is to put in chips that the others must match to stay in."),
    )
    yield Definition.of(
        pgettext("terms", "check"),
        _(
            "To check is to stay in without paying, which you may do while there is no bet to"
            " match."
        ),
    )
    yield Definition.of(pgettext("terms", "call"), _("To call is to match the highest bet."))
    yield Definition.of(
        pgettext("terms", "raise|raising"),
        _("To raise is to put in more than the highest bet, so that the others must match that."),
    )
    yield Definition.of(
        pgettext("terms", "fold"),
        _("To fold is to give up the hand, and the chips that you have put in."),
    )
    yield Definition.of(
        pgettext("terms", "limit|no limit|pot limit|fixed limit|least bet"),
        _(_LIMITS[rules.betting]).format(bet=chips(rules.bet), double=chips(2 * rules.bet)),
    )
    yield _("Betting ends when everybody who is still in has acted and matched the highest bet.")


def _opening() -> Iterator[Sentence]:
    yield Definition.of(
        pgettext("terms", "open|opener|jacks or better"),
        _(
            "To open is to make the first bet before the draw, which needs a pair of jacks or any"
            " better hand. A player who could open may check instead."
        ),
        _("Once somebody opens, anybody may call or raise. The opener acts first after the draw."),
    )
    yield Definition.of(
        pgettext("terms", "thrown in|antes ride"),
        _(
            "If everybody checks, the hand is thrown in and nobody wins or loses. Its antes ride:"
            " the next ante is twice the usual, then three times, and at most {most} times."
        ).format(most=MOST_ANTES),
    )


def _drawing(rules: Rules) -> Iterator[Sentence]:
    told = _("To draw is to discard up to {count} of your cards and get as many new ones.")
    yield Definition.of(
        pgettext("terms", "draw|drew|discard"),
        told.format(count=rules.max_draw),
        _("You may draw four if you keep an ace and show it.") * rules.four_with_ace,
    )
    yield Definition.of(
        pgettext("terms", "stand pat|stood pat|pat"), _("To stand pat is to keep all five cards.")
    )


def _sharing() -> Iterator[Sentence]:
    yield Definition.of(
        pgettext("terms", "kicker"),
        _("A kicker is a card outside a hand's pairs or threes. The higher kicker breaks a tie."),
    )
    yield Definition.of(
        pgettext("terms", "split"),
        _("The ace is highest and suits never count, so equal hands split the pot between them."),
    )
    yield Definition.of(
        pgettext("terms", "all in|all-in"),
        _("You are all in once you have put in all your chips. You stay in without paying more."),
    )
    yield Definition.of(
        pgettext("terms", "side pot|main pot"),
        _(
            "A player who is all in can win only the main pot, which holds as much from each"
            " as they"
            " put in. What the others bet beyond that is a side pot."
        ),
    )


def _chips(rules: Rules) -> Iterator[Sentence]:
    if rules.buy_in:
        told = _(
            "The buy-in is the {chips} that everybody starts with. People's own wallets are"
            " left alone."
        )
        yield Definition.of(pgettext("terms", "buy-in"), told.format(chips=chips(rules.buy_in)))
    else:
        told = _(
            "Your wallet is the chips that you take from table to table. A new one holds {wallet}."
        )
        yield Definition.of(
            pgettext("terms", "wallet"),
            told.format(wallet=chips(WALLET)),
            _("If you go broke you may take a new one, which counts against your winnings."),
        )
    if rules.is_tournament:
        yield from _tournament(rules)
        return
    if rules.buy_in:
        yield Definition.of(
            pgettext("terms", "top up|top-up"),
            _(
                "To top up is to go back up to the buy-in between hands, which counts against"
                " your winnings."
            ),
        )
    yield _("A broke bot takes new chips, unless bots are playing alone.")


def _tournament(rules: Rules) -> Iterator[Sentence]:
    count = rules.stakes_double_every or rules.stakes_double_minutes
    by_hands = ngettext(
        "The stakes and the least bet double after every hand.",
        "The stakes and the least bet double every {count} hands.",
        count,
    )
    by_clock = ngettext(
        "The stakes and the least bet double after each minute of play, from the next hand.",
        "The stakes and the least bet double after each {count} minutes of play, from the next"
        " hand.",
        count,
    )
    yield Definition.of(
        pgettext("terms", "tournament|stakes double"),
        _("In a tournament, a player with no chips is out, and whoever lasts longest wins."),
        (by_hands if rules.stakes_double_every else by_clock).format(count=count),
    )
    shares = listed(f"{place_name(n)} {percent}%" for n, percent in enumerate(rules.prizes, 1))
    yield Definition.of(
        pgettext("terms", "prize"),
        _("The prizes are shares of all the buy-ins: {shares}.").format(shares=shares),
        _("Your result is your prize less your buy-in."),
    )
    yield _(
        "Of those who go out in one hand, whoever began it with more is placed higher. Equal stacks"
        " share their places and prizes. If the tournament is ended early, places go by chips."
    )
    yield _("Whoever leaves keeps their seat and goes on paying the stakes. Nobody else enters.")


def _strategy() -> Iterator[Sentence]:
    yield Definition.of(
        pgettext("terms", "bluff"),
        _("A bluff is a bet or raise with a weak hand, made so that better hands fold."),
    )
    yield Definition.of(
        pgettext("terms", "pot odds"),
        _(
            "Pot odds compare a call with what it can win: to call 20 for a pot that then holds"
            " 100, you must win one time in five."
        ),
    )
    yield Definition.of(
        pgettext("terms", "position"),
        _("Position is your place in the order of turns. Whoever acts last knows the most."),
    )
