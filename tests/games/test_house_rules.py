"""One setting takes along those that it needs, so that a form never has to complain of it."""

from dataclasses import asdict

import pytest

from cardnight import bigtwo, draw
from cardnight.games import game_of

PAIRWISE = bigtwo.Rules(pairwise=True, losers_pay=True)
JACKS = draw.Rules(jacks_to_open=True)


@pytest.mark.parametrize(
    ("before", "key", "value", "after"),
    [
        (bigtwo.Rules(lowest_wins=True), "pairwise", True, PAIRWISE),
        (PAIRWISE, "losers_pay", False, bigtwo.Rules()),
        (PAIRWISE, "lowest_wins", True, bigtwo.Rules(lowest_wins=True, losers_pay=True)),
        (draw.Rules(ante=0, blinds=(5, 10)), "jacks_to_open", True, JACKS),
        (JACKS, "blinds", (5, 10), draw.Rules(blinds=(5, 10))),
    ],
)
def test_what_a_change_entails(before, key, value, after):
    values = asdict(before) | {key: value}
    assert values | game_of(before).entailed(key, values) == asdict(after)
