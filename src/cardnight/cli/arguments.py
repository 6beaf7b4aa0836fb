"""The commands and their flags."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Literal

import typer
from typer import Argument, Option
from typer.core import TyperArgument, TyperCommand

from cardnight.cli.faces import open_face
from cardnight.desktop.launch import Start, install_launcher
from cardnight.game import Rules
from cardnight.games import game_named, prepare_for_play
from cardnight.scene import commands
from cardnight.store.settings import regulars
from cardnight.table import Setup
from cardnight.table.seats import DEFAULT_SEATS, read_seats
from cardnight.terminal.streams import spelled
from cardnight.words import N_, Problem, _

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
def lobby(context: typer.Context, terminal: InTerminal = False) -> None:
    if context.invoked_subcommand is None:
        _open(Start(), context, terminal)


def _play(game: str) -> Callable[..., None]:
    def play(
        context: typer.Context,
        terminal: InTerminal = False,
        seats: Seats = DEFAULT_SEATS,
        rules: HouseRules = None,
        rounds: Rounds = None,
        seed: Seed = None,
    ) -> None:
        _open(Start("new", _setup(game, seats, rules, rounds, seed)), context, terminal)

    return play


_command("bigtwo", help=N_("Play Big Two."))(_play("bigtwo"))
_command("draw", help=N_("Play five-card draw poker."))(_play("draw"))


@_command("rules", help=N_("Print a game's rules."))
def print_rules(game: AGame, rules: HouseRules = None) -> None:
    from cardnight.terminal import subcommands

    subcommands.print_rules(_rules(rules, game))


@_command(help=N_("List the saved matches."))
def history(as_json: AsJson = False) -> None:
    from cardnight.terminal import subcommands

    subcommands.print_history(as_json)


@_command(help=N_("Go on with match ID, or the latest unfinished one."))
def resume(
    context: typer.Context,
    match: Annotated[int | None, _argument("[ID]")] = None,
    terminal: InTerminal = False,
) -> None:
    _open(Start("resume", match=match), context, terminal)


@_command(help=N_("Step through a saved match or a record."))
def replay(context: typer.Context, match: AMatch, terminal: InTerminal = False) -> None:
    _open(Start("replay", match=match), context, terminal)


@_command(help=N_("Have the coach go over a saved match or a record."))
def review(
    context: typer.Context, match: AMatch, terminal: InTerminal = False, as_json: AsJson = False
) -> None:
    if as_json:
        from cardnight.terminal import subcommands

        subcommands.print_review(match)
    else:
        _open(Start("review", match=match), context, terminal)


def _study(topic: str) -> Callable[..., None]:
    def study(context: typer.Context, game: AnyGame = None, terminal: InTerminal = False) -> None:
        _open(Start(study=commands.Study(topic, game or "")), context, terminal)

    return study


_command("learn", help=N_("Take lessons, from the rules to good play."))(_study("lessons"))
_command("puzzles", help=N_("Solve puzzles, and play the deal of the day."))(_study("puzzles"))


@_command(help=N_("Write match ID to a record, in JSON."))
def export(match: Annotated[int, _argument("ID")], file: AFile) -> None:
    from cardnight.terminal import subcommands

    subcommands.export(match, file)


@_command("import", help=N_("Check a record and add it to the history."))
def import_record(file: AFile) -> None:
    from cardnight.terminal import subcommands

    subcommands.import_record(file)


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
    from cardnight.terminal.arena import show_contest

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
    rules: HouseRules = None,
    rounds: Rounds = None,
    seed: Seed = None,
) -> None:
    from cardnight.terminal import subcommands

    for flag in () if game else ("seats", "rules", "rounds", "seed"):
        if (source := context.get_parameter_source(flag)) and source.name == "COMMANDLINE":
            told = _(
                "--{flag} is for one table, so name its game: cardnight host bigtwo, or cardnight"
                " host draw. In a club, whoever starts a table chooses."
            )
            raise Problem(told.format(flag=flag))
    prepare_for_play()
    if game is None:
        subcommands.open_club(bind, port)
    else:
        subcommands.host(_setup(game, seats, rules, rounds, seed), bind, port)


@_command(help=N_("Add Card Night to a Linux desktop's applications."))
def launcher() -> None:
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


def _setup(key: str, seats: str, rules: str | None, rounds: int | None, seed: int | None) -> Setup:
    game = game_named(key)
    return Setup(game, _rules(rules, key), read_seats(seats, game, regulars()), seed, rounds)


def _open(start: Start, context: typer.Context, terminal: bool) -> None:
    """`--terminal` may stand before the command too."""
    open_face(start, terminal or context.find_root().params["terminal"])
