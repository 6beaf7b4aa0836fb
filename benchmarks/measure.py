"""Error bars and tables, shared by the benchmarks."""

import statistics
import time
from collections.abc import Callable, Iterable, Sequence
from math import floor, inf, log10

from cardnight.arena import Estimate


def interval(samples: Sequence[float]) -> tuple[float, float]:
    """The mean, and half the width of its 95% interval."""
    estimate = Estimate.of(samples)
    return estimate.mean, inf if estimate.error is None else estimate.error


def with_error(samples: Sequence[float], digits: int = 1) -> str:
    """To so many decimals at most, and to no finer a place than the error's second digit."""
    mean, error = interval(samples)
    if 0 < error < inf:
        digits = min(digits, 1 - floor(log10(error)))
    shown = f",.{max(digits, 0)}f"
    return f"{round(mean, digits):{shown}} ± {round(error, digits):{shown}}"


def percentile(samples: Sequence[float], share: int) -> float:
    return statistics.quantiles(samples, n=100, method="inclusive")[share - 1]


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """As Markdown, ready for the docs. Each row is printed as soon as it is known."""
    print("| " + " | ".join(header) + " |\n" + "|---" * len(header) + "|", flush=True)
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
    print()
