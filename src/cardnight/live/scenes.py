"""What one viewer is shown of a live table: their seat's scene, with the people around it."""

from collections.abc import Iterator

from msgspec.structs import replace

from cardnight.art.sounds import Sound
from cardnight.coach.advice import explained
from cardnight.learn.exercise import Exercise
from cardnight.live.animals import SAYINGS
from cardnight.live.calls import clock_of
from cardnight.live.offers import hiding, offer_of_lines, offers_to
from cardnight.live.state import Attempt, TableState
from cardnight.live.table_buttons import REACTIONS, aids_for, menu_for, rules_and_settings
from cardnight.live.viewer import Viewer
from cardnight.refusal import Reason, Refused
from cardnight.scene import (
    Coaching,
    Controls,
    Curtain,
    Guide,
    Insight,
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
from cardnight.words import _, listed, ngettext, paragraph


def scene_for(viewer: Viewer, now: TableState) -> Scene:
    seat = now.seat_of(viewer)
    if seat is not None and now.was_dealt_to_another(seat):
        seat = None
    showing = (number for number, state in enumerate(now.seats) if state.showing)
    scene = scene_of(
        view_of(now.match, seat, showing, now.seconds_played), now.rematches, now.rules_name
    )
    scene.moment, scene.offers = now.moment, offers_to(viewer, now)
    scene.notices = tuple(_notices(viewer, now)) if now.messages else ()
    if now.is_hosted:
        _show_company(scene, viewer, now)
    for shown, state in zip(scene.seats, now.seats, strict=True):
        if state.reaction and viewer.settings.show_reactions:
            shown.reaction = _((REACTIONS | SAYINGS)[state.reaction.key])
    if now.ending:
        scene.title = _("{round} (last)").format(round=scene.title)
    if scene.board is not None:
        scene.prompt = _holdup(viewer, now)
    if now.is_own_screen(viewer):
        _for_own_screen(scene, now)
    if seat is not None and now.has_coach:
        scene.coaching = _coaching(viewer, seat, now)
    if aside := _aside(viewer, now):
        scene.own_turn, scene.prompt = False, Remark(aside, Tone.STRONG)
    if now.attempt and seat == now.match.turn:
        _show_attempt(scene, now.attempt, now)
    scene.clock = clock_of(now)
    if now.exercise:
        _for_exercise(scene, now.exercise, now)
    else:
        scene.aids = tuple(aids_for(viewer, now, scene))
        scene.menu = tuple(menu_for(viewer, now, scene))
    if scene.offers:
        scene.controls = Controls()
    return scene


def preview_for(viewer: Viewer, now: TableState, move: str) -> Preview:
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


def _notices(viewer: Viewer, now: TableState) -> Iterator[Notice]:
    own = {viewer.identity, *(now.seats[seat].person for seat in now.acts_for(viewer))}
    for number, told in now.messages:
        if not told.people or told.people & own:
            yield Notice(number, str(told), Sound.TURN if told.people else None)


def _show_company(scene: Scene, viewer: Viewer, now: TableState) -> None:
    if watchers := now.watchers:
        watching = ngettext("{count} watcher", "{count} watchers", watchers)
        scene.watchers = watching.format(count=watchers)
    for number, (seat, player) in enumerate(zip(scene.seats, now.match.setup.players, strict=True)):
        if player.is_guest:
            _show_attendance(seat, number, now)
        elif player.is_local and not now.is_own_screen(viewer):
            seat.kind = _("Host")


def _show_attendance(seat: Seat, number: int, now: TableState) -> None:
    state = now.seats[number]
    seat.presence, seat.ready, seat.stood_in = now.presence(number), state.ready, state.stood_in
    if seat.presence is Presence.OPEN and now.match.is_closed_to_newcomers:
        seat.presence = Presence.AWAY  # the seat is kept for them
        seat.kind = seat.attendance = _("Away")
    elif seat.presence is Presence.OPEN:
        seat.kind = seat.attendance = _("Open seat")
        if now.match.rounds and number in now.match.rounds[-1].absent:
            seat.status = None  # there is nobody there to sit out
    elif seat.stood_in:
        seat.kind, seat.attendance = _("Stand-in"), _("Bot standing in")
    elif state.sitting_out and seat.presence is Presence.HERE:
        seat.attendance = _("Sitting out")
    elif seat.presence is Presence.AWAY:
        seat.kind = seat.attendance = _("Away")
    else:
        seat.attendance = _("Ready") if seat.ready else _("Joined")


def _aside(viewer: Viewer, now: TableState) -> str:
    """What takes the place of the prompt for somebody who is not playing just now."""
    if (seat := now.seat_of(viewer)) is None:
        is_newcomer = now.has_place(viewer) and not (now.is_own_screen(viewer) or now.ending)
        return _("You sit down at the next deal") if is_newcomer else ""
    if now.match.is_eliminated(seat) and not now.match.over:
        return _("You are out of the tournament")
    if now.match.turn is None:
        return ""
    if now.seats[seat].stood_in:
        return _("A bot is playing for you")
    return _("You are sitting out") if now.seats[seat].idling else ""


def _holdup(viewer: Viewer, now: TableState) -> Remark | None:
    """What the next deal waits for, apart from the viewer's own word."""
    match, own = now.match, now.acts_for(viewer)
    names = list(map(shown_name, match.setup.players))
    if now.ending:
        return Remark(_("That was the last round"), Tone.STRONG)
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
    host_deals = now.dealers and not now.is_own_screen(viewer)
    return Remark(_("The host deals")) if host_deals else None


def _for_own_screen(scene: Scene, now: TableState) -> None:
    match, setup = now.match, now.match.setup
    scene.near = now.viewpoint.near
    if setup.lone_person is not None:
        scene.undo = match.can_undo(setup.lone_person)
    if match.turn is not None and now.viewpoint.is_curtained(match):
        told = _("Your turn. Everybody else, look away.")
        lift = Offer(_("Show my cards"), commands.Reveal(now.moment))
        scene.curtain, scene.prompt = Curtain(seat=match.turn, text=told, offer=lift), None
    if now.viewpoint.seat is not None and len(setup.local_seats) > 1:
        scene.conceal = hiding()


def _for_exercise(scene: Scene, exercise: Exercise, now: TableState) -> None:
    """Its own buttons take the place of the table's."""
    match = now.match
    scene.guide, scene.offers = exercise.guide(match), exercise.offers(match)
    scene.title, scene.undo, scene.over = scene.guide.title, None, False
    scene.aids, scene.menu = exercise.aids(match), tuple(rules_and_settings(now))
    if not exercise.is_free_play:
        scene.controls.neutral = True
        if not match.forced_pass:
            scene.controls.main = None
    if scene.controls.picking and not exercise.dims_unplayable:
        scene.controls.picking.unplayable = ()
    for offer in (*scene.offers, *scene.aids):
        if isinstance(offer.command, commands.Prompt):
            offer.command = commands.Prompt(offer.command.key, now.moment)
    if scene.offers:
        scene.own_turn, scene.prompt = False, None


def _show_attempt(scene: Scene, attempt: Attempt, now: TableState) -> None:
    """The tutor speaks to the player alone. For everybody else they are still thinking."""
    scene.own_turn, scene.prompt = False, Remark(_("Thinking…"))
    if (evaluation := attempt.objection) is None or now.judge is None:
        return
    view, judged = now.judge.view, evaluation.of(attempt.move)
    own, best = explained(judged, evaluation, view), explained(evaluation.best, evaluation, view)
    assert own.verdict is not None
    cost = _("{verdict}: it costs about {cost}.").format(
        verdict=own.verdict.text, cost=view.game.coach.amount(judged.cost, "")
    )
    sides = (
        Insight(_("Your choice"), own.label, own.groups),
        Insight(_("Better"), best.label, best.groups),
    )
    scene.guide = Guide(scene.title, "", Remark(paragraph(cost, own.reason), Tone.BAD), sides=sides)
    scene.prompt, scene.offers = (
        None,
        (
            offer_of_lines(now.id, now.moment, own.move),
            Offer(_("Play anyway"), commands.TakeBack(False, now.moment)),
            Offer(_("Take it back"), commands.TakeBack(True, now.moment)),
        ),
    )


def _coaching(viewer: Viewer, seat: int, now: TableState) -> Coaching:
    wanted, on_turn = now.seats[seat].advised, now.holding_up == [seat] == [now.match.turn]
    found = now.coaching.get(viewer.language, Coaching(thinking=True)) if on_turn else Coaching()
    coaching = replace(found, wanted=wanted)
    if wanted and not on_turn:
        coaching.excuse = _("The coach speaks on your turn.")
    elif wanted and not (coaching.advice or coaching.excuse):
        coaching.excuse = _("Thinking…") if coaching.thinking else _("The coach has no advice.")
    return coaching
