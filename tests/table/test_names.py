import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardnight import draw
from cardnight.games.draw import DRAW
from cardnight.refusal import Reason
from cardnight.table import MAX_NAME, Player, distinct_names, name_key
from cardnight.table.seats import read_seats
from tests.tables import refusal_of, setup_for

LOOK_ALIKES = ["MEI", "Ｍｅｉ", "Mei\u200b", "M\u00adei", "Mei\ufe0f", "\u3164Mei", "Mei \u2060"]


@pytest.mark.parametrize("name", LOOK_ALIKES, ids=ascii)
def test_a_name_that_only_looks_new_is_numbered_or_refused(name):
    assert distinct_names(["Mei", name]) == ["Mei", f"{name} (2)"]
    assert refusal_of(read_seats, f"you:Mei,guest:{name}", DRAW) is Reason.REPEATED_NAME


def test_a_match_that_was_saved_with_look_alikes_still_opens():
    setup_for(draw.Rules(), (Player("Mei"), Player("Mei\u200b")))


def test_a_number_is_not_taken_from_somebody_who_has_it():
    assert distinct_names(["Mei", "mei", "Mei (2)"]) == ["Mei", "mei (3)", "Mei (2)"]


@given(st.lists(st.sampled_from([*LOOK_ALIKES, "x" * MAX_NAME, "x" * 16 + " (2)"]), max_size=15))
def test_the_labels_all_differ_and_fit_a_seat(names):
    assert len({name_key(Player(label).name) for label in distinct_names(names)}) == len(names)
