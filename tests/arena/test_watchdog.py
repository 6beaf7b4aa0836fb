import multiprocessing

import pytest

from cardnight.arena.watchdog import Watchdog


@pytest.mark.parametrize("killed", [False, True])
def test_a_worker_that_starts_after_the_others_were_killed_ends_too(killed):
    context = multiprocessing.get_context("spawn")
    watchdog = Watchdog(context, 1)
    if killed:
        watchdog.kill_workers()
    late = context.Process(target=watchdog.enrol)
    late.start()
    late.join()
    assert late.exitcode == killed
