"""Spreading a contest over this machine's cores or a Dask cluster."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial

from cardnight.arena.contest import Contest, Tally
from cardnight.arena.standings import Standing, standings
from cardnight.game import check_range
from cardnight.words import Problem, _
from cardnight.words.language import current_language, speaking

MAX_JOBS = 1024
CONNECT_SECONDS = 10

_Play = Callable[[range], list[Tally]]


def play_contest(
    contest: Contest,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int], object] = lambda deals_done: None,
) -> tuple[Standing, ...]:
    """The standings in the order that the bots were named. All cores work unless `jobs` says."""
    if jobs is not None:
        check_range("jobs", jobs, 1, MAX_JOBS)
    batches = contest.batches()
    play = partial(_play_batch, contest, current_language())
    workers = min(jobs or _cores(), len(batches))
    if scheduler is not None:
        results = _on_cluster(play, batches, scheduler)
    elif workers > 1:
        results = _on_cores(play, batches, workers)
    else:
        results = map(play, batches)
    tallies: list[Tally] = []
    for result in results:
        tallies += result
        progress(len(tallies))
    return standings(contest, tallies)


def _play_batch(contest: Contest, language: str, batch: range) -> list[Tally]:
    with speaking(language):
        return contest.play(batch)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it without a traceback
    os.environ.setdefault("OMP_NUM_THREADS", "1")  # there is already a worker for each core


def _on_cores(play: _Play, batches: list[range], workers: int) -> Iterator[list[Tally]]:
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _prepare_worker)
    try:
        yield from pool.map(play, batches)
    except BrokenExecutor:
        raise _worker_died() from None
    finally:
        pool.shutdown(cancel_futures=True)


def _on_cluster(play: _Play, batches: list[range], scheduler: str) -> Iterator[list[Tally]]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise Problem(
            _('--scheduler needs Dask. In the project\'s folder, run: pip install ".[cluster]"')
        ) from None
    try:
        client = Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        message = _("No Dask scheduler answers at {address}: {error}")
        raise Problem(message.format(address=scheduler, error=error)) from None
    with client:
        try:
            for future in client.map(play, batches, pure=False):
                yield future.result()
        except KilledWorker:
            raise _worker_died() from None
        except ImportError as error:
            message = _("The cluster's workers need Card Night installed: {error}")
            raise Problem(message.format(error=error)) from None


def _worker_died() -> Problem:
    return Problem(_("A worker died in the middle of a round. A bot may have crashed it."))
