"""The seats of a set-up while they are being chosen: who sits in each, and under what name."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from cardnight.game import LEVELS
from cardnight.pages.names import avatar_field, name_field
from cardnight.pages.presenter import Context
from cardnight.refusal import Reason, Refused
from cardnight.scene import Offer
from cardnight.scene.commands import Press
from cardnight.scene.fields import Choice, Option
from cardnight.scene.pages import Item, Section
from cardnight.table import GUEST, YOU, Game, Player, clean_name, name_key
from cardnight.table.seats import avatar_name, kind_in_full, kind_of_player, new_player, shown_name
from cardnight.words import _


@dataclass(eq=False)
class _Seat:
    """Unlike a `Player`, it can hold a name that is only half typed."""

    name: str
    avatar: int
    kind: str
    person: int | None = None
    typed: bool = False  # then the name stays, whoever takes the seat

    @staticmethod
    def of(player: Player) -> "_Seat":
        return _Seat(shown_name(player), player.avatar, player.kind, player.person)

    def player(self) -> Player:
        person = self.person if self.kind == YOU else None
        return Player(clean_name(self.name), self.avatar, self.kind, person)

    def wear(self, avatar: int) -> None:
        """A bot that is named after its avatar takes the new one's name."""
        if self.name == avatar_name(self.avatar) and not (self.typed or self.kind == YOU):
            self.name = avatar_name(avatar)
        self.avatar = avatar


class Seating:
    """With `by_name`, several people can be seated at the host's screen by typing their names.

    Otherwise the only person is the viewer, and the other seats are open or a bot's.
    """

    def __init__(
        self, game: Game, players: Iterable[Player], context: Context, by_name: bool
    ) -> None:
        self._game, self._context, self._by_name = game, context, by_name
        self._seats = list(map(_Seat.of, players))

    @property
    def kinds(self) -> list[str]:
        return [seat.kind for seat in self._seats]

    @property
    def complaint(self) -> str:
        return next(filter(None, map(self._problem, self._seats)), "")

    def players(self) -> tuple[Player, ...]:
        return tuple(seat.player() for seat in self._seats)

    def section(self, complaining: bool) -> Section:
        items = [self._item(number, complaining) for number in range(len(self._seats))]
        section = Section(_("Players"), tuple(items))
        if self._context.face == "phone":  # its rows have no room for a button
            counts = tuple(Option(str(count), str(count)) for count in self._game.players)
            section.tools = (Choice(str(len(items)), counts, True, key="seats", label=_("Seats")),)
        elif len(items) < self._game.players[-1]:
            section.offers = (Offer(_("Add a player"), Press("add_seat"), icon="add", key="a"),)
        return section

    def edit(self, key: str, value: Any) -> None:
        """The key of a field ends with the number of its seat, as `name.0` does."""
        part, _dot, number = key.partition(".")
        seat = self._seats[int(number)]
        if part == "name":
            self._rename(seat, value)
        elif part == "avatar":
            self._set_avatar(seat, int(value))
        else:
            self._set_kind(seat, value)

    def add(self) -> None:
        kind = GUEST if GUEST in self.kinds and not self._by_name else "normal"
        self._seats.append(_Seat.of(new_player(kind, self._others(None))))

    def remove(self, number: int) -> None:
        del self._seats[number]

    def set_count(self, count: int) -> None:
        while len(self._seats) < count:
            self.add()
        while len(self._seats) > count:
            self._seats.remove([seat for seat in self._seats if seat.kind != YOU][-1])

    def open_to_guests(self) -> None:
        """If guests have no seats, they get the bots', or else all but the first."""
        if GUEST not in self.kinds:
            for seat in [seat for seat in self._seats if seat.kind != YOU] or self._seats[1:]:
                self._set_kind(seat, GUEST)

    def _item(self, number: int, complaining: bool) -> Item:
        def called(pattern: str) -> str:
            return pattern.format(number=number + 1)

        seat = self._seats[number]
        item = Item(seat.name, key=f"seat {number}", marked=seat.kind == YOU and not self._by_name)
        if item.marked and not self._context.viewer.at_host:
            item.avatars, item.detail = (seat.avatar,), _("Me")
            return item
        options = tuple(Option(*kind) for kind in self._kinds_for(seat).items())
        label = called(_("Who player {number} is"))
        item.fields = (Choice(seat.kind, options, key=f"kind.{number}", label=label),)
        if self._by_name:
            problem = self._problem(seat) if complaining else ""
            avatar, name = _("Avatar of player {number}"), _("Name of player {number}")
            item.fields = (
                avatar_field(f"avatar.{number}", called(avatar), seat.avatar),
                name_field(f"name.{number}", called(name), seat.name, problem),
                *item.fields,
            )
        else:
            item.avatars = (seat.avatar,)
        if len(self._seats) > self._game.players[0] and self._context.face != "phone":
            label = called(_("Remove player {number}"))
            item.offers = (
                Offer(label, Press("remove_seat", number), icon="close", icon_only=True),
            )
        return item

    def _kinds_for(self, seat: _Seat) -> dict[str, str]:
        worded = kind_of_player if self._context.face == "phone" else kind_in_full
        kinds = {kind: worded(kind) for kind in (YOU, GUEST, *LEVELS, seat.kind)}
        if not self._by_name:
            kinds |= {YOU: _("Me"), GUEST: _("Open seat")}
            viewer, club = self._context.viewer, self._context.room.now.club
            if seat.kind != YOU and YOU in self.kinds:
                del kinds[YOU]
            if seat.kind != GUEST and not (viewer.at_host or (club and club.may_start(viewer))):
                del kinds[GUEST]
        return kinds

    def _rename(self, seat: _Seat, text: str) -> None:
        """The name of a profile picks that profile, who brings their avatar."""
        seat.name, seat.typed, seat.person = text, True, None
        me = self._context.person
        profile = (
            me if name_key(me.name) == name_key(text) else self._context.store.profile_named(text)
        )
        if profile and seat.kind == YOU:
            seat.person = profile.id
            self._set_avatar(seat, profile.avatar)

    def _set_avatar(self, seat: _Seat, avatar: int) -> None:
        """Whoever had the avatar gets this seat's old one, so that no two look alike."""
        for other in self._seats:
            if other.avatar == avatar:
                other.wear(seat.avatar)
        seat.wear(avatar)

    def _set_kind(self, seat: _Seat, kind: str) -> None:
        """A bot keeps its name at another level. Otherwise somebody else sits down."""
        if kind != seat.kind and {kind, seat.kind} & {YOU, GUEST} and not seat.typed:
            player = self._newcomer(kind, self._others(seat))
            seat.name, seat.avatar, seat.person = player.name, player.avatar, player.person
        seat.kind = kind

    def _newcomer(self, kind: str, others: list[Player]) -> Player:
        """A person is the viewer, or else the latest profile to have played who has no seat."""
        if kind != YOU:
            return new_player(kind, others)
        seated = {name_key(other.name) for other in others}
        known = [self._context.person, *(self._context.store.profiles() if self._by_name else ())]
        free = (person.as_player() for person in known if name_key(person.name) not in seated)
        return next(free, None) or new_player(kind, others)

    def _others(self, seat: _Seat | None) -> list[Player]:
        others = []
        for other in self._seats:
            with suppress(Refused):
                others += [other.player()] if other is not seat else []
        return others

    def _problem(self, seat: _Seat) -> str:
        try:
            own = name_key(clean_name(seat.name))
        except Refused as refusal:
            return str(refusal)
        same = (other.name for other in self._others(seat) if name_key(other.name) == own)
        return next((str(Refused(Reason.REPEATED_NAME, name=name)) for name in same), "")
