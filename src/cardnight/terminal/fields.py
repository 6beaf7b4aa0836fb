"""A page's fields: their values in words, and asking for new ones."""

import re
from collections.abc import Sequence

from cardnight.scene import commands, fields
from cardnight.scene.fields import Choice, Field, Number, Switch
from cardnight.scene.pages import Page
from cardnight.terminal.menus import MenuItem, ask_field, choose_from_list
from cardnight.terminal.session import Session
from cardnight.words import Problem, _, paragraph
from cardnight.words.numbers import read_number

_BETWEEN_NUMBERS = re.compile(r"\s*[/／，]\s*|,?\s+|,(?!\d{3}\b)")
_NOTHING = ("-", "－")


def value_of(field: Field) -> str:
    match field:
        case Switch():
            return _("yes") if field.value else _("no")
        case Number():
            return f"{field.value:,}"
        case Choice():
            return next((each.label for each in field.options if each.value == field.value), "")
    return field.value or field.placeholder


def labelled(field: Field) -> str:
    value = value_of(field)
    told = _("{name}: {status}").format(name=field.label, status=value)
    return value if value.startswith(field.label) else told


def edit(session: Session, page: Page, field: Field) -> None:
    """A switch is flipped, and anything else is asked for."""
    match field:
        case Switch():
            session.send(commands.Edit(field.key, not field.value, page.name))
        case Number():
            edit_numbers(session, page, field.label, [field])
        case Choice():
            _choose(session, page, field)
        case _:
            _type(session, page, field)


def edit_numbers(session: Session, page: Page, label: str, numbers: Sequence[Number]) -> None:
    """Several are typed on one line, as the blinds are."""

    def send(typed: str) -> None:
        written = _BETWEEN_NUMBERS.split(typed) if len(numbers) > 1 else [typed]
        if written == ["0"]:
            written *= len(numbers)
        if len(written) != len(numbers):
            raise Problem(_("Give both, like 5 10, or 0 for none."))
        pairs = list(zip(numbers, written, strict=True))
        values = [read_number(text, field.label, field.least, field.most) for field, text in pairs]
        for field, value in zip(numbers, values, strict=True):
            session.send(commands.Edit(field.key, value, page.name))

    parts = " / ".join(field.label for field in numbers) if len(numbers) > 1 else ""
    ask_field(session.terminal, label, send, parts or numbers[0].note)


def _choose(session: Session, page: Page, choice: Choice) -> None:
    if choice.letter and choice.spread:  # its letter steps through its options
        values = [option.value for option in choice.options]
        value = values[(values.index(choice.value) + 1) % len(values)]
        session.send(commands.Edit(choice.key, value, page.name))
        return
    items = [
        MenuItem(
            option.label,
            commands.Edit(choice.key, option.value, page.name),
            () if option.value.isdecimal() else (option.value.lower(),),
            _("(now)") if option.value == choice.value else "",
        )
        for option in choice.options
    ]
    if chosen := choose_from_list(session.terminal, choice.label, choice.note, items):
        session.send(chosen)


def _type(session: Session, page: Page, field: fields.Text) -> None:
    """Until the page finds nothing wrong with the answer."""

    def send(typed: str) -> None:
        value = "" if typed in _NOTHING and field.placeholder else typed
        session.send(commands.Edit(field.key, value, page.name))
        if (now := session.screen.page) and (problem := _problem_of(field.key, now)):
            session.send(commands.Edit(field.key, field.value, page.name))
            raise Problem(problem)

    clearing = _("Type - for {empty}.").format(empty=field.placeholder) if field.placeholder else ""
    ask_field(session.terminal, field.label, send, paragraph(field.note, clearing))


def _problem_of(key: str, page: Page) -> str:
    found = (*page.fields, *(field for item in page.items for field in item.fields))
    return next((field.problem for field in found if field.key == key), "")
