"""Big Two: shed your cards first by beating the play before yours."""

from cardnight.bigtwo.bots import bot
from cardnight.bigtwo.dealing import deal
from cardnight.bigtwo.ranking import beats, classify
from cardnight.bigtwo.rules import PRESETS, Rules

__all__ = ["PRESETS", "Rules", "beats", "bot", "classify", "deal"]
