"""What the computer's animals say. It rests on the scores alone, which everybody sees."""

from cardnight.table import Match
from cardnight.table.seats import character_of
from cardnight.words import N_

SAYINGS = {
    "bold wins": N_("Too easy!"),
    "bold loses": N_("I want that back!"),
    "patient wins": N_("Worth the wait."),
    "patient loses": N_("There is time yet."),
    "tight wins": N_("Just as I counted."),
    "tight loses": N_("That was not the plan."),
    "loose wins": N_("Lucky me!"),
    "loose loses": N_("Easy come, easy go!"),
}
_LOOKED_BACK = 12  # rounds
_QUIET_AT_FIRST = 3


def saying_after(match: Match) -> tuple[int, str] | None:
    """The seat and its words, if the round was a bot's biggest win or loss in a long while."""
    *earlier, last = (each.payoffs for each in match.rounds[-_LOOKED_BACK - 1 :])
    if last is None or len(earlier) < _QUIET_AT_FIRST:
        return None
    players = match.setup.players
    bots = (seat for seat, player in enumerate(players) if player.is_bot)
    seat = max(bots, key=lambda seat: abs(last[seat]), default=None)
    if seat is None or any(abs(each[seat]) >= abs(last[seat]) for each in earlier if each):
        return None
    return seat, f"{character_of(players[seat].avatar)} {'wins' if last[seat] > 0 else 'loses'}"
