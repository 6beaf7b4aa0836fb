"""A page's fields and offers as controls."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from cardnight.desktop.avatars import AvatarPicker
from cardnight.desktop.controls import Dropdown, NumberField, Segments, Slider, Switch, TextField
from cardnight.desktop.icons import IconButton
from cardnight.desktop.pages.box import Box, Form
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import ButtonRole, Label, PushButton, row, set_tip
from cardnight.scene import Offer
from cardnight.scene.fields import Choice, Field, Number, Option, Text, is_avatar


def button(box: Box, offer: Offer, role: ButtonRole = "plain", about: str = "") -> PushButton:
    """`about` tells a screen reader what it acts on."""
    role = "primary" if offer.main else "quiet" if offer.icon_only else role
    made = box.keep((offer, role), partial(_button, box.form, offer, role))
    made.setAccessibleDescription(about or offer.detail)
    return made


def control(box: Box, field: Field, widest: int = 250) -> QWidget:
    """A longer label of a drop-down than `widest` ends in an ellipsis."""
    shape: object = None
    if isinstance(field, Choice):
        shape = field.spread, field.options, widest
    elif isinstance(field, Number):
        shape = field.slider, field.least, field.most
    made = box.keep((type(field), field.key, shape), partial(_control, box.form, field, widest))
    made.setAccessibleName(field.label)
    made.setAccessibleDescription(field.problem or field.note)
    made.setEnabled(not field.disabled)
    set_tip(made, field.note)
    if isinstance(field, Text) and isinstance(made, TextField):
        made.setPlaceholderText(field.placeholder)
    box.form.controls[field.key] = field, made
    return made


def labelled(box: Box, field: Field, widest: int = 250) -> QLayout:
    """For a field outside any item. A choice shows what it is by its options."""
    label = [] if isinstance(field, Choice) else [Label(field.label)]
    return row(*label, control(box, field, widest), gap=8)


def _button(form: Form, offer: Offer, role: ButtonRole) -> PushButton:
    take = partial(form.take, offer)
    made = (
        IconButton(offer.icon, offer.label, take, role, worded=not offer.icon_only)
        if offer.icon
        else PushButton(offer.label, take, role)
    )
    made.setProperty("danger", offer.danger and not offer.main)
    made.setEnabled(not offer.disabled)
    if not (offer.confirm or offer.icon_only):
        set_tip(made, offer.detail)
    if offer.chosen:
        made.setCheckable(True)
        made.setChecked(True)
    return made


def _control(form: Form, field: Field, widest: int) -> QWidget:
    edit, name = partial(form.edit, field.key), field.label
    if isinstance(field, Choice):
        return _chooser(field, edit, widest)
    if isinstance(field, Number) and field.slider:
        slider = Slider(name, field.most, field.value, edit)
        slider.setMinimum(field.least)
        slider.setSingleStep(max(1, (field.most - field.least) // 20))
        slider.setTracking(False)  # or a drag would save a setting a hundred times
        slider.setFixedWidth(px(220))
        return slider
    if not isinstance(field, Number | Text):
        return Switch(name, field.value, edit)
    typed = partial(edit, typed=True)
    typing = (
        NumberField(name, range(field.least, field.most + 1), field.value, typed)
        if isinstance(field, Number)
        else TextField(name, field.value, typed, longest=field.longest)
    )
    typing.editingFinished.connect(form.show_values)
    return typing


def _chooser(field: Choice, edit: Any, widest: int) -> QWidget:
    if is_avatar(field):
        return AvatarPicker(field.options, field.value, edit)
    labels = {option.value: _marked(option) for option in field.options}
    if not field.spread:
        return Dropdown(field.label, labels, field.value, edit, widest)
    segments = Segments(field.label, labels, field.value, edit)
    for option in field.options:
        segments.buttons[option.value].setAccessibleName(option.label)
        if option.colour:
            segments.show_swatch(option.value, option.colour)
    return segments


def _marked(option: Option) -> str:
    return f"{option.label} •" if option.marked else option.label
