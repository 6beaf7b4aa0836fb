"""Grounds about who wins this trick, and what is kept to win later ones."""

from cardnight.bigtwo.moves import Kind
from cardnight.cards import Rank
from cardnight.games.bigtwo.coaching.comparison import Comparison, Said
from cardnight.games.bigtwo.coaching.outlook import CLOSE, WON
from cardnight.games.bigtwo.words import kind_name, play_name
from cardnight.words import _, ngettext
from cardnight.words.cards import card_label, rank_plural

_MUCH_FEWER = 0.75
_HIGH = (*range(Rank.TEN, Rank.ACE + 1), Rank.TWO)


def sure_trick(both: Comparison) -> Said | None:
    better, worse, outlook = both.better, both.worse, both.outlook
    if better.play is None or better.threats or (worse.play and not worse.threats):
        return None
    # A play of five cards is the hardest to make without the lead.
    five = next((p for p in better.split if len(p.cards) == 5 and not p.is_bomb), None)
    merit = _("{move} cannot be beaten, so you lead next.")
    if five:
        merit = _("{move} cannot be beaten, so you can lead your {five} next.")
    fault = _("{move} can be beaten, so the lead may go to somebody else.")
    if outlook.answers(better.play, outlook.in_trick):
        if worse.play and worse.play.is_bomb:
            return None
        merit = _("{move} can be beaten only by a bomb, so you should lead next.")
        if five:
            merit = _("{move} can be beaten only by a bomb, and you need the lead for your {five}.")
        fault = _("{move} can be beaten without a bomb, so the lead may go to somebody else.")
    if worse.play is None:
        fault = _("{move} gives up a trick that you could win, and the lead with it.")
    return both.said("counting", merit, fault, five=five and play_name(five))


def saving(both: Comparison) -> Said | None:
    better, worse, outlook = both.better, both.worse, both.outlook
    is_as_dear = better.play and len(better.cards) < 5 and outlook.is_top(better.play)
    if worse.play is None or is_as_dear or worse.chance > WON:
        return None
    spent = [
        *(play for play in reversed(better.split) if set(play.cards) <= set(worse.cards)),
        *(outlook.single(card) for card in reversed(worse.cards) if card in better.rest),
        *filter(worse.breaks, reversed(better.split)),
    ]
    top, theme = next(filter(outlook.is_top, spent), None), both.passing_or("lead")
    if top is None:
        return None
    if top == worse.play and outlook.is_two_winners(top):
        merit = _("{move} saves your {ranks}, each of which could win the lead back by itself.")
        fault = _("{move} spends on one trick two cards that could each win the lead back.")
        return both.said(theme, merit, fault, ranks=rank_plural(top.key.rank))
    merit = _("{move} saves your {top} to win the lead back later.")
    fault = _("{move} uses up your {top}, which could win the lead back later.")
    if top == worse.play and not (better.play and outlook.is_top(better.play)):
        fault = _("{move} goes too soon: it could win the lead back when you need it more.")
    elif not set(top.cards) <= set(worse.cards):
        fault = _("{move} breaks your {top}, which could win the lead back later.")
    return both.said(theme, merit, fault, top=play_name(top))


def contesting(both: Comparison) -> Said | None:
    seat = both.view.top_seat
    if both.worse.play or seat is None or not 0 < both.view.counts[seat] <= CLOSE:
        return None
    merit = _("{move} fights {name}, who is down to {held}, for the lead.")
    fault = _("{move} does nothing to stop {name}, who is down to {held}, from leading next.")
    return both.said("passing", merit, fault, **both.rival(seat))


def winning_back(both: Comparison) -> Said | None:
    lead, other, outlook = both.better.play, both.worse.play, both.outlook
    if both.view.top or lead is None or other is None or lead.kind is other.kind:
        return None
    higher = [p for p in both.better.split if p.kind is lead.kind and p.strength > lead.strength]
    alike = [other, *(play for play in both.worse.plays if play.kind is other.kind)]
    if not higher or not outlook.is_top(higher[-1]) or any(map(outlook.is_top, alike)):
        return None
    merit = _("{move} starts a trick that your {top} can win back.")
    fault = _("{move} starts a trick that you have no top {kind} to win back.")
    return both.said("lead", merit, fault, top=play_name(higher[-1]), kind=kind_name(other.kind))


def higher(both: Comparison) -> Said | None:
    better, worse = both.better, both.worse
    if not (better.play and worse.play and both.outlook.ranking.beats(better.play, worse.play)):
        return None
    if better.threats >= _MUCH_FEWER * worse.threats:
        return None
    if better.play.kind is not Kind.SINGLE:
        merit = _("{move} is harder to beat, so it is more likely to win you the lead.")
        fault = _("{move} is easier to beat, so it is less likely to win you the lead.")
        return both.said("lead", merit, fault)
    merit = ngettext(
        "{move} makes the others pay more to follow: {fewer} unseen card beats it, not {more}.",
        "{move} makes the others pay more to follow: {fewer} unseen cards beat it, not {more}.",
        better.threats,
    )
    fault = _("{move} lets the others follow cheaply: {more} unseen cards beat it.")
    return both.said("counting", merit, fault, fewer=better.threats, more=worse.threats)


def cheaper(both: Comparison) -> Said | None:
    better, worse, place = both.better, both.worse, both.outlook.ranking.place
    spent = [card for card in worse.cards if card not in better.cards]
    instead = [card for card in better.cards if card not in worse.cards]
    if worse.play is None or not spent or (instead and place[instead[-1]] > place[spent[-1]]):
        return None
    merit = _("{move} keeps your {kept} for a later trick.")
    fault = _("{move} spends your {kept}, which you could keep for a later trick.")
    kept = card_label(spent[-1])
    if len(spent) == len(worse.cards):
        kept = play_name(worse.play)
        fault = _("{move} spends higher cards than you need to.")
    elif len(better.cards) != len(worse.cards):
        return None
    if better.play is None:
        if worse.play.key.rank not in _HIGH:
            return None
        merit = _("{move} keeps your {kept} until more of the cards above it have gone.")
        fault = _("{move} may be spent for nothing, since it can still be beaten.")
        if not worse.threats:
            return None
    return both.said(both.passing_or("lead"), merit, fault, kept=kept)
