"""Ending a table: after the round in progress, or at once, which voids that round."""

from msgspec.structs import replace

from cardnight.live import absence
from cardnight.live.state import Message, TableState
from cardnight.live.table import LiveTable
from cardnight.live.viewer import Viewer
from cardnight.refusal import Reason, Refused
from cardnight.store.clubs import Ending
from cardnight.words import N_, Problem, _


def ask(table: LiveTable, ending: Ending, at_once: bool) -> bool:
    """Returns whether it can be carried out now. Otherwise the table is told what is coming."""
    now = table.state
    if now.ending and now.ending.evening and ending.setup:
        raise evening_is_ending()
    if now.is_ended_by_host and not ending.by_host:
        raise Refused(Reason.HOST_ONLY)
    ending = replace(ending, evening=ending.evening or bool(now.ending and now.ending.evening))
    if at_once and not ending.by_host:
        asked_before = (seat.person for seat in now.seats if seat.has_say)
        asked = now.in_play.intersection({*now.connected, *asked_before}) - {ending.asker}
        ending = replace(ending, asked=tuple(asked))
        _give_say(table, asked)
    table.change(ending=ending)
    if now.match.turn is None or (at_once and not ending.asked):
        return True
    if at_once:
        told = N_("{name} asks to end now. The round is void if all who are still in it agree.")
        table.announce(Message(told, {"name": _name(now, ending.asker)}))
    else:
        table.announce(Message(what_follows(ending)))
    return False


def answer(table: LiveTable, viewer: Viewer, wanted: bool) -> bool:
    """Returns whether all have now agreed. After a no, the table ends once the round has."""
    now = table.state
    if now.ending is None or viewer.person_id not in now.undecided:
        return False
    if wanted:
        agreed = (*now.ending.agreed, viewer.identity)
        table.change(ending=replace(now.ending, asked=tuple(now.undecided), agreed=agreed))
        return not table.state.undecided
    table.change(ending=replace(now.ending, asked=()))
    _give_say(table, {viewer.identity})
    told = N_("{name} would like to finish this round first.")
    table.announce(Message(told, {"name": _name(now, viewer.person_id)}))
    return False


def call_off(table: LiveTable) -> None:
    if table.state.ending:
        table.change(ending=None)
        table.announce(Message(N_("The ending is called off. Play goes on.")))


def end_match(table: LiveTable) -> None:
    """For good. A round in progress is void, unless `Match.has_wallet_at_stake`."""
    now = table.state
    if now.match.over:
        return
    ended = now.match.ended()
    if now.match.has_wallet_at_stake:
        made = len(ended.rounds[-1].automatic) - len(now.match.rounds[-1].automatic)
        table.add_to_missed(now.people[0], moves=made)
    table.change_match(ended)
    if len(ended.rounds) < len(now.match.rounds):
        told = N_("The unfinished round is void, so nobody wins or loses by it.")
        table.tell_screens(now.viewers, Message(told))
    for seat in now.people:
        absence.tell_what_was_missed(table, seat)


def is_given_up(now: TableState) -> bool:
    """Whether nobody is left to play the round in progress, so that it must not count.

    A leaver's hand goes on while others are playing, but not in a round left overnight,
    unless it is a tournament's.
    """
    if now.match.turn is None:
        return False
    players = now.match.setup.players
    left = [s for s in now.open_seats if now.was_left(s) and players[s].person is not None]
    if now.overnight and any(map(now.match.is_still_in, left)) and not now.match.pays_prizes:
        return True
    return bool(left) and now.open_seats == now.people


def what_follows(ending: Ending) -> str:
    """To be translated."""
    if ending.evening:
        return N_("The evening ends after this round.")
    if ending.setup:
        return N_("The game changes after this round.")
    return N_("The table ends after this round.")


def tell_of_end(table: LiveTable, ending: Ending) -> None:
    """Everybody but whoever asked, on whatever screen they are."""
    now = table.state
    told = N_("The host has ended the table.") if ending.by_host else N_("{name} ended the table.")
    if ending.evening:
        told = N_("The host has ended the evening.")
    others = [viewer for viewer in now.viewers if not _is_asker(viewer, ending)]
    table.tell_screens(others, Message(told, {"name": _name(now, ending.asker)}))


def evening_is_ending() -> Problem:
    return Problem(_("The evening is ending, so no new game can start."))


def _give_say(table: LiveTable, people: set[int]) -> None:
    for person in people:
        table.change_seat(table.state.places[person], has_say=True)


def _is_asker(viewer: Viewer, ending: Ending) -> bool:
    return viewer.runs_club if ending.by_host else viewer.identity == ending.asker


def _name(now: TableState, person: int | None) -> str:
    players = (*now.match.setup.players, *now.newcomers.values(), *now.match.dealt_to)
    return next((player.name for player in players if player.person == person), "")
