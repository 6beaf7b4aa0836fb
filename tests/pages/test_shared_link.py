"""Who comes in by a link that works from anywhere, and the owner who runs it from a phone."""

import pytest

from cardnight.refusal import Refused
from cardnight.scene import commands, routes
from cardnight.table import Person
from cardnight.table.people import new_id
from cardnight.words import Problem
from cardnight.words.direction import isolated
from tests.apps import do, edit, go, offers, phone, play_round, press, text_of, until
from tests.pages.reading import club_with, complaint, fields, items, page_of, start_for_friends
from tests.pages.test_changing_phones import answer


def asking(client, name):
    new = phone(client)
    edit(new, "name", name)
    do(new, page_of(new).offers[-1].command)
    return new


def person_of(client):
    until(client, lambda screen: client.now.viewer.person)
    return client.person


def phone_of(client, code):
    return phone(client, token=client.room.host.guests.redeem(code))


def owners_phone(client):
    return phone_of(client, client.owners_link.partition("#code=")[2])


def test_a_new_name_needs_a_yes_from_somebody_who_is_in(client):
    (ann,) = club_with(client, "Ann")
    press(client, "Invite friends elsewhere")
    bo, eve = asking(client, "Bo"), asking(client, "Eve")
    assert [each.label for each in client.screen().requests] == ["Let Bo in?", "Let Eve in?"]
    assert items(bo)["Waiting for a yes"].remark.text[-4:-1] in ann.screen().requests[0].detail
    do(eve, client.screen().requests[1].choices[1].command)
    with pytest.raises(Refused):
        go(eve, routes.Friends())
    assert (eve.screen().requests, len(client.room.now.club.people)) == ((), 1)
    answer(ann, "Yes")
    assert person_of(bo).name == "Bo"
    answer(bo, "No")
    until(eve, lambda screen: screen.page.remark)
    assert (complaint(eve), eve.now.viewer.person) == ("Your request to be Eve was refused.", None)


def test_two_who_ask_under_one_name_do_not_both_get_it(client):
    club_with(client)
    client.room.share(True)
    first, second = asking(client, "Bo"), asking(client, "bo")
    answer(client, "Yes")
    with pytest.raises(Refused):
        answer(client, "Yes")
    until(second, lambda screen: screen.page.remark)
    assert list(client.room.now.club.people.values()) == [person_of(first)]


def test_a_returning_guest_picks_their_name_and_a_stranger_who_does_gets_nothing(client):
    ann, ben = club_with(client, "Ann", "Ben")
    owners_phone(client)
    client.room.share(True)
    person, stranger, back = ann.person, phone(client), phone(client)
    assert [each.label for each in fields(back)["returning"].options][1:] == ["Ann", "Ben"]
    for each in (stranger, back):
        edit(each, "Been here before?", "Ann")
    do(ben, client.screen().requests[0].choices[1].command)
    assert (ben.screen().requests, stranger.now.viewer.person) == ((), None)
    answer(client, "Yes", 1)
    assert person_of(back) == person
    until(stranger, lambda screen: screen.page.remark)
    assert stranger.now.viewer.person is None


def test_coming_back_by_another_link_leaves_the_phone_known_at_home(client):
    (ann,) = club_with(client, "Ann")
    client.room.share(True)
    edit(back := phone(client), "Been here before?", "Ann")
    assert "signed out" not in until(client, lambda screen: screen.requests).requests[0].detail
    answer(client, "Yes")
    assert person_of(back) == ann.person
    client.room.share(False)
    assert phone(client, token=ann.token).person == ann.person
    assert "returning" in fields(phone(client))


def test_a_request_to_replace_a_phone_keeps_a_right_to_left_name_apart(client):
    (sara,) = club_with(client, "שרה")
    client.room.claim(phone(client).token, sara.person.id).result()
    (request,) = until(client, lambda screen: screen.requests).requests
    assert f"{isolated('שרה')}'s phone shows" in request.detail
    assert request.detail.endswith("Their other phones are signed out.")


def test_a_request_whose_page_has_closed_waits_behind_the_others_and_lapses(client, monkeypatch):
    def asked():
        return [request.label for request in client.screen().requests]

    club_with(client)
    client.room.share(True)
    gone, _here = asking(client, "Xi"), asking(client, "Bo")
    guests = client.room.host.guests
    guests.disconnect(gone)
    until(client, lambda screen: asked() == ["Let Bo in?", "Let Xi in?"])
    guests.connect(gone.token)
    until(client, lambda screen: asked() == ["Let Xi in?", "Let Bo in?"])
    monkeypatch.setattr("cardnight.client.guests.SECONDS_OF_A_REQUEST", 0)
    guests.disconnect(gone)
    until(client, lambda screen: asked() == ["Let Bo in?"])


def test_with_nobody_at_a_single_table_the_owners_phone_answers_for_its_guests(client):
    go(client, routes.SetUp("draw"))
    press(client, "Invite friends")
    press(client, "Invite friends elsewhere")
    with client.unattended():
        owner = phone_of(client, client.room.now.club.owner_code)
        bo = asking(client, "Bo")
        answer(owner, "Yes")
        person = person_of(bo)
        assert owner.now.viewer.runs_club
        edit(back := phone(client), "Been here before?", "Bo")
        answer(owner, "Yes")
        assert person_of(back) == person


def test_requests_end_with_the_link_that_they_came_by(client):
    (ann,) = club_with(client, "Ann")
    client.room.share(True)
    edit(phone(client), "Been here before?", "Ann")
    until(ann, lambda screen: screen.requests)
    client.room.share(False)
    until(ann, lambda screen: not screen.requests)


def test_nobody_watches_a_shared_table_without_a_yes(client):
    go(client, routes.SetUp("draw"))
    table = press(client, "Invite friends").table
    press(client, "Invite friends elsewhere")
    stranger = phone(client)
    assert "Just watch" not in offers(stranger)
    for route in (routes.AtTable(table), routes.Standings(table=table)):
        with pytest.raises(Refused):
            go(stranger, route)
    bo = asking(client, "Bo")
    answer(client, "Yes")
    assert until(bo, lambda screen: screen.scene).scene.seat == 1


def test_the_owner_runs_the_club_from_a_phone(client):
    ann, ben = club_with(client, "Ann", "Ben")
    owner, table = owners_phone(client), start_for_friends(ann)
    go(ben, routes.AtTable(table))
    do(ben, commands.Sit())
    do(ann, commands.DealNow(ann.screen().scene.moment))
    play_round(ann, ben)
    go(owner, routes.League())
    press(owner, "New season")
    assert len(client.store.seasons(client.store.main_club())) == 2

    go(owner, routes.People())
    edit(owner, "Only I start and run tables", True)
    assert "End the table" in text_of(go(owner, routes.AtTable(table)).scene.menu)
    assert "End the table" not in text_of(ann.screen().scene.menu)
    go(owner, routes.People())
    link = client.room.link
    press(owner, "Renew the link")
    do(owner, items(owner)["Ben"].offers[0].command)
    until(ben, lambda screen: ben.is_dismissed)
    press(owner, "End the evening")
    assert (client.room.now.club.tables, client.room.link == link) == ((), False)
    assert "Start a table" in offers(owner)


def test_the_owners_phone_gets_nothing_of_the_machine(client):
    club_with(client)
    owner = owners_phone(client)
    for route in (routes.Friends(), routes.Invite()):
        go(owner, route)
        assert not {"Close the club", "Invite friends elsewhere"} & offers(owner).keys()
    with pytest.raises(Refused):
        go(owner, routes.Profiles())


def test_the_owners_code_works_once_and_only_the_profile_at_the_screen_owns(client):
    club_with(client)
    code = client.owners_link.partition("#code=")[2]
    owner, kid = phone_of(client, code), Person(new_id(), "Kid", 3, is_profile=True)
    with pytest.raises(Problem, match="has been used"):
        phone_of(client, code)
    kids = phone_of(client, client.room.pairing_code(kid).result())
    for each in (owner, kids):
        go(each, routes.People())
    assert ["Renew the link" in offers(each) for each in (owner, kids)] == [True, False]
    client.become(kid)
    client.refresh()
    until(owner, lambda screen: "Renew the link" not in text_of(screen.page))
