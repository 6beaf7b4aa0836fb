"""Every stored match, and what can be done with the one chosen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from cardnight.desktop.avatars import Avatars
from cardnight.desktop.files import choose_file
from cardnight.desktop.navigation import Shell
from cardnight.desktop.overlays import confirm
from cardnight.desktop.screens.match_list import Matches, MatchList
from cardnight.desktop.screens.screen import Screen
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import (
    STRETCH,
    ElidedLabel,
    Label,
    Panel,
    PushButton,
    column,
    row,
    set_role,
)
from cardnight.store.history import Summary
from cardnight.store.reports import deleting_match, outcome, score_text, when_played
from cardnight.table.seats import kind_of_player
from cardnight.words import _

_DELETING = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)  # a Mac's Delete key is Backspace


class HistoryScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._row = 0
        self.chosen: Summary | None = None

    def build(self) -> QLayout:
        title = _("Import a record")
        load = PushButton(_("Import…"), lambda: choose_file(self, title, "json", self._import))
        matches, self.chosen = Matches(self.shell.store), None
        if not matches.rowCount():
            return self.page(
                _("History"), self.nothing_stored(_("No match has been played yet.")), load
            )
        self._card = column()
        side = Panel(column(self._card, STRETCH, self._actions(), margin=18))
        side.setFixedWidth(px(350))
        self.first_focus = listing = MatchList(matches)
        listing.selectionModel().currentChanged.connect(partial(self._choose, matches))
        listing.activated.connect(self._open_chosen)
        listing.setCurrentIndex(matches.index(min(self._row, matches.rowCount() - 1)))
        return self.page(_("History"), row(Panel(column(listing, margin=10)), side, gap=14), load)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _DELETING and self.chosen is not None:
            self._ask_to_delete(self.chosen)
        else:
            super().keyPressEvent(event)

    def _actions(self) -> QLayout:
        def button(text: str, action: Callable[[Summary], None]) -> PushButton:
            return PushButton(text, lambda: self._with_chosen(action))

        self._resume_button = button(_("Resume"), self._resume)
        self._need_rounds = replay, review, export = (
            button(_("Replay"), self._replay),
            button(_("Review"), self._review),
            button(_("Export…"), self._ask_to_export),
        )
        delete = button(_("Delete"), self._ask_to_delete)
        set_role(self._resume_button, "primary")
        set_role(delete, "danger")
        return column(
            self._resume_button, row(replay, review, gap=8), row(export, delete, gap=8), gap=8
        )

    def _choose(self, matches: Matches, index: QModelIndex, _before: QModelIndex) -> None:
        self._row, self.chosen = index.row(), matches.at(index.row())
        if (shown := self._card.takeAt(0)) and (old := shown.widget()):
            old.hide()
            old.deleteLater()
        if self.chosen is not None:
            self._card.addWidget(_score_card(self.chosen))
            self._resume_button.setEnabled(self.chosen.resumable)
            for button in self._need_rounds:
                button.setEnabled(self.chosen.rounds > 0)

    def _with_chosen(self, action: Callable[[Summary], None]) -> None:
        if self.chosen is not None:
            with self.shell.telling_problems():
                action(self.chosen)

    def _open_chosen(self) -> None:
        self._with_chosen(self._resume if self.chosen and self.chosen.resumable else self._replay)

    def _resume(self, match: Summary) -> None:
        self.shell.resume(match.id)
        self._row = 0  # where its next move will put it

    def _replay(self, match: Summary) -> None:
        self.shell.go.replay(self.shell.store.rounds(match.id))

    def _review(self, match: Summary) -> None:
        self.shell.go.review(self.shell.store.rounds(match.id))

    def _ask_to_export(self, match: Summary) -> None:
        def export(path: str) -> None:
            with self.shell.telling_problems():
                self.shell.store.export(match.id, path)
                self.shell.tell(_("Saved as {file}.").format(file=path))

        choose_file(self, _("Export the match"), "json", export, f"{match.game.key}-{match.id}")

    def _ask_to_delete(self, match: Summary) -> None:
        work = partial(self.shell.store.delete, match.id)
        delete = partial(self.shell.in_background, work, self.show_change)
        confirm(self, _("Delete the match"), deleting_match(match), _("Delete"), delete)

    def _import(self, path: str) -> None:
        def show(number: int) -> None:
            self.shell.tell(_("The record is match {id} in the history.").format(id=number))
            self._row = 0
            self.show_change(number)

        self.shell.in_background(partial(self.shell.store.import_file, path), show)


def _score_card(match: Summary) -> QWidget:
    def merit(seat: int) -> tuple[bool, int]:
        return seat in match.winners, -match.scores[seat] if lowest_wins else match.scores[seat]

    lowest_wins = any(match.scores[seat] < max(match.scores) for seat in match.winners)
    lowest_wins &= not match.game.chips
    lines = []
    for seat in sorted(range(len(match.players)), key=merit, reverse=True):
        player = match.players[seat]
        name = ElidedLabel(player.name, "section" if seat in match.winners else "strong")
        points = Label(score_text(match, seat), "strong")
        kind = Label(kind_of_player(player.kind) if not player.is_local else "", "small")
        lines.append(row(Avatars([player.avatar], 32), name, kind, STRETCH, points, gap=8))
    number = _("Match {id}").format(id=match.id)
    heading = column(
        Label(match.title, "heading"),
        Label(f"{number} · {when_played(match.when)}", "small"),
        ElidedLabel(outcome(match), "section"),
        gap=3,
    )
    heading.addSpacing(px(8))
    card = QWidget()
    card.setLayout(column(heading, *lines, gap=8))
    return card
