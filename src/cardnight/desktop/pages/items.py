"""An item as a row of a list, and the pieces that the other styles share with it."""

import re
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QProgressBar, QSizePolicy, QWidget

from cardnight.art.palette import ACCENT, GOOD, MUTED
from cardnight.desktop import pictures
from cardnight.desktop.avatars import Avatars
from cardnight.desktop.icons import sign
from cardnight.desktop.pages.box import Box
from cardnight.desktop.pages.fields import button, control
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import (
    STRETCH,
    Label,
    LabelRole,
    Part,
    PushButton,
    column,
    role_of,
    row,
)
from cardnight.scene import Remark, Tone
from cardnight.scene.fields import Number, Text, is_avatar
from cardnight.scene.pages import Item

_MOST_AVATARS = 6
_LEAST_WORDS = 96  # of width, below which the controls go on a line of their own
_GAP, _MARGIN = 8, 10


def lay_out_row(box: Box, item: Item, room: int, in_form: bool, indent: int) -> QLayout:
    """`room` is its width. Its words begin no further left than `indent` avatars would put them."""
    pickers = [control(box, field) for field in item.fields if is_avatar(field)]
    fields = [control(box, field) for field in item.fields if not is_avatar(field)]
    buttons = [button(box, offer, "small", item.title) for offer in item.offers]
    lead = pickers or _emblem(box, item, indent)
    shown = [card_strip(box, item, 0.88)] if item.cards else []
    figure = [_figure(item.figure)] if item.figure else []
    is_door = item.opens is not None and not (item.offers or item.fields)
    arrow = [_sign(box, "forward", MUTED, 16)] if is_door else []
    for part in (*figure, *arrow):
        part.setParent(box)  # before it is measured, or Qt would style it twice
    # A title that only repeats what is being typed is left out, and the rest goes underneath.
    is_named = any(isinstance(field, Text) and field.value == item.title for field in item.fields)
    words = _words(item, "body" if in_form else "strong", with_title=not is_named)
    typed = [w for w in fields if w.sizePolicy().horizontalPolicy() == QSizePolicy.Policy.Expanding]

    def fits(*parts: QWidget) -> bool:
        widths = (px(_LEAST_WORDS) if w in typed else _width(w) for w in (*lead, *parts, *arrow))
        needed = sum(width + px(_GAP) for width in widths) + px(2 * _MARGIN) * (not in_form)
        return needed + px(_LEAST_WORDS) * (not is_named) <= room

    tail: list[Part] = [*shown, *figure, *fields, *buttons]
    under: list[Part] = []
    if is_long := any(isinstance(field, Text) and field.long for field in item.fields):
        tail, under, typed = [*shown], [*fields], []
    elif (shown and len(buttons) == 2) or not fits(*shown, *figure, *fields, *buttons):
        words, widest = [*words, *figure], sorted(buttons, key=_width)[-1:]
        if shown and len(buttons) <= 2 and fits(*shown, *fields, *widest):
            tail = [*shown, *fields, column(STRETCH, *buttons, STRETCH, gap=3)]
        elif fits(*shown, *fields):
            tail, under = [*shown, *fields], [*buttons]
        else:
            tail, under = [], [*shown, *fields, *buttons]
    line = row(*lead, gap=_GAP)
    if not is_named:
        line.addLayout(column(STRETCH, *words, STRETCH, gap=1), 0 if typed else 1)
    line.addLayout(row(*tail, *arrow, gap=6), 1 if typed else 0)
    line.addStrut(px(34))
    below = [row(*[STRETCH] * (not is_long), *under, gap=6)] if under else []
    content = column(line, *(words if is_named else []), *below, gap=4)
    side, rim = (px(2), px(3) * (len(words) > 1)) if in_form else (px(_MARGIN), px(5))
    content.setContentsMargins(side, rim, side, rim)
    return with_door(box, item, content) if is_door else content


def with_door(box: Box, item: Item, content: QLayout) -> QLayout:
    """A clear button lies over all of it, and takes what the item `opens`."""
    offer = item.opens
    assert offer is not None
    door = box.keep(offer, lambda: PushButton("", partial(box.form.take, offer), "cover"))
    door.setAccessibleName(item.title)
    door.setAccessibleDescription(f"{offer.label} {item.detail}")
    door.setEnabled(not offer.disabled)
    door.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    both = QGridLayout()
    both.setContentsMargins(0, 0, 0, 0)
    both.addLayout(content, 0, 0)
    both.addWidget(door, 0, 0)
    return both


def card_strip(box: Box, item: Item, scale: float) -> QWidget:
    from cardnight.desktop.card_strip import CardStrip  # the first page has none, and loads no felt

    make = partial(CardStrip, item.cards, (), box.four_colour, item.raised, scale)
    strip = box.keep(make.args, make)
    strip.setEnabled(not item.dimmed)
    return strip


def chip_stack(box: Box, amount: int, width: int) -> Label:
    stack = Label()
    stack.setPixmap(pictures.chip_stack(amount, px(width), box.devicePixelRatioF()))
    return stack


def remark_label(remark: Remark, plain: LabelRole = "body", wrap: bool = False) -> Label:
    role = "section" if remark.tone is Tone.STRONG else role_of(remark.tone, plain)
    return Label(breakable(remark.text) if wrap else remark.text, role, wrap)


def share_bar(name: str, share: float) -> QWidget:
    bar = QProgressBar(textVisible=False, value=round(100 * share))
    bar.setAccessibleName(name)
    return bar


def lines(text: str, role: LabelRole) -> Sequence[Label]:
    """A label that wraps, unless there is nothing to say."""
    return [_Wrapped(breakable(text), role)] if text else []


def breakable(text: str) -> str:
    """A long name or path may wrap, or it would push its buttons out of sight."""
    return re.sub(r"(\w{10})(?=\w{5})", "\\1\N{ZERO WIDTH SPACE}", text)


class _Wrapped(Label):
    """Layouts ask for its height some forty times, at a few widths. Its text must not change."""

    def __init__(self, text: str, role: LabelRole) -> None:
        self._heights: dict[int, int] = {}
        super().__init__(text, role, wrap=True)

    def heightForWidth(self, width: int) -> int:  # noqa: N802
        if width not in self._heights:
            self._heights[width] = super().heightForWidth(width)
        return self._heights[width]

    def changeEvent(self, event: QEvent) -> None:
        self._heights.clear()
        super().changeEvent(event)


def _figure(figure: Remark) -> Label:
    """A bare number is large."""
    if not re.fullmatch(r"[-+\d,.%]+", figure.text):
        return remark_label(figure, "strong")
    score = Label(figure.text, "score")
    score.setProperty("tone", figure.tone.value)
    return score


def _words(item: Item, role: LabelRole, with_title: bool) -> list[QWidget]:
    title = lines(item.title * with_title, "muted" if item.dimmed else role)
    words: list[QWidget] = [*title, *lines(item.detail, "small")]
    if item.remark and item.remark.tone is Tone.STRONG:
        words += lines(item.remark.text, "changed")
    elif item.remark:
        words.append(remark_label(item.remark, wrap=True))
    for field in item.fields:
        note = field.note if isinstance(field, Number | Text) or not item.detail else ""
        words += lines(field.problem, "danger") or lines(note, "small")
    return [*words, *([] if item.share is None else [share_bar(item.title, item.share)])]


def _emblem(box: Box, item: Item, indent: int) -> list[QWidget]:
    if item.avatars:
        return [Avatars(item.avatars[:_MOST_AVATARS], 36, min(indent, _MOST_AVATARS))]
    if item.icon:
        return [_sign(box, item.icon, GOOD if item.icon == "done" else ACCENT, 24)]
    return [chip_stack(box, item.chips, 44)] if item.chips else []


def _sign(box: Box, name: str, colour: str, size: int) -> Label:
    label = Label()
    label.setPixmap(sign(name, colour, px(size), box.devicePixelRatioF()))
    label.setContentsMargins(px(2), 0, px(2), 0)
    return label


def _width(widget: QWidget) -> int:
    return min(max(widget.sizeHint().width(), widget.minimumWidth()), widget.maximumWidth())
