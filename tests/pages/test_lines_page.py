import pytest

from cardnight import bigtwo, draw
from cardnight.learn.reviews.findings import shared_findings
from cardnight.learn.reviews.verdicts import review_as_json
from cardnight.refusal import Refused
from cardnight.scene import commands, routes
from cardnight.table import Player
from tests.apps import do, edit, go, offers, phone, press, until
from tests.helping import BLUNDER, before_a_draw
from tests.learn.reviewing import judged
from tests.learn.studying import against_bots, finished, stored
from tests.tables import setup_for

__all__ = ["judged"]


def step(client, position):
    page = client.screen().page
    return do(client, commands.Edit(page.steps.key, position, page.name)).page


def results(page):
    return [int(option.label.split()[-1]) for option in page.fields[0].options]


def every_step(client):
    pages = []
    for side in "10":
        last = edit(client, "Compare", side).page.steps.last
        pages += [step(client, position) for position in range(last + 1)]
    return pages


def lines_of_a_mistake(client, match):
    go(client, routes.MatchReview(match))
    finished(client)
    press(client, "Answer")
    return press(client, "What follows").page


def test_after_a_round_both_lines_run_on_the_true_cards_to_the_end(client, judged):
    match = against_bots(client, bigtwo.Rules())
    page, route = lines_of_a_mistake(client, match), client.screen().trail[-1]
    true = client.store.rounds(match).replay(0).scene(route.position, route.seat, all_open=True)
    assert (page.title, page.scene.seats) == ("What would have happened", true.seats)
    assert step(client, page.steps.last).scene.outcome
    other = edit(client, "Compare", "1").page
    assert (other.steps.position, bool(other.scene.outcome)) == (other.steps.last, True)


def test_a_better_move_that_the_true_cards_punish_is_said_to_be_unlucky(client, judged):
    match, said = against_bots(client, bigtwo.Rules()), set()
    lines_of_a_mistake(client, match)
    for mistake in next(each for each in client.store.reviews(match) if each.seat == 0).mistakes:
        page = go(client, routes.AnswerLines(match, 0, 0, mistake.position)).page
        better, played = results(page)
        assert ("but loses" in page.remark.text) == (better < played)
        moral = step(client, page.steps.last).remark.text
        assert f"gains {mistake.cost:.1f} points on average" in moral
        said.add(better < played)
    assert said == {True, False}


def test_a_guest_who_played_with_others_gets_imagined_cards(app, client, judged):
    app.room.open_club()
    mei = phone(app, "Mei")
    players = mei.person.as_player("guest"), client.person.as_player(), Player("Owl", 2, "normal")
    match = stored(app.store, draw.Rules(), players)
    page, position = lines_of_a_mistake(mei, match), mei.screen().trail[-1].position
    true = app.store.rounds(match).replay(0).match_at(position).state.hands
    shown = [seat.cards for seat in page.scene.seats]
    assert page.title == "On imagined cards"
    assert [one == other for one, other in zip(shown, true, strict=True)] == [True, False, False]


def advised(client, hidden):
    players = client.person.as_player(), Player("Owl", 2, "always-call")
    client.start(setup_for(draw.Rules(buy_in=1000), players)).result()
    before_a_draw(client.now.table, hidden)
    do(client, commands.Advise(True, BLUNDER))
    return until(client, lambda screen: screen.scene.coaching.raised).scene.coaching.raised.lines


def test_during_play_the_lines_are_the_same_whatever_is_hidden_and_cost_no_turn(client):
    seen = []
    for hidden in ("Ks Qd 8c 5h 3s", "9s 9d 9c 9h 4d"):
        lines = advised(client, hidden)
        before = client.screen().scene
        do(client, lines.command)
        seen.append(every_step(client))
        assert do(client, commands.Back()).scene == before
    assert seen[0] == seen[1]


def test_a_line_opens_only_for_the_seat_that_is_offered_it_and_only_while_it_is(app, client):
    route = advised(client, "Ks Qd 8c 5h 3s").route
    app.room.open_club()
    with pytest.raises(Refused):
        go(phone(app, "Mei"), route)
    do(client, commands.Advise(False))
    assert "What follows" not in offers(client)
    with pytest.raises(Refused):
        go(client, route)


@pytest.mark.parametrize("rules", [bigtwo.Rules(), draw.Rules()], ids=["bigtwo", "draw"])
def test_each_mistake_in_json_has_a_line_that_ends_the_round_on_the_true_cards(
    client, judged, rules
):
    rounds = client.store.rounds(against_bots(client, rules))
    mistakes = review_as_json(shared_findings(rounds, client.store))["seats"][0]["mistakes"]
    assert mistakes
    for mistake in mistakes:
        state = rounds.match.states(0)[mistake["move"] - 1]
        for move in mistake["line"]:
            state = state.play(move)
        assert (mistake["line"][0], state.turn) == (mistake["better"], None)
        assert mistake["verdict"] == "mistake"
