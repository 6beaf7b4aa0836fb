"""How routes pile up, and what a client does when things change under it."""

import pytest

from cardnight.client import DEEPEST_STACK
from cardnight.live.members import MAX_PHONES
from cardnight.refusal import Refused
from cardnight.scene import commands, routes
from cardnight.words import Problem
from tests.apps import do, go, offers, phone, play_round, press, until
from tests.learn.studying import settled

HOME, FRIENDS = routes.Home(), routes.Friends()


@pytest.fixture
def pair(app, client):
    """Two guests at a club's table, in mid-hand. It is the first one's turn."""
    client.open_club().result()
    mei, zed = phone(app, "Mei"), phone(app, "Zed")
    go(mei, routes.SetUp("draw", for_friends=True))
    go(zed, routes.AtTable(press(mei, "Start").table))
    do(zed, commands.Sit())
    scene = do(mei, commands.DealNow(mei.screen().scene.moment)).scene
    return (mei, zed) if scene.own_turn else (zed, mei)


def check(guest):
    do(guest, commands.Play("check", guest.screen().scene.moment))


def into_a_lesson(guest):
    """One step on, so that starting it again would show."""
    go(guest, routes.Lessons("bigtwo"))
    do(guest, next(offer.command for offer in guest.screen().page.offers if offer.main))
    do(guest, settled(guest).offers[-1].command)
    return guest.screen().table, settled(guest).moment


def test_a_route_takes_the_place_of_the_last_of_its_kind(client):
    for route in (routes.Train("draw"), routes.Lessons("draw"), routes.Settings()):
        go(client, route)
    assert go(client, routes.Lessons("bigtwo")).trail == (
        *(HOME, routes.Train("draw"), routes.Lessons("bigtwo")),
    )
    assert go(client, HOME).trail == (HOME,)
    assert do(client, commands.Back()).page.back is None


def test_a_second_tap_on_back_or_on_a_button_does_nothing(client):
    go(client, routes.Train())
    back = go(client, routes.Settings()).page.back.command
    do(client, back)
    assert len(do(client, back).trail) == 2
    go(client, HOME)
    play = offers(client)["Play"].command
    table = do(client, play).table
    assert (do(client, play).table, client.store.count()) == (table, 1)


def test_a_route_that_is_refused_changes_nothing(client):
    before = go(client, routes.Train()).trail
    for route in (routes.Train("chess"), routes.Replay(99), routes.AtTable(99)):
        with pytest.raises((Refused, Problem)):
            go(client, route)
        assert (client.screen().trail, client.screen().page.title) == (before, "Train")


def test_only_what_the_page_offers_can_be_pressed_or_edited(app, client, pair):
    mei, zed = pair
    name = go(mei, routes.People()).page.name
    do(mei, commands.Press("remove", zed.person.id, name))
    assert zed.person.id in app.room.now.club.people
    name = go(mei, routes.Settings()).page.name
    with pytest.raises(Refused):
        do(mei, commands.Edit("language", "Klingon", name))
    assert do(mei, commands.Edit("language", "zh_TW", "another page")).language == "en"


def test_a_page_that_breaks_is_closed_and_named_only_by_its_kind(client, monkeypatch):
    go(client, routes.Settings())
    monkeypatch.setattr(type(client.now.top.presenter), "page", lambda page: {}["the ace"])
    client.refresh()
    screen = until(client, lambda screen: screen.notices)
    assert (screen.trail, screen.notices[-1].text) == ((HOME,), "Something went wrong (KeyError).")


def test_going_to_and_fro_does_not_deepen_the_stack(pair):
    mei, _zed = pair
    for _visit in range(DEEPEST_STACK):
        go(mei, routes.Settings())
        do(mei, commands.ToTable())
    assert len(mei.screen().trail) <= 5


def test_a_turn_at_the_table_leads_back_to_the_same_step_of_a_lesson(pair):
    first, second = pair
    place = into_a_lesson(second)
    check(first)
    call = until(second, lambda screen: screen.call).call
    assert do(second, call.command).scene.own_turn
    check(second)
    back = second.screen().scene.back
    assert back.label.startswith("Back to")
    assert (do(second, back.command).table, second.screen().scene.moment) == place


def test_a_lesson_outlasts_the_end_of_its_persons_table(app, pair):
    _first, second = pair
    place = into_a_lesson(second)
    app.room.end_evening().result()
    screen = until(second, lambda screen: len(screen.trail) == 4)
    assert (screen.table, screen.scene.moment) == place
    assert screen.trail[:3] == (HOME, FRIENDS, routes.Lessons("bigtwo"))


def test_a_page_calls_its_reader_to_the_table_and_stays_for_them(pair):
    first, second = pair
    assert go(second, routes.Train()).call is None
    check(first)
    assert do(second, second.screen().call.command).scene.own_turn
    assert do(second, commands.Back()).page.title == "Train"


def test_a_new_connection_finds_the_stack_as_it_was(app, pair):
    _first, second = pair
    place = into_a_lesson(second)
    app.room.host.guests.disconnect(second)
    again = phone(app, token=second.token, trail=(HOME,)).screen()
    assert (again.table, again.scene.moment) == place


def test_after_a_restart_the_browsers_trail_is_followed_as_far_as_it_may_be(app, client, pair):
    first, _second = pair
    table = routes.AtTable(first.screen().table)
    app.room.close_club()
    app.room.open_club()
    trail = (HOME, FRIENDS, table, routes.Profiles(), routes.Rules(table=table.table))
    screen = phone(app, token=first.token, trail=trail).screen()
    assert screen.trail == (*trail[:3], trail[4])
    assert screen.scene.own_turn


def test_somebody_without_a_name_sees_no_table_of_the_club(app, pair):
    stranger = phone(app)
    for route in (routes.AtTable(pair[0].screen().table), FRIENDS, routes.Progress()):
        with pytest.raises((Refused, Problem)):
            go(stranger, route)
    assert go(stranger, HOME).trail == (routes.Welcome(),)


def test_the_end_of_a_clubs_table_leads_to_the_standings_from_home_too(app, pair):
    first, _second = pair
    go(first, HOME)
    assert FRIENDS not in press(first, "Back to your table").trail
    app.room.end_evening().result()
    assert until(first, lambda screen: screen.page).trail == (HOME, FRIENDS)


def practise(client):
    """From the replay of the round that is under way, once it has been played out."""
    play_round(client)
    press(client, "Replay")
    return press(client, "Play from here")


def test_practising_again_and_again_does_not_deepen_the_stack(client):
    real = press(client, "Play").table
    depth = len(practise(client).trail)
    for _again in range(2):
        assert len(practise(client).trail) == depth
    assert real in client.room.now.tables


def test_a_second_tap_on_leave_spares_the_table_further_down(client):
    real = press(client, "Play").table
    practise(client)
    for tap in [client.send(commands.Leave()), client.send(commands.Leave())]:
        tap.result()
    assert client.screen().page.title == "Replay"
    assert not client.room.now.tables[real].now.match.over


def test_only_its_guest_is_offered_to_resume_their_own_match(app, client):
    client.open_club().result()
    mei = phone(app, "Mei")
    go(mei, HOME)
    press(mei, "Play")
    match = mei.now.table.match_id
    for viewer in (mei, client):
        go(viewer, HOME)
        go(viewer, routes.MatchSummary(match))
    assert ("Resume" in offers(mei), "Resume" in offers(client)) == (True, False)
    with pytest.raises(Problem, match="only their phone"):
        client.resume(match).result()


def test_a_phone_past_the_limit_signs_the_others_out(app, pair):
    mei, _zed = pair
    tokens, signed_in = [mei.token, *(f"token {number}" for number in range(MAX_PHONES))], []
    for token in tokens[1:]:
        app.room.redeem(app.room.pairing_code(mei.person).result(), token).result()
        signed_in.append([*filter(app.room.person_with_token, tokens)])
    assert signed_in[-2:] == [tokens[:-1], tokens[-1:]]
    until(mei, lambda screen: mei.is_dismissed)


def test_bots_call_nobody_to_the_table(client):
    press(client, "Play")
    until(client, lambda screen: screen.scene.own_turn)
    assert go(client, routes.Settings()).call is None
