"""The screen at a live table, for either game: it puts the parts together and keeps them true."""

from collections.abc import Callable
from functools import partial
from typing import cast

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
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
from cardnight.cards import Card, Cards
from cardnight.desktop import theme
from cardnight.desktop.connection import Connection
from cardnight.desktop.felt.geometry import HAND_HEIGHT
from cardnight.desktop.felt.handles import CardHandle
from cardnight.desktop.felt.labels import Tag, TagStyle
from cardnight.desktop.felt.showing import Grip, Showing
from cardnight.desktop.felt.view import FeltView
from cardnight.desktop.offers import ask_about
from cardnight.desktop.overlays import open_dialogs
from cardnight.desktop.play import aids
from cardnight.desktop.play.countdown import Countdown
from cardnight.desktop.play.covers import Covers
from cardnight.desktop.play.dock import Dock
from cardnight.desktop.play.gestures import Gestures
from cardnight.desktop.play.glossary import Glossary
from cardnight.desktop.play.guide import GuidePlate
from cardnight.desktop.play.keyboard import Keyboard
from cardnight.desktop.play.kinds import KindButtons
from cardnight.desktop.play.model import TableModel
from cardnight.desktop.play.shortcuts import REPEATABLE, Actions, action_for, list_shortcuts
from cardnight.desktop.play.sidebar import Sidebar
from cardnight.desktop.play.toolbar import Toolbar
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import announce, discard
from cardnight.scene import Offer, Tone, commands
from cardnight.words import _
from cardnight.words.language import current_language
from cardnight.words.numbers import own_chips

_WIDEST_DOCK = 960  # before zoom; with less room beside the sidebar, it goes under that
_CUES_HEARD = 2  # of those that came at once


class TableScreen(QWidget):
    bar: Toolbar
    dock: Dock
    sidebar: Sidebar

    def __init__(
        self, window: QWidget, connection: Connection, tell: Callable[[str], object]
    ) -> None:
        """`tell` shows a passing notice."""
        super().__init__(window)
        self.hide()
        self.lower()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.model = TableModel(connection, self)
        self.felt = FeltView(connection)
        self.felt.setParent(self)
        self.covers = Covers(self, self.felt, self.model, self._consider)
        self.aids = aids.Aids(self, self._take_aid)
        self.guide = GuidePlate(self)
        self.kinds = KindButtons(self, lambda plays: self.dock.step_through(plays))
        self._countdown = Countdown(self)
        self._gestures = Gestures(self.felt, self.model)
        self._keyboard = Keyboard(self, self.felt.handles, self.model)
        self._tell = tell
        self._built_for: tuple[str, float] | None = None
        self._refreshing = False
        self._called: object = None  # the last turn that the person was called to
        self._shown: str | None = None  # the moment that the table knows to be on the screen
        self._countdown.ticked.connect(self._tick)
        self.model.changed.connect(self._refresh)
        self.covers.changed.connect(self._refresh)
        self.model.refused.connect(self._show_refusal)
        self._gestures.changed.connect(self._show_felt)
        self.felt.refitted.connect(self._place_over_felt)
        self.felt.happened.connect(self._tell_news)
        self.felt.handles.toggled.connect(self.model.toggle)
        app = cast(QApplication, QApplication.instance())
        self._focus_watch = app.focusChanged.connect(self._follow_focus)
        self._refresh()

    def shut_down(self) -> None:
        """Stop following the client, which has gone on to something else."""
        self.model.stop()
        self._countdown.follow(None)
        QObject.disconnect(self._focus_watch)

    def set_covered(self, covered: bool) -> None:
        """Under a page it plays on unseen, and must not take the focus."""
        if covered == self.isHidden():
            return
        for question in open_dialogs(self):
            question.dismiss()
        self.setEnabled(not covered)
        self.setHidden(covered)
        if not covered:
            self.model.connection.note_press()
            self._keyboard.rest()
            announce(self, self.accessibleName())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        name = action_for(event, self.model.scene.has_betting)
        if event.isAutoRepeat() and name not in REPEATABLE:
            return
        typed = event.text()
        if action := self._actions().get(name):
            action()
        elif typed.isdecimal():
            self.dock.take_digit(typed)
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:  # noqa: N802
        if not self.isVisible():  # Qt asks as it hides the table, which then has no stops
            return super().focusNextPrevChild(forward)
        if self._refreshing:
            # Its widget has gone. Qt would pick a neighbour, which the next key might press.
            self.setFocus()
        else:
            cover = [self.covers.cover] if self.covers.cover else []
            parts = [*cover, self.kinds, self.dock, *self.aids.buttons, self.sidebar, self.bar]
            self._keyboard.tab(parts, forward)
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(theme.ROOM))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._shown = None  # the client tells the table
        self._gestures.let_go()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:  # the zoom may have changed
            QTimer.singleShot(0, self, self._refresh)

    def _actions(self) -> Actions:
        common = {"main": self._press_main, "clear": self._clear, **self.bar.keyed}
        if self.model.scene.board or self.model.scene.seat is None:
            return common
        playing = {"sort": self.model.sort, "advice": self.model.toggle_advice}
        return common | playing | self._keyboard.actions | self.dock.keyed

    def _press_main(self) -> None:
        if main := self.covers.cover.main if self.covers.cover else self.dock.main:
            main.click()

    def _consider(self, offer: Offer) -> None:
        if self.model.connection.is_slip():
            return
        if offer.command or offer.choices:
            ask_about(self, offer, self.model.connection.press)
        else:
            self.covers.show_board()

    def _take_aid(self, offer: Offer) -> None:
        """It brings up nothing else to press, so the next press is no slip."""
        ask_about(self, offer, self.model.connection.send)

    def _look_up(self) -> None:
        model = self.model
        Glossary(self, model.rulebook, model.scene, model.settings.four_colour)

    def _clear(self) -> None:
        self._gestures.let_go()
        self.model.choose(())
        self.model.ready("")  # Enter no longer wagers
        self._keyboard.rest(self.felt.handles.focused)

    def _build(self) -> None:
        """The parts with words and sizes of their own, anew for each language and zoom."""
        if self._built_for is not None:
            for part in (self.bar, self.dock, self.sidebar):
                discard(part)
        self._built_for = current_language(), theme.zoom()
        self.setAccessibleName(self.model.scene.game)
        keys = partial(list_shortcuts, self, self.model.scene.has_betting)
        self.bar = Toolbar(self.model, self._look_up, keys)
        self.dock = Dock(self.model, self._consider)
        self.sidebar = Sidebar(self.model, self.dock.adopt, self._consider)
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
        self.model.note_ready(self.dock.ready_move)
        self.sidebar.refresh(self.dock.ready_move)
        self.guide.show(self.model.scene.guide, self.model.settings.four_colour)
        self._place_parts()
        self.covers.refresh()
        self.dock.lower()
        self._fill_dock()
        self.aids.show_offers(self.model.scene.aids)
        self.kinds.show_kinds(self.model.scene.controls.picking)
        self._countdown.follow(self.model.scene.clock)
        self._present(card)
        self._place_over_felt()
        for question in open_dialogs(self):
            question.raise_()
        focus = self.focusWidget()
        if self.isVisible() and (focus in (None, self) or isinstance(focus, CardHandle)):
            self._keyboard.rest(card)
        self._refreshing = False
        if self.felt.handles.focused is not card:
            self._show_felt()
        self._call_to_turn()
        if self.isVisible():
            self._report_shown(self.model.scene.moment)

    def _fill_dock(self) -> None:
        scene = self.model.scene
        if self.covers.board_waits:
            self.dock.show_offers((Offer(label=_("Show the scores")),))
        elif self.covers.cover:
            self.dock.show_offers(())
        elif scene.board and scene.seat is not None and not scene.guide:
            chips = own_chips(scene.seats[scene.seat].score, scene.wallets)
            self.dock.show_offers(scene.offers, chips)
        elif scene.offers or scene.seat is None:
            self.dock.show_offers(scene.offers)
        else:
            self.dock.show_controls()

    def _place_parts(self) -> None:
        width, top = self.width(), self.bar.height()
        self.bar.setGeometry(0, 0, width, top)
        top += self.guide.place(top)
        height = self.height() - top - self.dock.height()
        side = 0 if self.sidebar.isHidden() else self.sidebar.width() + px(8)
        reach = width - side if width - side >= px(_WIDEST_DOCK) else width
        self.dock.setGeometry(0, top + height, reach, self.dock.height())
        depth = (height if reach == width else self.height() - top) - px(12)
        self.sidebar.setGeometry(width - side, top + px(4), self.sidebar.width(), depth)
        self.felt.setGeometry(0, top, width - side, height)

    def _place_over_felt(self) -> None:
        """Aids lie beside the prompt, or in a strip that a board leaves for them."""
        scene, plan = self.model.scene, self.felt.plan
        may_have_aids = scene.clock or any(seat.presence for seat in scene.seats)
        strip = px(aids.HEIGHT + 8) if may_have_aids else 0
        self.covers.place(strip)
        under_hand = self.felt.area(plan.hand.moved(y=HAND_HEIGHT / 2 + 2), 0, 0).topLeft()
        self.kinds.place(self.felt.pos() + under_hand)
        if self.covers.shows_board and (board := self.covers.cover):
            self.aids.place_in_a_row(QPoint(board.x(), board.geometry().bottom() + px(5)))
        else:
            band = self.felt.area(plan.prompt, plan.width - 32, 0)
            band.translate(self.felt.pos() - QPoint(0, px(14)))
            self.aids.place_at_the_sides(band, self.felt.hand_area().left() - band.left())

    def _tick(self) -> None:
        self._show_felt()
        if self._countdown.warns and self.model.scene.own_turn:
            self.model.connection.speaker.play(Sound.TURN)

    def _show_felt(self) -> None:
        self._present(self.felt.handles.focused)

    def _present(self, focused: Card | None) -> None:
        model, gestures = self.model, self._gestures
        scene, hand = model.scene, model.hand
        grip = Grip(
            frozenset(hand.chosen), gestures.hovered, focused, gestures.carried, gestures.pointer
        )
        noted = model.preview or scene.coaching
        note, dimmed = noted.note if noted else None, self.covers.shows_board
        clock = self._countdown.tag
        showing = Showing(scene, hand.cards, grip, self._prompt(), note, dimmed, clock)
        breaks = scene.hand.breaks if model.is_grouped else ()
        self.felt.present(replace(showing, breaks=breaks, unplayable=model.unplayable))
        dealing = _("Next deal: {time}").format(time=clock.text) if clock and scene.board else ""
        self.bar.deal_clock.setText(dealing)
        self.bar.deal_clock.setHidden(not dealing)

    def _prompt(self) -> Tag | None:
        model, prompt = self.model, self.model.scene.prompt
        if model.complaint:
            return Tag(model.complaint, TagStyle.DANGER, 14, 700)
        if model.scene.own_turn and model.preview and model.preview.refusal:
            return Tag(model.preview.refusal, TagStyle.PAPER, 14, 700)
        if prompt is None or self.covers.shows_board:
            return None
        if prompt.tone is Tone.STRONG:
            return Tag(prompt.text, TagStyle.PROMPT, 15)
        return Tag.of(prompt, 13, 700)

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
        heard = (cue.sound for cue in laid.news.cues[-_CUES_HEARD:] if cue.sound)
        for sound in {Sound.DEAL} if laid.news.dealt else set(heard):
            self.model.connection.speaker.play(sound)
        announce(self, " ".join(laid.news.log))

    def _report_shown(self, moment: str) -> None:
        if moment != self._shown:
            self._shown = moment
            shown = commands.Shown(moment, self.felt.stage.seconds_to_rest)
            self.model.connection.client.send(shown)

    def _call_to_turn(self) -> None:
        scene = self.model.scene
        if scene.own_turn and scene.prompt and scene.moment != self._called and self.isVisible():
            self._called = scene.moment
            announce(self, scene.prompt.text)
            if scene.conceal is None:  # at a shared screen, they have just asked for their cards
                self.model.connection.speaker.play(Sound.TURN)

    def _show_refusal(self, cards: Cards) -> None:
        if self.covers.shows_board or not self.isVisible():
            self._tell(self.model.complaint)
        else:
            announce(self, self.model.complaint)
            self.felt.bounce(cards)
