"""The coach's review of one seat's play in a finished round."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from rich.text import Text

from cardnight import coach
from cardnight.table import Match
from cardnight.terminal.charts import Columns
from cardnight.terminal.console import Terminal
from cardnight.terminal.layout import GAP, Block, Title, text
from cardnight.terminal.menus import MenuItem, back, choose, key_row, numbered, page_through, tool
from cardnight.terminal.replay import Bookmark, replay
from cardnight.words import _

_CHART_ROWS = 5


def review(terminal: Terminal, bookmark: Bookmark) -> Match | None:
    """Returns a practice match if the viewer goes on to the replay, and plays from there."""
    reviews: dict[tuple[int, int], _Review] = {}
    while True:
        key = (bookmark.replay.index, bookmark.seat)
        if key not in reviews:
            reviews[key] = _Review(terminal, bookmark)
            reviews[key].judge()
        chosen = reviews[key].choose()
        if chosen is None:
            return None
        if isinstance(chosen, int):
            bookmark.position = chosen
            if practice := replay(terminal, bookmark):
                return practice
            bookmark.turn_to(key[0])
            bookmark.seat = key[1]
        else:
            chosen()


class _Review:
    def __init__(self, terminal: Terminal, bookmark: Bookmark) -> None:
        self._terminal = terminal
        self._bookmark = bookmark
        self._title = Title(
            _("Review of {name}'s play").format(name=bookmark.name), bookmark.scene.title
        )
        self._due = len(coach.decisions(bookmark.replay, bookmark.seat))
        self._judged: list[coach.Judgement] = []

    def judge(self) -> None:
        """The moves not yet judged. Ctrl-C stops it, and keeps what is done."""
        terminal, bookmark, judged = self._terminal, self._bookmark, self._judged
        if terminal.is_live:
            terminal.show(self._title, GAP)
            if not bookmark.replay.setup.game.coach.is_ready():
                slow = _("The coach is getting ready. The first time, that takes a little while.")
                terminal.say(text(slow, "dim"))
        label = _("Judging moves. Ctrl-C stops.")
        with suppress(KeyboardInterrupt), terminal.progress(label, self._due) as advance:
            advance(len(judged))
            for judgement in coach.review(bookmark.replay, bookmark.seat, skip=len(judged)):
                judged.append(judgement)
                advance(len(judged))

    def choose(self) -> Any:
        """A position to see in the replay, something to do, or None to leave."""
        mistakes = coach.costliest(self._judged)
        tools = [
            *([tool("c", _("Continue"), self.judge)] if len(self._judged) < self._due else []),
            tool("a all", _("Every move"), self._list),
            tool("p replay", _("Replay"), 0),
            *self._bookmark.tools(self._terminal),
            back(),
        ]
        while True:
            items = [MenuItem(mistake.sentence, mistake.position) for mistake in mistakes]
            above = [self._title, GAP, *self._chart(mistakes), GAP, self._summary(mistakes)]
            rows = self._terminal.rows_for(*above, numbered(items), key_row(tools))
            if rows <= self._terminal.height or len(mistakes) < 2:
                return choose(self._terminal, above, items, tools)
            mistakes.pop()  # it is still among every move

    def _chart(self, mistakes: list[coach.Judgement]) -> Iterator[Block]:
        if self._judged:
            marks = {self._judged.index(each): str(n) for n, each in enumerate(mistakes, 1)}
            chances = [each.chance for each in self._judged]
            top = next((top for top in (0.25, 0.5) if top >= max(chances)), 1)
            chart = Columns(chances, top, f"{top:.0%}", _CHART_ROWS, marks)
            yield from (Text(_("Chance of winning, move by move"), "bold"), chart)

    def _summary(self, mistakes: list[coach.Judgement]) -> Text:
        if not self._due:
            return text(_("This player had no move."))
        if len(self._judged) < self._due:
            stopped = _("Stopped before move {next} of {due}.")
            return text(stopped.format(next=len(self._judged) + 1, due=self._due), "alarm")
        if not mistakes:
            return text(_("No move fell short of the expert's by more than luck could explain."))
        how = _("Type a number to see one in the replay.")
        return Text.assemble((_("Costliest decisions"), "bold"), "   ", (how, "dim"))

    def _list(self) -> None:
        told = _("Move {number}, {chance:.0%} to win. {verdict}")
        sentences = [
            told.format(number=each.position + 1, chance=each.chance, verdict=each.sentence)
            for each in self._judged
        ]
        page_through(self._terminal, self._title.left, sentences)
