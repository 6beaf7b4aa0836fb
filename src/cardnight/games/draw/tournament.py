"""What the table says of a tournament: when its stakes rise, who is left, and the prizes."""

from collections.abc import Iterator
from math import ceil

from cardnight.draw.prizes import prize_list
from cardnight.draw.rules import Rules
from cardnight.draw.view import View
from cardnight.table import Entrant, TableView
from cardnight.words import _, ngettext
from cardnight.words.numbers import chips, place_name


def progress(table: TableView[Rules, View]) -> Iterator[str]:
    players = len(table.players)
    if not table.over:
        yield from _next_rise(table)
        left = sum(map(bool, table.scores))
        yield _("{left} of {players} left").format(left=left, players=players)
    if table.pays_prizes:
        prizes = [chips(prize) for prize in prize_list(table.rules, players) if prize]
        told = _("Prizes {amounts}") if len(prizes) > 1 else _("Prize {amounts}")
        yield told.format(amounts=" / ".join(prizes))


def doublings(table: TableView[Rules, View]) -> int:
    """Of the stakes of the hand in progress, or else the next."""
    every = table.rules.stakes_double_every
    return _finished(table) // every if every else table.doublings


def placing(entrant: Entrant, table: TableView[Rules, View]) -> str:
    """`2nd (shared), prize 400`."""
    place = place_name(entrant.place)
    if sum(each.place == entrant.place for each in table.entrants) > 1:
        place = _("{place} (shared)").format(place=place)
    prize = entrant.score + table.rules.buy_in
    return _("{place}, prize {amount}").format(place=place, amount=chips(prize)) if prize else place


def _finished(table: TableView[Rules, View]) -> int:
    return table.number - (table.turn is not None)


def _next_rise(table: TableView[Rules, View]) -> Iterator[str]:
    rules, level = table.rules, doublings(table) + 1
    if every := rules.stakes_double_every:
        yield _("Stakes double after hand {number}").format(number=level * every)
    elif table.seconds_played is not None:
        minutes = ceil(level * rules.stakes_double_minutes - table.seconds_played / 60)
        told = ngettext(
            "Stakes double in {count} minute", "Stakes double in {count} minutes", max(minutes, 1)
        )
        yield told.format(count=minutes) if minutes > 0 else _("Stakes double after this hand")
