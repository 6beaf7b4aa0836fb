"""Spreading a contest over this machine's cores or a Dask cluster."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, wait
from functools import partial

from cardnight.arena.contest import Contest, Tally
from cardnight.arena.entrants import is_users_own
from cardnight.arena.standings import Standing, standings
from cardnight.arena.watchdog import LOOK_SECONDS, Watchdog
from cardnight.game import check_range
from cardnight.words import Problem, _
from cardnight.words.language import current_language, speaking

MAX_JOBS = 1024
CONNECT_SECONDS = 10
# Windows waits for 63 handles at most, and the pool keeps two.
_MOST_WORKERS = 61 if sys.platform == "win32" else MAX_JOBS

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
    workers = min(jobs or _cores(), len(batches), _MOST_WORKERS)
    # A user's bot always plays in a process that can be killed, and whose output is set aside.
    apart = any(map(is_users_own, contest.bots))
    if scheduler is not None:
        results = _on_cluster(partial(_in_a_child, play) if apart else play, batches, scheduler)
    elif workers > 1 or apart:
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


def _prepare_worker(watchdog: Watchdog) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it without a traceback
    # What a bot prints, or a program that it starts, must not mix with the report.
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    watchdog.enrol()


def _on_cores(play: _Play, batches: list[range], workers: int) -> Iterator[list[Tally]]:
    context = multiprocessing.get_context("spawn")
    watchdog = Watchdog(context, workers)
    pool = ProcessPoolExecutor(workers, context, _prepare_worker, (watchdog,))
    try:
        for future in [pool.submit(play, batch) for batch in batches]:
            while not wait([future], LOOK_SECONDS).done:
                watchdog.look()
            yield future.result()
    except BrokenExecutor:
        raise _worker_died() from None
    except BaseException:
        watchdog.kill_workers()  # any of them may be stuck
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _in_a_child(play: _Play, batch: range) -> list[Tally]:
    multiprocessing.current_process().daemon = False  # a daemon, as Dask makes, may have no child
    (tallies,) = _on_cores(play, [batch], 1)
    return tallies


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
