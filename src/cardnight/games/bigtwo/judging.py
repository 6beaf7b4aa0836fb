"""What a review needs to know of Big Two."""

from cardnight.bigtwo.bots.core.packed_rules import pack
from cardnight.bigtwo.view import View
from cardnight.table.spec import Judging


def _stake(view: View) -> float:
    if view.rules.play_for_places:
        return 0.1
    return 0.5 * pack(view.rules, len(view.counts)).swing


JUDGING: Judging[View] = Judging(
    stake=_stake,
    contenders=lambda view: [seat for seat, count in enumerate(view.counts) if count],
    levels={"easy": 0.179, "normal": 0.131, "hard": 0.084, "expert": 0.015},
)
