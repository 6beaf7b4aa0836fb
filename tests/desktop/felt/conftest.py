import pytest
from PySide6.QtCore import QSize

from cardnight.control import Controller
from cardnight.desktop import theme
from cardnight.desktop.play.screen import TableScreen
from cardnight.desktop.preferences import Preferences
from cardnight.store import Store
from tests.desktop.felt.driver import Driver, wait_until


@pytest.fixture
def heard(monkeypatch):
    """The sounds that are asked for."""
    sounds = []
    monkeypatch.setattr(
        "cardnight.desktop.sound.Speaker.play", lambda _, sound: sounds.append(sound)
    )
    return sounds


@pytest.fixture
def sit(qapp, qtbot, heard):
    """Opens a table in a window of its own. `qtbot` fails a test in which a slot raises."""
    drivers, store = [], Store(pytest.fail)

    def sit(table, size=(960, 600), speed="instant", **settings):
        preferences = Preferences(pytest.fail)
        preferences.change(speed=speed, **settings)
        if theme.zoom() != theme.zoom_for(QSize(*size)) or not qapp.styleSheet():
            theme.apply(qapp, theme.zoom_for(QSize(*size)))
        controller, notices = Controller(table, store, preferences.settings.pause), []
        screen = TableScreen(controller, preferences, notices.append)
        screen.resize(*size)
        screen.show()
        screen.activateWindow()
        screen.setFocus()
        wait_until(screen.isActiveWindow)
        drivers.append(Driver(screen))
        drivers[-1].notices = notices
        if speed == "instant":
            drivers[-1].wait_for_people()
        return drivers[-1]

    yield sit
    for driver in drivers:
        driver.screen.shut_down()
        driver.controller.close()
        driver.screen.deleteLater()
    store.close()
    wait_until(lambda: True)
    if theme.zoom() != 1:
        theme.apply(qapp)
