"""The lesser buttons at a table: those beside the controls, and those in its menu."""

from collections.abc import Iterator

from cardnight.live.offers import after_or_now, coming_back, leaving, standings
from cardnight.live.state import Patience, TableState, Venue
from cardnight.live.viewer import Viewer
from cardnight.scene import Offer, Scene, commands, routes
from cardnight.scene.commands import Go
from cardnight.words import N_, _, listed

REACTIONS = {
    "nice": N_("Nice one!"),
    "wow": N_("Wow!"),
    "oops": N_("Oops!"),
    "hmm": N_("Hmm…"),
    "thanks": N_("Thanks!"),
    "good-game": N_("Good game!"),
}


def aids_for(viewer: Viewer, now: TableState, scene: Scene) -> Iterator[Offer]:
    own, seat, match = now.acts_for(viewer), scene.seat, now.match
    if (now.paused or now.countdown) and (own or now.may_run(viewer)):
        label = _("Resume") if now.paused else _("Pause")
        yield Offer(label, commands.Pause(not now.paused, now.deal))
    if viewer.person_id in now.undecided:
        yield _agreeing(now)
    elif may_call_off(viewer, now):
        yield Offer(_("Call off the ending"), commands.CallOff())
    if own and now.patience is not Patience.WHOLE:
        slow = now.holding_up if set(own).isdisjoint(now.holding_up) else []
        names = listed(scene.seats[each].name for each in slow)
        if slow and now.patience is Patience.MAY_NUDGE:
            yield Offer(_("Nudge {name}").format(name=names), commands.Nudge(now.moment))
        elif slow and now.patience is Patience.SPENT:
            yield Offer(_("Play on without {name}").format(name=names), commands.PlayOn(now.moment))
    if seat is not None and not now.seats[seat].is_absent and match.may_yield_in_advance(seat):
        chosen = now.seats[seat].in_advance
        command = commands.InAdvance(not chosen, now.trick)
        yield Offer(match.setup.game.terms().in_advance, command, chosen=chosen)
    if len(now.people) > 1:
        yield from _showing(own, now, scene)


def _showing(own: tuple[int, ...], now: TableState, scene: Scene) -> Iterator[Offer]:
    for seat in filter(now.may_show, own):
        label = _("Show {name}'s hand") if len(own) > 1 else _("Show my hand")
        yield Offer(label.format(name=scene.seats[seat].name), commands.ShowCards(seat, now.deal))


def may_call_off(viewer: Viewer, now: TableState) -> bool:
    """What the host has asked for, only the host can."""
    if now.ending is None or viewer.runs_club:
        return now.ending is not None
    is_theirs = now.may_run(viewer) or viewer.identity == now.ending.asker
    return is_theirs and not (now.ending.by_host or now.ending.evening)


def _agreeing(now: TableState) -> Offer:
    return Offer(
        _("End the round now?"),
        detail=_("Ending now voids the round: nobody wins or loses by it."),
        choices=(
            Offer(_("After this round"), commands.Agree(False, now.deal)),
            Offer(_("Now"), commands.Agree(True, now.deal)),
        ),
    )


def menu_for(viewer: Viewer, now: TableState, scene: Scene) -> Iterator[Offer]:
    own = now.acts_for(viewer)
    if now.venue is Venue.CLUB:
        yield Offer(_("Friends"), Go(routes.Friends()), icon="people")
    if own and now.is_hosted:
        said = (Offer(_(text), commands.React(key)) for key, text in REACTIONS.items())
        yield Offer(_("React"), choices=tuple(said))
    yield standings(now)
    yield from _looking_back(viewer, now)
    yield from rules_and_settings(now)
    yield Offer(_("Table settings"), Go(routes.TableSettings(now.id)))
    if now.is_hosted and viewer.person:
        yield Offer(_("Invite friends"), Go(routes.Invite(now.id)), icon="phone")
    yield from _stepping_away(own, now, scene)
    if len(now.people) == 1:  # with only bots to show it to, it is not worth a button
        yield from _showing(own, now, scene)
    yield from _ways_out(viewer, now)


def rules_and_settings(now: TableState) -> Iterator[Offer]:
    yield Offer(_("Rules"), Go(routes.Rules(table=now.id)), icon="rules")
    yield Offer(_("Settings"), Go(routes.Settings()), icon="settings")


def _looking_back(viewer: Viewer, now: TableState) -> Iterator[Offer]:
    match, game = now.match, now.match.setup.game.key
    if now.is_own_screen(viewer):
        if now.match_id is not None and match.finished_rounds:
            last = routes.Replay(now.match_id, match.finished_rounds - 1)
            yield Offer(_("Replay"), Go(last), icon="history")
    elif viewer.person:
        yield Offer(_("My rounds"), Go(routes.Progress(game, "history")), icon="history")
    if viewer.person:
        yield Offer(_("Train"), Go(routes.Train(game)), icon="lessons")


def _stepping_away(own: tuple[int, ...], now: TableState, scene: Scene) -> Iterator[Offer]:
    for seat in own if now.match.setup.game.has_betting and not now.match.over else ():
        if not now.seats[seat].sitting_out:
            label = _("Sit out from the next hand") if scene.board is None else _("Sit out")
            if len(own) > 1:
                label = _("{name}: {status}").format(name=scene.seats[seat].name, status=label)
            yield Offer(label, commands.SitOut(seat))
    if any(now.seats[seat].is_absent for seat in own):
        yield coming_back(now)
    if len(own) == 1 < len(now.people) and not (now.seats[own[0]].stood_in or now.match.over):
        told = _("A bot plays for you until you are back.")
        if now.match.setup.game.has_betting:
            told = _("A bot plays for you, and bets your chips, until you are back.")
        asking = commands.AskForStandIn(now.deal)
        yield Offer(_("Let a bot play for me"), asking, detail=told, confirm=True)


def _ways_out(viewer: Viewer, now: TableState) -> Iterator[Offer]:
    place = now.places.get(viewer.person_id or 0)
    if place is not None and not now.is_own_screen(viewer):
        if place not in now.match.setup.local_seats:
            yield leaving(place, now)
    elif now.venue is Venue.CLUB:
        yield Offer(_("Stop watching"), commands.Leave())
    if now.is_hosted and (viewer.runs_club if now.is_ended_by_host else now.may_run(viewer)):
        set_up = routes.SetUp(now.match.setup.game.key, for_friends=True, table=now.id)
        yield Offer(_("Change the game"), Go(set_up))
        told = _("The match ends for everybody at the table. Its results stay in the standings.")
        if now.match.is_closed_to_newcomers:
            told = _("The tournament ends for everybody at the table. Places go by chips.")
        at_once, label = commands.End(True, now.deal), _("End the table")
        if now.match.turn is None:
            yield Offer(label, at_once, detail=told, confirm=True, danger=True)
        else:
            after = commands.End(False, now.deal)
            yield after_or_now(label, told, after, at_once, not now.match.has_wallet_at_stake)
