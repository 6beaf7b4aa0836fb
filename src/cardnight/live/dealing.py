"""How rounds and matches begin and end at a live table."""

from cardnight.live import seating
from cardnight.live.state import Venue
from cardnight.live.table import LiveTable
from cardnight.live.viewpoint import Viewpoint
from cardnight.refusal import Reason, Refused
from cardnight.store.saved_rules import saved_name

_DEALS_BETWEEN_STORAGE_CHECKS = 100


def deal_unasked(table: LiveTable) -> None:
    """The first round, unless guests must be waited for or people asked before they bet."""
    match, setup = table.state.match, table.state.match.setup
    waits = setup.has_guests or (setup.game.has_betting and not setup.bots_alone)
    if not (match.rounds or waits or match.bar_to_dealing):
        deal(table)


def deal(table: LiveTable) -> None:
    """The next round or, once the match is over, the first of a rematch."""
    if table.state.match.over:
        _begin_rematch(table)
        if table.state.unattended or table.state.next_match.bar_to_dealing:
            return
    now = table.state
    if now.unattended and now.match.turn is None:
        raise Refused(Reason.SEATS_OPEN)
    if reason := now.next_match.bar_to_dealing:
        raise Refused(reason)
    is_alone = now.is_a_guests_own or (now.venue is Venue.CLUB and len(now.places) == 1)
    if is_alone and not len(now.match.rounds) % _DEALS_BETWEEN_STORAGE_CHECKS:
        for person in now.places:
            table.saver.store.check_storage(person)
    seating.seat_newcomers(table)
    seating.forget_leavers(table)
    absent = frozenset(n for n, seat in enumerate(table.state.seats) if seat.sitting_out)
    table.change_match(table.state.match.without(absent).dealt())
    table.evening = table.evening_for_deal()
    for seat, state in enumerate(table.state.seats):  # a tournament deals even to the absent
        table.change_seat(seat, idling=state.sitting_out)
    if not now.match.setup.bots_alone:  # they may play thousands of rounds a minute
        table.change(rules_name=saved_name(now.match.setup.rules))


def end_match(table: LiveTable) -> None:
    """For good. A round in progress is played out."""
    if not (match := table.state.match).over:
        table.change_match(match.ended())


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
    table.change_seats(ready=False)
    table.restart_clock()
    seating.seat_newcomers(table)
