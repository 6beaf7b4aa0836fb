"""The saved matches, and what can be done with each."""

import os
from collections.abc import Callable, Sequence
from functools import partial

from rich.console import Group, RenderableType
from rich.text import Text

from cardnight.cards import plain_text
from cardnight.store import Store, Summary
from cardnight.store.files import as_path
from cardnight.store.reports import deleting_match, outcome, standings, when_played
from cardnight.terminal.console import Terminal
from cardnight.terminal.layout import GAP, Title, grid, text
from cardnight.terminal.menus import (
    MenuItem,
    ask_field,
    choose,
    confirm,
    key_row,
    page_number,
    page_turners,
    pick,
    tool,
    typed_path,
    way_back,
)
from cardnight.terminal.playing import show_replay, show_review, sit
from cardnight.terminal.replay import Bookmark
from cardnight.words import _
from cardnight.words.numbers import read_number

_MAX_ID = 2**63 - 1
_ROWS_AROUND_THE_LIST = 6


def listing(summaries: Sequence[Summary]) -> RenderableType:
    """Two lines a match."""
    if not summaries:
        return text(_("No match has been played yet."))
    rows = (
        (
            Text(str(match.id), "accent"),
            Group(Text(match.title, "bold"), Text(when_played(match.when), "dim")),
            Group(
                _one_line(f"{outcome(match)} · {match.game.round_count(match.rounds)}"),
                _one_line(standings(match), "dim"),
            ),
        )
        for match in summaries
    )
    return grid("rlw", rows)


def as_line(match: Summary) -> str:
    """For a pipe, with tabs between the columns."""
    played = match.game.round_count(match.rounds)
    columns = (when_played(match.when), match.title, outcome(match), played)
    return "\t".join((str(match.id), *columns, standings(match)))


def _one_line(words: str, style: str = "") -> Text:
    return Text(words, style, no_wrap=True, overflow="ellipsis")


def export(store: Store, match: int, file: str) -> str:
    store.export(match, file)
    return _("Saved as {file}.").format(file=file)


def import_record(store: Store, file: str) -> str:
    return _("The record is match {id} in the history.").format(id=store.import_file(file))


def browse_history(terminal: Terminal, store: Store) -> None:
    store.check_readable()
    page = 0
    while True:
        size = (terminal.height - _ROWS_AROUND_THE_LIST) // 2
        pages = max(1, -(-store.count() // size))
        page = min(page, pages - 1)
        shown = store.history(size, page * size)
        tools = [*page_turners(page, pages), tool("i import", _("Import"), "import"), way_back()]
        how = [text(_("Type a match's number to open it."), "dim")] if shown else []
        title = Title(_("History"), page_number(page, pages))
        terminal.show(title, GAP, listing(shown), GAP, *how, key_row(tools))
        match terminal.ask(partial(_read, store, tools)):
            case None:
                return
            case int(turned_to):
                page = turned_to
            case Summary() as summary:
                _MatchMenu(terminal, store, summary.id).run()
            case _import:
                _ask_for_file(terminal, partial(import_record, store))
                page = 0


def _read(store: Store, tools: Sequence[MenuItem], typed: str) -> object:
    if plain_text(typed).removeprefix("#").isdecimal():
        return store.summary(read_number(typed, _("Match"), 0, _MAX_ID))
    return pick(typed, (), tools).value


def _ask_for_file(terminal: Terminal, use: Callable[[str], str]) -> None:
    if done := ask_field(terminal, _("File"), "", lambda typed: use(typed_path(typed))):
        terminal.warn(done, "gain")


class _MatchMenu:
    def __init__(self, terminal: Terminal, store: Store, match: int) -> None:
        self._terminal = terminal
        self._store = store
        self._id = match
        self._gone = False

    def run(self) -> None:
        while not self._gone:
            summary = self._store.summary(self._id)
            above = [Title(_("Match {id}").format(id=self._id)), GAP, listing([summary])]
            deed = choose(self._terminal, above, self._items(summary), [way_back()])
            if deed is None:
                return
            with self._terminal.telling_problems():
                deed()

    def _items(self, summary: Summary) -> list[MenuItem]:
        items = [MenuItem(_("Resume"), self._resume)] if summary.resumable else []
        if summary.rounds:
            items += [
                MenuItem(_("Replay"), self._replay),
                MenuItem(_("Review"), self._review),
                MenuItem(_("Export"), self._export),
            ]
        return [*items, MenuItem(_("Delete"), partial(self._delete, summary))]

    def _resume(self) -> None:
        sit(self._terminal, self._store, self._store.resume(self._id))

    def _replay(self) -> None:
        show_replay(self._terminal, self._store, Bookmark(self._store.rounds(self._id), 0))

    def _review(self) -> None:
        show_review(self._terminal, self._store, self._store.rounds(self._id))

    def _export(self) -> None:
        def write(file: str) -> str:
            replacing = _("{file} is there already. Replace it?").format(file=file)
            if os.path.lexists(as_path(file)) and not confirm(self._terminal, replacing):
                return ""
            return export(self._store, self._id, file)

        _ask_for_file(self._terminal, write)

    def _delete(self, summary: Summary) -> None:
        if confirm(self._terminal, deleting_match(summary)):
            self._store.delete(self._id)
            self._gone = True
