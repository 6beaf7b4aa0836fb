"""Grounds about who wins this trick, and what is kept to win later ones."""

from cardnight.bigtwo.moves import Combination, Kind
from cardnight.bigtwo.ranking import is_bomb
from cardnight.bigtwo.scoring import penalty
from cardnight.cards import Card, Rank
from cardnight.games.bigtwo.coaching.comparison import UNLIKELY, Comparison, Fact, named
from cardnight.games.bigtwo.coaching.outlook import CLOSE, Outlook, Prospect, is_like
from cardnight.games.bigtwo.words import play_name
from cardnight.words import _, listed, ngettext
from cardnight.words.cards import card_label, rank_plural

_FAIR_CHANCE = 0.25  # to win a trick
_GOOD_CHANCE = 0.5
_NEARLY_SURE = 0.95  # to win the round
_FEW = 5  # cards
_SOME_CONTROL = 0.12  # the least that is worth saving
_TOO_LOW_TO_FOLLOW = range(Rank.THREE, Rank.SEVEN)


def taking_the_lead(both: Comparison) -> Fact | None:
    better, worse, outlook = both.better, both.worse, both.outlook
    gained = better.stands - worse.stands
    if better.play is None or not better.rest or better.stands < _FAIR_CHANCE or gained <= 0:
        return None
    beaten = _what_beats(better.play, outlook)
    if not beaten:
        return None
    following = _needs_the_lead(better)
    wins_anyway = worse.chance > min(better.chance, _NEARLY_SURE)
    if len(better.weak) <= 1 and wins_anyway:
        merit = _("{move} goes for a quicker and bigger win: {beaten}.")
        fault = _("{move} gives the others time to shed cards, which shrinks your win: {beaten}.")
        theme, worth = "endgame", 0.3 * both.stake
    elif len(better.split) == 1:
        merit = _("{move} is your way out: {beaten}, and then you go out with the {next}.")
        fault = _("{move} misses your way out: {beaten}, and then you go out with the {next}.")
        theme, worth = "endgame", both.stake * max(1 - worse.chance, 0.3)
    elif len(better.weak) <= 1:
        merit = _("{move} is your way out: {beaten}, and then few cards or none beat your {tops}.")
        fault = _(
            "{move} misses your way out: {beaten}, and then few cards or none beat your {tops}."
        )
        theme, worth = "endgame", both.stake * max(1 - worse.chance, 0.3) * 0.7
    elif both.view.top is None and len(better.cards) > len(worse.cards):
        return None  # what counts is `using_the_lead`
    else:
        merit = _("{move} fights for the lead, which you need for your {next}: {beaten}.")
        fault = _("{move} gives up the trick: {beaten}, and you could then lead your {next}.")
        if worse.play and is_like(worse.play, following):
            fault = _("{move} can wait until you have won this trick, and {beaten}.")
        elif worse.play:
            fault = _("{move} risks the lead, which you need for your {next}, while {beaten}.")
        kept = tuple(card for card in better.rest if card not in following.cards)
        saved = better.penalty.points - penalty(0, kept, both.view.rules).points
        shed = 0.4 * saved * (1 - both.chance) * both.score_worth
        theme, worth = "counting", both.lead_worth * (1.1 + len(following.cards) / 10) + shed
    tops = named(play for play in better.split if play != following)
    plays = {"beaten": beaten, "next": play_name(following), "tops": tops}
    return both.fact(gained * worth, theme, merit, fault, **plays)


def _what_beats(play: Combination, outlook: Outlook) -> str:
    """A clause, `only the 2♥ beats the 2♦`, or nothing if it is not so hard to beat."""
    keys = [answer.key for answer in outlook.plain_answers(play, outlook.in_trick)]
    names = list(dict.fromkeys(rank_plural(key.rank) for key in keys))
    if not outlook.answers(play, outlook.in_trick):
        told = _("nobody can beat the {play}")
    elif not keys:
        told = _("only a bomb beats the {play}")
    elif play.kind is Kind.SINGLE and len(keys) > 2:
        told = _("only {count} unseen cards beat the {play}") if len(keys) <= _FEW else ""
    elif play.kind is Kind.SINGLE:
        told, names = _("only the {answers} beats the {play}"), list(map(card_label, keys))
    elif play.kind is Kind.PAIR and len(names) <= 2:
        told = _("only a higher pair of {answers} beats your {play}")
    elif outlook.chance_to_stand(play, outlook.in_trick) > _GOOD_CHANCE:
        told = _("few unseen plays beat the {play}")
    else:
        told = ""
    answers = listed(names, alternatives=True)
    return told.format(play=play_name(play), count=len(keys), answers=answers)


def _needs_the_lead(prospect: Prospect) -> Combination:
    """The play left that is hardest to make by following: the longest, and then the lowest."""
    plays = prospect.weak or prospect.split
    if len(prospect.weak) > 1:
        plays = [play for play in prospect.split if play in plays or len(play.cards) == 5]
    return max(plays, key=lambda play: (not play.is_bomb, len(play.cards), -play.strength))


def saving(both: Comparison) -> Fact | None:
    """The worse move spends what would win the lead later."""
    better, worse, outlook = both.better, both.worse, both.outlook
    if worse.play is None or not worse.rest:
        return None
    spent = [
        *(play for play in better.split if set(play.cards) <= set(worse.cards)),
        *(outlook.single(card) for card in worse.cards if _is_spare(card, better)),
    ]
    if len(worse.cards) > 3 and better.keeps(worse.play):
        spent = [worse.play]
    top = max(spent, key=outlook.control, default=None)
    if top is None or outlook.control(top) < _SOME_CONTROL:
        return None
    lost = min(better.control - worse.control, outlook.control(top))
    if len(worse.cards) == 1:  # the split may hide it in a combination
        lost = outlook.control(top) - (outlook.control(better.play) if better.play else 0)
    top = _top_pair_broken(both) or top
    merit = _("{move} saves your {top} to win the lead back later.")
    return both.fact(
        1.3 * lost * both.lead_worth,
        both.passing_or("lead"),
        merit,
        _too_soon(both, top) if better.play else both.admitting_a_danger(_too_soon(both, top)),
        top=play_name(top),
        next=play_name(_needs_the_lead(worse)),
        higher=outlook.threats(top, outlook.in_trick),
        plays=len(worse.split),
        weak=named(worse.weak[:2]),
        **both.rival(outlook.nearest),
    )


def _is_spare(card: Card, prospect: Prospect) -> bool:
    """It is kept, and could be played alone. A 2 is worth taking out of five cards for that."""
    is_in_five = any(card in play.cards and len(play.cards) == 5 for play in prospect.split)
    return card in prospect.rest and (card.rank is Rank.TWO or not is_in_five)


def _top_pair_broken(both: Comparison) -> Combination | None:
    """Its other card is left, so what goes is the pair. Twos are worth as much apart."""
    pairs = (play for play in both.worse.broken_from(both.better) if play.kind is Kind.PAIR)
    tops = (pair for pair in pairs if pair.key.rank is not Rank.TWO and both.outlook.is_top(pair))
    return next(tops, None) if len(both.worse.cards) == 1 else None


def _too_soon(both: Comparison, top: Combination) -> str:
    better, worse, outlook = both.better, both.worse, both.outlook
    higher, weak = outlook.threats(top, outlook.in_trick), len(worse.weak)
    if top == _top_pair_broken(both):
        return _("{move} breaks your {top}, and that could later win the lead for your {next}.")
    if top != worse.play:
        return _("{move} uses up your {top}, which you need to win the lead for your {next}.")
    if outlook.is_two_winners(top):
        return _("{move} spends on one trick two cards that could each win the lead back.")
    if better.play and better.play.kind is top.kind and better.play.strength < top.strength:
        told = _(
            "{move} is more than you need: play the {better}, "
            "and save the {top} to win the lead back later."
        )
        if both.view.top is None:
            told = _("{move} can wait: lead the {better}, and save the {top} to win the lead back.")
        return both.admitting_a_break(told)
    if higher and top.kind is Kind.SINGLE and (worse.stands < _GOOD_CHANCE or weak <= 1):
        return ngettext(
            "{move} goes too soon: {higher} unseen card still beats it, "
            "and later it could win the lead for your {next}.",
            "{move} goes too soon: {higher} unseen cards still beat it, "
            "and later it could win the lead for your {next}.",
            higher,
        )
    if worse.stands < _GOOD_CHANCE:
        return _("{move} may well be beaten now, and later could win the lead for your {next}.")
    if weak <= 1:
        return _("{move} is not needed yet: kept, it can win the lead when you choose.")
    if weak == len(worse.split):
        return _("{move} goes too soon: it leaves {plays} plays, and no top one to win the lead.")
    return _(
        "{move} goes too soon: you still have the {weak} to shed, "
        "and will need it to win the lead back."
    )


def winning_back(both: Comparison) -> Fact | None:
    """The better lead is of a kind in which the hand holds a top play."""
    better, worse, outlook = both.better, both.worse, both.outlook
    lead, other = better.play, worse.play
    if both.view.top or lead is None or other is None or lead.kind is other.kind:
        return None
    top, own = _wins_back(better), _wins_back(worse)
    if top is None:
        return None
    merit = _("{move} starts a trick that your {top} can win back.")
    fault = _(
        "{move} may lose you the lead, while leading the {better} starts a trick "
        "that your {top} can win back."
    )
    leads = outlook.control(top) - (outlook.control(own) if own else 0)
    if own or len(other.cards) == 5 or worse.stands > _GOOD_CHANCE:
        if not better.keeps(other):
            return None
        leads = max(leads, 0.1)
        fault = _(
            "{move} can wait: shed the {better} first, while your {top} can win the lead back."
        )
    return both.fact(leads * both.lead_worth, "lead", merit, fault, top=play_name(top))


def staying_in(both: Comparison) -> Fact | None:
    """A pass gives up a trick that the better move contests, with a top play behind it."""
    better = both.better
    top = _wins_back(better) if better.play and both.worse.play is None else None
    if top is None:
        return None
    merit = _("{move} keeps you in a trick that your {top} can win.")
    fault = _(
        "{move} gives up a trick that you could win: "
        "follow with the {better}, and you still have your {top} if that is beaten."
    )
    points = 0.35 * both.outlook.control(top) * both.lead_worth
    return both.fact(points, "passing", merit, both.admitting_a_break(fault), top=play_name(top))


def _wins_back(prospect: Prospect) -> Combination | None:
    """The highest play left that could follow in the trick, if it has a fair chance to win it."""
    outlook, lead = prospect.outlook, prospect.play
    assert lead is not None
    halves = (outlook.single(play.key) for play in prospect.split if 1 < len(play.cards) < 5)
    plays = (*prospect.split, *filter(outlook.is_top, halves))
    higher = (p for p in plays if outlook.ranking.beats(p, lead))
    top = max(
        (p for p in higher if not is_bomb(p, outlook.view.rules)),
        key=lambda play: play.strength,
        default=None,
    )
    return top if top and outlook.control(top) > _FAIR_CHANCE else None


def using_the_lead(both: Comparison) -> Fact | None:
    """The worse lead holds back a long or a low play, which is hard to make by following."""
    better, worse = both.better, both.worse
    if both.view.top or better.play is None or not worse.keeps(better.play):
        return None
    if len(better.cards) > len(worse.cards):
        leads = 0.7 if len(better.cards) == 5 else 0.4
    elif better.play.key.rank in _TOO_LOW_TO_FOLLOW and len(better.cards) < len(worse.cards):
        leads = 0.1
    else:
        return None
    merit = _("{move} uses the lead on a play that is hard to make without it.")
    fault = _("{move} wastes the lead: without it, you may never get to play your {better}.")
    return both.fact(leads * both.lead_worth, "lead", merit, fault)


def playing_high(both: Comparison) -> Fact | None:
    """The better move is higher, so that the others must answer with high cards, or pass."""
    better, worse, outlook = both.better, both.worse, both.outlook
    high, low = better.play, worse.play
    if high is None or low is None or high.kind is not low.kind:
        return None
    shut_out = outlook.threats(low, outlook.in_trick) - outlook.threats(high, outlook.in_trick)
    if shut_out <= 0:
        return None
    share = shut_out / (outlook.unseen if high.kind is Kind.SINGLE else 20)
    points = share * len(outlook.in_trick) * both.lead_worth / 4
    can_wait = better.keeps(low) and len(better.weak) < len(better.split)
    big = [held for held in outlook.in_trick.values() if outlook.big_from(held)]
    above = [
        p for p in reversed(better.split) if p.kind is high.kind and p.strength > high.strength
    ]
    promoted = [p for p in above if p.key.rank is not Rank.TWO and outlook.control(p) < 1][:2]
    merit = _("{move} draws out the high cards that could beat your {promoted} later.")
    if big and can_wait and better.chance >= UNLIKELY and min(outlook.rivals.values()) > CLOSE:
        points += 0.4 * share * sum(big) * better.chance * both.score_worth
        merit = _("{move} helps to hold the others at {step} cards or more, which pay {extra}.")
        fault = _(
            "{move} can be led later, while playing the {better} helps to hold "
            "the others at {step} cards or more, which pay you {extra}."
        )
    elif promoted and can_wait:
        fault = _(
            "{move} can be led later, while playing the {better} draws out "
            "the high cards that could beat your {promoted}."
        )
    elif promoted:
        fault = _(
            "{move} is beaten cheaply, while playing the {better} draws out "
            "the high cards that could beat your {promoted}."
        )
    else:
        merit = _("{move} makes the others spend high cards, or leave you the lead.")
        fault = _(
            "{move} is beaten cheaply, while playing the {better} makes the others "
            "spend high cards or leave you the lead."
        )
    penalties = both.big_hand(min(big, default=0))
    return both.fact(points, "counting", merit, fault, promoted=named(promoted), **penalties)
