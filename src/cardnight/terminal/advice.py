"""The coach's advice, and its plan and reads."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from cardnight.scene import Advice, Coaching, Insight
from cardnight.terminal.console import Terminal
from cardnight.terminal.layout import POINTER, Block, Flow, grid, text
from cardnight.terminal.menus import leaf_through
from cardnight.terminal.table import groups_of, left_in_hand, styled
from cardnight.words import _
from cardnight.words.cards import cards_label


def advice_list(coaching: Coaching, pointed: str | None, briefly: bool) -> RenderableType:
    """`briefly`, only the move that is `pointed` at has its reason and its expected result."""
    rows, listed = [], coaching.advice
    if coaching.raised:  # it takes the last place, for want of room
        listed = (*listed[: 2 if briefly else None], coaching.raised)
    for advice in listed:
        whole = not briefly or advice.move == pointed
        heading = Flow([part for part in _heading(advice, whole) if part])
        reason = [text(advice.reason)] if whole and advice.reason else []
        left = [left_in_hand(advice.groups)] if advice.groups and not briefly else []
        said = Group(heading, *reason, *left)
        rows.append((Text(POINTER * (advice.move == pointed), "accent"), said))
    excuse = [text(coaching.excuse, "dim")] if coaching.excuse else []
    return Group(grid("lw", rows, gap=1), *excuse)


def _heading(advice: Advice, whole: bool) -> Iterator[Text]:
    yield text(advice.label, "bold")
    if (cards := cards_label(advice.cards)) not in advice.label:  # two plays may go by one name
        yield text(cards)
    yield styled(advice.verdict)
    if whole:
        yield Text(advice.expected, "dim")


def show_insights(terminal: Terminal, insights: Sequence[Insight]) -> None:
    leaf_through(terminal, _("Insights"), insights, _insights)


def _insights(insights: Sequence[Insight]) -> Block:
    parts: list[RenderableType] = []
    for insight in insights:
        groups = Flow(groups_of(insight.groups))
        parts += ["", Text(insight.title, "accent"), groups, text(insight.text)]
    return Group(*parts[1:])
