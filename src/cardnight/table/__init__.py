"""Players, the match and its replays, for any game."""

from cardnight.table.entrants import Entrant
from cardnight.table.match import Match, NewPlayer, NewWallet, Round
from cardnight.table.people import Person
from cardnight.table.players import (
    AVATARS,
    GUEST,
    MAX_NAME,
    YOU,
    Player,
    clean_name,
    distinct_names,
    name_key,
)
from cardnight.table.replay import Replay
from cardnight.table.setup import MAX_ROUNDS, MAX_SEED, Setup
from cardnight.table.spec import Game
from cardnight.table.view import TableView

__all__ = [
    "AVATARS",
    "GUEST",
    "MAX_NAME",
    "MAX_ROUNDS",
    "MAX_SEED",
    "YOU",
    "Entrant",
    "Game",
    "Match",
    "NewPlayer",
    "NewWallet",
    "Person",
    "Player",
    "Replay",
    "Round",
    "Setup",
    "TableView",
    "clean_name",
    "distinct_names",
    "name_key",
]
