"""Whom every face seats, and at what table, until the player says otherwise."""

from collections.abc import Collection, Sequence

from cardnight.game import Rules
from cardnight.store.settings import last_setup, regulars
from cardnight.table import GUEST, YOU, Game, Player, Setup, name_key
from cardnight.table.seats import DEFAULT_SEATS, new_player, read_seats


def usual_setup(game: Game) -> Setup:
    """The last one; at first, a person and three bots."""
    return last_setup(game) or _against_bots(game, game.default_rules)


def quick_setup(game: Game) -> Setup:
    """For a match that starts with no set-up screen, and so must not open to the network."""
    setup = usual_setup(game)
    return _against_bots(game, setup.rules) if setup.has_guests else setup


def newcomer(kind: str, others: Collection[Player]) -> Player:
    """Somebody for a seat. A person is the latest of the regulars who has none yet."""
    seated = {name_key(other.name) for other in others}
    known = (each for each in regulars() if kind == YOU and name_key(each.name) not in seated)
    return next(known, None) or new_player(kind, others)


def keeps_player(kind: str, new_kind: str) -> bool:
    """A bot keeps its name at another level. Otherwise somebody else sits down."""
    return kind == new_kind or {kind, new_kind}.isdisjoint((YOU, GUEST))


def seats_for_friends(kinds: Sequence[str]) -> Sequence[int]:
    """Those that an invitation frees: none if guests have some, the bots', or all but the first."""
    if GUEST in kinds:
        return ()
    return [seat for seat, kind in enumerate(kinds) if kind != YOU] or range(1, len(kinds))


def _against_bots(game: Game, rules: Rules) -> Setup:
    return Setup(game, rules, read_seats(DEFAULT_SEATS, game, regulars()))
