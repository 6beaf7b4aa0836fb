"""Whom every face seats, and at what table, until the player says otherwise."""

from cardnight.game import Rules
from cardnight.store.settings import last_setup, regulars
from cardnight.table import Game, Setup
from cardnight.table.seats import DEFAULT_SEATS, read_seats


def usual_setup(game: Game) -> Setup:
    """The last one; at first, a person and three bots."""
    return last_setup(game) or _against_bots(game, game.default_rules)


def quick_setup(game: Game) -> Setup:
    """For a match that starts with no set-up screen, and so must not open to the network."""
    setup = usual_setup(game)
    if not setup.has_guests:
        return setup
    return _against_bots(game, game.with_buy_in(setup.rules, 0))  # that was for the company


def _against_bots(game: Game, rules: Rules) -> Setup:
    return Setup(game, rules, read_seats(DEFAULT_SEATS, game, regulars()))
