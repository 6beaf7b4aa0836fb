"""Why one bet, call, check or fold is better than another.

Each move has one purpose in its position, and a ground speaks for some purposes against others.
Where several could, `Facts` tells which accounts for most of the gap.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardnight.draw.bots.prize_worth import prize_risk
from cardnight.draw.bots.reads import Reads
from cardnight.draw.moves import Move
from cardnight.games.draw.bet_facts import CLEARLY, Facts, Purpose, purpose_of
from cardnight.games.draw.insights import SUGGESTED
from cardnight.table.spec import Contrast
from cardnight.words import N_, _
from cardnight.words.language import as_clause

FOLD, CHECK, CALL, VALUE, THIN, BLUFF, LARGER, SMALLER = Purpose
QUIET, WAGER = FOLD | CHECK | CALL, VALUE | THIN | BLUFF

_SOMETIMES = 0.15
_MARKEDLY = 0.1
_GOOD_DRAW = 8 / 47  # a straight that is open at both ends


class _Ground(NamedTuple):
    key: str
    theme: str
    better: Purpose
    worse: Purpose
    applies: Callable[[Facts], bool]
    merit: str
    fault: str = ""  # where the merit does not serve for both moves


# The first that applies is given.
# fmt: off
GROUNDS = (
    # What the opponents have shown at this table
    _Ground(
        "folds-often", "bluffing", WAGER, QUIET,
        lambda f: f.habits_decide and f.wager.all_fold >= f.usual.wager.all_fold + _MARKEDLY,
        N_("Going by how {known} played earlier hands, {wager} takes the pot about {folds} of the "
           "time, and not the usual {usual_folds}."),
    ),
    _Ground(
        "calls-too-much", "value", VALUE, CHECK | CALL,
        lambda f: f.habits_decide and f.wager.best_if_called >= 0.5
        and f.wager.all_fold <= f.usual.wager.all_fold - _MARKEDLY,
        N_("Going by how {known} played earlier hands, {wager} is called about {called} of the "
           "time, and your {hand} wins {if_called} of those."),
    ),
    _Ground(
        "folds-seldom", "bluffing", QUIET, THIN | BLUFF,
        lambda f: f.habits_decide and f.wager.all_fold <= f.usual.wager.all_fold - _MARKEDLY,
        N_("Going by how {known} played earlier hands, {wager} takes the pot only about {folds} of "
           "the time, and not the usual {usual_folds}."),
    ),
    _Ground(
        "means-it", "reading-draws", QUIET, CALL | WAGER,
        lambda f: f.habits_decide and f.best <= f.usual.best - _MARKEDLY / 2,
        N_("Going by how {known} played earlier hands, your {hand} wins only about {best} of the "
           "time here, and not the usual {usual_best}."),
    ),
    _Ground(
        "means-less", "reading-draws", CALL | VALUE, FOLD,
        lambda f: f.habits_decide and f.best >= f.usual.best + _MARKEDLY / 2,
        N_("Going by how {known} played earlier hands, your {hand} wins about {best} of the time "
           "here, and not the usual {usual_best}."),
    ),
    _Ground(
        "worth-a-wager", "value", VALUE, CHECK | CALL,
        lambda f: f.habits_decide and f.best >= max(0.5, f.usual.best + _MARKEDLY / 2),
        N_("Going by how {known} played earlier hands, your {hand} is worth {wager}: it wins about "
           "{best} of the time here, and not the usual {usual_best}."),
    ),
    # To fold or to call
    _Ground(
        "strong-draw", "reading-draws", FOLD, CALL,
        lambda f: f.price_decides and f.drew in SUGGESTED and f.category > 0,
        N_("{drew} and then bet, so folding saves a call that must win {price} of the time and "
           "would win about {best}."),
        N_("{drew} and then bet, so your {hand} wins only about {best} of the time, and a call "
           "must win {price}."),
    ),
    _Ground(
        "dear-draw", "pot-odds", FOLD, CALL,
        lambda f: f.price_decides and f.fills > 0 and not f.category,
        N_("Folding gives up a draw that costs too much: a call must win {price} of the time, and "
           "would win about {best}."),
        N_("A call must win {price} of the time, but your draw fills only {fills} and the hand "
           "wins about {best} in all."),
    ),
    _Ground(
        "bad-price", "pot-odds", FOLD, CALL,
        lambda f: f.price_decides,
        N_("Folding refuses a bad price: a call must win {price} of the time, and your {hand} "
           "would win about {best}."),
        N_("A call must win {price} of the time, and against hands that bet like this your {hand} "
           "wins only about {best}."),
    ),
    _Ground(
        "raise-behind", "position", FOLD, CALL,
        lambda f: f.raises_decide and f.staying.raised >= _SOMETIMES,
        N_("Folding avoids being caught in the middle: a player after you raises about {bet_into} "
           "of the time."),
        N_("A player after you raises about {bet_into} of the time, and your {hand} is too weak to "
           "pay again."),
    ),
    _Ground(
        "pays-again", "pot-odds", FOLD, CALL,
        lambda f: True,
        N_("Folding is cheaper: with the bets still to come a call must win {full_price} of the "
           "time, and would win about {best}."),
        N_("Your {hand} wins about {best} of the time, and with the bets that you may still have "
           "to pay, a call must win {full_price}."),
    ),
    _Ground(
        "good-price", "pot-odds", CALL, FOLD,
        lambda f: f.price_decides,
        N_("Calling takes a good price: it must win {price} of the time, and your {hand} wins "
           "about {best}."),
        N_("Folding refuses a good price: a call must win {price} of the time, and your {hand} "
           "would win about {best}."),
    ),
    _Ground(
        "paid-later", "pot-odds", CALL, FOLD,
        lambda f: True,
        N_("With what it can win in later bets, a call need win only {full_price} of the time, and "
           "yours wins about {best}."),
        N_("Folding gives up what you could win in later bets: with those a call need win only "
           "{full_price} of the time, and yours would win about {best}."),
    ),
    # For a wager
    _Ground(
        "thrown-in", "value", WAGER, CHECK,
        lambda f: f.awaits_opener and f.staying.raised < 0.5,
        N_("It opens a hand that would otherwise be thrown in about {thrown_in} of the time."),
        N_("Checking wastes a hand that can open: it is then thrown in about {thrown_in} of the "
           "time, and wins nothing."),
    ),
    _Ground(
        "folds-winner", "value", VALUE, FOLD,
        lambda f: True,
        N_("It raises for value: when it is called, your {hand} still wins about {if_called} of "
           "the time."),
        N_("Folding throws away a hand that is good enough to raise: when {wager} is called, your "
           "{hand} still wins about {if_called} of the time."),
    ),
    _Ground(
        "semi-bluff", "bluffing", BLUFF | THIN, QUIET,
        lambda f: f.folds_decide and f.fills >= _GOOD_DRAW and f.wager.all_fold >= _SOMETIMES,
        N_("It is a bluff with a draw behind it: they fold about {folds} of the time, and if not, "
           "you fill the draw {fills} of the time."),
        N_("It passes up a bluff with a draw behind it: {wager} takes the pot about {folds} of the "
           "time, and otherwise the draw fills {fills}."),
    ),
    _Ground(
        "good-bluff", "bluffing", BLUFF, QUIET,
        lambda f: f.wager.all_fold - CLEARLY >= f.needed,
        N_("It is a bluff that pays: risking {risk} to win {pot}, it must work {needed} of the "
           "time, and they fold about {folds}."),
        N_("It passes up a bluff that pays: {wager} must work {needed} of the time, and they fold "
           "about {folds}."),
    ),
    _Ground(
        "raise-or-fold", "bluffing", BLUFF | THIN, CALL,
        lambda f: f.best + CLEARLY <= f.price and f.wager.all_fold >= _SOMETIMES,
        N_("It is too weak to call with, but raising takes the pot about {folds} of the time."),
        N_("A call must win {price} of the time and your {hand} wins only about {best}, where "
           "{wager} takes the pot at once about {folds} of the time."),
    ),
    _Ground(
        "protection", "value", WAGER, CHECK | CALL,
        lambda f: f.early and f.category > 0 and f.folds_decide
        and f.wager.all_fold >= _SOMETIMES,
        N_("It makes the others pay to draw against your {hand}, and they give up about {folds} of "
           "the time."),
        N_("It lets the others draw cheaply against your {hand}, when {wager} would take the pot "
           "at once about {folds} of the time."),
    ),
    _Ground(
        "several-pay", "value", VALUE, CHECK | CALL,
        lambda f: f.wager.best_if_called < 0.5,
        N_("It builds a pot that several players may pay into, and your {hand} wins more than its "
           "share of those: about {if_called}."),
        N_("It misses value: several players may pay {wager}, and your {hand} wins more than its "
           "share against them, about {if_called}."),
    ),
    _Ground(
        "value", "value", VALUE, CHECK | CALL,
        lambda f: True,
        N_("It makes worse hands pay: it is called about {called} of the time, and your {hand} "
           "wins {if_called} of those."),
        N_("It lets worse hands off cheaply: {wager} is called about {called} of the time, and "
           "your {hand} wins {if_called} of those."),
    ),
    _Ground(
        "drives-out", "position", BLUFF | THIN, CHECK | CALL,
        lambda f: f.folds_decide,
        N_("It drives out some better hands, which lifts your chance of the pot to about {takes}, "
           "from {other_takes}."),
        N_("It lets every better hand stay, where {wager} drives some out and lifts your chance of "
           "the pot from about {other_takes} to {takes}."),
    ),
    _Ground(
        "two-ways", "bluffing", BLUFF | THIN, FOLD,
        lambda f: f.wager.all_fold >= _SOMETIMES,
        N_("It has two ways to win: they fold about {folds} of the time, and if not, your {hand} "
           "still wins {if_called}."),
        N_("Folding gives up two ways to win: {wager} takes the pot about {folds} of the time, and "
           "if it is called, your {hand} still wins {if_called}."),
    ),
    _Ground(
        "worth-playing", "pot-odds", BLUFF | THIN, FOLD,
        lambda f: True,
        N_("It fights for a pot of {pot}, and wins it about {takes} of the time."),
        N_("Folding gives up a pot of {pot} that {wager} would win about {takes} of the time."),
    ),
    _Ground(
        "bets-again", "bluffing", BLUFF | THIN, CHECK | CALL,
        lambda f: f.later_bets_decide,
        N_("It shows strength, so that a second bet after the draw is believed: that is worth "
           "about {later} chips."),
        N_("It shows no strength, where after {wager} a second bet after the draw would be "
           "believed: that is worth about {later} chips."),
    ),
    _Ground(
        "sets-the-price", "position", BLUFF | THIN, CHECK,
        lambda f: f.staying.raised > f.wager.raised + CLEARLY,
        N_("It sets your own price: it is raised only about {raised} of the time, where a check "
           "meets a bet {bet_into} of the time."),
        N_("It lets the others set the price: they then bet about {bet_into} of the time, where "
           "{wager} is raised only {raised} of the time."),
    ),
    # Against a wager
    _Ground(
        "beaten", "value", FOLD, THIN | BLUFF,
        lambda f: not f.folds_fall_short or not f.can_fold or f.category > 0,
        N_("Folding lets a beaten hand go: against those who would call a raise, your {hand} wins "
           "only about {if_called} of the time."),
        N_("It puts in {risk} from behind: it is called about {called} of the time, and your "
           "{hand} then wins only {if_called}."),
    ),
    _Ground(
        "better-hands-call", "value", CHECK | CALL, THIN | BLUFF,
        lambda f: f.worse_if_called and f.need_not_bluff,
        N_("It keeps the pot small with a hand that wins about {best} of the time as it is, and "
           "only {if_called} against those who would pay more."),
        N_("It drives out the hands that you beat: your {hand} wins about {best} of the time as it "
           "is, and only {if_called} when this is called."),
    ),
    _Ground(
        "bad-bluff", "bluffing", QUIET, BLUFF,
        lambda f: f.folds_fall_short,
        N_("It saves a bluff that would not pay: one must work {needed} of the time, and they fold "
           "only about {folds}."),
        N_("It is a bluff that does not pay: risking {risk} to win {pot}, it must work {needed} of "
           "the time, and they fold only about {folds}."),
    ),
    _Ground(
        "reopens", "position", QUIET, WAGER,
        lambda f: f.raises_decide and f.wager.raised >= _SOMETIMES,
        N_("It avoids the raise that {wager} would meet about {raised} of the time."),
        N_("It is raised about {raised} of the time, and your {hand} must then often give up the "
           "pot."),
    ),
    _Ground(
        "behind-if-called", "value", QUIET, THIN | BLUFF,
        lambda f: True,
        N_("It builds no pot for a hand that would win only about {if_called} of the time against "
           "those who pay more."),
        N_("It builds the pot for somebody else: when it is called, your {hand} wins only about "
           "{if_called} of the time."),
    ),
    _Ground(
        "trap", "position", CHECK | CALL, VALUE,
        lambda f: f.staying.raised >= 2 * _SOMETIMES,
        N_("It hides your {hand} and lets the others build the pot for you, which they do about "
           "{bet_into} of the time."),
        N_("It warns off players who would otherwise bet into your {hand} about {bet_into} of the "
           "time, and let you raise."),
    ),
    _Ground(
        "keeps-them-in", "value", CHECK | CALL, VALUE,
        lambda f: (f.early or f.staying.waiting > 0) and (f.wager.all_fold >= 0.5 or f.best >= 0.9),
        N_("It keeps in the weaker hands that could pay you later, where {wager} would end the "
           "hand about {folds} of the time."),
        N_("It drives out the weaker hands that could pay your {hand} later: they all fold about "
           "{folds} of the time."),
    ),
    _Ground(
        "meets-strength", "value", QUIET, VALUE,
        lambda f: f.wager.raised >= CLEARLY,
        N_("It keeps the pot small, where {wager} would be raised about {raised} of the time, "
           "mostly by better hands."),
        N_("It is raised about {raised} of the time, mostly by hands that beat your {hand}."),
    ),
    # Sizes
    _Ground(
        "more-folds", "bluffing", LARGER, SMALLER,
        lambda f: not f.wager.is_for_value and f.wager.all_fold - CLEARLY >= f.other.all_fold,
        N_("It is harder to call: they fold about {folds} of the time, against {other_folds} for "
           "{other}."),
        N_("It is too small to drive out better hands: they all fold only about {other_folds} of "
           "the time, against {folds} for {wager}."),
    ),
    _Ground(
        "charges-more", "value", LARGER, SMALLER,
        lambda f: f.wager.is_for_value,
        N_("It charges worse hands more: it is still called about {called} of the time, and your "
           "{hand} wins {if_called} of those."),
        N_("It charges worse hands too little: {wager} is still called about {called} of the time, "
           "and your {hand} wins {if_called} of those."),
    ),
    _Ground(
        "only-better-call", "value", SMALLER, LARGER,
        lambda f: f.wager.is_for_value
        and f.other.best_if_called + CLEARLY <= f.wager.best_if_called
        and (f.other.best_if_called + _MARKEDLY <= f.wager.best_if_called or not f.is_paid_more),
        N_("It is small enough for worse hands to call: your {hand} then wins about {if_called} of "
           "the time, against {other_if_called} for {other}."),
        N_("Only strong hands call so much: your {hand} then wins about {other_if_called} of the "
           "time, against {if_called} for {wager}."),
    ),
    _Ground(
        "more-calls", "value", SMALLER, LARGER,
        lambda f: f.wager.is_for_value and f.wager.all_fold + CLEARLY <= f.other.all_fold,
        N_("It is small enough for worse hands to pay: it is called about {called} of the time, "
           "against {other_called} for {other}."),
        N_("It scares off the hands that would pay you: it is called about {other_called} of the "
           "time, against {called} for {wager}."),
    ),
    _Ground(
        "risks-less", "bluffing", SMALLER, LARGER,
        lambda f: not f.other.is_for_value,
        N_("It risks less, and they still fold about {folds} of the time, against {other_folds} "
           "for {other}."),
        N_("It risks too much for the folds that it buys: about {other_folds}, against {folds} for "
           "{wager}."),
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
        return Contrast("pot-odds", why, why, "prizes")
    for ground in GROUNDS:
        if purposes[0] in ground.better and purposes[1] in ground.worse and ground.applies(facts):
            words = facts.in_words(names)
            told = ground.merit, ground.fault or ground.merit
            merit, fault = (_(each).format_map(words) for each in told)
            if facts.habits_decide and "{known}" not in ground.merit:
                so_far = _("{reason}, going by how {known} played earlier hands.")
                merit, fault = (
                    so_far.format(reason=as_clause(it), **words) for it in (merit, fault)
                )
            return Contrast(ground.theme, merit, fault, ground.key)
    return Contrast.general("value" if better.is_wager or worse.is_wager else "pot-odds")
