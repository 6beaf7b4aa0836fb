"""Two moves of one position, side by side, for a ground to speak of."""

from collections.abc import Sequence
from typing import NamedTuple

from cardnight.bigtwo.moves import Kind
from cardnight.bigtwo.view import View
from cardnight.game import Appraisal
from cardnight.games.bigtwo.coaching.outlook import Prospect, outlook_of
from cardnight.games.bigtwo.words import card_count, play_name
from cardnight.words import pgettext
from cardnight.words.cards import cards_label

_NAMED_IN_THE_PLURAL = (Kind.TRIPLE, Kind.BARE_FOUR, Kind.FOUR_OF_A_KIND)


class Said(NamedTuple):
    theme: str
    merit: str
    fault: str


class Comparison:
    def __init__(
        self, better: Appraisal, worse: Appraisal, view: View, names: Sequence[str]
    ) -> None:
        self.view, self.outlook, self._names = view, outlook_of(view), names
        self.better, self.worse = Prospect(better, self.outlook), Prospect(worse, self.outlook)

    def said(self, theme: str, merit: str, fault: str, **facts: object) -> Said:
        """`{move}` is the subject of each sentence: the better move, and then the worse."""
        return Said(
            theme,
            merit.format(move=_subject(self.better, self.worse), **facts),
            fault.format(move=_subject(self.worse, self.better), **facts),
        )

    def rival(self, seat: int) -> dict[str, str]:
        return {"name": self._names[seat], "held": card_count(self.view.counts[seat])}

    def passing_or(self, theme: str) -> str:
        """Where either move is a pass, the question was whether to pass."""
        return theme if self.better.play and self.worse.play else "passing"


def _subject(one: Prospect, other: Prospect) -> str:
    if one.play is None:
        return pgettext("as a subject", "Passing")
    name = play_name(one.play)
    if one.play.kind in _NAMED_IN_THE_PLURAL or (other.play and play_name(other.play) == name):
        return pgettext("as a subject", "Playing {cards}").format(cards=cards_label(one.cards))
    return pgettext("as a subject", "The {play}").format(play=name)
