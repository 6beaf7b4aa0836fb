import pytest

from benchmarks import kills


@pytest.mark.slow
def test_a_killed_process_loses_nothing_that_it_showed():
    outcome = kills.run(8, seed=2)
    assert outcome.done["deals and moves"] > 100
    assert outcome.losses == []


@pytest.mark.slow
def test_the_kills_catch_a_player_who_saves_only_between_rounds():
    assert kills.run(6, seed=2, careless=True).losses
