"""The game, table or club that a route names, if the viewer may see it."""

from msgspec.structs import replace

from cardnight.games import GAMES, game_named
from cardnight.live import ClubState, LiveTable
from cardnight.pages.presenter import Context
from cardnight.refusal import Reason, Refused
from cardnight.scene.fields import Choice, Option
from cardnight.table import Game, Setup
from cardnight.table.seats import new_player
from cardnight.words import Problem, _


def game_for(key: str, context: Context) -> Game:
    """With no key, the game that the person played last."""
    if key:
        return game_named(key)
    person = context.viewer.person
    latest = context.store.history(1, 0, person=person.id) if person else []
    return latest[0].game if latest else GAMES[0]


def game_tabs(game: Game) -> Choice:
    options = tuple(Option(each.key, each.name) for each in GAMES)
    return Choice(game.key, options, spread=True, key="game", label=_("Game"))


def quick_setup(game: Game, context: Context) -> Setup:
    return for_this_screen(context.store.quick_setup(context.person, game), context)


def for_this_screen(setup: Setup, context: Context) -> Setup:
    """On a profile's phone, bots replace the other people of their set-up at the host's screen."""
    players = list(setup.players)
    for seat in () if context.viewer.at_host else setup.local_seats:
        if players[seat].person != context.person.id:
            players[seat] = new_player("normal", players)
    return replace(setup, players=tuple(players))


def table_for(table: int, context: Context) -> LiveTable:
    if (found := context.room.now.tables.get(table)) is None:
        raise Refused(Reason.NO_SUCH_TABLE)
    context.room.reopen(table, context.viewer)  # it refuses somebody else's private table
    return found


def open_club(context: Context) -> ClubState:
    if (club := context.room.now.club) is None:
        raise Problem(_("The club is closed."))
    return club


def check_at_host(context: Context) -> None:
    if not context.viewer.at_host:
        raise Refused(Reason.HOST_ONLY)
