"""All that is chosen before a match: who plays, by what rules, and with which cards."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from cardnight.game import LEVELS, replaced
from cardnight.store.seating import keeps_player, newcomer, seats_for_friends
from cardnight.store.settings import regulars, remember_setup
from cardnight.table import (
    AVATARS,
    GUEST,
    MAX_ROUNDS,
    MAX_SEED,
    YOU,
    Player,
    Setup,
    clean_name,
    name_key,
)
from cardnight.table.seats import avatar_name, kind_in_full, new_player
from cardnight.terminal.console import Terminal
from cardnight.terminal.house_rules import choose_preset, edit_house_rules
from cardnight.terminal.layout import Title, short_name
from cardnight.terminal.menus import (
    Choice,
    ask_field,
    back,
    choose,
    choose_value,
    on_enter,
    tool,
    way_back,
)
from cardnight.terminal.rules import show_rules
from cardnight.words import _
from cardnight.words.numbers import read_number


def edit_setup(terminal: Terminal, setup: Setup, accept: str) -> Setup | None:
    """The set-up to play, which is remembered; None if the player backs out."""
    return _Editor(terminal, setup).run(accept)


class _Editor:
    def __init__(self, terminal: Terminal, setup: Setup) -> None:
        self._terminal = terminal
        self._setup = replace(setup, wallets=())
        self._accepted = False

    def run(self, accept: str) -> Setup | None:
        while not self._accepted:
            title = Title(_("Set up {game}").format(game=self._setup.game.name))
            tools = [
                on_enter(accept, self._accept, "start", "done"),
                tool("i invite", _("Invite friends"), self._invite),
                tool("r rules", _("See rules"), self._show_rules),
                back(),
            ]
            deed = choose(self._terminal, [title], self._items(), tools)
            if deed is None:
                return None
            deed()
        remember_setup(self._setup)
        return self._setup

    def _items(self) -> list[Choice]:
        setup = self._setup
        seats = [
            Choice(
                f"  {short_name(player.name)}",
                partial(self._edit_seat, seat),
                detail=kind_in_full(player.kind),
            )
            for seat, player in enumerate(setup.players)
        ]
        length = setup.game.terms().rounds
        seed = _("random") if setup.seed is None else str(setup.seed)
        return [
            Choice(_("Players"), self._count, detail=str(len(seats))),
            *seats,
            Choice(
                _("Preset"),
                partial(self._rules, choose_preset),
                (),
                setup.game.rules_name(setup.rules),
            ),
            Choice(_("House rules"), partial(self._rules, edit_house_rules)),
            Choice(length, partial(self._length, length), (), str(setup.rounds or _("no limit"))),
            Choice(_("Deal number"), self._number_deal, detail=seed),
        ]

    def _accept(self) -> None:
        self._accepted = True

    def _invite(self) -> None:
        for seat in seats_for_friends([player.kind for player in self._setup.players]):
            self._give(seat, GUEST)
        self._accept()

    def _show_rules(self) -> None:
        show_rules(self._terminal, self._setup.rules)

    def _count(self) -> None:
        allowed, players = self._setup.game.players, list(self._setup.players)
        label = _("Players")
        note = _("This game takes {least} to {most}.").format(least=allowed[0], most=allowed[-1])
        read = partial(read_number, field=label, least=allowed[0], most=allowed[-1])
        count = ask_field(self._terminal, label, len(players), read, note)
        while len(players) < count:
            players.append(new_player("normal", players))
        self._setup = replace(self._setup, players=tuple(players[:count]))

    def _edit_seat(self, seat: int) -> None:
        while True:
            player = self._setup.players[seat]
            notes = {YOU: _("at this keyboard"), GUEST: _("on a phone")}
            kinds = [
                Choice(
                    kind_in_full(kind),
                    partial(self._give, seat, kind),
                    (kind,),
                    _("(now)") if kind == player.kind else notes.get(kind, ""),
                )
                for kind in (YOU, GUEST, *LEVELS)
            ]
            tools = [
                tool("n name", _("Name"), partial(self._rename, seat)),
                tool("a avatar", _("Avatar"), partial(self._dress, seat)),
                way_back(),
            ]
            title = Title(
                player.name, f"{kind_in_full(player.kind)} · {avatar_name(player.avatar)}"
            )
            deed = choose(self._terminal, [title], kinds, tools)
            if deed is None:
                return
            deed()

    def _give(self, seat: int, kind: str) -> None:
        player = self._setup.players[seat]
        if not keeps_player(player.kind, kind):
            player = newcomer(kind, [other for other in self._setup.players if other is not player])
        self._setup = self._seating(seat, replace(player, kind=kind))

    def _rename(self, seat: int) -> None:
        player = self._setup.players[seat]

        def read(typed: str) -> Setup:
            name = clean_name(typed)
            own = (each.avatar for each in regulars() if name_key(each.name) == name_key(name))
            return self._seating(seat, replace(player, name=name, avatar=next(own, player.avatar)))

        self._setup = ask_field(self._terminal, _("Name"), self._setup, read)

    def _dress(self, seat: int) -> None:
        player = self._setup.players[seat]
        animals = {avatar: avatar_name(avatar) for avatar in range(AVATARS)}
        avatar = choose_value(self._terminal, _("Avatar"), animals, player.avatar)
        self._setup = self._seating(seat, replace(player, avatar=avatar))

    def _seating(self, seat: int, player: Player) -> Setup:
        return replace(self._setup, players=replaced(self._setup.players, seat, player))

    def _rules(self, edit: Callable[..., object]) -> None:
        self._setup = replace(self._setup, rules=edit(self._terminal, self._setup.rules))

    def _length(self, label: str) -> None:
        note = _("The match ends after that many. Type - for no limit.")
        rounds = self._optional(label, self._setup.rounds, 1, MAX_ROUNDS, note)
        self._setup = replace(self._setup, rounds=rounds)

    def _number_deal(self) -> None:
        note = _("The same number deals the same cards on every machine. Type - for random.")
        seed = self._optional(_("Deal number"), self._setup.seed, 0, MAX_SEED, note)
        self._setup = replace(self._setup, seed=seed)

    def _optional(
        self, label: str, now: int | None, least: int, most: int, note: str
    ) -> int | None:
        def read(typed: str) -> int | None:
            return None if typed in ("-", "－") else read_number(typed, label, least, most)

        return ask_field(self._terminal, label, now, read, note)
