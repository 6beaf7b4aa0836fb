import re
import threading
from functools import partial
from pathlib import Path

import cardnight
from cardnight.scheduler import Workers, call_later
from cardnight.words.language import current_language, speaking

PATIENCE = 60


def order_of(jobs):
    """In which one worker does these, given as (owner, name, awaited), once all are waiting."""
    workers, done, go = Workers("test", 1), [], threading.Event()
    workers.submit("gate", go.wait)
    futures = [workers.submit(o, partial(done.append, name), awaited) for o, name, awaited in jobs]
    go.set()
    for future in futures:
        future.result(PATIENCE)
    return done


def test_owners_take_turns():
    jobs = [("Mei", f"m{n}", True) for n in range(3)] + [("Zed", f"z{n}", True) for n in range(2)]
    assert order_of(jobs) == ["m0", "z0", "m1", "z1", "m2"]


def test_whoever_is_waiting_goes_first():
    jobs = [("Mei", "at leisure", False), ("Zed", "z0", True), ("Zed", "z1", True)]
    assert order_of(jobs) == ["z0", "z1", "at leisure"]


def test_one_owners_jobs_never_overlap_and_hold_nobody_else_up():
    workers, go = Workers("test", 2), threading.Event()
    first, second = workers.submit("Mei", go.wait), workers.submit("Mei", go.is_set)
    assert workers.submit("Zed", first.done).result(PATIENCE) is False
    go.set()
    assert second.result(PATIENCE)


def test_a_job_speaks_its_askers_language_and_a_failure_stops_nothing():
    workers = Workers("test", 1)
    assert isinstance(workers.submit("Mei", lambda: 1 / 0).exception(PATIENCE), ZeroDivisionError)
    with speaking("zh_TW"):
        assert workers.submit("Mei", current_language).result(PATIENCE) == "zh_TW"


def test_a_timer_does_not_wait_for_a_later_one_that_was_set_first():
    rang = threading.Event()
    call_later(3600, lambda: None)
    call_later(0, rang.set)
    assert rang.wait(PATIENCE)


def test_threads_start_only_in_the_scheduler_and_the_faces():
    source = Path(cardnight.__file__).parent
    starting = {
        path.relative_to(source).parts[0]
        for path in source.rglob("*.py")
        if re.search(r"Thread\(|ThreadPool|threading\.Timer", path.read_text("utf-8"))
    }
    assert starting - {"desktop", "terminal", "web"} == {"scheduler.py"}
