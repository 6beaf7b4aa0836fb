"""The row of buttons under the felt: what both games' have in common."""

from collections.abc import Callable

from PySide6.QtWidgets import QStackedLayout, QWidget

from cardnight.desktop.felt.coaching import Coaching
from cardnight.desktop.felt.menus import Offer, buttons_for
from cardnight.desktop.felt.sitting import Sitting
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import STRETCH, Button, Label, Part, row, set_role
from cardnight.words import _

Commands = dict[str, Callable[[], object]]


class Dock(QWidget):
    """It keeps one height, so that the felt never moves. A game adds its rows with `add_row`."""

    widest: int  # that its buttons can be, before zoom

    def __init__(self, sitting: Sitting, coaching: Coaching) -> None:
        super().__init__()
        self.sitting, self.coaching = sitting, coaching
        self.main: Button | None = None  # what Enter presses
        self.commands: Commands = {}  # by the names in `shortcuts`
        self.setFixedHeight(px(56))
        self._rows = QStackedLayout(self)
        self._menu = self.add_row()
        self._menu_texts: list[str] = []
        self._menu_main: Button | None = None
        self._advice_buttons: list[Button] = []
        self._sort_buttons: list[Button] = []

    def add_row(self, *parts: Part) -> QWidget:
        page = QWidget()
        page.setLayout(line := row(*parts, gap=8))
        line.setContentsMargins(px(12), px(4), px(12), px(8))
        self._rows.addWidget(page)
        return page

    def button(self, text: str, action: Callable[[], object], width: int = 0) -> Button:
        made = Button(text, action)
        made.setMinimumSize(px(width), px(42))
        return made

    def advice_button(self) -> Button:
        button = self.button(_("Advice"), self.coaching.toggle)
        button.setCheckable(True)
        self._advice_buttons.append(button)
        return button

    def sort_button(self) -> Button:
        self._sort_buttons.append(self.button("", self.sitting.sort, 130))
        return self._sort_buttons[-1]

    def show_play(self) -> None:
        """Show the buttons for the round in progress."""
        by_rank = self.sitting.next_order == "rank"
        for button in self._sort_buttons:
            button.setText(_("Sort by rank") if by_rank else _("Sort by suit"))
            button.setEnabled(bool(self.sitting.hand.cards))
        for button in self._advice_buttons:
            button.setChecked(self.coaching.wanted)

    def show_row(self, page: QWidget, main: Button | None, *others: Button) -> None:
        self._turn_to(page)
        self.main = main
        for button in filter(None, (*others, main)):
            set_role(button, "primary" if button is main else "plain")

    def show_menu(self, menu: list[Offer], caption: str = "") -> None:
        """Other buttons than those for play, or none."""
        texts = [caption, str(self.sitting.view.broke), *(offer.text for offer in menu)]
        if texts != self._menu_texts:
            old, buttons = self._menu, buttons_for(menu)
            wallet = [Label(caption, "section")] if caption else []
            self._menu = self.add_row(STRETCH, row(*wallet, row(*buttons, gap=8), gap=24), STRETCH)
            self._menu_texts, self._menu_main = texts, buttons[-1] if buttons else None
            self._turn_to(self._menu)
            self._rows.removeWidget(old)
            old.hide()
            old.deleteLater()
        self.show_row(self._menu, self._menu_main)

    def _turn_to(self, page: QWidget) -> None:
        # Qt would hand the focus to the new row's first button, which may be Leave table.
        focus = self.window().focusWidget()
        if focus is not None and self.isAncestorOf(focus) and not page.isAncestorOf(focus):
            focus.clearFocus()
        self._rows.setCurrentWidget(page)

    def take_digit(self, digit: str) -> None:
        """A number key was pressed."""

    def adopt(self, move: object) -> None:
        """Make ready a move that the coach advises, without playing it."""
        raise NotImplementedError
