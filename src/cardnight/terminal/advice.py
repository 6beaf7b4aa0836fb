"""The coach's advice, and its plan and reads."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from cardnight.scene import Advice, Coaching, Insight
from cardnight.terminal.console import Terminal
from cardnight.terminal.layout import POINTER, Block, Flow, Spare, grid, text
from cardnight.terminal.menus import leaf_through
from cardnight.terminal.table import groups_of, left_in_hand, styled
from cardnight.words import _
from cardnight.words.cards import cards_label


def advice_list(coaching: Coaching, pointed: str | None, briefly: bool) -> list[Block]:
    """`briefly`, only the move that is `pointed` at has its reason and its expected result."""
    blocks: list[Block] = []
    listed, compared = coaching.advice, (*coaching.advice[:1], coaching.compared_with(pointed))
    if coaching.raised:  # it takes the last place, for want of room
        listed = (*listed[: 2 if briefly else None], coaching.raised)
    for advice in listed:
        whole = not briefly or advice.move == pointed
        heading = Flow([part for part in _heading(advice, whole) if part])
        reason = [text(advice.reason)] if whole and advice.reason else []
        pointer = Text(POINTER if advice.move == pointed else " ", "accent")
        blocks.append(grid("lw", [(pointer, Group(heading, *reason))], gap=1))
        if advice.groups and advice in compared:
            left = Padding.indent(left_in_hand(advice.groups), 2)
            blocks.append(Spare(left) if briefly else left)
    return [*blocks, text(coaching.excuse, "dim")] if coaching.excuse else blocks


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
