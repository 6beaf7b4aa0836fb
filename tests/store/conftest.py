import pytest

from cardnight.store import Library


@pytest.fixture
def told():
    """The warnings that the player has been given."""
    return []


@pytest.fixture
def launch(told):
    """Starts another copy of the store, as a later run or a second window does."""
    running = []

    def start():
        running.append(Library(told.append))
        return running[-1]

    yield start
    for library in running:
        library.close()


@pytest.fixture
def library(launch):
    return launch()
