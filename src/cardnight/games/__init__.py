"""The two games. Code outside their folders asks a game's spec, and never which game it is."""

import warnings

from cardnight.bigtwo import bots
from cardnight.game import Rules, check_choice
from cardnight.games.bigtwo import BIGTWO
from cardnight.games.draw import DRAW
from cardnight.refusal import Refused
from cardnight.scheduler import call_later, start_thread
from cardnight.table import Game
from cardnight.words import refusals

GAMES: tuple[Game, ...] = (BIGTWO, DRAW)

_SECONDS_TO_THE_FIRST_SCREEN = 2
_BY_KEY = {game.key: game for game in GAMES}


def game_named(key: str) -> Game:
    check_choice("game", key, _BY_KEY)
    return _BY_KEY[key]


def game_of(rules: Rules) -> Game:
    return next(game for game in GAMES if isinstance(rules, type(game.default_rules)))


def prepare_for_play() -> None:
    """As a face starts. A table tells of weaker bots itself, so Python need not warn."""
    warnings.filterwarnings("ignore", category=bots.WeakerBots)
    call_later(_SECONDS_TO_THE_FIRST_SCREEN, lambda: start_thread("compiler", bots.precompile))


def explain(refusal: Refused) -> str:
    """Any refusal as a sentence."""
    own = (game.explain(refusal) for game in GAMES)
    return next(filter(None, own), None) or refusals.explain(refusal)
