"""What stands above and below a page's sections, and the table that may take their place."""

from functools import partial

from PySide6.QtWidgets import QLayout

from cardnight.desktop.offers import enlarged, fitted
from cardnight.desktop.pages.box import Box
from cardnight.desktop.pages.fields import button, control, labelled
from cardnight.desktop.pages.figures import copy_button
from cardnight.desktop.pages.items import lines, remark_label, share_bar
from cardnight.desktop.pages.transport import Transport
from cardnight.desktop.pages.wordmark import Wordmark
from cardnight.desktop.theme import px, zoom
from cardnight.desktop.widgets import STRETCH, ElidedLabel, Label, Part, centred, column, row
from cardnight.scene import Offer, Scene
from cardnight.scene.fields import Choice, Field, Text
from cardnight.scene.pages import Page
from cardnight.words import _, paragraph


def lay_out_head(box: Box, page: Page) -> QLayout:
    if page.banner:
        words = map(centred, lines(page.detail, "strong"))
        return column(box.keep(Wordmark, Wordmark), *words, gap=0)
    back = [button(box, page.back)] if page.back else []
    widest = 270 if len(page.tools) == 1 else 150
    tools = (_tool(box, tool, widest) for tool in page.tools)
    detail = lines("" if page.scene else page.detail, "muted") or [Label()]
    top = row(*back, ElidedLabel(page.title, "title"), *detail, *tools, gap=14)
    top.setStretch(len(back) + 1, 1)
    top.addStrut(px(38))
    return column(top, row(_tool(box, page.tabs, widest), STRETCH), gap=6) if page.tabs else top


def lay_out_table(box: Box, scene: Scene, order: str) -> QLayout:
    from cardnight.desktop.felt.showing import Showing
    from cardnight.desktop.felt.view import FeltView

    felt = box.keep(FeltView, partial(FeltView, box.form.connection))
    felt.present(Showing(scene, scene.hand.in_order(order)))
    return column(felt)


def lay_out_foot(box: Box, page: Page, room: int, centre: bool) -> QLayout:
    """With fields or a remark it is a panel. Its buttons are on the right, or in the `centre`."""
    remark = [remark_label(page.remark, wrap=True)] if page.remark else []
    if page.banner:
        ways = (enlarged(button(box, offer)) for offer in page.offers)
        return column(*map(centred, remark), row(STRETCH, *ways, STRETCH), gap=8)
    line = row(*(_field(box, field, 230 // len(page.fields)) for field in page.fields), gap=16)
    if page.progress is not None:
        bar = share_bar(_("Thinking…"), page.progress)
        bar.setFixedWidth(px(110))
        line.addLayout(row(Label(_("Thinking…")), bar))
    buttons = []
    if page.text:
        buttons.append(copy_button(box, _("Copy as text"), page.text, _("The text is copied.")))
    taken = line.sizeHint().width() + sum(each.sizeHint().width() for each in buttons) + px(30)
    buttons += [button(box, offer) for offer in fitted(page.offers, int((room - taken) / zoom()))]
    if steps := page.steps:
        transport = box.keep(Transport, partial(Transport, box.form, steps))
        transport.show_steps(steps)
        line.addWidget(transport, 1)
        line.addLayout(row(*buttons))
        return column(_commentary(page), line, gap=0, margin=6)
    balance = [STRETCH] if centre and not line.count() else []
    line.addLayout(row(STRETCH, *map(enlarged, buttons), *balance), 1)
    return column(*remark, line, gap=6, margin=10 if has_panel_at_foot(page) else 0)


def has_panel_at_foot(page: Page) -> bool:
    return not page.banner and bool(page.fields or page.remark or page.steps)


def _commentary(page: Page) -> Label:
    """Two lines high whatever it says, or the table would change size at every step."""
    remark = page.remark.text if page.remark else ""
    words = Label(paragraph(page.detail, remark), "section" if remark else "body", wrap=True)
    words.setFixedHeight(px(38))
    return centred(words)


def _field(box: Box, field: Field, width: int) -> QLayout:
    line = labelled(box, field)
    if isinstance(field, Text):
        box.form.controls[field.key][1].setFixedWidth(px(width))
    return line


def _tool(box: Box, tool: Field | Offer, widest: int) -> Part:
    if isinstance(tool, Offer):
        return button(box, tool)
    if isinstance(tool, Choice) and tool.spread:  # it needs something darker than felt behind it
        return box.part(tool.key, "plain", _lay_out_tabs, tool)
    return labelled(box, tool, widest)


def _lay_out_tabs(box: Box, tabs: Choice) -> QLayout:
    return row(control(box, tabs))
