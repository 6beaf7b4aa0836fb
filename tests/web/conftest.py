import asyncio
import inspect

import pytest

from tests.web.browsers import PHONE, Tab, chromium
from tests.web.hosts import PATIENCE


def pytest_pyfunc_call(pyfuncitem):
    """Tests here may be coroutines."""
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}
    asyncio.run(asyncio.wait_for(test(**arguments), 3 * PATIENCE))
    return True


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def open_tab(browser):
    """Opens a link on a new phone, or beside another tab. No page may have had a fault."""
    tabs = []

    def opened(link, beside=None, device=PHONE, **options):
        options = {"locale": "en-GB", "reduced_motion": "reduce"} | device | options
        tabs.append(Tab(beside.page.context if beside else browser.new_context(**options), link))
        return tabs[-1]

    yield opened
    for context in browser.contexts:
        context.close()
    assert [fault for tab in tabs for fault in tab.faults] == []
