"""Taking an offer: asking for whatever it needs, and sending its command."""

import os
from pathlib import Path

from msgspec.structs import replace

from cardnight.scene import FileRequest, Offer, commands, routes
from cardnight.terminal.menus import MenuItem, ask_field, choose_from_list, confirm
from cardnight.terminal.session import Session
from cardnight.words import Problem, _


def take(session: Session, offer: Offer) -> None:
    """The user may back out of any question. Raises `Refused` or `Problem`."""
    if offer.disabled:
        raise Problem(offer.detail or _("That cannot be done now."))
    if isinstance(offer.command, commands.Quit):
        offer = session.client.question_before_quitting() or offer
    if offer.choices:
        if chosen := _choice_of(session, offer):
            take(session, chosen)
    elif offer.confirm and not confirm(session.terminal, offer.detail):
        return
    elif offer.file and isinstance(offer.command, commands.Press):
        _ask_for_path(session, offer.command, offer.file)
    elif offer.command is not None:
        if offer.route == routes.Home():  # which is not the same as going back
            session.ends_at_home = False
        session.send(offer.command)


def _choice_of(session: Session, offer: Offer) -> Offer | None:
    others = [each for each in offer.choices if not each.chosen]
    if len(offer.choices) == 2 and len(others) == 1:
        return others[0]
    items = [
        MenuItem(each.label, each, detail=_("(now)") if each.chosen else each.detail)
        for each in offer.choices
    ]
    chosen: Offer | None = choose_from_list(session.terminal, offer.label, offer.detail, items)
    return chosen


def _ask_for_path(session: Session, press: commands.Press, file: FileRequest) -> None:
    """Until the page accepts the file, or nothing is typed."""

    def send(typed: str) -> None:
        path = _unquoted(typed)
        if file.save_as:
            path += "" if Path(path).suffix else f".{file.suffix}"
            is_there = os.path.lexists(os.path.expanduser(path))  # noqa: PTH111 - it never raises
            question = _("{file} is there already. Replace it?").format(file=path)
            if is_there and not confirm(session.terminal, question):
                return
        session.send(replace(press, value=path))

    ask_field(session.terminal, _("File"), send, file.title)


def _unquoted(typed: str) -> str:
    """Without the quotes or backslashes that a terminal adds when a file is dropped on it."""
    if len(typed) > 1 and typed[0] == typed[-1] and typed[0] in "'\"":
        return typed[1:-1]
    return typed.replace("\\ ", " ") if os.name == "posix" else typed
