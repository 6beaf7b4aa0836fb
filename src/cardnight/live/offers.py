"""What can be done at a table besides moving: between rounds, and about somebody's seat."""

from collections.abc import Iterator

from cardnight.game import LEVELS
from cardnight.live.club_state import Claim, ClubState
from cardnight.live.state import TableState, Venue
from cardnight.live.viewer import Viewer
from cardnight.scene import Offer, commands, routes
from cardnight.scene.commands import Command, Go
from cardnight.table.seats import kind_of_player, shown_name
from cardnight.words import _, paragraph
from cardnight.words.numbers import chips


def offers_to(viewer: Viewer, now: TableState) -> tuple[Offer, ...]:
    """Those that take the place of the controls. The last is the main one."""
    if now.ending and now.match.turn is None:
        return (standings(now),)
    if not now.is_own_screen(viewer):
        return tuple(_to_guest(viewer, now))
    if now.viewpoint.lingering:
        return (hiding(),)
    if now.match.turn is not None:
        return tuple(_taking_over(now.match.setup.local_seats, now))
    return tuple(_between_rounds(now))


def offer_of_lines(table: int, moment: str, move: str) -> Offer:
    return Offer(_("What follows"), Go(routes.AdvisedLines(table, moment, move)))


def hiding() -> Offer:
    return Offer(_("Hide my cards"), commands.Conceal())


def coming_back(now: TableState) -> Offer:
    return Offer(_("I am back"), commands.ComeBack(now.deal))


def leaving(seat: int, now: TableState) -> Offer:
    """It says what becomes of any cards that they hold."""
    told = _("Your seat goes to whoever joins next. Your results stay in the standings.")
    match, state = now.match, now.seats[seat]
    if match.is_closed_to_newcomers and len(now.people) - len(now.open_seats) == 1:
        told = _("You are the last person here, so the tournament may end. Places go by chips.")
    elif match.is_closed_to_newcomers:
        told = _("Your seat is kept. Until you return, you pay your blinds and check or fold.")
        if match.is_eliminated(seat):
            told = _("Your place is kept, and counts when the tournament ends.")
    elif match.turn is not None and state.person is not None and match.is_still_in(seat):
        if now.overnight or len(now.people) - len(now.open_seats) == 1:
            cards = _("This round will be void.")
        elif match.setup.game.has_betting:
            cards = _("You check or fold this hand, and it counts.")
        else:
            cards = _("A bot finishes this round for you, and it counts.")
        told = paragraph(cards, told)
    return Offer(_("Leave table"), commands.Leave(now.deal), detail=told, confirm=True)


def after_or_now(
    label: str, detail: str, after: Command, at_once: Command, is_void: bool = True
) -> Offer:
    """For an ending that is asked for in mid-round."""
    void = _("Ending now voids the round: nobody wins or loses by it.")
    void = void if is_void else _("You check or fold this hand, and it counts.")
    choices = (Offer(_("After this round"), after), Offer(_("Now"), at_once, danger=True))
    return Offer(label, choices=choices, detail=paragraph(detail, void))


def standings(now: TableState) -> Offer:
    route = routes.Standings(table=0 if now.venue is Venue.CLUB else now.id)
    return Offer(_("Standings"), Go(route), icon="chart")


def claim_offer(claim: Claim, club: ClubState) -> Offer:
    name = club.labelled.get(claim.person.id, claim.person).name
    if claim.person.id in club.people:
        label = _("Is this {name}?")
        told = _("Say yes if {name}'s phone shows {number}.")
    else:
        label, told = _("Let {name} in?"), _("They are new, and their phone shows {number}.")
    warning = _("Their other phones are signed out.") if claim.replaces else ""
    return Offer(
        label.format(name=name),
        detail=paragraph(told.format(name=name, number=claim.number), warning),
        choices=(
            Offer(_("No"), commands.AnswerClaim(claim.id, False)),
            Offer(_("Yes"), commands.AnswerClaim(claim.id, True)),
        ),
    )


def offers_about(seat: int, viewer: Viewer, now: TableState) -> tuple[Offer, ...]:
    """What that viewer may do about a seat. Nothing, unless they run a hosted table."""
    player, state = now.match.setup.players[seat], now.seats[seat]
    if player.is_local or not (now.is_hosted and now.may_run(viewer)):
        return ()
    name = shown_name(player)
    if now.match.is_closed_to_newcomers:
        is_playing = state.person is not None and not now.would_gain_by_taking(viewer, seat)
        return tuple(_playing_on(seat, name, now)) if is_playing else ()
    told = _("{name}'s seat goes to whoever joins next.").format(name=name)
    free = Offer(_("Free seat"), commands.FreeSeat(seat, now.deal), detail=told, confirm=True)
    if player.is_bot:
        return (free,)
    levels = (Offer(kind_of_player(n), commands.GiveToBot(seat, n, now.deal)) for n in LEVELS)
    to_bot = Offer(
        _("Give to a bot"),
        detail=_("A bot takes {name}'s seat for the rest of the match.").format(name=name),
        choices=tuple(levels),
    )
    if now.would_gain_by_taking(viewer, seat):
        return ()
    if state.newcomer and state.newcomer.is_bot:
        return ()
    minding = () if now.was_left(seat) else tuple(_playing_on(seat, name, now))
    return (*minding, to_bot) if state.person is None else (*minding, free, to_bot)


def _playing_on(seat: int, name: str, now: TableState) -> Iterator[Offer]:
    """Nobody but the player can bring somebody back into the betting."""
    state = now.seats[seat]
    command = commands.StandIn(seat, True, now.deal)
    if now.has_persons_chips(seat):
        told = _("They check or fold, and sit out until they are back.")
        if not (state.sitting_out and (state.idling or now.match.turn is None)):
            yield Offer(_("Play on without {name}").format(name=name), command, detail=told)
    elif state.stood_in:
        yield Offer(_("Stop stand-in"), commands.StandIn(seat, False, now.deal))
    else:
        yield Offer(_("Stand in"), command, detail=_("A bot plays for them until they are back."))


def _between_rounds(now: TableState) -> Iterator[Offer]:
    """At the table's own screen."""
    match, setup, own = now.match, now.match.setup, now.match.setup.local_seats
    review = []
    if match.rounds and now.match_id is not None:
        review = [Offer(_("Review"), Go(routes.MatchReview(now.match_id)))]
    if match.over and setup.practice:  # it was begun from a replay, and leads back there
        yield from (*review, Offer(_("Back"), commands.Back()))
        return
    if match.over:
        yield from (Offer(_("Back to the lobby"), Go(routes.Home())), *review, _go_on(now, own))
        return
    if setup.game.has_betting:
        yield Offer(_("Leave table"), commands.Leave(now.deal))
        yield Offer(_("Options"), Go(routes.SetUp(setup.game.key, now.is_hosted, now.id)))
    yield from review
    short = [seat for seat in own if match.chips_on_offer(seat)]
    broke = [seat for seat in short if seat in match.broke]
    absent = any(now.seats[seat].is_absent for seat in own)
    yield from (_taking_chips(seat, now) for seat in short if seat not in broke)
    if now.unattended or (now.seats_for_bots and not absent):
        yield from _to_runner(now)
        yield Offer(_("Wait for guests"), Go(routes.Invite(now.id)))
    elif not now.next_match.bar_to_dealing:
        yield _go_on(now, own)
    if absent:
        yield coming_back(now)
    yield from (_taking_chips(seat, now) for seat in broke)


def _to_guest(viewer: Viewer, now: TableState) -> Iterator[Offer]:
    match, seat = now.match, now.seat_of(viewer)
    running = match.turn is None and now.may_run(viewer)
    if seat is None:
        if running:
            yield from _to_runner(now)
        if now.has_seat_for(viewer.person_id) and not now.has_place(viewer):
            yield Offer(_("Take a seat"), commands.Sit())
    elif match.turn is not None:
        yield from _taking_over((seat,), now)
    elif seat in match.broke:
        if not (
            now.seats[seat].is_absent or now.next_match.without(frozenset({seat})).bar_to_dealing
        ):
            yield Offer(_("Sit out"), commands.SitOut(seat))
        elif seat in now.guest_seats:
            yield leaving(seat, now)
        yield _taking_chips(seat, now)
    elif now.seats[seat].sitting_out and not match.over:
        yield Offer(_("I am back"), commands.Ready(now.moment))
    elif running and now.seats_for_bots:
        yield from _to_runner(now)
    elif not now.seats[seat].ready:
        if match.over:
            yield standings(now)
        if match.chips_on_offer(seat):
            yield _taking_chips(seat, now)
        yield _go_on(now, (seat,), first=_("I am ready"))


def _to_runner(now: TableState) -> Iterator[Offer]:
    if now.match.over:
        yield Offer(_("Rematch"), commands.DealNow(now.moment))
        return
    if now.can_deal_around:
        label = _("Deal without them") if now.unattended else _("Deal")
        yield Offer(label, commands.DealNow(now.moment))
    if now.seats_for_bots:
        yield Offer(_("Seat bots and deal"), commands.SeatBots(now.moment))


def _taking_over(seats: tuple[int, ...], now: TableState) -> Iterator[Offer]:
    """From the program, in mid-round. Somebody who sits out from the next hand plays this one."""
    if seats and all(now.seats[seat].is_played_for for seat in seats):
        yield coming_back(now)


def _go_on(now: TableState, own: tuple[int, ...], first: str = "") -> Offer:
    match, game = now.match, now.match.setup.game
    dealt_in = set(own) - now.next_match.absent
    if match.over:
        label = _("Rematch")
    elif game.has_betting and own and not any(match.scores[seat] for seat in dealt_in):
        label = _("Watch the next hand")
    elif match.rounds or (game.has_betting and not first):
        label = game.deal_label(match.rules_of(len(match.rounds)))
    else:
        label = first or _("Deal")
    return Offer(label, commands.Ready(now.moment))


def _taking_chips(seat: int, now: TableState) -> Offer:
    match, player = now.match, now.match.setup.players[seat]
    if match.uses_wallets:
        label = _("Take a new wallet")
    else:
        label = _("Top up {amount}").format(amount=chips(match.chips_on_offer(seat)))
    if player.is_local and len(match.setup.local_seats) > 1:
        label = _("{name}: {status}").format(name=shown_name(player), status=label)
    return Offer(label, commands.TakeChips(seat, now.moment))
