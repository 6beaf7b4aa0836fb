"""Big Two's coach. Whatever it says of a move is a fact of the position, seen from one seat."""

from cardnight.bigtwo import bots
from cardnight.bigtwo.bots.stakes import least_cost
from cardnight.bigtwo.dealing import Deal
from cardnight.bigtwo.moves import Combination, Move
from cardnight.bigtwo.rules import Rules
from cardnight.bigtwo.view import View
from cardnight.cards import Cards
from cardnight.game import Appraisal
from cardnight.games.bigtwo.arranging import as_held
from cardnight.games.bigtwo.coaching.insights import insights
from cardnight.games.bigtwo.coaching.outlook import outlook_of
from cardnight.games.bigtwo.coaching.reasons import contrast
from cardnight.games.bigtwo.words import move_label, play_name
from cardnight.table import TableView
from cardnight.table.spec import Coach
from cardnight.words import N_, _
from cardnight.words.cards import cards_label
from cardnight.words.numbers import chance_label

THEMES = {
    "splitting": N_("Splitting a hand"),
    "lead": N_("Keeping the lead"),
    "counting": N_("Counting the top cards"),
    "passing": N_("When to pass"),
    "endgame": N_("The endgame"),
}


def _appraise(table: TableView[Rules, View], include: Move | None) -> list[Appraisal]:
    assert table.round is not None
    return bots.appraise(table.round, include=include)


def _label(move: Move, view: View) -> str:
    """Plays of one name are told apart by their cards."""
    label = move_label(move)
    if isinstance(move, Combination):
        name = play_name(move)
        if any(play != move and play_name(play) == name for play in view.hints):
            return _("{play} ({cards})").format(play=label, cards=cards_label(move.cards))
    return label


def _alike(move: Move, better: Move, view: View) -> bool:
    """They differ only in suits, and the same unseen plays beat both."""
    if not (isinstance(move, Combination) and isinstance(better, Combination)):
        return False
    outlook = outlook_of(view)
    one, other = (
        (play.kind, [card.rank for card in play.cards], outlook.answers(play, outlook.in_trick))
        for play in (move, better)
    )
    return one == other


def _leaves(move: Move, view: View) -> tuple[Cards, ...]:
    played = move.cards if isinstance(move, Combination) else ()
    rest = tuple(card for card in view.hand if card not in played)
    return tuple(map(as_held, outlook_of(view).split(rest)))


def _expected(appraisal: Appraisal, view: View) -> str:
    result = _amount(appraisal.value, "+z")
    if view.places:  # somebody has won already, and the rest play on for their places
        return result
    chance = chance_label(appraisal.chance, proved=appraisal.chance in (0, 1))
    return _("{result}, wins {chance}").format(result=result, chance=chance)


def _amount(points: float, sign: str) -> str:
    return _("{amount} points").format(amount=f"{points:{sign}.1f}")


def _quick_move(view: View) -> Move:
    from cardnight.bigtwo.bots.lines import quick_move

    return quick_move(view)


def _quick_gap(view: View, move: Move, other: Move) -> float:
    from cardnight.bigtwo.bots.lines import quick_gap

    return quick_gap(view, move, other)


def _sure_wins(view: View) -> list[Move]:
    from cardnight.bigtwo.bots.lines import sure_wins

    return sure_wins(view)


def _imagine(view: View, seed: int) -> tuple[Deal, list[Move]]:
    from cardnight.bigtwo.bots.lines import imagine

    return imagine(view, seed)


COACH: Coach[Rules, View, Move] = Coach(
    appraise=_appraise,
    label=_label,
    expected=lambda appraisal, table: _expected(appraisal, table.dealt_round),
    contrast=lambda better, worse, table: contrast(better, worse, table.dealt_round, table.names),
    leaves=_leaves,
    insights=lambda table: insights(table.dealt_round, table.names),
    alike=_alike,
    themes=THEMES,
    quick_move=_quick_move,
    quick_gap=_quick_gap,
    imagine=_imagine,
    sure_wins=_sure_wins,
    amount=_amount,
    is_ready=bots.is_ready,
    first_opinion=lambda view: None if bots.is_ready() else bots.first_opinion(view),
    least_cost=least_cost,
)
