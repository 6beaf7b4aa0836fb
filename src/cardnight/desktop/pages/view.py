"""A whole page: where its head, body and foot lie, and what becomes of keys and the focus."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import QMargins, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QGuiApplication, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QApplication, QLineEdit, QWidget

from cardnight.desktop import theme
from cardnight.desktop.connection import Connection
from cardnight.desktop.offers import ask_about
from cardnight.desktop.overlays import open_dialogs
from cardnight.desktop.pages import frame
from cardnight.desktop.pages.box import Box, Form
from cardnight.desktop.pages.sections import growth, has_form, lay_out_body
from cardnight.desktop.pages.transport import Transport
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import announce, discard, set_role, tab_stops
from cardnight.scene import Offer, commands
from cardnight.scene.pages import Page, Style
from cardnight.words.language import current_language

# These are sizes before zoom. Beyond the first two, a page is centred rather than stretched.
_LARGEST, _LARGEST_BANNER = QSize(1180, 740), QSize(1060, 690)
_ONE_COLUMN = 720
_RETRY_MILLISECONDS = 40
_Key = Qt.Key


class PageView(QWidget):
    """It shows the pages of one place on the client's stack, and is hidden under later ones."""

    def __init__(
        self, window: QWidget, connection: Connection, page: Page, tell: Callable[[str], None]
    ) -> None:
        super().__init__(window)
        self.hide()
        self.lower()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.page = page
        self._connection, self._tell = connection, tell
        self._form = Form("", connection, self._take, tell)
        self._settings = connection.settings
        self._boxes: list[Box] = []
        self._drawn_for: object = None  # the page's name, the language and the zoom
        self._tallest = 0  # that the body has been: it does not shrink under the pointer
        self._last_focus: QWidget | None = None  # from before it was covered

    @property
    def is_drawn(self) -> bool:
        return not self._form.is_behind

    def show_page(self, page: Page, size: QSize) -> None:
        before, self.page = self.page, page
        arriving = self.isHidden() or page.name != before.name
        if arriving and not self._form.unanswered:  # choosing a tab brings up no new page
            self._connection.note_press()
        if arriving or size != self.size():
            self._tallest = 0
        elif page == before and self._settings == self._connection.settings:
            return  # as when only the table under it has moved
        self._settings = self._connection.settings
        self.resize(size)
        self._draw()
        self._announce(Page("", "") if arriving else before)

    def cover(self) -> None:
        if not self.isHidden():
            self._last_focus = self.window().focusWidget()
            for dialog in open_dialogs(self):
                dialog.dismiss()
            self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, page = event.key(), self.page
        if key == _Key.Key_Escape and page.back and page.back.command:
            ask_about(self, page.back, self._connection.send)
        elif key == _Key.Key_Space and (transport := self.findChild(Transport)):
            transport.play_or_pause()
        elif key in (_Key.Key_Return, _Key.Key_Enter) and not event.isAutoRepeat():
            if self._form.typing:
                self._connection.forget_press()  # they have typed since
            if (main := self._main_button(self._stops())) and not page.steps:
                main.click()
        elif key in (_Key.Key_Delete, _Key.Key_Backspace):  # a Mac's Delete key is Backspace
            for offer in [each for each in page.offers if each.danger and each.confirm][:1]:
                self._take(offer)
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:  # noqa: N802
        """In the order of reading, whichever widgets are older."""
        stops, focus = self._stops(), self.window().focusWidget()
        if not (self.isVisible() and stops):
            return super().focusNextPrevChild(forward)
        now = stops.index(focus) if focus in stops else -1 if forward else 0
        stops[(now + (1 if forward else -1)) % len(stops)].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.page.scene:
            with QPainter(self) as painter:
                painter.fillRect(event.rect(), QColor(theme.ROOM))

    def _take(self, offer: Offer) -> None:
        if self._connection.is_slip():
            return
        # Whatever is half typed is sent first.
        QGuiApplication.inputMethod().commit()
        if isinstance(focus := self.focusWidget(), QAbstractSpinBox):
            focus.interpretText()
        self._form.typing = ""
        if isinstance(offer.command, commands.Quit):
            self.window().close()  # which may have a question of its own
        else:
            ask_about(self, offer, self._connection.press)

    def _draw(self) -> None:
        page, stops = self.page, self._stops()
        focus = self._last_focus if self.isHidden() else self.window().focusWidget()
        turned = self._form.name != page.name
        self._form.is_behind = not turned and self._is_in_use()
        if self._form.is_behind:
            QTimer.singleShot(_RETRY_MILLISECONDS, self, self._draw_if_behind)
            return
        name = focus.accessibleName() if focus in stops else None
        place = stops.index(focus) if focus in stops and not turned else None
        if turned and page.title != self.accessibleName():
            name = None
        if self._drawn_for != (wanted := (page.name, current_language(), theme.zoom())):
            self._drawn_for = wanted
            self._start_afresh(turned)
        self.setAccessibleName(page.title)
        self._lay_out(page)
        self._form.show_values()
        self.show()
        if not open_dialogs(self.window()):
            self._restore_focus(focus, name, place)

    def _draw_if_behind(self) -> None:
        if self._form.is_behind and self.isVisible():
            self._draw()

    def _is_in_use(self) -> bool:
        """A button is held down or a list is open, and must not move away."""
        held = any(button.isDown() for button in self.findChildren(QAbstractButton))
        return self.isVisible() and (held or QApplication.activePopupWidget() is not None)

    def _start_afresh(self, turned: bool) -> None:
        if turned:
            self._form = Form(self.page.name, self._connection, self._take, self._tell)
            for dialog in open_dialogs(self):
                dialog.dismiss()
        for box in self._boxes:
            discard(box)
        self._boxes = [Box(self._form) for _part in ("head", "body", "foot")]
        for box in reversed(self._boxes):
            box.setParent(self)
            box.lower()

    def _lay_out(self, page: Page) -> None:
        (head, body, foot), area, gap = self._boxes, self._area(), px(4 if page.scene else 10)
        plated = any(section.style is Style.PLATES for section in page.sections)
        is_wide = page.columns or page.scene or plated
        width = area.width() if is_wide else min(area.width(), px(_ONE_COLUMN))
        around = replace(page, sections=())
        self._form.large_headings = any(map(has_form, page.sections))
        head.draw(frame.lay_out_head, around)
        set_role(foot, "plain" if frame.has_panel_at_foot(page) else "bare")
        foot.draw(frame.lay_out_foot, around, width, plated and not page.columns)
        if page.scene:
            body.draw(frame.lay_out_table, page.scene, self._connection.settings.sort)
        else:
            body.draw(lay_out_body, page.title, page.sections, page.columns, width)
        for box in self._boxes:
            box.show()
        above, below = head.height_at(area.width()), foot.height_at(width)
        room = area.height() - above - gap - (below + gap if below else 0)
        # A plate beside a list has the list's height to grow into.
        growing = (s for s in page.sections if s.column is None or s.style is not Style.PLATES)
        wanted = body.height_at(width) + px(max(map(growth, growing), default=0))
        is_full = page.scene or page.banner or any(section.tabs for section in page.sections)
        self._tallest = room if is_full else max(self._tallest, wanted)
        height, left = min(room, self._tallest), area.left() + (area.width() - width) // 2
        top = area.top() + above + gap + (0 if page.tabs else (room - height) * 2 // 5)
        head.setGeometry(area.left(), area.top(), area.width(), above)
        body.setGeometry(left, top, width, height)
        foot.setGeometry(left, top + height + gap, width, below)

    def _area(self) -> QRect:
        if self.page.scene:
            return self.rect() - QMargins(px(10), px(8), px(10), px(8))
        area = QRect(self.rect())
        largest = _LARGEST_BANNER if self.page.banner else _LARGEST
        area.setSize(self.size().boundedTo(largest * theme.zoom()))
        area.moveCenter(self.rect().center())
        return area - QMargins(px(22), px(14), px(22), px(16))

    def _stops(self) -> list[QWidget]:
        stops = [stop for box in self._boxes for stop in tab_stops(box) if stop.isEnabled()]
        if self._boxes and self.page.scene:  # a screen reader finds each card of the hand
            stops += [c for c in self._boxes[1].findChildren(QAbstractButton) if not c.isHidden()]
        return stops

    def _restore_focus(self, focus: QWidget | None, name: str | None, place: int | None) -> None:
        """To the same control, its namesake, or whatever has taken its place."""
        stops = self._stops()
        namesakes = [stop for stop in stops if stop.accessibleName() == name]
        if focus is not None and focus in stops:
            heir = focus
        elif len(namesakes) == 1:
            heir = namesakes[0]
        elif place is not None and stops:
            heir = stops[min(place, len(stops) - 1)]
        else:
            heir = self._first_focus(stops)
        heir.setFocus()

    def _first_focus(self, stops: list[QWidget]) -> QWidget:
        if transport := self.findChild(Transport):
            return transport.slider
        fields = [stop for stop in stops if isinstance(stop, QLineEdit)]
        is_question = len(fields) == len(self._form.controls) == 1
        return fields[0] if is_question else self._main_button(stops) or next(iter(stops), self)

    def _main_button(self, stops: list[QWidget]) -> QAbstractButton | None:
        """Of several, the one on a marked item, or else the last."""
        marked = [item.title for item in self.page.items if item.marked]
        mains = [
            stop
            for stop in reversed(stops)
            if isinstance(stop, QAbstractButton) and stop.property("role") == "primary"
        ]
        return min(mains, key=lambda main: main.accessibleDescription() not in marked, default=None)

    def _announce(self, before: Page) -> None:
        """Tell a screen reader what is new."""
        page = self.page
        for old, new in zip(_news(before), _news(page), strict=True):
            if new and new != old:
                announce(self, new)


def _news(page: Page) -> list[str]:
    fields = (field for item in page.items for field in item.fields)
    return [
        page.title,
        page.detail,
        page.remark.text if page.remark else "",
        " ".join(filter(None, (field.problem for field in fields))),
    ]
