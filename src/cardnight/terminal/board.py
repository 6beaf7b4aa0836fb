"""A scene's board, drawn: what a round or the match came to."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from cardnight.scene import Board, Row, Scene
from cardnight.terminal import table
from cardnight.terminal.cards import Fan
from cardnight.terminal.charts import bar
from cardnight.terminal.layout import GAP, Block, Flow, Spare, grid, headings, short_name, text
from cardnight.words import _
from cardnight.words.cards import cards_label

_RACE_WIDTH = 30


def board_screen(scene: Scene) -> list[Block]:
    board = scene.board
    assert board is not None
    if not scene.number:
        return [table.title(scene), *table.highlights(scene), GAP, table.seats(scene)]
    is_race = any(row.progress is not None for row in board.rows)
    results = _race(scene, board) if is_race else _showdown(scene, board)
    verdict: list[Block] = [GAP, text(board.title, "accent")] if board.title else []
    return [table.title(scene), *table.highlights(scene), GAP, *results, *verdict]


def _race(scene: Scene, board: Board) -> Iterator[Block]:
    """What each seat was left with and owes, and how far each is from the target."""
    yield from (Spare(text(last_move, "dim")) for last_move in scene.log[-2:-1])
    yield from (Spare(text(sentence, "bold")) for sentence in scene.outcome)
    yield GAP
    sums = ((_name(scene, row), Flow([*_cards(row), *_details(row)])) for row in board.rows)
    yield grid("lw", sums)
    yield GAP
    standings = (
        (
            _name(scene, row),
            table.styled(row.change),
            Text(scene.player_of(row).score, "bold"),
            bar(row.progress or 0, 1, _RACE_WIDTH, "accent", rest="·"),
        )
        for row in board.rows
    )
    yield grid("lrrl", standings)


def _showdown(scene: Scene, board: Board) -> Iterator[Block]:
    """The wallets, the hands that were shown, and who won what."""
    heading = headings("", table.chips_heading(scene), _("Match") if scene.over else "")
    rows: list[Sequence[RenderableType]] = [heading] if scene.has_betting else []
    for row in board.rows:
        wallet, change = scene.player_of(row).score, table.styled(row.change)
        rows.append(
            (_name(scene, row), wallet, change, cards_label(row.cards), Flow(_details(row)))
        )
    yield from (grid("lrrlw", rows), GAP)
    payouts = Group(*(text(sentence, "bold") for sentence in scene.outcome))
    if best := next((row.cards for row in board.rows if row.lit), ()):
        yield Spare(grid("lw", [(Fan(best), Group("", payouts))], gap=1), instead=payouts)
    else:
        yield Spare(payouts)


def _name(scene: Scene, row: Row) -> Text:
    return short_name(scene.player_of(row).name, "accent" if row.best else "")


def _cards(row: Row) -> list[Text]:
    return [text(cards_label(row.cards))] if row.cards else []


def _details(row: Row) -> list[Text]:
    return [text(line, "bold" if row.best else "") for line in row.detail.splitlines()]
