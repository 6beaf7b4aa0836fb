"""What can be done at a table besides moving: between rounds, and about a guest's seat."""

from collections.abc import Iterator

from cardnight.control.guests import Visitor
from cardnight.control.situation import Situation
from cardnight.game import LEVELS
from cardnight.scene import Destination, Offer, Presence, commands
from cardnight.table.seats import kind_of_player
from cardnight.words import _
from cardnight.words.numbers import chips


def offers_to(viewer: Visitor | None, now: Situation) -> tuple[Offer, ...]:
    """The last is the main one."""
    if viewer is not None:
        return tuple(_to_guest(now.seat_of(viewer), now))
    if now.viewpoint.lingering:
        return (hiding(),)
    return () if now.match.turn is not None else tuple(_between_rounds(now))


def hiding() -> Offer:
    return Offer(label=_("Hide my cards"), command=commands.Conceal())


def offers_about(seat: int, now: Situation) -> tuple[Offer, ...]:
    """To the host."""
    player = now.match.setup.players[seat]
    free = Offer(
        label=_("Free seat"),
        command=commands.FreeSeat(seat),
        detail=_("{name}'s cards and score go to whoever joins next.").format(name=player.name),
        confirm=True,
    )
    if player.is_bot:
        return (free,)
    taken, minded = now.guests.presence(seat) is not Presence.OPEN, seat in now.stood_in
    stand_in = Offer(
        label=_("Stop stand-in") if minded else _("Stand in"),
        command=commands.StandIn(seat, not minded),
        detail="" if minded else _("A bot plays for them until they are back."),
    )
    replaced = _("A bot takes {name}'s cards and score for the rest of the match.")
    to_bot = Offer(
        label=_("Give to a bot"),
        detail=replaced.format(name=player.name),
        choices=tuple(
            Offer(label=kind_of_player(level), command=commands.GiveToBot(seat, level))
            for level in LEVELS
        ),
    )
    return (stand_in, free, to_bot) if taken else (stand_in, to_bot)


def _between_rounds(now: Situation) -> Iterator[Offer]:
    match, setup = now.match, now.match.setup
    review = [Offer(label=setup.game.terms().review, opens=Destination.REVIEW)] * bool(match.rounds)
    if match.over and setup.practice:  # it was begun from a replay, and leads back there
        yield from (*review, Offer(label=_("Back"), opens=Destination.BACK))
        return
    if match.over:
        yield from (
            Offer(label=_("Back to the lobby"), opens=Destination.LOBBY),
            *review,
            _go_on(now),
        )
        return
    if setup.game.chips:
        yield Offer(label=_("Leave table"), command=commands.Leave(), opens=Destination.LOBBY)
        yield Offer(label=_("Options"), opens=Destination.OPTIONS)
    yield from review
    short = [seat for seat in setup.local_seats if match.chips_on_offer(seat)]
    broke = [seat for seat in short if seat in match.broke]
    yield from (_taking_chips(seat, now) for seat in short if seat not in broke)
    if now.unattended:
        yield Offer(label=_("Seat bots and deal"), command=commands.SeatBots(now.moment))
        yield Offer(label=_("Wait for guests"), opens=Destination.GUESTS)
    elif not (broke and match.bar_to_dealing):
        yield _go_on(now)
    yield from (_taking_chips(seat, now) for seat in broke)


def _to_guest(seat: int | None, now: Situation) -> Iterator[Offer]:
    match = now.match
    if seat is None:
        if now.open_seats:
            yield Offer(label=_("Take a seat"), opens=Destination.JOIN)
    elif match.turn is not None:
        if seat in now.stood_in:
            yield Offer(label=_("I am back"), command=commands.ComeBack())
    elif seat in match.broke:
        if seat in now.ready or match.bar_to_dealing:
            leaving = _("Your seat, with its cards and score, goes to whoever joins next.")
            yield Offer(
                label=_("Leave table"), command=commands.Leave(), detail=leaving, confirm=True
            )
        else:
            yield Offer(label=_("Sit out"), command=commands.Ready(now.moment))
        yield _taking_chips(seat, now)
    elif seat not in now.ready:
        if match.chips_on_offer(seat):
            yield _taking_chips(seat, now)
        yield _go_on(now, first=_("I am ready"))


def _go_on(now: Situation, first: str = "") -> Offer:
    match, game = now.match, now.match.setup.game
    if match.over:
        label = _("Rematch")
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
        label = _("{name}: {status}").format(name=player.name, status=label)
    return Offer(label=label, command=commands.TakeChips(seat, now.moment))
