import pytest

from cardnight.bigtwo.bots.loading import LOADER


@pytest.fixture(autouse=True, scope="session")
def _compiled():
    """So that a bot with a cap is tested at full strength, whatever the order of the tests."""
    LOADER.wait()
