"""From a set-up or a saved match to the first state of a live table."""

from msgspec.structs import asdict, astuple, replace

from cardnight.game import LEVELS
from cardnight.live.state import SeatState, TableState
from cardnight.live.viewer import Viewer
from cardnight.live.viewpoint import Viewpoint
from cardnight.refusal import Reason, Refused
from cardnight.store.clubs import OpenMatch, SavedSeat, SavedTable, TableOptions
from cardnight.store.saved_rules import saved_name
from cardnight.table import GUEST, YOU, Player, Setup
from cardnight.table.people import new_id
from cardnight.table.seats import new_player
from cardnight.words import Problem, _


def state_of(opened: OpenMatch) -> TableState:
    """As a private table. A club adds what is its own."""
    match, players = opened.match, opened.match.setup.players
    saved = opened.table or SavedTable(new_id(), seats=(SavedSeat(),) * len(players))
    seats = tuple(
        SeatState(*astuple(seat if player.is_guest else replace(seat, person=player.person)))
        for seat, player in zip(saved.seats, players, strict=True)
    )
    return TableState(
        **asdict(replace(saved, club=None, seats=seats)),
        match=match,
        viewpoint=Viewpoint.at(match),
        rules_name=saved_name(match.setup.rules),
    )


def check_private(setup: Setup, viewer: Viewer) -> None:
    """A phone's own table has its person against bots, and nobody else."""
    people = [player.person for player in setup.players if not player.is_bot]
    if not viewer.at_host and viewer.person is None:
        raise Refused(Reason.NAME_NEEDED)
    if not viewer.at_host and people != [viewer.person_id]:
        raise Refused(Reason.HOST_ONLY)


def for_a_single_table(setup: Setup, host: Viewer) -> Setup:
    """The host plays at the table's own screen, and all the guests' seats are open."""
    players = (
        replace(player, kind=YOU) if _is_viewers(player, host) else player
        for player in setup.players
    )
    return _with_open_seats(replace(setup, players=tuple(players)), GUEST)


def for_the_club(setup: Setup, viewer: Viewer) -> Setup:
    """Every person's seat is open, until the club seats them."""
    if any(player.is_local and not _is_viewers(player, viewer) for player in setup.players):
        raise Problem(_("At a club's table, each person plays on a screen of their own."))
    if setup.seed is not None and not viewer.runs_club:  # they could work out everybody's cards
        raise Problem(_("Only the host can choose a numbered deal for a table with friends."))
    return _with_open_seats(setup, GUEST, YOU)


def options_for_the_club(setup: Setup, starter: Viewer) -> TableOptions:
    """Latecomers may take a bot's seat, unless it was set up for its starter alone."""
    level = next((player.kind for player in setup.players if player.kind in LEVELS), "normal")
    for_others = any(not (p.is_bot or _is_viewers(p, starter)) for p in setup.players)
    return TableOptions(latecomers=for_others, bot_level=level)


def _is_viewers(player: Player, viewer: Viewer) -> bool:
    return player.person is not None and player.person == viewer.person_id


def _with_open_seats(setup: Setup, *kinds: str) -> Setup:
    """A name without a person stays, and keeps the seat for somebody of that name."""
    players = list(setup.players)
    for seat, player in enumerate(players):
        if player.kind in kinds and player.person is not None:
            players[seat] = new_player(GUEST, players)
    return replace(setup, players=tuple(players))
