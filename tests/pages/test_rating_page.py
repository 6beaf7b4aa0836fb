import pytest

from cardnight import bigtwo, draw
from cardnight.games import DRAW
from cardnight.scene import commands, routes
from cardnight.table import Player
from tests.apps import do, edit, go, host_screen, offers, press, running, text_of, until
from tests.learn.reviewing import judged
from tests.learn.studying import BOTS, against_bots, finished, items, section, stored
from tests.pages.test_progress import sql

__all__ = ["judged"]

POKER = draw.Rules()


def rating_page(client, game="draw"):
    go(client, routes.Progress(game))
    return finished(client)


def test_it_catches_up_and_leads_with_the_rating_and_its_curve(client, judged):
    against_bots(client, POKER, 11)
    page = rating_page(client)
    assert judged == [(index, 0) for index in reversed(range(11))]
    rating, gap = (item.figure.text for item in page.sections[0].items)
    chart = section(page, "Rating over time").chart
    last = chart.points[-1]
    assert (last.text, last.x) == (f"After 11 hands: {rating}", 11)
    assert chart.low < last.value - last.margin < last.value < 1000
    assert gap == f"+{1000 - round(last.value, -1):.0f}"
    assert [level.text for level in chart.levels] == ["Easy", "Normal", "Hard", "Expert"]
    assert len(section(page, "Habits").bars) == 3


def test_a_few_choices_are_counted_and_not_yet_rated(client, judged):
    against_bots(client, POKER, 2)
    page = rating_page(client)
    assert items(page)["Choices made"].figure.text == "6 of 20"
    assert section(page, "Rating over time").chart is None


def test_the_commonest_mistake_leads_to_its_lesson_and_then_to_its_puzzles(client, judged):
    against_bots(client, POKER, 2)
    rating_page(client)
    assert offers(client)["Take the lesson"].route == routes.Lesson("draw", "drawing")
    client.store.finish_lesson(client.person, DRAW, "drawing")
    go(client, routes.Home())
    rating_page(client)
    assert offers(client)["Practise it"].route == routes.Puzzle("draw", "drawing")


@pytest.mark.parametrize(("rules", "game"), [(POKER, "draw"), (bigtwo.Rules(target=900), "bigtwo")])
def test_the_main_button_starts_a_table_of_the_next_level(client, judged, rules, game):
    rating_page(client, game)
    assert offers(client)["Play against Normal"].main
    against_bots(client, rules, 9, then=lambda match: match.ended())
    go(client, routes.Home())
    rating_page(client, game)
    press(client, "Play against Easy")
    own, *rivals = client.now.table.now.match.setup.players
    assert (own.person, {each.kind for each in rivals}) == (client.person.id, {"easy"})


def test_another_profile_is_rated_and_nothing_is_offered(client, judged):
    against_bots(client, POKER)
    stored(client.store, POKER, (Player("Bo"), *BOTS), 9)
    rating_page(client)
    edit(client, "person", "Bo")
    assert "±" in items(finished(client))["Rating"].figure.text
    assert list(offers(client)) == ["Back"]


def test_following_the_advice_earns_nothing(client):
    def is_advised_or_over(screen):
        return screen.scene.board or (screen.scene.own_turn and screen.scene.coaching.advice)

    rating_page(client)
    do(client, commands.Ready(press(client, "Play against Normal").scene.moment))
    until(client, lambda screen: screen.scene.own_turn)
    do(client, commands.Advise(True))
    while not (scene := until(client, is_advised_or_over).scene).board:
        do(client, commands.Play(scene.coaching.advice[0].move, scene.moment))
    go(client, routes.Home())
    assert items(rating_page(client))["Choices made"].figure.text == "0 of 20"
    assert client.store.reviews_of(client.person.id, DRAW)[0].review.judgements


def test_an_older_judges_reviews_are_redone_before_they_count(judged, home):
    with running() as app:
        against_bots(client := host_screen(app), POKER, 9)
        rated = items(rating_page(client))["Rating"]
    flattering = "json_set(review, '$.judge', 1, '$.losses', json('[0, 0, 0]'))"
    sql(home, f"UPDATE reviews SET review = {flattering}")
    with running() as app:
        assert (items(rating_page(host_screen(app)))["Rating"], len(judged)) == (rated, 18)


def test_it_tells_of_a_damaged_match_and_counts_the_rest(client, judged, home):
    for _match in range(2):
        against_bots(client, POKER, rounds=1, then=lambda match: match.ended())
    sql(home, "UPDATE rounds SET round = '' WHERE match = 2")
    page = rating_page(client)
    assert page.remark.text.startswith("Match 2 is damaged")
    assert "3 of 20" in text_of(page)
