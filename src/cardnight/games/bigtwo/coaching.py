"""What speaks for a move in Big Two. Each reason is a fact of the position, checked here."""

from collections.abc import Iterator, Sequence

from cardnight.bigtwo import bots
from cardnight.bigtwo.moves import Combination, Kind, Move
from cardnight.bigtwo.plays import all_plays
from cardnight.bigtwo.ranking import ranking_for
from cardnight.bigtwo.rules import Rules
from cardnight.bigtwo.view import View
from cardnight.cards import Cards, Rank
from cardnight.games.bigtwo.words import is_bomb, kind_name, move_label, play_name
from cardnight.table.spec import Coach
from cardnight.words import _, pgettext
from cardnight.words.cards import card_label

_REASONS_GIVEN = 2
_NEARLY_OUT = 3  # cards


def reason(move: Move, view: View, names: Sequence[str]) -> str:
    if not isinstance(move, Combination):
        return _for_passing(view)
    if len(move.cards) == len(view.hand):
        return _("empties your hand")
    found = list(_for_playing(move, view, names))[:_REASONS_GIVEN]
    return pgettext("between reasons", "; ").join(found) or _plainly(move, view)


def _for_passing(view: View) -> str:
    if not view.hints:
        return _("nothing that you hold beats it")
    cheapest = view.hints[0]
    broken = _best([play for play in _groups(view.hand, view) if _breaks(cheapest, play)])
    if broken is not None:
        return _keeps(broken)
    return _("saves your {play} for later").format(play=play_name(cheapest))


def _for_playing(move: Combination, view: View, names: Sequence[str]) -> Iterator[str]:
    ranking = ranking_for(view.rules)
    rest = tuple(card for card in view.hand if card not in move.cards)
    others = {seat: count for seat, count in enumerate(view.counts) if count and seat != view.seat}
    nearest = min(others, key=others.__getitem__)

    answers = [
        play
        for play in all_plays(view.unseen, ranking)
        if len(play.cards) <= max(others.values()) and ranking.beats(play, move)
    ]
    if not answers:
        yield _("nothing unseen beats this {kind}").format(kind=kind_name(move.kind))
    elif not move.is_bomb and all(is_bomb(play, view.rules) for play in answers):
        yield _("only a bomb could beat this {kind}").format(kind=kind_name(move.kind))

    if ranking.combination(ranking.mask(rest)):
        yield _("leaves you one play from going out")
    if others[nearest] < len(move.cards) and others[nearest] <= _NEARLY_OUT:
        yield _("{name} has too few cards to follow it").format(name=names[nearest])
    elif others[nearest] == 1 and move.cards == view.hand[-1:]:
        yield _("your best chance of stopping the last card of {name}").format(name=names[nearest])
    if others[nearest] <= _NEARLY_OUT and _halves_the_penalty(move, rest, view):
        yield _("gets rid of a 2 before it doubles your penalty")

    kept = _groups(rest, view)
    spared = _best([play for play in kept if any(_breaks(other, play) for other in view.hints)])
    if len(move.cards) == 5:
        yield _("sheds five cards at once")
    if spared is not None:
        yield _keeps(spared)
    if move.kind is Kind.SINGLE and not any(move.key in p.cards for p in _groups(view.hand, view)):
        yield _("the {card} fits in no combination").format(card=card_label(move.key))


def _plainly(move: Combination, view: View) -> str:
    if view.hand[0] in move.cards:
        return _("sheds your lowest card")
    if view.top is None:
        return _("makes the others answer a {kind}").format(kind=kind_name(move.kind))
    if move == view.hints[0]:
        return _("the cheapest way to stay in the trick")
    return _("plays higher, to try for the lead")


def _halves_the_penalty(move: Combination, rest: Cards, view: View) -> bool:
    def has_a_two(cards: Cards) -> bool:
        return any(card.rank is Rank.TWO for card in cards)

    doubling = view.rules.double_for_twos
    return (
        has_a_two(move.cards)
        and not view.rules.play_for_places
        and (doubling == "each" or (doubling == "once" and not has_a_two(rest)))
    )


def _groups(cards: Cards, view: View) -> list[Combination]:
    return [play for play in all_plays(cards, ranking_for(view.rules)) if len(play.cards) > 1]


def _breaks(move: Combination, play: Combination) -> bool:
    return bool(move.mask & play.mask) and len(move.cards) < len(play.cards)


def _best(plays: list[Combination]) -> Combination | None:
    return max(plays, key=lambda play: play.strength, default=None)


def _keeps(play: Combination) -> str:
    what = kind_name(play.kind) if len(play.cards) == 5 else play_name(play)
    return _("keeps your {play} together").format(play=what)


COACH: Coach[Rules, View, Move] = Coach(
    appraise=lambda view, seed, include: bots.appraise(view, seed, include=include),
    label=lambda move, view: move_label(move),
    reason=reason,
    amount=lambda points, sign: _("{amount} points").format(amount=f"{points:{sign}.1f}"),
    is_ready=bots.is_ready,
    first_opinion=lambda view: None if bots.is_ready() else bots.first_opinion(view),
    trifle=lambda rules: 0.1 if rules.play_for_places else 0.5,
)
