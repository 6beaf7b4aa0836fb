"""Players, wallets and the match: the only holder of live state, whichever face shows it."""

from cardnight.table.autoplay import Autoplay
from cardnight.table.games import Game, Rules, preset_of, sorted_by
from cardnight.table.match import Match, NewPlayer, NewWallet, Round
from cardnight.table.matches import new_match
from cardnight.table.players import AVATARS, GUEST, MAX_NAME, YOU, Player, clean_name, name_key
from cardnight.table.replay import Replay
from cardnight.table.setup import MAX_ROUNDS, MAX_SEED, Setup
from cardnight.table.table import Journal, Table
from cardnight.table.view import TableView

__all__ = [
    "AVATARS",
    "GUEST",
    "MAX_NAME",
    "MAX_ROUNDS",
    "MAX_SEED",
    "YOU",
    "Autoplay",
    "Game",
    "Journal",
    "Match",
    "NewPlayer",
    "NewWallet",
    "Player",
    "Replay",
    "Round",
    "Rules",
    "Setup",
    "Table",
    "TableView",
    "clean_name",
    "name_key",
    "new_match",
    "preset_of",
    "sorted_by",
]
