"""A page that shows a table and steps through its moves. A number typed on it goes to that move."""

from contextlib import suppress
from functools import partial

from rich.text import Text

from cardnight.cards import plain_text
from cardnight.scene import Offer, Scene, commands
from cardnight.scene.fields import Choice
from cardnight.scene.pages import Page, Steps
from cardnight.terminal import table
from cardnight.terminal.charts import bar
from cardnight.terminal.fields import edit, labelled
from cardnight.terminal.keyboard import Overtaken
from cardnight.terminal.layout import GAP, POINTER, Block, Flow, Spare, Tail, Title, text
from cardnight.terminal.menus import WAYS_BACK, Action, MenuItem, key_row, on_enter, pick, tool
from cardnight.terminal.offers import take
from cardnight.terminal.session import Session
from cardnight.words import _
from cardnight.words.numbers import read_number

_LOG_ROWS = 4
_TRACK = 20


class ReplayScreen:
    def __init__(self, session: Session) -> None:
        self._session, self._terminal = session, session.terminal

    def run(self) -> None:
        """For as long as such a page is in view."""
        while (page := self._session.screen.page) and page.scene and page.steps:
            with suppress(Overtaken), self._terminal.telling_problems():
                self._ask(page, page.scene, page.steps)

    def _ask(self, page: Page, scene: Scene, steps: Steps) -> None:
        session = self._session
        shown = page, session.news
        session.pass_on_notices()
        tools = self._tools(page, steps)
        self._terminal.show(*self._screen(page, scene, steps), key_row(tools))

        def read(typed: str) -> Action:
            if plain_text(typed).isdecimal():
                return self._going(page, steps, read_number(typed, _("Move"), 0, steps.last))
            action: Action = pick(typed, (), tools).value
            return action

        self._terminal.ask(read, unless=lambda: (session.screen.page, session.news) != shown)()

    def _tools(self, page: Page, steps: Steps) -> list[MenuItem]:
        session, position, tools = self._session, steps.position, []
        if position < steps.last:
            tools.append(on_enter(_("Next move"), self._going(page, steps, position + 1), "n"))
        elif main := next((offer for offer in page.offers if offer.main), None):
            tools.append(on_enter(main.label, partial(take, session, main), "n"))
        if position:
            tools.append(tool("b", _("Previous move"), self._going(page, steps, position - 1)))
        if position < steps.last:
            tools.append(tool("p", _("Play through"), self._play_through))
        for part in (*page.offers, *page.tools, *page.fields):
            if not isinstance(part, Offer):
                key = part.letter or part.key
                label = part.label if part in page.fields else labelled(part)
                tools.append(tool(key, label, partial(edit, session, page, part)))
            elif part.key and not part.disabled:
                tools.append(tool(part.key, part.label, partial(take, session, part)))
        if page.back:
            tools.append(MenuItem(page.back.label, partial(take, session, page.back), WAYS_BACK))
        return tools

    def _screen(self, page: Page, scene: Scene, steps: Steps) -> list[Block]:
        settings = self._terminal.settings
        middle = Spare(table.middle(scene, settings.show_tracker))
        at = _("Move {number} of {last}").format(number=steps.position, last=steps.last)
        track = bar(steps.position, steps.last, _TRACK, "accent", rest="·")
        progress = Flow([Text(at, "bold"), track, text(_("Type a number to go there."), "dim")])
        all_open = all(seat.cards or not seat.held for seat in scene.seats)
        above: list[Block] = [
            Title(page.title, scene.title),
            GAP,
            table.seats(scene, all_open),
            GAP,
        ]
        remark = [table.styled(page.remark)] if page.remark else []
        hand = table.hand(scene, settings)
        tabs = [_tabs(field) for field in page.fields if isinstance(field, Choice)]
        return [*above, middle, Tail(scene.log, _LOG_ROWS), hand, *remark, *tabs, progress]

    def _going(self, page: Page, steps: Steps, position: int) -> Action:
        return partial(self._session.send, commands.Edit(steps.key, position, page.name))

    def _play_through(self) -> None:
        terminal, told = self._terminal, None
        with suppress(KeyboardInterrupt):
            while (page := self._session.screen.page) and page.scene and (steps := page.steps):
                if told is not None:
                    if terminal.clears:
                        screen = self._screen(page, page.scene, steps)
                        terminal.show(*screen, text(_("Ctrl-C pauses."), "dim"))
                    else:
                        terminal.say(*page.scene.log[told:])
                    terminal.rest(steps.seconds)
                if steps.position == steps.last:
                    return
                told = len(page.scene.log)
                self._going(page, steps, steps.position + 1)()


def _tabs(choice: Choice) -> Flow:
    def tab(label: str, is_chosen: bool) -> Text:
        return text(f"{POINTER} {label}", "accent") if is_chosen else text(f"  {label}")

    return Flow([tab(each.label, each.value == choice.value) for each in choice.options])
