"""Error bars and tables, shared by the benchmarks."""

import statistics
import time
from collections.abc import Callable, Iterable, Sequence

# Student's t for a two-sided 95% interval, by degrees of freedom.
_T95 = {1: 12.71, 2: 4.30, 3: 3.18, 4: 2.78, 5: 2.57, 6: 2.45, 7: 2.36, 9: 2.26, 14: 2.14, 29: 2.05}


def interval(samples: Sequence[float]) -> tuple[float, float]:
    """The mean, and half the width of its 95% interval."""
    freedom = len(samples) - 1
    t = 1.96 if freedom > 120 else _T95[max(known for known in _T95 if known <= freedom)]
    return statistics.fmean(samples), t * statistics.stdev(samples) / len(samples) ** 0.5


def with_error(samples: Sequence[float], digits: int = 1) -> str:
    mean, error = interval(samples)
    return f"{mean:,.{digits}f} ± {error:,.{digits}f}"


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
