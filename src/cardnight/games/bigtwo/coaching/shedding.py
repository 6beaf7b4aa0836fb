"""Grounds about the shape of the hand that each move leaves, as it is split into plays."""

from cardnight.bigtwo.moves import Combination, Kind
from cardnight.bigtwo.ranking import is_bomb
from cardnight.cards import Rank
from cardnight.games.bigtwo.coaching.comparison import Comparison, Fact, named
from cardnight.games.bigtwo.coaching.outlook import Prospect, is_like
from cardnight.games.bigtwo.words import play_name
from cardnight.words import _

_HIGH = 0.2  # the control of a play that one might think of saving


def breaking(both: Comparison) -> Fact | None:
    better, worse = both.better, both.worse
    # Top cards are worth as much apart, and `saving` speaks of them.
    broken = [
        group
        for group in worse.broken_from(better)
        if not (both.outlook.is_two_winners(group) and (not better.play or _is_two(group)))
    ]
    if not broken:
        return None
    group = broken[-1]
    singles = (play for play in worse.split if play.kind is Kind.SINGLE and not _is_two(play))
    stranded = [play for play in singles if play.key in group.cards]
    more, fewer = len(worse.split), len(better.split)
    merit = _("{move} keeps your {group} together.")
    if group == better.play:
        merit = _("{move} leaves {fewer} plays to make, and not {more}.")
        if more <= fewer or fewer < 2:
            return None
    if is_bomb(group, both.view.rules):
        fault = _("{move} breaks your {group}, a bomb that could win the lead at any time.")
    elif more > fewer + bool(stranded):
        fault = _("{move} breaks your {group}, and leaves {more} plays to make instead of {fewer}.")
    elif stranded:
        fault = _("{move} breaks your {group}, and leaves the {stranded} to be played alone.")
    else:
        fault = _("{move} breaks your {group}, and leaves you no nearer to going out.")
    # A pass leaves a play more to make, so a play that breaks even has gained nothing.
    leads = max(worse.burden - better.burden + 0.6 * (better.play is None), 0.1) + 0.3
    if group.is_bomb:
        leads += better.control - worse.control
    facts = {"group": play_name(group), "stranded": named(stranded), "more": more, "fewer": fewer}
    return both.fact(leads * both.lead_worth, both.passing_or("splitting"), merit, fault, **facts)


def fewer_plays(both: Comparison) -> Fact | None:
    better, worse = both.better, both.worse
    more, fewer = len(worse.split), len(better.split)
    if better.play is None or not 0 < fewer < more:
        return None
    leads = max(worse.burden - better.burden, 0.4)
    top = max(better.split, key=both.outlook.control)
    merit = _("{move} leaves {fewer} plays to make, and not {more}.")
    fault = _("{move} leaves {more} plays to make, while the {better} leaves {fewer}.")
    if fewer == 1:
        merit = _("{move} leaves only the {top} to go out with.")
        fault = _("{move} leaves {more} plays, while after the {better} you need just one.")
        leads += 0.5
    elif worse.play is None and worse.keeps(better.play) and not better.broken_from(worse):
        merit = _("{move} has to go some time, and playing it now breaks nothing.")
        fault = _(
            "{move} wastes a free turn: shedding the {better} breaks nothing, "
            "and leaves {fewer} plays instead of {more}."
        )
        if _HIGH < both.outlook.control(better.play) < both.outlook.control(top):
            fault = _(
                "{move} wastes a turn: you can spare the {better}, "
                "since you still have your {top} to win the lead."
            )
    facts = {"more": more, "fewer": fewer, "top": play_name(top)}
    return both.fact(leads * both.lead_worth, both.passing_or("splitting"), merit, fault, **facts)


def low_cards(both: Comparison) -> Fact | None:
    """The worse move leaves a lower play where the better leaves a higher one of that kind."""
    better, worse, outlook = both.better, both.worse, both.outlook
    left, instead = _only_in(worse, better), _only_in(better, worse)
    choices = [
        (outlook.burden(low) - outlook.burden(high), low, high)
        for kind in Kind
        for low in [play for play in left if play.kind is kind][:1]
        for high in [play for play in instead if play.kind is kind][:1]
        if not outlook.is_top(high)
    ]
    if not choices or better.play is None or worse.play is None:
        return None
    leads, low, high = max(choices, key=lambda choice: choice[0])
    merit = _("{move} leaves you the {high}, which is easier to get rid of than the {low}.")
    fault = _("{move} leaves you the {low}, which is harder to get rid of than the {high}.")
    if is_like(high, worse.play):
        fault = _(
            "{move} is higher than you need, and leaves you the {low}, "
            "which is harder to get rid of."
        )
    plays = {"low": play_name(low), "high": play_name(high)}
    return both.fact(1.5 * leads * both.lead_worth, "splitting", merit, fault, **plays)


def _only_in(one: Prospect, other: Prospect) -> list[Combination]:
    names = set(map(play_name, other.parts))
    return sorted((p for p in one.parts if play_name(p) not in names), key=lambda p: p.strength)


def _is_two(play: Combination) -> bool:
    return play.key.rank is Rank.TWO
