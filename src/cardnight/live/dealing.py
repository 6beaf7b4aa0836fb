"""How rounds and matches begin and end at a live table."""

from collections.abc import Collection

from cardnight.live import absence, seating
from cardnight.live.state import Message, Venue
from cardnight.live.table import LiveTable
from cardnight.live.viewpoint import Viewpoint
from cardnight.refusal import Reason, Refused
from cardnight.store.saved_rules import saved_name
from cardnight.words import N_, Problem, _

_DEALS_BETWEEN_STORAGE_CHECKS = 100


def deal_unasked(table: LiveTable) -> None:
    """The first round, unless guests must be waited for or people asked before they bet."""
    match, setup = table.state.match, table.state.match.setup
    waits = setup.has_guests or (setup.game.has_betting and not setup.bots_alone)
    if not (match.rounds or waits or match.bar_to_dealing):
        deal(table)


def deal(table: LiveTable, asking: Collection[int] = ()) -> None:
    """The next round or, once the match is over, the first of a rematch.

    `asking` are the seats of whoever asks for it, who are there whatever else is known of them.
    """
    if table.state.ending:
        raise Problem(_("That was the last round"))
    away = [seat for seat in table.state.away if seat not in asking]
    if table.state.match.over:
        _unseat_the_absent(table, asking)
        _begin_rematch(table)
        _seat_bots_if_timed(table)
        if table.state.unattended or table.state.next_match.bar_to_dealing:
            return
    elif table.state.rematches and not (table.state.match.rounds or table.state.unattended):
        _unseat_the_absent(table, asking)  # a change of game seats people unasked, too
        _seat_bots_if_timed(table)
        if table.state.unattended:
            return
    now = table.state
    if now.unattended and now.match.turn is None:
        raise Refused(Reason.SEATS_OPEN)
    if reason := now.next_match.bar_to_dealing:
        raise Refused(reason)
    if asking and now.next_match.without(now.next_match.absent.union(away)).bar_to_dealing:
        for seat in asking:  # those who are away are needed, so the table calls them
            table.change_seat(seat, ready=True)
        return
    is_alone = now.is_a_guests_own or (now.venue is Venue.CLUB and len(now.places) == 1)
    if is_alone and not len(now.match.rounds) % _DEALS_BETWEEN_STORAGE_CHECKS:
        for person in now.places:
            table.saver.store.check_storage(person)
    seating.seat_newcomers(table)
    seating.forget_leavers(table)
    absence.leave_out(table, away)
    absent = frozenset(n for n, seat in enumerate(table.state.seats) if seat.sitting_out)
    dealt = table.state.match.without(absent).dealt()
    table.evening = table.evening_for_deal()  # first, or this round would be left overnight
    table.change_match(dealt)
    for seat, state in enumerate(table.state.seats):  # a tournament deals even to the absent
        table.change_seat(seat, idling=state.sitting_out)
        if seat in table.state.match.rounds[-1].absent:
            table.add_to_missed(seat, rounds=1)
    if not now.match.setup.bots_alone:  # they may play thousands of rounds a minute
        table.change(rules_name=saved_name(now.match.setup.rules))


def _unseat_the_absent(table: LiveTable, asking: Collection[int]) -> None:
    """Nobody is entered for a whole match that they have not asked for, and cannot sit out."""
    now = table.state
    for seat in () if now.match.allows_sitting_out else set(now.guest_seats).difference(asking):
        state = now.seats[seat]
        is_gone = state.is_absent or state.timed_out or state.person not in now.connected
        if state.person is not None and is_gone and not state.ready:
            told = N_("The match began without you. Take a seat to join it.")
            table.tell_screens((v for v in now.viewers if seat in now.acts_for(v)), Message(told))
            seating.free(table, seat)


def _seat_bots_if_timed(table: LiveTable) -> None:
    """With a clock, the table does not wait for a seat that an absent person has lost."""
    now = table.state
    for seat in now.unattended if now.options.clock else ():
        seating.give_to_bot(table, seat, now.options.bot_level)


def _begin_rematch(table: LiveTable) -> None:
    """The old match is saved first, as the new one starts from the wallets that it left."""
    saver, now = table.saver, table.state
    saver.save()
    begun = saver.store.begin(now.match.setup.rematch())
    saver.finished_with += filter(None, [table.key])
    table.key = begun.key
    table.change(
        match=begun.match, viewpoint=Viewpoint.at(begun.match), rematches=now.rematches + 1
    )
    table.change(seconds_played=0)
    table.change_seats(ready=False, showing=False)
    table.restart_clock()
    seating.seat_newcomers(table)
