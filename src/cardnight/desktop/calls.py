"""The strip above every screen, for a call to the table and for a request to answer."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from cardnight.art.sounds import Sound
from cardnight.desktop.connection import Connection
from cardnight.desktop.overlays import open_dialogs
from cardnight.desktop.play.countdown import Countdown
from cardnight.desktop.theme import px, zoom
from cardnight.desktop.widgets import (
    Label,
    OnceButton,
    Panel,
    announce,
    column,
    discard,
    row,
    set_tip,
    tab_stops,
)
from cardnight.scene import Offer

_KEY = "F6"


class CallStrip(Panel):
    """It covers nothing, and takes the focus only when its key is pressed."""

    def __init__(self, window: QWidget, connection: Connection) -> None:
        self._rows = column(gap=4, margin=4)
        super().__init__(self._rows, "solid")
        self.setParent(window)
        self.hide()
        self._connection = connection
        self._call = OnceButton("", self._answer_call, "primary")
        self._rows.addWidget(self._call)
        set_tip(self._call, _KEY)
        self._reason = ""
        self._has_warned = False
        self._request: QWidget | None = None
        self._drawn: tuple[Offer | None, float] = None, zoom()
        self._left_focus: QWidget | None = None
        self._countdown = Countdown(self)
        self._countdown.ticked.connect(self._show_time)
        QShortcut(QKeySequence(_KEY), self).activated.connect(self._take_focus)

    def refresh(self) -> int:
        """Returns the height that it takes from the screen."""
        screen, width = self._connection.screen, self.window().width()
        is_hidden_by_dialog = screen.call_here and open_dialogs(self.window())
        self._show_call(screen.call or (screen.call_here if is_hidden_by_dialog else None))
        self._show_request(next(iter(screen.requests), None))
        if not (self._reason or self._request):
            self.hide()
            return 0
        self.show()
        self.setGeometry(
            0, 0, width, max(self.heightForWidth(width), self.minimumSizeHint().height())
        )
        return self.height()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._give_focus_back()

    def _show_call(self, call: Offer | None) -> None:
        reason, before = call.label if call else "", self._reason
        self._reason = reason
        self._countdown.follow(call.clock if call else None)
        if reason != before and self._connection.screen.call:
            self._ring(reason)
        self._show_time()
        self._call.setVisible(call is not None)

    def _show_time(self) -> None:
        tag, warns = self._countdown.tag, self._countdown.warns
        self._call.setText(f"{self._reason}    {tag.text}" if tag else self._reason)
        self._call.setAccessibleName(self._reason)
        if warns and not self._has_warned and self._connection.screen.call:
            self._ring(self._call.text())
        self._has_warned = warns

    def _show_request(self, request: Offer | None) -> None:
        if (request, zoom()) == self._drawn:
            return
        if request and request != self._drawn[0]:
            self._ring(f"{request.label} {request.detail}")
            self._connection.note_press()  # it may have come up under the pointer
        self._drawn = request, zoom()
        if self._request:
            self._give_focus_back()
            discard(self._request)
        self._request = _request_panel(request, self._answer) if request else None
        if self._request:
            self._rows.addWidget(self._request)
            self._request.show()

    def _ring(self, sentence: str) -> None:
        announce(self.window(), sentence)
        self._connection.speaker.play(Sound.TURN)

    def _answer_call(self) -> None:
        self._give_focus_back()
        if call := self._connection.screen.call:
            self._answer(call)
        else:
            for dialog in open_dialogs(self.window()):
                dialog.dismiss()

    def _answer(self, offer: Offer) -> None:
        if offer.command and not self._connection.is_slip():
            self._connection.press(offer.command)

    def _take_focus(self) -> None:
        """Each press goes on to its next button."""
        stops, focus = list(tab_stops(self)), self.window().focusWidget()
        if focus not in stops:
            self._left_focus = focus
        place = stops.index(focus) + 1 if focus in stops else 0
        stops[place % len(stops)].setFocus(Qt.FocusReason.TabFocusReason)

    def _give_focus_back(self) -> None:
        left, self._left_focus = self._left_focus, None
        if left is not None and isValid(left) and self.isAncestorOf(self.window().focusWidget()):
            left.setFocus()


def _request_panel(request: Offer, answer: Callable[[Offer], None]) -> Panel:
    words = column(
        Label(request.label, "strong", wrap=True), Label(request.detail, "muted", wrap=True), gap=0
    )
    buttons = [
        OnceButton(each.label, partial(answer, each), "danger" if each.danger else "plain")
        for each in request.choices
    ]
    for button in buttons:
        button.setMinimumWidth(max(px(90), button.sizeHint().width()))
    line = row(words, *buttons)
    line.setStretch(0, 1)
    line.setContentsMargins(px(12), px(3), px(6), px(3))
    return Panel(line, "lit")
