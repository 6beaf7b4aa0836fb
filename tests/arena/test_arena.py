import json
import random
import statistics
import subprocess
import sys
from pathlib import Path

import pytest

from cardnight import bigtwo, draw
from cardnight.arena import Contest, Estimate, play_contest, watchdog
from cardnight.refusal import Refused
from cardnight.words import Problem

ROOT = Path(__file__).parents[2]
OWN = "tests.arena.own_bots:"


def contest(*bots, deals=25, seed=1):
    return Contest(bigtwo.Rules(), bots, deals, seed)


def test_duplicate_deals_cancel_the_luck_of_the_cards():
    for standing in play_contest(contest(*["greedy"] * 4), jobs=1):
        assert standing.win_rate == Estimate(0.25, 0)
        assert standing.payoff == Estimate(0, 0)


def test_the_better_bot_is_found_wherever_it_is_named():
    weak, strong, _ = results = play_contest(contest("random", "normal", "random"), jobs=1)
    assert strong.bot == "normal"
    assert strong.payoff.mean - strong.payoff.error > 0 > weak.payoff.mean
    assert sum(result.payoff.mean for result in results) == pytest.approx(0)
    assert sum(result.win_rate.mean for result in results) == pytest.approx(1)


@pytest.mark.parametrize(("ante", "blinds", "unit"), [(5, (0, 0), 5), (0, (10, 20), 20)])
def test_poker_is_counted_in_antes_or_else_big_blinds(ante, blinds, unit):
    game = Contest(draw.Rules(ante=ante, blinds=blinds), ("random", "always-call"), 30, 1)
    chips = sum(tally.payoffs[0] for tally in game.play(range(30)))
    assert play_contest(game)[0].payoff.mean == pytest.approx(chips / 60 / unit)
    assert chips


def test_one_core_many_cores_and_a_cluster_agree():
    mixed = contest("normal", "random", "greedy", OWN + "Seeded")
    done = []
    alone = play_contest(mixed, jobs=1, progress=done.append)
    assert done == [10, 20, 25]
    assert play_contest(mixed, jobs=2) == alone
    distributed = pytest.importorskip("distributed", reason="needs the extra, cluster")
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 1}
    with distributed.LocalCluster(
        n_workers=1, worker_dashboard_address="127.0.0.1:0", **local
    ) as cluster:
        assert play_contest(mixed, scheduler=cluster.scheduler_address) == alone
        with pytest.raises(Problem, match="own_bots:Raises failed"):
            play_contest(contest("greedy", OWN + "Raises"), scheduler=cluster.scheduler_address)
    assert play_contest(contest(*mixed.bots, seed=2), jobs=1) != alone


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        ("Raises", r"own_bots:Raises failed: ZeroDivisionError: .*own_bots.py:\d+"),
        ("Cheats", r'own_bots:Cheats made an illegal move, "pass". You lead'),
        ("Forgets", r'own_bots:Forgets made an illegal move, "None"'),
        ("Exits", "own_bots:Exits failed: SystemExit"),
        ("Mute", r"own_bots:Mute has no method choose\(view\)"),
        ("Missing", "own_bots:Missing failed: AttributeError"),
        ("Remembers", "saw ten different deals"),
    ],
)
def test_a_faulty_bot_is_reported_by_name(bot, message):
    with pytest.raises(Problem, match=message):
        play_contest(contest("greedy", OWN + bot, "greedy"), jobs=1)


def test_a_crashed_worker_is_reported():
    with pytest.raises(Problem, match="A worker died"):
        play_contest(contest("greedy", OWN + "Crashes"), jobs=2)


def test_a_bot_in_the_current_folder_is_found(tmp_path, monkeypatch):
    (tmp_path / "beside_me.py").write_text("class Low:\n def choose(self, v): return v.moves[0]")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", [*sys.path])
    assert play_contest(contest("beside_me:Low", "greedy", deals=1))[0].payoff.error is None


def test_what_a_bot_prints_stays_out_of_the_report(capfd):
    chatty = contest("greedy", OWN + "Chatty", deals=3)
    assert play_contest(chatty) == play_contest(chatty)
    printed = capfd.readouterr()
    assert (printed.out, printed.err[:8]) == ("", "thinking")


def test_what_a_bots_subprocess_prints_stays_out_of_the_json():
    command = f"-m cardnight arena bigtwo greedy {OWN}Shells --deals 1 --jobs 1 --json"
    done = subprocess.run([sys.executable, *command.split()], capture_output=True, cwd=ROOT)
    assert json.loads(done.stdout)["deals"] == 1
    assert b"a helper" in done.stderr


@pytest.mark.parametrize(("bot", "jobs"), [("Loops", 2), ("LoopsInCompiledCode", 1)])
def test_a_bot_that_never_answers_is_stopped_and_named(monkeypatch, bot, jobs):
    monkeypatch.setattr(watchdog, "ANSWER_SECONDS", 1)
    with pytest.raises(Problem, match=f"own_bots:{bot} gave no answer in 1 seconds"):
        play_contest(contest("greedy", OWN + bot), jobs=jobs)


def test_bad_requests_name_their_cause():
    with pytest.raises(Refused, match="2 to 4 players, not 1"):
        contest("greedy")
    with pytest.raises(Refused, match="deals cannot be 0"):
        contest("greedy", "greedy", deals=0)
    with pytest.raises(Refused, match='no bot "gready"'):
        play_contest(contest("gready", "greedy"), jobs=2)
    with pytest.raises(Problem, match=r"No Dask scheduler|needs Dask"):
        play_contest(contest("greedy", "greedy"), scheduler="nonsense://")


@pytest.mark.parametrize("size", [2, 6, 40])
def test_intervals_cover_the_truth_95_times_in_100(size):
    rng = random.Random(size)
    estimates = [Estimate.of([rng.gauss(3, 2) for _ in range(size)]) for _ in range(2000)]
    assert 0.935 < statistics.fmean(abs(e.mean - 3) < e.error for e in estimates) < 0.965
