"""The screen of a visit: its page if it has one, and otherwise its table."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from cardnight.art.sounds import Sound
from cardnight.desktop.navigation import Shell
from cardnight.desktop.offers import ask_about
from cardnight.desktop.overlays import Dialog
from cardnight.desktop.page_view import PageView, is_wide
from cardnight.desktop.play.screen import TableScreen
from cardnight.desktop.screens.screen import Screen
from cardnight.desktop.theme import px
from cardnight.desktop.visiting import Visiting
from cardnight.desktop.widgets import STRETCH, announce, column, row
from cardnight.scene import Destination, Offer
from cardnight.scene.pages import Page

_WIDEST_LIST = 820
_PRESS_MILLISECONDS = 100


class VisitScreen(Screen):
    def __init__(self, shell: Shell, visiting: Visiting) -> None:
        super().__init__(shell)
        self.visiting = visiting
        self.table: TableScreen | None = None
        self._page: Page | None = None
        self._view = PageView(shell.preferences, self._consider, shell.tell)
        visiting.changed.connect(self._follow)
        visiting.failed.connect(self._show_failure)
        self._follow()

    def go_to(self, destination: Destination) -> None:
        raise NotImplementedError

    def beside_page(self) -> QWidget | None:
        return None

    def build(self) -> QLayout:
        page = self._page
        assert page is not None
        body, foot = self._view.body(page), self._view.foot(page)
        self.first_focus = self._view.main
        beside = None if page.scene else self.beside_page()
        content = column(row(beside, body, gap=14) if beside else body, foot)
        content.setStretch(0, 1)
        if not (beside or page.scene or is_wide(page)):
            body.setMinimumWidth(px(_WIDEST_LIST))
            return self.page(page.title, row(STRETCH, content, STRETCH, gap=0))
        return self.page(page.title, content)

    def refresh(self) -> None:
        """The table follows the language and the zoom by itself."""
        if self._page is not None:
            self._page = self.visiting.visit.page() or self._page  # in the language of the moment
            super().refresh()
        elif self.table is not None and not self._questions():
            self.setAccessibleName(self.table.model.scene.game)
            self.table.setFocus()

    def go_back(self) -> None:
        if self._page is not None and self._page.back is not None:
            self.take(self._page.back)

    def put_away(self) -> None:
        self.visiting.stop()
        self._drop_table()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.table is not None:
            self.table.setGeometry(self.rect())

    def _follow(self) -> None:
        visiting, before = self.visiting, self._page
        page = self._page = visiting.page
        if self.table is not None and not self.table.model.is_current:
            self._drop_table()
        moved = self.table is None and visiting.scene is not None
        if moved:
            self.table = self._new_table()
        turned = (page and page.name) != (before and before.name)
        if turned:
            self._turn_page()
        if self.table is not None:
            self.table.setHidden(page is not None)
        if turned or moved:
            self.refresh()
        elif page != before:
            self._refresh_after_press()
        if turned:
            announce(self, self.accessibleName())
        if page and page.alert and not (before and before.alert):
            announce(self, page.alert.text)
            self.shell.preferences.speaker.play(Sound.TURN)

    def _refresh_after_press(self) -> None:
        """Building the page again under a finger would swallow the click."""
        if QGuiApplication.mouseButtons() and self._page and self._page.progress is not None:
            QTimer.singleShot(_PRESS_MILLISECONDS, self, self._refresh_after_press)
        else:
            self.refresh()

    def _turn_page(self) -> None:
        for question in self._questions():
            question.dismiss()
        self.visiting.note_press()
        self.clear()
        self._view = PageView(self.shell.preferences, self._consider, self.shell.tell)

    def _questions(self) -> list[Dialog]:
        return [each for each in self.findChildren(Dialog) if not each.isHidden()]

    def _new_table(self) -> TableScreen:
        table = TableScreen(self.visiting, self.shell.preferences, self.shell.tell)
        controller = table.model.controller
        table.destination_requested.connect(self.go_to)
        table.rules_requested.connect(lambda: self.shell.go.rules(controller.setup.rules))
        table.settings_requested.connect(self.shell.go.settings)
        table.setParent(self)
        table.setGeometry(self.rect())
        table.lower()
        return table

    def _drop_table(self) -> None:
        if (table := self.table) is not None:
            self.table = None
            table.shut_down()
            table.hide()
            table.deleteLater()

    def _consider(self, offer: Offer) -> None:
        if not self.visiting.is_slip():
            ask_about(self, offer, self.take)
        elif offer.chosen is not None:
            self.refresh()  # its switch has moved, though nothing was sent

    def take(self, offer: Offer) -> None:
        if offer.command:
            self.visiting.send(offer.command)
        if offer.opens:
            self.go_to(offer.opens)

    def _show_failure(self, reason: str) -> None:
        """A table that is there says why itself."""
        if self.table is None:
            self.shell.tell(reason)
        if self._page is not None:
            self.refresh()
