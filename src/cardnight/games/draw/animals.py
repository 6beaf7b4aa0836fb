"""A bot of any level that plays in its animal's character."""

from cardnight.draw.bots import bot_in_character
from cardnight.draw.moves import Move
from cardnight.draw.view import View
from cardnight.game import Bot
from cardnight.table.seats import character_of


def animal_bot(avatar: int, name: str, seed: int | None, seconds: float | None) -> Bot[View, Move]:
    return bot_in_character(name, character_of(avatar), seed, seconds)
