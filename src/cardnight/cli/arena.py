"""The arena's progress bar and report."""

import json
import secrets
import sys
from collections.abc import Sequence

import msgspec

from cardnight.arena import Contest, Standing, play_contest
from cardnight.game import Rules
from cardnight.store.saved_rules import rules_name
from cardnight.terminal.console import Terminal, new_console, progress_bar
from cardnight.terminal.layout import GAP, Title, grid, headings, text
from cardnight.words import _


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
    with progress_bar(new_console(sys.stderr), _("Deals"), deals) as advance:
        results = play_contest(contest, jobs, scheduler, advance)
    if as_json:
        print(json.dumps(_report(contest, results), indent=2))
    else:
        _print_table(contest, results)


def _report(contest: Contest, results: Sequence[Standing]) -> dict[str, object]:
    return {
        "game": contest.game.key,
        "deals": contest.deals,
        "rounds": contest.deals * len(contest.bots),
        "seed": contest.seed,
        "unit": contest.game.arena.unit(contest.rules).key,
        "bots": msgspec.to_builtins(results),
    }


def _print_table(contest: Contest, results: Sequence[Standing]) -> None:
    game, rules = contest.game, contest.rules
    rows = [(each.bot, f"{each.win_rate:.1%}", f"{each.payoff:+.2f}") for each in results]
    method = _("{deals:,} deals, each played from every seat; seed {seed}; 95% intervals.")
    Terminal().say(
        Title(game.title(rules), rules_name(rules)),
        GAP,
        grid("wrr", [headings(_("Bot"), _("Wins"), game.arena.unit(rules).heading), *rows], gap=3),
        GAP,
        text(method.format(deals=contest.deals, seed=contest.seed), "dim"),
    )
