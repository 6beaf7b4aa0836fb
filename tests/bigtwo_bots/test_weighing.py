import pytest

from cardnight import bigtwo
from cardnight.bigtwo.bots import weigh
from cardnight.bigtwo.bots.search_context import SearchContext
from cardnight.games.bigtwo.judging import JUDGING
from tests.bigtwo_bots.rounds import after


def cost(view, played):
    found = weigh(view, next(move for move in view.moves if str(move) == played))
    return found[0].value - next(each.value for each in found if str(each.move) == played)


@pytest.mark.parametrize("places", [False, True])
def test_the_policys_dislike_alone_makes_no_mistake_of_a_twin_move(places, monkeypatch):
    def scores(context, moves):
        return {move: -100.0 * (str(context.encoded.move(move)) == "Kc") for move in moves}

    rules = bigtwo.Rules(play_for_places=places)
    view = after(["3c 3d", "4c 4d", "5c 5d", "Kc Kd"], "3c", "4c", "5c", rules=rules)
    monkeypatch.setattr(SearchContext, "scores", scores)
    assert 0 < cost(view, "Kc") < JUDGING.stake(view)
