"""Two moves of one position side by side, and what a difference between them is worth."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardnight.bigtwo.moves import Combination, Kind
from cardnight.bigtwo.view import View
from cardnight.game import Appraisal
from cardnight.games.bigtwo.coaching.outlook import CLOSE, Prospect, outlook_of
from cardnight.games.bigtwo.words import card_count, play_name
from cardnight.words import _, listed, pgettext
from cardnight.words.cards import cards_label
from cardnight.words.direction import isolated
from cardnight.words.language import as_clause
from cardnight.words.numbers import chance_label

UNLIKELY = 0.3  # with less of a chance than this, the size of the loss is what matters
_NAMED_IN_THE_PLURAL = (Kind.TRIPLE, Kind.BARE_FOUR, Kind.FOUR_OF_A_KIND)
_STILL_HELD = 0.7  # the share of a hand that a loser is left with


class Fact(NamedTuple):
    points: float  # roughly how much of the gap it accounts for
    theme: str
    merit: str
    fault: str


class Comparison:
    """The rates here are rules of thumb. They only choose among true facts, and are never shown."""

    def __init__(
        self, better: Appraisal, worse: Appraisal, view: View, names: Sequence[str]
    ) -> None:
        self.view, self.outlook, self._names = view, outlook_of(view), names
        self.better, self.worse = Prospect(better, self.outlook), Prospect(worse, self.outlook)
        self.chance = (better.chance + worse.chance) / 2

        held = self.outlook.rivals.values()
        self.prize = _STILL_HELD * sum(n * view.rules.big_hand_multiplier(n) for n in held)
        self.stake = self.prize + _STILL_HELD * self.better.penalty.points

        # The expert's figures tell whether the gap comes from winning more often, or from the
        # size of the win or the loss.
        gap, gained = better.value - worse.value, (better.chance - worse.chance) * self.stake
        from_winning = min(max(gained / gap, 0), 1) if gap > 0 else 0.5
        doubt = (self.chance * (1 - self.chance)) ** 0.5
        self.lead_worth: float = 1 + self.stake * doubt * (0.15 + 0.2 * from_winning)
        self.score_worth = 0 if view.rules.play_for_places else 1.2 - 0.7 * from_winning

    def fact(self, points: float, theme: str, merit: str, fault: str, **named: object) -> Fact:
        """`{move}` is the subject of each sentence: the better move, and then the worse."""
        named |= {"better": self._better_name(), "chance": chance_label(self.better.chance)}
        return Fact(
            points,
            theme,
            merit.format(move=_subject(self.better, self.worse), **named),
            fault.format(move=_subject(self.worse, self.better), **named),
        )

    def admitting_a_break(self, fault: str) -> str:
        """Where the better move breaks a combination, which is what a player would object to."""
        broken = self.better.broken_from(self.worse)
        if not broken:
            return fault
        told = _("{reason}, even though the {better} breaks your {group}.")
        return told.format(reason=as_clause(fault), better="{better}", group=play_name(broken[-1]))

    def admitting_a_danger(self, fault: str) -> str:
        """Where the better move holds back although a rival is nearly out."""
        if self.view.counts[self.outlook.nearest] >= CLOSE:
            return fault
        told = _("{reason}, even with {name} down to {held}.")
        return told.format(reason=as_clause(fault), name="{name}", held="{held}")

    def rival(self, seat: int) -> dict[str, str]:
        return {"name": isolated(self._names[seat]), "held": card_count(self.view.counts[seat])}

    def big_hand(self, held: int) -> dict[str, object]:
        is_double = self.view.rules.big_hand_multiplier(held) == 2
        extra = pgettext("to pay", "double") if is_double else pgettext("to pay", "extra")
        return {"step": self.outlook.big_from(held), "extra": extra}

    def passing_or(self, theme: str) -> str:
        """Where either move is a pass, the question was whether to pass."""
        return theme if self.better.play and self.worse.play else "passing"

    def _better_name(self) -> str:
        play = self.better.play
        if play and _share_a_name(play, self.worse):
            return cards_label(play.cards)
        return play_name(play) if play else ""


def named(plays: Iterable[Combination]) -> str:
    return listed(map(play_name, plays))


def _share_a_name(play: Combination, other: Prospect) -> bool:
    return other.play is not None and play_name(other.play) == play_name(play)


def _subject(one: Prospect, other: Prospect) -> str:
    if one.play is None:
        return pgettext("as a subject", "Passing")
    if one.play.kind in _NAMED_IN_THE_PLURAL or _share_a_name(one.play, other):
        return pgettext("as a subject", "Playing {cards}").format(cards=cards_label(one.cards))
    return pgettext("as a subject", "The {play}").format(play=play_name(one.play))
