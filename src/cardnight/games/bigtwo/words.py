"""Big Two's plays and events in words."""

from collections.abc import Iterable, Sequence

from cardnight.bigtwo.events import Dealt, Event, Passed, Placed, Played, TrickWon, WentOut
from cardnight.bigtwo.moves import PASS, Combination, Kind, Move
from cardnight.bigtwo.rules import PRESETS, Rules
from cardnight.bigtwo.scoring import Cause, Penalty, settlements
from cardnight.bigtwo.view import View
from cardnight.cards import SUIT_LETTERS, Suit
from cardnight.table.spec import Terms
from cardnight.words import N_, _, listed, ngettext, pgettext
from cardnight.words.cards import card_label, cards_label, rank_label, rank_plural
from cardnight.words.language import remembered

_PLAYS = {
    Kind.PAIR: N_("pair of {ranks}"),
    Kind.TRIPLE: N_("three {ranks}"),
    Kind.TWO_PAIR: N_("two pair, {ranks} high"),
    Kind.BARE_FOUR: N_("four bare {ranks}"),
    Kind.STRAIGHT: N_("straight with {card}"),
    Kind.FLUSH: N_("flush with {card}"),
    Kind.FULL_HOUSE: N_("full house of {ranks}"),
    Kind.FOUR_OF_A_KIND: N_("four {ranks}"),
    Kind.STRAIGHT_FLUSH: N_("straight flush with {card}"),
}
_FACTORS = {
    Cause.TWOS: N_("{factor} for a two"),
    Cause.BIG_HAND: N_("{factor} for a big hand"),
    Cause.FOUR_HELD: N_("{factor} for a four of a kind"),
    Cause.STRAIGHT_FLUSH_HELD: N_("{factor} for a straight flush"),
    Cause.OUT_ON_BOMB: N_("{factor} for the winner's bomb"),
    Cause.OUT_ON_TWO: N_("{factor} for the winner's two"),
}


def title(rules: Rules) -> str:
    """Cantonese has its own name for the game, and Hong Kong's order of straights is its mark."""
    cantonese = rules.straight_order == PRESETS["hong-kong"].straight_order
    return pgettext("in Hong Kong", "Big Two") if cantonese else _("Big Two")


@remembered
def terms() -> Terms:
    return Terms(
        aim=_("Be the first to play all your cards."),
        rounds=_("Rounds"),
        round_number=_("Round {number}"),
        rounds_won=_("Rounds won"),
        mean=_("Points a round"),
        settling=_("To settle up, in points"),
        totals_note=_("Here a winner gains what the others lose, whatever the table's scoring."),
        in_advance=_("Pass on my turn"),
        timeout=_("At zero it passes. After two in a row, a bot stands in."),
        play=pgettext("a game", "Play"),
        play_anew=_("New match"),
    )


def round_count(count: int) -> str:
    return ngettext("{count} round", "{count} rounds", count).format(count=f"{count:,}")


def deal_label(rules: Rules) -> str:
    return _("Next round")


@remembered
def goal(rules: Rules, rounds: int | None) -> str:
    """What ends the match, and who then wins."""
    if rounds is None:
        told = _("Lowest score when somebody reaches {points}")
        told = told if rules.lowest_wins else _("First to {points}")
    elif rules.lowest_wins:
        told = _("Lowest score after {rounds}, or at {points}")
    else:
        told = _("Best score after {rounds}, or first to {points}")
    return told.format(points=rules.target, rounds=round_count(rounds or 0))


def suits(rules: Rules) -> tuple[Suit, ...]:
    """From low to high."""
    return tuple(Suit(SUIT_LETTERS.index(letter)) for letter in rules.suit_order)


def run_label(ranks: Iterable[str]) -> str:
    """`2-3-4-5-6` for `34562`: as the cards lie, wherever the rank that breaks ties was written."""
    circle, run = "A23456789TJQK" * 2, set(ranks)
    first = next(start for start in range(13) if set(circle[start : start + 5]) == run)
    return "-".join(circle[first : first + 5]).replace("T", "10")


def kind_name(kind: Kind) -> str:
    """The context keeps them apart from poker's hands, which Chinese names differently."""
    return (
        pgettext("Big Two", "single"),
        pgettext("Big Two", "pair"),
        pgettext("Big Two", "triple"),
        pgettext("Big Two", "two pair"),
        pgettext("Big Two", "bare four"),
        pgettext("Big Two", "straight"),
        pgettext("Big Two", "flush"),
        pgettext("Big Two", "full house"),
        pgettext("Big Two", "four of a kind"),
        pgettext("Big Two", "straight flush"),
    )[kind]


def play_name(play: Combination) -> str:
    """`9♠`, `pair of nines`."""
    key = play.key
    if play.kind is Kind.SINGLE:
        return card_label(key)
    return _(_PLAYS[play.kind]).format(ranks=rank_plural(key.rank), card=card_label(key))


def move_label(move: Move) -> str:
    """What a button says that it will do: `Play pair of nines`."""
    if isinstance(move, Combination):
        return _("Play {play}").format(play=play_name(move))
    return _("Pass")


def card_count(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def point_count(count: int) -> str:
    return ngettext("{count} point", "{count} points", abs(count)).format(count=count)


def penalty_sum(penalty: Penalty) -> str:
    """`5 cards × 2 for a two = 10`"""
    terms = [card_count(len(penalty.cards))]
    for factor in penalty.factors:
        several_twos = factor.cause is Cause.TWOS and factor.multiplier > 2
        term = _("{factor} for twos") if several_twos else _(_FACTORS[factor.cause])
        terms.append(term.format(factor=factor.multiplier))
    return f"{' × '.join(terms)} = {penalty.own_points}" if penalty.factors else terms[0]


def winners_sum(result: WentOut, rules: Rules) -> str:
    """`Went out: 3 + 5 + 10 = 18`"""
    if rules.lowest_wins or len(result.penalties) < 2:
        return _("Went out")
    owed = " + ".join(str(each.own_points) for each in result.penalties)
    return _("Went out: {sum}").format(sum=f"{owed} = {result.points}")


def settlements_of(seat: int, result: WentOut, names: Sequence[str]) -> str:
    """`1 to Ann, 15 from Cy, 35 from Di`"""
    parts = [
        (_("{points} to {payee}") if seat == each.payer else _("{points} from {payer}")).format(
            points=each.points, payer=names[each.payer], payee=names[each.payee]
        )
        for each in sorted(settlements(result.owed), key=lambda each: each.payer != seat)
        if seat in (each.payer, each.payee)
    ]
    return pgettext("between items", ", ").join(parts)


def typing_tip(play: Combination) -> str:
    ranks = " ".join(rank_label(card.rank) for card in play.cards)
    cards = " ".join(rank_label(card.rank) + card.suit.letter for card in play.cards)
    return _("Type cards ({card}) or ranks ({rank}).").format(card=cards, rank=ranks)


def steps_label(steps: Sequence[tuple[int, int]]) -> str:
    """`×2 from 10 cards and ×3 from 13 cards`"""
    step = _("×{factor} from {cards}")
    return listed(step.format(factor=times, cards=card_count(cards)) for cards, times in steps)


def task(view: View) -> str:
    """What the seat to act must do, said to that seat."""
    if view.moves == (PASS,):
        return _("Nothing in your hand beats it")
    if view.opening is not None:
        return _("Lead with the {card}").format(card=card_label(view.opening))
    if view.top is None:
        return _lead(view)
    top = play_name(view.top)
    if PASS in view.moves:
        return _("Beat the {play}").format(play=top)
    # Only the last-card rule forbids a pass.
    if view.hints[0].kind is not Kind.SINGLE:
        return _("You must beat the {play} with a bomb").format(play=top)
    told = _("You must beat the {play} with your highest card, the {card}")
    if len(view.hints) > 1:
        told = _("You must beat the {play} with the {card} or a bomb")
    return told.format(play=top, card=card_label(view.hand[-1]))


def _lead(view: View) -> str:
    """Only the last-card rule keeps a single from being led."""
    singles = sum(play.kind is Kind.SINGLE for play in view.hints)
    if singles == len(view.hand):
        return _("Lead anything")
    told = _("Lead your highest card, the {card}")
    if len(view.hints) > singles:
        told = _("Lead a combination or your highest card, the {card}")
    return told.format(card=card_label(view.hand[-1]))


def redealt(times: int) -> str:
    return ngettext(
        "Somebody had a weak hand, so the cards were dealt again.",
        "Weak hands had the cards dealt again {count} times.",
        times,
    ).format(count=times)


def narrate(event: Event, names: Sequence[str], rules: Rules) -> str:
    match event:
        case Dealt(_counts, leader, by_opening_card):
            why = (
                _("{name} has the lowest card and leads.")
                if by_opening_card
                else _("{name} won the last round and leads.")
            )
            return why.format(name=names[leader])
        case Played(seat, play, left):
            what = play_name(play)
            if play.kind is not Kind.SINGLE:
                what = _("{play} ({cards})").format(play=what, cards=cards_label(play.cards))
            told = (
                _("{name} played {play}. One card left!")
                if left == 1
                else _("{name} played {play}.")
            )
            return told.format(name=names[seat], play=what)
        case Passed(seat):
            return _("{name} passed.").format(name=names[seat])
        case TrickWon(seat):
            return _("{name} took the trick.").format(name=names[seat])
        case Placed(seat, place):
            return _("{name} finished in place {place}.").format(name=names[seat], place=place)
        case WentOut(seat) if rules.lowest_wins or rules.play_for_places:
            return _("{name} won the round.").format(name=names[seat])
        case WentOut(seat):
            return _("{name} went out and won {points}.").format(
                name=names[seat], points=point_count(event.points)
            )


def typing_help() -> list[tuple[str, str]]:
    return [
        ("9c 9d", _("Play these cards. The suits are c, d, h and s.")),
        ("99, 3-7", _("Raise the lowest play with these ranks. Again for the next.")),
        (_("pair of 3s, flush"), _("Raise the lowest such play. Again for the next.")),
        ("h1, h2", _("Raise the lowest play of the kind beside that key. Again for the next.")),
        ("Enter", _("Play the raised cards.")),
    ]
