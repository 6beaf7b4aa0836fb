"""A page's buttons and fields. A viewer can do only what their page offers."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from cardnight.game import check_choice, check_range
from cardnight.refusal import Reason, Refused
from cardnight.scene import Offer, commands
from cardnight.scene.fields import Choice, Field, Number, Text
from cardnight.scene.pages import Page


def address_presses(page: Page) -> None:
    """Have each `Press` name its page, so that a late one does nothing on the next."""
    for offer in _offers(page):
        if isinstance(offer.command, commands.Press):
            offer.command = replace(offer.command, page=page.name)


def is_offered(press: commands.Press, page: Page) -> bool:
    return any(
        isinstance(offer.command, commands.Press)
        and not offer.disabled
        and offer.command == (replace(press, value=offer.command.value) if offer.file else press)
        for offer in _offers(page)
    )


def is_editable(edit: commands.Edit, page: Page) -> bool:
    """Whether the page has that field. Raises `Refused` if it has, and the value does not fit."""
    field = next((field for field in _fields(page) if field.key == edit.key), None)
    if field is None or field.disabled or edit.page != page.name:
        return False
    match field:
        case Text():
            if not isinstance(edit.value, str) or len(edit.value) > field.longest:
                raise Refused(Reason.TEXT_TOO_LONG, limit=field.longest)
        case Number():
            check_range(field.label, edit.value, field.least, field.most)
        case Choice():
            check_choice(field.label, edit.value, [option.value for option in field.options])
        case _:
            check_choice(field.label, edit.value, (True, False))
    return True


def _fields(page: Page) -> Iterator[Field]:
    yield from (tool for tool in page.tools if not isinstance(tool, Offer))
    yield from filter(None, [page.tabs, *page.fields])
    if steps := page.steps:
        yield Number(steps.position, 0, steps.last, key=steps.key, label=steps.key)
    for section in page.sections:
        yield from filter(None, [section.tabs, *section.tools])
        for item in section.items:
            yield from item.fields


def _offers(page: Page) -> Iterator[Offer]:
    yield from _with_choices((*page.tools, *page.offers))
    for section in page.sections:
        yield from _with_choices(section.offers)
        for item in section.items:
            yield from _with_choices((*item.offers, item.opens))
        yield from _with_choices(row.offer for row in (section.grid.rows if section.grid else ()))
        yield from _with_choices(at.offer for at in (section.chart.points if section.chart else ()))


def _with_choices(parts: Iterable[object]) -> Iterator[Offer]:
    for part in parts:
        if isinstance(part, Offer):
            yield part
            yield from _with_choices(part.choices)
