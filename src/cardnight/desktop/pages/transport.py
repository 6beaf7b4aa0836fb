"""The buttons and the slider that step through a replay, or play it."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from cardnight.desktop.controls import Slider
from cardnight.desktop.icons import IconButton
from cardnight.desktop.pages.box import Form
from cardnight.desktop.widgets import Label, row
from cardnight.scene.fields import Number
from cardnight.scene.pages import Steps
from cardnight.words import _


class Transport(QWidget):
    """The slider holds the position that was last asked for, which the page may not show yet."""

    def __init__(self, form: Form, steps: Steps) -> None:
        super().__init__()
        self._form, self._steps = form, steps
        self.slider = slider = Slider(_("Move"), steps.last, steps.position, self._slide)
        slider.setPageStep(5)
        self._timer = QTimer(self)
        self._timer.timeout.connect(lambda: self._go_to(slider.value() + 1))
        self._play = IconButton("play", _("Play the replay"), self.play_or_pause, "primary")
        self._counter = Label(role="small")
        buttons = row(
            IconButton("first", _("To the deal"), lambda: self._step_to(0)),
            IconButton("back", _("Previous move"), lambda: self._step_to(slider.value() - 1)),
            self._play,
            IconButton("forward", _("Next move"), lambda: self._step_to(slider.value() + 1)),
            IconButton("last", _("To the end"), lambda: self._step_to(slider.maximum())),
            gap=2,
        )
        self.setLayout(row(buttons, slider, self._counter))

    def show_steps(self, steps: Steps) -> None:
        self._steps = steps
        self.slider.blockSignals(True)
        self.slider.setMaximum(steps.last)
        self.slider.blockSignals(False)
        self._counter.setText(f"{steps.position} / {steps.last}")
        widest = self._counter.fontMetrics().horizontalAdvance(f"{steps.last} / {steps.last}")
        self._counter.setMinimumWidth(widest)
        position = Number(steps.position, 0, steps.last, key=steps.key, label="")
        self._form.controls[steps.key] = position, self.slider

    def play_or_pause(self) -> None:
        if self._timer.isActive():
            self._stop()
        else:
            self._timer.start(round(1000 * self._steps.seconds))
            self._play.show_sign("pause", _("Pause"))
            self._go_to((self.slider.value() + 1) % (self._steps.last + 1))

    def hideEvent(self, event: QHideEvent) -> None:
        self._stop()

    def _stop(self) -> None:
        self._timer.stop()
        self._play.show_sign("play", _("Play the replay"))

    def _slide(self, position: int) -> None:
        self._stop()
        self._form.edit(self._steps.key, position)

    def _step_to(self, position: int) -> None:
        self._stop()
        self._go_to(position)

    def _go_to(self, position: int) -> None:
        self.slider.show_value(position)
        if position >= self._steps.last:
            self._stop()
        self._form.edit(self._steps.key, self.slider.value())
