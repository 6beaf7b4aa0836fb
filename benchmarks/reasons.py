"""Whether the coach's reasons are true, and its moves better: python -m benchmarks.reasons GAME

`easy` plays against three of `normal`, and a review finds its mistakes. benchmarks/GAME_reasons.py
has a `Check` for each ground, in `CHECKS`. If it also has `changed`, the reasons are tested as
causes: the gap between the two moves should shrink when a change makes the reason's fact false.
"""

import argparse
import importlib
import pickle
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from msgspec.structs import replace

from benchmarks.measure import print_table
from cardnight.arena import Estimate
from cardnight.coach import evaluate
from cardnight.coach.judging import judge
from cardnight.game import Appraisal, Rules, State
from cardnight.games import GAMES, game_named
from cardnight.table import Game, Player, Setup
from cardnight.table.spec import Contrast
from cardnight.table.view import view_of
from cardnight.words.language import speaking
from tests.tables import view_at

# Whether what a contrast says for the better move is true of the first move, beside the second.
# It is asked both ways round, and must say yes and then no.
Check: TypeAlias = Callable[[Appraisal, Appraisal, Any, Contrast], bool]

NAMES = ("Ann", "Bo", "Cy", "Di")
FIRST_DEAL = 500_000
FEWEST_SHOWN = 10


class Mistake(NamedTuple):
    deal: int
    state: State
    better: Appraisal
    played: Appraisal


def mistakes_in(game: Game, rules: Rules, deal: int) -> Iterator[Mistake]:
    seat = deal % len(NAMES)
    kinds = ["easy" if each == seat else "normal" for each in range(len(NAMES))]
    players = tuple(Player(name, each, kinds[each]) for each, name in enumerate(NAMES))
    match = game.new_match(Setup(game, rules, players, seed=deal)).dealt()
    bots = [game.bot(kind, deal * len(NAMES) + each, None) for each, kind in enumerate(kinds)]
    while (state := match.state) is not None and state.turn is not None:
        view = state.view(state.turn)
        move = state.check(bots[state.turn].choose(view))
        if state.turn == seat and len(view.moves) > 1:
            found = judge(view_of(match, seat), move, 0)
            if found.best is not None:
                better = replace(found.best, move=state.check(found.best.move))
                yield Mistake(deal, state, better, replace(found.played, move=move))
        match = match.played(move)


def gather(
    game: Game, rules: Rules, wanted: int, first_deal: int, kept: Path | None
) -> list[Mistake]:
    found: list[Mistake] = pickle.loads(kept.read_bytes()) if kept and kept.exists() else []
    deals = count(found[-1].deal + 1 if found else first_deal)
    while len(found) < wanted:
        found += mistakes_in(game, rules, next(deals))
        if kept:
            kept.write_bytes(pickle.dumps(found))
    return found[:wanted]


def check_reasons(game: Game, mistakes: Sequence[Mistake], checks: Mapping[str, Check]) -> None:
    given, true = Counter[str](), Counter[str]()
    for deal, state, better, played in mistakes:
        view = state.view(state.turn)
        contrast = game.coach.contrast(better, played, view_at(state))
        given[contrast.ground] += 1
        if contrast.ground:
            check = checks[contrast.ground]
            if check(better, played, view, contrast) and not check(played, better, view, contrast):
                true[contrast.ground] += 1
            else:
                print(f"Untrue in deal {deal}, of {better.move} and {played.move}: {contrast}")
    general = given.pop("", 0)
    rows = [[ground, times, true[ground]] for ground, times in given.most_common()]
    rows += [["All grounds", given.total(), true.total()], ["A general phrase", general, ""]]
    print_table(["Ground", "Given", "True"], rows)


def gap(state: State, better: Any, worse: Any) -> float:
    view = view_at(state)
    one, other = (evaluate(view, move).of(move).appraisal.value for move in (better, worse))
    return one - other


def check_causes(game: Game, mistakes: Sequence[Mistake], changed: Callable[..., Any]) -> None:
    """The gap that is left after each of two changes, as a percentage of what it was."""
    left = defaultdict[str, list[tuple[float, ...]]](list)
    for deal, state, better, played in mistakes:
        ground = game.coach.contrast(better, played, view_at(state)).ground
        choice, before = (state, better.move, played.move), better.value - played.value
        if changes := ground and changed(choice, ground, random.Random(deal)):
            false, true = (100 * gap(*each) / before for each in changes)
            for row in (ground, "All grounds"):
                left[row].append((false, true, true - false))
    rows = (
        [ground, len(found), *(f"{Estimate.of(each):.0f}" for each in zip(*found, strict=True))]
        for ground, found in sorted(left.items(), key=lambda each: -len(each[1]))
        if len(found) >= FEWEST_SHOWN
    )
    print_table(["Ground", "Tested", "Gap left if false, %", "If still true", "Difference"], rows)


def gains(game: Game, mistakes: Sequence[Mistake], level: str, replays: int) -> list[str]:
    """Of the better move over the one played, on the true cards, with `level` playing the seat."""
    payoffs, wins = defaultdict[int, float](float), defaultdict[int, float](float)
    for deal, state, better, played in mistakes:
        for seed in range(replays):
            for sign, move in ((1, better.move), (-1, played.move)):
                payoff = _played_on(game, state, move, level, deal * replays + seed)
                payoffs[deal] += sign * payoff
                wins[deal] += sign * 100 * (payoff > 0)
    # The mistakes of one deal share their cards, so they are one sample.
    scale = len(payoffs) / len(mistakes) / replays
    return [f"{Estimate.of([x * scale for x in each.values()]):+.1f}" for each in (payoffs, wins)]


def _played_on(game: Game, state: State, move: Any, level: str, seed: int) -> int:
    seat = state.turn
    assert seat is not None
    bots = [
        game.bot(level if each == seat else "normal", seed * len(NAMES) + each, None)
        for each in range(len(NAMES))
    ]
    state = state.play(move)
    while state.turn is not None:
        state = state.play(bots[state.turn].choose(state.view(state.turn)))
    return state.payoffs[seat]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[game.key for game in GAMES])
    parser.add_argument("--rules", help="a preset")
    parser.add_argument("--mistakes", type=int, default=1000)
    parser.add_argument("--first-deal", type=int, default=FIRST_DEAL)
    parser.add_argument("--keep", type=Path, help="a file that keeps the mistakes for a later run")
    parser.add_argument("--replays", type=int, default=4, help="of each move, with other dice")
    arguments = parser.parse_args()
    game = game_named(arguments.game)
    rules = game.presets[arguments.rules] if arguments.rules else game.default_rules
    mistakes = gather(game, rules, arguments.mistakes, arguments.first_deal, arguments.keep)
    print(f"{len(mistakes):,} mistakes in {len({each.deal for each in mistakes}):,} deals\n")
    checks = importlib.import_module(f"benchmarks.{game.key}_reasons")
    with speaking("en"):
        check_reasons(game, mistakes, checks.CHECKS)
    if hasattr(checks, "changed"):
        check_causes(game, mistakes, checks.changed)
    header = ["The seat is played on by", "Payoff gained a mistake", "Wins gained in 100"]
    levels = ("easy", "normal")
    print_table(
        header, ([each, *gains(game, mistakes, each, arguments.replays)] for each in levels)
    )


if __name__ == "__main__":
    main()
