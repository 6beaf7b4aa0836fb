"""Grounds about the size of the score: one's own penalty in a loss, and the others' in a win."""

from cardnight.bigtwo.moves import Kind
from cardnight.bigtwo.scoring import Cause
from cardnight.cards import Rank
from cardnight.games.bigtwo.coaching.comparison import UNLIKELY, Comparison, Fact, named
from cardnight.games.bigtwo.coaching.outlook import CLOSE
from cardnight.games.bigtwo.words import card_count, play_name
from cardnight.words import _
from cardnight.words.cards import card_label

_LIKELY = 0.6  # to win the round
_DOUBLERS = (Cause.TWOS, Cause.FOUR_HELD, Cause.STRAIGHT_FLUSH_HELD)


def doubled(both: Comparison) -> Fact | None:
    """The worse move keeps a 2, or a bomb, that doubles the penalty."""
    better, worse, nearest = both.better, both.worse, both.outlook.nearest
    cause = _doubler_kept(both)
    if cause is None:
        return None
    twos = [card for card in better.cards if card.rank is Rank.TWO and card in worse.rest]
    kept = card_label(twos[0]) if cause is Cause.TWOS else _("bomb")
    merit = _("{move} gets rid of what would double your penalty if you lose.")
    fault = _("{move} keeps the {kept}, which doubles your penalty if you lose.")
    if both.view.counts[nearest] <= CLOSE:
        fault = _(
            "{move} risks being caught with the {kept}, which doubles your penalty, "
            "with {name} down to {held}."
        )
    elif better.chance < UNLIKELY:
        fault = _(
            "{move} keeps the {kept}, which doubles your penalty, "
            "in a round that you win only about {chance} of the time."
        )
    # Unlike a low card, it can usually be played later.
    caught = max(_soon(both) ** 1.5, 0.25 * (better.chance < UNLIKELY))
    points = _if_lost(both, worse.penalty.points / 2) * caught
    fault = both.admitting_a_break(fault)
    return both.fact(points, "endgame", merit, fault, kept=kept, **both.rival(nearest))


def _doubler_kept(both: Comparison) -> Cause | None:
    less, more = both.better.penalty, both.worse.penalty
    return next((each for each in _DOUBLERS if more.multiplier(each) > less.multiplier(each)), None)


def big_hand(both: Comparison) -> Fact | None:
    """The worse move leaves more cards, and so many that the penalty is multiplied."""
    better, worse = both.better, both.worse
    fewer, more = len(better.rest), len(worse.rest)
    step = both.outlook.big_from(more)
    if not step or fewer >= more or better.chance >= _LIKELY:
        return None
    if fewer < step:
        merit = _("{move} takes you under {step} cards, so that you no longer pay {extra}.")
        fault = _(
            "{move} leaves you {more} cards, which pay {extra} if you lose, "
            "while playing the {better} takes you under {step}."
        )
        nearer = 1.0
    elif _doubler_kept(both):
        return None  # that is saved at once, and this only later
    else:
        merit = _("{move} brings you nearer to escaping the penalty for {step} cards or more.")
        fault = _if_guarding(both) or _(
            "{move} leaves you {more} cards, which pay {extra} if you lose, "
            "while shedding the {better} is a step towards getting under {step}."
        )
        nearer = 0.6 * (more - fewer) / (more - step + 1)
    return _shedding(both, nearer / 2, merit, fault)


def lost_round(both: Comparison) -> Fact | None:
    """In a round that is probably lost, the worse move leaves more cards to pay for."""
    better, worse = both.better, both.worse
    if len(better.rest) >= len(worse.rest) or better.chance >= UNLIKELY:
        return None
    merit = _("{move} sheds {shed} in a round that you win only about {chance} of the time.")
    fault = _if_guarding(both) or _(
        "{move} leaves you {more} cards to pay for instead of {fewer}, "
        "in a round that you win only about {chance} of the time."
    )
    return _shedding(both, 0, merit, fault)


def _shedding(both: Comparison, bonus: float, merit: str, fault: str) -> Fact | None:
    """`bonus` is the share of the penalty that is saved besides the cards themselves."""
    better, worse = both.better, both.worse
    fewer, more = len(better.rest), len(worse.rest)
    if better.penalty.points >= worse.penalty.points:
        return None
    saved = worse.penalty.points * ((more - fewer) / more + bonus)
    return both.fact(
        _if_lost(both, saved) * (0.25 + 0.5 * _soon(both)),
        both.passing_or("endgame"),
        merit,
        fault,
        shed=card_count(len(better.cards)),
        guarded=_guarded(both),
        more=more,
        fewer=fewer,
        **both.big_hand(more),
    )


def _if_guarding(both: Comparison) -> str:
    """The fault of a move that keeps a combination whole, which is no reason to make it."""
    worse = both.worse
    if not _guarded(both):
        return ""
    has_a_two = any(card.rank is Rank.TWO for card in worse.rest)
    if len(worse.weak) == len(worse.split) and not has_a_two:
        return _(
            "{move} guards your {guarded}, but with no top play to win the lead "
            "you may be caught with all {more} cards."
        )
    if worse.chance >= UNLIKELY:
        return ""
    if both.outlook.big_from(len(worse.rest)):
        return _(
            "{move} guards your {guarded}, but you win this round only about {chance} of the time, "
            "so work down to under {step} cards, or you pay {extra}."
        )
    return _(
        "{move} guards your {guarded}, but you win this round only about {chance} of the time, "
        "so it is better to shed what you can."
    )


def _guarded(both: Comparison) -> str:
    broken = both.better.broken_from(both.worse)
    straights = [group for group in both.worse.split if group.kind is Kind.STRAIGHT]
    if len(straights) == 2 and set(straights) & set(broken):
        return _("two straights")
    return named(broken[-1:])


def _if_lost(both: Comparison, points: float) -> float:
    return points * (1 - both.chance) * both.score_worth


def _soon(both: Comparison) -> float:
    """Roughly how often the round ends before there is another chance."""
    return min(2 / both.view.counts[both.outlook.nearest], 1)


def big_finish(both: Comparison) -> Fact | None:
    """The worse move spends the 2 or the bomb that would double a win."""
    better, worse = both.better, both.worse
    if not both.view.rules.going_out_doubles or better.chance < _LIKELY:
        return None
    kept, left = (
        [play for play in each.split if play.is_bomb or play.key.rank is Rank.TWO]
        for each in (better, worse)
    )
    spent = [play for play in kept if play.key in worse.cards]
    if not spent or len(left) >= min(len(kept), 2):
        return None
    merit = _("{move} keeps your {last} to go out on, which doubles your win.")
    fault = _("{move} uses up your {last}, and going out on that would double your win.")
    if spent[-1] == worse.play:
        fault = _("{move} is better kept for last: going out on it doubles your win.")
    points = 1.5 * better.chance * both.prize * both.score_worth / len(better.split) / len(kept)
    return both.fact(points, "endgame", merit, fault, last=play_name(spent[-1]))
