import pytest

from cardnight.store.settings import change_settings
from tests.desktop.felt.driver import Driver, open_table, wait_until


@pytest.fixture
def heard(monkeypatch):
    """The sounds that are asked for."""
    sounds = []
    monkeypatch.setattr(
        "cardnight.desktop.sound.Speaker.play", lambda _, sound: sounds.append(sound)
    )
    return sounds


@pytest.fixture
def sit(open_window, heard):
    """Starts the program anew, with that table in its window."""

    def sit(table, size=(960, 600), speed="instant", **settings):
        change_settings(pytest.fail, **{"muted": False, "reduced_motion": False} | settings)
        user = open_window(size=size)
        open_table(user.client, table.match, speed)
        wait_until(lambda: user.window.table)
        driver = Driver(user.window)
        driver.wait_for_people() if speed == "instant" else driver.catch_up()
        return driver

    return sit
