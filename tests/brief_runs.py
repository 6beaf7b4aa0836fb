"""Every benchmark and training script, at its smallest. CI names this file to pytest."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent

# Each has its arguments, and a statement that shrinks what no argument does. `it` is the module.
RUNS = {
    "benchmarks.bigtwo_certainty": ("--size 2", ""),
    "benchmarks.bigtwo_policies": ("{weights} --rules taiwan --deals 4", ""),
    "benchmarks.bigtwo_rival": (". --rules taiwan --deals 2", ""),
    "benchmarks.bigtwo_search": ("--size 2", ""),
    "benchmarks.bigtwo_strength": ("--part ladder --deals 2", ""),
    "benchmarks.club": ("", "it.SIZES, it.SECONDS, it.THINKING = ((2, 1),), 6, (0, 0.05)"),
    "benchmarks.draw_big_pots": ("normal,expert --matches 2", ""),
    "benchmarks.draw_characters": ("--matches 2", "it.HANDS = 10"),
    "benchmarks.draw_coach": ("--deals 3", ""),
    "benchmarks.draw_exploitability": ("", ""),
    "benchmarks.draw_local_response": ("--hands 20", ""),
    "benchmarks.draw_mistakes": ("--count 1", ""),
    "benchmarks.draw_prizes": ("--hands 8", ""),
    "benchmarks.draw_safe_learning": ("--seats 2 --hands 4 --players 12 --effort 1 --deals 40", ""),
    "benchmarks.draw_strength": ("--scale 0.005 --jobs 1 --levels", ""),
    "benchmarks.engines": ("", "it.RUNS, it.SECONDS_A_RUN = 2, 0.01"),
    "benchmarks.launch": ("", "it.RUNS = 2"),
    "benchmarks.lessons": ("classic", ""),
    "benchmarks.rating": (
        "draw",
        "it.PLANS['draw'] = it.Plan(it.LEVELS, 2, 2, 4, ['random'], 2, 4); import pathlib;"
        "import benchmarks.rating_rounds as r; r.ROUNDS_A_MATCH['draw'] = 4;"
        "r.KEPT = pathlib.Path(sys.argv.pop())",
    ),
    "benchmarks.reasons": ("bigtwo --mistakes 3 --replays 1", ""),
    "benchmarks.restart": ("", "it.CLUBS, it.RESTARTS = ((4, ''), (4, '2')), 2"),
    "benchmarks.saving": ("", "it.MATCHES, it.DISTINCT = 20, 4"),
    "benchmarks.table_frames": ("", "it.STRETCHES = 2"),
    "benchmarks.waits": ("", "it.PASTS, it.ROUNDS_A_MATCH, it.TAPS = ((4, 4),), 1, 2"),
    "training.bigtwo.train": ("--batches 2 --threads 1 --out {out}/weights.npz", ""),
    "training.draw.train": ("--iterations 2 --any 1 --duels 1 --output {out}/blueprint.npz", ""),
    "training.puzzles.label": (
        "draw",
        "import pathlib; out = pathlib.Path(sys.argv.pop(), 'puzzles.jsonl'); every = it.shipped;"
        "it.file_of = lambda game: out; it.shipped = lambda game: dict([*every(game).items()][:2])",
    ),
    "training.puzzles.mine": ("draw {out}/found.jsonl --seconds 2", ""),
}
RUN_BY_OTHER_TESTS = {"benchmarks.kills"}


def test_no_script_is_left_out():
    files = [*ROOT.glob("benchmarks/*.py"), *ROOT.glob("training/*/*.py")]
    scripts = (path for path in files if '"__main__"' in path.read_text(encoding="utf-8"))
    names = {".".join(path.relative_to(ROOT).with_suffix("").parts) for path in scripts}
    assert names == RUNS.keys() | RUN_BY_OTHER_TESTS


@pytest.mark.parametrize("module", RUNS)
def test_it_runs(module, tmp_path):
    arguments, shrinking = RUNS[module]
    weights = ROOT / "src/cardnight/bigtwo/bots/weights.npz"
    given = [each.format(out=tmp_path, weights=weights) for each in arguments.split()]
    given += [tmp_path] * ("sys.argv.pop()" in shrinking)
    code = f"import sys, {module} as it\n{shrinking}\nit.main()"
    how = ("-c", code) if shrinking else ("-m", module)
    ran = subprocess.run([sys.executable, *how, *given], cwd=ROOT, capture_output=True)
    assert ran.returncode == 0, ran.stderr.decode()
    assert ran.stdout
