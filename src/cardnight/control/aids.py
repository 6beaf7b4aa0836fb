"""The lesser buttons at a table: those beside the controls, and those in its menu."""

from collections.abc import Iterator

from cardnight.control.guests import Visitor
from cardnight.control.offers import leaving
from cardnight.control.situation import REACTIONS, Patience, Situation
from cardnight.scene import Offer, Scene, commands, learning
from cardnight.words import _, listed


def aids_for(viewer: Visitor | None, now: Situation, scene: Scene) -> Iterator[Offer]:
    own, seat, match = now.acts_for(viewer), scene.seat, now.match
    if now.paused and (own or now.may_run(viewer)):
        yield Offer(label=_("Resume"), command=commands.Pause(False))
    elif now.countdown and (own or now.may_run(viewer)):
        yield Offer(label=_("Pause"), command=commands.Pause(True))
    if own and now.holding_up and set(own).isdisjoint(now.holding_up):
        names = listed(scene.seats[slow].name for slow in now.holding_up)
        if now.patience is Patience.MAY_NUDGE:
            label = _("Nudge {name}").format(name=names)
            yield Offer(label=label, command=commands.Nudge(now.moment))
        elif now.patience is Patience.SPENT:
            label = _("Play on without {name}").format(name=names)
            yield Offer(label=label, command=commands.PlayOn(now.moment))
    if seat is not None and seat not in now.away and match.may_yield_in_advance(seat):
        chosen = seat in now.in_advance
        command = commands.InAdvance(not chosen, now.deal)
        yield Offer(label=match.setup.game.terms().in_advance, command=command, chosen=chosen)


def menu_for(viewer: Visitor | None, now: Situation, scene: Scene) -> Iterator[Offer]:
    own, match = now.acts_for(viewer), now.match
    if own and now.is_hosted:
        said = (
            Offer(label=_(text), command=commands.React(key)) for key, text in REACTIONS.items()
        )
        yield Offer(label=_("React"), choices=tuple(said))
    yield Offer(label=_("Standings"), command=commands.Open("standings"))
    if viewer is not None:
        yield Offer(label=_("My rounds"), command=commands.Open("rounds"))
        yield learning.lessons()
    yield Offer(label=_("Table settings"), command=commands.Open("table"))
    for seat in own if match.setup.game.chips and not match.over else ():
        if seat not in now.kept.sitting_out:
            label = _("Sit out from the next hand") if scene.board is None else _("Sit out")
            if len(own) > 1:
                label = _("{name}: {status}").format(name=scene.seats[seat].name, status=label)
            yield Offer(label=label, command=commands.SitOut(seat))
    if not now.away.isdisjoint(own):
        yield Offer(label=_("I am back"), command=commands.ComeBack())
    if viewer is not None and now.has_place(viewer):
        yield leaving()
