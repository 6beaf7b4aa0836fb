"""A new phone asks to be somebody, and the old one is told what became of it."""

import pytest

from cardnight.scene import commands, routes
from cardnight.words import Problem
from tests.apps import do, edit, go, offers, phone, play_round, press, text_of, until
from tests.pages.reading import club_with, complaint, items, page_of, start_for_friends


def asking_to_be(client, name):
    new = phone(client)
    edit(new, "name", name)
    press(new, "Come in")
    press(new, f"I am {name}")
    return new


def answer(client, label, place=0):
    request = until(client, lambda screen: len(screen.requests) > place).requests[place]
    return do(client, next(each for each in request.choices if each.label == label).command)


def reloaded(host, client):
    host.room.host.guests.disconnect(client)
    return phone(host, token=client.token)


def test_a_request_is_on_any_screen_and_survives_a_reload_of_either_phone(client):
    ann, ben = club_with(client, "Ann", "Ben")
    new = reloaded(client, asking_to_be(client, "Ann"))
    assert "Waiting for a yes" in text_of(page_of(new))
    ann = reloaded(client, ann)
    for route in (routes.Home(), routes.Settings(), routes.Puzzle("draw")):
        assert [each.label for each in go(ann, route).requests] == ["Is this Ann?"]
    assert (len(client.screen().requests), ben.screen().requests) == (1, ())
    answer(ann, "Yes")
    until(new, lambda screen: new.now.viewer.person)
    until(ann, lambda screen: ann.is_dismissed)
    assert "moved to a new phone" in ann.why_dismissed


def test_another_phones_request_does_not_keep_out_the_real_one(client):
    (ann,) = club_with(client, "Ann")
    person, stranger, own = ann.person, asking_to_be(client, "Ann"), asking_to_be(client, "Ann")
    assert start_for_friends(ann)
    number = items(own)["Waiting for a yes"].remark.text[-4:-1]
    assert [number in each.detail for each in ann.screen().requests] == [False, True]
    answer(ann, "Yes", 1)
    until(own, lambda screen: own.now.viewer.person == person)
    until(stranger, lambda screen: screen.page.remark)
    assert complaint(reloaded(client, stranger)) == "Your request to be Ann was refused."


def test_choosing_another_name_withdraws_the_request(client):
    (ann,) = club_with(client, "Ann")
    new = asking_to_be(client, "Ann")
    press(new, "Use another name")
    assert (ann.screen().requests, complaint(new)) == ((), "")


def test_whoever_runs_the_table_can_answer_but_only_between_rounds(client):
    ann, ben, cal = club_with(client, "Ann", "Ben", "Cal")
    start_for_friends(ann)
    go(ben, routes.Friends())
    press(ben, "Join")
    asking_to_be(client, "Cal")
    assert not ann.screen().requests
    new = asking_to_be(client, "Ben")
    (request,) = ann.screen().requests
    for each in (ann, ben):
        press(each, "I am ready")
    until(ann, lambda screen: screen.scene.number)
    assert (len(ann.screen().requests), len(ben.screen().requests)) == (0, 1)
    with pytest.raises(Problem, match="once this round is over"):
        do(ann, request.choices[1].command)
    do(cal, request.choices[1].command)
    assert len(client.screen().requests) == 2
    play_round(ann, ben)
    answer(ann, "Yes")
    assert until(new, lambda screen: screen.scene).scene.seat == 1


@pytest.mark.parametrize("told", ["moved to a new phone", "removed you"])
def test_a_phone_that_was_offline_is_told_why_it_is_signed_out_even_after_a_restart(client, told):
    (ann,) = club_with(client, "Ann")
    client.room.host.guests.disconnect(ann)
    if "moved to" in told:
        asking_to_be(client, "Ann")
        answer(client, "Yes")
    else:
        client.room.remove(ann.person.id).result()
    client.room.close_club()
    client.room.open_club()
    back = phone(client, token=ann.token, trail=(routes.Home(), routes.Friends()))
    assert (told in complaint(back), "Come in" in offers(back)) == (True, True)


def test_a_phone_with_no_name_is_told_that_the_link_was_renewed(client):
    club_with(client)
    new, old = phone(client), client.room.now.club.saved.link
    client.room.renew_link().result()
    until(new, lambda screen: new.is_dismissed)
    assert "renewed the link" in new.why_dismissed
    client.room.close_club()
    client.room.open_club()
    assert client.room.host.guests.was_renewed(old)
    assert not do(client, commands.Go(routes.Friends())).requests
