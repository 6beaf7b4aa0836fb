"""A resumed match leaves its earlier hands unread, but must still know who owes a live blind."""

import pytest

from cardnight import draw
from tests.store.playing import move, resume, setup_of, start


def play_without(table, *absences):
    for seats in absences:
        table.deal(frozenset(seats))
        while table.match.turn is not None:
            move(table)


@pytest.mark.parametrize("hands_out", [2, 4, 5])
@pytest.mark.parametrize("hands_back", [0, 1])
def test_somebody_who_sat_out_before_a_restart_is_dealt_in_as_they_would_have_been(
    store, hands_out, hands_back
):
    table = start(store, setup_of(draw.Rules(ante=0, blinds=(10, 20)), *["you"] * 4))
    play_without(table, (), (), *[{2}] * hands_out, *[()] * hands_back)
    table.close()
    assert resume(store, table.id).match.dealt().rounds[-1] == table.match.dealt().rounds[-1]
