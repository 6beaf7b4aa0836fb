"""Poker's hands, moves and events in words."""

from collections.abc import Sequence

from cardnight.draw.events import (
    Acted,
    Began,
    Drew,
    Event,
    Phase,
    Posted,
    Returned,
    Showed,
    Stake,
    ThrownIn,
    Won,
)
from cardnight.draw.hands import Category, Value
from cardnight.draw.moves import Action, Move
from cardnight.draw.rules import Rules
from cardnight.draw.view import View
from cardnight.table.spec import Terms, Unit
from cardnight.words import N_, _, listed, ngettext, pgettext
from cardnight.words.cards import card_label, cards_label, rank_name, rank_plural
from cardnight.words.language import remembered
from cardnight.words.numbers import chips

_CATEGORIES = (
    (N_("high card"), N_("{rank} high")),
    (N_("one pair"), N_("pair of {ranks}")),
    (N_("two pair"), N_("two pair, {ranks} and {others}")),
    (N_("three of a kind"), N_("three {ranks}")),
    (N_("straight"), N_("straight, {rank} high")),
    (N_("flush"), N_("flush, {rank} high")),
    (N_("full house"), N_("full house, {ranks} over {others}")),
    (N_("four of a kind"), N_("four of a kind, {ranks}")),
    (N_("straight flush"), N_("straight flush, {rank} high")),
)
_PHASES = {
    Phase.FIRST_BETTING: N_("First betting"),
    Phase.DRAW: N_("The draw"),
    Phase.SECOND_BETTING: N_("Second betting"),
    Phase.OVER: N_("Hand over"),
}
_POSTED = (
    N_("{name} anted {amount}."),
    N_("{name} posted the small blind, {amount}."),
    N_("{name} posted the big blind, {amount}."),
    N_("{name} posted a live blind, {amount}, to be dealt in."),
)
_ACTIONS = {  # as a button, and as it is told afterwards
    Action.FOLD: (N_("Fold"), N_("{name} folded.")),
    Action.CHECK: (N_("Check"), N_("{name} checked.")),
    Action.CALL: (N_("Call {amount}"), N_("{name} called {amount}.")),
    Action.BET: (N_("Bet {amount}"), N_("{name} bet {amount}.")),
    Action.RAISE: (N_("Raise to {amount}"), N_("{name} raised to {amount}.")),
}


def title(rules: Rules) -> str:
    return _("Five-card draw")


@remembered
def terms() -> Terms:
    return Terms(
        aim=_("Bet, draw and bluff your way to the pot."),
        rounds=_("Hands"),
        round_number=_("Hand {number}"),
        rounds_won=_("Hands won"),
        mean=_("Chips a hand"),
        settling=_("To settle up, in chips"),
        totals_note="",
        in_advance=_("Check or fold"),
        timeout=_("At zero it checks or folds. After two in a row, the player sits out."),
        play=_("Go to table"),
        play_anew=_("Go to table"),
    )


def round_count(count: int) -> str:
    return ngettext("{count} hand", "{count} hands", count).format(count=f"{count:,}")


def deal_label(rules: Rules) -> str:
    return _("Ante up {amount}").format(amount=chips(rules.ante)) if rules.ante else _("Deal")


def arena_unit(rules: Rules) -> Unit:
    if rules.ante:
        return Unit(rules.ante, "antes", _("Antes a hand"))
    return Unit(rules.blinds[1], "big blinds", _("Blinds a hand"))


@remembered
def forced_bets(rules: Rules) -> tuple[str, ...]:
    facts = []
    if rules.ante:
        facts.append(_("Ante {amount}").format(amount=chips(rules.ante)))
    if any(rules.blinds):
        facts.append(_("Blinds {amounts}").format(amounts=" / ".join(map(chips, rules.blinds))))
    return tuple(facts)


@remembered
def other_stakes(rules: Rules) -> tuple[str, ...]:
    facts = [_("Least bet {amount}").format(amount=chips(rules.bet))]
    if rules.buy_in:
        facts.append(_("Buy-in {amount}").format(amount=chips(rules.buy_in)))
    return tuple(facts)


def category_name(category: Category) -> str:
    return _(_CATEGORIES[category][0])


def hand_name(value: Value) -> str:
    """`two pair, kings and fours`"""
    first, second = value.ranks[0], value.ranks[:2][-1]
    return _(_CATEGORIES[value.category][1]).format(
        rank=rank_name(first), ranks=rank_plural(first), others=rank_plural(second)
    )


def hand_name_among(value: Value, shown: Sequence[Value]) -> str:
    """With its kickers, as far as it takes to tell it from other hands of the same name."""
    name = hand_name(value)
    deciding = [
        next(place for place, rank in enumerate(value.ranks) if rank != other.ranks[place])
        for other in shown
        if other != value and hand_name(other) == name
    ]
    if not deciding:
        return name
    kickers = value.ranks[2 if value.category is Category.TWO_PAIR else 1 : max(deciding) + 1]
    told = ngettext("{hand}, {ranks} kicker", "{hand}, {ranks} kickers", len(kickers))
    return told.format(hand=name, ranks=listed(map(rank_name, kickers)))


def deed(move: Move) -> str:
    """What a seat's status says after a fold, check, call, bet or raise."""
    return {
        Action.FOLD: _("Folded"),
        Action.CHECK: _("Checked"),
        Action.CALL: _("Called"),
        Action.BET: pgettext("what a player did", "Bet"),
        Action.RAISE: _("Raised"),
    }[move.action]


def phase_name(phase: Phase) -> str:
    return _(_PHASES[phase])


def pot_name(number: int, pots: int) -> str:
    """Of pot `number`, counted from 0, among that many."""
    if pots == 1:
        return _("pot")
    if number == 0:
        return _("main pot")
    if pots == 2:
        return _("side pot")
    return (_("1st side pot"), _("2nd side pot"), _("3rd side pot"))[number - 1]


def move_label(move: Move, view: View) -> str:
    """What a button says that it will do: `Raise to 60`."""
    if move.is_draw:
        count = len(move.cards)
        discard = ngettext("Discard {count} card", "Discard {count} cards", count)
        return discard.format(count=count) if count else _("Stand pat")
    label = _(_ACTIONS[move.action][0]).format(amount=chips(move.amount or view.to_call))
    return _("{move} (all in)").format(move=label) if move == view.all_in_move else label


def task(view: View) -> str:
    """What the seat to act must do, said to that seat."""
    if view.phase is Phase.DRAW:
        if view.rules.four_with_ace:
            return _("Discard up to 3 cards, or 4 keeping an ace")
        return _("Discard up to {count} cards").format(count=view.rules.max_draw)
    if view.awaits_opener:
        if view.wagers:
            return _("Check, or open with a bet")
        return _("Check, since you need jacks or better to open")
    if view.to_call:
        return _("{amount} to call").format(amount=chips(view.to_call))
    return _("Check or raise") if view.betting.level else _("Check or bet")


@remembered
def log(events: tuple[Event, ...], names: tuple[str, ...]) -> tuple[str, ...]:
    """Equal antes take one sentence."""
    antes = [e for e in events if isinstance(e, Posted) and e.stake is Stake.ANTE]
    lines = [narrate(event, names) for event in events]
    if antes and not any(ante.all_in for ante in antes):
        lines[: len(antes)] = [_("Everybody anted {amount}.").format(amount=chips(antes[0].amount))]
    return tuple(lines)


def outcome(view: View, names: Sequence[str]) -> tuple[str, ...]:
    """Who won which pot. With no ante and no small blind, a hand can end with nothing staked."""
    if view.thrown_in:
        return (narrate(ThrownIn(), names),)
    return tuple(narrate(win, names) for win in view.wins) or (_("All the others folded."),)


def narrate(event: Event, names: Sequence[str]) -> str:
    if isinstance(event, Began):
        return _("{sentence}.").format(sentence=phase_name(event.phase))
    if isinstance(event, ThrownIn):
        return _("Nobody opened, so the hand is thrown in.")
    name = names[event.seat]
    match event:
        case Posted(_seat, stake, amount, all_in):
            told = _(_POSTED[stake.value - 1]).format(name=name, amount=chips(amount))
            return _with_all_in(told, all_in)
        case Acted(_seat, move, paid, all_in):
            told = _(_ACTIONS[move.action][1]).format(name=name, amount=chips(move.amount or paid))
            return _with_all_in(told, all_in)
        case Drew(_seat, count, ace):
            if ace is not None:
                return _("{name} showed the {ace} and drew 4.").format(
                    name=name, ace=card_label(ace)
                )
            told = _("{name} drew {count}.") if count else _("{name} stood pat.")
            return told.format(name=name, count=count)
        case Returned(_seat, amount):
            return _("{name} took back {amount}, uncalled.").format(name=name, amount=chips(amount))
        case Showed(_seat, cards, value):
            return _("{name} showed {hand} ({cards}).").format(
                name=name, hand=hand_name(value), cards=cards_label(cards)
            )
        case Won(_seat, amount, pot, pots, split):
            told = (
                _("{name} split the {pot} and took {amount}.")
                if split
                else _("{name} won the {pot} of {amount}.")
            )
            return told.format(name=name, pot=pot_name(pot, pots), amount=chips(amount))


def _with_all_in(sentence: str, all_in: bool) -> str:
    return _("{sentence} All in!").format(sentence=sentence) if all_in else sentence


def advice_label(move: Move, view: View) -> str:
    """Two discards of one size are told apart by their cards."""
    if move.cards:
        return _("Discard {cards}").format(cards=cards_label(move.cards))
    return move_label(move, view)


def typing_help() -> list[tuple[str, str]]:
    return [
        ("c, call, check", _("Call, or check if there is no bet.")),
        ("b 20, bet 20", _("Bet that much. half, pot and all are amounts too.")),
        ("r 60, raise by 40", _("Raise to that much in all, or by that much.")),
        ("f, fold", _("Fold.")),
        ("1 2, 7c 4h, K Q", _("Mark cards and see your chances. Enter discards them.")),
        ("d 1 2, keep 3 4 5", _("Discard at once, unless it could mean other cards.")),
        ("s, stand", _("Keep all five cards.")),
    ]
