from contextlib import ExitStack, closing

import pytest

from cardnight.control import Controller
from cardnight.store import Store
from tests.tables import players, setup_for


@pytest.fixture
def store():
    with closing(Store(lambda sentence: None)) as opened:
        yield opened


@pytest.fixture
def control(store):
    """Seats those kinds of player under those rules, or takes over a table."""
    with ExitStack() as stack:

        def start(rules=None, *kinds, table=None, seed=1, pause=0, **more):
            table = table or store.start(setup_for(rules, players(*kinds), seed=seed, **more))
            controller = stack.enter_context(closing(Controller(table, store, pause)))
            if controller.setup.has_guests:
                controller.open_to_guests("127.0.0.1", 1).result()
            return controller

        yield start
