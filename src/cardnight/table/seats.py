"""Players as people write them, and names for those who are given none."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from itertools import count
from typing import TYPE_CHECKING

from cardnight.cards import MAX_TEXT
from cardnight.game import check_players
from cardnight.refusal import Reason, Refused
from cardnight.table.people import Person
from cardnight.table.players import AVATARS, GUEST, YOU, Player, clean_name, name_key
from cardnight.words import N_, _
from cardnight.words.language import translations

if TYPE_CHECKING:
    from cardnight.table.spec import Game

DEFAULT_SEATS = "you,normal,normal,normal"

# Each keeps one character, so that a player can learn to read it.
_CHARACTERS = {
    N_("Fox"): "bold",
    N_("Panda"): "patient",
    N_("Owl"): "tight",
    N_("Cat"): "loose",
    N_("Tiger"): "bold",
    N_("Rabbit"): "tight",
    N_("Bear"): "loose",
    N_("Frog"): "patient",
    N_("Penguin"): "tight",
    N_("Dog"): "loose",
    N_("Monkey"): "bold",
    N_("Koala"): "patient",
}
_ANIMALS = tuple(_CHARACTERS)
_KINDS = {
    YOU: N_("Person"),
    GUEST: N_("Guest"),
    "easy": N_("Easy"),
    "normal": N_("Normal"),
    "hard": N_("Hard"),
    "expert": N_("Expert"),
}


def kind_of_player(kind: str) -> str:
    """The arena's baselines go by their names in every language."""
    return _(_KINDS[kind]) if kind in _KINDS else kind


def kind_in_full(kind: str) -> str:
    """`Person`, `Guest`, `Computer: Hard`."""
    if kind in (YOU, GUEST):
        return kind_of_player(kind)
    return _("Computer: {levels}").format(levels=kind_of_player(kind))


def avatar_name(avatar: int) -> str:
    return _(_ANIMALS[avatar])


def character_of(avatar: int) -> str:
    return _CHARACTERS[_ANIMALS[avatar]]


def shown_name(player: Player) -> str:
    """A name that was made up for a bot or an open seat is given in the reader's language."""
    stem, _space, number = player.name.partition(" ")
    made_up = _ANIMALS[player.avatar] if player.is_bot else _KINDS[GUEST]
    # English is tried first, so that a game in English never loads a translation.
    fits = stem == made_up or (not stem.isascii() and stem in translations(made_up))
    if player.is_local or not fits or not (number or "0").isdecimal():
        return player.name
    return f"{_(made_up)} {number}".strip()


def is_made_up(name: str) -> bool:
    """Whether a bot or an open seat might be given it, in any language."""
    stems = {name_key(stem) for each in (*_ANIMALS, _KINDS[GUEST]) for stem in translations(each)}
    return name_key(re.sub(r" \d+$", "", name)) in stems


def is_open_seat(player: Player) -> bool:
    """Whether it is only the label of a seat that nobody holds."""
    return player.is_guest and player.person is None and is_made_up(player.name)


def new_player(kind: str, others: Collection[Player]) -> Player:
    """A player with a name and an avatar of their own. A bot is named after its avatar."""
    names = {name_key(player.name) for player in others}
    avatars = {player.avatar for player in others}
    avatar = min(range(AVATARS), key=lambda a: (a in avatars, name_key(avatar_name(a)) in names))
    stem = {YOU: _("Player"), GUEST: _("Guest")}.get(kind, avatar_name(avatar))
    numbered = (stem if number == 1 else f"{stem} {number}" for number in count(1))
    return Player(next(name for name in numbered if name_key(name) not in names), avatar, kind)


def with_new_players(seated: Sequence[Player], kinds: Sequence[str]) -> tuple[Player, ...]:
    players = tuple(seated)
    for kind in kinds:
        players += (new_player(kind, players),)
    return players


def read_seats(text: str, game: "Game", profiles: Sequence[Person] = ()) -> tuple[Player, ...]:
    """The players of `you:Ann,guest,normal`. A bare `you` is the next of `profiles`, if any."""
    if len(text) > MAX_TEXT:
        raise Refused(Reason.TEXT_TOO_LONG, limit=MAX_TEXT)
    seats = [_read_seat(seat, game) for seat in re.split("[,，、]", text) if seat.strip()]
    check_players(len(seats), game.players)
    regulars = [profile.as_player() for profile in profiles]
    kept = {name_key(regular.name): regular.avatar for regular in regulars}
    named = [Player(name, kept.get(name_key(name), AVATARS - 1)) for _kind, name in seats if name]
    for number, player in enumerate(named):
        if any(name_key(player.name) == name_key(other.name) for other in named[:number]):
            raise Refused(Reason.REPEATED_NAME, name=player.name)
    spare = [p for p in regulars if all(name_key(p.name) != name_key(n.name) for n in named)]
    players: list[Player] = []
    for kind, name in seats:
        if kind == YOU and not name and spare:
            players.append(spare.pop(0))
        else:
            fresh = new_player(kind, {*players, *named, *spare[: len(seats)]})
            avatar = kept.get(name_key(name), fresh.avatar) if kind == YOU else fresh.avatar
            players.append(Player(name or fresh.name, avatar, kind))
    return tuple(players)


def _read_seat(text: str, game: "Game") -> tuple[str, str]:
    kind, *name = re.split("[:：]", text, maxsplit=1)
    kind = unicodedata.normalize("NFKC", kind).strip().lower()
    if kind not in (YOU, GUEST, *game.bot_names):
        raise Refused(Reason.UNKNOWN_SEAT, text=text.strip())
    return kind, clean_name(name[0]) if name else ""
