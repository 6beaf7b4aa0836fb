"""The plan for a hand, and what the others' passes suggest."""

from collections.abc import Iterator, Sequence

from cardnight.bigtwo.events import Played
from cardnight.bigtwo.moves import Combination, Kind
from cardnight.bigtwo.view import View
from cardnight.cards import Rank
from cardnight.games.bigtwo.arranging import as_held
from cardnight.games.bigtwo.coaching.outlook import Outlook, outlook_of
from cardnight.games.bigtwo.words import kind_name, play_name
from cardnight.scene import Insight
from cardnight.words import _, listed, ngettext, paragraph

# Anybody might pass on a higher one, to save the few cards that beat it.
_TELLING = range(Rank.THREE, Rank.QUEEN)


def insights(view: View, names: Sequence[str]) -> tuple[Insight, ...]:
    outlook = outlook_of(view)
    reads = (_read(outlook, seat, names[seat]) for seat in outlook.rivals)
    return (*_plan(outlook), *filter(None, reads))


def _plan(outlook: Outlook) -> Iterator[Insight]:
    view = outlook.view
    if outlook.certain:
        # They load NumPy, which a launch must not.
        from cardnight.bigtwo.bots.certainty import way_out
        from cardnight.bigtwo.bots.encoding import EncodedView

        encoded = EncodedView(view)
        plays = filter(None, map(outlook.ranking.combination, way_out(view, encoded)))
        told = _("Nobody can stop you. Play these in order, and look again if anybody beats one.")
        if len(groups := tuple(play.cards for play in plays)) > 1:
            yield Insight(_("A certain way out"), told, groups)
        return
    split = outlook.split(view.hand)
    if len(split) > 1:
        singles = sum(play.kind is Kind.SINGLE for play in split)
        told = ngettext(
            "Your hand splits into {plays} plays, and {singles} of them is a single.",
            "Your hand splits into {plays} plays, and {singles} of them are singles.",
            singles,
        )
        if singles == len(split):
            told = _("Your hand splits into {plays} singles.")
        elif not singles:
            told = _("Your hand splits into {plays} plays, with no single among them.")
        groups = tuple(map(as_held, split))
        yield Insight(_("Your plan"), told.format(plays=len(split), singles=singles), groups)
        yield _winners(outlook, [play for play in reversed(split) if outlook.is_top(play)])


def _winners(outlook: Outlook, tops: Sequence[Combination]) -> Insight:
    sure = [play for play in tops if not outlook.answers(play, outlook.rivals)]
    but_bombs = [p for p in tops if p not in sure and not outlook.threats(p, outlook.rivals)]
    likely = [play for play in tops if outlook.threats(play, outlook.rivals)]
    sentences = [
        told.format(plays=listed(map(play_name, plays), alternatives=True))
        for told, plays in (
            (_("Nobody can beat your {plays}."), sure),
            (_("Only a bomb can beat your {plays}."), but_bombs),
            (_("Few unseen plays beat your {plays}."), likely),
        )
        if plays
    ]
    told = paragraph(*sentences) or _("None of your plays is likely to win a trick yet.")
    groups = tuple(play.cards for play in (*sure, *but_bombs, *likely))
    return Insight(_("Winning the lead back"), told, groups)


def _read(outlook: Outlook, seat: int, name: str) -> Insight | None:
    view, held = outlook.view, outlook.rivals[seat]
    title = _("What {name} may hold").format(name=name)
    if held == len(view.unseen):
        told = _("Every card was dealt, so {name} holds all that you have not seen.")
        groups = tuple(map(as_held, outlook.split(view.unseen)))
        return Insight(title, told.format(name=name), groups)

    passes = sorted(outlook.passes(seat), key=lambda each: each[0].strength)
    for top, then in passes:
        if then == held == 1 and top.kind is Kind.SINGLE:
            lower = tuple(c for c in view.unseen if outlook.ranking.mask([c]) < top.mask)
            told = _("{name} passed on the {play} with one card left, so it should be lower.")
            if 0 < len(lower) < len(view.unseen):
                return Insight(title, told.format(name=name, play=play_name(top)), (lower,))

    lowest: dict[Kind, Combination] = {}
    for top, then in passes:
        if _is_telling(top, then, seat, outlook):
            lowest.setdefault(top.kind, top)
    sentences = [
        (
            _("{name} passed on the {play}, so may be guarding combinations or high cards.")
            if kind is Kind.SINGLE
            else _("{name} passed on the {play}, so probably has no higher {kind} to spare.")
        ).format(name=name, play=play_name(top), kind=kind_name(kind))
        for kind, top in lowest.items()
    ]
    return Insight(title, paragraph(*sentences)) if sentences else None


def _is_telling(top: Combination, then: int, seat: int, outlook: Outlook) -> bool:
    """Whether a pass on `top`, with `then` cards in hand, still says something of use."""
    view, size = outlook.view, len(top.cards)
    own = (event for event in view.events if isinstance(event, Played) and event.seat == seat)
    belied = any(event.left < then and outlook.ranking.beats(event.play, top) for event in own)
    # Most hands pass on five cards, so that matters only to a seat that has such a play.
    of_use = size < 5 or any(play.kind is top.kind for play in outlook.split(view.hand))
    fits = max(size, 2) <= view.counts[seat]
    return top.key.rank in _TELLING and of_use and fits and not belied and not top.is_bomb
