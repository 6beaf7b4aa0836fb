"""The arena's progress bar and report."""

import json
import secrets
from collections.abc import Sequence

import msgspec
from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Column, Table
from rich.text import Text

from cardnight import draw
from cardnight.arena import Contest, Standing, play_contest
from cardnight.table import Rules
from cardnight.words import _
from cardnight.words.house_rules import rules_name
from cardnight.words.table import game_name


def show_contest(
    rules: Rules,
    bots: Sequence[str],
    deals: int,
    seed: int | None,
    jobs: int | None,
    scheduler: str | None,
    as_json: bool,
) -> None:
    contest = Contest(rules, tuple(bots), deals, secrets.randbelow(10**6) if seed is None else seed)
    errors = Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task(_("Deals"), total=deals)
        results = play_contest(
            contest, jobs, scheduler, lambda done: bar.update(task, completed=done)
        )
    if as_json:
        print(json.dumps(_report(contest, results), indent=2))
    else:
        _print_table(contest, results)


def _units(contest: Contest) -> tuple[str, str]:
    """For the JSON report, and for the table's heading."""
    if not isinstance(contest.rules, draw.Rules):
        return "points", _("Points a round")
    return (
        ("antes", _("Antes a hand")) if contest.rules.ante else ("big blinds", _("Blinds a hand"))
    )


def _report(contest: Contest, results: Sequence[Standing]) -> dict[str, object]:
    return {
        "game": contest.game,
        "deals": contest.deals,
        "rounds": contest.deals * len(contest.bots),
        "seed": contest.seed,
        "unit": _units(contest)[0],
        "bots": msgspec.to_builtins(results),
    }


def _print_table(contest: Contest, results: Sequence[Standing]) -> None:
    table = Table(
        _("Bot"),
        Column(_("Wins"), justify="right"),
        Column(_units(contest)[1], justify="right"),
        box=box.SIMPLE_HEAD,
    )
    for result in results:
        table.add_row(Text(result.bot), f"{result.win_rate:.1%}", f"{result.payoff:+.2f}")
    console = Console(highlight=False, markup=False)
    console.print(
        _("{game}: {rules}").format(game=game_name(contest.game), rules=rules_name(contest.rules))
    )
    console.print(table)
    method = _("{deals:,} deals, each played from every seat; seed {seed}; 95% intervals.")
    console.print(method.format(deals=contest.deals, seed=contest.seed))
