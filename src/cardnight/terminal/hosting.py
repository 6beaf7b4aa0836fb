"""Hosting a table or a club: the invitation, the guests' seats, and the standings at the end."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from typing import Any

from rich.console import Group, RenderableType
from rich.text import Text

from cardnight.control.standings import standings_page
from cardnight.scene import Offer, Presence, Scene, Seat
from cardnight.table.ledger import Line
from cardnight.terminal.console import Terminal
from cardnight.terminal.follower import Follower
from cardnight.terminal.keyboard import Overtaken
from cardnight.terminal.layout import Title, grid, short_name, text
from cardnight.terminal.menus import MenuItem, key_row, pick
from cardnight.terminal.offers import take
from cardnight.terminal.pages import print_to_copy
from cardnight.terminal.qr import QrCode
from cardnight.web import Host
from cardnight.words import _


def serve(terminal: Terminal, host: Host, stack: ExitStack, needs_keyboard: bool) -> None:
    """Until `stack` is closed."""
    host.start()
    stack.callback(host.stop)
    stack.callback(terminal.keyboard.set_needed, True)
    terminal.keyboard.set_needed(needs_keyboard)


def print_standings(terminal: Terminal, ledger: Sequence[Line]) -> None:
    """As hosting ends. No screen that follows wipes them."""
    page = standings_page(ledger)
    if page.text:
        terminal.forget_typing()
        terminal.say("", Title(page.title))
        print_to_copy(terminal, page.text)
        terminal.keep_screen()


def show_invitation(
    terminal: Terminal, host: Host, name: str, beside: Sequence[RenderableType]
) -> None:
    how = text(_("Scan this with a phone on the same network."))
    warnings = (text(warning, "alarm") for warning in host.warnings)
    code = QrCode(host.qr_matrix(), Group("", how, *warnings, "", *beside))
    terminal.show(Title(_("Invite friends"), name), code)
    terminal.say_unbroken(host.link, "bold")


def attendance(scene: Scene) -> list[str]:
    """Of each guest's seat, and of the watchers."""
    told = _("{name}: {status}")
    guests = [told.format(name=s.name, status=s.attendance) for s in scene.seats if s.attendance]
    return [*guests, scene.watchers] if scene.watchers else guests


def invite(
    follower: Follower,
    host: Host,
    tools: Sequence[MenuItem],
    unless: Callable[[], bool] = lambda: False,
) -> Any:
    """Show the link and the guests until one of `tools` is chosen, and return its value."""
    terminal = follower.terminal
    told: list[str] | None = None

    def overtaken() -> bool:
        return attendance(follower.scene) != told or unless()

    while True:
        scene = follower.scene
        seats = sorted((s for s in scene.seats if s.offers), key=lambda s: s.presence is None)
        if told is None or terminal.clears:
            show_invitation(terminal, host, scene.game, _guests(scene, seats, tools))
        else:
            terminal.say(*(state for state in attendance(scene) if state not in told))
        told, items = attendance(scene), [MenuItem(seat.name, seat) for seat in seats]
        try:
            chosen = terminal.ask(partial(pick, items=items, tools=tools), unless=overtaken).value
        except Overtaken:
            if unless():
                raise
            continue
        if not isinstance(chosen, Seat):
            return chosen
        title = Title(chosen.name, chosen.attendance or chosen.kind)
        with terminal.telling_problems():
            take(follower, Offer(label=chosen.name, choices=chosen.offers), title)
        told = None


def _guests(scene: Scene, seats: Sequence[Seat], tools: Sequence[MenuItem]) -> list[RenderableType]:
    rows = [
        (
            Text(str(number), "accent"),
            short_name(seat.name),
            Text(seat.attendance or seat.kind, "gain" if seat.presence is Presence.HERE else "dim"),
        )
        for number, seat in enumerate(seats, 1)
    ]
    return [
        grid("rlw", rows),
        text(scene.watchers, "dim"),
        text(_("Type a number to free a seat or give it to a bot."), "dim"),
        "",
        key_row(tools),
    ]
