"""Why one bet, call, check or fold is better than another.

Each move has one purpose in its position. A ground speaks for some purposes and against others,
so what it says of one move is never true of the other.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardnight.draw.bots.prize_worth import prize_risk
from cardnight.draw.bots.reads import Reads
from cardnight.draw.hands import Category
from cardnight.draw.moves import Move
from cardnight.games.draw.bet_facts import CLEARLY, Facts, Purpose, purpose_of
from cardnight.table.spec import Contrast
from cardnight.words import N_, _, paragraph

FOLD, CHECK, CALL, VALUE, THIN, BLUFF, LARGER, SMALLER = Purpose

_SOMETIMES = 0.15
_GOOD_DRAW = 8 / 47  # a straight that is open at both ends


class _Ground(NamedTuple):
    key: str
    theme: str
    better: Purpose
    worse: Purpose
    applies: Callable[[Facts], bool]
    merit: str
    fault: str


_BAD_PRICE = N_(
    "Folding refuses a bad price: a call must win {price} of the time, "
    "and your {hand} would win about {best}."
)
_BEHIND_IF_CALLED = N_(
    "It builds the pot for somebody else: when it is called, "
    "your {hand} wins only about {if_called} of the time."
)
_VALUE_RAISE = N_(
    "It raises for value: when it is called, your {hand} still wins about {if_called} of the time."
)
_BAD_BLUFF = N_(
    "It is a bluff that does not pay: risking {risk} to win {pot}, "
    "it must work {needed} of the time, and they fold only about {folds}."
)
_DRIVES_OUT = N_(
    "It drives out the hands that you beat: your {hand} wins about {best} of the time "
    "as it is, and only {if_called} when this is called."
)
# The first that applies is given, so the more telling come first.
# fmt: off
GROUNDS = (
    # To fold or to call
    _Ground(
        "strong-draw", "reading-draws", FOLD, CALL,
        lambda f: f.price_is_bad and Category.HIGH_CARD < f.category < f.suggested
        and f.has_it >= 1 / 3,
        N_("{drew} and then bet, which is {suggested} about {has_it} of the time. "
           "Folding saves a call that needs {price} and has about {best}."),
        N_("{drew} and then bet, which is {suggested} about {has_it} of the time. "
           "Calling needs {price}, and your {hand} has only about {best}."),
    ),
    _Ground(
        "dear-draw", "pot-odds", FOLD, CALL,
        lambda f: f.price_is_bad and f.fills > 0 and not f.category,
        N_("Folding gives up a draw that costs too much: it fills {fills} of the time, "
           "and a call must win {price}."),
        N_("Calling pays too much for a draw that fills {fills} of the time. "
           "A call must win {price}, and this one wins about {best}."),
    ),
    _Ground(
        "bad-price", "pot-odds", FOLD, CALL,
        lambda f: f.price_is_bad,
        _BAD_PRICE,
        N_("Calling pays a bad price: it must win {price} of the time, "
           "and your {hand} wins only about {best}."),
    ),
    _Ground(
        "raise-behind", "position", FOLD, CALL,
        lambda f: f.staying.raised >= _SOMETIMES,
        N_("Folding avoids being caught in the middle: "
           "a player after you raises about {bet_into} of the time."),
        N_("Calling does not close the betting: "
           "a player after you raises about {bet_into} of the time."),
    ),
    _Ground(
        "first-to-act", "position", FOLD, CALL,
        lambda f: f.more_to_bet and not f.acts_last and f.best < 0.5,
        N_("A call must win {price} of the time and your {hand} wins about {best}. "
           "Folding spares you a last round of betting out of position."),
        N_("Calling must win {price} of the time and your {hand} wins about {best}. "
           "It leaves you out of position after the draw, where you may have to pay again."),
    ),
    _Ground(
        "pays-again", "pot-odds", FOLD, CALL,
        lambda f: f.more_to_bet and f.best < 0.5,
        N_("Folding ends the cost here. Your {hand} wins about {best} of the time, "
           "and may have to pay again after the draw."),
        N_("Calling is not the whole price: your {hand} wins about {best} of the time, "
           "and may have to pay again after the draw."),
    ),
    _Ground(
        "fair-price-fold", "pot-odds", FOLD, CALL,
        lambda f: not f.price_is_good,
        N_("Folding risks nothing more on a call that would only about break even: "
           "it must win {price} of the time, and wins about {best}."),
        N_("Calling risks more chips, and only about breaks even."),
    ),
    _Ground(
        "missed-draw", "reading-draws", CALL, FOLD,
        lambda f: f.price_is_good and f.category > 0 and f.has_nothing >= max(_SOMETIMES, f.price),
        N_("{drew} and has no pair about {has_nothing} of the time. "
           "Calling catches those bluffs, and needs to win only {price}."),
        N_("{drew} and has no pair about {has_nothing} of the time. "
           "Folding gives those bluffs the pot, when a call needs to win only {price}."),
    ),
    _Ground(
        "good-price", "pot-odds", CALL, FOLD,
        lambda f: f.price_is_good,
        N_("Calling takes a good price: it must win {price} of the time, "
           "and your {hand} wins about {best}."),
        N_("Folding refuses a good price: a call must win {price} of the time, "
           "and your {hand} would win about {best}."),
    ),
    _Ground(
        "paid-later", "pot-odds", CALL, FOLD,
        lambda f: f.more_to_bet and f.fills >= _GOOD_DRAW,
        N_("Calling buys a draw that fills {fills} of the time, "
           "and can then win more than is in the pot now."),
        N_("Folding gives up a draw that fills {fills} of the time, "
           "and could then win more than is in the pot now."),
    ),
    _Ground(
        "fair-price-call", "pot-odds", CALL, FOLD,
        lambda f: f.best + 2 * CLEARLY >= f.price,
        N_("Calling about breaks even: it must win {price} of the time, and wins about {best}. "
           "It also keeps the others from bluffing you freely."),
        N_("Folding such a hand every time lets the others bluff you freely."),
    ),
    # For a wager
    _Ground(
        "several-pay", "value", VALUE, CHECK | CALL,
        lambda f: f.wager.best_if_called < 0.5,
        N_("It builds a pot that several players may pay into, "
           "and your {hand} wins more than its share of those: about {if_called}."),
        N_("It leaves small a pot that several players might pay into, "
           "when your {hand} would win more than its share: about {if_called}."),
    ),
    _Ground(
        "thrown-in", "value", VALUE | THIN | BLUFF, CHECK,
        lambda f: f.awaits_opener and f.staying.raised < 0.5,
        N_("It opens a hand that would otherwise be thrown in about {thrown_in} of the time. "
           "They fold about {folds}, and if not your {hand} wins about {if_called}."),
        N_("Checking wastes a hand that can open: "
           "it is then thrown in about {thrown_in} of the time, and wins nothing."),
    ),
    _Ground(
        "value-bet", "value", VALUE, CHECK,
        lambda f: True,
        N_("It bets for value: when it is called, "
           "your {hand} still wins about {if_called} of the time."),
        N_("Checking lets worse hands off for nothing: "
           "your {hand} would beat those who call about {if_called} of the time."),
    ),
    _Ground(
        "value-raise", "value", VALUE, CALL,
        lambda f: True,
        _VALUE_RAISE,
        N_("It misses a raise for value: "
           "your {hand} would beat those who call about {if_called} of the time."),
    ),
    _Ground(
        "folds-winner", "value", VALUE, FOLD,
        lambda f: True,
        _VALUE_RAISE,
        N_("Folding throws away a hand that is good enough to raise: "
           "your {hand} wins about {best} of the time."),
    ),
    _Ground(
        "protection", "value", THIN, CHECK | CALL,
        lambda f: f.early and not f.awaits_opener and f.wager.all_fold >= _SOMETIMES,
        N_("It makes the others pay to draw against your {hand}, "
           "and they give up about {folds} of the time."),
        N_("It lets the others draw cheaply against your {hand}. "
           "Made to pay more, they would give up about {folds} of the time."),
    ),
    _Ground(
        "semi-bluff", "bluffing", BLUFF, CHECK | CALL | FOLD,
        lambda f: f.fills >= _GOOD_DRAW and f.wager.all_fold >= _SOMETIMES,
        N_("It is a bluff with a draw behind it: they fold about {folds} of the time, "
           "and if not, you fill the draw {fills} of the time."),
        N_("It passes up a bluff with a draw behind it: "
           "they would fold about {folds} of the time, and the draw fills {fills}."),
    ),
    _Ground(
        "steal", "position", BLUFF, CHECK,
        lambda f: f.folds_suffice and not f.staying.waiting,
        N_("It is a bluff from last position. Nobody has bet, "
           "so they fold about {folds} of the time, and it needs only {needed}."),
        N_("Checking wastes last position. Nobody has bet, "
           "so a bluff would work about {folds} of the time, and needs only {needed}."),
    ),
    _Ground(
        "good-bluff", "bluffing", BLUFF, CHECK | CALL | FOLD,
        lambda f: f.folds_suffice,
        N_("It is a bluff that pays: risking {risk} to win {pot}, "
           "it must work {needed} of the time, and they fold about {folds}."),
        N_("It passes up a bluff that pays: "
           "one must work {needed} of the time, and they fold about {folds}."),
    ),
    _Ground(
        "even-bluff", "bluffing", BLUFF, CHECK | CALL | FOLD,
        lambda f: not f.folds_fall_short,
        N_("It is a bluff that about breaks even: it must work {needed} of the time, "
           "and they fold about {folds}. Making one now and then gets your good hands paid."),
        N_("It passes up a bluff that would about break even, and get your good hands paid."),
    ),
    _Ground(
        "second-way", "bluffing", BLUFF | THIN, CHECK | CALL | FOLD,
        lambda f: f.wager.all_fold >= _SOMETIMES,
        N_("It can win without the best hand, since they fold about {folds} of the time."),
        N_("It makes nobody fold, where putting in {risk} would win the pot at once "
           "about {folds} of the time."),
    ),
    # Against a wager
    _Ground(
        "too-early", "position", CHECK, BLUFF | THIN,
        lambda f: f.staying.waiting >= 2 and f.wager.all_fold < 0.5 and not f.folds_suffice,
        N_("Checking waits to hear from the {waiting} players after you. "
           "A bet would get past them all only about {folds} of the time."),
        N_("It bets into {waiting} players who have yet to act. One of them stays about {called} "
           "of the time, and your {hand} then wins only about {if_called}."),
    ),
    _Ground(
        "beaten", "bluffing", FOLD, BLUFF,
        lambda f: f.price_is_bad and f.folds_fall_short,
        N_("Folding lets a beaten hand go. A call must win {price} of the time and would win "
           "about {best}, and they do not fold often enough for a bluff."),
        _BAD_BLUFF,
    ),
    _Ground(
        "call-suffices", "value", CALL, BLUFF | THIN,
        lambda f: f.price_is_good and f.worse_if_called,
        N_("Calling needs to win {price} of the time, and your {hand} wins about {best}. "
           "Against the hands that would call a raise it wins only {if_called}."),
        _DRIVES_OUT,
    ),
    _Ground(
        "bad-bluff", "bluffing", CHECK | CALL | FOLD, BLUFF,
        lambda f: f.folds_fall_short and not (f.worse_if_called and f.need_not_bluff),
        N_("It saves a bluff that would not pay: "
           "one must work {needed} of the time, and they fold only about {folds}."),
        _BAD_BLUFF,
    ),
    _Ground(
        "better-hands-call", "value", CHECK | CALL, BLUFF | THIN,
        lambda f: f.worse_if_called and f.best >= _SOMETIMES,
        N_("It keeps the pot small with a hand that wins about {best} of the time as it is, "
           "and only {if_called} against those who would pay more."),
        _DRIVES_OUT,
    ),
    _Ground(
        "lets-go", "bluffing", FOLD, BLUFF | THIN,
        lambda f: f.price_is_bad,
        _BAD_PRICE,
        _BEHIND_IF_CALLED,
    ),
    _Ground(
        "gives-up", "bluffing", CHECK | CALL | FOLD, BLUFF,
        lambda f: not f.folds_suffice and not f.folds_fall_short,
        N_("It risks nothing on a bluff that would only about break even: "
           "one must work {needed} of the time, and they fold about {folds}."),
        N_("It risks {risk} on a bluff that only about breaks even: "
           "it must work {needed} of the time, and they fold about {folds}."),
    ),
    _Ground(
        "behind-if-called", "value", CHECK | CALL | FOLD, BLUFF | THIN,
        lambda f: True,
        N_("It builds no pot for a hand that would win only about {if_called} of the time "
           "against those who pay more."),
        _BEHIND_IF_CALLED,
    ),
    _Ground(
        "trap", "position", CHECK, VALUE,
        lambda f: f.staying.raised >= 2 * _SOMETIMES,
        N_("Checking hides your {hand} and lets the others bet it for you, "
           "which they do about {bet_into} of the time."),
        N_("It warns off players who, after a check, would bet into your {hand} "
           "about {bet_into} of the time."),
    ),
    _Ground(
        "keeps-them-in", "value", CHECK | CALL, VALUE,
        lambda f: f.wager.all_fold >= 0.5,
        N_("It keeps weaker hands in the pot. "
           "If you put in {risk}, they fold about {folds} of the time."),
        N_("It drives weaker hands out of the pot: they fold about {folds} of the time."),
    ),
    _Ground(
        "reopens", "value", CHECK | CALL | FOLD, VALUE,
        lambda f: f.wager.raised >= CLEARLY,
        N_("It does not invite the raise that would come about {raised} of the time "
           "if you put in {risk}."),
        N_("It invites a raise, which comes about {raised} of the time."),
    ),
    # Sizes
    _Ground(
        "charges-more", "value", LARGER, SMALLER,
        lambda f: f.wager.is_for_value,
        N_("It charges worse hands more: {risk} is still called about {called} of the time, "
           "and you win about {if_called} of those."),
        N_("It charges worse hands too little: "
           "{risk} would still be called about {called} of the time."),
    ),
    _Ground(
        "more-folds", "bluffing", LARGER, SMALLER,
        lambda f: f.wager.all_fold - CLEARLY >= f.other.all_fold,
        N_("It is harder to call: they fold about {folds} of the time, "
           "against {other_folds} for {other_risk}."),
        N_("It is too easy to call: they fold about {other_folds} of the time, "
           "against {folds} for {risk}."),
    ),
    _Ground(
        "more-calls", "value", SMALLER, LARGER,
        lambda f: f.wager.is_for_value and f.wager.all_fold + CLEARLY <= f.other.all_fold,
        N_("It is small enough for worse hands to pay: it is called about {called} of the time, "
           "against {other_called} for {other_risk}."),
        N_("It scares off the hands that would pay you: "
           "it is called about {other_called} of the time, against {called} for {risk}."),
    ),
    _Ground(
        "risks-less", "bluffing", SMALLER, LARGER,
        lambda f: not f.other.is_for_value,
        N_("It risks less: {risk} makes them fold about {folds} of the time, "
           "and {other_risk} about {other_folds}."),
        N_("It risks more than it needs to: {other_risk} makes them fold about {other_folds} "
           "of the time, and {risk} about {folds}."),
    ),
)
# fmt: on


def contrast(better: Move, worse: Move, reads: Reads, names: Sequence[str]) -> Contrast:
    view = reads.view
    if better.is_wager and worse.is_wager:
        purposes = (LARGER, SMALLER) if better.amount > worse.amount else (SMALLER, LARGER)
    else:
        purposes = purpose_of(better, reads), purpose_of(worse, reads)
    facts = Facts(better, worse, reads)
    risk = prize_risk(view, view.cost_of(worse))
    if risk > 1 and not better.is_wager and view.cost_of(better) < view.cost_of(worse):
        why = _("Near the prizes, losing these chips costs {times} times what winning them brings.")
        why = why.format(times=f"{risk:.1f}")
        merit, fault = _("It protects your share of the prizes."), _("It risks too much.")
        return Contrast("pot-odds", paragraph(merit, why), paragraph(fault, why), "prizes")
    for ground in GROUNDS:
        if purposes[0] in ground.better and purposes[1] in ground.worse and ground.applies(facts):
            words = facts.in_words(names)
            merit, fault = (_(told).format_map(words) for told in (ground.merit, ground.fault))
            return Contrast(ground.theme, merit, fault, ground.key)
    return Contrast.general("value" if better.is_wager or worse.is_wager else "pot-odds")
