"""The flourishes that a scene's cues call for: a deal, paid chips, a bomb and a win."""

import math
import random
from collections.abc import Iterator

from cardnight.art import palette
from cardnight.desktop.felt.card_looks import Confetto, Shockwave
from cardnight.desktop.felt.chips import Chips
from cardnight.desktop.felt.geometry import TRICK_CARD, Geometry
from cardnight.desktop.felt.labels import Banner, Tag
from cardnight.desktop.felt.layout import DEAL_SECONDS, Layout
from cardnight.desktop.felt.pieces import CHIPS, Flourish, Look, Pose
from cardnight.desktop.felt.stakes import BEFORE_PAYOUT, BET_WIDTH
from cardnight.scene import Cue, CueKind

_PAPERS = (palette.ACCENT_HOVER, palette.IVORY, palette.DANGER, palette.GOOD, "#7ab8ff")
_LATEST_CUES = 4  # a jump through a replay brings many


def flourishes(layout: Layout) -> Iterator[Flourish]:
    cues, deck = layout.news.cues[-_LATEST_CUES:], layout.deck
    if layout.news.dealt:
        route = ((0, deck), (DEAL_SECONDS, deck), (DEAL_SECONDS + 0.1, deck.faded()))
        yield Flourish(layout.look(None, TRICK_CARD), route, CHIPS - 1)
        cues = tuple(cue for cue in layout.news.cues if cue.kind is CueKind.DEED and not cue.remark)
    for cue in cues:
        if cue.seat is not None:
            yield from _flourishes_of(cue, cue.seat, layout)


def _flourishes_of(cue: Cue, number: int, layout: Layout) -> Iterator[Flourish]:
    seat = layout.scene.seats[number]
    match cue.kind:
        case CueKind.BOMB if cue.remark:
            yield from blast(layout.deck, 0.2)
            yield banner(cue.remark.text, layout.deck, 0.2)
        case CueKind.DEED:
            if cue.amount and not seat.bet:
                route = ((0, layout.wallet_at(number)), (0.45, layout.pot.faded()))
                yield Flourish(Chips(cue.amount, BET_WIDTH), route, CHIPS)
            if cue.remark and not seat.status:
                yield floating(Tag.of(cue.remark), layout.status_at(number))
        case CueKind.WIN if not cue.amount:
            yield from burst(layout.plates[number], 36, 150, 0.2)
        case CueKind.WIN if number == layout.scene.seat:
            yield from burst(layout.bet_at(number), 30, 130, BEFORE_PAYOUT)


def banner(text: str, at: Pose, delay: float = 0) -> Flourish:
    route = ((0, at.faded(2.2)), (0.2, at), (1.0, at), (1.3, at.moved(y=-20).faded()))
    return Flourish(Banner(text), tuple((delay + second, spot) for second, spot in route))


def blast(at: Pose, delay: float) -> Iterator[Flourish]:
    for second in (delay, delay + 0.14):
        yield Flourish(Shockwave(), ((second, at), (second + 0.55, at.faded(4))))


def floating(look: Look, at: Pose) -> Flourish:
    """For what happened, but has already left the view."""
    return Flourish(look, ((0, at.faded(0.7)), (0.15, at), (0.8, at), (1.1, at.faded())))


def burst(at: Pose, count: int, reach: float, delay: float = 0) -> Iterator[Flourish]:
    """Confetti that is thrown up from a spot and drifts down."""
    chance = random.Random(count)
    for number in range(count):
        heading, far = chance.uniform(0, 2 * math.pi), reach * chance.uniform(0.3, 1)
        spin, fall = chance.uniform(-400, 400), chance.uniform(0.7, 1.3)
        peak = Pose(at.x + far * math.cos(heading), at.y + far * 0.6 * math.sin(heading), spin)
        end = Pose(peak.x + spin / 12, peak.y + 70 * fall, 2 * spin, opacity=0)
        route = ((delay, at), (delay + 0.45, peak), (delay + 0.45 + fall, end))
        yield Flourish(Confetto(_PAPERS[number % len(_PAPERS)]), route)


def fireworks(geometry: Geometry) -> Iterator[Flourish]:
    """Round the edges of the felt, since the result stands in the middle."""
    for number, (across, down) in enumerate(((0.12, 0.3), (0.88, 0.3), (0.1, 0.65), (0.9, 0.65))):
        at = Pose(geometry.left + across * geometry.width, geometry.top + down * geometry.height)
        yield from burst(at, 24 + number, 130, number * 0.35)
