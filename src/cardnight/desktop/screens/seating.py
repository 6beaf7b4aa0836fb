"""The seats of the set-up screen: who sits in each, under what name and avatar."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from cardnight.desktop.avatars import AvatarButton, choose_avatar
from cardnight.desktop.controls import Dropdown, TextField
from cardnight.desktop.icons import IconButton
from cardnight.desktop.screens.screen import Screen
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import STRETCH, Label, Panel, column, row
from cardnight.game import LEVELS
from cardnight.refusal import Refused
from cardnight.store.seating import keeps_player, newcomer, seats_for_friends
from cardnight.table import GUEST, MAX_NAME, YOU, Game, Player, clean_name
from cardnight.table.seats import avatar_name, kind_in_full, new_player
from cardnight.words import _


@dataclass
class Seat:
    """Unlike a `Player`, it can hold a name that is only half typed."""

    name: str
    avatar: int
    kind: str
    typed: bool = False  # then the name stays, whoever takes the seat

    def player(self) -> Player:
        return Player(clean_name(self.name), self.avatar, self.kind)


class Seating:
    def __init__(self, screen: Screen, game: Game, players: Sequence[Player]) -> None:
        self._screen = screen
        self._game = game
        self._seats = [Seat(player.name, player.avatar, player.kind) for player in players]

    def players(self) -> tuple[Player, ...]:
        """Raises `Refused` if a name will not do."""
        return tuple(seat.player() for seat in self._seats)

    def make_room_for_guests(self) -> None:
        for place in seats_for_friends([seat.kind for seat in self._seats]):
            self._give(self._seats[place], GUEST)

    def panel(self) -> QWidget:
        self._shown: list[tuple[Seat, AvatarButton, TextField]] = []
        add = IconButton("add", _("Add a player"), self._add, "vacant", worded=True)
        heading = Label(_("Players"), "heading")
        heading.setMinimumHeight(px(35))
        content = column(
            heading,
            *map(self._row, range(1, len(self._seats) + 1), self._seats),
            *([add] if len(self._seats) + 1 in self._game.players else []),
            STRETCH,
            Label(
                _("People take turns at this screen. Guests play on their phones."), "small", True
            ),
            gap=6,
            margin=16,
        )
        return Panel(content)

    def _row(self, number: int, seat: Seat) -> QLayout:
        def called(pattern: str) -> str:
            return pattern.format(number=number)

        def choose() -> None:
            choose_avatar(self._screen, seat.avatar, partial(self._dress, seat))

        face = AvatarButton(seat.avatar, 48, called(_("Avatar of player {number}")), choose)
        label, typed = called(_("Name of player {number}")), partial(self._name, seat)
        name = TextField(label, seat.name, typed, longest=MAX_NAME)
        self._shown.append((seat, face, name))
        kinds = {kind: kind_in_full(kind) for kind in (YOU, GUEST, *LEVELS, seat.kind)}
        label = called(_("Who player {number} is"))
        kind = Dropdown(label, kinds, seat.kind, partial(self._sit, seat))
        label = called(_("Remove player {number}"))
        remove = IconButton("close", label, partial(self._drop, number))
        remove.setEnabled(len(self._seats) - 1 in self._game.players)
        return row(face, name, kind, remove, gap=6)

    def _add(self) -> None:
        player = new_player("normal", self._others(None))
        self._seats.append(Seat(player.name, player.avatar, player.kind))
        self._screen.refresh()

    def _drop(self, number: int) -> None:
        del self._seats[number - 1]
        self._screen.refresh()

    def _name(self, seat: Seat, text: str) -> None:
        seat.name, seat.typed = text, True
        profile = self._screen.shell.store.profile(text.strip()) if seat.kind == YOU else None
        if profile is not None:
            self._dress(seat, profile.avatar)

    def _dress(self, seat: Seat, avatar: int) -> None:
        """Whoever had the avatar gets this seat's old one, so that no two look alike."""
        for other in self._seats:
            if other.avatar == avatar:
                _wear(other, seat.avatar)
        _wear(seat, avatar)
        for each, face, name in self._shown:
            face.show_avatar(each.avatar)
            if name.text() != each.name:
                name.setText(each.name)

    def _sit(self, seat: Seat, kind: str) -> None:
        self._give(seat, kind)
        self._screen.refresh()

    def _give(self, seat: Seat, kind: str) -> None:
        if not (keeps_player(seat.kind, kind) or seat.typed):
            player = newcomer(kind, self._others(seat))
            seat.name, seat.avatar = player.name, player.avatar
        seat.kind = kind

    def _others(self, seat: Seat | None) -> list[Player]:
        others = []
        for other in self._seats:
            with suppress(Refused):
                others += [other.player()] if other is not seat else []
        return others


def _wear(seat: Seat, avatar: int) -> None:
    if seat.name == avatar_name(seat.avatar) and not seat.typed:
        seat.name = avatar_name(avatar)
    seat.avatar = avatar
