"""The screen at a live table, for either game: it puts the parts together and keeps them true."""

from typing import cast

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QHideEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from cardnight.art.sounds import Sound
from cardnight.bigtwo.moves import PASS
from cardnight.cards import Card, Cards
from cardnight.desktop import theme
from cardnight.desktop.felt.bar import Bar
from cardnight.desktop.felt.bigtwo_dock import BigTwoDock
from cardnight.desktop.felt.coaching import Coaching
from cardnight.desktop.felt.dock import Commands, Dock
from cardnight.desktop.felt.doors import Doors
from cardnight.desktop.felt.draw_dock import DrawDock
from cardnight.desktop.felt.gestures import Gestures
from cardnight.desktop.felt.handles import CardHandle
from cardnight.desktop.felt.interludes import Interludes
from cardnight.desktop.felt.keyboard import Keyboard
from cardnight.desktop.felt.scene.cloth import ROOM
from cardnight.desktop.felt.scene.showing import Grip, Showing
from cardnight.desktop.felt.scene.signs import Tag, Tone
from cardnight.desktop.felt.shortcuts import REPEATABLE, command_for, list_shortcuts
from cardnight.desktop.felt.sidebar import Sidebar
from cardnight.desktop.felt.sitting import Sitting
from cardnight.desktop.felt.view import FeltView
from cardnight.desktop.preferences import Preferences
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import announce
from cardnight.table import Game, Table, TableView
from cardnight.words import _, listed
from cardnight.words.language import current_language
from cardnight.words.table import game_name, log, whose_turn


class TableScreen(QWidget):
    leave_requested = Signal()
    rematch_requested = Signal()
    rules_requested = Signal()
    settings_requested = Signal()
    options_requested = Signal()
    guests_requested = Signal()
    review_requested = Signal(int)  # the round, counted from 0

    bar: Bar
    dock: Dock
    sidebar: Sidebar

    def __init__(self, table: Table, preferences: Preferences) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.sitting = Sitting(table, preferences, self)
        self.coaching = Coaching(self.sitting)
        self.felt = FeltView(table.setup.game, preferences)
        self.felt.setParent(self)
        self._gestures = Gestures(self.felt, self.sitting)
        self._keyboard = Keyboard(self, self.felt.handles, self.sitting)
        self._doors = Doors(
            self.leave_requested.emit,
            self.rematch_requested.emit,
            self.rules_requested.emit,
            self.settings_requested.emit,
            self.options_requested.emit,
            self.guests_requested.emit,
            lambda: self.review_requested.emit(self.sitting.view.number - 1),
        )
        self.interludes = Interludes(self.felt, self.sitting, self._doors)
        self._built_for: tuple[str, float] | None = None
        self._refreshing = False
        self._called: object = None
        for source in (self.sitting, self.coaching, self.interludes):
            source.changed.connect(self._refresh)
        self.sitting.refused.connect(self._show_refusal)
        self._gestures.changed.connect(self._show_felt)
        self.felt.refitted.connect(self.interludes.place)
        self.felt.happened.connect(self._tell_news)
        self.felt.handles.toggled.connect(self.sitting.toggle)
        app = cast(QApplication, QApplication.instance())
        self._focus_watch = app.focusChanged.connect(self._follow_focus)
        self._refresh()

    def shut_down(self) -> None:
        """Stop the bots and the coach. The table is left as it is."""
        self.sitting.stop()
        self.coaching.stop()
        QObject.disconnect(self._focus_watch)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        command = command_for(event, self.sitting.game)
        if event.isAutoRepeat() and command not in REPEATABLE:
            return
        typed = event.text()
        if action := self._commands().get(command):
            action()
        elif typed.isdecimal() and self.sitting.view.turn is not None:
            self.dock.take_digit(typed)
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:  # noqa: N802
        if self._refreshing:
            # Its widget has gone. Qt would pick a neighbour, which the next key might press.
            self.setFocus()
        else:
            cover = [self.interludes.cover] if self.interludes.cover else []
            self._keyboard.tab([*cover, self.dock, self.sidebar, self.bar], forward)
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(ROOM))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.sitting.attend(True)
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self.sitting.attend(False)
        self._gestures.let_go()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:  # the zoom may have changed
            QTimer.singleShot(0, self, self._refresh)

    def _commands(self) -> Commands:
        common = {"main": self._press_main, "clear": self._clear, **self.bar.commands}
        if self.sitting.view.turn is None or self.sitting.view.seat is None:
            return common
        playing = {"sort": self.sitting.sort, "advice": self.coaching.toggle}
        return common | playing | self._keyboard.commands | self.dock.commands

    def _press_main(self) -> None:
        main = self.interludes.cover.main if self.interludes.cover else self.dock.main
        if main is not None and main.isEnabled():
            main.click()
        elif self.sitting.on_turn:
            self.sitting.play_chosen()  # to be told what is missing

    def _clear(self) -> None:
        self._gestures.let_go()
        self.sitting.choose(())
        self._keyboard.rest(self.felt.handles.focused)

    def _build(self) -> None:
        """The parts with words and sizes of their own, anew for each language and zoom."""
        if self._built_for is not None:
            for part in (self.bar, self.dock, self.sidebar):
                part.hide()
                part.deleteLater()
        self._built_for = current_language(), theme.zoom()
        game = self.sitting.game
        self.setAccessibleName(game.name)
        self.bar = Bar(self.sitting, self._doors, lambda: list_shortcuts(self, game))
        self.dock = (BigTwoDock if game is Game.BIGTWO else DrawDock)(self.sitting, self.coaching)
        self.sidebar = Sidebar(self.sitting, self.coaching, self.dock.adopt)
        for part in (self.bar, self.dock, self.sidebar):
            part.setParent(self)
            part.lower()
            part.show()

    def _refresh(self) -> None:
        card = self.felt.handles.focused
        self._refreshing = True
        if self._built_for != (current_language(), theme.zoom()):
            self._build()
        self.bar.refresh()
        self.sidebar.refresh()
        self._place_parts()
        self.interludes.refresh(self.dock)
        self._present(card)
        self.interludes.place()
        focus = self.focusWidget()
        if self.isVisible() and (focus in (None, self) or isinstance(focus, CardHandle)):
            self._keyboard.rest(card)
        self._refreshing = False
        if self.felt.handles.focused is not card:
            self._show_felt()
        self._call_to_turn()

    def _place_parts(self) -> None:
        width, top = self.width(), self.bar.height()
        height = self.height() - top - self.dock.height()
        side = 0 if self.sidebar.isHidden() else self.sidebar.width() + px(8)
        self.bar.setGeometry(0, 0, width, top)
        reach = width - side if width - side >= px(self.dock.widest) else width
        self.dock.setGeometry(0, top + height, reach, self.dock.height())
        depth = (height if reach == width else self.height() - top) - px(12)
        self.sidebar.setGeometry(width - side, top + px(4), self.sidebar.width(), depth)
        self.felt.setGeometry(0, top, width - side, height)

    def _show_felt(self) -> None:
        self._present(self.felt.handles.focused)

    def _present(self, focused: Card | None) -> None:
        sitting, gestures = self.sitting, self._gestures
        view, hand = sitting.view, sitting.hand
        grip = Grip(
            frozenset(hand.chosen), gestures.hovered, focused, gestures.carried, gestures.pointer
        )
        hands = {} if view.seat is None else {view.seat: hand.cards}
        viewpoint, dimmed = sitting.viewpoint, self.interludes.dims_the_felt
        asides = self._prompt(), self.coaching.note(), dimmed
        self.felt.present(
            Showing(view, viewpoint.bottom, hands, not viewpoint.people, grip, *asides)
        )

    def _prompt(self) -> Tag | None:
        sitting, view = self.sitting, self.sitting.view
        if sitting.complaint:
            return Tag(sitting.complaint, Tone.DANGER, 14, 700)
        if sitting.on_turn:
            return Tag(_task(view), Tone.PROMPT, 15)
        if view.broke:
            names = listed(view.names[seat] for seat in view.broke)
            return Tag(_("Out of chips: {names}").format(names=names), Tone.DANGER, 14)
        if view.turn is None or sitting.curtained:
            return None
        return Tag(whose_turn(view), Tone.PLAIN, 13)

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if self._refreshing:
            return
        if new is self and QApplication.mouseButtons():
            self._keyboard.in_use = False
        if isinstance(old, CardHandle) or isinstance(new, CardHandle):
            self._show_felt()

    def _tell_news(self) -> None:
        laid = self.felt.laid
        assert laid is not None
        view, news = laid.view, laid.news
        for sound in {Sound.DEAL} if news.dealt else laid.sounds():
            self.sitting.preferences.speaker.play(sound)
        announce(self, " ".join(log(view, len(view.round.events) - len(news.events))))
        self.sitting.autoplay.hold(self.felt.stage.seconds_to_rest)

    def _call_to_turn(self) -> None:
        sitting = self.sitting
        turn = (sitting.view.step, sitting.view.seat) if sitting.on_turn else None
        if turn is not None and turn != self._called and self.isVisible():
            self._called = turn
            announce(self, _task(sitting.view))
            if not sitting.viewpoint.hot_seat:
                sitting.preferences.speaker.play(Sound.TURN)

    def _show_refusal(self, cards: Cards) -> None:
        announce(self, self.sitting.complaint)
        self.felt.bounce(cards)


def _task(view: TableView) -> str:
    stuck = view.round.moves == (PASS,)
    task = _("Nothing in your hand beats it") if stuck else whose_turn(view)
    return _("Your turn: {task}").format(task=task)
