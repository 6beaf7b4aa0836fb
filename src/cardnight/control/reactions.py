"""The few things that a player can say at the table. There is no free text."""

import time

from cardnight.control.live_table import LiveTable
from cardnight.control.situation import REACTIONS, Reaction
from cardnight.game import check_choice
from cardnight.refusal import Reason, Refused

SECONDS_SHOWN = 4  # a seat says nothing more meanwhile


def react(live: LiveTable, seat: int, key: str) -> None:
    check_choice("reaction", key, REACTIONS)
    if seat in live.now.reactions:
        raise Refused(Reason.REACTING_TOO_FAST, seconds=SECONDS_SHOWN)
    reaction = Reaction(key, until=time.monotonic() + SECONDS_SHOWN)
    live.change(reactions=live.now.reactions | {seat: reaction})


def fade(live: LiveTable, seat: int) -> None:
    live.change(reactions={s: each for s, each in live.now.reactions.items() if s != seat})
