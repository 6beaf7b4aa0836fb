import pytest

from cardnight.store import Store


@pytest.fixture
def told():
    """The warnings that the player has been given."""
    return []


@pytest.fixture
def launch(told):
    """Starts another copy of the store, as a later run or a second window does."""
    running = []

    def start():
        running.append(Store(told.append))
        return running[-1]

    yield start
    for store in running:
        store.close()


@pytest.fixture
def store(launch):
    return launch()
