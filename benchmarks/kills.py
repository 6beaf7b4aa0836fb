"""Kill a playing process at random moments, and see whether anything that it showed is lost.

python -m benchmarks.kills [KILLS]
"""

import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from unittest import mock

from benchmarks.measure import print_table
from cardnight.draw.rules import WALLET
from cardnight.games import GAMES
from cardnight.games.draw import DRAW as POKER
from cardnight.store import Store
from cardnight.store.journal import Journal
from cardnight.table import Match, Player, Setup, Table
from cardnight.table.view import view_of

PLAYERS = (Player("Ann"), Player("Fox", 1, "random"), Player("Owl", 2, "random"))
LIVES_A_FOLDER = 10  # so that some kills fall while the database is being made


@dataclass
class Outcome:
    kills: int = 0
    shown: int = 0  # deals and moves
    losses: list[str] = field(default_factory=list)  # one for each kill that lost something


def run(kills: int, seed: int, careless: bool = False) -> Outcome:
    """Each life resumes what the last one left. A `careless` player saves only between rounds."""
    rng, outcome = random.Random(seed), Outcome()
    while outcome.kills < kills:
        with tempfile.TemporaryDirectory() as scratch:
            home, shown = Path(scratch, "home"), []
            for life in range(min(LIVES_A_FOLDER, kills - outcome.kills)):
                # Counting moves, not seconds, gets as far on a slow machine as on a fast one.
                moves = rng.randrange(150) if rng.random() < (0.9 if life else 0.5) else 0
                lines = _live_and_die(home, rng, moves, careless)
                outcome.kills += 1
                outcome.shown += len(lines)
                shown += lines
                if loss := _loss(home, shown):
                    outcome.losses.append(loss)
                    break
    return outcome


def _live_and_die(home: Path, rng: random.Random, moves: int, careless: bool) -> list[Any]:
    seed = rng.getrandbits(32)
    with subprocess.Popen(
        [sys.executable, "-c", f"from benchmarks.kills import play; play({seed}, {careless})"],
        cwd=Path(__file__).parent.parent,
        env=os.environ | {"CARDNIGHT_HOME": str(home)},
        stdout=subprocess.PIPE,
        text=True,
    ) as player:
        assert player.stdout is not None
        lines = [player.stdout.readline() for _ in range(moves + 1)]
        time.sleep(rng.uniform(0, 0.02 if moves else 0.08))
        if player.poll() is not None:
            raise RuntimeError("the player ended by itself")
        player.kill()
        lines += player.stdout.readlines()
    return [json.loads(line) for line in lines[1:] if line.endswith("\n")]


def _loss(home: Path, shown: Sequence[Any]) -> str | None:
    """A copy is examined, so that the next life too finds the files as the kill left them."""
    warnings: list[str] = []
    with (
        tempfile.TemporaryDirectory() as copy,
        mock.patch.dict(os.environ, CARDNIGHT_HOME=copy),
    ):
        if home.exists():
            shutil.copytree(home, copy, dirs_exist_ok=True)
        store = Store(warnings.append)
        try:
            return next(_faults(store, shown), None) or next(iter(warnings), None)
        finally:
            store.close()


def _faults(store: Store, shown: Sequence[Any]) -> Iterator[str]:
    history = store.history()
    stored = {summary.id: _digests(store.load(summary.id)) for summary in history}
    for number, step, digest in shown:
        if stored.get(number, [])[step - 1 : step] != [digest]:
            yield f"step {step} of match {number} was shown, but is not stored"
    if not history:
        return
    record = store.statistics("Ann")
    won = sum(summary.scores[0] for summary in history if summary.game is POKER)
    if record.profile.wallet != WALLET * (1 + record.profile.new_wallets) + won:
        yield "the wallet is not what the hands add up to"
    for game in GAMES:
        overall = record.of(game).overall
        if (overall.rounds if overall else 0) != sum(s.rounds for s in history if s.game is game):
            yield f"the statistics of {game} do not count each round once"


def _digests(match: Match) -> list[int]:
    states = (state for index in range(len(match.rounds)) for state in match.states(index))
    return [_digest([state.view(seat) for seat in range(len(PLAYERS))]) for state in states]


def _digest(views: Sequence[Any]) -> int:
    return zlib.crc32(repr(([view.hand for view in views], views[0].events)).encode())


def play(seed: int, careless: bool) -> None:
    """Play for ever, and print each deal and move at the moment when a face would show it."""
    if careless:
        save = Journal.save
        between_rounds = lambda journal, match: match.turn is None and save(journal, match)  # noqa: E731
        mock.patch.object(Journal, "save", between_rounds).start()
    rng = random.Random(seed)
    print("ready", flush=True)
    store = Store(lambda sentence: None)
    resuming = store.latest_unfinished() is not None
    while True:
        game = rng.choice(GAMES)
        setup = Setup(game, game.default_rules, PLAYERS, rounds=3)
        table = store.resume() if resuming else store.start(setup)
        _play_a_while(table, rng)
        table.close()
        resuming = False


def _play_a_while(table: Table, rng: random.Random) -> None:
    """Sometimes it walks away in mid-hand, so that kills also fall while wallets change tables."""

    def show() -> None:
        views = [view_of(table.match, seat) for seat in range(len(PLAYERS))]
        if views[0].round is not None:
            digest = _digest([view.round for view in views])
            print(json.dumps([table.id, views[0].step, digest]), flush=True)

    bot = table.setup.game.bot("normal", rng.getrandbits(32), None)
    while not (match := table.match).over and rng.random() > 0.02:
        if match.broke:
            table.take_chips(0)
        elif match.state is None or match.turn is None:
            table.deal()
        else:
            view = match.state.view(match.turn)
            table.play(match.turn, bot.choose(view) if match.turn else rng.choice(view.moves))
        show()


def _row(name: str, outcome: Outcome) -> list[object]:
    lost, kills = len(outcome.losses), outcome.kills
    # Wilson's interval, which holds at none and at all.
    middle = (lost + 1.92) / (kills + 3.84)
    half = 1.96 * (lost * (kills - lost) / kills + 0.96) ** 0.5 / (kills + 3.84)
    return [name, kills, f"{outcome.shown:,}", lost, f"{middle - half:z.1%} to {middle + half:.1%}"]


def main(kills: int = 200) -> int:
    outcome = run(kills, seed=1)
    print_table(
        ["Saving", "Kills", "Deals and moves shown", "Kills that lost any", "95% interval"],
        [
            _row("Card Night", outcome),
            _row("Baseline: between rounds only", run(20, seed=1, careless=True)),
        ],
    )
    print(*outcome.losses, sep="\n", end="")
    return bool(outcome.losses)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
