"""A table of Big Two, drawn from a view."""

from collections.abc import Collection, Iterator, Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from cardnight.bigtwo.events import Played, TrickWon
from cardnight.bigtwo.ranking import ranking_for
from cardnight.bigtwo.view import View
from cardnight.cards import Card, Cards
from cardnight.table import TableView, sorted_by
from cardnight.terminal.cards import Fan
from cardnight.terminal.charts import bar
from cardnight.terminal.layout import GAP, Part, grid, headings, short_name, text
from cardnight.terminal.seats import name_cells
from cardnight.words import _
from cardnight.games.bigtwo.words import card_count, narrate, penalty_sum, play_name, point_count
from cardnight.words.cards import capitalised, cards_label, rank_label

_MIDDLE_ROWS = 5
_SUITS = 4
_RACE_WIDTH = 30


def seats(view: TableView, hands: Sequence[Cards] = ()) -> RenderableType:
    """With `hands`, everybody's cards are written out."""
    seen: View = view.round
    rows: list[list[RenderableType]] = []
    for seat, count in enumerate(seen.counts):
        row: list[RenderableType] = [*name_cells(view, seat), point_count(view.scores[seat])]
        if hands:
            rows.append([*row, cards_label(hands[seat])])
        else:
            held = text(card_count(count), "alarm" if count == 1 else "")
            rows.append([*row, held, _standing(seen, seat)])
    return grid("llrw" if hands else "llrrw", rows)


def _standing(seen: View, seat: int) -> Text:
    """What the seat has done in this trick, and the warning about a last card."""
    told = Text()
    for event in seen.events:
        if isinstance(event, TrickWon):
            told = Text()
        elif isinstance(event, Played) and event.seat == seat:
            told = text(play_name(event.play), "" if seat == seen.top_seat else "dim")
    if seen.passed[seat]:
        told = Text(_("passed"), "dim")
    if seen.counts[seat] == 1:
        return Text.assemble((_("Last card!"), "alarm"), " ", told)
    return told


def middle(view: TableView, tracker: bool) -> RenderableType:
    """The play to beat and who made it, always in the same rows, so that the hand stays put."""
    seen: View = view.round
    if seen.top is None or seen.top_seat is None:
        caption = text(_("The table is clear."), "dim")
        cards: RenderableType = Text("\n" * (_MIDDLE_ROWS - 2))
    else:
        told = _("{play}, by {name}").format(
            play=capitalised(play_name(seen.top)), name=short_name(view.names[seen.top_seat])
        )
        caption, cards = text(told, "bold"), Fan(seen.top.cards)
    caption.no_wrap, caption.overflow = True, "ellipsis"
    if not tracker:
        return Group(caption, cards)
    both = grid("wl", [(Group(caption, cards), Group(*_tracker(seen)))])
    both.expand, both.columns[0].ratio = True, 1
    return both


def _tracker(seen: View) -> Iterator[Text]:
    """A row a suit, high suit first, with the ranks that have been played."""
    deck, gone = ranking_for(seen.rules).cards, set(seen.gone)
    yield Text(_("Cards gone"), "dim")
    for suit in reversed(range(_SUITS)):
        ink = f"ink.{deck[suit].suit.letter}"
        line = Text.assemble((deck[suit].suit.sign, ink), " ")
        for card in deck[suit::_SUITS]:
            label = rank_label(card.rank)
            mark = (label, ink) if card in gone else ("·".rjust(len(label)), "dim")
            line.append(" ").append(*mark)
        yield line


def hand(view: TableView, sort: str, raised: Collection[Card] | None = None) -> Fan:
    return Fan(sorted_by(sort, view.round.hand, view.rules), raised)


def scoreboard(view: TableView) -> list[Part]:
    """What each loser held and owes, and the race to the match's target."""
    seen: View = view.round
    if seen.result is None:
        return []
    debts = (
        (short_name(view.names[debt.seat]), cards_label(debt.cards), penalty_sum(debt))
        for debt in seen.result.penalties
    )
    return [
        text(narrate(seen.events[-2], view.names), "dim"),
        text(narrate(seen.result, view.names), "bold"),
        GAP,
        grid("lww", debts, gap=3),
        GAP,
        _race(view),
    ]


def _race(view: TableView) -> RenderableType:
    seen: View = view.round
    target = seen.rules.target
    goal = _("First to {target} wins.").format(target=target)
    rows: list[Sequence[RenderableType]] = [headings("", "", _("Score"), goal)]
    for seat in sorted(range(len(view.scores)), key=lambda seat: -view.scores[seat]):
        payoff, score = seen.payoffs[seat], view.scores[seat]
        change = f"{payoff:+}" if payoff > 0 or seen.rules.losers_pay else ""
        rows.append(
            (
                short_name(view.names[seat]),
                Text(change, "gain" if payoff > 0 else ""),
                Text(f"{score:,}", "bold"),
                bar(score, target, _RACE_WIDTH, "accent", rest="·"),
            )
        )
    return grid("lrrl", rows)
