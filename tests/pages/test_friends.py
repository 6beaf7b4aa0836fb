"""The club's pages: coming in, its tables, its people and its evenings."""

import pytest

from cardnight.pages.standings import evenings_as_json
from cardnight.refusal import Refused
from cardnight.scene import commands, routes
from cardnight.table.people import Person, new_id
from cardnight.words import Problem
from tests.apps import (
    do,
    edit,
    go,
    offers,
    phone,
    play_round,
    press,
    text_of,
    until,
)
from tests.pages.reading import (
    club_with,
    fields,
    items,
    labels,
    page_of,
    start_for_friends,
    table_of,
)


def sees(client, words):
    return until(client, lambda screen: words in text_of(screen.page or screen.scene))


def come_in(client, name, button="Come in"):
    edit(client, "name", name)
    return press(client, button)


def play_a_hand(first, second):
    """At a new poker table for the two of them."""
    start_for_friends(first)
    go(second, routes.Friends())
    press(second, "Join")
    for each in (first, second):
        sees(each, "I am ready")
        press(each, "I am ready")
    until(first, lambda screen: screen.scene.number)
    play_round(first, second)


def test_nothing_listens_until_the_host_asks_and_closing_asks_first_if_guests_are_in(client):
    press(client, "Friends")
    assert not client.is_hosting
    invitation = press(client, "Invite friends").page.sections[0].invitation
    assert invitation.link == client.room.link
    assert len(invitation.code) == len(invitation.code[0])
    assert not offers(client)["Close the club"].confirm
    phone(client, "Ann")
    sees(client, "Ann")
    assert offers(client)["Close the club"].confirm
    press(client, "Close the club")
    assert not client.is_hosting


def test_a_name_is_given_once_and_a_bad_one_is_explained_beside_it(client):
    club_with(client)
    ann = phone(client)
    for name in (" ", "Panda"):
        come_in(ann, name)
        assert fields(ann)["name"].problem
    edit(ann, "avatar", "Koala")
    assert come_in(ann, "Ann").page.title == "Friends"
    assert (ann.person.name, ann.person.avatar) == ("Ann", 11)


@pytest.mark.parametrize("answer", ["Yes", "No"])
def test_a_name_that_is_taken_needs_a_claim_and_a_yes(client, answer):
    (ann,) = club_with(client, "Ann")
    person, new = ann.person, phone(client)
    come_in(new, "a\u200bnn")
    assert not client.room.now.club.claims
    assert "say you are Ann" in text_of(press(new, "I am Ann").page)
    (request,) = ann.screen().requests
    do(ann, next(each.command for each in request.choices if each.label == answer))
    sees(new, "Friends" if answer == "Yes" else "was refused")
    assert new.viewer.person == (person if answer == "Yes" else None)


def test_a_profile_can_never_be_claimed(client):
    club_with(client)
    start_for_friends(client)
    new = phone(client)
    come_in(new, client.person.name)
    assert fields(new)["name"].problem
    assert list(offers(new)) == ["Come in"]


def test_at_a_single_table_a_guest_watches_or_takes_a_seat_and_the_link_gives_way(client):
    go(client, routes.SetUp("bigtwo"))
    edit(client, "kind.0", "guest")
    press(client, "Start")
    assert "This screen is the shared table" in text_of(page_of(client))
    ann = phone(client)
    assert "Panda" not in labels(ann, "avatar")
    assert press(ann, "Just watch").scene.seat is None
    press(ann, "Take a seat")
    assert come_in(ann, "Ann", "Take a seat").scene.seat == 0
    sees(client, "Ann")
    assert {"Stand in", "Free seat"} <= {offer.label for offer in items(client)["Ann"].offers}
    press(ann, "I am ready")
    until(client, lambda screen: screen.page is None)


def test_tables_are_watched_joined_and_returned_to(client):
    ann, ben, cal = club_with(client, "Ann", "Ben", "Cal")
    table = start_for_friends(ann)
    sees(ben, "1 seat free")
    assert press(ben, "Watch").scene.seat is None
    do(ben, commands.Back())
    assert press(ben, "Join").table == table
    sees(cal, "Full")
    assert "Join" not in offers(cal)
    start_for_friends(cal)
    go(ann, routes.Friends())
    assert offers(ann)["Join"].confirm
    assert press(ann, "Back to your table").table == table


def test_people_says_who_plays_and_who_watches(client):
    ann, ben, cal, _dee = club_with(client, "Ann", "Ben", "Cal", "Dee")
    play_a_hand(ann, ben)
    sees(cal, "Full")
    press(cal, "Watch")
    sees(client, "Full")
    assert "Cal" not in text_of(go(client, routes.Friends()).page)
    press(client, "People")
    assert [items(client)[name].detail for name in ("Ann", "Cal", "Dee")] == [
        "Playing Five-card draw",
        "Watching Five-card draw",
        "In the lobby",
    ]
    do(cal, commands.Back())
    until(client, lambda screen: "Watching" not in text_of(screen.page))


def test_a_finished_table_that_everybody_has_left_is_not_listed_while_somebody_still_looks(client):
    ann, ben = club_with(client, "Ann", "Ben")
    start_for_friends(ann, "Big Two", 3, **{"kind.1": "easy", "kind.2": "easy", "rounds": "1"})
    sees(ben, "Watch")
    table = press(ben, "Watch").table
    if not ann.screen().scene.number:
        press(ann, "I am ready")
    assert play_round(ann).scene.over
    do(ann, commands.Leave())
    assert table in client.room.now.tables
    assert "Nobody is playing yet." in text_of(go(ann, routes.Friends()).page)


def test_only_the_runner_has_a_tables_fields_and_a_private_table_is_nobody_elses(client):
    ann, ben = club_with(client, "Ann", "Ben")
    table = start_for_friends(ann)
    assert go(ann, routes.TableSettings(table)).page.detail == "Ann runs this table."
    edit(ann, "Turn clock", "120 seconds")
    edit(ann, "Coach", True)
    assert (table_of(ann).now.options.clock, table_of(ann).now.has_coach) == (120, True)
    go(ben, routes.TableSettings(table))
    assert list(fields(ben)) == ["show_reactions"]
    assert items(ben)["Turn clock"].figure.text == "120 seconds"

    go(client, routes.Home())
    private = press(client, "Play").table
    for route in (
        routes.TableSettings,
        routes.Invite,
        routes.Rules,
        routes.SetUp,
        routes.Standings,
    ):
        with pytest.raises(Refused):
            go(ben, route(table=private))


def test_only_the_host_removes_people_renews_the_link_and_keeps_control(client):
    ann, _ben = club_with(client, "Ann", "Ben")
    go(ann, routes.People())
    assert (list(offers(ann)), fields(ann)) == (["Back"], {})
    press(client, "People")
    do(client, items(client)["Ben"].offers[0].command)
    assert "Ben" not in items(client)
    link = client.room.link
    press(client, "Renew the link")
    assert client.room.link != link
    edit(client, "host_only", True)
    assert "The host starts tables." in text_of(go(ann, routes.Friends()).page)
    assert "Start a table" not in offers(ann)


def test_every_evening_is_kept_with_its_own_standings(client):
    ann, bank = club_with(client, "Ann", "The bank")
    for _evening in range(2):
        play_a_hand(ann, bank)
        go(client, routes.People())
        press(client, "End the evening")
    assert " pays " in go(ann, routes.Friends()).page.text
    press(ann, "Standings")
    evenings = press(ann, "Earlier evenings").page.sections[0].items
    assert len(evenings) == 2
    page = do(ann, evenings[1].opens.command).page
    assert page.detail.startswith("Evening of 20")
    assert (items(ann)["Ann"].marked, items(ann)["Ann"].detail) == (True, "1 hand")
    assert "Table 1 · Five-card draw · Hand 1" in items(ann)

    first = evenings_as_json(client.store)[0]
    assert (list(first), list(first["games"])) == (["began", "games"], ["draw"])
    (winner, loser), (payment,) = first["games"]["draw"].values()
    assert list(winner) == ["name", "total", "rounds"]
    assert payment == {"from": loser["name"], "to": winner["name"], "amount": winner["total"]}

    press(client, "Close the club")
    assert len(page_of(client).sections[-1].items) == 2


def test_a_guest_sees_only_their_own_clubs_evenings(client):
    play_a_hand(*club_with(client, "Ann", "Ben"))
    (evening,) = client.store.evenings()
    press(client, "Close the club")
    go(client, routes.SetUp("draw"))
    press(client, "Invite friends")
    cal = phone(client, "Cal")
    with pytest.raises(Problem, match="no such evening"):
        go(cal, routes.Standings(evening.id))
    for route in (routes.Evenings(), routes.Standings(), routes.Friends()):
        assert "Ann" not in text_of(go(cal, route).page)


def test_ids_that_name_nothing_are_refused_in_words_and_the_nameless_see_no_results(client):
    (ann,) = club_with(client, "Ann")
    for number in (-1, 2**64 - 1):
        for route in (routes.Standings(number), routes.Invite(number), routes.SetUp(table=number)):
            with pytest.raises((Problem, Refused), match=r"^(?!Something went wrong)"):
                go(ann, route)
        assert go(ann, routes.Evenings(number)).page.title == "Evenings"
        assert go(ann, routes.Standings(skipped=number)).page.title == "Standings"
    with pytest.raises(Refused):
        go(phone(client), routes.Standings())


def test_a_profile_with_a_guests_name_has_one_label_everywhere_until_the_guest_is_renamed(client):
    guest, ben = club_with(client, "Ann", "Ben")
    client.room.rename(client.person, "Ann", 1).result()
    until(client, lambda screen: client.now.viewer.person.name == "Ann" or client.refresh())
    go(client, routes.SetUp("draw", for_friends=True))
    while "kind.2" in fields(client):
        press(client, "Remove player 3")
    table = press(client, "Start").table
    go(ben, routes.AtTable(table))
    press(ben, "Take a seat")
    for each in (client, ben):
        press(each, "I am ready")
    until(client, lambda screen: screen.scene.number)
    play_round(client, ben)
    for label in ("Ann (2)", "Ann"):
        assert client.room.now.tables[table].now.match.setup.players[0].name == label
        for route in (routes.People(), routes.Standings(), routes.League()):
            go(client, route)
            assert items(client)[label].marked
        client.room.rename(guest.person, "Zoe", 2).result()


def test_a_guest_who_shares_a_profiles_name_is_told_apart_and_can_change_phones(client):
    (bo,) = club_with(client, "Bo")
    profile = Person(new_id(), "Ann", 3, is_profile=True)
    for person in (profile, guest := Person(new_id(), "Ann", 4)):
        code = client.room.pairing_code(person).result()
        phone(client, token=client.room.host.guests.redeem(code))
    assert "Bo, Ann and Ann (2)" in text_of(go(bo, routes.Friends()).page)
    come_in(new := phone(client), "Ann")
    assert offers(new)["I am Ann"].command.value == guest.id
