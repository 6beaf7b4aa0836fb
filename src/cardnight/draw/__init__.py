"""Five-card draw poker."""

from cardnight.draw.bots import bot
from cardnight.draw.chances import odds
from cardnight.draw.dealing import deal
from cardnight.draw.hands import evaluate
from cardnight.draw.rules import PRESETS, Rules

__all__ = ["PRESETS", "Rules", "bot", "deal", "evaluate", "odds"]
