"""Drawing a page again without disturbing whoever is using it."""

from collections import Counter
from collections.abc import Callable
from typing import Any, TypeVar, TypeVarTuple

import shiboken6
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLayout, QWidget

from cardnight.desktop.connection import Connection
from cardnight.desktop.controls import Scroller
from cardnight.desktop.offers import Take
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import Panel, PanelRole, discard, set_role
from cardnight.scene import commands
from cardnight.scene.fields import Field

W = TypeVar("W", bound=QWidget)
Args = TypeVarTuple("Args")


class Form:
    """What all the boxes of one page share: its fields, and the way to answer it."""

    def __init__(
        self, name: str, connection: Connection, take: Take, tell: Callable[[str], None]
    ) -> None:
        self.name, self.connection, self.take, self.tell = name, connection, take, tell
        self.controls: dict[str, tuple[Field, Any]] = {}  # by key; each has `show_value`
        self.unanswered: Counter[str] = Counter()  # edits, by key
        self.is_behind = False  # a later page waits to be drawn
        self.large_headings = False
        self.typing = ""  # the key of the field that was last typed in

    def edit(self, key: str, value: bool | int | str, typed: bool = False) -> None:
        def answered() -> None:
            self.unanswered -= Counter([key])
            self.show_values()

        if not typed and self.connection.is_slip():
            self.show_values()
            return
        self.typing = key if typed else ""
        self.unanswered[key] += 1
        self.connection.send(commands.Edit(key, value, self.name), answered)

    def show_values(self) -> None:
        """Those of the latest page, except where the user's own are newer."""
        if self.is_behind:
            return
        for key, (field, control) in list(self.controls.items()):
            if not shiboken6.isValid(control):
                del self.controls[key]
            elif not (self.unanswered[key] or (key == self.typing and control.hasFocus())):
                control.show_value(field.value)


class Box(Panel):
    """A part of a page. A function lays it out, and is called again when its arguments change.

    The widgets that the function asks to `keep` outlast that, with their focus, caret and scroll
    position. They must go straight into its layouts, and not into another widget.
    """

    def __init__(self, form: Form, role: PanelRole = "bare") -> None:
        super().__init__(role=role)
        self.form = form
        self._drawn: object = None
        self._kept: list[tuple[object, QWidget]] = []
        self._spare: list[tuple[object, QWidget]] = []

    @property
    def four_colour(self) -> bool:
        return self.form.connection.settings.four_colour

    def draw(self, lay_out: Callable[["Box", *Args], QLayout], *arguments: *Args) -> None:
        wanted = lay_out, arguments, self.four_colour
        if wanted == self._drawn:
            return
        self._drawn, self._spare, self._kept = wanted, self._kept, []
        before = self._parts()
        if old := self.layout():
            shiboken6.delete(old)
        self.setLayout(lay_out(self, *arguments))
        kept, focus = [widget for _key, widget in self._kept], self.window().focusWidget()
        for part in self._parts():
            if part in kept or part not in before:
                part.show()
                continue
            if focus is not None and part.isAncestorOf(focus):
                focus.clearFocus()  # or Qt would pass it on, and scroll to wherever that is
            discard(part)
        for part in kept:
            if part.property("role") == "cover":  # the labels that it covers are newer
                part.raise_()
        self.updateGeometry()

    def keep(self, key: object, make: Callable[[], W]) -> W:
        """The widget that had an equal key last time, or else a new one."""
        found = next((at for at, (old, _widget) in enumerate(self._spare) if old == key), None)
        widget: Any = make() if found is None else self._spare.pop(found)[1]
        if found is None:
            widget.setParent(self)
        self._kept.append((key, widget))
        return widget  # type: ignore[no-any-return]

    def part(
        self,
        key: object,
        role: PanelRole,
        lay_out: Callable[["Box", *Args], QLayout],
        *arguments: *Args,
    ) -> "Box":
        box = self.keep((Box, key), lambda: Box(self.form, role))
        set_role(box, role)
        box.draw(lay_out, *arguments)
        return box

    def scrolled(
        self, key: object, name: str, lay_out: Callable[["Box", *Args], QLayout], *arguments: *Args
    ) -> QWidget:
        area = self.keep((_Scrolled, key), lambda: _Scrolled(Box(self.form)))
        area.setAccessibleName(name)
        area.box.draw(lay_out, *arguments)
        return area

    def height_at(self, width: int) -> int:
        """All that it needs, if nothing in it is to scroll."""
        return self.heightForWidth(width) if self.hasHeightForWidth() else self.sizeHint().height()

    def _parts(self) -> list[QWidget]:
        children = self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
        return [child for child in children if not child.property("discarded")]


class _Scrolled(Scroller):
    """It asks for the height of its contents. Given less, it scrolls, and Tab stops at it."""

    def __init__(self, box: Box) -> None:
        super().__init__(box)
        self.box = box
        self.setProperty("role", "ringed")
        self.verticalScrollBar().rangeChanged.connect(self._follow_range)

    def hasHeightForWidth(self) -> bool:  # noqa: N802
        return True

    def heightForWidth(self, width: int) -> int:  # noqa: N802
        """As if it had a scroll bar, or the lines that one wraps would keep it there."""
        return self.box.height_at(width - px(16)) + 2 * px(2)

    def minimumSizeHint(self) -> QSize:
        return QSize(self.box.minimumSizeHint().width() + px(16), 0)

    def _follow_range(self, _first: int, last: int) -> None:
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if last else Qt.FocusPolicy.NoFocus)
