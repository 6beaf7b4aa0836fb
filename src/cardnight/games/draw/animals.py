"""Each animal has one character at any level, so that a player can learn to read it."""

from cardnight.draw.bots import bot_in_character
from cardnight.draw.moves import Move
from cardnight.draw.view import View
from cardnight.game import Bot

# In the order of the avatars.
CHARACTERS = {
    "Fox": "bold",
    "Panda": "patient",
    "Owl": "tight",
    "Cat": "loose",
    "Tiger": "bold",
    "Rabbit": "tight",
    "Bear": "loose",
    "Frog": "patient",
    "Penguin": "tight",
    "Dog": "loose",
    "Monkey": "bold",
    "Koala": "patient",
}


def animal_bot(avatar: int, name: str, seed: int | None, seconds: float | None) -> Bot[View, Move]:
    return bot_in_character(name, list(CHARACTERS.values())[avatar], seed, seconds)
