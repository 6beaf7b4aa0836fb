"""Scenes are made from a seat's `TableView` and the list of guests, and from nothing else."""

from msgspec.structs import asdict

from cardnight.table import Game, Rules, TableView
from cardnight.web.guests import Guest, Presence
from cardnight.web.room import Room, Visitor
from cardnight.web.scenes import bigtwo, draw
from cardnight.web.scenes.board import board_of, waiting_for
from cardnight.web.scenes.parts import Controls, Middle, Round, Scene, Seat, texts
from cardnight.words import _, ngettext
from cardnight.games.bigtwo.words import point_count
from cardnight.words.numbers import chips
from cardnight.words.house_rules import rules_name
from cardnight.words.rulebook import rulebook
from cardnight.words.table import game_name, kind_in_full, log, round_title, whose_turn


def scene_of(room: Room, visitor: Visitor) -> Scene:
    view, moment = room.seen_by(visitor)
    guests, watchers = room.guests(view), room.watchers
    seats = _seats(view, guests)
    if view.round is None:
        played = Round(middle=Middle(), controls=Controls())
    else:
        played = (bigtwo if view.game is Game.BIGTWO else draw).staged(view.round, seats)
    watching = ngettext("{count} watcher", "{count} watchers", watchers).format(count=watchers)
    return Scene(
        moment=moment,
        deal=f"{room.keys.rematches}.{view.number}",
        game=view.game,
        title=view.game.name,
        subtitle=round_title(view) if view.number else rules_name(view.rules),
        clockwise=view.game is Game.DRAW,
        seat=view.seat,
        may_sit=view.seat is None and any(guest.presence is Presence.OPEN for guest in guests),
        seats=seats,
        watchers=watching if watchers else "",
        status=whose_turn(view) if view.turn is not None else waiting_for(view, guests),
        stood_in=view.seat in view.stood_in,
        log=log(view),
        round=played,
        board=board_of(view, guests, played) if view.turn is None else None,
    )


def rules_sheet(rules: Rules) -> dict[str, object]:
    book = rulebook(rules)
    examples = [asdict(each) | {"cards": texts(each.cards)} for each in book.examples]
    return asdict(book) | {"examples": examples}


def _seats(view: TableView, guests: tuple[Guest, ...]) -> list[Seat]:
    score = point_count if view.game is Game.BIGTWO else chips
    seats = [
        Seat(
            name=player.name,
            avatar=player.avatar,
            kind=_("Host") if player.is_local else kind_in_full(player.kind),
            score=score(view.scores[seat]),
            turn=seat == view.turn,
        )
        for seat, player in enumerate(view.players)
    ]
    for guest in guests:
        seat = seats[guest.seat]
        seat.presence, seat.ready = guest.presence, guest.ready
        if guest.stood_in or guest.presence is not Presence.HERE:
            seat.status = guest.status
    return seats
