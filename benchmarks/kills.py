"""Kill a playing process at random moments, and see whether anything that it showed is lost.

First it is one person against bots, and then the host of a club: see `club_kills`.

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
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from unittest import mock

from benchmarks import club_kills
from benchmarks.measure import print_table
from cardnight.draw.rules import WALLET
from cardnight.games import GAMES
from cardnight.games.draw import DRAW as POKER
from cardnight.scene import commands, routes
from cardnight.store import Store
from cardnight.table import Match, Player, Setup
from tests.apps import do, go, host_screen, running, until

PLAYERS = (Player("Ann"), Player("Fox", 1, "random"), Player("Owl", 2, "random"))
LIVES_A_FOLDER = 10  # so that some kills fall while the database is being made


@dataclass
class Outcome:
    kills: int = 0
    done: Counter = field(default_factory=Counter)  # what was asked for or shown, by kind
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
                outcome.done["deals and moves"] += len(lines)
                shown += lines
                if loss := _loss(home, shown):
                    outcome.losses.append(loss)
                    break
    return outcome


def run_a_club(kills: int, seed: int, careless: bool = False) -> Outcome:
    rng, outcome = random.Random(seed), Outcome()
    while outcome.kills < kills:
        with tempfile.TemporaryDirectory() as scratch:
            home, groups = Path(scratch, "home"), club_kills.new_groups()
            for _life in range(min(LIVES_A_FOLDER, kills - outcome.kills)):
                club_kills.live_and_die(home, groups, rng, outcome.done, careless)
                outcome.kills += 1
                if loss := club_kills.loss(home, groups):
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
    record = store.statistics(store.profile_named("Ann").id)
    won = sum(summary.scores[0] for summary in history if summary.game is POKER)
    if record.wallet.chips != WALLET * (1 + record.wallet.new_wallets) + won:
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
        club_kills.save_between_rounds_only()
    rng = random.Random(seed)
    print("ready", flush=True)
    with running(warn=lambda sentence: None) as app:
        client = host_screen(app)
        client.subscribe(lambda: _show(client))
        if app.store.latest_unfinished():
            client.resume(None).result()
            _play_a_while(client, rng)
        while True:
            game = rng.choice(GAMES)
            client.start(Setup(game, game.default_rules, PLAYERS, rounds=3)).result()
            _play_a_while(client, rng)


def _show(client: Any) -> None:
    if (table := client.now.table) and (state := (now := table.now).match.state):
        digest = _digest([state.view(seat) for seat in range(len(PLAYERS))])
        sys.stdout.write(json.dumps([now.match_id, now.match.step, digest]) + "\n")
        sys.stdout.flush()


def _play_a_while(client: Any, rng: random.Random) -> None:
    """Sometimes it walks away in mid-hand, so that kills also fall while wallets change tables."""
    while rng.random() > 0.05:
        scene = until(client, lambda screen: screen.scene.own_turn or screen.scene.board).scene
        if scene.over:
            break
        if scene.board:
            do(client, scene.offers[-1].command)
        else:
            moves = client.now.table.now.match.state.view(0).moves
            do(client, commands.Play(str(rng.choice(moves)), scene.moment))
    go(client, routes.Home())


def _row(name: str, outcome: Outcome) -> list[object]:
    lost, kills = len(outcome.losses), outcome.kills
    # Wilson's interval, which holds at none and at all.
    middle = (lost + 1.92) / (kills + 3.84)
    half = 1.96 * (lost * (kills - lost) / kills + 0.96) ** 0.5 / (kills + 3.84)
    done = ", ".join(f"{number:,} {kind}" for kind, number in outcome.done.most_common())
    return [name, kills, lost, f"{middle - half:z.1%} to {middle + half:.1%}", done]


def main(kills: int = 300) -> int:
    losses = []

    def rows() -> Iterator[list[object]]:
        for name, kill in (("Against bots", run), ("A club", run_a_club)):
            outcome = kill(kills, seed=1)
            losses.extend(outcome.losses)
            yield _row(name, outcome)
            yield _row("Baseline: saved between rounds only", kill(20, seed=1, careless=True))

    print_table(["Playing", "Kills", "Kills that lost any", "95% interval", "Meanwhile"], rows())
    print(*losses, sep="\n")
    return bool(losses)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
