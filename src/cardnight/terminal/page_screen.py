"""Any page, as a menu that keeps up with it."""

import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace
from rich.segment import SegmentLines

from cardnight.scene import Offer, commands, fields
from cardnight.scene.fields import Choice, Number, is_avatar
from cardnight.scene.pages import Item, Page, Section, Style
from cardnight.terminal import hosting
from cardnight.terminal.fields import edit, edit_numbers
from cardnight.terminal.keyboard import Overtaken
from cardnight.terminal.layout import GAP, Block, Line, Title, screenfuls, text
from cardnight.terminal.menus import (
    ENTER,
    WAYS_BACK,
    Action,
    MenuItem,
    key_hint,
    key_row,
    page_number,
    page_turners,
    pick,
    tool,
)
from cardnight.terminal.offers import take
from cardnight.terminal.page_layout import PageLayout, Target
from cardnight.terminal.session import Session
from cardnight.words import Problem, _

_LEAST_ROWS = 4
_ROWS_FOR_GAPS = 2
_LONGEST_ASIDE = 30
# A full club's page is slow to draw and always changing, and the guests' moves come first.
_REST_PER_SECOND_OF_DRAWING = 40
_LONGEST_REST = 5.0


class PageScreen:
    """It keeps its place while other screens lie over it."""

    def __init__(self, session: Session, name: str) -> None:
        self.name = name
        self._session, self._terminal = session, session.terminal
        self._screenful = 0
        self._open_item = ""  # the one whose own menu is showing
        # Until the next answer a number keeps its meaning, however the page changes meanwhile.
        self._numbers: dict[str, str] = {}
        self._told: list[Line] = []  # where screens follow each other, only changes are added

    def run(self) -> None:
        """For as long as this page is in view."""
        session, self._told = self._session, []
        invitation = hosting.InvitationView(session)
        while (page := session.screen.page) and page.name == self.name and not session.is_over:
            if page.progress is not None and not self._terminal.is_live:
                # A file or a pipe gets only the finished page.
                session.wait_until(lambda now: not now.page or now.page.progress is None)
                continue
            with suppress(Overtaken), self._terminal.telling_problems():
                self._ask(page, invitation)
        self._terminal.forget_typing()

    def _ask(self, whole: Page, invitation: hosting.InvitationView) -> None:
        """Show the page, and do what is answered. Raises `Overtaken` if it changes first."""
        started, session = time.thread_time(), self._session
        news = session.news
        session.pass_on_notices()
        page = self._item_page(whole) or invitation.fitted(whole)
        layout = PageLayout(page, invitation.width_beside(page), self._numbers)
        choices = [self._doing(page, entry) for entry in layout.entries]
        tools = self._draw(page, layout, invitation)
        invitation.move_on_if_done(page)
        rested = time.monotonic() + self._rest_after(time.thread_time() - started)

        def has_changed() -> bool:
            now = session.screen.page
            if now is None or now.name != self.name or invitation.is_done():
                return True
            is_new = now != whole or session.news != news
            # Where screens follow each other, each step of some work is not worth another.
            is_wanted = self._terminal.clears or now.progress is None
            return is_new and is_wanted and time.monotonic() >= rested

        sole = _sole_text(page, layout)
        read = partial(self._read, page, [*tools, *choices], sole)
        action = self._terminal.ask(read, sole.label if sole else "", has_changed)
        self._numbers, self._told = {}, []
        action()

    def _rest_after(self, drawing: float) -> float:
        is_busy = self._session.client.is_hosting
        return min(drawing * _REST_PER_SECOND_OF_DRAWING, _LONGEST_REST) if is_busy else 0

    # Drawing

    def _draw(
        self, page: Page, layout: PageLayout, invitation: hosting.InvitationView
    ) -> list[MenuItem]:
        """Returns the tools of its row of keys."""
        terminal, width = self._terminal, invitation.width_beside(page)
        title, head = _title(page), layout.head
        if page.detail and not title.aside:
            head = [text(page.detail), *head]
        parts = [terminal.lines_for(part, width=width) for part in layout.body]

        def split(turners: Sequence[MenuItem]) -> list[list[Line]]:
            keys = key_row([*turners, *self._tools(page, layout, 0, 1)])
            around = terminal.lines_for(Title(""), *head, *layout.foot, keys, width=width)
            rows = terminal.room - len(around) - _ROWS_FOR_GAPS
            return screenfuls(parts, max(rows, _LEAST_ROWS))

        if not terminal.clears:
            bodies = [[line for part in parts for line in part]]
        elif len(bodies := split([])) > 1:
            bodies = split(page_turners(1, 3))
        at = self._screenful = min(self._screenful, len(bodies) - 1)
        tools = self._tools(page, layout, at, len(bodies))
        title = replace(title, right=page_number(at, len(bodies)))
        body: list[Block] = [SegmentLines(bodies[at], new_lines=True), GAP] if bodies[at] else []
        blocks: list[Block] = [*head, GAP, *body, *layout.foot, key_row(tools)]
        if terminal.clears:
            invitation.show(page, title, blocks)
            return tools
        lines = terminal.lines_for(title, *blocks)
        if invitation.print_if_new(page, title, not self._told) or self._told:
            told = set(map(_words_of, self._told or lines[:1]))
            news = [line for line in lines if _words_of(line) not in told]
            terminal.say(SegmentLines(news, new_lines=True))
        else:
            terminal.show(title, *blocks)
        self._told = lines
        return tools

    def _tools(self, page: Page, layout: PageLayout, at: int, count: int) -> list[MenuItem]:
        """Where two want one key, the earlier has it."""
        turners = [
            replace(turner, value=partial(self._turn_to, turner.value))
            for turner in page_turners(at, count)
        ]
        is_reading = any(section.style is Style.PROSE for section in page.sections)
        if is_reading and at < count - 1 and not layout.has_main:
            turners[-1] = replace(turners[-1], keys=(ENTER, *turners[-1].keys))
        keyed = sorted(layout.keyed, key=lambda entry: ENTER not in entry.keys)
        tools = [*turners, *(self._doing(page, entry) for entry in keyed)]
        if page.text:
            tools.append(tool("t text copy", _("Text to copy"), partial(self._show_text, page)))
        tools += hosting.club_keys(self._session)
        if self._open_item:
            tools.append(MenuItem(_("Back"), partial(self._open, ""), (ENTER, *WAYS_BACK)))
        elif page.back:
            going = partial(take, self._session, page.back)
            tools.append(MenuItem(page.back.label, going, (ENTER, *WAYS_BACK)))
        taken, kept = {key for entry in layout.entries for key in entry.keys}, []
        for each in tools:
            if keys := tuple(key for key in each.keys if key not in taken or each in turners):
                kept.append(replace(each, keys=keys))
                taken.update(keys)
        return kept

    def _show_text(self, page: Page) -> None:
        self._terminal.show(Title(page.title), GAP)
        hosting.print_to_copy(self._terminal, page.text)
        self._terminal.say("", key_hint(ENTER, _("Back")))
        self._terminal.ask(str)

    # Answers

    def _read(
        self, page: Page, choices: Sequence[MenuItem], sole: fields.Text | None, typed: str
    ) -> Action:
        if sole and typed.lower() not in (ENTER, "q"):
            return partial(self._submit, commands.Edit(sole.key, typed, page.name))
        action: Action = pick(typed, (), choices).value
        return action

    def _doing(self, page: Page, entry: MenuItem) -> MenuItem:
        return replace(entry, value=partial(self._do, page, entry.value))

    def _do(self, page: Page, target: Target) -> None:
        if isinstance(target, Item):
            self._choose_item(page, target)
        elif not isinstance(target, Offer):
            edit(self._session, page, target)
        elif isinstance(target.command, commands.Edit):
            self._screenful = 0
            self._session.send(target.command)
        else:
            self._open_item = ""
            take(self._session, target)

    def _choose_item(self, page: Page, item: Item) -> None:
        """One with several things to do has a menu of its own."""
        parts = [item.opens] if item.opens else [*item.fields, *item.offers]
        numbers = [part for part in parts if isinstance(part, Number)]
        if item.fields and all(field.disabled for field in item.fields) and not item.offers:
            raise Problem(item.fields[0].note or item.detail or _("That cannot be done now."))
        if len(numbers) == len(parts):
            edit_numbers(self._session, page, item.title, numbers)
        elif len(parts) == 1:
            self._do(page, parts[0])
        else:
            self._open(item.key or item.title)

    def _submit(self, command: commands.Edit) -> None:
        self._session.send(command)
        if page := self._session.screen.page:
            take(self._session, next(offer for offer in page.offers if offer.main))

    def _turn_to(self, screenful: int) -> None:
        self._screenful = screenful

    def _open(self, item: str) -> None:
        self._open_item, self._screenful = item, 0

    def _item_page(self, page: Page) -> Page | None:
        """The open item's menu: the options of its one choice, its other fields, and its offers."""
        item = next((it for it in page.items if (it.key or it.title) == self._open_item), None)
        if item is None or not self._open_item:
            self._open_item = ""
            return None
        choices = [it for it in item.fields if isinstance(it, Choice) and not is_avatar(it)]
        spread = choices[0] if len(choices) == 1 and not choices[0].disabled else None
        rows = _options(spread, page.name) if spread else []
        rows += [Item(it.label, fields=(it,)) for it in item.fields if it is not spread]
        rows += [Item(it.label, it.detail, opens=replace(it, main=False)) for it in item.offers]
        menu = (Section(items=tuple(rows)),)
        return Page(page.name, item.title, item.detail, sections=menu)


def _options(choice: Choice, page: str) -> list[Item]:
    return [
        Item(
            option.label,
            _("(now)") if option.value == choice.value else "",
            option.value,
            opens=Offer(option.label, commands.Edit(choice.key, option.value, page)),
        )
        for option in choice.options
    ]


def _words_of(line: Line) -> tuple[str, ...]:
    """They stay the same when a column widens."""
    return tuple("".join(segment.text for segment in line).split())


def _title(page: Page) -> Title:
    if page.progress is not None:
        return Title(page.title, aside=_("Thinking… {done:.0%}").format(done=page.progress))
    is_brief = len(page.detail) < _LONGEST_ASIDE and not page.detail.endswith((".", "。"))
    return Title(page.title, aside=page.detail if is_brief else "")


def _sole_text(page: Page, layout: PageLayout) -> fields.Text | None:
    """A page that only asks for a line of text takes it at its prompt."""
    match [entry.value for entry in layout.entries], page.offers:
        case [Item(fields=[fields.Text() as field], offers=[])], [Offer(main=True)]:
            return field
    return None
