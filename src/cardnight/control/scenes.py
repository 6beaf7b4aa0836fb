"""What one viewer is shown of a live table: their seat's scene, with the people around it."""

import time

from msgspec.structs import replace

from cardnight.art.sounds import Sound
from cardnight.control.aids import aids_for, menu_for
from cardnight.control.guests import Visitor
from cardnight.control.offers import hiding, offers_about, offers_to
from cardnight.control.situation import REACTIONS, Situation
from cardnight.control.tutoring import stage
from cardnight.refusal import Reason, Refused
from cardnight.scene import (
    Clock,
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
from cardnight.table.seats import shown_name
from cardnight.table.view import view_of
from cardnight.words import _, listed, ngettext

_NOTICES_KEPT = 5
_LONGEST_WARNING = 10  # seconds


def scene_for(viewer: Visitor | None, now: Situation) -> Scene:
    seat = now.seat_of(viewer)
    scene = scene_of(view_of(now.match, seat), now.guests.keys.rematches, now.rules_name)
    scene.moment, scene.offers = now.moment, offers_to(viewer, now)
    own = now.acts_for(viewer)
    scene.notices = tuple(
        Notice(number=number, text=str(told), sound=None if told.seats is None else Sound.TURN)
        for number, told in list(enumerate(now.messages, 1))[-_NOTICES_KEPT:]
        if told.seats is None or not set(own).isdisjoint(told.seats)
    )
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
    if seat is not None and now.has_coach:
        found = now.coaching if seat == now.match.turn else None
        scene.coaching = _coaching(found, wanted=seat in now.advised)
    if (viewer.token if viewer else "") not in now.muting:
        for number, reaction in now.reactions.items():
            scene.seats[number].reaction = _(REACTIONS[reaction.key])
    if aside := _aside(viewer, now):
        scene.own_turn, scene.prompt = False, Remark(aside, Tone.STRONG)
    scene.aids, scene.menu = (
        tuple(aids_for(viewer, now, scene)),
        tuple(menu_for(viewer, now, scene)),
    )
    scene.clock = _clock(now)
    if now.exercise:
        stage(now.exercise, now, scene)
    if scene.offers:
        scene.controls = Controls()
    return scene


def preview_for(viewer: Visitor | None, now: Situation, move: str) -> Preview:
    match, seat, game = now.match, now.seat_of(viewer), now.match.setup.game
    view = None if match.state is None or seat is None else match.state.view(seat)
    try:
        preview = game.preview(match.checked(seat, move), view)
    except Refused as refusal:
        why = now.exercise.why_not(match, refusal) if now.exercise else str(refusal)
        preview = Preview(move=move, refusal=why)
    if view is not None and now.has_coach:
        preview.note = game.coach.move_note(view, move)
    return preview


def _show_attendance(seat: Seat, number: int, now: Situation) -> None:
    seat.presence, seat.ready = now.guests.presence(number), number in now.ready
    seat.stood_in = number in now.kept.stood_in
    if seat.presence is Presence.OPEN:
        seat.kind = seat.attendance = _("Open seat")
        if now.match.rounds and number in now.match.rounds[-1].absent:
            seat.status = None  # there is nobody there to sit out
    elif seat.stood_in:
        seat.kind, seat.attendance = _("Stand-in"), _("Bot standing in")
    elif number in now.kept.sitting_out and seat.presence is Presence.HERE:
        seat.attendance = _("Sitting out")
    elif seat.presence is Presence.AWAY:
        seat.kind = seat.attendance = _("Away")
    else:
        seat.attendance = _("Ready") if seat.ready else _("Joined")


def _aside(viewer: Visitor | None, now: Situation) -> str:
    """What takes the place of the prompt for somebody who is not playing just now."""
    seat = now.seat_of(viewer)
    if viewer is not None and seat is None and now.has_place(viewer):
        return _("You sit down at the next deal")
    if seat is not None and now.match.is_eliminated(seat) and not now.match.over:
        return _("You are out of the tournament")
    if now.match.turn is None:
        return ""
    if seat in now.kept.stood_in:
        return _("A bot is playing for you")
    return _("You are sitting out") if seat in now.kept.idling else ""


def _clock(now: Situation) -> Clock | None:
    if not (whole := now.countdown):
        return None
    left = whole if now.paused else max(0, round(now.since + whole - time.monotonic(), 1))
    warning = 0 if now.match.turn is None else min(whole / 3, _LONGEST_WARNING)
    return Clock(left=left, whole=whole, warning=warning, paused=now.paused)


def _holdup(viewer: Visitor | None, now: Situation) -> Remark | None:
    """What the next deal waits for, apart from the viewer's own word."""
    match, own = now.match, now.acts_for(viewer)
    names = list(map(shown_name, match.setup.players))
    if vacant := len(now.unattended):
        more = ngettext("Waiting for {count} more guest", "Waiting for {count} more guests", vacant)
        return Remark(more.format(count=vacant))
    bar = now.next_match.bar_to_dealing
    if bar is Reason.TOO_FEW_PLAYERS:
        return Remark(_("Waiting for another player"))
    if match.broke and (bar or not set(own).isdisjoint(match.broke)):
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
    for number, shown in enumerate(scene.seats if now.is_hosted else ()):
        shown.offers = offers_about(number, now)
    if match.turn is not None and now.viewpoint.is_curtained(match):
        told = _("Your turn. Everybody else, look away.")
        lift = Offer(label=_("Show my cards"), command=commands.Reveal(now.moment))
        scene.curtain, scene.prompt = Curtain(seat=match.turn, text=told, offer=lift), None
    if seat is not None:
        scene.conceal = hiding() if len(setup.local_seats) > 1 else None


def _coaching(found: Coaching | None, wanted: bool) -> Coaching:
    coaching = replace(found or Coaching(), wanted=wanted)
    if wanted and found is None:
        coaching.excuse = _("The coach speaks on your turn.")
    elif wanted and not (coaching.advice or coaching.excuse):
        coaching.excuse = _("Thinking…") if coaching.thinking else _("The coach has no advice.")
    return coaching
