"""The commands and their flags."""

import sys
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer
from typer import Argument, Option
from typer.core import TyperArgument, TyperCommand

from cardnight.game import Rules
from cardnight.games import game_named
from cardnight.scene import commands, routes
from cardnight.table import Setup
from cardnight.table.seats import DEFAULT_SEATS, read_seats
from cardnight.terminal.streams import spelled
from cardnight.words import N_, Problem, _

if TYPE_CHECKING:
    from cardnight.client import HostClient

HOSTED_SEATS = "guest,guest,normal"
ARENA_DEALS = 200

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


class _Command(TyperCommand):
    """Its usage reads as in the manual, and its help says what the arguments are."""

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        arguments = (each for each in self.params if isinstance(each, TyperArgument))
        return [*(argument.metavar or "" for argument in arguments), "[OPTIONS]"]


_command = partial(app.command, cls=_Command)


def _argument(metavar: str) -> Any:
    return Argument(metavar=metavar, hidden=True, case_sensitive=False)


def _option(flag: str, metavar: str, help: str, **more: Any) -> Any:
    return Option(flag, metavar=metavar, help=help, **more)


AGame = Annotated[Literal["bigtwo", "draw"], _argument("bigtwo|draw")]
AnyGame = Annotated[Literal["bigtwo", "draw"] | None, _argument("[bigtwo|draw]")]
AFile = Annotated[str, _argument("FILE")]
AMatch = Annotated[str, _argument("ID|FILE")]
InTerminal = Annotated[bool, Option("--terminal", help=N_("Use the terminal, not a window."))]
Version = Annotated[bool, Option("--version", help=N_("Print the version."))]
AsJson = Annotated[bool, Option("--json", help=N_("Print JSON."))]
Seats = Annotated[
    str,
    _option("--seats", "SEATS", N_("Each is you, you:Name, guest, easy, normal, hard or expert.")),
]
HouseRules = Annotated[
    str | None,
    _option("--rules", "NAME|FILE", N_("A preset, saved rules, or a TOML file of rules.")),
]
Rounds = Annotated[int | None, _option("--rounds", "N", N_("End the match after N rounds."))]
Seed = Annotated[
    int | None, _option("--seed", "N", N_("Deal number N: the same cards on every machine."))
]


@app.callback(
    invoke_without_command=True,
    help=N_("Big Two and five-card draw poker. With no command, it opens the lobby."),
)
def lobby(context: typer.Context, terminal: InTerminal = False, version: Version = False) -> None:
    if version:
        from importlib import metadata

        print("cardnight", metadata.version("cardnight"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        _open(None, context, terminal)


def _play(game: str) -> Callable[..., None]:
    def play(
        context: typer.Context,
        terminal: InTerminal = False,
        seats: Seats = DEFAULT_SEATS,
        rules: HouseRules = None,
        rounds: Rounds = None,
        seed: Seed = None,
    ) -> None:
        def begin(client: "HostClient") -> Future[None]:
            setup = _setup(client, game, seats, rules, rounds, seed)
            has_menu = setup.game.opens_on_menu and setup.local_seats and client.face == "terminal"
            return client.start(setup, menu_first=bool(has_menu))

        _open(begin, context, terminal)

    return play


_command("bigtwo", help=N_("Play Big Two."))(_play("bigtwo"))
_command("draw", help=N_("Play five-card draw poker."))(_play("draw"))


@_command("rules", help=N_("Print a game's rules."))
def print_rules(game: AGame, rules: HouseRules = None) -> None:
    from cardnight.cli import printing

    printing.print_rules(_rules(rules, game))


@_command(help=N_("List the saved matches."))
def history(as_json: AsJson = False) -> None:
    from cardnight.cli import printing

    printing.print_history(as_json)


@_command(help=N_("Print each evening's standings, and who pays whom."))
def standings(as_json: AsJson = False) -> None:
    from cardnight.cli import printing

    printing.print_standings(as_json)


@_command(help=N_("Go on with match ID, or the latest unfinished one."))
def resume(
    context: typer.Context,
    match: Annotated[int | None, _argument("[ID]")] = None,
    terminal: InTerminal = False,
) -> None:
    _open(lambda client: client.resume(match), context, terminal)


@_command(help=N_("Step through a saved match or a record."))
def replay(context: typer.Context, match: AMatch, terminal: InTerminal = False) -> None:
    if _wants_terminal(context, terminal) and not sys.stdout.isatty():
        from cardnight.cli import printing

        printing.print_replay(match)
    else:
        _open(_going_to(routes.Replay(match)), context, terminal)


@_command(help=N_("Have the coach go over a saved match or a record."))
def review(
    context: typer.Context, match: AMatch, terminal: InTerminal = False, as_json: AsJson = False
) -> None:
    if as_json:
        from cardnight.cli import printing

        printing.print_review(match)
    else:
        _open(_going_to(routes.MatchReview(match)), context, terminal)


@_command(help=N_("Ask the coach about a position: type one in, or name a move of a saved match."))
def analyse(
    context: typer.Context,
    subject: Annotated[str, _argument("bigtwo|draw|ID|FILE")],
    round: Annotated[int | None, _option("--round", "N", N_("The round, counted from 1."))] = None,
    move: Annotated[
        int | None, _option("--move", "N", N_("The move in that round, counting everybody's."))
    ] = None,
    terminal: InTerminal = False,
    as_json: AsJson = False,
) -> None:
    if subject.lower() in ("bigtwo", "draw") and not as_json and round is move is None:
        _open(_going_to(routes.Analyse(subject.lower())), context, terminal)
    elif round is None or move is None:
        example = "cardnight analyse 12 --round 2 --move 7"
        told = _("Name a saved match or a record, its round and the move, like this: {example}")
        raise Problem(told.format(example=example))
    elif as_json:
        from cardnight.cli import printing

        printing.print_analysis(subject, round - 1, move - 1)
    else:
        place = routes.Replay(subject, round - 1, position=move - 1)
        _open(_going_to(routes.Analysis(place)), context, terminal)


def _training(route: Callable[[str], routes.Route]) -> Callable[..., None]:
    def train(context: typer.Context, game: AnyGame = None, terminal: InTerminal = False) -> None:
        _open(_going_to(route(game or "")), context, terminal)

    return train


_command("learn", help=N_("Take lessons, from the rules to good play."))(_training(routes.Lessons))
_command("puzzles", help=N_("Solve puzzles, and play the deal of the day."))(
    _training(routes.Puzzles)
)


@_command(help=N_("Write match ID to a record, in JSON."))
def export(match: Annotated[int, _argument("ID")], file: AFile) -> None:
    from cardnight.cli import printing

    printing.export(match, file)


@_command("import", help=N_("Check a record and add it to the history."))
def import_record(file: AFile) -> None:
    from cardnight.cli import printing

    printing.import_record(file)


@_command(
    help=N_("Play bots against each other on duplicate deals. A BOT is a level or module:Class.")
)
def arena(
    game: AGame,
    bots: Annotated[list[str], _argument("BOT...")],
    deals: Annotated[
        int, _option("--deals", "N", N_("Each is played from every seat."))
    ] = ARENA_DEALS,
    rules: HouseRules = None,
    seed: Seed = None,
    jobs: Annotated[
        int | None, _option("--jobs", "N", N_("Processes to use. The default is one a core."))
    ] = None,
    scheduler: Annotated[
        str | None, _option("--scheduler", "ADDRESS", N_("Run on this Dask cluster."))
    ] = None,
    as_json: AsJson = False,
) -> None:
    from cardnight.cli.arena import show_contest

    show_contest(_rules(rules, game), bots, deals, seed, jobs, scheduler, as_json)


@_command(help=N_("Let friends join from their phones: a club, or with a game, one table."))
def host(
    context: typer.Context,
    game: AnyGame = None,
    seats: Seats = HOSTED_SEATS,
    bind: Annotated[
        str | None, _option("--bind", "ADDRESS", N_("The address of this machine to listen on."))
    ] = None,
    port: Annotated[
        int | None,
        _option("--port", "N", N_("The port to listen on; 0 picks a free one."), min=0, max=65535),
    ] = None,
    share: Annotated[
        bool, Option("--share", help=N_("Get a link for friends elsewhere, from Cloudflare."))
    ] = False,
    rules: HouseRules = None,
    rounds: Rounds = None,
    seed: Seed = None,
) -> None:
    from cardnight.cli.faces import open_face

    for flag in () if game else ("seats", "rules", "rounds", "seed"):
        if (source := context.get_parameter_source(flag)) and source.name == "COMMANDLINE":
            told = _(
                "--{flag} is for one table, so name its game: cardnight host bigtwo, or cardnight"
                " host draw. In a club, whoever starts a table chooses."
            )
            raise Problem(told.format(flag=flag))

    def begin(client: "HostClient") -> Future[None]:
        if game is None:
            return client.open_club()
        return client.start(_setup(client, game, seats, rules, rounds, seed), hosted=True)

    open_face(begin, True, bind, port, share)


@_command(help=N_("Add Card Night to a Linux desktop's applications."))
def launcher() -> None:
    from cardnight.desktop import install_launcher

    path = install_launcher()
    print(_("Added the launcher entry {path}.").format(path=path), file=spelled(sys.stdout))


def run_command() -> None:
    _translated(typer.main.get_command(app))(prog_name="cardnight")


def _translated(command: Any) -> Any:
    """Help is declared on import, before the language is known."""
    for part in (command, *command.params):
        part.help = part.help and _(part.help)
    for subcommand in getattr(command, "commands", {}).values():
        _translated(subcommand)
    return command


def _rules(text: str | None, key: str) -> Rules:
    game = game_named(key)
    if text is None:
        default: Rules = game.default_rules
        return default
    from cardnight.store.rules_file import read_rules

    return read_rules(text, game)


def _setup(
    client: "HostClient",
    key: str,
    seats: str,
    rules: str | None,
    rounds: int | None,
    seed: int | None,
) -> Setup:
    game = game_named(key)
    players = read_seats(seats, game, client.store.profiles())
    return Setup(game, _rules(rules, key), players, seed, rounds)


def _going_to(route: routes.Route) -> Callable[["HostClient"], Future[None]]:
    return lambda client: client.send(commands.Go(route))


def _wants_terminal(context: typer.Context, terminal: bool) -> bool:
    """`--terminal` may stand before the command too."""
    return terminal or bool(context.find_root().params["terminal"])


def _open(
    begin: Callable[["HostClient"], Future[None]] | None, context: typer.Context, terminal: bool
) -> None:
    from cardnight.cli.faces import open_face

    open_face(begin, _wants_terminal(context, terminal))
