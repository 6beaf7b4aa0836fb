"""A phone's screen stays on at a table, and nowhere else."""

import pytest

from tests.web.browsers import PHONE, Tab
from tests.web.hosts import hosting_a_club, wait_until

# Without a screen, Chromium grants no lock.
WAKE_LOCK = """
window.locks = [];
navigator.wakeLock.request = async () =>
  locks[locks.push({ released: false, async release() { this.released = true; } }) - 1];
"""
LOCKS_HELD = "locks.filter((lock) => !lock.released).length"
PLAIN_HTTP = "delete Navigator.prototype.wakeLock;"
SAFARI = PLAIN_HTTP + "navigator.audioSession = { type: 'auto' };"
IS_PLAYING = "(video) => !video.paused && video.currentTime > 0"


@pytest.fixture
def at_a_table(browser):
    def seated(script):
        context.add_init_script(script)
        tabs.append(Tab(context, host.link).join("Mei"))
        tabs[0].start_table()
        return tabs[0]

    tabs = []
    with hosting_a_club() as host, browser.new_context(**PHONE, locale="en") as context:
        yield seated
    assert tabs[0].faults == []


def test_one_lock_is_held_at_a_table_and_is_taken_again_when_the_page_returns(at_a_table):
    page = (tab := at_a_table(WAKE_LOCK)).page
    tab.settle()
    assert (page.evaluate(LOCKS_HELD), tab["video"].count()) == (1, 0)
    page.evaluate("locks.at(-1).release()")  # as a browser does when the page is hidden
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    wait_until(lambda: page.evaluate(LOCKS_HELD) == 1)
    tab.send(type="go", route={"type": "home"})
    assert page.evaluate(LOCKS_HELD) == 0


def test_a_phone_that_is_forgotten_at_a_quiet_table_may_sleep(at_a_table):
    page = (tab := at_a_table(WAKE_LOCK)).page
    page.clock.install()
    tab.send(type="changesetting", key="four_colour", value=True)
    page.clock.fast_forward("14:00")
    assert page.evaluate(LOCKS_HELD) == 1
    page.clock.fast_forward("02:00")
    wait_until(lambda: page.evaluate(LOCKS_HELD) == 0)
    tab["#title"].tap()
    wait_until(lambda: page.evaluate(LOCKS_HELD) == 1)


@pytest.mark.parametrize("script", [PLAIN_HTTP, SAFARI], ids=["Chromium", "as Safari"])
def test_on_plain_http_a_video_plays_of_the_kind_that_the_browser_counts(at_a_table, script):
    video = (tab := at_a_table(script))["video"]
    wait_until(lambda: video.evaluate(IS_PLAYING))
    assert video.bounding_box() == {"x": 0, "y": 0, **PHONE["viewport"]}
    assert video.evaluate("(it) => it.videoWidth > 0 && it.webkitAudioDecodedByteCount > 0")
    assert video.evaluate("(it) => [it.loop, it.muted, navigator.audioSession?.type]") == (
        [False, False, "ambient"] if script == SAFARI else [False, True, None]
    )
    assert video.evaluate("(it) => it.currentTime = it.duration - 5") == pytest.approx(15, abs=1)
    wait_until(lambda: video.evaluate("(it) => it.currentTime") < 5)
    assert video.evaluate("(it) => !it.paused")
    tab.send(type="go", route={"type": "home"})
    assert video.evaluate("(it) => it.paused")
