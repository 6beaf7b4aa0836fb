"""What can be done at a table besides moving: between rounds, and about a guest's seat."""

from collections.abc import Iterator

from cardnight.control.guests import Visitor
from cardnight.control.situation import Situation
from cardnight.game import LEVELS
from cardnight.scene import Destination, Offer, Presence, commands
from cardnight.table.seats import kind_of_player, shown_name
from cardnight.words import _
from cardnight.words.numbers import chips


def offers_to(viewer: Visitor | None, now: Situation) -> tuple[Offer, ...]:
    """The last is the main one."""
    if viewer is not None:
        return tuple(_to_guest(viewer, now))
    if now.viewpoint.lingering:
        return (hiding(),)
    if now.match.turn is not None:
        return tuple(_coming_back(now.match.setup.local_seats, now))
    return tuple(_between_rounds(now))


def hiding() -> Offer:
    return Offer(label=_("Hide my cards"), command=commands.Conceal())


def leaving() -> Offer:
    told = _("Your seat goes to whoever joins next. Your results stay in the standings.")
    return Offer(label=_("Leave table"), command=commands.Leave(), detail=told, confirm=True)


def offers_about(seat: int, now: Situation) -> tuple[Offer, ...]:
    """To whoever runs the table."""
    player = now.match.setup.players[seat]
    free = Offer(
        label=_("Free seat"),
        command=commands.FreeSeat(seat),
        detail=_("{name}'s seat goes to whoever joins next.").format(name=shown_name(player)),
        confirm=True,
    )
    if not player.is_guest:
        return (free,) if player.is_bot else ()
    taken, minded = now.guests.presence(seat) is not Presence.OPEN, seat in now.kept.stood_in
    stand_in = Offer(
        label=_("Stop stand-in") if minded else _("Stand in"),
        command=commands.StandIn(seat, not minded),
        detail="" if minded else _("A bot plays for them until they are back."),
    )
    replaced = _("A bot takes {name}'s seat for the rest of the match.")
    to_bot = Offer(
        label=_("Give to a bot"),
        detail=replaced.format(name=shown_name(player)),
        choices=tuple(
            Offer(label=kind_of_player(level), command=commands.GiveToBot(seat, level))
            for level in LEVELS
        ),
    )
    if now.was_left(seat):
        return (to_bot,)
    return (stand_in, free, to_bot) if taken else (stand_in, to_bot)


def _between_rounds(now: Situation) -> Iterator[Offer]:
    match, setup = now.match, now.match.setup
    review = [Offer(label=_("Review"), opens=Destination.REVIEW)] * bool(match.rounds)
    if match.over and setup.practice:  # it was begun from a replay, and leads back there
        yield from (*review, Offer(label=_("Back"), opens=Destination.BACK))
        return
    if match.over:
        yield from (
            Offer(label=_("Back to the lobby"), opens=Destination.LOBBY),
            *review,
            _go_on(now, setup.local_seats),
        )
        return
    if setup.game.chips:
        yield Offer(label=_("Leave table"), command=commands.Leave(), opens=Destination.LOBBY)
        yield Offer(label=_("Options"), opens=Destination.OPTIONS)
    yield from review
    short = [seat for seat in setup.local_seats if match.chips_on_offer(seat)]
    broke = [seat for seat in short if seat in match.broke]
    yield from (_taking_chips(seat, now) for seat in short if seat not in broke)
    if now.unattended or (now.seats_for_bots and now.away.isdisjoint(setup.local_seats)):
        yield from _to_runner(now)
        yield Offer(label=_("Wait for guests"), opens=Destination.GUESTS)
    elif not now.next_match.bar_to_dealing:
        yield _go_on(now, setup.local_seats)
    if not now.away.isdisjoint(setup.local_seats):
        yield Offer(label=_("I am back"), command=commands.ComeBack())
    yield from (_taking_chips(seat, now) for seat in broke)


def _to_guest(viewer: Visitor, now: Situation) -> Iterator[Offer]:
    match, seat = now.match, now.seat_of(viewer)
    running = match.turn is None and now.may_run(viewer)
    if seat is None:
        if running:
            yield from _to_runner(now)
        if now.vacancies and not now.has_place(viewer):
            yield Offer(label=_("Take a seat"), opens=Destination.JOIN)
    elif match.turn is not None:
        yield from _coming_back((seat,), now)
    elif seat in match.broke:
        if seat in now.away or now.next_match.without(frozenset({seat})).bar_to_dealing:
            yield leaving()
        else:
            yield Offer(label=_("Sit out"), command=commands.SitOut(seat))
        yield _taking_chips(seat, now)
    elif seat in now.kept.sitting_out and not match.over:
        yield Offer(label=_("I am back"), command=commands.Ready(now.moment))
    elif running and now.seats_for_bots:
        yield from _to_runner(now)
    elif seat not in now.ready:
        if match.over:
            yield Offer(label=_("Standings"), command=commands.Open("standings"))
        if match.chips_on_offer(seat):
            yield _taking_chips(seat, now)
        yield _go_on(now, (seat,), first=_("I am ready"))


def _to_runner(now: Situation) -> Iterator[Offer]:
    if now.match.over:
        yield Offer(label=_("Rematch"), command=commands.DealNow(now.moment))
        return
    if now.can_deal_around:
        label = _("Deal without them") if now.unattended else _("Deal")
        yield Offer(label=label, command=commands.DealNow(now.moment))
    if now.seats_for_bots:
        yield Offer(label=_("Seat bots and deal"), command=commands.SeatBots(now.moment))


def _coming_back(seats: tuple[int, ...], now: Situation) -> Iterator[Offer]:
    """Somebody who sits out from the next hand still plays this one."""
    gone = now.kept.stood_in | now.kept.idling
    if seats and gone.issuperset(seats):
        yield Offer(label=_("I am back"), command=commands.ComeBack())


def _go_on(now: Situation, own: tuple[int, ...], first: str = "") -> Offer:
    match, game = now.match, now.match.setup.game
    if match.over:
        label = _("Rematch")
    elif game.chips and own and not any(match.scores[s] for s in set(own) - now.next_match.absent):
        label = _("Watch the next hand")  # none of them is dealt in
    elif match.rounds or (game.chips and not first):
        label = game.deal_label(match.rules_of(len(match.rounds)))
    else:
        label = first or _("Deal")
    return Offer(label=label, command=commands.Ready(now.moment))


def _taking_chips(seat: int, now: Situation) -> Offer:
    match, player = now.match, now.match.setup.players[seat]
    if match.uses_wallets:
        label = _("Take a new wallet")
    else:
        label = _("Top up {amount}").format(amount=chips(match.chips_on_offer(seat)))
    if player.is_local and len(match.setup.local_seats) > 1:
        label = _("{name}: {status}").format(name=shown_name(player), status=label)
    return Offer(label=label, command=commands.TakeChips(seat, now.moment))
