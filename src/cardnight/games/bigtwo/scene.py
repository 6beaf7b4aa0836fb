"""Big Two's part of a scene: the trick, the cards that each seat has left, and the penalties."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from operator import attrgetter

from msgspec.structs import replace

from cardnight.art.sounds import Sound
from cardnight.bigtwo import events
from cardnight.bigtwo.moves import PASS, Combination, Kind, Move
from cardnight.bigtwo.ranking import is_bomb, ranking_for
from cardnight.bigtwo.rules import Rules
from cardnight.bigtwo.scoring import Cause
from cardnight.bigtwo.view import View
from cardnight.cards import Cards, Rank, by_suit
from cardnight.games.bigtwo import words
from cardnight.games.bigtwo.arranging import arranged
from cardnight.games.bigtwo.match import score_change
from cardnight.refusal import Reason, Refused
from cardnight.scene import (
    Board,
    Button,
    Controls,
    Cue,
    CueKind,
    HintKind,
    Picking,
    Played,
    Preview,
    Remark,
    Row,
    Scene,
    Seat,
    Tone,
    Tracker,
    Trick,
)
from cardnight.table import TableView
from cardnight.table.scenes import marked_log, on_board, signed, your_turn
from cardnight.words import _
from cardnight.words.cards import capitalised, cards_label
from cardnight.words.language import remembered
from cardnight.words.numbers import place_name

_LONGEST_PLAY = 5


def stage(table: TableView[Rules, View], scene: Scene) -> None:
    rules, view = table.rules, table.round
    scene.clockwise = rules.clockwise
    scene.hand_size = rules.hand_size(len(scene.seats))
    if not table.is_lone_round:
        scene.facts = (words.goal(rules, table.last_number), *scene.facts)
        for seat, score in zip(scene.seats, table.scores, strict=True):
            seat.score = words.point_count(score)
    if view is None:
        return
    dealt = view.events[0]
    assert isinstance(dealt, events.Dealt)
    scene.hand_size = max(scene.hand_size, *dealt.counts)
    scene.hand.by_suit = by_suit(view.hand, rules.suit_order)
    scene.hand.groups = arranged(view.hand, rules, len(scene.seats))
    scene.trick, log, scene.cues = _story(view.events, table.names, rules)
    scene.log = marked_log(log, table, events.Played | events.Passed)
    if table.number == 1 and not dealt.by_opening_card:  # a set position
        scene.log = (_("{name} leads.").format(name=table.names[dealt.leader]), *scene.log[1:])
    if dealt.redeals:
        _tell_of_redeal(scene, dealt.redeals, view)
    scene.tracker = Tracker(deck=ranking_for(rules).cards, gone=view.gone)
    for number, seat in enumerate(scene.seats):
        _fill_seat(seat, number, view)
    if view.result and scene.board:
        scene.outcome = scene.log[-1:]
        _fill_board(scene.board, view.result, view, table)
        _name_the_winner(scene.board, view.result.seat, table)
    elif view.seat is not None and view.hand:
        scene.controls = _controls(view)
        if scene.own_turn:
            scene.prompt = your_turn(words.task(view))
        elif view.passed[view.seat] and rules.pass_locks_out:
            scene.prompt = Remark(_("You passed, so you are out until the next lead"), Tone.QUIET)


def preview(move: Move, view: View) -> Preview:
    cards = move.cards if isinstance(move, Combination) else ()
    return Preview(move=str(move), label=words.move_label(move), cards=cards)


def to_beat(view: View) -> str:
    return _("To beat: {cards}").format(cards=cards_label(view.top.cards)) if view.top else ""


def _tell_of_redeal(scene: Scene, redeals: int, view: View) -> None:
    """The log may be hidden, so the empty table says it too, until the first play."""
    told = words.redealt(redeals)
    scene.log = (told, *scene.log)
    if scene.trick and not view.gone:
        scene.trick = replace(scene.trick, caption=told)


def _fill_seat(seat: Seat, number: int, view: View) -> None:
    seat.held = count = view.counts[number]
    if count == 1 and view.turn is not None:
        seat.badge = Remark(_("Last card!"), Tone.BAD)
    elif count:
        seat.badge = Remark(words.card_count(count), Tone.STRONG)
    if view.rules.play_for_places and number in view.places:
        seat.status = Remark(place_name(view.places.index(number) + 1), Tone.GOOD)
    elif not count:
        seat.status = Remark(_("Went out"), Tone.GOOD)
    elif view.passed[number] and view.turn not in (number, None):
        seat.status, seat.out = _passed(), True


def _passed() -> Remark:
    return Remark(_("Passed"), Tone.QUIET)


@remembered
def _story(
    happened: tuple[events.Event, ...], names: tuple[str, ...], rules: Rules
) -> tuple[Trick, tuple[str, ...], tuple[Cue, ...]]:
    log = tuple(words.narrate(event, names, rules) for event in happened)
    return _trick(happened, names, rules), log, tuple(_cues(happened, rules))


def _trick(happened: Sequence[events.Event], names: tuple[str, ...], rules: Rules) -> Trick:
    since = takewhile(lambda event: not isinstance(event, events.TrickWon), reversed(happened))
    plays = [
        Played(each.seat, each.play.cards, words.play_name(each.play), is_bomb(each.play, rules))
        for each in since
        if isinstance(each, events.Played)
    ][::-1]
    caption = _("The table is clear.")
    if plays:
        caption = _("{name}: {play}").format(name=names[plays[-1].seat], play=plays[-1].name)
    suits = words.suits(rules)
    return Trick(tuple(plays), caption, suits, " < ".join(suit.sign for suit in suits))


def _controls(view: View) -> Controls:
    passing = Button(label=words.move_label(PASS), move=str(PASS), key="p")
    if PASS not in view.moves:
        passing.refusal = str(Refused(_bar_to_passing(view)))
    hints = view.hints
    playable = {card for play in hints for card in play.cards} if view.moves else set(view.hand)
    return Controls(
        buttons=(passing,),
        picking=Picking(
            most=_LONGEST_PLAY,
            too_many=_("A play has five cards at most."),
            label=_("Choose cards to play"),
            hints=tuple(play.cards for play in hints),
            kinds=tuple(_kinds(hints, view.rules)),
            unplayable=tuple(card for card in view.hand if card not in playable),
        ),
        main=passing if view.moves == (PASS,) else None,
        tip=words.typing_tip(hints[0]) if hints else "",
    )


def _kinds(hints: Sequence[Combination], rules: Rules) -> Iterator[HintKind]:
    """Hints go kind by kind. Singles need no button, since they are the lowest plays."""
    first = 0
    for kind, plays in groupby(hints, attrgetter("kind")):
        count, label = len(list(plays)), capitalised(words.kind_name(kind))
        if kind is not Kind.SINGLE:
            counted = f"{label} ×{count}" if count > 1 else label
            yield HintKind(label, counted, str(rules.kinds.index(kind)), first, count)
        first += count


def _bar_to_passing(view: View) -> Reason:
    if not view.moves:
        return Reason.NOT_YOUR_TURN
    return Reason.LEADER_CANNOT_PASS if view.top is None else Reason.MUST_BEAT_SINGLE


def _cues(happened: Sequence[events.Event], rules: Rules) -> Iterator[Cue]:
    trick: Cards = ()
    for event in happened:
        match event:
            case events.Dealt():
                yield Cue(kind=CueKind.DEAL, sound=Sound.DEAL)
            case events.Played(seat, play, left):
                trick += play.cards
                if is_bomb(play, rules):
                    name = Remark(capitalised(words.kind_name(play.kind)))
                    yield Cue(kind=CueKind.BOMB, seat=seat, sound=Sound.BOMB, remark=name)
                else:
                    yield Cue(kind=CueKind.PLAY, seat=seat, sound=Sound.PLAY)
                if left == 1:
                    yield Cue(kind=CueKind.LAST_CARD, seat=seat, sound=Sound.TURN)
            case events.Passed(seat):
                yield Cue(kind=CueKind.DEED, seat=seat, sound=Sound.PASS, remark=_passed())
            case events.TrickWon(seat):
                yield Cue(kind=CueKind.SWEEP, seat=seat, cards=trick)
                trick = ()
            case events.WentOut(seat):
                yield Cue(kind=CueKind.WIN, seat=seat, sound=Sound.WIN)


def _name_the_winner(board: Board, winner: int, table: TableView[Rules, View]) -> None:
    """Only the winner's own screen celebrates."""
    board.title = _("{name} wins the round!").format(name=table.names[winner])
    player = table.players[winner]
    is_own = winner == table.seat or (table.seat is None and player.is_local)
    if is_own and not table.is_lone_round:
        board.champions = (player.avatar,)


def _fill_board(
    board: Board, result: events.WentOut, view: View, table: TableView[Rules, View]
) -> None:
    rules = view.rules
    for row, entrant in zip(board.rows, on_board(table), strict=True):
        if (seat := entrant.seat_in(table.number - 1)) is not None:
            _show_round(row, seat, result, view, table.names)
            if table.is_lone_round:  # with no score to change, losers see what they lost
                row.change = signed(view.payoffs[seat])
                continue
        row.progress = min(max(entrant.score, 0) / rules.target, 1)
        if row.leaver:
            row.leaver.score = words.point_count(entrant.score)
        if table.over and rules.lowest_wins and entrant.rounds < table.number:
            told = _("Played {part} of {whole}")
            played = told.format(part=entrant.rounds, whole=words.round_count(table.number))
            row.detail = f"{row.detail}\n{played}".strip()


def _show_round(
    row: Row, seat: int, result: events.WentOut, view: View, names: tuple[str, ...]
) -> None:
    row.best = seat == result.seat
    row.change = signed(score_change(view.payoffs[seat], view.rules))
    if row.change and view.rules.lowest_wins:
        row.change = Remark(row.change.text, Tone.BAD)
    if view.places:
        _show_place(row, seat, view)
    elif row.best:
        row.detail = words.winners_sum(result, view.rules)
    else:
        _show_penalty(row, seat, result, names)
    if view.rules.pairwise:
        row.detail += "\n" + words.settlements_of(seat, result, names)


def _show_place(row: Row, seat: int, view: View) -> None:
    placed = next(e for e in view.events if isinstance(e, events.Placed) and e.seat == seat)
    row.cards, row.detail = placed.cards, place_name(placed.place)


def _show_penalty(row: Row, seat: int, result: events.WentOut, names: tuple[str, ...]) -> None:
    debt = next(debt for debt in result.penalties if debt.seat == seat)
    row.cards, row.detail = debt.cards, words.penalty_sum(debt)
    if debt.multiplier(Cause.TWOS) > 1:
        row.lit = tuple(card for card in debt.cards if card.rank is Rank.TWO)
    if result.feeder == seat:
        row.detail += "\n" + _("Fed the winner, so pays for all")
    elif result.feeder is not None:
        row.detail += "\n" + _("Paid by {name}").format(name=names[result.feeder])
