"""What one viewer is shown of a live table: their seat's scene, with the people around it."""

from msgspec.structs import replace

from cardnight.control.guests import Visitor
from cardnight.control.offers import hiding, offers_about, offers_to
from cardnight.control.situation import Situation
from cardnight.refusal import Refused
from cardnight.scene import (
    Coaching,
    Controls,
    Curtain,
    Notice,
    Offer,
    Presence,
    Preview,
    Remark,
    Scene,
    Seat,
    Tone,
    commands,
)
from cardnight.table.scenes import scene_of, waiting_for
from cardnight.table.view import view_of
from cardnight.words import _, listed, ngettext

_NOTICES_KEPT = 5


def scene_for(viewer: Visitor | None, now: Situation) -> Scene:
    seat = now.seat_of(viewer)
    scene = scene_of(view_of(now.match, seat), now.guests.keys.rematches)
    scene.moment, scene.offers = now.moment, offers_to(viewer, now)
    if now.rules_name:
        scene.facts = (now.rules_name, *scene.facts[1:])
    notices = (Notice(number=n, text=str(told)) for n, told in enumerate(now.messages, 1))
    scene.notices = tuple(notices)[-_NOTICES_KEPT:]
    if watchers := now.guests.watchers:
        watching = ngettext("{count} watcher", "{count} watchers", watchers)
        scene.watchers = watching.format(count=watchers)
    for number in now.guest_seats:
        _show_attendance(scene.seats[number], number, now)
    if scene.board is not None:
        scene.prompt = _holdup(viewer, now)
    if viewer is None:
        _for_this_machine(scene, now)
    else:
        for number in now.match.setup.local_seats:
            scene.seats[number].kind = _("Host")
    if seat in now.stood_in and scene.board is None:
        scene.own_turn, scene.prompt = False, Remark(_("A bot is playing for you"), Tone.STRONG)
    if scene.offers:
        scene.controls = Controls()
    return scene


def preview_for(viewer: Visitor | None, now: Situation, move: str) -> Preview:
    match, seat, game = now.match, now.seat_of(viewer), now.match.setup.game
    view = None if match.state is None or seat is None else match.state.view(seat)
    try:
        preview = game.preview(match.checked(seat, move), view)
    except Refused as refusal:
        preview = Preview(move=move, refusal=str(refusal))
    if view is not None and viewer is None:
        preview.note = game.coach.move_note(view, move)
    return preview


def _show_attendance(seat: Seat, number: int, now: Situation) -> None:
    seat.presence, seat.ready = now.guests.presence(number), number in now.ready
    seat.stood_in = number in now.stood_in
    if seat.presence is Presence.OPEN:
        seat.kind = seat.attendance = _("Open seat")
    elif seat.stood_in:
        seat.kind, seat.attendance = _("Stand-in"), _("Bot standing in")
    elif seat.presence is Presence.AWAY:
        seat.kind = seat.attendance = _("Away")
    else:
        seat.attendance = _("Ready") if seat.ready else _("Joined")


def _holdup(viewer: Visitor | None, now: Situation) -> Remark | None:
    """What the next deal waits for, apart from the viewer's own word."""
    match, own = now.match, now.acts_for(viewer)
    names = [player.name for player in match.setup.players]
    if vacant := len(now.unattended):
        more = ngettext("Waiting for {count} more guest", "Waiting for {count} more guests", vacant)
        return Remark(more.format(count=vacant))
    if match.broke and (match.bar_to_dealing or not set(own).isdisjoint(match.broke)):
        broke = listed(names[seat] for seat in match.broke)
        return Remark(_("Out of chips: {names}").format(names=broke), Tone.BAD)
    if missing := [names[seat] for seat in now.awaited if seat not in own]:
        return Remark(waiting_for(missing))
    return Remark(_("The host deals")) if viewer and match.setup.local_seats else None


def _for_this_machine(scene: Scene, now: Situation) -> None:
    match, setup, seat = now.match, now.match.setup, now.viewpoint.seat
    scene.near = now.viewpoint.near
    if setup.lone_person is not None:
        scene.undo = match.can_undo(setup.lone_person)
    if now.guests.keys.address is not None or setup.has_guests:
        for number, player in enumerate(setup.players):
            scene.seats[number].offers = () if player.is_local else offers_about(number, now)
    if match.turn is not None and now.viewpoint.is_curtained(match):
        told = _("Your turn. Everybody else, look away.")
        lift = Offer(label=_("Show my cards"), command=commands.Reveal(now.moment))
        scene.curtain, scene.prompt = Curtain(seat=match.turn, text=told, offer=lift), None
    if seat is not None:
        scene.conceal = hiding() if len(setup.local_seats) > 1 else None
        scene.coaching = _coaching(now.coaching, wanted=seat in now.advised)


def _coaching(found: Coaching | None, wanted: bool) -> Coaching:
    coaching = replace(found or Coaching(), wanted=wanted)
    if wanted and found is None:
        coaching.excuse = _("The coach speaks on your turn.")
    elif wanted and not coaching.advice:
        coaching.excuse = _("Thinking…") if coaching.thinking else _("The coach has no advice.")
    return coaching
