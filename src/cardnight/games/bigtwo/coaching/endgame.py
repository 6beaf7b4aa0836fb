"""Grounds for when somebody is about to go out."""

from cardnight.bigtwo.moves import Combination
from cardnight.bigtwo.scoring import Cause, Penalty, penalty
from cardnight.cards import Rank
from cardnight.games.bigtwo.coaching.comparison import Comparison, Said
from cardnight.games.bigtwo.coaching.outlook import CLOSE, NEARLY_OUT, WON, Prospect
from cardnight.games.bigtwo.words import point_count
from cardnight.words import _, ngettext

_LOST = 0.25  # with less of a chance than this, the penalty is what matters


def going_out(both: Comparison) -> Said | None:
    if both.better.rest or not both.worse.rest:
        return None
    fault = _("{move} leaves cards in a hand that you could have emptied.")
    return both.said("endgame", _("{move} empties your hand."), fault)


def certain(both: Comparison) -> Said | None:
    if both.worse.is_certain or not both.better.is_certain:
        return None
    merit = _("{move} starts a way out that nobody can stop, however the unseen cards lie.")
    return both.said("endgame", merit, _("{move} misses a way out that nobody could stop."))


def one_play_left(both: Comparison) -> Said | None:
    if not both.better.has_one_play_left or both.worse.has_one_play_left or not both.worse.rest:
        return None
    merit = _("{move} leaves you one play from going out.")
    return both.said("endgame", merit, _("{move} leaves you at least two plays from going out."))


def blocking(both: Comparison) -> Said | None:
    outlook = both.outlook
    for seat, held in sorted(outlook.in_trick.items(), key=lambda rival: rival[1]):
        if held > NEARLY_OUT:
            break
        fewer, more = _ways_out(both.better, seat), _ways_out(both.worse, seat)
        # Whoever could have gone out on an earlier play would not have passed on it.
        declined = [top for top, then in outlook.passes(seat) if then == held]
        feared = {p for p in more if not any(outlook.ranking.beats(p, top) for top in declined)}
        if feared <= fewer or not both.better.play:
            continue
        if not fewer:
            merit = _("{move} gives {name}, who is down to {held}, no chance to go out on it.")
            fault = _("{move} gives {name}, who is down to {held}, a chance to go out at once.")
            return both.said("endgame", merit, fault, **both.rival(seat))
        if held == 1:
            merit = ngettext(
                "{move} leaves only {fewer} unseen card with which {name} could go out.",
                "{move} leaves only {fewer} unseen cards with which {name} could go out.",
                len(fewer),
            )
            fault = _("{move} lets {name} go out with any of {more} unseen cards.")
            counts = {"fewer": len(fewer), "more": len(more)}
            return both.said("endgame", merit, fault, **counts, **both.rival(seat))
    return None


def _ways_out(prospect: Prospect, seat: int) -> set[Combination]:
    """The plays with which that rival could go out on what the move leaves to beat."""
    view = prospect.outlook.view
    top, held = prospect.play or view.top, view.counts[seat]
    if top is None or (prospect.play is None and (view.passed[seat] or seat == view.top_seat)):
        return set()
    return {play for play in prospect.outlook.answers(top, {seat: held}) if len(play.cards) == held}


def twos(both: Comparison, pressed: bool) -> Said | None:
    less, more = (owed.multiplier(Cause.TWOS) for owed in _penalties(both))
    if both.view.rules.play_for_places or less >= more or pressed != _is_pressed(both):
        return None
    if both.worse.chance > WON or any(card.rank is Rank.TWO for card in both.worse.cards):
        return None
    merit = _("{move} gets rid of a 2 before it can double your penalty.")
    fault = _("{move} keeps a 2 that will double your penalty if you lose.")
    if pressed:
        merit = _("{move} gets rid of a 2 before {name}, who is down to {held}, can go out.")
        fault = _("{move} keeps a 2 that doubles your penalty, with {name} down to {held}.")
    return both.said("endgame", merit, fault, **both.rival(both.outlook.nearest))


def big_penalty(both: Comparison) -> Said | None:
    less, more = _penalties(both)
    if both.view.rules.play_for_places or not _is_pressed(both):
        return None
    if less.points >= more.points or less.factors == more.factors:
        return None
    merit = _("{move} cuts your penalty to {less}, with {name} down to {held}.")
    fault = _("{move} leaves you a penalty of {more}, with {name} down to {held}.")
    owed = {"less": point_count(less.points), "more": point_count(more.points)}
    return both.said("endgame", merit, fault, **owed, **both.rival(both.outlook.nearest))


def _penalties(both: Comparison) -> tuple[Penalty, Penalty]:
    rules = both.view.rules
    return penalty(0, both.better.rest, rules), penalty(0, both.worse.rest, rules)


def _is_pressed(both: Comparison) -> bool:
    return both.better.chance < _LOST and both.view.counts[both.outlook.nearest] <= CLOSE
