"""Seats changing hands. A seat belongs to a person's id, and a name is only its label."""

from msgspec.structs import replace

from cardnight.game import check_seat, replaced
from cardnight.live import absence
from cardnight.live.state import SeatState, TableState
from cardnight.live.table import LiveTable
from cardnight.refusal import Reason, Refused
from cardnight.table import GUEST, Person, Player, distinct_names, name_key
from cardnight.table.seats import is_made_up, new_player


def seat_for(now: TableState, person: Person) -> int | None:
    """The seat that they left, or one kept under their name, or else any vacancy."""
    players, vacancies = now.match.setup.players, now.vacancies
    own = now.seat_left_by(person.id)
    if own is not None and (vacancies or not now.seats[own].newcomer):
        return own

    def merit(seat: int) -> tuple[bool, bool, bool]:
        player = players[seat]
        is_kept = player.is_guest and player.person is None and not is_made_up(player.name)
        return (
            is_kept and name_key(player.name) == name_key(person.name),
            player.is_guest,
            not is_kept,
        )

    return max(vacancies, key=merit, default=None)


def sit(table: LiveTable, person: Person, seat: int | None = None) -> None:
    """In that seat, or else in the one that `seat_for` gives."""
    now = table.state
    if person.id in now.places:
        return
    if seat is None and (seat := seat_for(now, person)) is None:
        check_open_to_newcomers(now)
        raise Refused(Reason.SEATS_TAKEN)
    displaced = now.seats[seat].newcomer  # it was promised, and its owner has come back
    table.change_seat(seat, newcomer=None)
    if displaced and not displaced.is_bot:
        _offer(table, now.vacancies[0], displaced)
    _offer(table, seat, person.as_player(GUEST))


def check_open_to_newcomers(now: TableState) -> None:
    if now.match.is_closed_to_newcomers:
        raise Refused(Reason.TOURNAMENT_UNDER_WAY)


def seat_newcomers(table: LiveTable) -> None:
    for seat, player in table.state.newcomers.items():
        _take(table, seat, player)


def rename(table: LiveTable, person: Person) -> None:
    now = table.state
    seat = now.places[person.id]
    player = _labelled(now, seat, person.as_player(GUEST))
    if now.seats[seat].newcomer:
        table.change_seat(seat, newcomer=player)
    elif seat in now.guest_seats:
        _put(table, seat, player)


def leave(table: LiveTable, person: int) -> None:
    """Give up the seat that they hold or have been promised, if any."""
    now = table.state
    if (seat := now.places.get(person)) is None:
        return
    if now.seats[seat].person == person:
        free(table, seat)
    else:
        table.change_seat(seat, newcomer=None)


def free(table: LiveTable, seat: int) -> None:
    """Once play has begun, it goes on without the seat until somebody takes it."""
    match = table.state.match
    _check_can_change_hands(table, seat)
    absence.tell_what_was_missed(table, seat)
    _reset(table, seat, SeatState(newcomer=table.state.seats[seat].newcomer))
    if match.setup.players[seat].is_bot or not match.rounds:
        _put(table, seat, _made_up(table, GUEST))
    if match.rounds:
        absence.play_on_without(table, seat)


def give_to_bot(table: LiveTable, seat: int, level: str) -> None:
    """A round in progress still counts for whoever was dealt it, so the bot waits for the next."""
    match, bot = table.state.match, _made_up(table, level)
    _check_can_change_hands(table, seat)
    check_open_to_newcomers(table.state)
    if match.turn is not None and match.setup.players[seat].person is not None:
        free(table, seat)
        table.change_seat(seat, newcomer=bot)
    else:
        absence.tell_what_was_missed(table, seat)
        _take(table, seat, bot)


def forget_leavers(table: LiveTable) -> None:
    """Before a deal: nothing more counts for those who have left, but their chips stay theirs."""
    now = table.state
    if now.match.setup.game.has_betting and now.match.rounds:
        return
    for seat in now.open_seats:
        if now.seats[seat].sitting_out and seat not in now.next_match.absent:
            give_to_bot(table, seat, now.options.bot_level)  # a tournament deals to every seat
        elif now.match.setup.players[seat].person is not None:
            _put(table, seat, _made_up(table, GUEST))


def _offer(table: LiveTable, seat: int, player: Player) -> None:
    """Nobody gets cards that were dealt to another, or sees those that another has folded."""
    now = table.state
    there, player = now.match.setup.players[seat], _labelled(now, seat, player)
    was_anothers = there.is_bot or there.person is not None or now.was_left(seat)
    if now.match.rounds and was_anothers and there.person != player.person:
        table.change_seat(seat, newcomer=player)
    else:
        _take(table, seat, player)


def _take(table: LiveTable, seat: int, player: Player) -> None:
    _put(table, seat, player)
    _reset(table, seat, SeatState(person=player.person))


def _put(table: LiveTable, seat: int, player: Player) -> None:
    """In the match. Anybody but the person who sat there brings chips of their own."""
    match = table.state.match
    if (there := match.setup.players[seat]) != player:
        is_same = player.person is not None and player.person == there.person
        table.change_match(match.with_player(seat, player, afresh=not is_same))


def _reset(table: LiveTable, seat: int, fresh: SeatState) -> None:
    """A nudge was for whoever sat there before."""
    if seat in table.state.holding_up:
        table.restart_clock()
    table.change(seats=replaced(table.state.seats, seat, fresh))


def _check_can_change_hands(table: LiveTable, seat: int) -> None:
    players = table.state.match.setup.players
    check_seat(seat, len(players))
    if players[seat].is_local:
        raise Refused(Reason.SEAT_IS_KEPT)


def _labelled(now: TableState, seat: int, player: Player) -> Player:
    """Numbered, if their name looks like that of somebody at another seat."""
    there = (*enumerate(now.match.setup.players), *now.newcomers.items())
    others = [other.name for number, other in there if number != seat]
    return replace(player, name=distinct_names([*others, player.name])[-1])


def _made_up(table: LiveTable, kind: str) -> Player:
    """A bot, or the label of an open seat, unlike anybody who is here or is to sit down."""
    now = table.state
    return new_player(kind, [*now.match.setup.players, *now.newcomers.values()])
