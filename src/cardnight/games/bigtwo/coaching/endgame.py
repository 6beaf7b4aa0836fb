"""Grounds for when somebody is about to go out."""

from math import inf

from cardnight.bigtwo.moves import Combination, Kind
from cardnight.games.bigtwo.coaching.comparison import Comparison, Fact
from cardnight.games.bigtwo.coaching.outlook import CLOSE, Prospect
from cardnight.games.bigtwo.words import play_name
from cardnight.words import _

_HELD_AS_ONE_PLAY = {1: 1, 2: 0.4, 3: 0.1, 5: 0.02}  # how often so many last cards are
_ONE_LEAD = 3  # cards, above which a rival seldom goes out on it


def going_out(both: Comparison) -> Fact | None:
    if both.better.rest or not both.worse.rest:
        return None
    fault = _("{move} leaves cards in a hand that you could have emptied.")
    return both.fact(inf, "endgame", _("{move} empties your hand."), fault)


def certain(both: Comparison) -> Fact | None:
    better, outlook = both.better, both.outlook
    if both.worse.is_certain or not better.is_certain or better.play is None:
        return None
    merit = _("{move} starts a way out that nobody can stop.")
    fault = _("{move} misses a certain win: after the {better}, nobody can stop you.")
    if len(better.split) == 1 and better.stands == 1:
        return None  # `taking_the_lead` tells how
    higher = [p for p in better.split if outlook.ranking.beats(p, better.play)]
    top = next((p for p in higher if not outlook.answers(p, outlook.rivals)), None)
    if top and better.stands < 1:
        merit = _("{move} wins for certain: if it is beaten, your {top} takes the lead back.")
        fault = _(
            "{move} misses a certain win: play the {better}, and if it is beaten "
            "your {top} takes the lead back."
        )
    points = 2 * (1 - both.worse.chance) * both.stake
    return both.fact(points, "endgame", merit, fault, top=top and play_name(top))


def blocking(both: Comparison) -> Fact | None:
    """A rival could go out at once on what the worse move leaves to beat."""
    outlook = both.outlook
    for seat, held in sorted(outlook.in_trick.items(), key=lambda rival: rival[1]):
        fewer, more = _ways_out(both.better, seat), _ways_out(both.worse, seat)
        # Whoever could have gone out on an earlier play would not have passed on it.
        declined = [top for top, then in outlook.passes(seat) if then == held]
        feared = {p for p in more if not any(outlook.ranking.beats(p, top) for top in declined)}
        if feared <= fewer or not both.better.play or (fewer and held > 1):
            continue
        merit = _("{move} gives {name}, who is down to {held}, no chance to go out on it.")
        fault = _("{move} gives {name}, who is down to {held}, a chance to go out at once.")
        if fewer:
            merit = _("{move} cuts the cards that {name} could go out with from {more} to {fewer}.")
            fault = _(
                "{move} lets {name} go out with any of {more} unseen cards, "
                "which the {better} cuts to {fewer}."
            )
        risk = _HELD_AS_ONE_PLAY.get(held, 0) * min(len(feared - fewer) / outlook.unseen * held, 1)
        counts = {"fewer": len(fewer), "more": len(more), **both.rival(seat)}
        return both.fact(2 * risk * _worth_stopping(both), "endgame", merit, fault, **counts)
    return None


def _ways_out(prospect: Prospect, seat: int) -> set[Combination]:
    """The plays with which that rival could go out on what the move leaves to beat."""
    view = prospect.outlook.view
    top, held = prospect.play or view.top, view.counts[seat]
    if top is None or (prospect.play is None and (view.passed[seat] or seat == view.top_seat)):
        return set()
    answers = prospect.outlook.plain_answers(top, {seat: held})
    return {play for play in answers if len(play.cards) == held}


def pressing(both: Comparison) -> Fact | None:
    """A rival who is nearly out is left to win the trick, or to follow with ease."""
    better, worse, outlook = both.better, both.worse, both.outlook
    seat = min(outlook.in_trick, key=outlook.rivals.__getitem__, default=None)
    if seat is None or better.play is None or (held := outlook.rivals[seat]) > CLOSE:
        return None
    stopped = outlook.chance_to_stand(better.play, {seat: held})
    counts = {}
    if worse.play is None:
        if seat != both.view.top_seat:
            return None
        merit = _("{move} fights {name}, who is down to {held}, for the lead.")
        fault = _("{move} does nothing to stop {name}, who is down to {held}, from leading next.")
    elif better.play.kind is worse.play.kind is Kind.SINGLE:
        stopped -= outlook.chance_to_stand(worse.play, {seat: held})
        fewer, more = (outlook.threats(play, {seat: held}) for play in (better.play, worse.play))
        counts = {"fewer": fewer, "more": more}
        if more < 1.5 * fewer + 1:
            return None
        stopped += (more - fewer) / outlook.unseen
        merit = _("{move} is hard for {name}, who is down to {held}, to get past.")
        fault = _(
            "{move} is too easy for {name}, who is down to {held}: "
            "{more} unseen cards beat it, against {fewer} for the {better}."
        )
        if not fewer:
            fault = _("{move} lets in {name}, who is down to {held} and cannot beat the {better}.")
    else:
        return None
    points = stopped * _worth_stopping(both) / held * (1 if held <= _ONE_LEAD else 0.5)
    theme = both.passing_or("endgame")
    return both.fact(points, theme, merit, fault, **counts, **both.rival(seat))


def _worth_stopping(both: Comparison) -> float:
    """One's own chance to win, and the cards that one could still shed."""
    return both.better.chance * both.stake + 0.3 * both.better.penalty.points
