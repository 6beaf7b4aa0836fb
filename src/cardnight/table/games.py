"""The two games, side by side."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, TypeAlias

from cardnight import bigtwo, draw
from cardnight.cards import Cards
from cardnight.game import Bot

Rules: TypeAlias = bigtwo.Rules | draw.Rules


class Game(StrEnum):
    BIGTWO = "bigtwo"
    DRAW = "draw"

    @staticmethod
    def of(rules: Rules) -> "Game":
        return Game.BIGTWO if isinstance(rules, bigtwo.Rules) else Game.DRAW

    @property
    def players(self) -> range:
        return bigtwo.rules.PLAYERS if self is Game.BIGTWO else draw.rules.PLAYERS

    @property
    def presets(self) -> Mapping[str, Rules]:
        return bigtwo.PRESETS if self is Game.BIGTWO else draw.PRESETS

    @property
    def default_rules(self) -> Rules:
        return bigtwo.rules.DEFAULT if self is Game.BIGTWO else draw.rules.DEFAULT

    @property
    def bot_names(self) -> tuple[str, ...]:
        """The levels and the arena's baselines."""
        return bigtwo.bots.NAMES if self is Game.BIGTWO else draw.bots.NAMES

    def bot(self, name: str, seed: int | None, seconds: float | None = None) -> Bot[Any, Any]:
        return (bigtwo.bot if self is Game.BIGTWO else draw.bot)(name, seed, seconds)

    def warm_up(self) -> None:
        """Have the expert's code compiled in the background, if it is not yet."""
        if self is Game.BIGTWO:
            bigtwo.bots.warm_up()


def preset_of(rules: Rules) -> str | None:
    """The name of the preset that these rules are, if they are one."""
    return next((name for name, preset in Game.of(rules).presets.items() if preset == rules), None)


def sorted_by(order: str, cards: Cards, rules: Rules) -> Cards:
    """By `rank` or by `suit`. `cards` come as a view holds them: by rank, as the rules order it."""
    if order == "rank":
        return cards
    suits = rules.suit_order if isinstance(rules, bigtwo.Rules) else "shcd"
    return tuple(sorted(cards, key=lambda card: suits.index(card.suit.letter)))
