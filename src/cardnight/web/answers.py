"""What the host does with each of a page's requests."""

from cardnight.refusal import Refused
from cardnight.table import Game
from cardnight.web import messages
from cardnight.web.messages import Message
from cardnight.web.room import Declined, Room, Visitor
from cardnight.words import N_, Problem, _
from cardnight.words.language import speaking
from cardnight.words.table import move_label

NOT_UNDERSTOOD = N_("The host did not understand that. Reload the page.")


def answer(
    room: Room, visitor: Visitor, request: messages.Request, language: str
) -> Message | None:
    """A request that changes the table needs no answer: the next scene shows it."""
    try:
        # Not in the guest's language: a change calls the listeners of the host's own face.
        _act(room, visitor, request)
    except (Refused, Declined, Problem) as refusal:
        with speaking(language):
            return messages.Refusal(str(refusal))
    with speaking(language):
        return _tell(room, visitor, request)


def _act(room: Room, visitor: Visitor, request: messages.Request) -> None:
    match request:
        case messages.Sit(name, avatar):
            room.sit(visitor, name, avatar)
        case messages.Play(move, moment):
            room.play(visitor, move, moment)
        case messages.Ready(moment):
            room.get_ready(visitor, moment)
        case messages.Wallet(moment):
            room.take_chips(visitor, moment)
        case messages.Back():
            room.come_back(visitor)
        case messages.Leave():
            room.leave(visitor)
        case messages.Hello():
            raise Declined(NOT_UNDERSTOOD)


def _tell(room: Room, visitor: Visitor, request: messages.Request) -> Message | None:
    match request:
        case messages.Check(move):
            return messages.Checked(move, _label(room, visitor, move))
        case messages.Hint(number):
            return _hint(room, visitor, number)
        case messages.Ping():
            return messages.Pong()
    return None


def _label(room: Room, visitor: Visitor, move: str) -> str | None:
    view, _moment = room.seen_by(visitor)
    if view.seat is None or view.seat != view.turn:
        return None
    try:
        return move_label(room.table.check(view.seat, move), view)
    except Refused:
        return None


def _hint(room: Room, visitor: Visitor, number: int) -> messages.Hinted:
    view, moment = room.seen_by(visitor)
    if view.game is not Game.BIGTWO or view.seat is None or view.seat != view.turn:
        return messages.Hinted(moment, [], "")
    hints = view.round.hints
    if not hints:
        return messages.Hinted(moment, [], _("Nothing in your hand beats it: pass."))
    place = number % len(hints)
    text = f"{place + 1}/{len(hints)}"
    return messages.Hinted(moment, list(map(str, hints[place].cards)), text)
