"""The invitation to a hosted table, and what the host can do about a seat."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from rich.console import Group, RenderableType
from rich.text import Text

from cardnight.scene import Offer, Presence, Scene, Seat
from cardnight.terminal.follower import Follower
from cardnight.terminal.keyboard import Overtaken
from cardnight.terminal.layout import Title, grid, short_name, text
from cardnight.terminal.menus import MenuItem, choose, confirm, key_row, pick, way_back
from cardnight.terminal.qr import QrCode
from cardnight.web import Host
from cardnight.words import _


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
            terminal.show(Title(_("Invite friends"), scene.game))
            terminal.say(_invitation(host, scene, seats, tools))
            terminal.say_unbroken(host.link, "bold")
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
        _offer(follower, Title(chosen.name, chosen.attendance or chosen.kind), chosen.offers)
        told = None


def _invitation(
    host: Host, scene: Scene, seats: Sequence[Seat], tools: Sequence[MenuItem]
) -> RenderableType:
    rows = [
        (
            Text(str(number), "accent"),
            short_name(seat.name),
            Text(seat.attendance or seat.kind, "gain" if seat.presence is Presence.HERE else "dim"),
        )
        for number, seat in enumerate(seats, 1)
    ]
    beside = Group(
        "",
        text(_("Scan this with a phone on the same network.")),
        *(text(warning, "alarm") for warning in host.warnings),
        "",
        grid("rlw", rows),
        text(scene.watchers, "dim"),
        text(_("Type a number to free a seat or give it to a bot."), "dim"),
        "",
        key_row(tools),
    )
    return QrCode(host.qr_matrix(), beside)


def _offer(follower: Follower, title: Title, offers: Sequence[Offer]) -> None:
    terminal = follower.terminal
    items = [MenuItem(offer.label, offer, detail=offer.detail) for offer in offers]
    offer: Offer | None = choose(terminal, [title], items, [way_back()])
    if offer is None or (offer.confirm and not confirm(terminal, offer.detail)):
        return
    if offer.command is None:
        _offer(follower, Title(offer.label), offer.choices)
    else:
        with terminal.telling_problems():
            follower.send(offer.command)
