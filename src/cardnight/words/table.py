"""The table in words, whichever game is on it."""

from collections.abc import Callable, Sequence
from typing import Any

from cardnight.draw.events import Posted, Stake
from cardnight.table import GUEST, YOU, Game, TableView
from cardnight.words import bigtwo, draw
from cardnight.words.language import N_, _, listed

_KINDS = {
    YOU: N_("Person"),
    GUEST: N_("Guest"),
    "easy": N_("Easy"),
    "normal": N_("Normal"),
    "hard": N_("Hard"),
    "expert": N_("Expert"),
}


def game_name(game: Game) -> str:
    return _("Big Two") if game is Game.BIGTWO else _("Five-card draw")


def game_aim(game: Game) -> str:
    if game is Game.BIGTWO:
        return _("Be the first to play all your cards.")
    return _("Bet, draw and bluff your way to the pot.")


def rounds_name(game: Game) -> str:
    return _("Rounds") if game is Game.BIGTWO else _("Hands")


def round_name(game: Game, number: int) -> str:
    name = _("Round {number}") if game is Game.BIGTWO else _("Hand {number}")
    return name.format(number=number)


def kind_of_player(kind: str) -> str:
    """The arena's baselines go by their names in every language."""
    return _(_KINDS[kind]) if kind in _KINDS else kind


def kind_in_full(kind: str) -> str:
    """`Person`, `Guest`, `Computer: Hard`."""
    if kind in (YOU, GUEST):
        return kind_of_player(kind)
    return _("Computer: {levels}").format(levels=kind_of_player(kind))


def round_title(view: TableView) -> str:
    """`Round 3`, `Hand 3 of 10 (practice)`."""
    title = round_name(view.game, view.number)
    if view.last_number is not None:
        title = _("{round} of {last}").format(round=title, last=view.last_number)
    return _("{round} (practice)").format(round=title) if view.practice else title


def whose_turn(view: TableView) -> str:
    """To the seat on turn, what it must do; to the others, who they wait for."""
    if view.turn is None:
        return ""
    if view.turn != view.seat:
        return _("Waiting for {name}").format(name=view.names[view.turn])
    return bigtwo.task(view.round) if view.game is Game.BIGTWO else draw.task(view.round)


def move_label(move: Any, view: TableView) -> str:
    return (
        bigtwo.move_label(move) if view.game is Game.BIGTWO else draw.move_label(move, view.round)
    )


def log(view: TableView, since: int = 0) -> list[str]:
    """The round's events from number `since` on, as sentences. Equal antes take one."""
    if view.round is None:
        return []
    narrate: Callable[[Any, Sequence[str]], str]
    narrate = bigtwo.narrate if view.game is Game.BIGTWO else draw.narrate
    events = view.round.events[since:]
    antes = [event for event in events if isinstance(event, Posted) and event.stake is Stake.ANTE]
    lines = []
    if antes and not any(ante.all_in for ante in antes):
        lines.append(_("Everybody anted {amount}.").format(amount=draw.chips(antes[0].amount)))
        events = events[len(antes) :]
    return lines + [narrate(event, view.names) for event in events]


def verdict(view: TableView) -> str:
    """How a match that is over came out."""
    winners = [view.names[seat] for seat in view.winners]
    if not winners:
        return _("The match ends level.")
    if len(winners) > 1:
        return _("{names} share the match!").format(names=listed(winners))
    return _("{name} wins the match!").format(name=winners[0])
