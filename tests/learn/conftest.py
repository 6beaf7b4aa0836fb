import pytest

from tests.control.conftest import store
from tests.learn.studying import Pupil

__all__ = ["store"]


@pytest.fixture
def open_page(store):
    """Starts a visit at the page of a topic."""
    pupils = []

    def start(topic, *more):
        pupils.append(Pupil(store, topic, *more))
        return pupils[-1]

    yield start
    for pupil in pupils:
        pupil.visit.close()
