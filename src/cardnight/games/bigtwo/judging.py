"""What a review needs to know of Big Two."""

from cardnight.bigtwo import bots
from cardnight.bigtwo.moves import Move
from cardnight.bigtwo.view import View
from cardnight.table.spec import Judging

JUDGING: Judging[View, Move] = Judging(
    weigh=lambda view, move: bots.weigh(view, move),
    stake=lambda view: 0.1 if view.rules.play_for_places else 0.5,
    contenders=lambda view: [seat for seat, count in enumerate(view.counts) if count],
    levels={"easy": 74.9, "normal": 78.9, "hard": 85.0, "expert": 97.0},
)
