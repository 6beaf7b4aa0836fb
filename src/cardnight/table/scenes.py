"""A seat's view as a scene: what any game shows alike, and then the game's own part."""

from collections.abc import Iterator
from types import UnionType
from typing import Any

from cardnight.game import View
from cardnight.scene import Board, Controls, Hand, Remark, Row, Scene, Seat, Tone
from cardnight.table.entrants import Entrant, names_of, worth_listing
from cardnight.table.seats import kind_of_player
from cardnight.table.view import TableView
from cardnight.words import _, listed, paragraph


def scene_of(view: TableView[Any, View], rematches: int = 0, rules_name: str = "") -> Scene:
    """Nothing but the view goes into it, so it cannot show a card that the seat may not see."""
    game, held = view.game, view.round.hand if view.round else ()
    names = view.names
    scene = Scene(
        moment=f"{rematches}.{view.step}",
        deal=f"{rematches}.{view.number}",
        number=view.number,
        game=game.title(view.rules),
        title=_title(view),
        facts=(rules_name or game.rules_name(view.rules),),
        has_betting=game.has_betting,
        seat=view.seat,
        near=view.seat,
        seats=tuple(
            Seat(
                name=names[seat],
                avatar=player.avatar,
                score="",
                kind="" if player.is_local else kind_of_player(player.kind),
                turn=seat == view.turn,
                cards=held if seat == view.seat else (),
            )
            for seat, player in enumerate(view.players)
        ),
        hand=Hand(cards=held),
        own_turn=view.turn is not None and view.turn == view.seat,
        prompt=None if view.turn is None else Remark(waiting_for([names[view.turn]])),
        controls=Controls(),
        over=view.over,
    )
    if view.turn is None:
        scene.board = Board(rows=tuple(_rows(view)))
    game.stage(view, scene)
    if scene.board is not None:
        _finish_board(scene, scene.board, view)
    return scene


def marked_log(
    log: tuple[str, ...], table: TableView[Any, View], moves: UnionType | type
) -> tuple[str, ...]:
    """It says which moves were made for somebody. `moves` are the events that moves give.

    From the first move on, `log` must have one line for each event.
    """
    if not (table.automatic and table.round):
        return log
    events, lines = table.round.events, list(log)
    places = [n - len(events) for n, event in enumerate(events) if isinstance(event, moves)]
    for place in (places[number] for number in table.automatic if number < len(places)):
        lines[place] = _("{sentence} (automatic)").format(sentence=lines[place])
    return tuple(lines)


def on_board(view: TableView[Any, View]) -> list[Entrant]:
    """Whom a board has rows for, in their first order. All who have left are on the last one."""
    listed = worth_listing(view.entrants)
    return [
        each
        for each in view.entrants
        if each.seat is not None
        or (each in listed and (view.over or each.seat_in(view.number - 1) is not None))
    ]


def your_turn(task: str) -> Remark:
    return Remark(_("Your turn: {task}").format(task=task), Tone.STRONG)


def waiting_for(names: list[str]) -> str:
    return _("Waiting for {name}").format(name=listed(names))


def signed(change: int) -> Remark | None:
    """`+1,200` or `-20`, in the tone of a gain or a loss."""
    return Remark(f"{change:+,}", Tone.GOOD if change > 0 else Tone.BAD) if change else None


def _title(view: TableView[Any, View]) -> str:
    """`Round 3`, `Hand 3 of 10 (practice)`."""
    if not view.number:
        return view.game.title(view.rules)
    title = view.game.round_name(view.number)
    if view.last_number is not None and not view.is_lone_round:
        title = _("{round} of {last}").format(round=title, last=view.last_number)
    return _("{round} (practice)").format(round=title) if view.practice else title


def _rows(view: TableView[Any, View]) -> Iterator[Row]:
    entrants = on_board(view)
    for entrant, name in zip(entrants, names_of(entrants), strict=True):
        gone = Seat(name, entrant.player.avatar, score="") if entrant.seat is None else None
        yield Row(seat=entrant.seat, leaver=gone)


def _finish_board(scene: Scene, board: Board, view: TableView[Any, View]) -> None:
    board.detail = paragraph(*scene.outcome) or "  ·  ".join(scene.facts)
    for row in board.rows:
        if row.leaver:
            row.detail = f"{row.detail}\n{_('Left the table')}".strip()
    entrants = on_board(view)
    has_verdict = any(each.won for each in entrants) or not view.practice
    if view.over and has_verdict and not view.is_lone_round:
        for row, entrant in zip(board.rows, entrants, strict=True):
            row.best = entrant.won
        champions = [scene.player_of(row) for row in board.rows if row.best]
        board.title = _verdict([each.name for each in champions])
        board.champions = tuple(each.avatar for each in champions)


def _verdict(winners: list[str]) -> str:
    if not winners:
        return _("The match ends level.")
    if len(winners) > 1:
        return _("{names} share the match!").format(names=listed(winners))
    return _("{name} wins the match!").format(name=winners[0])
