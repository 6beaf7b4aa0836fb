"""A scene's table, drawn: whatever parts it has."""

from collections.abc import Collection, Iterator, Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from cardnight.cards import Card, Cards
from cardnight.scene import Note, Remark, Scene, Tone, Tracker, Trick
from cardnight.scene.settings import Settings
from cardnight.terminal.cards import Fan
from cardnight.terminal.layout import (
    POINTER,
    Block,
    Flow,
    Spare,
    Title,
    grid,
    headings,
    short_name,
    text,
)
from cardnight.words import _
from cardnight.words.cards import cards_label, rank_label
from cardnight.words.numbers import chips

_STYLES = {Tone.QUIET: "dim", Tone.STRONG: "bold", Tone.GOOD: "gain", Tone.BAD: "alarm"}
_MOST_LARGE_CARDS = 5
_TRICK_ROWS, _TRICK_COLUMNS = 5, 25
_SUITS = 4
_FIGURES_IN_A_ROW = 3


def styled(remark: Remark | None) -> Text:
    return text(remark.text, _STYLES.get(remark.tone, "")) if remark else Text()


def title(scene: Scene) -> Title:
    return Title(scene.game, scene.title if scene.number else "", " · ".join(scene.facts))


def highlights(scene: Scene) -> list[Block]:
    return [Flow(list(map(Text, scene.highlights)))] if scene.highlights else []


def guide(scene: Scene) -> list[Block]:
    """A verdict is never left out, but then the text may be."""
    if (said := scene.guide) is None:
        return []
    words = Text("  ").join(filter(None, [text(said.text), text(cards_label(said.cards))]))
    sides: list[Block] = []
    for side in said.sides:
        sides.append(text(_("{name}: {status}").format(name=side.title, status=side.text), "bold"))
        sides += [Spare(left_in_hand(side.groups))] if side.groups else []
    if not said.verdict:
        return [words]
    return [*([Spare(words)] if words else []), styled(said.verdict), *sides]


def groups_of(groups: Sequence[Cards]) -> list[Text]:
    return [text(f"[{cards_label(cards)}]") for cards in groups]


def left_in_hand(groups: Sequence[Cards]) -> RenderableType:
    return Flow([Text(_("Left in hand"), "dim"), *groups_of(groups)], gap=1)


def has_people(scene: Scene) -> bool:
    """Whether any seat is not a bot's."""
    return scene.near is not None or any(seat.presence for seat in scene.seats)


def reactions(scene: Scene) -> list[str]:
    told = _("{name}: {status}")
    return [told.format(name=s.name, status=s.reaction) for s in scene.seats if s.reaction]


def attendance(scene: Scene) -> list[str]:
    """Of each guest's seat, and of the watchers."""
    told = _("{name}: {status}")
    guests = [told.format(name=s.name, status=s.attendance) for s in scene.seats if s.attendance]
    return [*guests, scene.watchers] if scene.watchers else guests


def chips_heading(scene: Scene) -> str:
    return _("Wallet") if scene.wallets else _("Chips")


def seats(scene: Scene, all_open: bool = False) -> RenderableType:
    """The cards that lie face up are written out, in place of who plays there."""
    face_up = [
        seat.cards if all_open or number != scene.seat else ()
        for number, seat in enumerate(scene.seats)
    ]
    plays = scene.trick.plays if scene.trick else ()
    rows: list[Sequence[RenderableType]] = []
    for number, (seat, cards) in enumerate(zip(scene.seats, face_up, strict=True)):
        name = short_name(seat.name, "accent" if seat.turn else "dim" if seat.out else "")
        pointed = Text.assemble((POINTER if seat.turn else " ", "accent"), " ", name)
        kind, badge, status = Text(seat.kind, "dim"), styled(seat.badge), styled(seat.status)
        if not status and (own := [play for play in plays if play.seat == number]):
            status = text(own[-1].name, "" if own[-1] is plays[-1] else "dim")
        if seat.reaction:
            status = Text(seat.reaction, "accent")
        if scene.has_betting:
            dealer = Text(_("dealer") if seat.button else "", "dim")
            bet = Text(chips(seat.bet), "bold") if seat.bet else Text("-", "dim")
            doings = Flow([each for each in (badge, status) if each])
            rows.append((pointed, cards_label(cards) or kind, dealer, seat.score, bet, doings))
        elif any(face_up):
            rows.append((pointed, "", seat.score, "", cards_label(cards) or status))
        else:
            rows.append((pointed, kind, seat.score, badge, status))
    if scene.has_betting:
        return grid("lllrrw", [headings("", "", "", chips_heading(scene), _("Bet")), *rows])
    return grid("llrrw", rows)


def middle(scene: Scene, with_tracker: bool) -> RenderableType:
    if scene.trick is None:
        return Flow(
            [*(Text(pot.label, "gain") for pot in scene.pots), *map(Text, scene.highlights)]
        )
    if not (with_tracker and scene.tracker):
        return _trick(scene.trick)
    both = grid("wl", [(_trick(scene.trick), Group(*_tracker(scene.tracker)))])
    both.expand, both.columns[0].ratio = True, 1
    return both


def _trick(trick: Trick) -> RenderableType:
    """Always in the same rows, so that the hand stays put."""
    caption = text(trick.caption, "bold" if trick.plays else "dim")
    caption.no_wrap, caption.overflow = True, "ellipsis"
    cards = Fan(trick.plays[-1].cards) if trick.plays else Text("\n" * (_TRICK_ROWS - 2))
    beside = grid("ll", [(cards, Group("", "", text(trick.suit_order)))])
    beside.columns[0].min_width = _TRICK_COLUMNS
    return Group(caption, beside)


def _tracker(tracker: Tracker) -> Iterator[Text]:
    """A row a suit, high suit first, with the ranks that have been played."""
    deck, gone = tracker.deck, set(tracker.gone)
    yield Text(_("Cards gone"), "dim")
    for suit in reversed(range(_SUITS)):
        ink = f"ink.{deck[suit].suit.letter}"
        line = Text.assemble((deck[suit].suit.sign, ink), " ")
        for card in deck[suit::_SUITS]:
            label = rank_label(card.rank)
            mark = (label, ink) if card in gone else ("·".rjust(len(label)), "dim")
            line.append(" ").append(*mark)
        yield line


def is_sortable(scene: Scene) -> bool:
    """A short hand keeps its order, since its cards go by their numbers."""
    return scene.hand_size > _MOST_LARGE_CARDS


def in_order(scene: Scene, settings: Settings) -> Cards:
    if not is_sortable(scene):
        return scene.hand.cards
    return (settings.arrange and scene.hand.grouped) or scene.hand.in_order(settings.sort)


def hand(
    scene: Scene, settings: Settings, raised: Collection[Card] | None = None
) -> RenderableType:
    """A short one is drawn large, with its name and the coach's odds beside it."""
    picking, note = scene.controls.picking, scene.coaching and scene.coaching.note
    if is_sortable(scene) or not scene.hand.cards:
        dimmed = picking.unplayable if picking and settings.dim_unplayable else ()
        apart = [group[0] for group in scene.hand.groups[1:] if settings.arrange]
        return Fan(in_order(scene, settings), raised, dimmed=dimmed, apart=apart)
    numbered = bool(scene.own_turn and picking and picking.mark)
    name = text(scene.hand.name.text if scene.hand.name else "", "bold")
    odds = [text(f"{each.label} {each.value}", "dim") for each in note.figures] if note else []
    beside = Group(*[""] * (1 if raised is None else 2), name, *odds)
    return grid("lw", [(Fan(scene.hand.cards, raised, True, numbered), beside)], gap=1)


def chances(note: Note) -> RenderableType:
    cells = [
        cell
        for figure in reversed(note.figures)
        for cell in (Text(" " + figure.value, "bold"), Text(figure.label))
    ]
    size = 2 * _FIGURES_IN_A_ROW
    rows = (cells[first : first + size] for first in range(0, len(cells), size))
    return grid("rl" * _FIGURES_IN_A_ROW, rows, gap=1)
