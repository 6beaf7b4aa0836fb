"""For the coach's lines: likely cards for the other seats, and the move of a quick expert."""

import random
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from cardnight.cards import DECK, Card, Cards, Rank
from cardnight.draw.bots.buckets import bucket_of
from cardnight.draw.bots.discards import drawing_as_planned, worst_cards
from cardnight.draw.bots.public_state import Decision, live_blinds_posted, replay, stacks_as_dealt
from cardnight.draw.bots.ranges import BY_THE_BLUEPRINT
from cardnight.draw.bots.strategy import strategy
from cardnight.draw.dealing import Deal
from cardnight.draw.events import Acted, Drew
from cardnight.draw.hands import sort_hand
from cardnight.draw.moves import Move, discard
from cardnight.draw.opening import can_open
from cardnight.draw.view import View

_MOST_TRIES = 1_000  # for one seat. Only a very unusual way to play a hand needs more.


class _Story(NamedTuple):
    """One seat's cards."""

    dealt: Cards
    thrown: Cards = ()
    drawn: Cards = ()

    @property
    def kept(self) -> Cards:
        return tuple(card for card in self.dealt if card not in self.thrown)


def quick_move(view: View) -> Move:
    """What the expert does most often with this hand, without solving the last round."""
    if len(view.moves) == 1:
        return view.moves[0]
    steps, public = replay(view)
    bucket = bucket_of(view.hand, public.has_drawn(public.seat))
    chances = {move: each[bucket] for move, each in strategy(steps, public, solve=False).items()}
    wagering = sum(chance for move, chance in chances.items() if move.is_wager)
    move = max(chances, key=lambda m: (wagering if m.is_wager else chances[m], chances[m]))
    return drawing_as_planned(view, len(move.cards)) if move.is_draw else move


def imagine(view: View, seed: int) -> tuple[Deal, list[Move]]:
    """A likely deal that leads to `view` by the moves that were made, and those moves."""
    assert view.seat is not None
    rng, steps, seats = random.Random(seed), replay(view)[0], range(len(view.stacks))
    aces = [event.ace for event in view.events if isinstance(event, Drew)]
    left = [card for card in DECK if card not in (*view.hand, *view.discarded, *aces)]
    stories = {view.seat: _own_story(view, view.seat)}
    # The opener chooses first, while openers are sure to be left, and those who folded last.
    for seat in sorted(set(seats) - {view.seat}, key=lambda s: (s != view.opener, view.folded[s])):
        stories[seat] = story = _likely_story(view, seat, steps, left, rng)
        left = [card for card in left if card not in story.dealt + story.drawn]
    rng.shuffle(left)
    deal = Deal(
        stacks_as_dealt(view),
        view.button,
        tuple(stories[seat].dealt for seat in seats),
        tuple(_filled(stories[seat].drawn, left) for seat in seats),
        live_blinds_posted(view),
    )
    made = (event for event in view.events if isinstance(event, Acted | Drew))
    return deal, [e.move if isinstance(e, Acted) else discard(stories[e.seat].thrown) for e in made]


def _filled(drawn: Cards, left: list[Card]) -> Cards:
    return (*drawn, *(left.pop() for _ in range(5 - len(drawn))))


def _own_story(view: View, seat: int) -> _Story:
    """A view does not say which of its cards were drawn, so any will do that fit."""
    hand, thrown = view.hand, view.discarded
    stories = (
        _Story(sort_hand({*hand, *thrown} - {*drawn}), thrown, drawn)
        for drawn in combinations(reversed(hand), len(thrown))
    )
    return next(story for story in stories if _fits(story, view, seat))


def _likely_story(
    view: View, seat: int, steps: Sequence[Decision], left: list[Card], rng: random.Random
) -> _Story:
    """Cards are taken as often as the expert would have played them so."""
    reads = [
        (public.has_drawn(seat), (odds := BY_THE_BLUEPRINT.likelihood(public, move)) / odds.max())
        for public, move in steps
        if public.seat == seat
    ]
    tried: dict[_Story, float] = {}
    for story in _any_stories(view, seat, left, rng):
        hands = story.dealt, sort_hand(story.kept + story.drawn)
        buckets = {drawn: bucket_of(hands[drawn], drawn) for drawn in {read[0] for read in reads}}
        tried[story] = 1.0
        for drawn, odds in reads:
            tried[story] *= odds[buckets[drawn]]
        if rng.random() < tried[story]:
            return story
    return max(tried, key=lambda story: tried[story] / (1 - rng.random()))


def _any_stories(view: View, seat: int, left: list[Card], rng: random.Random) -> Iterator[_Story]:
    count, ace = view.drew.get(seat, 0), _ace_shown(view, seat)
    shown = (ace,) if ace else ()
    for _ in range(_MOST_TRIES):
        cards = (*shown, *rng.sample(left, 5 + count - len(shown)))
        dealt = sort_hand(cards[:5])
        story = _Story(dealt, cards[1:5] if ace else worst_cards(dealt, count), cards[5:])
        if _fits(story, view, seat):
            yield story


def _fits(story: _Story, view: View, seat: int) -> bool:
    """With what the rules made that seat show."""
    if view.opener == seat and not can_open(story.dealt):
        return False
    if not (view.rules.four_with_ace and len(story.thrown) == 4):
        return True
    [kept] = story.kept
    return _ace_shown(view, seat) == (kept if kept.rank is Rank.ACE else None)


def _ace_shown(view: View, seat: int) -> Card | None:
    return next((e.ace for e in view.events if isinstance(e, Drew) and e.seat == seat), None)
