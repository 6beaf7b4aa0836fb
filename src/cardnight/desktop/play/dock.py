"""The row of buttons under the felt: a scene's controls, or its offers."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QStackedLayout, QWidget

from cardnight.cards import Cards
from cardnight.desktop.offers import Take, offer_buttons
from cardnight.desktop.play.model import TableModel
from cardnight.desktop.play.shortcuts import Actions
from cardnight.desktop.play.wager import WagerPicker
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import (
    STRETCH,
    Label,
    OnceButton,
    Part,
    PushButton,
    announce,
    discard,
    row,
    set_role,
)
from cardnight.scene import Advice, Button, Controls, Offer, Picking, Wager
from cardnight.words import _

_WAGER_KEYS = ("b", "r")  # either will do, whichever the scene has


class Dock(QWidget):
    """It keeps one height, so that the felt never moves.

    Its row is built anew only when other parts are called for, so that no click is lost.
    """

    def __init__(self, model: TableModel, take: Take) -> None:
        super().__init__()
        self.main: PushButton | None = None  # what Enter presses
        self.keyed: Actions = {}
        self.wager: WagerPicker | None = None
        self._model, self._take = model, take
        self._pages = QStackedLayout(self)
        self._built_for: object = None
        self.setFixedHeight(px(56))

    def show_offers(self, offers: tuple[Offer, ...], caption: str = "") -> None:
        if self._needs_building((offers, caption)):
            buttons = offer_buttons(offers, self._take)
            wallet = [Label(caption, "section")] if caption else []
            self._turn_to(row(*wallet, row(*buttons, gap=8), gap=24))
            self.main = buttons[-1] if buttons else None

    def show_controls(self) -> None:
        scene = self._model.scene
        controls, picking = scene.controls, scene.controls.picking
        shape = (len(controls.buttons), picking and picking.hints is None, not controls.wager)
        if self._needs_building(shape):
            self._build(controls)
        self.main, self.keyed = None, {}
        self._advice.setHidden(scene.coaching is None)
        self._advice.setChecked(bool(scene.coaching and scene.coaching.wanted))
        preparing = self._model.readied or self._model.hand.chosen
        urged = self._model.readied if preparing else controls.main and controls.main.move
        for button, part in zip(self._buttons, controls.buttons, strict=True):
            self._dress(button, part.label, part.refusal, part.move == urged)
            self._bind(part.key, partial(self._press_key, part))
        if picking:
            self._show_picking(picking, not urged and bool(preparing or not controls.neutral))
        if controls.wager and self.wager:
            self._show_wager(controls.wager, self.wager, urged == controls.wager.verb)

    @property
    def ready_move(self) -> str:
        """That of the cards that are raised, the amount that is set, or the button made ready."""
        model, wager = self._model, self._model.scene.controls.wager
        if wager and self.wager and model.readied == wager.verb:
            return model.connection.client.preview(self.wager.move_chosen).move
        return model.preview.move if model.preview else model.readied

    def take_digit(self, digit: str) -> None:
        picking, cards = self._model.scene.controls.picking, self._model.hand.cards
        if picking and picking.mark and 1 <= int(digit) <= len(cards):
            self._model.toggle(cards[int(digit) - 1])
        elif self.wager:
            self.wager.start_typing(digit)
        for kind, plays in picking.by_kind() if picking else ():
            if kind.key == digit:
                self.step_through(plays)

    def step_through(self, plays: tuple[Cards, ...]) -> None:
        self._model.step_through(plays)
        announce(self, self._pick.accessibleName())

    def adopt(self, advice: Advice) -> None:
        """Make ready a move that the coach advises, without playing it."""
        on_a_button = any(part.move == advice.move for part in self._model.scene.controls.buttons)
        self._model.choose(advice.cards)
        if self.wager and not on_a_button:
            self.wager.set_amount(advice.amount)
        else:
            self._model.ready(advice.move if on_a_button else "")

    def _needs_building(self, wanted: object) -> bool:
        if wanted == self._built_for:
            return False
        self._built_for, self.wager, self.keyed = wanted, None, {}
        return True

    def _build(self, controls: Controls) -> None:
        model, picking = self._model, controls.picking
        self._advice = _button(_("Advice"), model.toggle_advice)
        self._advice.setCheckable(True)
        widths = (120,) if picking else (74, 112, 150)
        self._buttons = [
            _button("", partial(self._press, number), width, OnceButton)
            for number, width in enumerate(widths[: len(controls.buttons)])
        ]
        line: list[Part] = [self._advice, *self._buttons]
        if picking:
            self._sort = _button("", model.sort, 130)
            self._pick = _button("", model.play_chosen, 270, OnceButton)
            if picking.hints is not None:
                self._hint = _button(_("Lowest play"), self._next_hint, 90)
                line.insert(1, self._hint)
            self._arrange = _button(_("Arrange"), model.toggle_groups)
            self._arrange.setCheckable(True)
            line = [self._sort, self._arrange, *line, self._pick]
        if controls.wager:
            self.wager = wager = WagerPicker()
            wager.touched.connect(self._ready_wager)
            self._bet = _button("", self._press_wager, 150, OnceButton)
            line = [line[0], wager, *line[1:], self._bet]
        self._turn_to(*line)

    def _turn_to(self, *line: Part) -> None:
        old, page = self._pages.currentWidget(), QWidget()
        page.setLayout(layout := row(STRETCH, *line, STRETCH, gap=8))
        layout.setContentsMargins(px(4), px(4), px(4), px(8))
        if self.wager:
            layout.setStretchFactor(self.wager, 100)
        # Qt would hand the focus to the new row's first button, which may be Leave table.
        if (focus := self.window().focusWidget()) and self.isAncestorOf(focus):
            focus.clearFocus()
        self._pages.setCurrentIndex(self._pages.addWidget(page))
        if old is not None:
            self._pages.removeWidget(old)
            discard(old)

    def _dress(self, button: PushButton, label: str, refusal: str, main: bool) -> None:
        """A dimmed button can still be pressed, to be told why."""
        if refusal and button.hasFocus() and not button.accessibleDescription():
            button.clearFocus()  # it is spent, and the focus goes back to the hand
        button.setText(label)
        button.setAccessibleDescription(refusal)
        set_role(button, "dimmed" if refusal else "primary" if main else "plain")
        if main:
            self.main = button

    def _bind(self, key: str, action: Callable[[], object]) -> None:
        self.keyed |= dict.fromkeys(_WAGER_KEYS if key in _WAGER_KEYS else (key,), action)

    def _show_picking(self, picking: Picking, main: bool) -> None:
        model, by_rank = self._model, self._model.next_order == "rank"
        self._sort.setText(_("Sort by rank") if by_rank else _("Sort by suit"))
        self._arrange.setHidden(not model.scene.hand.groups)
        self._arrange.setChecked(model.is_grouped)
        if model.scene.hand.groups:
            self.keyed["arrange"] = model.toggle_groups
        if picking.hints is not None:
            self._hint.setEnabled(model.scene.own_turn)
            self.keyed["hint"] = self._hint.click
        if preview := model.preview:
            label, refusal = preview.label or picking.mark or picking.label, preview.refusal
        else:
            label, refusal = picking.label, picking.none.refusal if picking.none else picking.label
        self._dress(self._pick, label, refusal, main)

    def _show_wager(self, wager: Wager, picker: WagerPicker, main: bool) -> None:
        picker.offer(wager, self._model.scene.moment)
        label, refusal = wager.label, wager.refusal
        if not refusal:
            preview = self._model.connection.client.preview(picker.move_chosen)
            label, refusal = preview.label or label, preview.refusal
        self._dress(self._bet, label, refusal, main)
        self._bind(wager.key, self._press_wager)
        self.keyed |= {"more": partial(picker.step, 1), "less": partial(picker.step, -1)}
        self.keyed |= {
            each.key: partial(picker.set_amount, each.amount) for each in wager.shortcuts
        }

    def _press(self, number: int) -> None:
        self._play(self._model.scene.controls.buttons[number])

    def _press_key(self, part: Button) -> None:
        if part.confirm and not part.refusal:
            self._model.ready(part.move)
        else:
            self._play(part)

    def _play(self, part: Button | Wager, move: str = "") -> None:
        if not part.refusal:
            self._model.play(move if isinstance(part, Wager) else part.move)
        elif not self._model.connection.is_slip():
            self._model.refuse(part.refusal)

    def _ready_wager(self) -> None:
        if wager := self._model.scene.controls.wager:
            self._model.ready(wager.verb)

    def _press_wager(self) -> None:
        if (wager := self._model.scene.controls.wager) and self.wager:
            self._play(wager, self.wager.move_chosen)

    def _next_hint(self) -> None:
        model, picking = self._model, self._model.scene.controls.picking
        if picking and picking.hints:
            self.step_through(picking.hints)
            return
        model.choose(())
        model.ready("")
        if self.main is not None:
            self.main.setFocus()


def _button(
    text: str, action: Callable[[], object], width: int = 0, kind: type[PushButton] = PushButton
) -> PushButton:
    made = kind(text, action)
    made.setMinimumSize(px(width), px(42))
    return made
