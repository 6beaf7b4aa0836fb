"""The two games. Code outside their folders asks a game's spec, and never which game it is."""

import warnings

from cardnight.bigtwo.bots import WeakerBots
from cardnight.game import Rules, check_choice
from cardnight.games.bigtwo import BIGTWO
from cardnight.games.draw import DRAW
from cardnight.refusal import Refused
from cardnight.table import Game
from cardnight.words import refusals

GAMES: tuple[Game, ...] = (BIGTWO, DRAW)


def game_named(key: str) -> Game:
    by_key = {game.key: game for game in GAMES}
    check_choice("game", key, list(by_key))
    return by_key[key]


def game_of(rules: Rules) -> Game:
    return next(game for game in GAMES if isinstance(rules, type(game.default_rules)))


def warm_up() -> None:
    """For a face to call once it is on the screen. It tells of weaker bots itself, at the table."""
    warnings.filterwarnings("ignore", category=WeakerBots)
    for game in GAMES:
        game.warm_up()


def explain(refusal: Refused) -> str:
    """Any refusal as a sentence."""
    own = (game.explain(refusal) for game in GAMES)
    return next(filter(None, own), None) or refusals.explain(refusal)
